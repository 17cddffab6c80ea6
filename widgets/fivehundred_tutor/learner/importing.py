"""Adding progress from another browser to what is here, without losing either."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from fivehundred.formats.codes import rules_from_dict

from ..formats.class_set import read_set
from ..formats.records import (
    ClassResults,
    DailyPuzzles,
    Doubt,
    PuzzleRating,
    SetWork,
    SkillRecord,
    Stars,
    StepDone,
    StepMarks,
    Streak,
    kind_of,
)
from . import history, pads, rating
from .class_sets import keep_set
from .learner import Learner
from .stars import better_of


def _joined_streak(key: str, ours: Streak, theirs: Streak) -> Streak:
    is_daily = key == "streak:daily"
    earlier, later = sorted((theirs, ours), key=lambda each: (is_daily and each.day, each.at))
    run = later.now
    gap = (date.fromisoformat(later.day) - date.fromisoformat(earlier.day)).days
    if is_daily and gap <= run:
        run = max(run, earlier.now + gap)
    return replace(later, now=run, best=max(run, ours.best, theirs.best))


def _merged(key: str, ours: Any, theirs: Any) -> object:
    if ours is None or isinstance(ours, StepDone):
        return theirs
    earlier, later = sorted((theirs, ours), key=lambda record: record.at)
    match ours:
        case SkillRecord():
            return max(later, earlier, key=lambda record: record.tries)
        case PuzzleRating():
            return rating.merged(ours, theirs)
        case Stars():
            return better_of(ours, theirs)
        case Doubt():
            return replace(later, times=max(ours.times, theirs.times))
        case DailyPuzzles() if ours.day == theirs.day:
            solved = {*ours.solved.split(), *theirs.solved.split()}
            return replace(later, solved=" ".join(sorted(solved)))
        case Streak():
            return _joined_streak(key, ours, theirs)
        case StepMarks():
            return replace(later, marks=earlier.marks | later.marks)
        case ClassResults():
            codes = dict.fromkeys([*ours.codes.split(), *theirs.codes.split()])
            return replace(later, codes=" ".join(codes))
    return later


def _is_work(key: str, record: Any) -> bool:
    """Whether replacing this record would lose something."""
    match kind_of(key):
        case "game":
            return not record.start.match().standing.winners
        case "board":
            return any(record.start.piles)
        case "class":
            return bool(read_set(record.code).entries)
        case "set":
            return bool(record.marks)
    return False


def _carries_on(ours: Any, theirs: Any) -> bool:
    """Whether `theirs` is the same work as `ours`, or that work taken further."""
    if isinstance(ours, SetWork):
        return theirs.marks.startswith(ours.marks) and ours.name in ("", theirs.name)
    return bool(replace(ours, at=theirs.at) == theirs)


def replace_record(learner: Learner, key: str, record: Any) -> None:
    if key == "class":
        keep_set(learner, read_set(record.code))
    else:
        learner.store.put(key, record)


def take_in(learner: Learner, imported: Mapping[str, Any]) -> dict[str, object]:
    """Merge what can be merged. Gives the records that could only replace the learner's work."""
    store, held_back = learner.store, {}
    for key, theirs in imported.items():
        ours = store.records.get(key)
        if ours and key == "rules":
            learner.visit_rules(rules_from_dict(theirs.settings))
        elif ours and _is_work(key, ours):
            if _carries_on(ours, theirs):
                store.put(key, theirs if isinstance(ours, SetWork) else ours)
            elif _is_work(key, theirs):
                held_back[key] = theirs
        elif _is_work(key, theirs):
            store.put(key, theirs)
        else:
            store.update(key, partial(_merged, key, theirs=theirs))
    history.drop_the_oldest(store)
    pads.drop_the_oldest(store)
    learner.notify()
    return held_back
