"""Compiling the C, with the `ziglang` package: `python3 run.py build`."""

import subprocess
import sys
from pathlib import Path

_ENGINE = Path(__file__).parent.parent
SOURCES = [_ENGINE / "solver/search.c", _ENGINE / "bots/club/c/playout.c"]
_FLAGS = (
    "--target=wasm32-freestanding",
    "-mcpu=mvp+bulk_memory+sign_ext",
    "-std=c11",
    "-O3",
    "-Wall",
    "-Wextra",
    "-Werror",
    "-nostdlib",
    "-s",
    "-Wl,--no-entry",
)


def build(source: Path, target: Path) -> None:
    command = [sys.executable, "-m", "ziglang", "cc", *_FLAGS, source.name, "-o", str(target)]
    subprocess.run(command, cwd=source.parent, check=True)
    target.chmod(0o644)


if __name__ == "__main__":
    for source in SOURCES:
        build(source, shipped := source.with_suffix(".wasm"))
        print(f"Built {shipped.name}: {shipped.stat().st_size:,} bytes")
