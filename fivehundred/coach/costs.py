"""What each move at one decision loses against the best, going by one seat's view."""

from dataclasses import replace
from typing import Literal, NamedTuple

from ..bots.club import club_move
from ..bots.expert.calls import call_from, call_prospects, play_outs_for
from ..bots.expert.comparison import MoveComparison, chance_for
from ..bots.expert.player import choose_from, moves_to_try
from ..bots.knowledge import Knowledge
from ..core.cards import Cards, in_pack_order
from ..core.moves import Call, Move
from ..core.view import View

# In points a deal, on average over the layouts that fit what the seat has seen.
CLOSE, COSTLY = 5, 30
# Forecasts have no standard error of their own, so two calls this near count as one error apart.
_BIDDING_ERROR = 12.5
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
    def is_about_the_game(self) -> bool:
        """Whether the loss lies mostly in winning or losing the game, which points do not show."""
        return self.points < self.worth / 2


class CallCosts:
    def __init__(self, view: View) -> None:
        play_outs = play_outs_for(view)
        plain_view = replace(view, totals=None)
        self.prospects = call_prospects(view, play_outs)
        self.best = call_from(view, self.prospects)
        self._plain = call_prospects(plain_view, play_outs)
        self.best_on_the_cards_alone = call_from(plain_view, self._plain)
        self.moves = list(self.prospects)
        self.chance = None

    def of(self, move: Move) -> Cost:
        call = Call(str(move))
        worth, points = (
            p[self.best].points - p[call].points for p in (self.prospects, self._plain)
        )
        return Cost(worth, _BIDDING_ERROR, points)


class CardCosts:
    """The costs of cards, discards or nominations. `chance` is any contract's, at best."""

    def __init__(self, view: View) -> None:
        self.known = Knowledge(view)
        self.best = club_move(view)
        self.moves = moves_to_try(view)
        self._comparison = MoveComparison(self.known, self.moves, chance_for(view, _SEED)).try_all()
        self.best = choose_from(self.known, self._comparison, self.best)
        self.chance = self._comparison.chance(self.best)

    def of(self, move: Move) -> Cost:
        move = in_pack_order(move) if isinstance(move, Cards) else move
        comparison = self._comparison
        if move not in self.moves:
            chance = chance_for(self.known.view, _SEED)
            comparison = MoveComparison(self.known, (self.best, move), chance).try_all()
        return Cost(*comparison.gap(self.best, move), comparison.gap_in_points(self.best, move))
