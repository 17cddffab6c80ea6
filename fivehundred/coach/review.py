"""Looking back over a deal: what each decision cost, and whether that was play or luck."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from ..bots.stakes import worths
from ..deal import Deal
from ..moves import Call, Move
from ..seats import sitting_out
from ..solver.values import best_value, can_solve, solve
from ..view import Phase, View
from .advice import CLOSE, COSTLY, Advice

Judgement = Literal["mistake", "slip", "unlucky", "sound"]


class Decision(NamedTuple):
    """`at` counts the moves before it.

    `cost` is the average loss, going by what the seat could know. `hindsight` is the loss as the
    cards really lay, and `winner` the move that avoided it; the solver gives both, for cards.
    """

    at: int
    move: Move
    advice: Advice
    cost: float
    hindsight: float | None
    winner: Move | None
    judgement: Judgement


class Moment(NamedTuple):
    """The contract at the seat's turn in a trick: how it looked, and the open-hands truth."""

    at: int
    chance: float
    makeable: bool | None


@dataclass(frozen=True)
class Review:
    states: list[Deal]
    seat: int
    decisions: list[Decision]
    moments: list[Moment]

    @property
    def unlucky_bid(self) -> Call | None:
        """The seat's own contract, if it failed although none of its decisions was a fault."""
        result = self.states[-1].result
        blameless = all(d.judgement in ("sound", "unlucky") for d in self.decisions)
        failed = result and result.contractor == self.seat and not result.made
        return result.contract if result and failed and blameless else None

    @property
    def costliest(self) -> list[Decision]:
        """Bad play, worst first, and then bad luck."""
        faults = [d for d in self.decisions if d.judgement in ("mistake", "slip")]
        luck = [d for d in self.decisions if d.judgement == "unlucky"]
        return [
            *sorted(faults, key=lambda d: -d.cost),
            *sorted(luck, key=lambda d: -(d.hindsight or 0)),
        ]


def _hindsight(deal: Deal, view: View, move: Move) -> tuple[float | None, Move | None]:
    if deal.phase != Phase.PLAY or not can_solve(deal):
        return None, None
    assert view.contract is not None and view.contractor is not None
    worth = worths(view, view.contract, view.contractor)
    points = {play: worth[tricks] for play, tricks in solve(deal).items()}
    best = max(points, key=points.__getitem__)
    return points[best] - points[move], best


def _decision(deal: Deal, at: int, move: Move, advice: Advice) -> Decision:
    cost, error = advice.cost(move)
    hindsight, winner = _hindsight(deal, advice.view, move)
    judgement: Judgement = "sound"
    if cost > max(CLOSE, 2 * error):
        judgement = "mistake" if cost >= COSTLY else "slip"
    elif hindsight is not None and hindsight >= COSTLY:
        judgement = "unlucky"
    return Decision(at, move, advice, max(0.0, cost), hindsight, winner, judgement)


def _moment(deal: Deal, at: int, advice: Advice) -> Moment:
    assert deal.contract is not None and advice.chance is not None
    if not can_solve(deal):
        return Moment(at, advice.chance, None)
    tricks, bid = best_value(deal, first_trick_only=True), deal.contract.tricks
    return Moment(at, advice.chance, tricks >= bid if bid else tricks == 0)


def review(deal: Deal, seat: int, totals: tuple[int, ...] | None = None) -> Review:
    """A seat that sat out has its calls judged, and sees the chances as the contractor did."""
    states, decisions, moments = deal.history(), [], []
    watched = seat
    if deal.contract and deal.contractor is not None:
        watched = (
            deal.contractor
            if seat in sitting_out(deal.rules, deal.contract, deal.contractor)
            else seat
        )
    for at, (state, move) in enumerate(zip(states, deal.moves, strict=False)):
        charted = state.turn == watched and state.phase == Phase.PLAY
        judged = state.turn == seat and len(state.legal_moves) > 1
        if not (charted or judged):
            continue
        assert state.turn is not None
        advice = Advice(replace(state.view(state.turn), totals=totals))
        if judged:
            decisions.append(_decision(state, at, move, advice))
        if charted:
            moments.append(_moment(state, at, advice))
    return Review(states, seat, decisions, moments)
