"""What was chosen in a page's form, kept so that a reload finds it."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from ..formats.records import Texts
from .learner import Learner

_MOST_UNDOS = 10


class Choices:
    def __init__(self, learner: Learner, name: str) -> None:
        self._learner = learner
        self._key = f"place:choices/{name}"

    @property
    def texts(self) -> Mapping[str, str]:
        record = self._learner.store.get(self._key, Texts)
        return record.texts if record else {}

    def _text(self, name: str) -> str:
        return self.texts.get(name, "")

    def get(self, name: str, options: Collection[str], usual: str) -> str:
        return self._text(name) if self._text(name) in options else usual

    def set(self, **texts: str) -> None:
        at = self._learner.now
        self._learner.store.update(
            self._key, lambda old: Texts(at, old.texts | texts if old else texts)
        )

    def forget(self, *names: str) -> None:
        def without(old: Texts | None) -> Texts | None:
            return old and Texts(
                old.at, {k: text for k, text in old.texts.items() if k not in names}
            )

        self._learner.store.update(self._key, without)

    @property
    def can_undo(self) -> bool:
        return bool(self._text("undo"))

    def remember_for_undo(self, code: str) -> None:
        self.set(undo=" ".join([*self._text("undo").split(), code][-_MOST_UNDOS:]))

    @property
    def last_remembered(self) -> str:
        return self._text("undo").split()[-1]

    def forget_the_last(self) -> None:
        self.set(undo=" ".join(self._text("undo").split()[:-1]))
