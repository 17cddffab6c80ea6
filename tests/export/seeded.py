"""What seeds give, and what is read from saved texts. It runs under both CPython and Pyodide."""

import json

import fivehundred as fh
from fivehundred.core.rules import PRESETS
from fivehundred.puzzles.base import DIFFICULTIES
from fivehundred.puzzles.generate import KINDS, MINED
from fivehundred.puzzles.links import to_query
from fivehundred_tutor.formats.saved import checksum
from fivehundred_tutor.learner.learner import Learner
from fivehundred_tutor.pages import Daily, Page, Practice
from fivehundred_tutor.pages.teaching.classroom import _qr_code


def puzzles(preset):
    for kind in KINDS:
        for seed, level in enumerate(DIFFICULTIES if preset == "standard" else ["medium"]):
            if preset == "standard" or kind not in MINED:
                try:
                    puzzle = fh.puzzle(kind, fh.Rules.preset(preset), seed, difficulty=level)
                    yield to_query(puzzle), puzzle.check(puzzle.answers[0]).explanation
                except fh.RulesError as meaningless:
                    yield str(meaningless)


def played(preset, level, seed):
    deal = fh.Deal.random(fh.Rules.preset(preset), seed)
    while not deal.is_over:
        deal = deal.apply(fh.Bot(level).choose(deal.view(deal.turn)))
    return deal.record()


def first_scene(make, day):
    learner = Learner(lambda: 1_800_000_000)
    page, table = Page("any", learner=learner), make(learner).table
    day |= {"utc_offset": 0}
    page.handle({"type": "hello", "stored": {}, "blocked": False, "search": "", "visit": ""} | day)
    return table.state["scenes"][-1]


def results(saved_records):
    found = {f"puzzles, {preset}": list(puzzles(preset)) for preset in PRESETS}
    for preset in PRESETS:
        for level, seed in (("beginner", 2**40), ("club", "a seed"), ("expert", 3)):
            found[f"{level}, {preset}"] = played(preset, level, seed)
    for day in ({"today": f"2027-03-{day:02}"} for day in range(1, 8)):
        found[f"daily, {day}"] = first_scene(lambda learner: Daily(learner=learner), day)
    found["practice"] = first_scene(lambda learner: Practice(seed=4, learner=learner), day)
    found["checksum"] = checksum("a", 2**40)
    found["qr"] = _qr_code("https://example.invalid/class.html?set=abc")
    for how, data in saved_records.items():
        found[how] = fh.read_record(bytes.fromhex(data)).record()
    return json.dumps(found)
