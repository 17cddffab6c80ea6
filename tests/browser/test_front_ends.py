"""A table in Notebook 7, in marimo, and in a frame of its own. JupyterLab is in test_ways_in.py."""

import re
import sys
from contextlib import suppress
from pathlib import Path

import anywidget
import ipywidgets
import nbformat
import pytest
from playwright.sync_api import TimeoutError as PlaywrightTimeoutError
from playwright.sync_api import expect

import fivehundred_widgets as fw
from fivehundred_tutor.learner.learner import Learner
from tests.support import servers

pytestmark = pytest.mark.slow

IMPORTS = "import fivehundred as fh; import fivehundred_widgets as fw"
PUZZLE = 'fw.PuzzleTable(fw.ask.which_card_wins("AH JD KH 4H", trump="H"))'
WITH_BOTS = 'fw.Table(fh.Deal.random(seed=1, dealer=1), seat="South", bots="club")'


def answer_the_puzzle(output):
    jack = output.locator('.fh-table[data-step="own-puzzle"] [data-id="card:JD"]')
    jack.click()
    status = output.locator('.fh-table[data-step="own-puzzle"] .fh-status')
    expect(status).to_have_attribute("data-tone", "right")
    expect(status).to_contain_text("left bower")
    # The styles and the art have both reached it, and the host's have not.
    expect(status).not_to_have_css("padding-left", "0px")
    assert jack.bounding_box()["width"] > 40
    assert "fh-figure-JD" in jack.locator("img").get_attribute("src")
    assert jack.locator("img").evaluate("face => face.decode().then(() => face.naturalWidth)") > 0


def bid_against_the_bots(output):
    table = output.locator('.fh-table[data-step="table"]')
    table.locator('[data-id="call:6S"]').click()
    expect(table.locator('[data-id="seat:3"]')).to_have_attribute(
        "aria-label", re.compile("[Pp]ass|\\d")
    )


def test_notebook_7(device, tmp_path):
    cells = [nbformat.v4.new_code_cell(f"{IMPORTS}\n{PUZZLE}")]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), tmp_path / "own.ipynb")
    command = [sys.executable, "-m", "notebook", "--no-browser", "--allow-root", "--port={port}"]
    command += ["--ip=127.0.0.1", "--IdentityProvider.token=for-this-test"]
    with servers.running(command, tmp_path, "/api") as server:
        # Notebook 7.7 has this error of its own, on any notebook.
        page = device(1280, allow=["reading 'schema'"]).new_page()
        page.goto(f"{server.url[:-3]}notebooks/own.ipynb?token=for-this-test")
        expect(page.locator('.jp-Notebook-ExecutionIndicator[data-status="idle"]')).to_be_attached()
        # On a busy machine the first run can come to nothing, so it is asked for again.
        for _ in range(5):
            page.locator(".jp-Cell .cm-content").click()
            page.keyboard.press("Control+Enter")
            with suppress(PlaywrightTimeoutError):
                page.locator(".fh-table").wait_for(timeout=15_000)
                break
        answer_the_puzzle(page)
        page.close()


def test_marimo(device, tmp_path):
    cells = "".join(
        f"\n@app.cell\ndef _(fh, fw):\n    {shown}\n    return\n" for shown in (PUZZLE, WITH_BOTS)
    )
    (tmp_path / "own.py").write_text(
        f"import marimo\napp = marimo.App()\n\n@app.cell\ndef _():\n    {IMPORTS}\n"
        f"    return fh, fw\n{cells}"
    )
    command = [sys.executable, "-m", "marimo", "run", "own.py", "--headless", "--port={port}"]
    env = {"MARIMO_SERVER_SKIP_UPDATE_CHECK": "1", "HOME": str(tmp_path)}
    with servers.running([*command, "--host=127.0.0.1"], tmp_path, env=env) as server:
        page = device(1280).new_page()
        page.goto(server.url)
        answer_the_puzzle(page)
        bid_against_the_bots(page)
        page.close()


# Both libraries are built for the classic notebook. The first gives ipywidgets' base.
_LOADER = """
const base = "@jupyter-widgets/base";
window.modules = {};
window.Jupyter = { version: "6.5.0" };
window.requirejs = window.require = Object.assign(() => {}, { config() {} });
window.define = ([needed], make) => {
  if (needed === base) modules.anywidget = make(modules[base]);
  else modules[base] = make({ uri: location.href });
};
"""
_FRAME = '<iframe src="http://classroom.test/output" width="900" height="450"></iframe>'
_LIBRARIES = (
    Path(sys.prefix, "share/jupyter/nbextensions/jupyter-js-widgets/extension.js"),
    Path(anywidget.__file__).with_name("nbextension") / "index.js",
)


@pytest.fixture
def frame_for(device, monkeypatch):
    """Shows a widget in a frame that can reach no other, with this process as its kernel."""
    replies = []
    monkeypatch.setattr(
        ipywidgets.Widget,
        "_send",
        lambda widget, data, buffers=None: replies.append([widget, data]),
    )

    def widget(id):
        return ipywidgets.widget_serialization["from_json"](f"IPY_MODEL_{id}", None)

    def to_kernel(id, data):
        replies.clear()
        widget(id)._handle_msg({"content": {"data": data}, "buffers": []})
        return [[to.model_id, data] for to, data in replies]

    page = device(1280).new_page()
    page.route(
        "**/output",
        lambda route: route.fulfill(content_type="text/html", body="<!DOCTYPE html><body>"),
    )
    page.expose_function("toKernel", to_kernel)
    page.expose_function("stateOf", lambda id: widget(id).get_state())

    def show(shown):
        with page.expect_event("framenavigated") as added:
            page.evaluate("html => document.body.insertAdjacentHTML('beforeend', html)", _FRAME)
        frame = added.value
        frame.add_script_tag(content=_LOADER)
        for script in (*_LIBRARIES, Path(__file__).with_name("one_output.js")):
            frame.add_script_tag(path=script)
        frame.evaluate("id => show(id)", shown.model_id)
        return frame

    return show


def test_each_output_in_a_frame_of_its_own(frame_for):
    page = frame_for(fw.Page("own", learner=Learner()))
    expect(page.locator(".fh-page")).to_contain_text("Rules: Standard")
    for table in (eval(PUZZLE), eval(PUZZLE)):
        frame = frame_for(table)
        answer_the_puzzle(frame)
        assert table.solved
    words, felt = (frame.locator(part).bounding_box() for part in (".fh-speech", ".fh-felt"))
    assert words["y"] + words["height"] <= felt["y"], "a short frame is no phone on its side"


def test_a_table_that_cannot_draw_says_why(frame_for):
    table = eval(PUZZLE)
    table._bundle = anywidget.AnyWidget()
    expect(frame_for(table).get_by_role("alert")).to_contain_text("cannot be drawn (TypeError")
