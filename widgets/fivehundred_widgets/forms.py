"""Stock ipywidgets as a form whose controls mirror some state, with errors shown in words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from html import escape
from typing import Any

import ipywidgets

from .kit import Part, report

Options = Sequence[tuple[str, object]]


class Form:
    """Each control is given a way to read its value and a way to ask for a change."""

    def __init__(self) -> None:
        self.message = Part("message")
        self._refreshers: list[Callable[[], None]] = []
        self._refreshing = False

    def say(self, text: str, wrong: bool = False) -> None:
        self.message.state = {"text": text, "tone": "wrong" if wrong else "info"}

    def refresh(self) -> None:
        self._refreshing = True
        try:
            for refresh in self._refreshers:
                refresh()
        finally:
            self._refreshing = False

    def on_refresh(self, refresh: Callable[[], None]) -> None:
        self._refreshers.append(refresh)
        refresh()

    def _attempt(self, action: Callable[[], object]) -> None:
        if self._refreshing:
            return
        self.say("")
        try:
            action()
        except ValueError as refused:
            self.say(f"{refused} Nothing was changed.", wrong=True)
        except Exception as error:
            self.say(report(error), wrong=True)
        self.refresh()

    def _bind(
        self, control: Any, read: Callable[[], object], write: Callable[[Any], object]
    ) -> Any:
        self.on_refresh(lambda: setattr(control, "value", read()))
        control.observe(lambda change: self._attempt(lambda: write(change["new"])), "value")
        return control

    def choice(
        self,
        label: str,
        options: Options | Callable[[], Options],
        read: Callable[[], object],
        write: Callable[[Any], object],
    ) -> Any:
        """A value that is none of the options shows as a blank."""
        control = ipywidgets.Dropdown(description=label)

        def value() -> object:
            if (now := tuple(options() if callable(options) else options)) != control.options:
                control.options = now
            return read() if read() in [value for _, value in now] else None

        return self._bind(control, value, write)

    def text(self, label: str, read: Callable[[], object], write: Callable[[str], object]) -> Any:
        control = ipywidgets.Text(description=label, continuous_update=False)
        return self._bind(control, lambda: str(read()), write)

    def button(self, label: str, press: Callable[[], object]) -> Any:
        control = ipywidgets.Button(description=label)
        control.on_click(lambda _: self._attempt(press))
        return control

    @staticmethod
    def heading(text: str) -> Any:
        return ipywidgets.HTML(f"<h3>{escape(text)}</h3>")

    @staticmethod
    def page(*parts: Any) -> Any:
        """A box that does not scroll by itself, which would unstick a table's buttons."""
        return ipywidgets.VBox(parts, layout={"overflow": "visible"})

    @staticmethod
    def group(*controls: Any, columns: int = 1) -> Any:
        box = ipywidgets.Box(controls)
        return box.add_class("fh").add_class("fh-form").add_class(f"fh-columns-{columns}")
