"""A game against bots, as little as must be kept to take it up again."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from fivehundred.core.cards import HAND_SIZE
from fivehundred.core.deal import Deal
from fivehundred.core.game import Game, scored
from fivehundred.core.moves import PASS
from fivehundred.core.rules import Rules
from fivehundred.core.scoring import NoContract, Outcome, Result
from fivehundred.core.seats import check_seat
from fivehundred.errors import NotationError, quote
from fivehundred.formats.codes import rules_from_code

from .options import check_level
from .saved import DealPosition, ReviewPosition, WrittenDeal, play_moves

# Older lines of the sheet are carried forward as totals, so that a record stays small.
MOST_LINES = 60
_THROWN_IN = "-"


@dataclass(frozen=True)
class GameStart:
    """A `Match` as it is stored. `seed` shuffles only the deals that are still to come.

    `level` is that of the bots in this deal. With none, they follow the learner's settings.
    """

    seed: int
    dealt: int
    totals: list[int]
    sheet: str
    playing: DealPosition
    review: ReviewPosition | None = None
    asking: bool = False
    level: str = ""

    def match(self) -> Match:
        check_level(self.level)
        deal = self.playing.states()[-1]
        game = Game(deal.rules, tuple(self.totals))
        start = game.totals
        for line in filter(None, self.sheet.split(",")):
            game = scored(game, _result(deal.rules, line))
        if game.winners:
            raise NotationError("It has a deal after the end of the game.")
        return Match(self.seed, self.dealt, start, game, deal)


@dataclass(frozen=True)
class GameVersion1:
    at: int
    rules: str
    seed: int
    dealt: int
    start: list[int]
    sheet: str
    moves: str

    def upgraded(self) -> GameStart:
        deal = _deal(rules_from_code(self.rules), self.seed, self.dealt)
        playing = DealPosition(WrittenDeal.of(play_moves(deal, self.moves)[-1]))
        return GameStart(self.seed, self.dealt, self.start, self.sheet, playing)


@dataclass(frozen=True)
class Match:
    """`game` holds the `dealt` deals before this one. Its sheet begins at the totals `start`."""

    seed: int
    dealt: int
    start: tuple[int, ...]
    game: Game
    deal: Deal

    @staticmethod
    def begin(rules: Rules, seed: int) -> Match:
        game = Game(rules)
        return Match(seed, 0, game.totals, game, _deal(rules, seed, 0))

    @property
    def standing(self) -> Game:
        """The game with this deal scored, if it is over."""
        return self.game.after(self.deal) if self.deal.is_over else self.game

    def next_deal(self) -> Match:
        game, start = self.standing, self.start
        if len(game.sheet) > MOST_LINES:
            sheet = list(game.sheet)
            if game.rules.last_deal is None:
                start = sheet.pop(0).totals
            else:
                # The lines of the played deals are what counts them, so those all stay.
                sheet.remove(next(row for row in sheet if row.result is None))
            game = replace(game, sheet=tuple(sheet))
        deal = Deal.random(game.rules, f"{self.seed}/{self.dealt + 1}", game.dealer)
        return Match(self.seed, self.dealt + 1, start, game, deal)

    def as_start(self, level: str = "") -> GameStart:
        lines = (_line(row.result) for row in self.game.sheet)
        playing = DealPosition(WrittenDeal.of(self.deal))
        sheet = ",".join(lines)
        return GameStart(self.seed, self.dealt, list(self.start), sheet, playing, level=level)


def _deal(rules: Rules, seed: int, number: int) -> Deal:
    return Deal.random(rules, f"{seed}/{number}", dealer=(number - 1) % rules.players)


def _line(result: Outcome | None) -> str:
    if isinstance(result, Result):
        return " ".join(map(str, (result.contract, result.contractor, *result.won)))
    if isinstance(result, NoContract):
        return " ".join(map(str, (PASS, *result.won)))
    return _THROWN_IN


def _result(rules: Rules, line: str) -> Outcome | None:
    if line == _THROWN_IN:
        return None
    is_passed_out = re.fullmatch(rf"{PASS}( [0-9]{{1,2}}){{{rules.players}}}", line)
    if is_passed_out and rules.passed_out == "no-trumps":
        return NoContract(rules, tuple(map(int, line.split()[1:])))
    if re.fullmatch(rf"\S+( [0-9]{{1,2}}){{{rules.players + 1}}}", line):
        contract, *numbers = line.split()
        contractor, *won = map(int, numbers)
        if sum(won) <= HAND_SIZE and rules.value(contract):
            return Result(
                rules, rules.read_call(contract), check_seat(rules, contractor), tuple(won)
            )
    raise NotationError(f"{quote(line)} is not a line of a score sheet.")
