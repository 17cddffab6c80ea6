"""The checker refuses what is untrue, and owes nothing to the product."""

import ast
from pathlib import Path

import pytest

import fivehundred as fh
from fivehundred.coach.advice import Advice
from tests.words import checker, coaching, examples, puzzling
from tests.words.checker import of_advice, of_endings, of_judgement
from tests.words.checker.reading import FALSE, TRUE, UNKNOWN, Tally, read


def outcomes(book, facts, text):
    return [finding.outcome for finding in read(book, facts, text)]


def coached(deal, move, yours=None):
    facts = coaching.facts_of_advice(deal, Advice(deal.view(deal.turn)), yours and fh.card(yours))
    return of_advice.BOOK, facts.changed(move=move)


def test_it_imports_nothing_from_outside_itself_but_the_standard_library():
    allowed = {"collections", "dataclasses", "functools", "itertools", "math", "re", "statistics"}
    imported = set()
    for file in Path(checker.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.level != 1:
                imported.add(node.module or "..")
    assert {name.partition(".")[0] for name in imported} == allowed | {"typing"}


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("Play 8♥.", "Lead 8♥."),
        ("Make them pay.", "Save your high cards."),
        ("Make them pay.", "Do not fight your partner."),
        ("Your highest heart is 10♥.", "Play your highest heart."),
        ("4♥ is your lowest heart.", "8♥ is your lowest heart."),
        ("You hold four hearts.", "You hold three hearts."),
        ("You have no spades.", "You have no clubs."),
        ("Nobody on your side plays after you.", "No opponent plays after you."),
        ("8♥ beats 7♥.", "8♥ beats 5♥, and you cannot beat 7♥."),
        ("East is winning with 7♥.", "Your partner is winning with 7♥."),
    ],
)
def test_it_tells_a_true_reason_from_a_false_one(true, false):
    book, facts = coached(examples.touching_hearts(), "8H")
    assert outcomes(book, facts, f"{true} {false}") == [TRUE, FALSE]


@pytest.mark.parametrize(
    ("deal", "move", "sentence"),
    [
        (
            examples.touching_hearts,
            "8H",
            "Nobody on your side plays after you, so play your highest heart.",
        ),
        (
            examples.open_hand_with_a_queen,
            "KH",
            "The contractor's lowest heart is Q♥, which is higher than K♥.",
        ),
        (
            examples.misere_with_short_suits,
            frozenset(["8S", "10D", "7D"]),
            "In spades, what you keep is lower than what goes.",
        ),
    ],
)
def test_it_refuses_reasons_that_only_sound_right(deal, move, sentence):
    assert outcomes(*coached(deal(), move), sentence) == [FALSE]


def test_it_refuses_to_call_the_card_that_sank_a_misere_harmless():
    book, facts = coached(examples.sunk_misere().history()[-2], "9H", yours="KH")
    sentence = "As the cards lay, the contractor's tricks were the same."
    assert outcomes(book, facts, sentence) == [FALSE]


def test_it_wants_the_left_bower_named():
    book, facts = puzzling.facts_of(examples.left_bower_and_no_clubs(), ())
    none = "Clubs were led, and you hold none."
    note = "J♣ is the left bower, so it counts as a spade, not a club."
    assert outcomes(book, facts, none) == [FALSE]
    assert outcomes(book, facts, f"{note} {none}") == [TRUE, TRUE]
    assert outcomes(book, facts, "You may play J♦ (the left bower).") == [FALSE]


def test_it_knows_what_was_selected():
    book, facts = puzzling.facts_of(examples.left_bower_and_no_clubs(), ())
    text = "You may play J♣ (the left bower). You may also play A♥. You missed one."
    assert outcomes(book, facts, text) == [TRUE, FALSE, FALSE]


@pytest.mark.parametrize(
    ("kind", "sentence"),
    [
        ("score-the-deal", "Your side won eleven tricks."),
        ("is-the-game-over", "The target is 300."),
        ("legal-bids", "Nobody has bid yet."),
        ("trumps-left", "This pack has twelve trumps."),
        ("build-the-pack", "The 43-card pack leaves out the 2s and the 3s."),
    ],
)
def test_it_refuses_a_false_hint(kind, sentence):
    assert outcomes(*puzzling.facts_of(fh.puzzle(kind, seed=1)), sentence) == [FALSE]


def test_it_searches_an_ending_for_itself():
    hands = {"South": "AH KH 7S", "West": "AS KS QD", "North": "5H 8D 6D", "East": "QS 9S AD"}
    puzzle = fh.ending_puzzle(hands, "8H", need=3)
    for card, label, expected in (("7S", "7♠", [TRUE, FALSE]), ("AH", "A♥", [FALSE, TRUE])):
        facts = puzzling.facts_of_ending(puzzle, puzzle.deal, card)
        text = f"After {label}, even best play cannot stop you. {label} fails against best play."
        assert outcomes(of_endings.BOOK, facts, text) == expected


def test_it_wants_to_know_whose_contract_was_made():
    puzzle = examples.best_to_pass()
    facts = puzzling.facts_of_judgement(puzzle, puzzle.best)
    sentence = f"The contract was made in {puzzle.grade(puzzle.best).chance:.0%} of them."
    assert outcomes(of_judgement.BOOK, facts, sentence) == [FALSE]


@pytest.mark.parametrize("sentence", ["It feels right.", "Play 8♥, and it is sure to win."])
def test_a_sentence_with_any_part_that_it_cannot_read_is_a_fault(sentence):
    tally = Tally()
    tally.read(*coached(examples.touching_hearts(), "8H"), sentence)
    assert [finding.outcome for finding, _, _ in tally.faults] == [UNKNOWN]
