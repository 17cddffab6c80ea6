"""Indications: 6NT shows the joker, and a six of a suit shows a bower or the ace of that suit.

Only a player's first bid is one, and only while a partner can still answer it.
"""

from dataclasses import replace
from functools import cache

from ...core.auction import Calls
from ...core.cards import ACE, NO_TRUMPS, Cards, Suit, card_of
from ...core.moves import PASS, Call, bid_of
from ...core.order import order_for
from ...core.rules import Rules
from ...core.seats import partners, same_side
from ...core.settings import CHOICES
from ...core.view import View
from ...errors import NotationError, quote

SHOWS_THE_JOKER = bid_of(6, NO_TRUMPS)


def check_conventions(conventions: object) -> None:
    if conventions is not None and conventions not in CHOICES["conventions"]:
        raise NotationError(
            f"There are no conventions called {quote(conventions)}: choose natural or indications."
        )


def with_conventions(view: View, conventions: str | None) -> View:
    """The view of a player whose side uses these, whatever the rest of the table does."""
    check_conventions(conventions)
    if conventions is None:
        return view
    seats = (
        seat
        for seat in range(view.rules.players)
        if (
            conventions == "indications"
            if same_side(view.rules, seat, view.seat)
            else seat in view.indicating
        )
    )
    return replace(view, indicating=tuple(seats))


@cache
def cards_shown(pack: Cards, trump: Suit) -> Cards:
    """An indication shows at least one of these."""
    if trump == NO_TRUMPS:
        return Cards(card for card in pack if card.is_joker)
    order = order_for(trump)
    tops = (order.right_bower, order.left_bower, card_of(ACE, trump))
    return Cards(card for card in tops if card)


def may_indicate(rules: Rules, indicating: tuple[int, ...], calls: Calls, seat: int) -> bool:
    """Whether a six from this seat, after these calls, would be an indication."""
    if seat not in indicating or any(by == seat and call != PASS for by, call in calls):
        return False
    is_forced = len(calls) == rules.players - 1 and all(call == PASS for _, call in calls)
    if is_forced and rules.passed_out == "dealer-bids":
        return False
    silenced = set()
    if rules.auction in ("one-call", "pass-is-final"):
        silenced = {by for by, call in calls if call == PASS or rules.auction == "one-call"}
    return not silenced.issuperset(partners(rules, seat))


def is_an_indication(rules: Rules, indicating: tuple[int, ...], calls: Calls, at: int) -> bool:
    seat, call = calls[at]
    return call.tricks == 6 and may_indicate(rules, indicating, calls[:at], seat)


def indications_in(view: View) -> Calls:
    places = range(len(view.calls) if view.indicating else 0)
    return tuple(
        view.calls[at]
        for at in places
        if is_an_indication(view.rules, view.indicating, view.calls, at)
    )


def natural_calls(view: View) -> Calls:
    """The calls that mean what they say."""
    indications = indications_in(view)
    return tuple(each for each in view.calls if each not in indications)


def denies_the_joker(view: View, at: int) -> bool:
    """Whether this call is a pass or an indication from a player who could have bid 6NT."""
    rules, (seat, call), before = view.rules, view.calls[at], view.calls[:at]
    if call.tricks > 6 or call.is_misere or call == SHOWS_THE_JOKER or rules.lowest_bid > 6:
        return False
    is_too_late = rules.inkles and len(before) > 1
    heights = [rules.heights[bid] for _, bid in before if bid != PASS]
    if is_too_late or any(height >= rules.heights[SHOWS_THE_JOKER] for height in heights):
        return False
    return may_indicate(rules, view.indicating, before, seat)


def seats_without_the_joker(view: View) -> set[int]:
    places = range(len(view.calls) if view.indicating else 0)
    return {view.calls[at][0] for at in places if denies_the_joker(view, at)} - {view.seat}


def holds_what_it_shows(view: View, six: Call) -> bool:
    return any(card in view.hand for card in cards_shown(view.rules.cards, six.trump))


def would_indicate(view: View, call: Call) -> bool:
    return call.tricks == 6 and may_indicate(view.rules, view.indicating, view.calls, view.seat)


def would_mislead(view: View, call: Call) -> bool:
    return would_indicate(view, call) and not holds_what_it_shows(view, call)
