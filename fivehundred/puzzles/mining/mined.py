"""What the puzzles that are mined from bots' deals have in common."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar, Self

from ...coach.ideas import Idea
from ...core.cards import Cards
from ...core.deal import Deal
from ...core.moves import Play, plays_among
from ..base import Answer, Puzzle


@dataclass(frozen=True)
class Mined(Puzzle[Answer]):
    """A puzzle whose theme and difficulty are worked out from its position."""

    # Those that are common enough to be asked for.
    themes: ClassVar[tuple[str, ...]]

    @property
    @abstractmethod
    def theme(self) -> str:
        """The kind of play that the answer is, or "" where none fits."""

    @property
    @abstractmethod
    def difficulty(self) -> str: ...

    @property
    @abstractmethod
    def nudge(self) -> str:
        """The first hint, which says where to look and needs no solving."""

    @property
    @abstractmethod
    def idea(self) -> Idea | None:
        """The one that the explanation of the answer names."""

    def idea_as_a_hint(self) -> str:
        return f"{self.idea.title}. {self.idea.meaning}" if self.idea else ""

    @property
    def hints(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.nudge, self.idea_as_a_hint())))

    @property
    def exposes(self) -> tuple[str, ...]:
        return ()

    def _has_theme(self, theme: str | None) -> bool:
        """Whether it has this theme, or any theme if that is None."""
        return bool(self.theme) and theme in (None, self.theme)

    @abstractmethod
    def _is_worth_asking(self) -> bool:
        """Whether the natural move fails, and few others work."""

    @abstractmethod
    def _can_be_explained(self) -> bool:
        """Whether the coach can say why. The miner keeps no others."""

    @classmethod
    @abstractmethod
    def _found_in(cls, states: Iterable[Deal]) -> Iterator[Self]:
        """The positions of this kind in a played deal, turned so that South is to move."""


def as_the_trick_began(deal: Deal) -> tuple[dict[int, Cards], list[Play]]:
    """Each hand in play, clockwise from the leader, and the plays made since."""
    trick = deal.trick
    hands = {
        s: Cards((*deal.hands[s], *trick.cards[at : at + 1])) for at, s in enumerate(trick.seats)
    }
    return hands, plays_among(deal.moves[len(deal.moves) - len(trick.cards) :])
