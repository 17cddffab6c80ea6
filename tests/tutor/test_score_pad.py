import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fivehundred_tutor.formats import transfer
from fivehundred_tutor.learner import importing, pads
from tests.support.at_the_table import Phone
from tests.support.positions import any_rules, table
from tests.support.sections import controls, send, to_copy


def test_three_taps_score_a_deal_and_show_its_sums_the_dealer_and_what_is_needed():
    phone = Phone().start()
    assert "Deal 1: Ann deals" in phone.words
    phone.score(1, "8H", 8).score(0, "7S", 6)
    assert phone.totals == [-120, 340] and "Deal 3: Cy deals" in phone.words
    assert phone.sheet["rows"][1]["sums"] == [
        "Ann & Cy: 20 − 140 for 7♠ failing = −120",
        "Bob & Di: 300 + 4 tricks × 10 = 340",
    ]
    assert phone.needs == ["Needs 620", "Needs 160: 7♣ would do"]


def test_the_cap_shows_on_the_sheet():
    phone = Phone(rules=table(defence_cap=490)).start().score(1, "10D", 10).score(0, "6S", 6)
    assert phone.totals == [40, 490]
    assert phone.sheet["rows"][1]["cells"][1] == {"total": "490", "change": "+10 capped"}


def test_any_line_is_corrected_or_removed_and_each_change_undone():
    phone = Phone().start().score(0, "7H", 7).score(1, "6S", 6)
    assert phone.tap("line:0").score(0, "7H", 6).totals == [-160, 80]
    assert phone.tap("line:0", "remove").totals == [40, 40]
    assert [phone.reloaded().tap("undo").totals for _ in range(4)] == [
        *([-160, 80], [240, 70], [200, 30], [0, 0])
    ]


def test_a_correction_that_ends_the_game_keeps_the_later_lines():
    phone = Phone().start()
    phone.score(0, "9NT", 9).score(1, "6S", 6).tap("line:0").score(0, "10NT", 10)
    assert phone.totals == [520, 0] and "Ann & Cy won" in phone.words
    assert "Not counted" in phone.sheet["rows"][1]["sums"][0]
    assert phone.tap("undo").totals == [460, 50]


@pytest.mark.parametrize(("seats", "by"), [("3 3", 2), ("6 3", 5)])
def test_three_sides_take_one_more_tap_when_it_matters(seats, by):
    phone = Phone().start(seats).score(by, "7S", 7, 1)
    assert phone.totals == [10, 20, 140]
    assert phone.score(by, "misere", 1).totals == [10, 20, -110]


def test_six_in_two_threes():
    phone = Phone().start("6 2").score(4, "7S", 7)
    assert phone.totals == [140, 30] and phone.sheet["heads"][0]["name"] == "Ann & Cy & Ed"


def test_a_contract_of_the_tables_own_is_offered_again():
    phone = Phone().start().tap("by:1", "own").enter("own-contract", " Hi-lo ", "350 points")
    assert phone.tap("fate:failed").totals == [0, -350]
    assert phone.tap("by:0", "own:350 Hi-lo", "fate:made").reloaded().totals == [350, -350]


def test_a_deal_that_nobody_bid_follows_the_tables_rule():
    assert "Deal 1: Bob deals" in Phone().start().tap("by:pass").words
    assert "Deal 1: Ann deals" in Phone(rules=table("american")).start().tap("by:pass").words
    played = Phone(rules=table(passed_out="no-trumps")).start().tap("by:pass", "tricks:7")
    assert played.totals == [70, 30]


@pytest.mark.parametrize(
    ("taps", "entry", "texts", "cause"),
    [
        (["by:0", "call:7H"], "typed-tricks", ["eleven"], "no side can take eleven"),
        (["by:0", "call:7H"], "typed-tricks", ["lots"], "lots"),
        (["by:0"], "typed-bid", ["5 hearts"], "six to ten tricks"),
        (["by:0"], "typed-bid", ["double nulla"], "does not play double misère"),
        (["by:0", "own"], "own-contract", ["Hi-lo", "0"], "from 1 to 100,000"),
        (["names"], "players", ["Ann", "Bob", "ann", "Di"], "Two players are called"),
        (["names"], "players", ["x" * 21, "Bob", "Cy", "Di"], "too long"),
    ],
)
def test_an_impossible_entry_names_its_cause_and_keeps_what_was_typed(taps, entry, texts, cause):
    phone = Phone().start().tap(*taps).enter(entry, *texts)
    assert cause in phone.refusal and phone.typed == phone.reloaded().typed == texts


