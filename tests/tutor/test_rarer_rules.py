"""The rarer house rules, at the tables of the Play, Review and teacher's pages."""

from dataclasses import replace

import pytest

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred.coach.advice import Advice
from fivehundred.core.endings import dealt_around
from fivehundred.puzzles.mining import bank
from fivehundred_tutor.formats.match import MOST_LINES, Match
from fivehundred_tutor.pages import Daily, Play, TeachersTable
from tests.support.fake_browser import Tab
from tests.support.games import game_as_stored
from tests.support.positions import after, auction, table
from tests.support.sections import enter
from tests.words import coaching
from tests.words.checker.tally import Tally

PASSES = ["pass"] * 4
PLAYED_ANYWAY = table(passed_out="no-trumps", deals=2)


def passed_out(match):
    return replace(match, deal=after(match.deal, *PASSES))


def reopened(storage):
    tab = Tab(storage, "play")
    play = Play(learner=tab.learner)
    tab.hello()
    return tab, play


def finish(play):
    while not play.exercise.solved:
        play.pick(play.exercise.solution())
    return play.scene()


def test_a_game_of_two_deals_with_no_contract_in_one_is_played_stored_and_ended():
    storage = {"game": game_as_stored(passed_out(Match.begin(PLAYED_ANYWAY, 1)))}
    tab, play = reopened(storage)
    assert (
        play.scene().facts == ["No contract", "No trumps"] and play.scene().topic == "Deal 1 of 2"
    )
    assert finish(play).feedback.title == "No contract."
    scores = play.exercise.deal.scores
    play.pick(["next-deal"])
    tab.flush()
    _, play = reopened(storage)
    assert play.match.game.totals == scores and sum(scores) == 100
    assert "That was the last deal" in finish(play).feedback.text


def test_thrown_in_deals_keep_the_dealer_and_do_not_use_up_a_game_of_set_deals():
    match = Match.begin(table(passed_out="same-dealer", deals=2), 1)
    match = replace(match, deal=played_out(after(match.deal, "7S", *PASSES[1:]))).next_deal()
    for _ in range(MOST_LINES + 2):
        match = passed_out(match).next_deal()
    assert (match.deal.dealer, match.as_start().match().game.played) == (0, 1)


def test_the_cap_is_explained_when_it_bites():
    match = Match.begin(table(defence_cap=490), 1)
    deal = played_out(after(match.deal, "pass", "10NT", *PASSES[1:]))
    match = replace(match, start=(490, 100), game=fh.Game(deal.rules, (490, 100)), deal=deal)
    scene = reopened({"game": game_as_stored(match)})[1].scene()
    assert "cannot lift a side above 490" in scene.feedback.text
    (sheet,) = (block for block in scene.below if block["type"] == "sheet")
    assert sheet["rows"][-1]["cells"][0] == {"total": "490", "change": "+0 capped"}


@pytest.mark.parametrize("preset", ["standard", "american", "three-handed"])
def test_the_coach_and_the_review_tell_the_truth_with_no_contract(preset):
    rules, tally = table(preset, passed_out="no-trumps"), Tally()
    deal = after(fh.Deal.random(rules, 4), *["pass"] * rules.players)
    while not deal.is_over:
        deal = deal.apply(fh.Bot("expert")(deal.view(deal.turn)))
    coaching.read_review(tally, deal)
    assert not tally.faults


def test_the_coach_inkles_and_raises_its_own_inkle():
    hands = ["JH AH KH 9H 6H AS 8S 5D 7C 6C", "JK JH JD AH KH QH AS 8S 7C 6C"]
    rules = table(inkles=True, raise_own_bid=True)
    fair, strong = (dealt_around(rules, 0, fh.hand(hand), None, 3) for hand in hands)
    assert Advice(fair.view(0)).move in ("6H", "7H")
    assert Advice(after(strong, "6H", *PASSES[1:]).view(0)).move.tricks > 7


def test_the_teachers_table_plays_a_deal_with_no_contract():
    board = TeachersTable(learner=Tab({}, "teacher").hello().learner)
    board.open(auction("pass pass pass pass", PLAYED_ANYWAY).record())
    for _ in PASSES:
        board.pick(["later"])
    board.pick(["what-if"])
    assert "Tricks for North and South" in board.scene().feedback.text
    for _ in range(40):
        board.pick(["best"])
    assert board.scene().prompt == "With no contract, each side scores 10 a trick."


def test_a_daily_theme_that_six_seats_lack_is_shown_at_four(monkeypatch):
    # No new deals are searched, so that it is quick and sure to find none at six.
    monkeypatch.setitem(bank._EFFORT, "open ending", bank.Effort(60, 0))
    tab = Tab({}, "daily")
    daily = Daily(learner=tab.learner)
    tab.hello().learner.keep_rules(table("six-handed"))
    enter(daily.form, "Theme, for good play", "Finesse")
    assert (daily.exercise.puzzle.theme, daily.exercise.rules.players) == ("finesse", 4)
    assert "here four play" in daily.scene().note
