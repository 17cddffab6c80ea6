import json
import re

import pytest
from hypothesis import given

import fivehundred as fh
from fivehundred.core.rules import SETTINGS
from fivehundred.formats.codes import rules_to_code
from fivehundred.puzzles.links import to_query
from fivehundred_tutor.pages import Puzzles, RulesSheet, Step, TableRules, ask
from fivehundred_tutor.pages.rules.questions import message_for_family
from fivehundred_tutor.pages.rules.sheet import summary_sheet
from tests.support.fake_browser import Tab
from tests.support.positions import any_rules, table
from tests.support.sections import controls, enter, find, link_to_send

FAMILY_LINK = f"?rules={rules_to_code(table('family'))}"
TARGET, TABLES, TICKS = "How many points win the game?", "Where they differ", "Tables to compare"


class Filling:
    def __init__(self, tab):
        self.tab, self.form = tab, TableRules(learner=tab.learner).form
        enter(self.form, "Show more house rules")

    @property
    def controls(self):
        return controls(self.form)

    def set(self, label, answer=""):
        return enter(self.form, label, answer)

    @property
    def rules(self):
        return Tab(self.tab.flush().storage).hello().learner.rules


def test_the_familys_answers_become_the_rules_and_are_kept():
    form = Filling(Tab({}).hello())
    form.set("How many cards are in the kitty?", "Five")
    form.set("Do you say misère, nullo or newly?", "Nullo")
    form.set(TARGET, "300")
    assert (form.rules.pack, form.rules.target) == (45, 300)
    assert [misere.name for misere in form.rules.miseres.values()] == ["Nullo", "Open Nullo"]
    form.set("Undo my last change")
    assert (form.rules.target, form.controls[TARGET]["value"]) == (500, "500")
    assert "How many cards are in the kitty? (three / five / six)" in message_for_family(table())


def test_every_setting_can_be_reached():
    changed = set()
    for start in (table(), table("family")):
        tab = Tab({}).hello()
        form = Filling(tab)
        tab.learner.keep_rules(start)
        for label, control in form.controls.items():
            if control["type"] == "button" or label == TICKS:
                continue
            for answer in control["options"][:8] or ["310", "12", "1 2 3 4 5"]:
                tab.learner.keep_rules(start)
                form.set(label, answer)
                rules = tab.learner.rules
                if label != TABLES:
                    changed |= {s for s in SETTINGS if getattr(rules, s) != getattr(start, s)}
    assert changed == set(SETTINGS)


@pytest.mark.parametrize(
    ("label", "answer", "cause"),
    [
        ("Double misère is played", "Yes", "needs a kitty of five"),
        (TARGET, "lots", "not a whole number"),
        (TARGET, "1.000", "decimals or thousands"),
        (TARGET, "10,00", "not grouped in threes"),
        ("Misère: its value", "250 500 1", "more than one number"),
        ("Bids of 7", "1 2 3", "five numbers"),
        ("Bids of 7", "800,900,1,000,1,100,1,200", "put spaces between them"),
        ("Bids of 7", "700,800,900,1,000", "put spaces between them"),
        ("Misère: its name", "7H", "means another call"),
    ],
)
def test_a_change_that_cannot_be_played_is_explained_and_put_back(label, answer, cause):
    form = Filling(Tab({}).hello())
    before = form.controls[label]["value"]
    assert cause in form.set(label, answer)
    assert (form.rules, form.controls[label]["value"]) == (table(), before)


@pytest.mark.parametrize(
    "typed", ["1,000", "1 000", " 1000 ", "1\u202f000", "1,000 points", "１０００"]
)
def test_a_number_is_read_as_people_type_it(typed):
    form = Filling(Tab({}).hello())
    form.set(TARGET, typed)
    form.set("Open misère: its value", typed)
    assert (form.rules.target, form.rules.open_misere.value) == (1000, 1000)


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("800 900 1,000 1,100 1,200", (800, 900, 1000, 1100, 1200)),
        ("800, 900, 1,000, 1,100, 1,200", (800, 900, 1000, 1100, 1200)),
        ("800;900;1,000;1100;1200", (800, 900, 1000, 1100, 1200)),
        ("440,460,480,500,600", (440, 460, 480, 500, 600)),
    ],
)
def test_a_row_of_values_is_read_as_people_type_it(typed, values):
    form = Filling(Tab({}).hello())
    form.set("Bids of 10", typed)
    assert form.rules.values[4] == values


UNLIKE_PRESETS = ("family", "three-handed", "american")


