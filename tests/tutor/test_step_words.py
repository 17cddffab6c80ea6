"""What a step says after an answer, and what it does when its lesson is edited."""

import json
import re

import pytest

import fivehundred as fh
from fivehundred_tutor.pages import PuzzleTable, Step, ask
from tests.support.course import RULE_LESSONS, solve, step_named, steps_of
from tests.support.fake_browser import Tab
from tests.support.positions import table


def test_a_warning_is_never_folded_away():
    step = step_named("kitty/discard")
    step.pick(["card:JK", "card:AS", "card:6C"])
    feedback = step.scene().feedback
    assert step.finished and feedback.tone != "right" and "think twice" in feedback.title
    assert "joker is a trump" in feedback.text and "A♠ is the top card" in feedback.text
    step = step_named("trumps/still-follow", table("casual"))
    step.pick(step.exercise.solution())
    assert "Most tables call that reneging" in step.scene().feedback.text


def test_a_contracts_last_tricks_come_with_those_won_before():
    hands = {"South": "6S 9D 7H", "West": "8C KD KH", "North": "AC 5D 6H", "East": "9C QD QH"}
    step = own_step(ask.small_hand(hands, need=2, contract="8S", leader="North"), {})

    def tricks():
        south, west, north, east = (seat.tricks for seat in step.scene().seats)
        return south + north, west + east

    assert tricks() == (6, 1) and "won six earlier" in step.scene().prompt
    solve(step)
    assert tricks() == (8, 2) and "eight tricks in all" in step.scene().feedback.text


def runs_of_four_words(text):
    words = re.findall(r"[\w♠♣♦♥]+", text.lower())
    return set(zip(words, words[1:], words[2:], words[3:], strict=False))


@pytest.mark.parametrize("path", RULE_LESSONS, ids=lambda path: path.stem)
def test_what_follows_an_explanation_does_not_repeat_it(path):
    for step in steps_of(path):
        if step.exercise and step._then and len(step._tasks) == 1:
            solve(step)
            said = runs_of_four_words(step.exercise.feedback.text)
            assert not said & runs_of_four_words(step._then), step.name


def test_the_short_form_gives_way_to_the_explanation():
    step = step_named("kitty/stray-bower")
    step.pick(["card:JH"])
    assert step.scene().feedback.text == "J♥ is the left bower."
    step.pick(["why"])
    assert step.scene().feedback.text.count("is the left bower") == 1


def shown_answer(page):
    while "Answer" not in getattr(page.scene().feedback, "title", ""):
        page.pick(["hint"])
    return page.scene().feedback.text


def test_show_me_names_the_card_to_play_after_a_wrong_one():
    hands = {"South": "AH KH 7S", "West": "AS KS QD", "North": "5H 8D 6D", "East": "QS 9S AD"}
    puzzle = fh.ending_puzzle(hands, "8H", need=3)
    ending = PuzzleTable(puzzle)
    ending.pick(["card:AH"])
    assert f"Then play 7♠. {puzzle.why_it_works(fh.card('7S'))}" in shown_answer(ending)
    step = step_named("misere/lose-them-all")
    step.pick(["card:5H"])
    assert "Then start with 10♥." in shown_answer(step)


def own_step(task, storage):
    tab = Tab(storage)
    step = Step("own/step", task, skill="tricks", learner=tab.learner)
    tab.hello()
    step.tab = tab
    return step


def answered(task, picks):
    storage = {}
    step = own_step(task, storage)
    step.pick(picks or step.exercise.solution())
    step.tab.flush()
    return storage


def trick(trump):
    return ask.which_card_wins("KS JC AS 5S", trump)


@pytest.mark.parametrize(
    ("before", "edited"),
    [
        (trick("S"), trick("H")),
        (ask.under("standard", trick("S")), ask.under("standard", trick("H"))),
        (ask.fresh("which-card-wins", "easy"), ask.fresh("legal-cards", "easy")),
    ],
)
def test_an_edited_task_starts_clean(before, edited):
    storage = answered(before, [])
    assert own_step(before, dict(storage)).exercise.solved
    assert own_step(edited, dict(storage)).scene().feedback is None


def test_a_place_of_version_1_is_still_replayed():
    storage = answered(trick("S"), ["card:AS"])
    (key,) = [key for key in storage if key.startswith("place:step")]
    record = json.loads(storage[key])
    del record["start"]["tasks"]
    storage[key] = json.dumps(record | {"v": 1})
    assert own_step(trick("S"), storage).scene().marks == {"card:AS": "wrong"}
