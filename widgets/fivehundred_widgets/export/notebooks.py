"""The notebooks to export: the course's, and any of a teacher's own."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from fivehundred_tutor.notebooks import NOT_A_NOTEBOOK, read_notebook

from ..site.settings import lessons_folder
from .runtime import ExportError

MAX_BYTES = 10_000_000
_TAKEN = ("index", "404")


class Source(NamedTuple):
    """`contents` has each cell's source as one string. `folder` is where its pictures are."""

    name: str
    contents: dict[str, Any]
    folder: Path

    @property
    def stem(self) -> str:
        return self.name.removesuffix(".ipynb")

    @property
    def track(self) -> str:
        return str(self.contents["metadata"]["fivehundred"].get("track", ""))

    def unrun(self, with_pictures: bool = True) -> bytes:
        blank: dict[str, Any] = {"outputs": [], "execution_count": None}
        cells = [
            cell | blank if cell["cell_type"] == "code" else dict(cell)
            for cell in self.contents["cells"]
        ]
        for cell in [] if with_pictures else cells:
            cell.pop("attachments", None)
        metadata = {k: v for k, v in self.contents["metadata"].items() if k != "widgets"}
        return json.dumps(self.contents | {"cells": cells, "metadata": metadata}).encode()


def read_source(file: Path) -> Source:
    try:
        if file.stat().st_size > MAX_BYTES:
            raise ExportError(f"{file} is too large: the limit is 10 MB. Clear its outputs.")
        contents = read_notebook(file)
        # With this, the course map lists it.
        contents["metadata"]["fivehundred"] = dict(contents["metadata"].get("fivehundred", {}))
    except OSError as cause:
        raise ExportError(f"{file} cannot be read: {cause.strerror}.") from None
    except (ValueError, TypeError):
        raise ExportError(f"{file} {NOT_A_NOTEBOOK}") from None
    cells = contents["cells"]
    if not (cells and cells[0]["cell_type"] == "markdown" and cells[0]["source"].startswith("#")):
        raise ExportError(f"{file} needs a title: make its first cell Markdown, such as “# Bids”.")
    return Source(f"{file.stem}.ipynb", contents, file.parent)


def check_name(file: Path) -> None:
    if file.stem.lower() in _TAKEN:
        raise ExportError(f"The site has its own {file.stem}.html. Give {file} another name.")
    if not re.fullmatch(r"[\w][\w ()-]*", file.stem):
        raise ExportError(
            f"The name of {file} will not do for a page's address. Keep to letters, digits, "
            "spaces, brackets and hyphens."
        )


def notebooks_in(path: Path) -> list[Path]:
    """A folder stands for the notebooks in it, and not those in its own folders."""
    if not path.is_dir():
        return [path]
    return sorted(file for file in path.glob("*.ipynb") if not file.name.startswith("."))


def notebooks_with(own: Sequence[Path]) -> list[Source]:
    """One that is named as one of the course's takes its place."""
    chosen: dict[str, Path] = {}
    for file in (file for path in own for file in notebooks_in(path)):
        # Some hosts, and most laptops, do not tell capitals from small letters.
        if (other := chosen.setdefault(file.stem.lower(), file)).resolve() != file.resolve():
            raise ExportError(f"{other} and {file} would be the same page. Rename one of them.")
    shipped = {file.stem: file for file in lessons_folder().glob("*.ipynb")}
    sources = []
    for stem, file in sorted((shipped | chosen).items()):
        source = read_source(file)
        check_name(file)
        sources.append(source._replace(name=f"{stem}.ipynb") if stem in shipped else source)
    return [source for source in sources if source.track != "start"]
