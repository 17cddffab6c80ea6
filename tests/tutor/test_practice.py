from collections import Counter

import pytest
from hypothesis import example, given, settings

import fivehundred as fh
from fivehundred.core.chance import Chance
from fivehundred.puzzles.diagnosis.misconceptions import MISCONCEPTIONS
from fivehundred.puzzles.skills import SKILLS, drill, skills_for
from fivehundred_tutor.formats.saved import PracticeAnswer, PracticeSet
from fivehundred_tutor.learner.planner import Planner
from fivehundred_tutor.pages import Practice, Puzzles, Step, ask
from tests.support.fake_browser import Clock, Tab
from tests.support.positions import any_rules, table


def test_every_misconception_belongs_to_one_skill():
    listed = [name for skill in SKILLS.values() for name in skill.misconceptions.split()]
    assert sorted(listed) == sorted(MISCONCEPTIONS)


@pytest.mark.slow
@settings(max_examples=25)
@given(any_rules)
@example(table("three-handed").replace(lowest_bid=8, trump_any_time=True))
@example(table("six-handed-pairs").replace(lowest_bid=8, inkles=False))
def test_every_skill_and_probe_can_be_drilled_under_any_rules(rules):
    for name in skills_for(rules):
        for probe in (None, *SKILLS[name].probes(rules)):
            found = drill(name, rules, Chance(1), 0.5, probe)
            assert probe in found.exposes if probe else SKILLS[name].fits(found)


def mistake(learner):
    """Play the left bower to a lead of its printed suit, in a lesson."""
    task = ask.legal_cards("JD 5D 9C 4H", after="AD", trump="H")
    scenes = Step("bowers/trap", task, skill="bowers", learner=learner).pick(["card:JD", "card:5D"])
    return scenes[-1]


def test_a_wrong_answer_names_the_belief_and_shows_the_card():
    scene = mistake(Tab({}).hello().learner)
    assert "left bower still belongs to its printed suit" in scene.feedback.text
    assert (scene.marks, scene.tags["card:JD"]) == ({"card:JD": "wrong"}, "left bower")


@pytest.mark.parametrize(
    "sit",
    [
        lambda learner: Practice(seed=1, learner=learner),
        lambda learner: Puzzles("which-card-wins", "hard", seed=1, learner=learner),
        lambda learner: Step(
            "bowers/x", ask.fresh("legal-cards", "hard"), skill="bowers", learner=learner
        ),
    ],
)
def test_a_mistake_is_probed_next_and_cleared_by_a_right_answer(sit):
    learner = Tab({}).hello().learner
    mistake(learner)
    controller = sit(learner)
    assert "left-bower-stays-home" in controller.exercise.puzzle.exposes
    controller.pick(controller.exercise.solution())
    assert learner.slips.misconceptions == []


def test_practice_prefers_weak_and_due_skills():
    clock = Clock()
    learner = Tab({}, clock=clock).hello().learner

    def train(skill, right):
        for _ in range(8):
            learner.answered(skill, fh.Verdict(right, ""), False, tuple(MISCONCEPTIONS) * right)

    train("trumps", right=True)
    clock.now += 60 * 24 * 3600
    for skill in set(SKILLS) - {"trumps"}:
        train(skill, right=skill != "scoring")
    planner = Planner(learner, Chance(1))
    begun = PracticeSet("pack", 700, 0, [PracticeAnswer("pack", "right")])
    chosen = Counter(planner.next(begun).drill.skill for _ in range(150))
    assert {skill for skill, _ in chosen.most_common(2)} == {"trumps", "scoring"}
    assert planner.new_set().focus == "trumps"


def test_practice_keeps_to_the_lessons_begun():
    tab = Tab({"step:tricks/lead": '{"v":1}'})
    practice = Practice(seed=1, learner=tab.learner)
    tab.hello()
    for _ in range(8):
        assert practice.exercise.skill == "tricks"
        practice.pick(practice.exercise.solution())
        practice.pick(["next"])
