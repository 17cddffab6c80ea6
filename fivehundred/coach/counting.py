"""The course's way to count a hand, and the call that it gives. docs/bots.md states the rule.

It runs many thousands of times when an auction is bid on, so a hand and an auction are each
reduced to a few numbers first.
"""

from enum import Enum, auto
from functools import cache, lru_cache
from typing import NamedTuple

from ..bots.bidding.indications import (
    SHOWS_THE_JOKER,
    cards_shown,
    is_an_indication,
    may_indicate,
)
from ..core.auction import Auction
from ..core.bits import bits_for
from ..core.cards import ACE, HAND_SIZE, NO_TRUMPS, PACKS, SUITS, Suit
from ..core.moves import MISERE, PASS, Call, bid_of
from ..core.order import order_for
from ..core.rules import Rules
from ..core.seats import same_side
from ..core.view import View

# What the kitty and any partner are expected to bring.
HELP = 2
LOWEST_BID = 6
# A trump after this many is a trick: in a suit of your own, and in partner's, who has the length.
OWN_TRUMPS, PARTNERS_TRUMPS = 4, 2
# The tricks of yours that partner's bid may already count on.
ALREADY_BID = 3
# To outbid an opponent with this many trumps, go this far over the count, up to this bid.
LONG_SUIT, STRETCH, HIGHEST_STRETCH = 5, 2, 8
# A card above this rank is a danger in a misère.
HIGHEST_SAFE_RANK = 9
_DANGERS_WITH_THE_KITTY, _DANGERS_WITHOUT = 3, 1


class Basis(Enum):
    """The part of the rule that gave the call."""

    OWN_SUIT = auto()
    RAISE = auto()
    STRETCH = auto()
    MISERE = auto()
    TOO_FEW = auto()
    THEIR_SUIT = auto()
    NO_RAISE = auto()
    BID_ALREADY = auto()
    FORCED = auto()
    INDICATION = auto()
    NOTHING_TO_SHOW = auto()


class Holding(NamedTuple):
    """A hand with one suit as trumps. `tops` counts its jokers, bowers and aces."""

    trumps: int
    tops: int
    top_trumps: int

    def long_trumps(self, after: int) -> int:
        """No card is counted twice."""
        return max(0, self.trumps - max(after, self.top_trumps))

    @property
    def tricks(self) -> int:
        return self.tops + self.long_trumps(OWN_TRUMPS)

    @property
    def support(self) -> int:
        return self.tops + self.long_trumps(PARTNERS_TRUMPS)


class Shape(NamedTuple):
    """`shows` has the suit of each indication that the hand could give."""

    holdings: dict[Suit, Holding]
    longest: Suit
    dangers: int
    shows: list[Suit]


@cache
def _masks(pack: int) -> tuple[dict[Suit, tuple[int, int]], int]:
    """Each suit's trumps and tops, and the dangers, in the bits of a hand during the auction."""
    bits = bits_for(pack, order_for(NO_TRUMPS))
    masks = {}
    for suit in SUITS:
        order = order_for(suit)
        bowers = (order.right_bower, order.left_bower)
        tops = (card for card in bits.by_place if card.rank >= ACE or card in bowers)
        masks[suit] = bits.of(order.in_suit(bits.by_place, suit)), bits.of(tops)
    return masks, bits.of(card for card in bits.by_place if card.rank > HIGHEST_SAFE_RANK)


@cache
def _cards_to_show(pack: int) -> dict[Suit, int]:
    bits = bits_for(pack, order_for(NO_TRUMPS))
    return {suit: bits.of(cards_shown(PACKS[pack], suit)) for suit in (*SUITS, NO_TRUMPS)}


def shape_of(pack: int, hand: int) -> Shape:
    masks, dangers = _masks(pack)
    holdings = {
        suit: Holding(
            (hand & trumps).bit_count(),
            (hand & tops).bit_count(),
            (hand & trumps & tops).bit_count(),
        )
        for suit, (trumps, tops) in masks.items()
    }
    # Of two long suits, the one with more tops.
    longest = max(holdings, key=holdings.__getitem__)
    shows = [suit for suit, cards in _cards_to_show(pack).items() if hand & cards]
    return Shape(holdings, longest, (hand & dangers).bit_count(), shows)


def most_dangers(rules: Rules) -> int:
    return _DANGERS_WITH_THE_KITTY if rules.misere_kitty else _DANGERS_WITHOUT


