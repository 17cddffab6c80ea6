"""Python's copy of the browser's storage.

A write names the text it expects to replace. If another tab got there first, the browser refuses
it, and the change is made again on top of that tab's record.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from itertools import count
from typing import Any

from fivehundred.errors import NotationError

from . import records
from .records import Record

Change = Callable[[Record | None], Record]


class Store:
    def __init__(self) -> None:
        self.records: dict[str, Record] = {}
        self.unreadable: dict[str, str] = {}
        self.failure: str | None = None
        self._expected: dict[str, str | None] = {}
        self._pending: dict[int, tuple[str, Change]] = {}
        self._numbers = count()
        self._send: Callable[[dict[str, Any]], None] | None = None

    @property
    def connected(self) -> bool:
        return self._send is not None

    def connect(self, stored: Mapping[str, str], send: Callable[[dict[str, Any]], None]) -> None:
        """Take in what a browser holds, then redo the changes that no browser has confirmed."""
        self._send, waiting, self._pending = send, list(self._pending.values()), {}
        for key, _ in waiting:
            self.records.pop(key, None)
            self._expected.pop(key, None)
        for key in {*stored, *(key for key, text in self._expected.items() if text)}:
            self.hear(key, stored.get(key))
        for key, change in waiting:
            self.update(key, change)

    def hear(self, key: str, text: str | None) -> None:
        """The browser now holds this text under the key."""
        if self._expected.get(key) == text:
            return
        self._expected[key] = text
        self.records.pop(key, None)
        self.unreadable.pop(key, None)
        if text is not None:
            try:
                self.records[key] = records.read(key, text)
            except NotationError as cause:
                self.unreadable[key] = str(cause)

    def update(self, key: str, change: Change) -> None:
        before = self.records.get(key)
        record = self.records[key] = {"v": records.VERSION} | change(before)
        if key in self.unreadable or record == before:
            return
        number, text = next(self._numbers), records.write(record)
        self._pending[number] = key, change
        if self._send:
            was, self._expected[key] = self._expected.get(key), text
            self._send({"type": "write", "number": number, "key": key, "text": text, "was": was})

    def settle(self, number: int, outcome: str, text: str | None) -> None:
        """The browser's reply to a write: "saved", "clash", "full" or "blocked"."""
        if number not in self._pending:
            return
        key, change = self._pending.pop(number)
        if outcome == "saved":
            self.failure = None
        elif outcome == "clash":
            self._expected[key] = None if text else ""
            self.hear(key, text)
            self.update(key, change)
        else:
            self.failure, self._expected[key] = outcome, text

    def drop_unreadable(self) -> None:
        """Only ever at the learner's own request."""
        if self._send:
            self._send({"type": "remove", "keys": list(self.unreadable)})
        for key in list(self.unreadable):
            self.hear(key, None)
