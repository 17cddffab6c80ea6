"""A teacher's set and the class's results, as the teacher's browser keeps them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from fivehundred.core.rules import Rules
from fivehundred.puzzles.base import require

from ..formats.class_set import ClassSet, Item, WrittenItem, read_set
from ..formats.records import LARGE_RECORD, ClassResults, TeachersSet
from ..formats.results import ClassResult, read_results
from ..scenes.rule_notes import rules_name
from .learner import Learner

# Of the earlier sets that have no results yet. Each change to a set makes one.
MOST_GIVEN = 200
MOST_RESULTS = 300


def teachers_set(learner: Learner) -> ClassSet:
    """An empty set follows the teacher's rules."""
    record = learner.store.get("class", TeachersSet)
    kept = read_set(record.code) if record else ClassSet(learner.rules)
    return kept if kept.entries else ClassSet(learner.rules, kept.title)


def set_with_id(learner: Learner, set_id: str) -> ClassSet | None:
    if (current := teachers_set(learner)).id == set_id:
        return current
    record = learner.store.get(f"given:{set_id}", TeachersSet)
    return read_set(record.code) if record else None


def remember_given(learner: Learner, class_set: ClassSet) -> None:
    """Its link has been on show, so results may come for it long after it is changed."""
    if not class_set.entries:
        return
    store = learner.store
    # Under a clock that has been put back, this one must not be the first to be dropped.
    given = {key: store.records[key].at for key in store.records if key.startswith("given:")}
    at = max([learner.now, *(earlier + 1 for earlier in given.values())])
    store.put(f"given:{class_set.id}", TeachersSet(at, class_set.code))
    needed = {f"given:{each}" for each in (class_set.id, *(r.set_id for r in results_of(learner)))}
    spare = sorted(given.keys() - needed, key=lambda key: given[key], reverse=True)
    for key in spare[MOST_GIVEN - 1 :]:
        store.put(key, None)


def keep_set(learner: Learner, class_set: ClassSet) -> None:
    record = TeachersSet(learner.now, class_set.code)
    remember_given(learner, teachers_set(learner))
    learner.store.put("class", record)


def add_to_set(learner: Learner, rules: Rules, items: Sequence[Item]) -> str:
    kept = teachers_set(learner)
    require(
        kept.rules == rules or not kept.entries,
        f"The set has other rules ({rules_name(kept.rules)}). Empty it to begin one with these.",
    )
    new = [written for written in map(WrittenItem.of, items) if written not in kept.written]
    require(new, "That is in the set already.")
    longer = ClassSet(rules, kept.title, (*kept.entries, *new))
    at, code = learner.now, longer.code
    remember_given(learner, kept)

    def with_the_new(record: TeachersSet | None) -> TeachersSet:
        """Another tab may have added some meanwhile."""
        theirs = read_set(record.code) if record else kept
        if record is None or not theirs.entries or theirs.id == kept.id:
            return TeachersSet(at, code)
        more = [written for written in new if written not in theirs.written]
        if theirs.rules == rules:
            # If there is no room for both, theirs stands, and this tab's list then shows it.
            with suppress(ValueError):
                theirs = replace(theirs, entries=(*theirs.entries, *more))
                return TeachersSet(at, theirs.code)
        return record

    learner.store.update("class", with_the_new)
    return f"Added. The class set now has {len(longer.entries)}."


def results_of(learner: Learner) -> tuple[ClassResult, ...]:
    record = learner.store.get("results", ClassResults)
    return read_results(record.codes) if record else ()


def has_room_for(results: Sequence[ClassResult]) -> bool:
    size = len(" ".join(result.code for result in results))
    return len(results) <= MOST_RESULTS and size < LARGE_RECORD - 100


def change_results(
    learner: Learner, change: Callable[[tuple[ClassResult, ...]], Sequence[ClassResult]]
) -> None:
    at = learner.now

    def changed(record: ClassResults | None) -> ClassResults:
        results = change(read_results(record.codes) if record else ())
        return ClassResults(at, " ".join(result.code for result in dict.fromkeys(results)))

    learner.store.update("results", changed)
