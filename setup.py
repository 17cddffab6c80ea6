"""Finds the packages. pyproject.toml has the rest, but cannot find lessons/ under another name."""

from setuptools import find_packages, setup

engine = find_packages(include=["fivehundred", "fivehundred.*"])
setup(packages=[*engine, *find_packages("widgets"), "fivehundred_lessons"])
