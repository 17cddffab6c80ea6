"""The puzzle rating: Glicko, against puzzles whose own ratings are fixed by kind and level."""

from __future__ import annotations

from dataclasses import replace
from math import log

from fivehundred.puzzles.base import DIFFICULTIES

from ..formats.records import HIGHEST_RATING, LOWEST_RATING, PuzzleRating
from ..formats.saved import checksum
from .store import Store

_KEY = "rating"
FIRST_RATING, _FIRST_DEVIATION = 600, 200
# The deviation never falls below this, so that the rating can follow a learner who improves.
_LEAST_DEVIATION = 60
_SETTLED_DEVIATION = 100
_MOST_IN_TRAIL, _MOST_MET = 51, 400
_UNRATED = PuzzleRating(0, 0, _FIRST_DEVIATION, [FIRST_RATING], "", "")

LEVEL_STEP = 150
# Each kind at its easy level. These are estimates: no learners' answers have been fitted.
_EASY_RATINGS = {
    "which-card-wins": 500,
    "who-leads": 500,
    "build-the-pack": 550,
    "legal-cards": 550,
    "win-it-cheaply": 600,
    "order-the-cards": 600,
    "count-trumps": 600,
    "legal-bids": 600,
    "score-the-deal": 650,
    "is-the-game-over": 650,
    "spot-the-renege": 900,
    "who-is-void": 900,
    "trumps-left": 900,
    "top-card-left": 900,
    "what-to-bid": 1400,
    "what-to-discard": 1400,
    "take-the-tricks": 1400,
    "beat-the-contract": 1400,
    "opening-lead": 1450,
    "misere-ending": 1450,
    "sure-line": 1500,
}


def of_puzzle(kind: str, level: str) -> int:
    return _EASY_RATINGS[kind] + LEVEL_STEP * DIFFICULTIES.index(level)


def of_learner(store: Store) -> PuzzleRating:
    return store.get(_KEY, PuzzleRating) or _UNRATED


def is_settled(record: PuzzleRating) -> bool:
    return record.deviation <= _SETTLED_DEVIATION


def _id_of(link: str) -> str:
    return checksum(link)[:6]


def has_met(store: Store, link: str) -> bool:
    return _id_of(link) in of_learner(store).met.split()


def change_from(store: Store, link: str) -> int | None:
    """What this puzzle did to the rating, if it was the last to be rated."""
    record = of_learner(store)
    if record.last != _id_of(link) or len(record.trail) < 2:
        return None
    return record.trail[-1] - record.trail[-2]


def _rated(record: PuzzleRating, against: int, right: bool) -> PuzzleRating:
    """Glickman's update for one game, with an opponent whose deviation is zero."""
    scale = log(10) / 400
    expected = 1 / (1 + 10 ** ((against - record.rating) / 400))
    variance = 1 / (1 / record.deviation**2 + scale**2 * expected * (1 - expected))
    rating = round(record.rating + scale * variance * (int(right) - expected))
    rating = max(LOWEST_RATING, min(rating, HIGHEST_RATING))
    return replace(
        record,
        answers=record.answers + 1,
        deviation=max(_LEAST_DEVIATION, round(variance**0.5)),
        trail=[*record.trail, rating][-_MOST_IN_TRAIL:],
    )


def note_answer(store: Store, now: int, link: str, against: int | None, right: bool) -> None:
    """A first answer. With no rating `against` it, the puzzle is only remembered as met."""
    puzzle = _id_of(link)

    def with_this_one(old: PuzzleRating | None) -> PuzzleRating:
        record = old or _UNRATED
        met = record.met.split()
        if puzzle in met:
            return record
        record = replace(record, at=now, met=" ".join([*met, puzzle][-_MOST_MET:]))
        if against is None:
            return record
        return replace(_rated(record, against, right), last=puzzle)

    store.update(_KEY, with_this_one)


def carries_on(earlier: PuzzleRating, later: PuzzleRating) -> bool:
    """Whether `later` is the same rating, after as many answers or more."""
    since = later.answers - earlier.answers
    if not 0 <= since < len(later.trail):
        return False
    shared = later.trail[: len(later.trail) - since]
    return earlier.trail[-len(shared) :] == shared


def having_met(kept: PuzzleRating, other: PuzzleRating) -> PuzzleRating:
    """One rating, with the puzzles that either has met."""
    met = kept.met.split()
    also_met = [puzzle for puzzle in other.met.split() if puzzle not in met]
    return replace(kept, met=" ".join([*also_met, *met][-_MOST_MET:]))
