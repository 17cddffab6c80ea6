"""A reason: an idea, and claims about named cards."""

from typing import NamedTuple

from ...words.claims import Claim
from ..ideas import Idea


class Reason(NamedTuple):
    """The claims come most telling first, and a claim's field `card` is the card that is judged.

    The words begin with the idea's title if `is_titled`.
    """

    idea: Idea | None
    claims: tuple[Claim, ...]
    is_titled: bool = False

    def adding(self, *claims: Claim | None) -> "Reason":
        return self._replace(claims=(*self.claims, *filter(None, claims)))

    def after(self, *claims: Claim | None) -> "Reason":
        return self._replace(claims=(*filter(None, claims), *self.claims))


def because(idea: Idea, *claims: Claim | None) -> Reason:
    """Why to make a move."""
    return Reason(idea, (), is_titled=True).adding(*claims)


def against(idea: Idea | None, *claims: Claim | None) -> Reason:
    """Why not to. The idea is the one that the move overlooks."""
    return Reason(idea, ()).adding(*claims)
