import re
from datetime import date

import pytest

import fivehundred as fh
from fivehundred.core.seats import south
from fivehundred.puzzles.deal_of_the_day import deal_of_the_day
from fivehundred_tutor.pages import DealOfTheDay
from tests.support.fake_browser import Tab
from tests.support.games import buttons, finish, shown


def opened(storage, day=15, rules=None):
    tab = Tab(storage, "deal-of-the-day")
    page = DealOfTheDay(learner=tab.learner)
    tab.hello(today=f"2027-01-{day}")
    if rules:
        tab.learner.keep_rules(rules)
    return tab, page


def played(storage, day=15, rules=None):
    tab, page = opened(storage, day, rules)
    page.pick(["deal"])
    finish(page)
    tab.flush()
    return page


def shared(page):
    return next(block for block in shown(page)["below"] if block["type"] == "linkBox")


@pytest.mark.parametrize("preset", ["standard", "three-handed", "family"])
def test_a_beginner_in_the_seat_does_much_worse_than_the_expert(preset):
    rules = fh.Rules.preset(preset)
    you, side = south(rules), south(rules) % rules.sides
    well = deal_of_the_day(rules, date(2027, 3, 1))
    deal = well.history()[0]
    while not deal.is_over:
        deal = deal.apply(fh.Bot("beginner" if deal.turn == you else "club")(deal.view(deal.turn)))

    def lead(scores):
        return scores[side] - (sum(scores) - scores[side]) / (rules.sides - 1)

    assert lead(well.scores) - lead(deal.scores) >= 100


def test_it_is_the_same_for_everyone_on_one_day():
    first, second, later = (played({}, day).exercise.deal.dealt for day in (15, 15, 16))
    assert first == second != later


def test_there_is_one_go_with_no_help_and_a_reload_carries_on():
    storage = {}
    tab, page = opened(storage)
    page.pick(["deal"])
    finish(page, 12)
    assert not {"coach", "undo", "deal"} & set(buttons(page))
    tab.flush()
    _, again = opened(storage)
    assert again.exercise.deal == page.exercise.deal and again.exercise.deal.moves


def test_the_result_stays_and_can_be_reviewed():
    storage = {}
    title = shown(played(storage))["feedback"]["title"]
    _, page = opened(storage)
    assert shown(page)["feedback"]["title"] == title
    page.pick(["review"])
    assert shown(page)["look"] == "review"


def test_the_streak_counts_days_and_ends_when_one_is_missed():
    storage = {}
    runs = [played(storage, day).learner.streaks.of("deal") for day in (15, 16, 18)]
    assert runs == [(1, 1), (2, 2), (1, 2)]


def test_what_is_shared_names_no_card_and_carries_the_rules():
    box = shared(played({}, rules=fh.Rules.preset("family")))
    text = " ".join(box["lines"])
    assert "15 January 2027" in text and "expert" in text
    assert not re.search("[♠♣♦♥]|NT|[Mm]isère|joker|trick", text)
    assert box["page"].startswith("deal-of-the-day.ipynb?rules=")


def test_a_damaged_copy_of_the_experts_play_is_made_again():
    storage = {}
    dealt = played(storage).exercise.deal.dealt
    key = "place:choices/deal-of-the-day"
    storage[key] = re.sub(r'"deal":"....', '"deal":"', storage[key])
    assert opened(storage)[1].exercise.deal.dealt == dealt
