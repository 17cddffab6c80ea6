"""The shipped puzzles, proved again, and the same kinds under other rules."""

from collections import Counter
from dataclasses import replace
from importlib.resources import files
from itertools import islice, pairwise
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred.bots.simulation.playouts import Playouts
from fivehundred.bots.stakes import lead_of
from fivehundred.core.endings import winning_moves
from fivehundred.core.rules import PRESETS
from fivehundred.core.seats import south
from fivehundred.puzzles.base import DIFFICULTIES as LEVELS
from fivehundred.puzzles.generate import MINED
from fivehundred.puzzles.kinds.judgement import Trial
from fivehundred.puzzles.links import to_query
from fivehundred.puzzles.mining import bank
from fivehundred.puzzles.mining.bank import shipped
from fivehundred.tools import mine
from tests.puzzles.test_kinds import opened
from tests.support.positions import SOUTH, house_rules, table

JUDGED = [name for name, kind in MINED.items() if kind.basis == "judgement"]
EXACT = [name for name in MINED if name not in JUDGED]
FOUR_HANDED = [name for name, rules in PRESETS.items() if rules.players == 4]


def entries(kind, presets=PRESETS):
    return [entry for preset in presets for entry in shipped(preset) if entry.kind == kind]


def proved(entry):
    puzzle = entry.open(MINED[entry.kind], PRESETS[entry.preset])
    assert puzzle._is_worth_asking(), entry
    assert entry.preset != "standard" or puzzle._can_be_explained(), entry
    assert (puzzle.difficulty, puzzle.theme) == (entry.difficulty, entry.theme), entry
    return puzzle


def test_each_theme_has_thirty_puzzles_and_all_ship_in_under_a_megabyte():
    own = shipped("standard")
    assert len({entry.position for entry in own}) == len(own)
    counts = Counter((entry.kind, entry.theme) for entry in own)
    for name, kind in MINED.items():
        # The two kinds of open ending share their themes, and have half each.
        sharing = sum(other.themes == kind.themes for other in MINED.values())
        assert min(counts[name, theme] for theme in kind.themes) >= 30 / sharing, name
    folder = files("fivehundred.puzzles") / "shipped"
    assert sum(len(file.read_bytes()) for file in folder.iterdir()) < 1_000_000


@pytest.mark.parametrize("preset", [name for name in PRESETS if PRESETS[name].players < 6])
def test_each_level_has_fifty_positions(preset):
    borrows = preset not in ("standard", "three-handed")
    counts = Counter((entry.kind, entry.difficulty) for entry in shipped(preset))
    assert min(counts[k, level] for k in (JUDGED if borrows else MINED) for level in LEVELS) >= 50


@pytest.mark.slow
@pytest.mark.parametrize("preset", FOUR_HANDED[1:])
def test_fifty_borrowed_endings_hold_at_each_level(preset):
    rules = PRESETS[preset]
    for kind in (kind for kind in EXACT if rules.miseres or kind != "misere-ending"):
        for level in LEVELS:
            lent = [e for e in entries(kind, FOUR_HANDED) if e.difficulty == level]
            found = bank.opened(
                MINED[kind], rules, (e for e in lent if not e.is_a_surprise_at(level))
            )
            holding = (
                each for each in found if each._is_worth_asking() and each.difficulty == level
            )
            assert len(set(islice(holding, 50))) == 50, (kind, level)


@pytest.mark.parametrize("kind", ["take-the-tricks", "what-to-discard"])
def test_a_family_meets_many_positions_at_each_level(kind):
    for level in LEVELS:
        found = {fh.puzzle(kind, table("family"), seed, difficulty=level) for seed in range(25)}
        assert len(found) >= 17


@pytest.mark.slow
@pytest.mark.parametrize("kind", EXACT)
def test_every_shipped_ending_is_proved_again(kind):
    for puzzle in map(proved, entries(kind)):
        assert puzzle.outcome(puzzle._main_line[-1])
        assert not puzzle.check(puzzle._natural(puzzle.deal)).correct


@pytest.mark.parametrize("kind", EXACT[:3])
def test_open_answers_agree_with_a_search_of_every_move(kind):
    easy = [entry for entry in entries(kind, ["standard"]) if entry.difficulty == "easy"]
    short = [p for p in map(proved, easy[:40]) if p.size == 3]
    assert len(short) >= 3
    for puzzle in short:
        assert set(puzzle.answers) == set(winning_moves(puzzle.deal, SOUTH, puzzle.outcome))


@pytest.mark.slow
@pytest.mark.parametrize("kind", JUDGED)
def test_a_sample_of_judgements_holds_on_other_layouts(kind):
    for entry in Random(0).sample(entries(kind, ["standard"]), 5) + Random(0).sample(
        entries(kind), 2
    ):
        puzzle = proved(entry)
        again = replace(puzzle)
        again.__dict__["_trial"] = Trial(puzzle.view, "other layouts")
        assert again.check(puzzle.best).correct
        assert again.check(puzzle._natural).band in ("poor", "bad")


