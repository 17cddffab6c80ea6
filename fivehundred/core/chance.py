"""Seeded chance built on `Random.random()` alone, the one stream that Python keeps stable."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from ..errors import NotationError, quote

T = TypeVar("T")
Seed = int | str | None


class Chance:
    def __init__(self, seed: Seed = None) -> None:
        if not isinstance(seed, int | str | None):
            raise NotationError(f"A seed is a whole number or text, not {quote(repr(seed))}.")
        self.fraction = Random(seed).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def happens(self, probability: float) -> bool:
        return self.fraction() < probability

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        random = self.fraction
        for top in range(len(pile) - 1, 0, -1):
            other = int(random() * (top + 1))
            pile[top], pile[other] = pile[other], pile[top]
        return pile

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        pile = list(items)
        return [pile.pop(self.below(len(pile))) for _ in range(min(count, len(pile)))]
