"""Exact play with open hands."""

from .values import solve

__all__ = ["solve"]
