"""The tricks that a hand on lead takes however the other cards lie."""

from ...core.bits import Bits
from ...core.cards import SUITS


def _top_run(suit: int, holding: int) -> int:
    """How many cards from the top of a suit are held without a gap."""
    return (holding >> (suit & ~holding).bit_length()).bit_count()


def _cashed(suit: int, holding: int) -> int:
    """The top cards, and the small ones too if the top ones draw all the others."""
    run = _top_run(suit, holding)
    return holding.bit_count() if run >= (suit & ~holding).bit_count() else run


def sure_tricks(bits: Bits, hand: int) -> int:
    """It takes the worst case, in which one opponent holds every card that is missing."""
    trumps = hand & bits.trumps
    missing = bits.trumps & ~hand
    plain = (bits.suit[suit] for suit in SUITS if suit != bits.ruffing_suit)
    winners = sum(_cashed(suit, hand & suit) for suit in plain)
    draws_them = bits.order.has_trumps and _top_run(bits.trumps, trumps) >= missing.bit_count()
    if draws_them or not missing:
        return trumps.bit_count() + winners
    # Each trump wins unless a higher one beats it, and each of theirs can do that only once.
    held = enumerate(bits.cards(trumps), start=1)
    return max([0, *(n - (bits.above(card) & missing).bit_count() for n, card in held)])
