"""Two records of one thing, from two browsers, as one that has lost nothing of the first."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from typing import Any

from ..formats.records import DailyPuzzles, Doubt, PageVisit, Stars, StepMarks, Streak
from .stars import better_of
from .streaks import BY_THE_DAY


def _joined_streak(key: str, ours: Streak, theirs: Streak) -> Streak:
    earlier, later = sorted((theirs, ours), key=lambda each: (each.day, each.at))
    run = later.now
    if key.removeprefix("streak:") in BY_THE_DAY:
        gap = (date.fromisoformat(later.day) - date.fromisoformat(earlier.day)).days
        if gap <= run:
            run = max(run, earlier.now + gap)
    else:
        run = max(run, ours.now)
    return replace(later, now=run, best=max(run, ours.best, theirs.best))


def _joined_marks(ours: StepMarks, theirs: StepMarks) -> StepMarks:
    rights = {task: mark for task, mark in theirs.marks.items() if mark.right}
    return replace(ours, marks=theirs.marks | ours.marks | rights)


def merged(key: str, ours: Any, theirs: Any) -> object:
    """Where the two cannot be joined, as with settings, ours stands."""
    if ours is None:
        return theirs
    match ours:
        case Stars():
            return better_of(ours, theirs)
        case StepMarks():
            return _joined_marks(ours, theirs)
        case Streak():
            return _joined_streak(key, ours, theirs)
        case Doubt():
            later = theirs if theirs.at > ours.at else ours
            return replace(later, times=max(ours.times, theirs.times))
        case DailyPuzzles() if ours.day == theirs.day:
            solved = {*ours.solved.split(), *theirs.solved.split()}
            return replace(ours, solved=" ".join(sorted(solved)))
        case DailyPuzzles() if theirs.day > ours.day:
            return theirs
        case PageVisit() if theirs.at > ours.at:
            return theirs
    return ours
