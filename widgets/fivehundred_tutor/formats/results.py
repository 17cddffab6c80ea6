"""A learner's result as a short code, and a class's results from a pasted text."""

from __future__ import annotations

import base64
import binascii
import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from fivehundred.errors import NotationError, quote
from fivehundred.formats.codes import check_version
from fivehundred.puzzles.base import require
from fivehundred.puzzles.diagnosis.misconceptions import MISCONCEPTIONS

from .class_set import MOST_ITEMS, is_printable

RESULT_VERSION, MOST_NAME, MOST_FORMER_NAMES = 2, 24, 20
WRONG, HINTED, RIGHT = MARKS = "whr"
MARK_WORDS = {WRONG: "wrong", HINTED: "with a hint", RIGHT: "right"}
# A code holds these by position, so a new one goes at the end.
BELIEFS = (
    "highest-card-wins",
    "ace-is-low",
    "bid-order-in-tricks",
    "trump-must-be-higher",
    "ace-tops-trumps",
    "left-bower-stays-home",
    "bowers-swapped",
    "every-jack-is-a-bower",
    "bowers-in-no-trumps",
    "joker-is-wild",
    "trump-any-time",
    "must-trump",
    "must-win",
    "follow-the-winner",
    "colour-is-suit",
    "bid-is-mine-alone",
    "bridge-suit-order",
    "must-raise-the-number",
    "dealers-left-leads",
    "exact-bid",
    "paid-for-overtricks",
    "set-scores-zero",
    "defenders-score-only-on-a-set",
    "slam-adds-250",
    "misere-allows-one",
)
_START = re.compile(r"FHR(\d{1,3}) ?-", re.IGNORECASE)
# Digits that base 32 lacks, as someone copying from a screen would mean them.
_MISREAD = str.maketrans("018", "OIB")
_LONGEST = 600
# A mail thread quotes each code many times.
_MOST_CODES = 10_000


def name_check(name: str) -> int:
    return binascii.crc_hqx(name.encode(), 0)