@pytest.mark.parametrize("kind", MINED)
def test_every_move_is_correct_exactly_when_it_is_an_answer(kind):
    puzzle = fh.puzzle(kind, seed=2)
    moves = puzzle.choices if kind in JUDGED else puzzle.deal.legal_moves
    assert opened(to_query(puzzle)) == puzzle
    for move in {*Random(0).sample(list(moves), min(12, len(moves))), *puzzle.answers[:4]}:
        verdict = puzzle.check(str(move))
        assert (verdict.correct, verdict.basis) == (move in puzzle.answers, puzzle.basis)
        assert verdict.explanation.endswith(".")


@pytest.mark.parametrize("kind", JUDGED)
def test_a_wrong_choice_is_shown_on_a_deal_where_the_best_does_better(kind):
    puzzles = [fh.puzzle(kind, seed=seed) for seed in range(3)]
    # A pass may leave no deal to show.
    shown = [(puzzle, deal) for puzzle in puzzles if (deal := puzzle.example(puzzle._natural))]
    assert shown
    for puzzle, wrong in shown:
        right = wrong.history()[len(puzzle._deal.moves)]
        assert right.view(SOUTH) == puzzle.view
        right = right.apply(puzzle.best)
        while right.phase == "auction":
            right = right.apply("pass")
        assert lead_of(played_out(right).scores, 0) > lead_of(wrong.scores, 0)


def test_touching_leads_get_one_grade():
    for seed in range(3):
        puzzle = fh.puzzle("opening-lead", seed=seed)
        order, hand = puzzle._deal.order, puzzle.hand
        row = order.high_to_low(order.in_suit(table().cards, order.trump))
        for high, low in pairwise(row):
            if high in hand and low in hand:
                assert puzzle.grade(high) == puzzle.grade(low)


def test_a_theme_and_a_difficulty_are_honoured_and_seeds_vary():
    for name, kind in MINED.items():
        assert len({fh.puzzle(name, seed=seed) for seed in range(20)}) >= 14
        if name in EXACT:
            assert [fh.puzzle(name, seed=1, theme=t).theme for t in kind.themes] == [*kind.themes]
            assert fh.puzzle(name, seed=1, difficulty="hard").difficulty == "hard"


@pytest.mark.parametrize("preset", sorted(PRESETS.keys() - {"standard"}))
def test_other_presets_get_every_kind(preset):
    for kind in MINED.keys() - {"misere-ending"} if preset == "casual" else MINED:
        assert fh.puzzle(kind, PRESETS[preset], seed=1).rules == PRESETS[preset]


@settings(max_examples=6)
@given(house_rules(), st.sampled_from([*EXACT, "opening-lead"]))
def test_house_rules_get_a_puzzle_proved_under_them_or_a_reason(rules, kind):
    try:
        puzzle = fh.puzzle(kind, rules, seed=1)
    except fh.RulesError as error:
        assert "these rules" in str(error)
    else:
        assert (puzzle.rules, puzzle._is_worth_asking()) == (rules, True)


@pytest.mark.parametrize(
    ("kind", "theme", "rules"),
    [
        ("opening-lead", "cashing winners", table(pack=46)),
        ("what-to-bid", "raising partner", table("three-handed")),
        ("sure-line", "losing early", table("six-handed-pairs")),
        ("take-the-tricks", "finesse", table("three-handed", slam=False)),
    ],
)
def test_a_rare_theme_is_given_up_after_little_work(kind, theme, rules):
    with (
        patch.object(bank, "_in_play", wraps=bank._in_play) as deals,
        patch.object(Playouts, "sampled", wraps=Playouts.sampled) as trials,
        pytest.raises(fh.RulesError, match=f"No puzzle of this kind on {theme} could be found"),
    ):
        fh.puzzle(kind, rules, 1, theme=theme)
    assert 0 < deals.call_count <= (100 if kind == "take-the-tricks" else 20)
    assert sum(call.args[2] for call in trials.call_args_list) <= 7500


@pytest.mark.parametrize("kind", ["what-to-discard", "opening-lead"])
def test_a_pack_for_which_nothing_ships_still_gets_its_puzzles(kind):
    for seed in range(4):
        puzzle = fh.puzzle(kind, table(pack=46), seed)
        assert puzzle._is_worth_asking() and puzzle.grade(puzzle.best).loss.deals == 1000


