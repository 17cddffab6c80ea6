import json
import re
import subprocess
import sys

import pytest

import fivehundred as fh
import fivehundred_widgets
from fivehundred_widgets import BotTable, Etude
from fivehundred_widgets.etudes import _ETUDES
from tests.course import PYTHON_TRACK, cells
from tests.servers import ROOT


@pytest.mark.parametrize("path", PYTHON_TRACK, ids=lambda path: path.stem)
def test_a_notebook_keeps_its_outputs_and_passes_strict_nbval(path):
    code = [cell for cell in json.loads(path.read_bytes())["cells"] if cell["cell_type"] == "code"]
    assert any("image/png" in out.get("data", {}) for cell in code for out in cell["outputs"])
    strict = ["-m", "pytest", "-q", "-o", "addopts=", "--nbval", "--nbval-current-env"]
    run = subprocess.run([sys.executable, *strict, path], capture_output=True, text=True, cwd=ROOT)
    assert f"{len(code)} passed" in run.stdout, run.stdout


@pytest.mark.parametrize("name", _ETUDES)
def test_the_printed_solution_passes_and_other_answers_do_not(name, capsys):
    exercise, names = Etude(name), {"fh": fh}
    exercise.solution()
    exec("from __future__ import annotations\n" + capsys.readouterr().out, names)
    assert exercise.check(names[name.replace("-", "_")])
    assert "no answer yet" in repr(exercise.check(lambda *_: None))
    assert "ZeroDivisionError" in repr(exercise.check(lambda *_: 1 / 0))
    assert "function itself" in repr(exercise.check(3))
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
    assert table.table.trouble.startswith("Your bot could not move. NotationError")


def test_the_reference_has_every_public_name():
    reference = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    names = [*fh.__all__, *fivehundred_widgets.__all__]
    assert [name for name in names if not re.search(rf"`{name}\b", reference)] == []
    guide = (ROOT / "docs" / "writing-a-lesson.md").read_text(encoding="utf-8")
    assert [name for name in fivehundred_widgets.ask.__all__ if f"`{name}`" not in guide] == []
