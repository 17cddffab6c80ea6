"""The card table and what is built on it. See docs/writing-a-lesson.md."""

from . import ask
from .games.play import Play
from .games.review_page import Review
from .page import Page
from .progress.report import Progress
from .puzzling import Daily, Practice, Puzzles
from .step import Step
from .table_rules.form import AskYourFamily, RulesSheet, TableRules

__all__ = [
    "AskYourFamily",
    "Daily",
    "Page",
    "Play",
    "Practice",
    "Progress",
    "Puzzles",
    "Review",
    "RulesSheet",
    "Step",
    "TableRules",
    "ask",
]
