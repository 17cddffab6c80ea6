"""The course as a Voilà site."""

from __future__ import annotations

import errno
import logging
import os
import socket
import sys
import threading
import webbrowser
from typing import Any

from jupyter_server.utils import url_path_join
from traitlets import Integer
from traitlets.config import Config
from voila.app import Voila
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.tornado.contentshandler import VoilaContentsHandler
from voila.tornado.handler import TornadoVoilaHandler

from . import forking, pages, room
from .assets import Assets, assets_path
from .seats import Seats
from .settings import lessons_folder, use_course_template

# A closed tab ends its own kernel. This is for browsers that vanish; an open tab is spared.
IDLE_SECONDS = 300
# Harmless warnings, which would push the room's address off the screen.
_NOISE = ("is not trusted", "websocket_ping_timeout")
_OUR_HANDLERS = {
    TornadoVoilaHandler: pages.CoursePage,
    VoilaShutdownKernelHandler: pages.EndOwnKernel,
}


class Site(Voila):  # type: ignore[misc]
    max_learners = Integer().tag(config=True)

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        return settings | {
            "seats": Seats(self.max_learners, self.kernel_manager),
            "assets_path": assets_path(),
            "compress_response": True,
            "websocket_compression_options": {"compression_level": 3, "mem_level": 5},
            # The largest thing that a page sends is a deal record, of up to 1 MB.
            "websocket_max_message_size": 8_000_000,
        }

    def init_handlers(self) -> list[Any]:
        def assets(name: str, paths: list[str]) -> tuple[Any, ...]:
            url = url_path_join(self.server_url, assets_path(), name, "(.*)")
            return url, Assets, {"paths": paths}

        return [
            assets("static", self.static_paths),
            assets("labextensions", self.labextensions_path),
            *(
                (url, _OUR_HANDLERS.get(handler, handler), *options)
                for url, handler, *options in super().init_handlers()
                # The course map lists the pages, so nothing needs Voilà's file listing.
                if handler is not VoilaContentsHandler
            ),
        ]

    def launch_browser(self) -> None:
        # Voilà opens a temporary file instead, which sandboxed browsers may not read.
        host = "127.0.0.1" if self.ip in room.EVERY_ADDRESS else self.ip
        address = room.site_address(host, self.port, self.base_url)
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()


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


def _use_quick_kernels(config: Config) -> None:
    config.VoilaConfiguration.multi_kernel_manager_class = pages.Kernels
    config.MappingKernelManager.update(cull_idle_timeout=IDLE_SECONDS, cull_interval=60)
    # A kernel that came back would be empty, and its page reconnects to a new one anyway.
    config.KernelManager.autorestart = False
    if forking.CAN_FORK:
        config.KernelProvisionerFactory.default_provisioner_name = forking.NAME
        # Kernels that start at once can race for a TCP port, and ipc uses none.
        config.KernelManager.transport = "ipc"
        forking.warm_up()


def serve(host: str, port: int, open_browser: bool, max_learners: int, prefix: str) -> None:
    config = use_course_template(Config())
    _use_quick_kernels(config)
    config.VoilaConfiguration.update(http_keep_alive_timeout=1, file_allowlist=[])
    config.Site.update(ip=host, port=port, port_retries=0, open_browser=open_browser)
    config.Site.update(max_learners=max_learners, base_url=prefix, log_level=logging.WARNING)
    config.Site.authorizer_class = pages.OwnKernelOnly
    config.Site.kernel_websocket_connection_class = pages.QuickConnection
    site = Site.instance(config=config)
    for log in (site.log, logging.getLogger("tornado.general")):
        log.addFilter(lambda record: not any(noise in str(record.msg) for noise in _NOISE))
    site.initialize([str(lessons_folder())])
    os.environ[room.ADDRESS_VARIABLE] = [*room.room_addresses(host, port, prefix), ""][0]
    can_draw = "utf" in (sys.stdout.encoding or "").lower()
    print(room.welcome(host, port, prefix, site.max_learners, can_draw), flush=True)
    site.start()
