"""The card table. It draws scenes and reports what was picked, and it knows no rules."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import traitlets

from .kit import Part
from .scene import Scene


class Table(Part):
    """`state` holds a revision and the scenes to play in turn; the last one stays."""

    step = traitlets.Unicode().tag(sync=True)
    done = traitlets.Bool().tag(sync=True)

    def __init__(self, step: str, scene: Scene, on_pick: Callable[[list[str]], object]) -> None:
        super().__init__("table", step=step, state={"revision": 0, "scenes": [scene.as_json()]})
        self._on_pick = on_pick

    def play(self, scenes: Sequence[Scene]) -> None:
        """Move on to a new state. Clicks on the old one no longer count."""
        revision = self.state["revision"] + 1
        self.state = {"revision": revision, "scenes": [scene.as_json() for scene in scenes]}

    def retouch(self, scene: Scene) -> None:
        """Redraw the same state, as when a streak has changed in another tab."""
        if (drawn := scene.as_json()) != self.state["scenes"][-1]:
            self.state = self.state | {"scenes": [drawn]}

    def handle(self, message: dict[str, Any], buffers: list[bytes]) -> None:
        if message["revision"] == self.state["revision"]:
            self._on_pick([str(picked) for picked in message["picks"]])
