import json
import re
import subprocess
import sys

import pytest

import fivehundred as fh
import fivehundred_widgets
from fivehundred_tutor.pages import BotTable, Etude
from fivehundred_tutor.pages.etudes import PROBLEMS
from tests.support.course import LESSONS, PYTHON_TRACK, START_PAGE, cells
from tests.support.marks import slow_but_for
from tests.support.servers import ROOT


@pytest.mark.parametrize(
    "path", slow_but_for(PYTHON_TRACK[:2], PYTHON_TRACK), ids=lambda path: path.stem
)
def test_a_notebook_keeps_its_outputs_and_passes_strict_nbval(path):
    code = [cell for cell in json.loads(path.read_bytes())["cells"] if cell["cell_type"] == "code"]
    shown = {kind for cell in code for out in cell["outputs"] for kind in out.get("data", {})}
    assert "image/png" in shown and not any("widget" in kind for kind in shown)
    strict = ["-m", "pytest", "-q", "-o", "addopts=", "--nbval", "--nbval-current-env"]
    run = subprocess.run([sys.executable, *strict, path], capture_output=True, text=True, cwd=ROOT)
    assert f"{len(code)} passed" in run.stdout, run.stdout


@pytest.mark.parametrize("path", PYTHON_TRACK, ids=lambda path: path.stem)
def test_each_exercise_gives_its_own_hint_and_a_solution_that_can_be_pasted(path, capsys):
    def printed_by(source):
        exec(source, names)
        return capsys.readouterr().out

    # The first cell has the imports. A solution may lean on that, and on earlier exercises.
    imports, *code = cells(path, "code")
    names, prose = {}, " ".join(cells(path, "markdown"))
    exec(imports, names)
    (ask_for_a_hint,) = re.findall(r"`(\w+\.hint\(\))`", prose)
    (ask_for_the_solution,) = re.findall(r"`(\w+\.solution\(\))`", prose)
    exercises = [source for source in code if "exercise = Etude(" in source]
    assert exercises
    for source in exercises:
        stub, checking = source.split("\n\n\n")
        *_, check = checking.splitlines()
        exec(source, names)
        assert not eval(check, names)
        Etude(re.search(r'Etude\("(.+?)"', source)[1]).hint()
        assert capsys.readouterr().out == printed_by(ask_for_a_hint)
        solution = printed_by(ask_for_the_solution)
        assert solution.partition("(")[0] == stub.partition("(")[0]
        assert len(re.findall("^def ", solution, re.MULTILINE)) == 1
        exec(f"{solution}\n\n{checking}", names)
        assert eval(check, names)


@pytest.mark.parametrize("name", PROBLEMS)
def test_what_is_no_answer_is_reported_and_not_raised(name):
    exercise = Etude(name)
    assert "no answer yet" in repr(exercise.check(lambda *_: None))
    assert "ZeroDivisionError" in repr(exercise.check(lambda *_: 1 / 0))
    assert "function itself" in repr(exercise.check(3))
    assert "should take (" in repr(exercise.check(lambda: None))
    assert any(f'Etude("{name}")' in "".join(cells(path, "code")) for path in PYTHON_TRACK)


@pytest.mark.parametrize(
    ("name", "slip"),
    [
        ("count-trumps", lambda hand, trump: sum(card.suit == trump for card in hand)),
        ("winning-cards", lambda deal: list(deal.legal_moves)),
        (
            "chance-of-a-void",
            lambda hands: sum(len({c.suit for c in h}) < 4 for h in hands) / len(hands),
        ),
        (
            "best-cards",
            lambda d: [c for c, n in fh.solve(d).items() if n == max(fh.solve(d).values())],
        ),
        ("thrifty", lambda view: view.legal_moves[-1]),
    ],
)
def test_a_usual_slip_is_caught(name, slip):
    report = Etude(name).check(slip)
    assert not report
    assert re.search("The engine has|points a deal", report.text)


def test_a_function_sits_at_the_table_and_the_deal_is_read_back():
    table = BotTable(lambda view: str(view.legal_moves[0]).lower(), seed=1)
    while not table.solved:
        table.pick(table.exercise.solution())
    assert table.deal.is_over
    assert {call for seat, call in table.deal.auction.calls if seat != 2} == {"pass"}


def test_a_bots_bad_move_is_named_on_the_table():
    table = BotTable(lambda view: "5H", seed=1)
    table.pick(["call:pass"])
    assert table.table.error.startswith("Your bot could not move. NotationError")


def test_the_reference_has_every_public_name():
    reference = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    names = [*fh.__all__, *fivehundred_widgets.__all__]
    assert [name for name in names if not re.search(rf"`{name}\b", reference)] == []


def test_the_start_page_needs_no_running_and_links_to_every_lesson_by_its_title():
    assert not cells(START_PAGE, "code")
    prose = " ".join(cells(START_PAGE, "markdown")).replace("&nbsp;", " ")
    links = re.findall(r"(?<!!)\[([^]]+)\]\((.+?)\)", prose)
    for path in LESSONS:
        assert (cells(path, "markdown")[0].removeprefix("# "), path.name) in links
        about = json.loads(path.read_bytes())["metadata"]["fivehundred"]
        assert (
            about["blurb"] in prose and f"attachment:{about['cards'].replace(' ', '-')}." in prose
        )
    for cell in json.loads(START_PAGE.read_bytes())["cells"]:
        shown = re.findall(r"attachment:(.+?)\)", "".join(cell["source"]))
        assert set(shown) == cell.get("attachments", {}).keys()
    targets = {START_PAGE.with_name(target) for _, target in links}
    assert set(PYTHON_TRACK) <= targets
    assert all(target.is_file() for target in targets)
