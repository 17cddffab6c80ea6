"""Stopping the site. Kernels hold nothing worth keeping, so they are not waited for."""

from __future__ import annotations

import multiprocessing.util
import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from typing import NoReturn

import psutil

# A browser that the site opened is its child too, and must be spared.
_OURS = ("multiprocessing", "ipykernel_launcher")


def _our_processes() -> Iterator[psutil.Process]:
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if any(word in part for part in child.cmdline() for word in _OURS):
                yield child


def stop_at_once(*our_folders: str) -> NoReturn:
    """Kill the kernels and exit. Jupyter's orderly shutdown hangs on one that is starting."""
    # Everything is held still first, so that no kernel is forked, or misses its files, meanwhile.
    held: set[psutil.Process] = set()
    while running := set(_our_processes()) - held:
        for process in running:
            with suppress(psutil.Error):
                process.suspend()
        held |= running
    for folder in (*our_folders, multiprocessing.util.get_temp_dir()):
        shutil.rmtree(folder, ignore_errors=True)
    # A thread that is launching a kernel would complain of what comes next.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    for process in held:
        with suppress(psutil.Error):
            process.kill()
    os._exit(0)
