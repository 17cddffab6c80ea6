"""How the test on this page went, and which skills to go over."""

from __future__ import annotations

from collections.abc import Iterable

from fivehundred.core.english import listed
from fivehundred.core.rules import Rules
from fivehundred.puzzles.base import require
from fivehundred.puzzles.skills import SKILLS, skills_for

from ...formats.saved import Mark, Position, ReportPosition
from ...learner.learner import Learner
from ...scenes.panels import BarChart, BarRow
from ...scenes.scene import Button, Pile, Scene
from ..base import Exercise

MARK = "mark"
_MOST_SKILLS = 3


def to_go_over(learner: Learner, rules: Rules) -> list[str]:
    """Up to three skills that were missed on this page, or else the weakest."""
    skills = skills_for(rules)
    missed = [mark.skill for mark in learner.marks if not mark.right and mark.skill in skills]
    tried = [skill for skill in skills if learner.skill(skill)] or skills
    return (list(dict.fromkeys(missed)) or sorted(tried, key=learner.mastery))[:_MOST_SKILLS]


def _chart(marks: list[Mark]) -> BarChart:
    rows: list[BarRow] = []
    for skill in dict.fromkeys(mark.skill for mark in marks):
        rights = [mark.right for mark in marks if mark.skill == skill]
        rows.append(
            {
                "label": SKILLS[skill].title,
                "value": rights.count(True) / len(rights),
                "figure": f"{rights.count(True)} of {len(rights)}",
                "tone": "right" if all(rights) else "wrong",
            }
        )
    return {"type": "bars", "title": "Your test", "text": "", "rows": rows}


class ReportCard(Exercise):
    hints = ("Take the test above first, or go straight on to your weakest skills.",)

    def __init__(self, rules: Rules, learner: Learner) -> None:
        super().__init__(rules)
        self._learner = learner
        self.report: ReportPosition | None = None

    def scene(self) -> Scene:
        if self.report and self.report.marks:
            return Scene("Right first time, with no hint.", panels=[_chart(self.report.marks)])
        scene = Scene("Ready to see how you did?", pile=Pile("Your results", [None] * 3))
        if not self.report:
            scene.offer(Button(MARK, "Turn them over", primary=True))
        return scene

    def act(self, picks: list[str]) -> Iterable[int]:
        marks = [mark for mark in self._learner.marks if mark.skill in SKILLS]
        promised = to_go_over(self._learner, self.rules)
        if not all(mark.right for mark in marks):
            why = "skills that you missed"
        elif any(map(self._learner.skill, promised)):
            why = "your weakest skills"
        else:
            why = "the first skills of the course"
        self.resume(ReportPosition(marks, promised, why))
        return ()

    def position(self) -> Position | None:
        return self.report

    def resume(self, position: Position) -> None:
        if not isinstance(position, ReportPosition):
            return
        self.report = position
        marks = position.marks
        named = {*position.promised, *(mark.skill for mark in marks)}
        require(named <= SKILLS.keys(), "It names an unknown skill.")
        right = len([mark for mark in marks if mark.right])
        skills = listed(SKILLS[skill].title.lower() for skill in position.promised)
        score = f"{right} of {len(marks)}." if marks else "No test yet."
        self.cheer(score, f"Next come puzzles on {position.why}: {skills}.")

    def solution(self) -> list[str]:
        return [MARK]
