"""Tables for a notebook user, whose state can be read and set from Python."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

from fivehundred.bots import Bot
from fivehundred.bots.arena import Player
from fivehundred.core.chance import Seed
from fivehundred.core.deal import Deal
from fivehundred.core.endings import states_leading_to
from fivehundred.core.rules import STANDARD, Rules
from fivehundred.core.seats import read_seat, right_of, south
from fivehundred.errors import NotationError, quote
from fivehundred.puzzles import Puzzle, Verdict
from fivehundred.puzzles.base import require

from ..ask.tasks import Task, TaskContext, as_task, without_traceback
from ..exercises.base import Exercise
from ..exercises.games.plain_deal import PlainDeal
from ..exercises.games.whole_deal import WholeDeal
from ..exercises.line import Line
from ..formats.options import Options
from ..learner.learner import Learner
from ..scenes.scene import Button, Scene
from ..tables.controller import TableController

AGAIN = "again"
Seat = int | str
Bots = Player | str | Mapping[Any, Player | str] | None


class _OwnTable(TableController[None]):
    """It has a learner of its own, so nothing here is stored or touches the course's progress."""

    skill = "tricks"
    # The properties that are traits of its widget.
    traits: ClassVar[tuple[str, ...]]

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
        if self.exercise is None:
            scene.prompt = self.excuse
        elif self.exercise.solved:
            scene.buttons.append(Button(AGAIN, "Again"))

    def _lay_again(self) -> None:
        self.go_to(None)
        self._show(tell_others=False)


def _read_bot(bot: object) -> Player:
    if isinstance(bot, str):
        return Bot(bot)
    if not callable(bot):
        raise NotationError(
            f'{quote(bot)} is not a bot: give "club", or a function from a view to a move.'
        )
    return bot


def _bots_by_seat(rules: Rules, bots: Bots, own_seat: int) -> dict[int, Player]:
    if bots is None:
        return {}
    if isinstance(bots, Mapping):
        return {read_seat(rules, seat): _read_bot(bot) for seat, bot in bots.items()}
    return {seat: _read_bot(bots) for seat in range(rules.players) if seat != own_seat}


def _line_to(deal: object) -> Line:
    if deal is None:
        deal = Deal.random(STANDARD, None, right_of(STANDARD, south(STANDARD)))
    if not isinstance(deal, Deal):
        raise NotationError(
            f"{quote(deal)} is not a deal: make one with fh.Deal.random, fh.Deal.from_hands or "
            "fh.read_record."
        )
    states = states_leading_to(deal)
    return Line(states, len(states) - 1)


class Table(_OwnTable):
    """The plain card table: it shows a deal, steps through its moves, and lets it be played on.

    `deal` is any `Deal`. With None, a new one is shuffled.

    `seat` is the seat to look from, such as "South" or 2. With None, every hand is face up.

    `bots` plays the seats that are not played by hand. A bot is a level such as "club", or any
    function from a view to a move. One bot takes every seat but `seat` (or South), and a dict
    such as {"West": "expert"} takes the seats that it names.

    All three are traits: set one and the table is redrawn. A move or a step at the table updates
    `deal`. `value` is the same deal, under the name that `interact` looks for.
    """

    traits = ("deal", "seat", "bots", "value")

    def __init__(
        self, deal: Deal | None = None, *, seat: Seat | None = None, bots: Bots = None
    ) -> None:
        self._take(_line_to(deal), seat, bots)
        super().__init__("table")

    def _take(self, line: Line, seat: Seat | None, bots: Bots) -> None:
        """If any of these is refused, nothing changes."""
        rules = line.deal.rules
        number = None if seat is None else read_seat(rules, seat)
        players = _bots_by_seat(rules, bots, south(rules) if number is None else number)
        self._plain = PlainDeal(line, number, players)
        self._seat = seat
        self._bots = bots

    def set_up(self, start: None) -> Exercise:
        return self._plain

    @property
    def deal(self) -> Deal:
        """The deal as it stands on the table."""
        return self._plain.line.deal

    @deal.setter
    def deal(self, deal: Deal | None) -> None:
        # Two linked tables hand each deal back, which must not lose the moves after it.
        if deal != self.deal:
            self._take(_line_to(deal), self._seat, self._bots)
            self._lay_again()

    value = deal

    @property
    def seat(self) -> Seat | None:
        """The seat that the table is seen from. With None, every hand is face up."""
        return self._seat

    @seat.setter
    def seat(self, seat: Seat | None) -> None:
        self._take(self._plain.line, seat, self._bots)
        self._lay_again()

    @property
    def bots(self) -> Bots:
        """Who plays the seats that are not played by hand."""
        return self._bots

    @bots.setter
    def bots(self, bots: Bots) -> None:
        self._take(self._plain.line, self._seat, bots)
        self._lay_again()


