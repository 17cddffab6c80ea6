"""The foot of a lesson: what is left to do, and then its stars and the one next step."""

from __future__ import annotations

from typing import TypedDict

from fivehundred.coach.ideas import Idea
from fivehundred.core.english import counted, in_words, sentences

from ..display import Display
from ..formats.records import Stars
from ..learner.learner import Learner, the_learner
from ..learner.stars import (
    MOST_SLIPS_IN_PLAY,
    MOST_STARS,
    Tally,
    award,
    needed_for,
    stars_for,
    tally_of,
)
from ..scenes.lesson_links import lessons_from, title_of
from ..scenes.panels import Link

# The last lesson on the rules leads to a game, and so does the last of all.
_END_OF_THE_RULES = "first-game"
_TITLES = {1: "Lesson finished!", 2: "Well played!", 3: "Top marks!"}
_STARS_IN_WORDS = {2: "two stars", 3: "three stars"}


class StepButton(TypedDict):
    label: str
    step: str


_PLAY = Link(label="Play a whole game", page="play.ipynb")


def link_after(page: str) -> Link:
    later = lessons_from(page)[1:]
    if page == _END_OF_THE_RULES or not later:
        return _PLAY
    return Link(label=f"Next: {title_of(later[0])}", page=later[0].name)


def _what_earned(best: Stars, tally: Tally) -> str:
    if best.asked > 1 and tally.has_play:
        return f"You did well in {best.right} of this lesson's {best.asked} parts."
    if best.asked and not tally.has_play:
        return f"You got {best.right} of {best.asked} right first time, with no hint."
    if best.stars == MOST_STARS:
        return "You played it right through, and that earns all three stars."
    return "You finished every step, and that earns a star."


def _how_to_better(best: Stars, tally: Tally) -> str:
    if tally.unmarked:
        return "This browser has no record of your answers to these steps. Play them again."
    game = "The third star takes a whole game, played to its end." if tally.needs_a_game else ""
    if stars_for(tally.right, tally.asked) == MOST_STARS:
        return game
    needed = needed_for(best.stars + 1, tally.asked)
    stars = _STARS_IN_WORDS[stars_for(needed, tally.asked)]
    aim = f"Get {needed} of the {tally.asked} right for {stars}."
    if tally.has_play:
        slips = f"at most {in_words(MOST_SLIPS_IN_PLAY)} of your moves are refused or shown to you"
        aim = f"Do well in {needed} for {stars}: play counts if {slips}."
        if tally.asked == 1:
            aim = f"You earn {stars} if {slips}."
    again = "Play a step again from its start, and your new answers count. You cannot lose a star."
    return sentences(aim, game, again)


class LessonEnd(Display):
    """Shown by a lesson's last cell, after all its steps."""

    def __init__(self, *, learner: Learner | None = None) -> None:
        super().__init__("lessonEnd")
        self._learner = learner or the_learner()
        self._onward = link_after(self._learner.page)
        self._learner.observe("lesson-end", self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        learner = self._learner
        steps = learner.steps_that_apply
        left = [step for step in steps if not learner.is_done(step)]
        state: dict[str, object] = {"stars": 0, "go": None, "onward": None, "better": None}
        taught = [idea for idea in Idea if idea.lesson == learner.page]
        if not any(map(learner.rules.is_inkle, learner.rules.heights)):
            taught = [idea for idea in taught if idea != Idea.INKLE]
        state["ideas"] = [{"title": idea.title, "meaning": idea.meaning} for idea in taught]
        if not (learner.steps and learner.page):
            state |= {"title": "Nothing to finish yet", "text": "Run the cells above this one."}
        elif not steps:
            text = "Your table does not play anything in this lesson."
            state |= {"title": "You can skip this one", "text": text, "onward": self._onward}
        elif left:
            state |= {
                "title": f"{counted(len(left), 'step').capitalize()} to go",
                "text": "Finish every step to collect your stars.",
                "go": self._button("Go to step", left[0]),
            }
        else:
            state |= self._celebration(steps)
        if state != self.state:
            self.show(state)

    def _button(self, words: str, step: str) -> StepButton:
        number = self._learner.steps_that_apply.index(step) + 1
        return StepButton(label=f"{words} {number}", step=step)

    def _celebration(self, steps: list[str]) -> dict[str, object]:
        tally = tally_of(self._learner, steps)
        best = award(self._learner, tally)
        state: dict[str, object] = {
            "stars": best.stars,
            "title": _TITLES[best.stars],
            "text": _what_earned(best, tally),
            "onward": self._onward,
        }
        if best.stars < MOST_STARS:
            again = [self._button("Step", step) for step in tally.unmarked or tally.missed]
            state["better"] = {"text": _how_to_better(best, tally), "steps": again}
        return state
