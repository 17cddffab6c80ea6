#!/usr/bin/env python3
"""Set up a private environment on first use, then run Five Hundred.

python3 run.py [--port P] [--no-browser]   the course, in your browser
python3 run.py lab [FOLDER]                the lessons in JupyterLab
python3 run.py new NAME                    a lesson of your own, to change
python3 run.py serve FOLDER                the course, with your own lessons on its map
python3 run.py export FOLDER [NOTEBOOK]    the site as plain files, for any web host
python3 run.py test [PYTEST OPTIONS]       the tests that take a few minutes
python3 run.py test --all                  with the other browsers, installs, hosts and full proofs
python3 run.py check                       the linters and type checkers
python3 run.py bench [NAME ...]            the benchmarks
python3 run.py build                       compile the C and bundle the JavaScript again
python3 run.py pictures [LESSON ...]       store the lessons' outputs and pictures again
python3 run.py fit                         fit the bots' bidding again
python3 run.py mine [PRESET ...]           mine the shipped puzzles again
python3 run.py study [NAME ...]            measure the lessons' advice again
"""

# Nothing here may need a new Python, or an old one could not reach the message that says so.
import hashlib
import os
import platform
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENV = ROOT / ".venv"
PYTHON = ENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)
PROGRAMS = {
    "bench": "tests.benchmarks",
    "build": "fivehundred.tools.build",
    "mine": "fivehundred.tools.mine",
    "pictures": "fivehundred.tools.pictures",
    "study": "fivehundred.tools.study",
    "fit": "fivehundred.tools.fit",
}
JAVASCRIPT = "fivehundred.tools.javascript"
# In file order the slow browser tests start early. They often wait: three workers fill two cores.
IN_PARALLEL = ["--numprocesses=3", "--dist=loadscope", "--no-loadscope-reorder"]
LINT_IMPORTS = [str(PYTHON.with_name("lint-imports")), "--no-cache"]


def python(*args: str, cwd: Path = ROOT) -> int:
    return subprocess.call([str(PYTHON), *args], cwd=cwd)


def install_the_course(target: str) -> None:
    pip = ["-m", "pip", "install", "--editable", target]
    this_python = f"Python {platform.python_version()} on {platform.system()} {platform.machine()}"
    if python(*pip, "--constraint", "constraints.txt", "--only-binary", ":all:", cwd=ROOT) == 0:
        return
    print(f"The tested versions did not install for {this_python}. Trying others.", flush=True)
    if python(*pip, "--prefer-binary", cwd=ROOT):
        sys.exit(
            "Five Hundred could not be installed, and pip says why above. If pip could not "
            "connect, check the network. If it found no version of a library, run this with "
            "another Python: 3.12 to 3.15 are known to have them all."
        )


def is_for_another_python() -> bool:
    settings = ENV / "pyvenv.cfg"
    ours = f"version = {platform.python_version()}"
    return settings.exists() and ours not in settings.read_text(errors="replace").splitlines()


def set_up(for_tests: bool) -> None:
    sources = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted = hashlib.sha256(sources + os.fsencode(ROOT)).hexdigest()
    stamps = [ENV / "ready", *([ENV / "ready-for-tests"] if for_tests else [])]
    if PYTHON.exists() and all(s.exists() and s.read_text() == wanted for s in stamps):
        return
    print(f"[1/2] Making a private Python environment in {ENV}", flush=True)
    # Made again in place, an environment would keep the Python that it was first made with.
    afresh = ["--clear"] if is_for_another_python() else []
    if subprocess.call([sys.executable, "-m", "venv", *afresh, str(ENV)]):
        sys.exit("The environment could not be made. On Debian or Ubuntu, install python3-venv.")
    print("[2/2] Installing Five Hundred. This takes a minute or two, once.", flush=True)
    install_the_course(".[test]" if for_tests else ".")
    for stamp in stamps:
        stamp.write_text(wanted)


def as_typed() -> str:
    """This command, for the site's advice: there is no `fivehundred` outside the environment."""
    if os.name == "nt":
        return subprocess.list2cmdline(["py" if shutil.which("py") else "python", sys.argv[0]])
    return shlex.join([Path(sys.executable).name, sys.argv[0]])


def start(args: "list[str]") -> int:
    os.environ["FIVEHUNDRED_COMMAND"] = as_typed()
    command = ["-m", "fivehundred_widgets.site", *args]
    if os.name == "posix":
        os.execv(PYTHON, [str(PYTHON), *command])
    # Ctrl-C reaches the server too, which needs a moment to end its kernels.
    signal.signal(signal.SIGINT, lambda *_: None)
    return python(*command, cwd=Path.cwd())


def main(args: "list[str]") -> int:
    if sys.version_info < OLDEST:
        sys.exit(f"Five Hundred needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    task, rest = (args[0], args[1:]) if args else ("", [])
    if task in ("-h", "--help"):
        print(__doc__)
        return 0
    set_up(for_tests=task in ("test", "check", *PROGRAMS))
    if task == "test":
        if "--all" in rest and shutil.which("npm"):
            # If this fails, the tests that need these tools say so.
            python("-m", JAVASCRIPT, "--install")
        return python("-m", "pytest", *IN_PARALLEL, *rest)
    if task == "check":
        checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], [JAVASCRIPT])
        failures = [python("-m", *check) for check in checks]
        return max(*failures, subprocess.call(LINT_IMPORTS, cwd=ROOT))
    if task == "build":
        return python("-m", PROGRAMS[task]) or python("-m", JAVASCRIPT, "--build")
    if task in PROGRAMS:
        return python("-m", PROGRAMS[task], *rest)
    return start(args)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
