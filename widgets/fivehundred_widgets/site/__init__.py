"""The `fivehundred` command, and the Voilà template and settings behind it."""
