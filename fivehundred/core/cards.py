"""Suits, cards and packs."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum

from ..errors import NotationError, quote


class Suit(StrEnum):
    """The four suits and no-trumps, from lowest to highest in the auction."""

    SPADES = "S"
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    NO_TRUMPS = "NT"

    def __repr__(self) -> str:
        return repr(self.value)

    @property
    def sign(self) -> str:
        return _SIGNS[self]

    @property
    def plural(self) -> str:
        return self.name.lower().replace("_", "-")

    @property
    def singular(self) -> str:
        return self.plural[:-1]

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)

    @property
    def twin(self) -> Suit:
        """The other suit of the same colour."""
        return Suit(_TWINS[self])


NO_TRUMPS = Suit.NO_TRUMPS
SUITS = (Suit.SPADES, Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS)
_SIGNS = {"S": "♠", "C": "♣", "D": "♦", "H": "♥", "NT": "NT"}
_TWINS = {"S": "C", "C": "S", "D": "H", "H": "D", "NT": "NT"}

# The 11s, 12s and 13s of the six-handed pack sit between the ten and the jack.
JACK, QUEEN, KING, ACE = 14, 15, 16, 17
RANK_SIGNS = {rank: str(rank) for rank in range(2, 14)} | {14: "J", 15: "Q", 16: "K", 17: "A"}
NUMBER_WORDS = (
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
)
RANK_WORDS = dict(enumerate((*NUMBER_WORDS[2:], "jack", "queen", "king", "ace"), start=2))

_PARTS: dict[str, tuple[int, Suit | None]] = {"JK": (19, None), "JK2": (18, None)} | {
    f"{RANK_SIGNS[rank]}{suit}": (rank, suit) for suit in SUITS for rank in range(ACE, 1, -1)
}
_PLACES = {code: place for place, code in enumerate(_PARTS)}


class Card(str):
    """One card. It equals its written form, so `card == "JD"` works."""

    __slots__ = ()

    def __new__(cls, written: str) -> Card:
        if written not in _PARTS:
            raise NotationError(f"{quote(written)} is not a card's written form, such as JD.")
        return super().__new__(cls, written)

    @property
    def rank(self) -> int:
        """2 to 13 as printed, then 14 for a jack up to 17 for an ace. Jokers are higher."""
        return _PARTS[self][0]

    @property
    def suit(self) -> Suit | None:
        """The printed suit, which a joker lacks."""
        return _PARTS[self][1]

    @property
    def is_joker(self) -> bool:
        """True of either joker."""
        return self.suit is None

    @property
    def name(self) -> str:
        """The card as it is spoken: "jack of diamonds"."""
        if self.suit is None:
            return "joker" if self == "JK" else "second joker"
        return f"{RANK_WORDS[self.rank]} of {self.suit.plural}"

    @property
    def label(self) -> str:
        """The card as it stands in a sentence: "J♦", "the joker"."""
        if self.suit is None:
            return f"the {self.name}"
        return RANK_SIGNS[self.rank] + self.suit.sign

    def _repr_svg_(self) -> str:
        return Cards((self,))._repr_svg_()


class Cards(tuple[Card, ...]):
    """Cards in a row: a hand, a kitty, a discard."""

    __slots__ = ()

    def __str__(self) -> str:
        return " ".join(self)

    def __repr__(self) -> str:
        return f"hand({str(self)!r})"

    def arranged(self, trump: str) -> Cards:
        """As a player would hold them: trumps first, and each suit from its highest card down."""
        from .notation import read_trump
        from .order import order_for

        return order_for(read_trump(trump)).arrange(self)

    def without(self, gone: Iterable[Card]) -> Cards:
        unwanted = set(gone)
        return Cards([card for card in self if card not in unwanted])

    def _repr_svg_(self) -> str:
        from ..art.pictures import draw_cards

        return draw_cards(self)


def card_of(rank: int, suit: Suit) -> Card:
    return Card(f"{RANK_SIGNS[rank]}{suit}")


def in_pack_order(cards: Iterable[Card]) -> Cards:
    """One fixed order, so that a hand does not betray how it was dealt."""
    return Cards(sorted(cards, key=_PLACES.__getitem__))


JOKER, SECOND_JOKER = Card("JK"), Card("JK2")
ALL_CARDS = Cards(map(Card, _PARTS))


def _pack(black: range, red: range, jokers: int) -> Cards:
    suited = (
        card
        for card in ALL_CARDS
        if card.suit and (card.rank >= JACK or card.rank in (red if card.suit.is_red else black))
    )
    return Cards((*ALL_CARDS[:jokers], *suited))


PACKS = {
    33: _pack(range(7, 11), range(7, 11), jokers=1),
    43: _pack(range(5, 11), range(4, 11), jokers=1),
    45: _pack(range(4, 11), range(4, 11), jokers=1),
    46: _pack(range(4, 11), range(4, 11), jokers=2),
    63: _pack(range(2, 13), range(2, 14), jokers=1),
}
SHOP_PACK = _pack(range(2, 11), range(2, 11), jokers=2)
HAND_SIZE = 10
