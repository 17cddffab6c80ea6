"""Puzzles: positions with a question, checked and explained by the engine."""

from .base import Puzzle, Verdict
from .endings.composing import ending_puzzle
from .generate import puzzle

__all__ = ["Puzzle", "Verdict", "ending_puzzle", "puzzle"]
