"""One table's saved state, in step with storage and so with the learner's other tabs."""

from __future__ import annotations

from dataclasses import replace
from typing import Generic

from ..formats.saved import SavedState, Start, checksum
from ..learner.learner import Learner
from ..scenes.scene import Scene

# Past this many characters of actions at one position, a reload returns to an earlier moment.
_ROOM_FOR_ACTIONS = 12_000


def checksum_of_offer(scene: Scene) -> str:
    return checksum(*scene.pickable, *(scene.hand or ()))


class Saver(Generic[Start]):
    """`saved` is the table as it is here. With no `key` it is never stored."""

    def __init__(self, learner: Learner, key: str, start: Start) -> None:
        self.key = key
        self.saved = SavedState(learner.now, start)
        self._learner = learner
        self._stored: SavedState[Start] | None = None
        self._room = _ROOM_FOR_ACTIONS

    def restart(self, start: Start) -> None:
        self.saved = SavedState(self._learner.now, start)
        self._room = _ROOM_FOR_ACTIONS

    def amend(self, start: Start) -> None:
        """Change a part of the start that has no bearing on the actions since."""
        self.saved = replace(self.saved, start=start)

    def log(self, picks: list[str], before: Scene) -> None:
        self._room -= len(ascii(picks))
        if self._room >= 0:
            opening = self.saved.opening or checksum_of_offer(before)
            actions = self.saved.actions
            self.saved = replace(self.saved, opening=opening, actions=[*actions, picks])

    def take_external_change(self) -> SavedState[Start] | None:
        """The stored state, if this table neither wrote it nor has read it before."""
        stored = self._learner.store.get(self.key, SavedState)
        if stored is None or stored == self._stored:
            return None
        self._stored = stored
        return stored

    @property
    def is_stored(self) -> bool:
        return self._stored is not None

    def save(self) -> None:
        if not (self.key and self._learner.store.connected) or self.saved == self._stored:
            return
        follows = self._stored
        ours = replace(self.saved, at=self._learner.now)
        self._stored = ours
        # If another tab has moved the table on meanwhile, that stands, and this one follows it.
        self._learner.store.update(self.key, lambda old: ours if old in (None, follows) else old)
