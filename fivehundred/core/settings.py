"""What each setting of a table's rules may be."""

from __future__ import annotations

import dataclasses
import difflib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_args

from ..errors import NotationError, RulesError, quote
from .cards import NO_TRUMPS, PACKS
from .english import listed
from .moves import BIDS, MISERES, Call
from .notation import read_call, squeezed

Values = tuple[tuple[int, ...], ...]
AVONDALE: Values = tuple(tuple(40 + 100 * row + 20 * col for col in range(5)) for row in range(5))
CASUAL: Values = tuple(tuple(20 * (row + 2) * (col + 1) for col in range(5)) for row in range(5))
ORIGINAL: Values = tuple(tuple(n * each for each in (40, 60, 80, 100, 120)) for n in range(1, 6))
INVERTED: Values = tuple(tuple(n * each for each in (60, 40, 100, 80, 120)) for n in range(1, 6))
PERFECT: Values = tuple(tuple(value - 20 for value in row) for row in AVONDALE)
VALUE_TABLES = {
    "avondale": AVONDALE,
    "casual": CASUAL,
    "original": ORIGINAL,
    "inverted": INVERTED,
    "perfect": PERFECT,
}
MOST_DEALS = 40
MAX_POINTS = 100_000
MAX_NAME = 30

Gate = Literal["any-time", "seven-or-more", "exactly-seven", "eight-or-more", "after-partner"]
AuctionStyle = Literal["open", "pass-is-final", "one-call", "new-suit"]
Overcall = Literal["points", "tricks", "rung"]
OpenHand = Literal["after-first-trick", "before-first-lead"]
MisereDefence = Literal["nothing", "own-tricks", "contractor-tricks"]
JokerRule = Literal["strict", "free"]
Nomination = Literal["optional", "compulsory", "not-allowed"]
PassedOut = Literal["thrown-in", "same-dealer", "no-trumps", "dealer-bids"]
JokerAfterVoid = Literal["allowed", "barred"]
FailedBid = Literal["minus", "to-defenders"]
DefendersScore = Literal["always", "on-defeat", "never"]
BothOut = Literal["bidder", "higher-total"]
FirstLead = Literal["contractor", "dealers-left"]
Conventions = Literal["natural", "indications"]

SWITCHES = (
    "ten_ends_auction",
    "trump_any_time",
    "joker_any_time",
    "slam",
    "defenders_can_win",
    "back_door",
    "inkles",
    "raise_own_bid",
    "misere_kitty",
)
CHOICES: dict[str, tuple[object, ...]] = {
    "players": (3, 4, 6),
    "sides": (2, 3),
    "pack": tuple(PACKS),
    "auction": get_args(AuctionStyle),
    "overcall": get_args(Overcall),
    "open_hand": get_args(OpenHand),
    "misere_defence": get_args(MisereDefence),
    "joker": get_args(JokerRule),
    "nomination": get_args(Nomination),
    "passed_out": get_args(PassedOut),
    "joker_after_void": get_args(JokerAfterVoid),
    "failed_bid": get_args(FailedBid),
    "defenders_score": get_args(DefendersScore),
    "lowest_bid": (6, 7, 8),
    "both_out": get_args(BothOut),
    "first_lead": get_args(FirstLead),
    "conventions": get_args(Conventions),
} | dict.fromkeys(SWITCHES, (True, False))
MISERE_SETTINGS = dict(zip(("misere", "open_misere", "double_misere"), MISERES, strict=True))
PACKS_FOR = {3: (33,), 4: (43, 45, 46), 6: (63,)}
SIDES_FOR = {3: (3,), 4: (2,), 6: (2, 3)}


def check_choice(setting: str, value: object, choices: tuple[object, ...]) -> None:
    if not any(type(value) is type(choice) and value == choice for choice in choices):
        options = listed(map(repr, choices), "or")
        raise RulesError(f"{setting} cannot be {quote(value)}: choose {options}.")


def check_points(what: str, value: object, setting: str) -> None:
    if type(value) is not int or not 0 < value <= MAX_POINTS:
        raise RulesError(
            f"{what} cannot be {quote(value)}: give a whole number from 1 to {MAX_POINTS:,}.",
            f"The setting is {setting}.",
        )


def check_names(given: Mapping[str, object], known: list[str]) -> None:
    for name in given:
        if name not in known:
            close = difflib.get_close_matches(str(name)[:MAX_NAME], known, n=1)
            advice = f"Did you mean {close[0]}?" if close else f"There are {listed(known)}."
            raise RulesError(f"There is no setting called {quote(name)}. {advice}")


@dataclass(frozen=True)
class Misere:
    """One kind of misère. `rung` is the bid that it sits just above; None places it by value."""

    name: str = "Misère"
    value: int = 250
    gate: Gate = "any-time"
    rung: str | None = None

    def __post_init__(self) -> None:
        name = self.name
        if not (isinstance(name, str) and len(name) <= MAX_NAME and name.isprintable()):
            raise RulesError(
                f"A misère's name cannot be {quote(name)}: give one line of up to {MAX_NAME} "
                "characters."
            )
        if not squeezed(name):
            raise RulesError("A misère's name cannot be blank.")
        check_points(f"{name}'s value", self.value, "value")
        check_choice(f"{name}'s gate", self.gate, get_args(Gate))
        if self.rung is not None:
            rung = standard_call(self.rung)
            if rung not in BIDS:
                raise RulesError(f"{name}'s rung cannot be {quote(self.rung)}: give a bid, as 7NT.")
            object.__setattr__(self, "rung", rung)

    def replace(self, /, **changes: Any) -> Misere:
        """The same misère, with these fields changed."""
        check_names(changes, [field.name for field in dataclasses.fields(self)])
        return dataclasses.replace(self, **changes)


def standard_call(text: str) -> Call | None:
    """Regional words are left out: a table may have given one of them a meaning of its own."""
    try:
        return read_call(text, regional=False)
    except NotationError:
        return None


USUAL_MISERES = {
    "misere": Misere("Misère", 250, "seven-or-more"),
    "open_misere": Misere("Open misère", 500),
    "double_misere": Misere("Double misère", 450, "after-partner"),
}


def bid_label(bid: Call) -> str:
    return f"{bid.tricks}{'NT' if bid.trump == NO_TRUMPS else bid.trump.sign}"


def read_values(values: Any) -> Values:
    if isinstance(values, str) and values in VALUE_TABLES:
        return VALUE_TABLES[values]
    if (
        not isinstance(values, tuple | list)
        or [isinstance(row, tuple | list) and len(row) for row in values[:6]] != [5] * 5
    ):
        raise RulesError(
            f"values must be {', '.join(map(repr, VALUE_TABLES))}, or five rows (six to ten "
            "tricks) of five numbers (♠ ♣ ♦ ♥ NT)."
        )
    for bid, value in zip(BIDS, (value for row in values for value in row), strict=True):
        check_points(f"The value of {bid_label(bid)}", value, "values")
    return tuple(map(tuple, values))
