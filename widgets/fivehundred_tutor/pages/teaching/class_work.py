"""A learner works through the set that a class link brought, and gets a result code."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from fivehundred.bots.stakes import lead_of
from fivehundred.core.deal import Deal
from fivehundred.core.rules import Rules
from fivehundred.core.seats import side_of
from fivehundred.errors import NotationError, RulesError
from fivehundred.puzzles import Verdict
from fivehundred.puzzles.base import require
from fivehundred.puzzles.generate import MINED
from fivehundred.puzzles.skills import skill_of

from ...exercises.base import Exercise
from ...exercises.games.first_game import Coached
from ...exercises.puzzles.for_puzzle import PendingPuzzle, pose
from ...formats.class_set import ClassSet, WrittenItem, read_set
from ...formats.records import SetWork
from ...formats.results import (
    BELIEFS,
    HINTED,
    MARKS,
    MOST_FORMER_NAMES,
    RIGHT,
    WRONG,
    ClassResult,
    name_check,
    read_name,
)
from ...formats.saved import ClassStart
from ...learner.learner import Learner
from ...scenes.controls import copy_box
from ...scenes.rule_notes import rules_name
from ...scenes.scene import Ask, Button, Pile, Scene
from ...tables.controller import NEXT, TableController

RENAME, AFRESH, WIPE, KEEP = "rename", "afresh", "wipe", "keep"
_BLANK = SetWork(0, "", "", "")


class Naming(Exercise):
    has_own_buttons = True

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.given = ""

    def scene(self) -> Scene:
        pile = Pile("Your result", [None] * 3)
        return Scene("All done. Who shall we say this is?", pile=pile, ask=Ask(typed="Your name"))

    def act(self, picks: list[str]) -> Iterable[int]:
        try:
            self.given = read_name(picks[0].partition(":")[2])
        except NotationError as cause:
            self.tell(str(cause))
        return ()


def _exercise_for(written: WrittenItem, rules: Rules, learner: Learner | None) -> Exercise:
    """Only a whole deal needs the learner, who cannot be sent along with slow work."""
    try:
        item = written.open(rules)
    except ValueError as cause:
        raise RulesError(f"This part of the class link could not be used. {cause}") from None
    if isinstance(item, Deal):
        assert learner is not None
        return Coached(learner, item, helped=False)
    exercise = pose(item)
    exercise.skill = skill_of(item, "hard")
    return exercise


class ClassWork(TableController[ClassStart]):
    """Only first attempts count, and a reload gives no second one."""

    def __init__(self, *, learner: Learner | None = None) -> None:
        super().__init__("class", learner)
        self._set: ClassSet | None = None
        self._code = ""
        self._no_set = "This page needs the link, or the QR code, that your teacher gives you."
        self.open_table()

    def learner_changed(self) -> None:
        if self._code != self.learner.link.class_set:
            self._code = self.learner.link.class_set
            try:
                self._set = read_set(self._code)
            except ValueError as cause:
                self._no_set = f"That link could not be used. {cause}"
            else:
                self.learner.visit_rules(self._set.rules)
        super().learner_changed()
        # The work has been replaced, as by an import.
        if self.start.at > len(self._work.marks):
            self.go_to(self.first_start())
            self.show_change()

    @property
    def _work(self) -> SetWork:
        work = self.learner.store.get(f"set:{self._set.id}", SetWork) if self._set else None
        return work or _BLANK

    def _keep(self, change: Callable[[SetWork], SetWork]) -> None:
        assert self._set is not None
        at = self.learner.now
        if change(self._work) != self._work:
            self.learner.store.update(
                f"set:{self._set.id}", lambda old: replace(change(old or _BLANK), at=at)
            )

    def storage_key(self) -> str:
        return f"place:class/{self._set.id}" if self._set else ""

    def first_start(self) -> ClassStart:
        at = len(self._work.marks)
        needs_a_name = self._set and at >= len(self._set.written) and not self._work.name
        return ClassStart(at, asking="name" if needs_a_name else "")

    def set_up(self, start: ClassStart) -> Exercise | None:
        require(start.at >= 0, "It is not a place in the set.")
        if self._set is None:
            return None
        if start.at >= len(self._set.written):
            return Naming(self._set.rules) if start.asking == "name" else None
        written = self._set.written[start.at]
        rules = self._set.rules
        if written.kind in MINED:
            # It has to be proved, which takes a while when a whole class starts at once.
            opening = partial(_exercise_for, written, rules, None)
            return PendingPuzzle(rules, opening, "Setting out the cards…")
        exercise = _exercise_for(written, rules, self.learner)
        if start.position:
            exercise.resume(start.position)
        return exercise

    def current_start(self) -> ClassStart:
        if isinstance(self.exercise, Coached):
            return replace(self.start, position=self.exercise.deal_position())
        return self.start

    def _mark(self, mark: str) -> None:
        at = self.start.at
        self._keep(
            lambda work: replace(work, marks=work.marks + mark) if len(work.marks) == at else work
        )

    def record_first_answer(self, verdict: Verdict, skill: str, helped: bool) -> None:
        super().record_first_answer(verdict, skill, helped)
        if verdict.correct:
            self._mark(HINTED if helped else RIGHT)
        else:
            self._mark(WRONG)

    def after_action(self) -> None:
        exercise = self.exercise
        if isinstance(exercise, Naming) and exercise.given:
            self._keep(partial(_named, exercise.given))
            self.go_to(self.first_start())
        elif isinstance(exercise, Coached) and exercise.solved:
            ahead = lead_of(exercise.deal.scores, side_of(exercise.rules, exercise.you))
            self._mark(RIGHT if ahead >= 0 else WRONG)
        elif exercise:
            shown = [name for verdict in exercise.verdicts for name in verdict.misconceptions]
            self._keep(partial(_believing, shown))

    def press(self, button: str) -> None:
        if button == WIPE:
            self._keep(lambda _: _BLANK)
        if button in (RENAME, AFRESH):
            self.go_to(ClassStart(self.start.at, asking="name" if button == RENAME else "afresh"))
        else:
            self.go_to(self.first_start())

    def decorate_scene(self, scene: Scene) -> None:
        if self._set is None:
            has_read_the_address = self.learner.store.connected
            scene.prompt = self._no_set if has_read_the_address else "Opening the class's set…"
            return
        items = self._set.written
        scene.topic = f"{self._set.title or 'Class set'} · {rules_name(self._set.rules)} rules"
        if self.start.at < len(items):
            scene.counter = f"{self.start.at + 1} of {len(items)}"
            if self.exercise is None:
                scene.prompt = self.excuse
            elif self.exercise.solved:
                scene.buttons = [Button(NEXT, "Next", primary=True)]
        elif self.exercise is None:
            self._show_the_result(scene, self._set)
        elif self._work.name:
            scene.buttons = [Button(KEEP, "Keep my name")]

    def _show_the_result(self, scene: Scene, class_set: ClassSet) -> None:
        work = self._work
        size = len(class_set.written)
        marks = "".join(mark if mark in MARKS else WRONG for mark in work.marks[:size])
        beliefs = tuple(name for name in BELIEFS if name in work.beliefs.split())
        former = tuple(map(name_check, work.former[-MOST_FORMER_NAMES:]))
        code = ClassResult(class_set.id, work.name, marks, beliefs, former).code
        scene.prompt = f"Thank you, {work.name}: {marks.count(RIGHT)} of {size} right first time."
        # A learner may have to read it out or write it down, so all of it is in sight on a phone.
        rows = len(code) // 26 + 1
        label = "Send this code to your teacher"
        scene.below = [copy_box(label, code, "Copy the code", rows=rows, look="code")]
        scene.buttons = [Button(RENAME, "Change my name"), Button(AFRESH, "Someone else's turn")]
        if self.start.asking == "afresh":
            scene.prompt = f"Has {work.name} sent the code below? Starting again wipes that result."
            scene.buttons = [Button(WIPE, "Start again"), Button(KEEP, "Keep it", primary=True)]


def _named(name: str, work: SetWork) -> SetWork:
    if work.name in ("", name):
        return replace(work, name=name)
    return replace(work, name=name, former=[*work.former, work.name][-MOST_FORMER_NAMES:])


def _believing(shown: list[str], work: SetWork) -> SetWork:
    return replace(work, beliefs=" ".join(dict.fromkeys([*work.beliefs.split(), *shown])))
