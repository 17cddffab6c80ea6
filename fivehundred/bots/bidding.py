"""Choosing a call."""

from typing import NamedTuple

from ..core.moves import PASS, Call
from ..core.seats import partners, same_side
from ..core.settings import AVONDALE
from ..core.view import View
from .forecast import Forecast, forecast
from .stakes import wins_the_game, worths

# The chance that a club player wants: to open, to go over each side, and to save the game.
_TO_OPEN, _OVER_OPPONENT, _OVER_PARTNER, _TO_SAVE = 0.65, 0.45, 0.68, 0.3
_TO_INKLE = 0.6
# The least chance that the expert takes, and the points by which a bid must beat a pass.
_LEAST_CHANCE, _LEAST_TO_SAVE, _MARGIN = 0.48, 0.15, 30
# Passing before anyone has bid leaves the opponents a free run.
_OPENING_PASS = -45


class Prospect(NamedTuple):
    """What follows if a call ends the auction. For a pass, it is the bid that stands."""

    call: Call
    chance: float
    points: float


def _scale(view: View) -> float:
    """How this table's values compare with the usual ones."""
    return sum(view.rules.values[1]) / sum(AVONDALE[1])


def standing_bid(view: View) -> tuple[int, Call] | None:
    return next(((seat, call) for seat, call in reversed(view.calls) if call != PASS), None)


def standing_contract(view: View) -> tuple[int, Call] | None:
    """The last bid, unless it is an inkle."""
    standing = standing_bid(view)
    return None if standing and view.rules.is_inkle(standing[1]) else standing


def partner_holds_it(view: View) -> bool:
    standing = standing_contract(view)
    return bool(standing and same_side(view.rules, standing[0], view.seat))


def _prospect(view: View, call: Call, contract: Call, contractor: int, seen: Forecast) -> Prospect:
    if view.rules.is_inkle(contract):
        return Prospect(call, seen.of_making(contract), pass_prospect(view).points)
    points = seen.expected(worths(view, contract, contractor))
    return Prospect(call, seen.of_making(contract), points)


def bid_prospects(view: View, optimism: float = 0) -> list[Prospect]:
    """The prospect of each legal bid, lowest first."""
    seen: dict[str, Forecast] = {}
    prospects = []
    for call in view.legal_moves:
        if isinstance(call, Call) and call != PASS:
            strain = call if call.is_misere else call.trump
            if strain not in seen:
                seen[strain] = forecast(view, call, view.seat, 0 if call.is_misere else optimism)
            prospects.append(_prospect(view, call, call, view.seat, seen[strain]))
    return prospects


def pass_prospect(view: View) -> Prospect:
    if not (standing := standing_contract(view)):
        return Prospect(PASS, 0, _OPENING_PASS * _scale(view))
    seat, bid = standing
    return _prospect(view, PASS, bid, seat, forecast(view, bid, seat))


def is_supported(view: View) -> bool:
    """Whether partner holds the bid in a suit that this seat named, and so counts on its cards."""
    if not (standing := standing_bid(view)) or not partner_holds_it(view):
        return False
    own = [(c.trump, c.is_misere) for seat, c in view.calls if seat == view.seat and c != PASS]
    return (standing[1].trump, standing[1].is_misere) in own


def _last_stand(view: View) -> bool:
    """Whether the opponents' bid would win them the game."""
    standing = standing_bid(view)
    return bool(
        standing and not partner_holds_it(view) and wins_the_game(view, standing[1], standing[0])
    )


def _best_contract(view: View, prospects: list[Prospect]) -> Call | None:
    contracts = [prospect for prospect in prospects if not view.rules.is_inkle(prospect.call)]
    return max(contracts, key=lambda prospect: prospect.points).call if contracts else None


def _inkle(view: View, prospects: list[Prospect]) -> Call | None:
    """Show partner a suit that is probably worth six tricks. It risks nothing."""
    rules = view.rules
    has_spoken = any(seat == view.seat for seat, _ in view.calls)
    if has_spoken or not partners(rules, view.seat):
        return None
    inkles = [each for each in prospects if rules.is_inkle(each.call) and each.chance >= _TO_INKLE]
    return max(inkles, key=lambda prospect: prospect.chance).call if inkles else None


def club_call(view: View, optimism: float = 0) -> Call:
    """Bid what the hand will probably make: less readily over partner, more to save the game."""
    standing = standing_contract(view)
    if standing and partner_holds_it(view):
        if is_supported(view) or wins_the_game(view, standing[1], standing[0]):
            return PASS
        needed = _OVER_PARTNER
    else:
        needed = _TO_SAVE if _last_stand(view) else _OVER_OPPONENT if standing else _TO_OPEN
    prospects = bid_prospects(view, optimism)
    sound = [prospect for prospect in prospects if prospect.chance >= needed]
    return _best_contract(view, sound) or _inkle(view, prospects) or PASS


def expert_call(view: View) -> Call:
    """Bid when that is worth more than letting the last bid stand."""
    if is_supported(view):
        return PASS
    needed = _LEAST_TO_SAVE if _last_stand(view) else _LEAST_CHANCE
    to_beat = pass_prospect(view).points + _MARGIN * _scale(view)
    prospects = bid_prospects(view)
    better = [each for each in prospects if each.chance >= needed and each.points > to_beat]
    return _best_contract(view, better) or _inkle(view, prospects) or PASS
