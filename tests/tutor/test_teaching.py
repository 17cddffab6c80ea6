"""The teacher's table, class sets, result codes and printouts."""

import csv
import io
import re
import textwrap
from urllib.parse import urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fivehundred as fh
from fivehundred.core.chance import Chance
from fivehundred.formats.codes import encode
from fivehundred.puzzles.diagnosis.misconceptions import MISCONCEPTIONS
from fivehundred.puzzles.generate import KINDS
from fivehundred.puzzles.kinds.declaring import OpeningLead
from fivehundred.puzzles.links import to_query
from fivehundred_tutor import host
from fivehundred_tutor.formats.class_set import ClassSet, WrittenItem, read_set
from fivehundred_tutor.formats.results import BELIEFS, ClassResult, as_csv, read_name, results_in
from fivehundred_tutor.formats.set_out import read_set_out
from fivehundred_tutor.learner.class_sets import keep_set, teachers_set
from fivehundred_tutor.pages import Classroom, ClassWork, PuzzleTable, TeachersTable
from fivehundred_tutor.pages.teaching.worksheets import hand_records, worksheet
from fivehundred_widgets.jupyter.host import JupyterHost
from tests.support.fake_browser import Tab
from tests.support.positions import random_play, table
from tests.support.sections import class_results, controls, enter, paste, said, texts, to_copy

ENDING = "North: 5H 8D 6D\nEast: QS 9S AD\nSouth: AH KH 7S\nWest: AS KS QD\nContract: 8H by South"
BOWERS = fh.puzzle("which-card-wins", seed=1, probe="bowers-swapped")
SET = ClassSet(
    table(), "Week 1", (BOWERS, fh.puzzle("trumps-left", seed=1), fh.Deal.random(seed=4, dealer=1))
)


def teacher(storage=None):
    tab = Tab({} if storage is None else storage, "teacher")
    board, room = TeachersTable(learner=tab.learner), Classroom(learner=tab.learner)
    return tab.hello(address="http://10.0.0.2:8500/voila/render/"), board, room


def hands_on(board):
    return {row["name"]: " ".join(row["cards"]) for row in board.scene().panels[-1]["rows"]}


@pytest.mark.parametrize(
    "text",
    [
        ENDING,
        "5H 8D 6D\nQS 9S AD\nAH KH 7S\nAS KS QD\ncontract 8 hearts",
        "Tuesday!\n\n> n 5♥, 8♦, 6♦\n> E\tQS\t9S\tAD\nW = AS KS QD\nsouth;AH;KH;7S\nContract: 8♥",
    ],
)
def test_an_ending_is_read_however_it_is_typed(text):
    _, board, _ = teacher()
    board.open(text)
    assert hands_on(board) == {
        "North": "5H 8D 6D",
        "East": "QS 9S AD",
        "South": "AH KH 7S",
        "West": "AS KS QD",
    }
    assert ("Passed over" in said(board.opener)) == ("Tuesday" in text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("North: JD 5H\nEast: JD 6H", "Line 2: J♦ is in two hands: North's and East's."),
        ("North: JD\nKitty: JD", "J♦ is in both North's hand and the kitty"),
        ("North: JD 1H", "Line 1: .*1H"),
        ("North: 2C", "not in the 43-card pack"),
        ("Kitty: 5S 6S 7S 8S", "Kitty would have 4 cards, and takes three"),
        ("North: JD\nContract: 8H by Bob", "no seat “Bob”"),
        ("North: JD\nContract: pass", "not a contract"),
        ("AS\nKS\nQS\nJS\n9S\n8S", "only four hands and a kitty"),
        ("hello", "no cards here"),
        ("AS\n" * 300, "limit is 200 lines"),
    ],
)
def test_a_mistake_in_a_deal_is_named(text, cause):
    with pytest.raises(fh.NotationError, match=cause):
        read_set_out(table(), text)


