"""Tables that serve generated puzzles: endless ones, planned practice, and the daily puzzle."""

from __future__ import annotations

from typing import Any

import ipywidgets

from fivehundred.chance import Chance, Seed
from fivehundred.errors import RulesError
from fivehundred.puzzles import Puzzle, Verdict
from fivehundred.puzzles.base import DIFFICULTIES
from fivehundred.puzzles.generate import KINDS, kind_named
from fivehundred.puzzles.links import to_query
from fivehundred.puzzles.skills import SKILLS, puzzle_where, skill_of

from .exercises.quiz import Quiz
from .forms import Form
from .learner import Learner
from .progress.planner import Planner
from .scene import Button, Scene
from .sitting import NEXT, Sitting

RISING, SHARED = "rising", "Shared puzzle"


class Puzzling(Sitting):
    """One puzzle after another, with a streak of right first answers."""

    _streak = "puzzles"

    def __init__(self, name: str, seed: Seed, learner: Learner | None) -> None:
        super().__init__(name, learner)
        self._chance, self._topic = Chance(seed), ""

    def _next_puzzle(self) -> tuple[str, Puzzle[Any]]:
        """A skill and a puzzle."""
        raise NotImplementedError

    def _start(self) -> None:
        try:
            self.skill, puzzle = self._next_puzzle()
            self._begin(Quiz(puzzle))
        except RulesError as meaningless:
            self._topic = str(meaningless)
            self._begin(None)

    def _press(self, button: str) -> None:
        self._start()

    def _first_attempt(self, verdict: Verdict) -> None:
        super()._first_attempt(verdict)
        self._keep_streak(verdict)

    def _keep_streak(self, verdict: Verdict) -> None:
        if not (verdict.correct and self._helped):
            self.learner.extend_streak(self._streak, verdict.correct)

    def _dress(self, scene: Scene) -> None:
        if not isinstance(self.exercise, Quiz):
            scene.prompt, scene.buttons = self._topic, [Button(NEXT, "Try another")]
            return
        puzzle = self.exercise.puzzle
        scene.counter = "Streak {} · best {}".format(*self.learner.streak(self._streak))
        scene.link = f"puzzles.ipynb?{to_query(puzzle)}"
        scene.topic = self._topic
        if self.exercise.solved:
            scene.buttons = [Button(NEXT, "Next puzzle", primary=True)]


class Puzzles(Puzzling):
    """Endless puzzles of a kind that the learner can change. A shared link's puzzle comes first."""

    def __init__(
        self,
        kind: str = "which-card-wins",
        difficulty: str = RISING,
        *,
        seed: Seed = None,
        learner: Learner | None = None,
    ) -> None:
        super().__init__("puzzles", seed, learner)
        self._kind, self._difficulty = kind_named(kind).kind, difficulty
        self._form: Form | None = None
        self._sit_down()

    def _must_restart(self) -> bool:
        return super()._must_restart() or self.learner.linked_puzzle is not None

    @property
    def _is_news(self) -> bool:
        # A link can be opened again and again, so its puzzle earns nothing.
        return self._topic != SHARED

    def _next_puzzle(self) -> tuple[str, Puzzle[Any]]:
        learner, level = self.learner, self._difficulty
        if level == RISING:
            level = DIFFICULTIES[min(learner.streak(self._streak)[0] // 3, 2)]
        found, learner.linked_puzzle, self._topic = learner.linked_puzzle, None, SHARED
        if found is None:
            probes = KINDS[self._kind].probes
            doubts = [n for n in learner.doubts if probes.get(n, 3) <= DIFFICULTIES.index(level)]
            probe = self._chance.pick(doubts) if doubts else None
            found = puzzle_where(self._kind, learner.rules, self._chance, level, bool, probe)
            self._topic = "Another look" if probe in found.exposes else level.capitalize()
        else:
            self._kind, level = found.kind, "hard"
            if self._form:
                self._form.refresh()
        return skill_of(found, level), found

    def choose(self, kind: str, difficulty: str) -> None:
        self._kind, self._difficulty = kind, difficulty
        self._start()
        self.table.play([self.scene()])

    def _repr_mimebundle_(self, **options: Any) -> Any:
        form = self._form = Form()
        kinds = [(kind.replace("-", " ").capitalize(), kind) for kind in KINDS]
        levels = [("Rising with my streak", RISING), *((d.capitalize(), d) for d in DIFFICULTIES)]
        choosers = [
            form.choice(
                "Puzzle", kinds, lambda: self._kind, lambda k: self.choose(k, self._difficulty)
            ),
            form.choice(
                "Difficulty", levels, lambda: self._difficulty, lambda d: self.choose(self._kind, d)
            ),
        ]
        page = ipywidgets.VBox([self.table, form.group(*choosers, columns=2), form.message])
        return page._repr_mimebundle_(**options)


class Practice(Puzzling):
    """Mixed puzzles, chosen by spaced repetition and by the learner's own mistakes."""

    def __init__(self, *, seed: Seed = None, learner: Learner | None = None) -> None:
        super().__init__("practice", seed, learner)
        self._planner = Planner(self.learner, self._chance)
        self._sit_down()

    def _must_restart(self) -> bool:
        # The first puzzle was chosen before the browser said who is here.
        return super()._must_restart() or self._planned_blind == self.learner.store.connected

    def _next_puzzle(self) -> tuple[str, Puzzle[Any]]:
        self._planned_blind = not self.learner.store.connected
        skill, found, why = self._planner.next()
        self._topic = f"{why}: {SKILLS[skill].title.lower()}"
        return skill, found


class Daily(Puzzling):
    """The same puzzle for everyone with these rules on this date. The streak counts days."""

    _streak = "daily"

    def __init__(self, *, learner: Learner | None = None) -> None:
        super().__init__("daily", None, learner)
        self._sit_down()

    @property
    def done(self) -> bool:
        return self.learner.did_daily

    def _must_restart(self) -> bool:
        return super()._must_restart() or self._day != self.learner.today

    def _next_puzzle(self) -> tuple[str, Puzzle[Any]]:
        day = self._day = self.learner.today
        self._topic = f"{day:%A} {day.day} {day:%B}"
        kind = list(KINDS)[day.toordinal() * 5 % len(KINDS)]
        level = "easy" if kind in SKILLS["counting"].drills else "hard"
        rules, chance = self.learner.rules, Chance(f"daily {day}")
        try:
            found = puzzle_where(kind, rules, chance, level, bool)
        except RulesError:
            found = puzzle_where("which-card-wins", rules, chance, "hard", bool)
        return skill_of(found, level), found

    def _keep_streak(self, verdict: Verdict) -> None:
        """A day counts once its puzzle is solved, however many tries that takes."""

    def _acted(self) -> None:
        if self.exercise and self.exercise.solved:
            self.learner.extend_streak(self._streak, kept=True)

    def _dress(self, scene: Scene) -> None:
        super()._dress(scene)
        scene.counter = "Days in a row {} · best {}".format(*self.learner.streak(self._streak))
        if self.exercise and self.exercise.solved:
            scene.buttons, scene.topic = [], f"{scene.topic} · a new one tomorrow"
