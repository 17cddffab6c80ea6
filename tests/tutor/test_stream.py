"""The stream of mixed puzzles, and the picker under it."""

from itertools import pairwise

import pytest

from fivehundred.puzzles.generate import KINDS, MINED
from fivehundred_tutor.learner import rating
from fivehundred_tutor.pages import Puzzles
from fivehundred_tutor.pages.puzzle_picker import PICTURES
from tests.support.positions import table
from tests.support.puzzling import opened, slip, solve
from tests.support.sections import send


def stream(seed, knows, count, rules=None):
    """The puzzles met by a learner who is right on those rated up to `knows`."""
    tab, puzzles = opened(Puzzles, kind="mixed", seed=seed)
    if rules:
        tab.learner.keep_rules(rules)
    met = []
    for _ in range(count):
        quiz = puzzles.exercise
        met.append((quiz.puzzle.kind, quiz.rating))
        if (quiz.rating or 0) > knows and quiz.puzzle.kind not in MINED:
            slip(puzzles)
        solve(puzzles)
        puzzles.pick(["next"])
    return met, rating.of_learner(tab.learner.store).rating


@pytest.mark.parametrize("seed", range(3))
def test_a_strong_player_is_given_good_play_within_six_puzzles(seed):
    met, _ = stream(seed, knows=3000, count=6)
    assert met[0][0] == "which-card-wins" and met[-1][0] in MINED
    assert all(first[0] != second[0] for first, second in pairwise(met))


@pytest.mark.parametrize("seed", range(3))
def test_a_beginner_stays_with_the_rules(seed):
    met, now = stream(seed, knows=650, count=16)
    assert 500 < now < 850 and not any(kind in MINED for kind, _ in met)
    assert len({kind for kind, _ in met}) >= 5


def test_a_table_with_no_misere_is_never_asked_about_one():
    met, _ = stream(0, knows=3000, count=14, rules=table("casual"))
    assert "misere-ending" not in {kind for kind, _ in met}


def test_the_picker_has_every_kind_and_goes_back_to_the_mix():
    assert sorted(kind for kinds in PICTURES.values() for kind in kinds) == sorted(KINDS)
    _, puzzles = opened(Puzzles, kind="mixed", seed=1)
    first = puzzles.exercise.puzzle
    send(puzzles.displays[-1], "kind:trumps-left", "")
    assert puzzles.exercise.puzzle.kind == "trumps-left"
    send(puzzles.displays[-1], "kind:mixed", "")
    assert puzzles.exercise.puzzle == first
