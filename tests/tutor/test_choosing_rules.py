"""The rules page's plain questions, and its comparison of the presets."""

from itertools import combinations

import pytest

from fivehundred.core.rules import PRESETS
from fivehundred_tutor.pages import AskYourFamily, TableRules
from fivehundred_tutor.pages.rules.presets import NAMED, differences
from tests.support.fake_browser import Tab
from tests.support.positions import table
from tests.support.sections import controls, enter, find, texts, to_copy

TABLES, TICKS, WHEN = "Where they differ", "Tables to compare", "When may misère be bid?"


def opened(storage):
    tab = Tab(storage).hello()
    return tab, TableRules(learner=tab.learner).form


def rows(form):
    return {
        texts(row, "th")[0]: [cell["children"][0] for cell in find(row, "td")]
        for row in controls(form)[TABLES]["children"]
    }


def test_the_questions_on_show_are_the_ones_sent_to_a_relative():
    tab, form = opened({})
    asked = [label for label in controls(form) if label.endswith("?")]
    sent = to_copy(AskYourFamily(learner=tab.learner)).splitlines()[1:]
    assert {"How many points win the game?", WHEN} < set(asked)
    assert [line[3:].partition(" (")[0] for line in sent] == asked


def test_when_misere_may_be_bid_is_asked_in_the_tables_word_and_only_where_it_is_played():
    tab, form = opened({})
    enter(form, WHEN, "At any time")
    assert tab.learner.rules == table(misere={"gate": "any-time"})
    enter(form, "Do you say misère, nullo or newly?", "Nullo")
    assert controls(form)["When may Nullo be bid?"]["value"] == "At any time"
    enter(form, "Do you say misère, nullo or newly?", "We don't play it")
    assert "Nothing was changed" in enter(form, WHEN, "At any time")
    assert not tab.learner.rules.miseres


def test_standard_and_australian_are_told_apart_and_the_choice_outlives_a_reload():
    tab, form = opened({})
    enter(form, TICKS, "Family")
    enter(form, TICKS, "Casual")
    _, form = opened(tab.flush().storage)
    assert controls(form)[TABLES]["options"] == ["Standard", "Australian"]
    assert rows(form) == {
        "After you pass, can you bid later?": ["Yes", "No"],
        WHEN: ["Over a bid of seven or more", "Only over a bid of seven"],
        "Can you win the game on points scored while defending?": ["Yes", "No"],
        "A new bid needs": ["More points", "A higher rung"],
        "Misère is worth": ["250", "250, ranked just above 7NT"],
        "Open misère is worth": ["500", "500, ranked just above 10♦"],
    }


def test_any_two_presets_differ_in_some_row_and_no_row_is_the_same_for_both():
    for pair in combinations(PRESETS, 2):
        found = differences(pair, PRESETS[pair[0]])
        assert found, pair
        assert all(row["as_yours"] == [True, False] for row in found), pair


@pytest.mark.parametrize("preset", PRESETS)
def test_one_tap_takes_a_preset_and_one_undoes_it(preset):
    tab, form = opened({})
    tab.learner.keep_rules(table(target=300))
    title = NAMED[preset].title
    if title not in controls(form)[TABLES]["options"]:
        assert "has taken the place of Standard" in enter(form, TICKS, title)
    enter(form, TABLES, title)
    assert (tab.learner.rules, controls(form)[TABLES]["value"]) == (PRESETS[preset], title)
    enter(form, "Undo my last change")
    assert (tab.learner.rules, controls(form)[TABLES]["value"]) == (table(target=300), "")


def test_the_smaller_differences_wait_behind_a_button():
    _, form = opened({})
    few = rows(form)
    (label,) = (label for label in controls(form) if "smaller differences" in label)
    enter(form, label)
    assert few.keys() < rows(form).keys()
    assert rows(form)["What is a bid of seven spades worth?"] == ["140", "140", "140", "60"]


def test_the_last_table_cannot_be_unticked():
    _, form = opened({})
    said = [enter(form, TICKS, title) for title in controls(form)[TABLES]["options"]]
    assert "Tick another table" in said[-1]
    assert controls(form)[TABLES]["options"] == ["Casual"]
