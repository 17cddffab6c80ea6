"""The last 50 deals, the way from each to Review, and what they say of the player."""

import json
import re
from functools import cache

import pytest

import fivehundred as fh
from fivehundred.core.moves import card_in
from fivehundred_tutor.pages import Progress, Review
from tests.support import deal_counter
from tests.support.fake_browser import Tab
from tests.support.games import finish, seated
from tests.support.positions import table
from tests.support.puzzling import opened
from tests.support.sections import find, listed_deals, paste, progress_shown, send, texts, words

CLUB = fh.Bot("club")


def sound(deal):
    return CLUB.choose(deal.view(deal.turn))


def timid(deal):
    return "pass" if deal.phase == "auction" else sound(deal)


def rash(deal):
    if deal.phase != "auction":
        return sound(deal)
    return next((call for call in deal.legal_moves if call[0] == "8"), "pass")


def meek(deal):
    """Always plays its weakest card."""
    if deal.phase != "play":
        return sound(deal)
    return min(deal.legal_moves, key=lambda play: deal.order.strength(card_in(play), None))


def stingy(deal):
    """Bids as little as it can. The others are made to pass."""
    move = sound(deal)
    return re.sub(r"^\d+", "6", move) if deal.phase == "auction" else move


@cache
def deals_of(player, count, preset="standard"):
    rules, deals = table(preset), []
    south = {3: 2, 4: 2, 6: 3}[rules.players]
    others = timid if player is stingy else sound
    for seed in range(count):
        deal = fh.Deal.random(rules, seed, dealer=seed % rules.players)
        while not deal.is_over:
            deal = deal.apply((player if deal.turn == south else others)(deal))
        deals.append(deal)
    return deals


def storage_with(deals):
    tab = Tab({}).hello()
    for deal in deals:
        tab.learner.keep_deal("game", deal)
    return tab.flush().storage


def listed(storage):
    page = opened(Progress, storage)[1]
    remarks = [
        {
            "text": each["children"][0],
            "advice": "".join(texts(each, "b")),
            "lesson": {words(link): link["page"] for link in find(each, "link")},
        }
        for each in find(find(page, "remarks"), "li")
    ]
    return {
        "deals": listed_deals(page),
        "remarks": remarks,
        "note": texts(page, "deal-list", "p")[-1],
    }


SENTENCES = {
    r"You made a bid in (\w+) of (\d+) deals\.": ("bid", "called"),
    r"You won the auction (\d+) times, and made (\w+) of .*": ("contracts", "made"),
    r"In (\d+) of the (\d+) contracts .* two tricks more .*": ("two spare", "made with tricks"),
    r"You won .* suit (\d+) times, .* trump in (\w+) of them\.": ("in a suit", "led a trump"),
    r"You defended against (\d+) contracts, and (\w+) of them failed\.": ("defended", "beat"),
    r"Playing last, you had (\d+) choices .* it in (\w+) of them\.": ("could take", "took"),
}


@pytest.mark.parametrize(
    ("player", "advice"),
    [
        (sound, set()),
        (timid, {"passing with cards"}),
        (rash, {"bidding too high"}),
        (stingy, {"bidding too low"}),
        (meek, {"draw the other players' trumps", "take the trick"}),
    ],
)
def test_every_figure_is_true_and_the_advice_fits_the_player(player, advice):
    storage = storage_with(deals_of(player, 60))
    counts, remarks = deal_counter.count(storage), listed(storage)["remarks"]
    assert len(remarks) >= 2
    for remark in remarks:
        (pattern,) = (each for each in SENTENCES if re.fullmatch(each, remark["text"]))
        told = re.fullmatch(pattern, remark["text"]).groups()
        assert told == tuple(str(counts[name] or "none") for name in SENTENCES[pattern])
        assert bool(remark["lesson"]) == bool(remark["advice"])
    given = "".join(remark["advice"] for remark in remarks)
    assert all(words in given for words in advice) and bool(given) == bool(advice)


def test_nothing_is_said_of_too_few_deals():
    few = listed(storage_with(deals_of(timid, 60)[:9]))
    assert (len(few["deals"]), few["remarks"]) == (9, [])
    assert few["note"].startswith("Play one more deal")
    enough = listed(storage_with(deals_of(timid, 60)[:10]))["remarks"]
    assert enough[0]["lesson"] == {"Lesson 11: What to bid": "11-what-to-bid.ipynb"}
    assert not any("won the auction" in remark["text"] for remark in enough)


