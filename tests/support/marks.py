"""Sharing a test's cases between the quick run and the full one."""

import pytest


def slow_but_for(quick, cases):
    """Every case, with all but the `quick` ones marked slow."""
    return [case if case in quick else pytest.param(case, marks=pytest.mark.slow) for case in cases]
