"""The cards that a seat has not seen yet, for a learner who cannot keep count."""

from __future__ import annotations

from fivehundred.bots.knowledge import Knowledge
from fivehundred.core.cards import SUITS, Cards, Suit
from fivehundred.core.english import in_words, listed, sentences
from fivehundred.core.view import View

from .panels import CardGrid

_MOST_NAMED = 2


def _unseen_by_suit(view: View) -> dict[Suit | None, Cards]:
    """Trumps first, and each suit from the top. Any discards of another player's are among them."""
    known = Knowledge(view)
    suits = sorted((*SUITS, None), key=lambda suit: suit != known.bits.ruffing_suit)
    unseen = known.unseen & ~known.bits.of(view.open_hand or ())
    by_suit = {suit: known.bits.cards(unseen & known.bits.suit[suit]) for suit in suits}
    return {suit: cards for suit, cards in by_suit.items() if cards}


def count_in_words(view: View) -> str:
    """The two things that a player counts: the trumps, and the top of each other suit."""
    unseen = _unseen_by_suit(view)
    trumps = ""
    if view.trump in SUITS:
        cards = unseen.pop(view.trump, Cards())
        trumps = f"Unseen trumps: {listed(cards) or 'none'}."
        if len(cards) > _MOST_NAMED:
            trumps = f"Unseen trumps: {in_words(len(cards))}, up to {cards[0].label}."
    tops = listed(cards[0] for cards in unseen.values())
    return sentences(trumps, f"Highest unseen: {tops}." if tops else "")


def unseen_cards(view: View) -> CardGrid:
    rows = list(_unseen_by_suit(view).values())
    return CardGrid(type="cards", label="Cards that you have not seen", rows=rows, ids="unseen")
