"""The figures behind a piece of advice, for those who ask."""

from ..bots.bidding.calls import standing_contract
from ..core.english import listed, sentences
from ..core.moves import PASS, Call, Move
from ..core.seats import seat_name
from ..core.view import Phase, View
from .costs import CallCosts, CardCosts, Cost
from .words import doing, named, percent


def rounded(points: float) -> int:
    return max(5, 5 * round(points / 5)) if points < 50 else 10 * round(points / 10)


def loses(cost: Cost) -> str:
    if cost.is_about_the_game:
        return "hurts your chances of winning the game"
    return f"is about {rounded(cost.points)} points worse than the best, on average"


def chance_of(view: View, costs: CallCosts | CardCosts, move: Move) -> str:
    """How often the contract is made: this bid, the one that a pass leaves, or the one in play."""
    label = view.rules.label
    if isinstance(costs, CardCosts):
        if costs.chance is None:
            return ""
        return (
            f"The contract is made on {percent(costs.chance)} of the deals that fit what you see."
        )
    call = Call(str(move))
    standing = standing_contract(view)
    often = f"{percent(costs.prospects[call].chance)} of the time"
    if call in view.rules.contracts:
        return f"Hands like this make {label(call)} {often}."
    if call == PASS and standing:
        return f"{seat_name(view.rules, standing[0])}'s {label(standing[1])} should make {often}."
    return ""


def rivals(view: View, move: Move, others: dict[Move, Cost]) -> str:
    """What else would do, and what would not. `others` has the best first."""
    close = [other for other, cost in others.items() if cost.grade == "close"]
    names = [doing(view, other) for other in close[: 1 if view.phase == Phase.KITTY else 3]]
    if view.phase != Phase.AUCTION:
        names[1:] = [named(view, other) for other in close[1 : len(names)]]
    losing = [other for other, cost in others.items() if cost.is_a_fault]
    # Wild bids are always the worst, and teach nothing.
    shown = losing[:2] if isinstance(move, Call) else dict.fromkeys(losing[:1] + losing[-1:])
    gambles = [other for other, cost in others.items() if cost.grade == "unclear"]
    return sentences(
        f"{listed(names, 'or')} would do about as well." if names else "",
        *(f"{doing(view, other)} is a gamble that may do as well." for other in gambles[:1]),
        *(f"{doing(view, other)} {loses(others[other])}." for other in shown),
    )
