"""The end of a set at Practise: what went well, what to work on, and one next step."""

from __future__ import annotations

from itertools import groupby
from typing import NamedTuple

from fivehundred.core.english import in_words, listed
from fivehundred.puzzles.skills import SKILLS

from ..formats.saved import PracticeAnswer, PracticeSet
from ..scenes.lesson_links import link_to_lesson
from ..scenes.panels import Link, SetSummary
from ..scenes.scene import Button, Scene
from ..tables.controller import NEXT
from .puzzles import rating_in_brief

_MOST_PRAISED = 3
# With this many misses in one skill, its lesson will do more good than further puzzles.
_MISSES_FOR_A_LESSON = 2
# These skills join Practise with one lesson, and are best explained in another.
_TAUGHT_IN = {"following": "tricks", "counting": "counting"}


class Score(NamedTuple):
    skill: str
    right: int
    asked: int

    @property
    def missed(self) -> int:
        return self.asked - self.right

    @property
    def words(self) -> str:
        return f"{SKILLS[self.skill].title} ({self.right} of {self.asked})"


def _scores(answers: list[PracticeAnswer]) -> list[Score]:
    scores = []
    for skill in dict.fromkeys(answer.skill for answer in answers):
        outcomes = [answer.outcome for answer in answers if answer.skill == skill]
        scores.append(Score(skill, outcomes.count("right"), len(outcomes)))
    return scores


def _headline(right: int, asked: int) -> str:
    if right == asked:
        return "A perfect set!"
    return "Well played!" if right >= 0.7 * asked else "Set finished!"


def _what_went_well(answers: list[PracticeAnswer], scores: list[Score], weakest: Score) -> str:
    good = [each for each in scores if each.right > each.missed]
    if weakest.missed and weakest in good:
        good.remove(weakest)
    good.sort(key=lambda each: (each.missed, -each.right))
    if good:
        return f"{listed(each.words for each in good[:_MOST_PRAISED])}."
    outcomes = [answer.outcome for answer in answers]
    runs = [len(list(run)) for outcome, run in groupby(outcomes) if outcome == "right"]
    if runs and max(runs) > 2:
        return f"You got {in_words(max(runs))} right in a row."
    return "You kept going, and reached the answer to every puzzle."


def show_summary(scene: Scene, practice: PracticeSet, rating_now: int) -> None:
    scores = _scores(practice.answers)
    right = sum(each.right for each in scores)
    asked = len(practice.answers)
    weakest = max(scores, key=lambda each: (each.missed, -each.right))
    lesson: Link | None = None
    if weakest.missed:
        lesson = link_to_lesson(_TAUGHT_IN.get(weakest.skill, SKILLS[weakest.skill].lesson))
    lesson_is_next = lesson is not None and weakest.missed >= _MISSES_FOR_A_LESSON
    scene.topic = "Your set of ten"
    scene.counter = rating_in_brief(rating_now, practice.change)
    scene.prompt = _headline(right, asked)
    scene.note = f"You got {right} of {asked} right first time, with no hint."
    scene.panels = [
        SetSummary(
            type="summary",
            outcomes=[answer.outcome for answer in practice.answers],
            went_well=_what_went_well(practice.answers, scores, weakest),
            to_work_on=f"{weakest.words}." if weakest.missed else "",
            lesson=lesson,
            lesson_is_next=lesson_is_next,
            next_step="Go over that lesson." if lesson_is_next else "Try another ten.",
        )
    ]
    scene.buttons = [Button(NEXT, "Another ten", primary=not lesson_is_next)]
