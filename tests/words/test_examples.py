"""What is said on positions where a sentence is easily untrue."""

import pytest

import fivehundred as fh
from fivehundred.core.seats import seat_name
from fivehundred_tutor.pages.teaching.worksheets import _key
from fivehundred_tutor.scenes.verdicts import decisions_panel, verdict_on
from tests.support.positions import auction, playing, table
from tests.words import coaching, examples, puzzling
from tests.words.checker.tally import Tally


def checked_advice(deal):
    tally = Tally()
    advice = coaching.read_advice(tally, deal)
    assert not tally.faults
    return str(advice)


def test_a_card_that_touches_the_highest_is_not_called_the_highest():
    advice = checked_advice(examples.touching_hearts())
    assert advice.startswith("Play 8♥.") and "your highest" not in advice


def test_a_lead_that_lets_the_contractor_throw_a_queen_takes_no_low_card():
    advice = checked_advice(examples.open_hand_with_a_queen())
    assert advice.startswith("Lead K♥.") and "low card" not in advice


def test_a_misere_discard_that_empties_suits_says_so():
    advice = checked_advice(examples.misere_with_short_suits())
    assert "This leaves you no spades or diamonds." in advice and "lowest" not in advice


def test_the_review_of_a_sunk_misere_blames_the_card_and_lists_its_figures_in_order():
    tally = Tally()
    page = coaching.read_review(tally, examples.sunk_misere(), examples.SUNK_MISERE_TOTALS)
    assert not tally.faults
    last = verdict_on(page.review.decisions[-1], page.deal).numbers["text"]
    assert "best defence would have beaten you in the end" in last
    prices = [decision.price for decision in page.review.costliest]
    assert len(decisions_panel(page.review, 0)["items"]) == len(prices) > 1
    assert prices == sorted(prices, reverse=True)


def test_the_review_of_a_deal_thrown_in_does_not_end_on_the_joker():
    page = coaching.reviewed(auction("pass pass pass pass"))
    page.act(["later-trick"])
    assert page.scene().prompt == "The end."


def test_the_left_bower_is_named_when_it_looks_like_the_suit_led():
    puzzle = examples.left_bower_and_no_clubs()
    for text in (puzzle.hints[1], puzzle.check(puzzle.hand).explanation):
        assert "J♣ is the left bower" in text and "Clubs were led, and you hold none." in text
    tally = Tally()
    puzzling.read_puzzle(tally, puzzle)
    assert not tally.faults


def test_also_is_said_only_when_something_was_selected():
    for kind, verb in (("legal-cards", "play"), ("legal-bids", "bid")):
        puzzles = (fh.puzzle(kind, seed=seed) for seed in range(20))
        puzzle = next(p for p in puzzles if len(p.answers[0]) > 1)
        assert puzzle.check("none").explanation.startswith(f"You may {verb} ")
        assert puzzle.check(puzzle.answers[0][:1]).explanation.startswith(f"You may also {verb} ")


def test_a_worksheets_key_says_whose_contract_was_made():
    puzzle = examples.best_to_pass()
    heard = puzzle._deal.auction
    whose = f"{seat_name(table(), heard.bidder)}'s contract, {table().label(heard.bid)},"
    assert f"{whose} was made in" in _key(puzzle)[1]


def test_following_suit_is_not_the_only_choice_where_the_joker_is_free():
    deal = playing("7NT", "JK QS KD", led="4D", rules=table("casual"))
    with pytest.raises(fh.IllegalMoveError, match="must follow suit or play the joker"):
        deal.apply("QS")
