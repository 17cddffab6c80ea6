"""Taps in, scenes out. A table is its start and what has been done at it since.

A pick goes to the exercise, and is logged. When the exercise's position changes, as when a card
is played, that becomes the start and the log is emptied. A table's own buttons give it a new
start. So any table comes back in one way: set up the start, and replay the log.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Generic

from fivehundred.errors import RulesError
from fivehundred.puzzles import Verdict

from ..display import Display, report
from ..exercises.base import Exercise
from ..exercises.puzzles.for_puzzle import PendingPuzzle
from ..formats.places import Place, Start
from ..host import the_host
from ..learner.habits import habits_behind, habits_tested_by
from ..learner.learner import Learner, the_learner
from ..scenes.scene import GO, Scene
from .hints import HINT, HintLadder
from .narrowing import Narrowing, as_logged
from .place_keeper import PlaceKeeper, opening_of
from .table import Table

NEXT = "next"
# In the log: the slow work that the table was waiting for came back.
_WORKED = ["worked"]


class TableController(Generic[Start]):
    """A subclass gives the methods down to `sit_down`, and calls that when it is ready."""

    # What an answer counts towards, unless the exercise names a skill of its own.
    skill = ""

    def __init__(self, name: str, learner: Learner | None) -> None:
        self.name, self.learner = name, learner or the_learner()
        self.table = Table(name, self.pick)
        self.exercise: Exercise | None = None
        # Why there is no exercise, when the rules leave nothing to ask.
        self.excuse = ""
        self._ladder, self._exercises_begun = HintLadder(), 0
        self._to_replay: deque[list[str]] = deque()
        self._last_picks: list[str] = []
        # A tab that only follows another must not save, or it could undo a move made there.
        self._is_following = self._was_connected = False
        # Bots may move before the learner has so much as seen the table.
        self.was_touched = False
        self._job_wanted: object = None
        self._cancel_job: Callable[[], object] = lambda: None

    def place_key(self) -> str:
        """Where the place is stored. It differs for each thing, such as the rules, that would
        make this another table."""
        raise NotImplementedError

    def first_start(self) -> Start:
        raise NotImplementedError

    def set_up(self, start: Start) -> Exercise | None:
        """Raise RulesError to give an `excuse` in place of an exercise."""
        raise NotImplementedError

    def current_start(self) -> Start:
        """`start`, with the exercise's position as it is now."""
        return self.start

    def press(self, button: str) -> None:
        """Answer one of the table's own buttons, by calling `go_to`."""
        raise NotImplementedError

    def decorate_scene(self, scene: Scene) -> None:
        """Add the table's own words and buttons."""
        raise NotImplementedError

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
    def hints(self) -> Sequence[str]:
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

    def sit_down(self) -> None:
        self._open_place()
        self._show()
        self.learner.observe(self.name, self.learner_changed)

    @property
    def start(self) -> Start:
        return self._keeper.place.start

    def scene(self, pause: int = 0) -> Scene:
        exercise = self.exercise
        scene = exercise.scene() if exercise else Scene()
        scene.stage, scene.pause = f"{self._exercises_begun}:{scene.stage}", pause
        if exercise and not pause:
            scene.marks, scene.feedback = dict(exercise.marks), exercise.feedback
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
        before, passing = self.scene(), []
        if self._to_replay:
            return [before]
        if picks != [GO]:
            self._is_following, self.was_touched = False, True
        if self.exercise and self._is_for_the_exercise(picks, before):
            judged = len(self.exercise.verdicts)
            narrowing = self.exercise.narrow = Narrowing(self.learner)
            passing = [self.scene(pause) for pause in self._act(self.exercise, picks)]
            self._keeper.log(narrowing.logged_with(picks), before)
            self._take_note(self.exercise, judged)
        elif len(picks) == 1 and before.has_button(picks[0]):
            self.press(picks[0])
        scenes = [*passing, self.scene()]
        self._show(scenes)
        return scenes

    def go_to(self, start: Start) -> None:
        self._keeper.restart(start)
        self._to_replay.clear()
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
        self.learner.store.put(key, Place(self.learner.now, self.start))

    def bring_back(self, key: str) -> None:
        """Swap the table with the start that was set aside."""
        if place := self.learner.store.get(key, Place):
            self.set_aside(key)
            self._restore(place, key)
            self.show_change()

    def learner_changed(self) -> None:
        has_just_connected = self.learner.store.connected and not self._was_connected
        if self.place_key() != self._keeper.key:
            self._open_place()
        elif place := self._keeper.news():
            self._is_following = not has_just_connected
            self._restore(place, self._keeper.key)
        else:
            self._was_connected = self.learner.store.connected
            if has_just_connected:
                self._save()
            self.table.retouch(self.scene(), self.done)
            return
        self._show(tell_others=False)

    # The place

    def _open_place(self) -> None:
        self._keeper = PlaceKeeper(self.learner, self.place_key(), self.first_start())
        self._is_following = False
        if place := self._keeper.news():
            self._restore(place, self._keeper.key)
        else:
            self.go_to(self.start)

    def _restore(self, place: Place[Start], key: str) -> None:
        try:
            self.go_to(place.start)
        except ValueError as cause:
            self.learner.store.refuse(key, cause)
            self.go_to(self.first_start())
            return
        if place.actions and place.opening == opening_of(self.scene()):
            self._to_replay.extend(place.actions)
            self._replay()

    def _replay(self) -> None:
        """As far as the next slow work, which has to be waited for."""
        while self._to_replay and self.exercise:
            action, scene = self._to_replay[0], self.scene()
            picks, self.exercise.narrow = as_logged(action)
            if picks == _WORKED and scene.awaited:
                return
            self._to_replay.popleft()
            if self._is_for_the_exercise(picks, scene):
                list(self._act(self.exercise, picks))
                self._keeper.log(action, scene)
        self._to_replay.clear()
        self._note_position()

    def _note_position(self) -> None:
        if (start := self.current_start()) != self.start:
            self._keeper.restart(start)
            self._ladder = HintLadder()

    def _save(self) -> None:
        keeper = self._keeper
        if self._is_following or self._to_replay:
            return
        if keeper.is_stored or keeper.place.actions or self.is_worth_saving():
            keeper.save()

    def _show(self, scenes: Sequence[Scene] = (), tell_others: bool = True) -> None:
        self._was_connected = self.learner.store.connected
        self.table.play(scenes or [self.scene()], self.done)
        self._save()
        if tell_others:
            self.learner.notify()
        self._start_wanted_job()

    # The exercise

    def _begin(self, exercise: Exercise | None) -> None:
        self.exercise, self._ladder = exercise, HintLadder()
        self._exercises_begun += 1

    def _is_for_the_exercise(self, picks: list[str], scene: Scene) -> bool:
        assert self.exercise is not None
        if len(picks) == 1 and scene.has_button(picks[0]):
            return picks == [HINT] or self.exercise.scene().has_button(picks[0])
        return not self.exercise.solved and scene.accepts(picks)

    def _act(self, exercise: Exercise, picks: list[str]) -> Iterable[int]:
        if picks == [HINT]:
            self._ladder.give(self.hints)
            return ()
        self._ladder.put_away()
        self._last_picks = picks
        exercise.marks, exercise.spoken, exercise.feedback = {}, [], None
        return exercise.act(picks)

    def _take_note(self, exercise: Exercise, judged: int) -> None:
        """Record the verdicts that have come since there were `judged` of them."""
        if not self._is_following:
            for verdict in exercise.verdicts[judged:]:
                self.learner.doubt(verdict.misconceptions)
                if exercise.puzzle and verdict.band and not verdict.correct:
                    self.learner.doubt(habits_behind(exercise.puzzle, self._last_picks))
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

    def _job_key(self) -> object:
        job = self.exercise and self.exercise.job()
        return job and (self._exercises_begun, job.key)

    def _start_wanted_job(self) -> None:
        if (key := self._job_key()) == self._job_wanted:
            return
        self._job_wanted = key
        self._cancel_job()
        if job := self.exercise and self.exercise.job():
            self._cancel_job = the_host().run(job.work, partial(self._job_is_done, key))

    def _job_is_done(self, key: object, result: Callable[[], Any]) -> None:
        if key != self._job_wanted:
            return
        self._job_wanted = None
        try:
            before = self.scene()
            if key == self._job_key():
                self._take_result(result(), before)
            if (scene := self.scene()).stage != before.stage:
                self.table.play([scene], self.done)
            self._save()
            self.learner.notify()
            self._start_wanted_job()
        except Exception as error:
            self._to_replay.clear()
            self.table.show_trouble(report(error))

    def _take_result(self, found: object, before: Scene) -> None:
        exercise = self.exercise
        job = exercise.job() if exercise else None
        assert exercise is not None and job is not None
        judged = len(exercise.verdicts)
        job.done(found)
        if before.awaited:
            self._keeper.log(_WORKED, before)
        if isinstance(exercise, PendingPuzzle):
            self.excuse = exercise.excuse
            self._begin(exercise.found)
            self._note_position()
        elif not self._to_replay:
            self._take_note(exercise, judged)
        if self._to_replay:
            self._to_replay.popleft()
            self._replay()
