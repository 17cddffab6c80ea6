"""The club player's card, and the rule of thumb that it names."""

from dataclasses import replace

import pytest

import fivehundred as fh
from fivehundred.bots.club import club_move
from fivehundred.bots.club.card_play import club_choice, play_by_rule
from fivehundred.core.endings import with_contract
from fivehundred.core.moves import DOUBLE_MISERE
from tests.support.positions import SOUTH, after, declaring, table

STRONG = "JK JH JD AH 4H AS KS 5S 7C 6C"


def to_move(deal):
    return deal.view(deal.turn)


@pytest.mark.parametrize(
    ("contract", "hands", "played", "choice"),
    [
        ("8H", {"south": STRONG}, "", ("JK", "draw_trumps")),
        (
            "8H",
            {"south": "JH JD AH 6H 4H AS KS 5S AC 6C", "west": "JK"},
            "",
            ("JH", "force_out_the_top_trump"),
        ),
        (
            "7H",
            {"south": "AS", "west": "5S", "north": "KS 9S 6S 4H 5H 6H 5D 6D 5C 6C"},
            "AS 5S",
            ("9S", "leave_it_to_partner"),
        ),
        (
            "7H",
            {"south": "AS", "west": "7S 4H 5H 6H 5D 6D 7D 5C 6C 7C"},
            "AS",
            ("7S", "only_card"),
        ),
    ],
)
def test_it_names_the_rule_that_chose_its_card(contract, hands, played, choice):
    deal = after(declaring(contract, **hands), *played.split())
    assert club_choice(to_move(deal)) == choice


def test_one_rule_can_be_asked_alone():
    view = to_move(declaring("8H", south=STRONG))
    assert play_by_rule(view, "cash_a_winner") == "AS"
    assert play_by_rule(view, "return_partners_lead") is None
    with pytest.raises(KeyError, match="cash_a_win is not among"):
        play_by_rule(view, "cash_a_win")


def test_a_joker_that_is_led_names_the_longest_suit():
    view = to_move(declaring("7NT", south="JK 5D 6D 7D 8D 5S 6S 5C 6C 4H"))
    assert play_by_rule(view, "lead_the_joker") == "JK=D"


def test_it_plays_an_ending_that_was_set_out():
    hands = {"North": "5H 8D 6D", "East": "QS 9S 7D", "South": "JK AH AD", "West": "KH KS QD"}
    ending = fh.ending_puzzle(hands, "8H", by=SOUTH, need=3, leader=SOUTH)
    assert club_choice(to_move(ending.deal)) == ("JK", "draw_trumps")


@pytest.mark.parametrize("seed", range(10))
def test_in_a_double_misere_both_partners_duck_whenever_they_can(seed):
    deal = with_contract(fh.Deal.random(table("family"), seed), DOUBLE_MISERE, SOUTH)
    while not deal.is_over:
        move = club_move(to_move(deal))
        if deal.phase == "play" and deal.declares(deal.turn) and len(deal.trick.cards) == 3:
            winners = {deal.apply(card).tricks[-1].winner for card in deal.legal_moves}
            assert deal.apply(move).tricks[-1].winner != deal.turn or winners == {deal.turn}
        deal = deal.apply(move)
    assert len(deal.tricks[0].cards) == 4


def test_it_needs_no_earlier_tricks():
    deal = declaring("8H", south=STRONG)
    while len(deal.tricks) < 3:
        deal = deal.apply(club_move(to_move(deal)))
    assert club_choice(replace(to_move(deal), tricks=())).play in deal.legal_moves
