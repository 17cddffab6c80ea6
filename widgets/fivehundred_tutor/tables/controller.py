"""The base of every table: it takes the learner's picks, and gives the scenes to draw.

A table's saved state is a snapshot, its `start`, and a log of the picks made since. When the
position changes, as when a card is played, that becomes the snapshot and the log is emptied.
A reload sets up the snapshot and replays the log.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Generic

from fivehundred.errors import RulesError
from fivehundred.puzzles import Verdict

from ..display import Display
from ..exercises.base import Exercise, Hint
from ..exercises.puzzles.for_puzzle import PendingPuzzle
from ..formats.saved import SavedState, Start, checksum
from ..host import Job
from ..learner.habits import habits_behind, habits_tested_by
from ..learner.learner import Learner, the_learner
from ..scenes.scene import GO, Scene
from .hints import HINT, HintLadder
from .jobs import JobRunner
from .narrowing import Narrowing, as_logged
from .replay import WORKED, Replay
from .saver import Saver, checksum_of_offer
from .table import TableDisplay

NEXT = "next"


class TableController(ABC, Generic[Start]):
    """A subclass gives the abstract methods, and calls `open_table` when it is ready."""

    # What an answer counts towards, unless the exercise names a skill of its own.
    skill = ""

    def __init__(self, name: str, learner: Learner | None) -> None:
        self.name = name
        self.learner = learner or the_learner()
        self.table = TableDisplay(name, self.pick)
        self.exercise: Exercise | None = None
        # Why there is no exercise, when the rules leave nothing to ask.
        self.excuse = ""
        self._ladder = HintLadder()
        self._exercises_begun = 0
        self._replay = Replay()
        self._jobs = JobRunner(self._job_failed)
        self._last_picks: list[str] = []
        # A tab that only follows another must not save, or it could undo a move made there.
        self._is_following = self._was_connected = False
        # Bots may move before the learner has so much as seen the table.
        self.was_touched = False

    @abstractmethod
    def storage_key(self) -> str:
        """Where the state is stored. It differs for each thing, such as the rules, that would
        make this another table."""

    @abstractmethod
    def first_start(self) -> Start: ...

    @abstractmethod
    def set_up(self, start: Start) -> Exercise | None:
        """Raise RulesError to give an `excuse` in place of an exercise."""

    def current_start(self) -> Start:
        """`start`, with the exercise's position as it is now."""
        return self.start

    @abstractmethod
    def press(self, button: str) -> None:
        """Answer one of the table's own buttons, by calling `go_to`."""

    @abstractmethod
    def decorate_scene(self, scene: Scene) -> None:
        """Add the table's own words and buttons."""

    def is_worth_saving(self) -> bool:
        """Whether an untouched table would be any different if it were made again."""
        return self.start != self.first_start()

    def after_action(self) -> None:
        """Record what the learner has just done. A replay does not call this."""

    def record_first_answer(self, verdict: Verdict, skill: str, helped: bool) -> None:
        puzzle = self.exercise.puzzle if self.exercise else None
        exposed = (*puzzle.exposes, *habits_tested_by(puzzle)) if puzzle else ()
        self.learner.answered(skill, verdict, helped, exposed)

    def mark_first_answer(self, verdict: Verdict, skill: str, helped: bool) -> None:
        """Called for each exercise's first answer, even one that does not count for mastery."""

    @property
    def hints(self) -> Sequence[Hint]:
        return self.exercise.hints if self.exercise else ()

    @property
    def done(self) -> bool:
        return False

    @property
    def counts_for_mastery(self) -> bool:
        return not self.done

    @property
    def displays(self) -> list[Display]:
        return [self.table]

    @property
    def fingerprint(self) -> str:
        """It changes whenever a picture of this table would. Chance has no part in it."""
        if self.exercise and self.exercise.is_by_chance:
            return checksum(self.name)
        return checksum(self.table.state["scenes"][-1])

    def open_table(self) -> None:
        self._load()
        self._show()
        self.learner.observe(self.name, self.learner_changed)

    @property
    def start(self) -> Start:
        return self._saver.saved.start

    def scene(self, pause: int = 0) -> Scene:
        exercise = self.exercise
        scene = exercise.scene() if exercise else Scene()
        scene.stage = f"{self._exercises_begun}:{scene.stage}"
        scene.pause = pause
        if exercise and not pause:
            scene.marks = dict(exercise.marks)
            scene.feedback = exercise.feedback
            scene.spoken = " ".join(exercise.spoken)
            self._ladder.add_to(scene, exercise)
        if exercise and not (exercise.solved or exercise.has_own_buttons):
            scene.buttons = [self._ladder.button(self.hints, off=scene.awaited)]
        self.decorate_scene(scene)
        if pause:
            scene.choices = []
        if pause or (exercise and exercise.solved):
            scene.pickable = []
        return scene

    def pick(self, picks: list[str]) -> list[Scene]:
        """Do what the learner picked, and give the scenes that follow. Other picks are ignored."""
        before = self.scene()
        passing = []
        if self._replay.is_under_way:
            return [before]
        if picks != [GO]:
            self._is_following = False
            self.was_touched = True
        if self.exercise and self._is_for(self.exercise, picks, before):
            judged = len(self.exercise.verdicts)
            narrowing = self.exercise.narrow = Narrowing(self.learner)
            passing = [self.scene(pause) for pause in self._act(self.exercise, picks)]
            self._saver.log(narrowing.logged_with(picks), before)
            self._take_note(self.exercise, judged)
        elif len(picks) == 1 and before.has_button(picks[0]):
            self.press(picks[0])
        scenes = [*passing, self.scene()]
        self._show(scenes)
        return scenes

    def go_to(self, start: Start) -> None:
        self._saver.restart(start)
        self._replay = Replay()
        try:
            self._begin(self.set_up(start))
        except RulesError as meaningless:
            self.excuse = str(meaningless)
            self._begin(None)
        self._note_position()

    def show_change(self) -> None:
        """After a `go_to` that no pick at the table brought about."""
        self._is_following = False
        self._show()

    def set_aside(self, key: str) -> None:
        """Keep the start that is about to be replaced, for `bring_back`."""
        self.learner.store.put(key, SavedState(self.learner.now, self.start))

    def bring_back(self, key: str) -> None:
        """Swap the table with the start that was set aside."""
        if saved := self.learner.store.get(key, SavedState):
            self.set_aside(key)
            self._restore(saved, key)
            self.show_change()

    def learner_changed(self) -> None:
        has_just_connected = self.learner.store.connected and not self._was_connected
        if self.storage_key() != self._saver.key:
            self._load()
        elif saved := self._saver.take_external_change():
            self._is_following = not has_just_connected
            self._restore(saved, self._saver.key)
        else:
            self._was_connected = self.learner.store.connected
            if has_just_connected:
                self._save()
            self.table.retouch(self.scene(), self.done)
            return
        self._show(tell_others=False)

    # Saved state

    def _load(self) -> None:
        self._saver = Saver(self.learner, self.storage_key(), self.first_start())
        self._is_following = False
        if saved := self._saver.take_external_change():
            self._restore(saved, self._saver.key)
        else:
            self.go_to(self.start)

    def _restore(self, saved: SavedState[Start], key: str) -> None:
        try:
            self.go_to(saved.start)
        except ValueError as cause:
            self.learner.store.refuse(key, cause)
            self.go_to(self.first_start())
            return
        if saved.actions and saved.opening == checksum_of_offer(self.scene()):
            self._replay = Replay(saved.actions)
            self._go_on_replaying()

    def _go_on_replaying(self) -> None:
        for action in self._replay.actions(lambda: self.scene().awaited):
            exercise = self.exercise
            scene = self.scene()
            if exercise is None:
                continue
            picks, exercise.narrow = as_logged(action)
            if self._is_for(exercise, picks, scene):
                list(self._act(exercise, picks))
                self._saver.log(action, scene)
        if not self._replay.is_under_way:
            self._note_position()

    def _note_position(self) -> None:
        if (start := self.current_start()) != self.start:
            self._saver.restart(start)
            self._ladder = HintLadder()

    def _save(self) -> None:
        saver = self._saver
        if self._is_following or self._replay.is_under_way:
            return
        if saver.is_stored or saver.saved.actions or self.is_worth_saving():
            saver.save()

    def _show(self, scenes: Sequence[Scene] = (), tell_others: bool = True) -> None:
        self._was_connected = self.learner.store.connected
        self.table.play(scenes or [self.scene()], self.done)
        self._save()
        if tell_others:
            self.learner.notify()
        self._start_wanted_job()

    # The exercise

    def _begin(self, exercise: Exercise | None) -> None:
        self.exercise = exercise
        self._ladder = HintLadder()
        self._exercises_begun += 1

    def _is_for(self, exercise: Exercise, picks: list[str], scene: Scene) -> bool:
        if len(picks) == 1 and scene.has_button(picks[0]):
            return picks == [HINT] or exercise.scene().has_button(picks[0])
        return not exercise.solved and scene.accepts(picks)

    def _act(self, exercise: Exercise, picks: list[str]) -> Iterable[int]:
        if picks == [HINT]:
            self._ladder.give(self.hints)
            return ()
        self._ladder.put_away()
        self._last_picks = picks
        exercise.marks = {}
        exercise.spoken = []
        exercise.feedback = None
        return exercise.act(picks)

    def _take_note(self, exercise: Exercise, judged: int) -> None:
        """Record the verdicts that have come since there were `judged` of them."""
        if not self._is_following:
            for verdict in exercise.verdicts[judged:]:
                self.learner.slips.note(verdict.misconceptions)
                if exercise.puzzle and verdict.band and not verdict.correct:
                    self.learner.slips.note(habits_behind(exercise.puzzle, self._last_picks))
            is_first = exercise.verdicts and not judged and not exercise.has_own_buttons
            if is_first:
                first = exercise.verdicts[0], exercise.skill or self.skill, self._ladder.was_used
                self.mark_first_answer(*first)
                if self.counts_for_mastery:
                    self.record_first_answer(*first)
            exercise.record_progress()
            self.after_action()
        self._note_position()

    # Slow work

    def _start_wanted_job(self) -> None:
        exercise = self.exercise
        job = exercise.job() if exercise else None
        if exercise and job:
            key = self._exercises_begun, job.key
            job = Job(key, job.work, partial(self._job_is_done, exercise, job.key))
        self._jobs.want(job)

    def _job_is_done(self, exercise: Exercise, key: object, found: object) -> None:
        before = self.scene()
        job = exercise.job()
        if exercise is self.exercise and job and job.key == key:
            judged = len(exercise.verdicts)
            job.done(found)
            if before.awaited:
                self._saver.log(WORKED, before)
            self._after_work(exercise, judged)
        if (scene := self.scene()).stage != before.stage:
            self.table.play([scene], self.done)
        self._save()
        self.learner.notify()
        self._start_wanted_job()

    def _after_work(self, exercise: Exercise, judged: int) -> None:
        if isinstance(exercise, PendingPuzzle):
            self.excuse = exercise.excuse
            self._begin(exercise.found)
            self._note_position()
        elif not self._replay.is_under_way:
            self._take_note(exercise, judged)
        if self._replay.is_under_way:
            self._replay.skip_the_wait()
            self._go_on_replaying()

    def _job_failed(self, error: str) -> None:
        self._replay = Replay()
        self.table.show_error(error)
