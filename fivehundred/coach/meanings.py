"""What a call showed, to anybody who heard it."""

from ..bots.bidding.indications import SHOWS_THE_JOKER, is_an_indication
from ..core.auction import Auction, Calls
from ..core.cards import NO_TRUMPS
from ..core.english import counted, sentences
from ..core.moves import OPEN_MISERE, PASS, Call
from ..core.rules import Rules
from ..core.seats import same_side


def _in_a_pass(rules: Rules, earlier: Calls, seat: int) -> str:
    bids = [(by, call) for by, call in earlier if call != PASS]
    if not bids:
        return "A pass before any bid suggests a hand that counts to less than the lowest bid."
    by, bid = bids[-1]
    if same_side(rules, by, seat):
        return f"This pass leaves {rules.label(bid)} alone, as it is that side's own bid."
    return f"This pass suggests too little to beat {rules.label(bid)}, or a hope that it will fail."


def _in_an_indication(rules: Rules, bid: Call) -> str:
    if bid == SHOWS_THE_JOKER:
        joker = "a joker" if rules.two_jokers else "the joker"
        return f"By this table's convention, 6NT shows {joker}, and nothing more."
    card = f"a bower or the ace of {bid.trump.plural}"
    return f"By this table's convention, {rules.label(bid)} shows {card}."


def _in_a_bid(rules: Rules, earlier: Calls, seat: int, bid: Call) -> str:
    if bid.is_misere:
        how_low = "very low" if bid == OPEN_MISERE else "low"
        return f"It promises to win no trick, which suggests {how_low} cards, and no joker."
    trumps = "no trumps" if bid.trump == NO_TRUMPS else f"{bid.trump.plural} as trumps"
    promise = f"It promises {counted(bid.tricks, 'trick')}, with {trumps}."
    if rules.is_inkle(bid):
        promise = "It is an inkle, which cannot be the contract."
    named = [by for by, call in earlier if call.strain == bid.strain and same_side(rules, by, seat)]
    if seat in named:
        return f"{promise} It repeats an earlier bid, and so shows little that is new."
    if named:
        return f"{promise} It is a raise, which suggests some trumps or top cards to help partner."
    if bid.trump == NO_TRUMPS:
        return f"{promise} That suggests high cards in most suits."
    top = ", with a bower or the joker" if bid.tricks > 6 else ""
    return f"{promise} That suggests four or more of them{top}."


def meaning_of(auction: Auction, at: int) -> str:
    """Of the call in this place, by the table's conventions."""
    rules, earlier = auction.rules, auction.calls[:at]
    seat, call = auction.calls[at]
    if call == PASS:
        return _in_a_pass(rules, earlier, seat)
    if is_an_indication(rules, rules.indicating, auction.calls, at):
        stands = "" if rules.is_inkle(call) else "If nobody bids again, it is still the contract."
        return sentences(_in_an_indication(rules, call), stands)
    is_forced = all(each == PASS for _, each in earlier) and seat == auction.dealer
    if is_forced and rules.passed_out == "dealer-bids" and call.tricks == rules.lowest_bid:
        return "The dealer had to bid, so it may show nothing at all."
    return _in_a_bid(rules, earlier, seat, call)
