"""The one object that holds a learner's rules and progress. Steps and pages observe it."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from functools import cache
from typing import Any

from fivehundred.core.chance import Chance
from fivehundred.core.deal import Deal
from fivehundred.core.rules import STANDARD, Rules
from fivehundred.formats.codes import rules_from_dict, rules_to_dict
from fivehundred.puzzles import Puzzle, Verdict
from fivehundred.puzzles.diagnosis.misconceptions import MISCONCEPTIONS

from ..formats.options import Options
from ..formats.places import Mark
from ..formats.records import (
    DailyPuzzles,
    Doubt,
    FinishedDeal,
    OwnRules,
    PageVisit,
    SkillRecord,
    StepDone,
    StepMarks,
    Streak,
)
from ..scenes.rule_notes import rules_name
from . import history, mastery
from .habits import HABITS
from .store import Store

# With the puzzle that is on its table already, Practise can follow up this many in five puzzles.
_MOST_SLIPS = 4


class Learner:
    """Until a browser says hello, and under nbval, it holds the defaults."""

    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self.store, self.chance = Store(), Chance()
        self.visiting_rules: Rules | None = None
        self.linked_puzzle: Puzzle[Any] | None = None
        # The id of a deal in the history, which a link has asked Review to open.
        self.linked_deal = ""
        self.is_link_spent = False
        # From the address bar: a class's code, a friend's, and where the site's pages are.
        self.linked_set = self.linked_same_deal = self.address = ""
        self.today = date.today()
        # The seconds by which the learner's clock is ahead of UTC.
        self.utc_offset = 0
        # The steps on this page, in order, each with its condition on the rules.
        self.steps: dict[str, Callable[[Rules], object]] = {}
        self.page = ""
        self.page_has_a_game = False
        self._clock = clock
        self._observers: dict[str, Callable[[], None]] = {}
        self._own: tuple[OwnRules | None, Rules] = (None, STANDARD)

    def observe(self, name: str, observer: Callable[[], None]) -> None:
        """A later observer of the same name, as from a cell run again, replaces the earlier."""
        self._observers[name] = observer

    def notify(self) -> None:
        for observer in list(self._observers.values()):
            observer()

    @property
    def now(self) -> int:
        return int(self._clock())

    @property
    def own_rules(self) -> Rules:
        record = self.store.get("rules", OwnRules)
        if record is not self._own[0]:
            self._own = (record, rules_from_dict(record.settings) if record else STANDARD)
        return self._own[1]

    @property
    def rules(self) -> Rules:
        return self.visiting_rules or self.own_rules

    def keep_rules(self, rules: Rules) -> None:
        self.visiting_rules = None
        self.store.put("rules", OwnRules(self.now, rules_name(rules), rules_to_dict(rules)))
        self.notify()

    def visit_rules(self, rules: Rules | None) -> None:
        """Use these rules for now, leaving the learner's own as they are."""
        self.visiting_rules = None if rules == self.own_rules else rules
        self.notify()

    def leave_linked_puzzle(self) -> None:
        if self.linked_puzzle:
            self.linked_puzzle, self.is_link_spent = None, True

    @property
    def options(self) -> Options:
        return self.store.get("table", Options) or Options()

    def options_at(self, level: str) -> Options:
        """For a deal that has a level of its own."""
        return replace(self.options, level=level or self.options.level)

    def set_options(self, **changes: Any) -> None:
        at = self.now
        self.store.update("table", lambda old: replace(old or Options(), at=at, **changes))

    def keep_deal(self, name: str, deal: Deal, totals: Iterable[int] = (), level: str = "") -> None:
        """Keep a finished deal for the Review page, and in the history. `level` is the bots'."""
        record, kept = FinishedDeal(self.now, deal.record(), [*totals]), self.finished_deal(name)
        if not kept or kept.text != record.text:
            history.add(self.store, deal, record.totals, level, record.at)
            self.store.put(f"deal:{name}", record)

    def finished_deal(self, name: str) -> FinishedDeal | None:
        return self.store.get(f"deal:{name}", FinishedDeal)

    def is_done(self, step: str) -> bool:
        return f"step:{step}" in self.store.records

    @property
    def steps_that_apply(self) -> list[str]:
        return [step for step, applies in self.steps.items() if applies(self.rules)]

    def has_begun(self, lesson: str) -> bool:
        return any(key.startswith(f"step:{lesson}/") for key in self.store.records)

    def worked_on(self, step: str, finished: bool) -> None:
        if finished:
            self.store.put(f"step:{step}", StepDone())
            # A step with no question has empty marks. One with none was finished elsewhere.
            at = self.now
            self.store.update(f"marks:{step}", lambda old: old or StepMarks(at, {}))
            everything = list(self.steps)
            waiting = [other for other in self.steps_that_apply if not self.is_done(other)]
            ahead = [other for other in waiting if everything.index(other) > everything.index(step)]
            step = [*ahead, *waiting, ""][0]
        self._note_page(at=self.now, step=step)

    def arrive(self) -> None:
        """Keep the course map true to the rules, without counting a mere look as a start."""
        if f"page:{self.page}" in self.store.records or (self.steps and not self.steps_that_apply):
            self._note_page()

    def _note_page(self, **changes: Any) -> None:
        rules = self.own_rules
        skipped = " ".join(step for step, applies in self.steps.items() if not applies(rules))
        changes |= {"rules": rules_name(rules), "skipped": skipped}
        if self.page:
            self.store.update(
                f"page:{self.page}", lambda old: replace(old or PageVisit(0, "", "", ""), **changes)
            )

    def mark(self, step: str, task: int, mark: Mark, tasks: int) -> None:
        """The step has `tasks` today. A mark for any that it has since lost is dropped."""
        at, numbers = self.now, [str(number) for number in range(tasks)]

        def with_this_one(old: StepMarks | None) -> StepMarks:
            marks = (old.marks if old else {}) | {str(task): mark}
            return StepMarks(at, {number: marks[number] for number in numbers if number in marks})

        self.store.update(f"marks:{step}", with_this_one)

    @property
    def marks(self) -> list[Mark]:
        """How each task on this page was first answered, the last time that it was set."""
        records = (self.store.get(f"marks:{step}", StepMarks) for step in self.steps)
        return [mark for record in records if record for mark in record.marks.values()]

    def answered(
        self, skill: str, verdict: Verdict, helped: bool, exposed: tuple[str, ...] = ()
    ) -> None:
        """Record a first attempt. A right, unaided answer clears the misconceptions it exposed."""
        right, now, offset = verdict.correct, self.now, self.utc_offset
        self.store.update(
            f"skill:{skill}", lambda old: mastery.reviewed(old, right, helped, now, offset)
        )
        if verdict.correct and not helped:
            self.doubt(exposed, is_open=False)

    def doubt(self, names: tuple[str, ...], is_open: bool = True) -> None:
        """Count one more slip of each of these kinds, or else clear them."""
        at = self.now

        def changed(old: Doubt | None) -> Doubt:
            times = old.times if old else 0
            return Doubt(at, is_open, times + 1 if is_open else times)

        for name in names:
            doubt = self.store.get(f"doubt:{name}", Doubt)
            if is_open or doubt is None or doubt.open:
                self.store.update(f"doubt:{name}", changed)

    def _open_among(self, names: Iterable[str]) -> dict[str, Doubt]:
        doubts = {name: self.store.get(f"doubt:{name}", Doubt) for name in names}
        return {name: doubt for name, doubt in doubts.items() if doubt and doubt.open}

    @property
    def doubts(self) -> list[str]:
        """The misconceptions that a wrong answer suggested and no right one has cleared."""
        suggested = self._open_among(MISCONCEPTIONS)
        return [name for name in suggested if MISCONCEPTIONS[name].is_wrong_at(self.rules)]

    def likeliest(self, misconceptions: tuple[str, ...]) -> tuple[str, ...]:
        """Of those that fit a wrong answer, the ones that best fit the learner's earlier answers.

        The open doubt that has shown most often comes first, and one that was cleared comes last.
        """

        def support(name: str) -> int:
            doubt = self.store.get(f"doubt:{name}", Doubt)
            if doubt is None:
                return 0
            return doubt.times if doubt.open else -1

        most = max(map(support, misconceptions), default=0)
        return tuple(name for name in misconceptions if support(name) == most)

    @property
    def slips(self) -> list[tuple[str, int]]:
        """The open misconceptions and bad habits that have shown most, with how often."""
        doubts = self._open_among((*self.doubts, *HABITS))
        order = sorted(doubts, key=lambda name: (-doubts[name].times, -doubts[name].at))
        return [(name, doubts[name].times) for name in order[:_MOST_SLIPS]]

    def is_open(self, slip: str) -> bool:
        return slip in self._open_among((*self.doubts, *HABITS))

    def was_probed(self, misconception: str) -> bool:
        return f"doubt:{misconception}" in self.store.records

    def skill(self, name: str) -> SkillRecord | None:
        return self.store.get(f"skill:{name}", SkillRecord)

    def mastery(self, name: str) -> float:
        return mastery.mastery(self.skill(name), self.now, self.utc_offset)

    def is_due(self, name: str) -> bool:
        return mastery.is_due(self.skill(name), self.now, self.utc_offset)

    def _days_since(self, streak: Streak | None) -> int | None:
        """None also for a day well ahead, which a wrong clock must have written."""
        days = (self.today - date.fromisoformat(streak.day)).days if streak else None
        return None if days is None or days < -1 else max(days, 0)

    def streak(self, name: str) -> tuple[int, int]:
        """The current run and the best. A daily run ends when a day is missed."""
        record = self.store.get(f"streak:{name}", Streak)
        lapsed = name == "daily" and self._days_since(record) not in (0, 1)
        return (0 if lapsed else record.now, record.best) if record else (0, 0)

    @property
    def did_daily(self) -> bool:
        return self._days_since(self.store.get("streak:daily", Streak)) == 0

    def solved_today(self, puzzle: str) -> bool | None:
        """Whether that daily puzzle is solved. None if no record of today says which were."""
        record = self.store.get("daily", DailyPuzzles)
        if record is None or record.day != str(self.today):
            return None
        return puzzle in record.solved.split()

    def solve_daily(self, puzzle: str) -> None:
        at, today = self.now, str(self.today)

        def with_this_one(record: DailyPuzzles | None) -> DailyPuzzles:
            earlier = record.solved.split() if record and record.day == today else []
            return DailyPuzzles(at, today, " ".join(sorted({*earlier, puzzle})))

        self.store.update("daily", with_this_one)
        self.extend_streak("daily", kept=True)

    def extend_streak(self, name: str, kept: bool) -> None:
        at, today = self.now, str(self.today)

        def extended(record: Streak | None) -> Streak:
            run, best = (record.now, record.best) if record else (0, 0)
            if name == "daily":
                days = self._days_since(record)
                if record and days == 0:
                    return record
                if days != 1:
                    run = 0
            run = run + 1 if kept else 0
            return Streak(at, run, max(run, best), today)

        self.store.update(f"streak:{name}", extended)


@cache
def the_learner() -> Learner:
    """One kernel serves one page, so it has one learner."""
    return Learner()
