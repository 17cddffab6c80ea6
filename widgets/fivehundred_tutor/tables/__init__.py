"""A table: taps in, scenes out, and its state saved."""