def test_a_deal_is_clicked_together_and_is_still_there_after_a_reload():
    tab, board, _ = teacher(storage := {})
    for pick in ("card:JD", "card:5H", "pile:2", "card:JK", "card:5H", "show"):
        board.pick([pick])
    assert "North has 1, East has none, South has 1" in board.scene().feedback.text
    board.open("North: JD JD")
    tab.flush()
    _, board, _ = teacher(storage)
    assert (hands_on(board)["North"], hands_on(board)["South"]) == ("JD", "JK")
    board.pick(["fill"])
    assert board.pick(["show"])[-1].prompt == "South to call."


def test_a_hidden_hand_is_not_sent_and_play_steps_back_and_forth():
    _, board, _ = teacher()
    board.open(ENDING)
    assert "QD" not in str(board.pick(["hide:3"])[-1].as_json())
    board.pick(["what-if"])
    said = "Tricks for North and South, with best play: 3 after 7♠; 2 after A♥ or K♥."
    assert (board.scene().feedback.text, board.scene().marks) == (said, {"card:7S": "hint"})
    for pick in ("card:7S", "best", "card:5H"):
        board.pick([pick])
    assert "must follow suit" in board.pick(["card:AD"])[-1].feedback.text
    assert board.pick(["earlier"])[-1].prompt == "North to play."
    assert board.pick(["later"])[-1].prompt == "East to play."


@pytest.mark.parametrize("preset", ["family", "six-handed-pairs"])
def test_a_record_is_followed_left_and_restored(preset):
    *_, deal = random_play(fh.Deal.random(table(preset), seed=3), 3)
    _, board, _ = teacher()
    board.open(deal.record())
    board.pick(["call:10NT"])
    board.pick(["restore"])
    for _ in deal.moves:
        board.pick(["later"])
    assert board.exercise.deal == deal


def test_a_whole_deal_can_be_played_out_by_best_moves():
    _, board, _ = teacher()
    board.pick(["fill"])
    enter(board.form, "Contract", "7NT")
    board.pick(["show"])
    while not board.exercise.deal.is_over:
        board.pick(["best"])
    assert sum(board.exercise.deal.won) == 10


def test_the_link_holds_the_rules_and_the_teachers_own_ending():
    tab, board, room = teacher()
    tab.learner.keep_rules(table("family"))
    board.open(ENDING)
    board.pick(["add"])
    room.add("mix", "hard", 5)
    room.add("deals", "easy", 1)
    pupil = Tab({}, "class")
    work = ClassWork(learner=pupil.learner)
    pupil.hello(search=urlsplit(to_copy(room.handing_out)).query)
    assert (work.exercise.rules, work.exercise.puzzle.answers) == (table("family"), ("7S",))
    assert pupil.learner.visiting_rules == table("family")
    assert read_set(pupil.learner.link.class_set) == teachers_set(tab.learner)
    with pytest.raises(ValueError, match="room for 13 more"):
        room.add("mix", "hard", 14)


def test_a_link_from_the_teachers_own_computer_uses_the_rooms_address(monkeypatch):
    monkeypatch.setattr(host, "_host", JupyterHost())
    tab, _, room = teacher()
    keep_set(tab.learner, SET)
    tab.hello(address="http://localhost:1/voila/render/")
    assert "Only this computer" in texts(room.handing_out, "notice")[0]
    monkeypatch.setenv("FIVEHUNDRED_ADDRESS", "http://192.168.1.7:8500/ http://10.0.0.2:8500/")
    tab.hello(address="http://127.0.0.1:8500/voila/render/")
    assert to_copy(room.handing_out).startswith("http://192.168.1.7:8500/voila/render/class.")
    enter(room.handing_out, "Use 10.0.0.2")
    assert to_copy(room.handing_out).startswith("http://10.0.0.2:8500/voila/render/class.")
    assert "Use 192.168.1.7" in controls(room.handing_out)


