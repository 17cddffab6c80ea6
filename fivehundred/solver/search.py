"""Handing a batch of layouts to the compiled search."""

import struct
from collections.abc import Sequence

from ..wasm import Program

# These mirror `Job` in search.c.
MAX_LAYOUTS, MAX_SEATS, MAX_MOVES = 64, 6, 20
HEADER = struct.Struct(f"<5Q16i8s{MAX_MOVES}s{MAX_MOVES}s")
_HANDS = struct.Struct(f"<{MAX_SEATS}Q")
_TRICKS_AT = HEADER.size + MAX_LAYOUTS * _HANDS.size
SEARCH = Program("solver/search.wasm", "solve")


def run(header: bytes, layouts: Sequence[Sequence[int]]) -> list[bytes]:
    """For each layout, a byte of tricks for each move of the header."""
    assert len(layouts) <= MAX_LAYOUTS
    hands = (_HANDS.pack(*layout, *[0] * (MAX_SEATS - len(layout))) for layout in layouts)
    tricks = SEARCH.run(header + b"".join(hands), _TRICKS_AT, len(layouts) * MAX_MOVES)
    return [tricks[at : at + MAX_MOVES] for at in range(0, len(tricks), MAX_MOVES)]
