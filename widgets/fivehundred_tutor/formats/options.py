"""How the learner likes a game played."""

from __future__ import annotations

from dataclasses import dataclass, field

from fivehundred.bots.bot import LEVELS
from fivehundred.errors import NotationError

# Milliseconds to look at a card, and at a finished trick.
PACES = {"slow": (1200, 2600), "steady": (650, 1500), "fast": (150, 600)}


def check_level(level: str) -> None:
    """A stored deal has no level if it is not known who played it."""
    if level and level not in LEVELS:
        raise NotationError("It names a level that does not exist.")


@dataclass(frozen=True)
class Options:
    """With `guard`, the coach stops the learner before a costly move."""

    level: str = "club"
    pace: str = "steady"
    guard: bool = False
    at: int = field(default=0, compare=False)

    def __post_init__(self) -> None:
        if self.level not in LEVELS or self.pace not in PACES:
            raise NotationError("It names a level or a pace that does not exist.")
