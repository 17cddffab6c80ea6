"""Runs of right answers, and of days with the daily puzzle solved or the day's deal played."""

from __future__ import annotations

from datetime import date

from ..formats.records import DailyPuzzles, Streak
from .profile import Profile

BY_THE_DAY = ("daily", "deal")


class Streaks:
    def __init__(self, learner: Profile) -> None:
        self._learner = learner

    def _days_since(self, streak: Streak | None) -> int | None:
        """None also for a day well ahead, which a wrong clock must have written."""
        days = (self._learner.today - date.fromisoformat(streak.day)).days if streak else None
        return None if days is None or days < -1 else max(days, 0)

    def of(self, name: str) -> tuple[int, int]:
        """The current run and the best. A daily run ends when a day is missed."""
        record = self._learner.store.get(f"streak:{name}", Streak)
        lapsed = name in BY_THE_DAY and self._days_since(record) not in (0, 1)
        return (0 if lapsed else record.now, record.best) if record else (0, 0)

    @property
    def did_daily(self) -> bool:
        return self._days_since(self._learner.store.get("streak:daily", Streak)) == 0

    def solved_today(self, puzzle: str) -> bool | None:
        """Whether that daily puzzle is solved. None if no record of today says which were."""
        record = self._learner.store.get("daily", DailyPuzzles)
        if record is None or record.day != str(self._learner.today):
            return None
        return puzzle in record.solved.split()

    def solve_daily(self, puzzle: str) -> None:
        at = self._learner.now
        today = str(self._learner.today)

        def with_this_one(record: DailyPuzzles | None) -> DailyPuzzles:
            earlier = record.solved.split() if record and record.day == today else []
            return DailyPuzzles(at, today, " ".join(sorted({*earlier, puzzle})))

        self._learner.store.update("daily", with_this_one)
        self.extend("daily", kept=True)

    def extend(self, name: str, kept: bool) -> None:
        at = self._learner.now
        today = str(self._learner.today)

        def extended(record: Streak | None) -> Streak:
            run, best = (record.now, record.best) if record else (0, 0)
            if name in BY_THE_DAY:
                days = self._days_since(record)
                if record and days == 0:
                    return record
                if days != 1:
                    run = 0
            run = run + 1 if kept else 0
            return Streak(at, run, max(run, best), today)

        self._learner.store.update(f"streak:{name}", extended)
