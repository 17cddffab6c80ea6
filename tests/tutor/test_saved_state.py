"""Stored places: two tabs, bounded and full storage, slow work, and every seat."""

import json
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred.core.seats import SEAT_NAMES
from fivehundred_tutor.learner import store
from fivehundred_tutor.pages import Classroom, ClassWork, Play, Puzzles, Review, TeachersTable
from tests.support.course import lesson_in_a_tab, solve
from tests.support.fake_browser import Clock, Tab
from tests.support.games import finish, seated
from tests.support.sections import class_results


def test_the_tutor_loads_nothing_of_jupyter():
    script = (
        "import importlib, pkgutil, sys, fivehundred_tutor as tutor\n"
        "for each in pkgutil.walk_packages(tutor.__path__, 'fivehundred_tutor.'):\n"
        "    importlib.import_module(each.name)\n"
        "print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "fivehundred_tutor.pages.teaching.board" in loaded
    jupyter = {"ipywidgets", "anywidget", "traitlets", "IPython", "tornado", "voila"}
    assert not loaded & {*jupyter, "fivehundred_widgets"}


def test_two_tabs_on_one_lesson_keep_each_others_steps():
    storage = {}
    (one, ours), (two, theirs) = (lesson_in_a_tab("04-bowers", storage, seed) for seed in "ab")
    first, second, third = list(ours)[:3]
    solve(ours[first])
    solve(theirs[second])
    ours[third].pick(["hint"])
    for tab in (one, two, one):
        tab.hear_other_tabs()
    for steps in (ours, theirs, lesson_in_a_tab("04-bowers", storage)[1]):
        assert steps[first].finished and steps[second].finished
        assert steps[third].scene().feedback.tone == "hint"


def leave_puzzles_unfinished(storage, room=None):
    """Gives the keys of their places, oldest first."""
    clock, keys = Clock(), []
    for kind, level in product(("which-card-wins", "legal-cards", "legal-bids"), ("easy", "hard")):
        clock.now += 60
        tab = Tab(storage, "puzzles", clock=clock, room=room)
        puzzles = Puzzles(kind, level, learner=tab.learner)
        tab.hello()
        puzzles.pick(["hint"])
        keys.append(puzzles.storage_key())
        assert not tab.flush().notices
    return keys


@pytest.mark.parametrize("limit", ["ours", "the browser's"])
def test_the_oldest_unfinished_practice_goes_first_and_nothing_else(limit, monkeypatch):
    tab, steps = lesson_in_a_tab("04-bowers", {})
    solve(next(iter(steps.values())))
    tab, play = seated(tab.flush().storage)
    finish(play, moves=6)
    kept = {k: text for k, text in tab.flush().storage.items() if not k.startswith("place:")}
    storage, room = dict(kept), None
    if limit == "ours":
        monkeypatch.setattr(store, "ROOM_FOR_SAVED", 1200)
    else:
        room = sum(map(len, kept.values())) + 1000
    keys = leave_puzzles_unfinished(storage, room)
    left = [key for key in keys if key in storage]
    assert 0 < len(left) < len(keys) and left == keys[-len(left) :]
    assert {key: storage[key] for key in kept} == kept and "game" in kept


def test_a_full_storage_with_nothing_to_drop_says_so():
    tab = Tab({}, "play", room=10)
    play = Play(learner=tab.learner)
    tab.hello()
    play.pick(["deal"])
    assert "storage is full" in tab.flush().notices


def test_a_replay_waits_for_slow_work_and_counts_nothing_twice(slow_host):
    def visit(storage):
        tab = Tab(storage, "puzzles")
        puzzles = Puzzles("what-to-discard", "easy", learner=tab.learner)
        tab.hello()
        return tab, puzzles

    tab, puzzles = visit({})
    slow_host.finish()
    puzzles.pick(puzzles.exercise.solution())
    slow_host.finish()
    skills = {key: text for key, text in tab.flush().storage.items() if key.startswith("skill:")}
    tab, again = visit(tab.storage)
    assert again.scene().awaited
    slow_host.finish()
    assert again.scene().feedback == puzzles.scene().feedback is not None
    assert skills and skills.items() <= tab.flush().storage.items()


@pytest.mark.parametrize(("players", "seat"), [(3, 0), (4, 0), (4, 1), (4, 3), (6, 5)])
def test_review_and_retry_work_from_any_seat(players, seat):
    rules = fh.Rules.preset({3: "three-handed", 4: "standard", 6: "six-handed"}[players])
    deal = played_out(fh.Deal.random(rules, seed=3))
    review = Review(deal, seat=SEAT_NAMES[players][seat], learner=Tab({}).hello().learner)
    found = review.exercise.review
    assert {found.states[decision.at].turn for decision in found.decisions} == {seat}
    review.pick([f"moment:{found.moments[1].at}"])
    review.pick(["retry"])
    scene = review.scene()
    assert (scene.seats[0].id, scene.seats[0].name) == (f"seat:{seat}", "You")
    assert set(scene.hand) == set(review.exercise.deal.hands[seat])
    finish(review)
    assert review.exercise.deal.is_over


def test_version_2_records_and_the_first_places_open_for_ever():
    saved = json.loads(Path(__file__).with_name("version-2-storage.json").read_bytes())
    storage = {key: json.dumps(record) for key, record in saved["storage"].items()}

    def opened(page, search=""):
        tab = Tab(dict(storage))
        shown = page(learner=tab.learner)
        assert not tab.hello(search).learner.store.unreadable
        return shown

    step = lesson_in_a_tab("03-trumps", dict(storage))[1]["trumps/four-ways"].scene()
    assert (step.counter, step.feedback.tone) == ("2 of 4", "hint")
    assert opened(Play).exercise.deal.moves[:5] == ("6H", "pass", "7D", "misere", "8D")
    assert "trick=4H+JD+9D+KH" in opened(Puzzles).exercise.link
    assert opened(Review).scene().topic.startswith("Retrying")
    assert opened(TeachersTable).exercise.deal.contract == "7H"
    assert opened(ClassWork, saved["class link"]).scene().below[0]["text"] == saved["result"]
    (earlier_set,) = class_results(opened(Classroom))
    assert earlier_set["names"] == ["Ann Lee"]
    assert earlier_set["heading"].startswith("An earlier set")
