"""Defending against an open misère: each card is judged by what it does to the traps in its suit.

A trap is a round in which the contractor's card would be higher than ours, if both played upwards.
"""

from ..core.cards import SUITS, Card
from .knowledge import Knowledge
from .miseres import must_go_over


def _exposure(theirs: int, ours: int) -> float:
    """The traps in one suit. Those of later rounds count for less."""
    total, weight = 0.0, 1.0
    while ours and theirs:
        if ours & -ours < theirs & -theirs:
            total += weight
        ours, theirs, weight = ours & ours - 1, theirs & theirs - 1, weight * 0.625
    return total


def _has_a_trap(known: Knowledge, hand: int) -> bool:
    suits = (known.bits.suit[suit] for suit in SUITS)
    return any(_exposure(known.theirs & suit, hand & suit) for suit in suits)


def _promise(known: Knowledge, card: Card) -> float:
    bits, suit, is_a_lead = known.bits, known.suit_of(card), not known.trick.cards
    follows, takes = is_a_lead or suit == known.trick.led, is_a_lead or known.would_win(card)
    own, theirs = known.holding(suit), known.theirs & bits.suit[suit]
    mates, kept = known.held_by(known.mates) & bits.suit[suit], own ^ bits.bit[card]
    is_to_play = follows and bool(known.later_foes)
    if is_to_play and not theirs and known.their_trumps and known.rules.joker == "strict":
        return 100  # The contractor would have to play the joker.
    under = theirs & ~bits.beating(card if takes else known.best)
    left = theirs ^ bits.bit[bits.top(under)] if is_to_play and under else theirs
    is_caught = bool(is_to_play and theirs and not under)
    mate_has_one = _exposure(theirs, mates) > 0
    spoilers = known.later_mates if is_caught else []
    spoilt = max((must_go_over(known, seat, bits.bottom(theirs)) for seat in spoilers), default=0)
    keeps_the_lead = takes and not (known.later_mates and mates & bits.above(card))
    # Each point, then its weight for a lead, for following suit and for a throw. The weights were
    # tuned by playing deals out.
    points = (
        (is_to_play and not theirs, -13, 0.5, 0),
        (is_caught, 12, 22, 0),
        (spoilt, -15, -10, 0),
        (_exposure(left, kept) - _exposure(theirs, own), 8, 5.5, 9.5),
        (_exposure(left, kept | mates) - _exposure(theirs, own | mates), 1, 1.5, 2),
        (keeps_the_lead, -0.5, 0.5, 0),
        (keeps_the_lead and _has_a_trap(known, known.hand ^ bits.bit[card]), 4.5, 1, 0),
        (bool(is_to_play and theirs and not left), -11, -3.5, 0),
        (card.rank / 8, -0.5, 1.5, -1),
        (mate_has_one, -2, -2.5, 3),
        (mate_has_one and not kept, 5, 2, 2.5),
    )
    turn = 0 if is_a_lead else 1 if follows else 2
    total = 0.0
    for size, *weights in points:
        total += size * weights[turn]
    return total


def against_an_open_hand(known: Knowledge) -> Card:
    """The joker takes the lead from partner only for a hand that has a trap to spring."""
    bits, choice, wants_the_lead = known.bits, known.legal, False
    if known.trick.cards and known.winner in known.foes:
        choice = choice & ~known.beats_best or choice
    elif known.trick.cards:
        wants_the_lead = not known.later_foes and _has_a_trap(known, known.hand)
    jokers = choice & bits.suit[None]
    if jokers == choice or (jokers and wants_the_lead):
        return bits.bottom(jokers)
    return max(reversed(bits.cards(choice & ~jokers)), key=lambda card: _promise(known, card))
