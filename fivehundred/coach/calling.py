"""Why to make a call. What is "likely" comes from the forecasts that the bots bid by."""

from ..bots.bidding.calls import is_supported, partner_holds_it, standing_contract
from ..bots.expert.calls import LEAST_CHANCE
from ..bots.stakes import wins_the_game
from ..core.cards import ACE, KING, NO_TRUMPS
from ..core.english import counted, listed, sentences
from ..core.moves import DOUBLE_MISERE, MISERE, PASS, Call
from ..core.order import order_for
from ..core.seats import partners, seat_name
from ..core.view import View
from .costs import CallCosts
from .ideas import Idea
from .words import Reason

LIKELY = 0.5


def _trumps_held(view: View, bid: Call) -> str:
    order = order_for(bid.trump)
    names = {order.right_bower: "the right bower", order.left_bower: "the left bower"}
    jokers = [card.label for card in view.hand if card.is_joker]
    bowers = [name for card, name in names.items() if card in view.hand]
    if len(jokers) == 2:
        jokers = ["both jokers"]
    if len(bowers) == 2:
        bowers = ["both bowers"]
    held = f"you hold {counted(len(order.in_suit(view.hand, bid.trump)), 'trump')}"
    return f"{held}, including {listed(jokers + bowers)}" if jokers or bowers else held


def holding_for(view: View, bid: Call, chance: float) -> Reason:
    """What the hand holds for this bid, which has this chance."""
    hand = view.hand
    order = order_for(bid.trump)
    friends = partners(view.rules, view.seat)
    heard = [call for seat, call in view.calls if seat in friends and call != PASS]
    aces = sum(card.rank == ACE and not order.is_trump(card) for card in hand)
    if bid.is_misere:
        low = f"you hold {counted(sum(card.rank <= 8 for card in hand), 'card')} of eight or under."
        if bid == DOUBLE_MISERE and MISERE in heard:
            low = f"your side has bid {view.rules.label(MISERE)}, and {low}"
        if not view.rules.takes_kitty(bid):
            low += " You would play your hand as dealt, without the kitty."
        return Reason(Idea.LOW_CARDS, low)
    if bid.trump == NO_TRUMPS:
        jokers = [card.label for card in hand if card.is_joker]
        kings = sum(card.rank == KING for card in hand)
        held = f"you hold {listed([*jokers, counted(aces, 'ace'), counted(kings, 'king')])}"
    elif any(call.trump == bid.trump for call in heard):
        return Reason(Idea.RAISE, f"in {bid.trump.plural} {_trumps_held(view, bid)}.")
    else:
        held = _trumps_held(view, bid)
        held += f", and {counted(aces, 'ace')} outside trumps" if aces else ""
    helpers = "partner and kitty" if friends else "the kitty"
    total = f"Add {helpers}, and {counted(bid.tricks, 'trick')} are likely."
    return Reason(Idea.COUNT_TRICKS, sentences(f"{held}.", total if chance >= LIKELY else ""))


def let_it_fail(view: View, seat: int, bid: Call) -> Reason:
    theirs = f"{seat_name(view.rules, seat)}'s {view.rules.label(bid)}"
    return Reason(Idea.LET_IT_FAIL, f"{theirs} is likely to fail, so defend against it.")


def _for_a_bid(view: View, costs: CallCosts) -> Reason:
    label = view.rules.label
    standing = standing_contract(view)
    bid = costs.best
    if view.rules.is_inkle(bid):
        return Reason(
            Idea.INKLE, "an inkle tells your side what you like, and cannot be the contract."
        )
    # The score is the reason only if it has changed the call.
    if costs.best_on_the_cards_alone != bid:
        if standing and not partner_holds_it(view) and wins_the_game(view, *standing[::-1]):
            threat = f"the opponents win the game if they make {label(standing[1])}."
            return Reason(Idea.BID_TO_THE_SCORE, threat)
        if wins_the_game(view, bid, view.seat):
            return Reason(Idea.BID_TO_THE_SCORE, f"making {label(bid)} would win you the game.")
    if costs.prospects[bid].chance < LIKELY and standing and not partner_holds_it(view):
        theirs = f"{seat_name(view.rules, standing[0])}'s {label(standing[1])}"
        text = f"your {label(bid)} may well fail, but defending against {theirs} looks worse."
        return Reason(Idea.LESSER_LOSS, text)
    return holding_for(view, bid, costs.prospects[bid].chance)


def _for_a_pass(view: View, costs: CallCosts) -> Reason:
    label = view.rules.label
    standing = standing_contract(view)
    prospects = costs.prospects
    if (usual := costs.best_on_the_cards_alone) in view.rules.contracts:
        return Reason(
            Idea.BID_TO_THE_SCORE,
            f"on the cards alone, {label(usual)} would be a fair bid."
            " At this score it risks too much for what it gains.",
        )
    bids = [prospect for prospect in prospects.values() if prospect.call in view.rules.contracts]
    odds = "no bid of yours is likely to make"
    if any(prospect.chance >= LIKELY for prospect in bids):
        odds = "a bid of yours would gain too little for what it risks"
    tempting = [prospect for prospect in bids if prospect.points > prospects[PASS].points]
    if any(LIKELY <= prospect.chance < LEAST_CHANCE for prospect in tempting):
        odds = "a bid of yours would be too uncertain or gain too little"
    if standing is None:
        is_lost = view.rules.failed_bid == "minus"
        price = "loses its whole value" if is_lost else "pays the defenders"
        return Reason(Idea.BID_THEIR_WORTH, f"{odds}, and a failed bid {price}.")
    seat, bid = standing
    theirs = f"{seat_name(view.rules, seat)}'s {label(bid)}"
    if seat == view.seat:
        kept = f"the others have passed, so a pass makes {label(bid)} the contract."
        return Reason(Idea.BID_THEIR_WORTH, kept)
    if is_supported(view):
        return Reason(
            Idea.RAISE_ONCE,
            f"{theirs} already counts on the cards that you have bid. Do not bid them twice.",
        )
    if partner_holds_it(view):
        return Reason(Idea.BID_THEIR_WORTH, f"your side has the bid, and {odds}.")
    if prospects[PASS].chance < LIKELY:
        return let_it_fail(view, seat, bid)
    return Reason(Idea.BID_THEIR_WORTH, f"you would have to outbid {theirs}, and {odds}.")


def call_reason(view: View, costs: CallCosts) -> Reason:
    """Why to make the best call."""
    return _for_a_pass(view, costs) if costs.best == PASS else _for_a_bid(view, costs)
