import re

import pytest
from hypothesis import given, settings

from fivehundred.core.rules import PRESETS
from fivehundred_tutor.exercises.card_play.small_hand import SmallHand
from fivehundred_tutor.pages.page import read_glossary
from tests.support.course import (
    FIRST_DEAL,
    LESSONS,
    NOTEBOOKS,
    RULE_LESSONS,
    all_cells,
    cells,
    lesson_in_a_tab,
    solve,
    step_named,
    steps_of,
)
from tests.support.positions import house_rules, table

each_lesson = pytest.mark.parametrize("path", RULE_LESSONS, ids=lambda path: path.stem)
# Any legal move is right in these.
NO_WRONG_ANSWER = {
    *("tricks/lead", "tricks/void", "bowers/switch", "kitty/pick-up", "kitty/discard"),
    *("no-trumps/jacks-go-home", "no-trumps/nominate"),
}
ABOUT_THIS_TABLE = re.compile(
    r"[♠♣♦♥\d]|joker|North|East|South|West|[Yy]ou|middle|contractor|trick|last deal|"
    r"lay-down|Lay-down|Grand|[Mm]isère|Newly"
)


def walk(path, rules):
    for step in steps_of(path, rules):
        if step.exercise is None:
            assert step.scene().prompt.endswith(".")
            step.pick(["borrow"])
        assert step.hints
        wrong = solve(step, explore=True)
        assert step.done
        for verdict in wrong:
            assert ABOUT_THIS_TABLE.search(verdict.explanation), (step, verdict)
            assert re.fullmatch(r"[^{}]{15,}[.!]", verdict.explanation), (step, verdict)
            assert "None" not in verdict.explanation
        yield step, wrong


@each_lesson
@pytest.mark.parametrize("preset", PRESETS)
def test_each_step_is_solved_and_each_wrong_answer_explained(path, preset):
    for step, wrong in walk(path, PRESETS[preset]):
        if preset == "standard":
            assert bool(wrong) or step.name in NO_WRONG_ANSWER, step


def test_the_lesson_on_bidding_works_where_no_bid_outscores_an_inkle():
    rules = PRESETS["standard"].replace(values=[[10] * 5] * 5, overcall="points", inkles=True)
    assert all(step.finished for step, _ in walk(LESSONS[5], rules))


@pytest.mark.slow
@settings(max_examples=25)
@given(house_rules())
def test_each_step_is_solved_under_random_house_rules(rules):
    for path in RULE_LESSONS:
        assert all(step.finished for step, _ in walk(path, rules))


@each_lesson
def test_hints_end_by_showing_an_answer_that_works(path):
    for step in steps_of(path, table("family")):
        if step.exercise is None:
            continue
        seen = [step.pick(["hint"])[-1] for _ in range(len(step.hints) + 1)]
        assert [bool(scene.marks) for scene in seen] == [False] * len(step.hints) + [True]
        before = step.scene().seats, step.scene().hand
        after = step.pick(list(seen[-1].marks))[-1]
        moved_on = after.feedback or (after.seats, after.hand) != before
        assert moved_on and all(verdict.correct for verdict in step.exercise.verdicts)


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_has_its_shape(path):
    steps = steps_of(path)
    assert len([step for step in steps if step.exercise]) >= 6 or path == FIRST_DEAL
    assert len({step.name for step in steps}) == len(steps)
    assert {step.name.split("/")[0] for step in steps} == {path.stem[3:]} == {steps[0].learner.page}
    assert all_cells(path)[-1]["source"][-1] == "LessonEnd()"


@pytest.mark.parametrize("path", LESSONS[2:7], ids=lambda path: path.stem)
def test_lessons_two_to_six_end_with_a_small_hand_of_what_has_been_taught(path):
    number, last = int(path.name[:2]), steps_of(path)[-1]
    solve(last)
    assert isinstance(last.exercise, SmallHand)
    facts, deal = " ".join(last.scene().facts), last.exercise._start
    assert ("rumps" in facts) == (number >= 3)
    assert ("Contract" in facts) == (number == 5)
    has_a_bower = any(card.startswith("J") for hand in deal.hands for card in hand)
    assert not has_a_bower or number >= 4


