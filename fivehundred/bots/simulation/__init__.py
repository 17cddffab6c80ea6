"""Imagining the hidden cards, and playing them out."""
