"""The card table. It draws scenes and reports what was picked, and it knows no rules."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..display import Display, Message
from ..scenes.scene import Scene


class TableDisplay(Display):
    """`state` holds a revision and the scenes to play in turn; the last one stays."""

    def __init__(self, step: str, on_pick: Callable[[list[str]], object]) -> None:
        super().__init__("table", step=step)
        self._on_pick = on_pick
        self._revision = -1

    def play(self, scenes: Sequence[Scene], done: bool) -> None:
        """Move on to a new state. Clicks on the old one no longer count."""
        self._revision += 1
        drawn = [scene.as_json() for scene in scenes]
        self.show({"revision": self._revision, "scenes": drawn, "done": done})

    def retouch(self, scene: Scene, done: bool) -> None:
        """Redraw the same state, as when a streak has changed in another tab."""
        drawn = scene.as_json()
        if (drawn, done) != (self.state["scenes"][-1], self.state["done"]):
            self.show({"revision": self._revision, "scenes": [drawn], "done": done})

    def handle(self, message: Message, files: Sequence[bytes] = ()) -> None:
        if message["revision"] == self._revision:
            self._on_pick([str(picked) for picked in message["picks"]])
