"""Whole deals and games against bots, with the coach and the review."""