@pytest.mark.parametrize(
    "start",
    [
        *map(table, UNLIKE_PRESETS),
        table(nomination="compulsory", open_misere={"gate": "after-partner"}),
        table(pack=46),
    ],
    ids=[*UNLIKE_PRESETS, "compulsory", "two-jokers"],
)
def test_no_refusal_in_the_form_uses_a_name_from_the_code(start):
    tab, refusals = Tab({}).hello(), set()
    form = Filling(tab)
    tab.learner.keep_rules(start)
    for label, control in form.controls.items():
        answers = [] if label == TICKS else control["options"][:4]
        if control["type"] == "textBox":
            answers = ["0", "pass", "0 0 0 0 0"]
        for answer in answers:
            said = form.set(label, answer) or ""
            if "Nothing was changed" in said:
                refusals.add(said)
            else:
                tab.learner.keep_rules(start)
    assert len(refusals) > 10
    code = r"[_=]|misere|\b(gate|values|target)\b|\w-partner|\d[SCDH]\b"
    assert [said for said in refusals if re.search(code, said)] == []


def test_a_simple_answer_says_what_had_to_give_way():
    tab = Tab({}).hello()
    tab.learner.keep_rules(table("family"))
    said = Filling(tab).set("How many cards are in the kitty?", "Three")
    assert "Double Newly needs a kitty of five, so it is now off" in said


def casual_player():
    tab = Tab({}).hello()
    tab.learner.keep_rules(table("casual"))
    return tab.flush().storage


def test_a_link_applies_to_the_visit_and_asks_before_replacing():
    storage = casual_player()
    tab = Tab(storage).hello(FAMILY_LINK)
    assert (tab.learner.rules, "this visit only" in tab.notices) == (table("family"), True)
    assert Tab(storage).hello(visit=tab.page.state["visit"]).learner.rules == table("family")
    form = Filling(tab)
    form.set(TARGET, "300")
    assert form.rules == table("casual")
    tab.tell("keep-rules")
    assert (form.rules, tab.notices) == (table("family", target=300), "")


def test_a_link_can_be_turned_down():
    tab = Tab(casual_player()).hello(FAMILY_LINK)
    tab.tell("own-rules")
    assert (tab.hello(FAMILY_LINK).learner.rules, tab.page.state["visit"]) == (table("casual"), "")


@pytest.mark.parametrize(
    "search", [FAMILY_LINK[:-12], "?rules=", "?v=1&kind=%3Cb%3E", "?rules=" + "A" * 9000]
)
def test_a_bad_link_gets_a_message_and_a_working_page(search):
    tab = Tab(casual_player())
    puzzles = Puzzles(seed=1, learner=tab.learner)
    assert "That link could not be used" in tab.hello(search).notices
    assert puzzles.exercise.rules == table("casual")
    assert puzzles.pick(puzzles.exercise.solution())[-1].feedback.tone == "right"


def test_a_puzzle_link_opens_that_puzzle_under_its_rules():
    shared, tab = fh.puzzle("who-is-void", table("six-handed"), seed=4), Tab(casual_player())
    puzzles = Puzzles(seed=1, learner=tab.learner)
    tab.hello(f"?{to_query(shared)}")
    assert (puzzles.exercise.puzzle, tab.learner.own_rules) == (shared, table("casual"))
    assert puzzles.scene().link.endswith(to_query(shared))


def test_the_sheet_and_its_link_follow_the_rules():
    tab = Tab({}).hello()
    sheet = RulesSheet(learner=tab.learner)
    tab.learner.keep_rules(table("family"))
    assert link_to_send(sheet).endswith(FAMILY_LINK)
    text = json.dumps(find(sheet, "article"), ensure_ascii=False)
    for fact in ("to leave 45", "one call only", "Double Newly (450)", "the game goes on"):
        assert fact in text
    assert "nominate" not in text


@given(any_rules)
def test_any_rules_have_a_sheet(rules):
    titles = {section["title"] for section in summary_sheet(rules)["sections"]}
    assert titles >= {"Pack and deal", "Card order", "Bidding", "Scoring"}


def test_neither_undo_nor_an_early_edit_replaces_the_learners_own_rules():
    form = Filling(Tab(casual_player()))
    assert "not loaded yet" in form.set(TARGET, "300")
    form.tab.hello(FAMILY_LINK)
    form.set(TARGET, "300")
    form.tab.tell("own-rules")
    form.set("Undo my last change")
    assert form.rules == table("casual")


def test_a_kind_that_means_nothing_at_this_table_says_so():
    tab = Tab({}).hello()
    tab.learner.keep_rules(table(values=[[100] * 5] * 5, misere=None, open_misere=None))
    ladder = Step("bidding/x", ask.climb_the_ladder("6D", 3), skill="bidding", learner=tab.learner)
    assert "no bid beats 6♦" in ladder.scene().prompt
    assert "means nothing" in Puzzles("legal-bids", learner=tab.learner).scene().prompt
