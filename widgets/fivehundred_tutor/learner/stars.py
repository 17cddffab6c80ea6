"""A finished lesson's stars, from its questions answered right first time and its deals played."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..formats.records import Stars, StepMarks
from ..formats.saved import Mark
from .learner import Learner

MOST_STARS = 3
# A deal counts as well played with up to this many moves refused, or shown to the learner.
MOST_SLIPS_IN_PLAY = 2
_WHOLE_GAME = "play/game"
# The percentage of right answers that each number of stars takes.
_PERCENT_FOR = {3: 90, 2: 67, 1: 0}


class Tally(NamedTuple):
    """`unmarked` steps were finished elsewhere, and their answers did not come with them.

    The last star waits while the lesson `needs_a_game` to be finished.
    """

    right: int
    asked: int
    missed: list[str]
    unmarked: list[str]
    has_play: bool = False
    needs_a_game: bool = False

    @property
    def stars(self) -> int:
        if self.unmarked:
            return 1
        earned = stars_for(self.right, self.asked)
        return min(earned, MOST_STARS - 1) if self.needs_a_game else earned


def stars_for(right: int, asked: int) -> int:
    return max(stars for stars in _PERCENT_FOR if right >= needed_for(stars, asked))


def needed_for(stars: int, asked: int) -> int:
    """Rounded down, so that three stars allow one slip in any lesson of five questions or more."""
    needed = asked * _PERCENT_FOR[stars] // 100
    return asked if stars == MOST_STARS and asked < 5 else max(needed, min(stars - 1, asked))


def tally_of(learner: Learner, steps: Sequence[str]) -> Tally:
    rights: list[bool] = []
    missed = []
    unmarked = []
    has_play = False
    for step in steps:
        record = learner.store.get(f"marks:{step}", StepMarks)
        if record is None:
            unmarked.append(step)
            continue
        marks = [mark.right for mark in record.marks.values()]
        rights += marks
        has_play |= any(not mark.skill for mark in record.marks.values())
        if not all(marks):
            missed.append(step)
    needs_a_game = learner.page_has_a_game and f"marks:{_WHOLE_GAME}" not in learner.store.records
    return Tally(rights.count(True), len(rights), missed, unmarked, has_play, needs_a_game)


def note_a_finished_game(learner: Learner) -> None:
    learner.mark(_WHOLE_GAME, 0, Mark("", True), tasks=1)


def better_of(kept: Stars | None, new: Stars) -> Stars:
    if kept is None or (new.stars, new.right) > (kept.stars, kept.right):
        return new
    return kept


def award(learner: Learner, tally: Tally) -> Stars:
    """Keep this page's result if it is the best so far, and give the best."""
    key = f"stars:{learner.page}"
    right, asked = (0, 0) if tally.unmarked else (tally.right, tally.asked)
    new = Stars(learner.now, tally.stars, right, asked)
    kept = learner.store.get(key, Stars)
    best = better_of(kept, new)
    if best is not kept:
        learner.store.update(key, lambda old: better_of(old, new))
    return best
