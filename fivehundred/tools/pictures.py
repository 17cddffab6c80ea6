"""Storing each lesson's outputs, with a picture for every table: `python3 run.py pictures`.

A notebook is run once in a kernel, for its outputs, and once on the site, for the pictures.
"""

from __future__ import annotations

import base64
import html
import io
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import nbclient
import nbformat
from PIL import Image
from playwright.sync_api import Locator, Page, sync_playwright

from ..core.notation import read_cards
from .programs import ROOT, find_chromium

LESSONS = ROOT / "lessons"
START_PAGE = LESSONS / "start-here.ipynb"
WIDGET = "application/vnd.jupyter.widget-view+json"
# A step that deals by chance gets the same cards for its picture each time.
_SEED = """from fivehundred.core.chance import Chance as _Chance
from fivehundred_tutor.learner.learner import the_learner as _learner
_learner().chance = _Chance({stem!r})
"""
_QUIET = ["--IPKernelApp.log_level=ERROR"]
_NOT_YET_DRAWN = (
    ".site-widget:not(:has(.fh, .jupyter-widgets)), .widget-vbox:not(:has(.fh)),"
    " .fh-page:not([data-ready]), [aria-busy=true]"
)
# Flat felt packs far smaller, and a picture must not be taken for a live table.
_AS_A_PICTURE = """
html body { background: #fff }
.site-top { display: none }
main[class] .site-output[cell-index] { display: block !important; --fh-bar: 0px !important }
.fh-frame { border-radius: 0 !important; grid-template-rows: auto var(--cloth) 30px !important }
.fh-speech { padding: 12px 6px !important }
.fh-felt { background: #17603f !important; box-shadow: none !important }
.fh-footer > *, .fh-corner { display: none !important }
.fh-footer::after {
  content: "This is a picture. Run the notebook to play.";
  margin: auto; color: #bcd6c8; font-size: 13px; white-space: nowrap;
}
"""


def _read(file: Path) -> Any:
    return nbformat.read(file, as_version=4)  # type: ignore[no-untyped-call]


def _write(notebook: Any, file: Path) -> None:
    text = nbformat.writes(notebook)  # type: ignore[no-untyped-call]
    file.write_text(f"{text}\n", encoding="utf-8", newline="\n")


def _code_cells(notebook: Any) -> dict[int, Any]:
    return {n: cell for n, cell in enumerate(notebook.cells, start=1) if cell.cell_type == "code"}


def _seeded(file: Path) -> Any:
    """A copy that the site shows whole."""
    notebook = _read(file)
    notebook.metadata.fivehundred.pop("track", None)
    for cell in notebook.cells:
        cell.metadata.pop("tags", None)
    first, *_ = _code_cells(notebook).values()
    first.source = _SEED.format(stem=file.stem) + first.source
    return notebook


@contextmanager
def _site_for(folder: Path) -> Iterator[str]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "fivehundred_widgets.site", "serve", str(folder)]
    site = subprocess.Popen([*command, "--no-browser", f"--port={port}"], stdout=subprocess.DEVNULL)
    try:
        while site.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield f"http://127.0.0.1:{port}/voila/render/"
    finally:
        site.terminate()


def _png(part: Locator) -> str:
    shot = Image.open(io.BytesIO(part.screenshot(animations="disabled"))).convert("RGB")
    packed = io.BytesIO()
    shot.quantize(64, Image.Quantize.FASTOCTREE).save(packed, "PNG", optimize=True)
    return base64.b64encode(packed.getvalue()).decode()


def _png_of_svg(page: Page, svg: str) -> str:
    page.set_content(svg)
    return _png(page.locator("svg").first)


def _add_pictures(notebook: Any, lesson: Page, blank: Page) -> None:
    for number, cell in _code_cells(notebook).items():
        on_the_site = lesson.locator(f'[cell-index="{number}"]')
        for output in cell.outputs:
            data = output.get("data", {})
            if svg := data.get("image/svg+xml"):
                # JupyterLab hides an SVG until the notebook is trusted.
                data["image/png"] = _png_of_svg(blank, svg)
                alt = html.unescape(re.findall("<title>(.*?)</title>", svg)[0])
            elif data.pop(WIDGET, None) and on_the_site.locator(".fh-frame").count():
                alt = output.metadata.get("alt")
                # Anything else is a table in a box, with a control.
                data["image/png"] = _png(on_the_site.locator(".fh-frame") if alt else on_the_site)
                label = on_the_site.locator(".fh-table").get_attribute("aria-label")
                alt = alt or f"A control, and the table that it sets. {label}"
            else:
                continue
            output.metadata = {"image/png": {"alt": alt}}


def _store_outputs(file: Path, address: str, lesson: Page, blank: Page) -> None:
    run = _seeded(file)
    nbclient.execute(
        run, str(LESSONS), store_widget_state=False, record_timing=False, extra_arguments=_QUIET
    )
    lesson.goto(f"{address}{file.name}#all", timeout=120_000)
    lesson.add_style_tag(content=_AS_A_PICTURE)
    lesson.wait_for_function("waiting => !document.querySelector(waiting)", arg=_NOT_YET_DRAWN)
    _add_pictures(run, lesson, blank)
    notebook = _read(file)
    for cell, ran in zip(_code_cells(notebook).values(), _code_cells(run).values(), strict=True):
        cell.update(outputs=ran.outputs, execution_count=ran.execution_count)
    _write(notebook, file)


def _store_the_index_cards(blank: Page) -> None:
    """A picture there is named for its cards, as in `attachment:JK-JH-JD.png`."""
    notebook = _read(START_PAGE)
    for cell in notebook.cells:
        cell.pop("attachments", None)
        for name in re.findall(r"attachment:([\w-]+)\.png", cell.source):
            png = _png_of_svg(blank, read_cards(name.split("-"))._repr_svg_())
            cell.setdefault("attachments", {})[f"{name}.png"] = {"image/png": png}
    _write(notebook, START_PAGE)


def main(names: list[str]) -> None:
    every = sorted([*LESSONS.glob("[0-9]*.ipynb"), *LESSONS.glob("python-*.ipynb")])
    files = [file for file in every if not names or any(name in file.stem for name in names)]
    if not files:
        sys.exit(f"No lesson's name has {' or '.join(names)} in it.")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        for file in files:
            _write(_seeded(file), Path(folder, file.name))
        browser = playwright.chromium.launch(executable_path=find_chromium())
        blank = browser.new_page()
        with _site_for(Path(folder)) as address:
            for file in files:
                lesson = browser.new_page(
                    viewport={"width": 668, "height": 600}, reduced_motion="reduce"
                )
                _store_outputs(file, address, lesson, blank)
                lesson.close()
                print(f"{file.name}: {file.stat().st_size // 1000} kB", flush=True)
        _store_the_index_cards(blank)


if __name__ == "__main__":
    main(sys.argv[1:])
