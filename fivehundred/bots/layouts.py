"""Imagining the hidden cards.

Every layout fits the play so far. Those that also fit the auction, and the habits of most players,
come up more often: cards are swapped between hands by the Metropolis rule.
"""

from collections.abc import Iterator
from functools import cache
from math import log
from statistics import fmean, pvariance
from typing import NamedTuple

from ..core.auction import Auction
from ..core.cards import ACE, HAND_SIZE, KING, SUITS, Card, Cards, in_pack_order
from ..core.chance import Chance
from ..core.deal import Deal
from ..core.dealing import Handover, exchange_for
from ..core.moves import PASS, Call
from ..core.order import order_for
from ..core.rules import Rules
from ..core.seats import same_side
from ..core.tricks import winning_card
from ..errors import IllegalMoveError
from .features import card_count, kind_of
from .forecast import all_weights, table_name
from .knowledge import Knowledge

# Each seat's cards as bits, and then the discards.
Layout = list[int]
_NEVER = -1e9
# Log-odds against holding a card, when its holder would usually have played differently.
_AGAINST_HABIT = -2.0
_PER_VOID = 0.9
_SWAPS_TO_SETTLE, _SWAPS_BETWEEN = 10, 3


class BidEvidence(NamedTuple):
    """What a bid says of its bidder's rough count, as log-odds: `linear`·x + `square`·x²."""

    counts: dict[Card, float]
    linear: float
    square: float


def shown_by(
    rules: Rules, calls: tuple[tuple[int, Call], ...], contractor: int | None
) -> Iterator[tuple[int, Call, str]]:
    """Each seat's first bid, and what sort it was. The contractor's is in the contract's suit."""
    bids = [(seat, call) for seat, call in calls if call != PASS]
    heard = set()
    for at, (seat, call) in enumerate(bids):
        kept = (call.trump, call.is_misere) == (bids[-1][1].trump, bids[-1][1].is_misere)
        if seat in heard or (seat == contractor and not kept):
            continue
        heard.add(seat)
        side = [c.trump for s, c in bids[:at] if c.tricks and same_side(rules, s, seat)]
        sort = "raise" if call.tricks and call.trump in side else f"bid-{call.tricks}"
        yield seat, call, f"{sort}-and-kitty" if seat == contractor else sort


@cache
def _evidence(pack: Cards, bid: Call, mean: float, spread: float) -> BidEvidence:
    """The bell curve of those who bid so, divided by that of all hands."""
    counts = {card: card_count(card, order_for(bid.trump), bid.is_misere) for card in pack}
    usual = HAND_SIZE * fmean(counts.values())
    variance = HAND_SIZE * pvariance(counts.values()) * (len(pack) - HAND_SIZE) / (len(pack) - 1)
    narrow = min(spread**2 + 0.1, variance)
    return BidEvidence(counts, mean / narrow - usual / variance, (1 / variance - 1 / narrow) / 2)


def _evidence_by_seat(known: Knowledge) -> dict[int, BidEvidence]:
    found = {}
    for seat, bid, sort in shown_by(known.rules, known.view.calls, known.view.contractor):
        shown = all_weights()[table_name(known.rules, kind_of(bid))]["shown"]
        if sort in shown:
            found[seat] = _evidence(known.rules.cards, bid, *shown[sort])
    return found


def _against_habit(known: Knowledge) -> list[int]:
    """For each seat, the cards that its play so far makes unlikely."""
    bits, unlikely = known.bits, [0] * known.rules.players
    for trick in (*known.view.tricks, known.trick):
        for at, (seat, card) in enumerate(zip(trick.seats, trick.cards, strict=False)):
            if not at:
                continue
            best = winning_card(trick.cards[:at], trick.led, known.order)
            takes_it = bits.bit[card] & bits.beating(best)
            declaring = known.declares(seat)
            foe_winning = known.declares(trick.seats[trick.cards.index(best)]) != declaring
            last_chance = all(known.declares(s) != declaring for s in trick.seats[at + 1 :])
            follows = known.order.suits[card] == trick.led
            if known.misere:
                if follows and not takes_it:
                    unlikely[seat] |= bits.above(card) & bits.below(best)
                elif follows and (declaring or foe_winning):
                    unlikely[seat] |= bits.below(best)
                elif not follows and declaring:
                    unlikely[seat] |= bits.above(card)
            elif not takes_it:
                unlikely[seat] |= bits.below(card)
                if foe_winning and last_chance:
                    usable = bits.suit[trick.led] if follows else bits.trumps
                    unlikely[seat] |= usable & bits.beating(best)
            elif at == len(trick.seats) - 1:
                unlikely[seat] |= bits.below(card) & bits.beating(best)
    return unlikely


def _as_a_discard(known: Knowledge, card: Card) -> float:
    if known.view.contractor is None:
        return 0.0  # The kitty, which nobody chose.
    if known.misere:
        return 3.0 if card.is_joker else (card.rank - ACE) / 3
    if known.bits.bit[card] & known.bits.trumps or card.is_joker:
        return -7.0
    return {ACE: -5.0, KING: -2.0}.get(card.rank, 0.0)


