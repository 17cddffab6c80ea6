"""Compiling the search, with the `ziglang` package: `python3 run.py build`."""

import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).parent
SHIPPED = FOLDER / "search.wasm"
_FLAGS = (
    *("--target=wasm32-freestanding", "-mcpu=mvp+bulk_memory+sign_ext", "-std=c11", "-O3"),
    *("-Wall", "-Wextra", "-Werror", "-nostdlib", "-s", "-Wl,--no-entry"),
)


def build(target: Path) -> None:
    command = [sys.executable, "-m", "ziglang", "cc", *_FLAGS, "search.c", "-o", str(target)]
    subprocess.run(command, cwd=FOLDER, check=True)
    target.chmod(0o644)


if __name__ == "__main__":
    build(SHIPPED)
    print(f"Built {SHIPPED.name}: {SHIPPED.stat().st_size:,} bytes")
