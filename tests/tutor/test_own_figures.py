"""Under unusual house rules, no page gives a figure from the standard ones."""

import json
import re
from functools import cache

import pytest

from fivehundred.puzzles.generate import GENERATED
from fivehundred_tutor.pages import Puzzles, Step, TableRules
from fivehundred_tutor.tables.controller import TableController
from tests.support.course import NOTEBOOKS, cells, shown_by, wrong_verdicts
from tests.support.fake_browser import Tab
from tests.support.marks import slow_if_simulated
from tests.support.positions import table
from tests.support.sections import controls, enter, find

# No value ends in a nought, so no sum of them and of defenders' tens looks like a usual one.
ODD = table(
    pack=46,
    target=733,
    values=[[47 + 110 * row + 20 * column for column in range(5)] for row in range(5)],
    misere={"value": 333},
    open_misere={"value": 777},
)
USUAL_FIGURES = re.compile(
    r"(?<![\d,])(500|250)\b|\b43[ -]card(?!s to deal)|\bworth \d+0\b"
    r"|\b(three|3) cards (over|in the middle)"
    r"|(Discard|Choose|Which)( the)? three cards|three (cards )?(in|to) the kitty",
)
# A slam's score is no setting. The others name their rules, or repeat the learner's own answer.
TRUE_ANYWHERE = re.compile(r"slam|[Aa]ll ten tricks|fixed score|standard rules|[Nn]ot −?250")
# What a table can change, as prose might count it.
COUNTS_THAT_VARY = re.compile(
    r"(three|four|five) (top trumps|cards outrank)|top (three|four|five) trumps|[Tt]hird comes"
    r"|all four hands|kitty of \w+|worth more, because",
    re.IGNORECASE,
)
# These sit at tables of their own, and name them.
PAGES = [path for path in NOTEBOOKS if "ask.under(" not in "".join(cells(path, "code"))]


def sentences_in(value):
    if isinstance(value, str):
        return re.split(r"(?<=[.?!])\s+|\n", value)
    if isinstance(value, dict):
        # A measured finding names the rules that it was measured under.
        value = [] if value.get("look") == "finding" else list(value.values())
    if isinstance(value, list | tuple):
        return [sentence for item in value for sentence in sentences_in(item)]
    return []


def usual_figures_in(value):
    found = filter(USUAL_FIGURES.search, sentences_in(value))
    return sorted({sentence for sentence in found if not TRUE_ANYWHERE.search(sentence)})


def words_on(page):
    """A list's other options may name any table's figures."""
    for display in page.displays:
        is_a_form = "blocks" in display.state and find(display, "form")
        if is_a_form:
            yield [(label, each["value"]) for label, each in controls(display).items()]
        else:
            yield display.state, display.fixed


def words_while_solving(controller):
    yield controller.scene().as_json()
    # A review and the teacher's table have nothing to solve.
    has_an_end = isinstance(controller, Step) or (
        controller.exercise and controller.exercise.puzzle
    )
    while has_an_end and (exercise := controller.exercise) and not exercise.solved:
        yield [hint for hint in controller.hints if isinstance(hint, str)]
        # Simulations are slow, and their verdicts share their words.
        if not exercise.has_own_buttons and getattr(exercise.puzzle, "basis", "") != "judgement":
            yield [f"{v.explanation} {v.diagnosis}" for v in wrong_verdicts(exercise)]
        yield controller.pick(exercise.solution())[-1].as_json()
        if isinstance(controller, Step) and exercise.solved and not controller.finished:
            controller.pick(["next"])
        yield controller.scene().as_json()


@cache
def words_of(path, rules):
    words = []
    for shown in shown_by(path, rules):
        if isinstance(shown, TableRules):
            enter(shown.form, "Show more house rules")
        if isinstance(shown, TableController):
            words += words_while_solving(shown)
        else:
            words += words_on(shown)
    return words


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_prose_gives_no_figure_that_a_table_can_change(path):
    about = json.loads(path.read_bytes())["metadata"]["fivehundred"]
    labelled = "(?s)<summary>Under the standard rules</summary>.*?</details>"
    for_everyone = [re.sub(labelled, "", text) for text in cells(path, "markdown")]
    prose = sentences_in([for_everyone, about.get("blurb", "")])
    # From 20 up, a number in prose would be a score or the size of a pack.
    figures = [s for s in prose if re.search(r"\b([2-9]\d|\d{3,})\b(?! kinds| deals)", s)]
    figures = [s for s in figures if not re.fullmatch(r"# \d+\.", s)]
    figures = [s for s in figures if not TRUE_ANYWHERE.search(s) and "copyrighted" not in s]
    assert figures + list(filter(COUNTS_THAT_VARY.search, prose)) == []


@pytest.mark.parametrize("path", slow_if_simulated(PAGES), ids=lambda path: path.stem)
def test_everything_on_a_page_follows_the_table(path):
    assert usual_figures_in(words_of(path, ODD)) == []


@pytest.mark.parametrize("kind", GENERATED)
def test_every_kind_of_puzzle_follows_the_table(kind):
    learner = Tab({}).hello().learner
    learner.keep_rules(ODD)
    for seed in range(4):
        puzzles = Puzzles(kind, "hard", seed=seed, learner=learner)
        assert usual_figures_in(list(words_while_solving(puzzles))) == []


@pytest.mark.parametrize(
    ("page", "figures"),
    [
        ("01-pack", ["The game goes to 733 points", "needs 46 of these cards"]),
        ("07-scoring", ["Target: 733", "sinks to −733"]),
        ("09-misere", ["worth 333", "worth 777", "Discard the six cards"]),
        ("rules", ["fall to minus 733?", "157, on our own chart", "wins on 733 or more"]),
    ],
)
def test_the_tables_own_figures_are_given_instead(page, figures):
    (path,) = [path for path in NOTEBOOKS if path.stem == page]
    text = " ".join(sentences_in(words_of(path, ODD)))
    assert [figure for figure in figures if figure not in text] == []


def test_the_standard_figures_would_be_noticed():
    (path,) = [path for path in NOTEBOOKS if path.stem == "01-pack"]
    assert len(usual_figures_in(words_of(path, table()))) >= 3
