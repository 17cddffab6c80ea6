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
from fivehundred.puzzles import Verdict

from ..formats.options import Options
from ..formats.records import (
    FinishedDeal,
    OwnRules,
    PageVisit,
    SkillRecord,
    StepDone,
    StepMarks,
)
from ..formats.saved import Mark
from ..observable import Observable
from ..scenes.rule_notes import rules_name
from . import history, mastery
from .link import VisitLink
from .slips import Slips
from .store import Store
from .streaks import Streaks


class Learner(Observable):
    """Until a browser says hello, and under nbval, it holds the defaults."""

    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        super().__init__()
        self.store = Store()
        self.chance = Chance()
        self.link = VisitLink()
        self.slips = Slips(self)
        self.streaks = Streaks(self)
        self.visiting_rules: Rules | None = None
        self.today = date.today()
        # The seconds by which the learner's clock is ahead of UTC.
        self.utc_offset = 0
        # The steps on this page, in order, each with its condition on the rules.
        self.steps: dict[str, Callable[[Rules], object]] = {}
        self.page = ""
        self.page_has_a_game = False
        self._clock = clock
        self._own: tuple[OwnRules | None, Rules] = (None, STANDARD)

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

    @property
    def options(self) -> Options:
        return self.store.get("table", Options) or Options()

    def options_at(self, level: str) -> Options:
        return self.options.against(level)

    def set_options(self, **changes: Any) -> None:
        at = self.now
        self.store.update("table", lambda old: replace(old or Options(), at=at, **changes))

    def keep_deal(self, name: str, deal: Deal, totals: Iterable[int] = (), level: str = "") -> None:
        """Keep a finished deal for the Review page, and in the history. `level` is the bots'."""
        record = FinishedDeal(self.now, deal.record(), [*totals])
        kept = self.finished_deal(name)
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
        at = self.now
        numbers = [str(number) for number in range(tasks)]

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
        right = verdict.correct
        now = self.now
        offset = self.utc_offset
        self.store.update(
            f"skill:{skill}", lambda old: mastery.reviewed(old, right, helped, now, offset)
        )
        if verdict.correct and not helped:
            self.slips.note(exposed, is_open=False)

    def skill(self, name: str) -> SkillRecord | None:
        return self.store.get(f"skill:{name}", SkillRecord)

    def mastery(self, name: str) -> float:
        return mastery.mastery(self.skill(name), self.now, self.utc_offset)

    def is_due(self, name: str) -> bool:
        return mastery.is_due(self.skill(name), self.now, self.utc_offset)


@cache
def the_learner() -> Learner:
    """One kernel serves one page, so it has one learner."""
    return Learner()
