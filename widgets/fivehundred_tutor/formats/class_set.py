"""Puzzles and deals for a whole class, as one code. It holds the rules and every position."""

from __future__ import annotations

import json
import zlib
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from fivehundred.core.cards import HAND_SIZE
from fivehundred.core.deal import Deal
from fivehundred.core.endings import with_contract
from fivehundred.core.notation import read_cards
from fivehundred.core.rules import Rules
from fivehundred.core.seats import check_seat, south
from fivehundred.core.standing import tricks_taken
from fivehundred.errors import NotationError, quote
from fivehundred.formats.codes import check_version, decode, encode, rules_from_list, rules_to_list
from fivehundred.puzzles import Puzzle, ending_puzzle
from fivehundred.puzzles.base import require, whole_number
from fivehundred.puzzles.endings.open_hands import MOST_CARDS
from fivehundred.puzzles.generate import kind_in_words, kind_named
from fivehundred.puzzles.mining.mined import as_the_trick_began
from fivehundred.puzzles.positions import read_shared, write_shared
from fivehundred.solver.values import best_value

SET_VERSION, MOST_ITEMS, MOST_TITLE = 3, 20, 60
# What a QR code holds, less room for the site's address; and what that may unpack to.
MOST_CODE, _MOST_UNPACKED = 2700, 20_000
Item = Puzzle[Any] | Deal
DEAL = "deal"
_WHAT = "The class link"


def is_printable(character: str) -> bool:
    """Counting the unseen marks that join Persian letters, emoji and flags, and the emoji that are
    newer than this Python."""
    joins = character in "\u200c\u200d" or "\U000e0020" <= character <= "\U000e007f"
    return character.isprintable() or joins or "\U0001f300" <= character <= "\U0001faff"


class WrittenItem(NamedTuple):
    """An item as a code holds it. Opening one may mean proving it, so that waits until needed."""

    kind: str
    position: dict[str, str]

    @staticmethod
    def of(item: Item) -> WrittenItem:
        if isinstance(item, Deal):
            cards = " ".join(map(str, item.dealt))
            position = {"dealer": str(item.dealer), "cards": cards}
            if item.contract:
                position |= {"contract": item.contract, "by": str(item.contractor)}
            return WrittenItem(DEAL, position)
        return WrittenItem(item.kind, write_shared(item))

    @property
    def title(self) -> str:
        return "A whole deal" if self.kind == DEAL else kind_in_words(self.kind)

    @property
    def version(self) -> int:
        """The first that can hold it, so that earlier releases open all that they can."""
        if "grading" in self.position:
            return 3
        return 2 if self.kind == DEAL and "contract" in self.position else 1

    def open(self, rules: Rules) -> Item:
        if self.kind != DEAL:
            return read_shared(kind_named(self.kind), rules, self.position)
        cards = read_cards(self.position.get("cards", ""))
        dealer = self.position.get("dealer", "")
        hands = [cards[at : at + HAND_SIZE] for at in range(0, len(cards), HAND_SIZE)]
        deal = Deal.from_hands(rules, hands, dealer=whole_number(dealer))
        if "contract" not in self.position:
            return deal
        contractor = check_seat(rules, whole_number(self.position.get("by", "")))
        return with_contract(deal, rules.read_call(self.position["contract"]), contractor)


def _read(written: Any) -> WrittenItem:
    match written:
        case [str(kind), dict(position)] if all(isinstance(v, str) for v in position.values()):
            return WrittenItem(kind if kind == DEAL else kind_named(kind).kind, position)
    raise NotationError(f"{_WHAT} is damaged: one of its puzzles cannot be read.")


@dataclass(frozen=True)
class ClassSet:
    rules: Rules
    title: str = ""
    entries: tuple[Item | WrittenItem, ...] = ()

    def __post_init__(self) -> None:
        fits = len(self.title) <= MOST_TITLE and all(map(is_printable, self.title))
        require(
            fits, f"A title is one line of up to {MOST_TITLE} characters: not {quote(self.title)}."
        )
        require(
            len(self.entries) <= MOST_ITEMS, f"A set holds up to {MOST_ITEMS} puzzles and deals."
        )

    @cached_property
    def written(self) -> list[WrittenItem]:
        return [
            each if isinstance(each, WrittenItem) else WrittenItem.of(each) for each in self.entries
        ]

    @cached_property
    def items(self) -> list[Item]:
        """Every puzzle and deal, opened. This can take seconds."""
        return [each.open(self.rules) for each in self.written]

    @cached_property
    def _contents(self) -> list[Any]:
        return [rules_to_list(self.rules), self.written]

    @cached_property
    def code(self) -> str:
        version = max((each.version for each in self.written), default=1)
        code = encode([version, self.title, *self._contents])
        require(
            len(code) <= MOST_CODE, "That would be too much for one QR code. Make a second set."
        )
        return code

    @cached_property
    def id(self) -> str:
        """Six hex digits, by which a result is matched to its set. The title may change."""
        return f"{zlib.crc32(json.dumps(self._contents).encode()) >> 8:06x}"


@lru_cache(maxsize=32)
def read_set(code: str) -> ClassSet:
    require(len(code) <= MOST_CODE, f"{_WHAT} is too long: the limit is {MOST_CODE:,} characters.")
    data = decode(code, _WHAT, _MOST_UNPACKED)
    check_version(data[0] if isinstance(data, list) and data else None, SET_VERSION, _WHAT)
    match data:
        case [_, str(title), list(settings), list(items)] if len(items) <= MOST_ITEMS:
            rules = rules_from_list(settings)
            found = ClassSet(rules, title, tuple(map(_read, items)))
            # As it came, so that a later release gives an old link the same id.
            found.__dict__["_contents"] = [settings, items]
            return found
    raise NotationError(f"{_WHAT} is damaged.")


def item_from(deal: Deal) -> Item:
    """A whole deal from its start, or an ending as a puzzle: to take all the tricks there are."""
    if deal.dealt and not deal.tricks:
        start = Deal.from_hands(deal.rules, deal.dealt, deal.kitty, deal.dealer)
        if deal.auction.calls or deal.contract is None or deal.contractor is None:
            return start
        return with_contract(start, deal.contract, deal.contractor)
    you = south(deal.rules)
    trick = deal.trick
    require(
        deal.turn == you, "An ending goes in when it is South's turn, as the learners sit South."
    )
    require(
        len(deal.hands[you]) <= MOST_CARDS, f"An ending goes in from {MOST_CARDS} cards a hand."
    )
    hands, plays = as_the_trick_began(deal)
    theirs = best_value(deal) - tricks_taken(deal)
    need = theirs if deal.declares(you) else len(deal.hands[you]) - theirs
    require(
        need or deal.declared.bid.is_misere,
        "South's side cannot win a trick here, so there is no puzzle.",
    )
    return ending_puzzle(
        hands,
        deal.declared.bid,
        by=deal.declared.contractor,
        need=0 if deal.declared.bid.is_misere else need,
        leader=trick.seats[0],
        trick=plays,
        led=" ".join(dict.fromkeys(past.led for past in deal.tricks if past.led)),
        joker_suit=deal.joker_suit,
        rules=deal.rules,
    )
