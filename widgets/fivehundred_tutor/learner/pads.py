"""The games on the score pad. Each has its own key."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from fivehundred.core.game import Game
from fivehundred.core.rules import Rules
from fivehundred.core.seats import seats_of

from ..formats.pad import Pad
from .store import Store

MOST_GAMES = 50
PREFIX = "pad:"


class KeptGame(NamedTuple):
    """`games` is the game at its start, and after each line of the `pad` that counts."""

    key: str
    pad: Pad
    games: list[Game]

    @property
    def game(self) -> Game:
        return self.games[-1]

    @property
    def rules(self) -> Rules:
        return self.game.rules

    def players(self, side: int) -> list[str]:
        return [self.pad.names[seat] for seat in seats_of(self.rules, side)]

    def side_name(self, side: int) -> str:
        return " & ".join(self.players(side))


@lru_cache(maxsize=2 * MOST_GAMES)
def _replay(rules: str, names: tuple[str, ...], dealer: int, lines: tuple[str, ...]) -> list[Game]:
    return Pad(0, 0, rules, list(names), dealer, list(lines)).games()


def _newest_first(store: Store) -> list[str]:
    keys = [key for key in store.records if key.startswith(PREFIX)]
    return sorted(keys, key=lambda key: (store.records[key].begun, key), reverse=True)


def kept_games(store: Store) -> list[KeptGame]:
    """Newest first. One that cannot be scored is reported, and left as it is."""
    found = []
    for key in _newest_first(store):
        pad = store.records[key]
        try:
            games = _replay(pad.rules, tuple(pad.names), pad.dealer, tuple(pad.lines))
        except ValueError as cause:
            store.refuse(key, cause)
        else:
            found.append(KeptGame(key, pad, games))
    return found


def drop_the_oldest(store: Store) -> None:
    for key in _newest_first(store)[MOST_GAMES:]:
        store.put(key, None)


def tally(games: Sequence[KeptGame]) -> list[tuple[str, int, int]]:
    """Each player of a finished game, with their wins and their games: the most wins first."""
    spelling: dict[str, str] = {}
    wins: Counter[str] = Counter()
    played: Counter[str] = Counter()
    for kept in games:
        for side in range(kept.rules.sides if kept.game.winners else 0):
            for typed in kept.players(side):
                name = spelling.setdefault(typed.casefold(), typed)
                played[name] += 1
                wins[name] += side in kept.game.winners
    return sorted(((name, wins[name], played[name]) for name in played), key=lambda row: -row[1])
