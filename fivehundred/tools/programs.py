"""Finding the programs that the build, the checks and the tests need beside Python."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
ENV = Path(sys.prefix)
NODE_MODULES = ENV / "node_modules"
# What to ask a program that knows no --version.
_GREETINGS = {"Xvfb": "-help", "WebKitWebDriver": "--help", "acorn": "--help"}
# The headless shell comes first: it draws the same pages, with no window to build for each.
_CHROMIUMS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "msedge",
)


def runs(*command: str | Path, seconds: float = 60) -> bool:
    try:
        return subprocess.run(command, capture_output=True, timeout=seconds).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


@cache
def find(program: str) -> str | None:
    """One that does not run, such as pyenv's stand-in for another Python, counts as missing."""
    for folder in (str(NODE_MODULES / ".bin"), *os.get_exec_path(), str(ENV / "tools" / "bin")):
        found = shutil.which(program, path=folder)
        if found and runs(found, _GREETINGS.get(program, "--version")):
            return found
    return None


def find_chromium() -> str | None:
    """With None, Playwright uses its own."""
    named = os.environ.get("FIVEHUNDRED_BROWSER")
    return named or next(filter(None, map(find, _CHROMIUMS)), None)


def install_from_npm() -> None:
    wanted = (ROOT / ".ci" / "package.json").read_text()
    installed = ENV / "package.json"
    if NODE_MODULES.is_dir() and installed.is_file() and installed.read_text() == wanted:
        return
    npm = find("npm")
    if not npm:
        sys.exit("The JavaScript checks need npm, which comes with Node.js 20.19 or newer.")
    installed.write_text(wanted)
    if subprocess.call([npm, "install", "--no-audit", "--no-fund", "--no-package-lock"], cwd=ENV):
        installed.unlink()
        sys.exit("npm could not install the JavaScript tools.")
