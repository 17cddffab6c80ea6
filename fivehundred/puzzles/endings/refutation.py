"""How a card fails in an ending, as a line of play and a reason."""

from collections.abc import Sequence
from typing import NamedTuple

from ...coach.reasons.claims import Reason
from ...coach.reasons.wording import words
from ...core.deal import Deal
from ...core.moves import NamedJoker, Play, card_in
from .lines import Lines
from .lost_miseres import a_misere_let_off, a_misere_lost
from .lost_tricks import a_trick_short


class Refutation(NamedTuple):
    """How a card fails: from `deal`, as the cards lie there, `plays` begins with that card."""

    deal: Deal
    plays: tuple[Play, ...]
    reason: Reason

    @property
    def explanation(self) -> str:
        return words(self.reason, self.deal.view(self.deal.mover))


def play_label(play: Play) -> str:
    named = play.suit if isinstance(play, NamedJoker) else None
    return card_in(play).label + (f" as a {named.singular}" if named else "")


def how_it_fails(deal: Deal, good: Sequence[Play], bad: Sequence[Play]) -> Reason:
    """The plays in `good` reach the goal of the seat to move, and those in `bad` do not."""
    lines = Lines(deal, good, bad)
    if not deal.declared.bid.is_misere:
        return a_trick_short(lines)
    return a_misere_lost(lines) if deal.declares(lines.you) else a_misere_let_off(lines)
