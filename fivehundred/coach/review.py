"""Looking back over a deal: what each decision cost, and whether that was play or luck."""

from dataclasses import dataclass, replace
from math import inf
from typing import Literal, NamedTuple

from ..bots.stakes import worths
from ..core.deal import Deal
from ..core.moves import Call, Move
from ..core.view import Phase
from ..solver.values import best_moves, best_value, can_solve, solve
from .advice import Advice
from .costs import COSTLY, CallCosts, Cost

Assessment = Literal["mistake", "slip", "unclear", "unlucky", "sound"]
# A contract that makes this often, and fails with no fault in the play, was unlucky.
_SOUND_CHANCE = 0.6


class Decision(NamedTuple):
    """`at` counts the moves before it.

    `cost` is the average loss, going by what the seat could know. `hindsight` is the loss as the
    cards really lay, and `winner` the move that avoided it; the solver gives both, for cards.
    """

    at: int
    move: Move
    advice: Advice
    cost: Cost
    hindsight: float | None
    winner: Move | None
    judgement: Assessment
    # With all hands open: whether no card did better, and whether the seat's own contract was
    # lost whatever it played.
    was_harmless: bool = False
    was_lost_anyway: bool = False
    # With all hands open: whether it turned the seat's success into failure. None if not solved.
    was_decisive: bool | None = None

    @property
    def price(self) -> float:
        """The figure that stands beside it. What may cost the game outweighs any points."""
        if not self.is_fault:
            return self.hindsight or 0
        return inf if self.cost.is_about_the_game else self.cost.points

    @property
    def is_fault(self) -> bool:
        return self.judgement in ("mistake", "slip")

    @property
    def bid_chance(self) -> float | None:
        """How often this bid would be made."""
        costs = self.advice.costs
        if not isinstance(costs, CallCosts) or not isinstance(self.move, Call):
            return None
        is_a_contract = self.move in self.advice.view.rules.contracts
        return costs.prospects[self.move].chance if is_a_contract else None


class Moment(NamedTuple):
    """The contract at the seat's turn in a trick: how it looked, and the open-hands truth."""

    at: int
    chance: float
    makeable: bool | None


@dataclass(frozen=True)
class DealReview:
    states: list[Deal]
    seat: int
    decisions: list[Decision]
    moments: list[Moment]

    @property
    def unlucky_bid(self) -> Decision | None:
        """The seat's own contract, if it was likely and failed through no fault of this seat's."""
        result = self.states[-1].result
        blameless = all(d.judgement in ("sound", "unlucky") for d in self.decisions)
        if not result or result.made or not blameless:
            return None
        own = (d for d in self.decisions if d.move == result.contract)
        return next((d for d in own if (d.bid_chance or 0) >= _SOUND_CHANCE), None)

    @property
    def costliest(self) -> list[Decision]:
        """Bad play, worst first, and then bad luck."""
        faults = [d for d in self.decisions if d.is_fault]
        luck = [d for d in self.decisions if d.judgement == "unlucky"]
        return [
            *sorted(faults, key=lambda d: (-d.price, -d.cost.worth)),
            *sorted(luck, key=lambda d: -d.price),
        ]

    @property
    def key_moment(self) -> Decision | None:
        """The decision that mattered most: the costliest, or else the one with most at stake."""
        at_stake = [d for d in self.decisions if d.advice.stake and d.judgement == "sound"]
        at_stake.sort(key=lambda d: -d.advice.stake)
        return next(iter([*self.costliest, *at_stake]), None)


def _decision(deal: Deal, at: int, move: Move, advice: Advice) -> Decision:
    cost = advice.costs.of(move)
    view = advice.view
    judgement: Assessment = "sound" if cost.grade == "close" else cost.grade
    if deal.phase != Phase.PLAY or not can_solve(deal):
        return Decision(at, move, advice, cost, None, None, judgement)
    worth = worths(replace(view, totals=None), view.contract, view.contractor)
    tricks = solve(deal)
    best = best_moves(deal, tricks)
    hindsight = max(0.0, worth[tricks[best[0]]] - worth[tricks[move]])
    if judgement == "sound" and hindsight >= COSTLY:
        judgement = "unlucky"
    fails = view.contract is not None and not view.contract.is_made_by(tricks[best[0]])
    is_lost = fails and deal.declares(deal.turn)
    is_decisive = view.contract.is_made_by(tricks[move]) == fails if view.contract else None
    facts = (move in best, is_lost, is_decisive)
    return Decision(at, move, advice, cost, hindsight, best[0], judgement, *facts)


def _moment(deal: Deal, at: int, advice: Advice) -> Moment:
    assert advice.costs.chance is not None
    if not can_solve(deal):
        return Moment(at, advice.costs.chance, None)
    tricks = best_value(deal, first_trick_only=True)
    return Moment(at, advice.costs.chance, deal.declared.bid.is_made_by(tricks))


def review(deal: Deal, seat: int, totals: tuple[int, ...] | None = None) -> DealReview:
    """A seat that sat out has its calls judged, and sees the chances as the contractor did."""
    states = deal.history()
    decisions = []
    moments = []
    watched = seat
    if deal.contract and deal.contractor is not None:
        out = deal.declared.sitting_out
        watched = deal.contractor if seat in out else seat
    for at, (state, move) in enumerate(zip(states, deal.moves, strict=False)):
        charted = state.turn == watched and state.phase == Phase.PLAY and bool(state.contract)
        judged = state.turn == seat and len(state.legal_moves) > 1
        if not (charted or judged):
            continue
        advice = Advice(replace(state.view(state.mover), totals=totals))
        if judged:
            decisions.append(_decision(state, at, move, advice))
        if charted:
            moments.append(_moment(state, at, advice))
    return DealReview(states, seat, decisions, moments)
