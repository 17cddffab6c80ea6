"""The course as a Voilà site."""

from __future__ import annotations

import errno
import logging
import mimetypes
import os
import signal
import socket
import sys
import threading
import webbrowser
from importlib.metadata import version
from pathlib import Path
from typing import Any

import zmq
from jupyter_server import DEFAULT_STATIC_FILES_PATH
from jupyter_server.auth.logout import LogoutHandler
from jupyter_server.utils import url_path_join
from tornado.ioloop import PeriodicCallback
from traitlets import Bool, Integer, List, Unicode
from traitlets.config import Config
from voila.app import Voila
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.tornado.contentshandler import VoilaContentsHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from . import forking, pages, room
from .assets import Assets, assets_path
from .open_files import make_room_for_pages
from .refusals import AnotherHost, MalformedPath, WrongHost
from .settings import lessons_folder, page_config_hook, use_course_template
from .slots import MOST_PAGES, Slots
from .stopping import stop_at_once

# A closed tab ends its own kernel. This is for browsers that vanish; an open tab is spared.
IDLE_SECONDS = 300
# Harmless warnings, which would push the room's address off the screen. The last two are messages
# for a page that has just been left.
_NOISE = (
    "is not trusted",
    "websocket_ping_timeout",
    "exception=WebSocketClosedError()",
    "Got events for closed stream",
)
# What takes the place of each of Voilà's handlers. The course map does for its file listing.
_OUR_HANDLERS = {
    TornadoVoilaHandler: pages.CoursePage,
    VoilaShutdownKernelHandler: pages.EndOwnKernel,
    VoilaKernelWebsocketHandler: pages.KernelSocket,
    VoilaContentsHandler: None,
}
# An address pattern, a handler and perhaps its options, as Tornado takes them.
Route = tuple[Any, ...]


def with_our_handlers(routes: list[Route]) -> list[Route]:
    """Swap Voilà's handlers for ours, or exit: they are what keeps visitors to their own pages."""
    found = {handler for _, handler, *_ in routes}
    if missing := [handler.__name__ for handler in _OUR_HANDLERS if handler not in found]:
        sys.exit(
            f"Five Hundred cannot run on Voilà {version('voila')}, which does not use "
            f"{' or '.join(missing)} as expected. Install Five Hundred again, to get a Voilà "
            "that it knows."
        )
    swapped = [(url, _OUR_HANDLERS.get(handler, handler), *rest) for url, handler, *rest in routes]
    # Jupyter adds a logout page, though nobody logs in.
    return [route for route in swapped if route[1] not in (None, LogoutHandler)]


class Site(Voila):  # type: ignore[misc]
    max_learners = Integer().tag(config=True)
    max_pages = Integer()
    behind_a_proxy = Bool()
    temporary_folders = List(Unicode())

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        # ZeroMQ stops at 1,023 sockets unless it is told otherwise, and a page has up to eight.
        sockets = self.kernel_manager.context
        sockets.set(zmq.MAX_SOCKETS, min(sockets.get(zmq.SOCKET_LIMIT), 8 * self.max_pages))
        kernels = self.kernel_manager
        return settings | {
            "slots": Slots(
                self.max_learners, kernels, kernels.end_soon, most_pages_in_all=self.max_pages
            ),
            "assets_path": assets_path(),
            # Jupyter's error pages need this, such as the one for the socket of a lost kernel.
            "static_path": DEFAULT_STATIC_FILES_PATH,
            "compress_response": True,
            "websocket_compression_options": {"compression_level": 3, "mem_level": 5},
            # The largest thing that a page sends is a deal record, of up to 1 MB.
            "websocket_max_message_size": 8_000_000,
        }

    def init_handlers(self) -> list[Route]:
        def assets(name: str, paths: list[str]) -> Route:
            url = url_path_join(self.server_url, assets_path(), name, "(.*)")
            return url, Assets, {"paths": paths}

        no_such_page = pages.NoSuchPage, {"voila_configuration": self.voila_configuration}
        routes = [
            (MalformedPath(), *no_such_page),
            assets("static", self.static_paths),
            assets("labextensions", self.labextensions_path),
            (url_path_join(self.server_url, "voila/api/claim/(.*)"), pages.ClaimSeat),
            *with_our_handlers(super().init_handlers()),
            (".*", *no_such_page),
        ]
        if room.is_this_computer(self.ip) and not self.behind_a_proxy:
            routes.insert(0, (AnotherHost(), WrongHost))
        return routes

    def listen(self) -> None:
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(
                stop, lambda *_: stop_at_once(self.connection_dir, *self.temporary_folders)
            )
        # On Windows a waiting loop does not wake for Ctrl-C.
        PeriodicCallback(lambda: None, 500).start()
        super().listen()

    def launch_browser(self) -> None:
        # Voilà opens a temporary file instead, which sandboxed browsers may not read.
        host = "127.0.0.1" if self.ip in room.EVERY_ADDRESS else self.ip
        address = room.site_address(host, self.port, self.base_url)
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()


