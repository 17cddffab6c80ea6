"""The expert's call: a bid that is worth more than letting the last one stand."""

from ...core.cards import NO_TRUMPS
from ...core.chance import Chance
from ...core.moves import MISERE, OPEN_MISERE, PASS, Call, bid_of
from ...core.order import order_for
from ...core.seats import partners
from ...core.view import View
from ..bidding.calls import (
    LEAST_FOR_A_MISERE,
    OVER_AN_INDICATION,
    TO_OPEN_IN_THREE_PAIRS,
    WITH_GOOD_SUPPORT,
    PlayOuts,
    Prospect,
    best_contract,
    bid_prospects,
    call_once_supported,
    has_good_support,
    is_believable,
    is_only_an_indication,
    is_supported,
    is_three_pairs,
    last_stand,
    no_play_outs,
    partner_holds_it,
    pass_prospect,
    scale,
    standing_contract,
    with_an_indication,
    without_a_good_bid,
)
from ..bidding.indications import natural_calls
from ..simulation.playouts import Playouts

# The least chance that the expert takes: as a rule, to outbid an opponent, and to save the game.
LEAST_CHANCE, _LEAST_TO_OUTBID, _LEAST_TO_SAVE = 0.6, 0.3, 0.15
# The points by which a bid must beat a pass, since a pass seldom ends the auction: to open, over
# partner, over an opponent, and over one who has outbid this side.
_TO_OPEN, _OVER_PARTNER, _OVER_OPPONENT, _IN_A_CONTEST = 40, 30, 20, 55
_WITH_GOOD_SUPPORT = -55
# The bids that the others leave in do worse than their forecast, and the more so the higher they
# are. A fifth and a sixth trump do better.
_EACH_TRICK_OVER_SEVEN, _EACH_TRUMP_OVER_FOUR = 20, -20
# Partner chose their bid after hearing this seat's, and a misère that is left in often fails.
_ONCE_HEARD, _OVER_A_MISERE = 50, 50
_IN_THEIR_SUIT, _IN_PARTNERS_SUIT = 35, -30
_LAYOUTS = 250
_WORTH_PLAYING_OUT = 0.1
_NEAR_IN_CHANCE, _NEAR_IN_POINTS = 0.12, 40


def layouts_for(view: View) -> Playouts:
    chance = Chance(f"{view.hand}/{len(view.calls)}")
    return Playouts.sampled(view, chance, _LAYOUTS, heeds_passes=True)


def play_outs_for(view: View, playouts: Playouts) -> PlayOuts:
    """Only likely contracts are played out, and no misère, which club players defend poorly."""
    standing = standing_contract(view)
    rough = {each.call: each.chance for each in bid_prospects(view)}

    def play_outs(call: Call) -> bytes:
        contract = standing[1] if call == PASS and standing else call
        if contract.is_misere or rough.get(call, 1) < _WORTH_PLAYING_OUT:
            return b""
        # An inkle is not played, so the next level stands for it.
        return playouts.tricks(bid_of(7, call.trump) if view.rules.is_inkle(call) else call)

    return play_outs


def call_prospects(view: View, play_outs: PlayOuts) -> dict[Call, Prospect]:
    prospects = (pass_prospect(view, play_outs), *bid_prospects(view, 0, play_outs))
    return {prospect.call: prospect for prospect in prospects}


def _is_a_sacrifice(prospect: Prospect) -> bool:
    """Unlike club, it will risk a plain misère that may well fail, where defending looks worse."""
    return prospect.call == MISERE and prospect.chance >= LEAST_FOR_A_MISERE


def _what_it_takes(view: View, bid: Call) -> tuple[float, float]:
    """The least chance, and the margin."""
    standing = standing_contract(view)
    if not standing:
        if is_three_pairs(view):
            return TO_OPEN_IN_THREE_PAIRS, 0
        return LEAST_CHANCE, _TO_OPEN + _for_height_and_length(view, bid)
    if partner_holds_it(view) and is_only_an_indication(view):
        return OVER_AN_INDICATION, 0
    margin = _for_height_and_length(view, bid)
    bids = [(seat, call) for seat, call in natural_calls(view) if call != PASS]
    if partner_holds_it(view):
        if any(seat == view.seat for seat, _ in bids):
            margin += _ONCE_HEARD
        if has_good_support(view, bid):
            return WITH_GOOD_SUPPORT, margin + _WITH_GOOD_SUPPORT
        return LEAST_CHANCE, margin + _OVER_PARTNER
    friends = partners(view.rules, view.seat)
    margin += _IN_A_CONTEST if any(seat in friends for seat, _ in bids) else _OVER_OPPONENT
    if standing[1].is_misere:
        margin += _OVER_A_MISERE
    named_it = {seat for seat, call in bids if call.strain == bid.strain} - {view.seat}
    if named_it.intersection(friends):
        margin += _IN_PARTNERS_SUIT
    if named_it.difference(friends):
        margin += _IN_THEIR_SUIT
    return _LEAST_TO_SAVE if last_stand(view) else _LEAST_TO_OUTBID, margin


def _for_height_and_length(view: View, bid: Call) -> float:
    if bid.is_misere:
        return _EACH_TRICK_OVER_SEVEN * (3 if bid == OPEN_MISERE else 1)
    margin = _EACH_TRICK_OVER_SEVEN * (bid.tricks - 7)
    if bid.trump != NO_TRUMPS:
        trumps = order_for(bid.trump).in_suit(view.hand, bid.trump)
        margin += _EACH_TRUMP_OVER_FOUR * (min(len(trumps), 6) - 4)
    return margin


def _beyond_what_it_takes(view: View, bid: Prospect, passing: Prospect) -> Prospect:
    """What the bid has to spare, in chance and in points."""
    chance, margin = _what_it_takes(view, bid.call)
    points = bid.points - passing.points - margin * scale(view)
    return Prospect(bid.call, bid.chance - chance, points)


def call_from(view: View, prospects: dict[Call, Prospect]) -> Call:
    if is_supported(view):
        return call_once_supported(view)
    bids = [prospect for call, prospect in prospects.items() if call != PASS]
    sound = [each for each in bids if each.chance >= _LEAST_TO_SAVE]
    sound = [each for each in sound if is_believable(view, each) or _is_a_sacrifice(each)]
    spare = [_beyond_what_it_takes(view, each, prospects[PASS]) for each in sound]
    better = [each for each in spare if each.chance >= 0 and each.points > 0]
    call = best_contract(view, better) or without_a_good_bid(view, bids)
    return with_an_indication(view, bids, call)


def _might_bid(view: View, rough: dict[Call, Prospect]) -> bool:
    """Whether some bid is so nearly worth making that play-outs could tip it."""
    spare = (
        _beyond_what_it_takes(view, rough[call], rough[PASS]) for call in rough if call != PASS
    )
    least = -_NEAR_IN_POINTS * scale(view)
    return any(each.chance > -_NEAR_IN_CHANCE and each.points > least for each in spare)


def expert_call(view: View) -> Call:
    if is_supported(view):
        return call_once_supported(view)
    prospects = call_prospects(view, no_play_outs)
    if _might_bid(view, prospects):
        prospects = call_prospects(view, play_outs_for(view, layouts_for(view)))
    return call_from(view, prospects)
