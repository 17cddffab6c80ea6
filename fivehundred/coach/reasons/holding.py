"""What a bidder can see in their own hand."""

from ...bots.bidding.indications import (
    natural_calls,
)
from ...core.cards import ACE, KING, NO_TRUMPS, SUITS, Card, Cards, Suit, card_of
from ...core.moves import Call
from ...core.order import order_for
from ...core.seats import partners
from ...core.view import View
from ...words.claims import Claim, claim
from ..counting import HELP, HIGHEST_SAFE_RANK, OWN_TRUMPS

PLAIN = order_for(NO_TRUMPS)


def trumps_for(view: View, bid: Call) -> Cards:
    return Cards(order_for(bid.trump).in_suit(view.hand, bid.trump))


def suits_with_aces(view: View) -> list[Suit]:
    return [suit for suit in SUITS if card_of(ACE, suit) in view.hand]


def has_a_stopper(view: View, suit: Suit) -> bool:
    """An ace, or a king with a guard."""
    held = PLAIN.in_suit(view.hand, suit)
    return card_of(ACE, suit) in held or (card_of(KING, suit) in held and len(held) > 1)


def lowest_cards(view: View) -> list[Card]:
    rows = (PLAIN.in_suit(view.hand, suit) for suit in SUITS)
    return [row[-1] for row in rows if row]


def trap_card(view: View, least: int = HIGHEST_SAFE_RANK - 1) -> Card | None:
    """The lowest card of a suit that has no low one, and is too long to discard."""
    most = 1 if view.rules.misere_kitty else 0
    lows = [c for c in lowest_cards(view) if len(PLAIN.in_suit(view.hand, c.suit)) > most]
    low = max(lows, key=lambda card: card.rank, default=None)
    return low if low and low.rank >= least else None


def partners_no_trumps(view: View) -> tuple[int, Call] | None:
    friends = partners(view.rules, view.seat)
    bids = reversed(natural_calls(view))
    return next(((by, bid) for by, bid in bids if by in friends and bid.strain == NO_TRUMPS), None)


def kings_and_better(view: View) -> Cards:
    return PLAIN.arrange(card for card in view.hand if card.rank >= KING)


def no_trump_count(view: View) -> Claim:
    """A trick for each king or better, and for each card past the fourth of the longest suit."""
    cards = kings_and_better(view)
    suit = max(SUITS, key=lambda suit: len(PLAIN.in_suit(view.hand, suit)))
    held = len(PLAIN.in_suit(view.hand, suit))
    long = max(0, held - OWN_TRUMPS)
    fields = {"cards": cards, "tops": len(cards), "total": len(cards) + long + HELP}
    if long:
        return claim("count_no_trumps_long", long=long, held=held, suit=suit, **fields)
    return claim("count_no_trumps", **fields)
