"""Serving a notebook to a learner with a seat, and keeping their kernel to themselves."""

from __future__ import annotations

import time
from contextlib import suppress
from contextvars import ContextVar
from typing import Any

from jupyter_server.auth.authorizer import Authorizer
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado import web
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler
from voila.tornado.handler import TornadoVoilaHandler

from .seats import COOKIE, FullError

# The longest that a page may take to run its cells, however busy the machine.
PATIENCE_SECONDS = 90
_FAILED = "<script>fivehundredFailed()</script></body></html>"
_page: ContextVar[CoursePage] = ContextVar("page")


class Kernels(AsyncMappingKernelManager):
    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        kernel: str = await super().start_kernel(**options)
        _page.get().has_started(kernel)
        return kernel


class QuickConnection(ZMQChannelsWebsocketConnection):
    def connect(self) -> Any:
        # A reply is several small messages, and Nagle's rule would hold the later ones for 40 ms.
        self.websocket_handler.set_nodelay(True)
        return super().connect()


class OwnKernelOnly(Authorizer):
    def is_authorized(self, handler: Any, user: Any, action: str, resource: str) -> bool:
        if resource != "kernels":
            return action == "read"
        kernel = handler.path_kwargs.get("kernel_id") or handler.path_args[0]
        return bool(handler.settings["seats"].may_use(handler.get_cookie(COOKIE), kernel))


class EndOwnKernel(VoilaShutdownKernelHandler):  # type: ignore[misc]
    async def post(self, kernel_id: str) -> None:
        if not self.authorizer.is_authorized(self, self.current_user, "write", "kernels"):
            raise web.HTTPError(403)
        await super().post(kernel_id)


class CoursePage(TornadoVoilaHandler):  # type: ignore[misc]
    _kernel = ""
    _is_abandoned = False

    def has_started(self, kernel: str) -> None:
        self._kernel = kernel
        self._seat.kernels.add(kernel)
        self._seat.starting -= 1

    def on_connection_close(self) -> None:
        self._is_abandoned = True

    @web.authenticated
    async def get(self, path: str | None = None) -> None:
        try:
            self._seat = self.settings["seats"].take(self.get_cookie(COOKIE))
        except FullError as full:
            self.set_status(503)
            self.set_header("Retry-After", "60")
            self.set_header("Cache-Control", "no-store")
            self.write(self.render_template("full.html", cause=str(full)))
            return
        _page.set(self)
        self.set_cookie(COOKIE, self._seat.key, path=self.base_url, httponly=True, samesite="Lax")
        served = False
        try:
            served = await self._stream(path)
        finally:
            self._seat.starting -= not self._kernel
            if self._kernel and not served:
                with suppress(web.HTTPError):
                    await self.kernel_manager.shutdown_kernel(self._kernel, now=True)

    async def _stream(self, path: str | None) -> bool:
        """Voilà would send heartbeats for ever to a page whose kernel has died."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        async for html in self.get_generator(path=path):
            self.write(html)
            if self._is_abandoned:
                return False
            # Each flush costs a packet, so the template says when one is worth it.
            if "<!-- flush -->" in html or "voila_heartbeat" in html:
                self.flush()
                if time.monotonic() > deadline or not await self._kernel_is_alive():
                    self.log.error("The kernel for %s died or did not answer.", path)
                    self.write(_FAILED)
                    return False
        return True

    async def _kernel_is_alive(self) -> bool:
        kernels = self.kernel_manager
        return self._kernel in kernels and await kernels.get_kernel(self._kernel).is_alive()
