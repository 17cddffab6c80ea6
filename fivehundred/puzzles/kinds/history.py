"""The first tricks of a deal that South is declaring, as a position for puzzles."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...core.cards import HAND_SIZE, SUITS, Card, Cards, in_pack_order
from ...core.chance import Chance
from ...core.dealing import deal_out
from ...core.moves import card_in
from ...core.natural import first_winner
from ...core.order import Order, order_for
from ...core.play import Turn, legal_plays
from ...core.rules import Rules
from ...core.seats import clockwise, south
from ...core.tricks import Trick, whole_trick
from ..base import Answer, CardPuzzle, require


class PlayedCard(NamedTuple):
    """One card of the history. `before` is what lay on the trick, and `number` counts from 1."""

    seat: int
    card: Card
    before: Cards
    number: int


@dataclass(frozen=True)
class History(CardPuzzle[Answer]):
    """`played` holds whole tricks, in the order of play. South led the first."""

    played: Cards

    def __post_init__(self) -> None:
        tricks, part = divmod(len(self.played), self.rules.players)
        require(0 < tricks < HAND_SIZE and not part, "Give one to nine whole tricks.")
        require(self.order.has_trumps, "This kind of puzzle needs a trump suit.")
        self._check_cards(self.played)

    @cached_property
    def tricks(self) -> tuple[Trick, ...]:
        tricks = []
        leader = south(self.rules)
        size = self.rules.players
        for at in range(0, len(self.played), size):
            cards = Cards(self.played[at : at + size])
            seats = clockwise(self.rules, leader)
            tricks.append(whole_trick(seats, cards, self.order.suits[cards[0]], self.order))
            leader = tricks[-1].taker
        return tuple(tricks)

    @cached_property
    def plays(self) -> tuple[PlayedCard, ...]:
        return tuple(
            PlayedCard(seat, card, Cards(trick.cards[:at]), number)
            for number, trick in enumerate(self.tricks, start=1)
            for at, (seat, card) in enumerate(zip(trick.seats, trick.cards, strict=True))
        )

    def _turn(self, play: PlayedCard, hand: Cards) -> Turn:
        return Turn(self.rules, self.order, hand, play.before, self.order.suits[play.before[0]])


class Story(NamedTuple):
    order: Order
    played: Cards
    hand: Cards
    discards: Cards


def stories(chance: Chance, rules: Rules, tricks: int, renege: bool = False) -> Iterator[Story]:
    """Real deals, played plausibly for some tricks. With `renege`, one card may be illegal."""
    you = south(rules)
    while True:
        dealt, kitty = deal_out(rules, 0, chance.shuffled(rules.cards))
        hands = list(dealt)
        held = hands[you] + kitty
        order = max(map(order_for, SUITS), key=lambda o: sum(map(o.is_trump, held)))
        discards = sorted(held, key=lambda card: (order.is_trump(card), card.rank))[: len(kitty)]
        hands[you] = in_pack_order(held).without(discards)
        played: list[Card] = []
        cheat_at = chance.below((tricks - 1) * rules.players) if renege else None
        leader = you
        for _ in range(tricks):
            seats = clockwise(rules, leader)
            trick = Cards()
            for seat in seats:
                led = order.suits[trick[0]] if trick else None
                turn = Turn(rules, order, hands[seat], trick, led)
                legal = Cards(map(card_in, legal_plays(turn)))
                illegal = hands[seat].without(legal)
                if cheat_at is not None and len(played) >= cheat_at and illegal:
                    card = chance.pick(order.high_to_low(illegal))
                    cheat_at = None
                else:
                    card = _plausible_card(chance, turn, legal, played)
                hands[seat] = hands[seat].without([card])
                trick = Cards((*trick, card))
                played.append(card)
            leader = whole_trick(seats, trick, order.suits[trick[0]], order).taker
        yield Story(order, Cards(played), hands[you], in_pack_order(discards))


def _plausible_card(chance: Chance, turn: Turn, legal: Cards, played: list[Card]) -> Card:
    order = turn.order
    if not turn.trick:
        # Going back to a suit that has been led is what brings voids to light.
        again = [order.suits[card] for card in played[:: turn.rules.players]]
        suit = chance.pick([*again, *again, order.trump, order.suits[chance.pick(legal)]])
        return (order.in_suit(legal, suit) or order.high_to_low(legal))[0]
    following = order.in_suit(legal, turn.led)
    choices = following if following and chance.happens(0.9) else order.high_to_low(legal)
    cheapest = first_winner(choices[::-1], turn.trick, turn.led, order)
    return card_in(cheapest) if cheapest and chance.happens(0.6) else choices[-1]
