"""How and where the course was started, and so who can open its links."""

from __future__ import annotations

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from fivehundred_tutor.host import Reach

from .room import ADDRESS_VARIABLE, is_this_computer, is_this_network

# run.py sets this, since its users have no `fivehundred` on their PATH.
COMMAND_VARIABLE = "FIVEHUNDRED_COMMAND"


def command_as_typed() -> str:
    """What would start this program again from the same terminal."""
    program = Path(sys.argv[0])
    on_path = shutil.which("fivehundred")
    if program.name == "__main__.py":
        words = [sys.orig_argv[0], "-m", __package__]
    elif on_path and Path(on_path).resolve().parent == program.resolve().parent:
        words = ["fivehundred"]
    else:
        words = [sys.argv[0]]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def own_command() -> str:
    return os.environ.get(COMMAND_VARIABLE, "fivehundred")


def command_without_folders() -> str:
    """For a page that any visitor may read: a folder's name can give away its owner's."""
    words = shlex.split(own_command(), posix=os.name != "nt")
    return " ".join(Path(word.strip('"')).name for word in words)


def binder_launch_link(path: str = "") -> str:
    """A link that starts a new Binder at this notebook or folder. Empty if this is no Binder."""
    host, request = os.environ.get("BINDER_LAUNCH_HOST"), os.environ.get("BINDER_REQUEST")
    if not (host and request):
        return ""
    page = f"voila/{'render' if path.endswith('.ipynb') else 'tree'}/{path}"
    return f"{host.rstrip('/')}/{request.lstrip('/')}?{urlencode({'urlpath': page})}"


def reach_of(address: str) -> Reach:
    """How far a link will reach, given the address at which this browser finds the pages."""
    if binder_launch_link():
        return Reach([address], "This link works only in this browser, until this Binder stops.")
    host = urlsplit(address).hostname or "localhost"
    room = [f"{site}voila/render/" for site in os.environ.get(ADDRESS_VARIABLE, "").split()]
    # On a hub, each learner has a server of their own, and this path leads to it.
    if own := os.environ.get("JUPYTERHUB_SERVICE_PREFIX"):
        hub = os.environ.get("JUPYTERHUB_BASE_URL", "/")
        address = address.replace(own, f"{hub}hub/user-redirect/", 1)
    nearby = "Only devices on this network can open this link, while the site is running."
    if is_this_computer(host) and room:
        return Reach(room, nearby)
    if is_this_computer(host):
        return Reach(
            [address],
            "Only this computer can open this link. For other devices on your wifi, stop the site "
            f"and start it again with: {own_command()} --host 0.0.0.0",
        )
    return Reach([address], nearby if is_this_network(host) else "")
