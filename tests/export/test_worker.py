"""The browser's Python, under CPython: slow work for a second worker, and pre-renders."""

import pytest

import fivehundred as fh
import fivehundred_widgets
from fivehundred.puzzles.generate import MINED
from fivehundred_tutor import host, pages
from fivehundred_widgets.browser.cells import CellError, code_cells, run_cells
from fivehundred_widgets.browser.host import BrowserHost, think
from fivehundred_widgets.browser.open_page import OpenPage
from fivehundred_widgets.browser.prerender import prerender
from tests.support.course import FIRST_GAME, LESSONS, PART_TWO, lessons_folder, steps_of
from tests.support.fake_browser import Tab
from tests.support.marks import slow_if_simulated
from tests.support.sections import enter, find, to_copy

HELLO = {"type": "hello", "stored": {}, "blocked": False, "search": "", "visit": ""}
HELLO |= {"utc_offset": 0}


@pytest.fixture
def browser(monkeypatch):
    """As under Pyodide, a notebook gets the tutor's own pages."""
    for name in pages.__all__:
        monkeypatch.setattr(fivehundred_widgets, name, getattr(pages, name))
    monkeypatch.setattr(host, "_host", BrowserHost())
    return host.the_host()


def think_elsewhere(browser):
    """How many jobs there were."""
    jobs = 0
    while (job := browser.hand_out()) is not None:
        assert job, "this job cannot be pickled"
        browser.take_back(think(job))
        jobs += 1
    return jobs


@pytest.mark.parametrize(
    "lesson", slow_if_simulated([FIRST_GAME, *PART_TWO]), ids=lambda path: path.stem
)
def test_a_lessons_slow_work_can_all_go_to_the_second_worker(browser, lesson):
    jobs = 0
    for step in steps_of(lesson, fh.Rules.preset("family")):
        for _ in range(400):
            jobs += think_elsewhere(browser)
            assert not step.table.error
            if step.finished or step.exercise is None:
                break
            step.pick(["next"] if step.exercise.solved else step.exercise.solution())
        else:
            pytest.fail(f"{step.name} does not end")
    assert jobs


def test_so_can_that_of_puzzles_and_class_sets(browser):
    tab = Tab({}, "teacher")
    classroom, daily = pages.Classroom(learner=tab.learner), pages.Daily(learner=tab.learner)
    tab.hello(address="https://cards.example/")
    tab.learner.keep_rules(fh.Rules.preset("casual"))
    classroom.add("what-to-discard", "easy", 1)
    assert enter(daily.form, "Theme, for good play", "Finesse") == ""
    assert think_elsewhere(browser) >= 2 and daily.exercise.puzzle.kind in MINED
    link = to_copy(classroom.handing_out)
    assert link.startswith("https://cards.example/class.html?set=")
    assert not find(classroom.handing_out, "notice")
    learner = Tab({}, "class")
    work = pages.ClassWork(learner=learner.learner)
    learner.hello(search=link.partition("?")[2])
    assert think_elsewhere(browser) == 1 and work.exercise.puzzle.kind == "what-to-discard"


def test_work_that_cannot_cross_is_done_here_and_an_error_crosses_back(browser):
    outcomes = []
    browser.run(lambda: 7, lambda result: outcomes.append(result()))
    browser.run(fh.Rules, outcomes.append)()
    browser.run(fh.Card, outcomes.append)
    assert browser.hand_out() == "" and browser.hand_out() is None
    browser.take_back("")
    assert think_elsewhere(browser) == 1 and outcomes[0] == 7
    with pytest.raises(TypeError):
        outcomes[1]()


def runs_in(replies, taps=()):
    for picks, reply in replies.items():
        yield (*taps, picks), reply["state"]
        yield from runs_in(reply["replies"], (*taps, picks))


@pytest.mark.parametrize("lesson", LESSONS[:10], ids=lambda path: path.stem)
def test_a_reply_made_ahead_is_what_the_whole_page_would_give(browser, lesson):
    (first,) = [d for out in prerender(lesson) for d in out["displays"] if "replies" in d]
    scene = first["state"]["scenes"][-1]
    if scene["ask"]["mode"] == "tap":
        assert set(scene["pickable"]) <= first["replies"].keys()
    runs = list(runs_in(first["replies"]))
    assert len(runs) > len(first["replies"]) > 1
    for taps, state in runs[::4]:
        page = OpenPage(browser, code_cells(lesson), HELLO | {"today": "2030-02-02"})
        table = page.displays[first["number"]]
        for picks in taps:
            page.tap(table, picks.split())
        assert table.state == state


@pytest.mark.parametrize("name", ["daily", "puzzles", "practise"])
def test_a_fresh_puzzle_is_never_made_ahead(browser, name):
    opening = prerender(lessons_folder() / f"{name}.ipynb")
    assert [display["part"] for out in opening for display in out["displays"]] == ["page"]


def test_a_cell_shows_what_jupyter_would():
    cells = {1: "x = '<i>'\nprint(x)\ndisplay(1, 2)\nx", 3: "x;", 4: "None", 5: ""}
    shown = [output.html.removeprefix("<pre>")[:-6] for output in run_cells(cells)]
    assert shown == ["&lt;i&gt;\n", "1", "2", "&#x27;&lt;i&gt;&#x27;"]
    with pytest.raises(CellError, match="Cell 2 failed with SyntaxError"):
        list(run_cells({2: "%matplotlib inline"}))
