"""What a task is, and reading the parts of a position."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any, NamedTuple, ParamSpec

from fivehundred.core.cards import Cards
from fivehundred.core.chance import Chance
from fivehundred.core.dealing import check_apart
from fivehundred.core.moves import Call
from fivehundred.core.notation import read_call, read_cards
from fivehundred.core.rules import STANDARD, Rules
from fivehundred.core.scoring import Result
from fivehundred.core.seats import read_seat, side_of, south
from fivehundred.errors import NotationError, RulesError, quote
from fivehundred.puzzles import Puzzle

from ..exercises.base import Exercise
from ..exercises.puzzles.for_puzzle import pose
from ..learner.learner import Learner
from ..scenes.rule_notes import rules_name


class TaskContext(NamedTuple):
    """What a task is made for. `doubts` are the misconceptions that await a follow-up.

    `promised` holds the skills that a report card earlier in the step said would come next.
    """

    rules: Rules
    doubts: Sequence[str]
    chance: Chance
    learner: Learner
    promised: Sequence[str] = ()


Task = Callable[[TaskContext], Exercise]
BySeat = Mapping[str, Any]
Arguments = ParamSpec("Arguments")


@dataclass(frozen=True, repr=False)
class _TaskWithSource:
    task: Task
    source: str

    def __call__(self, context: TaskContext) -> Exercise:
        return self.task(context)

    def __repr__(self) -> str:
        return f"ask.{self.source}"


def source_of(task: Task) -> str:
    """The call to `ask` that made a task. Nothing is known of a function of the author's own."""
    return task.source if isinstance(task, _TaskWithSource) else ""


def _as_written(argument: Any) -> str:
    return source_of(argument) if callable(argument) else repr(argument)


def keeps_its_source(ask: Callable[Arguments, Task]) -> Callable[Arguments, Task]:
    """So that a step can tell when its tasks have been edited."""

    @wraps(ask)
    def asking(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Task:
        written = [_as_written(argument) for argument in args]
        written += [f"{name}={_as_written(kwargs[name])}" for name in sorted(kwargs)]
        with without_traceback():
            return _TaskWithSource(ask(*args, **kwargs), f"{ask.__name__}({', '.join(written)})")

    return asking


def as_task(given: object) -> Task:
    """A puzzle is set under its own rules, which the table names if they are not the learner's."""
    if not isinstance(given, Puzzle):
        if inspect.isfunction(given) and hasattr(given, "__wrapped__"):
            raise NotationError(f"ask.{given.__name__} needs its brackets and its arguments.")
        if not callable(given):
            raise NotationError(f"{quote(given)} is not a puzzle: make one with fh.puzzle or ask.")
        return given

    def task(context: TaskContext) -> Exercise:
        exercise = pose(given)
        if given.rules != context.rules:
            exercise.caption = f"Rules here: {rules_name(given.rules)}"
        return exercise

    return _TaskWithSource(task, f"{given!r} {given.rules!r}")


@contextmanager
def without_traceback() -> Iterator[None]:
    """A slip in a lesson is told in one sentence. IPython shows what this attribute gives."""
    try:
        yield
    except ValueError as error:
        lines = [f"{type(error).__name__}: {error}"]
        vars(error)["_render_traceback_"] = lines.copy
        raise


def for_four(rules: Rules) -> Rules:
    return rules if rules.players == 4 else rules.replace(players=4, sides=2, pack=43)


@dataclass(frozen=True)
class _AtFour:
    make: Callable[[Rules], Exercise]

    def __call__(self, context: TaskContext) -> Exercise:
        return self.make(for_four(context.rules))


def at_four(make: Callable[[Rules], Exercise]) -> Task:
    return _AtFour(make)


def check_position(task: Task, rules: Rules) -> None:
    """Raise now if a task's cards make no position. Rules that leave it no point are no fault."""
    if isinstance(task, _TaskWithSource) and isinstance(task.task, _AtFour):
        with suppress(RulesError):
            task.task.make(for_four(rules))


def cards_held(rules: Rules, hand: str) -> Cards:
    cards = read_cards(hand)
    check_apart(rules, cards)
    return cards


def by_seat(rules: Rules, named: BySeat, otherwise: object) -> list[Any]:
    seats = {read_seat(rules, name): value for name, value in named.items()}
    return [seats.get(seat, otherwise) for seat in range(rules.players)]


def wishes_of(rules: Rules, bids: BySeat) -> dict[int, list[Call]]:
    spoken = enumerate(by_seat(rules, bids, ""))
    return {seat: [read_call(word) for word in calls.split()] for seat, calls in spoken}


def totals_for(rules: Rules, ours: int, theirs: int) -> tuple[int, ...]:
    """Totals are written for a game to 500. Those near either end keep their distance from it."""
    return tuple(_in_play(rules, _moved(rules, total)) for total in _by_side(rules, ours, theirs))


def totals_before(result: Result, ours: int, theirs: int) -> tuple[int, ...]:
    """Totals from which a deal ends as near the line as it would at the standard values."""
    rules = result.rules
    usual = replace(result, rules=STANDARD) if result.contract in STANDARD.heights else result
    sides = zip(_by_side(rules, ours, theirs), usual.scores, result.scores, strict=True)
    return tuple(
        _in_play(rules, _moved(rules, total + usual_score) - score)
        for total, usual_score, score in sides
    )


def _by_side(rules: Rules, ours: int, theirs: int) -> list[int]:
    return [ours if side == side_of(rules, south(rules)) else theirs for side in range(rules.sides)]


def _moved(rules: Rules, total: int) -> int:
    shift = rules.target - STANDARD.target
    return total + shift if total > 0 else total - shift if total < 0 else 0


def _in_play(rules: Rules, total: int) -> int:
    lowest = 1 - rules.target if rules.failed_bid == "minus" else 0
    return max(lowest, min(total, rules.target - 1))
