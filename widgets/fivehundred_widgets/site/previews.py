"""Ending the kernels of Voilà pages that were opened from JupyterLab, such as its preview.

A page asks for its kernel to be ended as it closes. It cannot if it is closed while it loads, and
a browser may drop the request of a frame that has gone. Jupyter's own culling would not do, since
it would end the kernels of the learner's notebooks too.
"""

from __future__ import annotations

import asyncio
import time
from typing import Any

from jupyter_server.services.kernels.kernelmanager import AsyncMappingKernelManager
from tornado.ioloop import IOLoop
from traitlets import Float


class LabKernels(AsyncMappingKernelManager):
    connect_seconds = Float(60, help="How long a Voilà page has to connect.").tag(config=True)
    reconnect_seconds = Float(5, help="How long it has to connect again.").tag(config=True)

    async def start_kernel(self, **options: Any) -> str:  # type: ignore[override]
        kernel: str = await super().start_kernel(**options)
        if "VOILA_REQUEST_URL" in options.get("env", {}):
            IOLoop.current().spawn_callback(self._end_without_its_page, kernel)
        return kernel

    async def _end_without_its_page(self, kernel: str) -> None:
        patience = self.connect_seconds
        last_used = time.monotonic()
        while kernel in self:
            model = self.kernel_model(kernel)  # type: ignore[no-untyped-call]
            if model["connections"]:
                patience = self.reconnect_seconds
            # A page connects only once its cells have run, however long they take.
            if model["connections"] or model["execution_state"] == "busy":
                last_used = time.monotonic()
            elif time.monotonic() - last_used > patience:
                await self.shutdown_kernel(kernel, now=True)  # type: ignore[no-untyped-call]
                return
            await asyncio.sleep(self.reconnect_seconds / 10)
