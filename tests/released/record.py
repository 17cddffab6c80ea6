"""Records what a release does, for test_released.py. docs/testing.md says when and how."""

import json
import sys
from pathlib import Path
from urllib.parse import urlsplit

import fivehundred as fh
import fivehundred_widgets as fw
from fivehundred.bots.club import played_out
from fivehundred.core.chance import Chance
from fivehundred.core.rules import PRESETS
from fivehundred.formats.codes import rules_to_code, rules_to_dict
from fivehundred.puzzles.generate import GENERATED, KINDS
from fivehundred.puzzles.mining.bank import shipped
from tests.released import observe
from tests.support.at_the_table import Phone
from tests.support.fake_browser import Tab
from tests.support.sections import link_to_send, paste, to_copy

NAME, TREE = sys.argv[1], Path(__file__).parents[2]
ENDING = "North: 5H 8D 6D\nEast: QS 9S AD\nSouth: AH KH 7S\nWest: AS KS QD\nContract: 8H by South"


def notebooks():
    found = {}
    for path in sorted((TREE / "lessons").glob("*.ipynb")):
        cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
        found[path.stem] = ["".join(c["source"]) for c in cells if c["cell_type"] == "code"]
    return found


def steps(code):
    """Each step's lesson."""
    found = {}
    for name in filter(lambda name: name[0].isdigit(), code):
        for step in observe.run_cells(code[name]):
            if isinstance(step, fw.Step):
                found[step.name] = name
    return found


def puzzles(links):
    return {
        kind: {"link": links[kind], "picks": observe.solving(observe.puzzle_at(links[kind]))}
        for kind in KINDS
    }


def themes(preset):
    found = {}
    for kind, theme in sorted({(entry.kind, entry.theme) for entry in shipped(preset)}):
        found.setdefault(kind, []).append(theme)
    return found


def stored():
    """A browser that has been used for everything."""
    storage = {}

    def visit(name, make, search=""):
        tab = Tab(storage, name)
        part = make(learner=tab.learner)
        return tab.hello(search=search, address="http://club.example/"), part

    def solve(table):
        while not table.exercise.solved:
            table.pick(table.exercise.solution())

    task = fw.ask.which_card_wins("AH JD KH 4H", "H")
    tab, step = visit(
        "bowers", lambda learner: fw.Step("bowers/wins", task, skill="bowers", learner=learner)
    )
    tab.learner.keep_rules(fh.Rules.preset("australian").replace(target=1000))
    step.pick(["card:AH"])
    solve(step)
    fw.LessonEnd(learner=tab.learner)
    observe.half_done_step(tab.learner).pick(["card:AS"])
    tab.flush()
    tab, practice = visit("practise", fw.Practice)
    for _ in range(3):
        solve(practice)
        practice.pick(["next"])
    tab.flush()
    pad = Phone(storage).start().score(0, "10NT", 10).score(2, "10NT", 10).tap("new-game")
    pad.enter("players", "Zoë", "Яна", "明", "Di").score(1, "7H", 6).tap("by:pass", "by:2")
    for name, make in (
        ("daily", fw.Daily),
        ("puzzles", lambda learner: fw.Puzzles(seed=1, learner=learner)),
    ):
        tab, table = visit(name, make)
        solve(table)
        tab.flush()
    tab, play = visit("play", lambda learner: fw.Play(seed=4, learner=learner))
    tab.learner.set_options(pace="fast")
    play.pick(["deal"])
    solve(play)
    sent = urlsplit(link_to_send(play.scene().below)).query
    play.pick(["next-deal"])
    for _ in range(12):
        play.pick(play.exercise.solution())
    tab.flush()
    tab, friend = visit("friend", fw.FriendsDeal, sent)
    friend.pick(["deal"])
    solve(friend)
    returned = urlsplit(link_to_send(friend.scene().below)).query
    tab.flush()
    tab, board = visit("teacher", fw.TeachersTable)
    board.open(ENDING)
    board.pick(["add"])
    room = fw.Classroom(learner=tab.learner)
    room._page._chance = Chance(1)
    room.add("mix", "hard", 5)
    room.add("deals", "easy", 1)
    link = to_copy(room.handing_out)
    tab.flush()
    tab, work = visit("class", fw.ClassWork, urlsplit(link).query)
    while work.scene().counter:
        work.pick(["next"] if work.exercise.solved else work.exercise.solution())
    code = work.pick(["text:Zoë"])[-1].below[0]["text"]
    tab.flush()
    tab, room = visit("teacher", fw.Classroom)
    paste(room.marking, code)
    room.add("deals", "easy", 1)
    tab.flush()
    return {
        "storage": storage,
        "class link": link,
        "holds": observe.what_storage_holds(storage, link),
        "exports": [[text, observe.after_importing(text)] for text in observe.exports(storage)],
        "friends' links": [[link, observe.friends_link_holds(link)] for link in (sent, returned)],
        "rules codes": [[rules_to_code(rules), rules_to_dict(rules)] for rules in PRESETS.values()],
        "records": [played_out(fh.Deal.random(rules, 3)).record() for rules in PRESETS.values()],
    }


def main():
    code = notebooks()
    seeds = {
        name: observe.seeded(name, KINDS if name == "standard" else GENERATED) for name in PRESETS
    }
    found = {
        "names": observe.public_names(),
        "notebooks": code,
        "seeds": seeds,
        "steps": steps(code),
        "puzzles": puzzles(seeds["standard"]),
        "themes": {preset: themes(preset) for preset in PRESETS},
        "stored": stored(),
    }
    (folder := Path(__file__).with_name(NAME)).mkdir(exist_ok=True)
    for name, entries in found.items():
        lines = (
            f"{json.dumps(key)}: {json.dumps(each, ensure_ascii=False)}"
            for key, each in entries.items()
        )
        (folder / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


main()
