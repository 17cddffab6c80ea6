"""What is claimed must hold against any play by the others, a partner too."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fivehundred as fh
from fivehundred.bots.club import states_between_clubs
from fivehundred.bots.the_rest import Rest, card_for_the_rest, the_rest
from fivehundred.core.endings import ending
from fivehundred.core.moves import Call
from fivehundred.puzzles.mining.bank import as_a_misere
from tests.support.positions import SOUTH, any_rules, table


def finished(deal, seat, own_move, random):
    """The others' choices depend on the dice alone, and not on this seat's."""
    while not deal.is_over:
        is_own = deal.turn == seat
        deal = deal.apply(own_move(deal.view(seat)) if is_own else random.choice(deal.legal_moves))
    return deal


def check(deal, rest):
    seat, sides = deal.turn, deal.rules.sides
    for dice in range(4):
        end = finished(deal, seat, card_for_the_rest, Random(dice))
        takers = [trick.taker for trick in end.tricks[len(deal.tricks) :]]
        if rest == Rest.WINS_ALL:
            assert {taker % sides for taker in takers} == {seat % sides}
        elif rest == Rest.LOSES_ALL:
            assert end.result.made
        else:
            any_card = Random(-dice).choice
            other = finished(
                deal, seat, lambda view, pick=any_card: pick(view.legal_moves), Random(dice)
            )
            assert other.won == end.won


def offers_in(deal):
    found = Counter()
    for state in states_between_clubs(deal):
        if not state.is_over and (rest := the_rest(state.view(state.turn))):
            check(state, rest)
            found[rest] += 1
    return found


@settings(max_examples=40)
@given(any_rules, st.integers(0, 10**6))
def test_an_offer_holds_under_any_rules(rules, seed):
    deal = fh.Deal.random(rules, seed)
    offers_in(as_a_misere(deal, seed) if rules.miseres and seed % 4 == 0 else deal)


def test_each_kind_is_offered_often_enough_to_matter():
    found = Counter()
    for seed in range(80):
        deal = fh.Deal.random(table(), seed)
        found += offers_in(as_a_misere(deal, seed) if seed % 2 else deal)
    assert min(found[rest] for rest in Rest) >= 3


@pytest.mark.parametrize(
    ("hand", "rest"),
    [
        ("JK JH", Rest.WINS_ALL),
        # Nobody else holds a trump here, but South cannot see that.
        ("JK AS", None),
        ("9S 8S", Rest.NO_CHOICE),
        ("9S 7S", None),
    ],
)
def test_only_what_can_be_seen_is_counted(hand, rest):
    deal = ending(table(), Call("7H"), SOUTH, ["5C 6C", "7C 8C", hand, "5D 6D"], SOUTH)
    assert the_rest(deal.view(SOUTH)) == rest
