"""Running the compiled search, which is loaded when it is first needed."""

from __future__ import annotations

import atexit
import ctypes
import struct
import threading
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

# These mirror `Job` in search.c.
MAX_LAYOUTS, MAX_SEATS, MAX_MOVES = 64, 6, 20
HEADER = struct.Struct(f"<5Q14i8s{MAX_MOVES}s{MAX_MOVES}s")
_HANDS = struct.Struct(f"<{MAX_SEATS}Q")
_TRICKS_AT = HEADER.size + MAX_LAYOUTS * _HANDS.size
_one_at_a_time = threading.Lock()


class _Search:
    def __init__(self) -> None:
        import wasmtime

        self._store = store = wasmtime.Store()
        module = wasmtime.Module(store.engine, (files(__package__) / "search.wasm").read_bytes())
        exports = wasmtime.Instance(store, module, []).exports(store)
        # Left to the end of the interpreter, wasmtime's own clean-up prints errors.
        for part in (store.engine, module, store):
            atexit.register(part.close)
        memory, job, solve = exports["memory"], exports["job"], exports["solve"]
        assert isinstance(memory, wasmtime.Memory)
        assert isinstance(job, wasmtime.Func) and isinstance(solve, wasmtime.Func)
        self._solve = solve
        # The search never grows its memory, so this address stays good.
        self._job = ctypes.addressof(memory.data_ptr(store).contents) + job(store)

    def run(self, job: bytes, layouts: int) -> bytes:
        ctypes.memmove(self._job, job, len(job))
        self._solve(self._store)
        return ctypes.string_at(self._job + _TRICKS_AT, layouts * MAX_MOVES)


_search = cache(_Search)


def run(header: bytes, layouts: Sequence[Sequence[int]]) -> list[bytes]:
    """For each layout, a byte of tricks for each move of the header."""
    assert len(layouts) <= MAX_LAYOUTS
    hands = (_HANDS.pack(*layout, *[0] * (MAX_SEATS - len(layout))) for layout in layouts)
    job = header + b"".join(hands)
    with _one_at_a_time:
        tricks = _search().run(job, len(layouts))
    return [tricks[at : at + MAX_MOVES] for at in range(0, len(tricks), MAX_MOVES)]