def test_the_table_says_when_its_deal_has_other_rules_and_clear_takes_up_the_teachers():
    tab, board, _ = teacher()
    board.pick(["fill"])
    board.pick(["show"])
    tab.learner.keep_rules(table("family"))
    assert "keeps its own rules: Standard" in board.scene().note
    for pick in ("edit", "clear", "fill"):
        board.pick([pick])
    assert len(" ".join(hands_on(board).values()).split()) == table("family").pack == 45
    assert not board.scene().note


def test_what_if_names_no_card_of_a_hidden_hand():
    _, board, _ = teacher()
    board.open(ENDING)
    board.pick(["hide:2"])
    board.pick(["what-if"])
    scene = board.scene()
    assert scene.feedback.text.startswith("Tricks for North and South, with best play: 3. Show")
    assert not {"AH", "KH", "7S", "A♥", "K♥", "7♠"} & set(re.findall(r"\w[\w♠♥]", str(scene)))


@pytest.mark.parametrize("preset", ["standard", "six-handed"])
def test_no_puzzle_is_added_to_a_set_twice(preset):
    tab, board, room = teacher()
    tab.learner.keep_rules(table(preset))
    room._chance = Chance(1)
    told = []
    for _ in range(3):
        before = len(teachers_set(tab.learner).items)
        room.add("what-to-bid", "hard", 5)
        told.append(said(room.form))
        added = len(teachers_set(tab.learner).items) - before
        assert (added == 5) == told[-1].startswith("Added")
    hands = [item.hand for item in teachers_set(tab.learner).items]
    assert len(set(hands)) == len(hands) > 1
    if preset == "six-handed":
        assert re.search("new hard “What to bid” puzzles? could be found", told[1])
        assert told[-1].startswith("No other hard “What to bid” puzzle was found")
        return
    board.open(ENDING)
    board.pick(["add"])
    assert board.pick(["add"])[-1].feedback.text == "That is in the set already."


def test_only_the_puzzle_in_hand_is_opened(monkeypatch):
    puzzles = tuple(fh.puzzle("sure-line", seed=seed, difficulty="easy") for seed in range(3))
    code, opened, real = ClassSet(table(), "Lines", puzzles).code, [], WrittenItem.open
    monkeypatch.setattr(WrittenItem, "open", lambda *args: opened.append(real(*args)) or opened[-1])
    tab = Tab({}, "class")
    work = ClassWork(learner=tab.learner)
    assert work.scene().prompt == "Opening the class's set…"
    tab.hello(search=f"set={code}")
    assert opened == [puzzles[0]] == [work.exercise.puzzle]
    keep_set((teachers := teacher()[0]).learner, read_set(code))
    teachers.learner.notify()
    assert len(opened) == 1


@pytest.mark.parametrize(
    "name", ["علی\u200cرضا", "Ann 👩\u200d🌾", "🏴\U000e0067\U000e0062\U000e007f"]
)
def test_joiners_stay_in_a_name_and_a_title(name):
    (result,), _ = results_in(ClassResult("00ff10", read_name(name), "r", ()).code)
    assert result.name == read_set(ClassSet(table(), name).code).title == name


def test_a_name_must_have_something_to_see():
    with pytest.raises(ValueError, match="Type your name"):
        read_name("\u200d \u200c")


def sit_the_set(name, first_answer):
    def arrive():
        tab = Tab(storage, "class")
        work = ClassWork(learner=tab.learner)
        return tab.hello(search=f"set={SET.code}"), work

    storage = {}
    tab, work = arrive()
    work.pick([f"card:{first_answer}"])
    tab.flush()
    tab, work = arrive()
    assert work.scene().feedback, "a reload gives no second try"
    while work.scene().counter == "1 of 3":
        work.pick(["next"] if work.exercise.solved else work.exercise.solution())
    work.pick(["hint"])
    while work.scene().counter:
        work.pick(["next"] if work.exercise.solved else work.exercise.solution())
    assert "Type your name" in work.pick(["text: "])[-1].feedback.text
    return work.pick([f"text:{name}"])[-1].below[0]["text"]


