"""The misconceptions and bad habits that a learner's answers have suggested."""

from __future__ import annotations

from collections.abc import Iterable

from fivehundred.puzzles.diagnosis.misconceptions import MISCONCEPTIONS

from ..formats.records import Doubt
from .habits import HABITS
from .profile import Profile

# With the puzzle that is on its table already, Practise can follow up this many in five puzzles.
_MOST_SLIPS = 4


class Slips:
    def __init__(self, learner: Profile) -> None:
        self._learner = learner

    def note(self, names: tuple[str, ...], is_open: bool = True) -> None:
        """Count one more slip of each of these kinds, or else clear them."""
        at = self._learner.now

        def changed(old: Doubt | None) -> Doubt:
            times = old.times if old else 0
            return Doubt(at, is_open, times + 1 if is_open else times)

        for name in names:
            doubt = self._learner.store.get(f"doubt:{name}", Doubt)
            if is_open or doubt is None or doubt.open:
                self._learner.store.update(f"doubt:{name}", changed)

    def _open_among(self, names: Iterable[str]) -> dict[str, Doubt]:
        doubts = {name: self._learner.store.get(f"doubt:{name}", Doubt) for name in names}
        return {name: doubt for name, doubt in doubts.items() if doubt and doubt.open}

    @property
    def misconceptions(self) -> list[str]:
        """The misconceptions that a wrong answer suggested and no right one has cleared."""
        suggested = self._open_among(MISCONCEPTIONS)
        return [name for name in suggested if MISCONCEPTIONS[name].is_wrong_at(self._learner.rules)]

    def likeliest(self, misconceptions: tuple[str, ...]) -> tuple[str, ...]:
        """Of those that fit a wrong answer, the ones that best fit the learner's earlier answers.

        The open doubt that has shown most often comes first, and one that was cleared comes last.
        """

        def support(name: str) -> int:
            doubt = self._learner.store.get(f"doubt:{name}", Doubt)
            if doubt is None:
                return 0
            return doubt.times if doubt.open else -1

        most = max(map(support, misconceptions), default=0)
        return tuple(name for name in misconceptions if support(name) == most)

    @property
    def commonest(self) -> list[tuple[str, int]]:
        """The open misconceptions and bad habits that have shown most, with how often."""
        doubts = self._open_among((*self.misconceptions, *HABITS))
        order = sorted(doubts, key=lambda name: (-doubts[name].times, -doubts[name].at))
        return [(name, doubts[name].times) for name in order[:_MOST_SLIPS]]

    def is_open(self, slip: str) -> bool:
        return slip in self._open_among((*self.misconceptions, *HABITS))

    def was_probed(self, misconception: str) -> bool:
        return f"doubt:{misconception}" in self._learner.store.records
