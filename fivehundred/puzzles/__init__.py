"""Puzzles: positions with a question, checked and explained by the engine."""

from .base import Puzzle, Verdict
from .generate import puzzle

__all__ = ["Puzzle", "Verdict", "puzzle"]
