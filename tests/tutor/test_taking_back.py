"""No import or Undo removes or lowers anything unasked, and each can be taken back."""

import json
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

import fivehundred as fh
from fivehundred_tutor.formats.class_set import ClassSet
from fivehundred_tutor.formats.match import Match
from fivehundred_tutor.formats.records import ClassResults, Stars
from fivehundred_tutor.formats.saved import Mark, SavedState
from fivehundred_tutor.learner import class_sets, rating
from tests.support.at_the_table import Phone
from tests.support.fake_browser import Clock, Tab
from tests.support.holdings import (
    finished_deal,
    holdings,
    lost_between,
    pad,
    progress_page,
    result_codes,
)
from tests.support.positions import table
from tests.support.sections import controls, paste, progress_shown, send, to_download

seeds = st.integers(0, 10**6)


def used_for_a_while(storage, random, start):
    """Some of everything, and often more deals or games than two browsers can keep between them."""
    clock = Clock()
    clock.now -= start
    tab = Tab(dict(storage), clock=clock).hello()
    learner, store = tab.learner, tab.learner.store
    for _ in range(random.randint(0, 40)):
        clock.now += 1
        right = random.random() < 0.7
        learner.answered(random.choice(["bowers", "scoring"]), fh.Verdict(right, ""), False)
        learner.streaks.extend("puzzles", right)
        learner.mark(f"bowers/{random.randint(1, 3)}", 0, Mark("bowers", right), 1)
        rating.note_answer(store, clock.now, str(random.random()), 700, right)
    for seed in random.sample(range(60), random.choice([0, 3, 40])):
        clock.now += 1
        learner.keep_deal("game", finished_deal(seed))
    for number in random.sample(range(60), random.choice([0, 3, 25])):
        store.put(f"pad:{number}", pad(number, random.choices(["6S 0 6", "pass"], k=number % 3)))
    if random.random() < 0.5:
        learner.keep_rules(table(random.choice(["family", "casual"])))
        learner.set_options(pace=random.choice(["slow", "fast"]))
        store.put("stars:bowers", Stars(clock.now, random.randint(1, 3), 1, 1))
        store.put("game", SavedState(1, Match.begin(table(), random.randint(1, 9)).as_start()))
        store.put("results", ClassResults(1, result_codes(random.sample("ABCDE", 2))))
        deal = fh.Deal.random(seed=random.randint(1, 9))
        class_sets.keep_set(learner, ClassSet(table(), "", (deal,)))
    return tab.flush().storage


@settings(max_examples=15)
@given(seeds, st.sampled_from(["file", "code"]))
def test_an_import_only_adds_until_an_offer_is_accepted_and_every_step_is_undone(seed, carrier):
    random = Random(seed)
    shared = used_for_a_while({}, random, 3000) if random.random() < 0.3 else {}
    ours, theirs = (used_for_a_while(shared, random, ago) for ago in random.sample([900, 500], 2))
    tab, page = progress_page(ours)
    stages = [dict(ours)]

    def do(id, value=""):
        send(page, id, value)
        return dict(tab.flush().storage)

    stages.append(do("paste", progress_shown(progress_page(theirs)[1])[carrier]))
    assert lost_between(holdings(stages[0]), holdings(stages[1])) == []
    for offer in progress_shown(page)["offers"]:
        assert any(word in offer["text"] for word in ("replace", "delete", "lower"))
        stages.append(do(offer["id"]))
        assert do(offer["id"]) == stages[-1], "a double tap"
    if stages[0] == stages[1]:
        del stages[0]
    for stage in stages[-2::-1]:
        assert do("undo") == stage
    assert not any(label.startswith("Undo") for label in controls(page))
    for stage in stages[1:]:
        assert do("redo") == stage


def test_a_loss_would_be_noticed():
    storage = used_for_a_while({}, Random(5), 900)
    for key in storage:
        if key.startswith(("played:", "pad:", "rating", "results")):
            without = {other: text for other, text in storage.items() if other != key}
            assert lost_between(holdings(storage), holdings(without)), key
            break
    else:
        raise AssertionError("The browser holds nothing.")


def test_games_that_do_not_fit_wait_until_room_is_asked_for():
    def with_games(numbers):
        tab = Tab({}).hello()
        for number in numbers:
            tab.learner.store.put(f"pad:{number}", pad(number))
        return progress_page(tab.flush().storage)

    tab, page = with_games(range(48))
    paste(page, to_download(with_games(range(100, 105))[1]))
    (offer,) = progress_shown(page)["offers"]
    assert "three pad games did not fit" in offer["text"] and "delete three" in offer["text"]
    assert set(tab.flush().storage) == {f"pad:{n}" for n in (*range(48), 103, 104)}
    send(page, offer["id"])
    assert set(tab.flush().storage) == {f"pad:{n}" for n in (*range(3, 48), *range(100, 105))}


def the_pad(phone):
    (text,) = (text for key, text in phone.storage.items() if key.startswith("pad:"))
    return json.loads(text)


def change_something(phone, random):
    lines = [id for id in phone.on_offer if id.startswith("line:")]
    match random.choice(["deal", "deal", "nobody", "correct", "remove", "names", "move", "rules"]):
        case "deal":
            phone.score(random.randrange(4), "6S", random.choice([5, 6]))
        case "nobody":
            phone.tap("by:pass")
        case "correct" if lines:
            phone.tap(random.choice(lines)).score(1, "6C", random.choice([5, 6]))
        case "remove" if lines:
            phone.tap(random.choice(lines), "remove")
        case "names":
            phone.tap("names").enter("players", *random.sample("ABCDEFG", 4))
        case "move":
            phone.tap("next-dealer")
        case "rules" if "rescore" in phone.on_offer:
            phone.tap("rescore")


@settings(max_examples=30)
@given(seeds)
def test_every_change_to_a_pad_is_undone_in_turn_and_redone(seed):
    random, phone = Random(seed), Phone().start()
    phone.tab.learner.keep_rules(table("australian"))
    stages = [the_pad(phone)]
    for _ in range(8):
        change_something(phone, random)
        if the_pad(phone) != stages[-1]:
            stages.append(the_pad(phone))
    for stage in stages[-2::-1]:
        phone = phone.reloaded().tap("undo")
        assert the_pad(phone) == stage
    assert "undo" not in phone.on_offer
    for stage in stages[1:]:
        assert the_pad(phone.tap("redo")) == stage
