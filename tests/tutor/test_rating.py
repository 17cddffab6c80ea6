"""The puzzle rating."""

import json
from random import Random
from statistics import mean

import pytest

from fivehundred.puzzles.generate import KINDS
from fivehundred_tutor.learner import rating
from fivehundred_tutor.learner.store import Store
from fivehundred_tutor.pages import Daily, Practice, Progress, Puzzles
from tests.support.fake_browser import Tab
from tests.support.puzzling import opened, slip, solve
from tests.support.sections import paste, progress_shown, said, send


def shown(storage):
    return progress_shown(opened(Progress, storage)[1])


def stored(trail, deviation=80, **others):
    record = {"v": 1, "at": 5, "answers": len(trail) - 1, "deviation": deviation, "trail": trail}
    return {"rating": json.dumps(record | {"met": "", "last": ""} | others)}


def test_every_kind_has_a_rating():
    for kind in KINDS:
        assert rating.of_puzzle(kind, "easy") < rating.of_puzzle(kind, "hard")


def test_an_even_match_moves_the_rating_as_glicko_says():
    # Worked by hand: 1 / (1 / 200² + 0.0057565² / 4) is 30,044, or 173², and × 0.0057565 / 2 is 86.
    for right, after in ((True, 686), (False, 514)):
        rating.note_answer(store := Store(), 1, "a link", 600, right)
        assert (rating.of_learner(store).trail, rating.of_learner(store).deviation) == (
            [600, after],
            173,
        )


@pytest.mark.parametrize("strength", [500, 900, 1300, 1700])
def test_the_rating_finds_a_simulated_learners_strength(strength):
    random, found = Random(strength), []
    for _ in range(20):
        store = Store()
        for number in range(200):
            against = random.randrange(500, 1801, 50)
            right = random.random() < 1 / (1 + 10 ** ((against - strength) / 400))
            rating.note_answer(store, 1, str(number), against, right)
        found.append(rating.of_learner(store).rating)
    assert abs(mean(found) - strength) < 60
    assert max(abs(each - strength) for each in found) < 200


def test_at_the_table_a_learner_who_is_right_more_often_is_rated_higher():
    def after_a_spell(accuracy, seed):
        random, (tab, puzzles) = Random(seed), opened(Puzzles, seed=seed)
        for _ in range(40):
            if random.random() > accuracy:
                slip(puzzles)
            solve(puzzles)
            puzzles.pick(["next"])
        return shown(tab.flush().storage)["rating"]

    weak, fair, strong = (
        [after_a_spell(accuracy, seed) for seed in range(3)] for accuracy in (0.3, 0.65, 0.95)
    )
    assert max(weak) < min(fair) and max(fair) < min(strong)


def test_the_change_is_shown_once_earned_and_a_reload_neither_loses_nor_repeats_it():
    settled = {
        "v": 1,
        "at": 1,
        "answers": 20,
        "deviation": 80,
        "trail": [600],
        "met": "",
        "last": "",
    }
    tab, puzzles = opened(Puzzles, {"rating": json.dumps(settled)}, seed=1)
    assert puzzles.scene().counter == "Rating 600"
    slip(puzzles)
    now = shown(tab.flush().storage)["rating"]
    tab, puzzles = opened(Puzzles, tab.storage, seed=1)
    solve(puzzles)
    assert now < 600 and puzzles.scene().counter == f"Rating {now} (−{600 - now})"
    puzzles.pick(["next"])
    assert puzzles.scene().counter == f"Rating {now}"


def test_the_rating_is_not_shown_until_it_has_settled():
    _, puzzles = opened(Puzzles, seed=1)
    counters = []
    for _ in range(20):
        if len(counters) % 2:
            slip(puzzles)
        solve(puzzles)
        counters.append(puzzles.scene().counter.split()[0])
        puzzles.pick(["next"])
    assert 5 < counters.count("Finding") == counters.index("Rating") < 20


