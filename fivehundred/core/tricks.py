"""Who wins a trick, and why."""

from enum import Enum, auto
from typing import NamedTuple

from ..errors import NotationError, quote
from .cards import NO_TRUMPS, SECOND_JOKER, Card, Cards, Suit
from .moves import NamedJoker, card_in
from .notation import CardsText, read_plays, read_suit, read_trump
from .order import Order, order_for

MOST_PLAYERS = 6


class Trick(NamedTuple):
    """A trick, whole or part-played. `seats` lists everyone who plays to it, leader first."""

    seats: tuple[int, ...]
    cards: Cards = Cards()
    led: Suit | None = None
    winner: int | None = None

    @property
    def taker(self) -> int:
        """The winner of a trick that is whole."""
        if self.winner is None:
            raise ValueError("This trick is not finished.")
        return self.winner

    def _repr_svg_(self) -> str:
        from ..art.pictures import draw_trick

        return draw_trick(self)


class WinCause(Enum):
    """What puts one card ahead of another."""

    SUITLESS_JOKER = auto()
    FIRST_JOKER = auto()
    HIGHER_TRUMP = auto()
    RUFF = auto()
    HIGHER_CARD = auto()
    OFF_SUIT = auto()


class Beating(NamedTuple):
    """Why `winner` beats `loser` when `led` is the suit led."""

    cause: WinCause
    winner: Card
    loser: Card
    led: Suit | None
    order: Order


def winning_card(cards: tuple[Card, ...], led: Suit | None, order: Order) -> Card:
    return max(cards, key=lambda card: order.strength(card, led))


def beating(winner: Card, loser: Card, led: Suit | None, order: Order) -> Beating:
    if winner.is_joker and loser.is_joker:
        cause = WinCause.FIRST_JOKER
    elif order.suits[winner] is None:
        cause = WinCause.SUITLESS_JOKER
    elif order.is_trump(loser):
        cause = WinCause.HIGHER_TRUMP
    elif order.suits[loser] != led:
        cause = WinCause.OFF_SUIT
    else:
        cause = WinCause.RUFF if order.is_trump(winner) else WinCause.HIGHER_CARD
    return Beating(cause, winner, loser, led, order)


def whole_trick(seats: tuple[int, ...], cards: Cards, led: Suit | None, order: Order) -> Trick:
    return Trick(seats, cards, led, seats[cards.index(winning_card(cards, led, order))])


def read_order(trump: str, joker_suit: str | None = None) -> Order:
    suit = read_trump(trump)
    if joker_suit is None:
        return order_for(suit)
    if suit != NO_TRUMPS:
        raise NotationError(f"With {suit.plural} as trumps the joker is a trump: no suit is named.")
    return order_for(suit, read_suit(joker_suit))


def trick_winner(trick: CardsText, trump: str, joker_suit: str | None = None) -> Card:
    """The card that wins a trick, or is winning it so far. The first card is the lead.

    `joker_suit` is the suit of a nominated joker. A suitless joker is led as `JK=H`.
    """
    order = read_order(trump, joker_suit)
    plays = read_plays(trick)
    if not 0 < len(plays) <= MOST_PLAYERS:
        raise NotationError(f"A trick has one to six cards, and this has {len(plays)}.")
    cards = Cards(map(card_in, plays))
    if joker_suit and SECOND_JOKER in cards:
        raise NotationError("With two jokers in the pack, neither can be nominated.")
    led = order.suits[cards[0]]
    for place, play in enumerate(plays):
        if isinstance(play, NamedJoker):
            if place or led or not play.suit:
                raise NotationError(
                    f"{quote(play)} does not fit here: a suit is named only by leading a "
                    "suitless joker. Write plain JK."
                )
            led = play.suit
    return winning_card(cards, led, order)
