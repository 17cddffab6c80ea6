"""Under Pyodide: the zip file that holds all the Python, and the notebooks in it."""

import sys
import zipfile
from functools import cache
from importlib.resources import files
from pathlib import Path
from zipimport import zipimporter


def library_path() -> Path:
    return Path(next(path for path in sys.path if path.endswith(".zip")))


@cache
def _notebooks() -> dict[str, bytes]:
    found = files("fivehundred_lessons").iterdir()
    return {each.name: each.read_bytes() for each in found if each.name.endswith(".ipynb")}


def lay_out_the_notebooks() -> None:
    """Pages read one another in the working folder, as they do under Jupyter."""
    for name, contents in _notebooks().items():
        Path(name).write_bytes(contents)


def keep_only_what_is_unread() -> str:
    """Two thirds of the library are in memory by now. Gives the path of what is left.

    A snapshot holds Python's memory but not its files, so the notebooks are read first.
    """
    _notebooks()
    path = library_path()
    imported = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    rest = path.with_suffix(".new")
    with zipfile.ZipFile(path) as whole, zipfile.ZipFile(rest, "w") as kept:
        for name in whole.namelist():
            # A package's data is found by way of its __init__.
            if f"{path}/{name}" not in imported or "/__init__." in name:
                kept.writestr(zipfile.ZipInfo(name), whole.read(name))
    rest.replace(path)
    zipimporter(str(path)).invalidate_caches()
    # A new importer reads the list of files again, which each later start is then spared.
    zipimporter(str(path))
    return str(path)
