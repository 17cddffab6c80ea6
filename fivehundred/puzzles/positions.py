"""A puzzle's position as named pieces of text, for links and for the shipped puzzles."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, Field, fields
from typing import Any, TypeVar

from ..core.notation import plain, read_call, read_cards, read_plays, read_suit, read_trump
from ..core.rules import Rules
from ..errors import NotationError, quote
from .base import Puzzle, whole_number
from .endings.open_hands import EndingPuzzle
from .kinds.judgement import Judgement

Kind = TypeVar("Kind", bound=Puzzle[Any])
Reader = Callable[[str], object]


def _each(read: Reader) -> Reader:
    return lambda text: tuple(map(read, plain(text).split()))


# Every field that a link may hold. Old links must open, so a name never changes its meaning.
_READERS: dict[str, Reader] = {
    **dict.fromkeys(("buried", "cards", "discards", "hand", "kitty", "played"), read_cards),
    **dict.fromkeys(("contractor", "dealer", "first", "leader", "need", "number"), whole_number),
    **dict.fromkeys(("calls", "offered"), _each(read_call)),
    **dict.fromkeys(("suit", "trump"), read_trump),
    **dict.fromkeys(("totals", "won"), _each(whole_number)),
    "contract": read_call,
    "joker_suit": read_suit,
    **dict.fromkeys(("led", "failed"), _each(read_suit)),
    "misere": lambda text: bool(whole_number(text)),
    "trick": read_cards,
    "voids": _each(str.upper),
}
# Only in an ending may a joker have been led with a suit named.
_ENDING_READERS = _READERS | {"trick": read_plays}


def _fields(kind: type[Puzzle[Any]]) -> list[Field[Any]]:
    return [field for field in fields(kind) if field.compare and field.name != "rules"]


def write_position(puzzle: Puzzle[Any]) -> dict[str, str]:
    written = {}
    for field in _fields(type(puzzle)):
        value = getattr(puzzle, field.name)
        if value is not None:
            parts = value if isinstance(value, tuple) else [value]
            written[field.name] = " ".join(str(int(p) if isinstance(p, bool) else p) for p in parts)
    return written


def read_position(kind: type[Kind], rules: Rules, written: Mapping[str, str]) -> Kind:
    return kind(rules, **_read_fields(kind, written))


def write_shared(puzzle: Puzzle[Any]) -> dict[str, str]:
    """For a link or a class set, which may be opened by a release that grades it differently."""
    written = write_position(puzzle)
    if isinstance(puzzle, Judgement) and puzzle.shared_under:
        written["grading"] = str(puzzle.shared_under)
    return written


def read_shared(kind: type[Kind], rules: Rules, written: Mapping[str, str]) -> Kind:
    position = _read_fields(kind, written)
    if issubclass(kind, Judgement):
        position["shared_under"] = whole_number(written.get("grading", "0"))
    return kind(rules, **position)


def _read_fields(kind: type[Puzzle[Any]], written: Mapping[str, str]) -> dict[str, Any]:
    position = {}
    readers = _ENDING_READERS if issubclass(kind, EndingPuzzle) else _READERS
    for field in _fields(kind):
        if field.name in written:
            position[field.name] = readers[field.name](written[field.name])
        elif field.default is field.default_factory is MISSING:
            raise NotationError(f"The puzzle link is cut short: it has no {quote(field.name)}.")
    return position
