"""One step of a lesson."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from fivehundred.coach.findings import findings
from fivehundred.core.english import counted, listed, sentences
from fivehundred.core.rules import Rules
from fivehundred.errors import RulesError, quote
from fivehundred.puzzles import Puzzle, Verdict
from fivehundred.puzzles.base import require
from fivehundred.puzzles.skills import SKILLS

from ..ask.tasks import Task, TaskContext, as_task, check_position, source_of, without_traceback
from ..exercises.base import Exercise, Hint
from ..exercises.puzzles.for_puzzle import pose_again
from ..formats.saved import (
    Mark,
    PuzzlePosition,
    ReportPosition,
    SavedState,
    StepStart,
    checksum,
    rules_code,
)
from ..learner.learner import Learner
from ..learner.stars import MOST_SLIPS_IN_PLAY
from ..scenes.blocks import Block, finding
from ..scenes.rule_notes import RULE_NOTES, slots
from ..scenes.scene import Button, Feedback, Scene
from ..tables.controller import NEXT, TableController

AGAIN, BORROW, ONWARD, WHY = "again", "borrow", "onward", "why"
_ID = re.compile(r"[a-z0-9-]{1,30}/[a-z0-9-]{1,40}")
# The characters that fit above the felt on a small phone.
MOST_SAID = 330


def _length_of_words(scene: Scene) -> int:
    said = f"{scene.feedback.title} {scene.feedback.text}" if scene.feedback else ""
    return len(scene.note + scene.prompt + said)


def _skill_named(name: str) -> str:
    """As it is stored: "Second hand low" is second-hand-low."""
    stored = "-".join(str(name).lower().split())
    if not re.fullmatch("[a-z0-9-]{1,40}", stored):
        raise ValueError(
            f"A skill cannot be named {quote(name)}: use up to 40 of a-z, 0-9, spaces and hyphens."
        )
    return stored


def _finding(name: str) -> Block:
    words = findings()[name].words
    return finding(words["figure"], words["margin"], words["claim"], words["method"])


class Step(TableController[StepStart]):
    """One step of a lesson: tasks from `ask` or puzzles from `fh.puzzle`, done in turn at a table.

    `id` is like "bowers/left-bower". It is permanent, since progress is kept under it.

    `skill` is what a first answer counts towards: one of the course's, or a name of your own.
    With none, it is the first half of the id.

    `say` replaces the first task's question, `hint` comes before the engine's hints, and `then`
    follows the last right answer. docs/writing-a-lesson.md has the other arguments.
    """

    @without_traceback()
    def __init__(
        self,
        id: str,
        *tasks: Task | Puzzle[Any],
        skill: str = "",
        say: str = "",
        hint: str = "",
        then: str = "",
        at_the_end: str = "",
        varies: str = "",
        measured: str = "",
        when: Callable[[Rules], object] = lambda rules: True,
        otherwise: str = "This step does not apply at your table.",
        borrow: str = "standard",
        brief: bool = False,
        in_short: str = "",
        learner: Learner | None = None,
    ) -> None:
        if not (isinstance(id, str) and _ID.fullmatch(id)) or not tasks:
            raise ValueError(f"Step {quote(id)} needs a task, and an id like bowers/left-bower.")
        self._measured = measured.split()
        for given, known in ((varies.split(), RULE_NOTES), (self._measured, findings())):
            if unknown := [word for word in given if word not in known]:
                raise ValueError(
                    f"Step {id} has {quote(unknown[0])}: choose {listed(known, 'or')}."
                )
        super().__init__(id, learner)
        self.skill = _skill_named(skill or id.partition("/")[0])
        self._tasks = [as_task(task) for task in tasks]
        self._when = when
        self._say = say
        self._own_hint = hint
        self._then = then
        self._otherwise = otherwise
        self._varies = varies.split()
        self._borrow = borrow
        self._at_the_end = at_the_end
        self._brief = brief
        self._in_short = in_short
        self._tasks_checksum = checksum(*map(source_of, self._tasks))
        self._asked_why: Exercise | None = None
        self.learner.steps[id] = when
        self.open_table()
        # A slip should stop the author now, and not a learner half way through the step.
        for words in (then, hint, at_the_end, in_short):
            self._fill(words)
        for task in self._tasks[1:] if when(self.rules) else []:
            check_position(task, self.rules)

    @property
    def rules(self) -> Rules:
        return Rules.preset(self._borrow) if self.start.borrowing else self.learner.rules

    @property
    def done(self) -> bool:
        return self.learner.is_done(self.name)

    @property
    def fingerprint(self) -> str:
        return checksum(super().fingerprint, self._tasks_checksum, self._say)

    @property
    def finished(self) -> bool:
        """Whether the last task has been solved."""
        return bool(
            self.exercise and self.exercise.solved and self.start.round == len(self._tasks) - 1
        )

    @property
    def hints(self) -> Sequence[Hint]:
        own = [self._fill(self._own_hint)] if self._own_hint and not self.start.round else []
        return [*own, *super().hints]

    @property
    def counts_for_mastery(self) -> bool:
        return not self.done or bool(self.exercise and self.exercise.is_fresh)

    def _fill(self, words: str) -> str:
        filled = slots(self.rules)
        try:
            return words.format(**filled)
        except LookupError:
            names = listed((f"{{{name}}}" for name in filled), "or")
            raise ValueError(f"In {quote(words)}, braces may only be {names}.") from None

    def storage_key(self) -> str:
        return (
            f"place:step/{self.name}/{checksum(rules_code(self.learner.rules), len(self._tasks))}"
        )

    def first_start(self) -> StepStart:
        return StepStart(tasks=self._tasks_checksum)

    def _restore(self, saved: SavedState[StepStart], key: str) -> None:
        """Answers to tasks that have since been edited would be answers to another question."""
        if saved.start.tasks in ("", self._tasks_checksum):
            start = replace(saved.start, tasks=self._tasks_checksum)
            super()._restore(replace(saved, start=start), key)
        else:
            self.go_to(self.first_start())

    def set_up(self, start: StepStart) -> Exercise:
        require(0 <= start.round < len(self._tasks), "Its step has no such task.")
        require(set(start.promised) <= SKILLS.keys(), "It names an unknown skill.")
        if not self._when(self.rules):
            raise RulesError(self._fill(self._otherwise))
        if isinstance(start.position, PuzzlePosition):
            return pose_again(start.position)
        learner = self.learner
        task = self._tasks[start.round]
        exercise = task(
            TaskContext(
                self.rules, learner.slips.misconceptions, learner.chance, learner, start.promised
            )
        )
        if start.position:
            exercise.resume(start.position)
        return exercise

    def current_start(self) -> StepStart:
        return replace(self.start, position=self.exercise.position() if self.exercise else None)

    def press(self, button: str) -> None:
        start = self.start
        if button == NEXT:
            report = start.position if isinstance(start.position, ReportPosition) else start
            self.go_to(
                replace(start, round=start.round + 1, promised=report.promised, position=None)
            )
        elif button != ONWARD:
            self.go_to(replace(self.first_start(), borrowing=start.borrowing or button == BORROW))

    def mark_first_answer(self, verdict: Verdict, skill: str, helped: bool) -> None:
        mark = Mark(skill, verdict.correct and not helped)
        self.learner.mark(self.name, self.start.round, mark, len(self._tasks))

    def _is_for(self, exercise: Exercise, picks: list[str], scene: Scene) -> bool:
        """Asking why is logged like a hint, so that the answer outlasts a reload."""
        return scene.has_button(WHY) if picks == [WHY] else super()._is_for(exercise, picks, scene)

    def _act(self, exercise: Exercise, picks: list[str]) -> Iterable[int]:
        if picks != [WHY]:
            return super()._act(exercise, picks)
        self._asked_why = exercise
        return ()

    def _holds_back_why(self, exercise: Exercise) -> bool:
        verdicts = [verdict.correct for verdict in exercise.verdicts]
        was_easy = exercise.solved and verdicts == [True] and not self._ladder.was_used
        is_brief = self._brief and not exercise.is_fresh and not exercise.has_warning
        return is_brief and was_easy and self._asked_why is not exercise

    def after_action(self) -> None:
        exercise = self.exercise
        if exercise and exercise.is_play and exercise.solved:
            refused = sum(not verdict.correct for verdict in exercise.verdicts)
            mark = Mark("", refused + self._ladder.answers_shown <= MOST_SLIPS_IN_PLAY)
            self.learner.mark(self.name, self.start.round, mark, len(self._tasks))
        if self.was_touched or self.finished:
            self.learner.worked_on(self.name, self.finished)

    def decorate_scene(self, scene: Scene) -> None:
        if self.exercise is None:
            scene.prompt = self.excuse
            scene.buttons = [Button(BORROW, f"Try it with {self._borrow} rules")]
            return
        scene.note = self._note()
        scene.topic = self.exercise.caption
        if self.finished or self.done:
            scene.below += map(_finding, self._measured)
        if self._say and not (self.start.round or scene.awaited):
            scene.prompt = self._fill(self._say)
        if len(self._tasks) > 1:
            scene.counter = f"{self.start.round + 1} of {len(self._tasks)}"
        why = []
        if scene.feedback and self._holds_back_why(self.exercise):
            in_short = self._fill(self._in_short) if self.finished else ""
            scene.feedback = replace(scene.feedback, text=in_short)
            why = [Button(WHY, "Why?")]
        if self.finished and scene.feedback:
            said = sentences(scene.feedback.text, self._fill(self._then), self._last_word())
            scene.feedback = Feedback(scene.feedback.tone, scene.feedback.title, said)
            scene.buttons = [
                Button(AGAIN, self.exercise.again),
                *why,
                Button(ONWARD, "Continue", primary=True),
            ]
        elif self.exercise.solved and not scene.pause:
            scene.buttons = [*why, Button(NEXT, "Next", primary=True)]
        if scene.feedback and not self.start.borrowing and _length_of_words(scene) > MOST_SAID:
            # The answer applies the same rule to these very cards.
            scene.note = ""

    def _last_word(self) -> str:
        if not self._at_the_end:
            return ""
        waiting = [step for step in self.learner.steps_that_apply if not self.learner.is_done(step)]
        if waiting:
            return f"You still have {counted(len(waiting), 'step')} of this lesson to finish."
        return self._fill(self._at_the_end)

    def _note(self) -> str:
        assert self.exercise is not None
        visiting = bool(self.exercise.caption)
        rules = self.exercise.rules if visiting else self.rules
        topics = [*self._varies, *self.exercise.varies]
        notes = list(filter(None, (RULE_NOTES[topic](rules) for topic in topics)))
        where = "At this table" if visiting else "At your table"
        where = f"Under {self._borrow} rules" if self.start.borrowing else where
        if notes:
            return sentences(f"{where}, {notes[0]}", *notes[1:])
        return f"{where}." if self.start.borrowing else ""
