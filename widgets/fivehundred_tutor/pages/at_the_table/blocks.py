"""What the page shows, as a column of blocks, and what each tap or entry there does.

static/at-the-table.js draws each `type`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Literal, NamedTuple, TypedDict

from fivehundred.core.cards import SUITS, Card
from fivehundred.core.moves import Call
from fivehundred.core.rules import Rules

from ...learner.choices import Choices
from ...scenes.layout import card_grid
from ...scenes.panels import Bids, Numbers, Panel, SheetCell, Tone
from ...scenes.scene import call_id, card_id, value_of

Action = Callable[[], object]
ChoiceLook = Literal["tabs", "chips", "players", "numbers", "row", "list"]
WordsLook = Literal["prompt", "heading", "plain", "small", "notice"]


class Option(NamedTuple):
    """`pressed` is None for a button that is not one of a set."""

    id: str
    label: str
    action: Action
    note: str = ""
    pressed: bool | None = None
    primary: bool = False


class Box(NamedTuple):
    id: str
    label: str
    example: str = ""
    usual: str = ""


class Words(TypedDict):
    type: Literal["words"]
    look: WordsLook
    text: str


class Buttons(TypedDict):
    type: Literal["buttons"]
    look: ChoiceLook
    label: str
    options: list[dict[str, object]]


class OnFelt(TypedDict):
    """One of a table's panels, with as much of a scene as it needs."""

    type: Literal["felt"]
    panel: Panel
    pickable: list[str]
    selected: list[str]
    dimmed: list[str]
    marks: dict[str, str]


class Entry(TypedDict):
    type: Literal["entry"]
    id: str
    boxes: list[dict[str, str]]
    button: str
    refusal: str


class SideTotal(TypedDict):
    name: str
    total: str
    needs: str
    has_won: bool


class Totals(TypedDict):
    type: Literal["totals"]
    sides: list[SideTotal]


class SheetLine(TypedDict):
    id: str
    number: str
    label: str
    cells: list[SheetCell]
    sums: list[str]
    is_open: bool


class Lines(TypedDict):
    """`text` is the same sheet, to be sent in a message."""

    type: Literal["lines"]
    title: str
    heads: list[str]
    rows: list[SheetLine]
    text: str


class Ruling(TypedDict):
    """Of the `cards`, the `marked` ones are what it is about."""

    type: Literal["ruling"]
    tone: Tone
    title: str
    text: str
    cards: Sequence[str]
    marked: Sequence[str]
    numbers: Numbers | None


Block = Words | Buttons | OnFelt | Entry | Totals | Lines | Ruling


class Column:
    """`notes` keeps what is typed in each box, so that neither a refusal nor a reload loses it."""

    def __init__(self, notes: Choices) -> None:
        self.blocks: list[Block] = []
        self.actions: dict[str, Action] = {}
        self._notes = notes

    def say(self, text: str, look: WordsLook = "plain") -> None:
        if text:
            self.blocks.append(Words(type="words", look=look, text=text))

    def offer(self, options: Iterable[Option], look: ChoiceLook = "row", label: str = "") -> None:
        drawn = []
        for option in options:
            self.actions[option.id] = option.action
            drawn.append(
                {name: part for name, part in option._asdict().items() if name != "action"}
            )
        if drawn:
            self.blocks.append(Buttons(type="buttons", look=look, label=label, options=drawn))

    def rule(
        self,
        tone: Tone,
        title: str,
        text: str,
        cards: Sequence[str] = (),
        marked: Sequence[str] = (),
        numbers: Numbers | None = None,
    ) -> None:
        self.blocks.append(
            Ruling(
                type="ruling",
                tone=tone,
                title=title,
                text=text,
                cards=cards,
                marked=marked,
                numbers=numbers,
            )
        )

    def lay_out_the_pack(
        self,
        rules: Rules,
        chosen: Sequence[Card],
        take: Callable[[Card], object],
        gone: Sequence[Card] = (),
    ) -> None:
        pack = card_grid(rules.cards, "The pack")
        # The jokers join the first row, which leaves a small phone room for the whole pack.
        first, *others, jokers = pack["rows"]
        if len(others) == len(SUITS) - 1:
            pack["rows"] = [[*jokers, *first], *others]
        pack["picking"] = True
        self.actions |= {card_id(card): partial(take, card) for card in rules.cards}
        ids, selected = [*map(card_id, rules.cards)], [*map(card_id, chosen)]
        self.blocks.append(
            OnFelt(
                type="felt",
                panel=pack,
                pickable=ids,
                selected=selected,
                dimmed=[*map(card_id, gone)],
                marks={},
            )
        )

    def lay_out_bids(
        self,
        box: Bids,
        take: Callable[[Call], object],
        dimmed: Iterable[Call] = (),
        winning: Iterable[Call] = (),
    ) -> None:
        ids = [cell["id"] for row in box["rows"] for cell in row]
        self.actions |= {id: partial(take, Call(value_of(id))) for id in ids}
        marks, dim = {call_id(call): "wins" for call in winning}, [*map(call_id, dimmed)]
        self.blocks.append(
            OnFelt(type="felt", panel=box, pickable=ids, selected=[], dimmed=dim, marks=marks)
        )

    def ask(self, id: str, boxes: Sequence[Box], button: str, take: Callable[..., object]) -> None:
        """`take` gets each box's text. Unless it raises ValueError, the boxes are then emptied."""
        typed: Mapping[str, str] = self._notes.texts
        texts = [typed.get(typed_name(box.id), box.usual) for box in boxes]

        def enter() -> None:
            take(*texts)
            self._notes.forget(*(typed_name(box.id) for box in boxes))

        self.actions[id] = enter
        drawn = [
            {"id": box.id, "label": box.label, "example": box.example, "text": text}
            for box, text in zip(boxes, texts, strict=True)
        ]
        self.blocks.append(Entry(type="entry", id=id, boxes=drawn, button=button, refusal=""))


def typed_name(box: str) -> str:
    """The name of the note that holds a box's text."""
    return f"typed {box}"
