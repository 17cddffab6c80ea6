import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fivehundred.core.notation import read_cards
from fivehundred.formats.codes import rules_to_dict
from fivehundred.puzzles.diagnosis.misconceptions import MISCONCEPTIONS
from fivehundred.puzzles.kinds.what_to_bid import WhatToBid
from fivehundred_tutor.learner.habits import habits_behind
from fivehundred_tutor.pages import Daily, Progress, Puzzles
from tests.support.course import solve
from tests.support.fake_browser import Clock, Tab
from tests.support.positions import table
from tests.support.progress import DAY, RIGHT, WRONG, busy_storage, step
from tests.support.sections import enter, progress_shown


def test_a_new_visit_finds_the_rules_the_tick_and_the_next_step():
    tab = Tab(busy_storage())
    first = step(tab)
    assert (first.done, tab.learner.rules) == (False, table())
    tab.hello()
    assert (first.done, first.rules) == (True, table("family"))
    assert tab.page.state["resume"] == "bowers/other"


def test_work_done_before_the_hello_and_a_second_hello_lose_nothing():
    tab = Tab(busy_storage())
    solve(step(tab, "bowers/early"))
    tab.hello().hello()
    assert {"step:bowers/wins", "step:bowers/early"} <= tab.storage.keys()
    assert tab.learner.skill("bowers").tries == 2


@given(
    st.lists(
        st.tuples(st.sampled_from([0, 1]), st.sampled_from(["answer", "flush", "hear", "hello"]))
    )
)
def test_two_tabs_never_undo_each_other(script):
    storage = {}
    tabs = [Tab(storage).hello(), Tab(storage).hello()]
    for number, action in script:
        tab = tabs[number]
        if action == "answer":
            tab.learner.streaks.extend("puzzles", kept=True)
        elif action == "flush":
            tab.flush()
        elif action == "hello":
            tab.hello()
        else:
            tab.tell("stored", key="streak:puzzles", text=storage.get("streak:puzzles"))
    for tab in tabs:
        tab.flush()
    answers = sum(action == "answer" for _, action in script)
    assert Tab(storage).hello().learner.streaks.of("puzzles") == (answers, answers)


@pytest.mark.parametrize(
    ("key", "text", "message"),
    [
        ("skill:bowers", "{not json", "is damaged"),
        ("skill:bowers", '{"v":1,"at":"noon"}', "is damaged"),
        ("skill:bowers", '{"v":2}', "newer version"),
        ("skill:bowers", " " * 5000, "too large"),
        ("step:bowers/wins", "[]", "is damaged"),
        ("rules", '{"v":1,"at":1,"name":"x","settings":{}}', "players is missing"),
        ("medals", '{"v":1}', "newer version"),
    ],
)
def test_an_unreadable_entry_is_reported_and_never_overwritten(key, text, message):
    tab = Tab({key: text}).hello()
    tab.learner.keep_rules(table("casual"))
    lesson_step = step(tab)
    solve(lesson_step)
    tab.flush().hello()
    assert message in tab.notices
    assert (tab.storage[key], lesson_step.done, tab.learner.rules) == (text, True, table("casual"))
    enter(Progress(learner=tab.learner), "Delete this entry")
    assert (tab.flush().storage.get(key) == text, tab.notices) == (False, "")
    assert Tab(tab.storage).hello().learner.is_done("bowers/wins")


def test_an_entry_damaged_after_the_hello_is_not_overwritten_either():
    tab = Tab({}).hello()
    tab.storage["skill:bowers"] = '{"v":9}'
    solve(step(tab))
    assert tab.flush().storage["skill:bowers"] == '{"v":9}'
    assert "newer version" in tab.notices


@pytest.mark.parametrize("failure", ["blocked", "full"])
def test_without_storage_the_lessons_work_and_say_so(failure):
    tab = Tab({}, failure=failure).hello()
    lesson_step = step(tab)
    solve(lesson_step)
    for _ in range(3):
        tab.learner.streaks.extend("puzzles", kept=True)
        tab.flush()
    tab.hello()
    assert "nothing is being saved" in tab.notices
    assert (tab.storage, lesson_step.done, tab.learner.streaks.of("puzzles")) == ({}, True, (3, 3))


def test_what_a_full_storage_refused_is_saved_once_there_is_room():
    tab = Tab({}, failure="full").hello()
    solve(step(tab))
    tab.flush().failure = None
    tab.learner.streaks.extend("puzzles", kept=True)
    assert ("step:bowers/wins" in tab.flush().storage, tab.notices) == (True, "")


