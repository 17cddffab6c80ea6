"""PBN-style text as tags, whatever an editor or a mail program has done to it."""

from __future__ import annotations

import html
import json
import re
from bisect import bisect
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ..errors import RecordError

MAX_BYTES = 1_000_000
_TAG = re.compile(r"\[\s{0,9}([A-Za-z][\w-]{0,30})\s{0,9}\"")
_CLOSED = re.compile(r"\"\s{0,9}\]")
_QUOTED_PRINTABLE = re.compile(r"(?:=(?:3D|20|09|[89A-F][0-9A-F]))+")
_MISREAD_UTF8 = re.compile("â[™€].|Ã[¨\x88]|Â\xa0|ï»¿")
_PLAIN = str.maketrans("“”„″\xa0–—−", '"""" ---', "\ufeff\u200b\xad\ufe0f\ufe0e")


class Word(NamedTuple):
    line: int
    text: str


class Tag(NamedTuple):
    """`rows` are the lines under the tag. After the last tag, other text may follow them."""

    name: str
    value: str
    line: int
    rows: list[list[Word]]
    is_last: bool

    def words(self, belongs: Callable[[str], object]) -> list[Word]:
        rows = self.rows
        if self.is_last:
            ours = [
                n
                for n, row in enumerate(rows)
                if 2 * sum(bool(belongs(w.text)) for w in row) > len(row) - 1
            ]
            rows = rows[: ours[-1] + 1] if ours else []
        return [word for row in rows for word in row]


class Tags(dict[str, Tag]):
    """One record's tags, by lower-case name."""

    def __missing__(self, name: str) -> Tag:
        last = max(tag.line for tag in self.values())
        raise RecordError(f"Line {last}: the record ends with no {name.capitalize()} tag.")


@contextmanager
def at_line(line: int) -> Iterator[None]:
    try:
        yield
    except RecordError:
        raise
    except ValueError as cause:
        raise RecordError(f"Line {line}: {cause}") from None


def _decoded(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _lines(given: str | bytes) -> list[str]:
    """The text, repaired, with every line where it was."""
    if not isinstance(given, str | bytes):
        raise RecordError("A record is text, or the bytes of a file.")
    too_long = len(given) > MAX_BYTES
    if too_long or (isinstance(given, str) and len(given.encode(errors="replace")) > MAX_BYTES):
        raise RecordError("That is too large to be a deal record: the limit is 1 MB.")
    text = given if isinstance(given, str) else _decoded(given)
    lines: list[str] = []
    parts: list[str] = []
    for line in [*re.split(r"\r\r\n|\r\n|[\r\n\u2028\u2029]", text), ""]:
        # Mail breaks a long line with a closing equals sign.
        parts.append(line.removesuffix("="))
        if not line.endswith("="):
            lines += [_repaired("".join(parts)), *[""] * (len(parts) - 1)]
            parts = []
    return lines


def _repaired(line: str) -> str:
    if not line:
        return line
    line = _QUOTED_PRINTABLE.sub(lambda m: _decoded(bytes.fromhex(m[0].replace("=", ""))), line)
    line = _MISREAD_UTF8.sub(lambda m: _decoded(m[0].encode("cp1252", errors="replace")), line)
    line = html.unescape(re.sub(r"(?i)</?(?:br|p|div|pre|span)\b[^<>]{0,200}>", " ", line))
    line = line.translate(_PLAIN).lstrip("> \t")
    return "" if line.startswith("%") and not _TAG.search(line) else line


def read_tags(given: str | bytes) -> list[Tags]:
    """Each record in the text. A tag that comes again begins the next."""
    text = "\n".join(_lines(given))
    breaks = [found.start() for found in re.finditer("\n", text)]
    starts = list(_TAG.finditer(text))
    records: list[Tags] = []
    for start, following in zip(starts, [*starts[1:], None], strict=False):
        rest = text[start.end() : following.start() if following else None]
        # Without its bracket, a tag ends at the last quote of the first line that has one.
        closed = _CLOSED.search(rest) or re.search(r"\"(?=[^\"\n]*$)", rest, re.MULTILINE)
        value, below = (rest[: closed.start()], rest[closed.end() :]) if closed else (rest, "")
        line, name = bisect(breaks, start.start()) + 1, start[1].lower()
        rows = [
            [Word(number, word) for word in row.split()]
            for number, row in enumerate(
                below.split("\n"), bisect(breaks, start.end()) + 1 + value.count("\n")
            )
            if row.strip()
        ]
        if not records or (name in records[-1] and name != "note"):
            if records:
                last = next(reversed(records[-1]))
                records[-1][last] = records[-1][last]._replace(is_last=True)
            records.append(Tags())
        records[-1][name] = Tag(start[1], " ".join(value.split()), line, rows, following is None)
    return records
