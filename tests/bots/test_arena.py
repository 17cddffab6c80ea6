from random import Random

import pytest

import fivehundred as fh
from tests.support.positions import table

CLUB = fh.Bot("club")


def random_cards(view):
    return Random(str(view)).choice(view.legal_moves)


def margins(first, second, deals, **options):
    return fh.arena(first, second, deals=deals, progress=False, **options).margins


@pytest.mark.parametrize("preset", ["standard", "three-handed", "six-handed-pairs"])
def test_duplicate_deals_take_the_luck_out(preset):
    assert margins(CLUB, CLUB, 8, rules=table(preset))["all"] == (8, 0, 0)


def test_club_beats_random_cards_by_ninety_points_on_suit_contracts():
    found = margins(CLUB, random_cards, 250, bidding=False)
    assert found["suit"].points - found["suit"].interval >= 90
    assert found.pop("all").deals == sum(margin.deals for margin in found.values())


def test_club_beats_beginner():
    _, points, interval = margins(CLUB, fh.Bot("beginner"), 120)["all"]
    assert points > interval


@pytest.mark.slow
def test_expert_is_ahead_of_club():
    assert margins(fh.Bot("expert"), CLUB, 20, bidding=False)["all"].points > 0


def test_it_shows_progress_and_a_table(capsys):
    standings = fh.arena(CLUB, fh.Bot("beginner"), deals=5)
    assert "5/5" in capsys.readouterr().err
    assert repr(standings).splitlines()[1].startswith("all") and "±" in repr(standings)


@pytest.mark.parametrize(
    ("second", "deals", "cause"),
    [(CLUB, 0, "from 1 to"), (CLUB, 10**9, "from 1 to"), ("club", 5, "not a bot")],
)
def test_bad_requests_name_their_cause(second, deals, cause):
    with pytest.raises(ValueError, match=cause):
        fh.arena(CLUB, second, deals=deals)
