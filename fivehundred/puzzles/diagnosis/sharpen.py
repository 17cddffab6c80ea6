"""Changing a position a card at a time, until a wrong answer points to one misconception."""

from collections import Counter
from typing import Any, NamedTuple

from ...core.chance import Chance
from ..base import Puzzle
from .misconceptions import MISCONCEPTIONS, Reordering


class Overlap(NamedTuple):
    """`pairs` counts the pairs of misconceptions that give the same wrong answer."""

    pairs: int
    exposed: list[str]


def overlap_in(puzzle: Puzzle[Any]) -> Overlap:
    believers: Counter[object] = Counter()
    exposed = []
    for name in puzzle.told_apart:
        believed = puzzle._solve(MISCONCEPTIONS[name])
        if believed and set(believed).isdisjoint(puzzle.answers):
            believers[believed[0]] += 1
            exposed.append(name)
    return Overlap(sum(count * (count - 1) // 2 for count in believers.values()), exposed)


def sharpened(
    puzzle: Puzzle[Any], chance: Chance, level: int, probe: str | None = None, allowed: int = 0
) -> Puzzle[Any]:
    """A position like this one, with less overlap. One with up to `allowed` pairs is left alone.

    It still exposes the probe, or else one that this did: if possible, about a particular card.
    """
    overlap = overlap_in(puzzle)
    if overlap.pairs <= allowed:
        return puzzle
    particular = [name for name in overlap.exposed if isinstance(MISCONCEPTIONS[name], Reordering)]
    wanted = probe or chance.pick(particular or overlap.exposed)
    for _ in range(puzzle.sharpening_tries):
        other = puzzle._varied(chance, level)
        if other is None:
            continue
        found = overlap_in(other)
        # A change that gains nothing is taken too: the next one may.
        if wanted in found.exposed and found.pairs <= overlap.pairs:
            puzzle, overlap = other, found
        if not overlap.pairs:
            break
    return puzzle
