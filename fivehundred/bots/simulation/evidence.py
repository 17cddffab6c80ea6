"""What the calls and the cards played suggest about the hidden hands. None of it is certain."""

from collections.abc import Iterator
from functools import cache, lru_cache
from statistics import fmean, pvariance
from typing import NamedTuple

from ...core.cards import HAND_SIZE, NO_TRUMPS, SUITS, Cards
from ...core.moves import MISERE, PASS, Call, bid_of
from ...core.order import order_for
from ...core.rules import Rules
from ...core.seats import same_side
from ...core.tricks import winning_card
from ...core.view import View
from ..bidding.features import card_count, kind_of
from ..bidding.forecast import all_weights, table_name
from ..bidding.indications import indications_in, natural_calls, seats_without_the_joker
from ..knowledge import Knowledge

# A hand has a rough count for each of these.
COUNTED_FOR = (*(bid_of(7, trump) for trump in (*SUITS, NO_TRUMPS)), MISERE)
# And then, for each indication, the number of the cards that it shows.
INDICATED = (*SUITS, NO_TRUMPS)
# Holding one of those cards makes a layout twenty times as likely, and a second adds little.
_ONE_CARD, _EACH_MORE = 4.2, -1.2
# A player who could have shown the joker, and did not, is a third as likely to have it.
_NO_JOKER = -1.1
# A pass makes a count unlikely from this many standard deviations under a bidder's mean, and so
# steeply.
_UNDER_A_BID, _AGAINST_A_PASS = 0.5, 1.0


class Clue(NamedTuple):
    """Log-odds for a seat's rough count x: `linear`·y + `square`·y², where y = max(x, `least`)."""

    seat: int
    counted_for: int
    least: float
    linear: float
    square: float


def _counted_for(bid: Call) -> int:
    return COUNTED_FOR.index(MISERE if bid.is_misere else bid_of(7, bid.trump))


def _sort_of(rules: Rules, earlier: list[tuple[int, Call]], seat: int, bid: Call) -> str:
    side = [call.trump for other, call in earlier if call.tricks and same_side(rules, other, seat)]
    return "raise" if bid.tricks and bid.trump in side else f"bid-{bid.tricks}"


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
        sort = _sort_of(rules, bids[:at], seat, call)
        if seat == contractor and rules.takes_kitty(call):
            sort += "-and-kitty"
        yield seat, call, sort


def _shown(rules: Rules, bid: Call, sort: str) -> list[float] | None:
    """The mean and spread of the rough count, among those who bid so."""
    shown: dict[str, list[float]] = all_weights()[table_name(rules, kind_of(bid))]["shown"]
    return shown.get(sort)


@cache
def _bell_curve(pack: Cards, bid: Call, mean: float, spread: float) -> tuple[float, float]:
    """That of those who bid so, divided by that of all hands."""
    counts = [card_count(card, order_for(bid.trump), bid.is_misere) for card in pack]
    usual = HAND_SIZE * fmean(counts)
    variance = HAND_SIZE * pvariance(counts) * (len(pack) - HAND_SIZE) / (len(pack) - 1)
    narrow = min(spread**2 + 0.1, variance)
    return mean / narrow - usual / variance, (1 / variance - 1 / narrow) / 2


def _from_a_pass(rules: Rules, earlier: list[tuple[int, Call]], seat: int) -> Iterator[Clue]:
    """The seat was not worth the cheapest bid of any suit, or of no-trumps."""
    standing = rules.heights[earlier[-1][1]] if earlier else (-1, -1)
    cheapest = {}
    for bid, height in reversed(list(rules.heights.items())):
        if bid.tricks and height > standing:
            cheapest[bid.trump] = bid
    for bid in cheapest.values():
        if shown := _shown(rules, bid, _sort_of(rules, earlier, seat, bid)):
            least = shown[0] - _UNDER_A_BID * shown[1]
            yield Clue(
                seat, _counted_for(bid), least, 2 * _AGAINST_A_PASS * least, -_AGAINST_A_PASS
            )


@lru_cache(maxsize=16)
def _clues(
    rules: Rules, calls: tuple[tuple[int, Call], ...], contractor: int | None, heeds_passes: bool
) -> tuple[Clue, ...]:
    found = []
    for seat, bid, sort in shown_by(rules, calls, contractor):
        if shown := _shown(rules, bid, sort):
            found.append(Clue(seat, _counted_for(bid), 0, *_bell_curve(rules.cards, bid, *shown)))
    heard = {seat for seat, call in calls if call != PASS}
    for at, (seat, _) in enumerate(calls):
        if heeds_passes and seat not in heard:
            heard.add(seat)
            found += _from_a_pass(rules, [each for each in calls[:at] if each[1] != PASS], seat)
    return tuple(found)


def clues_in_the_auction(view: View, heeds_passes: bool) -> tuple[Clue, ...]:
    found = _clues(view.rules, natural_calls(view), view.contractor, heeds_passes)
    rows = {trump: len(COUNTED_FOR) + at for at, trump in enumerate(INDICATED)}
    shown = (Clue(s, rows[six.trump], 0, _ONE_CARD, _EACH_MORE) for s, six in indications_in(view))
    denied = (Clue(s, rows[NO_TRUMPS], 0, _NO_JOKER, 0) for s in seats_without_the_joker(view))
    return (*found, *shown, *denied)


def against_habit(known: Knowledge) -> list[int]:
    """For each seat, the cards that its play so far makes unlikely."""
    bits = known.bits
    unlikely = [0] * known.rules.players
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
