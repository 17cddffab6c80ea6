"""The club player's move, in any phase of a deal."""

from collections.abc import Iterator

from ...core.deal import Deal
from ...core.moves import Move
from ...core.view import Phase, View
from ..bidding.calls import club_call
from .card_play import club_choice
from .kitty import discards_in_order, nomination


def club_move(view: View) -> Move:
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    if view.phase == Phase.PLAY:
        return club_choice(view).play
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