def test_the_cards_kept_from_a_kitty_are_the_ones_played():
    step = step_named("kitty/practice")
    scene = step.pick(["card:JH", "card:6C", "card:7S"])[-1]
    assert scene.marks == {"card:JH": "wrong"} and "left bower" in scene.feedback.text
    assert step.pick(["card:8C", "card:6C", "card:7S"])[-1].hand == ["JH", "AD", "AS"]


def test_a_right_answer_is_explained_on_request_and_after_a_slip():
    storage = {}
    tab, steps = lesson_in_a_tab("03-trumps", storage)
    step, why = steps["trumps/ruff"], "any trump beats any club"
    assert step.pick(["card:4H"])[-1].feedback.text == ""
    assert why in step.pick(["why"])[-1].feedback.text and not step.scene().has_button("why")
    tab.flush()
    step = lesson_in_a_tab("03-trumps", storage)[1]["trumps/ruff"]
    assert why in step.scene().feedback.text
    for slip in ("card:KS", "hint"):
        step.pick(["again"])
        step.pick([slip])
        assert why in step.pick(["card:4H"])[-1].feedback.text


def test_a_long_answer_takes_the_place_of_the_note():
    step = step_named("bidding/ladder")
    assert step.scene().note
    scene = step.pick(["call:7S"])[-1]
    assert "a lower bid would do" in scene.feedback.text and not scene.note


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_is_clean_short_and_has_no_broken_link(path):
    assert path in LESSONS or not any(cell.get("outputs") for cell in all_cells(path))
    assert max(len(source.splitlines()) for source in cells(path, "code")) <= 21
    terms = read_glossary(path.with_name("glossary.ipynb"))
    for target, term in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", "".join(cells(path, "markdown"))):
        assert path.with_name(target or path.name).is_file()
        if not (target or path.stem == "glossary"):
            continue
        assert not term or term in terms


@pytest.mark.parametrize(
    ("name", "preset", "answer"),
    [
        ("trumps/still-follow", "standard", "8S"),
        ("trumps/still-follow", "casual", "AH 7H 8S"),
        ("bowers/not-its-own-suit", "standard", "5D"),
        ("bidding/ladder", "standard", "6NT"),
        ("bidding/ladder", "casual", "7S"),
        ("bidding/auction", "standard", "7H"),
        ("bidding/pass", "standard", "pass"),
        ("scoring/made", "casual", "240"),
        ("scoring/slam", "standard", "250"),
        ("scoring/defenders-win", "standard", "0"),
        ("scoring/defenders-win", "australian", "play-on"),
        ("scoring/back-door", "standard", "1"),
        ("misere/danger", "standard", "QS"),
        ("misere/joker-forced", "standard", "JK"),
        ("misere/joker-forced", "family", "JK 9C"),
        ("misere/when-to-bid", "standard", "pass"),
        ("misere/when-to-bid", "family", "misere"),
    ],
)
def test_answers_follow_the_learners_rules(name, preset, answer):
    solution = step_named(name, table(preset)).exercise.solution()
    assert [picked.rpartition(":")[2] for picked in solution] == answer.split()


def test_words_follow_the_learners_rules():
    assert "must follow" in step_named("trumps/still-follow", table()).scene().note
    assert "reneging" in step_named("trumps/still-follow", table("casual")).scene().note
    assert "needs 45" in step_named("pack/build", table("family")).scene().prompt
    assert "Bid Newly" in step_named("misere/when-to-bid", table("family")).scene().prompt
    assert "11s, 12s and 13s" in step_named("tricks/highest", table("six-handed")).scene().note
    assert "does not play misère" in step_named("misere/duck", table("casual")).scene().prompt
