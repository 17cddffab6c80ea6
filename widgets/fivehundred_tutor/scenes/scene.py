"""All that the table draws, as plain data.

Whatever can be tapped has an id: `card:JD`, `seat:2`, `call:7H`, `side:0`, `pile`, or a word.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, Literal

from fivehundred.core.english import capital
from fivehundred.core.notation import read_card

from ..plain_data import as_json
from .blocks import Block
from .panels import Numbers, Panel, Tone

Mark = Literal["right", "wrong", "hint"]
Sound = Literal["", "call", "card", "our-trick", "their-trick", "won", "lost"]
# What the table sends once it has held a scene for its `go_after`.
GO = "go"


@dataclass
class Seat:
    id: str
    name: str
    # The computer's player who sits here, if one does.
    player: str = ""
    roles: list[str] = field(default_factory=list)
    friend: bool = False
    third_side: bool = False
    backs: int = 0
    cards: list[str] = field(default_factory=list)
    played: str | None = None
    led: bool = False
    said: list[str] = field(default_factory=list)
    # What each of this seat's calls showed, for whoever taps them.
    meanings: list[dict[str, str]] = field(default_factory=list)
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
    numbers: Numbers | None = None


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
    asks for it. `below` lies under or beside the table.
    `awaited` says that an answer is being worked out. The `look` sets the frame: only a lesson's
    may be short, and only a board's may outgrow the screen.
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
    # How each puzzle of a set has gone, or "" for one that is still to come.
    pips: list[str] = field(default_factory=list)
    buttons: list[Button] = field(default_factory=list)
    link: str = ""
    stage: str = ""
    flights: list[Flight] = field(default_factory=list)
    gathered_by: str | None = None
    pause: int = 0
    go_after: int = 0
    below: list[Block] = field(default_factory=list)
    calls_attention: bool = False
    awaited: bool = False
    look: Literal["lesson", "game", "review", "board"] = "lesson"
    # Heard once, as the scene arrives.
    sound: Sound = ""

    def as_json(self) -> dict[str, Any]:
        return {name: as_json(value) for name, value in vars(self).items()}

    def offer(self, *choices: Button) -> None:
        """Make these the only things to tap."""
        self.choices = list(choices)
        self.ask = Ask()
        self.pickable = [choice.id for choice in choices]

    def has_button(self, id: str) -> bool:
        if id == GO:
            return self.go_after > 0
        return any(button.id == id and not button.off for button in self.buttons)

    def accepts(self, picks: list[str]) -> bool:
        """Whether these picks are a whole answer, of things that are on offer."""
        ask = self.ask
        if ask.mode == "number":
            return len(picks) == 1 and picks[0].startswith("number:")
        if len(picks) == 1 and not self.awaited:
            is_typed = ask.typed and picks[0].startswith("text:")
            if is_typed or picks[0] in self.instant:
                return True
        count = 1 if ask.mode == "tap" else ask.count or len(picks)
        return len(picks) == len(set(picks)) == count and set(picks) <= set(self.pickable)

    def name_of(self, picked: str) -> str:
        """What to call something on this table, in a sentence to the learner."""
        if picked.startswith(("card:", "choice:")):
            return read_card(value_of(picked)).label
        names = {seat.id: "yourself" if seat.name == "You" else seat.name for seat in self.seats}
        names |= {choice.id: f"“{capital(choice.label)}”" for choice in self.choices}
        for panel in self.panels:
            if panel["type"] == "bids":
                names |= {cell["id"]: cell["label"] for row in panel["rows"] for cell in row}
            elif panel["type"] == "tricks" or panel["type"] == "sheet":
                names |= {head["id"]: head["name"] for head in panel["heads"]}
        return names.get(picked, "the middle of the table")


def card_id(card: str) -> str:
    return f"card:{card}"


def seat_id(seat: int) -> str:
    return f"seat:{seat}"


def call_id(call: str) -> str:
    return f"call:{call}"


def value_of(picked: str) -> str:
    """What an id stands for: "JD" for `card:JD`."""
    return picked.partition(":")[2] or picked
