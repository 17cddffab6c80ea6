"""The course as a Voilà site."""

from __future__ import annotations

import errno
import os
import socket
import threading
import webbrowser

from traitlets.config import Config
from voila.app import Voila

from .settings import lessons_folder, use_course_template

# A closed tab ends its own kernel. This is for browsers that vanish; an open tab is spared.
IDLE_SECONDS = 300


class Site(Voila):  # type: ignore[misc]
    def launch_browser(self) -> None:
        # Voilà opens a temporary file instead, which sandboxed browsers may not read.
        threading.Thread(target=webbrowser.open, args=[self.display_url], daemon=True).start()


def port_trouble(host: str, port: int) -> str | None:
    """Why the site could not listen there, if it could not."""
    try:
        family, kind, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        with socket.socket(family, kind) as probe:
            if os.name == "posix":
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind(address)
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) != errno.EADDRINUSE:
            return f"Five Hundred cannot listen on {host}, port {port}: {error}."
        return (
            f"Port {port} is already in use. If Five Hundred is running, open "
            f"http://{host}:{port}/. Otherwise choose another port with --port. A browser keeps "
            "separate progress for each port."
        )
    return None


def serve(host: str, port: int, open_browser: bool) -> None:
    config = use_course_template(Config())
    config.Voila.update(ip=host, port=port, port_retries=0, open_browser=open_browser)
    config.MappingKernelManager.update(cull_idle_timeout=IDLE_SECONDS, cull_interval=60)
    site = Site.instance(config=config)
    site.initialize([str(lessons_folder())])
    print(f"Five Hundred is at http://{host}:{port}/  (Ctrl-C stops it)", flush=True)
    site.start()
