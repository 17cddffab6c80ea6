"""Widgets that show the tutor's displays."""

from __future__ import annotations

import uuid
from collections.abc import Mapping
from typing import Any

import anywidget
import ipywidgets
import traitlets

from fivehundred_tutor.display import Display
from fivehundred_tutor.pages import Step

from ..kit import _kit, _read


class _Page:
    """Lends a widget the attributes of the tutor's object that it shows."""

    _page: Any = None

    def __getattr__(self, name: str) -> Any:
        if self._page is None:
            raise AttributeError(name)
        return getattr(self._page, name)

    def __repr__(self) -> str:
        if isinstance(self._page, Step):
            return f"Step({self._page.name!r})"
        return f"{type(self).__name__}()"


class DisplayWidget(_Page, anywidget.AnyWidget):
    """A stub that the kit draws."""

    _esm = _read("stub.js")
    _part = traitlets.Unicode().tag(sync=True)
    # anywidget does not tell a view which model it has, and static/host/late.js must know.
    _id = traitlets.Unicode().tag(sync=True)
    fixed = traitlets.Dict().tag(sync=True)
    state = traitlets.Dict().tag(sync=True)
    error = traitlets.Unicode().tag(sync=True)

    def __init__(self, display: Display) -> None:
        self._show(display)

    def _show(self, page: Any) -> None:
        _kit()
        (display,), id = page.displays, uuid.uuid4().hex
        state = {"state": display.state, "error": display.error, "fixed": display.fixed}
        anywidget.AnyWidget.__init__(self, model_id=id, _id=id, _part=display.part, **state)
        self._page, display.screen = page, self
        self.on_msg(lambda _, message, files: display.receive(message, files))

    def draw(self, state: Mapping[str, object], error: str) -> None:
        self.state = dict(state)
        self.error = error

    def _repr_mimebundle_(self, **options: Any) -> Any:
        """Where widgets cannot run, as on a code host, this says what is missing."""
        bundle, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        if self._part == "table":
            bundle["text/plain"] = f"{self!r}: a live card table. Run the notebook to play."
        return bundle, metadata


class PageBox(_Page, ipywidgets.VBox):  # type: ignore[misc]
    """Several displays, in a box that does not scroll, which would cut off a table's shadow."""

    def _show(self, page: Any) -> None:
        children = [DisplayWidget(display) for display in page.displays]
        ipywidgets.VBox.__init__(self, children, layout={"overflow": "visible"})
        self._page = page
