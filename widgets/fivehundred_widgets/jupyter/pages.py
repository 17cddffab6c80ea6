"""Each of the tutor's pages as a widget, which takes the same arguments."""

from functools import wraps
from typing import Any

import ipywidgets

from fivehundred_tutor import pages
from fivehundred_tutor.display import Display
from fivehundred_tutor.tables.controller import TableController

from .traits import TableTrait, WidgetWithTraits
from .widgets import DisplayWidget, PageBox

# A page that keeps one of these has one display.
_JUST_ONE = (Display.displays, TableController.displays)


def _bases(page: Any) -> tuple[type, ...]:
    if not hasattr(page, "traits"):
        return (DisplayWidget,) if page.displays in _JUST_ONE else (PageBox,)
    if "value" in page.traits:
        return WidgetWithTraits, ipywidgets.ValueWidget
    return (WidgetWithTraits,)


def _widget_class(page: Any) -> type:
    @wraps(page.__init__)
    def __init__(self: Any, *args: Any, **kwargs: Any) -> None:
        self._show(page(*args, **kwargs))

    __init__.__doc__ = page.__doc__
    members = {"__init__": __init__, "__doc__": page.__doc__, "__module__": "fivehundred_widgets"}
    for name in getattr(page, "traits", ()):
        members[name] = TableTrait(help=getattr(page, name).__doc__)
    return type(page.__name__, _bases(page), members)


def widget_classes() -> dict[str, type]:
    named = {name: getattr(pages, name) for name in pages.__all__}
    return {name: _widget_class(page) for name, page in named.items() if hasattr(page, "displays")}
