"""A seeded part of `python3 run.py bench words`."""

from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fivehundred.core.rules import PRESETS
from fivehundred.puzzles.generate import GENERATED, MINED
from tests.support.marks import slow_but_for
from tests.support.positions import house_rules, table
from tests.words import coaching, puzzling
from tests.words.checker.tally import ESTIMATE, NO_CLAIM, TRUE, Tally


def assert_true(tally):
    assert not tally.faults
    assert tally.outcomes[TRUE] + tally.outcomes[ESTIMATE] > tally.outcomes[NO_CLAIM] / 2


def read_advice(rules, count, seed):
    tally, named = Tally(), 0
    for deal, totals in islice(coaching.decisions(rules, seed), count):
        advice = coaching.read_advice(tally, deal, totals)
        assert advice.move in deal.legal_moves
        has_no_choice = advice.why.claims[0].kind in ("forced", "past_catching")
        named += advice.idea is not None or has_no_choice
    assert_true(tally)
    return named / count


@pytest.mark.parametrize("preset", slow_but_for(["standard", "three-handed"], PRESETS))
def test_the_coach_tells_the_truth_and_mostly_has_a_reason(preset):
    assert read_advice(table(preset), 100 if preset == "standard" else 20, preset) >= 0.9


@settings(max_examples=12)
@given(house_rules(), st.integers(0, 10**6))
def test_the_coach_tells_the_truth_under_house_rules(rules, seed):
    assert read_advice(rules, 4, seed) > 0


@pytest.mark.parametrize("preset", slow_but_for(["standard", "three-handed"], PRESETS))
def test_the_review_tells_the_truth(preset):
    tally = Tally()
    for deal, totals in islice(coaching.deals(table(preset), preset), 2):
        coaching.read_review(tally, deal, totals)
    assert_true(tally)


def read_refusals(rules, count, seed):
    tally = Tally()
    for deal, _ in islice(coaching.deals(rules, seed), count):
        for state in deal.history()[:-1]:
            if state.phase in ("auction", "play"):
                coaching.read_refusals(tally, state)
    assert_true(tally)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_refusal_tells_the_truth(preset):
    read_refusals(table(preset), 3, preset)


@settings(max_examples=15)
@given(house_rules(), st.integers(0, 10**6))
def test_a_refusal_tells_the_truth_under_house_rules(rules, seed):
    read_refusals(rules, 2, seed)


def read_puzzles(kinds, tables, count, seed=0):
    tally = Tally()
    for rules in tables:
        for kind in kinds:
            for puzzle in puzzling.puzzles(kind, rules, count, seed):
                puzzling.read_puzzle(tally, puzzle)
    assert_true(tally)


@pytest.mark.parametrize("kind", GENERATED)
def test_generated_puzzles_tell_the_truth(kind):
    read_puzzles([kind], PRESETS.values(), 9)


@pytest.mark.slow
@settings(max_examples=20)
@given(house_rules(), st.integers(0, 10**6))
def test_generated_puzzles_tell_the_truth_under_house_rules(rules, seed):
    read_puzzles(GENERATED, [rules], 3, seed)


@pytest.mark.parametrize("kind", MINED)
def test_mined_puzzles_tell_the_truth(kind):
    read_puzzles([kind], [table()], 4, seed=1)


@pytest.mark.slow
@pytest.mark.parametrize("kind", MINED)
def test_mined_puzzles_tell_the_truth_at_every_table(kind):
    # Searching an ending at six seats is slow, and the first at each table is an easy one.
    read_puzzles([kind], PRESETS.values(), 1)