@pytest.mark.parametrize(("typed", "total"), [("7 no-ies", 220), ("Nulot", 250), ("8 no", 320)])
def test_a_bid_may_be_typed_in_regional_words(typed, total):
    phone = Phone().start().tap("by:0").enter("typed-bid", typed)
    assert phone.tap("tricks:0" if total == 250 else "tricks:8").totals[0] == total


def test_names_stay_as_they_were_typed_and_never_start_a_line_of_the_message():
    names = ["=1+1", "<b>{x}</b>", "\ufeff@Zoe\u0308 ", "+Di\tDi"]
    phone = Phone().enter("players", *names).score(0, "10NT", 10)
    assert [head["name"] for head in phone.sheet["heads"]] == ["=1+1 & @Zoë", "<b>{x}</b> & +Di Di"]
    assert all(line[0].isalpha() and "\t" not in line for line in to_copy(phone.page).split("\n"))


def test_past_games_and_the_tally_are_kept_and_travel_in_a_file():
    phone = Phone().start().score(0, "10NT", 10).tap("new-game")
    phone.enter("players", "ann", "Cy", "Bob", "Di").score(2, "10H", 10).tap("new-game").start()
    elsewhere = Phone()
    saved = transfer.read_progress(transfer.to_file(phone.tab.learner.store.records))
    importing.Import(elsewhere.tab.learner, saved)
    elsewhere.tab.learner.notify()
    for each in (phone.reloaded(), elsewhere):
        assert "ann: 2 of 2 Bob: 1 of 2 Cy: 1 of 2 Di: 0 of 2" in each.words
        oldest = [id for id in each.on_offer if id.startswith("pad:")][-1]
        assert each.tap(oldest).totals == [520, 0]


def test_only_the_oldest_games_are_dropped():
    phone = Phone().start()
    for _ in range(pads.MOST_GAMES + 1):
        phone.score(0, "10NT", 10).tap("new-game").start()
    assert len([key for key in phone.storage if key.startswith("pad:")]) == pads.MOST_GAMES
    assert f"Ann: {pads.MOST_GAMES - 1} of" in phone.words


def test_a_game_keeps_its_rules_until_they_are_changed_on_purpose():
    phone = Phone().start().score(0, "7H", 6).score(1, "misere", 0)
    phone.tab.learner.keep_rules(table("casual"))
    assert "does not play misère" in phone.tap("rescore").refusal and phone.totals == [-200, 290]
    phone.tab.learner.keep_rules(table("quebec"))
    assert phone.tap("rescore").totals == [0, 700]


def test_two_tabs_lose_no_deal():
    first = Phone().start().tap("by:0", "call:7H")
    second = first.reloaded()
    first.tap("tricks:7")
    second.tap("tricks:8")
    assert len(first.reloaded().sheet["rows"]) == 2


VERSION_1 = {
    "v": 1,
    "at": 1,
    "begun": 1,
    "rules": (
        "eNpNjsEKwkAMRH9Fcs7CWlvwJ8QPqD0smmpwm5TdtODfm15KLwOZvGGmP2OLDbYXhLSqvFImQNCZBHBMuRLCr"
        "CxWAXu4cX0sMdK1ONR0EaHSShK0hEk3T5acBwfvnj9NR7qLTif5BeNpBzd1dzQqYeRSLVjh59cHiNqH5b1vqN"
        "vD9lNnY5WUAa0sdBCvGf7uMUW_"
    ),
    "names": ["Ann", "Bob", "Cy", "Di"],
    "dealer": 0,
    "lines": ["7H 0 8", "pass", "failed 1 350 Hi lo"],
}


