"""Why not to make a call."""

from ...bots.bidding.calls import partner_holds_it, standing_contract
from ...bots.bidding.indications import (
    would_mislead,
)
from ...core.cards import HAND_SIZE, NO_TRUMPS, SUITS
from ...core.moves import PASS, Call
from ...core.seats import partners
from ...core.view import View
from ...words.claims import Claim, claim
from ..count import Count, what_it_shows
from ..counting import HIGHEST_SAFE_RANK, OWN_TRUMPS, PARTNERS_TRUMPS
from ..ideas import Idea
from .claims import Reason, against
from .holding import (
    PLAIN,
    has_a_stopper,
    no_trump_count,
    partners_no_trumps,
    trap_card,
    trumps_for,
)


def _in_a_misere_bid(view: View) -> Reason | None:
    if low := trap_card(view):
        return against(Idea.LOW_CARDS, claim("trap_suit", suit=low.suit, low=low))
    high = PLAIN.arrange(card for card in view.hand if card.rank > HIGHEST_SAFE_RANK)
    return against(Idea.LOW_CARDS, claim("many_dangers", cards=high)) if high else None


def _leaving_the_fit(view: View, bid: Call, better: Call) -> Claim | None:
    held = len(trumps_for(view, better))
    if better.trump in (bid.trump, NO_TRUMPS) or held <= PARTNERS_TRUMPS:
        return None
    for seat, call in view.calls:
        if seat in partners(view.rules, view.seat) and call.trump == better.trump:
            return claim("leaves_the_fit", call=bid, seat=seat, trumps=better.trump, held=held)
    return None


def _in_a_no_trump_bid(view: View, bid: Call, better: Call) -> Reason | None:
    tally = no_trump_count(view)
    more = bid.tricks - tally.fields["total"]
    if more > 0 and tally.fields["tops"] and not partners_no_trumps(view):
        return against(Idea.COUNT_TRICKS, tally, claim("short_in_no_trumps", call=bid, more=more))
    short = (suit for suit in SUITS if len(PLAIN.in_suit(view.hand, suit)) < OWN_TRUMPS)
    open_suits = tuple(suit for suit in short if not has_a_stopper(view, suit))
    if not open_suits:
        return None
    if better.strain != NO_TRUMPS:
        return against(Idea.COUNT_TRICKS, claim("no_stopper", suits=open_suits))
    too_high = claim("too_high", call=bid, spare=HAND_SIZE - bid.tricks, suits=open_suits)
    return against(Idea.BID_THEIR_WORTH, too_high) if bid.tricks > better.tricks else None


def _pays_less(view: View, bid: Call, better: Call) -> Claim | None:
    if not 0 < better.tricks <= bid.tricks or view.rules.value(better) <= view.rules.value(bid):
        return None
    return claim("pays_less", call=bid, other=better, points=view.rules.value(bid))


def _in_a_suit_bid(count: Count, bid: Call, better: Call) -> Reason | None:
    view = count.view
    held = len(trumps_for(view, bid))
    tally, tricks = count.in_suit(bid.trump)
    if fit := _leaving_the_fit(view, bid, better):
        return against(Idea.RAISE, fit)
    if tricks < bid.tricks and (raising := count.raising_to(bid)):
        return against(Idea.RAISE, tally, raising)
    is_another_suit = better.trump not in (bid.trump, NO_TRUMPS)
    if (
        is_another_suit
        and bid.tricks <= tricks + 1
        and (longer := len(trumps_for(view, better))) > held
    ):
        shorter = claim("shorter_trumps", call=bid, held=held, other=better.trump, longer=longer)
        return against(Idea.COUNT_TRICKS, shorter)
    is_underbid = better.trump == bid.trump and better.tricks > bid.tricks
    if is_underbid and tricks > bid.tricks:
        low = claim("underbid", call=bid, points=view.rules.value(bid))
        return against(Idea.BID_THEIR_WORTH, tally, low)
    if is_underbid or tricks >= bid.tricks:
        return None
    if tricks != tally.fields["total"]:
        return None  # The tally leaves out partner's joker.
    return against(Idea.COUNT_TRICKS, tally, claim("overbid", call=bid, more=bid.tricks - tricks))


def _fault_of_its_own(count: Count, bid: Call, better: Call) -> Reason | None:
    view = count.view
    if view.rules.is_inkle(bid):
        return against(Idea.INKLE, claim("only_an_inkle", call=bid))
    if bid.is_misere:
        is_timid = better.is_misere and view.rules.value(better) > view.rules.value(bid)
        return None if is_timid else _in_a_misere_bid(view)
    if bid.trump != NO_TRUMPS:
        return _in_a_suit_bid(count, bid, better)
    return _in_a_no_trump_bid(view, bid, better)


def misleading(view: View, six: Call) -> Reason:
    return against(Idea.INDICATE, what_it_shows(view, six))


def _what_a_pass_leaves(view: View) -> Claim:
    if partner_holds_it(view) and (ours := standing_contract(view)):
        return claim("unraised", bid=ours[1], points=view.rules.value(ours[1]))
    return claim("unbid")


def call_fault(count: Count, call: Call, better: Call, why_better: Reason) -> Reason:
    """Why a call that has been shown to lose does so."""
    if would_mislead(count.view, call):
        return misleading(count.view, call)
    if call == PASS and better == count.call:
        return against(why_better.idea, *why_better.claims, _what_a_pass_leaves(count.view))
    if call == PASS and better.trump == count.call.trump != NO_TRUMPS:
        return against(Idea.COUNT_TRICKS, *count.reason.claims, _what_a_pass_leaves(count.view))
    fault = None if call in (PASS, count.call) else _fault_of_its_own(count, call, better)
    instead = _pays_less(count.view, call, better) or claim("prefer", move=better)
    return fault or against(why_better.idea, instead, *why_better.claims)
