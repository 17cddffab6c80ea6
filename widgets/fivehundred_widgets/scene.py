"""All that the table draws, as plain data.

Whatever can be tapped has an id: `card:JD`, `seat:2`, `call:7H`, `side:0`, `pile`, or a word.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

Mark = Literal["right", "wrong", "hint"]
Tone = Literal["right", "wrong", "hint", "info"]
Panel = dict[str, Any]
# What the table sends once it has held a scene for its `go_after`.
GO = "go"


@dataclass
class Seat:
    id: str
    name: str
    roles: list[str] = field(default_factory=list)
    friend: bool = False
    third_side: bool = False
    backs: int = 0
    cards: list[str] = field(default_factory=list)
    played: str | None = None
    led: bool = False
    said: list[str] = field(default_factory=list)
    tricks: int | None = None
    turn: bool = False
    out: bool = False


@dataclass
class Pile:
    """Cards in the middle of the table. None is a card face down."""

    label: str
    cards: list[str | None]


@dataclass
class Ask:
    """How the learner answers. With `tap`, a `button` makes phones confirm before it counts.

    With `stays`, that button keeps its place while others move. `typed` labels a box for the
    same answer as text.
    """

    mode: Literal["tap", "select", "order", "number"] = "tap"
    button: str = ""
    count: int | None = None
    label: str = ""
    signed: bool = False
    stays: bool = False
    typed: str = ""


@dataclass
class Button:
    id: str
    label: str
    primary: bool = False
    off: bool = False
    name: str = ""


@dataclass
class Feedback:
    tone: Tone
    title: str
    text: str


@dataclass
class Flight:
    """Face-down cards that cross the table as a scene appears."""

    start: str
    end: str
    count: int


@dataclass
class Scene:
    """`seats` runs clockwise from the learner. A new `stage` resets the selection to `chosen`.

    Times are in milliseconds. With a `pause` the next scene is at hand; after `go_after` the table
    asks for it. `below` lies under the table. `awaited` says that an answer is being worked out.
    Outside a lesson's `look`, the feedback and the buttons keep to the foot of the screen.
    """

    prompt: str = ""
    note: str = ""
    facts: list[str] = field(default_factory=list)
    seats: list[Seat] = field(default_factory=list)
    room_for_trick: bool = False
    pile: Pile | None = None
    panels: list[Panel] = field(default_factory=list)
    hand: list[str] | None = None
    choices: list[Button] = field(default_factory=list)
    ask: Ask = field(default_factory=Ask)
    pickable: list[str] = field(default_factory=list)
    # Of those, the ones that count at once, and do not join a selection.
    instant: list[str] = field(default_factory=list)
    chosen: list[str] = field(default_factory=list)
    dimmed: list[str] = field(default_factory=list)
    marks: dict[str, Mark] = field(default_factory=dict)
    tags: dict[str, str] = field(default_factory=dict)
    feedback: Feedback | None = None
    spoken: str = ""
    topic: str = ""
    counter: str = ""
    buttons: list[Button] = field(default_factory=list)
    link: str = ""
    stage: str = ""
    flights: list[Flight] = field(default_factory=list)
    gathered_by: str | None = None
    pause: int = 0
    go_after: int = 0
    below: list[Panel] = field(default_factory=list)
    calls_attention: bool = False
    awaited: bool = False
    look: Literal["lesson", "game", "review"] = "lesson"

    def as_json(self) -> dict[str, Any]:
        return {name: _plain(value) for name, value in vars(self).items()}


def _plain(value: Any) -> Any:
    """As `dataclasses.asdict`, without its deep copies, which were most of a tap's work."""
    if isinstance(value, str | int | float | None):
        return value
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    items = value if isinstance(value, dict) else vars(value)
    return {name: _plain(item) for name, item in items.items()}


def card_id(card: str) -> str:
    return f"card:{card}"


def seat_id(seat: int) -> str:
    return f"seat:{seat}"


def call_id(call: str) -> str:
    return f"call:{call}"


def value_of(picked: str) -> str:
    """What an id stands for: "JD" for `card:JD`."""
    return picked.partition(":")[2] or picked
