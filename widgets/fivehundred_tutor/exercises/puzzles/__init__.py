"""The engine's puzzles, on the table."""
