"""The site's HTML, from the templates that Voilà's pages use too."""

from __future__ import annotations

import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, pass_context
from markupsafe import Markup

from fivehundred.art.shapes import SUIT_PATHS
from fivehundred.core.cards import SUITS
from fivehundred_tutor.notebooks import title_in

from ..site.course import Course, course_in
from ..site.settings import SHARE, art_for_the_map
from .notebooks import Source
from .prose import as_prose, cells_to_read

OURS = Path(__file__).parent / "templates"
VOILAS = SHARE / "voila" / "templates" / "fivehundred"


def text_of(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def _course_of(notebooks: Sequence[Source]) -> Course:
    with tempfile.TemporaryDirectory() as folder:
        for source in notebooks:
            Path(folder, source.name).write_bytes(source.unrun())
        course = course_in(Path(folder), Path(folder))
    lessons, extras = (
        [replace(page, path=f"{page.stem}.html") for page in pages]
        for pages in (course.lessons, course.extras)
    )
    return Course("", lessons, extras)


@pass_context
def _markdown(context: Mapping[str, Any], _source: str) -> str:
    return as_prose(context["cell"], context["source"])


def render_pages(
    notebooks: Sequence[Source], prerenders: Mapping[str, str], **common: object
) -> dict[str, str]:
    """`prerenders` has the path of each notebook's. The templates name what `common` must hold."""
    course = _course_of(notebooks)
    loader = FileSystemLoader([OURS, VOILAS])
    # Each is as Voilà renders it: a notebook's template escapes for itself.
    escaping, plain = Environment(loader=loader, autoescape=True), Environment(loader=loader)
    plain.filters["markdown2html"] = _markdown
    suits = {suit: SUIT_PATHS[suit] for suit in SUITS}
    common |= {
        "page_config": {"course": course, "suits": suits, "art": art_for_the_map(course)},
        "pages_at": "",
        "base_url": "",
        "home": "index.html",
        "old_browsers": Markup(text_of(VOILAS / "static" / "old-browsers.js")),
        "steps_js": Markup(text_of(VOILAS / "static" / "steps.js")),
        "can_run": Markup(text_of(OURS / "can-run.js")),
    }
    pages = {}
    track = []
    for source in notebooks:
        address = f"{source.stem}.html"
        title = title_in(source.contents)
        if source.track:
            track.append({"address": address, "title": title})
            template = escaping.get_template("reading.html")
            own = {"cells": cells_to_read(source)}
            pages[address] = template.render(common | own, title=title, name=source.name)
        else:
            pages[address] = plain.get_template("lesson.html").render(
                common,
                nb=source.contents,
                source=source,
                stem=source.stem,
                is_a_game=source.contents["metadata"]["fivehundred"].get("game", False),
                prerender=prerenders[source.name],
            )
    map_styles = text_of(VOILAS / "static" / "map.css")
    home = escaping.get_template("home.html").render(common, track=track, map_styles=map_styles)
    return pages | {"index.html": home, "404.html": escaping.get_template("404.html").render()}
