"""The course's count, and the coach's agreement with it."""

import pytest
from hypothesis import given, settings

import fivehundred as fh
from fivehundred.coach.costs import CallCosts
from fivehundred.core.endings import dealt_around
from tests.support.positions import SOUTH, after, house_rules, table


def to_call(hand, calls="", preset="standard"):
    """South's view, when these calls have come just before South's."""
    calls = calls.split()
    dealer = (SOUTH - 1 - len(calls)) % 4
    return after(dealt_around(table(preset), SOUTH, fh.hand(hand), None, dealer), *calls).view(
        SOUTH
    )


@pytest.mark.parametrize(
    ("hand", "calls", "call", "working"),
    [
        (
            "JK JH AH 9H 6H AS 8S KD 7C 6C",
            "",
            "7H",
            "With hearts as trumps, count four for the joker, J♥, A♥ and A♠, one for holding five"
            " trumps, and two for partner and kitty: seven.",
        ),
        ("KS KC KD KH 9H 7H 6S 8D 5C 9S", "", "pass", "too few for 6♠"),
        ("JS JC KS 9S 6S AD 8D QH 7H 5C", "8H", "pass", "six. That is too few for 9♠"),
        ("JS JC KS 9S 6S AD 8D QH 7H 5C", "7H", "8S", "stretch up to two tricks"),
        ("JS JC KS 9S 6S AD 8D QH 7H 5C", "6S", "pass", "An opponent has bid spades"),
        ("JK JD AD QD 5D 9S 7S 8C 6C 7H", "6D pass", "8D", "6♦ to 8♦ takes five"),
        ("JD AS QD 5C 9S 7S 8C 6C 7H 5H", "6D pass", "pass", "6♦ to 7♦ takes four"),
        ("JK JH AH 9H 6H AS 8S KD 7C 6C", "7H pass 8H pass", "pass", "count them twice"),
        ("4H 5H 8H 4D 6D 9D 5S 7S 6C KC", "7H", "misere", "Above a nine you hold only K♣"),
    ],
)
def test_the_count_gives_a_call_and_its_working(hand, calls, call, working):
    count = fh.count_hand(to_call(hand, calls))
    assert count.call == call and working in count.working


def test_it_is_for_the_seat_whose_call_it_is():
    deal = after(fh.Deal.random(table(), 1), "7H", "pass", "pass", "pass")
    with pytest.raises(fh.IllegalMoveError, match="auction is over"):
        fh.count_hand(deal.view(deal.turn))


def test_two_top_trumps_and_length_raise_partner_as_the_lesson_says():
    assert fh.advise(to_call("JK JD AD QD 5D 9S 7S 8C 6C 7H", "6D pass")).move in ("7D", "8D", "9D")


def counted_auctions(rules, deals):
    for seed in range(deals):
        deal = fh.Deal.random(rules, seed, seed % rules.players)
        while deal.phase == "auction":
            view = deal.view(deal.turn)
            yield view
            deal = deal.apply(fh.count_hand(view).call)


@pytest.mark.parametrize("preset", ["quebec", "three-handed", "six-handed", "american"])
def test_its_calls_are_legal_at_other_tables(preset):
    views = list(counted_auctions(table(preset), 40))
    assert all(fh.count_hand(view).call in view.legal_moves for view in views)
    assert any(fh.count_hand(view).call != "pass" for view in views)


@settings(max_examples=40)
@given(house_rules())
def test_its_calls_are_legal_under_any_house_rules(rules):
    assert all(fh.count_hand(view).call in view.legal_moves for view in counted_auctions(rules, 6))


def test_it_skips_a_bid_that_the_tables_values_make_too_low():
    values = [list(row) for row in table().values]
    values[1][3] = 10
    rules = table().replace(values=values, overcall="points", misere=None, open_misere=None)
    deal = dealt_around(rules, SOUTH, fh.hand("JK JH AH 9H 6H AS 8S KD 7C 6C"), None, 0)
    assert fh.count_hand(deal.apply("6C").view(SOUTH)).call == "6H"


def test_the_coach_seldom_calls_it_a_mistake_and_then_says_what_it_misses():
    views = list(counted_auctions(table(), 20))
    missed = [v for v in views if CallCosts(v).of(fh.count_hand(v).call).grade == "mistake"]
    assert 0 < len(missed) < 0.15 * len(views)
    for view in missed:
        assert "the count" in fh.advise(view).why_not(fh.count_hand(view).call).lower()
