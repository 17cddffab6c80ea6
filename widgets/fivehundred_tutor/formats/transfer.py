"""Carrying progress to another browser, as a file or as a code."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from fivehundred.errors import NotationError
from fivehundred.formats.codes import check_version, decode, encode
from fivehundred.formats.records.repair import as_text

from . import records

FORMAT = "fivehundred-progress"
VERSION = 1
# A browser stores about five million characters for a site, so whatever it holds will open.
MAX_IMPORT, MOST_ENTRIES = 7_000_000, 20_000
# These take time to check. Each limit is at least twice what a browser keeps.
_MOST_OF = {"played": (200, "deals"), "pad": (200, "games"), "given": (1000, "class sets")}
_CODE = re.compile(r"FH(\d{1,4})-([\w-]+)", re.ASCII)
PRACTICE_SETS, _PRACTICE_CHOICES = "place:puzzle/practice/", "place:choices/practice/"


def _travels(key: str) -> bool:
    """Of the tables' saved states, only a set of ten takes long enough to be worth carrying."""
    return key.startswith((PRACTICE_SETS, _PRACTICE_CHOICES)) or not key.startswith(
        records.SAVED_PREFIX
    )


def _exported(saved: Mapping[str, object]) -> dict[str, dict[str, object]]:
    return {key: records.stamped(key, saved[key]) for key in sorted(filter(_travels, saved))}


def to_file(saved: Mapping[str, object]) -> str:
    contents = {"format": FORMAT, "v": VERSION, "records": _exported(saved)}
    return json.dumps(contents, separators=(",", ":")) + "\n"


def to_code(saved: Mapping[str, object]) -> str:
    # Equal records are listed once: every finished step has the same one.
    groups: dict[str, list[Any]] = {}
    for key, record in _exported(saved).items():
        groups.setdefault(json.dumps(record), [record]).append(key)
    return f"FH{VERSION}-{encode(list(groups.values()))}."


def read_progress(given: str | bytes) -> dict[str, object]:
    """Read a file or a code, even with the line breaks and quoting of a mail around it."""
    if len(given) > MAX_IMPORT:
        raise NotationError(f"That is too large to be progress: the limit is {MAX_IMPORT:,} bytes.")
    text = as_text(given).replace("\xa0", " ").strip()
    code = None if FORMAT in text else _CODE.search(re.sub(r"[\s>\u200b\xad]", "", text))
    found = _from_code(code) if code else _from_file(text)
    _check_count(len(found), MOST_ENTRIES, "entries")
    kinds = Counter(map(records.kind_of, found))
    for kind, (most, what) in _MOST_OF.items():
        _check_count(kinds[kind], most, what)
    return {key: records.checked(key, found[key], replay=True) for key in filter(_travels, found)}


def _check_count(count: int, most: int, what: str) -> None:
    if count > most:
        raise NotationError(f"That is too much to be progress: the limit is {most:,} {what}.")


def _from_code(code: re.Match[str]) -> dict[str, object]:
    what = "That progress code"
    check_version(int(code[1]), VERSION, what)
    groups = decode(code[2], what, MAX_IMPORT)
    if not isinstance(groups, list) or not all(isinstance(g, list) and g for g in groups):
        raise NotationError(f"{what} is damaged.")
    size = sum(
        len(json.dumps(record, separators=(",", ":"))) * len(keys) for record, *keys in groups
    )
    _check_count(size, MAX_IMPORT, "characters")
    return {str(key): record for record, *keys in groups for key in keys}


def _from_file(text: str) -> dict[str, object]:
    if FORMAT not in text or "{" not in text:
        raise NotationError(
            "That is not Five Hundred progress. Choose a file that this page saved, or paste a "
            "code that starts with FH."
        )
    what = "That progress file"
    start = text.index("{")
    try:
        contents, _ = json.JSONDecoder().raw_decode(text, start)
    except json.JSONDecodeError as cause:
        raise NotationError(f"{what} is damaged or cut short at line {cause.lineno}.") from None
    except (ValueError, RecursionError):
        raise NotationError(f"{what} is damaged.") from None
    check_version(contents.get("v"), VERSION, what)
    if not isinstance(contents.get("records"), dict):
        raise NotationError(f"{what} is damaged: it has no records.")
    return dict(contents["records"])
