"""Why to make a call that is not the count's.

What is "likely" comes from `chance`, which gives how often a bid would be made. A pass has the
chance of the bid that it leaves.
"""

from collections.abc import Callable

from ...bots.bidding.calls import partner_holds_it, standing_contract
from ...bots.bidding.indications import (
    SHOWS_THE_JOKER,
    natural_calls,
    would_indicate,
)
from ...bots.stakes import wins_the_game
from ...core.cards import ACE, HAND_SIZE, KING, NO_TRUMPS, QUEEN, SUITS, Cards, card_of
from ...core.moves import PASS, Call
from ...core.order import order_for
from ...core.seats import partners
from ...core.view import View
from ...words.claims import Claim, claim
from ..count import Count, what_it_shows
from ..counting import HIGHEST_SAFE_RANK, LONG_SUIT, LOWEST_BID
from ..ideas import Idea
from .claims import Reason, because
from .holding import (
    PLAIN,
    kings_and_better,
    lowest_cards,
    no_trump_count,
    partners_no_trumps,
    suits_with_aces,
    trap_card,
    trumps_for,
)

LIKELY = 0.5
Chances = Callable[[Call], float]


def _theirs(view: View) -> tuple[int, Call] | None:
    return None if partner_holds_it(view) else standing_contract(view)


def _for_the_score(view: View, call: Call) -> Reason | None:
    theirs = _theirs(view)
    if call == PASS:
        return because(Idea.BID_TO_THE_SCORE, claim("score_risk"))
    if theirs and wins_the_game(view, theirs[1], theirs[0]):
        return because(Idea.BID_TO_THE_SCORE, claim("their_game", bid=theirs[1]))
    if wins_the_game(view, call, view.seat):
        return because(Idea.BID_TO_THE_SCORE, claim("our_game", call=call))
    return None


def _for_a_misere(view: View) -> Reason:
    lows = claim("low_in_every_suit", lows=Cards(lowest_cards(view)))
    rows = (PLAIN.in_suit(view.hand, suit) for suit in (*SUITS, None))
    # Each lower card beside it is worth about three ranks.
    top = max((row for row in rows if row), key=lambda row: row[0].rank - 3 * len(row))[0]
    lower = PLAIN.in_suit(view.hand, top.suit)[1:]
    if view.rules.misere_kitty:
        return because(Idea.LOW_CARDS, lows, claim("discard_dangers", top=top))
    return because(
        Idea.LOW_CARDS, lows, claim("shelter", top=top, low=lower[-1]) if lower else None
    )


def _uncounted_cards(view: View, bid: Call) -> Cards:
    trumps = trumps_for(view, bid)
    kings = (card for card in view.hand.without(trumps) if card.rank == KING)
    high_trumps = (card for card in trumps if card.rank in (KING, QUEEN))
    return Cards([*high_trumps, *(card for card in kings if card.suit in suits_with_aces(view))])


def _over_partners_suit(count: Count, bid: Call) -> Reason | None:
    """The count never leaves partner's suit for a better one."""
    view = count.view
    ours = standing_contract(view) if partner_holds_it(view) else None
    if not ours or ours[1].trump == NO_TRUMPS:
        return None
    if len(trumps_for(view, ours[1])) >= len(trumps_for(view, bid)):
        return None
    tally, tricks = count.in_suit(bid.trump)
    high = _uncounted_cards(view, bid)
    if tricks + len(high) < bid.tricks:
        return None
    more = claim("may_win_too", trumps=bid.trump, cards=high) if tricks < bid.tricks else None
    return because(
        Idea.COUNT_TRICKS, claim("own_suit", trumps=bid.trump, other=ours[1].trump), tally, more
    )


