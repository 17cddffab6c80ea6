"""The pages, at a table where a misère is played with the ten cards dealt."""

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred_tutor.learner.learner import Learner
from fivehundred_tutor.pages import Review, Step, TableRules, TeachersTable, ask
from fivehundred_tutor.scenes.deals import stage_scene
from tests.support.at_the_table import Phone
from tests.support.course import step_named
from tests.support.fake_browser import Tab, enter
from tests.support.positions import after, table

QUEBEC = table("quebec")
MISERE = after(fh.Deal.random(QUEBEC, 1), "misere", "pass", "pass", "pass")
SAID = "nobody takes the kitty"


def test_the_table_says_so_until_the_first_lead():
    assert all(SAID in stage_scene(MISERE, seat).prompt for seat in range(4))
    assert SAID not in stage_scene(MISERE.apply(MISERE.legal_moves[0]), 1).prompt


def test_the_review_and_the_teachers_table_keep_the_kitty_in_sight():
    tab = Tab({}, "teacher")
    board = TeachersTable(learner=tab.learner)
    tab.hello()
    board.open(played_out(MISERE).record())
    review = Review(learner=tab.learner)
    review.open(played_out(MISERE).record())
    for page in (board, review):
        page.exercise.line.at = 5
        (hands,) = [panel for panel in page.scene().panels if panel["type"] == "hands"]
        kitty = hands["rows"][-1]
        assert (kitty["name"], set(kitty["cards"])) == ("Kitty", set(MISERE.kitty))


def test_the_lesson_says_so_and_asks_for_no_discard():
    assert SAID in step_named("misere/duck", QUEBEC).scene().note
    assert SAID in step_named("misere/lose-the-joker", QUEBEC).scene().prompt
    learner = Learner()
    learner.keep_rules(QUEBEC)
    task = ask.exchange(
        "7H 5H 4H 8S 5S 6D 4D KC 6C 5C", kitty="JK QD 6S KH QS KD", contract="misere"
    )
    assert SAID in Step("own/discard", task, skill="misere", learner=learner).scene().prompt


def test_the_chart_says_so_and_the_coach_offers_no_discard(slow_host):
    phone = Phone(rules=QUEBEC)
    assert SAID in phone.tap("tab:bids").words
    phone.tap("tab:coach").tap_cards("4S 5S 6S 4C 5C 4D 5D 4H 5H 6H").tap("advise")
    slow_host.finish()
    assert "without the kitty" in phone.words and "discard" not in phone.on_offer


def test_the_answer_is_stored_and_turns_a_double_misere_off():
    storage = {}
    tab = Tab(storage).hello()
    tab.learner.keep_rules(table("family"))
    form = TableRules(learner=tab.learner).form
    enter(form, "Show more house rules")
    assert "Double Newly needs the kitty" in enter(
        form, "Whoever plays a misère takes the kitty", "No"
    )
    tab.flush()
    assert Tab(storage).hello().learner.rules == table(
        "family", misere_kitty=False, double_misere=None
    )
