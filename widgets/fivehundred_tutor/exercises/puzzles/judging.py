"""A bid, a discard or a lead, judged by simulation and shown on one of the deals."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple

from fivehundred.core.cards import Cards
from fivehundred.core.english import capital, signed
from fivehundred.core.moves import DOUBLE_MISERE, Move
from fivehundred.puzzles import Verdict
from fivehundred.puzzles.kinds.declaring import OpeningLead, WhatToDiscard, WhatToNominate
from fivehundred.puzzles.kinds.judgement import STILL_GRADED, Judgement
from fivehundred.puzzles.kinds.what_to_bid import BidAtAScore, BidToWin, WhatToBid

from ...host import Job
from ...scenes.deals import auction_scene
from ...scenes.layout import Seating, card_grid, sides_from, view_scene
from ...scenes.panels import BarChart, BarRow, Numbers, Panel
from ...scenes.played import played
from ...scenes.scene import Ask, Button, Scene, call_id, card_id
from ...scenes.verdicts import numbers_of
from ..base import Exercise
from ..move_picker import NAME_A_SUIT, MovePicker, things_in
from ..trick_play import RETRY

_TITLES = {"best": "Best!", "good": "Good.", "poor": "Not the best.", "bad": "Costly."}
_ROWS = 5
_REGRADED = (
    "This puzzle was shared from another version, and the grading may have changed: "
    "a key printed then may not agree."
)


def _short_label(puzzle: Judgement[Any], choice: Move) -> str:
    if isinstance(choice, Cards):
        return " ".join(card.label for card in puzzle._deal.order.arrange(choice))
    return puzzle.label(choice)


def chart(puzzle: Judgement[Any], yours: Move) -> BarChart:
    """Each margin is that of the gap to the best choice, which is what a grade rests on."""
    shown = list(dict.fromkeys([*puzzle.ranking[: _ROWS - 1], yours]))
    if len(shown) < _ROWS:
        shown += puzzle.ranking[_ROWS - 1 : _ROWS]
    grades = sorted(
        ((puzzle.grade(choice), choice) for choice in shown), key=lambda g: -g[0].points
    )
    wins = isinstance(puzzle, BidToWin)
    rows: list[BarRow] = [
        {
            "label": capital(_short_label(puzzle, choice)),
            "value": grade.points,
            "margin": grade.loss.interval,
            "figure": f"{grade.points:.0f}%" if wins else signed(round(grade.points)),
            "aside": "" if grade.chance is None or wins else f"made {grade.chance:.0%}",
            "tone": "right" if grade.is_right else "wrong",
            "yours": choice == yours,
        }
        for grade, choice in grades
    ]
    return {
        "type": "bars",
        "title": "Games won on this deal" if wins else "Average points ahead of the other side",
        "text": f"{grades[0][0].loss.deals:,} deals, played out by club-level bots. Black lines "
        "show the margin of error.",
        "rows": rows,
    }


class Weighed(NamedTuple):
    """An answer that the rules forbid has a verdict alone."""

    verdict: Verdict
    on_the_felt: Panel | None = None
    numbers: Numbers | None = None


def _weigh(puzzle: Judgement[Any], answer: str) -> Weighed:
    verdict = puzzle.check(answer)
    choice = puzzle._read(answer)
    if not verdict.band:
        return Weighed(verdict)
    numbers = numbers_of(puzzle.figures(choice), puzzle.why(choice).idea)
    assert numbers is not None
    numbers["chart"] = chart(puzzle, choice)
    deal = puzzle.example(choice)
    return Weighed(
        verdict,
        played(deal, puzzle.view.seat, verdict.correct) if deal else numbers["chart"],
        numbers,
    )


class Judge(Exercise):
    puzzle: Judgement[Any]

    def __init__(self, puzzle: Judgement[Any]) -> None:
        super().__init__(puzzle.rules)
        self.puzzle = puzzle
        self.hints = (puzzle.nudge, puzzle.idea_as_a_hint)
        self._shown: Panel | None = None
        self._picker = MovePicker()
        self._answer = ""
        self._picks = list[str]()
        self._tries = 0

    @property
    def _choices_are_covered(self) -> bool:
        """What the last answer led to is on the felt, where the calls or the suits were."""
        return bool(self._shown) and isinstance(self.puzzle, WhatToBid | WhatToNominate)

    def scene(self) -> Scene:
        puzzle, view = self.puzzle, self.puzzle.view
        if isinstance(puzzle, WhatToBid):
            scene = self._auction(puzzle)
        else:
            scene = view_scene(view, brief=True)
            scene.seats = []
            scene.room_for_trick = False
            if sum(call != "pass" for call in puzzle.calls) > 1 and not self._shown:
                scene.seats = Seating(self.rules).hear(puzzle._deal.auction).seats
            scene.pickable = [card_id(card) for card in view.hand]
        if isinstance(puzzle, WhatToDiscard):
            scene.ask = Ask("select", "Discard", len(puzzle.kitty))
        elif isinstance(puzzle, OpeningLead):
            scene.ask = Ask("tap", "Lead")
            if puzzle.discards:
                scene.panels = [card_grid(puzzle.discards, "Your discards", by_suit=False)]
        elif isinstance(puzzle, WhatToNominate):
            scene.pickable = []
        if not self._choices_are_covered:
            self._picker.offer_suits(scene, view)
        elif not self.solved:
            scene.offer(Button(RETRY, "Choose again", primary=True))
        scene.prompt = puzzle.question
        scene.stage = str(self._tries)
        if self._shown and not self._picker.naming:
            scene.panels = [self._shown]
        if self._answer:
            scene.prompt = "Playing it out…"
            scene.awaited = True
            scene.pickable = []
        return scene

    def _auction(self, puzzle: WhatToBid) -> Scene:
        scene = auction_scene(puzzle.view, puzzle._deal.auction)
        scene.ask = Ask("tap", "Call")
        scene.flights = []
        scene.pickable = [id for id in scene.pickable if id != call_id(DOUBLE_MISERE)]
        if isinstance(puzzle, BidToWin | BidAtAScore):
            us, them, *_ = (puzzle.totals[s] for s in sides_from(self.rules, puzzle.view.seat))
            scene.facts = [
                f"You {signed(us)} · Them {signed(them)}",
                f"Target: {self.rules.target}",
            ]
        if self._shown:
            scene.seats = []
            scene.ask = Ask()
        return scene

    def act(self, picks: list[str]) -> Iterable[int]:
        if picks == [RETRY]:
            self._shown = None
            return ()
        self._picker, move = self._picker.take(picks, self.puzzle.view)
        if move is not None:
            self._answer = str(move)
            self._picks = things_in(move)
            self._picker = MovePicker()
        elif self._picker.naming:
            self.tell(NAME_A_SUIT)
        return ()

    def job(self) -> Job | None:
        if not self._answer:
            return None
        return Job(self._answer, partial(_weigh, self.puzzle, self._answer), self._weighed)

    def _weighed(self, found: Weighed) -> None:
        verdict, shown, numbers = found
        self._answer, self._shown, self._tries = "", shown or self._shown, self._tries + 1
        self.judge(verdict, self._picks)
        if self.feedback and verdict.band:
            self.feedback.title = _TITLES[verdict.band]
            self.feedback.numbers = numbers
            if self.puzzle.shared_under not in STILL_GRADED:
                self.feedback.text += f" {_REGRADED}"

    def solution(self) -> list[str]:
        if self._choices_are_covered:
            return [RETRY]
        return self._picker.picks_for([self.puzzle.best], self.puzzle.view)

    def more_on_the_solution(self) -> str:
        if self.solution() != [RETRY]:
            return ""
        return f"Then choose {capital(self.puzzle.label(self.puzzle.best))}."
