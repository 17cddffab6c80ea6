"""Choices, text boxes and buttons, as a scene that is built again whenever something changes."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

from fivehundred.formats.records.repair import MAX_BYTES

from ..display import Display, Message, brought_in
from ..learner.learner import Learner
from ..scenes.panels import Tone
from ..scenes.scene import Button

# The browser answers this one itself.
SETTINGS_BUTTON = Button("settings", "Settings")


class Control(TypedDict):
    id: str
    type: Literal["choice", "text", "button", "heading"]
    label: str
    value: str
    options: list[str]
    off: bool
    wide: bool
    # What an empty text box shows.
    example: NotRequired[str]


class Field(NamedTuple):
    """A control, and what to do with the text or the option that the learner enters there."""

    control: Control
    enter: Callable[[str], object]


def _control(
    type: Literal["choice", "text", "button", "heading"], label: str, id: str = ""
) -> Control:
    id = id or re.sub(r"\W+", "-", label.lower()).strip("-")
    return Control(id=id, type=type, label=label, value="", options=[], off=False, wide=False)


def choice(
    label: str,
    options: Mapping[str, object],
    value: object,
    choose: Callable[[Any], object],
    wide: bool = False,
) -> Field:
    """`options` gives the value behind each label. A value that has no label shows as a blank."""
    control = _control("choice", label)
    control["options"], control["wide"] = list(options), wide
    control["value"] = next((name for name, each in options.items() if each == value), "")
    return Field(control, lambda name: choose(options[name]))


def text_box(label: str, value: object, enter: Callable[[str], object]) -> Field:
    control = _control("text", label)
    control["value"] = str(value)
    return Field(control, enter)


def button(label: str, press: Callable[[], object], off: bool = False, id: str = "") -> Field:
    control = _control("button", label, id)
    control["off"] = off
    return Field(control, lambda _: press())


def heading(text: str) -> Field:
    control = _control("heading", text)
    control["wide"] = True
    return Field(control, lambda _: None)


class Form(Display):
    """A field that raises ValueError has refused the change, and the form says why."""

    drawn_as = "form"

    def __init__(self, name: str, learner: Learner, fields: Callable[[], list[Field]]) -> None:
        super().__init__(self.drawn_as)
        self._learner, self._fields = learner, fields
        self._message = {"text": "", "tone": "info"}
        # It changes even when an entry is refused, so that the browser puts the old value back.
        self._entries = 0
        learner.observe(f"form {name}", self.refresh)
        self.refresh()

    def say(self, text: str, tone: Tone = "info") -> None:
        self._message = {"text": text, "tone": tone}
        self.refresh()

    def refresh(self) -> None:
        controls = [field.control for field in self._fields()]
        self.show({"controls": controls, "message": self._message, "entries": self._entries})

    def handle(self, message: Message, files: Sequence[bytes] = ()) -> None:
        self._entries += 1
        self._message = {"text": "", "tone": "info"}
        try:
            self._enter(message["id"], str(message["text"]))
        except ValueError as refused:
            self.say(f"{refused} Nothing was changed.", "wrong")
        self._learner.notify()

    def _enter(self, id: str, text: str) -> None:
        for control, enter in self._fields():
            is_on_offer = control["type"] != "choice" or text in control["options"]
            if control["id"] == id and is_on_offer and not control["off"]:
                enter(text)
                return
        raise ValueError("That choice is no longer on offer.")


class Settings(Form):
    """A form that is hidden until its table's `SETTINGS_BUTTON` is pressed."""

    drawn_as = "settings"


class Opener(Display):
    """A box to paste a deal into, and a file to choose."""

    def __init__(
        self, open_it: Callable[[str | bytes], None], title: str, label: str, example: str = ""
    ) -> None:
        super().__init__("opener", lambda message, files: open_it(brought_in(message, files)))
        self._words = {"title": title, "label": label, "example": example, "limit": MAX_BYTES}
        self.say("", "info")

    def say(self, text: str, tone: Tone = "right") -> None:
        self.show(self._words | {"tone": tone, "text": text})