def test_codes_are_read_from_a_chat_and_show_who_missed_what():
    ann, ben = sit_the_set("Ann", "JC"), sit_the_set("=Bén()", "JS")
    assert len(ann) < 30
    other = ClassResult("abcdef", "Cy", "r", ()).code
    wrapped = "\n> ".join(textwrap.wrap(ben.lower(), 17))
    tab, _, room = teacher(storage := {})
    keep_set(tab.learner, SET)
    paste(room.marking, f"[7:01] Ann: done!{ann}thanks\n> {wrapped}\n{ann}\n{other} {ben[:-9]}.")
    tab.flush()
    assert "Cy did another set" in said(room.marking)
    assert "is damaged or cut short" in said(room.marking)
    state = class_results(teacher(storage)[2])[0]
    assert state["names"] == ["=Bén()", "Ann"]
    first_two = [marks[:2] for marks in state["marks"]]
    assert first_two == [["wrong", "with a hint"], ["right", "with a hint"]]
    assert state["beliefs"] == ["The left bower beats the right bower. 1 of 2: =Bén()"]
    assert "1. Which card wins. 1 of 2: =Bén()" in state["missed"]


def test_another_browser_takes_the_set_from_its_link():
    _, _, room = teacher()
    paste(
        room.marking,
        f"http://x/class.ipynb?set={SET.code} {ClassResult(SET.id, 'Ann', 'rrw', ()).code}",
    )
    assert class_results(room)[0]["right"] == [2]


names = st.text(min_size=1, max_size=24).filter(lambda text: text.isprintable() and text.strip())


@given(names, st.text("whr", min_size=1, max_size=20), st.sets(st.sampled_from(BELIEFS)))
def test_any_result_survives_its_code_and_stays_text_in_a_spreadsheet(name, marks, beliefs):
    result = ClassResult(
        "00ff10", read_name(name[:12].strip() or "x"), marks, tuple(sorted(beliefs))
    )
    assert results_in(f"a {result.code} b") == ([result], [])
    _, row = csv.reader(io.StringIO(as_csv(["t"] * len(marks), [result])))
    assert row[0].lstrip("'") == result.name.lstrip("'")
    assert row[0][0] not in "=+-@"


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "＝1"])
def test_a_formula_for_a_name_is_defused(name):
    assert f'\n"\'{name}",' in as_csv(["t"], [ClassResult("000000", name, "r", ())])


def test_a_flood_of_codes_is_refused():
    with pytest.raises(ValueError, match="the limit is 10,000"):
        results_in("FHR1-" * 190_000)


def test_a_changed_letter_is_noticed():
    code = ClassResult("00ff10", "Ann", "rwh", ("must-win",)).code
    for at in range(5, len(code) - 1):
        assert results_in(code[:at] + "AB"[code[at] == "A"] + code[at + 1 :])[0] == []


