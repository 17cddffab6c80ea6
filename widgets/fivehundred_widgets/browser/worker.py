"""What web/worker.js calls. Each request has one reply, and both are JSON."""

from __future__ import annotations

import json
import random
from collections.abc import Callable
from pathlib import Path
from typing import Any

from fivehundred_tutor.host import install

from .cells import code_cells
from .host import BrowserHost, think
from .library import lay_out_the_notebooks
from .open_page import EarlyTap, OpenPage


class Worker:
    """`post` gets each redrawn display at once, so that a tap is answered before it is stored."""

    _page: OpenPage

    def __init__(self, post: Callable[[str], object]) -> None:
        lay_out_the_notebooks()
        # Every start from one snapshot would otherwise draw the same numbers.
        random.seed()
        self._host = BrowserHost()
        self._post = post
        install(self._host)

    def answer(self, text: str, file: bytes | None = None) -> str:
        request = json.loads(text)
        reply: dict[str, Any] = {}
        match request["type"]:
            case "think":
                return json.dumps({"outcome": think(request["job"])})
            case "open":
                cells = code_cells(Path(request["notebook"]))
                self._page = OpenPage(self._host, cells, request["hello"])
                reply["outputs"] = self._catch_up(request["taps"])
            case "replay":
                reply["outputs"] = self._catch_up(request["taps"])
            case "message":
                display = self._page.displays[request["number"]]
                display.receive(request["message"], [] if file is None else [bytes(file)])
            case "worked":
                self._host.take_back(request["outcome"])
        reply["sent"] = self._page.sent
        reply["job"] = self._host.hand_out()
        self._page.sent = []
        return json.dumps(reply)

    def _catch_up(self, taps: list[EarlyTap] | None) -> list[dict[str, Any]]:
        """With no taps at all, nothing was shown ahead, and slow work can be left for later."""
        page = self._page
        page.on_draw = lambda number: None
        if taps is not None:
            page.replay(taps)
        page.on_draw = lambda number: self._post(json.dumps(page.drawn(number)))
        return page.as_json()
