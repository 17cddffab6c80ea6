"""The card game 500: its rules, and puzzles that teach them. See docs/engine.md."""

from .bots import Bot, arena
from .cards import Card, Cards
from .deal import Deal
from .errors import IllegalMoveError, NotationError, RecordError, RulesError, SolverError
from .game import Game
from .notation import read_card as card
from .notation import read_cards as hand
from .puzzles import Puzzle, Verdict, ending_puzzle, puzzle
from .records import read_record
from .rules import Misere, Rules
from .solver import solve
from .tricks import trick_winner
from .view import View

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
    "arena",
    "card",
    "ending_puzzle",
    "hand",
    "puzzle",
    "read_record",
    "solve",
    "trick_winner",
]
