"""The table's code, styles and art, which travel to the browser once however many tables show."""

from __future__ import annotations

from functools import cache
from html import escape
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from fivehundred.art.faces import definitions, small_definitions
from fivehundred.art.players import portraits
from fivehundred.core.cards import ALL_CARDS

_STATIC = Path(__file__).with_name("static")


def read_static(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")


def _styles() -> str:
    """Later folders override earlier ones."""
    files = [_STATIC / "base.css"]
    for folder in ("table", "blocks", "pages"):
        files += sorted((_STATIC / folder).glob("*.css"))
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


class _Bundle(anywidget.AnyWidget):
    """Never shown. Each stub names it, so a host that sends only what an output needs sends it."""

    _esm = read_static("built/bundle.js")
    styles = traitlets.Unicode().tag(sync=True)
    art = traitlets.Unicode().tag(sync=True)


def _art() -> str:
    """Whole cards and portraits are only ever shown as images, so they stay text until wanted."""
    pictures = escape(definitions(ALL_CARDS) + portraits(), quote=False)
    return f'{small_definitions(ALL_CARDS)}<metadata id="fh-pictures">{pictures}</metadata>'


@cache
def styles_and_art() -> dict[str, Any]:
    return {
        "styles": _styles(),
        "art": _art(),
    }


@cache
def the_bundle() -> _Bundle:
    return _Bundle(**styles_and_art())
