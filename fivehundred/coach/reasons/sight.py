"""What a seat's cards are good for, as far as it can tell."""

from collections.abc import Iterable
from typing import NamedTuple

from ...bots.knowledge import Knowledge
from ...core.cards import SUITS, Card, Cards, Suit
from ...core.seats import partners

# With this many cards left, a winner that waits may never get its turn.
LATE = 5


class Guarded(NamedTuple):
    """`top` has just enough small cards, of which `guard` is the lowest, to outlast `high`."""

    top: Card
    guard: Card
    high: Card


def beater(known: Knowledge, card: Card, seats: Iterable[int] | None = None) -> Card | None:
    """The highest card of its suit with which these seats, or any opponent, could beat it."""
    held = known.theirs if seats is None else known.held_by(seats)
    higher = held & known.bits.above(card)
    return known.bits.top(higher) if higher else None


def threats(known: Knowledge, card: Card) -> int:
    """The cards with which the opponents still to play might beat this one."""
    return known.held_by(known.later_foes) & known.bits.beating(card)


def shut_out(known: Knowledge, low: Card, card: Card) -> Card | None:
    """A card still to come that could beat `low`, and not `card`. One of its suit is likeliest."""
    between = threats(known, low) & ~threats(known, card)
    between = between & known.bits.above(low) or between
    return known.bits.top(between) if between else None


def side_winners(known: Knowledge) -> Cards:
    """The top card of each plain suit in which no opponent has a higher one."""
    tops = (known.top_of(suit) for suit in known.plain_suits)
    return Cards(top for top in tops if not known.higher(top))


def guarded(known: Knowledge, suit: Suit) -> Guarded | None:
    held = known.bits.cards(known.holding(suit))
    # With trumps about, a suit's third round is usually ruffed.
    lengths = (2,) if known.order.has_trumps and known.their_trumps else (2, 3)
    if len(held) not in lengths or known.higher(held[0]) != len(held) - 1:
        return None
    if known.higher(held[-1]) == known.higher(held[0]):
        return None
    high = beater(known, held[0])
    assert high is not None
    return Guarded(held[0], held[-1], high)


def spare_cards(known: Knowledge, suit: Suit) -> int:
    """How many cards of a suit are not needed to win or stop it. If it cannot be stopped, all."""
    held = known.holding(suit).bit_count()
    higher = known.higher(known.top_of(suit))
    if higher >= held:
        return held
    if not higher:
        return held - known.winners(suit).bit_count()
    return held - higher - 1


def open_suits(known: Knowledge) -> list[Suit]:
    """Those in which the opponents' top cards could outlast this hand's."""

    def is_open(suit: Suit) -> bool:
        held = known.holding(suit).bit_count()
        return not held or known.higher(known.top_of(suit)) >= held

    return [suit for suit in SUITS if is_open(suit) and known.theirs & known.bits.suit[suit]]


def can_draw_trumps(known: Knowledge) -> bool:
    """Whether this hand has a round for each trump of theirs, if those are shared evenly."""
    holders = sum(not known.is_void(seat, known.order.trump) for seat in known.foes)
    if known.declaring:
        holders += sum(not known.is_void(seat, known.order.trump) for seat in known.mates)
    elif known.view.contractor is not None:
        # The contractor chose them, and holds most.
        holders = 1
    return known.trumps.bit_count() * holders >= known.their_trumps.bit_count()


def gains_a_ruff(known: Knowledge, suit: Suit) -> bool:
    """Whether running out of a suit would let this hand ruff it."""
    can_ruff = known.trumps and known.order.has_trumps and not known.ruff_any_time
    return bool(can_ruff and suit != known.order.trump and known.out & known.bits.suit[suit])


def is_partner(known: Knowledge, seat: int) -> bool:
    return seat in partners(known.rules, known.seat) and seat in known.mates


def exposure(known: Knowledge, card: Card) -> int:
    """In a misère: how many more leads can get under a card than its lower cards can meet."""
    below = known.bits.below(card)
    return (below & known.theirs).bit_count() - 2 * (below & known.hand).bit_count()
