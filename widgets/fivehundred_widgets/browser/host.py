"""Slow work in a browser, which has no threads: it is pickled, and a second worker does it."""

from __future__ import annotations

import pickle
from base64 import b64decode, b64encode
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from fivehundred_tutor.host import Found, Host, Reach

from ..site.room import is_this_computer, is_this_network


class _Waiting(NamedTuple):
    work: Callable[[], Any]
    then: Callable[[Callable[[], Any]], None]


def _packed(thing: object) -> str:
    """Or "", for such a thing as a bot that the notebook itself defines."""
    try:
        return b64encode(pickle.dumps(thing)).decode()
    except (pickle.PicklingError, AttributeError, TypeError):
        return ""


def think(packed_work: str) -> str:
    """In the second worker: do the work, and pack what it returned or raised."""
    try:
        found = pickle.loads(b64decode(packed_work))()
    except Exception as error:
        return _packed((None, error))
    return _packed((found, None))


def _outcome(packed: str) -> Any:
    found, error = pickle.loads(b64decode(packed))
    if error:
        raise error
    return found


class BrowserHost(Host):
    page_suffix = ".html"

    def __init__(self) -> None:
        self._waiting: dict[int, _Waiting] = {}
        self._numbers = count()
        self._handed_out: int | None = None

    def run(
        self, work: Callable[[], Found], then: Callable[[Callable[[], Found]], None]
    ) -> Callable[[], object]:
        number = next(self._numbers)
        self._waiting[number] = _Waiting(work, then)
        return partial(self._waiting.pop, number, None)

    def hand_out(self) -> str | None:
        """The next job, unless one is out already. It is "" if only this worker can do it."""
        if self._handed_out is not None or not self._waiting:
            return None
        self._handed_out = min(self._waiting)
        return _packed(self._waiting[self._handed_out].work)

    def take_back(self, packed: str) -> None:
        """With no outcome from the second worker, the job that is out is done here."""
        assert self._handed_out is not None
        job = self._waiting.pop(self._handed_out, None)
        self._handed_out = None
        if job:
            job.then(partial(_outcome, packed) if packed else job.work)

    def finish_all(self) -> None:
        while self._waiting:
            work, then = self._waiting.pop(min(self._waiting))
            then(work)

    def forget_all(self) -> None:
        self._waiting.clear()

    def reach_of(self, address: str) -> Reach:
        host = urlsplit(address).hostname or ""
        if is_this_computer(host):
            advice = "For other people, put the exported folder on a web host."
            return Reach([address], f"Only this computer can open this link. {advice}")
        if is_this_network(host):
            return Reach([address], "Only devices on this network can open this link.")
        return Reach([address], "")