def _uncounted_strength(count: Count, bid: Call) -> Reason | None:
    """What makes up the difference between the count and the bid."""
    view = count.view
    short_by = bid.tricks - count.in_suit(bid.trump)[1]
    order, trumps = order_for(bid.trump), trumps_for(view, bid)
    fields = {"trumps": bid.trump, "held": len(trumps)}
    for seat, call in view.calls:
        if seat in partners(view.rules, view.seat) and call.trump == bid.trump and len(trumps) > 2:
            if theirs := _theirs(view):
                fit = claim("fit_competes", seat=seat, bid=theirs[1], **fields)
                return because(Idea.COMPETE, fit)
            return because(Idea.RAISE, claim("fit", seat=seat, **fields))
    aces = suits_with_aces(view)
    for suit in (each for each in aces if each != bid.trump):
        side = order.in_suit(view.hand, suit)
        if len(trumps) >= LONG_SUIT and len(side) >= LONG_SUIT - 1 and side[1].rank == KING:
            long = claim("side_suit", trumps=bid.trump, suit=suit, top=side[0], held=len(side))
            return because(Idea.COUNT_TRICKS, long)
    high = _uncounted_cards(view, bid)
    if high and 0 < short_by <= len(high):
        return because(Idea.COUNT_TRICKS, claim("kings", trumps=bid.trump, cards=high))
    short = [s for s in SUITS if s != bid.trump and len(order.in_suit(view.hand, s)) < 2]
    is_its_suit = count.trumps == bid.trump
    if short and is_its_suit and short_by <= 1 and len(trumps) >= LONG_SUIT - 1:
        return because(Idea.COUNT_TRICKS, claim("shortage", suit=short[0], **fields))
    return None


def can_be_counted(view: View, bid: Call) -> bool:
    """Whether a learner could see the tricks for a no-trump bid."""
    if bid.strain != NO_TRUMPS:
        return True
    if theirs := partners_no_trumps(view):
        return theirs[1].tricks + len(kings_and_better(view)) > bid.tricks
    total: int = no_trump_count(view).fields["total"]
    return bool(kings_and_better(view)) and total >= bid.tricks


def _saving_tricks(count: Count, bid: Call) -> Claim | None:
    """That the count's suit would have to be bid higher."""
    fewer = count.call.tricks - bid.tricks
    return claim("fewer_tricks", call=bid, fewer=fewer, other=count.call) if fewer > 0 else None


def _for_no_trumps(count: Count, bid: Call) -> Reason | None:
    view = count.view
    if not (high := kings_and_better(view)) or not can_be_counted(view, bid):
        return None
    if theirs := partners_no_trumps(view):
        support = claim(
            "no_trump_support", seat=theirs[0], bid=theirs[1], cards=high, tops=len(high)
        )
        return because(Idea.RAISE, support)
    why = _saving_tricks(count, bid) or claim("high_cards")
    tally = no_trump_count(view)
    has_a_bare_king = any(
        card.rank == KING and card.suit not in suits_with_aces(view) for card in high
    )
    is_modest = has_a_bare_king and tally.fields["total"] > bid.tricks
    return because(
        Idea.COUNT_TRICKS, why, tally, claim("kings_may_lose", call=bid) if is_modest else None
    )


def _for_a_bolder_bid(count: Count, bid: Call, chance: Chances) -> Reason | None:
    view = count.view
    if view.rules.is_inkle(bid):
        return because(Idea.INKLE, claim("inkle", call=bid))
    theirs = _theirs(view)
    if theirs and chance(bid) < LIKELY:
        return because(
            Idea.LESSER_LOSS, claim("sacrifice", call=bid, seat=theirs[0], bid=theirs[1])
        )
    if bid.is_misere:
        return None
    if bid.trump == NO_TRUMPS:
        return _for_no_trumps(count, bid)
    if saving := _saving_tricks(count, bid):
        return because(Idea.BID_THEIR_WORTH, saving, count.in_suit(bid.trump)[0])
    if found := _over_partners_suit(count, bid) or _uncounted_strength(count, bid):
        return found
    if chance(bid) < LIKELY or not (tops := count.tops(bid.trump)):
        return None
    fields = {"call": bid, "trumps": bid.trump, "held": len(trumps_for(view, bid)), "cards": tops}
    for seat, call in natural_calls(view):
        if seat in partners(view.rules, view.seat) and call.tricks > LOWEST_BID:
            return because(
                Idea.BID_THEIR_WORTH, claim("strong_partner", seat=seat, bid=call, **fields)
            )
    if theirs:
        high = _uncounted_cards(view, bid)
        more = claim("may_win_too", trumps=bid.trump, cards=high) if high else None
        worth_it = claim("worth_competing", seat=theirs[0], bid=theirs[1], **fields)
        return because(Idea.COMPETE, worth_it, more)
    return because(Idea.BID_THEIR_WORTH, claim("likely_to_make", **fields))


