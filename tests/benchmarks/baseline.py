"""The bots of a078a57, frozen: that commit's engine, read from git under another name."""

import atexit
import dataclasses
import importlib
import io
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from pathlib import Path
from time import process_time

import fivehundred as fh
from tests.support.servers import ROOT

RELEASE = "a078a57"
PACKAGE = f"fivehundred_{RELEASE}"


@cache
def released():
    folder = tempfile.TemporaryDirectory()
    atexit.register(folder.cleanup)
    archive = subprocess.check_output(["git", "archive", f"{RELEASE}:fivehundred"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(Path(folder.name, PACKAGE), filter="data")
    sys.path.append(folder.name)
    return importlib.import_module(PACKAGE)


@cache
def released_class(name):
    modules = ("cards", "moves", "tricks", "dealing", "view")
    found = (importlib.import_module(f"{released().__name__}.{module}") for module in modules)
    return next(getattr(module, name) for module in found if hasattr(module, name))


@cache
def released_rules(rules):
    (name,) = (name for name, preset in fh.core.rules.PRESETS.items() if preset == rules)
    return released().Rules.preset(name)


def as_released(value):
    """A view, or a part of one, in the release's own classes."""
    if isinstance(value, fh.Rules):
        return released_rules(value)
    if type(value) is tuple:
        return tuple(map(as_released, value))
    if not type(value).__module__.startswith("fivehundred."):
        return value
    old = released_class(type(value).__name__)
    if dataclasses.is_dataclass(value):
        return old(**{f.name: as_released(getattr(value, f.name)) for f in dataclasses.fields(old)})
    if hasattr(value, "_fields"):
        return old(*map(as_released, value))
    return old(str(value)) if isinstance(value, str) else old(map(as_released, value))


class Timed:
    """A bot of today's or of the release's, and the CPU time of its moves."""

    def __init__(self, level, frozen=False):
        self.frozen, self.seconds = frozen, 0.0
        self.bot = (released() if frozen else fh).Bot(level)

    def __call__(self, view):
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        if self.frozen:
            view = as_released(view)
        start = process_time()
        move = self.bot.choose(view)
        self.seconds += process_time() - start
        return str(move) if self.frozen else move
