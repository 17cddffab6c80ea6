"""How well a skill is known, and when it is due again, by the FSRS scheduler."""

from __future__ import annotations

from datetime import UTC, datetime

from fsrs import Card, Rating, Scheduler, State

from ..formats.records import SkillRecord

_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
# How far one answer moves the running score.
_WEIGHT = 0.3
_EARNED = {Rating.Again: 0, Rating.Hard: 0.5, Rating.Good: 1}
_DAY = 24 * 3600


def _day(seconds: int, utc_offset: int) -> datetime:
    """FSRS counts whole spans of 24 hours, so it is given the start of the learner's own day."""
    return datetime.fromtimestamp((seconds + utc_offset) // _DAY * _DAY, UTC)


def _card(skill: SkillRecord | None, utc_offset: int) -> Card:
    if skill is None:
        return Card(0)
    last = _day(skill.at, utc_offset)
    return Card(0, State.Review, None, skill.stability, skill.difficulty, last, last)


def reviewed(
    skill: SkillRecord | None, right: bool, helped: bool, now: int, utc_offset: int
) -> SkillRecord:
    """A skill's record after one more first attempt."""
    now = max(now, skill.at if skill else 0)
    rating = Rating.Again if not right else Rating.Hard if helped else Rating.Good
    card, _ = _SCHEDULER.review_card(_card(skill, utc_offset), rating, _day(now, utc_offset))
    assert card.stability is not None and card.difficulty is not None
    score = skill.score if skill else 0
    earned = _EARNED[rating]
    return SkillRecord(
        at=now,
        tries=(skill.tries if skill else 0) + 1,
        score=round(score + _WEIGHT * (earned - score), 2),
        stability=max(0.01, min(round(card.stability, 2), 36_500)),
        difficulty=round(card.difficulty, 1),
    )


def _recall(skill: SkillRecord, now: int, utc_offset: int) -> float:
    return _SCHEDULER.get_card_retrievability(_card(skill, utc_offset), _day(now, utc_offset))


def is_due(skill: SkillRecord | None, now: int, utc_offset: int) -> bool:
    return skill is not None and _recall(skill, now, utc_offset) <= _SCHEDULER.desired_retention


def mastery(skill: SkillRecord | None, now: int, utc_offset: int) -> float:
    """From 0 to 1: the running score, faded by the days since the last answer."""
    return skill.score * _recall(skill, now, utc_offset) if skill else 0.0
