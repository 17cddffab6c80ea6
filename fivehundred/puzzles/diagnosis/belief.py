"""The rules as somebody believes them. The base class believes the engine."""

from typing import ClassVar

from ...core.auction import Auction
from ...core.cards import Card, Cards, Suit
from ...core.moves import Call, card_in
from ...core.order import Order
from ...core.play import Turn, legal_plays
from ...core.rules import Rules
from ...core.scoring import Result
from ...core.seats import first_leader


class Belief:
    """A misconception overrides one of the hooks below, and puzzles are then solved with it."""

    name: ClassVar[str] = "the-rules"
    thinks: ClassVar[str] = ""
    played_elsewhere: ClassVar[bool] = False

    def is_wrong_at(self, rules: Rules) -> bool:
        """False where this is the table's rule, or concerns something the table lacks."""
        return True

    def order(self, order: Order) -> Order:
        return order

    def strength(self, card: Card, led: Suit | None, order: Order) -> int:
        return order.strength(card, led)

    def playable(self, turn: Turn) -> set[Card]:
        return {card_in(play) for play in legal_plays(turn)}

    def may_bid(self, auction: Auction, call: Call) -> bool:
        return auction.refusal(call) is None

    def first_leader(self, auction: Auction) -> int | None:
        if auction.bid is None or auction.bidder is None:
            return None
        return first_leader(auction.rules, auction.dealer, auction.bid, auction.bidder)

    def score(self, result: Result, side: int) -> int:
        return result.scores[side]

    def winner(self, trick: tuple[Card, ...], true_order: Order) -> Card:
        order = self.order(true_order)
        led = order.suits[trick[0]]
        return max(trick, key=lambda card: self.strength(card, led, order))

    def legal(self, turn: Turn) -> Cards:
        """The cards that may follow to a trick, in the hand's own order."""
        order = self.order(turn.order)
        allowed = self.playable(turn._replace(order=order, led=order.suits[turn.trick[0]]))
        return Cards(card for card in turn.hand if card in allowed)


TRUTH = Belief()
