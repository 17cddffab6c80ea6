"""The pages, at a table where a misère is played with the ten cards dealt."""

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred.core.endings import dealt_around
from fivehundred_tutor.exercises.games.whole_deal import WholeDeal
from fivehundred_tutor.formats.options import Options
from fivehundred_tutor.learner.learner import Learner
from fivehundred_tutor.pages import Review, Step, TableRules, TeachersTable, ask
from fivehundred_tutor.scenes.deals import stage_scene
from tests.support.at_the_table import Phone
from tests.support.course import step_named
from tests.support.fake_browser import Tab
from tests.support.positions import after, table
from tests.support.sections import enter
from tests.words import coaching
from tests.words.checker.tally import Tally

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
    assert "nobody takes the kitty" in phone.words and "discard" not in phone.on_offer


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


def at_the_last_pass(you):
    """Seat 0 holds the joker, and has bid misère. Seat 3 is about to end the auction."""
    rules = table(misere_kitty=False, misere={"gate": "any-time", "rung": "10NT"}, open_misere=None)
    deal = next(d for seed in range(20) if "JK" in (d := fh.Deal.random(rules, seed)).hands[0])
    return WholeDeal(after(deal, "misere", "pass", "pass"), you, lambda: Options("club"))


def let_the_bots_move(playing):
    job = playing.job()
    job.done(job.work())
    playing.act(["go"])


def test_the_learner_nominates_their_own_joker_after_a_bots_last_pass():
    playing = at_the_last_pass(you=0)
    let_the_bots_move(playing)
    assert (playing.deal.phase, playing.deal.turn) == ("nomination", 0)


def test_no_pause_betrays_a_bots_joker_after_the_learners_last_pass():
    playing = at_the_last_pass(you=3)
    playing.act(["call:pass"])
    let_the_bots_move(playing)
    assert len(playing.deal.trick.cards) == 1


def test_the_coach_and_the_review_tell_the_truth():
    low = fh.hand("4S 5S 6S 4C 5C 4D 5D 4H 5H 9H")
    deal = after(dealt_around(QUEBEC, 0, low, None, 3), "misere", "pass", "pass", "pass")
    tally = Tally()
    coaching.read_review(tally, played_out(deal))
    assert not tally.faults
