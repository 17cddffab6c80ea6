"""The card table and what is built on it. See docs/writing-a-lesson.md."""

import sys

from fivehundred_tutor.host import install
from fivehundred_tutor.pages import Etude

from . import ask

if sys.platform == "emscripten":
    # The exported site has no Jupyter, and shows the tutor's own pages.
    from fivehundred_tutor.pages import *  # noqa: F403
else:
    from .jupyter.host import JupyterHost
    from .jupyter.pages import (
        AskYourFamily,
        AtTheTable,
        BotTable,
        Classroom,
        ClassWork,
        Daily,
        FriendsDeal,
        LessonEnd,
        Page,
        Play,
        Practice,
        Progress,
        Puzzles,
        PuzzleTable,
        Review,
        RulesSheet,
        Step,
        TableRules,
        TeachersTable,
    )

    install(JupyterHost())

__all__ = [
    "AskYourFamily",
    "AtTheTable",
    "BotTable",
    "ClassWork",
    "Classroom",
    "Daily",
    "Etude",
    "FriendsDeal",
    "LessonEnd",
    "Page",
    "Play",
    "Practice",
    "Progress",
    "PuzzleTable",
    "Puzzles",
    "Review",
    "RulesSheet",
    "Step",
    "TableRules",
    "TeachersTable",
    "ask",
]
