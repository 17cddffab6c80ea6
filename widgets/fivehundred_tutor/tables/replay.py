"""Bringing a table back by making its logged picks again."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator

# In the log: the slow work that the table was waiting for came back.
WORKED = ["worked"]


class Replay:
    def __init__(self, actions: Iterable[list[str]] = ()) -> None:
        self._left = deque(actions)

    @property
    def is_under_way(self) -> bool:
        return bool(self._left)

    def actions(self, awaits_work: Callable[[], bool]) -> Iterator[list[str]]:
        """As far as the next slow work, which has to be waited for."""
        while self._left and not (self._left[0] == WORKED and awaits_work()):
            yield self._left.popleft()

    def skip_the_wait(self) -> None:
        self._left.popleft()
