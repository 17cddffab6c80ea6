"""A notebook's cells as HTML."""

from __future__ import annotations

import re
from collections.abc import Mapping
from html import escape
from typing import Any

from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from .notebooks import Source
from .runtime import ExportError

# A notebook saves a progress bar as it was before the work began.
_UNSTARTED_BAR = re.compile(r"<pre> +0%\| +\| 0/\d+ \[.*\]</pre>")


class _Renderer(IPythonRenderer):
    """Embedding tidies each piece of HTML alone, which would close a `<details>` too soon."""

    def block_html(self, html: str) -> str:
        return str(super().block_html(html)) if "<img" in html else f"{html}\n"

    def inline_html(self, html: str) -> str:
        return str(super().inline_html(html)) if "<img" in html else html


def with_pictures(cell: Mapping[str, Any], notebook: Source) -> str:
    """A Markdown cell as HTML, with its pictures put in."""
    renderer = _Renderer(
        escape=False,
        embed_images=True,
        attachments=cell.get("attachments", {}),
        path=str(notebook.folder),
        exclude_anchor_links=True,
    )
    try:
        html = MarkdownWithMath(renderer=renderer).render(cell["source"])
    except Exception as cause:
        raise ExportError(f"{notebook.name} has Markdown that cannot be shown: {cause}") from None
    if elsewhere := re.search(r"""<img[^>]* src=["'](?!data:)([^"']*)""", html):
        raise ExportError(
            f"{notebook.name} shows the picture {elsewhere[1]}, which is not beside it. The site "
            "asks no other host for anything, so save the picture in the notebook's folder."
        )
    return str(html)


def as_prose(cell: Mapping[str, Any], notebook: Source) -> str:
    """Its links to other notebooks lead to their pages."""
    html = with_pictures(cell, notebook).replace('href="start-here.ipynb', 'href="index.ipynb')
    return re.sub(r'(href="(?:\./)?[^":/#?]+)\.ipynb', r"\1.html", html)


def _saved_output(output: Mapping[str, Any]) -> str:
    data = {kind: "".join(value) for kind, value in output.get("data", {}).items()}
    if "image/png" in data:
        about = escape(data.get("text/plain", "A chart"))
        return f'<img alt="{about}" src="data:image/png;base64,{data["image/png"].strip()}">'
    if picture := data.get("text/html") or data.get("image/svg+xml"):
        return picture
    return f"<pre>{escape(data.get('text/plain') or ''.join(output.get('text', '')))}</pre>"


def cells_to_read(notebook: Source) -> list[dict[str, object]]:
    """Each has `prose`, or else `code` and the `outputs` that it was saved with."""
    cells: list[dict[str, object]] = []
    for cell in notebook.contents["cells"]:
        if cell["cell_type"] == "markdown":
            cells.append({"prose": as_prose(cell, notebook)})
        elif cell["source"].strip():
            code = highlight(cell["source"], PythonLexer(), HtmlFormatter(nowrap=True))
            saved = map(_saved_output, cell.get("outputs", []))
            outputs = [output for output in saved if not _UNSTARTED_BAR.match(output)]
            cells.append({"code": code, "outputs": outputs})
    return cells
