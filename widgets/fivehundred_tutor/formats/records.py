"""The stored format: one JSON record under each key. See docs/formats.md."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

import dacite

from fivehundred.core.deal import Deal
from fivehundred.core.game import Game
from fivehundred.errors import NotationError, quote
from fivehundred.formats.codes import check_version, rules_from_dict
from fivehundred.formats.records import read_record
from fivehundred.puzzles.base import require

from ..plain_data import as_json
from .board import BoardStart, BoardVersion1
from .class_set import read_set
from .match import GameStart, GameVersion1
from .options import Options, check_level
from .pad import Pad
from .results import read_results
from .saved import (
    ClassStart,
    FriendStart,
    Mark,
    PuzzleStart,
    ReviewStart,
    SavedState,
    StepStart,
    WrittenDeal,
)

SMALL_RECORD, LARGE_RECORD = 4000, 40_000
# Records under this prefix are a convenience, and may be dropped for room.
SAVED_PREFIX = "place:"
_KEY = re.compile(r"(place:[a-z]+)(/[\w/-]{1,100})?|([a-z]+)(:[\w/-]{1,80})?", re.ASCII)
_RANGES = {"score": (0, 1), "stability": (0.001, 100_000), "difficulty": (1, 10), "stars": (1, 3)}
_ANY_COUNT = (0, 4_000_000_000)
LOWEST_RATING, HIGHEST_RATING = 100, 3000


@dataclass(frozen=True)
class OwnRules:
    at: int
    name: str
    settings: dict[str, Any]


@dataclass(frozen=True)
class StepDone:
    pass


@dataclass(frozen=True)
class PageVisit:
    at: int
    step: str
    rules: str
    skipped: str


@dataclass(frozen=True)
class StepMarks:
    """By the number of each task in the step."""

    at: int
    marks: dict[str, Mark]


@dataclass(frozen=True)
class Stars:
    """A lesson's best result: of the questions `asked`, those `right` first time with no hint."""

    at: int
    stars: int
    right: int
    asked: int


@dataclass(frozen=True)
class SkillRecord:
    at: int
    tries: int
    score: float
    stability: float
    difficulty: float


@dataclass(frozen=True)
class Doubt:
    at: int
    open: bool
    times: int


@dataclass(frozen=True)
class DailyPuzzles:
    at: int
    day: str
    solved: str


@dataclass(frozen=True)
class Streak:
    at: int
    now: int
    best: int
    day: str


@dataclass(frozen=True)
class PuzzleRating:
    """`trail` has the latest ratings, ending with today's.

    `met` has the ids of the puzzles answered lately, and `last` that of the last to be rated.
    """

    at: int
    answers: int
    deviation: int
    trail: list[int]
    met: str
    last: str

    @property
    def rating(self) -> int:
        return self.trail[-1]


@dataclass(frozen=True)
class FinishedDeal:
    at: int
    text: str
    totals: list[int]


@dataclass(frozen=True)
class PlayedDeal:
    """A deal in the learner's history. They sat South, and `totals` are from before it.

    `level` is that of the bots, if it is known.
    """

    at: int
    deal: WrittenDeal
    totals: list[int]
    level: str = ""

    def __post_init__(self) -> None:
        check_level(self.level)

    def states(self) -> list[Deal]:
        states = self.deal.states()
        require(not self.deal.contract, "It has no auction.")
        Game(states[0].rules, tuple(self.totals))
        return states


@dataclass(frozen=True)
class SetWork:
    """A learner's first answers to a class set, and the names that they gave before this one."""

    at: int
    name: str
    marks: str
    beliefs: str
    former: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class TeachersSet:
    at: int
    code: str


@dataclass(frozen=True)
class ClassResults:
    at: int
    codes: str


@dataclass(frozen=True)
class Texts:
    """Named pieces of text: a form's choices, its undo list, or a pasted file."""

    at: int
    texts: dict[str, str]


def _check_day(record: DailyPuzzles | Streak) -> None:
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", record.day):
        raise NotationError(f"{quote(record.day)} is not a day.")
    date.fromisoformat(record.day)


def _check_ratings(*ratings: int) -> None:
    if not ratings or not all(LOWEST_RATING <= each <= HIGHEST_RATING for each in ratings):
        raise NotationError(f"A rating is from {LOWEST_RATING} to {HIGHEST_RATING:,}.")


def _check_rating(record: PuzzleRating) -> None:
    _check_ratings(*record.trail)
    if not 1 <= record.deviation <= 350:
        raise NotationError("A rating's deviation is from 1 to 350.")


def _check_puzzle(saved: SavedState[PuzzleStart]) -> None:
    if saved.start.rating is not None:
        _check_ratings(saved.start.rating)


def _check_game(saved: SavedState[GameStart]) -> None:
    saved.start.match()


def _check_board(saved: SavedState[BoardStart]) -> None:
    saved.start.set_out()
    if saved.start.is_showing:
        saved.start.lines()


def _doubt_from_1(data: dict[str, Any]) -> object:
    return dacite.from_dict(Doubt, data | {"times": 1 if data.get("open") else 0})


def _saved_from_1(old_kind: type[GameVersion1 | BoardVersion1]) -> Callable[[Any], object]:
    def upgrade(data: dict[str, Any]) -> object:
        old = dacite.from_dict(old_kind, data)
        return SavedState(old.at, old.upgraded())

    return upgrade


