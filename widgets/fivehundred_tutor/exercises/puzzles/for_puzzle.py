"""The exercise for any puzzle, and a table that waits while one is found."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any
from urllib.parse import parse_qsl

from fivehundred.core.rules import Rules
from fivehundred.errors import RulesError
from fivehundred.puzzles import Puzzle
from fivehundred.puzzles.base import require
from fivehundred.puzzles.endings.open_hands import EndingPuzzle
from fivehundred.puzzles.kinds.judgement import Judgement
from fivehundred.puzzles.links import from_query
from fivehundred.puzzles.mining.bank import preset_playing_like
from fivehundred.puzzles.skills import SKILLS

from ...formats.saved import PuzzlePosition
from ...host import Job
from ...scenes.layout import Seating
from ...scenes.scene import Pile, Scene
from ..base import Exercise
from .endings import PlayTheEnding
from .judging import Judge
from .quiz import Quiz


def pose(puzzle: Puzzle[Any]) -> Exercise:
    if isinstance(puzzle, EndingPuzzle):
        return PlayTheEnding(puzzle)
    return Judge(puzzle) if isinstance(puzzle, Judgement) else Quiz(puzzle)


def pose_fresh(puzzle: Puzzle[Any], skill: str = "", caption: str = "") -> Exercise:
    exercise = pose(puzzle)
    exercise.is_fresh = True
    exercise.skill = skill
    exercise.caption = caption
    return exercise


def pose_again(position: PuzzlePosition) -> Exercise:
    require(not position.skill or position.skill in SKILLS, "It names an unknown skill.")
    puzzle = from_query(dict(parse_qsl(position.link, keep_blank_values=True)))
    return pose_fresh(puzzle, position.skill, position.caption)


def _look(find: Callable[[], Exercise]) -> Exercise | RulesError:
    try:
        return find()
    except RulesError as meaningless:
        return meaningless


class PendingPuzzle(Exercise):
    """Stands at the table until slow work has `found` the exercise, or an `excuse` for none."""

    has_own_buttons = is_by_chance = True

    def __init__(self, rules: Rules, find: Callable[[], Exercise], prompt: str) -> None:
        super().__init__(rules)
        self._find = find
        self._prompt = prompt
        self.found: Exercise | None = None
        self.excuse = ""

    def scene(self) -> Scene:
        return Scene(
            self._prompt,
            seats=Seating(self.rules).seats,
            room_for_trick=True,
            pile=Pile("The pack", [None] * 5),
            awaited=True,
        )

    def act(self, picks: list[str]) -> tuple[()]:
        return ()

    def job(self) -> Job | None:
        return Job("find", partial(_look, self._find), self._looked)

    def _looked(self, found: Exercise | RulesError) -> None:
        if isinstance(found, RulesError):
            self.excuse = str(found)
        else:
            self.found, found.caption = found, found.caption or self.caption


def when_found(rules: Rules, is_mined: bool, find: Callable[[], Exercise]) -> Exercise:
    """Under other rules a mined puzzle is proved again or dealt afresh, which can take seconds."""
    if is_mined and preset_playing_like(rules) != "standard":
        return PendingPuzzle(rules, find, "Finding a puzzle for your table…")
    return find()
