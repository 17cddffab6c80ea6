"""Finding a lesson's file and title by its page name."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

from ..display import log
from .panels import Link


def lessons_from(page: str) -> list[Path]:
    """This lesson and those after it: in the notebook's own folder, or else as shipped."""
    for folder in (Path(), Path(str(files("fivehundred_lessons")))):
        lessons = sorted(folder.glob("[0-9]*-*.ipynb"))
        names = [lesson.stem.partition("-")[2] for lesson in lessons]
        if page in names:
            return lessons[names.index(page) :]
    return []


def title_in(notebook: Mapping[str, Any]) -> str:
    heading = "".join(notebook["cells"][0]["source"]).splitlines()[0]
    return re.sub(r"^#+ (\d+\. )?", "", heading)


def title_of(lesson: Path) -> str:
    try:
        return title_in(json.loads(lesson.read_text(encoding="utf-8")))
    except (ValueError, LookupError, OSError) as cause:
        log.warning("%s has no title that can be read: %r", lesson.name, cause)
        return lesson.stem


def link_to_lesson(page: str) -> Link | None:
    lessons = lessons_from(page)
    if not lessons:
        return None
    number = lessons[0].stem.partition("-")[0].removeprefix("0")
    return Link(label=f"Lesson {number}: {title_of(lessons[0])}", page=lessons[0].name)
