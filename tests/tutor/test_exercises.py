import json
import logging

import pytest

from fivehundred.core.rules import PRESETS
from fivehundred.puzzles.generate import GENERATED
from fivehundred_tutor.learner.learner import Learner
from fivehundred_tutor.pages import Puzzles, Step, ask
from tests.support.course import solve, wrong_verdicts

DUCKING = {"South": "10H 5H 7C", "West": "QH 7H 9C", "East": "KH 8H 10C"}


def step(*tasks, **options):
    return Step("test/step", *tasks, skill="tricks", learner=Learner(), **options)


def sent(scenes):
    return json.dumps([scene.as_json() for scene in scenes])


@pytest.mark.parametrize("kind", GENERATED)
@pytest.mark.parametrize("preset", ["standard", "casual", "three-handed", "six-handed"])
def test_every_kind_is_answered_on_the_table(kind, preset):
    learner = Learner()
    learner.keep_rules(PRESETS[preset])
    for difficulty in ("easy", "medium", "hard"):
        puzzles = Puzzles(kind, difficulty, seed=1, learner=learner)
        assert not puzzles.scene().marks
        wrong = list(wrong_verdicts(puzzles.exercise))
        assert wrong
        assert all(verdict.explanation.endswith(".") for verdict in wrong)
        assert puzzles.pick(puzzles.exercise.solution())[-1].feedback.tone == "right"


def test_a_slip_is_played_out_then_named_and_can_be_retried():
    ending = step(ask.play_out(DUCKING, goal="lose-all", contract="misere", leader="West"))
    assert "you must follow suit" in ending.pick(["card:7C"])[-1].feedback.text
    last = ending.pick(["card:5H"])[-1]
    assert last.tags == {"card:10H": "wins"}
    assert last.feedback.tone == "wrong"
    assert "when you played 5♥: 10♥ would have worked" in last.feedback.text
    assert ending.pick(["retry"])[-1].hand == ["10H", "5H", "7C"]
    solve(ending)
    assert ending.done


def test_hidden_cards_are_not_sent_and_a_finished_trick_is_held_before_it_is_gathered():
    ending = step(ask.play_out(DUCKING, goal="lose-all", contract="misere", leader="West"))
    assert not any(card in sent([ending.scene()]) for card in ("7H", "9C", "8H", "10C"))
    whole, gathered, *_ = ending.pick(["card:10H"])
    assert (sum(bool(seat.played) for seat in whole.seats), whole.pause >= 1000) == (3, True)
    assert (gathered.gathered_by, any(seat.played for seat in gathered.seats)) == ("seat:1", False)


def test_a_joker_lead_asks_for_a_suit_and_refuses_one_already_led():
    hands = {"South": "JK KH", "West": "AH 9S", "North": "6H 5D", "East": "9H KD"}
    lead = step(ask.play_out(hands, goal="lead-the-joker", contract="7NT", led_earlier="S"))
    lead.pick(["card:JK"])
    assert "Spades have been led already" in lead.pick(["suit:S"])[-1].feedback.text
    last = lead.pick(["suit:H"])[-1]
    assert ([seat.played for seat in last.seats], lead.done) == (["JK", "AH", "6H", "9H"], True)


def test_the_kitty_stays_hidden_until_it_is_picked_up():
    hand = "JK JH AH 9H 6H AS 8S KD 7C 6C"
    taking = step(ask.exchange(hand, kitty="5H 9D 10C", contract="7H", pick_up=True))
    assert "9D" not in sent([taking.scene()])
    assert len(taking.pick(["pile"])[-1].hand) == 13


@pytest.mark.parametrize("picks", [[], ["card:2C"], ["card:AH", "card:JD"], ["next"], ["number:1"]])
def test_a_pick_that_was_not_offered_changes_nothing(picks):
    trick = step(ask.which_card_wins("AH JD KH 4H", "H"))
    before = trick.scene()
    assert trick.pick(picks) == [before]


def test_text_that_is_no_number_is_not_a_wrong_answer():
    score = step(ask.score_the_deal("7H", by="South", won={"South": 7, "West": 3}))
    assert "not a whole number" in score.pick(["number:abc"])[-1].feedback.text
    assert score.learner.skill("tricks") is None


@pytest.mark.parametrize("typed", ["-1,200", "−1 200", "minus 1200", "-1200 points"])
def test_a_number_is_read_as_people_type_it(typed):
    learner, won = Learner(), {"South": 6, "West": 4}
    learner.keep_rules(PRESETS["standard"].replace(values=[[1200] * 5] * 5, target=5000))
    for task in (
        ask.score_the_deal("7H", by="South", won=won),
        ask.keep_score(("7H", "South", won), us=0, them=0),
    ):
        score = Step("test/step", task, skill="scoring", learner=learner)
        in_doubt = score.pick(["number:-1.200"])[-1].feedback
        assert (in_doubt.tone, "decimals or thousands" in in_doubt.text) == ("info", True)
        assert score.pick([f"number:{typed}"])[-1].feedback.tone == "right"


def test_a_click_on_an_old_state_is_dropped():
    tricks = [ask.which_card_wins("AH JD KH 4H", "H")]
    table = step(*tricks).table
    table.handle({"revision": 0, "picks": ["card:AH"]})
    table.handle({"revision": 0, "picks": ["card:JD"]})
    assert (table.state["revision"], table.state["done"]) == (1, False)


def test_an_exception_in_a_handler_is_shown_and_logged(caplog):
    broken = step(ask.which_card_wins("AH JD KH 4H", "H"))
    broken.exercise.act = lambda picks: 1 / 0
    with caplog.at_level(logging.ERROR):
        broken.table.receive({"revision": 0, "picks": ["card:AH"]})
    assert "ZeroDivisionError" in broken.table.error
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: step(ask.which_card_wins("AH JD KH 2H", "H")), "not in the 43-card pack"),
        (lambda: step(ask.play_a_card("5H 6H", after="AH KH QH", goal="win")), "meets the goal"),
        (lambda: step(ask.play_out(DUCKING, goal="win-all", contract="misere")), "be reached"),
        (lambda: step(ask.find_partner(), varies="weather"), "“weather”"),
        (lambda: Step("No Id", ask.find_partner(), skill="pack"), "an id like"),
    ],
)
def test_a_badly_written_step_fails_at_once(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()
