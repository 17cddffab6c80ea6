"""Handing work to club_in_c/, which holds the club player again in C.

A simulation needs thousands of deals a second. A test holds the two players to the same results.
"""

import struct
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from ..core.bits import SUITS_AND_JOKERS, Bits, bits_for
from ..core.cards import HAND_SIZE, JOKER, SUITS, Cards
from ..core.moves import DOUBLE_MISERE, OPEN_MISERE, Call, Move, NamedJoker, card_in
from ..core.order import order_for
from ..core.play import suit_led_by
from ..core.seats import left_of
from ..core.view import Phase, View
from ..wasm import Program
from .knowledge import Knowledge
from .stakes import tricks_to_win_the_game

# These mirror `Job` in playout.c, whose header is padded to a multiple of eight bytes.
MAX_LAYOUTS, _MAX_SEATS = 1000, 6
_HEADER = struct.Struct("<7Q18i4s64s64s64s64s4x")
_HANDS = struct.Struct(f"<{_MAX_SEATS}Q")
_BEFORE_THE_KITTY, _BEFORE_THE_DISCARD, _IN_PLAY = range(3)
# A deal with no contract is played like this one.
_AS_IF_BID = Call("6NT")
PLAYOUT = Program("bots/club_in_c/playout.wasm", "run")


def can_replay(view: View) -> bool:
    """The C knows whole deals only, and no double misère."""
    is_whole = max(view.hand_sizes) + len(view.tricks) >= HAND_SIZE
    return is_whole and view.contract != DOUBLE_MISERE


def for_each_seat(values: Sequence[int]) -> list[int]:
    return [*values, *[0] * (_MAX_SEATS - len(values))]


def packed(known: Knowledge, layouts: Sequence[Sequence[int]]) -> bytes:
    """The hands, each with the cards that it has played."""
    played, spare = known.played, [0] * (_MAX_SEATS - len(known.played))
    return b"".join(_HANDS.pack(*map(int.__or__, layout, played), *spare) for layout in layouts)


@cache
def _card_tables(own: Bits, bits: Bits) -> tuple[bytes, bytes]:
    """Each card's rank, and where it lies in `bits` by where it lies in `own`."""
    places = (bits.bit[card].bit_length() - 1 for card in own.by_place)
    return bytes(card.rank for card in bits.by_place), bytes(places)


def _header(
    known: Knowledge, move: Move | None, played: tuple[int, Call] | None, count: int
) -> bytes:
    """With no move, the job is to imagine layouts."""
    view, rules = known.view, known.rules
    contractor, contract = played or (view.seat, _AS_IF_BID)
    joker_suit, stage = view.joker_suit, _IN_PLAY
    tricks = (*view.tricks, view.trick) if can_replay(view) else ()
    plays = [(card, trick.led) for trick in tricks for card in trick.cards]
    if isinstance(move, NamedJoker) and view.phase == Phase.NOMINATION:
        joker_suit = move.suit
    elif isinstance(move, Call):
        stage = _BEFORE_THE_KITTY if played else _IN_PLAY
    elif isinstance(move, Cards):
        stage = _BEFORE_THE_DISCARD
    elif move:
        plays.append((card_in(move), suit_led_by(move, known.order)))
    order = order_for(contract.trump, joker_suit)
    bits, nominates = bits_for(rules.pack, order), rules.nominates and not order.has_trumps
    tricks_before_it_opens = 1 if rules.open_hand == "after-first-trick" else 0
    return _HEADER.pack(
        *bits.suit.values(),
        bits.of(move) if isinstance(move, Cards) else 0,
        bits.bit[JOKER] if joker_suit else 0,
        *(rules.players, rules.sides, contractor, contract.tricks),
        SUITS_AND_JOKERS.index(bits.ruffing_suit),
        tricks_before_it_opens if contract == OPEN_MISERE else HAND_SIZE,
        contract.is_misere and not rules.pays_against_misere,
        rules.trump_any_time if order.has_trumps else rules.joker_any_time,
        rules.joker == "strict",
        (2 if rules.nomination == "compulsory" else 1) if nominates else 0,
        rules.bars_the_joker and not order.has_trumps,
        contractor if played else left_of(rules, view.dealer),
        played is None,
        played is not None and rules.takes_kitty(contract),
        move is None,
        stage,
        count,
        len(plays),
        bytes(tricks_to_win_the_game(view, side) for side in range(rules.sides)),
        *_card_tables(known.bits, bits),
        bytes(bits.bit[card].bit_length() - 1 for card, _ in plays),
        bytes(SUITS.index(led or SUITS[0]) for _, led in plays),
    )


def play_out(
    known: Knowledge, move: Move, played: tuple[int, Call] | None, hands: bytes, count: int
) -> bytes:
    """The tricks on each of the first layouts, when `played` is the contractor and contract."""
    job = _header(known, move, played, count) + hands[: count * _HANDS.size]
    return PLAYOUT.run(job, _HEADER.size + MAX_LAYOUTS * _HANDS.size, count)


def imagine(
    known: Knowledge, start: Sequence[int], evidence: bytes, count: int
) -> Iterator[tuple[Any, ...]]:
    """Layouts in the form of `start`: each seat's hand, with the cards that it has played."""
    assert count <= MAX_LAYOUTS
    view = known.view
    played = (view.contractor or 0, view.contract) if view.contract else None
    job = _header(known, None, played, count) + _HANDS.pack(*for_each_seat(start)) + evidence
    return _HANDS.iter_unpack(PLAYOUT.run(job, _HEADER.size, count * _HANDS.size))
