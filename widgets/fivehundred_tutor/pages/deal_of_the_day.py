"""The deal of the day: everyone under the same rules plays it, against the expert's result."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from functools import partial

from fivehundred.core.deal import Deal
from fivehundred.core.english import counted
from fivehundred.core.rules import STANDARD
from fivehundred.core.seats import south
from fivehundred.puzzles.deal_of_the_day import OTHERS, deal_of_the_day, souths_lead

from ..display import Display
from ..exercises.games.whole_deal import WholeDeal
from ..formats.options import PACES
from ..formats.same_deal import SameDeal, read_same_deal
from ..formats.saved import checksum, rules_code
from ..host import Job
from ..learner.choices import Choices
from ..learner.learner import Learner
from ..scenes.blocks import Block
from ..scenes.controls import choice, link_box
from ..scenes.rule_notes import rules_name
from ..scenes.scene import Scene
from ..tables.game_feel import sound_switch
from ..tables.jobs import JobRunner
from ..tables.same_cards import SameCards
from ..tables.sections import SETTINGS_BUTTON, settings

_STREAK = "deal"
_HEADS = ["You", "The expert"]
_INVITATION = "The expert has played today's deal from your seat. Can you do as well?"
_TERMS = "You have one go, with no coach and no undo. The others play at club level."


def _in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _against_the_expert(own: Deal, experts: Deal) -> str:
    gap = souths_lead(own) - souths_lead(experts)
    if not gap:
        return "I matched the expert."
    return f"I beat the expert by {gap:g}." if gap > 0 else f"The expert beat me by {-gap:g}."


class DealOfTheDay(SameCards):
    """One deal a day, the same for everyone with these rules. It is scored against the expert."""

    def __init__(self, *, learner: Learner | None = None) -> None:
        super().__init__("deal-of-the-day", learner)
        # Finding the deal is slow, so the expert's play is kept for a reload.
        self._kept = Choices(self.learner, self.name)
        self._finder = JobRunner(self.table.show_error)
        self._which = ""
        self.open_table()
        self.form = settings(self.name, self.learner, self._fields)
        self.learner_changed()

    @property
    def displays(self) -> list[Display]:
        return [self.table, self.form]

    def learner_changed(self) -> None:
        learner = self.learner
        # Only the browser knows the learner's date.
        which = (
            checksum(rules_code(learner.rules), learner.today) if learner.store.connected else ""
        )
        if which != self._which:
            self._which = which
            self._sent = self._the_kept_deal()
            work = partial(deal_of_the_day, learner.rules, learner.today)
            self._finder.want(None if self._sent else Job(which, work, self._take_the_deal))
        super().learner_changed()

    def _the_kept_deal(self) -> SameDeal | None:
        if self._kept.texts.get("which") == self._which:
            with suppress(ValueError):
                return read_same_deal(self._kept.texts.get("deal", ""))
        return None

    def _take_the_deal(self, deal: Deal) -> None:
        self._sent = SameDeal(south(deal.rules), OTHERS, None, (deal,))
        self._kept.set(which=self._which, deal=self._sent.code)
        self.learner.notify()

    def storage_key(self) -> str:
        return f"place:friend/day-{self._which}" if self._sent else ""

    def press(self, button: str) -> None:
        if button != SETTINGS_BUTTON.id:
            super().press(button)

    def after_action(self) -> None:
        super().after_action()
        if isinstance(self.exercise, WholeDeal) and self.exercise.solved and not self.start.review:
            self.learner.streaks.extend(_STREAK, kept=True)

    def _decorate(self, scene: Scene) -> None:
        sent, playing = self._sent, self.exercise
        scene.look = "game"
        if sent is None:
            scene.prompt = "Shuffling today's deal…"
            scene.awaited = True
            self._set_the_table(scene, self.learner.rules, south(self.learner.rules))
            return
        scene.topic = _in_words(self.learner.today)
        if run := self.learner.streaks.of(_STREAK)[0]:
            scene.counter = f"Days in a row: {run}"
        if not isinstance(playing, WholeDeal):
            self._invite(scene, _INVITATION, _TERMS)
        elif playing.solved:
            self._compare(scene, (playing.deal, *sent.plays), _HEADS)
            scene.prompt = "That is today's deal. There is a new one tomorrow."
            scene.below.insert(0, self._result_to_share(playing.deal, sent.plays[0]))
        scene.buttons.append(SETTINGS_BUTTON)

    def _result_to_share(self, own: Deal, experts: Deal) -> Block:
        """It names no card, bid or score, so a friend can still play the deal."""
        learner = self.learner
        lines = [
            f"Five Hundred: the deal of {_in_words(learner.today)} ({rules_name(own.rules)} rules)",
            _against_the_expert(own, experts),
        ]
        if (run := learner.streaks.of(_STREAK)[0]) > 1:
            lines.append(f"That makes {counted(run, 'day')} in a row.")
        query = "" if own.rules == STANDARD else f"?rules={rules_code(own.rules)}"
        return link_box("Share your result", f"deal-of-the-day.ipynb{query}", lines)

    def _fields(self) -> list[Block]:
        learner = self.learner
        paces = {name.capitalize(): name for name in PACES}
        pace = choice("Pace", paces, learner.options.pace, lambda to: learner.set_options(pace=to))
        return [pace, sound_switch(learner)]
