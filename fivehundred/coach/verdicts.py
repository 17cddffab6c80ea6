"""What a review says of one decision."""

from ..core.deal import Deal
from ..core.moves import Call
from ..words.claims import Claims, claim
from .figures import rounded
from .reasons.claims import Reason
from .review import Decision


def reason_in(decision: Decision) -> Reason | None:
    """Against a fault, or for a sound move."""
    is_explained = decision.is_fault or decision.judgement == "sound"
    return decision.advice.against(decision.move) if is_explained else None


def _what_it_cost(fault: Decision, deal: Deal) -> Claims:
    """Whether the contract turned on it, in a deal that is over."""
    if not deal.result:
        return []
    is_declaring = deal.declares(fault.advice.view.seat)
    went_well = deal.result.made == is_declaring
    if fault.was_decisive and went_well:
        return [claim("let_off")]
    if fault.was_decisive:
        return [claim("cost_the_contract" if is_declaring else "let_it_make")]
    if fault.was_decisive is not None:
        return [claim("not_decisive")]
    if went_well:
        return [claim("went_well")]
    is_own_bid = isinstance(fault.move, Call) and fault.move == deal.contract
    return [claim("own_bid_failed")] if is_own_bid else []


def looking_back(decision: Decision, deal: Deal) -> Claims:
    """What is said beside the reason. `deal` is how it ended."""
    move, advised = decision.move, decision.advice.move
    if decision.judgement == "unlucky":
        return [claim("was_as_good", move=move), claim("as_they_lay", other=decision.winner)]
    if decision.judgement == "unclear":
        return [claim("coach_is_unsure", move=move, other=advised)]
    if not decision.is_fault:
        return [claim("coachs_choice", move=move)] if move == advised else []
    cost = _what_it_cost(decision, deal)
    names_the_better_move = decision.advice.against(move).claims[0].kind == "prefer"
    return cost if names_the_better_move else [claim("instead", move=move, other=advised), *cost]


def figures_for(decision: Decision) -> Claims:
    """The solver supposes best play from here on, which is not what happened."""
    if decision.judgement == "unlucky":
        return [claim("hindsight", other=decision.winner, points=rounded(decision.price))]
    if not decision.is_fault:
        return decision.advice.figures
    price = decision.advice.price(decision.move)
    if not decision.was_harmless:
        return price
    return [*price, claim("lost_anyway" if decision.was_lost_anyway else "nothing_better")]
