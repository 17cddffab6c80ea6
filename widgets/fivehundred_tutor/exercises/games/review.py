"""Stepping through a deal with every hand open, beside the coach's verdicts."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from fivehundred.coach.review import DealReview, review
from fivehundred.coach.words import percent
from fivehundred.core.deal import Deal
from fivehundred.core.english import capital
from fivehundred.core.seats import who
from fivehundred.core.view import Phase

from ...host import Job
from ...scenes import deals
from ...scenes.blocks import Block, note
from ...scenes.controls import copy_box, download
from ...scenes.open_hands import open_scene
from ...scenes.panels import ChanceItem, Chances
from ...scenes.scene import Feedback, Mark, Scene, value_of
from ...scenes.verdicts import decisions_panel, verdict_on, where
from ..base import Exercise
from ..line import Line
from ..move_picker import things_in
from .whole_deal import Totals

# The last review that was made, which a retry comes back to.
_reviewed: dict[tuple[Deal, int, Totals], DealReview] = {}


class Reviewing(Exercise):
    """With no `at` given, it opens on the decision that mattered most."""

    has_own_buttons = True

    def __init__(self, deal: Deal, you: int, totals: Totals = None, at: int | None = None) -> None:
        super().__init__(deal.rules)
        self.deal = deal
        self.you = you
        self.totals = totals
        self.line = Line(deal.history(), at or 0)
        self.has_moved = at is not None
        self.review = _reviewed.get((deal, you, totals))
        self._open()

    def job(self) -> Job | None:
        work = partial(review, self.deal, self.you, self.totals)
        return None if self.review else Job("review", work, self._take_review)

    def _take_review(self, found: DealReview) -> None:
        _reviewed.clear()
        self.review = _reviewed[self.deal, self.you, self.totals] = found
        self._open()

    def _open(self) -> None:
        if self.review and self.review.key_moment and not self.has_moved:
            self._go_to(self.review.key_moment.at)
        else:
            self._go_to(self.line.at)

    def act(self, picks: list[str]) -> Iterable[int]:
        self.has_moved, steps = True, self.line.steps()
        self._go_to(steps[picks[0]] if picks[0] in steps else int(value_of(picks[0])))
        return ()

    def _go_to(self, at: int) -> None:
        self.line.at = at
        self.marks = {}
        self.feedback = self._what_follows()
        decisions = self.review.decisions if self.review else []
        decision = next((each for each in decisions if each.at == at), None)
        if decision is None:
            return
        self.feedback = verdict_on(decision, self.deal)
        if self.line.deal.phase in (Phase.PLAY, Phase.KITTY):
            mark: Mark = "wrong" if decision.is_fault else "right"
            self.marks = dict.fromkeys(things_in(decision.move), mark)
            if decision.is_fault:
                self.marks |= dict.fromkeys(things_in(decision.advice.move), "hint")

    def scene(self) -> Scene:
        scene = open_scene(self.line.deal, self.you)
        scene.prompt = self._prompt()
        scene.buttons = self.line.buttons()
        scene.below = self._findings()
        for panel in scene.below:
            if panel["type"] == "decisions" or panel["type"] == "chances":
                scene.pickable += [item["id"] for item in panel["items"]]
        scene.stage = "review"
        return scene

    def _prompt(self) -> str:
        state = self.line.deal
        if state.tricks and not state.trick.cards:
            winner = who(self.rules, state.tricks[-1].taker, you=self.you)
            return f"Trick {len(state.tricks)} went to {winner}."
        return f"{capital(where(state))}."

    def _what_follows(self) -> Feedback:
        state = self.line.deal
        if state.is_over:
            return Feedback("info", *deals.outcome(self.deal, self.you))
        if self.line.at == len(self.deal.moves):
            return Feedback("info", "", "The record stops here.")
        told = deals.narrate(state, self.deal.moves[self.line.at], self.you)
        return Feedback("info", "Next:", told or "The joker is left with no suit.")

    def _findings(self) -> list[Block]:
        record = self.deal.record()
        save = download("Save as a file", "deal.pbn", record)
        saving = copy_box("This deal as text", record, "Copy it", save)
        if not self.review:
            return [note("Your decisions", "The coach is going through the deal…"), saving]
        decisions = decisions_panel(self.review, self.line.at)
        auction = deals.auction_so_far(self.deal.view(self.you))
        return [decisions, *self._chart(self.review), auction, saving]

    def _chart(self, found: DealReview) -> list[Chances]:
        if not found.moments or not self.deal.contract:
            return []
        tricks_on_show = len(self.line.deal.tricks)
        items: list[ChanceItem] = [
            {
                "id": f"moment:{moment.at}",
                "label": str(number + 1),
                "name": f"Trick {number + 1}: {percent(moment.chance)}",
                "chance": moment.chance,
                "makeable": moment.makeable,
                "now": number == tricks_on_show and self.line.deal.phase == Phase.PLAY,
            }
            for number, moment in enumerate(found.moments)
        ]
        if result := self.deal.result:
            name = f"The end: {'made' if result.made else 'failed'}"
            items.append(
                {
                    "id": f"moment:{len(self.deal.moves)}",
                    "label": "End",
                    "name": name,
                    "chance": float(result.made),
                    "makeable": result.made,
                    "now": self.line.deal.is_over,
                }
            )
        is_solved = all(moment.makeable is not None for moment in found.moments)
        unknown = "" if is_solved else "; ? is too early to solve"
        viewer = who(self.rules, self.line.states[found.moments[0].at].mover, you=self.you)
        return [
            {
                "type": "chances",
                "title": f"The chances of {self.rules.label(self.deal.contract)}, trick by trick",
                "text": (
                    f"The line is the chance of making it, from what {viewer} "
                    "could see. With every hand open, ✓ means that it could be made and ✕ that "
                    f"it could be beaten{unknown}."
                ),
                "items": items,
            }
        ]
