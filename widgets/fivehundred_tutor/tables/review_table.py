"""Reviewing a deal and retrying it, which the Play and Review pages share."""

from __future__ import annotations

from dataclasses import replace

from fivehundred.core.deal import Deal

from ..exercises.base import Exercise
from ..exercises.games.review import Reviewing
from ..exercises.games.whole_deal import Totals, WholeDeal
from ..formats.same_deal import SameDeal
from ..formats.saved import DealPosition, ReviewPosition, WrittenDeal
from ..learner.learner import Learner
from ..scenes.same_deal import link_for_a_friend
from ..scenes.scene import Button, Scene

RETRY, TO_REVIEW = "retry", "to-review"


def set_up_review(
    learner: Learner, deal: Deal, you: int, totals: Totals, level: str, position: ReviewPosition
) -> Exercise:
    if position.retry is None:
        return Reviewing(deal, you, totals, position.at)
    retry = WholeDeal(deal, you, lambda: learner.options_at(level), totals)
    retry.resume(position.retry)
    return retry


def review_position(exercise: Exercise | None, earlier: ReviewPosition) -> ReviewPosition:
    if isinstance(exercise, WholeDeal):
        return replace(earlier, retry=exercise.deal_position())
    assert isinstance(exercise, Reviewing)
    return ReviewPosition(exercise.line.at if exercise.has_moved else None)


def after_pressing(exercise: Exercise | None, earlier: ReviewPosition | None) -> ReviewPosition:
    """A deal's button opens its review, a review's begins a retry, and a retry's goes back."""
    if earlier is None:
        return ReviewPosition()
    if not isinstance(exercise, Reviewing):
        return replace(earlier, retry=None)
    at = exercise.line.at
    return ReviewPosition(at, DealPosition(WrittenDeal.of(exercise.line.deal), fixed=at))


def decorate_review(scene: Scene, exercise: Exercise | None, level: str) -> None:
    """`level` is that of the bots whom a friend would meet."""
    if isinstance(exercise, Reviewing):
        if exercise.deal.is_over:
            same_deal = SameDeal(exercise.you, level, exercise.totals, (exercise.deal,))
            scene.below.append(link_for_a_friend(same_deal.code))
        over = exercise.line.deal.is_over
        scene.topic = "Review, with every hand open"
        scene.buttons.append(Button(RETRY, "Retry", primary=True, off=over, name="Retry from here"))
    else:
        scene.topic = "Retrying: this does not count"
        solved = bool(exercise and exercise.solved)
        scene.buttons.append(Button(TO_REVIEW, "Back to the review", primary=solved))
