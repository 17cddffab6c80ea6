"""The Python track's exercises. Each answer is a function, which the engine checks."""

from __future__ import annotations

import inspect
from collections.abc import Iterator, Mapping
from types import CodeType
from typing import Any

from fivehundred.core.english import listed
from fivehundred.errors import NotationError, quote

from . import bidding, card_play, refereeing, using
from .checking import NO_ANSWER, Answer, Problem, takes
from .report import Report

PROBLEMS = card_play.PROBLEMS | bidding.PROBLEMS | refereeing.PROBLEMS | using.PROBLEMS


def _foundations(problem: Problem) -> list[Problem]:
    """Every exercise that this one builds on, each after those that it builds on in turn."""
    found = []
    for name in problem.builds_on:
        found += [*_foundations(PROBLEMS[name]), PROBLEMS[name]]
    return list(dict.fromkeys(found))


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _check(problem: Problem, answer: object) -> Report:
    if not callable(answer):
        return Report(False, f"Give the function itself, and not {quote(repr(answer))}.")
    wanted = list(inspect.signature(problem.solution).parameters)
    if not takes(answer, len(wanted)):
        return Report(False, f"Your function should take ({', '.join(wanted)}).")
    report = problem.check(answer)
    if report or report is NO_ANSWER or not inspect.isfunction(answer):
        return report
    # A fault in an earlier function is easier to see there.
    for earlier in _foundations(problem):
        name = earlier.solution.__name__
        is_called = name in _names_in(answer.__code__) and name in answer.__globals__
        if is_called and not (first := _check(earlier, answer.__globals__[name])):
            return first._replace(text=f"This calls your {name}, so mend that first.\n{first.text}")
    return report


class Etude:
    """One exercise of the Python track, by name."""

    def __init__(self, name: str) -> None:
        if not isinstance(name, str) or name not in PROBLEMS:
            raise NotationError(
                f"There is no exercise {quote(name)}: choose {listed(PROBLEMS, 'or')}."
            )
        self._problem = PROBLEMS[name]
        self._notebook: Mapping[str, Any] = {}

    def check(self, answer: Answer) -> Report:
        """An error in the answer is reported and not raised, so that Run All goes on."""
        self._notebook = getattr(answer, "__globals__", self._notebook)
        return _check(self._problem, answer)

    def hint(self) -> None:
        """Print a nudge towards the answer."""
        print(self._problem.hint)

    def solution(self) -> None:
        """Print an answer, with any earlier function that it needs and that does not pass yet."""
        sources = [inspect.getsource(self._problem.solution)]
        for earlier in _foundations(self._problem):
            if not _check(earlier, self._notebook.get(earlier.solution.__name__)):
                source = inspect.getsource(earlier.solution)
                sources.append(f"# This is needed too, and yours does not pass yet.\n{source}")
        print("\n\n".join(sources), end="")
