"""Choosing a call, supposing that it is the last."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median_low
from typing import Any, Self

from ...bots.bidding.calls import partner_holds_it, standing_bid, standing_contract
from ...bots.simulation.playouts import MAX_LAYOUTS, contract_after
from ...bots.stakes import result_with
from ...coach.calling import LIKELY, holding_for, let_it_fail
from ...coach.ideas import Idea
from ...coach.words import Reason
from ...core.cards import ACE, HAND_SIZE, KING, NO_TRUMPS, SUITS, Cards
from ...core.deal import Deal
from ...core.english import counted
from ...core.game import Game, scored
from ...core.moves import DOUBLE_MISERE, PASS, Call, bid_of
from ...core.order import order_for
from ...core.rules import Rules
from ...core.seats import right_of, side_of, south
from ...core.view import Phase, View
from ..base import require
from .judgement import Judgement


@dataclass(frozen=True)
class WhatToBid(Judgement[Call]):
    kind = "what-to-bid"
    question = "What is your best call? Suppose that nobody bids after you."
    themes = ("overbidding", "bidding up", "choosing trumps", "raising partner", "bidding misère")

    def __post_init__(self) -> None:
        deal = self._deal
        require(
            deal.phase == Phase.AUCTION and deal.turn == south(self.rules),
            "It must be South's call.",
        )

    @cached_property
    def _deal(self) -> Deal:
        return self._dealt()

    @property
    def hints(self) -> tuple[str, ...]:
        standing = standing_bid(self.view)
        raising = standing and standing[1].tricks and partner_holds_it(self.view)
        return (
            "The bid that stands is your partner's. What do your cards add to it?"
            if raising
            else "Try each suit as trumps, with the joker and both bowers. Which is longest?",
            "Count your likely tricks, and add some for the kitty and any partner.",
        )

    @property
    def choices(self) -> Sequence[Call]:
        return [call for call in super().choices if call != DOUBLE_MISERE]

    def _read(self, answer: Any) -> Call:
        call = self.rules.read_call(answer)
        require(call != DOUBLE_MISERE, "A double misère is not simulated, so choose another call.")
        return call

    @property
    def _natural(self) -> Call:
        """A trick for each trump, ace and king, and one for luck, in the longest suit."""
        order = max(map(order_for, SUITS), key=lambda order: sum(map(order.is_trump, self.hand)))
        tricks = 1 + sum(order.is_trump(card) or card.rank in (ACE, KING) for card in self.hand)
        bid = bid_of(min(tricks, HAND_SIZE), order.trump) if tricks >= 6 else PASS
        return bid if bid in self.choices and bid in self.rules.contracts else PASS

    @property
    def theme(self) -> str:
        best = self.best
        natural = self._natural
        standing = standing_bid(self.view)
        if best.is_misere:
            return "bidding misère"
        raises = best.tricks and standing and best.trump == standing[1].trump
        if raises and partner_holds_it(self.view):
            return "raising partner"
        if best.tricks and natural.tricks and best.trump != natural.trump:
            return "choosing trumps"
        return "overbidding" if best.tricks < natural.tricks else "bidding up"

    def _fault(self, choice: Call) -> str:
        best = self.best
        chance = self._trial.chance(choice)
        if self.rules.is_inkle(choice):
            return "An inkle cannot be the contract."
        if choice == PASS or chance is None:
            return "Your cards are worth a bid."
        same = (best.trump, best.is_misere) == (choice.trump, choice.is_misere)
        if best == PASS or self.rules.is_inkle(best):
            # A bid that usually makes can still earn less than defending does.
            return self._overbid(choice) if chance < LIKELY else "It risks too much for its gain."
        if self._trumps_in(best) > self._trumps_in(choice) > 0:
            return "Another suit gives you more trumps, counting any bowers."
        if not same:
            return "These cards suit another contract better."
        if self.rules.value(best) < self.rules.value(choice):
            return self._overbid(choice)
        return "Your cards are worth more."

    def _trumps_in(self, call: Call) -> int:
        if call.trump == NO_TRUMPS:
            return 0
        return len(order_for(call.trump).in_suit(self.hand, call.trump))

    def _overbid(self, bid: Call) -> str:
        usual = median_low(self._trial.tricks(bid))
        if bid.is_misere or usual >= bid.tricks:
            return "That is overbidding."
        return f"That is overbidding: these cards bring your side about {counted(usual, 'trick')}."

    def reason(self, choice: Call) -> Reason | None:
        if choice in self.rules.contracts:
            return holding_for(self.view, choice, self._trial.chance(choice) or 0)
        standing = standing_contract(self.view)
        chance = self._trial.chance(choice)
        if standing and not partner_holds_it(self.view) and (chance or 0) < LIKELY:
            return let_it_fail(self.view, *standing)
        if self.grade(choice).band != "best":
            return None
        return Reason(Idea.BID_THEIR_WORTH, "no contract of yours does clearly better.")

    def _is_worth_asking(self) -> bool:
        # Good players defend a misère far better than club players do, so it must be a safe one.
        risky = self.best.is_misere and (self._trial.chance(self.best) or 0) < 0.8
        return not risky and super()._is_worth_asking()

    @classmethod
    def _found_in(cls, states: Iterable[Deal]) -> Iterator[Self]:
        # The dealer has heard everyone, so the call is the likeliest to be the last.
        for deal in states:
            if deal.phase == Phase.AUCTION and deal.turn == deal.dealer:
                auction = cls._auction_of(deal)
                if DOUBLE_MISERE not in auction["calls"]:
                    yield cls(deal.rules, hand=deal.hands[deal.dealer], **auction)
                return


def opening_view(rules: Rules, hand: Cards) -> View:
    """South's view of this hand, with the first call to make."""
    return WhatToBid(rules, right_of(rules, south(rules)), (), hand).view


@dataclass(frozen=True)
class BidToWin(WhatToBid):
    """For a lesson: all that counts is the chance of winning the game on this deal."""

    totals: tuple[int, ...]

    kind = "bid-to-win"
    question = "Which call gives the best chance of winning the game on this deal?"
    unit = "percentage points"
    tolerance = 2

    @property
    def hints(self) -> tuple[str, ...]:
        return ("Work out how many points you need, and promise no more tricks than that takes.",)

    def _points(self, choice: Call, first: int = MAX_LAYOUTS) -> list[float]:
        rules = self.rules
        wins = [0.0] * (HAND_SIZE + 1)
        if played := contract_after(self.view, choice):
            game = Game(rules, self.totals)
            side = side_of(rules, south(rules))
            results = (result_with(rules, played[1], played[0], n) for n in range(HAND_SIZE + 1))
            wins = [100.0 if side in scored(game, result).winners else 0.0 for result in results]
        return [wins[tricks] for tricks in self._trial.tricks(choice, first)]

    def _fault(self, choice: Call) -> str:
        if not any(self._points(choice)):
            return "It never won the game."
        return "It can win the game, but another call does so more often."

    def reason(self, choice: Call) -> Reason | None:
        if self.grade(choice).band != "best":
            return None
        return Reason(Idea.BID_TO_THE_SCORE, "no call wins the game clearly more often.")
