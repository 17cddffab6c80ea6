"""How the learner likes a game played."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from fivehundred.bots.bot import LEVELS
from fivehundred.errors import NotationError

# Milliseconds to look at a card, and at a finished trick.
PACES = {"slow": (1200, 2600), "steady": (650, 1500), "fast": (150, 600)}


class Levels(NamedTuple):
    """The bots at a table. With a deal they are stored as `written`."""

    opponents: str
    partner: str

    @property
    def written(self) -> str:
        return self.partner if self.partner == self.opponents else " ".join(self)

    @property
    def in_words(self) -> str:
        if self.partner == self.opponents:
            return f"at {self.partner} level"
        return f"at {self.opponents} level, with your partner at {self.partner} level"


def read_levels(written: str) -> Levels:
    opponents, _, partner = written.partition(" ")
    levels = Levels(opponents, partner or opponents)
    if not all(level in LEVELS for level in levels):
        raise NotationError("It names a level that does not exist.")
    return levels


def check_level(written: str) -> None:
    """A stored deal has no level if it is not known who played it."""
    if written:
        read_levels(written)


@dataclass(frozen=True)
class Options:
    """`level` is the opponents'. With `guard`, the coach stops the learner before a costly move.

    `sound` goes for vibration too, and `counter` shows which cards are still unseen.
    """

    level: str = "club"
    pace: str = "steady"
    guard: bool = False
    at: int = field(default=0, compare=False)
    partner: str = ""
    sound: bool = True
    counter: bool = True

    def __post_init__(self) -> None:
        if not {self.level, self.levels.partner} <= LEVELS.keys() or self.pace not in PACES:
            raise NotationError("It names a level or a pace that does not exist.")

    @property
    def levels(self) -> Levels:
        """A partner is a beginner only by choice."""
        usual = "club" if self.level == "beginner" else self.level
        return Levels(self.level, self.partner or usual)

    def against(self, written: str) -> Options:
        """For a deal that has levels of its own."""
        levels = read_levels(written) if written else self.levels
        return replace(self, level=levels.opponents, partner=levels.partner)
