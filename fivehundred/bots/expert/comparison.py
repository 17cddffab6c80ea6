"""Trying each move on the same imagined layouts, in two ways.

The solver plays well, but as if every hand were open. Club players make mistakes, but see only
what they should. Each corrects the other, so a move's worth is a blend of the two.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import hypot, sqrt
from typing import NamedTuple

from ...core.cards import HAND_SIZE, Card
from ...core.chance import Chance
from ...core.deal import Deal
from ...core.moves import Move, plays_among
from ...core.view import Phase, View
from ...solver.values import best_value, can_solve, cards_each, solve_layouts
from ..club import club_move
from ..club.compiled import can_replay
from ..knowledge import Knowledge
from ..simulation.layouts import deal_from_layout, imagined_layouts
from ..simulation.playouts import Playouts
from ..stakes import worths

# Effort is counted in layouts and cards, never in time, so that a seed always gives one answer.
BATCH, PLAYED_OUT = 8, 192
_SWAPS_BETWEEN = 1
# The share of a move's worth that comes from club players: in a misère, and otherwise.
_TRUST_IN_A_MISERE, _TRUST = 0.3, 0.5


class Gap(NamedTuple):
    """How many points better one move did than another, on average, with its standard error."""

    points: float
    error: float


def _mean(tricks: bytes, worth: Sequence[float]) -> float:
    total = sum(tricks.count(taken) * points for taken, points in enumerate(worth))
    return total / len(tricks) if tricks else 0.0


def _gap(first: bytes, second: bytes, worth: Sequence[float]) -> Gap:
    if first == second:
        return Gap(0.0, 0.0)
    pairs = Counter(zip(first, second, strict=True))
    gaps = [(worth[a] - worth[b], times) for (a, b), times in pairs.items()]
    count = len(first)
    mean = sum(gap * times for gap, times in gaps) / count
    variance = sum(gap * gap * times for gap, times in gaps) / count - mean * mean
    return Gap(mean, sqrt(max(0.0, variance) / (count - 1)))


def _most_to_solve(known: Knowledge) -> int:
    """0 where solving is too slow to do many times, or says too little of a discard."""
    view, has_trumps = known.view, known.order.has_trumps
    if view.phase != Phase.PLAY:
        return 3 * BATCH if known.misere and known.rules.players < 6 else 0
    seats = len(view.trick.seats)
    loose = known.ruff_any_time and has_trumps and known.their_trumps
    limit = HAND_SIZE
    if seats > 4:
        limit = 6 if loose else 7
    elif seats == 4 and (loose or (known.misere and known.rules.players == 6)):
        limit = 8
    if cards_each(view) > limit:
        return 0 if can_replay(view) or not can_solve(view) else BATCH
    is_hard = not (has_trumps or known.misere) or seats > 4 or known.ruff_any_time
    return BATCH * min(12, (3 if is_hard else 6) + 2 * (limit - cards_each(view)))


class MoveComparison:
    """Every layout is played out at once. They are solved a batch at a time."""

    def __init__(
        self, known: Knowledge, moves: Sequence[Move], chance: Chance, size: int = PLAYED_OUT
    ) -> None:
        view = known.view
        self._known = known
        self._contract = view.contract
        self._worths = worths(view, view.contract, view.contractor)
        # Touching cards are tried once between them.
        stand_ins: dict[object, Move] = {}
        self._stand_in = {
            move: stand_ins.setdefault(known.equals(move) if isinstance(move, Card) else move, move)
            for move in moves
        }
        self.distinct = list(stand_ins.values())
        layouts = imagined_layouts(known, chance, size, _SWAPS_BETWEEN)
        self.playouts = playouts = Playouts(known, layouts)
        is_played = can_replay(view)
        self._played = {m: playouts.tricks(m) if is_played else b"" for m in self.distinct}
        self._played_gaps: dict[tuple[Move, Move], Gap] = {}
        self._solved = dict.fromkeys(self.distinct, b"")
        # Neighbours are alike, so those that are solved are spread out.
        most = min(size, _most_to_solve(known))
        self._to_solve = layouts[:: size // most][:most] if most else []
        self.solved = 0

    @property
    def can_solve_more(self) -> bool:
        return self.solved < len(self._to_solve)

    def solve_more(self) -> None:
        view = self._known.view
        layouts = self._to_solve[self.solved :][:BATCH]
        if view.phase == Phase.PLAY:
            bid = view.contract.tricks if view.contract else 0
            # Tricks far from the contract are slow to count, and the play-outs count them.
            window = (bid - 2, bid + 1) if bid and can_replay(view) else (0, HAND_SIZE)
            rows = solve_layouts(view, plays_among(self.distinct), layouts, True, window)
        else:
            deals = (deal_from_layout(self._known, layout) for layout in layouts)
            rows = [[_solved_from(deal.apply(move)) for move in self.distinct] for deal in deals]
        for move, tricks in zip(self.distinct, zip(*rows, strict=True), strict=True):
            self._solved[move] += bytes(tricks)
        self.solved += len(layouts)

    def try_all(self) -> MoveComparison:
        while self.can_solve_more:
            self.solve_more()
        return self

    def keep_only(self, moves: Sequence[Move]) -> None:
        kept = {self._stand_in[move] for move in moves}
        self.distinct = [move for move in self.distinct if move in kept]

    def rivals_of(self, move: Move) -> list[Move]:
        return [other for other in self.distinct if other != self._stand_in[move]]

    @property
    def _trust(self) -> float:
        if not self._played[self.distinct[0]]:
            return 0.0
        if not self.solved:
            return 1.0
        return _TRUST_IN_A_MISERE if self._known.misere else _TRUST

    def _blend(self, move: Move, worth: Sequence[float]) -> float:
        move = self._stand_in[move]
        trust = self._trust
        solved = _mean(self._solved[move], worth)
        return trust * _mean(self._played[move], worth) + (1 - trust) * solved

    def points(self, move: Move) -> float:
        return self._blend(move, self._worths)

    def chance(self, move: Move) -> float | None:
        """The share of the layouts on which the contract is made, if there is one."""
        if self._contract is None:
            return None
        return self._blend(move, [*map(self._contract.is_made_by, range(HAND_SIZE + 1))])

    def layouts_where_it_gains(self, move: Move, other: Move) -> list[int]:
        """Those on which `move` does better than `other`, when club players play them out."""
        first, second = (self._played[self._stand_in[each]] for each in (move, other))
        pairs = enumerate(zip(first, second, strict=True))
        return [at for at, (a, b) in pairs if self._worths[a] > self._worths[b]]

    def solved_gap(self, move: Move, other: Move) -> Gap:
        first, second = (self._solved[self._stand_in[each]] for each in (move, other))
        return _gap(first, second, self._worths)

    def _played_gap(self, move: Move, other: Move) -> Gap:
        if (move, other) not in self._played_gaps:
            first, second = (self._played[self._stand_in[each]] for each in (move, other))
            self._played_gaps[move, other] = _gap(first, second, self._worths)
        return self._played_gaps[move, other]

    def gap(self, move: Move, other: Move) -> Gap:
        played = self._played_gap(move, other)
        solved = self.solved_gap(move, other)
        trust = self._trust
        return Gap(
            trust * played.points + (1 - trust) * solved.points,
            hypot(trust * played.error, (1 - trust) * solved.error),
        )

    def gap_in_points(self, move: Move, other: Move) -> float:
        """How much better one move did in the deal's own points, whatever the state of the game."""
        view = replace(self._known.view, totals=None)
        points = worths(view, self._contract, view.contractor)
        return self._blend(move, points) - self._blend(other, points)


def _solved_from(deal: Deal) -> int:
    while deal.turn is not None and deal.phase != Phase.PLAY:
        deal = deal.apply(club_move(deal.view(deal.turn)))
    return best_value(deal, first_trick_only=True)


def chance_for(view: View, seed: object) -> Chance:
    """Chance that depends on the seed and on what this seat can see, and on nothing else."""
    played = " ".join(str(trick.cards) for trick in (*view.tricks, view.trick))
    return Chance(f"{seed}/{view.seat}/{view.hand}/{len(view.calls)}/{played}")
