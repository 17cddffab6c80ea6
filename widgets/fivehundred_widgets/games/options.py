"""How the learner likes a game played. It is kept in the browser, under `table`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from fivehundred.bots.bot import LEVELS
from fivehundred.errors import NotationError

# Milliseconds to look at a card, and at a finished trick.
PACES = {"slow": (1200, 2600), "steady": (650, 1500), "fast": (150, 600)}


class Options(NamedTuple):
    """With `guard`, the coach stops the learner before a costly move."""

    level: str = "club"
    pace: str = "steady"
    guard: bool = False


def options_from(record: Mapping[str, Any] | None) -> Options:
    options = Options(*(record[name] for name in Options._fields)) if record else Options()
    if options.level not in LEVELS or options.pace not in PACES:
        raise NotationError("It names a level or a pace that does not exist.")
    return options
