"""One table's place, in step with storage and so with the learner's other tabs."""

from __future__ import annotations

from dataclasses import replace
from typing import Generic

from ..formats.places import Place, Start, checksum
from ..learner.learner import Learner
from ..scenes.scene import Scene

# Past this many characters of actions at one position, a reload returns to an earlier moment.
_ROOM_FOR_ACTIONS = 12_000


def opening_of(scene: Scene) -> str:
    return checksum(*scene.pickable, *(scene.hand or ()))


class PlaceKeeper(Generic[Start]):
    """`place` is the table as it is here. With no `key` it is never stored."""

    def __init__(self, learner: Learner, key: str, start: Start) -> None:
        self.key, self.place, self._learner = key, Place(learner.now, start), learner
        self._stored: Place[Start] | None = None
        self._room = _ROOM_FOR_ACTIONS

    def restart(self, start: Start) -> None:
        self.place, self._room = Place(self._learner.now, start), _ROOM_FOR_ACTIONS

    def amend(self, start: Start) -> None:
        """Change a part of the start that has no bearing on the actions since."""
        self.place = replace(self.place, start=start)

    def log(self, picks: list[str], before: Scene) -> None:
        self._room -= len(ascii(picks))
        if self._room >= 0:
            opening, actions = self.place.opening or opening_of(before), self.place.actions
            self.place = replace(self.place, opening=opening, actions=[*actions, picks])

    def take_external_change(self) -> Place[Start] | None:
        """The stored place, if this table neither wrote it nor has read it before."""
        stored = self._learner.store.get(self.key, Place)
        if stored is None or stored == self._stored:
            return None
        self._stored = stored
        return stored

    @property
    def is_stored(self) -> bool:
        return self._stored is not None

    def save(self) -> None:
        if not (self.key and self._learner.store.connected) or self.place == self._stored:
            return
        follows, ours = self._stored, replace(self.place, at=self._learner.now)
        self._stored = ours
        # If another tab has moved the table on meanwhile, that stands, and this one follows it.
        self._learner.store.update(self.key, lambda old: ours if old in (None, follows) else old)
