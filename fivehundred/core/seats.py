"""Who sits where. Seats are numbered clockwise from 0."""

from ..errors import NotationError, quote
from .english import listed
from .moves import DOUBLE_MISERE, Call
from .notation import squeezed
from .rules import Rules

SEAT_NAMES = {
    3: ("West", "East", "South"),
    4: ("North", "East", "South", "West"),
    6: ("North", "North-east", "South-east", "South", "South-west", "North-west"),
}


def seat_name(rules: Rules, seat: int) -> str:
    return SEAT_NAMES[rules.players][seat]


def south(rules: Rules) -> int:
    return SEAT_NAMES[rules.players].index("South")


def left_of(rules: Rules, seat: int) -> int:
    return (seat + 1) % rules.players


def right_of(rules: Rules, seat: int) -> int:
    return (seat - 1) % rules.players


def side_of(rules: Rules, seat: int) -> int:
    return seat % rules.sides


def same_side(rules: Rules, seat: int, other: int) -> bool:
    return side_of(rules, seat) == side_of(rules, other)


def seats_of(rules: Rules, side: int) -> tuple[int, ...]:
    return tuple(range(side, rules.players, rules.sides))


def side_tricks(rules: Rules, won: tuple[int, ...], side: int) -> int:
    """One side's tricks, from those of each seat."""
    return sum(won[side :: rules.sides])


def partners(rules: Rules, seat: int) -> tuple[int, ...]:
    return tuple(other for other in seats_of(rules, side_of(rules, seat)) if other != seat)


def clockwise(rules: Rules, first: int) -> tuple[int, ...]:
    return tuple((first + step) % rules.players for step in range(rules.players))


def sitting_out(rules: Rules, contract: Call, contractor: int) -> tuple[int, ...]:
    alone = contract.is_misere and contract != DOUBLE_MISERE
    return partners(rules, contractor) if alone else ()


def check_seat(rules: Rules, seat: object) -> int:
    if type(seat) is not int or not 0 <= seat < rules.players:
        raise NotationError(
            f"There is no seat {quote(seat)}: the seats are numbered 0 to {rules.players - 1}."
        )
    return seat


def read_seat(rules: Rules, text: object) -> int:
    """A seat by its number or its name."""
    if not isinstance(text, str):
        return check_seat(rules, text)
    names = SEAT_NAMES[rules.players]
    for seat, name in enumerate(names):
        if squeezed(text) in (str(seat), squeezed(name)):
            return seat
    raise NotationError(f"There is no seat {quote(text)}: choose {listed(names, 'or')}.")


def who(rules: Rules, seat: int, verb: str = "", you: int | None = None) -> str:
    """A seat as `you` (South by default) hear it, with its verb: "you lead", "West leads"."""
    if seat == (south(rules) if you is None else you):
        return f"you {verb}".strip()
    name = seat_name(rules, seat)
    return f"{name} {verb}s" if verb else name


def side_name(rules: Rules, side: int, you: int | None = None) -> str:
    """A side as `you` (South by default) hear it: "your side", "West's side"."""
    if side == side_of(rules, south(rules) if you is None else you):
        return "your side"
    if rules.sides == 2:
        return "the other side"
    first, *others = seats_of(rules, side)
    return seat_name(rules, first) + ("'s side" if others else "")


def first_leader(rules: Rules, dealer: int, contract: Call, contractor: int) -> int:
    """Who leads to the first trick."""
    if rules.first_lead == "contractor":
        return contractor
    out = sitting_out(rules, contract, contractor)
    return next(seat for seat in clockwise(rules, left_of(rules, dealer)) if seat not in out)
