"""Finding a lesson's file and title by its page name."""

from __future__ import annotations

from importlib.resources import files
from pathlib import Path

from ..display import log
from ..notebooks import read_notebook, title_in
from .panels import Link


def lessons_from(page: str) -> list[Path]:
    """This lesson and those after it: in the notebook's own folder, or else as shipped."""
    for folder in (Path(), Path(str(files("fivehundred_lessons")))):
        lessons = sorted(folder.glob("[0-9]*-*.ipynb"))
        names = [lesson.stem.partition("-")[2] for lesson in lessons]
        if page in names:
            return lessons[names.index(page) :]
    return []


def is_a_side_trip(lesson: Path) -> bool:
    try:
        return bool(read_notebook(lesson)["metadata"].get("fivehundred", {}).get("side_trip"))
    except (ValueError, OSError):
        return False  # `title_of` reports it.


def title_of(lesson: Path) -> str:
    try:
        return title_in(read_notebook(lesson))
    except (ValueError, LookupError, OSError) as cause:
        log.warning("%s has no title that can be read: %r", lesson.name, cause)
        return lesson.stem


def link_to_lesson(page: str) -> Link | None:
    lessons = lessons_from(page)
    if not lessons:
        return None
    number = lessons[0].stem.partition("-")[0].removeprefix("0")
    return Link(label=f"Lesson {number}: {title_of(lessons[0])}", page=lessons[0].name)
