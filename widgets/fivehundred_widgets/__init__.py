"""The card table and what is built on it. See docs/writing-a-lesson.md."""

from . import ask
from .etudes import Etude
from .games.play import Play
from .games.review_page import Review
from .notebook import BotTable, PuzzleTable
from .page import Page
from .progress.report import Progress
from .puzzling import Daily, Practice, Puzzles
from .step import Step
from .table_rules.form import AskYourFamily, RulesSheet, TableRules
from .teaching.board import TeachersTable
from .teaching.class_work import ClassWork
from .teaching.classroom import Classroom

__all__ = [
    "AskYourFamily",
    "BotTable",
    "ClassWork",
    "Classroom",
    "Daily",
    "Etude",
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
