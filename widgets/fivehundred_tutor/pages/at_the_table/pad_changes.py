"""Every change to a game on the pad, so that it can be undone and redone."""

from __future__ import annotations

import json
from dataclasses import replace
from typing import Any, NamedTuple

from fivehundred.puzzles.base import require

from ...formats.pad import Pad
from ...learner.choices import Choices
from ...learner.learner import Learner
from ...learner.pads import KeptGame

_MOST_KEPT = 20


class Change(NamedTuple):
    """Of one `field` of a pad, or of its lines from `at`. `what` names it: "deal 3"."""

    what: str
    field: str
    before: Any
    after: Any
    at: int = 0

    def reversed(self) -> Change:
        return self._replace(before=self.after, after=self.before)

    def fits(self, pad: Pad) -> bool:
        if self.field == "lines":
            return bool(pad.lines[self.at : self.at + len(self.before)] == self.before)
        return bool(getattr(pad, self.field) == self.before)

    def made_to(self, pad: Pad) -> Pad:
        if self.field == "lines":
            later = pad.lines[self.at + len(self.before) :]
            return replace(pad, lines=[*pad.lines[: self.at], *self.after, *later])
        return replace(pad, **{self.field: self.after})


class PadChanges:
    """Each game has its own two lists, which outlast a reload."""

    def __init__(self, learner: Learner, kept: KeptGame) -> None:
        self._learner = learner
        self._kept = kept
        self._notes = Choices(learner, kept.key.replace(":", "/"))

    def _listed(self, name: str) -> list[Change]:
        match json.loads(self._notes.texts.get(name, "[]")):
            case [*rows] if all(isinstance(row, list) and len(row) == 5 for row in rows):
                return [Change(*row) for row in rows]
        return []

    @property
    def to_undo(self) -> Change | None:
        return next(reversed(self._listed("undo")), None)

    @property
    def to_redo(self) -> Change | None:
        return next(reversed(self._listed("redo")), None)

    def make(self, change: Change) -> None:
        if change.before != change.after:
            self._apply(change, [*self._listed("undo"), change], [])

    def undo(self) -> None:
        *earlier, change = self._listed("undo")
        self._apply(change.reversed(), earlier, [*self._listed("redo"), change])

    def redo(self) -> None:
        *later, change = self._listed("redo")
        self._apply(change, [*self._listed("undo"), change], later)

    def _apply(self, change: Change, undo: list[Change], redo: list[Change]) -> None:
        pad, now = self._kept.pad, self._learner.now
        require(
            change.fits(pad), "The game has been changed elsewhere since. Tap a deal to mend it."
        )
        change.made_to(pad).games()

        def changed(old: Pad | None) -> Pad | None:
            return replace(change.made_to(old), at=now) if old and change.fits(old) else old

        self._learner.store.update(self._kept.key, changed)
        lists = {"undo": undo[-_MOST_KEPT:], "redo": redo}
        self._notes.set(**{name: json.dumps(lists[name], ensure_ascii=False) for name in lists})
