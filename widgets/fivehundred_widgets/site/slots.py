"""Sharing out the kernels. A slot is one browser's, known by a cookie, with its pages' kernels."""

from __future__ import annotations

import math
import re
import secrets
import time
from collections.abc import Callable, Container
from dataclasses import dataclass, field

COOKIE = "fivehundred-seat"
MOST_PAGES = 8
_KEY = re.compile(r"[\w-]{24}", re.ASCII)
# A learner who is between pages, or on the course map, keeps their slot this long.
KEPT_SECONDS = 120


class FullError(Exception):
    """There is no room for another learner, or for another page of this one's."""


@dataclass
class Slot:
    key: str
    last_used: float
    kernels: set[str] = field(default_factory=set)
    # Pages whose kernels have not started yet.
    starting: int = 0
    # Pages that are still being sent.
    loading: int = 0
    # Whether the browser has sent the cookie back. One that blocks cookies never does.
    confirmed: bool = False
    # Whether one of its pages has called back. A page that was only downloaded never does.
    claimed: bool = False

    @property
    def pages(self) -> int:
        return len(self.kernels) + self.starting


class Slots:
    def __init__(
        self,
        most: int,
        running: Container[str],
        end_kernel: Callable[[str], None],
        clock: Callable[[], float] = time.monotonic,
        most_pages_in_all: float = math.inf,
    ) -> None:
        self.most = most
        self._running = running
        self._clock = clock
        self._end_kernel = end_kernel
        self._most_pages_in_all = most_pages_in_all
        self._slots: dict[str, Slot] = {}

    def _free_unused(self) -> None:
        now = self._clock()
        for slot in list(self._slots.values()):
            slot.kernels = {kernel for kernel in slot.kernels if kernel in self._running}
            kept = slot.confirmed and slot.claimed and now - slot.last_used < KEPT_SECONDS
            if not (slot.kernels or slot.starting or kept):
                del self._slots[slot.key]

    def _why_full(self, own: Slot | None) -> str:
        if sum(slot.pages for slot in self._slots.values()) >= self._most_pages_in_all:
            return f"This site can hold {self._most_pages_in_all} pages open, and is full."
        if own is None and len(self._slots) >= self.most:
            return f"This site seats {self.most}, and every seat is taken."
        return ""

    def _make_room(self, own: Slot | None) -> None:
        """Slots that nobody has claimed give way, the oldest first."""
        others = [slot for slot in self._slots.values() if slot is not own]
        unclaimed = [slot for slot in others if not (slot.claimed or slot.loading)]
        while cause := self._why_full(own):
            if not unclaimed:
                raise FullError(cause)
            for kernel in self._slots.pop(unclaimed.pop(0).key).kernels:
                self._end_kernel(kernel)

    def take(self, key: str | None) -> Slot:
        """Count a new page in a browser's slot. The caller lowers `starting` and `loading`."""
        self._free_unused()
        slot = self._slots.get(key or "")
        if slot and slot.pages >= MOST_PAGES:
            raise FullError(f"You have {MOST_PAGES} pages open, which is the limit. Close one.")
        self._make_room(slot)
        if slot:
            slot.confirmed = True
        else:
            # After a restart, a browser's tabs all come back with the old key, and share it still.
            known = key if key and _KEY.fullmatch(key) else None
            slot = Slot(known or secrets.token_urlsafe(18), self._clock(), confirmed=bool(known))
            self._slots[slot.key] = slot
        slot.last_used = self._clock()
        slot.starting += 1
        slot.loading += 1
        return slot

    def may_use(self, key: str | None, kernel: str) -> bool:
        """Whether the kernel is this browser's, which then claims its slot.

        A kernel's id is secret, but may have leaked.
        """
        slot = next((slot for slot in self._slots.values() if kernel in slot.kernels), None)
        if slot is None:
            return kernel not in self._running
        if secrets.compare_digest((key or "").encode(), slot.key.encode()):
            slot.confirmed = True
            slot.last_used = self._clock()
        elif slot.confirmed:
            return False
        slot.claimed = True
        return True
