"""What becomes of a card after a bad move, found by setting two lines of play side by side."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ...core.cards import Card
from ...core.order import Order
from ...core.tricks import Trick, winning_card


class Fate(Enum):
    THROWN = auto()
    RUFFED = auto()
    BEATEN = auto()
    # Under a card of its own side.
    CRASHED = auto()


class Lost(NamedTuple):
    """A card that wins `won` in the good line, and in the bad one loses `trick` to `by`."""

    card: Card
    fate: Fate
    by: Card
    trick: Trick
    won: Trick


def top_card(order: Order, trick: Trick) -> Card:
    return winning_card(trick.cards, trick.led, order)


def trick_with(card: Card, line: Sequence[Trick]) -> Trick | None:
    return next((trick for trick in line if card in trick.cards), None)


def _fate(order: Order, ours: Sequence[int], card: Card, trick: Trick) -> Fate:
    suit = order.suits[card]
    if suit not in (trick.led, order.trump, None):
        return Fate.THROWN
    if trick.taker in ours:
        return Fate.CRASHED
    return Fate.BEATEN if order.suits[top_card(order, trick)] == suit else Fate.RUFFED


def lost_winners(
    order: Order, ours: Sequence[int], good: Sequence[Trick], bad: Sequence[Trick]
) -> list[Lost]:
    """The cards of these seats that win a trick in the good line, and none in the bad one."""
    found = []
    for won in good:
        card = top_card(order, won)
        trick = trick_with(card, bad)
        if won.taker in ours and trick and top_card(order, trick) != card:
            fate = _fate(order, ours, card, trick)
            found.append(Lost(card, fate, top_card(order, trick), trick, won))
    return found
