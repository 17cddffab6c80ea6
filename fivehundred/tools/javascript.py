"""Checks the JavaScript and CSS, for `run.py check`. With --build, formats and bundles it.

Every page's file is checked unless `.ci/tsconfig.json` excludes it. A file comes off that list
when it is rewritten.
"""

import hashlib
import json
import os
import re
import subprocess
import sys
from pathlib import Path

from .programs import NODE_MODULES, ROOT, find, install_from_npm

SETTINGS = ROOT / ".ci" / "tsconfig.json"
WORKER_SETTINGS = ROOT / ".ci" / "tsconfig.workers.json"
WIDGETS = ROOT / "widgets" / "fivehundred_widgets"
STATIC = WIDGETS / "static"
WEB = WIDGETS / "browser" / "web"
BUILT = WIDGETS / "browser" / "built"
TEMPLATE = WIDGETS / "site" / "share" / "voila" / "templates" / "fivehundred"
# Each bundle, the module that it starts from, its format, and the libraries in it.
BUNDLES = {
    STATIC / "built" / "bundle.js": (STATIC / "entry.js", "esm", ["preact"]),
    TEMPLATE / "static" / "map.js": (STATIC / "pages" / "map.js", "esm", []),
    TEMPLATE / "static" / "steps.js": (STATIC / "pages" / "steps.js", "iife", []),
    BUILT / "app.js": (WEB / "app.js", "esm", ["preact"]),
    BUILT / "worker.js": (WEB / "worker.js", "esm", ["fzstd"]),
    BUILT / "service-worker.js": (WEB / "service-worker.js", "iife", []),
}
# Not a type in a comment, which goes on with a dot.
IMPORT = re.compile(r'(?:from |import ?\(?)"(\.[\w./-]+\.js)"(?!\)\.[A-Z])')
REBUILD = "`python3 run.py build` or `.venv/bin/python -m fivehundred.tools.javascript --build`"
STALE = f"A bundle is older than its sources. Run {REBUILD}."


def _from_npm(program: str) -> str:
    return find(program) or sys.exit(f"{program} did not install from npm, or does not run.")


def bundle_of(module: Path, *options: str) -> str:
    command = [
        _from_npm("esbuild"),
        str(module),
        "--bundle",
        "--target=safari16",
        "--minify",
        *options,
    ]
    env = os.environ | {"NODE_PATH": str(NODE_MODULES)}
    return subprocess.check_output(command, env=env, encoding="utf-8")


def sources_of(module: Path) -> set[Path]:
    found: set[Path] = set()
    waiting = [module]
    while waiting:
        if (path := waiting.pop().resolve()) not in found:
            found.add(path)
            names = IMPORT.findall(path.read_text(encoding="utf-8"))
            waiting += [path.parent / name for name in names]
    return found


def stamp_for(module: Path) -> str:
    """A checksum of what a bundle is made from, so that a stale one shows with no bundler."""
    files = sorted(sources_of(module), key=lambda path: path.as_posix())
    texts = (path.read_text(encoding="utf-8") for path in (*files, ROOT / ".ci" / "package.json"))
    return f"// Sources: {hashlib.sha256(''.join(texts).encode()).hexdigest()[:16]}\n"


def bundled(bundle: Path) -> str:
    module, form, libraries = BUNDLES[bundle]
    code = f"// Generated: run {REBUILD}.\n{stamp_for(module)}"
    code += bundle_of(module, f"--format={form}")
    for library in libraries:
        licence = (NODE_MODULES / library / "LICENSE").read_text(encoding="utf-8").strip()
        code += f"/* Includes {library}.\n\n{licence}\n*/\n"
    return code


def bundle_is_stale() -> bool:
    return any(bundle.read_text(encoding="utf-8") != bundled(bundle) for bundle in BUNDLES)


def checked_files() -> list[Path]:
    excluded = json.loads(SETTINGS.read_text())["exclude"]
    # Workers have other globals than pages, and so a check of their own.
    in_workers = json.loads(WORKER_SETTINGS.read_text())["files"]
    exempt = {(SETTINGS.parent / name).resolve() for name in excluded if name not in in_workers}
    return sorted({*ROOT.glob("widgets/**/*.js"), *ROOT.glob("tests/**/*.js")} - exempt)


def prettier(mode: str) -> int:
    files = [*checked_files(), *ROOT.glob("widgets/**/*.css")]
    return subprocess.call(
        [_from_npm("prettier"), mode, "--print-width=100", "--log-level=warn", *files]
    )


def check() -> int:
    files = checked_files()
    rules = ["--deny=correctness", "--deny=suspicious", "--deny=eqeqeq", "--deny=no-var"]
    rules += ["--allow=consistent-function-scoping", "--allow=no-underscore-dangle"]
    # The first is for a window's postMessage, and the second for work that need not go in turn.
    rules += ["--allow=require-post-message-target-origin", "--allow=no-await-in-loop"]
    lint = subprocess.run([_from_npm("oxlint"), *rules, *files], cwd=ROOT)
    errors: list[str] = []
    crashed = False
    for settings in (SETTINGS, WORKER_SETTINGS):
        command = [_from_npm("tsc"), "--project", str(settings), "--checkJs", "--pretty", "false"]
        types = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True)
        errors += re.findall(r"^\S.*(?:\n .*)*", types.stdout, re.MULTILINE)
        crashed |= bool(types.returncode and not types.stdout)
    # tsc also reports on an excluded file when a checked one imports it.
    ours = [
        error for error in errors if ROOT / error.partition("(")[0] in files or "(" not in error
    ]
    print(*ours, f"tsc: {len(ours)} errors in {len(files)} files", sep="\n")
    if stale := bundle_is_stale():
        print(STALE)
    return 1 if prettier("--check") or lint.returncode or ours or crashed or stale else 0


if __name__ == "__main__":
    install_from_npm()
    if sys.argv[1:] == ["--build"]:
        if prettier("--write"):
            sys.exit("The sources could not be formatted.")
        for each in BUNDLES:
            each.write_text(bundled(each), encoding="utf-8", newline="\n")
            print(f"Built {each.name}: {each.stat().st_size:,} bytes")
    elif sys.argv[1:] != ["--install"]:
        sys.exit(check())
