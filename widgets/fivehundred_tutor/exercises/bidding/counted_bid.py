"""A first rule for bidding: count the likely tricks in a hand, and add two."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from fivehundred.coach.count import Count
from fivehundred.core.cards import Cards
from fivehundred.core.endings import dealt_around
from fivehundred.core.english import sentences
from fivehundred.core.moves import PASS, Call
from fivehundred.core.order import order_for
from fivehundred.core.rules import Rules

from ...scenes.scene import Scene, call_id, card_id
from .auctions import TakePart

RULE = (
    "With your longest suit as trumps, count each joker, bower and ace, and each trump after your "
    "fourth. Add two, and pass if that is under six."
)


def number_the_tricks(scene: Scene, count: Count) -> None:
    """Sorts the hand by its trumps, and numbers its likely tricks."""
    scene.hand = list(order_for(count.trumps).arrange(count.view.hand))
    scene.tags = {card_id(card): str(number) for number, card in enumerate(count.likely, start=1)}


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
        self._guided = guided
        self._count = self._counted()
        self.hints = [RULE, self._count.working]

    def _counted(self) -> Count:
        deal = dealt_around(self.rules, self._you, self._hand, None, self.auction.dealer)
        for _, call in self.auction.calls:
            deal = deal.apply(call)
        return Count(deal.view(self._you))

    def scene(self) -> Scene:
        scene = super().scene()
        scene.prompt = "Count, add two, and make your call."
        if self._guided or self.verdicts:
            number_the_tricks(scene, self._count)
        return scene

    def _wanted(self) -> Sequence[Call]:
        return [PASS if self.auction.turn is None else self._counted().call]

    def _explain_miss(self, call: Call) -> None:
        self.wrong(self._counted().working, [call_id(call)])

    def right(self, text: str, picks: Iterable[str] = (), title: str = "Yes!") -> None:
        super().right(sentences(self._count.working, text), picks, title)
