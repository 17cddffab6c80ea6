"""Playing one decision out on many imagined layouts, with club players in every seat.

club_in_c/ holds the club player again in C, since a simulation needs thousands of deals a second. A
test holds the two to the same results.
"""

from __future__ import annotations

import struct
from collections.abc import Sequence

from ..core.bits import SUITS_AND_JOKERS, bits_for
from ..core.cards import HAND_SIZE, JOKER, SUITS, Card, Cards
from ..core.chance import Chance
from ..core.moves import DOUBLE_MISERE, OPEN_MISERE, PASS, Call, Move, card_in
from ..core.order import order_for
from ..core.play import suit_led_by
from ..core.seats import left_of
from ..core.view import Phase, View
from ..errors import SolverError
from ..wasm import Program
from .bidding import standing_contract
from .knowledge import Knowledge
from .layouts import Layout, LayoutSampler
from .stakes import tricks_to_win_the_game

# These mirror `Job` in playout.c.
MAX_LAYOUTS, _MAX_SEATS = 1000, 6
_HEADER = struct.Struct("<7Q17i4s64s64s64s64s")
_HANDS = struct.Struct(f"<{_MAX_SEATS}Q")
_STAGES = (Phase.AUCTION, Phase.KITTY, Phase.PLAY)
# A deal with no contract is played like this one.
_AS_IF_BID = Call("6NT")
PLAYOUT = Program("bots/club_in_c/playout.wasm", "run")


def contract_after(view: View, move: Move) -> tuple[int, Call] | None:
    """The contractor and the contract, if this move ends the auction. None is a deal passed out."""
    if isinstance(move, Call):
        if move == PASS:
            return standing_contract(view)
        return None if view.rules.is_inkle(move) else (view.seat, move)
    if view.contractor is None or view.contract is None:
        return None
    return view.contractor, view.contract


class Playouts:
    """Layouts that fit one seat's view. Every move is tried on the same ones."""

    def __init__(self, view: View, layouts: Sequence[Layout]) -> None:
        self._known, self.view, self.count = Knowledge(view), view, len(layouts)
        self.layouts = layouts
        played, spare = self._known.played, [0] * (_MAX_SEATS - view.rules.players)
        self._hands = b"".join(
            _HANDS.pack(*map(int.__or__, layout, played), *spare) for layout in layouts
        )

    @staticmethod
    def sampled(view: View, chance: Chance, count: int = MAX_LAYOUTS) -> Playouts:
        return Playouts(view, LayoutSampler(Knowledge(view), chance).layouts(count))

    def tricks(self, move: Move, first: int = MAX_LAYOUTS) -> bytes:
        """The contractor's side's tricks on each layout, or on the `first` few.

        With no contract, they are this seat's side's.
        """
        count, played = min(first, self.count), contract_after(self.view, move)
        if played is None and self.view.rules.passed_out != "no-trumps":
            return bytes(count)
        job = self._header(move, played, count) + self._hands[: count * _HANDS.size]
        return PLAYOUT.run(job, _HEADER.size + MAX_LAYOUTS * _HANDS.size, count)

    def _header(self, move: Move, played: tuple[int, Call] | None, count: int) -> bytes:
        view, rules = self.view, self.view.rules
        contractor, contract = played or (view.seat, _AS_IF_BID)
        if contract == DOUBLE_MISERE or view.phase not in _STAGES:
            raise SolverError("A double misère, or naming a suit for the joker, is not simulated.")
        order = order_for(contract.trump, view.joker_suit)
        bits = bits_for(rules.pack, order)
        plays = [(card, t.led) for t in (*view.tricks, view.trick) for card in t.cards]
        if not isinstance(move, Call | Cards):
            plays.append((card_in(move), suit_led_by(move, order)))
        nominates = rules.nominates and not order.has_trumps
        is_open = contract == OPEN_MISERE

        def place(card: Card) -> int:
            return bits.bit[card].bit_length() - 1

        return _HEADER.pack(
            *bits.suit.values(),
            bits.of(move) if isinstance(move, Cards) else 0,
            bits.bit[JOKER] if view.joker_suit else 0,
            *(rules.players, rules.sides, contractor, contract.tricks),
            SUITS_AND_JOKERS.index(bits.ruffing_suit),
            rules.open_hand == "after-first-trick" if is_open else HAND_SIZE,
            contract.is_misere and not rules.pays_against_misere,
            rules.trump_any_time if order.has_trumps else rules.joker_any_time,
            rules.joker == "strict",
            (2 if rules.nomination == "compulsory" else 1) if nominates else 0,
            rules.bars_the_joker and not order.has_trumps,
            contractor if played else left_of(rules, view.dealer),
            *(played is None, 0),
            *(_STAGES.index(view.phase if played else Phase.PLAY), count, len(plays)),
            bytes(tricks_to_win_the_game(view, side) for side in range(rules.sides)),
            bytes(card.rank for card in bits.by_place),
            bytes(map(place, self._known.bits.by_place)),
            bytes(place(card) for card, _ in plays),
            bytes(SUITS.index(led or SUITS[0]) for _, led in plays),
        )
