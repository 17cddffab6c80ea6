"""The bid that won an auction, who made it, and the sides that it sets against each other."""

from typing import NamedTuple

from ..errors import IllegalMoveError
from .moves import Call
from .rules import Rules
from .seats import same_side, side_of, sitting_out


class Contract(NamedTuple):
    rules: Rules
    bid: Call
    contractor: int

    @property
    def side(self) -> int:
        return side_of(self.rules, self.contractor)

    @property
    def sitting_out(self) -> tuple[int, ...]:
        return sitting_out(self.rules, self.bid, self.contractor)

    def declares(self, seat: int) -> bool:
        """Whether this seat is on the contractor's side."""
        return same_side(self.rules, seat, self.contractor)


def contract_from(rules: Rules, bid: Call | None, contractor: int | None) -> Contract:
    if bid is None or contractor is None:
        raise IllegalMoveError("There is no contract in this deal.")
    return Contract(rules, bid, contractor)


def seat_to_move(turn: int | None) -> int:
    if turn is None:
        raise IllegalMoveError("This deal is over, so there is no move to make.")
    return turn
