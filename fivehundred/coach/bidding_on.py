"""What a call is worth when the auction goes on, with every seat calling by the count."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from ..bots.simulation.playouts import Playouts
from ..bots.stakes import worths
from ..core.auction import Auction
from ..core.moves import DOUBLE_MISERE, Call
from ..core.view import View
from .counting import Shape, auction_in, counted_call, heard_in, shape_of

# The contractor and the contract, or None if the deal is passed out.
Ending = tuple[int, Call] | None


class _Node:
    """An auction, with those that follow it. Many layouts share each."""

    def __init__(self, auction: Auction, indicating: tuple[int, ...]) -> None:
        self.auction = auction
        self.heard = None if auction.turn is None else heard_in(auction, indicating)
        self._indicating = indicating
        self._following: dict[Call, _Node] = {}

    def after(self, call: Call) -> "_Node":
        if call not in self._following:
            self._following[call] = _Node(self.auction.after(call), self._indicating)
        return self._following[call]


class BiddingOn:
    """Every call is tried on the same layouts."""

    def __init__(self, view: View, playouts: Playouts) -> None:
        self._view = view
        self.playouts = playouts
        self._start = _Node(auction_in(view), view.indicating)
        self._shapes: dict[int, Shape] = {}
        self._endings: dict[Call, list[Ending]] = {}
        # Several calls often come to the same contract on a layout.
        self._tricks: dict[Ending, dict[int, int]] = defaultdict(dict)

    def __getstate__(self) -> dict[str, Any]:
        """The auctions are slower to send to another worker than to make again."""
        start = _Node(self._start.auction, self._view.indicating)
        return self.__dict__ | {"_start": start, "_shapes": {}}

    def auction_after(self, call: Call, layout: int) -> Auction:
        hands = self.playouts.layouts[layout]
        node = self._start.after(call)
        while node.heard:
            hand = hands[node.auction.mover]
            if hand not in self._shapes:
                self._shapes[hand] = shape_of(self._view.rules.pack, hand)
            node = node.after(counted_call(self._shapes[hand], node.heard)[0])
        return node.auction

    def endings(self, call: Call, count: int) -> list[Ending]:
        """How the auction ends on each of the first layouts."""
        endings = self._endings.setdefault(call, [])
        for layout in range(len(endings), min(count, len(self.playouts.layouts))):
            auction = self.auction_after(call, layout)
            if auction.bid and auction.bidder is not None:
                endings.append((auction.bidder, auction.bid))
            else:
                endings.append(None)
        return endings[:count]

    def tricks(self, ending: Ending, layouts: Sequence[int]) -> list[int]:
        known = self._tricks[ending]
        if new := [layout for layout in layouts if layout not in known]:
            known.update(zip(new, self.playouts.tricks_in(ending, new), strict=True))
        return [known[layout] for layout in layouts]

    def points(self, view: View, call: Call, count: int) -> list[float]:
        """What this seat gains over the others on each of the first layouts, at `view`'s score."""
        endings = self.endings(call, count)
        layouts_by_ending: dict[Ending, list[int]] = defaultdict(list)
        for layout, ending in enumerate(endings):
            layouts_by_ending[ending].append(layout)
        points = [0.0] * len(endings)
        for ending, layouts in layouts_by_ending.items():
            contractor, contract = ending or (None, None)
            is_thrown_in = not ending and view.rules.passed_out != "no-trumps"
            if is_thrown_in or contract == DOUBLE_MISERE:
                continue
            worth = worths(view, contract, contractor)
            for layout, tricks in zip(layouts, self.tricks(ending, layouts), strict=True):
                points[layout] = worth[tricks]
        return points
