"""A teacher's own lesson: `new`, the tasks' reference, slips, and `serve FOLDER`."""

import inspect
import re
import shutil
import sys
import tempfile
import textwrap
from pathlib import Path

import pytest
from PIL import Image

import fivehundred as fh
from fivehundred_tutor.ask.reference import reference
from fivehundred_tutor.learner.learner import Learner
from fivehundred_tutor.pages import Progress, PuzzleTable, Step, ask
from fivehundred_widgets.site import command
from tests.support import servers
from tests.support.course import solve, steps_of
from tests.support.fake_browser import Tab
from tests.support.servers import ROOT, fetch


@pytest.fixture
def run(monkeypatch, tmp_path):
    def fivehundred(*words):
        monkeypatch.setattr(sys, "argv", ["fivehundred", *words])
        command.main()

    monkeypatch.setenv("FIVEHUNDRED_COMMAND", "fivehundred")
    monkeypatch.chdir(tmp_path)
    return fivehundred


@pytest.mark.parametrize(
    ("name", "file", "page"),
    [
        ("finesses", "finesses.ipynb", "finesses"),
        ("mine/20-Café night.ipynb", "mine/20-Café night.ipynb", "cafe-night"),
    ],
)
def test_a_new_lesson_works_as_it_is_written(run, tmp_path, name, file, page):
    run("new", name)
    steps = steps_of(tmp_path / file)
    for step in steps:
        solve(step)
    assert [step.name.split("/")[0] for step in steps if step.done] == [page] * 3


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("mine", "there already"),
        ("bowers", "course has a page"),
        ("!", "a-z"),
        ("index", "its own"),
    ],
)
def test_a_name_that_will_not_do_is_refused(run, tmp_path, name, why):
    (tmp_path / "mine.ipynb").write_text("mine")
    with pytest.raises(SystemExit, match=why):
        run("new", name)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


def test_a_skill_of_ones_own_is_counted_and_shown():
    learner = Tab({}).hello().learner
    solve(Step("a/b", fh.puzzle("legal-cards", seed=1), skill="Second hand", learner=learner))
    assert learner.skill("second-hand").tries == 1
    assert "Second hand" in str([part.state for part in Progress(learner=learner).displays])


@pytest.mark.parametrize(
    ("tasks", "words"),
    [
        ("ask.which_card_wins('AH 2H KH 4H')", "2♥ (“2H”) is not in the 43-card pack."),
        ("ask.find_partner(), ask.count_trumps('AH 3S', 'H')", "is not in the 43-card pack."),
        ("ask.count_trumps('AH 1X', 'H')", "is not a card"),
        ("ask.find_partner", "needs its brackets"),
        ("ask.find_partner(), then='{points} more'", "braces may only be"),
    ],
)
def test_a_slip_gets_one_line_at_once_and_no_traceback(tasks, words):
    with pytest.raises(ValueError) as slip:
        eval(f"Step('a/b', {tasks}, learner=learner)", globals() | {"learner": Learner()})
    (line,) = slip.value._render_traceback_()
    assert words in line


def test_the_reference_of_tasks_is_up_to_date():
    written = (ROOT / "docs" / "tasks.md").read_text(encoding="utf-8")
    assert written == reference(), "Run `python -m fivehundred_tutor.ask.reference`."


@pytest.mark.parametrize("name", ask.__all__)
def test_a_task_explains_each_argument_and_its_example_works(name):
    words, _, example = inspect.getdoc(getattr(ask, name)).partition("Example:")
    arguments = inspect.signature(getattr(ask, name)).parameters
    assert [each for each in arguments if f"`{each}`" not in words] == []
    assert PuzzleTable(eval(textwrap.dedent(example))).exercise.scene().prompt


@pytest.mark.slow
def test_a_folder_is_served_with_the_course_and_follows_its_changes(run, tmp_path):
    run("new", "mine/finesses")
    own = tmp_path / "mine"
    lesson = own / "finesses.ipynb"
    Image.new("RGB", (2, 2)).save(own / "plan.png")
    (own / "Untitled.ipynb").write_text("{")
    (own / "marks.txt").write_text("private")
    serve = [*servers.FIVEHUNDRED, "serve", own, "--no-browser", "--port={port}"]
    # A kernel's socket needs a short path.
    scratch = Path(tempfile.mkdtemp())
    with servers.running(serve, tmp_path, env={"TMPDIR": str(scratch)}) as site:
        home = fetch(site.url)
        assert 'data-page="finesses"' in home and 'data-page="bowers"' in home
        assert "Untitled" not in home and "is not a notebook" in site.log.read_text()
        page = fetch(site.page("finesses"))
        assert page.count('class="site-widget"') == 5 and "<details><summary>" in page
        with pytest.raises(OSError, match=r"40\d"):
            fetch(f"{site.url}voila/files/marks.txt")
        text = lesson.read_text(encoding="utf-8").replace("AS 5H JD", "AS 2H JD")
        lesson.write_text(text.replace("Your aces", "![plan](plan.png) Your aces"), "utf-8")
        page = fetch(site.page("finesses"))
        assert re.search("missing. 2♥ .+ is not in the 43-card pack.</p>", page)
        assert "data:image/png" in page and "Traceback" not in page
        page = fetch(site.page("04-bowers"))
        assert "image/png" not in page and "In Python" not in page
        assert list(scratch.glob("fivehundred-*"))
    assert not list(scratch.glob("fivehundred-*"))
    shutil.rmtree(scratch)
