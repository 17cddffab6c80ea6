"""The card game 500: its rules, and puzzles that teach them. See docs/engine.md."""

from .cards import Card, Cards
from .deal import Deal
from .errors import IllegalMoveError, NotationError, RulesError, SolverError
from .game import Game
from .notation import read_card as card
from .notation import read_cards as hand
from .puzzles import Puzzle, Verdict, puzzle
from .rules import Misere, Rules
from .solver import solve
from .tricks import trick_winner
from .view import View

__all__ = [
    "Card",
    "Cards",
    "Deal",
    "Game",
    "IllegalMoveError",
    "Misere",
    "NotationError",
    "Puzzle",
    "Rules",
    "RulesError",
    "SolverError",
    "Verdict",
    "View",
    "card",
    "hand",
    "puzzle",
    "solve",
    "trick_winner",
]