class Kind(NamedTuple):
    """Each kind has its own version, so that changing one leaves the others readable everywhere.

    `check` raises ValueError if a record has the right fields and still cannot be used. As it may
    replay a whole game, a small code must not hold a thousand: hence the `only` keys.
    Every page reads all of storage, so `replay` is a check that only an import makes at once.
    """

    shape: Any
    version: int = 1
    from_version_1: Callable[[Any], object] | None = None
    check: Callable[[Any], object] | None = None
    only: tuple[str, ...] = ()
    limit: int = SMALL_RECORD
    replay: Callable[[Any], object] | None = None


KINDS = {
    "rules": Kind(
        OwnRules, 4, check=lambda record: rules_from_dict(record.settings), only=("rules",)
    ),
    "step": Kind(StepDone),
    "page": Kind(PageVisit),
    "marks": Kind(StepMarks),
    "stars": Kind(Stars),
    "skill": Kind(SkillRecord),
    "doubt": Kind(Doubt, 2, _doubt_from_1),
    "daily": Kind(DailyPuzzles, check=_check_day),
    "streak": Kind(Streak, check=_check_day),
    "rating": Kind(PuzzleRating, check=_check_rating, only=("rating",)),
    "table": Kind(Options, 2, only=("table",)),
    "game": Kind(
        SavedState[GameStart], 4, _saved_from_1(GameVersion1), _check_game, ("game",), LARGE_RECORD
    ),
    "deal": Kind(
        FinishedDeal,
        check=lambda record: Game(read_record(record.text).rules, record.totals),
        only=("deal:game", "deal:lesson"),
        limit=LARGE_RECORD,
    ),
    "played": Kind(PlayedDeal, 3, replay=PlayedDeal.states),
    "pad": Kind(Pad, limit=50_000, replay=Pad.games),
    "set": Kind(SetWork, 2, limit=LARGE_RECORD),
    "board": Kind(
        SavedState[BoardStart],
        2,
        _saved_from_1(BoardVersion1),
        _check_board,
        ("board",),
        LARGE_RECORD,
    ),
    "class": Kind(TeachersSet, check=lambda record: read_set(record.code), only=("class",)),
    "given": Kind(TeachersSet, check=lambda record: read_set(record.code)),
    "results": Kind(
        ClassResults, 2, None, lambda record: read_results(record.codes), ("results",), LARGE_RECORD
    ),
    "place:step": Kind(SavedState[StepStart], 2, limit=LARGE_RECORD),
    "place:puzzle": Kind(SavedState[PuzzleStart], 3, check=_check_puzzle, limit=LARGE_RECORD),
    "place:review": Kind(SavedState[ReviewStart], 3, limit=LARGE_RECORD),
    "place:board": Kind(SavedState[BoardStart], check=_check_board, limit=LARGE_RECORD),
    "place:class": Kind(SavedState[ClassStart], limit=LARGE_RECORD),
    "place:friend": Kind(SavedState[FriendStart], 2, limit=LARGE_RECORD),
    "place:choices": Kind(Texts, limit=LARGE_RECORD),
    "place:pasted": Kind(Texts, limit=LARGE_RECORD),
}


def kind_of(key: str) -> str:
    match = _KEY.fullmatch(key)
    return (match[1] or match[3]) if match else ""


def stamped(key: str, record: object) -> dict[str, object]:
    return {"v": KINDS[kind_of(key)].version, **as_json(record)}


def write(key: str, record: object) -> str:
    return json.dumps(stamped(key, record), separators=(",", ":"))


def _entry(key: str) -> str:
    return f"The saved entry {quote(key)}"


def limit_of(key: str) -> int:
    kind = KINDS.get(kind_of(key))
    return kind.limit if kind else LARGE_RECORD


def _check_size(key: str, text: str) -> None:
    limit = limit_of(key)
    if len(text) > limit:
        raise NotationError(f"{_entry(key)} is too large: the limit is {limit:,} characters.")


def why_unusable(key: str, cause: ValueError) -> NotationError:
    """A newer version's code inside a record makes the record a newer version's too."""
    error = type(cause) if isinstance(cause, NotationError) else NotationError
    return error(f"{_entry(key)} cannot be used. {cause}")


def _impossible(key: str, name: str | None) -> NotationError:
    return NotationError(f"{_entry(key)} is damaged: its {quote(name)} is missing or impossible.")


def checked(key: str, data: object, replay: bool = False) -> object:
    """The typed record, if this version can read all of it."""
    if not kind_of(key) or not isinstance(data, dict):
        raise NotationError(f"{_entry(key)} is damaged.")
    kind = KINDS.get(kind_of(key))
    check_version(data.get("v"), kind.version if kind else 0, _entry(key))
    assert kind is not None
    if kind.only and key not in kind.only:
        raise NotationError(f"{_entry(key)} is damaged: nothing is saved under that name.")
    _check_size(key, json.dumps(data, separators=(",", ":")))
    for name, value in data.items():
        low, high = _RANGES.get(name, _ANY_COUNT)
        if isinstance(value, int | float) and not low <= value <= high:
            raise _impossible(key, name)
    try:
        if data["v"] == 1 and kind.from_version_1:
            record = kind.from_version_1(data)
        else:
            record = dacite.from_dict(kind.shape, data)
        if kind.check:
            kind.check(record)
        if replay and kind.replay:
            kind.replay(record)
    except dacite.DaciteFieldError as cause:
        raise _impossible(key, cause.field_path) from None
    except TypeError:
        raise NotationError(f"{_entry(key)} is damaged.") from None
    except ValueError as cause:
        raise why_unusable(key, cause) from None
    return record


def read(key: str, text: str) -> object:
    _check_size(key, text)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise NotationError(f"{_entry(key)} is damaged.") from None
    return checked(key, data)
