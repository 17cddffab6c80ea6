"""Nothing that a learner or a teacher has done is lost by a reload, an import or one tap."""

import json

import pytest

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred_tutor.formats import transfer
from fivehundred_tutor.formats.class_set import ClassSet
from fivehundred_tutor.formats.results import ClassResult
from fivehundred_tutor.learner.class_sets import keep_set, teachers_set
from fivehundred_tutor.pages import (
    Classroom,
    ClassWork,
    Play,
    Progress,
    Puzzles,
    Review,
    TeachersTable,
)
from tests.support.course import lesson_in_a_tab, solve
from tests.support.fake_browser import Tab
from tests.support.games import finish, seated, until_my_turn
from tests.support.sections import (
    class_results,
    controls,
    enter,
    find,
    paste,
    progress_shown,
    said,
    send,
)

PLAYED = played_out(fh.Deal.random(seed=3))
PUZZLE = fh.puzzle("which-card-wins", seed=1)
SET = ClassSet(fh.Rules(), "Week 1", (PUZZLE, fh.Deal.random(seed=4, dealer=1)))


def opened(page, storage, **hello):
    tab = Tab(storage, "page")
    shown = page(learner=tab.learner)
    return tab.hello(address="http://club.example/", **hello), shown


def reloaded(page, tab, **hello):
    return opened(page, tab.flush().storage, **hello)


def test_an_unaided_deal_has_the_same_cards_and_tricks():
    tab, steps = lesson_in_a_tab("10-first-game", {})
    step = steps["first-game/unaided"]
    while len(step.exercise.deal.tricks) < 3:
        step.pick(step.exercise.solution())
    _, again = lesson_in_a_tab("10-first-game", tab.flush().storage, seed="other")
    assert again[step.name].exercise.deal == step.exercise.deal


def test_a_step_comes_back_at_its_last_task():
    tab, steps = lesson_in_a_tab("03-trumps", {})
    step = next(step for step in steps.values() if step.scene().counter == "1 of 4")
    while step.scene().counter != "4 of 4":
        step.pick(["next"] if step.exercise.solved else step.exercise.solution())
    _, again = lesson_in_a_tab("03-trumps", tab.flush().storage, seed="other")
    assert again[step.name].scene().counter == "4 of 4"
    assert again[step.name].scene().seats == step.scene().seats


def test_the_last_lessons_test_is_still_marked():
    tab, steps = lesson_in_a_tab("17-graduation", {})
    *parts, report = steps
    for name in parts:
        solve(steps[name])
    _, again = lesson_in_a_tab("17-graduation", tab.flush().storage, seed="other")
    again[report].pick(["mark"])
    asked = len(tab.learner.marks)
    assert asked >= len(parts)
    assert again[report].scene().feedback.title == f"{asked} of {asked}."


def test_a_pasted_record_and_its_retry_come_back():
    tab, review = opened(Review, {})
    review.open(PLAYED.record())
    tab, review = reloaded(Review, tab)
    assert review.exercise.deal == PLAYED
    review.pick(["moment:" + str(review.exercise.review.moments[2].at)])
    review.pick(["retry"])
    finish(review, moves=3)
    _, again = reloaded(Review, tab)
    assert again.scene().topic.startswith("Retrying")
    assert again.exercise.deal == review.exercise.deal != PLAYED


def test_review_has_the_deal_whose_last_card_the_learner_has_just_played():
    tab, play = seated(seed=2)
    while play.exercise.deal.hands[2]:
        play.pick(play.exercise.solution())
    assert not play.exercise.deal.is_over, "the bots have cards to play"
    _, review = reloaded(Review, tab)
    assert review.exercise.deal.dealt == play.exercise.deal.dealt
    assert review.exercise.deal.is_over


@pytest.mark.parametrize(
    ("page", "label", "option"),
    [
        (Puzzles, "Puzzle", "Score the deal"),
        (Puzzles, "Difficulty", "Hard"),
        (Play, "Seats, for a new game", "Three, each alone"),
        (Classroom, "How many", "10"),
    ],
)
def test_a_choice_is_kept(page, label, option):
    tab, shown = opened(page, {})
    assert controls(shown.form)[label]["value"] != option
    enter(shown.form, label, option)
    assert controls(reloaded(page, tab)[1].form)[label]["value"] == option


def test_a_reload_in_a_class_set_neither_hides_a_hint_nor_deals_again():
    link = {"search": f"set={SET.code}"}
    tab, work = opened(ClassWork, {}, **link)
    while work.scene().marks == {}:
        work.pick(["hint"])
    tab, work = reloaded(ClassWork, tab, **link)
    work.pick(work.exercise.solution())
    assert json.loads(tab.flush().storage[f"set:{SET.id}"])["marks"] == "h"
    work.pick(["next"])
    finish(work, moves=12)
    _, again = reloaded(ClassWork, tab, **link)
    assert again.exercise.deal.moves == work.exercise.deal.moves != ()


