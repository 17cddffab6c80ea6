"""Stepping back and forth along the moves of a deal."""

from __future__ import annotations

from collections.abc import Iterable

from fivehundred.core.deal import Deal
from fivehundred.core.view import Phase
from fivehundred.puzzles.base import require

from ..scenes.scene import Button

_STEPS = {
    "earlier-trick": ("«", "Back a trick"),
    "earlier": ("‹", "Back one move"),
    "later": ("›", "Next move"),
    "later-trick": ("»", "On a trick"),
}


class Line:
    """`states` has the deal before each move and after the last. `at` is the one on show."""

    def __init__(self, states: list[Deal], at: int = 0) -> None:
        require(0 <= at < len(states), "It has too few moves.")
        self.states = states
        self.at = at

    @property
    def deal(self) -> Deal:
        return self.states[self.at]

    def steps(self) -> dict[str, int]:
        """Where each button leads."""
        last = len(self.states) - 1
        starts = [
            at
            for at, state in enumerate(self.states)
            if state.phase == Phase.KITTY or (state.phase == Phase.PLAY and not state.trick.cards)
        ]
        return {
            "earlier-trick": max((at for at in starts if at < self.at), default=0),
            "earlier": max(0, self.at - 1),
            "later": min(last, self.at + 1),
            "later-trick": min((at for at in starts if at > self.at), default=last),
        }

    def buttons(self, ids: Iterable[str] = _STEPS) -> list[Button]:
        steps = self.steps()
        return [
            Button(id, _STEPS[id][0], name=_STEPS[id][1], off=steps[id] == self.at) for id in ids
        ]

    def go_on_to(self, after: Deal) -> None:
        """One move on. A move that leaves the line begins a new one."""
        if self.states[self.at + 1 : self.at + 2] != [after]:
            self.states = [*self.states[: self.at + 1], after]
        self.at += 1
