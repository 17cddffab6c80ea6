"""Puzzles and deals for a whole class, as one code. It holds the rules and every position."""

from __future__ import annotations

import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from fivehundred.cards import HAND_SIZE
from fivehundred.codes import check_version, decode, encode, rules_from_list, rules_to_list
from fivehundred.deal import Deal
from fivehundred.errors import NotationError, quote
from fivehundred.notation import read_cards
from fivehundred.puzzles import Puzzle, ending_puzzle
from fivehundred.puzzles.base import require, whole_number
from fivehundred.puzzles.endings import MOST_CARDS
from fivehundred.puzzles.generate import kind_in_words, kind_named
from fivehundred.puzzles.mined import as_the_trick_began
from fivehundred.puzzles.positions import read_position, write_position
from fivehundred.rules import Rules
from fivehundred.seats import south
from fivehundred.solver.values import best_value, declares, tricks_taken

from ..learner import Learner, rules_name

SET_VERSION, MOST_ITEMS, MOST_TITLE = 1, 20, 60
# What a QR code holds, less room for the site's address; and what that may unpack to.
MOST_CODE, _MOST_UNPACKED = 2700, 20_000
Item = Puzzle[Any] | Deal
_WHAT = "The class link"


def title_of(item: Item) -> str:
    return "A whole deal" if isinstance(item, Deal) else kind_in_words(item.kind)


def _written(item: Item) -> list[Any]:
    if isinstance(item, Deal):
        return ["deal", {"dealer": str(item.dealer), "cards": " ".join(map(str, item.dealt))}]
    return [item.kind, write_position(item)]


def _read(rules: Rules, written: Any) -> Item:
    match written:
        case [str(kind), dict(position)] if all(isinstance(v, str) for v in position.values()):
            if kind != "deal":
                return read_position(kind_named(kind), rules, position)
            cards = read_cards(position.get("cards", ""))
            hands = [cards[at : at + HAND_SIZE] for at in range(0, len(cards), HAND_SIZE)]
            return Deal.from_hands(rules, hands, dealer=whole_number(position.get("dealer", "")))
    raise NotationError(f"{_WHAT} is damaged: one of its puzzles cannot be read.")


@dataclass(frozen=True)
class ClassSet:
    rules: Rules
    title: str = ""
    items: tuple[Item, ...] = ()

    def __post_init__(self) -> None:
        fits = len(self.title) <= MOST_TITLE and self.title.isprintable()
        require(
            fits, f"A title is one line of up to {MOST_TITLE} characters: not {quote(self.title)}."
        )
        require(len(self.items) <= MOST_ITEMS, f"A set holds up to {MOST_ITEMS} puzzles and deals.")

    @cached_property
    def _contents(self) -> list[Any]:
        return [rules_to_list(self.rules), [*map(_written, self.items)]]

    @cached_property
    def code(self) -> str:
        code = encode([SET_VERSION, self.title, *self._contents])
        require(
            len(code) <= MOST_CODE, "That would be too much for one QR code. Make a second set."
        )
        return code

    @cached_property
    def id(self) -> str:
        """Six hex digits, by which a result is matched to its set. The title may change."""
        return f"{zlib.crc32(json.dumps(self._contents).encode()) >> 8:06x}"


@lru_cache(maxsize=4)
def read_set(code: str) -> ClassSet:
    require(len(code) <= MOST_CODE, f"{_WHAT} is too long: the limit is {MOST_CODE:,} characters.")
    data = decode(code, _WHAT, _MOST_UNPACKED)
    check_version(data[0] if isinstance(data, list) and data else None, SET_VERSION, _WHAT)
    match data:
        case [_, str(title), list(settings), list(items)] if len(items) <= MOST_ITEMS:
            rules = rules_from_list(settings)
            found = ClassSet(rules, title, tuple(_read(rules, item) for item in items))
            # As it came, so that a later release gives an old link the same id.
            found.__dict__["_contents"] = [settings, items]
            return found
    raise NotationError(f"{_WHAT} is damaged.")


def item_from(deal: Deal) -> Item:
    """A whole deal from its start, or an ending as a puzzle: to take all the tricks there are."""
    if deal.dealt and not deal.tricks:
        return Deal.from_hands(deal.rules, deal.dealt, deal.kitty, deal.dealer)
    you, trick = south(deal.rules), deal.trick
    require(
        deal.turn == you, "An ending goes in when it is South's turn, as the learners sit South."
    )
    require(
        len(deal.hands[you]) <= MOST_CARDS, f"An ending goes in from {MOST_CARDS} cards a hand."
    )
    assert deal.contract is not None and deal.contractor is not None
    hands, plays = as_the_trick_began(deal)
    theirs = best_value(deal) - tricks_taken(deal)
    need = theirs if declares(deal, you) else len(deal.hands[you]) - theirs
    require(
        need or deal.contract.is_misere,
        "South's side cannot win a trick here, so there is no puzzle.",
    )
    return ending_puzzle(
        hands,
        deal.contract,
        by=deal.contractor,
        need=0 if deal.contract.is_misere else need,
        leader=trick.seats[0],
        trick=plays,
        led=" ".join(dict.fromkeys(past.led for past in deal.tricks if past.led)),
        joker_suit=deal.joker_suit,
        rules=deal.rules,
    )


def teachers_set(learner: Learner) -> ClassSet:
    """An empty set follows the teacher's rules."""
    record = learner.store.records.get("class")
    kept = read_set(record["code"]) if record else ClassSet(learner.rules)
    return kept if kept.items else ClassSet(learner.rules, kept.title)


def keep_set(learner: Learner, class_set: ClassSet) -> None:
    record = {"at": learner.now, "code": class_set.code}
    learner.store.update("class", lambda _: record)


def add_to_set(learner: Learner, rules: Rules, items: Sequence[Item]) -> str:
    kept = teachers_set(learner)
    require(
        kept.rules == rules or not kept.items,
        f"The set has other rules ({rules_name(kept.rules)}). Empty it to begin one with these.",
    )
    keep_set(learner, ClassSet(rules, kept.title, (*kept.items, *items)))
    return f"Added. The class set now has {len(kept.items) + len(items)}."