class Heard(NamedTuple):
    """What the count takes from an auction, for the seat whose call it is.

    `lowest` is the fewest tricks that may be bid in each suit. `partners` is a partner's first bid
    in the suit that they last named, unless that was this seat's suit. `joker_with` is the seat on
    this side that has shown the joker, if any has.
    """

    is_ours: bool
    is_theirs: bool
    lowest: dict[Suit, int]
    partners: Call | None
    their_suits: set[Suit]
    most_dangers: int
    legal: tuple[Call, ...]
    seat: int
    may_indicate: bool
    joker_with: int | None

    @property
    def partners_joker(self) -> int:
        """The trick that it adds to a count."""
        return int(self.joker_with not in (None, self.seat))

    @property
    def already_bid(self) -> int:
        """A partner who has heard of the joker has counted it."""
        return ALREADY_BID + (self.joker_with == self.seat)

    def bid_up_to(self, tricks: int, suit: Suit) -> Call:
        """Under a table's own values, a bid may be too low although one for fewer tricks is not."""
        while bid_of(tricks, suit) not in self.legal:
            tricks -= 1
        return bid_of(tricks, suit)


@lru_cache(maxsize=256)
def _lowest_bids(legal: tuple[Call, ...]) -> dict[Suit, int]:
    return {
        suit: min((bid.tricks for bid in legal if bid.strain == suit), default=HAND_SIZE + 1)
        for suit in SUITS
    }


def heard_in(auction: Auction, indicating: tuple[int, ...]) -> Heard:
    rules, seat, legal = auction.rules, auction.mover, auction.legal_calls
    bids = [(by, bid) for by, bid in auction.calls if bid != PASS and bid.trump != NO_TRUMPS]
    own_suits = {bid.trump for by, bid in bids if by == seat}
    ours = [bid for by, bid in bids if same_side(rules, by, seat) and bid.trump not in own_suits]
    partners = next((bid for bid in ours if bid.trump == ours[-1].trump), None)
    is_ours = auction.bidder is not None and same_side(rules, auction.bidder, seat)
    if is_ours and auction.bid and partners and auction.bid.trump != partners.trump:
        partners = None
    is_theirs = auction.bid is not None and not is_ours
    shown = (
        by
        for at, (by, bid) in enumerate(auction.calls)
        if bid == SHOWS_THE_JOKER and is_an_indication(rules, indicating, auction.calls, at)
    )
    joker_with = next((by for by in shown if same_side(rules, by, seat)), None)
    # A bid that only shows the joker leaves the suit still to be chosen.
    is_ours = is_ours and not (auction.bid == SHOWS_THE_JOKER and joker_with not in (None, seat))
    return Heard(
        is_ours,
        is_theirs,
        _lowest_bids(legal),
        partners,
        {bid.trump for by, bid in bids if not same_side(rules, by, seat)},
        most_dangers(rules) if is_theirs and MISERE in legal else -1,
        legal,
        seat,
        may_indicate(rules, indicating, auction.calls, seat),
        joker_with,
    )


def _natural_call(shape: Shape, heard: Heard) -> tuple[Call, Basis]:
    if partners := heard.partners:
        suit = partners.trump
        tricks = min(HAND_SIZE, partners.tricks + shape.holdings[suit].support - heard.already_bid)
        if tricks >= heard.lowest[suit]:
            return heard.bid_up_to(tricks, suit), Basis.RAISE
    if heard.is_ours:
        return PASS, Basis.NO_RAISE if partners else Basis.BID_ALREADY
    suit = shape.longest
    holding, lowest = shape.holdings[suit], heard.lowest[suit]
    tricks = min(HAND_SIZE, holding.tricks + HELP + heard.partners_joker)
    if suit not in heard.their_suits:
        if tricks >= lowest:
            return heard.bid_up_to(tricks, suit), Basis.OWN_SUIT
        is_in_reach = lowest <= min(tricks + STRETCH, HIGHEST_STRETCH)
        if heard.is_theirs and holding.trumps >= LONG_SUIT and is_in_reach:
            return bid_of(lowest, suit), Basis.STRETCH
    if shape.dangers <= heard.most_dangers:
        return MISERE, Basis.MISERE
    if PASS not in heard.legal:
        return bid_of(lowest, suit), Basis.FORCED
    return PASS, Basis.THEIR_SUIT if suit in heard.their_suits else Basis.TOO_FEW


def counted_call(shape: Shape, heard: Heard) -> tuple[Call, Basis]:
    call, basis = _natural_call(shape, heard)
    if not heard.may_indicate or call.tricks > LOWEST_BID or call.is_misere:
        return call, basis
    if NO_TRUMPS in shape.shows and SHOWS_THE_JOKER in heard.legal:
        return SHOWS_THE_JOKER, Basis.INDICATION
    if call == PASS:
        return call, basis
    return (call, Basis.INDICATION) if call.trump in shape.shows else (PASS, Basis.NOTHING_TO_SHOW)


def auction_in(view: View) -> Auction:
    auction = Auction.opening(view.rules, view.dealer)
    for _, call in view.calls:
        auction = auction.after(call)
    return auction
