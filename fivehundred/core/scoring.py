"""What a finished deal scores."""

from dataclasses import dataclass

from ..errors import NotationError, quote
from .cards import HAND_SIZE
from .english import counted
from .moves import PASS, Call
from .rules import Rules
from .seats import check_seat, side_of, side_tricks
from .settings import MAX_NAME, check_points

SLAM = 250
PER_TRICK = 10


@dataclass(frozen=True)
class _Scored:
    """A side's score has two parts, since a game may cap the points for tricks."""

    rules: Rules

    def contract_points(self, side: int) -> int:
        return 0

    def trick_points(self, side: int) -> int:
        return 0

    @property
    def scores(self) -> tuple[int, ...]:
        sides = range(self.rules.sides)
        return tuple(self.contract_points(side) + self.trick_points(side) for side in sides)


@dataclass(frozen=True)
class Result(_Scored):
    """How a contract ended. `won` counts the tricks of each seat."""

    contract: Call
    contractor: int
    won: tuple[int, ...]

    def __post_init__(self) -> None:
        _check_tricks(self.rules, self.won)
        check_contract(self.rules, self.contract)
        check_seat(self.rules, self.contractor)

    @property
    def side(self) -> int:
        return side_of(self.rules, self.contractor)

    def tricks_of(self, side: int) -> int:
        return side_tricks(self.rules, self.won, side)

    @property
    def tricks(self) -> int:
        """The tricks of the contractor's whole side."""
        return self.tricks_of(self.side)

    @property
    def made(self) -> bool:
        return self.contract.is_made_by(self.tricks)

    @property
    def value(self) -> int:
        return self.rules.value(self.contract)

    @property
    def is_slam(self) -> bool:
        """Whether all ten tricks lift the score above the bid's value."""
        return self.rules.slam and self.made and self.tricks == HAND_SIZE and self.value < SLAM

    @property
    def pays_for_tricks(self) -> bool:
        """Whether the defenders score for tricks in this deal."""
        when = self.rules.defenders_score
        if self.contract.is_misere and not self.rules.pays_against_misere:
            return False
        return when == "always" or (when == "on-defeat" and not self.made)

    def contract_points(self, side: int) -> int:
        if side == self.side and self.is_slam:
            return SLAM
        return _points_for_the_bid(self, side)

    def trick_points(self, side: int) -> int:
        if side == self.side or not self.pays_for_tricks:
            return 0
        if self.contract.is_misere and self.rules.misere_defence == "contractor-tricks":
            return PER_TRICK * self.tricks
        return PER_TRICK * self.tricks_of(side)


@dataclass(frozen=True)
class OwnResult(_Scored):
    """How a contract of the table's own ended, such as a blind misère. No tricks are counted."""

    name: str
    value: int
    contractor: int
    made: bool

    def __post_init__(self) -> None:
        name = self.name
        if not (isinstance(name, str) and name.strip() and name.isprintable()):
            raise NotationError("Give the contract a name, on one line.")
        if len(name) > MAX_NAME:
            raise NotationError(f"{quote(name)} is too long: the limit is {MAX_NAME} characters.")
        check_points(f"The value of {name}", self.value, "value")
        if type(self.made) is not bool:
            raise NotationError(f"Say whether {name} was made.")
        check_seat(self.rules, self.contractor)

    @property
    def side(self) -> int:
        return side_of(self.rules, self.contractor)

    def contract_points(self, side: int) -> int:
        return _points_for_the_bid(self, side)


@dataclass(frozen=True)
class NoContract(_Scored):
    """How a passed-out deal ended, at a table that plays it in no-trumps."""

    won: tuple[int, ...]

    def __post_init__(self) -> None:
        _check_tricks(self.rules, self.won)

    def tricks_of(self, side: int) -> int:
        return side_tricks(self.rules, self.won, side)

    def trick_points(self, side: int) -> int:
        return PER_TRICK * self.tricks_of(side)


# Every way in which a deal that is played can end.
Outcome = Result | OwnResult | NoContract


def _points_for_the_bid(result: Result | OwnResult, side: int) -> int:
    is_bidder = side == result.side
    if result.made:
        return result.value if is_bidder else 0
    if result.rules.failed_bid == "to-defenders":
        return 0 if is_bidder else result.value
    return -result.value if is_bidder else 0


def _check_tricks(rules: Rules, won: tuple[int, ...]) -> None:
    if len(won) != rules.players:
        seats = counted(rules.players, "seat")
        raise NotationError(f"Give the tricks of each of the {seats}, and not {len(won)}.")
    if min(won) < 0:
        raise NotationError("A seat cannot win fewer than no tricks.")
    if sum(won) > HAND_SIZE:
        raise NotationError(f"A deal has ten tricks, and these add up to {sum(won)}.")


def check_contract(rules: Rules, call: Call) -> None:
    if call == PASS:
        raise NotationError("A pass is not a contract, and scores nothing.")
    if rules.is_inkle(call):
        raise NotationError(
            f"{rules.label(call)} is an inkle at this table, and an inkle cannot be the contract."
        )
    if rules.is_too_small(call):
        raise NotationError(
            f"{rules.label(call)} cannot be bid at this table, where the lowest bid is for "
            f"{counted(rules.lowest_bid, 'trick')}."
        )
