"""The score of a game, as a race to its target."""

from __future__ import annotations

from collections.abc import Sequence

from fivehundred.core.english import capital, signed
from fivehundred.core.game import Game
from fivehundred.core.seats import side_name

from .layout import sides_from, with_sign
from .panels import Race, Runner


def race(game: Game, before: Sequence[int], you: int) -> Race:
    """From the totals `before` the last deal. The track goes below zero only if a side does."""
    rules = game.rules
    seen = [*before, *game.totals]
    finish = rules.target if rules.deals is None else max(*seen, 1)
    back_door = -rules.target if rules.back_door and rules.deals is None else min(seen)
    lowest = back_door if min(seen) < 0 else 0

    def place(total: int) -> float:
        return round(min(1, max(0, (total - lowest) / (finish - lowest))), 3)

    runners = [
        Runner(
            name=capital(side_name(rules, side, you)),
            total=signed(game.totals[side]),
            change=with_sign(game.totals[side] - before[side]),
            start=place(before[side]),
            end=place(game.totals[side]),
        )
        for side in sides_from(rules, you)
    ]
    title = f"The race to {rules.target}"
    if rules.deals is not None:
        title = f"After deal {game.played} of {rules.deals}"
    return Race(type="race", title=title, zero=place(0), runners=runners)