def test_version_1_codes_and_links_open_for_ever():
    assert sorted(BELIEFS) == sorted(MISCONCEPTIONS)
    (result,), _ = results_in("FHR1-BSGVCMQDAIJAME22N7B2W6SH")
    assert result == ClassResult("8d5132", "Zoë", "rwh", ("bowers-swapped", "exact-bid"))
    old = read_set(
        "eNpNkUGLwjAQhf_KMOcUWtdq9VaSQ7Esi_SwB9dDsHEN1qQ0URHxv--MssVLSt68zPse3WQCv405QoZik4mpmIjp"
        "h0B98a7VnUGBvjcOxV53wQjsvXUxkBU_bfg5p6kpBjJN8lRgMBfjEj8kJ8-aO3fdloxf9B5O7-48Jbd2tyTa02jk"
        "k9R9NEOyt0OISRzs7kgAzseDdb8jQ-BBHK--j9Y73aGIw9m8HRRD-Ru8HuzukOz00CZX6wj-jjQ_9bhESetfMUtc"
        "NbCSUEtYVaR2RrdmIHmCD27xfBGSzuzj-wK29p2-mZY31DCtIEsrWLB-0I7VsoGigVJCoaCsYF3BvIJZBTl7WhsY"
        "LJBv3kCuYKpeea3hRvfn98lB_wf_rXUDi4ZRs1RCLqFUUCtYK47IKYKaNDSjhWSUMKNOiu68ncOJ8wU1f3JR60LC"
        "XDIU8c8aWEtYkFPBTDETUddjr8d2u_0DUBOheg"
    )
    assert (old.id, old.title, old.rules, old.items[0].answers) == (
        result.set_id,
        "Week 1",
        table(),
        ("JC",),
    )
    assert old.items[2] == fh.Deal.random(seed=4, dealer=1)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (SET.code[:80], "cut short"),
        (encode([4]), "newer version"),
        (encode([1, "t", [1], []]), "setting players is missing"),
        (encode([1, "t", SET._contents[0], [["deal", {"cards": 1}]]]), "cannot be read"),
        (encode([1, "t", SET._contents[0], [["deal", {"cards": "AS"}]]]), "could not be used"),
        (encode([1, "t\n", SET._contents[0], []]), "one line"),
        ("A" * 3000, "too long"),
    ],
    ids=range(7),
)
def test_a_bad_class_link_names_its_fault(code, cause):
    tab = Tab({}, "class")
    work = ClassWork(learner=tab.learner)
    tab.hello(search=f"set={code}")
    assert cause in work.scene().prompt


def test_a_worksheet_has_a_key_for_every_kind_and_asks_for_no_taps():
    items = [fh.puzzle(kind, seed=1) for kind in KINDS]
    for some in (items[:14], items[14:]):
        sheet = worksheet(ClassSet(table(), "", tuple(some)))
        answers, questions = texts(sheet, "answer", "b"), texts(sheet, "prompt")
        assert len(answers) == len(questions) == len(some)
        assert all(re.match(r"\d+\. \S", each) and "middle of" not in each for each in answers)
        assert not {"tap", "select"} & set(" ".join(questions).lower().split())
    assert texts(worksheet(SET), "answer", "b")[0] == "1. J♣. "


def test_a_hand_record_lists_every_card_once():
    title, *lines = texts(hand_records(SET), "record", "p")
    ranks = [word for word in " ".join(lines).split() if word not in "♠♣♦♥–"]
    assert title.startswith("3. ") and len(ranks) == 43


def test_what_was_said_to_the_teacher_goes_before_the_projector_is_filled():
    _, board, _ = teacher()
    board.open(ENDING)
    board.pick(["add"])
    assert board.scene().feedback
    board.pick(["project"])
    assert board.scene().feedback is None


def test_a_key_has_every_lead_that_the_page_accepts():
    hand, discards = fh.hand("JH JD AH KH 4H AS KS QS AC KC"), fh.hand("5S 6C 4D")
    calls = tuple(map(table().read_call, ["8H", "pass", "pass", "pass"]))
    lead = OpeningLead(table(), 1, calls, hand, discards)
    (answer,) = texts(worksheet(ClassSet(table(), "", (lead,))), "answer", "b")
    accepted = {card.label for card in hand if lead.check(card).correct}
    assert set(answer[3:-2].split("; or ")) == accepted and len(accepted) > 1


def test_a_lead_that_another_release_graded_says_so():
    made = WrittenItem.of(fh.puzzle("opening-lead", seed=1))
    earlier = {name: text for name, text in made.position.items() if name != "grading"}
    for position, is_warned in ((made.position, False), (earlier, True)):
        (puzzle,) = read_set(ClassSet(table(), "", (made._replace(position=position),)).code).items
        assert ("grading" in to_query(puzzle)) != is_warned
        assert to_query(puzzle).startswith("v=1&" if is_warned else "v=2&")
        page = PuzzleTable(puzzle)
        page.pick(page.exercise.solution())
        assert ("the grading may have changed" in page.scene().feedback.text) == is_warned
        assert "grading" not in page.exercise.identity
