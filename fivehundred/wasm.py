"""Running a compiled program, which is loaded when it is first needed."""

import atexit
import sys
import threading
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def _engine() -> Any:
    import wasmtime

    config = wasmtime.Config()
    # Its threads would not survive a fork.
    config.parallel_compilation = False
    engine = wasmtime.Engine(config)
    # Left to the end of the interpreter, wasmtime's own clean-up prints errors.
    atexit.register(engine.close)
    return engine


class _InWasmtime:
    def __init__(self, code: bytes, entry: str) -> None:
        import ctypes

        import wasmtime

        self._store = store = wasmtime.Store(_engine())
        module = wasmtime.Module(store.engine, code)
        exports = wasmtime.Instance(store, module, []).exports(store)
        for part in (module, store):
            atexit.register(part.close)
        memory, job = exports["memory"], exports["job"]
        assert isinstance(memory, wasmtime.Memory) and isinstance(job, wasmtime.Func)
        self._entry: Any = exports[entry]
        # The programs never grow their memory, so this view stays good.
        whole = ctypes.c_char * memory.data_len(store)
        start = ctypes.addressof(memory.data_ptr(store).contents)
        self._job = memoryview(whole.from_address(start)).cast("B")[job(store) :]

    def run(self, job: bytes, result_at: int, size: int) -> bytes:
        self._job[: len(job)] = job
        self._entry(self._store)
        return bytes(self._job[result_at : result_at + size])


class _InTheBrowser:
    """Under Pyodide, the browser's own WebAssembly runs it."""

    def __init__(self, code: bytes, entry: str) -> None:
        import js

        array = js.Uint8Array.new(len(code))
        array.assign(code)
        exports = js.WebAssembly.Instance.new(js.WebAssembly.Module.new(array)).exports
        self._entry = getattr(exports, entry)
        self._job = js.Uint8Array.new(exports.memory.buffer, exports.job())

    def run(self, job: bytes, result_at: int, size: int) -> bytes:
        self._job.subarray(0, len(job)).assign(job)
        self._entry()
        return bytes(self._job.subarray(result_at, result_at + size).to_bytes())


class Program:
    """A wasm file that exports the function `entry`, and `job`: where its data goes in and out."""

    def __init__(self, path: str, entry: str) -> None:
        self.path = path
        self._entry = entry
        self._one_at_a_time = threading.Lock()
        self._instance: _InWasmtime | _InTheBrowser | None = None

    def _load_once(self) -> _InWasmtime | _InTheBrowser:
        if self._instance is None:
            code = (files(__package__) / self.path).read_bytes()
            runtime = _InTheBrowser if sys.platform == "emscripten" else _InWasmtime
            self._instance = runtime(code, self._entry)
        return self._instance

    def load(self) -> None:
        """Compile it now, so that the first run is quick."""
        with self._one_at_a_time:
            self._load_once()

    def run(self, job: bytes, result_at: int, size: int) -> bytes:
        with self._one_at_a_time:
            return self._load_once().run(job, result_at, size)
