"""Progress carried between browsers, as a file or a code."""

import textwrap

import pytest

import fivehundred as fh
from fivehundred.formats.codes import encode
from fivehundred_tutor.formats import records, transfer
from fivehundred_tutor.formats.match import Match
from fivehundred_tutor.formats.saved import SavedState
from fivehundred_tutor.learner.importing import Import
from fivehundred_tutor.pages import Progress
from tests.support.course import solve
from tests.support.fake_browser import Clock, Tab
from tests.support.positions import table
from tests.support.progress import DAY, RIGHT, WRONG, busy_storage, step
from tests.support.sections import paste, said


def saved():
    stored = Tab(busy_storage()).hello().learner.store.records
    return {key: each for key, each in stored.items() if not key.startswith("place:")}


@pytest.mark.parametrize(
    "carry",
    [
        transfer.to_file,
        lambda records: transfer.to_file(records).replace("\n", "\r\n").encode("utf-8-sig"),
        lambda records: transfer.to_file(records).encode("utf-16"),
        transfer.to_code,
        lambda records: f"Here it is:\n> {textwrap.fill(transfer.to_code(records), 40)}\nBye",
    ],
)
def test_progress_survives_the_journey_as_a_file_or_a_code(carry):
    assert transfer.read_progress(carry(saved())) == saved()


def test_a_little_play_on_a_new_host_does_not_outweigh_imported_progress():
    clock = Clock()
    old, new = Tab({}, clock=clock), Tab({}, clock=clock)
    for day in range(10, 15):
        old.hello(today=f"2027-01-{day}").learner.streaks.extend("daily", kept=True)
        old.learner.answered("bowers", RIGHT, helped=False)
    old.learner.keep_rules(table("family"))
    clock.now += DAY
    learner = new.hello(today="2027-01-15").learner
    learner.streaks.extend("daily", kept=True)
    learner.answered("bowers", WRONG, helped=False)
    learner.keep_rules(table("casual"))
    Import(learner, old.learner.store.records)
    assert (learner.streaks.of("daily"), learner.skill("bowers").tries) == ((6, 6), 5)
    assert (learner.own_rules, learner.rules) == (table("casual"), table("family"))


def test_importing_adds_to_what_is_here():
    tab = Tab({}).hello()
    solve(step(tab, "bowers/mine"))
    for _ in range(4):
        tab.learner.streaks.extend("puzzles", kept=True)
    page = Progress(learner=tab.learner)
    paste(page, transfer.to_code(saved()))
    again = Tab(tab.flush().storage).hello().learner
    assert again.is_done("bowers/mine")
    assert again.is_done("bowers/wins")
    assert (again.streaks.of("puzzles")[1], again.rules) == (4, table("family"))
    assert said(page) == ("Progress brought in: one finished step. Your rules are now Family.")


def test_an_import_says_what_it_brought():
    practised, page = Tab({}).hello().learner, Progress(learner=Tab({}).hello().learner)
    for skill in ("bowers", "scoring"):
        practised.answered(skill, RIGHT, helped=False)
    told = []
    for _ in range(2):
        told.append(paste(page, transfer.to_code(practised.store.records)))
    assert told == [
        "Progress brought in: your practice in two skills.",
        "That progress holds nothing that is not here already.",
    ]


def test_a_code_cannot_ask_for_one_game_to_be_replayed_a_thousand_times(monkeypatch):
    game = records.stamped("game", SavedState(1, Match.begin(table(), 1).as_start()))
    replays = []
    monkeypatch.setitem(records.KINDS, "game", records.KINDS["game"]._replace(check=replays.append))
    code = "FH1-" + encode([[game, "game", *(f"game:{n}" for n in range(1000))]])
    with pytest.raises(fh.NotationError, match="“game:0” is damaged"):
        transfer.read_progress(code)
    assert len(replays) == 1
    with pytest.raises(fh.NotationError, match="limit is 20,000 entries"):
        transfer.read_progress("FH1-" + encode([[{"v": 1}, *(f"step:{n}" for n in range(20_001))]]))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file, code: code[:-20], "damaged or cut short"),
        (lambda file, code: file[:-40], "cut short at line"),
        (lambda file, code: code.replace("FH1", "FH2"), "newer version"),
        (lambda file, code: file.replace('"v":1', '"v":2', 1), "newer version"),
        (lambda file, code: file.replace('"tries":1', '"tries":-1'), "“tries”"),
        (lambda file, code: file + " " * 7_000_000, "too large"),
        (lambda file, code: "FH1-" + encode(["0" * 7_000_000]), "unpacks to more"),
        (lambda file, code: "FH1-" + encode([["0" * 9000, *range(800)]]), "7,000,000 characters"),
        (
            lambda file, code: "FH1-" + encode([[{}, *(f"pad:{n}" for n in range(201))]]),
            "200 games",
        ),
        (lambda file, code: file.replace('"name":"Newly",', ""), "misere name is missing"),
        (lambda file, code: "hello", "not Five Hundred progress"),
        (lambda file, code: "", "not Five Hundred progress"),
    ],
)
def test_a_bad_import_names_the_cause_and_changes_nothing(spoil, cause):
    tab = Tab({}).hello()
    page = Progress(learner=tab.learner)
    text = spoil(transfer.to_file(saved()), transfer.to_code(saved()))
    paste(page, text)
    assert cause in said(page)
    assert tab.flush().storage == {}
