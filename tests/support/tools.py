"""Programs that the checks and tests need beside Python."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from tests.support.servers import eventually

ROOT = Path(__file__).parents[2]
ENV = Path(sys.prefix)
NODE_MODULES = ENV / "node_modules"
FROM_NPM = "the tools from npm. `python3 run.py test --all` installs them, if npm is on PATH."
# What to ask a program that knows no --version.
_GREETINGS = {"Xvfb": "-help", "WebKitWebDriver": "--help", "acorn": "--help"}


def runs(*command, seconds=60):
    try:
        return subprocess.run(command, capture_output=True, timeout=seconds).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


@cache
def find(program):
    """One that does not run, such as pyenv's stand-in for another Python, counts as missing."""
    for folder in (NODE_MODULES / ".bin", *os.get_exec_path(), ENV / "tools" / "bin"):
        found = shutil.which(program, path=folder)
        if found and runs(found, _GREETINGS.get(program, "--version")):
            return found
    return None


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
    try:
        (folder / f"{name}.begun").mkdir()
    except FileExistsError:
        eventually(outcome.exists, 900)
    else:
        (folder / f"{name}.draft").write_text(work(), encoding="utf-8")
        (folder / f"{name}.draft").rename(outcome)
    return outcome.read_text(encoding="utf-8")


def install_from_npm():
    wanted, installed = (ROOT / ".ci" / "package.json").read_text(), ENV / "package.json"
    if NODE_MODULES.is_dir() and installed.is_file() and installed.read_text() == wanted:
        return
    npm = find("npm")
    if not npm:
        sys.exit("The JavaScript checks need npm, which comes with Node.js 20.19 or newer.")
    installed.write_text(wanted)
    if subprocess.call([npm, "install", "--no-audit", "--no-fund", "--no-package-lock"], cwd=ENV):
        installed.unlink()
        sys.exit("npm could not install the JavaScript tools.")
