"""The foot of a lesson: what is left to do, and then its stars and the one next step."""

from __future__ import annotations

from fivehundred.coach.ideas import Idea
from fivehundred.core.english import counted, in_words, sentences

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
from ..scenes.blocks import Block, bold, bullets, element, fold, heading, item, row, text
from ..scenes.controls import link, step_button
from ..scenes.lesson_links import is_a_side_trip, lessons_from, title_of
from ..scenes.panels import Link
from ..tables.sections import Section

# The last lesson on the rules leads to a game, and so does the last of all.
_END_OF_THE_RULES = "first-game"
_TITLES = {1: "Lesson finished!", 2: "Well played!", 3: "Top marks!"}
_STARS_IN_WORDS = {2: "two stars", 3: "three stars"}


_PLAY = Link(label="Play a whole game", page="play.ipynb")


def link_after(page: str) -> Link:
    onward = next((each for each in lessons_from(page)[1:] if not is_a_side_trip(each)), None)
    if page == _END_OF_THE_RULES or not onward:
        return _PLAY
    return Link(label=f"Next: {title_of(onward)}", page=onward.name)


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


def _result(title: str, words: str, stars: int | None = None) -> Block:
    row_of_stars = None if stars is None else {"type": "stars", "earned": stars, "of": MOST_STARS}
    blocks = [row_of_stars, heading(title), text(words)]
    return element("div", *blocks, look="end-result", role="status")


class LessonEnd(Section):
    """Shown by a lesson's last cell, after all its steps."""

    def __init__(self, *, learner: Learner | None = None) -> None:
        learner = learner or the_learner()
        self._onward = link(**link_after(learner.page), primary=True)
        super().__init__("lesson-end", learner, self._blocks, usable_early=True)

    def _blocks(self) -> list[Block]:
        learner = self.learner
        steps = learner.steps_that_apply
        left = [step for step in steps if not learner.is_done(step)]
        if not (learner.steps and learner.page):
            blocks = [_result("Nothing to finish yet", "Run the cells above this one.")]
        elif not steps:
            why = "Your table does not play anything in this lesson."
            blocks = [_result("You can skip this one", why), self._onward]
        elif left:
            title = f"{counted(len(left), 'step').capitalize()} to go"
            blocks = [
                _result(title, "Finish every step to collect your stars.", stars=0),
                step_button(f"Go to step {steps.index(left[0]) + 1}", left[0], primary=True),
            ]
        else:
            blocks = self._celebration(steps)
        return [element("section", *blocks, self._ideas(), look="end")]

    def _celebration(self, steps: list[str]) -> list[Block]:
        tally = tally_of(self.learner, steps)
        best = award(self.learner, tally)
        blocks = [_result(_TITLES[best.stars], _what_earned(best, tally), best.stars), self._onward]
        if best.stars < MOST_STARS:
            again = tally.unmarked or tally.missed
            buttons = row(*(step_button(f"Step {steps.index(step) + 1}", step) for step in again))
            blocks.append(
                fold("How to earn more stars", text(_how_to_better(best, tally)), buttons)
            )
        return blocks

    def _ideas(self) -> Block | None:
        rules = self.learner.rules
        taught = [idea for idea in Idea if idea.lesson == self.learner.page]
        if not any(map(rules.is_inkle, rules.heights)):
            taught = [idea for idea in taught if idea != Idea.INKLE]
        items = [item(bold(f"{idea.title}. "), idea.meaning) for idea in taught]
        return fold("Ideas that the coach will name", bullets(items, "ideas")) if items else None
