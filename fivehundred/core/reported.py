"""The outcome of a deal that was played with real cards, from what the players report."""

from collections.abc import Sequence

from ..errors import NotationError, quote
from .cards import HAND_SIZE
from .english import capital, counted, in_words
from .moves import PASS, Call
from .rules import Rules
from .scoring import NoContract, Outcome, OwnResult, Result, check_contract
from .seats import read_seat, side_of

Tricks = int | Sequence[int] | None


def reported(
    rules: Rules,
    bid: str,
    by: int | str | None,
    tricks: Tricks,
    value: int | None,
    made: bool | None,
) -> Outcome | None:
    """None is a deal that was thrown in. `Game.scored` describes the arguments."""
    if value is not None or made is not None:
        if value is None or made is None or tricks is not None:
            raise NotationError(
                "For a contract of your own, give its value and whether it was made, and no tricks."
            )
        return OwnResult(rules, bid, value, _bidder(rules, by), made)
    call = rules.read_call(bid)
    if call == PASS:
        return _passed_out(rules, by, tricks)
    check_contract(rules, call)
    if call not in rules.heights:
        raise NotationError(f"This table does not play {rules.label(call)}.")
    return _contract(rules, call, _bidder(rules, by), tricks)


def _bidder(rules: Rules, by: int | str | None) -> int:
    if by is None:
        raise NotationError("Say who made the bid.")
    return read_seat(rules, by)


def check_tricks(tricks: object) -> int:
    if type(tricks) is not int:
        raise NotationError(f"{quote(tricks)} is not a number of tricks: give one from 0 to 10.")
    if tricks < 0:
        raise NotationError("A side cannot take fewer than no tricks.")
    if tricks > HAND_SIZE:
        raise NotationError(f"A deal has ten tricks, so no side can take {in_words(tricks)}.")
    return tricks


def _by_side(rules: Rules, tricks: Sequence[int]) -> list[int]:
    if len(tricks) != rules.sides:
        sides = counted(rules.sides, "side")
        raise NotationError(f"Give the tricks of each of the {sides}, and not {len(tricks)}.")
    total = sum(map(check_tricks, tricks))
    if total != HAND_SIZE:
        raise NotationError(f"A deal has ten tricks, and these add up to {total}.")
    return list(tricks)


def _passed_out(rules: Rules, by: int | str | None, tricks: Tricks) -> NoContract | None:
    if by is not None:
        raise NotationError("Nobody is the bidder when everyone has passed.")
    if rules.passed_out != "no-trumps":
        if tricks is not None:
            raise NotationError(
                "At this table a passed-out deal is not played, so it has no tricks."
            )
        return None
    if not isinstance(tricks, tuple | list):
        raise NotationError("At this table a passed-out deal is played: give each side's tricks.")
    return NoContract(rules, (*_by_side(rules, tricks), *[0] * (rules.players - rules.sides)))


def needs_each_sides_tricks(rules: Rules, call: Call, tricks: int) -> bool:
    """Whether the score depends on how two defending sides shared the other tricks."""
    if rules.sides == 2 or tricks == HAND_SIZE:
        return False
    rest = HAND_SIZE - tricks
    seats = [0] * (rules.players - rules.sides)
    one_way = (tricks, rest, 0, *seats)
    other_way = (tricks, 0, rest, *seats)
    return Result(rules, call, 0, one_way).scores != Result(rules, call, 0, other_way).scores


def _contract(rules: Rules, call: Call, by: int, tricks: Tricks) -> Result:
    side = side_of(rules, by)
    if tricks is None:
        raise NotationError("Say how many tricks the bidder's side took.")
    if isinstance(tricks, tuple | list):
        by_side = _by_side(rules, tricks)
    else:
        taken = check_tricks(tricks)
        if needs_each_sides_tricks(rules, call, taken):
            raise NotationError(
                f"{capital(counted(rules.sides, 'side'))} score apart, so give the tricks of each."
            )
        by_side = [0] * rules.sides
        by_side[side] = taken
        by_side[(side + 1) % rules.sides] = HAND_SIZE - taken
    # A side's tricks are put down to one of its seats: the bidder, or else its first.
    won = [*by_side, *[0] * (rules.players - rules.sides)]
    won[side] = 0
    won[by] = by_side[side]
    return Result(rules, call, by, tuple(won))
