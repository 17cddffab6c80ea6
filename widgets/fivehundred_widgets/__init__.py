"""The card table and what is built on it. See docs/writing-a-lesson.md."""

import sys

from fivehundred_tutor import pages as _pages
from fivehundred_tutor.host import install
from fivehundred_tutor.pages import *  # noqa: F403

__all__ = _pages.__all__

# The exported site has no Jupyter, and shows the tutor's own pages.
if sys.platform != "emscripten":
    from .jupyter.host import JupyterHost
    from .jupyter.pages import widget_classes

    globals().update(widget_classes())
    install(JupyterHost())
