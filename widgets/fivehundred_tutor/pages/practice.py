"""Practise: sets of ten mixed puzzles at one level, each with a summary."""

from __future__ import annotations

from dataclasses import replace

from fivehundred.core.chance import Chance, Seed
from fivehundred.puzzles import Verdict
from fivehundred.puzzles.base import DIFFICULTIES, require
from fivehundred.puzzles.generate import kinds_with
from fivehundred.puzzles.skills import SKILLS

from ..exercises.base import Exercise
from ..formats.saved import Outcome, PracticeAnswer, PracticeSet, PuzzleStart
from ..learner import rating
from ..learner.learner import Learner
from ..learner.planner import Planner
from ..scenes.scene import Button, Scene
from ..tables.controller import NEXT
from .practice_summary import show_summary
from .puzzles import PuzzleRun, Request

SET_SIZE = 10


class Practice(PuzzleRun):
    """Mixed puzzles, chosen by spaced repetition and by the learner's own mistakes."""

    _set: PracticeSet

    def __init__(self, *, seed: Seed = None, learner: Learner | None = None) -> None:
        super().__init__("practice", seed, learner)
        self._planner = Planner(self.learner, self._chance)
        self.open_table()

    def _what_is_asked(self) -> tuple[object, ...]:
        # The first puzzle is chosen before the browser has said who is here, so it is replaced.
        return *super()._what_is_asked(), self.learner.store.connected

    def _new_set(self, last_focus: str = "") -> PracticeSet:
        if not self._theme:
            return self._planner.new_set(last_focus)
        return PracticeSet("", rating.of_learner(self.learner.store).rating, change=0)

    def set_up(self, start: PuzzleStart) -> Exercise | None:
        self._set = start.practice or self._new_set()
        named = {answer.skill for answer in self._set.answers}
        if not self._theme:
            named.add(self._set.focus)
        require(named <= SKILLS.keys(), "It names an unknown skill.")
        return None if self._is_finished else super().set_up(start)

    def current_start(self) -> PuzzleStart:
        return replace(super().current_start(), practice=self._set)

    @property
    def _is_finished(self) -> bool:
        return len(self._set.answers) >= SET_SIZE

    def _next_request(self) -> Request:
        if self._theme:
            kind = kinds_with(self._theme)[0]
            aim = self._set.aim
            level = min(DIFFICULTIES, key=lambda level: abs(rating.of_puzzle(kind, level) - aim))
            # The puzzle may be made on the worker, so it gets a chance of its own.
            chance = Chance(self._chance.below(2**31))
            return self._on_the_theme(f"Theme: {self._theme}", chance, level)
        drill, make, why = self._planner.next(self._set)
        skill = SKILLS[drill.skill]
        topic = f"{why}: {skill.title.lower()}"
        return Request(topic, make, skill.is_mined, drill.level, drill.skill)

    def record_first_answer(self, verdict: Verdict, skill: str, helped: bool) -> None:
        before = rating.of_learner(self.learner.store).rating
        super().record_first_answer(verdict, skill, helped)
        if self._set.change is not None:
            gained = rating.of_learner(self.learner.store).rating - before
            self._set = replace(self._set, change=self._set.change + gained)
            self._saver.amend(replace(self.start, practice=self._set))

    def _answers(self) -> list[PracticeAnswer]:
        """Those of the set so far, with the puzzle on the table once it has been tried."""
        exercise = self.exercise
        if exercise is None or not exercise.verdicts:
            return self._set.answers
        outcome: Outcome = "hinted" if self._ladder.was_used else "right"
        if not exercise.verdicts[0].correct:
            outcome = "wrong"
        return [*self._set.answers, PracticeAnswer(exercise.skill, outcome)]

    def _move_on(self) -> None:
        if self._is_finished:
            self.go_to(PuzzleStart(practice=self._new_set(self._set.focus)))
        else:
            self.go_to(PuzzleStart(practice=replace(self._set, answers=self._answers())))

    def _decorate(self, scene: Scene) -> None:
        if self._is_finished:
            show_summary(scene, self._set, rating.of_learner(self.learner.store).rating)
            return
        super()._decorate(scene)
        number = len(self._set.answers) + 1
        outcomes = [each.outcome for each in self._answers()]
        scene.counter = f"{number} of {SET_SIZE}"
        scene.pips = [*outcomes, *[""] * (SET_SIZE - len(outcomes))]
        if number == SET_SIZE and self.exercise and self.exercise.solved:
            scene.buttons = [Button(NEXT, "See how you did", primary=True)]
