"""`fivehundred new`: a whole lesson, for a teacher to change."""

from __future__ import annotations

import re
import unicodedata
from pathlib import Path

from ..export.notebooks import check_name
from ..export.runtime import ExportError
from .settings import SHARE, lessons_folder


def _without_number(stem: str) -> str:
    return re.sub(r"^\d+-", "", stem)


def _page_name(stem: str) -> str:
    """Progress is kept under this. It is the file's name, as far as an id can spell that."""
    plain = unicodedata.normalize("NFKD", _without_number(stem)).encode("ascii", "ignore").decode()
    name = "-".join(re.findall("[a-z0-9]+", plain.lower()))
    if not 0 < len(name) <= 30:
        raise ValueError(f"“{stem}” will not do: a lesson's name needs 1 to 30 of a-z and 0-9.")
    if name in {_without_number(file.stem) for file in lessons_folder().glob("*.ipynb")}:
        raise ValueError(f"The course has a page named {name}. Choose another name.")
    return name


def write_lesson(name: Path) -> Path:
    stem = name.name.removesuffix(".ipynb")
    page = _page_name(stem)
    file = name.with_name(f"{stem}.ipynb")
    try:
        check_name(file)
    except ExportError as cause:
        raise ValueError(str(cause)) from None
    if file.exists():
        raise ValueError(f"{file} is there already, and has been left as it is.")
    title = re.sub("[-_]", " ", _without_number(stem))
    example = (SHARE / "example.ipynb").read_text(encoding="utf-8")
    example = example.replace("My lesson", title[0].upper() + title[1:]).replace("my-lesson", page)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(example, encoding="utf-8")
    return file
