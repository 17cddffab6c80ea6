"""The lowest bid, a dealer who must bid, both sides out, the first lead and a limit on deals."""

import pytest

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred.bots.simulation.playouts import Playouts
from fivehundred.core.chance import Chance
from fivehundred.formats.codes import decode, rules_from_code, rules_to_code
from tests.support.positions import after, table

SETTINGS = [
    {"lowest_bid": 7},
    {"lowest_bid": 8},
    {"passed_out": "dealer-bids"},
    {"both_out": "higher-total"},
    {"first_lead": "dealers-left"},
    {"most_deals": 3},
    {"conventions": "indications"},
]


def dealt(*moves, seed=1, **settings):
    """West deals, so North calls first."""
    return after(fh.Deal.random(table(**settings), seed), *moves)


@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_a_setting_travels_in_a_code_and_a_record(settings):
    rules = table(**settings)
    assert decode(rules_to_code(rules), "", 2000)[0] == 4
    assert rules_from_code(rules_to_code(rules)) == rules
    deal = played_out(fh.Deal.random(rules, 5))
    assert fh.read_record(deal.record()) == deal


@pytest.mark.parametrize("level", ["beginner", "club", "expert"])
@pytest.mark.parametrize("settings", SETTINGS, ids=str)
def test_every_bot_gets_through_an_auction_and_a_trick(settings, level):
    for seed in range(3):
        deal = fh.Deal.random(table(**settings), seed)
        while not (deal.is_over or deal.tricks):
            deal = deal.apply(fh.Bot(level)(deal.view(deal.turn)))
        assert deal.tricks or deal.contract is None


def test_a_bid_under_the_lowest_is_refused_and_a_misere_keeps_its_gate():
    deal = dealt(lowest_bid=8)
    assert deal.legal_moves[:2] == ("pass", "8S")
    assert "misere" not in deal.legal_moves and "misere" in deal.apply("8S").legal_moves
    with pytest.raises(fh.IllegalMoveError, match="the lowest bid is for eight tricks"):
        deal.apply("7NT")
    with pytest.raises(fh.NotationError, match="the lowest bid is for eight tricks"):
        fh.Game(deal.rules).scored("7H", "South", 7)


def test_a_dealer_may_not_pass_last_and_the_others_may_then_bid_again():
    deal = dealt("pass", "pass", "pass", passed_out="dealer-bids")
    assert "pass" not in deal.legal_moves
    with pytest.raises(fh.IllegalMoveError, match="the dealer must then bid"):
        deal.apply("pass")
    assert deal.apply("6S").turn == 0
    assert "pass" in dealt("pass", "6S", "pass", passed_out="dealer-bids").legal_moves


def test_a_dealer_with_nothing_is_advised_to_bid_the_least():
    rules, hand = table(passed_out="dealer-bids"), fh.hand("4H 5H 6H 7H 5S 6S 5C 6C 4D 5D")
    rest = rules.cards.without(hand)
    deal = fh.Deal.from_hands(rules, [rest[:10], rest[10:20], rest[20:30], hand])
    view = after(deal, "pass", "pass", "pass").view(3)
    assert fh.count_hand(view).call == "6H"
    assert "may not pass" in fh.count_hand(view).working
    assert fh.advise(view).move in view.legal_moves


@pytest.mark.parametrize(
    ("settings", "theirs", "winners"),
    [
        ({}, 490, (0,)),
        ({"both_out": "higher-total"}, 490, (1,)),
        ({"both_out": "higher-total"}, 480, (0, 1)),
        ({"both_out": "higher-total"}, 470, (0,)),
        ({"both_out": "higher-total", "defenders_can_win": False}, 490, (0,)),
    ],
)
def test_when_both_sides_are_out(settings, theirs, winners):
    game = fh.Game(table(**settings), (370, theirs)).scored("7S", "South", 7)
    assert (game.totals[0], game.winners) == (510, winners)


def test_the_dealers_left_leads_or_the_next_who_is_in_play():
    deal = dealt("pass", "7H", "pass", "pass", "pass", first_lead="dealers-left")
    assert (deal.turn, deal.apply(deal.kitty).turn) == (1, 0)
    calls = ["pass", "7H", "misere", "pass", "pass", "pass"]
    deal = dealt(*calls, first_lead="dealers-left")
    assert deal.apply(deal.kitty).trick.seats == (1, 2, 3)


def test_the_contractor_nominates_before_somebody_else_leads():
    seed = next(seed for seed in range(99) if "JK" in fh.Deal.random(seed=seed).hands[1])
    deal = dealt("pass", "7NT", "pass", "pass", "pass", seed=seed, first_lead="dealers-left")
    deal = deal.apply(deal.kitty)
    assert (deal.phase, deal.turn, deal.apply("JK=H").turn) == ("nomination", 1, 0)


def test_a_play_out_begins_with_the_same_leader():
    deal = dealt("pass", "7H", "pass", "pass", "pass", first_lead="dealers-left")
    (line,) = Playouts.sampled(deal.view(1), Chance(0), 1).lines(deal.kitty, [0])
    assert line[0].seats[0] == 0


def test_a_game_of_at_most_three_deals_ends_at_the_target_or_after_the_third():
    game = fh.Game(table(most_deals=3))
    assert game.scored("10NT", "East", 10).winners == (1,)
    game = game.scored("6S", "South", 6).scored("pass").scored("6S", "South", 6)
    assert not game.winners
    assert game.scored("7S", "East", 7).winners == (1,)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"lowest_bid": 7, "inkles": True}, "An inkle is a bid of six"),
        ({"lowest_bid": 9}, "choose 6, 7 or 8"),
        ({"most_deals": 4, "deals": 4}, "has no target"),
        ({"most_deals": 41}, "from 1 to 40"),
    ],
)
def test_a_mix_that_cannot_be_played_is_refused(settings, cause):
    with pytest.raises(fh.RulesError, match=cause):
        fh.Rules(**settings)


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("bird", "JK"),
        ("Best Bower, AS", "JK AS"),
        ("black joker red joker", "JK JK2"),
        ("fou blanc fou de couleur", "JK JK2"),
        ("valet de pique", "JS"),
        ("as de cœur AS dame de trèfle 10 de carreau", "AH AS QC 10D"),
        ("joker 5S", "JK 5S"),
    ],
)
def test_other_words_for_cards(typed, cards):
    assert fh.hand(typed) == fh.hand(cards)


@pytest.mark.parametrize(
    ("typed", "call"),
    [
        ("Passe", "pass"),
        ("7 piques", "7S"),
        ("7 coeurs", "7H"),
        ("sept cœurs", "7H"),
        ("9 carreaux", "9D"),
        ("8 sans atout", "8NT"),
        ("misère ouverte", "open-misere"),
    ],
)
def test_calls_in_french(typed, call):
    assert fh.Rules().read_call(typed) == call
