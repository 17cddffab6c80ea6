"""The foot of a lesson: stars, and one next step."""

import json

import pytest

from fivehundred_tutor import ask
from fivehundred_tutor.learner.stars import Tally
from fivehundred_tutor.pages import LessonEnd, Play, Progress, Step
from fivehundred_tutor.pages.lesson_end import link_after
from tests.support.course import LESSONS, cells, lesson_in_a_tab, solve
from tests.support.fake_browser import Tab
from tests.support.games import finish, seated
from tests.support.positions import table
from tests.support.puzzling import slip
from tests.support.sections import ending_shown, paste, progress_shown

STEPS = ("bowers/one", "bowers/two", "bowers/three")


class Lesson:
    """Three steps of two questions each, to which J♥ is the answer."""

    def __init__(self, storage, tasks=2, when=lambda rules: True):
        self.tab = Tab(storage)
        question, learner = ask.which_card_wins("AH JD JH 4H", trump="H"), self.tab.learner
        self.steps = [
            Step(id, *[question] * tasks, skill="bowers", when=when, learner=learner)
            for id in STEPS
        ]
        self.end = LessonEnd(learner=learner)
        self.tab.hello()

    def play(self, *firsts):
        """Play the steps in turn. Each begins with its own pick, if it is given one."""
        for step, first in zip(self.steps, firsts, strict=False):
            if step.finished:
                step.pick(["again"])
            if first:
                step.pick([first])
            solve(step)
        self.tab.flush()
        return ending_shown(self.end)


def test_until_the_end_it_says_what_is_left_and_leads_there():
    storage = {}
    state = Lesson(storage).play(None)
    assert (state["title"], state["stars"], state["onward"]) == ("Two steps to go", 0, {})
    assert state["steps"] == {"Go to step 2": "bowers/two"}
    assert "stars:bowers" not in storage


@pytest.mark.parametrize(
    ("right", "asked", "stars"),
    [
        *[(10, 10, 3), (9, 10, 3), (8, 10, 2), (6, 10, 2), (5, 10, 1), (0, 10, 1)],
        *[(4, 5, 3), (3, 4, 2), (1, 1, 3), (0, 1, 1), (1, 2, 2), (0, 0, 3)],
    ],
)
def test_stars_follow_the_share_of_right_answers(right, asked, stars):
    assert Tally(right, asked, [], []).stars == stars


def test_slips_and_hints_cost_stars_a_replay_wins_them_back_and_the_best_is_kept():
    storage = {}
    state = Lesson(storage).play("card:AH", "hint", None)
    assert state["stars"] == 2 and "4 of 6 right" in state["text"]
    assert "5 of the 6 right for three stars" in state["better"]
    assert list(state["steps"].values()) == list(STEPS[:2])
    assert state["onward"] == {"Next: Bidding": "05-bidding.ipynb"}
    assert ending_shown(Lesson(storage).end) == state

    skill = storage["skill:bowers"]
    assert Lesson(storage).play(None)["stars"] == 3
    assert storage["skill:bowers"] == skill, "a replay says nothing of mastery"
    state = Lesson(storage).play("card:AH", "card:AH", "card:AH")
    assert (state["stars"], state["better"]) == (3, "") and "5 of 6" in state["text"]
    kept = {"v": 1, "at": 1_800_000_000, "stars": 3, "right": 5, "asked": 6}
    assert json.loads(storage["stars:bowers"]) == kept


def test_a_lesson_finished_with_no_record_of_its_answers_has_one_star_until_all_is_replayed():
    lesson = Lesson({f"step:{step}": '{"v":1}' for step in STEPS})
    assert ending_shown(lesson.end)["stars"] == 1
    assert lesson.play(None)["stars"] == 1
    assert lesson.play(None, None, None)["stars"] == 3


def test_a_slip_at_a_question_that_has_left_the_lesson_is_forgotten():
    wrong = '{"v":1,"at":1,"marks":{"1":{"skill":"bowers","right":false}}}'
    lesson = Lesson({f"marks:{step}": wrong for step in STEPS}, tasks=1)
    assert "3 of 3 right" in lesson.play(None, None, None)["text"]


def test_a_lesson_that_does_not_apply_leads_on_with_no_stars():
    state = ending_shown(Lesson({}, when=lambda rules: False).end)
    assert state["stars"] == 0 and state["onward"]


@pytest.mark.parametrize("carrier", ["code", "file"])
def test_stars_travel_and_the_better_is_kept(carrier):
    good, poor = Lesson({}), Lesson({})
    good.play(None, None, None)
    poor.play("hint", "hint", "hint")
    texts = [progress_shown(Progress(learner=each.tab.learner))[carrier] for each in (poor, good)]
    for lesson, text in zip((good, poor), texts, strict=True):
        paste(Progress(learner=lesson.tab.learner), text)
        assert json.loads(lesson.tab.flush().storage["stars:bowers"])["stars"] == 3


def test_each_lesson_leads_to_the_next_by_its_title_or_to_a_game():
    for lesson, following in zip(LESSONS, [*LESSONS[1:], None], strict=True):
        if following and following.stem == "16-other-tables":
            following = LESSONS[17]
        link = link_after(lesson.stem[3:])
        if following is None or lesson.stem == "10-first-game":
            assert link["page"] == "play.ipynb"
        else:
            assert link["page"] == following.name
            assert cells(following, "markdown")[0].endswith(link["label"].removeprefix("Next:"))


def test_a_teachers_own_folder_of_lessons_comes_first(tmp_path, monkeypatch):
    (tmp_path / "1-bowers.ipynb").write_text("{}")
    cell = {"cell_type": "markdown", "source": ["# 2. Our club"]}
    (tmp_path / "2-ours.ipynb").write_text(json.dumps({"cells": [cell]}))
    monkeypatch.chdir(tmp_path)
    assert link_after("bowers") == {"label": "Next: Our club", "page": "2-ours.ipynb"}


@pytest.mark.parametrize(("shown", "stars"), [(0, 3), (2, 3), (3, 1), (99, 1)])
def test_the_first_deal_earns_its_stars_only_with_little_help(shown, stars):
    tab, steps = lesson_in_a_tab("00-first-deal", {})
    (step,) = steps.values()
    while not step.finished:
        while shown > 0 and not step.scene().marks:
            step.pick(["hint"])
        shown -= 1
        step.pick(step.exercise.solution())
    assert ending_shown(LessonEnd(learner=tab.learner))["stars"] == stars


def test_the_deals_of_the_first_game_count_beside_its_one_puzzle():
    tab, steps = lesson_in_a_tab("10-first-game", {})
    assert slip(steps["first-game/practice"])
    for step in steps.values():
        while not step.finished:
            step.pick(step.exercise.solution())
    state = ending_shown(LessonEnd(learner=tab.learner))
    assert (state["stars"], state["text"]) == (3, "You did well in 6 of this lesson's 7 parts.")


def test_a_lesson_with_a_game_keeps_its_last_star_until_one_is_finished():
    lesson = Lesson(storage := {})
    Play(learner=lesson.tab.learner)
    state = lesson.play(None, None, None)
    assert state["stars"] == 2 and "takes a whole game" in state["better"]
    tab, play = seated(storage, table(deals=1))
    finish(play)
    tab.flush()
    lesson.tab.hear_other_tabs()
    assert ending_shown(lesson.end)["stars"] == 3
