"""Which cards a player may play, and why not the others."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from .cards import SUITS, Card, Cards, Suit
from .moves import NamedJoker, Play, card_in, name_joker
from .order import Order
from .rules import Rules
from .tricks import Trick


class Fault(Enum):
    """The rule that a play breaks."""

    NOT_HELD = auto()
    MUST_FOLLOW = auto()
    JOKER_FORCED = auto()
    NAME_A_SUIT = auto()
    SUIT_ALREADY_LED = auto()
    EVERY_SUIT_LED = auto()
    NO_SUIT_TO_NAME = auto()
    JOKER_BARRED = auto()


class Turn(NamedTuple):
    """All that decides which cards may be played. `trick` is empty for the leader.

    `barred` holds the suits that this player's suitless joker may neither be played to nor name.
    """

    rules: Rules
    order: Order
    hand: Cards
    trick: Cards
    led: Suit | None
    misere: bool = False
    suits_led: tuple[Suit | None, ...] = ()
    barred: tuple[Suit, ...] = ()

    @property
    def followers(self) -> Cards:
        return self.order.in_suit(self.hand, self.led)


class Refusal(NamedTuple):
    """Why a play is not allowed."""

    fault: Fault
    play: Play
    turn: Turn


def legal_plays(turn: Turn) -> tuple[Play, ...]:
    if len(turn.hand) == 1:
        return turn.hand
    plays = _follows(turn) if turn.trick else _leads(turn)
    if not turn.barred:
        return plays
    return tuple(play for play in plays if not _is_barred(turn, play)) or plays


def _is_barred(turn: Turn, play: Play) -> bool:
    suit = turn.led if turn.trick else suit_led_by(play, turn.order)
    return turn.order.suits[card_in(play)] is None and suit in turn.barred


def barred_suits(
    rules: Rules, order: Order, tricks: Iterable[Trick], seat: int
) -> tuple[Suit, ...]:
    """The suits that a seat has failed to follow, where that bars its joker."""
    if not rules.bars_the_joker or order.has_trumps:
        return ()
    failed = {
        trick.led
        for trick in tricks
        if seat in trick.seats[1:]
        and order.suits[trick.cards[trick.seats.index(seat)]] != trick.led
    }
    return tuple(suit for suit in SUITS if suit in failed)


def _follows(turn: Turn) -> Cards:
    rules, suits, hand, led = turn.rules, turn.order.suits, turn.hand, turn.led
    following = [card for card in hand if suits[card] == led]
    if not following:
        if turn.misere and rules.joker == "strict":
            return turn.order.in_suit(hand, None) or hand
        return hand
    if rules.trump_any_time or rules.joker_any_time:
        allowed = [led]
        if rules.trump_any_time:
            allowed.append(turn.order.trump)
        if rules.joker_any_time:
            allowed.append(None)
        following = [card for card in hand if suits[card] in allowed]
    return Cards(following)


def _leads(turn: Turn) -> tuple[Play, ...]:
    jokers = [card for card in turn.hand if turn.order.suits[card] is None]
    if not jokers:
        return turn.hand
    others = turn.hand.without(jokers)
    suits = list(SUITS)
    if turn.rules.joker == "strict":
        fresh = [suit for suit in SUITS if suit not in turn.suits_led]
        suits = fresh if fresh or others else suits
    return (*(name_joker(joker, suit) for joker in jokers for suit in suits), *others)


def refusal(turn: Turn, play: Play) -> Refusal | None:
    """Why this play is not allowed, or None if it is."""
    legal = legal_plays(turn)
    if play in legal:
        return None
    return Refusal(_fault(turn, play, {card_in(other) for other in legal}), play, turn)


def _fault(turn: Turn, play: Play, playable: set[Card]) -> Fault:
    card = card_in(play)
    if card not in turn.hand:
        return Fault.NOT_HELD
    unbarred = legal_plays(turn._replace(barred=()))
    if play in unbarred or (card not in playable and card in map(card_in, unbarred)):
        return Fault.JOKER_BARRED
    if card not in playable:
        if not turn.trick:
            return Fault.EVERY_SUIT_LED
        return Fault.MUST_FOLLOW if turn.followers else Fault.JOKER_FORCED
    if turn.trick or turn.order.suits[card] or len(turn.hand) == 1:
        return Fault.NO_SUIT_TO_NAME
    named = isinstance(play, NamedJoker) and play.suit
    return Fault.SUIT_ALREADY_LED if named else Fault.NAME_A_SUIT


def suit_led_by(play: Play, order: Order) -> Suit | None:
    return play.suit if isinstance(play, NamedJoker) else order.suits[play]
