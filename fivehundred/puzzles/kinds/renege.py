"""Which card broke the rules, as the later tricks prove?"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from ...core.cards import Card, Cards
from ...core.chance import Chance
from ...core.play import Turn
from ...core.rules import Rules
from ...words.claims import Claims, claim
from ...words.reasons import extra_trumps, look_alike, suit_notes, why_allowed
from ..base import HARD, MEDIUM, NONE, one_of, says_none
from ..diagnosis.belief import Belief
from .history import History, PlayedCard, stories


@dataclass(frozen=True)
class SpotTheRenege(History[Card | str]):
    kind = "spot-the-renege"
    question = "Did somebody renege? Tap a card that a later trick proves was against the rules."
    question_on_paper = (
        "Did somebody renege? Circle a card that a later trick proves was against the rules."
    )
    probes: ClassVar = {"trump-any-time": MEDIUM, "left-bower-stays-home": HARD}

    def _hints(self) -> tuple[Claims, ...]:
        find = claim("find_a_discard" if self.rules.trump_any_time else "find_an_odd_card")
        return ([find], [extra_trumps(self.order)])

    def _as_known(self, play: PlayedCard) -> Turn:
        """The turn, with as much of the hand as the later tricks reveal."""
        later = (p.card for p in self.plays if p.seat == play.seat and p.number >= play.number)
        return self._turn(play, Cards(later))

    def _solve(self, belief: Belief) -> tuple[Card | str, ...]:
        # The last trick has none after it, so nothing there can be proved illegal.
        suspects = (play for play in self.plays[: -self.rules.players] if play.before)
        caught = [p.card for p in suspects if p.card not in belief.legal(self._as_known(p))]
        return tuple(caught) or (NONE,)

    def _read(self, answer: Any) -> Card | str:
        return NONE if says_none(answer) else one_of(answer, self.played, "in these tricks")

    def _why_right(self, answer: Card | str) -> Claims:
        if not isinstance(answer, Card):
            left = [card for card in self.played if card == self.order.left_bower]
            return [claim("no_renege"), *suit_notes(left, self.order)]
        play = self.plays[self.played.index(answer)]
        turn = self._as_known(play)
        proof = next(p for p in self.plays if p.card in turn.followers)
        return [
            *suit_notes((play.before[0], answer, proof.card), self.order),
            claim("showed_out", seat=play.seat, card=answer, led=turn.led, number=play.number),
            claim("reneged", card=answer, proof=proof.card, later=proof.number),
        ]

    def _why_wrong(self, answer: Card | str) -> Claims:
        if not isinstance(answer, Card):
            return [claim("there_is_a_renege"), *self._why_right(self.answers[0])]
        play = self.plays[self.played.index(answer)]
        if not play.before:
            return [claim("was_the_lead", card=answer)]
        turn = self._as_known(play)
        if self.order.suits[answer] == turn.led:
            return why_allowed(answer, turn)
        if turn.followers:
            return [claim("trump_was_allowed", card=answer)]
        about = (play.before[0], *look_alike(turn.hand, turn.led, self.order))
        unproved = claim("never_showed_it", seat=play.seat, led=turn.led, card=answer)
        return [*suit_notes(about, self.order), unproved]

    @classmethod
    def _candidates(cls, chance: Chance, rules: Rules, level: int) -> Iterator[Self]:
        clean = level == HARD and chance.happens(0.1)
        for story in stories(chance, rules, 2 + level, renege=not clean):
            puzzle = cls(rules, story.order.trump, story.played)
            if (puzzle.answers == (NONE,)) == clean:
                yield puzzle
