"""The cards' faces."""

import re

import pytest

import fivehundred as fh
from fivehundred.art.table_faces import table_definitions


@pytest.mark.parametrize("joker", ["JK", "JK2"])
def test_a_joker_is_labelled_at_every_size(joker):
    _, *faces = re.split(f'id="fh-(?:big|tile|chip)-{joker}"', table_definitions([fh.card(joker)]))
    assert ["".join(re.findall("#fh-letter-(.)", face)) for face in faces] == [joker] * 3
