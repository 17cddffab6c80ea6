"""The Python that goes into the site, packed and tried by Pyodide itself."""

from __future__ import annotations

import json
import shutil
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from .runtime import ExportError, run_in_pyodide, unpack_pyodide

# Each library's name on PyPI, and the name that it is imported by.
LIBRARIES = {
    "charset-normalizer": "charset_normalizer",
    "dacite": "dacite",
    "fsrs": "fsrs",
    "ftfy": "ftfy",
    "segno": "segno",
    "typing-extensions": "typing_extensions",
}
_OF_THE_WIDGETS = ("__init__.py", "ask.py", "browser/*.py", "site/__init__.py", "site/room.py")
_KINDS = (".py", ".json", ".tsv", ".wasm")
_NEVER_USED = ("tools", "cli", "cli.py", "optimizer.py")
# ftfy imports this, a third of a megabyte of tables, only to lay out text in a terminal.
_NO_WCWIDTH = "wcswidth = wcwidth = None\n"
# In the order of their download, so that the large ones are unpacked while the small ones come.
# Zstandard packs them a fifth tighter than gzip.
_PARTS = {
    "wasm-module": "pyodide.asm.wasm",
    "library": "library.zip",
    "glue": "pyodide.asm.mjs",
    "loader": "pyodide.mjs",
}
_WIDGETS = Path(__file__).parents[1]

_PACK = """
import sys
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.append("/workshop/stage")
from fivehundred_widgets.browser.packing import pack

Path("/workshop/pyodide/library.zip").write_bytes(pack(Path("/workshop/stage")))
"""
_COMPRESS = f"""
from compression import zstd
from pathlib import Path

for name in {list(_PARTS.values())}:
    whole = Path("/workshop/pyodide", name).read_bytes()
    Path("/workshop", name + ".zst").write_bytes(zstd.compress(whole, level=19))
"""
_REHEARSE = """
from pathlib import Path
from fivehundred_widgets.browser.prerender import rehearse

Path("/workshop/prerenders.json").write_text(rehearse())
"""


class Python(NamedTuple):
    """The files that start it, by their parts in web/worker.js, and each notebook's pre-render."""

    files: dict[str, bytes]
    prerenders: dict[str, str]


def _copy(file: Path, root: Path, stage: Path) -> None:
    target = stage / file.relative_to(root)
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(file, target)


def _lay_out(stage: Path, notebooks: Mapping[str, bytes]) -> None:
    for name in ("fivehundred", "fivehundred_tutor", *LIBRARIES.values()):
        spec = find_spec(name)
        assert spec and spec.origin
        origin = Path(spec.origin)
        if origin.name != "__init__.py":
            _copy(origin, origin.parent, stage)
            continue
        for file in origin.parent.rglob("*"):
            part = file.relative_to(origin.parent).parts[0]
            if file.suffix in _KINDS and part not in _NEVER_USED:
                _copy(file, origin.parents[1], stage)
    for pattern in _OF_THE_WIDGETS:
        for file in _WIDGETS.glob(pattern):
            _copy(file, _WIDGETS.parent, stage)
    (stage / "wcwidth.py").write_text(_NO_WCWIDTH)
    lessons = stage / "fivehundred_lessons"
    lessons.mkdir()
    for name, contents in {"__init__.py": b"", **notebooks}.items():
        (lessons / name).write_bytes(contents)


def pack_library(notebooks: Mapping[str, bytes], workshop: Path) -> None:
    """As pyodide/library.zip. Only Pyodide's own Python can compile for it."""
    unpack_pyodide(workshop / "pyodide")
    _lay_out(workshop / "stage", notebooks)
    run_in_pyodide(workshop, "python_stdlib.zip", _PACK)


def prerenders_in(workshop: Path) -> dict[str, str]:
    """Every notebook is run on the packed library, so one that cannot run is found here."""
    run_in_pyodide(workshop, "library.zip", _REHEARSE)
    made = json.loads((workshop / "prerenders.json").read_text(encoding="utf-8"))
    if made["failures"]:
        causes = "\n".join(f"{name}: {cause}" for name, cause in made["failures"].items())
        raise ExportError(
            f"{causes}\nIn the exported site, a notebook is plain Python, with fivehundred, "
            "fivehundred_widgets and the standard library. It has no IPython or ipywidgets."
        )
    return dict(made["prerenders"])


def python_for(notebooks: Mapping[str, bytes], workshop: Path) -> Python:
    print("Packing Python and running each page. This takes about a minute.", flush=True)
    pack_library(notebooks, workshop)
    with ThreadPoolExecutor() as pool:
        compressing = pool.submit(run_in_pyodide, workshop, "library.zip", _COMPRESS)
        prerenders = prerenders_in(workshop)
        compressing.result()
    files = {part: (workshop / f"{name}.zst").read_bytes() for part, name in _PARTS.items()}
    return Python(files, prerenders)
