"""The figures behind a piece of advice, for those who ask."""

from ..bots.bidding.calls import standing_contract
from ..core.moves import PASS, Call, Move
from ..core.view import Phase, View
from ..words.claims import Claim, Claims, claim
from .costs import CallCosts, CardCosts, Cost


def rounded(points: float) -> int:
    return max(5, 5 * round(points / 5)) if points < 50 else 10 * round(points / 10)


def loss(move: Move, cost: Cost) -> Claim:
    if cost.is_about_the_game:
        return claim("costs_the_game", move=move)
    return claim("costs_points", move=move, points=rounded(cost.points))


def chance_of(view: View, costs: CallCosts | CardCosts, move: Move) -> Claims:
    """How often the contract is made: this bid, the one that a pass leaves, or the one in play."""
    if isinstance(costs, CardCosts):
        return [] if costs.chance is None else [claim("contract_chance", chance=costs.chance)]
    call = Call(str(move))
    chance = float(costs.prospects[call].chance)
    if call in view.rules.contracts:
        return [claim("bid_chance", call=call, chance=chance)]
    if call == PASS and (standing := standing_contract(view)):
        return [claim("standing_chance", seat=standing[0], bid=standing[1], chance=chance)]
    return []


def rivals(view: View, others: dict[Move, Cost]) -> Claims:
    """What else would do, and what would not. `others` has the best first."""
    said = []
    if close := tuple(other for other, cost in others.items() if cost.grade == "close"):
        said.append(claim("about_as_well", moves=close[: 1 if view.phase == Phase.KITTY else 3]))
    if gambles := [other for other, cost in others.items() if cost.grade == "unclear"]:
        said.append(claim("may_do_as_well", move=gambles[0]))
    losing = [other for other, cost in others.items() if cost.is_a_fault]
    # Wild bids are always the worst, and teach nothing.
    shown = losing[:2] if view.phase == Phase.AUCTION else dict.fromkeys(losing[:1] + losing[-1:])
    return [*said, *(loss(other, others[other]) for other in shown)]
