"""Lessons 11 to 23, and the tables for endings, judgement and the hand lab."""

import json
from datetime import date, timedelta

import pytest
from hypothesis import given, settings

import fivehundred as fh
from fivehundred.core.rules import PRESETS
from fivehundred.puzzles.generate import KINDS, MINED, THEMES
from fivehundred_tutor.formats.saved import Mark
from fivehundred_tutor.learner.learner import Learner
from fivehundred_tutor.learner.planner import Planner
from fivehundred_tutor.pages import Daily, Practice, Puzzles, PuzzleTable, Step, ask
from tests.puzzles.test_mined import FINESSE, LAST_TRUMP
from tests.support.course import PART_TWO, solve, steps_of
from tests.support.fake_browser import Tab
from tests.support.positions import house_rules, table
from tests.support.sections import enter, find

# Nothing is wrong in these but a move that the rules forbid.
NO_WRONG_ANSWER = {"what-to-bid/lab", "other-tables/double-newly"}


def step(*tasks, learner=None, **options):
    return Step("test/step", *tasks, skill="declaring", learner=learner or Learner(), **options)


def sent(scenes):
    return json.dumps([scene.as_json() for scene in scenes])


def walk(path, rules, explore):
    for each in steps_of(path, rules):
        if each.exercise is None:
            assert each.scene().prompt.endswith(".")
            each.pick(["borrow"])
        wrong = solve(each, explore and not each.exercise.has_own_buttons)
        assert each.done
        yield each, wrong


@pytest.mark.parametrize("path", PART_TWO, ids=lambda path: path.stem)
def test_each_step_is_solved_and_has_a_wrong_turning_that_is_explained(path):
    for each, wrong in walk(path, None, explore=True):
        assert wrong or each.name in NO_WRONG_ANSWER or each.exercise.has_own_buttons, each
        for verdict in wrong:
            assert verdict.explanation.endswith("."), (each, verdict)
            assert "None" not in verdict.explanation
        findings = find(each.scene().below, "finding")
        assert len(findings) >= len(each._measured)


# Lesson 16 brings its own rules.
FOLLOWING_THE_RULES = [path for path in PART_TWO if not path.name.startswith("16")]


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["family", "casual", "six-handed-pairs"])
def test_each_step_is_solved_at_other_tables(preset):
    for path in FOLLOWING_THE_RULES:
        assert all(each.finished for each, _ in walk(path, PRESETS[preset], explore=False))


@pytest.mark.slow
@settings(max_examples=3)
@given(house_rules())
def test_the_card_play_lessons_work_under_random_house_rules(rules):
    for path in PART_TWO[2:4]:
        assert all(each.finished for each, _ in walk(path, rules, explore=False))


def test_a_lessons_card_beats_its_rival_however_the_cards_lie():
    rivals = [s for path in PART_TWO for s in steps_of(path) if getattr(s.exercise, "_rival", None)]
    assert len(rivals) >= 6
    for each in rivals:
        puzzle, rival = each.exercise.puzzle, each.exercise._rival
        assert puzzle.shuffled_odds(puzzle.answers[0], 64) > puzzle.shuffled_odds(rival, 64), each


def test_a_wrong_card_is_played_out_and_can_be_taken_back():
    ending = step(ask.ending(LAST_TRUMP, "8H", need=3))
    assert [seat.cards for seat in ending.scene().seats[1:3]] == [
        ["AS", "KS", "QD"],
        ["5H", "8D", "6D"],
    ]
    *played, last = ending.pick(["card:AH"])
    assert played[2].seats[2].played == "5H"
    assert (last.feedback.tone, last.pickable) == ("wrong", ["retry"])
    assert ending.pick(["retry"])[-1].hand == ["AH", "KH", "7S"]
    solve(ending)
    assert ending.learner.marks == [Mark("declaring", right=False)]


def test_a_sure_line_hides_the_hands_then_moves_the_cards_against_a_lucky_line():
    lucky = {"South": "KH AS KS", "West": "QH 9S 8S", "North": "6S 7D 6C", "East": "9D 8D 7C"}
    assert fh.solve(fh.ending_puzzle(lucky, "8H", need=3).deal)["AS"] == 3
    ending, twin = (
        step(ask.ending(hands, "8H", need=3, hidden=True))
        for hands in (lucky, lucky | {"West": lucky["East"], "East": lucky["West"]})
    )
    assert sent([ending.scene()]) == sent([twin.scene()])
    last = ending.pick(["card:AS"])[-1]
    assert "If the cards lie like this, East cannot follow to A♠" in last.feedback.text
    (ruffer,) = [row["cards"] for row in last.panels[0]["rows"] if "QH" in row["cards"]]
    assert not any(card.endswith("S") for card in ruffer)
    assert not any(seat.cards for seat in ending.pick(["retry"])[-1].seats)


