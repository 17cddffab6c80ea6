"""Telling which misconception a wrong answer shows."""
