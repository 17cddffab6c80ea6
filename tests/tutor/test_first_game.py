from functools import partial

import pytest
from hypothesis import given, settings

import fivehundred as fh
from fivehundred.core.rules import PRESETS
from fivehundred_tutor.exercises.games import first_game
from tests.support.course import FIRST_GAME, steps_of
from tests.support.games import buttons, finish
from tests.support.marks import slow_but_for
from tests.support.positions import house_rules


def take_the_first_game(rules):
    steps = steps_of(FIRST_GAME, rules)
    for step in steps[:6]:
        finish(step)
        assert step.done and step.scene().feedback
    _, _, declared, defended, unaided, retried = (step.exercise for step in steps[:6])
    assert declared.deal.contractor == declared.you != defended.deal.contractor
    assert retried.deal.dealt == unaided.deal.dealt and retried.deal.rules == rules


@pytest.mark.parametrize("preset", slow_but_for(["standard", "three-handed"], PRESETS))
def test_the_first_game_follows_every_preset(preset):
    take_the_first_game(PRESETS[preset])


@pytest.mark.slow
@settings(max_examples=4)
@given(house_rules())
def test_the_first_game_follows_house_rules(rules):
    take_the_first_game(rules)


def test_the_second_try_goes_back_to_the_costliest_decision():
    *_, unaided, retry, _ = steps_of(FIRST_GAME)
    retry.pick(["find"])
    assert "a beginner bot" in retry.scene().feedback.text
    assert "coach" not in buttons(unaided) and "undo" not in buttons(unaided)
    unaided.pick(["call:10NT"])
    finish(unaided)
    retry.pick(["find"])
    assert "you chose 10NT, which the coach thinks was costly" in retry.scene().feedback.text
    assert retry.exercise.deal == unaided.exercise.deal.history()[0]


@pytest.mark.parametrize(("made", "by_counting"), first_game._WHERE_IT_ENDS)
def test_the_search_for_a_deal_ends_where_its_shortcut_starts(made, by_counting, monkeypatch):
    search = partial(first_game._plain_contract.__wrapped__, fh.Rules(), 2 if made else 3, made)
    quickly = search(by_counting)
    monkeypatch.setattr(first_game, "_WHERE_IT_ENDS", {})
    assert search(by_counting) == quickly
