"""Puzzles that are found in bots' deals. tools/mine.py writes those in ../shipped/."""
