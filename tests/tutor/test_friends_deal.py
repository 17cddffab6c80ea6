import json

import pytest

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred.core.rules import PRESETS
from fivehundred.core.seats import south
from fivehundred.formats.codes import decode, encode
from fivehundred_tutor.formats.same_deal import SameDeal, read_same_deal
from fivehundred_tutor.pages import FriendsDeal, Play, Review
from fivehundred_tutor.scenes.same_deal import card_by_card
from tests.support.fake_browser import Tab
from tests.support.positions import declaring, table
from tests.support.sections import link_to_send, listed_deals

DEAL = played_out(fh.Deal.random(table(), seed=5))


def link_in(scene):
    return link_to_send(scene.below).removeprefix("friend.ipynb")


def opened(search, storage=None):
    tab = Tab({} if storage is None else storage, "friend")
    page = FriendsDeal(learner=tab.learner)
    tab.hello(search)
    return tab, page


def finish(page, moves=1000):
    for _ in range(moves):
        if page.exercise.solved:
            break
        page.pick(page.exercise.solution())
    return page.scene()


@pytest.mark.parametrize("preset", PRESETS)
def test_a_friend_who_plays_alike_gets_the_same_deal_and_a_tie(preset):
    tab = Tab({}, "play").hello()
    tab.learner.keep_rules(PRESETS[preset])
    play = Play(seed=2, learner=tab.learner)
    play.pick(["deal"])
    _, friend = opened(link_in(finish(play)))
    friend.pick(["deal"])
    assert finish(friend).feedback.title == "It is a tie."
    assert friend.exercise.deal == play.exercise.deal and friend.exercise.you == south(
        PRESETS[preset]
    )


def test_nothing_hidden_shows_until_the_end_and_a_reload_keeps_the_place():
    review = Review(DEAL, seat="East", learner=Tab({}, "review").hello().learner)
    search, storage = link_in(review.scene()), {}
    tab, friend = opened(search, storage)
    first = json.dumps(friend.pick(["deal"])[-1].as_json())
    assert all((f'"{card}"' in first) == (card in DEAL.dealt[1]) for card in table().cards)
    finish(friend, moves=12)
    tab.flush()
    assert opened(search, storage)[1].exercise.deal == friend.exercise.deal


def test_two_results_are_compared_card_by_card_and_can_be_sent_back():
    sent = DEAL.history()[0]
    while not sent.is_over:
        is_ours = sent.turn == 2 and sent.phase == "play"
        sent = sent.apply(sent.legal_moves[-1] if is_ours else fh.Bot()(sent.view(sent.turn)))
    _, friend = opened("?same=" + SameDeal(2, "club", None, (sent,)).code)
    friend.pick(["deal"])
    scene = finish(friend)
    (compared,) = [panel for panel in scene.below if panel["type"] == "compared"]
    tricks = [row for row in compared["rows"] if row["label"].startswith("Trick")]
    for row, yours, theirs in zip(tricks, DEAL.tricks, sent.tricks, strict=True):
        assert [cell["cards"] for cell in row["cells"]] == [yours.cards, theirs.cards]
        own = {trick.cards[trick.seats.index(2)] for trick in (yours, theirs)}
        assert row["differs"] == (len(own) == 2)
    assert any(row["differs"] for row in tricks)
    (back,) = opened(link_in(scene))[1].scene().below
    assert [row["cells"][::-1] for row in back["rows"]] == [r["cells"] for r in compared["rows"]]


CODE = SameDeal(2, "club", (100, -40), (DEAL,)).code


def changed(at, value):
    data = decode(CODE, "", 6000)
    data[at] = value
    return encode(data)


def test_a_link_is_short_and_of_version_1():
    data = decode(CODE, "", 6000)
    assert len(CODE) < 700 and (data[0], data[2], data[4:7]) == (1, 3, [2, "club", [100, -40]])
    assert read_same_deal(CODE + ".").plays == (DEAL,)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (CODE[:-20], "cut short"),
        (changed(0, 3), "newer version"),
        (changed(3, ["AS"] * 4), "should have ten"),
        (changed(4, 9), "no seat"),
        (changed(5, "wizard"), "a level that does not exist"),
        (changed(6, "lots"), "do not fit"),
        (changed(7, ["pass"]), "not finished"),
        (changed(7, [3]), "damaged"),
    ],
)
def test_a_bad_link_says_why(code, cause):
    assert cause in opened(f"?same={code}")[1].scene().prompt


def played_by_a_friend(storage, deal=DEAL):
    tab, friend = opened("?same=" + SameDeal(2, "club", (100, -40), (deal,)).code, storage)
    assert "You 100 · Them −40" in friend.scene().note and "club level" in friend.scene().note
    friend.pick(["deal"])
    friend.pick(["call:10NT"] if "call:10NT" in friend.scene().pickable else ["go"])
    finish(friend)
    tab.flush()
    return friend


def test_a_friends_result_has_a_review_and_the_review_page_opens_on_it():
    friend = played_by_a_friend(storage := {})
    deal, result = friend.exercise.deal, friend.scene().feedback
    friend.pick(["review"])
    assert (friend.exercise.deal, friend.exercise.totals) == (deal, (100, -40))
    assert friend.pick(["to-results"])[-1].feedback == result
    review = Review(learner=(tab := Tab(storage, "review")).learner)
    tab.hello()
    assert (review.exercise.deal, review.exercise.totals) == (deal, (100, -40))


def test_both_plays_of_ones_own_deal_are_kept_and_a_returned_link_knows_its_reader():
    sent = played_out(DEAL.history()[0].apply("pass").apply("pass").apply("9NT"))
    tab = Tab({}).hello()
    tab.learner.keep_deal("game", sent)
    senders, friends = dict(tab.flush().storage), {}
    played_by_a_friend(tab.storage, sent)
    rows = listed_deals(Review(learner=Tab(tab.storage).hello().learner).deal_list)
    assert ["played again" in row["text"] for row in rows] == [True, False]
    reply = link_in(played_by_a_friend(friends, sent).scene())
    heads = [opened(reply, each)[1].scene().below[0]["heads"] for each in (senders, friends, {})]
    assert [first for first, _ in heads] == ["You", "Your friend", "The first player"]


@pytest.mark.parametrize(
    ("first", "second", "row"),
    [
        (["JK=H", "AS"], ["JK=none", "AS"], "The nomination"),
        (["JK=none", "JK=H"], ["JK=none", "JK=D"], "Trick 1"),
    ],
)
def test_the_jokers_suit_is_a_choice_that_is_compared(first, second, row):
    start = declaring("7NT", south="JK AS KS QS AH KH AD KD AC KC")
    while start.phase != "nomination":
        start = start.apply(start.kitty)
    deals = [played_out(start.apply(one).apply(two)) for one, two in (first, second)]
    compared = card_by_card(deals, 2, ["You", "Your friend"])
    parting = next(each for each in compared["rows"] if each["differs"])
    assert parting["label"] == row and f"differently at {row.lower()}" in compared["text"]
    assert parting["cells"][0]["text"] != parting["cells"][1]["text"]
