"""Sets of cards as whole numbers, for the solver and the bots."""

from collections.abc import Iterable
from functools import cache

from .cards import PACKS, SUITS, Card, Cards, Suit
from .order import Order

SUITS_AND_JOKERS = (*SUITS, None)


class Bits:
    """One bit for each card of a pack. A suit is a run of bits, and a higher card a higher bit."""

    def __init__(self, pack: int, order: Order) -> None:
        rows = {suit: order.in_suit(PACKS[pack], suit) for suit in SUITS_AND_JOKERS}
        self.order = order
        self.by_place = [card for row in rows.values() for card in reversed(row)]
        self.place = {card: place for place, card in enumerate(self.by_place)}
        self.bit = {card: 1 << place for card, place in self.place.items()}
        self.suit: dict[Suit | None, int] = {suit: self.of(row) for suit, row in rows.items()}
        self.pack = self.of(self.by_place)
        # With no trumps, suitless jokers are what can take a trick from the suit led.
        self.ruffing_suit = order.trump if order.has_trumps else None
        self.trumps = self.suit[self.ruffing_suit]

    def of(self, cards: Iterable[Card]) -> int:
        return sum(map(self.bit.__getitem__, cards))

    def cards(self, bits: int) -> Cards:
        """The cards of a set, highest first within each suit."""
        found = []
        while bits:
            found.append(card := self.top(bits))
            bits ^= self.bit[card]
        return Cards(found)

    def top(self, bits: int) -> Card:
        return self.by_place[bits.bit_length() - 1]

    def bottom(self, bits: int) -> Card:
        return self.top(bits & -bits)

    def above(self, card: Card) -> int:
        """The higher cards of its suit."""
        return self.suit[self.order.suits[card]] & -(self.bit[card] << 1)

    def below(self, card: Card) -> int:
        return self.suit[self.order.suits[card]] & (self.bit[card] - 1)

    def beating(self, card: Card) -> int:
        """The cards that would take a trick from this one, if it were winning."""
        return self.above(card) | (0 if self.bit[card] & self.trumps else self.trumps)


bits_for = cache(Bits)
