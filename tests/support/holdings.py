"""Browsers with much in them, and what their owners would say that they have."""

import json
from functools import cache

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred_tutor.formats.pad import Pad
from fivehundred_tutor.formats.results import ClassResult
from fivehundred_tutor.formats.saved import rules_code
from fivehundred_tutor.pages import Progress
from tests.support.fake_browser import Tab
from tests.support.sections import progress_shown


@cache
def finished_deal(seed):
    return played_out(fh.Deal.random(seed=seed))


def pad(begun, lines=("7H 0 8",), names=("Ann", "Bob", "Cy", "Di")):
    return Pad(begun, begun, rules_code(fh.Rules()), list(names), 0, list(lines))


def result_codes(names, set_id="00ff10"):
    return " ".join(ClassResult(set_id, name, "rwh", ()).code for name in names)


def progress_page(storage):
    tab = Tab(storage, "progress")
    page = Progress(learner=tab.learner)
    return tab.hello(), page


def holdings(storage):
    """Each thing that could be lost, with its size. Read from the stored text and the page."""
    tab, page = progress_page(dict(storage))
    assert not tab.learner.store.unreadable
    held = {("skill", each["title"]): each["percent"] for each in progress_shown(page)["skills"]}
    held |= {("figure", name): count for name, count in progress_shown(page)["figures"]}
    for key, text in storage.items():
        record, kind = json.loads(text), key.partition(":")[0]
        if kind == "stars":
            held[key] = record["stars"]
        elif kind == "marks":
            held[key] = sum(mark["right"] for mark in record["marks"].values())
        elif kind == "streak":
            held[key] = record["now"]
        elif kind == "rating" and record["answers"]:
            held[key], held["rated answers"] = record["trail"][-1], record["answers"]
        elif kind == "played":
            held[kind, json.dumps(record["deal"])] = 1
        elif kind == "pad":
            lines = record["lines"]
            held |= {(key, *lines[:count]): 1 for count in range(len(lines) + 1)}
        elif kind == "results":
            held |= dict.fromkeys(record["codes"].split(), 1)
        elif kind in ("class", "given"):
            held[kind, record["code"]] = 1
        elif kind == "game":
            held[kind, json.dumps(record["start"])] = 1
        elif kind in ("table", "rules"):
            held[kind, text] = 1
    return held


def lost_between(before, after):
    return [name for name, size in before.items() if after.get(name, 0) < size]
