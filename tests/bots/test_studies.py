"""The figures that the lessons quote."""

import re

import pytest

from fivehundred.coach.findings import findings
from fivehundred.tools.study.measures import BATCH, STUDIES, measured
from tests.support.course import LESSONS, cells


@pytest.mark.slow
def test_the_findings_are_what_the_program_gives_today():
    for name, values in measured(range(BATCH)).items():
        stored = findings()[name]
        assert (stored.claim, stored.method) == (STUDIES[name].claim, STUDIES[name].method)
        assert stored.check == pytest.approx(sum(values), abs=0.01), "run `python3 run.py study`"


def test_every_finding_is_shown_in_a_lesson():
    code = "".join(source for path in LESSONS for source in cells(path, "code"))
    assert sorted(" ".join(re.findall(r'measured="(.*?)"', code)).split()) == sorted(findings())


def test_each_habit_that_a_lesson_warns_of_is_shown_to_cost_points():
    habits = {name: f for name, f in findings().items() if f.claim.startswith("points a deal")}
    costly = {name for name, finding in habits.items() if finding.value + finding.interval < 0}
    assert habits.keys() - costly == NOT_SHOWN_TO_COST


# Their lessons say so.
NOT_SHOWN_TO_COST = {"six-trumps", "no-signal", "indications"}
