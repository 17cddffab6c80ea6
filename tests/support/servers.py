"""Starting real servers on loopback, and finding their kernels."""

import os
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

ROOT = Path(__file__).parents[2]
FIVEHUNDRED = [sys.executable, "-m", "fivehundred_widgets.site"]
_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def open_page(url, seconds=60):
    return _direct.open(url, timeout=seconds)


def fetch(url, seconds=60):
    with open_page(url, seconds) as reply:
        return reply.read().decode()


def eventually(condition, seconds=40):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "still not so after waiting"
        time.sleep(0.1)
    return outcome


def is_alive(process):
    with suppress(psutil.Error):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@dataclass
class Server:
    process: subprocess.Popen
    url: str
    log: Path
    is_exported = False

    def page(self, notebook):
        return f"{self.url}voila/render/{notebook}.ipynb"

    def processes(self):
        server = psutil.Process(self.process.pid)
        return [server, *server.children(recursive=True)]

    def kernels(self):
        """Forked or not, a kernel leads a session of its own."""
        alive = []
        for child in self.processes()[1:]:
            with suppress(psutil.Error, OSError):
                alive += [child] * (is_alive(child) and os.getsid(child.pid) == child.pid)
        return alive

    def memory(self):
        """In MB, with shared pages counted once."""
        total = 0
        for process in self.processes():
            with suppress(psutil.Error):
                total += process.memory_full_info().pss
        return total / 1e6

    def complaints(self):
        """Whatever the site has printed since its welcome."""
        _, welcome, rest = self.log.read_text().partition("add --host 0.0.0.0.\n")
        assert welcome
        return rest

    def answers(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            return bool(fetch(self.url))
        except OSError:
            return False


def as_in_a_terminal():
    """In a group that can be sent Ctrl-C, which tests started in the background would ignore."""
    os.setpgid(0, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextmanager
def running(command, folder, path="/", env=None, cwd=None, port=None, seconds=90):
    """`{port}` in the command is filled in. The server gets a home of its own in `folder`."""
    port, log = port or free_port(), folder / "server.log"
    private = {f"JUPYTER_{name}_DIR": str(folder / name.lower()) for name in ("CONFIG", "DATA")}
    with log.open("w") as output:
        process = subprocess.Popen(
            [str(part).replace("{port}", str(port)) for part in command],
            stdout=output,
            stderr=subprocess.STDOUT,
            cwd=cwd or folder,
            env=os.environ | private | (env or {}),
            preexec_fn=as_in_a_terminal if os.name == "posix" else None,
        )
    server = Server(process, f"http://127.0.0.1:{port}{path}", log)
    try:
        eventually(server.answers, seconds)
        yield server
    finally:
        process.terminate()
        try:
            process.wait(30)
        except subprocess.TimeoutExpired:
            process.kill()


def site(folder, *flags, **options):
    return running([*FIVEHUNDRED, "--no-browser", "--port={port}", *flags], folder, **options)


def site_with_few_files(folder, ulimit):
    command = ["sh", "-c", f'ulimit {ulimit} && exec "$@"', "sh", *FIVEHUNDRED]
    return running([*command, "--no-browser", "--port={port}"], folder)


# Voilà's own template asks CDNs for icons and MathJax, which the tests refuse.
STOCK_VOILA = ("cdn.jsdelivr.net", "cdnjs.cloudflare.com", "ERR_NAME_NOT_RESOLVED")


def stock_voila(notebooks, folder, *flags):
    options = ["--no-browser", "--port={port}", "--Voila.ip=127.0.0.1", *flags]
    # Notebook 7 is installed only for its own test, and Voilà would trip over its extension.
    options.append("--VoilaConfiguration.extension_denylist=@jupyter-notebook/lab-extension")
    return running([sys.executable, "-m", "voila", notebooks, *options], folder)


# JupyterLab's own checks for news and updates would reach for the internet.
QUIET_LAB = (
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
)