def port_error(host: str, port: int) -> str | None:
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


def _is_worth_logging(record: logging.LogRecord) -> bool:
    return not any(noise in str(record.msg) for noise in _NOISE)


def _use_quick_kernels(config: Config) -> None:
    config.VoilaConfiguration.multi_kernel_manager_class = pages.Kernels
    config.MappingKernelManager.update(cull_idle_timeout=IDLE_SECONDS, cull_interval=60)
    # A kernel that came back would be empty, and its page reconnects to a new one anyway.
    config.KernelManager.autorestart = False
    if forking.CAN_FORK:
        config.KernelProvisionerFactory.default_provisioner_name = forking.NAME
        # Kernels that start at once can race for a TCP port, and ipc uses none.
        config.KernelManager.transport = "ipc"


def _fit_to_the_open_files(site: Site) -> None:
    site.max_pages = make_room_for_pages(site.max_learners * MOST_PAGES)
    # One page is spare, since a learner's next page starts before their last has ended.
    if site.max_pages <= site.max_learners:
        wanted = site.max_learners
        site.max_learners = max(1, site.max_pages - 1)
        print(
            f"This computer's limit on open files leaves room for {site.max_learners} of the "
            f"{wanted} learners. For more, raise the hard limit that `ulimit -Hn` shows."
        )


def _add_own_notebooks(config: Config, folder: Path) -> Path:
    """Gives the folder to serve."""
    from .own_folder import OwnFolder

    own = OwnFolder(folder)
    own.refresh()

    def hook(*args: Any, **kwargs: Any) -> dict[str, Any]:
        own.refresh()
        return page_config_hook(*args, **kwargs)

    # The template shows an error's sentence, and never its traceback.
    config.VoilaConfiguration.update(page_config_hook=hook, show_tracebacks=True)
    return own.served


def serve(
    host: str,
    port: int,
    open_browser: bool,
    max_learners: int,
    proxy_path: str,
    own_folder: Path | None = None,
) -> None:
    """`proxy_path` is where a proxy shows the site, and is empty if there is no proxy."""
    prefix = proxy_path or "/"
    # Windows takes these from its registry, where other programs may have spoilt them.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    config = use_course_template(Config())
    _use_quick_kernels(config)
    config.VoilaConfiguration.update(http_keep_alive_timeout=1, file_allowlist=[])
    config.Site.update(ip=host, port=port, port_retries=0, open_browser=open_browser)
    config.Site.update(max_learners=max_learners, base_url=prefix, log_level=logging.WARNING)
    config.Site.authorizer_class = pages.OwnKernelOnly
    config.Site.kernel_websocket_connection_class = pages.QuickConnection
    served = _add_own_notebooks(config, own_folder) if own_folder else lessons_folder()
    site = Site.instance(config=config, behind_a_proxy=bool(proxy_path))
    site.temporary_folders = [str(served)] if own_folder else []
    for log in (site.log, logging.getLogger("tornado.general"), logging.getLogger("asyncio")):
        log.addFilter(_is_worth_logging)
    site.initialize([str(served)])
    _fit_to_the_open_files(site)
    if forking.CAN_FORK:
        forking.warm_up()
    os.environ[room.ADDRESS_VARIABLE] = " ".join(room.room_addresses(host, port, prefix))
    can_draw = "utf" in (sys.stdout.encoding or "").lower()
    print(room.welcome(host, port, prefix, site.max_learners, can_draw), flush=True)
    site.start()
