"""Narrowing a diagnosis by the learner's earlier answers, and logging that for a reload.

Later answers change what is likeliest, so a replay goes by the log and not by the learner.
"""

from __future__ import annotations

from collections.abc import Callable

from ..learner.learner import Learner

Names = tuple[str, ...]
_RULED_OUT = "ruled-out:"


class Narrowing:
    """For one live pick."""

    def __init__(self, learner: Learner) -> None:
        self._learner = learner
        self._ruled_out: list[str] = []

    def __call__(self, names: Names) -> Names:
        likeliest = self._learner.slips.likeliest(names)
        self._ruled_out += [name for name in names if name not in likeliest]
        return likeliest

    def logged_with(self, picks: list[str]) -> list[str]:
        return [*picks, *(_RULED_OUT + name for name in self._ruled_out)]


def as_logged(action: list[str]) -> tuple[list[str], Callable[[Names], Names]]:
    """A logged action's picks, and the narrowing that was made then."""
    picks = [picked for picked in action if not picked.startswith(_RULED_OUT)]
    return picks, lambda names: tuple(name for name in names if _RULED_OUT + name not in action)
