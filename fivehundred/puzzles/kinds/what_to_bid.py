"""Choosing a call. The auction then goes on, with every seat calling by the count."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from ...bots.bidding.calls import bid_prospects, is_a_rash_misere, partner_holds_it, standing_bid
from ...bots.bidding.indications import would_indicate, would_mislead
from ...bots.simulation.playouts import MAX_LAYOUTS, contract_after
from ...bots.stakes import result_with
from ...coach.bidding_on import BiddingOn
from ...coach.count import Count
from ...coach.ideas import Idea
from ...coach.reasons.call_faults import call_fault
from ...coach.reasons.calling import call_reason
from ...coach.reasons.claims import Reason, against, because
from ...coach.reasons.wording import shortened
from ...core.cards import ACE, HAND_SIZE, KING, SUITS, Cards
from ...core.deal import Deal
from ...core.game import Game, scored
from ...core.moves import DOUBLE_MISERE, PASS, Call, bid_of
from ...core.order import order_for
from ...core.rules import Rules
from ...core.seats import right_of, side_of, south
from ...core.view import Phase, View
from ...words.claims import Claims, claim
from ..base import require
from .judgement import Grade, Judgement

_BID_ON_SINCE = 2
# What a phone has room for, over the bids.
_MOST_WORDS = 46


@dataclass(frozen=True)
class WhatToBid(Judgement[Call]):
    kind = "what-to-bid"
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
    def _is_bid_on(self) -> bool:
        """A link that was shared with the other question keeps it, and so keeps its answer."""
        return self.shared_under >= _BID_ON_SINCE

    @property
    def question(self) -> str:
        supposing = "" if self._is_bid_on else " Suppose that nobody bids after you."
        return f"What is your best call?{supposing}"

    @property
    def nudge(self) -> str:
        standing = standing_bid(self.view)
        if standing and standing[1].tricks and partner_holds_it(self.view):
            return "The bid that stands is your partner's. What do your cards add to it?"
        return "Try each suit as trumps, with the joker and both bowers. Which is longest?"

    @property
    def choices(self) -> Sequence[Call]:
        return [call for call in super().choices if call != DOUBLE_MISERE]

    @cached_property
    def _unsound(self) -> list[Call]:
        """False indications, and misères that do well only since the play-outs defend them badly,
        or since the count outbids them."""
        view = self.view
        rash = [each.call for each in bid_prospects(view) if is_a_rash_misere(view, each)]
        false = [call for call in self.choices if would_mislead(view, call)]
        return [*false, *rash] if self._is_bid_on else false

    @property
    def _sensible(self) -> Sequence[Call]:
        return [call for call in self.choices if call not in self._unsound]

    def grade(self, choice: Call) -> Grade:
        """An unsound call is wrong, however it does here. The count's indication is right."""
        grade = super().grade(choice)
        if choice in self._unsound and grade.is_right:
            return grade._replace(band="poor")
        is_agreed = would_indicate(self.view, choice) and choice == Count(self.view).call
        return grade._replace(band="good") if is_agreed and not grade.is_right else grade

    @cached_property
    def _bidding_on(self) -> BiddingOn:
        return BiddingOn(self.view, self._trial.playouts)

    def _points(self, choice: Call, first: int = MAX_LAYOUTS) -> list[float]:
        if self._is_bid_on:
            return self._bidding_on.points(self.view, choice, first)
        return self._trial.points(choice, first)

    def _bid_on(self, deal: Deal, choice: Call, layout: int) -> Deal:
        if not self._is_bid_on:
            return super()._bid_on(deal, choice, layout)
        auction = self._bidding_on.auction_after(choice, layout)
        for _, call in auction.calls[len(deal.moves) :]:
            deal = deal.apply(call)
        return deal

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
        if PASS not in self.choices and bid not in self.rules.contracts:
            return next(call for call in self.rules.contracts if call.strain == order.trump)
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

    def _figures(self, choice: Call) -> Claims:
        if choice not in self._unsound or not super().grade(choice).is_right:
            return super()._figures(choice)
        return [claim("flattered_misere" if choice.is_misere else "untrustworthy_six")]

    def _chance_of(self, call: Call) -> float:
        return self._trial.chance(call) or 0

    def _reason(self, choice: Call) -> Reason:
        return call_reason(Count(self.view), choice, self._chance_of)

    def _fault(self, choice: Call) -> Reason:
        count = Count(self.view)
        # Of the right calls, the nearest to the count is the easiest to learn from.
        in_its_suit = (call for call in self.ranking if call.tricks and call.trump == count.trumps)
        better = next(filter(self._is_right, (count.call, *in_its_suit)), self.best)
        return call_fault(count, choice, better, self._reason(better))

    def why(self, choice: Call) -> Reason:
        return shortened(super().why(choice), self.view, _MOST_WORDS)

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
class BidAtAScore(WhatToBid):
    """For a lesson: points that win or lose the game count for more than others."""

    totals: tuple[int, ...]

    kind = "bid-at-a-score"
    unit = "points, allowing for the score"

    @cached_property
    def view(self) -> View:
        return replace(self._deal.view(south(self.rules)), totals=self.totals)

    @property
    def nudge(self) -> str:
        return "Look at the score. What would it be if the last bid were made, or yours failed?"

    def _reason(self, choice: Call) -> Reason:
        return call_reason(Count(self.view), choice, self._chance_of, is_for_the_score=True)


@dataclass(frozen=True)
class BidToWin(WhatToBid):
    """For a lesson: all that counts is the chance of winning the game on this deal."""

    totals: tuple[int, ...]

    kind = "bid-to-win"
    question = "Which call gives the best chance of winning the game on this deal?"
    unit = "percentage points"
    tolerance = 2
    _is_bid_on = False

    @property
    def nudge(self) -> str:
        return "Work out how many points you need, and promise no more tricks than that takes."

    def _points(self, choice: Call, first: int = MAX_LAYOUTS) -> list[float]:
        rules = self.rules
        wins = [0.0] * (HAND_SIZE + 1)
        if played := contract_after(self.view, choice):
            game = Game(rules, self.totals)
            side = side_of(rules, south(rules))
            results = (result_with(rules, played[1], played[0], n) for n in range(HAND_SIZE + 1))
            wins = [100.0 if side in scored(game, result).winners else 0.0 for result in results]
        return [wins[tricks] for tricks in self._trial.tricks(choice, first)]

    def _fault(self, choice: Call) -> Reason:
        kind = "wins_less" if any(self._points(choice)) else "cannot_win"
        return against(Idea.BID_TO_THE_SCORE, claim(kind, call=choice))

    def _reason(self, choice: Call) -> Reason:
        if choice == PASS or not any(self._points(choice)):
            return because(Idea.BID_TO_THE_SCORE, claim("does_best", move=choice))
        return because(Idea.BID_TO_THE_SCORE, claim("enough_to_win", call=choice))
