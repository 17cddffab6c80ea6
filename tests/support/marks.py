"""Sharing a test's cases between the quick run and the full one."""

import pytest


def slow_but_for(quick, cases):
    """Every case, with all but the `quick` ones marked slow."""
    return [case if case in quick else pytest.param(case, marks=pytest.mark.slow) for case in cases]


def slow_if_simulated(notebooks):
    """Lessons 11 and 16 play out thousands of deals. The quick run takes each of them once."""
    return slow_but_for(
        [path for path in notebooks if path.name[:2] not in ("11", "16")], notebooks
    )
