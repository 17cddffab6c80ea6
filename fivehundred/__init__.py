"""The card game 500: its rules, and puzzles that teach them. See docs/engine.md."""

from .bots import Bot, arena
from .coach.advice import advise
from .coach.count import count_hand
from .core.cards import Card, Cards
from .core.deal import Deal
from .core.game import Game
from .core.notation import read_card as card
from .core.notation import read_cards as hand
from .core.rules import Rules
from .core.settings import Misere
from .core.tricks import trick_winner
from .core.view import View
from .errors import IllegalMoveError, NotationError, RecordError, RulesError, SolverError
from .formats.records import read_record
from .puzzles import Puzzle, Verdict, ending_puzzle, puzzle
from .solver import solve

__all__ = [
    "Bot",
    "Card",
    "Cards",
    "Deal",
    "Game",
    "IllegalMoveError",
    "Misere",
    "NotationError",
    "Puzzle",
    "RecordError",
    "Rules",
    "RulesError",
    "SolverError",
    "Verdict",
    "View",
    "advise",
    "arena",
    "card",
    "count_hand",
    "ending_puzzle",
    "hand",
    "puzzle",
    "read_record",
    "solve",
    "trick_winner",
]
