"""Whole deals against bots, and their review."""
