"""A game with real cards, as its score pad is stored."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fivehundred.core.english import counted
from fivehundred.core.game import Game
from fivehundred.core.moves import PASS
from fivehundred.core.rules import Rules
from fivehundred.errors import NotationError, quote
from fivehundred.formats.codes import rules_from_code

MOST_LINES, LONGEST_NAME = 100, 20
# Some scripts, and some emoji, are spelt with these.
_JOINERS = "\u200c\u200d"


class PadLine(NamedTuple):
    """One deal, in the arguments of `Game.scored`. `tricks` is the bidder's, or every side's."""

    bid: str
    by: int | None = None
    tricks: tuple[int, ...] = ()
    value: int | None = None
    made: bool | None = None

    @staticmethod
    def read(text: str) -> PadLine:
        if own := re.fullmatch(r"(made|failed) ([0-5]) ([0-9]{1,6}) (.+)", text):
            return PadLine(own[4], int(own[2]), (), int(own[3]), own[1] == "made")
        if not re.fullmatch(r"\S+( [0-9]{1,2}){0,4}", text):
            raise NotationError(f"{quote(text)} is not a line of a score pad.")
        bid, *words = text.split()
        numbers = tuple(map(int, words))
        if bid == PASS or not numbers:
            return PadLine(bid, None, numbers)
        return PadLine(bid, numbers[0], numbers[1:])

    def __str__(self) -> str:
        if self.value is not None:
            return f"{'made' if self.made else 'failed'} {self.by} {self.value} {self.bid}"
        seat = () if self.by is None else (self.by,)
        return " ".join(map(str, (self.bid, *seat, *self.tricks)))

    def scored_in(self, game: Game) -> Game:
        tricks = self.tricks[0] if len(self.tricks) == 1 else self.tricks or None
        return game.scored(self.bid, self.by, tricks, value=self.value, made=self.made)


@dataclass(frozen=True)
class Pad:
    """`names` run clockwise from seat 0, and `dealer` dealt first."""

    at: int
    begun: int
    rules: str
    names: list[str]
    dealer: int
    lines: list[str]

    def games(self) -> list[Game]:
        """The game at its start, and after each line that counts.

        A correction may end it early. The later lines are then kept, in case that is undone.
        """
        rules = rules_from_code(self.rules)
        if read_names(rules, self.names) != self.names:
            raise NotationError("Its players' names are damaged.")
        games = [Game(rules, dealer=self.dealer)]
        for line in map(PadLine.read, self.lines):
            if games[-1].winners:
                line.scored_in(games[0])
            else:
                games.append(line.scored_in(games[-1]))
        return games


def tidied(text: str) -> str:
    """One line, without the marks that cannot be seen."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(c for c in line if c.isprintable() or c in _JOINERS).strip()


def usual_name(seat: int) -> str:
    return f"Player {seat + 1}"


def read_names(rules: Rules, typed: Sequence[str]) -> list[str]:
    if len(typed) != rules.players:
        raise NotationError(f"This game needs {counted(rules.players, 'name')}.")
    names = [tidied(text) or usual_name(seat) for seat, text in enumerate(typed)]
    for seat, name in enumerate(names):
        if len(name) > LONGEST_NAME:
            raise NotationError(f"{quote(name)} is too long: the limit is {LONGEST_NAME} letters.")
        if name.casefold() in map(str.casefold, names[:seat]):
            raise NotationError(f"Two players are called {quote(name)}. Add an initial to one.")
    return names
