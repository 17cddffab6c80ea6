"""A puzzle as a query string: a version, the kind, the rules and the position itself."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import MISSING, Field, fields
from typing import Any
from urllib.parse import urlencode

from ..codes import check_version, rules_from_code, rules_to_code
from ..errors import NotationError, quote
from ..notation import plain, read_call, read_cards, read_suit, read_trump
from .base import Puzzle, whole_number
from .generate import kind_named

LINK_VERSION = 1
_READERS: dict[str, Callable[[str], object]] = {
    "Cards": read_cards,
    "Suit": read_trump,
    "Suit | None": read_suit,
    "Call": read_call,
    "int": whole_number,
    "bool": lambda text: bool(whole_number(text)),
    "tuple[Call, ...]": lambda text: tuple(map(read_call, plain(text).split())),
    "tuple[int, ...]": lambda text: tuple(map(whole_number, plain(text).split())),
}


def _position(kind: type[Puzzle[Any]]) -> list[Field[Any]]:
    return [field for field in fields(kind) if field.name != "rules"]


def to_query(puzzle: Puzzle[Any]) -> str:
    query = {"v": str(LINK_VERSION), "kind": puzzle.kind}
    for field in _position(type(puzzle)):
        value = getattr(puzzle, field.name)
        if value is not None:
            parts = value if isinstance(value, tuple) else [value]
            query[field.name] = " ".join(str(int(p) if isinstance(p, bool) else p) for p in parts)
    return urlencode(query | {"rules": rules_to_code(puzzle.rules)})


def from_query(query: Mapping[str, str]) -> Puzzle[Any]:
    version = query.get("v", "")
    known = version.isascii() and version.isdigit() and len(version) < 6
    check_version(int(version) if known else None, LINK_VERSION, "The puzzle link")
    kind = kind_named(query.get("kind", ""))
    needed = ["rules", *(field.name for field in _position(kind) if field.default is MISSING)]
    for name in needed:
        if name not in query:
            raise NotationError(f"The puzzle link is cut short: it has no {quote(name)}.")
    position = {
        field.name: _READERS[str(field.type)](query[field.name])
        for field in _position(kind)
        if field.name in query
    }
    return kind(rules_from_code(query["rules"]), **position)
