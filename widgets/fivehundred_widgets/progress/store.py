"""Python's copy of the browser's storage.

A change is kept until the browser confirms it. A write names the text it expects to replace: if
another tab got there first the browser refuses it, and the changes are made again on top of that
tab's record.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from fivehundred.errors import NotationError

from . import records
from .records import Record

Change = Callable[[Record | None], Record]
Message = dict[str, Any]


@dataclass
class _Entry:
    """One key. `write` is on its way to the browser, with the first `sent` of the changes."""

    text: str | None = None
    changes: list[Change] = field(default_factory=list)
    write: Message | None = None
    sent: int = 0
    failure: str | None = None


class Store:
    def __init__(self) -> None:
        self.records: dict[str, Record] = {}
        self.unreadable: dict[str, str] = {}
        self._entries: dict[str, _Entry] = {}
        self._blocked = False
        self._numbers = count()
        self._send: Callable[[Message], None] | None = None

    @property
    def connected(self) -> bool:
        return self._send is not None

    @property
    def failure(self) -> str | None:
        """Why something is not saved: "blocked" or "full"."""
        failures = (entry.failure for entry in self._entries.values())
        return "blocked" if self._blocked else next(filter(None, failures), None)

    def connect(
        self, stored: Mapping[str, str], blocked: bool, send: Callable[[Message], None]
    ) -> None:
        """Take in what a browser holds, and offer it whatever it has not confirmed."""
        self._send, self._blocked = send, blocked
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
                self.unreadable[key] = str(cause)
            for change in entry.changes:
                self._apply(key, change)
        self._offer(key)

    def update(self, key: str, change: Change) -> None:
        self._entries.setdefault(key, _Entry()).changes.append(change)
        self._apply(key, change)
        self._offer(key)

    def settle(self, number: int, outcome: str, text: str | None) -> None:
        """The browser's reply to a write: "saved", "clash", "full" or "blocked"."""
        waiting = {e.write["number"]: key for key, e in self._entries.items() if e.write}
        if number not in waiting:
            return
        key = waiting[number]
        entry = self._entries[key]
        entry.write, entry.failure = None, None if outcome in ("saved", "clash") else outcome
        if outcome == "clash":
            self.hear(key, text)
        elif outcome == "saved":
            entry.text, entry.changes = text, entry.changes[entry.sent :]
            # There may be room now for what was refused earlier.
            for other in self._entries:
                self._offer(other)

    def drop_unreadable(self) -> None:
        """Only ever at the learner's own request."""
        if self._send:
            self._send({"type": "remove", "keys": list(self.unreadable)})
        for key in list(self.unreadable):
            self.hear(key, None)

    def _apply(self, key: str, change: Change) -> None:
        self.records[key] = records.stamped(key, change(self.records.get(key)))

    def _offer(self, key: str) -> None:
        entry = self._entries[key]
        if not (self._send and entry.changes) or entry.write or key in self.unreadable:
            return
        text = records.write(self.records[key])
        if text == entry.text:
            entry.changes, entry.failure = [], None
            return
        entry.sent, number = len(entry.changes), next(self._numbers)
        entry.write = {
            "type": "write",
            "number": number,
            "key": key,
            "text": text,
            "was": entry.text,
        }
        self._send(entry.write)
