"""Telling the parts of a page that something has changed."""

from collections.abc import Callable


class Observable:
    def __init__(self) -> None:
        self._observers: dict[str, Callable[[], None]] = {}

    def observe(self, name: str, observer: Callable[[], None]) -> None:
        """A later observer of the same name, as from a cell run again, replaces the earlier."""
        self._observers[name] = observer

    def notify(self) -> None:
        for observer in list(self._observers.values()):
            observer()
