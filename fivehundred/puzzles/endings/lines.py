"""Two lines of play from one position: after a card that works, and after one that fails."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from ...coach.reasons.lines import Lost, lost_winners, top_card, trick_with
from ...core.cards import Card
from ...core.deal import Deal, opening_trick
from ...core.moves import Play, card_in
from ...core.tricks import Trick
from ...solver.values import best_value
from ...words.claims import Claim, claim


def seat_of(card: Card, trick: Trick) -> int:
    return trick.seats[trick.cards.index(card)]


class Lines:
    """`key` works and `card` fails. `good` and `bad` are the tricks that follow each."""

    def __init__(self, deal: Deal, good: Sequence[Play], bad: Sequence[Play]) -> None:
        self.deal = deal
        self.order = deal.order
        self.you = deal.mover
        self.is_on_lead = not deal.trick.cards
        self.key = card_in(good[0])
        self.card = card_in(bad[0])
        self._plays = {"move": bad[0], "good": tuple(good), "bad": tuple(bad), "hands": deal.hands}
        self._good_plays = good
        self.good = self._tricks(good)
        self.bad = self._tricks(bad)
        self.ours = [s for s in deal.trick.seats if deal.declares(s) == deal.declares(self.you)]
        self.foes = [seat for seat in deal.trick.seats if seat not in self.ours]

    def _tricks(self, plays: Sequence[Play]) -> Sequence[Trick]:
        deal = self.deal
        for play in plays:
            deal = deal.apply(play)
        return deal.tricks[len(self.deal.tricks) :]

    def claim(self, kind: str, **fields: Any) -> Claim:
        """It carries both lines, so that it can be checked."""
        return claim(kind, **self._plays, **fields)

    def top(self, trick: Trick) -> Card:
        return top_card(self.order, trick)

    def wins_in(self, line: Sequence[Trick], card: Card) -> bool:
        return any(self.top(trick) == card for trick in line)

    def is_of_one_suit(self, card: Card, other: Card) -> bool:
        return self.order.suits[card] == self.order.suits[other]

    def is_under(self, card: Card, other: Card) -> bool:
        is_lower = self.order.powers[card] < self.order.powers[other]
        return is_lower and self.is_of_one_suit(card, other)

    def is_ruffed(self, trick: Trick) -> bool:
        return self.order.suits[self.top(trick)] != trick.led

    def is_thrown(self, card: Card) -> bool:
        """Whether it is discarded in the bad line."""
        trick = trick_with(card, self.bad)
        return bool(trick and self.order.suits[card] != trick.led and self.top(trick) != card)

    def goes_before(self, card: Card, trick: Trick) -> Trick | None:
        """The trick to which a card goes in the good line, if that is before this one."""
        return trick_with(card, self.good[: self.good.index(trick)])

    def lead_matters(self, instead: int) -> bool:
        """Whether the good line's first trick would be worth less with that seat left on lead."""
        deal = self.deal
        for play in self._good_plays[: len(deal.trick.seats) - len(deal.trick.cards)]:
            deal = deal.apply(play)
        moved = replace(deal, turn=instead, trick=opening_trick(deal, instead))
        return best_value(moved) != best_value(deal)

    def after(self, trick: Trick) -> Trick | None:
        """The next trick of the good line."""
        return next(iter(self.good[self.good.index(trick) + 1 :]), None)

    @cached_property
    def lost(self) -> list[Lost]:
        """Our cards that win in the good line alone, with the likeliest cause first.

        That is the wrong card itself, and then a card in a suit that the choice touches.
        """

        def remoteness(lost: Lost) -> tuple[bool, bool, int]:
            is_touched = any(self.is_of_one_suit(lost.card, c) for c in (self.card, self.key))
            return lost.card != self.card, not is_touched, self.bad.index(lost.trick)

        return sorted(lost_winners(self.order, self.ours, self.good, self.bad), key=remoteness)

    def lost_as(self, card: Card) -> Lost | None:
        return next((each for each in self.lost if each.card == card), None)
