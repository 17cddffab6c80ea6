"""`fivehundred lab`: the learner's copies, JupyterLab's options, and the preview's kernels."""

import asyncio
import json
import os
import re
import sys
from dataclasses import replace
from pathlib import Path

import nbformat
import pytest
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from nbformat.sign import NotebookNotary

from fivehundred_widgets.site import command, lab
from fivehundred_widgets.site.previews import LabKernels
from tests.support import servers
from tests.support.course import NOTEBOOKS, PYTHON_TRACK, START_PAGE
from tests.support.servers import eventually, fetch
from tests.support.visitors import Visitor


def test_the_learners_edits_are_never_overwritten(tmp_path):
    assert len(lab.copy_lessons(tmp_path)) == len([START_PAGE, *NOTEBOOKS, *PYTHON_TRACK])
    (tmp_path / "04-bowers.ipynb").write_text("mine")
    (tmp_path / "05-bidding.ipynb").unlink()
    assert [path.name for path in lab.copy_lessons(tmp_path)] == ["05-bidding.ipynb"]
    assert (tmp_path / "04-bowers.ipynb").read_text() == "mine"


def test_a_copy_is_signed_unless_it_has_been_changed(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ | {"JUPYTER_DATA_DIR": str(tmp_path / "data")})
    monkeypatch.setattr(lab.LabApp, "launch_instance", lambda *_, **__: None)
    lab.open_lab(tmp_path, [])
    copy, notary = nbformat.read(tmp_path / PYTHON_TRACK[0].name, as_version=4), NotebookNotary()
    assert notary.check_signature(copy)
    copy.cells[0].source += " Changed."
    assert not notary.check_signature(copy)


@pytest.mark.parametrize(
    ("typed", "folder", "setting"),
    [
        ("mine --ip 127.0.0.2", "mine", "--ip=127.0.0.2"),
        ("--ServerApp.ip=127.0.0.2", "fivehundred-lessons", "--ip=127.0.0.2"),
        ("--browser firefox", "fivehundred-lessons", "--browser=firefox"),
        ("--ServerApp.base_url /a/ mine", "mine", "--ServerApp.base_url=/a/"),
        ("--debug mine", "mine", "--debug"),
        ("--notebook-dir mine", "mine", "--ip=127.0.0.1"),
        ("mine --LabApp.default_url /lab", "mine", "--LabApp.default_url=/lab"),
    ],
)
def test_jupyterlab_gets_each_of_its_options_once(monkeypatch, typed, folder, setting):
    opened = []
    monkeypatch.setattr(lab, "open_lab", lambda *args: opened.extend(args))
    monkeypatch.setattr(sys, "argv", ["fivehundred", "lab", *typed.split()])
    monkeypatch.setenv("FIVEHUNDRED_COMMAND", "fivehundred")
    command.main()
    path, options = opened
    names = [re.sub(r"--(\w+App\.)?|=.*", "", option) for option in options]
    assert Path(path).name == folder
    assert setting in options and len(names) == len(set(names))


def test_a_previews_kernel_ends_after_its_page_and_a_notebooks_is_kept(monkeypatch):
    connections = {}

    async def start(_, *, kernel_id, env):
        connections[kernel_id] = 0
        return kernel_id

    class Kernels(LabKernels):
        """Its kernels are only names."""

        def __contains__(self, kernel):
            return kernel in connections

        def kernel_model(self, kernel):
            state = "busy" if kernel == "running its cells" else "idle"
            return {"connections": connections[kernel], "execution_state": state}

        async def shutdown_kernel(self, kernel, now):
            del connections[kernel]

    async def until_ended(kernel):
        async with asyncio.timeout(10):
            while kernel in connections:
                await asyncio.sleep(0.001)

    async def use():
        kernels = Kernels(connect_seconds=0.02, reconnect_seconds=0.01)
        await kernels.start_kernel(kernel_id="notebook", env={})
        for page in ("running its cells", "open", "closed early"):
            await kernels.start_kernel(kernel_id=page, env={"VOILA_REQUEST_URL": page})
        connections["open"] = 1
        await until_ended("closed early")
        assert connections.keys() == {"notebook", "running its cells", "open"}
        connections["open"] = 0
        await until_ended("open")
        assert connections.keys() == {"notebook", "running its cells"}

    monkeypatch.setattr(AsyncMappingKernelManager, "start_kernel", start)
    asyncio.run(use())


@pytest.mark.slow
def test_in_a_real_jupyterlab_a_page_that_says_no_goodbye_leaves_no_kernel(tmp_path):
    async def look_and_go(lab_root):
        visitor = Visitor(lab_root)
        page = await visitor.fetch("voila/render/glossary.ipynb")
        await visitor.connect(re.search('"kernelId": "(.+?)"', page.body.decode())[1])
        # Long enough for the server to notice.
        await asyncio.sleep(0.3)
        visitor._socket.close()

    options = ["--ip", "127.0.0.1", "--IdentityProvider.token", "", "--no-browser"]
    options += ["--port={port}", "--LabKernels.reconnect_seconds=0.2", *servers.QUIET_LAB]
    with servers.running([*servers.FIVEHUNDRED, "lab", "mine", *options], tmp_path, "/api") as own:
        track = json.loads(fetch(f"{own.url}/contents/{PYTHON_TRACK[0].name}"))
        code = [cell for cell in track["content"]["cells"] if cell["cell_type"] == "code"]
        assert code and all(cell["metadata"]["trusted"] for cell in code)
        asyncio.run(look_and_go(replace(own, url=own.url.removesuffix("api"))))
        eventually(lambda: fetch(f"{own.url}/kernels") == "[]")
        assert "Traceback" not in own.log.read_text()
