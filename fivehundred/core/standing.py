"""How a contract stands during the play."""

from typing import NamedTuple

from .cards import HAND_SIZE
from .deal import Deal
from .seats import side_of, side_tricks
from .view import View


class TricksNeeded(NamedTuple):
    """How many more the contractor's side and the defence each need. 0 or less is enough.

    In a misère `to_make` is 0, and `to_beat` counts the trick that the contractor must be given.
    """

    to_make: int
    to_beat: int


def counted_side(position: Deal | View) -> int:
    """The contractor's side or, in a deal with no contract, that of the seat to move."""
    if position.contract:
        return position.declared.side
    return side_of(position.rules, position.mover)


def tricks_taken(position: Deal | View) -> int:
    """The tricks that the `counted_side` has won so far."""
    return side_tricks(position.rules, position.won, counted_side(position))


def tricks_needed(position: Deal | View) -> TricksNeeded:
    """What decides the contract of a deal that was played from its first trick."""
    bid = position.declared.bid.tricks
    taken = tricks_taken(position)
    if position.declared.bid.is_misere:
        return TricksNeeded(0, 1 - taken)
    lost = len(position.tricks) - taken
    spare = HAND_SIZE - bid
    return TricksNeeded(bid - taken, spare + 1 - lost)
