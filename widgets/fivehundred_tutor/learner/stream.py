"""Which kind of puzzle comes next, in the stream that mixes them all."""

from __future__ import annotations

from fivehundred.core.chance import Chance
from fivehundred.puzzles.base import DIFFICULTIES
from fivehundred.puzzles.skills import SKILLS, skills_for

from . import rating
from .learner import Learner

_FIRST = ("which-card-wins", "easy")
# Until the rating settles, each right answer in a row aims a level higher, up to this many.
_MOST_LEVELS_AHEAD = 4


def next_in_the_stream(learner: Learner, chance: Chance, last_kind: str) -> tuple[str, str]:
    """A kind and a level, rated near the learner, and not of the same kind as the last."""
    record = rating.of_learner(learner.store)
    if not record.answers and not last_kind:
        return _FIRST
    aim = record.rating
    if not rating.is_settled(record):
        aim += rating.LEVEL_STEP * min(learner.streaks.of("puzzles")[0], _MOST_LEVELS_AHEAD)
    kinds = {kind for skill in skills_for(learner.rules) for kind in SKILLS[skill].drills}
    distances = {
        (kind, level): abs(rating.of_puzzle(kind, level) - aim)
        for kind in sorted(kinds - {last_kind})
        for level in DIFFICULTIES
    }
    furthest = min(distances.values()) + rating.LEVEL_STEP
    return chance.pick([each for each, distance in distances.items() if distance < furthest])
