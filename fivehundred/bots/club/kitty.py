"""Asking the C in c/ for the discard, the cards passed in a double misère, and the nomination."""

import struct
from ctypes import sizeof
from itertools import takewhile

from ...core.bits import SUITS_AND_JOKERS, Bits
from ...core.cards import JOKER, NO_TRUMPS, Card, Cards, in_pack_order
from ...core.moves import Discards, Move, name_joker
from ...core.order import order_for
from ...core.view import View
from .compiled import PLAYOUT, header_for
from .structs import MAX_RANKED, Answer, Header, Task


def _header(view: View, task: Task) -> tuple[Header, Bits]:
    header, bits = header_for(view, view.contract, view.declared.contractor, None)
    header.task = task
    header.view.hand = bits.of(view.hand)
    return header, bits


def discards_in_order(view: View, most: int = 6) -> list[Cards]:
    """The sensible discards, best first: low cards, or in a misère high ones."""
    assert isinstance(view.legal_moves, Discards) and most <= MAX_RANKED
    header, bits = _header(view, Task.DISCARD)
    header.discard_size = view.legal_moves.size
    header.layouts = most
    answer = struct.Struct(f"<{most}Q")
    discards = answer.unpack(PLAYOUT.run(bytes(header), sizeof(Header), answer.size))
    return [in_pack_order(bits.cards(discard)) for discard in takewhile(bool, discards)]


def nomination(view: View) -> Move:
    header, _ = _header(view, Task.NOMINATE)
    answer = Answer.from_buffer_copy(PLAYOUT.run(bytes(header), 0, sizeof(Answer)))
    return name_joker(JOKER, SUITS_AND_JOKERS[answer.suit_named])


def smallest_first(view: View) -> list[Card]:
    """The hand as a beginner ranks it for a discard, with no thought of emptying a suit."""
    order = order_for(view.trump or NO_TRUMPS)
    return sorted(view.hand, key=lambda card: (order.is_trump(card), card.rank))
