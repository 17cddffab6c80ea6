import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fivehundred as fh
from fivehundred.core.rules import PRESETS
from fivehundred.puzzles.base import DIFFICULTIES
from fivehundred.puzzles.diagnosis.misconceptions import MISCONCEPTIONS
from fivehundred.puzzles.generate import GENERATED, KINDS
from fivehundred.puzzles.kinds.following import WinItCheaply
from fivehundred.puzzles.kinds.sorting import BuildThePack
from fivehundred.puzzles.links import from_query, to_query
from tests.support.positions import house_rules, table


def opened(query):
    return from_query(dict(parse_qsl(query, keep_blank_values=True)))


def check_puzzle(puzzle):
    assert puzzle.answers
    assert puzzle.question
    assert all(puzzle.hints)
    assert opened(to_query(puzzle)) == puzzle
    for answer in puzzle.answers:
        text = " ".join(map(str, answer)) if isinstance(answer, tuple) else str(answer)
        for verdict in (puzzle.check(answer), puzzle.check(text)):
            assert (verdict.correct, verdict.misconceptions) == (True, ())
            assert verdict.explanation.endswith(".")


def test_each_kind_says_what_its_check_rests_on():
    assert {kind.basis for kind in GENERATED.values()} == {"rule", "deduction"}
    mined = Counter(kind.basis for name, kind in KINDS.items() if name not in GENERATED)
    assert mined == {"open ending": 3, "sure line": 1, "judgement": 3}


@pytest.mark.parametrize("kind", GENERATED)
def test_every_answer_is_accepted_in_every_preset_at_every_difficulty(kind):
    for rules in PRESETS.values():
        for seed in range(12):
            check_puzzle(fh.puzzle(kind, rules, seed, difficulty=DIFFICULTIES[seed % 3]))


@settings(max_examples=40)
@given(house_rules(), st.integers(0, 10**6))
def test_every_kind_works_under_house_rules(rules, seed):
    for kind in GENERATED:
        check_puzzle(fh.puzzle(kind, rules, seed))


@pytest.mark.parametrize("kind", GENERATED)
def test_seeds_give_many_different_puzzles(kind):
    assert len({fh.puzzle(kind, seed=seed) for seed in range(40)}) >= 30


def test_a_seed_gives_the_same_puzzle_in_another_process():
    script = (
        "import fivehundred as fh; from fivehundred.puzzles.generate import KINDS;"
        "print([fh.puzzle(kind, seed=seed) for kind in KINDS for seed in range(8)])"
    )
    runs = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": n}
        )
        for n in "12"
    }
    assert len(runs) == 1


@pytest.mark.parametrize("kind", GENERATED)
def test_a_probe_always_trips_a_learner_who_holds_that_belief(kind):
    for rules in PRESETS.values():
        for name in GENERATED[kind].probes:
            if MISCONCEPTIONS[name].is_wrong_at(rules):
                assert name in fh.puzzle(kind, rules, seed=1, probe=name).exposes


def test_a_puzzle_that_means_nothing_under_the_rules_says_so():
    with pytest.raises(fh.RulesError, match="means nothing under these rules"):
        fh.puzzle("score-the-deal", table("casual"), probe="misere-allows-one")


def test_touching_cards_win_equally_cheaply():
    puzzle = WinItCheaply(table(), "NT", fh.hand("9S 5S 6S"), fh.hand("AS QS JS 7S"))
    assert set(puzzle.answers) == {"JS", "QS"}
    assert "so does J♠" in puzzle.check("AS").explanation


def test_either_joker_may_come_out_of_the_pack():
    puzzle = BuildThePack(table(), fh.hand("JK JK2 5S 4S 4H"))
    assert puzzle.check("JK 4S").correct
    assert puzzle.check("4S JK2").correct
    assert "keeps one joker" in puzzle.check("JK JK2 4S").explanation


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: fh.puzzle("who-wins"), "no puzzle kind"),
        (lambda: fh.puzzle("who-leads", difficulty="evil"), "no difficulty"),
        (lambda: fh.puzzle("who-leads", probe="exact-bid"), "cannot probe"),
        (lambda: fh.puzzle("which-card-wins", seed=1).check("2C"), "not in this trick"),
        (lambda: fh.puzzle("score-the-deal", seed=1).check("lots"), "not a whole number"),
        (lambda: fh.puzzle("score-the-deal", seed=1).check(""), "not a whole number"),
        (lambda: fh.puzzle("who-leads", seed=1).check(9), "no seat"),
    ],
)
def test_bad_requests_and_answers_are_refused(make, cause):
    with pytest.raises(fh.NotationError, match=cause):
        make()


RULES_1 = (
    "eNpNjsEKwkAMRH9Fcs7CWlvwJ8QPqD0smmpwm5TdtODfm15KLwOZvGGmP2OLDbYXhLSqvFImQNCZBHBMuRLC"
    "rCxWAXu4cX0sMdK1ONR0EaHSShK0hEk3T5acBwfvnj9NR7qLTif5BeNpBzd1dzQqYeRSLVjh59cHiNqH5b1v"
    "qNvD9lNnY5WUAa0sdBCvGf7uMUW_"
)
LINK_1 = f"v=1&kind=which-card-wins&trump=H&trick=AH+JD+KH+4H&leader=3&rules={RULES_1}"


def test_a_version_1_link_opens_for_ever():
    puzzle = opened(LINK_1)
    assert (puzzle.rules, str(puzzle.trick), puzzle.answers) == (table(), "AH JD KH 4H", ("JD",))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("v=1", "v=3", "newer version"),
        ("v=1", "v=x", "no version"),
        ("&trump=H", "", "has no “trump”"),
        ("4H", "2H", "not in the 43-card pack"),
        ("4H", "AH", "twice"),
        ("+4H", "", "has 4 cards"),
        ("leader=3", "leader=7", "no seat"),
        (RULES_1, RULES_1[:50], "cut short"),
    ],
)
def test_a_bad_link_names_its_fault(old, new, cause):
    with pytest.raises(ValueError, match=cause):
        opened(LINK_1.replace(old, new))


@settings(max_examples=400)
@given(st.sampled_from(list(KINDS)), st.integers(0, 5), st.data())
def test_a_meddled_link_is_refused_or_gives_a_puzzle_that_works(kind, seed, data):
    query = dict(parse_qsl(to_query(fh.puzzle(kind, seed=seed)), keep_blank_values=True))
    name = data.draw(st.sampled_from(sorted(query.keys() - {"v", "rules", "kind"})))
    words = ["", *f"{query[name]} JK JD 0 1 -1 NT H pass misere".split()]
    query[name] = " ".join(data.draw(st.lists(st.sampled_from(words), max_size=len(words))))
    try:
        puzzle = from_query(query)
    except ValueError:
        return
    if puzzle.basis == "judgement":
        assert puzzle._natural is not None and puzzle.choices
    else:
        check_puzzle(puzzle)


def test_a_version_1_link_of_every_kind_opens_for_ever():
    lines = Path(__file__).with_name("version-1-links.tsv").read_text().splitlines()
    links = [line.split("\t") for line in lines]
    puzzles = [opened(f"{query}&rules={RULES_1}") for query, _ in links]
    assert {puzzle.kind for puzzle in puzzles} == set(KINDS), "add a line to version-1-links.tsv"
    for puzzle, (_, answer) in zip(puzzles, links, strict=True):
        assert puzzle.check(answer).correct
