"""Starting real servers on loopback, and finding their kernels."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil

ROOT = Path(__file__).parent.parent
FIVEHUNDRED = [sys.executable, "-m", "fivehundred_widgets.site"]
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def fetch(url):
    with _direct.open(url, timeout=60) as reply:
        return reply.read().decode()


def eventually(condition, seconds=40):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "still not so after waiting"
        time.sleep(0.1)
    return outcome


@dataclass
class Server:
    process: subprocess.Popen
    url: str
    log: Path

    def kernels(self):
        alive = []
        for child in psutil.Process(self.process.pid).children(recursive=True):
            try:
                alive += [child] * ("ipykernel_launcher" in child.cmdline())
            except psutil.Error:
                continue
        return alive

    def answers(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            return bool(fetch(self.url))
        except OSError:
            return False


def heed_ctrl_c():
    """Tests started in the background ignore it, and their servers would inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextmanager
def running(command, folder, path="/", env=None, cwd=None):
    """`{port}` in the command is filled in. The server gets a home of its own in `folder`."""
    port, log = free_port(), folder / "server.log"
    private = {f"JUPYTER_{name}_DIR": str(folder / name.lower()) for name in ("CONFIG", "DATA")}
    with log.open("w") as output:
        process = subprocess.Popen(
            [str(part).replace("{port}", str(port)) for part in command],
            stdout=output,
            stderr=subprocess.STDOUT,
            cwd=cwd or folder,
            env=os.environ | private | (env or {}),
            preexec_fn=heed_ctrl_c if os.name == "posix" else None,
        )
    server = Server(process, f"http://127.0.0.1:{port}{path}", log)
    try:
        eventually(server.answers, 90)
        yield server
    finally:
        process.terminate()
        try:
            process.wait(30)
        except subprocess.TimeoutExpired:
            process.kill()


def site(folder, **options):
    return running([*FIVEHUNDRED, "--no-browser", "--port={port}"], folder, **options)


# Voilà's own template asks CDNs for icons and MathJax, which the tests refuse.
STOCK_VOILA = ("cdn.jsdelivr.net", "cdnjs.cloudflare.com", "ERR_NAME_NOT_RESOLVED")


def stock_voila(notebooks, folder):
    options = ["--no-browser", "--port={port}", "--Voila.ip=127.0.0.1"]
    return running([sys.executable, "-m", "voila", notebooks, *options], folder)


# JupyterLab's own checks for news and updates would reach for the internet.
QUIET_LAB = (
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
)
