"""Rules of thumb for the discard, the cards passed in a double misère, and nominating the joker."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf

from ...core.bits import Bits, bits_for
from ...core.cards import JOKER, NO_TRUMPS, Card, Cards, Suit, in_pack_order
from ...core.moves import Discards, Move, NamedJoker
from ...core.order import order_for
from ...core.view import View
from ..bidding.features import danger

# A guarded card, by how many higher ones are missing.
_HIGH = (1.0, 0.57, 0.32)


@lru_cache(maxsize=1 << 14)
def _worth(bits: Bits, suit: Suit | None, holding: int, misere: bool) -> float:
    """Roughly, the tricks that one suit's cards bring."""
    out, length = bits.suit[suit] & ~holding, holding.bit_count()
    if misere:
        return -danger(bits, holding, out) - sum(c.rank for c in bits.cards(holding)) / 1000
    if suit == bits.ruffing_suit:
        return 3.0 * length
    missing = [(bits.above(card) & out).bit_count() for card in bits.cards(holding)]
    tricks = sum(_HIGH[gap] for at, gap in enumerate(missing) if gap < 3 and at + gap < length)
    tricks += sum(0.02 / (1 + gap) for gap in missing)
    past_three = max(0, length - 3)
    if bits.order.has_trumps:
        no_loser = length > 0 and not any(missing)
        shortness = {0: 0.38, 1: 0.1}.get(length, 0)
        return tricks + shortness + (0.15 if no_loser else 0) + 0.25 * past_three
    has_stopper = tricks > _HIGH[-1] - 0.01
    return tricks + 0.68 * past_three + (0.45 if has_stopper else 0) + (0.2 if length else 0)


def _splits(size: int, lengths: list[int]) -> Iterator[tuple[int, ...]]:
    """Every way to take `size` cards from suits of these lengths."""
    if not lengths:
        if size == 0:
            yield ()
        return
    for taken in range(min(size, lengths[0]) + 1):
        yield from ((taken, *rest) for rest in _splits(size - taken, lengths[1:]))


def discards_in_order(view: View, most: int = 6) -> list[Cards]:
    """The sensible discards, best first: low cards, or in a misère high ones."""
    assert isinstance(view.legal_moves, Discards)
    bits = bits_for(view.rules.pack, order_for(view.declared.bid.trump))
    hand, misere = bits.of(view.hand), view.declared.bid.is_misere
    rows = [bits.cards(hand & cards)[:: 1 if misere else -1] for cards in bits.suit.values()]
    worth = [
        [_worth(bits, suit, bits.of(row[gone:]), misere) for gone in range(len(row) + 1)]
        for suit, row in zip(bits.suit, rows, strict=True)
    ]
    splits = sorted(
        _splits(view.legal_moves.size, [*map(len, rows)]),
        key=lambda split: -sum(map(list.__getitem__, worth, split)),
    )
    return [
        in_pack_order(card for row, gone in zip(rows, split, strict=True) for card in row[:gone])
        for split in splits[:most]
    ]


def smallest_first(view: View) -> list[Card]:
    """The hand as a beginner ranks it for a discard, with no thought of emptying a suit."""
    order = order_for(view.trump or NO_TRUMPS)
    return sorted(view.hand, key=lambda card: (order.is_trump(card), card.rank))


def nomination(view: View) -> Move:
    """In no-trumps the joker stays free, to stop any suit. In a misère low cards hide it."""
    misere = view.declared.bid.is_misere

    def worth(move: Move) -> float:
        assert isinstance(move, NamedJoker)
        if move.suit is None:
            return -inf if misere else inf
        bits = bits_for(view.rules.pack, order_for(NO_TRUMPS, move.suit))
        holding = bits.of(view.hand) & bits.suit[move.suit]
        if not misere:
            return holding.bit_count()
        without = _worth(bits, move.suit, holding ^ bits.bit[JOKER], misere)
        return _worth(bits, move.suit, holding, misere) - without

    return max(view.legal_moves, key=worth)
