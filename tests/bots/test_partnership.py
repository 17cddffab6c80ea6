"""Indications, and the things that a partner expects of a bot."""

from collections import Counter
from dataclasses import replace

import pytest

import fivehundred as fh
from fivehundred.bots.bidding.forecast import forecast
from fivehundred.coach.meanings import meaning_of
from fivehundred.core.moves import OPEN_MISERE, Call
from fivehundred.core.rules import PRESETS
from tests.support.positions import SOUTH, after, table

LEVELS = ["beginner", "club", "expert"]
TALKING = table(conventions="indications")
SHOWN = {"S": "JS JC AS", "C": "JC JS AC", "D": "JD JH AD", "H": "JH JD AH", "NT": "JK"}


def south_holding(hand, *calls, rules=None, totals=None):
    """South's view after the calls."""
    rules, held = rules or table(), fh.hand(hand)
    rest = rules.cards.without(held)
    hands = [rest[:10], rest[10:20], held, rest[20:30]]
    deal = fh.Deal.from_hands(rules, hands, dealer=(SOUTH - len(calls) - 1) % 4)
    return replace(after(deal, *calls).view(SOUTH), totals=totals)


def auctions(bot, rules, count):
    for seed in range(count):
        deal = fh.Deal.random(rules, f"partnership/{seed}")
        while deal.phase == "auction":
            deal = deal.apply(bot(deal.view(deal.turn)))
        yield deal


@pytest.mark.parametrize("level", LEVELS)
def test_a_first_six_holds_the_card_that_it_shows(level):
    shown = Counter()
    for deal in auctions(fh.Bot(level, conventions="indications"), table(), 80):
        firsts = dict(reversed([made for made in deal.auction.calls if made[1] != "pass"]))
        for seat, bid in firsts.items():
            if bid.tricks == 6:
                assert set(fh.hand(SHOWN[bid.trump])) & set(deal.dealt[seat]), deal.record()
                shown[bid.trump] += 1
    assert shown["NT"] > 3 and shown.total() > 20


def test_natural_is_the_default_and_a_table_can_choose_otherwise():
    hand = "JK 9H 6H 5H 8S 7S 6D 8D 9C 6C"
    assert fh.Bot()(south_holding(hand)) == fh.advise(south_holding(hand)).move == "pass"
    assert fh.Bot(conventions="indications")(south_holding(hand)) == "6NT"
    assert fh.Bot()(south_holding(hand, rules=TALKING)) == "6NT"
    assert fh.Bot(conventions="natural")(south_holding(hand, rules=TALKING)) == "pass"
    advice = fh.advise(south_holding(hand), conventions="indications")
    assert advice.move == "6NT" and "shows the joker" in advice.reason
    assert "would show a bower or the ace of hearts" in advice.why_not("6H")
    with pytest.raises(fh.NotationError, match="choose natural or indications"):
        fh.Bot(conventions="acol")


def test_nothing_is_shown_to_a_partner_who_cannot_answer():
    hand, rules = "JK 9H 6H 5H 8S 7S 6D 8D 9C 6C", TALKING.replace(auction="one-call")
    assert fh.Bot()(south_holding(hand, rules=rules)) == "6NT"
    assert fh.Bot()(south_holding(hand, "pass", "pass", rules=rules)) == "pass"


@pytest.mark.parametrize("level", ["club", "expert"])
def test_partners_joker_is_answered_with_a_suit(level):
    view = south_holding("JH AH 10H 8H 6H AS 8S 9D 7C 6C", "6NT", "pass", rules=TALKING)
    assert fh.Bot(level)(view) in ("7H", "8H")
    assert fh.count_hand(view).call == "7H"


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_bears_with_a_partner_whose_six_cannot_be_an_indication(level):
    view = south_holding("JK JH JD AH 9H AS KS 9D 7C 6C", "6NT", "pass", rules=TALKING)
    assert fh.Bot(level)(view).strain == "H"