class LayoutSampler:
    """An endless supply of layouts for one seat."""

    def __init__(self, known: Knowledge, chance: Chance) -> None:
        self._known, self._chance = known, chance
        self._cards = known.bits.cards(known.unseen)
        sizes = list(known.view.hand_sizes)
        sizes[known.seat] = 0
        self._sizes = [*sizes, len(self._cards) - sum(sizes)]
        self._bit = [known.bits.bit[card] for card in self._cards]
        self._odds = [
            [_NEVER if not bit & may else _AGAINST_HABIT if bit & odd else 0 for bit in self._bit]
            for may, odd in zip(known.may, _against_habit(known), strict=True)
        ]
        self._odds.append(
            [
                _NEVER if known.bits.bit[c] & known.placed else _as_a_discard(known, c)
                for c in self._cards
            ]
        )
        self._evidence = {seat: p for seat, p in _evidence_by_seat(known).items() if sizes[seat]}

    def _any_fit(self) -> list[int]:
        """A place for each card. When its places are full, a card that is there moves on."""
        held: list[list[int]] = [[] for _ in self._sizes]

        def place(card: int, tried: set[int]) -> bool:
            places = [at for at, odds in enumerate(self._odds) if odds[card] > _NEVER]
            if room := [at for at in places for _ in range(self._sizes[at] - len(held[at]))]:
                held[self._chance.pick(room)].append(card)
                return True
            for at in places:
                if at not in tried:
                    tried.add(at)
                    for other in list(held[at]):
                        if place(other, tried):
                            held[at][held[at].index(other)] = card
                            return True
            return False

        if not all(place(card, set()) for card in self._chance.shuffled(range(len(self._cards)))):
            raise IllegalMoveError("No layout of the hidden cards fits the play in this view.")
        where = {card: at for at, cards in enumerate(held) for card in cards}
        return [where[card] for card in range(len(self._cards))]

    def layouts(self, count: int) -> list[Layout]:
        known, odds, bit, random = self._known, self._odds, self._bit, self._chance.fraction
        where, total = self._any_fit(), len(self._cards)
        hands = [0] * len(self._sizes)
        for card, at in enumerate(where):
            hands[at] |= bit[card]
        hands[known.seat] = known.hand
        counts = [[0.0] * total for _ in hands]
        linear, square, sums = ([0.0] * len(hands) for _ in range(3))
        for seat, evidence in self._evidence.items():
            counts[seat] = [evidence.counts[card] for card in self._cards]
            linear[seat], square[seat] = evidence.linear, evidence.square
            sums[seat] = sum(
                evidence.counts[c] for c in known.bits.cards(hands[seat] | known.played[seat])
            )
        # A contractor discards so as to empty a suit, and one that has been played was not empty.
        keeper = known.view.contractor if known.order.has_trumps else None
        played = known.played[keeper or 0]
        unplayed = [known.bits.suit[s] for s in SUITS if not known.bits.suit[s] & played]
        suit = [next((cards for cards in unplayed if cards & own), 0) for own in bit]

        found = []
        for sweeps in (_SWAPS_TO_SETTLE, *[_SWAPS_BETWEEN] * (count - 1)):
            for _ in range(sweeps * total):
                a, b = int(random() * total), int(random() * total)
                x, y = where[a], where[b]
                if x == y:
                    continue
                gain = odds[x][b] - odds[x][a] + odds[y][a] - odds[y][b]
                to_x, to_y = counts[x][b] - counts[x][a], counts[y][a] - counts[y][b]
                gain += to_x * (linear[x] + square[x] * (2 * sums[x] + to_x))
                gain += to_y * (linear[y] + square[y] * (2 * sums[y] + to_y))
                both = bit[a] | bit[b]
                if (x == keeper or y == keeper) and suit[a] != suit[b]:
                    before, after = hands[keeper], hands[keeper] ^ both
                    for cards in (suit[a], suit[b]):
                        gain += _PER_VOID * (bool(before & cards) - bool(after & cards))
                if gain >= 0 or gain > log(1 - random()):
                    where[a], where[b] = y, x
                    hands[x] ^= both
                    hands[y] ^= both
                    sums[x] += to_x
                    sums[y] += to_y
            found.append(hands.copy())
        return found


def deal_from_layout(known: Knowledge, layout: Layout) -> Deal:
    """The deal that this seat would be in, if the cards lay so."""
    view = known.view
    *hands, discards = (in_pack_order(known.bits.cards(cards)) for cards in layout)
    seen, exchanged = dict(view.exchanged), []
    handovers: tuple[Handover, ...] = ()
    if view.contract and view.contractor is not None:
        handovers = exchange_for(view.rules, view.contract, view.contractor)
    for move in handovers[: view.exchanges_made]:
        exchanged.append(seen.get(move) or Cards(discards[: move.size]))
        discards = discards.without(exchanged[-1])
    return Deal(
        view.rules,
        tuple(hands),
        view.kitty,
        Auction(view.rules, view.dealer, None, view.calls, view.contract, view.contractor),
        view.turn,
        view.phase,
        tuple(exchanged),
        view.joker_suit,
        view.trump,
        view.tricks,
        view.trick,
        led_earlier=view.led_earlier,
    )
