"""A teacher's notebooks beside the course's, in a folder that the site serves.

The site has copies, so that it can reach no other file of the teacher's.
"""

from __future__ import annotations

import re
import shutil
import tempfile
from html import escape
from pathlib import Path

import nbformat

from ..export.notebooks import check_name, notebooks_in, read_source
from ..export.prose import with_pictures
from ..export.runtime import ExportError
from .settings import lessons_folder


def _as_served(file: Path) -> bytes:
    check_name(file)
    source = read_source(file)
    for cell in source.contents["cells"]:
        if cell["cell_type"] == "markdown" and re.search(r"!\[|<img", cell["source"]):
            # The course map reads a title as Markdown.
            title = cell["source"].partition("\n")[0] if cell["source"].startswith("# ") else ""
            rest = cell | {"source": cell["source"].removeprefix(title)}
            cell["source"] = f"{title}\n\n{with_pictures(rest, source)}"
    return source.unrun(with_pictures=False)


def _excuse(cause: str) -> bytes:
    words = f"# This page cannot be shown\n\n<p>{escape(cause)}</p>"
    page = nbformat.v4.new_notebook(cells=[nbformat.v4.new_markdown_cell(words)])  # type: ignore[no-untyped-call]
    return str(nbformat.writes(page)).encode()  # type: ignore[no-untyped-call]


class OwnFolder:
    """A notebook that is named as one of the course's takes its place."""

    def __init__(self, own: Path) -> None:
        self._own = own
        self.served = Path(tempfile.mkdtemp(prefix="fivehundred-"))
        # By the copy's name: the file that it was made from, and when that was last changed.
        self._copied: dict[str, tuple[Path, int]] = {}

    def refresh(self) -> None:
        """Called for each page, so that a saved change needs only a reload."""
        shipped = {file.name: file for file in notebooks_in(lessons_folder())}
        files = shipped | {file.name: file for file in notebooks_in(self._own) if file.is_file()}
        for name in self._copied.keys() - files.keys():
            (self.served / name).unlink()
            del self._copied[name]
        for name, file in files.items():
            version = file, file.stat().st_mtime_ns
            if self._copied.get(name) == version:
                continue
            self._copied[name] = version
            if file == shipped.get(name):
                shutil.copyfile(file, self.served / name)
            else:
                self._copy(file)

    def _copy(self, file: Path) -> None:
        try:
            contents = _as_served(file)
        except ExportError as cause:
            print(f"Left off the map: {cause}", flush=True)
            # Learners see this, so it does not give the teacher's folders away.
            contents = _excuse(str(cause).replace(str(file), file.name))
        (self.served / file.name).write_bytes(contents)
