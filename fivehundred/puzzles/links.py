"""A puzzle as a query string: a version, the kind, the rules and the position itself."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from ..formats.codes import check_version, rules_from_code, rules_to_code
from .base import Puzzle, require
from .generate import kind_named
from .positions import read_shared, write_position, write_shared

LINK_VERSION = 2


def to_query(puzzle: Puzzle[Any]) -> str:
    return _query(puzzle, write_shared(puzzle))


def identity_of(puzzle: Puzzle[Any]) -> str:
    """Its link without the grading, which is the same in every release."""
    return _query(puzzle, write_position(puzzle))


def _query(puzzle: Puzzle[Any], position: dict[str, str]) -> str:
    version = LINK_VERSION if "grading" in position else 1
    query = {"v": str(version), "kind": puzzle.kind} | position
    return urlencode(query | {"rules": rules_to_code(puzzle.rules)})


def from_query(query: Mapping[str, str]) -> Puzzle[Any]:
    version = query.get("v", "")
    known = version.isascii() and version.isdigit() and len(version) < 6
    check_version(int(version) if known else None, LINK_VERSION, "The puzzle link")
    kind = kind_named(query.get("kind", ""))
    require("rules" in query, "The puzzle link is cut short: it has no “rules”.")
    return read_shared(kind, rules_from_code(query["rules"]), query)
