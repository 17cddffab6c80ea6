"""Each of the rarer house rules, in the positions that tell it from its neighbours."""

import pytest

import fivehundred as fh
from fivehundred.formats.codes import decode, rules_from_code, rules_to_code
from fivehundred.words.scores import the_sum
from tests.support.positions import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    after,
    auction,
    failed_in_spades,
    legal,
    moves,
    table,
)

THREE = table("three-handed")


@pytest.mark.parametrize(("before", "then"), [(400, 440), (470, 490), (490, 490), (495, 495)])
def test_defenders_stop_at_the_cap(before, then):
    game = fh.Game(table(defence_cap=490), (0, before)).scored("6S", by=0, tricks=6)
    assert (game.totals, game.winners) == ((40, then), ())
    assert game.sheet[-1].result.scores == (40, 40)


def test_contract_points_pass_the_cap():
    assert fh.Game(table(defence_cap=490), (480, 0)).scored("6S", by=0, tricks=6).winners == (0,)
    paid = table(defence_cap=490, failed_bid="to-defenders", defenders_can_win=False)
    game = fh.Game(paid, (0, 470)).scored("6H", by=0, tricks=5)
    assert (game.totals, game.winners) == ((0, 590), (1,))
    assert the_sum(game.sheet[0].result, 1, 470) == (
        "470 + 5 tricks × 10 = 520, held at 490, + 100 for beating 6♥ = 590"
    )


@pytest.mark.parametrize(
    ("when", "if_made", "if_failed"), [("always", 30, 40), ("on-defeat", 0, 40), ("never", 0, 0)]
)
def test_when_defenders_score(when, if_made, if_failed):
    game = fh.Game(table(defenders_score=when))
    assert [game.scored("7S", by=1, tricks=n).totals[0] for n in (7, 6)] == [if_made, if_failed]


def test_a_game_of_set_deals_has_no_target_and_does_not_count_a_throw_in():
    game = fh.Game(table(deals=2)).scored("10NT", by=0, tricks=10).scored("pass")
    assert not game.winners
    assert game.scored("10NT", by=1, tricks=10).winners == (0, 1)
    assert game.scored("10NT", by=1, tricks=9).winners == (0,)


@pytest.mark.parametrize("text", ["6H", "inkle hearts", "iH", "i♥", "Inkle in hearts"])
def test_an_inkle_is_read_and_cannot_be_the_contract(text):
    deal = after(auction("", table("american")), text, "pass", "pass", "pass")
    assert (deal.moves[0], deal.is_over, deal.contract, deal.scores) == ("6H", True, None, (0, 0))
    assert fh.Game(deal.rules).after(deal).dealer == deal.dealer


def test_only_the_first_two_callers_inkle():
    rules = table(inkles=True)
    assert "6C" in legal(auction("6S", rules)) and "6D" in legal(auction("6S 6C pass pass", rules))
    with pytest.raises(fh.IllegalMoveError, match="6♥ is an inkle, and only the first two callers"):
        auction("pass pass 6H", rules)
    with pytest.raises(fh.NotationError, match="this table does not play inkles"):
        auction("iH")


def test_a_passed_out_deal_can_be_played_with_no_trumps():
    deal = auction("pass pass pass pass", table(passed_out="no-trumps"))
    assert (deal.phase, deal.turn, deal.trump, deal.contractor) == ("play", NORTH, "NT", None)
    while not deal.is_over:
        assert deal.phase == "play" and not deal.view(deal.turn).kitty
        deal = deal.apply(fh.Bot("club").choose(deal.view(deal.turn)))
    assert (
        deal.scores == (10 * sum(deal.won[::2]), 10 * sum(deal.won[1::2])) and sum(deal.won) == 10
    )
    assert fh.Game(deal.rules.replace(defence_cap=490), (490, 490)).scored(
        "pass", tricks=(6, 4)
    ).totals == (490, 490)


@pytest.mark.parametrize(
    ("calls", "turn"),
    [
        ("6H pass 7H pass 8H", SOUTH),
        ("6H pass 7C pass 7H", EAST),
        ("pass 6H pass pass", NORTH),
        ("6H pass 7H pass pass", None),
        ("7H pass misere pass open-misere", EAST),
    ],
)
def test_after_a_pass_only_a_new_suit_lets_you_in(calls, turn):
    assert auction(calls, table(auction="new-suit")).auction.turn == turn


@pytest.mark.parametrize("style", ["open", "pass-is-final", "new-suit"])
def test_the_last_bidder_may_raise(style):
    deal = auction("6H pass pass pass", table(auction=style, raise_own_bid=True))
    assert (deal.turn, deal.contract) == (NORTH, None)
    assert [deal.apply(call).contract for call in ("pass", "8H")] == ["6H", "8H"]
    assert [after(deal, "7S", *["pass"] * n).turn for n in range(4)] == [EAST, SOUTH, WEST, NORTH]


def test_the_joker_is_barred_from_a_suit_that_was_not_followed():
    deal = failed_in_spades(table("american"))
    assert legal(deal) == moves("6C 5H") and "JK" in legal(failed_in_spades(table("family")))
    with pytest.raises(fh.IllegalMoveError, match="Earlier you failed to follow spades"):
        deal.apply("JK")


