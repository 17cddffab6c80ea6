"""The course as the notebooks in a folder describe it: a heading, and a little metadata."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fivehundred.core.cards import Card
from fivehundred.core.notation import read_cards
from fivehundred_tutor.display import log
from fivehundred_tutor.notebooks import read_notebook, sources, title_in

LAST_OF_PART_ONE, LAST_OF_PART_TWO = 10, 17
_A_TABLE = re.compile(r"\b(Step|Play|BotTable|PuzzleTable)\(")
_STEP_ID = re.compile(r"""\bStep\(\s*["']([\w/-]+)""")


def _table_id(source: str) -> str:
    """Where that can be told without running the cell."""
    if step := _STEP_ID.search(source):
        return step[1]
    return "play" if re.search(r"\bPlay\(", source) else ""


class Screen(NamedTuple):
    """Some cells that are shown together, counted from 1. With no `id` they are always shown."""

    id: str
    cells: list[int]


@dataclass(frozen=True)
class Notebook:
    """`name` is the file's `stem` less its number, which only a lesson has.

    `minutes` is 0 if the notebook does not say how long it takes.
    """

    path: str
    stem: str
    name: str
    number: int | None
    title: str
    blurb: str
    cards: list[Card]
    steps: list[str]
    listed: bool
    order: int
    minutes: int
    is_a_side_trip: bool

    @property
    def is_lesson(self) -> bool:
        return self.number is not None

    @staticmethod
    def screens_of(cells: Sequence[Mapping[str, str]]) -> list[Screen]:
        """The title and the page's own cell, then each table with the words that lead up to it."""
        screens: list[Screen] = []
        waiting: list[int] = []
        for number, cell in enumerate(cells, start=1):
            waiting.append(number)
            if cell["cell_type"] != "code":
                continue
            if _A_TABLE.search(cell["source"]):
                screens.append(Screen(_table_id(cell["source"]) or f"cell-{number}", waiting))
                waiting = []
            elif not screens:
                screens.append(Screen("", waiting))
                waiting = []
        return [*screens, Screen("end", waiting)] if waiting else screens


@dataclass(frozen=True)
class Course:
    folder: str
    lessons: list[Notebook]
    extras: list[Notebook]

    @property
    def path(self) -> list[Notebook]:
        return [page for page in self.lessons if not page.is_a_side_trip]

    @property
    def side_trips(self) -> list[Notebook]:
        return [page for page in self.lessons if page.is_a_side_trip]

    @property
    def part_one(self) -> list[Notebook]:
        return [page for page in self.path if (page.number or 0) <= LAST_OF_PART_ONE]

    @property
    def part_two(self) -> list[Notebook]:
        numbers = range(LAST_OF_PART_ONE + 1, LAST_OF_PART_TWO + 1)
        return [page for page in self.path if page.number in numbers]

    @property
    def part_three(self) -> list[Notebook]:
        return [page for page in self.path if (page.number or 0) > LAST_OF_PART_TWO]

    @property
    def minutes(self) -> int:
        """How long Part 1 takes, or 0 if one of its lessons does not say."""
        each = [page.minutes for page in self.part_one]
        return sum(each) if all(each) else 0


@lru_cache(maxsize=256)
def _read(notebook: Path, root: Path, _changed: int) -> Notebook | None:
    try:
        contents = read_notebook(notebook)
        about = contents["metadata"].get("fivehundred")
        if about is None or about.get("track"):
            return None
        title = title_in(contents)
        code = "".join(sources(contents, "code").values())
        cards = list(read_cards(about.get("cards", "")))
        minutes = round(about.get("minutes", 0))
    except (ValueError, TypeError, LookupError, OSError) as cause:
        log.warning("%s is left off the course map: %r", notebook.name, cause)
        return None
    number = re.match(r"\d+(?=-)", notebook.name)
    return Notebook(
        path=notebook.relative_to(root).as_posix(),
        stem=notebook.stem,
        name=re.sub(r"^\d+-", "", notebook.stem),
        number=int(number[0]) if number else None,
        title=title,
        blurb=about.get("blurb", ""),
        cards=cards,
        steps=_STEP_ID.findall(code),
        listed=about.get("listed", True),
        order=about.get("order", 0),
        minutes=minutes,
        is_a_side_trip=bool(about.get("side_trip")),
    )


def course_in(folder: Path, root: Path) -> Course:
    """The numbered lessons and the other pages. A checkout's top folder stands for lessons/."""
    if (folder / "lessons").is_dir():
        folder = folder / "lessons"
    notebooks = sorted(filter(Path.is_file, folder.glob("*.ipynb")))
    pages = list(filter(None, (_read(path, root, path.stat().st_mtime_ns) for path in notebooks)))
    lessons = [page for page in pages if page.is_lesson]
    extras = sorted((page for page in pages if not page.is_lesson), key=lambda page: page.order)
    return Course("/".join(folder.relative_to(root).parts), lessons, extras)
