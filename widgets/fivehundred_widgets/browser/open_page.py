"""The one notebook that is open in the worker, and what its displays have to tell the browser."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, TypedDict

from fivehundred_tutor.display import Display, Message
from fivehundred_tutor.learner.learner import the_learner

from .cells import run_cells
from .host import BrowserHost


class EarlyTap(TypedDict):
    """Made before Python was up. `seen` is the prompt, the hand and the pickable things then.

    In a table's settings, `step` ends with " settings", and `picks` is a field and its text.
    """

    step: str
    seen: list[object]
    picks: list[str]


class _Screen:
    def __init__(self, page: OpenPage, number: int) -> None:
        self._page = page
        self._number = number

    def draw(self, state: Mapping[str, object], error: str) -> None:
        self._page.on_draw(self._number)

    def send(self, message: Message) -> None:
        self._page.sent.append((self._number, message))


def _seen_at(table: Display) -> list[object]:
    scene = table.state["scenes"][-1]
    return [scene["prompt"], list(scene["hand"] or ()), list(scene["pickable"])]


class OpenPage:
    """A display is known to the browser by its place in `displays`."""

    def __init__(self, host: BrowserHost, cells: dict[int, str], hello: Message) -> None:
        host.forget_all()
        the_learner.cache_clear()
        self._host = host
        self.on_draw: Callable[[int], object] = lambda number: None
        self.sent: list[tuple[int, Message]] = []
        self.outputs = list(run_cells(cells))
        pages = [output.page for output in self.outputs if output.page]
        self.displays: list[Display] = [display for page in pages for display in page.displays]
        for number, display in enumerate(self.displays):
            display.screen = _Screen(self, number)
        for display in self.displays:
            if display.part == "page":
                display.receive(hello)

    def tap(self, table: Display, picks: Sequence[str]) -> None:
        """Tap, and wait for any slow work."""
        table.receive({"revision": table.state["revision"], "picks": picks})
        self._host.finish_all()

    def replay(self, taps: Iterable[EarlyTap]) -> None:
        """A tap is dropped if its question has gone, as when the rules have changed since."""
        self._host.finish_all()
        tables = {each.fixed["step"]: each for each in self.displays if each.part == "table"}
        settings = {
            f"{table.fixed.get('step')} settings": form
            for table, form in pairwise(self.displays)
            if form.part == "settings"
        }
        for tap in taps:
            step, picks = tap["step"], tap["picks"]
            if step in settings:
                settings[step].receive({"id": picks[0], "value": picks[1]})
                self._host.finish_all()
            elif step in tables and _seen_at(tables[step]) == tap["seen"]:
                self.tap(tables[step], picks)

    def drawn(self, number: int) -> dict[str, Any]:
        display = self.displays[number]
        return {"number": number, "state": display.state, "error": display.error}

    def as_json(self) -> list[dict[str, Any]]:
        """Each output, with all that the browser needs to draw it."""
        return [
            {"cell": cell, "html": html, "displays": self._displays_of(page) if page else []}
            for cell, page, html in self.outputs
        ]

    def _displays_of(self, page: Any) -> list[dict[str, Any]]:
        return [
            self.drawn(self.displays.index(display))
            | {"part": display.part, "fixed": display.fixed}
            for display in page.displays
        ]
