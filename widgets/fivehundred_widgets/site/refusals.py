"""Requests that the site turns away before they can start a kernel."""

from __future__ import annotations

import re
from typing import Any
from urllib.parse import unquote

from tornado.httputil import HTTPServerRequest
from tornado.routing import Matcher
from tornado.web import RequestHandler

from .room import is_this_computer


class AnotherHost(Matcher):
    """Any web site can point a name of its own at 127.0.0.1, and then read what is served there."""

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        return None if is_this_computer(request.host_name.strip("[]")) else {}


class WrongHost(RequestHandler):
    def prepare(self) -> None:
        self.set_status(403)
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(
            "This site answers only to localhost and 127.0.0.1. To put it behind a proxy, start "
            "it with --prefix and its path there, such as --prefix /cards/ or --prefix /.\n"
        )


class MalformedPath(Matcher):
    """Voilà's handlers would raise on a path that is not UTF-8, or is not a template's file."""

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        path = unquote(request.path)
        is_not_utf8 = "\N{REPLACEMENT CHARACTER}" in path
        is_no_file = re.search(r"/voila/templates/(?![^/]+/static/[^/.])", path)
        return {} if is_not_utf8 or is_no_file else None


def is_embedded(request: HTTPServerRequest) -> bool:
    """Whether a page wants this as a picture, a script or the like, which can never be played."""
    # Over plain http, a browser sends Sec-Fetch-Mode only to its own computer.
    wants_a_picture = request.headers.get("Accept", "").startswith("image/")
    return wants_a_picture or request.headers.get("Sec-Fetch-Mode") == "no-cors"
