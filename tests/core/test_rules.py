import subprocess
import sys

import pytest
from hypothesis import given

import fivehundred as fh
from fivehundred.core.rules import PRESETS, SETTINGS
from fivehundred.formats import codes
from tests.support.positions import any_rules, auction, legal, table


@pytest.mark.parametrize(
    ("rules", "size", "kitty", "lowest_black", "lowest_red", "jokers"),
    [
        (table("three-handed"), 33, 3, 7, 7, 1),
        (table(), 43, 3, 5, 4, 1),
        (table("family"), 45, 5, 4, 4, 1),
        (table(pack=46), 46, 6, 4, 4, 2),
        (table("six-handed"), 63, 3, 2, 2, 1),
    ],
)
def test_the_packs(rules, size, kitty, lowest_black, lowest_red, jokers):
    def lowest(suit):
        return min(card.rank for card in rules.cards if card.suit == suit)

    assert (len(set(rules.cards)), rules.kitty_size) == (size, kitty)
    assert [lowest(suit) for suit in "SCDH"] == [lowest_black] * 2 + [lowest_red] * 2
    assert sum(card.is_joker for card in rules.cards) == jokers


def test_only_the_red_thirteens_are_in_the_six_handed_pack():
    assert {card for card in table("six-handed").cards if card.rank == 13} == {"13D", "13H"}


@pytest.mark.parametrize(
    ("preset", "house", "cause"),
    [
        ("standard", {"pack": 63}, "pack=63 does not go with players=4"),
        ("standard", {"sides": 3}, "sides=3 does not go with players=4"),
        ("family", {"pack": 43}, "double_misere does not go with pack=43"),
        ("family", {"misere": None, "open_misere": None}, "after-partner"),
        ("family", {"nomination": "compulsory"}, "joker='free'"),
        ("standard", {"pack": 46, "nomination": "compulsory"}, "two jokers"),
        ("standard", {"targt": 300}, "Did you mean target"),
        ("standard", {"target": 0}, "whole number from 1"),
        ("standard", {"target": True}, "whole number"),
        ("standard", {"slam": "no"}, "choose True or False"),
        ("standard", {"values": [[1] * 5] * 4}, "five rows"),
        ("standard", {"misere": {"name": "pass"}}, "means another call"),
        ("standard", {"misere": {"name": "x" * 31}}, "up to 30"),
        ("standard", {"misere": {"rung": "pass"}}, "give a bid"),
        ("nonsense", {}, "no preset"),
    ],
)
def test_rules_that_cannot_be_played_are_refused_by_name(preset, house, cause):
    with pytest.raises(fh.RulesError, match=cause):
        table(preset, **house)


@pytest.mark.parametrize(
    ("preset", "house", "words"),
    [
        ("standard", {"pack": 63}, "Four players use a pack of 43, 45 or 46 cards, not 63."),
        ("standard", {"sides": 3}, "Four players make two sides, not three."),
        ("family", {"players": 6, "pack": 63}, "Double Newly needs a kitty of five cards"),
        ("three-handed", {"open_misere": {"gate": "after-partner"}}, "nobody has a partner"),
        ("family", {"nomination": "compulsory"}, "a free joker is never nominated"),
        ("standard", {"values": [[0] * 5] * 5}, "The value of 6♠ cannot be “0”"),
    ],
)
def test_a_player_is_told_in_words_and_a_traceback_names_the_setting(preset, house, words):
    with pytest.raises(fh.RulesError) as refused:
        table(preset, **house)
    assert words in str(refused.value)
    assert "=" not in str(refused.value)
    assert any(setting in refused.value.__notes__[0] for setting in house)


def test_one_part_of_a_misere_can_be_changed_alone():
    assert table("australian", misere={"value": 300}).misere == fh.Misere(
        "Misère", 300, "exactly-seven", "7NT"
    )
    assert table("casual", open_misere={"value": 400}).open_misere.name == "Open misère"


def test_a_misere_without_a_rung_is_placed_by_its_value():
    assert "misere" in legal(auction("8S", table(overcall="rung")))
    assert "misere" not in legal(auction("8C", table(overcall="rung")))


@given(any_rules)
def test_rules_survive_their_code_and_their_repr(rules):
    assert codes.rules_from_code(codes.rules_to_code(rules)) == rules
    assert eval(repr(rules), vars(fh)) == rules
    written = codes.rules_to_dict(rules)
    added_later = ("defence_cap", "misere_kitty", "lowest_bid")
    assert list(written) in (SETTINGS, *(SETTINGS[: SETTINGS.index(s)] for s in added_later))
    assert codes.rules_from_dict(written) == rules


def test_a_version_1_rules_code_opens_for_ever():
    code = (
        "eNptjksOwjAMRK-CvHak0s8NWMMBqi5S6kAkY0epC-rtiVDbFbsZzRvp9Wdssca2Q_BvlckzAYIKubtnBgye"
        "Z0JIGsVmwB6u9OEVsO6q8pDVWXyVhyzMQ1lvieS0Ic1_5KLLyLRD7Q8KRtkln00o7ySMFDSTCzHP5pj8VMRE"
        "7RnlcXiFTHQUTRZV_GFteaEtNlU1fAGXVk0t"
    )
    assert codes.rules_from_code(code) == PRESETS["family"].replace(target=300)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (codes.rules_to_code(table())[:-9], "damaged or cut short"),
        ("é!", "damaged"),
        (codes.encode([5, 4]), "newer version"),
        (codes.encode([1, 4]), "sides is missing"),
        (codes.encode({}), "no version"),
        (codes.encode([1] * 5000), "unpacks to more"),
        ("A" * 3000, "too long"),
    ],
)
def test_a_bad_rules_code_is_refused(code, cause):
    with pytest.raises(ValueError, match=cause):
        codes.rules_from_code(code)


def test_the_engine_needs_only_the_standard_library():
    script = (
        "import sys; before = set(sys.modules); import fivehundred;"
        "print({m.split('.')[0] for m in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "{'fivehundred'}\n"
