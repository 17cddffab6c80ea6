"""Measuring what each piece of the lessons' advice is worth."""
