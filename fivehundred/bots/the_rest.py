"""Whether the rest of a hand plays itself, going only by what its seat can see."""

from enum import Enum, auto

from ..core.cards import SUITS
from ..core.moves import DOUBLE_MISERE, Play, card_in, plays_among
from ..core.seats import same_side
from ..core.view import Phase, View
from .knowledge import Knowledge


class Rest(Enum):
    # The seat's side wins every trick that is left, whatever anybody else plays.
    WINS_ALL = auto()
    # The contractor loses every trick that is left of a misère, likewise.
    LOSES_ALL = auto()
    # No card of this seat's can change who wins any trick.
    NO_CHOICE = auto()


def _above(hand: int, others: int, suit_cards: int) -> int:
    """The hand's cards of a suit that are higher than all of those others."""
    return hand & suit_cards & -(1 << others.bit_length())


def _outlasts(known: Knowledge, suit_cards: int) -> bool:
    """Whether the hand's top cards of a suit draw all that anybody else could hold of it."""
    out = known.out & suit_cards
    sizes = known.view.hand_sizes
    held = (min(sizes[seat], (may & out).bit_count()) for seat, may in enumerate(known.may))
    return _above(known.hand, out, suit_cards).bit_count() >= max(held)


def _is_good_to_the_end(known: Knowledge, suit_cards: int) -> bool:
    tops = _above(known.hand, known.out & suit_cards, suit_cards)
    return tops == known.hand & suit_cards or _outlasts(known, suit_cards)


def _has_only_winners_to_lead(known: Knowledge) -> bool:
    bits = known.bits
    if known.order.has_trumps:
        can_be_ruffed = not _outlasts(known, bits.trumps)
    else:
        # A joker is kept for the last trick, where no rule can bar it.
        can_be_ruffed = bool(known.out & bits.trumps) or known.trumps.bit_count() > 1
    plain = (bits.suit[suit] for suit in known.plain_suits)
    return not can_be_ruffed and all(_is_good_to_the_end(known, cards) for cards in plain)


def _has_only_top_trumps(known: Knowledge) -> bool:
    """It does not matter if a partner beats them."""
    if not known.order.has_trumps or known.hand != known.trumps:
        return False
    trick = known.trick
    rivals = [seat for seat in trick.seats if not same_side(known.rules, seat, known.seat)]
    played = (card for seat, card in zip(trick.seats, trick.cards, strict=False) if seat in rivals)
    against = (known.held_by(rivals) | known.bits.of(played)) & known.bits.trumps
    return known.hand == _above(known.hand, against, known.bits.trumps)


def _can_always_duck(known: Knowledge) -> bool:
    """In each suit, every card has as many lower ones beside it as could be led under it."""
    bits = known.bits
    if known.trumps or not known.trick.cards or known.view.contract == DOUBLE_MISERE:
        return False
    others = known.out | bits.of(known.trick.cards)
    return all(
        (bits.below(card) & others).bit_count() <= (bits.below(card) & known.hand).bit_count()
        for card in known.view.hand
    )


def _cannot_win_a_trick(known: Knowledge) -> bool:
    if known.trumps or known.misere or not known.trick.cards:
        return False
    others = known.out | known.bits.of(known.trick.cards)
    return not any(others & known.bits.below(card) for card in known.view.hand)


def the_rest(view: View) -> Rest | None:
    """For the seat whose turn it is, with two cards or more. None if it has decisions to make."""
    if view.phase != Phase.PLAY or view.turn != view.seat or len(view.hand) < 2:
        return None
    known = Knowledge(view)
    if known.misere:
        if known.declaring and not view.won[view.seat] and _can_always_duck(known):
            return Rest.LOSES_ALL
    elif _has_only_top_trumps(known) or (not view.trick.cards and _has_only_winners_to_lead(known)):
        return Rest.WINS_ALL
    first = view.hand[0]
    are_equals = known.order.suits[first] in SUITS and known.equals(first) == known.hand
    return Rest.NO_CHOICE if are_equals or _cannot_win_a_trick(known) else None


def card_for_the_rest(view: View) -> Play:
    """At this turn and each later one, once `the_rest` has been found to play itself."""
    known = Knowledge(view)
    order = known.order

    def height(play: Play) -> tuple[bool, bool, int]:
        card = card_in(play)
        return order.suits[card] is not None, order.is_trump(card), order.powers[card]

    plays = sorted(plays_among(view.legal_moves), key=height)
    if known.misere and view.trick.cards:
        plays = [play for play in plays if not known.would_win(card_in(play))] or plays
    return plays[-1]
