"""Practise comes in sets of ten at a steady level, each with a summary."""

import json
from collections import Counter

import pytest

from fivehundred.puzzles.generate import MINED
from fivehundred.puzzles.skills import SKILLS
from fivehundred_tutor.pages import Practice, Puzzles
from tests.support.course import LESSONS
from tests.support.puzzling import opened, slip, solve
from tests.support.sections import enter


def begun(*lessons):
    return {f"step:{lesson}/first": '{"v":1}' for lesson in lessons}


def play(practice, outcomes):
    """Each is r for right, h for a hint or w for wrong. Gives the skills that were asked."""
    skills = []
    for outcome in outcomes:
        skills.append(practice.exercise.skill)
        if outcome == "h":
            practice.pick(["hint"])
        if outcome == "w":
            assert slip(practice)
        solve(practice)
        practice.pick(["next"])
    return skills


@pytest.mark.parametrize("seed", range(2))
def test_every_set_keeps_to_one_level_and_the_sets_cover_the_course(seed):
    _, practice = opened(Practice, begun(*(path.stem[3:] for path in LESSONS)), seed=seed)
    asked = set()
    for _ in range(8):
        kinds, ratings = [], []
        for number in range(1, 11):
            assert practice.scene().counter == f"{number} of 10"
            kinds.append(practice.exercise.puzzle.kind)
            ratings.append(practice.exercise.rating)
            asked.update(play(practice, "r"))
        assert len({kind in MINED for kind in kinds}) == 1, kinds
        rated = [each for each in ratings if each]
        assert max(rated) - min(rated) <= 300
        assert practice.scene().prompt == "A perfect set!"
        practice.pick(["next"])
    assert asked == set(SKILLS)


def test_the_summary_counts_first_answers_and_leads_to_the_weakest_skills_lesson():
    _, practice = opened(Practice, begun("pack", "bidding", "scoring"), seed=3)
    outcomes = "rwrhwrwrrw"
    skills = play(practice, outcomes)
    scene = practice.scene()
    (summary,) = scene.panels
    assert "5 of 10 right" in scene.note
    assert "".join(outcome[0] for outcome in summary["outcomes"]) == outcomes
    misses = Counter(skill for skill, how in zip(skills, outcomes, strict=True) if how != "r")
    (named,) = (name for name in misses if summary["to_work_on"].startswith(SKILLS[name].title))
    assert misses[named] == max(misses.values())
    asked = skills.count(named)
    assert summary["to_work_on"].endswith(f"({asked - misses[named]} of {asked}).")
    assert SKILLS[named].title not in summary["went_well"]
    assert summary["lesson"]["page"] in [path.name for path in LESSONS if named in path.name]
    assert summary["lesson_is_next"] and not any(button.primary for button in scene.buttons)


def test_one_slip_leaves_another_set_as_the_next_step():
    _, practice = opened(Practice, begun("bidding"), seed=1)
    play(practice, "rrrrwrrrrr")
    scene = practice.scene()
    assert scene.panels[0]["to_work_on"] == "Bidding (9 of 10)."
    assert scene.panels[0]["went_well"] == "You got five right in a row."
    assert [button.label for button in scene.buttons if button.primary] == ["Another ten"]
    practice.pick(["next"])
    assert (practice.scene().counter, practice.scene().pips) == ("1 of 10", [""] * 10)


def test_a_set_survives_a_reload_after_every_tap():
    def reloaded():
        before = practice.scene()
        new_tab, again = opened(Practice, tab.flush().storage)
        now = again.scene()
        for part in ("prompt", "counter", "pips", "panels", "feedback", "buttons"):
            assert getattr(now, part) == getattr(before, part)
        return new_tab, again

    tab, practice = opened(Practice, begun("bidding"))
    for number in range(10):
        if number == 2:
            practice.pick(["hint"])
        if number == 5:
            assert slip(practice)
        tab, practice = reloaded()
        solve(practice)
        tab, practice = reloaded()
        practice.pick(["next"])
    tab, practice = reloaded()
    assert "8 of 10 right" in practice.scene().note
    assert tab.learner.skill("bidding").tries == 10


def test_a_look_at_a_theme_leaves_the_set_as_it_was():
    _, practice = opened(Practice, seed=1)
    play(practice, "rrr")
    solve(practice)
    for theme, counter in (("Finesse", "1 of 10"), ("Any", "4 of 10"), ("Any", "4 of 10")):
        enter(practice.form, "Theme, for good play", theme)
        assert practice.scene().counter == counter
    assert practice.scene().pips.count("right") == 4


def test_a_damaged_set_is_reported_and_a_new_one_begun():
    tab, practice = opened(Practice, seed=1)
    play(practice, "r")
    (key,) = (key for key in tab.flush().storage if key.startswith("place:puzzle"))
    place = json.loads(tab.storage[key])
    place["start"]["practice"]["answers"][0]["skill"] = "juggling"
    tab, practice = opened(Practice, {key: json.dumps(place)}, seed=1)
    tab.learner.notify()
    assert "unknown skill" in tab.notices
    assert practice.scene().counter == "1 of 10"


def test_the_summary_gives_the_sets_own_change_of_rating():
    tab, _ = opened(Practice, begun("bidding"), seed=1)
    storage, own = tab.flush().storage, 0
    for outcome in "rrwrrrrrrr":
        tab, elsewhere = opened(Puzzles, storage)
        solve(elsewhere)
        elsewhere.pick(["next"])
        before = json.loads(tab.flush().storage["rating"])["trail"][-1]
        tab, practice = opened(Practice, storage, seed=1)
        play(practice, outcome)
        own += json.loads(tab.flush().storage["rating"])["trail"][-1] - before
    assert practice.scene().counter.endswith(f"(+{own})")
