"""The auction: whose call it is, which calls are allowed, and who has won."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from .contract import seat_to_move
from .moves import MISERE, OPEN_MISERE, PASS, Call
from .rules import Rules
from .seats import clockwise, left_of, partners

Calls = tuple[tuple[int, Call], ...]


class BidFault(Enum):
    """The rule that a call breaks."""

    NOT_PLAYED = auto()
    TOO_LOW = auto()
    GATE_SHUT = auto()
    TOO_LATE_TO_INKLE = auto()
    TOO_SMALL = auto()
    DEALER_MUST_BID = auto()


class BidRefusal(NamedTuple):
    """Why a call is not allowed."""

    fault: BidFault
    call: Call
    auction: Auction


@dataclass(frozen=True)
class Auction:
    """The calls so far, each with its seat. `bid` is the highest and `bidder` made it.

    An auction that ends with no contract, as on an inkle, has neither.
    """

    rules: Rules
    dealer: int
    turn: int | None
    calls: Calls = ()
    bid: Call | None = None
    bidder: int | None = None

    @staticmethod
    def opening(rules: Rules, dealer: int) -> Auction:
        return Auction(rules, dealer, left_of(rules, dealer))

    @property
    def legal_calls(self) -> tuple[Call, ...]:
        if self.turn is None:
            return ()
        heights = self.rules.heights
        # Only a shortcut, for auctions that are simulated: `_fault` has the rule.
        higher = (call for call in heights if not self.bid or heights[call] > heights[self.bid])
        bids = [call for call in higher if self._fault(call) is None]
        return tuple(bids) if self.dealer_must_bid else (PASS, *bids)

    @property
    def dealer_must_bid(self) -> bool:
        all_have_passed = self.bid is None and self.turn == self.dealer
        return all_have_passed and self.rules.passed_out == "dealer-bids"

    @property
    def mover(self) -> int:
        """The seat to call, in an auction that is not over."""
        return seat_to_move(self.turn)

    def refusal(self, call: Call) -> BidRefusal | None:
        """Why this call is not allowed, or None if it is."""
        if call == PASS:
            return (
                BidRefusal(BidFault.DEALER_MUST_BID, call, self) if self.dealer_must_bid else None
            )
        fault = self._fault(call)
        return fault and BidRefusal(fault, call, self)

    def _fault(self, call: Call) -> BidFault | None:
        heights = self.rules.heights
        if call not in heights:
            return BidFault.NOT_PLAYED
        if self.rules.is_too_small(call):
            return BidFault.TOO_SMALL
        if self.rules.is_inkle(call) and self.turn not in first_two_callers(
            self.rules, self.dealer
        ):
            return BidFault.TOO_LATE_TO_INKLE
        if self.bid and heights[call] <= heights[self.bid]:
            return BidFault.TOO_LOW
        if call in self.rules.miseres and not self._gate_is_open(call):
            return BidFault.GATE_SHUT
        return None

    def _gate_is_open(self, call: Call) -> bool:
        bid = self.bid
        match self.rules.miseres[call].gate:
            case "any-time":
                return True
            case "seven-or-more":
                return self._stands_as_high_as(Call("7S"))
            case "eight-or-more":
                return self._stands_as_high_as(Call("8S"))
            case "exactly-seven":
                return bid is not None and bid.tricks == 7
            case "after-partner":
                friends = () if self.turn is None else partners(self.rules, self.turn)
                return any(s in friends and c in (MISERE, OPEN_MISERE) for s, c in self.calls)

    def _stands_as_high_as(self, least: Call) -> bool:
        """A bid counts by its tricks, and a misère by its place on the ladder."""
        if self.bid and self.bid.is_misere:
            return self.rules.heights[self.bid] >= self.rules.heights[least]
        return self.bid is not None and self.bid.tricks >= least.tricks

    def after(self, call: Call) -> Auction:
        """The auction after a call that `refusal` has allowed."""
        calls = (*self.calls, (self.mover, call))
        bid, bidder = (self.bid, self.bidder) if call == PASS else (call, self.mover)
        turn = None if self._is_closed_by(call) else _next_caller(self.rules, calls, bidder)
        if turn is None and bid and self.rules.is_inkle(bid):
            bid = bidder = None
        return Auction(self.rules, self.dealer, turn, calls, bid, bidder)

    def _is_closed_by(self, call: Call) -> bool:
        if self.rules.ten_ends_auction and call.tricks == 10:
            return True
        if self.bid and self.is_the_bidders_last_call:
            return call == PASS or call.strain == self.bid.strain
        return False

    @property
    def is_the_bidders_last_call(self) -> bool:
        """Whether the others have all passed, and the last bidder may raise their own bid."""
        return self.turn is not None and self.turn == self.bidder


def first_two_callers(rules: Rules, dealer: int) -> tuple[int, ...]:
    return clockwise(rules, left_of(rules, dealer))[:2]


def _skipped(rules: Rules, calls: Calls) -> set[int]:
    """The seats that have passed, and may not call now."""
    if rules.auction == "open":
        return set()
    out: set[int] = set()
    strain, bidder = None, None
    for seat, call in calls:
        if call == PASS:
            out.add(seat)
            continue
        if call.strain != strain and (rules.auction == "new-suit" or seat == bidder):
            out.clear()
        strain, bidder = call.strain, seat
    return out


def _next_caller(rules: Rules, calls: Calls, bidder: int | None) -> int | None:
    if (rules.auction == "one-call" or bidder is None) and len(calls) == rules.players:
        return None
    out = _skipped(rules, calls)
    (seat, _) = calls[-1]
    following = next(s for s in clockwise(rules, seat + 1) if s not in out)
    # The turn comes back to the highest bidder only when all the others have passed.
    return None if following == bidder and not rules.raise_own_bid else following
