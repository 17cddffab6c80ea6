"""At export, under Pyodide: the Python that the site needs, as one zip file.

Compiled code starts three times as fast as source but is larger, so only what every page imports
is compiled. Of the standard library, only what can be reached is shipped.
"""

from __future__ import annotations

import ast
import importlib
import io
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.util import MAGIC_NUMBER
from pathlib import Path

from .cells import code_cells
from .library import library_path

# What the engine and the tutor import only when it is wanted.
_IMPORTED_LATE = ("charset_normalizer", "ftfy", "segno")
# What the standard library itself imports late, for them.
_WANTED_LATE = (
    "_ast_unparse",
    "_pylong",
    "_strptime",
    "calendar",
    "importlib.readers",
    "pprint",
    "stringprep",
)
_WHOLE_PACKAGES = ("encodings/", "importlib/resources/", "pathlib/")
# A compiled file's flags, for one that is never checked against a source, and its unused hash.
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
# The level of optimisation that leaves out docstrings and asserts.
_LEAN = 2


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _zipped(files: dict[str, bytes], to_compile: set[str]) -> bytes:
    """Not compressed, since the whole of it compresses far better than its parts."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        for path, data in sorted(files.items()):
            if path.endswith(".py") and _module_name(path) in to_compile:
                code = compile(data, path, "exec", dont_inherit=True, optimize=_LEAN)
                path = f"{path}c"
                data = MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)
            elif path.endswith(".py"):
                tree = compile(data, path, "exec", ast.PyCF_ONLY_AST, optimize=_LEAN)
                data = ast.unparse(tree).encode()
            zipped.writestr(zipfile.ZipInfo(path), data)
    return archive.getvalue()


def _imports_in(sources: Iterable[str]) -> Iterator[str]:
    for source in sources:
        # Running the cell will say what is wrong with it.
        with suppress(SyntaxError):
            for node in ast.walk(ast.parse(source)):
                if isinstance(node, ast.Import):
                    yield from (alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and node.module:
                    yield node.module
                    yield from (f"{node.module}.{alias.name}" for alias in node.names)


def pack(stage: Path) -> bytes:
    """It takes the place of Pyodide's standard library. `stage` has what is to be added."""
    importlib.import_module(f"{__package__}.worker")
    on_every_page = set(sys.modules)
    for name in (*_IMPORTED_LATE, *_WANTED_LATE):
        importlib.import_module(name)
    for notebook in sorted(stage.glob("fivehundred_lessons/*.ipynb")):
        for name in _imports_in(code_cells(notebook).values()):
            with suppress(ImportError):
                importlib.import_module(name)

    def is_wanted(path: str) -> bool:
        is_reached = _module_name(path) in sys.modules or path.startswith(_WHOLE_PACKAGES)
        return is_reached and path.endswith(".py")

    with zipfile.ZipFile(library_path()) as library:
        files = {path: library.read(path) for path in filter(is_wanted, library.namelist())}
    for file in filter(Path.is_file, stage.rglob("*")):
        files[file.relative_to(stage).as_posix()] = file.read_bytes()
    return _zipped(files, on_every_page)
