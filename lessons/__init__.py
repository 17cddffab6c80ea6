"""The course notebooks, installed as `fivehundred_lessons`."""
