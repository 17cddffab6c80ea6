"""What each move at one decision loses against the best, going by one seat's view."""

from dataclasses import replace
from functools import cached_property
from math import hypot
from statistics import fmean
from typing import Literal, NamedTuple

from ..bots.arena import margin_of
from ..bots.bidding.calls import Prospect, last_stand
from ..bots.bidding.indications import SHOWS_THE_JOKER
from ..bots.expert.calls import call_from, call_prospects, layouts_for, play_outs_for
from ..bots.expert.comparison import MoveComparison, chance_for
from ..bots.expert.player import choose_from, moves_to_try
from ..bots.knowledge import Knowledge
from ..bots.manners import usual_move
from ..bots.simulation.playouts import contract_after
from ..bots.stakes import worths
from ..core.cards import Cards, in_pack_order
from ..core.moves import DOUBLE_MISERE, PASS, Call, Move
from ..core.view import View
from .bidding_on import BiddingOn
from .count import Count
from .reasons.calling import can_be_counted, names_a_refinement

# In points a deal, on average over the layouts that fit what the seat has seen.
CLOSE, COSTLY = 5, 30
# Forecasts have no standard error of their own, so this stands for it.
_FORECAST_ERROR = 12.5
_AUCTIONS, _TO_OVERRULE_THE_COUNT = 200, 20
# The coach does not teach a misère as a gamble, except to save the game.
_SOUND_MISERE = 0.65
_SEED = "coach"
Severity = Literal["close", "unclear", "slip", "mistake"]


class Cost(NamedTuple):
    """`worth` allows for the state of the game, and has this standard `error`.

    `points` is the same loss in the deal's own points.
    """

    worth: float
    error: float
    points: float

    @property
    def grade(self) -> Severity:
        if self.worth > max(CLOSE, 2 * self.error):
            return "mistake" if self.worth >= COSTLY else "slip"
        return "close" if abs(self.worth) < COSTLY else "unclear"

    @property
    def is_a_fault(self) -> bool:
        return self.grade in ("slip", "mistake")

    @property
    def is_about_the_game(self) -> bool:
        """Whether the loss lies mostly in winning or losing the game, which points do not show."""
        return self.points < self.worth / 2


def _can_be_taught(view: View, prospect: Prospect) -> bool:
    if prospect.call.is_misere:
        return prospect.chance >= _SOUND_MISERE
    return can_be_counted(view, prospect.call)


class CallCosts:
    """The costs of calls, each valued by bidding the auction on.

    The best is the count's call, unless the expert's is shown to be better, for a reason that a
    learner could use.
    """

    def __init__(self, view: View, bidding_on: BiddingOn | None = None) -> None:
        self._view = view
        self._bidding_on = bidding_on or BiddingOn(view, layouts_for(view))
        self._known_points: dict[Call, list[float]] = {}
        self.prospects = call_prospects(view, play_outs_for(view, self._bidding_on.playouts))
        self.chance = None
        self.count = Count(view)
        self.best = self.count.call
        believable = {
            call: prospect
            for call, prospect in self.prospects.items()
            if _can_be_taught(view, prospect) or last_stand(view)
        }
        experts = call_from(view, believable)
        # Partner counts on hearing of the joker, whatever this one deal would gain.
        if experts != self.best and not (self.count.call == SHOWS_THE_JOKER and experts.tricks < 7):
            worth, error = self._gap(experts, self.best)
            can_say_why = last_stand(view) or names_a_refinement(
                self.count, experts, self.chance_of
            )
            if can_say_why and worth > max(_TO_OVERRULE_THE_COUNT, 2 * error):
                self.best = experts
        likeliest = sorted(self.prospects, key=lambda call: -self.prospects[call].points)
        weighed = dict.fromkeys([self.best, self.count.call, PASS, *likeliest[:3]])
        self.moves = [call for call in weighed if call in view.legal_moves]

    def chance_of(self, call: Call) -> float:
        return self.prospects[call].chance

    @cached_property
    def on_the_cards_alone(self) -> "CallCosts":
        """The same, as if the score did not matter."""
        if not self._view.totals:
            return self
        return CallCosts(replace(self._view, totals=None), self._bidding_on)

    def _points(self, call: Call) -> list[float]:
        if call not in self._known_points:
            self._known_points[call] = self._corrected_points(call)
        return self._known_points[call]

    def _corrected_points(self, call: Call) -> list[float]:
        """Where nobody bids again, the forecast is the better guide, as it is fitted to experts."""
        view, bidding_on = self._view, self._bidding_on
        points = bidding_on.points(view, call, _AUCTIONS)
        played = contract_after(view, call)
        endings = bidding_on.endings(call, _AUCTIONS)
        if not played or played not in endings:
            return points
        seen = 0.0
        if played[1] != DOUBLE_MISERE:
            worth = worths(view, played[1], played[0])
            seen = fmean(worth[tricks] for tricks in bidding_on.playouts.tricks(call, _AUCTIONS))
        correction = self.prospects[call].points - seen
        pairs = zip(points, endings, strict=True)
        return [each + correction if ending == played else each for each, ending in pairs]

    def _gap(self, call: Call, other: Call) -> tuple[float, float]:
        if call == other:
            return 0.0, 0.0
        pairs = zip(self._points(call), self._points(other), strict=True)
        _, points, interval = margin_of([first - second for first, second in pairs])
        return points, hypot(interval / 2, _FORECAST_ERROR)

    def of(self, move: Move) -> Cost:
        call = Call(str(move))
        worth, error = self._gap(self.best, call)
        return Cost(worth, error, self.on_the_cards_alone._gap(self.best, call)[0])


class CardCosts:
    """The costs of cards, discards or nominations. `chance` is any contract's, at best."""

    def __init__(self, view: View) -> None:
        self.known = Knowledge(view)
        self.best = usual_move(view)
        self.moves = moves_to_try(view)
        self._comparison = MoveComparison(self.known, self.moves, chance_for(view, _SEED)).try_all()
        self.best = choose_from(self.known, self._comparison, self.best)
        self.chance = self._comparison.chance(self.best)
        self.playouts = self._comparison.playouts
        # A discard that was not weighed gets a comparison of its own.
        self._comparisons = dict.fromkeys(self.moves, self._comparison)

    def layouts_where_it_gains(self, move: Move, other: Move) -> list[int]:
        is_weighed = other in self.moves
        return self._comparison.layouts_where_it_gains(move, other) if is_weighed else []

    def of(self, move: Move) -> Cost:
        move = in_pack_order(move) if isinstance(move, Cards) else move
        if move not in self._comparisons:
            chance = chance_for(self.known.view, _SEED)
            self._comparisons[move] = MoveComparison(
                self.known, (self.best, move), chance
            ).try_all()
        comparison = self._comparisons[move]
        return Cost(*comparison.gap(self.best, move), comparison.gap_in_points(self.best, move))