def test_a_misere_may_wait_for_a_bid_of_eight():
    rules = table(open_misere={"gate": "eight-or-more"})
    assert ["open-misere" in legal(auction(bid, rules)) for bid in ("7NT", "8S")] == [False, True]


@pytest.mark.parametrize(
    ("name", "sevens", "ten_no_trumps"),
    [
        ("original", [80, 120, 160, 200, 240], 600),
        ("inverted", [120, 80, 200, 160, 240], 600),
        ("perfect", [120, 140, 160, 180, 200], 500),
    ],
)
def test_the_older_tables_of_values(name, sevens, ten_no_trumps):
    rules = table(values=name)
    assert [rules.value(f"7{suit}") for suit in ("S", "C", "D", "H", "NT")] == sevens
    assert rules.value("10NT") == ten_no_trumps


def test_quebec_pays_a_failed_bid_to_the_defenders_and_nothing_for_tricks():
    game = fh.Game(table("quebec")).scored("8H", by=0, tricks=7).scored("misère", by=1, tricks=0)
    assert (game.totals, game.winners) == ((0, 800), ())
    assert game.scored("7H", by=2, tricks=1).winners == (1,)


@pytest.mark.parametrize(
    ("house", "words"),
    [
        ({"auction": "one-call", "raise_own_bid": True}, "each player has only one"),
        ({"misere": {"gate": "eight-or-more", "value": 200}}, "Misère could never be bid"),
        ({"deals": 41}, "from 1 to 40"),
        ({"deals": 0}, "from 1 to 40"),
        ({"deals": True}, "from 1 to 40"),
        ({"defence_cap": -10}, "defending can lift a side to"),
    ],
)
def test_nonsense_is_refused_in_a_players_words(house, words):
    with pytest.raises(fh.RulesError, match=words):
        table(**house)


def test_a_code_takes_the_first_version_that_can_hold_its_rules():
    tables = [table("family"), table(values="perfect"), table("quebec"), table(auction="new-suit")]
    codes = [rules_to_code(rules) for rules in tables]
    assert [decode(code, "", 2000)[0] for code in codes] == [1, 1, 3, 2]
    assert [rules_from_code(code) for code in codes] == tables


@pytest.mark.parametrize(
    ("text", "call"),
    [
        *((word, "misere") for word in ("nula", "Nulla", "nulot", "NELLO")),
        ("lay down misere", "open-misere"),
        ("Lay-down misère", "open-misere"),
        ("7 no-ies", "7NT"),
        ("8 no", "8NT"),
    ],
)
def test_regional_words_are_read(text, call):
    assert auction("", table("family")).apply(text).moves == (call,)


def test_a_tables_own_name_comes_before_a_regional_word():
    rules = table("family", open_misere={"name": "Nello"})
    assert auction("nello", rules).moves == ("open-misere",)


def test_a_deal_is_scored_with_no_cards():
    game = fh.Game().scored("6S", by=0, tricks=10)
    assert (game.totals, game.dealer) == ((250, 0), NORTH)
    assert game.scored("seven hearts", by="West", tricks=6).totals == (290, -200)
    assert game.scored("Hi-lo", by=1, value=350, made=True).totals == (250, 350)
    assert fh.Game(THREE).scored("7S", by=1, tricks=(2, 7, 1)).totals == (20, 140, 10)
    assert fh.Game(THREE).scored("misere", by=1, tricks=1).totals == (0, -250, 0)


@pytest.mark.parametrize(
    ("rules", "deal", "words"),
    [
        (table(), {"bid": "7S", "by": 0, "tricks": 11}, "no side can take eleven"),
        (table(), {"bid": "7S", "by": 0, "tricks": -1}, "fewer than no tricks"),
        (table(), {"bid": "7S", "by": 0, "tricks": "7"}, "not a number of tricks"),
        (table(), {"bid": "7S", "by": 4, "tricks": 7}, "no seat"),
        (table(), {"bid": "7S", "tricks": 7}, "who made the bid"),
        (table(), {"bid": "7S", "by": 0}, "how many tricks"),
        (table(), {"bid": "pass", "tricks": (5, 5)}, "is not played"),
        (table(), {"bid": "Hi-lo", "by": 0, "value": 350}, "whether it was made"),
        (table(), {"bid": " ", "by": 0, "value": 350, "made": True}, "a name"),
        (table("casual"), {"bid": "misere", "by": 0, "tricks": 0}, "does not play misère"),
        (table("american"), {"bid": "6H", "by": 0, "tricks": 6}, "inkle cannot be the contract"),
        (THREE, {"bid": "7S", "by": 0, "tricks": 7}, "give the tricks of each"),
        (THREE, {"bid": "7S", "by": 0, "tricks": (7, 2, 2)}, "add up to 11"),
    ],
)
def test_an_impossible_deal_is_refused_with_its_cause(rules, deal, words):
    with pytest.raises(fh.NotationError, match=words):
        fh.Game(rules).scored(**deal)
