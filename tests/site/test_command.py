"""The `fivehundred` command: what it refuses, and what it serves."""

import asyncio
import json
import socket
import sys
import urllib.error

import pytest
import voila.app

from fivehundred_widgets.site import command
from fivehundred_widgets.site.server import with_our_handlers
from tests.support import servers
from tests.support.course import ON_THE_MAP, PYTHON_TRACK, START_PAGE
from tests.support.servers import eventually, fetch
from tests.support.visitors import Visitor


@pytest.fixture
def said(monkeypatch, capsys):
    """Runs a command that ends by itself, and gives its exit status and all that it said."""

    def run(*args):
        monkeypatch.setattr(sys, "argv", ["/opt/fivehundred_widgets/site/__main__.py", *args])
        monkeypatch.setattr(sys, "orig_argv", ["/opt/python"])
        monkeypatch.setattr("os.environ", {"HOME": "/nobody", "USERPROFILE": "/nobody"})
        with pytest.raises(SystemExit) as stop:
            command.main()
        return stop.value.code, "".join([*capsys.readouterr(), str(stop.value)])

    return run


def test_a_port_in_use_gets_a_plain_message(said):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        failed, text = said("--no-browser", f"--port={port}")
    assert failed and f"Port {port} is already in use" in text


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--port=99999"], "'99999' is not a port"),
        (["--max-learners=0"], "not a number of learners"),
        (["--prefix=/a b/"], "not a URL prefix"),
        (["lab", __file__, "--no-browser"], "cannot be opened"),
        (["lab", "mine", "--notebook-dir", "other"], "not both mine and other"),
    ],
)
def test_a_bad_option_or_folder_is_named(said, args, cause):
    failed, text = said(*args)
    assert failed and cause in text


def test_the_help_names_the_command_as_it_was_typed(said):
    assert "/opt/python -m fivehundred_widgets.site lab" in said("lab", "--help")[1]


@pytest.mark.parametrize(
    "handler", ["TornadoVoilaHandler", "VoilaShutdownKernelHandler", "VoilaContentsHandler"]
)
def test_the_site_will_not_start_on_a_voila_whose_handlers_it_cannot_replace(monkeypatch, handler):
    monkeypatch.setattr(voila.app, handler, type("Another", (getattr(voila.app, handler),), {}))
    stock = voila.app.Voila()
    stock.voila_configuration = voila.app.VoilaConfiguration()
    stock.identity_provider = stock.identity_provider_class(token="")
    stock.server_url = "/"
    with pytest.raises(SystemExit, match=f"does not use {handler} as expected"):
        with_our_handlers(stock.init_handlers())


def test_the_map_needs_no_kernel_and_names_no_folder(site):
    home = fetch(site.url)
    assert all(f"voila/render/{path.name}" in home for path in ON_THE_MAP)
    assert START_PAGE.name not in home
    assert " lab</code>" in home
    assert sys.prefix not in home and str(servers.ROOT) not in home
    assert not site.kernels()


def test_a_lesson_shows_no_code(site):
    async def read():
        visitor = Visitor(site)
        reply = await visitor.ask_for("04-bowers")
        await visitor.fetch(f"voila/api/shutdown/{visitor.kernel}", method="POST", body="")
        return reply.body.decode()

    lesson = asyncio.run(read())
    assert "The left bower" in lesson
    assert "ask." not in lesson


@pytest.mark.parametrize(
    ("notebook", "advice"),
    [("99-nothing", "Back to the course map"), (PYTHON_TRACK[0].stem, "is for JupyterLab")],
)
def test_a_missing_notebook_and_the_python_track_start_no_kernel(site, notebook, advice):
    with pytest.raises(urllib.error.HTTPError) as refusal:
        fetch(site.page(notebook))
    assert advice in refusal.value.read().decode()
    assert not site.kernels()


@pytest.mark.slow
def test_an_idle_kernel_is_culled_as_the_settings_file_says(tmp_path):
    hasty = {"MappingKernelManager": {"cull_idle_timeout": 1, "cull_interval": 1}}
    (tmp_path / "voila.json").write_text(json.dumps(hasty))
    with servers.site(tmp_path) as site:
        fetch(site.page("glossary"))
        eventually(lambda: "Culling 'idle' kernel" in site.log.read_text() and not site.kernels())
