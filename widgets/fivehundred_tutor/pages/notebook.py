"""Tables for a notebook user: a puzzle or a bot of one's own, with the state to read back."""

from __future__ import annotations

from typing import Any

from fivehundred.bots.arena import Player
from fivehundred.core.chance import Seed
from fivehundred.core.deal import Deal
from fivehundred.core.rules import STANDARD, Rules
from fivehundred.core.seats import right_of, south
from fivehundred.errors import NotationError, quote
from fivehundred.puzzles import Puzzle, Verdict
from fivehundred.puzzles.links import to_query

from ..exercises.base import Exercise
from ..exercises.games.whole_deal import WholeDeal
from ..exercises.puzzles.for_puzzle import pose
from ..formats.options import Options
from ..learner.learner import Learner
from ..scenes.scene import Button, Scene
from ..tables.controller import TableController

AGAIN = "again"


class _OwnTable(TableController[None]):
    """It has a learner of its own, so nothing here is stored or touches the course's progress."""

    skill = "tricks"

    def __init__(self, name: str) -> None:
        super().__init__(name, Learner())
        self.open_table()

    def storage_key(self) -> str:
        return ""

    def first_start(self) -> None:
        return None

    def press(self, button: str) -> None:
        self.go_to(None)

    def decorate_scene(self, scene: Scene) -> None:
        if self.solved:
            scene.buttons.append(Button(AGAIN, "Again"))

    @property
    def solved(self) -> bool:
        return bool(self.exercise and self.exercise.solved)


class PuzzleTable(_OwnTable):
    """Any puzzle, to be answered by tapping."""

    def __init__(self, puzzle: Puzzle[Any]) -> None:
        if not isinstance(puzzle, Puzzle):
            raise NotationError(f"{quote(puzzle)} is not a puzzle: make one with fh.puzzle.")
        self.puzzle = puzzle
        super().__init__("own-puzzle")

    def set_up(self, start: None) -> Exercise:
        return pose(self.puzzle)

    @property
    def verdicts(self) -> list[Verdict]:
        """On the answers given so far."""
        return list(self.exercise.verdicts) if self.exercise else []

    @property
    def link(self) -> str:
        """To this puzzle, from any page of the site."""
        return f"puzzles.ipynb?{to_query(self.puzzle)}"


class BotTable(_OwnTable):
    """One deal. You are South, and `bot`, a function from a view to a move, has the other seats."""

    def __init__(self, bot: Player, rules: Rules = STANDARD, seed: Seed = None) -> None:
        if not callable(bot):
            raise NotationError(f'{quote(bot)} is not a bot: give a function, or Bot("club").')
        self._bot = bot
        self._deal = Deal.random(rules, seed, right_of(rules, south(rules)))
        super().__init__("own-bot")

    def set_up(self, start: None) -> Exercise:
        self._playing = WholeDeal(self._deal, south(self._deal.rules), Options, player=self._bot)
        return self._playing

    @property
    def deal(self) -> Deal:
        """As it stands on the table."""
        return self._playing.deal
