"""A part of a page that is made of blocks, and is built again whenever anything changes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from fivehundred.formats.records.repair import MAX_BYTES

from ..display import Display, Message
from ..learner.learner import Learner, the_learner
from ..scenes.blocks import Block, Content, group, heading, message
from ..scenes.controls import NOT_ON_OFFER, paste_box
from ..scenes.panels import Tone
from ..scenes.scene import Button

# The browser answers this one itself, by opening the table's `settings`.
SETTINGS_BUTTON = Button("settings", "Settings")

Build = Callable[[], Iterable[Content]]
Actions = dict[str, Callable[[Any], object]]


def without_actions(blocks: Iterable[Content], actions: Actions) -> list[Block | str]:
    """The blocks as they can be sent to the browser. Their actions are added to `actions`."""
    plain: list[Block | str] = []
    for block in filter(None, blocks):
        if isinstance(block, str):
            plain.append(block)
            continue
        copy = dict(block)
        actions.update(copy.pop("actions", {}))
        if "children" in copy:
            copy["children"] = without_actions(copy["children"], actions)
        plain.append(copy)
    return plain


class Section(Display):
    """`build` gives its blocks. The browser sends one kind of message: a control's id and value.

    An action refuses a value by raising ValueError, and the section's `message` then says why.
    """

    def __init__(
        self,
        name: str,
        learner: Learner | None,
        build: Build,
        part: str = "section",
        **fixed: object,
    ) -> None:
        super().__init__(part, **fixed)
        self.learner = learner or the_learner()
        # The id of the control that the message is about.
        self.last_used = ""
        self._build = build
        self._message = {"text": "", "tone": "info"}
        # This changes even when a value is refused, so that the browser puts the old one back.
        self._messages_handled = 0
        self.learner.observe(f"section {name}", self.refresh)
        self.refresh()

    def say(self, text: str, tone: Tone = "info") -> None:
        self._message = {"text": text, "tone": tone}
        self.refresh()

    def refuse(self, cause: ValueError) -> None:
        self.say(f"{cause} Nothing was changed.", "wrong")

    def refresh(self) -> None:
        blocks = without_actions(self._build(), {})
        state = {"blocks": blocks, "message": self._message, "handled": self._messages_handled}
        if state != self.state:
            self.show(state)

    def handle(self, message: Message, files: Sequence[bytes] = ()) -> None:
        actions: Actions = {}
        without_actions(self._build(), actions)
        value = bytes(files[0]) if files else str(message.get("value", ""))
        self.last_used = message["id"]
        self._messages_handled += 1
        self._message = {"text": "", "tone": "info"}
        try:
            if self.last_used in actions:
                actions[self.last_used](value)
            # A button that has gone was tapped twice, which needs no remark.
            elif value:
                raise ValueError(NOT_ON_OFFER)
        except ValueError as cause:
            self.refuse(cause)
        self.learner.notify()


def form(name: str, learner: Learner | None, fields: Build, part: str = "section") -> Section:
    """Controls in a grid."""

    def build() -> list[Block]:
        return [group(*fields(), look="form"), message(floating=True)]

    return Section(name, learner, build, part)


def settings(name: str, learner: Learner, fields: Build) -> Section:
    """A form that is hidden until its table's `SETTINGS_BUTTON` is pressed."""
    return form(name, learner, fields, "settings")


def deal_opener(
    learner: Learner,
    open_it: Callable[[str | bytes], None],
    title: str,
    label: str,
    example: str = "",
) -> Section:
    """A box to paste a deal into, and a file to choose."""
    box = paste_box(label, "Open it", open_it, MAX_BYTES, example)
    return Section(title, learner, lambda: [group(heading(title), box, message(), look="column")])
