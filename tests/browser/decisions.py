"""Every scene that a learner meets at a table, made with no kernel, for a browser to lay out."""

from dataclasses import replace
from functools import cache

import fivehundred as fh
from fivehundred.core.chance import Chance
from fivehundred.puzzles.base import DIFFICULTIES
from fivehundred.puzzles.generate import KINDS
from fivehundred.puzzles.links import to_query
from fivehundred_tutor.pages import Puzzles
from tests.support.course import other_picks, steps_of
from tests.support.fake_browser import Tab
from tests.support.games import at

BIG_KITTY = fh.Rules.preset("standard").replace(pack=46)
# Rules, a seed, and the calls that open the auction. The last seat deals, and the rest pass.
DEALS = {
    "bid freely": ("standard", 3, ""),
    "declare": ("family", 2, "pass pass 7H"),
    "a kitty of six": (BIG_KITTY, 5, "pass pass 8S"),
    "defend an open misère at the side": ("standard", 1, "pass 7S pass open-misere"),
    "partner's open misère": ("standard", 1, "open-misere"),
    "double misère": ("family", 4, "misere pass double-misere"),
    "the joker's suit": ("standard", None, "pass pass 7NT"),
    "three seats": ("three-handed", 1, "6S open-misere"),
    "six seats": ("six-handed", 1, "6S 6C 7D pass 10NT"),
    "an open misère at six seats": ("six-handed-pairs", 1, "7S open-misere"),
}


class Recording:
    def __init__(self, name, table):
        self.name, self.table, self.scenes = name, table, []
        self.keep(table.scene())

    def keep(self, scene, same=False):
        still = {"pause": 0, "go_after": 0, "calls_attention": False, "same": same}
        self.scenes.append(scene.as_json() | still)

    def pick(self, picks):
        before = self.table.scene()
        self.table.pick(picks)
        now = self.table.scene()
        is_same_decision = (now.pickable, now.hand) == (before.pickable, before.hand)
        self.keep(now, same=is_same_decision and now.stage == before.stage)

    def has(self, button):
        return self.table.scene().has_button(button)

    def answer_badly_then_well(self):
        """Each hint, one wrong answer, and then the right ones."""
        exercise = self.table.exercise
        if self.has("hint"):
            for _ in range(len(self.table.hints) + 1):
                self.pick(["hint"])
            right = exercise.solution()
            if wrong := [p for p in other_picks(exercise.scene(), right) if p != right]:
                self.pick(wrong[-1])
        while not exercise.solved:
            self.pick(exercise.solution())

    def done(self):
        return {"step": self.name, "scenes": self.scenes}


def _opened(rules, seed, calls):
    rules = fh.Rules.preset(rules) if isinstance(rules, str) else rules
    if seed is None:
        seed = next(s for s in range(99) if "JK" in fh.Deal.random(rules, s).hands[2])
    deal = fh.Deal.random(rules, seed, dealer=rules.players - 1)
    for call in calls.split():
        deal = deal.apply(call)
    return deal


def _game(name, rules, seed, calls):
    deal = _opened(rules, seed, calls)
    seen = Recording(name, at(deal))
    while calls and deal.phase == "auction":
        deal = deal.apply("pass")
    play = seen.table = at(deal)
    seen.keep(play.scene())
    while not play.exercise.solved:
        # The coach is slow, so it speaks at the first few decisions and then at some.
        tricks = len(play.exercise.deal.tricks)
        if seen.has("coach") and tricks in (0, 1, 6):
            seen.pick(["coach"])
        watch = "watch" in play.scene().pickable
        seen.pick(["watch"] if watch else play.exercise.solution())
    return seen


def _review(seen):
    seen.pick(["review"])
    while seen.has("earlier-trick"):
        seen.table.pick(["earlier-trick"])
    while seen.has("later"):
        seen.pick(["later"])
    return seen


def _end_of_a_game(name, totals):
    play = at(_opened("standard", 1, ""))
    nearly = fh.Game(play.match.game.rules, totals)
    play.go_to(replace(play.match, game=nearly, start=nearly.totals).as_start())
    while not play.exercise.solved:
        play.pick(play.exercise.solution())
    assert play.scene().panels[0]["won"] == (name == "a game won")
    return Recording(name, play)


@cache
def games():
    played = {name: _game(name, *how) for name, how in DEALS.items()}
    for name in ("bid freely", "three seats", "six seats"):
        _review(played[name])
    ends = _end_of_a_game("a game won", (490, 0)), _end_of_a_game("a game lost", (490, 490))
    return [seen.done() for seen in (*played.values(), *ends)]


@cache
def lesson_steps(lesson, preset):
    tables = []
    for step in steps_of(lesson, fh.Rules.preset(preset)):
        seen = Recording(step.name, step)
        while step.exercise and not step.finished:
            if step.exercise.solved:
                seen.pick(["next"])
            seen.answer_badly_then_well()
        tables.append(seen.done())
    return tables


@cache
def puzzles(preset):
    tables = []
    for kind in KINDS:
        for level in DIFFICULTIES:
            seed = Chance(kind + level).below(1000)
            try:
                puzzle = fh.puzzle(kind, fh.Rules.preset(preset), seed, difficulty=level)
            except fh.RulesError:
                continue
            tab = Tab({}, "puzzles")
            page = Puzzles(learner=tab.learner)
            tab.hello(search=to_query(puzzle))
            seen = Recording(f"{kind}, {level}", page)
            seen.answer_badly_then_well()
            tables.append(seen.done())
    return tables
