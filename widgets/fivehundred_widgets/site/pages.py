"""Serving a notebook to a browser that has a slot, and keeping their kernel to themselves."""

from __future__ import annotations

import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from typing import Any, TypedDict

from jupyter_server.auth.authorizer import Authorizer
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado import web
from tornado.ioloop import IOLoop
from voila.handler import BaseVoilaHandler
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.tornado.handler import TornadoVoilaHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

from .refusals import is_embedded
from .slots import COOKIE, FullError

# The longest that a page may take to run its cells, however busy the machine.
PATIENCE_SECONDS = 90
_FAILED = "<script>fivehundredFailed()</script></body></html>"
_page: ContextVar[CoursePage] = ContextVar("page")
# The pages that are still being sent, by their kernels' ids.
_loading: dict[str, CoursePage] = {}


class Visit(TypedDict):
    """For the template: the kernel's id goes out first, and a page left stops its cells."""

    kernel: str
    abandoned: bool


class Kernels(AsyncMappingKernelManager):
    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        page = _page.get()
        kernel: str = await super().start_kernel(kernel_id=page.kernel_id, **options)
        page.has_started()
        return kernel

    async def end(self, kernel: str) -> None:
        # It may have ended already.
        with suppress(web.HTTPError):
            await self.shutdown_kernel(kernel, now=True)  # type: ignore[no-untyped-call]

    def end_soon(self, kernel: str) -> None:
        IOLoop.current().spawn_callback(self.end, kernel)


class QuickConnection(ZMQChannelsWebsocketConnection):
    def connect(self) -> Any:
        # A reply is several small messages, and Nagle's rule would hold the later ones for 40 ms.
        self.websocket_handler.set_nodelay(True)
        return super().connect()


class KernelSocket(VoilaKernelWebsocketHandler):  # type: ignore[misc]
    async def pre_get(self) -> None:
        await super().pre_get()
        if self.connection is None:
            # The page was left meanwhile. Jupyter counted it out, but had not yet counted it in.
            self.kernel_manager.notify_connect(self.kernel_id)
            raise web.Finish


class OwnKernelOnly(Authorizer):
    def is_authorized(self, handler: Any, user: Any, action: str, resource: str) -> bool:
        if resource != "kernels":
            return action == "read"
        kernel = handler.path_kwargs.get("kernel_id") or handler.path_args[0]
        return bool(handler.settings["slots"].may_use(handler.get_cookie(COOKIE), kernel))


class ClaimSeat(web.RequestHandler):
    """A page calls this as it starts, since on a slow phone its socket opens much later."""

    def post(self, kernel_id: str) -> None:
        is_own = self.settings["slots"].may_use(self.get_cookie(COOKIE), kernel_id)
        self.set_status(204 if is_own else 403)


class NoSuchPage(BaseVoilaHandler):  # type: ignore[misc]
    def get(self) -> None:
        raise web.HTTPError(404)


class EndOwnKernel(VoilaShutdownKernelHandler):  # type: ignore[misc]
    async def post(self, kernel_id: str) -> None:
        if not self.authorizer.is_authorized(self, self.current_user, "write", "kernels"):
            raise web.HTTPError(403)
        if kernel_id in _loading:
            _loading[kernel_id].abandon()
        elif kernel_id in self.kernel_manager:
            await self.kernel_manager.shutdown_kernel(kernel_id, now=True)
        self.set_status(204)
        self.finish()


class CoursePage(TornadoVoilaHandler):  # type: ignore[misc]
    page_config_hook: Callable[..., dict[str, Any]]

    def initialize(self, **options: Any) -> None:
        super().initialize(**options)
        self.kernel_id = str(uuid.uuid4())
        self._has_kernel = False
        self._visit = Visit(kernel=self.kernel_id, abandoned=False)
        hook = self.page_config_hook
        self.page_config_hook = lambda *args, **more: hook(*args, **more) | {"visit": self._visit}

    def has_started(self) -> None:
        self._has_kernel = True
        self._slot.kernels.add(self.kernel_id)
        self._slot.starting -= 1

    def abandon(self) -> None:
        # The kernel is ended only after the cell in hand, or Voilà would log its death.
        self._visit["abandoned"] = True

    def on_connection_close(self) -> None:
        self.abandon()

    @web.authenticated
    async def get(self, path: str | None = None) -> None:
        if is_embedded(self.request):
            raise web.HTTPError(403, reason="This is a page to open, and not a picture or a script")
        try:
            self._slot = self.settings["slots"].take(self.get_cookie(COOKIE))
        except FullError as full:
            self.set_status(503)
            self.set_header("Retry-After", "60")
            self.set_header("Cache-Control", "no-store")
            self.write(self.render_template("full.html", cause=str(full)))
            return
        _page.set(self)
        self.set_cookie(COOKIE, self._slot.key, path=self.base_url, httponly=True, samesite="Lax")
        _loading[self.kernel_id] = self
        served = False
        try:
            served = await self._stream(path)
        finally:
            if not self._has_kernel:
                self._slot.starting -= 1
            elif not served:
                await self.kernel_manager.end(self.kernel_id)
            self._slot.loading -= 1
            del _loading[self.kernel_id]

    async def _stream(self, path: str | None) -> bool:
        """Send the page, and say if it all went. Voilà would wait for ever on a dead kernel."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        async for html in self.get_generator(path=path):
            self.write(html)
            # Each flush costs a packet, so the template says when one is worth it.
            if "<!-- flush -->" in html or "voila_heartbeat" in html:
                self.flush()
                if time.monotonic() > deadline or not await self._kernel_is_alive():
                    self.log.error("The kernel for %s died or did not answer.", path)
                    self.write(_FAILED)
                    return False
        return not self._visit["abandoned"]

    async def _kernel_is_alive(self) -> bool:
        kernels = self.kernel_manager
        return self.kernel_id in kernels and await kernels.get_kernel(self.kernel_id).is_alive()
