"""A deal or an ending as a teacher sets it out, and reading one from a few lines of text."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from fivehundred.core.cards import HAND_SIZE, Card, Cards, in_pack_order
from fivehundred.core.chance import Chance
from fivehundred.core.deal import Deal
from fivehundred.core.endings import ending, with_contract
from fivehundred.core.english import capital, counted, in_words, listed
from fivehundred.core.moves import Call
from fivehundred.core.notation import read_cards, squeezed
from fivehundred.core.rules import Rules
from fivehundred.core.seats import SEAT_NAMES, right_of, seat_name, sitting_out, south
from fivehundred.errors import NotationError, quote

MOST_LINES = 200
_FACTS = {
    **dict.fromkeys(("kitty", "widow"), "kitty"),
    **dict.fromkeys(("lead", "leader"), "leader"),
    "contract": "contract",
    "dealer": "dealer",
}
_LABELLED = re.compile(r"\W*([A-Za-z]+(?:[- ](?:east|west))?)\s*([:=\t,;]|\s|$)(.*)", re.IGNORECASE)


@dataclass(frozen=True)
class SetOut:
    """`piles` holds each seat's cards and then the kitty."""

    rules: Rules
    piles: tuple[Cards, ...]
    contract: Call | None
    contractor: int
    leader: int
    dealer: int

    @staticmethod
    def empty(rules: Rules) -> SetOut:
        you = south(rules)
        return SetOut(rules, (Cards(),) * (rules.players + 1), None, you, you, right_of(rules, you))

    def name(self, pile: int) -> str:
        return seat_name(self.rules, pile) if pile < self.rules.players else "Kitty"

    def room(self, pile: int) -> int:
        size = HAND_SIZE if pile < self.rules.players else self.rules.kitty_size
        return size - len(self.piles[pile])

    @property
    def rest(self) -> Cards:
        return self.rules.cards.without(card for pile in self.piles for card in pile)

    def giving(self, pile: int, cards: Cards) -> SetOut:
        self.rules.check_in_pack(*cards)
        for at, held in enumerate(self.piles):
            if twice := [card for card in cards if card in held]:
                raise NotationError(self._twice(twice[0], at, pile))
        if len(cards) > self.room(pile):
            holds = len(cards) + len(self.piles[pile])
            most = len(self.piles[pile]) + self.room(pile)
            raise NotationError(
                f"{self.name(pile)} would have {holds} cards, and takes {in_words(most)}."
            )
        grown = in_pack_order(self.piles[pile] + cards)
        return replace(self, piles=(*self.piles[:pile], grown, *self.piles[pile + 1 :]))

    def _twice(self, card: Card, first: int, second: int) -> str:
        label = capital(card.label)
        seats = self.rules.players
        if first == second:
            return f"{label} is given to {self.name(first)} twice."
        if seats in (first, second):
            return f"{label} is in both {self.name(min(first, second))}'s hand and the kitty."
        return f"{label} is in two hands: {self.name(first)}'s and {self.name(second)}'s."

    def taking(self, card: Card) -> SetOut:
        return replace(self, piles=tuple(pile.without([card]) for pile in self.piles))

    def filled(self, chance: Chance) -> SetOut:
        rest = chance.shuffled(self.rest)
        done = self
        for pile in range(len(self.piles)):
            done = done.giving(pile, Cards(rest.pop() for _ in range(self.room(pile))))
        return done

    def deal(self) -> Deal:
        rules = self.rules
        hands = self.piles[:-1]
        contract = self.contract
        if all(len(hand) == HAND_SIZE for hand in hands):
            deal = Deal.from_hands(rules, hands, dealer=self.dealer)
            return with_contract(deal, contract, self.contractor) if contract else deal
        out = sitting_out(rules, contract, self.contractor) if contract else ()
        sizes = {seat: len(hand) for seat, hand in enumerate(hands) if seat not in out}
        if len(set(sizes.values())) > 1 or not all(sizes.values()):
            held = listed(f"{self.name(seat)} has {size or 'none'}" for seat, size in sizes.items())
            raise NotationError(f"Every hand needs the same number of cards, and {held}.")
        if not contract:
            raise NotationError(f"An ending of {counted(sizes[0], 'card')} needs a contract.")
        if self.leader in out:
            raise NotationError(f"{self.name(self.leader)} sits out, and so cannot lead.")
        playing = [() if seat in out else hand for seat, hand in enumerate(hands)]
        return ending(rules, contract, self.contractor, playing, self.leader, most=HAND_SIZE)


def _seat_called(rules: Rules, word: str) -> int | None:
    for seat, name in enumerate(SEAT_NAMES[rules.players]):
        initials = "".join(part[0] for part in name.lower().split("-"))
        if squeezed(word) in (squeezed(name), initials):
            return seat
    return None


def _seat(rules: Rules, word: str) -> int:
    if (seat := _seat_called(rules, word)) is None:
        names = listed(SEAT_NAMES[rules.players], "or")
        raise NotationError(f"There is no seat {quote(word)}: choose {names}.")
    return seat


def _with_fact(set_out: SetOut, fact: str, text: str) -> SetOut:
    rules = set_out.rules
    if fact == "kitty":
        return set_out.giving(rules.players, read_cards(text))
    if fact == "leader":
        return replace(set_out, leader=_seat(rules, text))
    if fact == "dealer":
        return replace(set_out, dealer=_seat(rules, text))
    bid, *by = re.split(r"(?i)\s+by\s+", text, maxsplit=1)
    contract = rules.read_call(bid)
    contractor = _seat(rules, by[0]) if by else south(rules)
    if contract not in rules.contracts:
        raise NotationError(f"{capital(rules.label(contract))} is not a contract at this table.")
    return replace(set_out, contract=contract, contractor=contractor)


def _cards_or_none(line: str) -> Cards | None:
    """Words alone are chat, but a line that begins with a card is a hand, and must be right."""
    try:
        read_cards(re.split(r"[\s,;]+", line)[0])
    except NotationError:
        return None
    return read_cards(line)


def read_set_out(rules: Rules, text: str) -> tuple[SetOut, list[str]]:
    """A hand to a line, named or in the seats' order. Also gives the lines passed over."""
    lines = [
        (n, line.replace('"', "").strip(" \t,;")) for n, line in enumerate(text.split("\n"), 1)
    ]
    lines = [(number, line) for number, line in lines if line]
    if len(lines) > MOST_LINES:
        raise NotationError(f"That is too long to be a deal: the limit is {MOST_LINES} lines.")
    set_out = SetOut.empty(rules)
    unnamed = 0
    skipped = []
    has_leader = False
    for number, line in lines:
        found = _LABELLED.fullmatch(line)
        label, rest = (found[1].lower(), found[3].strip(" \t:=,;.")) if found else ("", "")
        try:
            if label in _FACTS:
                set_out = _with_fact(set_out, _FACTS[label], rest)
                has_leader |= _FACTS[label] == "leader"
            elif (seat := _seat_called(rules, label)) is not None:
                set_out = set_out.giving(seat, read_cards(rest))
            elif cards := _cards_or_none(line):
                if unnamed > rules.players:
                    raise NotationError(
                        f"There are only {in_words(rules.players)} hands and a kitty."
                    )
                set_out = set_out.giving(unnamed, cards)
                unnamed = unnamed + 1
            else:
                skipped.append(line)
        except NotationError as cause:
            raise NotationError(f"Line {number}: {cause}") from None
    if not any(set_out.piles):
        raise NotationError(
            "There are no cards here. Give a hand to a line, as in North: JK JH 10D."
        )
    return set_out if has_leader else replace(set_out, leader=set_out.contractor), skipped
