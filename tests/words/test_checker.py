"""The checker refuses what is untrue, and owes nothing to the product."""

import ast
from pathlib import Path

import pytest

import fivehundred as fh
from fivehundred.coach.advice import Advice
from tests.words import checker, coaching, examples, plain, puzzling
from tests.words.checker import claims
from tests.words.checker.tally import FALSE, TRUE


def coached(deal, move, yours=None):
    facts = coaching.facts_of_advice(deal, Advice(deal.view(deal.turn)), yours and fh.card(yours))
    return facts.changed(move=move)


def test_it_imports_nothing_from_outside_itself_but_the_standard_library():
    allowed = {"collections", "dataclasses", "functools", "itertools", "math", "statistics"}
    imported = set()
    for file in Path(checker.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
            elif isinstance(node, ast.ImportFrom):
                assert file.parents[node.level - 1].is_relative_to(Path(checker.__file__).parent)
    assert {name.partition(".")[0] for name in imported} == allowed | {"types", "typing"}


@pytest.mark.parametrize(
    ("kind", "true", "false"),
    [
        ("make_them_pay", {"card": "8H", "best": "7H"}, {"card": "4H", "best": "7H"}),
        ("make_them_pay", {"card": "8H", "best": "7H"}, {"card": "8H", "best": "5H"}),
        ("equals", {"cards": ("10H", "9H", "8H")}, {"cards": ("8H", "4H")}),
        ("low_gives_it", {"card": "8H", "low": "4H"}, {"card": "9H", "low": "8H"}),
        (
            "lets_them_win",
            {"card": "4H", "seat": 1, "best": "7H"},
            {"card": "4H", "seat": 0, "best": "7H"},
        ),
    ],
)
def test_it_tells_a_true_claim_from_a_false_one(kind, true, false):
    facts = coached(examples.touching_hearts(), "8H")
    assert [claims.holds(facts, kind, fields) for fields in (true, false)] == [True, False]


@pytest.mark.parametrize(
    ("deal", "move", "kind", "fields"),
    [
        (examples.touching_hearts, "8H", "last_to_play", {"card": "8H", "best": "7H"}),
        (examples.open_hand_with_a_queen, "KH", "caught", {"card": "KH", "suit": "H", "low": "QH"}),
        (
            examples.misere_with_short_suits,
            frozenset(["8S", "10D", "7D"]),
            "misere_void",
            {"suits": ("H",)},
        ),
    ],
)
def test_it_refuses_claims_that_only_sound_right(deal, move, kind, fields):
    assert claims.judge(coached(deal(), move), kind, fields, "").outcome == FALSE


def test_it_knows_whether_another_card_did_better():
    hands = {"South": "AH KH 7S", "West": "AS KS QD", "North": "5H 8D 6D", "East": "QS 9S AD"}
    deal = fh.ending_puzzle(hands, "8H", need=3).deal
    facts = plain.at_turn(deal, deal.turn, yours="AH")
    assert claims.holds(facts, "as_they_lay", {"other": "7S"})
    assert not claims.holds(facts, "as_they_lay", {"other": "KH"})
    assert not claims.holds(facts, "nothing_better", {})


def test_it_wants_the_left_bower_named():
    facts = puzzling.facts_of(examples.left_bower_and_no_clubs(), ())
    note = "J♣ is the left bower, so it counts as a spade, not a club."
    found = [claims.judge(facts, "you_hold_none", {"led": "C"}, text) for text in ("", note)]
    assert [finding.outcome for finding in found] == [FALSE, TRUE]


def test_it_knows_what_was_selected():
    facts = puzzling.facts_of(examples.left_bower_and_no_clubs(), ())
    assert claims.holds(facts, "may_play", {"card": "AH"})
    assert not claims.holds(facts, "may_also_play", {"card": "AH"})


@pytest.mark.parametrize(
    ("puzzle", "kind", "fields"),
    [
        ("score-the-deal", "tricks_won", {"side": 0, "tricks": 11}),
        ("is-the-game-over", "target", {"target": 300}),
        ("legal-bids", "no_bid_yet", {}),
        ("legal-bids", "gate", {"call": "misere", "when": "whenever it beats the last bid"}),
        ("trumps-left", "trumps_in_the_pack", {"total": 12}),
        ("build-the-pack", "leaves_out", {"size": 43, "left_out": "the 2s and the 3s"}),
    ],
)
def test_it_refuses_a_false_hint(puzzle, kind, fields):
    assert not claims.holds(puzzling.facts_of(fh.puzzle(puzzle, seed=1)), kind, fields)


def test_it_searches_an_ending_for_itself():
    hands = {"South": "AH KH 7S", "West": "AS KS QD", "North": "5H 8D 6D", "East": "QS 9S AD"}
    puzzle = fh.ending_puzzle(hands, "8H", need=3)
    facts = puzzling.facts_of_ending(puzzle, puzzle.deal, "7S")
    assert claims.holds(facts, "works", {"move": "7S"})
    assert not claims.holds(facts, "works", {"move": "AH"})


def test_it_plays_out_the_lines_that_a_claim_rests_on():
    hands = {"South": "AH KH 7S", "West": "AS KS QD", "North": "5H 8D 6D", "East": "QS 9S AD"}
    puzzle = fh.ending_puzzle(hands, "8H", need=3)
    facts = puzzling.facts_of_ending(puzzle, puzzle.deal, "AH")
    kind, fields = next(plain.claims(puzzle.refute(puzzle.deal, fh.card("AH")).reason.claims))
    assert claims.holds(facts, kind, fields)
    assert not claims.holds(facts, kind, fields | {"good": fields["bad"]})
    assert not claims.holds(facts, kind, fields | {"top": "KH"})


def test_it_wants_to_know_whose_contract_was_made():
    puzzle = examples.best_to_pass()
    facts = puzzling.facts_of_judgement(puzzle, puzzle.best)
    fields = dict(plain.claims(puzzle._figures(puzzle.best)))["how_often_made"]
    assert claims.holds(facts, "how_often_made", fields)
    assert not claims.holds(facts, "how_often_made", fields | {"seat": facts.seat})
