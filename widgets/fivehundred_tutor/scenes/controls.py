"""Blocks that can be pressed, chosen from or typed in.

A control keeps its `actions` by id. Its `Section` calls one with the value that the browser sends.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

from .blocks import Block, Content, group

Action = Callable[[], object]
ChoiceLook = Literal["list", "radios", "ticks", "columns"]
NOT_ON_OFFER = "That choice is no longer on offer."


def _id_for(label: str) -> str:
    return re.sub(r"\W+", "-", label.lower()).strip("-")


def on_tap(action: Action) -> Callable[[object], object]:
    """A tap carries no value."""
    return lambda _: action()


def button(
    id: str,
    label: str,
    action: Action,
    note: str = "",
    *,
    pressed: bool | None = None,
    primary: bool = False,
    off: bool = False,
    **options: object,
) -> Block:
    """`pressed` is for one of a set. static/blocks/buttons.js describes the other `options`."""
    return {
        "type": "button",
        "id": id,
        "children": [label],
        "note": note,
        "pressed": pressed,
        "primary": primary,
        "off": off,
        "actions": {} if off else {id: on_tap(action)},
        **options,
    }


def link(label: str, page: str, primary: bool = False) -> Block:
    """To another notebook in the same folder."""
    return {"type": "link", "children": [label], "page": page, "primary": primary}


def step_button(label: str, step: str, primary: bool = False) -> Block:
    """It scrolls to the table of that name."""
    return {"type": "button", "children": [label], "step": step, "primary": primary}


def download(label: str, file: str, text: str) -> Block:
    return {"type": "button", "children": [label], "download": {"file": file, "text": text}}


def print_button(label: str, primary: bool = False) -> Block:
    """It prints the block of its section that is marked `data_printable`."""
    return {"type": "button", "children": [label], "prints": True, "primary": primary}


def copy_box(label: str, text: str, copy: str, *buttons: Block, **options: object) -> Block:
    """`copy` is its button's label. static/blocks/copy.js describes the `options`."""
    block = {"type": "copy", "label": label, "text": text, "copy": copy, "children": buttons}
    return block | options


def link_box(label: str, page: str, lines: Sequence[str] = ()) -> Block:
    """A link to give to others, under any `lines`. The browser works out its whole address."""
    return {"type": "linkBox", "label": label, "page": page, "lines": list(lines)}


def choice(
    label: str,
    options: Mapping[str, object],
    value: object,
    choose: Callable[[Any], object],
    *,
    look: ChoiceLook = "list",
    id: str = "",
    off: bool = False,
    **extras: object,
) -> Block:
    """`options` gives the value behind each label. With "ticks", `value` is a list of values.

    static/blocks/fields.js describes the `extras`.
    """

    def take(name: str) -> None:
        if name not in options:
            raise ValueError(NOT_ON_OFFER)
        choose(options[name])

    id = id or _id_for(label)
    values = value if look == "ticks" and isinstance(value, list) else [value]
    return {
        "type": "choice",
        "id": id,
        "look": look,
        "label": label,
        "options": list(options),
        "chosen": [name for name, each in options.items() if each in values],
        "off": off,
        "actions": {} if off else {id: take},
        **extras,
    }


def text_box(
    label: str, value: object, enter: Callable[[str], object], id: str = "", **options: object
) -> Block:
    """static/blocks/fields.js describes the `options`."""
    id = id or _id_for(label)
    block = {"type": "textBox", "id": id, "label": label, "value": str(value)}
    return block | {"actions": {id: enter}} | options


def entry(id: str, boxes: Sequence[Block], submit: str, action: Action, *below: Content) -> Block:
    """Text boxes with a button, which Enter presses too."""
    is_single = len(boxes) == 1
    send = button(id, submit, action, primary=not is_single, submits=True)
    children = [group(*boxes), send, *filter(None, below)]
    return {"type": "entry", "id": id, "single": is_single, "children": children}


def paste_box(
    label: str, submit: str, take: Callable[[str | bytes], object], limit: int, example: str = ""
) -> Block:
    """`take` gets the pasted text, or the bytes of a chosen file, cut off just past the `limit`."""
    block = {"type": "paste", "id": "paste", "label": label, "submit": submit, "limit": limit}
    return block | {"example": example, "actions": {"paste": take}}