def test_replaying_a_finished_step_earns_nothing():
    tab = Tab({}).hello()
    lesson_step = step(tab)
    lesson_step.pick(["card:AH"])
    for _ in range(3):
        solve(lesson_step)
        lesson_step.pick(["again"])
    assert tab.learner.skill("bowers").tries == 1
    assert "ace-tops-trumps" in tab.learner.slips.misconceptions


def test_mastery_rises_with_right_answers_then_fades_and_falls_due():
    clock = Clock()
    learner = Tab({}, clock=clock).hello().learner
    for _ in range(6):
        learner.answered("bowers", RIGHT, helped=False)
    learner.answered("scoring", WRONG, helped=False)
    fresh = learner.mastery("bowers")
    assert (fresh > 0.8, learner.mastery("scoring"), learner.is_due("bowers")) == (True, 0, False)
    clock.now += DAY
    assert (learner.is_due("scoring"), learner.is_due("bowers")) == (True, False)
    clock.now += 30 * DAY
    assert learner.is_due("bowers")
    assert learner.mastery("bowers") < fresh


def test_a_streak_grows_on_unaided_answers_and_ends_on_a_wrong_one():
    tab = Tab({}).hello()
    puzzles = Puzzles(seed=1, learner=tab.learner)
    for hinted in (False, True, False):
        puzzles.pick(["hint"] * hinted)
        puzzles.pick(puzzles.exercise.solution())
        puzzles.pick(["next"])
    assert puzzles.scene().counter.endswith("Streak 2")
    puzzles.pick([next(p for p in puzzles.scene().pickable if [p] != puzzles.exercise.solution())])
    assert "Streak" not in puzzles.scene().counter
    assert tab.learner.streaks.of("puzzles") == (0, 2)


def test_the_daily_puzzle_is_everyones_and_counts_days():
    storage, puzzles, runs = {}, [], []
    for today in (
        "2027-01-15",
        "2027-01-15",
        "2027-01-16",
        "2036-01-01",
        "2027-01-18",
        "2027-01-19",
    ):
        tab = Tab(storage)
        daily = Daily(learner=tab.learner)
        tab.hello(today=today)
        puzzles.append(daily.exercise.puzzle)
        while not daily.exercise.solved:
            daily.pick(daily.exercise.solution())
        runs.append(tab.flush().learner.streaks.of("daily"))
    assert runs == [(1, 1), (1, 1), (2, 2), (1, 2), (1, 2), (2, 2)]
    assert puzzles[0] == puzzles[1] != puzzles[2]


@pytest.mark.parametrize("themes", [("", "overbidding"), ("overbidding", "")])
def test_each_themes_daily_puzzle_is_done_only_when_it_has_been_solved(themes):
    def done_after_a_reload():
        tab = Tab(storage)
        daily = Daily(learner=tab.learner)
        tab.hello()
        for theme in themes:
            enter(daily.form, "Theme, for good play", theme.capitalize() or "Any")
            yield daily.table.state["done"]

    tab = Tab(storage := {})
    daily = Daily(learner=tab.learner)
    tab.hello()
    for number, theme in enumerate(themes):
        enter(daily.form, "Theme, for good play", theme.capitalize() or "Any")
        assert not daily.table.state["done"]
        while not daily.exercise.solved:
            daily.pick(daily.exercise.solution())
        tab.flush()
        assert list(done_after_a_reload()) == [True, number == 1]
    assert tab.learner.streaks.of("daily") == (1, 1)


def test_the_most_repeated_slip_is_listed_first():
    tab = Tab({}).hello()
    tab.learner.slips.note(tuple(MISCONCEPTIONS)[:5])
    for _ in range(2):
        tab.learner.slips.note(("set-scores-zero",))
    first, *others = progress_shown(Progress(learner=Tab(tab.flush().storage).hello().learner))[
        "doubts"
    ]
    assert (
        first == f"It is not true that {MISCONCEPTIONS['set-scores-zero'].thinks}. (Twice so far.)"
    )
    assert len(others) == 3


