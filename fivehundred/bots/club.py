"""The club player: every move by a rule of thumb."""

from collections.abc import Iterator

from ..core.deal import Deal
from ..core.moves import Move, Play, card_in, plays_among
from ..core.view import Phase, View
from . import follows, leads
from .bidding import club_call
from .kitty import discards_in_order, nomination
from .knowledge import Knowledge
from .miseres import misere_rule
from .open_miseres import against_an_open_hand

# By whether a card has been led, and whether there are trumps.
_RULES_OF_THUMB = {
    (False, True): leads.WITH_TRUMPS,
    (False, False): leads.WITHOUT_TRUMPS,
    (True, True): follows.WITH_TRUMPS,
    (True, False): follows.WITHOUT_TRUMPS,
}


def _rules_of_thumb(known: Knowledge) -> tuple[leads.Rule, ...]:
    if known.view.open_hand is not None and not known.declaring:
        return (against_an_open_hand,)
    if known.misere:
        return (misere_rule(known),)
    role = "partner" if known.declaring else "defender"
    if known.seat == known.view.contractor:
        role = "contractor"
    return _RULES_OF_THUMB[bool(known.trick.cards), known.order.has_trumps][role]


def club_rule(known: Knowledge) -> leads.Rule:
    """The rule of thumb that chooses the card."""
    return next(rule for rule in _rules_of_thumb(known) if rule(known))


def club_card(known: Knowledge) -> Play:
    chosen = next(play for rule in _rules_of_thumb(known) if (play := rule(known)))
    if not known.misere:
        return chosen
    return next(play for play in plays_among(known.view.legal_moves) if card_in(play) == chosen)


def club_move(view: View) -> Move:
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    if view.phase == Phase.PLAY:
        return club_card(Knowledge(view))
    if view.phase == Phase.AUCTION:
        return club_call(view)
    return discards_in_order(view)[0] if view.phase == Phase.KITTY else nomination(view)


def states_between_clubs(deal: Deal) -> Iterator[Deal]:
    """The deal before each move, and at its end. It is played only as far as it is read."""
    yield deal
    while deal.turn is not None:
        moves = deal.legal_moves
        deal = deal.apply(moves[0] if len(moves) == 1 else club_move(deal.view(deal.turn)))
        yield deal


def played_out(deal: Deal) -> Deal:
    """The deal finished by club players."""
    *_, finished = states_between_clubs(deal)
    return finished