def test_a_call_is_explained_by_the_tables_conventions():
    calls = ("6NT", "pass", "7H", "pass", "8H")
    natural, talking = (after(fh.Deal.random(r, 1), *calls).auction for r in (table(), TALKING))
    assert "shows the joker" in meaning_of(talking, 0)
    assert "joker" not in meaning_of(natural, 0)
    assert "seven tricks, with hearts as trumps" in meaning_of(talking, 2)
    assert "It is a raise" in meaning_of(talking, 4)


@pytest.mark.parametrize("level", LEVELS)
def test_the_joker_leaves_partner_on_lead_against_an_open_misere(level):
    hands = [
        "JK 10S 9S 8S AC JC 4C QD 8D 5D",
        "AS KS JS 6S QC 10D 9D 7D 6D AH",
        "4S 10C 9C 6C AD KD JD KH JH 5H",
        "7S 5S 8C 7C 4D QH 8H 7H 6H 4H",
    ]
    moves = ["pass", "pass", "pass", "open-misere", "QS 7S 5S KC QH", "4D", "QD", "AD", "5H", "4H"]
    deal = after(fh.Deal.from_hands(table("family"), hands), *moves)
    assert fh.Bot(level)(deal.view(0)) != "JK"


@pytest.mark.parametrize("level", ["club", "expert"])
def test_a_bid_that_wins_the_game_is_left_alone(level):
    hand = "JK JD AH 9H AS KS AC 5C 8D 7D"
    view = south_holding(hand, "7H", "pass", rules=table("australian"), totals=(400, 0))
    assert fh.Bot(level)(view) == "pass"


@pytest.mark.parametrize("level", LEVELS)
def test_no_ten_is_bid_as_a_sacrifice_without_the_joker(level):
    view = south_holding("JH JD AH KH QH 9H 8H AS KS 7C", "9NT")
    assert forecast(view, Call("10H"), SOUTH).of_making(Call("10H")) < 0.5
    assert fh.Bot(level)(view) == "pass"


@pytest.mark.parametrize("level", ["club", "expert"])
def test_good_support_raises_partners_seven(level):
    assert fh.Bot(level)(south_holding("JK JD 8H 6H AS 9S 9C 7D 10D 6C", "7H", "pass")) == "8H"


def test_partners_suit_is_led_back_in_no_trumps():
    hands = [
        "KS QS JS 10S 9S AH AD KD AC JK",
        "8S 7S 4H 5H 6H 4D 5D 6D 5C 6C",
        "AS 5S KH 7H 7D 8D KC QC 7C 8C",
    ]
    rules = table()
    hands.append(rules.cards.without(fh.hand(" ".join(hands)))[:10])
    deal = after(fh.Deal.from_hands(rules, hands), "9NT", "pass", "pass", "pass")
    deal = after(deal, deal.kitty, "JK=none", "AH", "4H", "7H")
    deal = after(deal, deal.legal_moves[0], "KS", "7S", "AS")
    deal = deal.apply(deal.legal_moves[0])
    assert [fh.Bot(level)(deal.view(SOUTH)) for level in ("club", "expert")] == ["5S", "5S"]


@pytest.mark.parametrize("preset", PRESETS)
def test_open_misere_is_rare_and_most_deals_are_played(preset):
    contracts = Counter(deal.contract for deal in auctions(fh.Bot(), PRESETS[preset], 200))
    played = contracts.total() - contracts[None]
    assert played >= 160 and contracts[OPEN_MISERE] <= played / 20


@pytest.mark.parametrize("level", LEVELS)
def test_an_open_misere_is_no_sacrifice_at_a_level_score(level):
    view = south_holding("4H 6H 9H QH 6S 9S 6C 10C 5D KD", "9H")
    assert 0.1 < forecast(view, OPEN_MISERE, SOUTH).of_making(OPEN_MISERE) < 0.7
    assert fh.Bot(level)(view) == fh.advise(view).move == "pass"
