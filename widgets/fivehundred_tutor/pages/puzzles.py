"""Tables that serve puzzles: endless ones, and the daily puzzle."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from fivehundred.core.chance import Chance, Seed
from fivehundred.core.english import capital, signed
from fivehundred.core.rules import Rules
from fivehundred.errors import RulesError
from fivehundred.puzzles import Puzzle, Verdict, puzzle
from fivehundred.puzzles.base import DIFFICULTIES
from fivehundred.puzzles.generate import KINDS, MINED, THEMES, kind_in_words, kind_named, kinds_with
from fivehundred.puzzles.links import to_query
from fivehundred.puzzles.mining.mined import Mined
from fivehundred.puzzles.skills import on_theme, puzzle_where, skill_of

from ..ask.tasks import for_four
from ..display import Display
from ..exercises.base import Exercise
from ..exercises.puzzles.for_puzzle import pose_again, pose_fresh, when_found
from ..formats.saved import PuzzleStart, checksum, rules_code
from ..learner import rating
from ..learner.choices import Choices
from ..learner.learner import Learner
from ..learner.stream import next_in_the_stream
from ..scenes.blocks import Block
from ..scenes.controls import choice
from ..scenes.scene import Button, Scene
from ..tables.controller import NEXT, TableController
from ..tables.sections import SETTINGS_BUTTON, Section, settings
from .puzzle_picker import MIXED, picker

RISING, ANY_THEME = "rising", ""


def _here_or_at_four(find: Callable[[Rules], Puzzle[Any]], rules: Rules) -> Puzzle[Any]:
    """Some themes hardly arise at three or six seats, so those are shown at four."""
    try:
        return find(rules)
    except RulesError:
        if rules.players == 4:
            raise
        return find(for_four(rules))


def rating_in_brief(now: int, change: int | None) -> str:
    if change is None:
        return f"Rating {now}"
    return f"Rating {now} ({'' if change < 0 else '+'}{signed(change)})"


class Request(NamedTuple):
    """A puzzle to be made. With no `skill` given, that follows from the puzzle and its level."""

    topic: str
    make: Callable[[], Puzzle[Any]]
    is_mined: bool
    level: str = "hard"
    skill: str = ""
    probe: str | None = None

    def exercise(self) -> Exercise:
        found = self.make()
        topic = "Another look" if self.probe in found.exposes else self.topic
        exercise = pose_fresh(found, self.skill or skill_of(found, self.level), topic)
        # A mined puzzle is the nearest that there is to the level that was asked for.
        level = found.difficulty if isinstance(found, Mined) else self.level
        exercise.rating = rating.of_puzzle(found.kind, level)
        return exercise


class PuzzleRun(TableController[PuzzleStart]):
    """One puzzle after another, with a streak of right first answers."""

    _streak = "puzzles"

    def __init__(self, name: str, seed: Seed, learner: Learner | None, *arguments: str) -> None:
        super().__init__(name, learner)
        self._chance = Chance(seed)
        self._id = f"{name}/{checksum(seed, *arguments)}"
        self._choices = Choices(self.learner, self._id)

    def open_table(self) -> None:
        super().open_table()
        self.form = settings(self.name, self.learner, self._fields)

    @property
    def displays(self) -> list[Display]:
        return [self.table, self.form]

    @abstractmethod
    def _next_request(self) -> Request: ...

    def _what_is_asked(self) -> tuple[object, ...]:
        return rules_code(self.learner.rules), self._theme

    @property
    def _theme(self) -> str:
        return self._choices.get("theme", THEMES, ANY_THEME)

    def _on_the_theme(self, topic: str, chance: Chance, level: str) -> Request:
        find = partial(on_theme, self._theme, chance=chance, difficulty=level)
        return Request(topic, partial(_here_or_at_four, find, self.learner.rules), is_mined=True)

    def storage_key(self) -> str:
        return f"place:puzzle/{self._id}/{checksum(*self._what_is_asked())}"

    def first_start(self) -> PuzzleStart:
        return PuzzleStart()

    def set_up(self, start: PuzzleStart) -> Exercise | None:
        if start.position:
            exercise = pose_again(start.position)
            exercise.rating = start.rating
            return exercise
        request = self._next_request()
        exercise = when_found(self.learner.rules, request.is_mined, request.exercise)
        exercise.caption = exercise.caption or request.topic
        return exercise

    def _begin(self, exercise: Exercise | None) -> None:
        # One that comes back from storage has been judged already, before it was answered.
        is_new = self.start.position is None
        if exercise and is_new and rating.has_met(self.learner.store, exercise.identity):
            exercise.rating = None
        super()._begin(exercise)

    def current_start(self) -> PuzzleStart:
        if self.exercise is None:
            return PuzzleStart()
        return PuzzleStart(self.exercise.puzzle_position(), self.exercise.rating)

    def press(self, button: str) -> None:
        if button != SETTINGS_BUTTON.id:
            self._move_on()

    def _move_on(self) -> None:
        self.go_to(PuzzleStart())

    def record_first_answer(self, verdict: Verdict, skill: str, helped: bool) -> None:
        super().record_first_answer(verdict, skill, helped)
        learner, exercise = self.learner, self.exercise
        assert exercise is not None
        against = None if helped else exercise.rating
        rating.note_answer(learner.store, learner.now, exercise.identity, against, verdict.correct)
        # A daily puzzle counts once it is solved, however many tries that takes.
        if self._streak != "daily" and not (verdict.correct and helped):
            learner.streaks.extend(self._streak, verdict.correct)

    def decorate_scene(self, scene: Scene) -> None:
        self._decorate(scene)
        scene.buttons.append(SETTINGS_BUTTON)

    def _decorate(self, scene: Scene) -> None:
        if self.exercise is None:
            scene.prompt = self.excuse
            scene.buttons = [Button(NEXT, "Try another")]
            return
        scene.topic = self.exercise.caption
        is_at_other_seats = self.exercise.rules.players != self.learner.rules.players
        if is_at_other_seats and self._theme:
            scene.note = "Your table seldom or never meets this theme, so here four play."
        if self.exercise.link:
            scene.link = f"puzzles.ipynb?{self.exercise.link}"
        if self.exercise.solved:
            scene.buttons = [Button(NEXT, "Next puzzle", primary=True)]
            # A theme is a strong hint, so it is told afterwards.
            theme = getattr(self.exercise.puzzle, "theme", "")
            if theme and not self._theme:
                scene.topic += f" · {theme}"

    def _choose(self, **chosen: str) -> None:
        """A puzzle that was left unsolved under these choices comes back."""
        key = self.storage_key()
        self._choices.set(**chosen)
        self.learner_changed()
        self._after_choosing(is_the_same=self.storage_key() == key)
        self.show_change()

    def _after_choosing(self, is_the_same: bool) -> None:
        """The table stays as it was left, unless a subclass moves it on."""

    def _choose_theme(self, theme: str) -> None:
        self._choose(theme=theme)

    def _fields(self) -> list[Block]:
        themes = {"Any": ANY_THEME} | {capital(theme): theme for theme in THEMES}
        return [choice("Theme, for good play", themes, self._theme, self._choose_theme)]


class Puzzles(PuzzleRun):
    """Endless puzzles of a kind that the learner can change. A shared link's puzzle comes first.

    The kind "mixed" gives every kind, at the learner's level, with a picker under the table.
    """

    def __init__(
        self,
        kind: str = "which-card-wins",
        difficulty: str = RISING,
        *,
        seed: Seed = None,
        learner: Learner | None = None,
    ) -> None:
        super().__init__("puzzles", seed, learner, kind, difficulty)
        self._first_kind = kind if kind == MIXED else kind_named(kind).kind
        self._first_difficulty = difficulty
        self._last_kind = ""
        self._pickers: list[Display] = []
        self.open_table()
        if kind == MIXED:
            self._pickers.append(Section("puzzle-picker", self.learner, self._picker))

    @property
    def displays(self) -> list[Display]:
        return [*super().displays, *self._pickers]

    def _picker(self) -> list[Block]:
        return picker(self._kind, partial(self.choose, difficulty=self._difficulty))

    @property
    def _kind(self) -> str:
        linked = self.learner.link.puzzle
        return (
            linked.kind if linked else self._choices.get("kind", (MIXED, *KINDS), self._first_kind)
        )

    @property
    def _difficulty(self) -> str:
        return self._choices.get("difficulty", (RISING, *DIFFICULTIES), self._first_difficulty)

    @property
    def _theme(self) -> str:
        return ANY_THEME if self.learner.link.puzzle else super()._theme

    @property
    def counts_for_mastery(self) -> bool:
        # A link can be opened again and again, so its puzzle earns nothing.
        return self.learner.link.puzzle is None

    def _what_is_asked(self) -> tuple[object, ...]:
        if linked := self.learner.link.puzzle:
            return (to_query(linked),)
        return *super()._what_is_asked(), self._kind, self._difficulty

    def _next_request(self) -> Request:
        learner, level, kind = self.learner, self._difficulty, self._kind
        if linked := learner.link.puzzle:
            return Request("Shared puzzle", lambda: linked, is_mined=False)
        if kind == MIXED:
            kind, suited = next_in_the_stream(learner, self._chance, self._last_kind)
            level = suited if level == RISING else level
        elif level == RISING:
            level = DIFFICULTIES[min(learner.streaks.of(self._streak)[0] // 3, 2)]
        rules = learner.rules
        if kind in MINED:
            seed = self._chance.below(2**31)
            theme = self._theme or None
            mine = partial(puzzle, kind, seed=seed, difficulty=level, theme=theme)
            return Request(capital(level), partial(_here_or_at_four, mine, rules), is_mined=True)
        probes = KINDS[kind].probes
        doubts = [
            n for n in learner.slips.misconceptions if probes.get(n, 3) <= DIFFICULTIES.index(level)
        ]
        probe = self._chance.pick(doubts) if doubts else None
        make = partial(puzzle_where, kind, rules, self._chance, level, bool, probe)
        return Request(capital(level), make, False, level, probe=probe)

    def _move_on(self) -> None:
        if self.exercise and self.exercise.puzzle:
            self._last_kind = self.exercise.puzzle.kind
        if self.learner.link.puzzle:
            self.choose(self._kind, self._difficulty)
        else:
            super()._move_on()

    def _decorate(self, scene: Scene) -> None:
        super()._decorate(scene)
        store, exercise = self.learner.store, self.exercise
        run, best = self.learner.streaks.of(self._streak)
        if self.learner.link.puzzle:
            scene.counter = f"Streak {run} · best {best}" if best else ""
            return
        record = rating.of_learner(store)
        change = None
        if exercise and exercise.verdicts and exercise.rating is not None:
            change = rating.change_from(store, exercise.identity)
        scene.counter = rating_in_brief(record.rating, change)
        # The first few answers swing it by a hundred, which would only alarm.
        if not rating.is_settled(record):
            scene.counter = "Finding your level"
        if run:
            scene.counter += f" · Streak {run}"
        was_helped = self._ladder.was_used and change is None
        if exercise and exercise.puzzle and (exercise.rating is None or was_helped):
            scene.topic += " · not rated"

    def _after_choosing(self, is_the_same: bool) -> None:
        if is_the_same or (self.exercise and self.exercise.solved):
            self.go_to(PuzzleStart())

    def _choose(self, **chosen: str) -> None:
        if self.learner.link.puzzle:
            # So that the link opens unsolved next time.
            self.learner.store.put(self.storage_key(), None)
            self.learner.link.leave_puzzle()
        super()._choose(**chosen)

    def choose(self, kind: str, difficulty: str) -> None:
        theme = self._theme if kind in kinds_with(self._theme) else ANY_THEME
        kind = kind if kind == MIXED else kind_named(kind).kind
        self._choose(kind=kind, difficulty=difficulty, theme=theme)

    def _choose_theme(self, theme: str) -> None:
        kinds = kinds_with(theme)
        self._choose(
            theme=theme, kind=kinds[0] if kinds and self._kind not in kinds else self._kind
        )

    def _fields(self) -> list[Block]:
        kind, difficulty = self._kind, self._difficulty
        kinds = {"A mix, at my level": MIXED} | {kind_in_words(each): each for each in KINDS}
        levels = {"Rising with my streak": RISING} | {capital(each): each for each in DIFFICULTIES}
        return [
            choice("Puzzle", kinds, kind, partial(self.choose, difficulty=difficulty)),
            choice("Difficulty", levels, difficulty, partial(self.choose, kind)),
            *super()._fields(),
        ]


def _daily_puzzle(kind: str, rules: Rules, chance: Chance, level: str) -> Puzzle[Any]:
    try:
        return puzzle_where(kind, rules, chance, level, bool)
    except RulesError:
        return puzzle_where("which-card-wins", rules, chance, "hard", bool)


class Daily(PuzzleRun):
    """The same puzzle for everyone with these rules, date and theme. The streak counts days."""

    _streak = "daily"

    def __init__(self, *, learner: Learner | None = None) -> None:
        super().__init__("daily", None, learner)
        self.open_table()

    @property
    def _which(self) -> str:
        """Each theme, at each table, has a puzzle of its own."""
        return checksum(rules_code(self.learner.rules), self._theme)

    @property
    def done(self) -> bool:
        solved = self.learner.streaks.solved_today(self._which)
        # Progress from an earlier release has the streak alone.
        return self.learner.streaks.did_daily and not self._theme if solved is None else solved

    def _what_is_asked(self) -> tuple[object, ...]:
        return *super()._what_is_asked(), self.learner.today

    def _next_request(self) -> Request:
        day = self.learner.today
        topic = f"{day:%A} {day.day} {day:%B}"
        rules = self.learner.rules
        chance = Chance(f"daily {day}{self._theme}")
        if self._theme:
            return self._on_the_theme(topic, chance, "medium")
        kind = list(KINDS)[day.toordinal() * 5 % len(KINDS)]
        level = "hard" if KINDS[kind].basis == "rule" and kind != "spot-the-renege" else "easy"
        make = partial(_daily_puzzle, kind, rules, chance, level)
        return Request(topic, make, kind in MINED, level)

    def after_action(self) -> None:
        if self.exercise and self.exercise.solved:
            self.learner.streaks.solve_daily(self._which)

    def _decorate(self, scene: Scene) -> None:
        super()._decorate(scene)
        run, best = self.learner.streaks.of(self._streak)
        scene.counter = f"Days in a row: {run} · best {best}" if best else ""
        if self.exercise and self.exercise.solved:
            scene.buttons = []
            scene.topic = "A new one tomorrow"
        elif self.done:
            scene.topic = "Solved already today"
