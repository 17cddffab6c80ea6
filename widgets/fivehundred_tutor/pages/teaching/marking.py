"""Reading a class's result codes, and showing them set by set."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TypedDict

from fivehundred.core.english import capital, counted, listed
from fivehundred.errors import NotationError
from fivehundred.formats.records.repair import MAX_BYTES, repaired
from fivehundred.puzzles.base import require

from ...display import Display, Message, brought_in
from ...formats.class_set import read_set
from ...formats.results import MARK_WORDS, RIGHT, WRONG, ClassResult, as_csv, commonest, results_in
from ...learner.class_sets import (
    MOST_RESULTS,
    change_results,
    has_room_for,
    keep_set,
    remember_given,
    results_of,
    set_with_id,
    teachers_set,
)
from ...learner.learner import Learner

_MOST_LISTED = 5


class ResultRow(TypedDict):
    code: str
    name: str
    right: int
    marks: list[str]


class SetResults(TypedDict):
    set: str
    heading: str
    titles: list[str]
    rows: list[ResultRow]
    missed: list[list[str]]
    beliefs: list[tuple[str, list[str]]]
    csv: str


def _latest(results: Sequence[ClassResult]) -> list[ClassResult]:
    """Without those that were sent again under another name."""
    renamed = [result for result in results if result.former]
    return [result for result in results if not any(new.replaces(result) for new in renamed)]


class Marking(Display):
    def __init__(self, learner: Learner) -> None:
        super().__init__("marking")
        self._learner = learner
        self._outcome = {"tone": "info", "text": ""}
        learner.observe("marking", self._refresh)
        self._refresh()

    def handle(self, message: Message, files: Sequence[bytes] = ()) -> None:
        if message["type"] == "remove":
            self._remove(message["codes"])
        else:
            self.take_in(brought_in(message, files))

    def _remove(self, codes: list[str]) -> None:
        """Only those that were on show, with the earlier names that they stand for."""
        chosen = [result for result in results_of(self._learner) if result.code in codes]

        def others(results: Sequence[ClassResult]) -> list[ClassResult]:
            return [r for r in results if not any(c == r or c.replaces(r) for c in chosen)]

        change_results(self._learner, others)
        self._outcome = {"tone": "info", "text": f"Removed {counted(len(chosen), 'result')}."}
        self._learner.notify()

    def take_in(self, given: str | bytes) -> None:
        try:
            self._take_in(repaired(given, "a class's results"))
        except ValueError as cause:
            self._outcome = {"tone": "wrong", "text": f"{cause} Nothing was changed."}
        self._learner.notify()

    def _take_in(self, text: str) -> None:
        learner, (found, troubles) = self._learner, results_in(text)
        link = re.search(r"[?&]set=([\w-]+)", text)
        require(found or troubles or link, "There is no result code here. Each begins with FHR.")
        kept = results_of(learner)
        every = list(dict.fromkeys([*kept, *found]))
        require(
            has_room_for(every),
            f"There is room for up to {MOST_RESULTS} results. Save the CSV, and remove some.",
        )
        linked = None
        if link:
            try:
                linked = read_set(link[1])
            except NotationError as cause:
                troubles.append(cause)
        change_results(learner, lambda results: [*results, *found])
        if linked and not teachers_set(learner).written:
            keep_set(learner, linked)
        elif linked:
            remember_given(learner, linked)
        new = [result for result in _latest(every) if result not in kept]
        said = [f"Found {counted(len(new), 'new result')}."]
        for old in _latest(kept):
            said += [f"{old.name} is now {each.name}." for each in new if each.replaces(old)]
        if lost := [result.name for result in found if not set_with_id(learner, result.set_id)]:
            names = listed([*lost[:_MOST_LISTED], "others"] if lost[_MOST_LISTED:] else lost)
            said.append(f"{names} did another set. To name its puzzles, paste its link here.")
        said += map(str, troubles[:_MOST_LISTED])
        if troubles[_MOST_LISTED:]:
            said.append(f"{len(troubles) - _MOST_LISTED} more cannot be read.")
        self._outcome = {"tone": "wrong" if troubles else "right", "text": " ".join(said)}

    def _results_for(self, set_id: str, size: int, results: list[ClassResult]) -> SetResults:
        class_set, is_current = set_with_id(self._learner, set_id), self._is_current(set_id)
        heading, titles = "Another set", ["Unknown puzzle"] * size
        if class_set and len(class_set.written) == size:
            heading = "This set" if is_current else f"An earlier set, of {size}"
            if class_set.title:
                heading += f": {class_set.title}"
            titles = [item.title for item in class_set.written]
        rows = [
            ResultRow(
                code=r.code,
                name=r.name,
                right=r.marks.count(RIGHT),
                marks=[MARK_WORDS[mark] for mark in r.marks],
            )
            for r in results
        ]
        return {
            "set": set_id,
            "heading": heading,
            "titles": titles,
            "rows": rows,
            "missed": [[r.name for r in results if r.marks[at] == WRONG] for at in range(size)],
            "beliefs": [(capital(thinks), names) for thinks, names in commonest(results)[:5]],
            "csv": as_csv(titles, results),
        }

    def _is_current(self, set_id: str) -> bool:
        return set_id == teachers_set(self._learner).id

    def _refresh(self) -> None:
        by_set: dict[tuple[str, int], list[ClassResult]] = {}
        for result in sorted(_latest(results_of(self._learner)), key=lambda r: r.name.casefold()):
            by_set.setdefault((result.set_id, len(result.marks)), []).append(result)
        sets = [self._results_for(*which, results) for which, results in by_set.items()]
        sets.sort(key=lambda each: not self._is_current(each["set"]))
        self.show({"limit": MAX_BYTES, "outcome": self._outcome, "sets": sets})
