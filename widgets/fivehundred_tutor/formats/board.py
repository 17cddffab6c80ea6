"""The teacher's table as it is stored."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace

from fivehundred.core.deal import Deal
from fivehundred.core.notation import read_cards
from fivehundred.core.rules import Rules
from fivehundred.core.seats import check_seat
from fivehundred.errors import NotationError
from fivehundred.formats.codes import rules_from_code
from fivehundred.formats.records import reading_of, records_in
from fivehundred.formats.records.repair import repaired
from fivehundred.puzzles.base import require

from .saved import moves_of, play_moves, rules_code
from .set_out import SetOut, read_set_out


@dataclass(frozen=True)
class LinePosition:
    """The `moves` that the arrows follow, those `recorded`, and how many are made on the table."""

    moves: str = ""
    recorded: str = ""
    at: int = 0
    hidden: list[int] = field(default_factory=list)


@dataclass(frozen=True)
class BoardStart:
    """`pile` is the one that takes cards while editing. `said` answers the last button pressed."""

    rules: str
    piles: list[str]
    contract: str
    contractor: int
    leader: int
    dealer: int
    pile: int = 0
    is_showing: bool = False
    line: LinePosition = field(default_factory=LinePosition)
    said: str = ""
    refused: bool = False

    @staticmethod
    def of(set_out: SetOut) -> BoardStart:
        piles = [*map(str, set_out.piles)]
        seats = (set_out.contractor, set_out.leader)
        rules = rules_code(set_out.rules)
        contract = set_out.contract or ""
        return BoardStart(rules, piles, contract, *seats, set_out.dealer)

    def set_out(self) -> SetOut:
        rules = rules_from_code(self.rules)
        require(len(self.piles) == rules.players + 1, "It has the wrong number of hands.")
        require(0 <= self.pile <= rules.players, "It gives cards to a hand that is not there.")
        seats = [check_seat(rules, seat) for seat in (self.contractor, self.leader, self.dealer)]
        contract = rules.read_call(self.contract) if self.contract else None
        set_out = SetOut(rules, SetOut.empty(rules).piles, contract, *seats)
        for at, pile in enumerate(self.piles):
            set_out = set_out.giving(at, read_cards(pile))
        return set_out

    def lines(self) -> tuple[list[Deal], list[Deal]]:
        """The deal at each move of the line on show, and of the recorded line."""
        deal = self.set_out().deal()
        states = play_moves(deal, self.line.moves)
        require(0 <= self.line.at < len(states), "It has too few moves.")
        return states, play_moves(deal, self.line.recorded)

    def shown(self) -> BoardStart:
        """On show if it makes a deal, and otherwise back in the editor with the reason."""
        try:
            self.lines()
        except NotationError as cause:
            return replace(self, is_showing=False, said=str(cause), refused=True)
        return replace(self, is_showing=True, said="", refused=False)


def read_board(rules: Rules, given: str | bytes) -> tuple[BoardStart, list[str]]:
    """A deal record, or a hand to a line. Also gives the lines that were passed over."""
    text = repaired(given)
    if not re.search(r"(?i)\[\s*(fivehundred|deal)\s", text):
        set_out, skipped = read_set_out(rules, text)
        return BoardStart.of(set_out).shown(), skipped
    deal, assumed = reading_of(records_in(given)[0])
    set_out = replace(SetOut.empty(deal.rules), piles=(*deal.dealt, deal.kitty), dealer=deal.dealer)
    line = LinePosition(moves_of(deal), moves_of(deal))
    start = replace(BoardStart.of(set_out), line=line).shown()
    return replace(start, said=" ".join(assumed)), []


@dataclass(frozen=True)
class BoardVersion1:
    at: int
    rules: str
    text: str

    def upgraded(self) -> BoardStart:
        rules = rules_from_code(self.rules)
        if not self.text:
            return BoardStart.of(SetOut.empty(rules))
        return replace(read_board(rules, self.text)[0], said="", refused=False)
