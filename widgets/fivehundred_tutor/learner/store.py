"""Python's copy of the browser's storage.

A change is kept until the browser confirms it. A write names the text it expects to replace: if
another tab got there first the browser refuses it, and the changes are made again on top of that
tab's record.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any, TypedDict, TypeVar

from fivehundred.errors import NotationError

from ..formats import records
from ..formats.records import SAVED_PREFIX

Record = TypeVar("Record")
# Every page is sent all of storage, so the saved states together keep within this many characters.
ROOM_FOR_SAVED = 100_000
_DROPPED_LAST = ("place:choices", "place:class")


class Write(TypedDict):
    """With no `text`, the key is removed."""

    type: str
    number: int
    key: str
    text: str | None
    was: str | None


@dataclass
class _Entry:
    """One key. `write` is on its way to the browser, with the first `sent` of the changes."""

    text: str | None = None
    changes: list[Callable[[Any], object]] = field(default_factory=list)
    write: Write | None = None
    sent: int = 0
    failure: str | None = None


class Store:
    def __init__(self) -> None:
        self.records: dict[str, Any] = {}
        self.unreadable: dict[str, NotationError] = {}
        self._entries: dict[str, _Entry] = {}
        self._blocked = False
        self._numbers = count()
        self._send: Callable[[Write], None] | None = None

    @property
    def connected(self) -> bool:
        return self._send is not None

    @property
    def failure(self) -> str | None:
        """Why something is not saved: "blocked", "full" or "large"."""
        failures = (entry.failure for entry in self._entries.values())
        return "blocked" if self._blocked else next(filter(None, failures), None)

    def get(self, key: str, shape: type[Record]) -> Record | None:
        record = self.records.get(key)
        assert record is None or isinstance(record, shape)
        return record

    def update(self, key: str, change: Callable[[Any], object]) -> None:
        """`change` may be called again, on another tab's record. It gives None to remove one."""
        self._entries.setdefault(key, _Entry()).changes.append(change)
        self._apply(key, change)
        self._offer(key)
        if key.startswith(SAVED_PREFIX):
            self._keep_saved_in_bounds()

    def put(self, key: str, record: object) -> None:
        self.update(key, lambda _: record)

    def connect(
        self, stored: Mapping[str, str], blocked: bool, send: Callable[[Write], None]
    ) -> None:
        """Take in what a browser holds, and offer it whatever it has not confirmed."""
        self._send = send
        self._blocked = blocked
        for key in sorted({*stored, *self._entries}):
            write = self._entries.setdefault(key, _Entry()).write
            if write:
                # Sent twice under one number, a write still counts once.
                send(write)
            else:
                self.hear(key, stored.get(key))

    def hear(self, key: str, text: str | None) -> None:
        """The browser now holds this text. With a write on its way, the reply will say so too."""
        entry = self._entries.setdefault(key, _Entry())
        if entry.write:
            return
        if entry.text != text:
            entry.text = text
            self.records.pop(key, None)
            self.unreadable.pop(key, None)
            try:
                if text is not None:
                    self.records[key] = records.read(key, text)
            except NotationError as cause:
                self.unreadable[key] = cause
            for change in entry.changes:
                self._apply(key, change)
        self._offer(key)

    def settle(self, number: int, outcome: str, text: str | None) -> None:
        """The browser's reply to a write: "saved", "clash", "full" or "blocked"."""
        waiting = {e.write["number"]: key for key, e in self._entries.items() if e.write}
        if number not in waiting:
            return
        key = waiting[number]
        entry = self._entries[key]
        entry.write = None
        entry.failure = None
        if outcome == "saved":
            entry.changes = entry.changes[entry.sent :]
            if key in self.unreadable:
                self.hear(key, text)
            entry.text = text
        elif outcome == "clash":
            self.hear(key, text)
        else:
            if outcome != "full" or not self._drop_oldest_saved():
                entry.failure = outcome
            return
        # There may be room now for what was refused earlier.
        for other in list(self._entries):
            self._offer(other)

    def refuse(self, key: str, cause: ValueError) -> None:
        """A record that read well has proved to be of no use. It is reported, and left as it is."""
        self.unreadable[key] = records.why_unusable(key, cause)
        self.records.pop(key, None)

    def delete_unreadable(self, key: str) -> None:
        """Only ever at the learner's own request."""
        if key in self.unreadable and not self._entries[key].write:
            self._write(key, None, sent=0)

    def _apply(self, key: str, change: Callable[[Any], object]) -> None:
        if (record := change(self.records.get(key))) is None:
            self.records.pop(key, None)
        else:
            self.records[key] = record

    def _offer(self, key: str) -> None:
        entry = self._entries[key]
        if not (self._send and entry.changes) or entry.write or key in self.unreadable:
            return
        text = records.write(key, self.records[key]) if key in self.records else None
        if text == entry.text:
            entry.changes = []
            entry.failure = None
        elif text and len(text) > records.limit_of(key):
            # It could not be read back. What is stored stays, until a change makes this fit.
            entry.failure = "large"
        else:
            self._write(key, text, sent=len(entry.changes))

    def _write(self, key: str, text: str | None, sent: int) -> None:
        assert self._send is not None
        entry = self._entries[key]
        number = next(self._numbers)
        entry.write = Write(type="write", number=number, key=key, text=text, was=entry.text)
        entry.sent = sent
        self._send(entry.write)

    def _saved_keys(self) -> list[str]:
        return [key for key in self.records if key.startswith(SAVED_PREFIX)]

    def _size(self, key: str) -> int:
        entry = self._entries[key]
        return len(key) + len((entry.write["text"] if entry.write else entry.text) or "")

    def _keep_saved_in_bounds(self) -> None:
        while sum(map(self._size, self._saved_keys())) > ROOM_FOR_SAVED:
            if not self._drop_oldest_saved():
                return

    def _drop_oldest_saved(self) -> bool:
        """False if there is none, other than those that are being written now."""
        idle = [key for key in self._saved_keys() if not self._entries[key].changes]
        if not idle:
            return False
        key = min(idle, key=lambda key: (key.startswith(_DROPPED_LAST), self.records[key].at))
        oldest = self.records.pop(key)
        # Another tab may have just gone on with it.
        self._entries[key].changes.append(lambda now: None if now == oldest else now)
        self._offer(key)
        return True
