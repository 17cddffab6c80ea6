"""What a partner expects, where the rules of thumb would do otherwise.

The play-outs leave these out. They cost or gain little, and a shared puzzle keeps its grade.
"""

from dataclasses import replace

from ..core.cards import NO_TRUMPS
from ..core.moves import Move, Play, card_in, plays_among
from ..core.view import Phase, View
from .club import club_move
from .club.card_play import club_choice
from .knowledge import Knowledge


def _return_the_contractors_suit(known: Knowledge) -> Play | None:
    """In no-trumps, having won the suit that partner is setting up."""
    view = known.view
    if known.order.has_trumps or known.misere or known.trick.cards or not view.tricks:
        return None
    leader, suit = view.tricks[-1].seats[0], view.tricks[-1].led
    if leader != view.contractor or leader not in known.mates or known.is_void(leader, suit):
        return None
    winners = sum(known.winners(each).bit_count() for each in known.plain_suits)
    if not known.holding(suit) or winners >= known.wanted:
        return None
    return known.top_of(suit) if known.winners(suit) else known.low_of(suit)


def _has_a_sure_catch(known: Knowledge) -> bool:
    """Against an open misère: a lead that the contractor must beat, and no other defender can."""
    for suit in known.plain_suits:
        if theirs := known.theirs & known.bits.suit[suit]:
            lowest = known.bits.bottom(theirs)
            could_spoil = known.held_by(known.mates) & known.bits.above(lowest)
            if known.is_under(known.low_of(suit), lowest) and not could_spoil:
                return True
    return False


def _leave_partner_on_lead(known: Knowledge) -> Play | None:
    """Against an open misère, the joker does not take partner's trick on a guess."""
    view = known.view
    if view.open_hand is None or not known.trick.cards or known.winner not in known.mates:
        return None
    others = [play for play in plays_among(view.legal_moves) if not card_in(play).is_joker]
    if len(others) in (0, len(view.legal_moves)) or _has_a_sure_catch(known):
        return None
    return club_choice(replace(view, legal_moves=others)).play


def expected_play(view: View) -> Play | None:
    if view.phase != Phase.PLAY or view.trump != NO_TRUMPS or len(view.legal_moves) == 1:
        return None
    known = Knowledge(view)
    return _return_the_contractors_suit(known) or _leave_partner_on_lead(known)


def usual_move(view: View) -> Move:
    """The club player's move at a real table."""
    return expected_play(view) or club_move(view)
