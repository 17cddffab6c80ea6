"""Reading a class's result codes, and showing them set by set."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial

from fivehundred.core.english import capital, counted, listed
from fivehundred.errors import NotationError
from fivehundred.formats.records.repair import MAX_BYTES, repaired
from fivehundred.puzzles.base import require

from ...formats.class_set import read_set
from ...formats.results import MARK_WORDS, RIGHT, WRONG, ClassResult, as_csv, commonest, results_in
from ...formats.saved import checksum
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
from ...scenes.blocks import (
    Block,
    bold,
    bullets,
    element,
    group,
    heading,
    item,
    message,
    row,
    table,
    text,
    typed_text,
    unseen,
)
from ...scenes.controls import button, download, paste_box
from ...tables.sections import Section

_MOST_LISTED = 5
_SIGNS = {"right": "✓", "with a hint": "?", "wrong": "✕"}
_KEY = (
    "✓ right first time, ? with a hint, ✕ wrong. A whole deal counts as right if the learner's "
    "side was not outscored."
)


def _latest(results: Sequence[ClassResult]) -> list[ClassResult]:
    """Without those that were sent again under another name."""
    renamed = [result for result in results if result.former]
    return [result for result in results if not any(new.replaces(result) for new in renamed)]


def _tally(words: str, names: list[str], results: int) -> Block:
    return item(bold(f"{words}."), f" {len(names)} of {results}: ", typed_text(", ".join(names)))


def _what_went_wrong(titles: list[str], results: list[ClassResult]) -> list[Block]:
    blocks = []
    if beliefs := commonest(results)[:_MOST_LISTED]:
        lines = [_tally(capital(thinks), names, len(results)) for thinks, names in beliefs]
        blocks += [heading("They may be thinking that…", level=4), bullets(lines, "beliefs")]
    missed = {
        f"{at + 1}. {title}": [result.name for result in results if result.marks[at] == WRONG]
        for at, title in enumerate(titles)
    }
    hardest = sorted(missed, key=lambda title: -len(missed[title]))
    if lines := [_tally(title, missed[title], len(results)) for title in hardest if missed[title]]:
        blocks += [heading("Who missed what", level=4), bullets(lines, "missed")]
    return blocks


class Marking(Section):
    def __init__(self, learner: Learner) -> None:
        super().__init__("marking", learner, self._blocks)

    def _remove(self, chosen: list[ClassResult]) -> None:
        """With the earlier names that they stand for."""

        def others(results: Sequence[ClassResult]) -> list[ClassResult]:
            return [r for r in results if not any(c == r or c.replaces(r) for c in chosen)]

        change_results(self.learner, others)
        self.say(f"Removed {counted(len(chosen), 'result')}.")

    def _take_in(self, given: str | bytes) -> None:
        learner = self.learner
        pasted = repaired(given, "a class's results")
        found, errors = results_in(pasted)
        link = re.search(r"[?&]set=([\w-]+)", pasted)
        require(found or errors or link, "There is no result code here. Each begins with FHR.")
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
                errors.append(cause)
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
        said += map(str, errors[:_MOST_LISTED])
        if errors[_MOST_LISTED:]:
            said.append(f"{len(errors) - _MOST_LISTED} more cannot be read.")
        self.say(" ".join(said), "wrong" if errors else "right")

    def _remover(self, label: str, chosen: list[ClassResult], question: str, name: str) -> Block:
        """Its id names the results, so that it cannot remove one that has come in since."""
        id = f"{label}:{checksum(*(result.code for result in chosen))}"
        return button(id, label, partial(self._remove, chosen), confirm=question, name=name)

    def _row(self, result: ClassResult) -> Block:
        cells = [element("td", str(result.marks.count(RIGHT)))]
        for mark in result.marks:
            words = MARK_WORDS[mark]
            sign = element("span", _SIGNS[words], aria_hidden="true")
            cells.append(element("td", sign, unseen(words), data_result=words))
        question = f"Remove {result.name}’s result?"
        remove = self._remover("Remove", [result], question, f"Remove {result.name}")
        name = element("th", typed_text(result.name), scope="row")
        return element("tr", name, *cells, element("td", remove))

    def _results_of_set(self, set_id: str, size: int, results: list[ClassResult]) -> Block:
        class_set = set_with_id(self.learner, set_id)
        name = "Another set"
        titles = ["Unknown puzzle"] * size
        if class_set and len(class_set.written) == size:
            is_current = set_id == teachers_set(self.learner).id
            name = "This set" if is_current else f"An earlier set, of {size}"
            if class_set.title:
                name += f": {class_set.title}"
            titles = [each.title for each in class_set.written]
        numbers = [
            element("span", str(number), unseen(f". {title}"), title=title)
            for number, title in enumerate(titles, start=1)
        ]
        grid = table(
            None, ["Name", "Right", *numbers, unseen("Remove")], map(self._row, results), ""
        )
        save = download("Save as CSV", "five-hundred-results.csv", as_csv(titles, results))
        clear = self._remover("Clear the results", results, "Forget every result of this set?", "")
        return element(
            "section",
            heading(typed_text(name), level=3),
            element("div", grid, look="marks", tabindex=0, role="group", aria_label="Results"),
            text(_KEY, look="small"),
            *_what_went_wrong(titles, results),
            row(save, clear),
            look="results",
        )

    def _blocks(self) -> list[Block]:
        by_set: dict[tuple[str, int], list[ClassResult]] = {}
        for result in sorted(_latest(results_of(self.learner)), key=lambda r: r.name.casefold()):
            by_set.setdefault((result.set_id, len(result.marks)), []).append(result)
        current = teachers_set(self.learner).id
        current_first = sorted(by_set, key=lambda which: which[0] != current)
        label = "Paste the codes, with any chat or mail around them"
        blocks = [
            heading("4. See the results"),
            paste_box(label, "Read the codes", self._take_in, MAX_BYTES),
            message(),
            *(self._results_of_set(*which, by_set[which]) for which in current_first),
        ]
        return [group(*blocks, look="column")]
