"""The one thread for slow work, since a busy handler would hold up every click."""

from __future__ import annotations

import asyncio
import contextvars
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

from fivehundred_tutor.host import Found, Host, Reach

from ..site.whereabouts import binder_launch_link, reach_of


@cache
def _worker() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, thread_name_prefix="fivehundred")


class JupyterHost(Host):
    def __init__(self) -> None:
        # Each launch has a new address.
        self.site_name = "binder" if binder_launch_link() else ""

    def run(
        self, work: Callable[[], Found], then: Callable[[Callable[[], Found]], None]
    ) -> Callable[[], object]:
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:
            # Outside a kernel there is no loop to come back to.
            return super().run(work, then)
        # ipykernel 7.0 keeps the message in hand in a context variable, which the worker lacks.
        context = contextvars.copy_context()

        def come_back(future: Future[Found]) -> None:
            if not future.cancelled():
                loop.call_soon_threadsafe(then, future.result, context=context)

        future = _worker().submit(work)
        future.add_done_callback(come_back)
        return future.cancel

    def reach_of(self, address: str) -> Reach:
        return reach_of(address)
