"""Widgets that show the tutor's displays."""

from __future__ import annotations

import json
import uuid
from collections.abc import Mapping
from typing import Any

import anywidget
import ipywidgets
import traitlets

from fivehundred_tutor.display import Display
from fivehundred_tutor.pages import LessonEnd, Page, Step
from fivehundred_tutor.scenes.describing import describe
from fivehundred_tutor.tables.controller import TableController

from ..bundle import read_static, the_bundle

_UNTIL_IT_IS_RUN: dict[type, str] = {
    Page: "The tables below are pictures. To play at them, run this notebook: press Play in the\n"
    "toolbar, or choose Run ▸ Run All Cells.",
    LessonEnd: "Your stars appear here when the notebook is run.",
}


def _in_words(table: TableController[Any]) -> str:
    """This is stored beside a table's picture, so strict nbval fails when the table has changed."""
    is_by_chance = table.exercise and table.exercise.is_by_chance
    about = "The cards here are new each time." if is_by_chance else describe(table.scene())
    return f"{about}\n(Table {table.fingerprint}. Run the notebook to play.)"


def _as_json(value: Mapping[str, object]) -> Any:
    """marimo would send a `Card`, or any other subclass of `str`, as `{}`."""
    return json.loads(json.dumps(value))


class _Page:
    """Lends a widget the attributes of the tutor's object that it shows."""

    _page: Any = None

    def __getattr__(self, name: str) -> Any:
        if self._page is None:
            raise AttributeError(name)
        return getattr(self._page, name)

    def __dir__(self) -> list[str]:
        lent = [name for name in ("verdicts", "link") if hasattr(type(self._page), name)]
        return [*super().__dir__(), *lent]

    def __repr__(self) -> str:
        if isinstance(self._page, Step):
            return f"Step({self._page.name!r})"
        return f"{type(self).__name__}()"

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """Where widgets cannot run, as on a code host, the text says what is missing."""
        text = _UNTIL_IT_IS_RUN.get(type(self._page), f"{self!r}: run the notebook to see this.")
        metadata = {}
        if isinstance(self._page, TableController):
            text = _in_words(self._page)
            metadata["alt"] = f"A card table. {describe(self._page.scene())}"
        made = super()._repr_mimebundle_(**options)  # type: ignore[misc]
        # anywidget gives its metadata too, and ipywidgets does not.
        bundle, theirs = made if isinstance(made, tuple) else (made, {})
        return bundle | {"text/plain": text}, theirs | metadata


class DisplayWidget(_Page, anywidget.AnyWidget):
    """A stub that the bundle draws."""

    _esm = read_static("stub.js")
    _bundle = anywidget.WidgetTrait().tag(sync=True)
    _part = traitlets.Unicode().tag(sync=True)
    # anywidget does not tell a view which model it has, and static/host/late.js must know.
    _id = traitlets.Unicode().tag(sync=True)
    fixed = traitlets.Dict().tag(sync=True)
    state = traitlets.Dict().tag(sync=True)
    error = traitlets.Unicode().tag(sync=True)

    def __init__(self, display: Display) -> None:
        self._show(display)

    def _show(self, page: Any) -> None:
        (display,) = page.displays
        id = uuid.uuid4().hex
        state = _as_json({"state": display.state, "error": display.error, "fixed": display.fixed})
        anywidget.AnyWidget.__init__(
            self, model_id=id, _id=id, _bundle=the_bundle(), _part=display.part, **state
        )
        self._page = page
        display.screen = self
        self.on_msg(lambda _, message, files: display.receive(message, files))

    def draw(self, state: Mapping[str, object], error: str) -> None:
        self.state = _as_json(state)
        self.error = error


class PageBox(_Page, ipywidgets.VBox):  # type: ignore[misc]
    """Several displays, in a box that does not scroll, which would cut off a table's shadow."""

    def _show(self, page: Any) -> None:
        children = [DisplayWidget(display) for display in page.displays]
        ipywidgets.VBox.__init__(self, children, layout={"overflow": "visible"})
        self._page = page