def test_a_stored_pad_opens_and_a_damaged_one_is_reported_and_left():
    assert Phone({"pad:1": json.dumps(VERSION_1)}).totals == [200, -330]
    storage = {"pad:1": json.dumps(VERSION_1 | {"lines": ["7H 0 11"]})}
    phone, before = Phone(storage), dict(storage)
    phone.tab.learner.notify()
    assert "no side can take eleven" in phone.tab.notices and storage == before


@settings(max_examples=30)
@given(any_rules, st.integers(0, 10**6))
def test_any_taps_leave_a_page_that_a_reload_brings_back(rules, seed):
    random, phone = Random(seed), Phone(rules=rules).start(f"{rules.players} {rules.sides}")
    phone.tap(f"tab:{random.choice(['score', 'score', 'bids', 'referee', 'referee', 'coach'])}")
    for _ in range(40):
        choices = [id for id in phone.on_offer if not id.startswith("tab:")]
        kind = random.choice(sorted({id.partition(":")[0] for id in choices}) + ["card"] * 6)
        phone.tap(random.choice([id for id in choices if id.startswith(kind)] or choices))
        assert "None" not in phone.words
    again = phone.reloaded()
    assert (again.words, again.on_offer) == (phone.words, phone.on_offer)


def notes_on(phone, *ids):
    options = phone.blocks("button")
    return [option["note"] for id in ids for option in options if option.get("id") == id]


def test_undo_names_the_last_change_of_this_game_whatever_was_opened_meanwhile():
    phone = Phone().start().score(0, "6S", 6).tap("new-game").start().score(0, "7H", 7)
    phone.score(1, "6S", 6).tap("line:0").score(0, "7H", 6)
    for _ in range(2):
        phone.tap(*(id for id in phone.on_offer if id.startswith("pad:")))
    phone = phone.reloaded()
    assert notes_on(phone, "undo", "redo") == ["the correction of deal 1"]
    assert phone.tap("undo").totals == [240, 70]
    assert notes_on(phone, "undo", "redo") == ["deal 2", "the correction of deal 1"]


def test_a_game_with_no_changes_on_record_has_no_undo():
    assert "undo" not in Phone({"pad:1": json.dumps(VERSION_1)}).on_offer


def test_the_next_deals_number_follows_the_last_on_the_sheet():
    phone = Phone().start().score(0, "7H", 7).tap("by:pass")
    assert "Deal 2:" in phone.words
    rows = phone.score(0, "6S", 6).sheet["rows"]
    assert [row["label"].split()[0] for row in rows] == ["1.", "Thrown", "2."]
    assert "Deal 2: 6♠ by Ann" in to_copy(phone.page)


def test_names_that_were_cancelled_do_not_come_back():
    phone = Phone().start().tap("names")
    send(phone.page, "box:name:0", "Zed")
    assert phone.tap("cancel", "new-game").typed == ["Ann", "Bob", "Cy", "Di"]


def test_a_new_game_has_the_last_games_rules_and_names_them():
    phone = Phone()
    phone.tab.learner.visit_rules(table("family"))
    phone = phone.start().score(0, "10NT", 10).reloaded().tap("new-game")
    assert "Start a game to 500 (rules: Family)" in controls(phone.page)
    assert "Start a game to 500 (rules: Standard)" in controls(phone.tap("rules:own").page)
    assert "(Family)" in phone.tap("rules:last").start().score(0, "7H", 7).sheet["title"]


def test_where_the_dealer_must_bid_no_deal_is_thrown_in():
    assert "by:pass" in Phone().start().on_offer
    assert "by:pass" not in Phone(rules=table(passed_out="dealer-bids")).start().on_offer


def test_before_the_last_deal_the_lead_matters_and_not_the_target():
    phone = Phone(rules=table(most_deals=2)).start()
    assert all(needs.startswith("Needs 500") for needs in phone.needs)
    assert phone.score(0, "7S", 7).needs == ["110 ahead", "110 behind"]
