"""Puzzles with one question, and the positions that they are drawn from."""
