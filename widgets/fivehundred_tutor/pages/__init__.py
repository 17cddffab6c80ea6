"""What a notebook shows. Each has `displays`, which a host puts on the page in order."""

from .. import ask
from .at_the_table.page import AtTheTable
from .deal_of_the_day import DealOfTheDay
from .etudes import Etude
from .friend import FriendsDeal
from .lesson_end import LessonEnd
from .notebook import BotTable, PuzzleTable, Table
from .page import Page
from .play import Play
from .practice import Practice
from .progress.page import Progress
from .puzzles import Daily, Puzzles
from .review import Review
from .rules.form import TableRules
from .rules.handouts import AskYourFamily, RulesSheet
from .step import Step
from .teaching.board import TeachersTable
from .teaching.class_work import ClassWork
from .teaching.classroom import Classroom

__all__ = [
    "AskYourFamily",
    "AtTheTable",
    "BotTable",
    "ClassWork",
    "Classroom",
    "Daily",
    "DealOfTheDay",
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
    "Table",
    "TableRules",
    "TeachersTable",
    "ask",
]