def test_a_teachers_deal_keeps_its_contract_its_play_and_its_hidden_hands():
    tab, board = opened(TeachersTable, {})
    board.open(fh.Deal.random(seed=5).record())
    board.pick(["edit"])
    enter(board.form, "Contract", "7♥")
    board.pick(["show"])
    for _ in range(3):
        board.pick(["best"])
    board.pick(["hide:0"])
    before = board.scene()
    assert board.exercise.deal.contract == "7H" and board.exercise.deal.trick.cards
    assert any(row.get("backs") for row in before.panels[-1]["rows"])
    tab, board = reloaded(TeachersTable, tab)
    assert board.scene().panels == before.panels
    board.pick(["edit"])
    board.pick(["show"])
    assert (board.scene().panels, board.scene().seats) == (before.panels, before.seats)
    board.pick(["add"])
    (item,) = teachers_set(tab.learner).written
    assert item.open(fh.Rules()).contract == "7H"


def test_clearing_the_teachers_table_can_be_undone():
    tab, board = opened(TeachersTable, {})
    board.open(PLAYED.record())
    board.pick(["edit"])
    piles = board.start.piles
    board.pick(["clear"])
    _, board = reloaded(TeachersTable, tab)
    enter(board.form, "Bring back the last deal")
    assert board.start.piles == piles


def room_with_a_result():
    tab, room = opened(Classroom, {})
    keep_set(tab.learner, SET)
    paste(room.marking, ClassResult(SET.id, "Ann", "rw", ()).code)
    return tab, room


def names_in(room):
    return [name for each in class_results(room) for name in each["names"]]


def test_results_outlast_a_change_to_their_set_and_the_change_can_be_undone():
    tab, room = room_with_a_result()
    titles = class_results(room)[0]["titles"]
    enter(room.handing_out, "Remove number 1")
    tab, room = reloaded(Classroom, tab)
    assert names_in(room) == ["Ann"]
    assert class_results(room)[0]["titles"] == titles
    enter(room.form, "Put back what I removed")
    assert teachers_set(tab.learner).id == SET.id


def finished_as(name):
    one = ClassSet(fh.Rules(), "", (PUZZLE,))
    _, work = opened(ClassWork, {}, search=f"set={one.code}")
    for picks in (work.exercise.solution(), ["next"], [f"text:{name}"]):
        work.pick(picks)
    return work


def test_someone_elses_turn_asks_first():
    work = finished_as("Ann")
    code = work.scene().below
    work.pick(["afresh"])
    assert work.scene().below == code and "wipes" in work.scene().prompt
    work.pick(["keep"])
    assert work.scene().below == code
    work.pick(["afresh"])
    work.pick(["wipe"])
    assert work.scene().counter == "1 of 1"


def test_a_new_name_replaces_the_old_and_a_row_can_be_removed():
    work, (_, room) = finished_as("Ann"), opened(Classroom, {})
    paste(room.marking, work.scene().below[0]["text"])
    work.pick(["rename"])
    work.pick(["text:Ann Lee"])
    paste(room.marking, work.scene().below[0]["text"])
    assert names_in(room) == ["Ann Lee"]
    enter(room.marking, "Remove Ann Lee")
    assert names_in(room) == []


def test_an_import_leaves_the_game_in_hand_until_it_is_asked_to_replace_it():
    (ours, play), (theirs, other) = seated(seed=1), seated(seed=2)
    until_my_turn(play)
    tab, progress = reloaded(Progress, ours)
    paste(progress, transfer.to_code(theirs.learner.store.records))
    assert "yours has been kept" in said(progress)
    assert reloaded(Play, tab)[1].exercise.deal == play.exercise.deal
    send(progress, progress_shown(progress)["offers"][0]["id"])
    assert reloaded(Play, tab)[1].exercise.deal.dealt == other.exercise.deal.dealt


@pytest.mark.parametrize("spoil", [lambda code: code[:-9], lambda code: "x" + code[1:]])
def test_a_teachers_record_with_an_unreadable_code_is_reported_and_left(spoil):
    tab, _ = room_with_a_result()
    TeachersTable(learner=tab.learner).open(PLAYED.record())
    stored = {key: json.loads(tab.flush().storage[key]) for key in ("class", "results", "board")}
    stored["class"]["code"] = spoil(stored["class"]["code"])
    stored["results"]["codes"] = spoil(stored["results"]["codes"])
    stored["board"]["start"]["rules"] = spoil(stored["board"]["start"]["rules"])
    spoilt = {key: json.dumps(record) for key, record in stored.items()}
    tab, room = opened(Classroom, dict(spoilt))
    enter(room.form, "Title", "Week 2")
    paste(room.marking, ClassResult(SET.id, "Bo", "rr", ()).code)
    TeachersTable(learner=tab.learner).pick(["fill"])
    assert {key: tab.flush().storage[key] for key in spoilt} == spoilt
    assert "2 more cannot be read" in tab.notices


def test_every_unreadable_entry_is_listed_and_only_those_named_are_deleted():
    damaged = {f"skill:s{number}": "{" for number in range(8)}
    newer = {f"step:a/s{number}": '{"v":99}' for number in range(3)}
    tab, progress = opened(Progress, damaged | newer)
    assert [len(find(part, "li")) for part in find(progress, "unreadable")] == [8, 3]
    enter(progress, "Delete these 8 entries")
    assert tab.flush().storage == newer
