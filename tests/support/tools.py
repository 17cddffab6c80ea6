"""Skipping a test that lacks a program, and sharing work between test processes."""

import os

import pytest
from filelock import FileLock

from fivehundred.tools.programs import find, runs

FROM_NPM = "the tools from npm. `python3 run.py test --all` installs them, if npm is on PATH."


def need(found, what):
    """CI must have everything. Elsewhere, a test that lacks something is skipped."""
    if not found:
        assert not os.environ.get("CI"), f"CI needs {what}"
        pytest.skip(what)
    return found


def need_node():
    need(find("node") and find("npm"), "Node.js and npm, from nodejs.org.")


def need_venv(python):
    need(runs(python, "-c", "import ensurepip"), f"a {python} that has venv: install python3-venv.")
    return python


def once(folder, name, work):
    """Of several test processes, the first does the work. Each gets the text that it gave."""
    outcome = folder / f"{name}.outcome"
    with FileLock(folder / f"{name}.lock"):
        if not outcome.exists():
            outcome.write_text(work(), encoding="utf-8")
    return outcome.read_text(encoding="utf-8")
