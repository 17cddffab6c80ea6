"""One column of the page, which a tool fills with blocks from the top down."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import ceil
from typing import Literal, NamedTuple

from fivehundred.core.cards import SUITS, Card
from fivehundred.core.moves import Call
from fivehundred.core.notation import MAX_TEXT
from fivehundred.core.rules import Rules

from ...learner.choices import Choices
from ...scenes.blocks import Block, element, group, heading, message, prompt, text
from ...scenes.controls import entry, on_tap, text_box
from ...scenes.layout import card_grid
from ...scenes.panels import Bids, Numbers, Tone
from ...scenes.scene import call_id, card_id, value_of

ButtonsLook = Literal["tabs", "chips", "players", "numbers", "row", "list"]
WordsLook = Literal["prompt", "heading", "", "small", "notice"]
_MOST_CARDS_ACROSS = 6


class Box(NamedTuple):
    id: str
    label: str
    example: str = ""
    usual: str = ""


def typed_name(box: str) -> str:
    """The name of the note that holds a box's text."""
    return f"typed {box}"


class Column:
    """`notes` keeps what is typed in each box, so that neither a refusal nor a reload loses it."""

    def __init__(self, notes: Choices, last_used: str) -> None:
        self.blocks: list[Block] = []
        self.has_the_message = False
        self._notes = notes
        self._last_used = last_used

    def say(self, words: str, look: WordsLook = "") -> None:
        if look == "prompt":
            self.blocks.append(prompt(words))
        elif look == "heading":
            self.blocks.append(heading(words))
        elif words:
            self.blocks.append(text(words, look=look))

    def offer(self, buttons: Iterable[Block], look: ButtonsLook = "row", label: str = "") -> None:
        if buttons := list(buttons):
            self.blocks.append(group(*buttons, look=f"options as-{look}", label=label))

    def rule(
        self,
        tone: Tone,
        title: str,
        why: str,
        cards: Sequence[str] = (),
        marked: Sequence[str] = (),
        numbers: Numbers | None = None,
    ) -> None:
        """Of the `cards`, the `marked` ones are what the ruling is about."""
        faces = [
            element("span", {"type": "card", "code": c}, data_marked=c in marked) for c in cards
        ]
        across = len(cards) if len(cards) <= _MOST_CARDS_ACROSS else ceil(len(cards) / 2)
        shown = element("div", *faces, look="ruled", style=f"--across:{across}") if cards else None
        figures = {"type": "numbers", **numbers} if numbers else None
        words = group(prompt(title), " ", text(why, " ", figures))
        self.blocks.append(element("div", shown, words, look="ruling", data_tone=tone))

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
        taps = {card_id(card): partial(take, card) for card in rules.cards}
        selected = [card_id(card) for card in chosen]
        dimmed = [card_id(card) for card in gone]
        self._lay_on_felt(pack, taps, selected=selected, dimmed=dimmed)

    def lay_out_bids(
        self,
        box: Bids,
        take: Callable[[Call], object],
        dimmed: Iterable[Call] = (),
        winning: Iterable[Call] = (),
    ) -> None:
        ids = [cell["id"] for row in box["rows"] for cell in row]
        taps = {id: partial(take, Call(value_of(id))) for id in ids}
        marks = {call_id(call): "wins" for call in winning}
        self._lay_on_felt(box, taps, dimmed=[call_id(call) for call in dimmed], marks=marks)

    def _lay_on_felt(self, panel: Block, taps: dict[str, partial[object]], **scene: object) -> None:
        actions = {id: on_tap(tap) for id, tap in taps.items()}
        felt = {"type": "felt", "children": [panel], "pickable": list(taps), "actions": actions}
        self.blocks.append(felt | scene)

    def ask(self, id: str, boxes: Sequence[Box], submit: str, take: Callable[..., object]) -> None:
        """`take` gets each box's text. Unless it raises ValueError, the boxes are then emptied."""
        notes = self._notes
        texts = [notes.texts.get(typed_name(box.id), box.usual) for box in boxes]

        def keep(box: Box, typed: str) -> None:
            # One character past the limit is enough for a reader to refuse it.
            notes.set(**{typed_name(box.id): typed[: MAX_TEXT + 1]})

        def enter() -> None:
            take(*texts)
            notes.forget(*(typed_name(box.id) for box in boxes))

        fields = [
            text_box(
                box.label,
                typed,
                partial(keep, box),
                f"box:{box.id}",
                example=box.example,
                live=True,
            )
            for box, typed in zip(boxes, texts, strict=True)
        ]
        # A refusal goes under its box, since a phone's keyboard hides the foot of the screen.
        refusal = message() if id == self._last_used else None
        self.has_the_message |= refusal is not None
        self.blocks.append(entry(id, fields, submit, enter, refusal))
