"""`fivehundred export`."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from .folder import check_folder, write_release
from .notebooks import notebooks_with
from .release import release_of
from .runtime import ExportError, check_node


def _address(text: str) -> str:
    if text and not text.startswith(("https://", "http://")):
        raise argparse.ArgumentTypeError(f"{text!r} is not an address that begins with https://")
    return text


def export(command: str, argv: list[str]) -> None:
    about = "Write the whole site as plain files, for any web host. This needs Node.js."
    parser = argparse.ArgumentParser(prog=f"{command} export", description=about)
    parser.add_argument("folder", type=Path, help="a new or empty folder, or an earlier export")
    parser.add_argument("notebooks", nargs="*", type=Path, help="your own, or a folder of them")
    run_at = "where the Python track can be run: a notebook's name is added to this address"
    parser.add_argument("--run-at", type=_address, default="", metavar="ADDRESS", help=run_at)
    args = parser.parse_intermixed_args(argv)
    folder = args.folder.expanduser()
    try:
        if folder.suffix == ".ipynb":
            raise ExportError(f"Name the site's folder first, and then {folder}.")
        notebooks = notebooks_with([file.expanduser() for file in args.notebooks])
        check_node()
        check_folder(folder)
        write_release(folder, release_of(notebooks, args.run_at))
    except ExportError as cause:
        sys.exit(f"{cause}\nNothing was exported.".strip())
    except OSError as cause:
        sys.exit(f"The export stopped at {cause.filename or folder}: {cause.strerror}.")
    except KeyboardInterrupt:
        sys.exit("The export was stopped. Run it again to finish.")
    print(
        f"The site is in {folder}. Put that folder on any web host. To try it here, run\n"
        f'  python3 -m http.server --bind 127.0.0.1 --directory "{folder}"'
    )
