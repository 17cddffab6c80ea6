"""The exported site, on a host that compresses nothing and sets no header that it need not."""

import json
import mimetypes
import subprocess
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

from tests.support.servers import FIVEHUNDRED, eventually
from tests.support.tools import once

PREFIX = "/club/five-hundred/"
RUN_AT = "https://lab.invalid/tree/"


def notebook(*cells):
    """A cell that begins with "#" is Markdown."""
    made = [
        {
            "cell_type": "markdown" if cell.startswith("#") else "code",
            "source": cell,
            "metadata": {},
        }
        for cell in cells
    ]
    return {"cells": made, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}


TEACHERS = notebook(
    "# Tuesday at the club",
    "from fivehundred_widgets import BotTable, Page, Step, ask\n\nPage('tuesday')",
    "## Who wins?\n\nThen go on to [the bowers](04-bowers.ipynb).",
    "Step('tuesday/one', ask.which_card_wins('AH JD KH 4H', trump='H'), skill='bowers')",
    "import configparser\nimport fivehundred as fh\n\nprint('<b>Not bold</b>')\nfh.Card('JD')",
    "def timid(view):\n    return fh.Bot('beginner').choose(view)\n\nBotTable(timid)",
)


def export_once(folder):
    """The site with a teacher's notebook in it."""
    site, own = folder / "exported", folder / "Tuesday (club).ipynb"

    def export():
        own.write_text(json.dumps(TEACHERS))
        command = [*FIVEHUNDRED, "export", site, own, "--run-at", RUN_AT]
        done = subprocess.run(command, capture_output=True, text=True)
        return done.stdout + done.stderr

    said = once(folder, "export", export)
    assert "The site is in" in said, said
    return site


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host, path = self.server, unquote(urlsplit(self.path).path)
        name = path.removeprefix(PREFIX) or "index.html"
        is_there = path.startswith(PREFIX) and ".." not in name and (host.folder / name).is_file()
        file = host.folder / (name if is_there else "404.html")
        body = file.read_bytes()
        host.asked.append(name)
        if host.is_down:
            self.close_connection = True
            return
        self.send_response_only(200 if is_there else 404)
        self.send_header("Content-Type", mimetypes.guess_type(file)[0] or "text/plain")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        with suppress(ConnectionError):
            self._send(body, name)

    def _send(self, body, name):
        host, half = self.server, len(body) // 2
        self.wfile.write(body[:half])
        if host.held and host.held in name:
            eventually(lambda: not host.held, 300)
        if host.cut and host.cut in name:
            self.close_connection = True
        elif host.damaged and host.damaged in name:
            self.wfile.write(bytes(len(body) - half))
        else:
            self.wfile.write(body[half:])
        host.bytes += len(body)


class PlainHost(ThreadingHTTPServer):
    """A file with `held` in its name waits half way, `cut` ends there, and `damaged` goes wrong."""

    held = cut = damaged = ""
    is_down, bytes = False, 0
    is_exported = True

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.asked = folder, []
        self.url = f"http://127.0.0.1:{self.server_port}{PREFIX}"

    def page(self, notebook):
        return f"{self.url}{notebook}.html"

    def handle_error(self, request, client_address):
        """A browser may hang up at any moment."""


@contextmanager
def plain_host(folder):
    with PlainHost(folder) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            host.held = ""
            host.shutdown()