def test_overbidding_is_a_point_to_watch_until_a_bid_is_right():
    learner = Tab({}).hello().learner
    puzzles, page = (
        Puzzles("what-to-bid", "easy", seed=1, learner=learner),
        Progress(learner=learner),
    )
    for _ in range(3):
        puzzles.pick(["call:10NT"])
        puzzles.choose("what-to-bid", "easy")
    assert re.fullmatch(r"Overbidding: .* \(3 times so far.\)", *progress_shown(page)["doubts"])
    puzzles.pick(puzzles.exercise.solution())
    assert progress_shown(page)["doubts"] == []


@pytest.mark.parametrize(
    ("hand", "call", "habit"),
    [
        ("JK JH JD AH KH QH 10H AS 5C 6D", "pass", "underbidding"),
        ("JK JH JD AH KH QH 10H AS 5C 6D", "10S", "overbidding"),
        ("JK JH JD AH KH QH 10H AS 5C 6D", "6C", "choosing-the-contract"),
        ("5S 6S QS 7C 8C KC 9D 10D 7H 8H", "8H", "overbidding"),
    ],
)
def test_a_losing_call_is_put_down_to_the_right_habit(hand, call, habit):
    puzzle = WhatToBid(table(), 2, ("pass",) * 3, read_cards(hand))
    assert not puzzle.check(call).correct
    assert habits_behind(puzzle, [f"call:{call}"]) == (habit,)


def test_version_1_records_open_for_ever():
    settings = json.loads(
        '{"players":4,"sides":2,"pack":43,"values":"avondale","auction":"open",'
        '"ten_ends_auction":false,"overcall":"points","misere":{"name":"Nullo","value":250,'
        '"gate":"seven-or-more","rung":null},"open_misere":null,"double_misere":null,'
        '"open_hand":"after-first-trick","misere_defence":"nothing","trump_any_time":false,'
        '"joker":"strict","joker_any_time":false,"nomination":"optional","slam":true,'
        '"defenders_can_win":true,"back_door":true,"target":300}'
    )
    tab = Tab(
        {
            "rules": json.dumps({"v": 1, "at": 5, "name": "Ours", "settings": settings}),
            "step:bowers/wins": '{"v":1}',
            "page:bowers": '{"v":1,"at":5,"step":"bowers/count","rules":"Ours","skipped":""}',
            "skill:bowers": '{"v":1,"at":5,"tries":3,"score":0.5,"stability":2.3,"difficulty":2.1}',
            "doubt:must-win": '{"v":1,"at":5,"open":true}',
            "streak:puzzles": '{"v":1,"at":5,"now":2,"best":7,"day":"2027-01-01"}',
        }
    ).hello()
    learner = tab.learner
    assert (tab.notices, tab.page.state["resume"]) == ("", "bowers/count")
    assert rules_to_dict(learner.rules) == settings
    assert (learner.slips.misconceptions, learner.streaks.of("puzzles")) == (["must-win"], (2, 7))
    assert learner.is_done("bowers/wins")
    assert learner.is_due("bowers")
    assert tab.storage["doubt:must-win"] == '{"v":1,"at":5,"open":true}'
    learner.slips.note(("must-win",))
    assert json.loads(tab.flush().storage["doubt:must-win"]).items() > {"v": 2, "times": 2}.items()


def test_a_version_1_streak_still_marks_the_days_puzzle_and_later_records_open_for_ever():
    streak = {"streak:daily": '{"v":1,"at":5,"now":2,"best":7,"day":"2027-01-15"}'}
    later = {
        "doubt:overbidding": '{"v":2,"at":5,"open":true,"times":4}',
        "daily": '{"v":1,"at":5,"day":"2027-01-15","solved":"0badcafe"}',
    }
    assert Daily(learner=Tab(streak).hello().learner).done
    tab = Tab(streak | later).hello()
    assert (tab.notices, tab.learner.slips.commonest) == ("", [("overbidding", 4)])
    assert not Daily(learner=tab.learner).done


@pytest.mark.parametrize("hours_ahead", [-8, 0, 11])
def test_practice_on_each_calendar_day_counts_the_same_at_any_hour(hours_ahead):
    def stability(minutes_apart):
        clock = Clock()
        clock.now = clock.now // DAY * DAY + (12 - hours_ahead) * 3600 + 55 * 60
        learner = Tab({}, clock=clock).hello(utc_offset=hours_ahead * 3600).learner
        for _ in range(6):
            learner.answered("bowers", RIGHT, helped=False)
            clock.now += minutes_apart * 60
        return learner.skill("bowers").stability

    assert stability(21 * 60 + 50) == stability(24 * 60 + 10) > 5 * stability(1)
