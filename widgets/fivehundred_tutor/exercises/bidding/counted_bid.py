"""A first rule for bidding: count the likely tricks in a hand, and add two."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from fivehundred.core.auction import BidFault
from fivehundred.core.cards import ACE, HAND_SIZE, SUITS, Cards
from fivehundred.core.english import counted, in_words, listed, sentences
from fivehundred.core.moves import PASS, Call
from fivehundred.core.order import Order, order_for
from fivehundred.core.rules import Rules
from fivehundred.words.reasons import why_not_bid

from ...scenes.scene import Scene, call_id, card_id
from .auctions import TakePart

# What the kitty and any partner are expected to bring.
HELP = 2
_LOWEST_BID, _TRUMPS_TO_OUTLAST = 6, 4
RULE = (
    "With your longest suit as trumps, count each joker, bower and ace, and each trump after your "
    "fourth. Add two, and pass if that is under six."
)


class TrickCount(NamedTuple):
    """The `likely` tricks of a hand, with its longest suit as trumps."""

    order: Order
    likely: Cards

    @staticmethod
    def of(hand: Cards) -> TrickCount:
        order = max(map(order_for, SUITS), key=lambda each: len(each.in_suit(hand, each.trump)))
        bowers = (order.right_bower, order.left_bower)
        long_trumps = order.in_suit(hand, order.trump)[_TRUMPS_TO_OUTLAST:]
        likely = Cards(
            card
            for card in order.arrange(hand)
            if card.is_joker or card.rank == ACE or card in bowers or card in long_trumps
        )
        return TrickCount(order, likely)

    @property
    def call(self) -> Call:
        tricks = min(len(self.likely) + HELP, HAND_SIZE)
        return Call(f"{tricks}{self.order.trump}") if tricks >= _LOWEST_BID else PASS

    @property
    def tags(self) -> dict[str, str]:
        return {card_id(card): str(number) for number, card in enumerate(self.likely, start=1)}

    @property
    def in_words(self) -> str:
        count = len(self.likely)
        cards = f": {listed(self.likely)}" if self.likely else ""
        too_few = ", which is too few to bid" if self.call == PASS else ""
        return (
            f"With {self.order.trump.plural} as trumps, you count {counted(count, 'trick')}{cards}."
            f" Two more make {in_words(count + HELP)}{too_few}."
        )


class BidByCounting(TakePart):
    """Make the call that the count gives. `guided` numbers the likely tricks from the start."""

    def __init__(
        self,
        rules: Rules,
        dealer: int,
        wishes: Mapping[int, Sequence[Call]],
        hand: Cards,
        guided: bool,
    ) -> None:
        super().__init__(rules, dealer, wishes, hand, "pass", None)
        self._count = TrickCount.of(hand)
        self._guided = guided
        self.hints = [RULE, self._count.in_words]

    def scene(self) -> Scene:
        scene = super().scene()
        scene.prompt = "Count, add two, and make your call."
        if self._guided or self.verdicts:
            scene.hand = list(self._count.order.arrange(self._hand))
            scene.tags = self._count.tags
        return scene

    def _wanted(self) -> Sequence[Call]:
        if self.auction.is_the_bidders_last_call:
            return [PASS]
        return [self._count.call if self._count.call in self.auction.legal_calls else PASS]

    def _explain_miss(self, call: Call) -> None:
        refused = self.auction.refusal(self._count.call)
        why_pass = ""
        if self.auction.is_the_bidders_last_call:
            why_pass = "You have bid that already, so pass."
        elif refused and refused.fault == BidFault.TOO_LATE_TO_INKLE:
            why_pass = f"{why_not_bid(refused)} So pass."
        elif refused:
            why_pass = "That does not beat the last bid, so pass."
        self.wrong(sentences(self._count.in_words, why_pass), [call_id(call)])

    def right(self, text: str, picks: Iterable[str] = (), title: str = "Yes!") -> None:
        super().right(sentences(self._count.in_words, text), picks, title)
