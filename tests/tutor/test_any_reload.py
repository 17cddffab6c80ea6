"""On every page, after any sequence of taps, a rebuild from storage gives the same scenes."""

from itertools import count
from random import Random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred.core.rules import PRESETS
from fivehundred.puzzles.links import to_query
from fivehundred_tutor.formats.class_set import ClassSet
from fivehundred_tutor.formats.results import ClassResult
from fivehundred_tutor.pages import Page
from fivehundred_tutor.tables.controller import TableController
from tests.support.course import NOTEBOOKS, cells, shown_by
from tests.support.fake_browser import Tab
from tests.support.marks import slow_but_for
from tests.support.sections import controls, enter, find, paste

# These only say how a scene arrives: its motion, scrolling and announcement.
_ARRIVAL = ("stage", "flights", "gathered_by", "calls_attention", "spoken")
RECORDS = [played_out(fh.Deal.random(PRESETS[name], 3)).record() for name in ("family", "standard")]
ENDING = "North: 5H 8D 6D\nEast: QS 9S AD\nSouth: AH KH JK\nWest: AS KS QD\nContract: 8NT by South"
KINDS = ("which-card-wins", "take-the-tricks", "what-to-bid", "score-the-deal")
SET = ClassSet(
    fh.Rules(), "", (*(fh.puzzle(kind, seed=1) for kind in KINDS), fh.Deal.random(seed=4))
)
TO_PASTE = [*RECORDS, "".join(RECORDS), ENDING, ClassResult("00ff10", "Ann", "r", ()).code]
LINKS = {"class": [f"set={SET.code}"], "puzzles": ["", to_query(fh.puzzle(KINDS[1], seed=2))]}
PAGES = [path for path in NOTEBOOKS if path.stem != "glossary" and cells(path, "code")]
# The lessons share their code, so one stands for them.
QUICK = [path for path in PAGES if not path.name[0].isdigit() or path.stem == "06-kitty"]
_loads = count()


class Visit:
    """A page as a browser loads it. Its chance differs at every load, as it does in a kernel."""

    def __init__(self, path, storage, search, visit=""):
        self.path, self.search = path, search
        self.shown = shown_by(path, seed=str(next(_loads)))
        (page,) = (each for each in self.shown if isinstance(each, Page))
        self.tab = Tab(storage, page=page).hello(search, visit, address="http://club.example/")
        self.displays = [display for each in self.shown for display in each.displays]

    def reloaded(self):
        state = self.tab.flush().page.state
        search = "" if state["link_is_spent"] else self.search
        return Visit(self.path, self.tab.storage, search, state["visit"])

    def in_sight(self):
        """Without the line in which a form or a box answers the last thing entered."""
        for display in self.displays:
            assert not display.error
            if display.part == "table":
                scene = display.state["scenes"][-1]
                yield "done", display.state["done"]
                yield from (item for item in scene.items() if item[0] not in _ARRIVAL)
            else:
                passing = ("message", "handled", "link_is_spent")
                yield from (item for item in display.state.items() if item[0] not in passing)


def any_picks(table, random):
    scene, exercise = table.scene(), table.exercise
    ask, buttons = scene.ask, [button.id for button in scene.buttons if not button.off]
    if scene.go_after and random.random() < 0.9:
        return ["go"]
    if exercise and not exercise.solved and random.random() < 0.6:
        try:
            return exercise.solution()
        except NotImplementedError:
            pass
    if ask.typed and random.random() < 0.7:
        return ["text:" + random.choice(["Ann", "Bén", "", "JK JH JD AH KH QH 10H 9H 8H 7H"])]
    if ask.mode == "number" and random.random() < 0.7:
        return ["number:" + random.choice(["0", "140", "lots"])]
    if not scene.pickable or random.random() < 0.3:
        return [random.choice(buttons or ["go"])]
    size = 1 if ask.mode == "tap" else ask.count or random.randint(1, 3)
    return random.sample(scene.pickable, min(size, len(scene.pickable)))


def fill_in(display, random):
    if find(display, "paste"):
        paste(display, random.choice(TO_PASTE))
    elif "Remove number 1" in controls(display):
        enter(display, "Remove number 1")
    elif find(display, "form") and controls(display):
        label, control = random.choice(list(controls(display).items()))
        enter(display, label, random.choice(control["options"] or ["300", "x"]))


def tap_about(visit, random, taps):
    tables = [each for each in visit.shown if isinstance(each, TableController)]
    others = [display for display in visit.displays if display.part not in ("table", "page")]
    table = random.choice(tables or [None])
    for _ in range(taps):
        is_empty = table is None or not (table.exercise or table.scene().buttons)
        if others and (is_empty or random.random() < 0.08):
            fill_in(random.choice(others), random)
        elif table:
            table.pick(any_picks(table, random))
        if random.random() < 0.5:
            visit.tab.flush()


@pytest.mark.parametrize("path", slow_but_for(QUICK, PAGES), ids=lambda path: path.stem)
@settings(max_examples=3, phases=[Phase.generate])
@given(
    preset=st.sampled_from(list(PRESETS)),
    seed=st.integers(0, 2**32),
    spells=st.lists(st.integers(1, 40), min_size=3, max_size=5),
)
def test_a_reload_gives_the_same_scenes(path, preset, seed, spells):
    random, before = Random(seed), Tab({}).hello()
    before.learner.keep_rules(PRESETS[preset])
    visit = Visit(path, before.flush().storage, random.choice(LINKS.get(path.stem, [""])))
    for taps in spells:
        tap_about(visit, random, taps)
        again = visit.reloaded()
        for was, now in zip(visit.in_sight(), again.in_sight(), strict=True):
            assert now == was
        assert not again.tab.learner.store.unreadable
        visit = again