def _against_their_bid(count: Count, bid: Call) -> Claim | None:
    if bid.is_misere or not (tops := count.tops(bid.trump)):
        return None
    return claim("against_it", trumps=bid.trump, cards=tops, more=HAND_SIZE + 1 - bid.tricks)


def _for_caution(count: Count, call: Call, chance: Chances) -> Reason:
    """Why the count's bid is too much."""
    view, counted = count.view, count.call
    theirs = _theirs(view)
    if theirs and call == PASS and chance(PASS) < LIKELY:
        fails = claim("let_it_fail", seat=theirs[0], bid=theirs[1])
        return because(Idea.LET_IT_FAIL, fails, _against_their_bid(count, theirs[1]))
    if call == PASS and partner_holds_it(view) and (ours := standing_contract(view)):
        held = claim("ours_already", bid=ours[1], points=view.rules.value(ours[1]))
        return because(Idea.BID_THEIR_WORTH, held)
    if counted.is_misere and (low := trap_card(view, HIGHEST_SAFE_RANK - 2)):
        return because(Idea.LOW_CARDS, claim("unsafe_suit", suit=low.suit, low=low))
    if not counted.is_misere:
        order = order_for(counted.trump)
        missing = Cards(order.in_suit(view.rules.cards, counted.trump)[:3]).without(view.hand)
        friends = partners(view.rules, view.seat)
        is_a_raise = any(by in friends and call.trump == counted.trump for by, call in view.calls)
        spare = HAND_SIZE - counted.tricks
        if is_a_raise and missing and call != PASS:
            room = claim(
                "leaves_room_for", trumps=counted.trump, spare=spare, cards=missing, call=call
            )
            return because(Idea.RAISE, room)
        if is_a_raise:
            missing = Cards()
        if len(missing) > 1:
            return because(
                Idea.BID_THEIR_WORTH, claim("weak_trumps", trumps=counted.trump, cards=missing)
            )
        plain = view.hand.without(trumps_for(view, counted))
        backed = [card_of(KING, suit) for suit in suits_with_aces(view)]
        losers = Cards([*missing, *(card for card in plain.without(backed) if card.rank < ACE)])
        if spare <= 1 < len(losers):
            return because(
                Idea.BID_THEIR_WORTH, claim("too_many_losers", spare=spare, cards=losers)
            )
        if theirs and not theirs[1].is_misere:
            return because(
                Idea.BID_THEIR_WORTH, claim("their_strength", seat=theirs[0], bid=theirs[1])
            )
    return because(Idea.BID_THEIR_WORTH, claim("too_risky"))


def _for_defending(count: Count, chance: Chances) -> Reason | None:
    """The count passes, and the hand alone may beat their contract."""
    theirs = _theirs(count.view)
    if count.call != PASS or not theirs or count.view.rules.failed_bid != "minus":
        return None
    seat, bid = theirs
    tops, needed = count.tops(bid.trump), HAND_SIZE + 1 - bid.tricks
    if bid.is_misere or len(tops) < needed or chance(PASS) >= LIKELY:
        return None
    return because(
        Idea.LET_IT_FAIL, claim("can_beat_it", cards=tops, more=needed, seat=seat, bid=bid)
    )


def call_reason(
    count: Count, call: Call, chance: Chances, is_for_the_score: bool = False
) -> Reason:
    """Why to make a good call. If it is not the count's, the reason names what the count misses."""
    view = count.view
    if call == count.call:
        return _for_defending(count, chance) or count.reason
    if call == SHOWS_THE_JOKER and would_indicate(view, call):
        return because(Idea.INDICATE, what_it_shows(view, call))
    found = _for_the_score(view, call) if is_for_the_score else None
    is_lower = call.trump == count.call.trump and 0 < call.tricks < count.call.tricks
    if not found and (call == PASS or is_lower):
        found = _for_caution(count, call, chance)
    if found := found or _for_a_bolder_bid(count, call, chance):
        return found.after(count.outcome)
    if call.is_misere:
        return _for_a_misere(view)
    return because(Idea.BID_THEIR_WORTH, claim("does_best", move=call))


def names_a_refinement(count: Count, call: Call, chance: Chances) -> bool:
    """Whether the reason for a call says what the count misses, and not only that it does well."""
    kinds = {each.kind for each in call_reason(count, call, chance).claims}
    return kinds.isdisjoint(("likely_to_make", "too_risky", "does_best"))
