"""A lesson as GitHub shows it, and as JupyterLab does before it is run."""

import base64
import copy
import json
import re
import subprocess
import sys

import pytest

import fivehundred as fh
from fivehundred_tutor.notebooks import read_notebook
from fivehundred_tutor.pages.page import read_glossary
from fivehundred_widgets.export.notebooks import notebooks_with
from fivehundred_widgets.site.saving import without_widgets
from tests.support.course import LESSONS, PART_ONE, all_cells, cells, folded

each_lesson = pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
BOWERS = LESSONS[4]
WIDGET = "application/vnd.jupyter.widget-view+json"


@each_lesson
def test_each_table_is_stored_as_a_picture_with_words_for_it(path):
    page, *tables, end = (cell for cell in all_cells(path) if cell["cell_type"] == "code")
    for cell in tables:
        (output,) = cell["outputs"]
        assert base64.b64decode(output["data"]["image/png"]).startswith(b"\x89PNG")
        assert re.match(r"A card table\. \w.{10}", output["metadata"]["image/png"]["alt"])
    for cell in (page, *tables, end):
        # JupyterLab shows the first line of a collapsed cell, which must give no answer away.
        assert cell["metadata"] == {"jupyter": {"source_hidden": True}}
        assert cell["source"][0].startswith("# Th") and cell["execution_count"]
    assert WIDGET not in path.read_text(encoding="utf-8")
    assert "widgets" not in json.loads(path.read_bytes())["metadata"]


def test_strict_nbval_fails_a_picture_that_no_longer_fits(tmp_path):
    notebook = json.loads(BOWERS.read_bytes())
    text = json.dumps(notebook | {"cells": notebook["cells"][:6]})
    (tmp_path / BOWERS.name).write_text(text.replace("JK AH JH 7H", "JK AH JH 8H"))
    strict = [sys.executable, "-m", "pytest", "-q", "--nbval", "--nbval-current-env"]
    run = subprocess.run(strict, capture_output=True, text=True, cwd=tmp_path)
    assert "1 failed, 2 passed" in run.stdout


@each_lesson
def test_it_ends_in_python_with_a_control_and_a_link_to_the_track(path):
    ending = all_cells(path, in_python=True)
    assert json.loads(path.read_bytes())["cells"][-len(ending) :] == ending
    code = [cell for cell in ending if cell["cell_type"] == "code"]
    assert 2 <= len(code) <= 3 and all(cell["outputs"] for cell in code)
    assert "ipywidgets.dlink" in "".join(code[-1]["source"])
    assert "image/png" in code[-1]["outputs"][0]["data"]
    first, *_, last = cells(path, "markdown", in_python=True)
    assert first.startswith("## In Python")
    target, anchor = re.search(r"\((python-.+?)#(.+)\)", last).groups()
    headings = re.findall(r"(?m)^#+ (.+)", "\n".join(cells(path.with_name(target), "markdown")))
    assert anchor in [heading.replace(" ", "-") for heading in headings]


def test_the_export_has_neither_the_pictures_nor_the_python():
    (source,) = [each for each in notebooks_with([]) if each.name == BOWERS.name]
    assert b"image/png" not in source.unrun() and b"ipywidgets" not in source.unrun()
    assert read_notebook(BOWERS)["cells"][-1]["source"].endswith("LessonEnd()")


def test_no_word_of_the_game_is_used_before_it_is_explained():
    """A word is explained where it links to the glossary. Headings only announce it."""
    prose = "\n".join(text for path in PART_ONE for text in cells(path, "markdown"))
    prose = re.sub(r"(?m)^#.*|<summary>.*?</summary>", "", prose)
    # These are everyday words too.
    everyday = {"Deal", "Pack", "Duck", "Top-card"}
    for anchor, entry in read_glossary(BOWERS.with_name("glossary.ipynb")).items():
        used = re.search(rf"(?i)\b{entry['term']}s?\b", prose)
        explained = re.search(rf"\[[^]]+\]\(glossary.ipynb#{anchor}\)", prose)
        if used and anchor not in everyday:
            assert explained and explained.start() <= used.start(), prose[used.start() - 40 :][:80]


def test_the_standard_rules_in_the_prose_are_the_engines():
    rules, prose = fh.Rules(), "\n".join(t for path in LESSONS for t in cells(path, "markdown"))
    chart = re.findall(r"(?m)^\| (\d+) \| (\d.+) \|$", prose)
    assert len(chart) == 5
    for tricks, values in chart:
        wanted = [str(rules.value(tricks + suit)) for suit in ("S", "C", "D", "H", "NT")]
        assert values.split(" | ") == wanted
    bowers = re.findall(r"(?m)^\| (\w+) \| (J.) \| (J.) \|", prose)
    assert len(bowers) == 4
    for trump, *both in bowers:
        assert rules.cards.arranged(trump)[1:3] == fh.hand(both)
    for figure in (
        f"Four players use {rules.pack} cards",
        f"to reach {rules.target} wins",
        f"Misère is worth {rules.value('misere')}",
        f"Open misère is worth {rules.value('open misere')}",
    ):
        assert figure in prose and figure not in folded(prose)


def test_a_lesson_that_was_run_is_saved_with_its_pictures_and_no_dead_widget():
    shipped = json.loads(BOWERS.read_bytes())
    run = copy.deepcopy(shipped)
    run["metadata"]["widgets"] = {"state": {}}
    _, kept, edited, *_ = code = [cell for cell in run["cells"] if cell["cell_type"] == "code"]
    for cell in code:
        cell["outputs"] = [{"data": {WIDGET: {}, "text/plain": "Live"}, "metadata": {}}]
    edited["source"] = ["Step('a/b', ask.find_partner())"]
    shipped["cells"][3]["outputs"][0]["data"]["text/html"] = "<script></script>"
    without_widgets(run, shipped["cells"])
    assert "widget-view" not in json.dumps(run) and "widgets" not in run["metadata"]
    assert kept["outputs"][0]["data"].keys() == {"image/png", "text/plain"}
    assert edited["outputs"][0]["data"] == {"text/plain": "Live"}
