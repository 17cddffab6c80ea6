"""The `fivehundred` command."""

from __future__ import annotations

import argparse
import os
import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path

from .whereabouts import COMMAND_VARIABLE, command_as_typed, own_command

# A browser keeps progress for each host and port, so the default must not drift.
HOST = "127.0.0.1"
PORT = 8500
MAX_LEARNERS = 60


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 6 and 0 < int(text) < 65536):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port: give a number from 1 to 65535")
    return int(text)


def _learners(text: str) -> int:
    if not re.fullmatch("[1-9][0-9]{0,3}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of learners from 1 to 9999")
    return int(text)


def _prefix(text: str) -> str:
    parts = [part for part in text.split("/") if part]
    if not all(re.fullmatch(r"[\w-]+", part, re.ASCII) for part in parts):
        raise argparse.ArgumentTypeError(f"{text!r} is not a URL prefix, such as /cards/")
    return "/".join(["", *parts, ""])


def _parser(prog: str, description: str, port: int | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=prog, description=description)
    parser.add_argument("--host", default=HOST, help="the address to listen on (%(default)s)")
    parser.add_argument("--port", type=_port, default=port, help="the port to listen on")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    return parser


def _folder(text: str) -> Path:
    folder = Path(text).expanduser()
    if folder.is_file():
        raise argparse.ArgumentTypeError(f"{text} is a file: name the folder that it is in")
    if not folder.is_dir():
        raise argparse.ArgumentTypeError(f"there is no folder named {text}")
    if not any(folder.glob("*.ipynb")):
        raise argparse.ArgumentTypeError(f"{text} has no notebooks. `new NAME` writes one")
    return folder.resolve()


def _site(argv: list[str], with_a_folder: bool = False) -> None:
    about = (
        f"Serve the course on port {PORT}. Add `lab [FOLDER]` to open it in JupyterLab, "
        "`new NAME` to begin a lesson of your own, `serve FOLDER` to add your lessons to it, "
        "`export FOLDER` to write it as plain files for any web host, or "
        "`hub-config` to print settings for JupyterHub."
    )
    parser = _parser(own_command(), about, PORT)
    parser.set_defaults(folder=None)
    if with_a_folder:
        parser.prog += " serve"
        parser.description = "Serve the course with your own notebooks on its map."
        parser.add_argument("folder", nargs="?", type=_folder, help="where your notebooks are")
    full = "past this many, a visitor is told that the table is full (%(default)s)"
    parser.add_argument(
        "--max-learners", type=_learners, default=MAX_LEARNERS, metavar="N", help=full
    )
    proxy = "the site's path behind a proxy, which may be /. It then answers to any host name"
    parser.add_argument("--prefix", type=_prefix, metavar="PATH", help=proxy)
    args = parser.parse_args(argv)
    from .server import port_error, serve

    if error := port_error(args.host, args.port):
        sys.exit(error)
    prefix = args.prefix or ""
    serve(args.host, args.port, not args.no_browser, args.max_learners, prefix, args.folder)


def _new(argv: list[str]) -> None:
    from .new_lesson import write_lesson

    about = "Write a working lesson, for you to change."
    parser = argparse.ArgumentParser(prog=f"{own_command()} new", description=about)
    parser.add_argument("name", type=Path, help="such as finesses, or mine/20-finesses.ipynb")
    try:
        file = write_lesson(parser.parse_args(argv).name.expanduser())
    except ValueError as cause:
        sys.exit(str(cause))
    except OSError as cause:
        sys.exit(f"{cause.filename} cannot be written: {cause.strerror}.")
    folder = shlex.quote(str(file.parent))
    print(
        f"Wrote {file}. To see it as a learner would, run\n"
        f"  {own_command()} serve {folder}\n"
        "To edit it, open it in Jupyter. This does that, with the course's notebooks beside it:\n"
        f"  {own_command()} lab {folder}"
    )


def _lab(argv: list[str]) -> None:
    from .lab import START_URL, open_lab, with_values_joined

    about = "Open JupyterLab on your own copy of the lessons. Other options go to JupyterLab."
    parser = _parser(f"{own_command()} lab", about, None)
    own = Path.home() / "fivehundred-lessons"
    parser.add_argument("folder", nargs="?", type=Path, help=f"default: {own}")
    # JupyterLab's names for what is set here, since it refuses a setting that is given twice.
    hidden = argparse.SUPPRESS
    parser.add_argument("--ip", "--ServerApp.ip", dest="host", help=hidden)
    parser.add_argument("--notebook-dir", "--ServerApp.root_dir", type=Path, help=hidden)
    parser.add_argument("--LabApp.default_url", dest="url", default=START_URL, help=hidden)
    args, options = parser.parse_known_args(with_values_joined(argv))
    if args.folder and args.notebook_dir:
        parser.error(f"name one folder, and not both {args.folder} and {args.notebook_dir}")
    folder = args.folder or args.notebook_dir or own
    options += [f"--ip={args.host}", f"--LabApp.default_url={args.url}"]
    if args.no_browser:
        options.append("--no-browser")
    if args.port:
        options.append(f"--port={args.port}")
    try:
        open_lab(folder.expanduser().resolve(), options)
    except OSError as error:
        sys.exit(f"The lessons cannot be opened in {folder}: {error.strerror}.")


def main() -> None:
    argv = sys.argv[1:]
    os.environ.setdefault(COMMAND_VARIABLE, command_as_typed())
    if argv[:1] == ["lab"]:
        _lab(argv[1:])
    elif argv[:1] == ["new"]:
        _new(argv[1:])
    elif argv[:1] == ["export"]:
        from ..export.command import export

        export(own_command(), argv[1:])
    elif argv == ["hub-config"]:
        settings = Path(__file__).parent / "share" / "hub" / "jupyterhub_config.py"
        sys.stdout.buffer.write(settings.read_bytes())
    else:
        # Ctrl-C may come before the server has set its own handler.
        with suppress(KeyboardInterrupt):
            if argv[:1] == ["serve"]:
                _site(argv[1:], with_a_folder=True)
            else:
                _site(argv)