class ClassResult(NamedTuple):
    """`marks` has a letter for each first attempt. `former` has a check of each earlier name."""

    set_id: str
    name: str
    marks: str
    beliefs: tuple[str, ...]
    former: tuple[int, ...] = ()

    @property
    def code(self) -> str:
        """Version 1, which every release reads, unless the name has been changed."""
        marks = sum(MARKS.index(mark) << 2 * at for at, mark in enumerate(self.marks))
        body = bytes.fromhex(self.set_id) + bytes([len(self.marks), len(self.beliefs)])
        body += marks.to_bytes((len(self.marks) + 3) // 4) + bytes(map(BELIEFS.index, self.beliefs))
        if self.former:
            body += bytes([len(self.former)]) + b"".join(each.to_bytes(2) for each in self.former)
        body += self.name.encode()
        packed = bytes([len(body)]) + body + binascii.crc_hqx(body, 0).to_bytes(2)
        return f"FHR{2 if self.former else 1}-{base64.b32encode(packed).decode().rstrip('=')}"

    def replaces(self, other: ClassResult) -> bool:
        """Whether this is the same learner's result, sent again under a later name."""
        is_same_work = (self.set_id, self.marks) == (other.set_id, other.marks)
        is_later = len(self.former) > len(other.former)
        return is_same_work and is_later and name_check(other.name) in self.former


def read_name(text: str) -> str:
    seen = (c if is_printable(c) else " " for c in unicodedata.normalize("NFC", text[:1000]))
    name = " ".join("".join(seen).split())
    shows = any(unicodedata.category(c) not in ("Cf", "Zs") for c in name)
    require(shows, "Type your name first, so that your teacher knows whose result this is.")
    require(
        len(name) <= MOST_NAME, f"A name has up to {MOST_NAME} letters, and that has {len(name)}."
    )
    return name


def _bytes(letters: str) -> bytes:
    return base64.b32decode(letters.ljust(-(-len(letters) // 8) * 8, "A"))


def _result(version: int, after_the_dash: str) -> ClassResult:
    """A code begins with its length, so it may be wrapped, or run straight into other words."""
    letters = re.sub(r"\s", "", after_the_dash).upper().translate(_MISREAD)
    packed = _bytes(re.split("[^A-Z2-7]", letters)[0]) or b"\0"
    body = packed[1 : packed[0] + 1]
    check = packed[packed[0] + 1 :][:2]
    if len(body) < 6 or check != binascii.crc_hqx(body, 0).to_bytes(2) or body[3] > MOST_ITEMS:
        raise ValueError
    beliefs_at = 5 + (body[3] + 3) // 4
    name_at = beliefs_at + body[4]
    marks = int.from_bytes(body[5:beliefs_at])
    name = body[name_at:]
    former = []
    if version == 2:
        former = [int.from_bytes(name[at : at + 2]) for at in range(1, 2 * name[0], 2)]
        name = name[1 + 2 * len(former) :]
    return ClassResult(
        body[:3].hex(),
        read_name(name.decode()),
        "".join(MARKS[marks >> 2 * at & 3] for at in range(body[3])),
        tuple(dict.fromkeys(BELIEFS[at] for at in body[beliefs_at:name_at])),
        tuple(former),
    )


def results_in(text: str) -> tuple[list[ClassResult], list[NotationError]]:
    """Each different result, and what is wrong with each code that cannot be read."""
    found: dict[ClassResult, None] = {}
    errors: dict[str, NotationError] = {}
    starts = list(islice(_START.finditer(text), _MOST_CODES + 1))
    require(len(starts) <= _MOST_CODES, f"That holds too many codes: the limit is {_MOST_CODES:,}.")
    for start in starts:
        rest = text[start.end() : start.end() + _LONGEST]
        version = int(start[1])
        what = f"The code {quote(start[0] + [*rest.split(), ''][0], 24)}"
        try:
            check_version(version, RESULT_VERSION, what)
        except NotationError as cause:
            errors[what] = cause
            continue
        try:
            found[_result(version, rest)] = None
        except (ValueError, IndexError):
            errors[what] = NotationError(f"{what} is damaged or cut short.")
    return list(found), list(errors.values())


@lru_cache(maxsize=2)
def read_results(codes: str) -> tuple[ClassResult, ...]:
    """Stored codes, every one of which must be readable."""
    results = []
    for code in codes.split():
        found, errors = results_in(code)
        if errors:
            raise errors[0]
        require(found, f"{quote(code, 24)} is not a result code.")
        results += found
    return tuple(results)


def commonest(results: Sequence[ClassResult]) -> list[tuple[str, list[str]]]:
    """What the class may be thinking, and who."""
    counts = Counter(belief for result in results for belief in result.beliefs)
    return [
        (MISCONCEPTIONS[belief].thinks, [r.name for r in results if belief in r.beliefs])
        for belief, _ in counts.most_common()
    ]


def _as_text(cell: str) -> str:
    """A spreadsheet runs a cell that begins with one of these as a formula."""
    start = unicodedata.normalize("NFKC", cell).lstrip(" \u200c\u200d")[:1]
    return f"'{cell}" if start in ("=", "+", "-", "@") else cell


def as_csv(titles: Sequence[str], results: Sequence[ClassResult]) -> str:
    # The byte-order mark tells Excel that names are in UTF-8.
    writer = csv.writer(out := io.StringIO("\ufeff"), quoting=csv.QUOTE_NONNUMERIC)
    out.seek(1)
    heads = [f"{number}. {title}" for number, title in enumerate(titles, start=1)]
    writer.writerow(["Name", "Right first time", *heads, "Misconceptions"])
    for _, name, marks, beliefs, _ in results:
        words = [MARK_WORDS[mark] for mark in marks]
        writer.writerow([_as_text(name), marks.count(RIGHT), *words, " ".join(beliefs)])
    return out.getvalue()
