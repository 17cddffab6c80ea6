"""Handing a batch of layouts to the compiled search."""

import struct
from collections.abc import Sequence
from ctypes import Structure, c_int8, c_int32, c_uint64, sizeof

from ..wasm import Program

MAX_LAYOUTS, MAX_SEATS, MAX_MOVES = 64, 6, 20
_RULES = "seats declarers trump misere most ruff_any_time ruff_forced fresh_suit bars_joker"
_POSITION = "suits_led layouts led played moves barred least"


class Header(Structure):
    """`Job` in search.c, as far as its hands. The comments there say what each field is for."""

    _fields_ = (
        ("suit", c_uint64 * 5),
        *((name, c_int32) for name in f"{_RULES} {_POSITION}".split()),
        ("trick", c_int8 * 8),
        ("card", c_int8 * MAX_MOVES),
        ("named", c_int8 * MAX_MOVES),
    )


_HANDS = struct.Struct(f"<{MAX_SEATS}Q")
_TRICKS_AT = sizeof(Header) + MAX_LAYOUTS * _HANDS.size
SEARCH = Program("solver/search.wasm", "solve")


def run(header: Header, layouts: Sequence[Sequence[int]]) -> list[bytes]:
    """For each layout, a byte of tricks for each move of the header."""
    assert len(layouts) <= MAX_LAYOUTS
    hands = (_HANDS.pack(*layout, *[0] * (MAX_SEATS - len(layout))) for layout in layouts)
    tricks = SEARCH.run(bytes(header) + b"".join(hands), _TRICKS_AT, len(layouts) * MAX_MOVES)
    return [tricks[at : at + MAX_MOVES] for at in range(0, len(tricks), MAX_MOVES)]
