"""A finished deal in a link, for a friend to play from the same seat. See docs/formats.md."""

from __future__ import annotations

from typing import NamedTuple

from fivehundred.core.deal import Deal
from fivehundred.core.game import Game
from fivehundred.core.seats import check_seat
from fivehundred.errors import NotationError
from fivehundred.formats.codes import check_version, decode, encode, rules_from_list, rules_to_list
from fivehundred.puzzles.base import require

from .options import read_levels
from .saved import moves_of, play_moves

VERSION, MOST_CHARACTERS = 2, 6000
_WHAT = "Its code"


class SameDeal(NamedTuple):
    """`plays` has the sender's deal and, in a reply, the friend's after it.

    The bots' `level`, and the `totals` of the game, are those that it was played with.
    """

    seat: int
    level: str
    totals: tuple[int, ...] | None
    plays: tuple[Deal, ...]

    @property
    def dealt(self) -> Deal:
        deal = self.plays[0]
        return Deal.from_hands(deal.rules, deal.dealt, deal.kitty, deal.dealer)

    @property
    def code(self) -> str:
        deal = self.plays[0]
        cards = [*map(str, deal.dealt)]
        table = [rules_to_list(deal.rules), deal.dealer, cards, self.seat, self.level, self.totals]
        version = VERSION if " " in self.level else 1
        return encode([version, *table, [*map(moves_of, self.plays)]])


def read_same_deal(code: str) -> SameDeal:
    data = decode(code, _WHAT, MOST_CHARACTERS)
    check_version(data[0] if isinstance(data, list) and data else None, VERSION, _WHAT)
    match data:
        case [_, settings, int(dealer), [*hands], int(seat), str(level), totals, [*plays]] if (
            1 <= len(plays) <= 2 and all(isinstance(text, str) for text in (*hands, *plays))
        ):
            dealt = Deal.from_hands(rules_from_list(settings), hands, dealer=dealer)
            deals = tuple(play_moves(dealt, moves)[-1] for moves in plays)
            require(all(deal.is_over for deal in deals), "Its deal is not finished.")
            score = None if totals is None else Game(dealt.rules, totals).totals
            return SameDeal(check_seat(dealt.rules, seat), read_levels(level).written, score, deals)
    raise NotationError(f"{_WHAT} is damaged.")
