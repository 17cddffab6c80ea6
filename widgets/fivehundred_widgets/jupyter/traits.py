"""Traits that stand for the properties of one of the tutor's tables."""

from __future__ import annotations

from typing import Any

import traitlets

from fivehundred.errors import NotationError
from fivehundred_tutor.display import log

from .widgets import DisplayWidget


class WrongValueError(NotationError, traitlets.TraitError):
    """It is caught by those who expect either the engine's errors or a widget's."""


class TableTrait(traitlets.Any):
    """The table holds the value, and may refuse it. The trait follows the table."""

    def __set__(self, widget: Any, value: object) -> None:
        name = str(self.name)
        if getattr(type(widget._page), name).fset is None:
            raise WrongValueError(f"This table's {name} follows the play, and cannot be set.")
        try:
            setattr(widget._page, name, value)
        except ValueError as cause:
            raise WrongValueError(str(cause)) from None
        widget._follow_the_table()


class WidgetWithTraits(DisplayWidget):
    # What `interact` calls it.
    description = traitlets.Unicode()

    def _show(self, page: Any) -> None:
        super()._show(page)
        self._follow_the_table()
        page.learner.observe("traits", self._follow_the_play)

    def _follow_the_table(self) -> None:
        # No observer may see one trait changed and another not yet.
        with self.hold_trait_notifications():
            for name in self._page.traits:
                self.set_trait(name, getattr(self._page, name))

    def _follow_the_play(self) -> None:
        """After a tap there is no cell to show an observer's error, so the table does."""
        try:
            self._follow_the_table()
        except Exception as error:
            log.error("An observer failed", exc_info=error)
            self._page.table.show_error(
                f"A function that observes this table failed. {type(error).__name__}: {error}"
            )
