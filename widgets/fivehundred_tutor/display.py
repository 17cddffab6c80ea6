"""A part of a page: some state for the browser to draw, and the messages that come back."""

from __future__ import annotations

import logging
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

Message = Mapping[str, Any]
Found = TypeVar("Found")

# Inside a kernel, sys.stderr goes to a cell that Voilà never shows; this reaches the server's log.
log = logging.getLogger("fivehundred")
log.addHandler(logging.StreamHandler(sys.__stderr__))


class BotError(Exception):
    """A fault in a bot that the user wrote."""


def blaming_the_bot(work: Callable[[], Found]) -> Found:
    try:
        return work()
    except Exception as error:
        raise BotError(f"Your bot could not move. {type(error).__name__}: {error}") from error


def report(error: Exception) -> str:
    """Log a fault of our own, and give the words to show for it."""
    log.error("A handler failed", exc_info=error)
    if isinstance(error, BotError):
        return str(error)
    return (
        f"Something went wrong on our side ({type(error).__name__}: {error}). "
        "It was not your fault. Reloading the page may help."
    )


class Screen(Protocol):
    """A host's way to the browser, for one display."""

    def draw(self, state: Mapping[str, object], error: str) -> None: ...

    def send(self, message: Message) -> None: ...


class Display(ABC):
    """`part` names the function in static/main.js that draws it. `fixed` is sent only once."""

    def __init__(self, part: str, **fixed: object) -> None:
        self.part = part
        self.fixed = fixed
        self.state: Mapping[str, Any] = {}
        self.error = ""
        self.screen: Screen | None = None

    @property
    def displays(self) -> list[Display]:
        return [self]

    def show(self, state: Mapping[str, object]) -> None:
        self.state = state
        if self.screen:
            self.screen.draw(state, self.error)

    def show_error(self, error: str) -> None:
        if error != self.error:
            self.error = error
            self.show(self.state)

    def send(self, message: Message) -> None:
        if self.screen:
            self.screen.send(message)

    @abstractmethod
    def handle(self, message: Message, files: Sequence[bytes] = ()) -> None: ...

    def receive(self, message: Message, files: Sequence[bytes] = ()) -> None:
        """Every message is acknowledged, so that the browser can tell when Python has gone."""
        if message == {"type": "ping"}:
            self.send({"type": "pong"})
            return
        try:
            self.show_error("")
            self.handle(message, files)
        except Exception as error:
            self.show_error(report(error))
        finally:
            self.send({"type": "heard"})
