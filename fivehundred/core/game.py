"""A whole game: the totals from deal to deal, and who has won."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from ..errors import IllegalMoveError, NotationError, quote
from .cards import HAND_SIZE
from .deal import Deal
from .moves import Call
from .reported import Tricks, reported
from .rules import STANDARD, Rules
from .scoring import NoContract, Outcome
from .seats import check_seat, left_of
from .view import View


class GameEnd(Enum):
    """How a game was won."""

    CONTRACT = auto()
    DEFENCE = auto()
    BACK_DOOR = auto()
    FAILED_BID = auto()
    LAST_DEAL = auto()


class Row(NamedTuple):
    """A line of the score sheet. A thrown-in deal has no result."""

    result: Outcome | None
    totals: tuple[int, ...]


@dataclass(frozen=True)
class Game:
    """A game, begun at `totals` (zeros unless given). `dealer` deals the next deal.

    `played` counts the deals so far, but for those thrown in.
    """

    rules: Rules = STANDARD
    totals: tuple[int, ...] = ()
    dealer: int = -1
    sheet: tuple[Row, ...] = field(default=(), kw_only=True, repr=False)
    played: int = field(default=0, kw_only=True, repr=False)
    winners: tuple[int, ...] = field(default=(), kw_only=True)
    ending: GameEnd | None = field(default=None, kw_only=True, repr=False)

    def __post_init__(self) -> None:
        totals = self.totals or (0,) * self.rules.sides
        sides = self.rules.sides
        if not isinstance(totals, tuple | list) or [type(t) for t in totals] != [int] * sides:
            raise NotationError(
                f"The totals {quote(totals)} do not fit: give a whole number for each of the "
                f"{sides} sides."
            )
        dealer = self.rules.players - 1 if self.dealer == -1 else self.dealer
        object.__setattr__(self, "totals", tuple(totals))
        object.__setattr__(self, "dealer", check_seat(self.rules, dealer))

    def after(self, deal: Deal) -> Game:
        """The game once a finished deal has been scored."""
        if not deal.is_over:
            raise IllegalMoveError("This deal is not over yet, so it cannot be scored.")
        if (deal.rules.players, deal.rules.sides) != (self.rules.players, self.rules.sides):
            raise IllegalMoveError("This deal was played with other players or sides.")
        return _next_deal(self, deal.outcome, deal.dealer)

    def scored(
        self,
        bid: str,
        by: int | str | None = None,
        tricks: Tricks = None,
        *,
        value: int | None = None,
        made: bool | None = None,
    ) -> Game:
        """The game after a deal that was played with real cards.

        `tricks` is those of the bidder's side, or a list of every side's, which three sides need.
        The bid "pass" is a deal passed out. For a contract of the table's own, `bid` is its name,
        and `value` and `made` stand in place of the tricks.
        """
        return _next_deal(self, reported(self.rules, bid, by, tricks, value, made), self.dealer)

    def view(self, deal: Deal, seat: int) -> View:
        """What one seat knows of a deal, with the score."""
        return replace(deal.view(seat), totals=self.totals)

    def _repr_svg_(self) -> str:
        from ..art.pictures import draw_game

        return draw_game(self)


def _next_deal(game: Game, outcome: Outcome | None, dealer: int) -> Game:
    deals_again = outcome is None and game.rules.passed_out == "same-dealer"
    dealer = dealer if deals_again else left_of(game.rules, dealer)
    return replace(scored(game, outcome), dealer=dealer)


def total_after(outcome: Outcome, side: int, total: int) -> int:
    """Any cap holds back the points for tricks, before those for the contract are added."""
    cap = outcome.rules.defence_cap
    lifted = total + outcome.trick_points(side)
    if cap is not None:
        lifted = max(total, min(lifted, cap))
    return lifted + outcome.contract_points(side)


def scored(game: Game, outcome: Outcome | None) -> Game:
    """The game with one more line on its sheet."""
    if game.winners:
        raise IllegalMoveError("This game is over. Start a new one to play on.")
    if outcome is None:
        return replace(game, sheet=(*game.sheet, Row(None, game.totals)))
    totals = tuple(total_after(outcome, side, total) for side, total in enumerate(game.totals))
    sheet = (*game.sheet, Row(outcome, totals))
    played = game.played + 1
    winners, ending = _winners(game.rules, totals, outcome, played)
    return replace(game, totals=totals, sheet=sheet, played=played, winners=winners, ending=ending)


def winning_bids(game: Game, side: int) -> list[Call]:
    """The contracts that win a side the game if just made, whoever takes the other tricks."""

    def wins(bid: Call, taker: int) -> bool:
        tricks = [0] * game.rules.sides
        tricks[side], tricks[taker] = bid.tricks, HAND_SIZE - bid.tricks
        return game.scored(bid, side, tricks).winners == (side,)

    others = [other for other in range(game.rules.sides) if other != side]
    return [bid for bid in game.rules.contracts if all(wins(bid, other) for other in others)]


Won = tuple[tuple[int, ...], GameEnd | None]


def _highest(totals: tuple[int, ...], sides: Sequence[int]) -> tuple[int, ...]:
    return tuple(side for side in sides if totals[side] == max(totals[s] for s in sides))


def _at_the_target(rules: Rules, totals: tuple[int, ...], outcome: Outcome) -> Won:
    there = [side for side, total in enumerate(totals) if total >= rules.target]
    if isinstance(outcome, NoContract):
        return (_highest(totals, there), GameEnd.DEFENCE) if rules.defenders_can_win else ((), None)
    defenders = [side for side in there if side != outcome.side]
    if not outcome.made and rules.failed_bid == "to-defenders":
        return _highest(totals, defenders), GameEnd.FAILED_BID
    may_win = defenders if rules.defenders_can_win else []
    if outcome.made and outcome.side in there:
        may_win = there if may_win and rules.both_out == "higher-total" else [outcome.side]
    winners = _highest(totals, may_win)
    return winners, GameEnd.CONTRACT if outcome.side in winners else GameEnd.DEFENCE


def _winners(rules: Rules, totals: tuple[int, ...], outcome: Outcome, played: int) -> Won:
    if rules.deals is None:
        winners, ending = _at_the_target(rules, totals, outcome)
        if winners:
            return winners, ending
        standing = [side for side, total in enumerate(totals) if total > -rules.target]
        if rules.back_door and 0 < len(standing) < rules.sides:
            return _highest(totals, standing), GameEnd.BACK_DOOR
    if rules.last_deal and played >= rules.last_deal:
        return _highest(totals, range(rules.sides)), GameEnd.LAST_DEAL
    return (), None