@pytest.mark.parametrize("preset", ["standard", "family", "three-handed", "six-handed-pairs"])
def test_each_row_tells_its_deal_and_opens_it_in_review(preset):
    deals = deals_of(sound, 3, preset)
    tab, review = opened(Review, storage_with(deals))
    rows = listed_deals(review.deal_list)
    for row, deal in zip(rows, reversed(deals), strict=True):
        send(review.deal_list, row["id"])
        assert review.exercise.deal == deal
        assert [each["id"] for each in listed_deals(review.deal_list) if each["is_open"]] == [
            row["id"]
        ]
        if deal.contract:
            assert row["title"].endswith(deal.rules.label(deal.contract))
            is_made = deal.scores[deal.contractor % deal.rules.sides] > 0
            assert row["text"].startswith("Made" if is_made else "Failed")
    assert opened(Review, tab.flush().storage)[1].exercise.deal == deals[0]


def test_a_deal_finished_at_play_is_listed():
    tab, play = seated(seed=4)
    finish(play)
    (row,) = listed(tab.flush().storage)["deals"]
    assert int(row["points"].replace("−", "-")) == play.match.standing.totals[0]


def test_a_deal_left_before_its_last_card_is_listed_as_unfinished():
    (row,) = listed(storage_with([deals_of(sound, 10)[0].history()[-2]]))["deals"]
    assert (row["title"], row["points"]) == ("Unfinished", "0")


def test_a_link_opens_its_deal_and_a_reload_keeps_the_place_in_it():
    deals = deals_of(sound, 10)
    storage = storage_with(deals)
    tab, review = opened(Review, storage, f"?deal={listed(storage)['deals'][-1]['id'][5:]}")
    assert review.exercise.deal == deals[0] and tab.page.state["link_is_spent"]
    review.pick(["later"])
    again = opened(Review, tab.flush().storage)[1]
    assert (again.exercise.deal, again.exercise.line.at) == (deals[0], review.exercise.line.at)
    tab, review = opened(Review, storage, "?deal=<b>gone")
    assert "not among the last 50" in tab.notices and review.exercise.deal == deals[0]


def test_where_no_link_can_carry_it_a_deal_reaches_review_through_storage():
    deals = deals_of(sound, 10)
    reviewing, review = opened(Review, storage_with(deals))
    tab, page = opened(Progress, reviewing.flush().storage)
    send(page, listed_deals(page)[-1]["id"])
    tab.flush()
    reviewing.hear_other_tabs()
    assert review.exercise.deal == deals[0]
    assert opened(Review, tab.storage)[1].exercise.deal == deals[0]


def test_two_tabs_keep_each_others_deals():
    storage = {}
    tabs = [Tab(storage).hello(), Tab(storage).hello()]
    for number, deal in enumerate(deals_of(sound, 10)):
        tabs[number % 2].learner.keep_deal("game", deal)
    for tab in tabs:
        tab.flush()
    assert len(listed(storage)["deals"]) == 10


@pytest.mark.parametrize("carrier", ["code", "file"])
def test_the_last_fifty_travel(carrier):
    storage = storage_with(deals_of(sound, 60))
    tab, page = opened(Progress)
    paste(page, progress_shown(opened(Progress, storage)[1])[carrier])
    assert listed(tab.flush().storage) == listed(storage)
    assert len(listed(storage)["deals"]) == 50


@pytest.mark.parametrize(("part", "text"), [("contract", "7H"), ("moves", "9Z"), ("cards", "AS")])
def test_a_deal_that_cannot_be_replayed_is_reported_and_the_rest_are_listed(part, text):
    storage = storage_with(deals_of(sound, 10))
    key = next(key for key in storage if key.startswith("played:"))
    record = json.loads(storage[key])
    record["deal"][part] = text
    storage[key] = json.dumps(record)
    _, page = opened(Progress, storage)
    assert len(listed_deals(page)) == 9
    assert len(texts(page, "unreadable", "li")) == 1 and key in page.learner.store.unreadable
