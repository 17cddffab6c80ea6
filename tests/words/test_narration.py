"""What is told of a deal as it goes by, and what an ending asks. None of it gives a reason."""

import re
from itertools import islice

import pytest

import fivehundred as fh
from fivehundred.core.english import counted
from fivehundred_tutor.scenes.deals import narrate, outcome
from tests.support.positions import SOUTH, auction, table
from tests.words import examples
from tests.words.checker.contracts import score, tricks_of
from tests.words.coaching import deals
from tests.words.plain import settings


def told(deal):
    return [
        narrate(state, move, SOUTH) for state, move in zip(deal.history(), deal.moves, strict=False)
    ]


def test_each_move_is_told_with_its_player_and_no_discard_is_named():
    assert " ".join(filter(None, told(examples.touching_hearts())[:11])) == (
        "North bids 6NT. East bids 7♠. You bid 7NT. West passes. North passes. East passes."
        " You discard three cards. You lead 10♦. West plays J♦. North plays K♦."
    )


@pytest.mark.parametrize("preset", ["standard", "three-handed", "quebec"])
def test_the_end_of_a_deal_gives_the_contractors_tricks_and_every_score(preset):
    rules = table(preset)
    played = (deal for deal, _ in deals(rules, preset) if deal.contract)
    for deal in islice(played, 12):
        result = settings(rules), str(deal.contract), deal.contractor, deal.won
        points = [score(*result, side) for side in range(rules.sides)]
        title, text = outcome(deal, deal.contractor)
        own = points.pop(deal.contractor % rules.sides)
        assert title.endswith("is made." if own > 0 else "fails.")
        assert [int(n) for n in re.findall(r"\d+", text)] == [abs(n) for n in (own, *points) if n]
        taken = tricks_of(settings(rules), deal.won, deal.contractor)
        assert text.startswith(f"Your side took {counted(taken, 'trick')}")


def test_a_deal_thrown_in_says_why_and_who_deals_next():
    assert outcome(auction("pass pass pass pass"), SOUTH) == (
        "Thrown in.",
        "Everybody passed, so nobody scores and the deal moves on.",
    )


@pytest.mark.parametrize(
    ("need", "share"),
    [(3, "all"), (2, "two")],
)
def test_an_ending_names_its_goal(need, share):
    hands = {"South": "AH KH 7S", "West": "AS KS QD", "North": "5H 8D 6D", "East": "QS 9S AD"}
    assert (
        fh.ending_puzzle(hands, "8H", need=need).question
        == f"To make the contract, your side must win {share} of the last three tricks."
    )
