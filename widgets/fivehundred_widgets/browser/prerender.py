"""At export: what a page shows a newcomer, and how its first step answers, worked out ahead.

Everything is done more than once, and only what comes out the same is kept. That leaves out
whatever depends on chance or on the date.
"""

from __future__ import annotations

import heapq
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from fivehundred_tutor.host import install
from fivehundred_tutor.learner.learner import the_learner
from fivehundred_tutor.pages import Step
from fivehundred_tutor.pages.step import AGAIN, ONWARD
from fivehundred_tutor.scenes.scene import GO

from .cells import CellError, code_cells
from .host import BrowserHost
from .library import lay_out_the_notebooks
from .open_page import OpenPage

MOST_REPLIES = 32
_RAREST = 16
_COUNTS = [f"number:{count}" for count in range(11)]
_DAYS = ("2027-01-15", "2027-06-02", "2028-11-26")
_Taps = tuple[tuple[str, ...], ...]


class _Run(NamedTuple):
    """Some taps in a row. The longer it is, and the more slips it has, the rarer."""

    rarity: int
    slips: int
    taps: _Taps


def _visit(host: BrowserHost, cells: dict[int, str], day: str) -> OpenPage:
    hello = {"type": "hello", "stored": {}, "blocked": False, "search": "", "visit": ""}
    page = OpenPage(host, cells, hello | {"today": day, "utc_offset": 0})
    host.finish_all()
    return page


def _likely_picks(step: Step) -> tuple[list[str], list[list[str]]]:
    """The way onward, if there is one, and the slips and hints that a learner may well make."""
    scene = step.scene()
    exercise = step.exercise
    if scene.go_after:
        return [GO], []
    buttons = [each for each in scene.buttons if not each.off and each.id not in (AGAIN, ONWARD)]
    right = [button.id for button in buttons if button.primary][:1]
    others = [button.id for button in buttons]
    if exercise and not exercise.solved:
        right = exercise.solution()
        if scene.ask.mode == "select":
            right = sorted(right)
        elif scene.ask.mode == "tap":
            others += scene.pickable
        elif right[0] in _COUNTS:
            others += _COUNTS
    return right, [[other] for other in others if [other] != right]


def _runs_after(run: _Run, step: Step) -> Iterator[_Run]:
    right, slips = _likely_picks(step)
    for picks in filter(None, [right, *slips]):
        taps = (*run.taps, tuple(picks))
        slipped = run.slips + (picks != right)
        # Every first tap comes before any second one.
        rarity = len(taps) * (1 + 3 * slipped) if run.taps else 0
        if rarity <= _RAREST:
            yield _Run(rarity, slipped, taps)


def _replies(host: BrowserHost, cells: dict[int, str], steps: Any) -> dict[str, Any]:
    """For the step that ends these cells: its state after each likely run of taps, as a tree."""

    def after(taps: _Taps, day: str) -> Step:
        page = _visit(host, cells, day)
        # What a step says at its end depends on the steps below it.
        the_learner().steps.update(steps)
        step: Step = page.outputs[-1].page
        for picks in taps:
            page.tap(step.table, picks)
        return step

    replies: dict[_Taps, dict[str, Any]] = {(): {}}
    queue = sorted(_runs_after(_Run(0, 0, ()), after((), _DAYS[0])))
    while queue and len(replies) <= MOST_REPLIES:
        run = heapq.heappop(queue)
        taps = run.taps
        other, step = after(taps, _DAYS[1]), after(taps, _DAYS[0])
        if step.table.state != other.table.state or step.table.error:
            continue
        replies[taps] = {}
        replies[taps[:-1]][" ".join(taps[-1])] = {
            "state": step.table.state,
            "replies": replies[taps],
        }
        for longer in _runs_after(run, step):
            heapq.heappush(queue, longer)
    return replies[()]


def prerender(notebook: Path) -> list[dict[str, Any]]:
    """The outputs of each cell that is the same for every newcomer."""
    host = BrowserHost()
    cells = code_cells(notebook)
    install(host)
    page, *others = [_visit(host, cells, day) for day in _DAYS]
    steps = dict(the_learner().steps)
    outputs = page.as_json()
    again = [other.as_json() for other in others]

    def of_cell(cell: int, among: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [output for output in among if output["cell"] == cell]

    steady = [n for n in cells if all(of_cell(n, each) == of_cell(n, outputs) for each in again)]
    for output, drawn in zip(page.outputs, outputs, strict=True):
        if isinstance(output.page, Step):
            so_far = {cell: source for cell, source in cells.items() if cell <= output.cell}
            if output.cell in steady and len(of_cell(output.cell, outputs)) == 1:
                drawn["displays"][0]["replies"] = _replies(host, so_far, steps)
            break
    return [output for output in outputs if output["cell"] in steady]


def rehearse() -> str:
    """As JSON: by its file's name, each notebook's pre-render or why it failed."""
    lay_out_the_notebooks()
    prerenders, failures = {}, {}
    for notebook in sorted(Path().glob("*.ipynb")):
        try:
            prerenders[notebook.name] = json.dumps(prerender(notebook), separators=(",", ":"))
        except CellError as failure:
            failures[notebook.name] = str(failure)
    return json.dumps({"prerenders": prerenders, "failures": failures})
