"""The teacher's table: set out any deal or ending, then show it."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Any

from fivehundred.core.english import capital, counted, sentences
from fivehundred.core.seats import SEAT_NAMES
from fivehundred.errors import quote

from ...display import Display
from ...exercises.base import Exercise
from ...exercises.line import Line
from ...exercises.teaching.editor import Editing
from ...exercises.teaching.projector import Showing
from ...formats.board import BoardStart, LinePosition, read_board
from ...formats.class_set import item_from
from ...formats.saved import rules_code
from ...formats.set_out import SetOut
from ...learner.class_sets import add_to_set
from ...learner.learner import Learner
from ...scenes.blocks import Block
from ...scenes.controls import button, choice
from ...scenes.rule_notes import rules_name
from ...scenes.scene import Button, Feedback, Scene
from ...tables.controller import TableController
from ...tables.sections import deal_opener, form

CLEAR, SHOW, EDIT, ADD, PROJECT = "clear", "show", "edit", "add", "project"
_EXAMPLE = "North: 5H 8D 6D\nEast: QS 9S AD\nSouth: AH KH 7S\nWest: AS KS QD\nContract: 8H by South"
_SET_ASIDE = "place:board/before"


class TeachersTable(TableController[BoardStart]):
    """Whatever would lose the cards or their play sets them aside first, to be brought back."""

    exercise: Editing | Showing

    def __init__(self, *, learner: Learner | None = None) -> None:
        super().__init__("teacher", learner)
        label = "A hand to a line, or a deal record"
        self.opener = deal_opener(self.learner, self.open, "Or type a deal", label, _EXAMPLE)
        self.open_table()
        self.form = form("teacher", self.learner, self._fields)

    @property
    def displays(self) -> list[Display]:
        return [self.table, self.form, self.opener]

    def storage_key(self) -> str:
        return "board"

    def first_start(self) -> BoardStart:
        return BoardStart.of(SetOut.empty(self.learner.rules))

    def set_up(self, start: BoardStart) -> Exercise:
        exercise: Exercise = Editing(start.set_out(), start.pile)
        if start.is_showing:
            states, recorded = start.lines()
            exercise = Showing(Line(states, start.line.at), recorded, start.line.hidden)
        if start.refused:
            title = "Not added." if start.is_showing else "Not yet."
            exercise.feedback = Feedback("wrong", title, start.said)
        elif start.said:
            exercise.tell(start.said)
        return exercise

    def current_start(self) -> BoardStart:
        start, exercise = self.start, self.exercise
        if isinstance(exercise, Showing):
            now = replace(start, line=exercise.line_position())
        else:
            now = replace(start, piles=[*map(str, exercise.set_out.piles)], pile=exercise.pile)
        if now.piles != start.piles:
            now = replace(now, line=LinePosition(hidden=start.line.hidden))
        return start if now == start else replace(now, said="", refused=False)

    def after_action(self) -> None:
        if self.start.line.moves and self.current_start().piles != self.start.piles:
            self.set_aside(_SET_ASIDE)

    def learner_changed(self) -> None:
        super().learner_changed()
        if not any(self.start.piles) and self.start.rules != rules_code(self.learner.rules):
            self.go_to(self.first_start())
            self.table.play([self.scene()], self.done)

    def _replace(self, start: BoardStart) -> None:
        if any(self.start.piles):
            self.set_aside(_SET_ASIDE)
        self.go_to(start)

    def open(self, given: str | bytes) -> None:
        """Text that cannot be read leaves the table as it is."""
        try:
            start, skipped = read_board(self.learner.rules, given)
        except ValueError as cause:
            self.opener.refuse(cause)
            return
        note = ""
        if skipped:
            lines = counted(len(skipped), "line")
            note = f"Passed over {lines} with no hand, such as {quote(skipped[0])}."
        self.opener.say(sentences("It is on the table above.", note, start.said), "right")
        self._replace(start)
        self.show_change()

    def press(self, button: str) -> None:
        start = replace(self.start, said="", refused=False)
        if button == CLEAR:
            self._replace(self.first_start())
        elif button == EDIT:
            self.go_to(replace(start, is_showing=False))
        elif button == PROJECT:
            # What was said to the teacher is not for the class.
            self.go_to(start)
        elif button == SHOW:
            self.go_to(start.shown())
        elif button == ADD and isinstance(self.exercise, Showing):
            deal = self.exercise.deal
            try:
                start = replace(start, said=add_to_set(self.learner, deal.rules, [item_from(deal)]))
            except ValueError as cause:
                start = replace(start, said=str(cause), refused=True)
            self.go_to(start)

    def decorate_scene(self, scene: Scene) -> None:
        rules, is_showing = self.exercise.rules, self.start.is_showing
        if rules != self.learner.rules:
            buttons = "Edit and then Clear" if is_showing else "Clear"
            scene.note = (
                f"This deal keeps its own rules: {rules_name(rules)}. To begin one"
                f" with yours ({rules_name(self.learner.rules)}), press {buttons}."
            )
        if is_showing:
            scene.buttons += [
                Button(EDIT, "Edit"),
                Button(ADD, "Add to the set"),
                Button(PROJECT, "Full screen"),
            ]
        else:
            clear, show = Button(CLEAR, "Clear"), Button(SHOW, "Show it", primary=True)
            scene.buttons = [clear, *scene.buttons, show]

    def _change(self, **changes: Any) -> None:
        if self.start.line.moves:
            self.set_aside(_SET_ASIDE)
        line = LinePosition(hidden=self.start.line.hidden)
        start = replace(self.start, line=line, said="", refused=False, **changes)
        self.go_to(start.shown() if start.is_showing else start)
        self.show_change()

    def _fields(self) -> list[Block]:
        rules, start, change = self.exercise.rules, self.start, self._change
        contracts = {"Bid for it": ""} | {capital(rules.label(c)): c for c in rules.contracts}
        seats = {name: seat for seat, name in enumerate(SEAT_NAMES[rules.players])}
        fields = [
            choice("Contract", contracts, start.contract, lambda call: change(contract=call)),
            choice("Played by", seats, start.contractor, lambda seat: change(contractor=seat)),
            choice("On lead, in an ending", seats, start.leader, lambda seat: change(leader=seat)),
            choice(
                "Dealer, in a whole deal", seats, start.dealer, lambda seat: change(dealer=seat)
            ),
        ]
        if _SET_ASIDE in self.learner.store.records:
            bring_back = partial(self.bring_back, _SET_ASIDE)
            fields.append(button("bring-back", "Bring back the last deal", bring_back))
        return fields
