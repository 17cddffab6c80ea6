"""The bid chart, the referee and the coach, for a game with real cards."""

from dataclasses import asdict
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.at_the_table import Phone
from tests.support.positions import any_rules, table
from tests.support.referee import Referee
from tests.support.sections import find, texts
from tests.words.checker import contracts

HAND = "JK JH AH 9H 6H AS 8S KD 7C 6C"


def chart(phone):
    (felt,) = phone.blocks("felt")
    beats = [id[5:] for id in felt["pickable"] if id not in felt["dimmed"]]
    return beats, [id[5:] for id in felt["marks"]]


def test_the_chart_shows_what_beats_a_bid_and_what_wins_the_game():
    phone = Phone().start().score(1, "8H", 8).tap("tab:bids", "call:7H", "side:1")
    beats, wins = chart(phone)
    assert beats[:2] == ["7NT", "8S"] and "misere" in beats and wins[0] == "7NT"
    assert "the lowest bid is 7NT" in phone.words
    assert set(chart(phone.tap("side:0"))[1]) == {"10D", "10H", "10NT", "open-misere"}


@settings(max_examples=25)
@given(any_rules, st.sampled_from(contracts.LADDER[:20]))
def test_the_chart_agrees_with_a_separate_referee(rules, standing):
    beats, _ = chart(Phone(rules=rules).tap("tab:bids", f"call:{standing}"))
    calls = [(rules.sides, "misere"), (rules.sides, standing)]
    allowed = [call for call in rules.heights if contracts.may_bid(asdict(rules), calls, 0, call)]
    assert set(beats) == set(allowed)


@pytest.mark.parametrize(
    ("rules", "taps", "trick", "words"),
    [
        (table(), ["trumps:H"], "AH JD KH 5S", "J♦ wins: J♦ (the left bower)"),
        (table(), ["trumps:NT"], "AH JD JK 5S", "The joker wins"),
        (table(), ["trumps:NT", "joker:S"], "AH JD JK 5S", "A♥ wins"),
        (table(), ["trumps:misere"], "5H 9H AS", "9♥ wins"),
        (table("quebec"), ["trumps:NT"], "JK2 AH JK 5S", "The joker wins"),
    ],
)
def test_who_won(rules, taps, trick, words):
    phone = Phone(rules=rules).tap("tab:referee", *taps).tap_cards(trick)
    assert words in phone.words == phone.reloaded().words


@settings(max_examples=60)
@given(any_rules, st.integers(0, 10**6))
def test_may_i_play_agrees_with_a_separate_referee(rules, seed):
    random = Random(seed)
    trump = random.choice(["S", "H", "NT", "NT", *(["misere"] if rules.miseres else [])])
    led, *hand = random.sample([str(card) for card in rules.cards if not card.is_joker], 4)
    hand = random.sample([*hand, "JK"], 4)
    referee = Referee(
        "NT" if trump == "misere" else trump,
        may_trump_any_time=rules.trump_any_time,
        may_joker_any_time=rules.joker_any_time,
        joker_is_forced=trump == "misere" and rules.joker == "strict",
    )
    phone = Phone(rules=rules).tap("tab:referee", "ask:may", f"trumps:{trump}")
    phone.tap_cards(" ".join([led, *hand])).tap("rule")
    if "Tick each" in phone.words:
        phone.tap("rule")
    assert texts(phone.page, "ruling", "prompt")[0].startswith("Yes") == (
        hand[0] in referee.legal(hand, [led])
    )


def test_the_joker_is_asked_about_what_went_before():
    phone = Phone(rules=table("american")).tap("tab:referee", "ask:may", "trumps:NT")
    assert not phone.tap_cards("KS JK 5H").tap("rule").blocks("ruling")
    assert "Which suits have you failed to follow" in phone.words
    assert "Yes" in phone.tap("rule").words
    assert "Earlier you failed to follow spades" in phone.tap("back", "failed:S", "rule").words
    phone = Phone().tap("tab:referee", "ask:may", "trumps:NT", "leading", "card:JK", "named:H")
    assert not phone.tap("card:5H", "rule").blocks("ruling")
    assert not phone.tap("earlier:H").reloaded().blocks("ruling")
    assert "Hearts have been led already" in phone.tap("rule").words
    assert "Yes" in phone.tap("back", "earlier:H", "rule").words


def test_mishaps_are_labelled_as_customs():
    words = Phone().tap("tab:referee", "ask:mishaps").words
    assert all(f"{each}: the custom" in words for each in ("revoke", "misdeal", "out of turn"))


def test_the_coach_bids_a_real_hand_and_then_discards(slow_host):
    phone = Phone().tap("tab:coach").tap_cards(HAND).enter("typed-calls", "pass 6 spades")
    assert "North (partner): pass. East on your right: 6♠." in phone.words
    assert "The coach is looking" in phone.tap("advise").words
    slow_host.finish()
    assert "Bid 7♥" in phone.words
    phone.tap("discard").tap_cards("5H 9D 10C")
    slow_host.finish()
    (ruling,) = phone.blocks("ruling")
    marked = [each for each in find(ruling, "span") if each["attributes"]["data-marked"]]
    discard = {card["code"] for card in find(marked, "card")}
    assert len(discard) == 3 and not discard & {"JK", "JH", "5H", "AS"}


@pytest.mark.parametrize(
    ("taps", "entry", "text", "cause"),
    [
        (["tab:referee", "trumps:H"], "typed-trick", "AH, ace of hearts", "A♥ twice"),
        (["tab:referee", "trumps:H"], "typed-trick", "AH KH QH 9H 8H", "this trick has four"),
        (["tab:referee", "trumps:H"], "typed-trick", "2S", "not in the 43-card pack"),
        (["tab:referee", "ask:may", "trumps:H", "card:AH"], "typed-card", "AH", "A♥ twice"),
        (["tab:coach"], "typed-hand", "JK JH", "a hand has ten"),
        (["tab:coach"], "typed-hand", HAND + " 5C", "that makes eleven"),
        (["tab:coach", *(f"card:{c}" for c in HAND.split())], "typed-calls", "7H 7S", "worth more"),
        (
            ["tab:coach", *(f"card:{c}" for c in HAND.split())],
            "typed-calls",
            "pass " * 4,
            "would end",
        ),
    ],
)
def test_an_impossible_entry_names_its_cause_and_keeps_what_was_typed(taps, entry, text, cause):
    phone = Phone().tap(*taps).enter(entry, text)
    assert cause in phone.refusal and phone.typed == [text]


def test_the_referee_asks_nothing_that_could_not_change_its_ruling():
    phone = Phone(rules=table("american")).tap("tab:referee", "ask:may", "trumps:NT")
    assert "No, not the joker" in phone.tap_cards("KS JK 5S").tap("rule").words


def test_the_referee_says_which_joker_is_which():
    phone = Phone(rules=table("quebec")).tap("tab:referee", "trumps:NT")
    assert "JK is the first joker, and beats JK2" in phone.words