class PuzzleTable(_OwnTable):
    """A puzzle from `fh.puzzle`, or a task from `ask`, to be answered by tapping.

    A task is set under `rules`, and a puzzle has rules of its own.

    `puzzle` and `solved` are traits. Setting `puzzle` lays the table again. Setting `solved` to
    False starts again, and to True plays the answer.
    """

    traits = ("puzzle", "solved")

    def __init__(self, puzzle: Puzzle[Any] | Task, *, rules: Rules = STANDARD) -> None:
        require(
            isinstance(rules, Rules), f'{quote(rules)} is not rules: try Rules.preset("family").'
        )
        self._rules = rules
        self._puzzle = puzzle
        with without_traceback():
            super().__init__("own-puzzle")

    def set_up(self, start: None) -> Exercise:
        rules = self._puzzle.rules if isinstance(self._puzzle, Puzzle) else self._rules
        return as_task(self._puzzle)(TaskContext(rules, (), self.learner.chance, self.learner))

    @property
    def puzzle(self) -> Puzzle[Any] | Task:
        """The puzzle or task on the table."""
        return self._puzzle

    @puzzle.setter
    def puzzle(self, puzzle: Puzzle[Any] | Task) -> None:
        before = self._puzzle
        self._puzzle = puzzle
        try:
            self._lay_again()
        except ValueError:
            self._puzzle = before
            raise

    @property
    def solved(self) -> bool:
        """Whether it has been answered rightly."""
        return bool(self.exercise and self.exercise.solved)

    @solved.setter
    def solved(self, solved: bool) -> None:
        require(isinstance(solved, bool), f"{quote(solved)} is neither True nor False.")
        if solved == self.solved:
            return
        self.go_to(None)
        while solved and self.exercise and not self.solved:
            self._take_a_right_step(self.exercise)
        self._show(tell_others=False)

    def _take_a_right_step(self, exercise: Exercise) -> None:
        if job := exercise.job():
            job.done(job.work())
            self._after_work(exercise, len(exercise.verdicts))
        else:
            list(self._act(exercise, exercise.solution()))

    @property
    def verdicts(self) -> list[Verdict]:
        """The verdicts on the answers given so far."""
        return list(self.exercise.verdicts) if self.exercise else []

    @property
    def link(self) -> str:
        """A link to this puzzle, from any page of the site."""
        query = self.exercise.link if self.exercise else ""
        require(query, "This task is no puzzle, so it has no link.")
        return f"puzzles.ipynb?{query}"


class BotTable(_OwnTable):
    """One deal, with the coach at hand. You are South, and `bot` has the other seats.

    `bot` is a function from a view to a move. The deal is `Deal.random(rules, seed)`, with South
    to call first. `deal` and `solved` are traits that can be observed. To set a deal, use `Table`.
    """

    traits = ("deal", "solved")

    def __init__(self, bot: Player, rules: Rules = STANDARD, seed: Seed = None) -> None:
        self._bot = _read_bot(bot)
        self._deal = Deal.random(rules, seed, right_of(rules, south(rules)))
        super().__init__("own-bot")

    def set_up(self, start: None) -> Exercise:
        self._playing = WholeDeal(self._deal, south(self._deal.rules), Options, player=self._bot)
        return self._playing

    @property
    def deal(self) -> Deal:
        """The deal as it stands on the table."""
        return self._playing.deal

    @property
    def solved(self) -> bool:
        """Whether the deal is over."""
        return self._playing.solved
