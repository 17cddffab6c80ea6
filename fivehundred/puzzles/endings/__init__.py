"""Puzzles that are played out card by card, and proved by the solver."""
