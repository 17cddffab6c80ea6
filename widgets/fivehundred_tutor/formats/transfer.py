"""Carrying progress to another browser, as a file or as a code."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from typing import Any

from fivehundred.errors import NotationError
from fivehundred.formats.codes import check_version, decode, encode
from fivehundred.formats.records.repair import as_text

from . import records

FORMAT, VERSION = "fivehundred-progress", 1
MAX_IMPORT, MOST_ENTRIES = 200_000, 2000
_CODE = re.compile(r"FH(\d{1,4})-([\w-]+)", re.ASCII)
# These would double a code's length.
_FILE_ONLY = ("deal", "marks", "board", "class", "given", "results", "pad")


def _exported(saved: Mapping[str, object]) -> dict[str, dict[str, object]]:
    keys = sorted(key for key in saved if not key.startswith(records.PLACE))
    return {key: records.stamped(key, saved[key]) for key in keys}


def to_file(saved: Mapping[str, object]) -> str:
    contents = {"format": FORMAT, "v": VERSION, "records": _exported(saved)}
    return json.dumps(contents, indent=1) + "\n"


def to_code(saved: Mapping[str, object]) -> str:
    # Equal records are listed once: every finished step has the same one.
    groups: dict[str, list[Any]] = {}
    for key, record in _exported(saved).items():
        if records.kind_of(key) not in _FILE_ONLY:
            groups.setdefault(json.dumps(record), [record]).append(key)
    return f"FH{VERSION}-{encode(list(groups.values()))}."


def read_progress(given: str | bytes) -> dict[str, object]:
    """Read a file or a code, even with the line breaks and quoting of a mail around it."""
    if len(given) > MAX_IMPORT:
        raise NotationError(f"That is too large to be progress: the limit is {MAX_IMPORT:,} bytes.")
    text = as_text(given).replace("\xa0", " ").strip()
    code = None if FORMAT in text else _CODE.search(re.sub(r"[\s>\u200b\xad]", "", text))
    found = _from_code(code) if code else _from_file(text)
    if len(found) > MOST_ENTRIES:
        raise NotationError(
            f"That is too much to be progress: the limit is {MOST_ENTRIES:,} entries."
        )
    return {key: records.checked(key, record) for key, record in found.items()}


def _from_code(code: re.Match[str]) -> dict[str, object]:
    what = "That progress code"
    check_version(int(code[1]), VERSION, what)
    groups = decode(code[2], what, MAX_IMPORT)
    if not isinstance(groups, list) or not all(isinstance(g, list) and g for g in groups):
        raise NotationError(f"{what} is damaged.")
    return {str(key): record for record, *keys in groups for key in keys}


def _from_file(text: str) -> dict[str, object]:
    if FORMAT not in text or "{" not in text:
        raise NotationError(
            "That is not Five Hundred progress. Choose a file that this page saved, or paste a "
            "code that starts with FH."
        )
    what, start = "That progress file", text.index("{")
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