def test_rules_that_spoil_an_ending_are_owned_up_to():
    learner = Learner()
    learner.keep_rules(table("casual"))
    hands = {"South": "AS KS", "West": "9S 8S", "North": "5S 6S", "East": "7S 4H"}
    spoilt = step(ask.ending(hands | {"South": "AS 5H"}, "8H", need=2), learner=learner)
    assert "Your table's rules change this ending" in spoilt.scene().prompt


def test_a_judgement_is_graded_in_a_band_and_charted_with_margins():
    bid = step(ask.what_to_bid("JK JD QD 9D 7D AS 9S QC 10C 8H"))
    assert bid.pick(["call:10S"])[-1].awaited
    scene = bid.scene()
    rows = scene.feedback.numbers["chart"]["rows"]
    assert (scene.feedback.title, rows[0]["label"], rows[-1]["yours"]) == ("Costly.", "7♦", True)
    assert [row["margin"] > 0 for row in rows] == [False] + [True] * 4
    assert bid.pick(["retry"])[-1].panels[0]["type"] == "bids"
    bid.pick(["call:7D"])
    assert (bid.scene().feedback.title, bid.done) == ("Best!", True)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "no cards"),
        ("JK JH", "two cards"),
        ("JK JK JH JD AH KH QH 10H 9H 8H", "twice"),
        ("2C JK JH JD AH KH QH 10H 9H 8H", "not in the 43-card pack"),
        ("<b>x</b>", "<b>x</b>"),
        ("AS " * 3000, "limit"),
    ],
)
def test_the_hand_lab_names_what_is_wrong_with_a_hand(typed, cause):
    lab = step(ask.hand_lab("JK JH AH 9H 6H AS 8S KD 7C 6C"))
    assert cause in lab.pick([f"text:{typed}"])[-1].feedback.text
    assert len(lab.scene().chosen) == 10


def test_the_hand_lab_values_every_contract_and_keeps_the_cards():
    lab = step(ask.hand_lab("JK JH AH 9H 6H AS 8S KD 7C 6C"))
    lab.pick(["text:joker, j♥, jd, ah, kh, qh, 10h, 9h, 8h, 7h"])
    cells = {cell["label"]: cell for row in lab.scene().panels[0]["rows"] for cell in row}
    assert len(cells) == 27
    assert cells["10♥"] == {"label": "10♥", "chance": "100%", "points": "+500", "tone": "best"}
    assert "card:QH" in lab.pick(["again"])[-1].chosen
    assert not lab.learner.skill("declaring")


@pytest.mark.parametrize("kind", MINED)
@pytest.mark.parametrize("preset", ["standard", "three-handed"])
def test_a_mined_puzzle_counts_towards_mastery_and_joins_practice(kind, preset):
    learner = Tab({}).hello().learner
    learner.keep_rules(PRESETS[preset])
    puzzles = Puzzles(kind, "easy", seed=1, learner=learner)
    while not puzzles.exercise.solved:
        puzzles.pick(puzzles.exercise.solution())
    skill = puzzles.exercise.skill
    assert (learner.mastery(skill) > 0, learner.streaks.of("puzzles")) == (True, (1, 1))
    assert skill in Planner(learner, None).skills()


@pytest.mark.parametrize("sit", [Puzzles, Practice, Daily])
def test_a_theme_can_be_picked(sit):
    controller = sit(learner=Tab({}).hello().learner)
    for theme in ("finesse", "breaking a misère", THEMES[0]):
        enter(controller.form, "Theme, for good play", theme.capitalize())
        assert controller.exercise.puzzle.theme == theme


def test_daily_puzzles_bring_every_kind_in_turn():
    tab, kinds = Tab({}), set()
    daily = Daily(learner=tab.learner)
    for day in range(len(KINDS)):
        tab.hello(today=str(date(2027, 3, 1) + timedelta(day)))
        kinds.add(daily.exercise.puzzle.kind)
    assert kinds > MINED.keys()


def test_practice_after_the_test_is_on_what_was_missed():
    learner = Learner()
    finesse = ask.ending(FINESSE, "7H", need=2, leader="North", trick="5S 8S")
    Step("test/missed", finesse, skill="defending", learner=learner).pick(["card:AS"])
    solve(Step("test/known", ask.fresh("legal-cards", "easy"), skill="tricks", learner=learner))
    after = step(ask.see_your_results(), ask.from_your_mistakes(0), learner=learner)
    assert after.pick(["mark"])[-1].feedback.title == "1 of 2."
    after.pick(["next"])
    assert after.exercise.puzzle.kind == "beat-the-contract"


def test_a_puzzle_table_can_be_read_back():
    board = PuzzleTable(fh.ending_puzzle(LAST_TRUMP, "8H", need=3))
    board.pick(["card:AH"])
    assert ([verdict.correct for verdict in board.verdicts], board.solved) == ([False], False)


def test_an_ending_does_not_claim_that_no_tricks_have_been_won():
    ending = step(ask.ending(LAST_TRUMP, "8H", need=3))
    assert [seat.tricks for seat in ending.scene().seats] == [None] * 4
