"""The expert's call: a bid that is worth more than letting the last one stand."""

from ...core.chance import Chance
from ...core.moves import MISERE, PASS, Call, bid_of
from ...core.seats import partners
from ...core.view import View
from ..bidding.calls import (
    LEAST_FOR_A_MISERE,
    MARGIN_TO_RAISE,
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
from ..simulation.playouts import Playouts

# The least chance that the expert takes: as a rule, to outbid an opponent, and to save the game.
LEAST_CHANCE, _LEAST_TO_OUTBID, _LEAST_TO_SAVE = 0.6, 0.3, 0.15
# The points by which a bid must beat a pass, since a pass seldom ends the auction: to open, over
# partner, over an opponent, and over one who has outbid this side.
_TO_OPEN, _OVER_PARTNER, _OVER_OPPONENT, _IN_A_CONTEST = 30, 40, 25, 60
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
    if not standing_contract(view):
        if is_three_pairs(view):
            return TO_OPEN_IN_THREE_PAIRS, 0
        return LEAST_CHANCE, _TO_OPEN
    if partner_holds_it(view):
        if is_only_an_indication(view):
            return OVER_AN_INDICATION, 0
        return (
            (WITH_GOOD_SUPPORT, MARGIN_TO_RAISE)
            if has_good_support(view, bid)
            else (LEAST_CHANCE, _OVER_PARTNER)
        )
    friends = partners(view.rules, view.seat)
    is_a_contest = any(call != PASS and seat in friends for seat, call in view.calls)
    margin = _IN_A_CONTEST if is_a_contest else _OVER_OPPONENT
    return _LEAST_TO_SAVE if last_stand(view) else _LEAST_TO_OUTBID, margin


def call_from(view: View, prospects: dict[Call, Prospect]) -> Call:
    if is_supported(view):
        return call_once_supported(view)

    def is_worth_it(bid: Prospect) -> bool:
        chance, margin = _what_it_takes(view, bid.call)
        return bid.chance >= chance and bid.points > prospects[PASS].points + margin * scale(view)

    bids = [prospect for call, prospect in prospects.items() if call != PASS]
    better = [each for each in bids if each.chance >= _LEAST_TO_SAVE and is_worth_it(each)]
    better = [each for each in better if is_believable(view, each) or _is_a_sacrifice(each)]
    call = best_contract(view, better) or without_a_good_bid(view, bids)
    return with_an_indication(view, bids, call)


def _might_bid(view: View, rough: dict[Call, Prospect]) -> bool:
    """Whether some bid is so nearly worth making that play-outs could tip it."""
    for call, bid in rough.items():
        chance, margin = _what_it_takes(view, call)
        points = rough[PASS].points + (margin - _NEAR_IN_POINTS) * scale(view)
        if call != PASS and bid.chance > chance - _NEAR_IN_CHANCE and bid.points > points:
            return True
    return False


def expert_call(view: View) -> Call:
    if is_supported(view):
        return call_once_supported(view)
    prospects = call_prospects(view, no_play_outs)
    if _might_bid(view, prospects):
        prospects = call_prospects(view, play_outs_for(view, layouts_for(view)))
    return call_from(view, prospects)
