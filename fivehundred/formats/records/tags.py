"""PBN-style text as tags, each with the rows under it."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple

from ...errors import RecordError
from .repair import repaired

MOST_TAGS, MOST_ROWS, MOST_WORDS = 20_000, 300, 300
_TAG = re.compile(r"\[\s{0,9}([A-Za-z][\w-]{0,30})\s{0,9}\"")
_CLOSED = re.compile(r"\"\s{0,9}\]")
# Without its bracket, a tag ends at the last quote of the first line that has one.
_LAST_QUOTE = re.compile(r"\"(?=[^\"\n]*$)", re.MULTILINE)
_LIKE_A_CARD = re.compile(r"[A-Z0-9]{2,3},?|[Pp]ass,?")


class Word(NamedTuple):
    line: int
    text: str


class Tag(NamedTuple):
    """`below` is the text under the tag. After a record's last tag, other text may follow."""

    name: str
    value: str
    line: int
    below: str
    is_closed: bool
    is_last: bool
    below_line: int

    @property
    def rows(self) -> list[list[Word]]:
        lines = self.below.split("\n", MOST_ROWS)[:MOST_ROWS]
        return [
            [Word(number, word) for word in text.split(None, MOST_WORDS)[:MOST_WORDS]]
            for number, text in enumerate(lines, self.below_line)
            if text.strip() and not text.startswith("%")
        ]

    def words(self, belongs: Callable[[str], object]) -> list[Word]:
        """The words under the tag. Damage is kept, to be reported; prose at the end is not."""
        rows = self.rows
        if self.is_last:
            ours = [_is_mostly(row, belongs) or _is_like_moves(row) for row in rows]
            end = [*ours, False].index(False)
            later = [at + 1 for at, row in enumerate(rows) if at > end and ours[at] and row[2:]]
            rows = rows[: max([end, *later])]
        return [word for row in rows for word in row]


def _is_mostly(row: list[Word], belongs: Callable[[str], object]) -> bool:
    return 2 * sum(bool(belongs(word.text)) for word in row) > len(row)


def _is_like_moves(row: list[Word]) -> bool:
    return len(row) > 2 and _is_mostly(row, _LIKE_A_CARD.fullmatch)


class Tags(dict[str, Tag]):
    """One record's tags, by lower-case name."""

    def __missing__(self, name: str) -> Tag:
        last = max(tag.line for tag in self.values())
        raise RecordError(f"Line {last}: the record ends with no {name.capitalize()} tag.")

    def check_nothing_is_lost(self) -> None:
        """A broken tag would otherwise pass for the end of an unfinished deal."""
        for name, tag in self.items():
            if not tag.is_closed:
                raise RecordError(f"Line {tag.line}: the {tag.name} tag has no closing quote.")
            if "play" in self or (name in ("auction", "exchange") and '"' not in tag.below):
                continue
            if row := next(filter(_is_like_moves, tag.rows), None):
                raise RecordError(
                    f"Line {row[0].line}: these moves have no whole Auction or Play tag above them."
                )


@contextmanager
def at_line(line: int) -> Iterator[None]:
    try:
        yield
    except RecordError:
        raise
    except ValueError as cause:
        raise RecordError(f"Line {line}: {cause}") from None


def read_tags(given: str | bytes) -> list[Tags]:
    """Each record in the text. A tag that comes again begins the next."""
    text = repaired(given)
    starts = list(islice(_TAG.finditer(text), MOST_TAGS + 1))
    if len(starts) > MOST_TAGS:
        raise RecordError(f"That holds too many records: the limit is {MOST_TAGS:,} tags.")
    records: list[Tags] = []
    line, counted_to = 1, 0
    for start, following in zip(starts, [*starts[1:], None], strict=False):
        line = line + text.count("\n", counted_to, start.start())
        counted_to = start.start()
        rest = text[start.end() : following.start() if following else None]
        name = start[1].lower()
        # A value may have been wrapped, but not over whole rows of moves.
        near = "\n".join(rest.split("\n", 8)[:8])
        closed = _CLOSED.search(near) or _LAST_QUOTE.search(near)
        value, below = (rest[: closed.start()], rest[closed.end() :]) if closed else ("", "")
        if not records or (name in records[-1] and name != "note"):
            if records:
                last = next(reversed(records[-1]))
                records[-1][last] = records[-1][last]._replace(is_last=True)
            records.append(Tags())
        below_line = line + (start[0] + value).count("\n")
        records[-1][name] = Tag(
            start[1], " ".join(value.split()), line, below, bool(closed), not following, below_line
        )
    return records
