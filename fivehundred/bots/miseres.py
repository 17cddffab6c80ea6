"""Rules of thumb for playing a misère, and for playing against one."""

from collections.abc import Callable
from math import prod

from ..core.bits import Bits
from ..core.cards import Card
from .knowledge import Knowledge

_SHELTER_A_CARD = 1.6
_SURE_WINNER = 5.0


def danger(bits: Bits, holding: int, out: int) -> float:
    """How likely one suit's cards are to win a trick. Low cards shelter the higher ones."""
    if holding & bits.trumps:
        return _SURE_WINNER * holding.bit_count()
    total = 0.0
    for sheltered, card in enumerate(reversed(bits.cards(holding))):
        exposure = (bits.below(card) & out).bit_count() - _SHELTER_A_CARD * sheltered
        if exposure > 0:
            total += 0.75**sheltered * min(1.0, 0.2 + 0.12 * exposure)
    return total


def _relief(known: Knowledge, card: Card) -> float:
    """How much safer the hand is without this card."""
    holding = known.holding(known.order.suits[card])
    without = holding ^ known.bits.bit[card]
    return danger(known.bits, holding, known.out) - danger(known.bits, without, known.out)


def _chance_of_none(known: Knowledge, seat: int, cards: int) -> float:
    if not known.may[seat] & cards:
        return 1.0
    share = min(1.0, known.view.hand_sizes[seat] / known.may[seat].bit_count())
    return (1 - share) ** (known.may[seat] & cards).bit_count()


def must_go_over(known: Knowledge, seat: int, card: Card) -> float:
    """The chance that a seat holds higher cards of this suit, and no lower one."""
    no_lower = _chance_of_none(known, seat, known.bits.below(card))
    return no_lower * (1 - _chance_of_none(known, seat, known.bits.above(card)))


def _tops(known: Knowledge, cards: int) -> list[Card]:
    return [known.bits.top(cards & suit) for suit in known.bits.suit.values() if cards & suit]


def _lows(known: Knowledge) -> list[Card]:
    return [known.low_of(suit) for suit in known.plain_suits] or [known.bits.bottom(known.hand)]


def _safest_lead(known: Knowledge) -> Card:
    def risk(card: Card) -> float:
        wins = prod(1 - must_go_over(known, foe, card) for foe in known.foes)
        return wins - 0.5 * _relief(known, card)

    # A second card that is nearly as safe goes first, and the lowest is kept for later.
    lowest = min(_lows(known), key=risk)
    rest = known.holding(known.order.suits[lowest]) ^ known.bits.bit[lowest]
    if rest and (known.bits.below(known.bits.bottom(rest)) & known.out).bit_count() <= 2:
        return known.bits.bottom(rest)
    return lowest


def _stay_out(known: Knowledge) -> Card:
    if not known.following:
        losing = known.legal & ~known.beats_best or known.legal
        return max(_tops(known, losing), key=lambda card: (_relief(known, card), card.rank))
    if under := known.following & ~known.beats_best:
        return known.bits.top(under)
    return known.low_of(known.trick.led) if known.later_foes else known.top_of(known.trick.led)


def _lead_under_them(known: Knowledge) -> Card:
    def promise(card: Card) -> float:
        suit = known.order.suits[card]
        caught = max(must_go_over(known, foe, card) for foe in known.foes)
        spoilt = max((must_go_over(known, mate, card) for mate in known.mates), default=0)
        free_discard = max(_chance_of_none(known, foe, known.bits.suit[suit]) for foe in known.foes)
        return caught * (1 - 1.5 * spoilt) - 0.3 * free_discard + (0.1 if known.higher(card) else 0)

    return max(_lows(known), key=promise)


def _keep_them_in(known: Knowledge) -> Card:
    if not known.following:
        may_be_caught = known.winner in known.foes or known.later_foes
        spare = known.legal & ~known.trumps if may_be_caught else known.legal
        return max(_tops(known, spare or known.legal), key=lambda card: _relief(known, card))
    under = known.following & ~known.beats_best
    if known.winner in known.foes:
        return known.bits.top(under or known.following)
    theirs = known.held_by(known.later_foes) & known.bits.suit[known.trick.led]
    if not theirs & known.beats_best:
        return known.bits.top(known.following)
    return known.bits.top(under) if under else known.bits.bottom(known.following)


def misere_rule(known: Knowledge) -> Callable[[Knowledge], Card]:
    if known.declaring:
        return _stay_out if known.trick.cards else _safest_lead
    return _keep_them_in if known.trick.cards else _lead_under_them
