"""The cards' faces, and the players'."""

import re
from xml.etree import ElementTree

import pytest

import fivehundred as fh
from fivehundred.art.faces import definitions, small_definitions
from fivehundred.art.players import PLAYERS, portraits
from fivehundred.core.seats import SEAT_NAMES


def face_of(card):
    return ElementTree.fromstring(definitions([fh.card(card)])).find(f"*[@id='fh-card-{card}']")


@pytest.mark.parametrize("joker", ["JK", "JK2"])
def test_a_joker_is_labelled_at_every_size(joker):
    drawn = definitions([fh.card(joker)]) + small_definitions([fh.card(joker)])
    _, *faces = re.split(f'id="fh-(?:card|tile|chip)-{joker}"', drawn)
    assert ["".join(re.findall("#fh-letter-(.)", face)) for face in faces] == [joker] * 3


@pytest.mark.parametrize("rank", range(2, 14))
def test_a_card_has_as_many_pips_as_its_number(rank):
    assert len(face_of(f"{rank}H").findall("use[@href='#fh-H']")) == rank


def test_no_two_jacks_are_drawn_alike():
    figures = (face_of(f"J{suit}").find(f"g[@id='fh-figure-J{suit}']") for suit in "SCDH")
    assert len({tuple(part.get("d") for part in figure) for figure in figures}) == 4


@pytest.mark.parametrize("seats", SEAT_NAMES.values(), ids=len)
def test_each_seat_at_a_table_has_its_own_player_with_a_portrait(seats):
    assert len({PLAYERS[seat] for seat in seats}) == len(seats)
    assert all(f'id="fh-player-{PLAYERS[seat]}"' in portraits() for seat in seats)
