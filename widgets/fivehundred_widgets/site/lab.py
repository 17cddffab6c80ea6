"""JupyterLab on the learner's own copy of the lessons."""

from __future__ import annotations

import os
import re
import shutil
from contextlib import closing
from pathlib import Path

import nbformat
from jupyter_server.serverapp import aliases as server_aliases
from jupyterlab.labapp import LabApp
from nbformat.sign import NotebookNotary

from fivehundred.core.english import counted

from .previews import LabKernels
from .settings import SHARE, add_to_search_path, lessons_folder

START_URL = "/lab/tree/start-here.ipynb"


def with_values_joined(argv: list[str]) -> list[str]:
    """Write `--browser firefox` as `--browser=firefox`, lest the value be taken for the folder."""
    aliases = {f"--{name}" for name in (*server_aliases, *LabApp.aliases)}
    joined: list[str] = []
    for word in argv:
        last = joined[-1] if joined else ""
        takes_a_value = last in aliases or re.fullmatch(r"--\w+\.\w+", last)
        if takes_a_value and not word.startswith("--"):
            joined[-1] = f"{last}={word}"
        else:
            joined.append(word)
    return joined


def copy_lessons(folder: Path) -> list[Path]:
    """Add the notebooks that the folder lacks. One that is there is never touched."""
    folder.mkdir(parents=True, exist_ok=True)
    notebooks = sorted(lessons_folder().glob("*.ipynb"))
    missing = [path for path in notebooks if not os.path.lexists(folder / path.name)]
    return [Path(shutil.copyfile(path, folder / path.name)) for path in missing]


def trust_lessons() -> None:
    """JupyterLab hides an unsigned notebook's pictures. A signature covers every exact copy."""
    notary = NotebookNotary()  # type: ignore[no-untyped-call]
    with closing(notary.store):
        for path in lessons_folder().glob("*.ipynb"):
            notary.sign(nbformat.read(path, as_version=4))  # type: ignore[no-untyped-call]


def open_lab(folder: Path, options: list[str]) -> None:
    added = counted(len(copy_lessons(folder)), "notebook")
    print(f"Your lessons are in {folder} ({added} added; yours are left as they are).", flush=True)
    trust_lessons()
    add_to_search_path("JUPYTER_CONFIG_PATH", SHARE / "config")
    ours = [f"--ServerApp.root_dir={folder}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        ours.append("--allow-root")
    # An option may choose another kernel manager.
    if not re.search("kernel_manager_class|gateway", " ".join(options), re.IGNORECASE):
        ours.append(f"--ServerApp.kernel_manager_class={LabKernels.__module__}.LabKernels")
    LabApp.launch_instance([*ours, *options])  # type: ignore[no-untyped-call]
