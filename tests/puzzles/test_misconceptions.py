"""Each misconception on a written-out position, apart from the code that generates puzzles."""

import pytest

import fivehundred as fh
from fivehundred.core.cards import Suit
from fivehundred.core.moves import Call
from fivehundred.puzzles.diagnosis.misconceptions import MISCONCEPTIONS
from fivehundred.puzzles.kinds.bidding import LegalBids, WhoLeads
from fivehundred.puzzles.kinds.following import LegalCards
from fivehundred.puzzles.kinds.scores import ScoreTheDeal
from fivehundred.puzzles.kinds.which_card_wins import WhichCardWins
from tests.support.positions import EAST, NORTH, SOUTH, table


def trick(cards, trump="H"):
    return WhichCardWins(table(), Suit(trump), fh.hand(cards))


def turn(led, hand, rules=None):
    return LegalCards(rules or table(), Suit.HEARTS, fh.hand(led), fh.hand(hand))


def calls(text):
    return tuple(map(Call, text.split()))


def over(standing, offered, rules=None):
    return LegalBids(rules or table(), NORTH, calls(standing), calls(offered))


def score(contract, by, won):
    return ScoreTheDeal(table(), Call(contract), by, won)


CASES = {
    "highest-card-wins": (trick("9D AC 5D 6D"), "AC"),
    "ace-is-low": (trick("5S KS AS 6S"), "KS"),
    "bid-order-in-tricks": (trick("KS 5D 6S 7S"), "5D"),
    "trump-must-be-higher": (trick("KS 4H AC 6S"), "KS"),
    "ace-tops-trumps": (trick("AS AH JH 5H"), "AH"),
    "left-bower-stays-home": (turn("AD", "JD 5D 9C 4H"), "JD 5D"),
    "bowers-swapped": (trick("JH JD 5H 6H"), "JD"),
    "every-jack-is-a-bower": (trick("QC JS 5C 6C"), "JS"),
    "bowers-in-no-trumps": (trick("5S AS JS KS", "NT"), "JS"),
    "joker-is-wild": (turn("AS", "5S JK 4H"), "5S JK"),
    "trump-any-time": (turn("AS", "5S 4H 9C"), "5S 4H"),
    "must-trump": (turn("AS KH", "4H AH 9C"), "4H AH"),
    "must-win": (turn("9S", "AS 5S 9D"), "AS"),
    "follow-the-winner": (turn("AS KH", "5S 4H 9C"), "4H"),
    "colour-is-suit": (turn("AS", "5S 9C 5D"), "5S 9C"),
    "bid-is-mine-alone": (score("7H", SOUTH, (3, 2, 4, 1)), -200),
    "bridge-suit-order": (over("7H", "7S 7NT 8S"), "7S 7NT 8S"),
    "must-raise-the-number": (over("7C", "7H 8S"), "8S"),
    "dealers-left-leads": (
        WhoLeads(table(), Suit.HEARTS, NORTH, calls("pass 7H pass pass pass")),
        NORTH,
    ),
    "exact-bid": (score("7H", SOUTH, (1, 1, 7, 1)), -200),
    "paid-for-overtricks": (score("7H", SOUTH, (1, 1, 7, 1)), 300),
    "set-scores-zero": (score("7H", SOUTH, (3, 2, 3, 2)), 0),
    "defenders-score-only-on-a-set": (score("7H", EAST, (2, 4, 1, 3)), 0),
    "slam-adds-250": (score("7H", SOUTH, (3, 0, 7, 0)), 450),
    "misere-allows-one": (score("misere", SOUTH, (0, 3, 1, 2)), 250),
}


@pytest.mark.parametrize("name", MISCONCEPTIONS)
def test_the_wrong_answer_is_named_and_the_right_one_is_not(name):
    puzzle, wrong = CASES[name]
    verdict = puzzle.check(wrong)
    assert not verdict.correct
    assert verdict.misconceptions[0] == name
    assert MISCONCEPTIONS[name].thinks in verdict.diagnosis
    assert puzzle.check(puzzle.answers[0]).misconceptions == ()


def test_a_wrong_answer_that_no_belief_gives_is_explained_without_a_diagnosis():
    verdict = trick("9S KS 5S 6S").check("5S")
    assert (verdict.misconceptions, verdict.diagnosis) == ((), "")
    assert "K♠ and 5♠ are both spades" in verdict.explanation


def test_a_mistake_at_one_table_is_the_rule_at_another():
    assert turn("AS", "5S 4H 9C", table("casual")).check("5S 4H").correct
    assert over("7C", "7H 8S", table("casual")).check("8S").correct
    assert "Some tables do play that" in turn("AS", "5S 4H 9C").check("5S 4H").diagnosis