@pytest.mark.slow
@pytest.mark.parametrize("kinds", [("take-the-tricks", "beat-the-contract"), ("misere-ending",)])
def test_mining_fills_each_level_with_positions_that_prove_again(kinds):
    with patch.object(mine, "EACH_LEVEL", 1), patch.object(mine, "shipped", return_value=[]):
        found, too_few = mine._mined("three-handed", kinds)
    assert ({entry.difficulty for entry in found}, too_few) == ({*LEVELS}, "")
    assert all(proved(entry).deal.turn == south(PRESETS["three-handed"]) for entry in found)


FINESSE = {"South": "AS QS 4D", "West": "9S 7S KD", "North": "5S 6S 5D", "East": "KS 8S AD"}
LAST_TRUMP = {"South": "AH KH 7S", "West": "AS KS QD", "North": "5H 8D 6D", "East": "QS 9S AD"}


def test_a_wrong_card_is_refuted_and_equal_cards_are_all_right():
    puzzle = fh.ending_puzzle(LAST_TRUMP, "8H", need=3)
    assert (puzzle.answers, puzzle.theme) == (("7S",), "ruff")
    assert "5♥ can win a trick of its own, by ruffing spades." in puzzle.check("AH").explanation
    assert set(fh.ending_puzzle(LAST_TRUMP, "8H", need=2).answers) == {"AH", "KH", "7S"}


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: fh.ending_puzzle(FINESSE, "7H", need=3), "No card reaches the goal"),
        (lambda: fh.ending_puzzle(FINESSE, "7H", need=4), "no way to need 4"),
        (lambda: fh.ending_puzzle(FINESSE, "7H", need=1, leader="West"), "South's turn"),
        (lambda: fh.ending_puzzle(FINESSE | {"West": "9S"}, "7H", need=1), "of one size"),
        (lambda: fh.ending_puzzle(FINESSE | {"West": "AS 7S KD"}, "7H", need=1), "two places"),
        (lambda: fh.ending_puzzle({"South": "AS"}, "7H", need=1), "North's hand is missing"),
        (lambda: fh.ending_puzzle(FINESSE, "misere"), "North sits out"),
        (lambda: fh.ending_puzzle("AS", "7H"), "by seat"),
        (
            lambda: fh.ending_puzzle(FINESSE, "7H", need=1, hidden=True, voids={"West": "S"}),
            "holds some",
        ),
        (lambda: fh.puzzle("sure-line", theme="luck"), "has no theme “luck”"),
        (lambda: fh.puzzle("who-leads", theme="duck"), "it has none"),
        (lambda: fh.puzzle("misere-ending", table("casual")), "which have no misère"),
        (lambda: fh.puzzle("what-to-bid", seed=1).check("5 hearts"), "5 hearts"),
        (lambda: fh.puzzle("what-to-discard", seed=1).check("2C 3C 4C"), "not in your hand"),
    ],
)
def test_bad_requests_are_refused(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()


@pytest.mark.parametrize("kind", ["sure-line", "what-to-bid"])
def test_an_easy_puzzle_is_no_misere_unless_that_is_asked_for(kind):
    for seed in range(10):
        puzzle = fh.puzzle(kind, seed=seed, difficulty="easy")
        assert not (puzzle.best if kind in JUDGED else puzzle.contract).is_misere


def test_the_right_discards_from_a_kitty_of_six_are_found_without_trying_them_all():
    puzzle = fh.puzzle("what-to-discard", table("quebec"), seed=1, difficulty="easy")
    assert puzzle.answers and len(puzzle._trial.playouts._tricks) < len(puzzle.choices) / 5


def test_the_search_for_right_discards_finds_what_trying_them_all_does():
    puzzle = replace(
        entries("what-to-discard", ["standard"])[0].open(MINED["what-to-discard"], table()),
        layouts=125,
    )
    right = {choice for choice in puzzle.choices if puzzle.check(choice).correct}
    with patch("fivehundred.puzzles.kinds.declaring._MOST_TRIED_IN_FULL", 0):
        assert set(puzzle.answers) == right and len(right) > 1


def test_a_table_with_only_an_open_misere_borrows_the_plain_ones_endings(monkeypatch):
    monkeypatch.setitem(bank._EFFORT, "open ending", bank.Effort(60, 0))
    rules = table("six-handed-pairs", misere=None)
    plain = [entry for entry in entries("misere-ending") if "contract=misere" in entry.position]
    monkeypatch.setattr(bank, "shipped", lambda preset: [e for e in plain if e.preset == preset])
    assert fh.puzzle("misere-ending", rules, seed=1).contract == "open-misere"


@pytest.mark.parametrize("kind", MINED)
def test_the_last_hint_is_the_idea_that_the_answers_reason_names(kind):
    for seed in range(3):
        puzzle = fh.puzzle(kind, table(), seed)
        ideas = {puzzle.why(answer).idea for answer in puzzle.answers[:8]} - {None}
        assert puzzle.hints[-1] in [f"{idea.title}. {idea.meaning}" for idea in ideas]
