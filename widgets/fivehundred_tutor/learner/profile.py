"""What the parts of a learner need to know of the whole."""

from __future__ import annotations

from datetime import date
from typing import Protocol

from fivehundred.core.rules import Rules

from .store import Store


class Profile(Protocol):
    store: Store
    today: date

    @property
    def now(self) -> int: ...

    @property
    def rules(self) -> Rules: ...
