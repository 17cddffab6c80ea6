"""What one seat knows. A bot, a hint or the table gets nothing more."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING

from .cards import Cards, Suit
from .contract import Contract, contract_from, seat_to_move
from .dealing import Handover
from .moves import OPEN_MISERE, Call, Move
from .rules import Rules
from .tricks import Trick

if TYPE_CHECKING:
    from .deal import Deal


class Phase(StrEnum):
    AUCTION = "auction"
    KITTY = "kitty"
    NOMINATION = "nomination"
    PLAY = "play"
    OVER = "over"

    def __repr__(self) -> str:
        return repr(self.value)


@dataclass(frozen=True)
class View:
    """One seat's knowledge of a deal.

    `kitty` is empty for all but a contractor who took it. `exchanged` holds only the discards and
    passes that this seat gave or got. `open_hand` is an open misère's cards, once they are face up.
    `totals` is the game's score before this deal, in a view that comes from `Game.view`.
    `indicating` is the seats whose bids of six are taken to be indications.
    """

    rules: Rules = field(repr=False)
    seat: int
    hand: Cards
    phase: Phase
    turn: int | None
    dealer: int
    calls: tuple[tuple[int, Call], ...]
    contract: Call | None
    contractor: int | None
    trump: Suit | None
    joker_suit: Suit | None
    hand_sizes: tuple[int, ...]
    kitty: Cards
    exchanged: tuple[tuple[Handover, Cards], ...]
    exchanges_made: int
    open_hand: Cards | None
    tricks: tuple[Trick, ...]
    trick: Trick
    won: tuple[int, ...]
    scores: tuple[int, ...]
    legal_moves: Sequence[Move] = field(repr=False)
    led_earlier: tuple[Suit, ...] = field(repr=False)
    totals: tuple[int, ...] | None = None
    indicating: tuple[int, ...] = field(default=(), repr=False)

    @property
    def declared(self) -> Contract:
        """The contract and its sides, in a deal that has one."""
        return contract_from(self.rules, self.contract, self.contractor)

    @property
    def mover(self) -> int:
        """The seat to move, in a deal that is not over."""
        return seat_to_move(self.turn)

    def _repr_svg_(self) -> str:
        from ..art.pictures import draw_view

        return draw_view(self)


def view_of(deal: Deal, seat: int) -> View:
    rules = deal.rules
    # Only a holder of the joker is asked to nominate, so the question itself is a secret.
    secret = deal.phase == Phase.NOMINATION and seat != deal.turn
    exchanged = zip(deal.exchange, deal.exchanged, strict=False)
    return View(
        rules=rules,
        seat=seat,
        hand=deal.hands[seat],
        phase=Phase.PLAY if secret else deal.phase,
        turn=deal.turn,
        dealer=deal.dealer,
        calls=deal.auction.calls,
        contract=deal.contract,
        contractor=deal.contractor,
        trump=deal.trump,
        joker_suit=deal.joker_suit,
        hand_sizes=tuple(map(len, deal.hands)),
        kitty=deal.kitty if seat == deal.contractor and deal.exchange else Cards(),
        exchanged=tuple((move, cards) for move, cards in exchanged if seat in (move.seat, move.to)),
        exchanges_made=len(deal.exchanged),
        open_hand=_open_hand(deal),
        tricks=deal.tricks,
        trick=deal.trick,
        won=deal.won,
        scores=deal.scores,
        legal_moves=deal.legal_moves if seat == deal.turn else (),
        led_earlier=deal.led_earlier,
        indicating=rules.indicating,
    )


def _open_hand(deal: Deal) -> Cards | None:
    if deal.contract != OPEN_MISERE or deal.contractor is None or deal.phase == Phase.KITTY:
        return None
    shown = deal.tricks or deal.led_earlier or deal.rules.open_hand == "before-first-lead"
    return deal.hands[deal.contractor] if shown else None
