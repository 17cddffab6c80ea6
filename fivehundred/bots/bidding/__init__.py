"""Judging what a hand is worth, and choosing a call by it."""
