"""Trying each move on the same imagined layouts."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from math import sqrt
from typing import NamedTuple

from ..core.cards import HAND_SIZE, Card
from ..core.chance import Chance
from ..core.contract import counted_side
from ..core.deal import Deal
from ..core.moves import Move, plays_among
from ..core.seats import side_tricks
from ..core.view import Phase, View
from ..solver.values import best_value, cards_each, solve_layouts
from .club import club_move
from .knowledge import Knowledge
from .layouts import Layout, LayoutSampler, deal_from_layout
from .stakes import worths

BATCH = 8
# Effort is counted in layouts and cards, never in time, so that a seed always gives one answer.
_CARDS_PLAYED_OUT = 4500


class Gap(NamedTuple):
    """How many points better one move did than another, on average, with its standard error."""

    points: float
    error: float


def _solvable_from(known: Knowledge, seats: int) -> int:
    """The most cards a hand at which solving is quick enough to do many times."""
    loose = known.ruff_any_time and known.order.has_trumps and known.their_trumps
    if seats > 4:
        return 6 if loose else 7
    alone_against_three = known.misere and known.rules.players == 6
    return 8 if seats == 4 and (loose or alone_against_three) else HAND_SIZE


class MoveComparison:
    """Tries each move on the same sampled layouts, a batch at a time."""

    def __init__(self, known: Knowledge, moves: Sequence[Move], chance: Chance) -> None:
        view = known.view
        self._known, self._contract = known, view.contract
        self._sampler = LayoutSampler(known, chance)
        self._worths = worths(view, view.contract, view.contractor)
        # Touching cards are tried once between them.
        stand_ins: dict[object, Move] = {}
        self._stand_in = {
            move: stand_ins.setdefault(known.equals(move) if isinstance(move, Card) else move, move)
            for move in moves
        }
        self.distinct = list(stand_ins.values())
        self._tricks: dict[Move, list[int]] = {move: [] for move in self.distinct}
        self.layouts = 0
        self._cards = min(HAND_SIZE, cards_each(view))
        self._seats = len(view.trick.seats) or view.rules.players
        # Larger layouts are played out by rules of thumb, and not solved with open hands.
        self.is_solved = self._cards <= _solvable_from(known, self._seats)

    @property
    def most_layouts(self) -> int:
        if not self.is_solved:
            return max(BATCH, _CARDS_PLAYED_OUT // (len(self.distinct) * self._cards * self._seats))
        if self._known.view.phase != Phase.PLAY:
            if self._known.order.has_trumps:
                return 3 * BATCH
            return 2 * BATCH if len(self.distinct) < 4 else BATCH
        from_the_limit = _solvable_from(self._known, self._seats) - self._cards
        hard = not self._known.order.has_trumps or self._seats > 4 or self._known.ruff_any_time
        return BATCH * min(12, (3 if hard else 6) + 2 * from_the_limit)

    def try_more(self) -> None:
        view, layouts = self._known.view, self._sampler.layouts(BATCH)
        if self.is_solved and view.phase == Phase.PLAY:
            rows = solve_layouts(view, plays_among(self.distinct), layouts, first_trick_only=True)
        else:
            rows = [self._try_each(layout) for layout in layouts]
        for move, tricks in zip(self.distinct, zip(*rows, strict=True), strict=True):
            self._tricks[move] += tricks
        self.layouts += BATCH

    def try_all(self) -> MoveComparison:
        while self.layouts + BATCH <= self.most_layouts:
            self.try_more()
        return self

    def _try_each(self, layout: Layout) -> list[int]:
        deal = deal_from_layout(self._known, layout)
        return [self._outcome(deal.apply(move)) for move in self.distinct]

    def _outcome(self, deal: Deal) -> int:
        while deal.turn is not None and not (self.is_solved and deal.phase == Phase.PLAY):
            deal = deal.apply(club_move(deal.view(deal.turn)))
        if deal.is_over:
            return side_tricks(deal.rules, deal.won, counted_side(self._known.view))
        return best_value(deal, first_trick_only=True)

    def rivals_of(self, move: Move) -> list[Move]:
        return [other for other in self.distinct if other != self._stand_in[move]]

    def tricks(self, move: Move) -> list[int]:
        return self._tricks[self._stand_in[move]]

    def points(self, move: Move) -> float:
        return sum(self._worths[tricks] for tricks in self.tricks(move)) / self.layouts

    def chance(self, move: Move) -> float | None:
        """The share of the layouts on which the contract is made, if there is one."""
        if self._contract is None:
            return None
        return sum(map(self._contract.is_made_by, self.tricks(move))) / self.layouts

    def gap(self, move: Move, other: Move) -> Gap:
        pairs = zip(self.tricks(move), self.tricks(other), strict=True)
        gaps = [self._worths[first] - self._worths[second] for first, second in pairs]
        mean = sum(gaps) / len(gaps)
        return Gap(mean, sqrt(sum((gap - mean) ** 2 for gap in gaps) / len(gaps) / (len(gaps) - 1)))

    def gap_in_points(self, move: Move, other: Move) -> float:
        """How much better one move did in the deal's own points, whatever the state of the game."""
        view = replace(self._known.view, totals=None)
        points = worths(view, self._contract, view.contractor)
        pairs = zip(self.tricks(move), self.tricks(other), strict=True)
        return sum(points[first] - points[second] for first, second in pairs) / self.layouts


def chance_for(view: View, seed: object) -> Chance:
    """Chance that depends on the seed and on what this seat can see, and on nothing else."""
    played = " ".join(str(trick.cards) for trick in (*view.tricks, view.trick))
    return Chance(f"{seed}/{view.seat}/{view.hand}/{len(view.calls)}/{played}")
