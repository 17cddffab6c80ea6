"""A verdict names few misconceptions, and the true one among them."""

import pytest

import fivehundred as fh
from fivehundred.puzzles.diagnosis.misconceptions import MISCONCEPTIONS
from fivehundred.puzzles.generate import GENERATED
from fivehundred.puzzles.links import to_query
from fivehundred_tutor.pages import Step, ask
from tests.support.believer import Believer
from tests.support.fake_browser import Tab
from tests.support.learners import at_practise, at_puzzles, with_the_engine_alone

BOWERS = ("ace-tops-trumps", "left-bower-stays-home", "bowers-swapped", "every-jack-is-a-bower")


@pytest.mark.parametrize("kind", [kind for kind, maker in GENERATED.items() if maker.probes])
def test_the_simulated_learner_with_no_misconception_is_right(kind):
    for seed in range(25):
        puzzle = fh.puzzle(kind, seed=seed)
        assert puzzle.check(Believer().answer(to_query(puzzle))).correct, puzzle


@pytest.mark.parametrize("belief", MISCONCEPTIONS)
def test_practise_finds_each_misconception_and_names_little_else(belief):
    tallies, (wait,) = at_practise(belief, learners=1, puzzles=45)
    assert wait <= 45
    for kind, tally in tallies.items():
        assert tally.named == tally.wrong, kind
        assert tally.wrong < 5 or tally.names_a_verdict <= 1.5, kind


@pytest.mark.parametrize(
    ("kind", "belief"), [*(("which-card-wins", b) for b in BOWERS), ("legal-cards", "must-trump")]
)
def test_earlier_answers_part_misconceptions_that_give_the_same_answer(kind, belief):
    tally = at_puzzles(kind, "hard", belief, learners=2, puzzles=20)
    assert tally.named == tally.wrong >= 10
    assert tally.names_a_verdict <= 1.5


def test_the_engine_alone_tells_mistakes_about_bowers_apart():
    tallies = with_the_engine_alone("which-card-wins", "hard", BOWERS, 600)
    for belief in BOWERS:
        assert tallies[belief].named == tallies[belief].wrong >= 20, belief
        assert tallies[belief].names_a_verdict <= 1.5, belief


def test_a_reload_shows_the_diagnosis_that_was_given_whatever_has_been_learnt_since():
    def step_in(tab):
        task = ask.which_card_wins("5H AH JD 6H", trump="H")
        step = Step("bowers/x", task, skill="bowers", learner=tab.learner)
        tab.hello()
        return step

    tab = Tab({})
    step = step_in(tab)
    tab.learner.slips.note(("ace-tops-trumps",))
    said = step.pick(["card:AH"])[-1].feedback.text
    assert step.exercise.verdicts[0].misconceptions == ("ace-tops-trumps",)
    tab.learner.slips.note(("ace-tops-trumps",), is_open=False)
    assert step_in(Tab(tab.flush().storage)).scene().feedback.text == said
