"""What a call is worth when the auction goes on, with every seat calling by the count."""

from collections import defaultdict

from ..bots.simulation.playouts import Playouts, contract_after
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
        self._playouts = playouts
        self._start = _Node(auction_in(view), view.indicating)
        self._shapes: dict[int, Shape] = {}
        self._points: dict[Call, list[float]] = {}
        self._stands: dict[Call, list[bool]] = {}

    def auction_after(self, call: Call, layout: int) -> Auction:
        hands = self._playouts.layouts[layout]
        node = self._start.after(call)
        while node.heard:
            hand = hands[node.auction.mover]
            if hand not in self._shapes:
                self._shapes[hand] = shape_of(self._view.rules.pack, hand)
            node = node.after(counted_call(self._shapes[hand], node.heard)[0])
        return node.auction

    def _work_out(self, call: Call, count: int) -> None:
        """Carries on from the layouts that have been done."""
        points = self._points.setdefault(call, [])
        stands = self._stands.setdefault(call, [])
        as_it_is = contract_after(self._view, call)
        layouts_by_ending: dict[Ending, list[int]] = defaultdict(list)
        for layout in range(len(points), min(count, len(self._playouts.layouts))):
            auction = self.auction_after(call, layout)
            ending = None
            if auction.bid and auction.bidder is not None:
                ending = auction.bidder, auction.bid
            layouts_by_ending[ending].append(layout)
            points.append(0.0)
            stands.append(ending is not None and ending == as_it_is)
        for ending, layouts in layouts_by_ending.items():
            contractor, contract = ending or (None, None)
            is_thrown_in = not ending and self._view.rules.passed_out != "no-trumps"
            if is_thrown_in or contract == DOUBLE_MISERE:
                continue
            worth = worths(self._view, contract, contractor)
            for layout, tricks in zip(
                layouts, self._playouts.tricks_in(ending, layouts), strict=True
            ):
                points[layout] = worth[tricks]

    def points(self, call: Call, count: int) -> list[float]:
        """What this seat gains over the others on each of the first layouts."""
        self._work_out(call, count)
        return self._points[call][:count]

    def stands(self, call: Call, count: int) -> list[bool]:
        """On each, whether nobody bids again."""
        self._work_out(call, count)
        return self._stands[call][:count]
