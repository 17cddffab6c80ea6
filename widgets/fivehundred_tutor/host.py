"""What the tutor needs from the program that runs it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

Found = TypeVar("Found")


class Job(NamedTuple):
    """Slow work that an exercise wants. `work` may run elsewhere, and must change nothing.

    In the exported site, taps wait for it unless it and its result can be pickled.
    `done` gets its result, unless the table has moved on and wants a job with another `key`.
    """

    key: object
    work: Callable[[], Any]
    done: Callable[[Any], None]


class Reach(NamedTuple):
    """Where other people may find the site's pages, likeliest first, and who is left out."""

    addresses: list[str]
    warning: str


class Host:
    """The plainest host, which does slow work on the spot."""

    # How a page's address ends.
    page_suffix = ".ipynb"
    # What the browser keeps progress under. With none, it goes by the site's address.
    site_name = ""

    def run(
        self, work: Callable[[], Found], then: Callable[[Callable[[], Found]], None]
    ) -> Callable[[], object]:
        """Do `work`, and give a function that calls it off.

        `then` is called on the page's own thread, with a function that returns what the work
        returned or raises what it raised.
        """
        then(work)
        return lambda: None

    def reach_of(self, address: str) -> Reach:
        """Who can open a link, given where this browser finds the pages."""
        return Reach([address], "")


_host = Host()


def the_host() -> Host:
    return _host


def install(host: Host) -> None:
    global _host
    _host = host
