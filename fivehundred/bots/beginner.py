"""The beginner: a club player with a few of the bad habits that people have, kept all game."""

from collections.abc import Callable
from dataclasses import replace

from ..core.cards import KING, NO_TRUMPS, in_pack_order
from ..core.chance import Chance
from ..core.moves import Call, Discards, Move, card_in, plays_among
from ..core.view import Phase, View
from .bidding.calls import Prospect, club_call
from .club import club_move
from .club.kitty import smallest_first
from .knowledge import Knowledge
from .manners import usual_move

# What each king adds to a hand's strength, in the eyes of one who counts kings as winners.
_KING_AS_A_WINNER = 0.4
_HABITS_EACH = 4


def spend_the_joker(known: Knowledge) -> Move | None:
    """On the first trick that it would take from an opponent."""
    if known.misere or not known.trick.cards or known.winner in known.mates:
        return None
    jokers = [card for card in known.bits.cards(known.legal & known.beats_best) if card.is_joker]
    return jokers[0] if jokers else None


def cash_aces_before_drawing_trumps(known: Knowledge) -> Move | None:
    if known.misere or known.trick.cards:
        return None
    return next((known.top_of(suit) for suit in known.plain_suits if known.winners(suit)), None)


def lead_away_from_a_king(known: Knowledge) -> Move | None:
    if known.misere or known.trick.cards:
        return None
    suits = (s for s in known.plain_suits if known.higher(known.top_of(s)) == 1)
    return next((known.low_of(s) for s in suits if known.holding(s).bit_count() > 1), None)


def fight_partner(known: Knowledge) -> Move | None:
    if known.misere or not known.trick.cards or known.winner not in known.mates:
        return None
    over = known.following & known.beats_best
    return known.bits.bottom(over) if over else None


def hoard_trumps(known: Knowledge) -> Move | None:
    """Early on, throw the smallest card rather than ruff."""
    plain = known.legal & ~known.trumps
    if known.misere or not known.trick.cards or known.following or len(known.view.tricks) > 4:
        return None
    return min(known.bits.cards(plain), key=lambda card: card.rank) if plain else None


def play_lowest_in_a_misere(known: Knowledge) -> Move | None:
    plays = plays_among(known.view.legal_moves)
    return min(plays, key=lambda play: card_in(play).rank) if known.misere else None


HABITS: tuple[Callable[[Knowledge], Move | None], ...] = (
    spend_the_joker,
    cash_aces_before_drawing_trumps,
    lead_away_from_a_king,
    fight_partner,
    hoard_trumps,
    play_lowest_in_a_misere,
)


def _dares(view: View, prospect: Prospect) -> bool:
    """A high bid is frightening, and so is any contract without trumps."""
    call = prospect.call
    is_familiar = call.tricks <= 7 and call.trump != NO_TRUMPS
    return prospect.chance >= (0.6 if is_familiar else 0.85)


def _call(view: View) -> Call:
    """Kings count as winners, and the score is not looked at."""
    kings = sum(card.rank == KING for card in view.hand)
    return club_call(replace(view, totals=None), _KING_AS_A_WINNER * kings, _dares)


def beginner_move(view: View, seed: object) -> Move:
    if len(view.legal_moves) == 1 or view.phase == Phase.NOMINATION:
        return club_move(view)
    if view.phase == Phase.AUCTION:
        return _call(view)
    known = Knowledge(view)
    if isinstance(view.legal_moves, Discards):
        smallest = smallest_first(view)[: view.legal_moves.size]
        return club_move(view) if known.misere else in_pack_order(smallest)
    own = Chance(f"{seed}/{view.seat}").sample(HABITS, _HABITS_EACH)
    return next(filter(None, (habit(known) for habit in own)), None) or usual_move(view)