def test_a_hint_a_link_and_a_puzzle_met_before_are_not_rated():
    tab, hinted = opened(Puzzles, seed=1)
    hinted.pick(["hint"])
    solve(hinted)
    assert hinted.scene().topic == "Easy · not rated"
    again = Puzzles("which-card-wins", "easy", seed=1, learner=tab.learner)
    assert again.exercise.puzzle == hinted.exercise.puzzle
    assert again.scene().topic == "Easy · not rated"
    solve(again)
    link = opened(Puzzles, seed=2)[1].exercise.link
    tab, linked = opened(Puzzles, tab.flush().storage, link)
    solve(linked)
    assert shown(tab.flush().storage)["trail"] == [600]


def test_no_rating_is_shown_before_the_first_rated_answer():
    assert shown({})["rating"] is None
    assert shown(stored([600, 580]))["rating"] == 580


@pytest.mark.parametrize("page", [Practice, Daily])
def test_practise_and_the_daily_puzzle_are_rated_too(page):
    tab, table = opened(page)
    solve(table)
    first, now = shown(tab.flush().storage)["trail"]
    assert now > first


def test_two_tabs_both_count_but_the_same_puzzle_counts_once():
    storage = {}
    tabs = [opened(Puzzles, storage, seed=seed) for seed in (1, 2, 1)]
    for _, puzzles in tabs:
        solve(puzzles)
    for tab, _ in tabs:
        tab.flush()
    first, second, third = shown(storage)["trail"]
    assert first < second < third


@pytest.mark.parametrize("carrier", ["code", "file"])
def test_the_rating_travels_and_replaces_another_only_when_asked_to(carrier):
    long, short = stored([600, 640, 700, 690], met="aaaaaa"), stored([600, 900], met="bbbbbb")
    texts = [progress_shown(opened(Progress, each)[1])[carrier] for each in (long, short)]
    for storage, text in ((short, texts[0]), ({}, texts[0])):
        met = {"aaaaaa", "bbbbbb"} if storage else {"aaaaaa"}
        tab, page = opened(Progress, storage)
        paste(page, text)
        assert ("your puzzle rating" in said(page)) != bool(progress_shown(page)["offers"])
        for offer in progress_shown(page)["offers"]:
            assert progress_shown(page)["trail"] == [600, 900]
            assert "is 900, from one answer. The imported one is 690, from three" in offer["text"]
            send(page, offer["id"])
        assert shown(tab.flush().storage)["trail"] == [600, 640, 700, 690]
        assert set(json.loads(storage["rating"])["met"].split()) == met


@pytest.mark.parametrize(
    ("trail", "text"),
    [
        ([600, 640, 700], "It has gone up by 100 over your last 2 rated answers."),
        ([600, 580], "It has gone down by 20 over your one rated answer."),
        ([700, 650, 700], "It is where it was before your last 2 rated answers."),
    ],
)
def test_the_trend_is_told_in_a_sentence(trail, text):
    assert shown(stored(trail))["trend"] == text
    assert "rough guess" in shown(stored(trail, deviation=150))["trend"]


def test_a_long_run_still_fits_its_record():
    tab = Tab({}).hello()
    for number in range(700):
        rating.note_answer(tab.learner.store, 1, str(number), 1800, True)
    assert len(shown(tab.flush().storage)["trail"]) == 51


@pytest.mark.parametrize(
    "storage", [stored([], answers=0), stored([10**9]), stored([600], deviation=0), stored(["a"])]
)
def test_an_impossible_rating_is_reported_and_left_as_it_is(storage):
    tab, puzzles = opened(Puzzles, dict(storage))
    solve(puzzles)
    assert "“rating”" in tab.notices and tab.flush().storage["rating"] == storage["rating"]


def test_a_version_1_place_opens_on_its_puzzle_which_is_not_rated():
    tab, puzzles = opened(Puzzles)
    (key,) = (key for key in tab.flush().storage if key.startswith("place:puzzle"))
    link = opened(Puzzles, seed=9)[1].exercise.link
    start = {"position": {"link": link, "skill": "tricks", "caption": "Easy"}}
    old = {"v": 1, "at": 5, "start": start, "opening": "", "actions": []}
    tab, puzzles = opened(Puzzles, {key: json.dumps(old)})
    assert (puzzles.exercise.link, puzzles.scene().topic) == (link, "Easy · not rated")
    solve(puzzles)
    assert json.loads(tab.flush().storage[key])["v"] == 3
