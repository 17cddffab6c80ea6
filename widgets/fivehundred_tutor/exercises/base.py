"""What every exercise is."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from fivehundred.core.english import sentences
from fivehundred.core.rules import Rules
from fivehundred.puzzles import Puzzle, Verdict
from fivehundred.puzzles.links import identity_of, to_query

from ..formats.saved import Position, PuzzlePosition
from ..host import Job
from ..scenes.scene import Feedback, Mark, Scene

# How long the browser holds a scene, in milliseconds.
BEAT, LONG_BEAT = 550, 1300
# A hint that takes work to find is a function, which is called only when it is asked for.
Hint = str | Callable[[], str]


class Exercise:
    """`act` takes the ids that the learner picked.

    It gives a pause for each moment that should be seen on the way, such as another player's
    card. The scene is drawn at each pause and at the end.
    """

    hints: Sequence[Hint] = ()
    puzzle: Puzzle[Any] | None = None
    # A fresh puzzle was made by chance, so it is stored in the table's saved state.
    is_fresh = False
    # The skill that an answer counts towards, where it is not the step's own.
    skill = ""
    # What a first answer is rated against, if the puzzle is new to the learner.
    rating: int | None = None
    again, caption = "Again", ""
    # Topics of scenes/rule_notes.py that go with this exercise alone.
    varies: Sequence[str] = ()
    # A game brings its own buttons in place of hints, and its moves say nothing of mastery.
    has_own_buttons = False
    # A deal, or a part of one, which counts towards the stars by how it was played.
    is_play = False
    # The last answer was right, but came with a caution that a lesson must not fold away.
    has_warning = False

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.solved = False
        self.verdicts: list[Verdict] = []
        self.feedback: Feedback | None = None
        self.marks: dict[str, Mark] = {}
        self.spoken: list[str] = []
        # Its table sets this, to leave out of a verdict what the learner has shown they know.
        self.narrow: Callable[[tuple[str, ...]], tuple[str, ...]] = tuple

    @abstractmethod
    def scene(self) -> Scene: ...

    @abstractmethod
    def act(self, picks: list[str]) -> Iterable[int]: ...

    def solution(self) -> list[str]:
        """A right thing to pick now."""
        raise NotImplementedError

    def more_on_the_solution(self) -> str:
        """What "Show me" adds: why that is right, or the move to make after starting again."""
        return ""

    @property
    def is_by_chance(self) -> bool:
        """Whether it has other cards each time that it is set."""
        return self.is_fresh

    def job(self) -> Job | None:
        """Slow work that is wanted now."""
        return None

    @cached_property
    def link(self) -> str:
        return to_query(self.puzzle) if self.puzzle else ""

    @cached_property
    def identity(self) -> str:
        """By which the rating knows a puzzle that the learner has met before."""
        return identity_of(self.puzzle) if self.puzzle else ""

    def position(self) -> Position | None:
        """What chance or a bot has decided so far. With that, `resume` and a replay of the picks
        made since it last changed must bring back this exercise exactly."""
        return self.puzzle_position()

    def puzzle_position(self) -> PuzzlePosition | None:
        return PuzzlePosition(self.link, self.skill, self.caption) if self.is_fresh else None

    def resume(self, position: Position) -> None:
        """Go to a stored position. One of another kind, from a lesson since edited, is ignored."""

    def record_progress(self) -> None:
        """Called after each live action. A replay calls only `act`, which must store nothing."""

    def judge(self, verdict: Verdict, picks: Iterable[str] = (), title: str = "Yes!") -> None:
        """`title` heads a right answer. A move that is merely legal should not be cheered."""
        verdict = replace(verdict, misconceptions=self.narrow(verdict.misconceptions))
        self.verdicts.append(verdict)
        self.solved = verdict.correct
        self.marks = dict.fromkeys(picks, "right" if verdict.correct else "wrong")
        text = sentences(verdict.explanation, verdict.diagnosis)
        self.feedback = (
            Feedback("right", title, text)
            if verdict.correct
            else Feedback("wrong", "Not quite.", text)
        )

    def right(self, text: str, picks: Iterable[str] = (), title: str = "Yes!") -> None:
        self.judge(Verdict(True, text), picks, title)

    def wrong(self, text: str, picks: Iterable[str] = (), beliefs: tuple[str, ...] = ()) -> None:
        self.judge(Verdict(False, text, beliefs), picks)

    def allow(self, warning: str) -> None:
        """A move that is legal, and so answers the question, but is unwise."""
        self.right(warning)
        self.has_warning = True
        self.feedback = Feedback("hint", "Allowed, but think twice.", warning)

    def tell(self, text: str) -> None:
        """Say what happened, when there is more to do."""
        self.feedback = Feedback("info", "", text)

    def cheer(self, title: str, text: str) -> None:
        """Finish something that has no right answer, and so says nothing of mastery."""
        self.solved = True
        self.feedback = Feedback("right", title, text)
