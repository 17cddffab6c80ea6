"""Which card broke the rules, as the later tricks prove?"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from ..cards import Card, Cards
from ..chance import Chance
from ..english import capital, sentences
from ..play import Turn
from ..rules import Rules
from ..seats import who
from ..wording import suit_note
from .base import HARD, MEDIUM, NONE, one_of, says_none
from .belief import Belief
from .history import History, Played, stories


@dataclass(frozen=True)
class SpotTheRenege(History[Card | str]):
    kind = "spot-the-renege"
    probes: ClassVar = {"trump-any-time": MEDIUM, "left-bower-stays-home": HARD}

    @property
    def question(self) -> str:
        return "Did somebody renege? Tap a card that a later trick proves was against the rules."

    @property
    def hints(self) -> tuple[str, ...]:
        allowed = " or a trump" * self.rules.trump_any_time
        return (
            f"Find a card that is not of the suit led{allowed}. Does its player show that suit "
            "later?",
            f"Count the joker and the jack of {self.trump.twin.plural} as {self.trump.plural}.",
        )

    def _as_known(self, play: Played) -> Turn:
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

    def _why_right(self, answer: Card | str) -> str:
        if not isinstance(answer, Card):
            return "No later card shows that anyone played against the rules."
        play = self.plays[self.played.index(answer)]
        turn, name = self._as_known(play), who(self.rules, play.seat)
        assert turn.led is not None
        proof = next(p for p in self.plays if p.card in turn.followers)
        odd = [c for c in (play.before[0], answer, proof.card) if self.order.suits[c] != c.suit]
        return sentences(
            suit_note(odd[0], self.order) if odd else "",
            f"{name} played {answer.label} when {turn.led.plural} were led in trick {play.number}, "
            f"yet still had {proof.card.label} in trick {proof.number}. That is a renege.",
        )

    def _why_wrong(self, answer: Card | str) -> str:
        if not isinstance(answer, Card):
            return f"There is one. {self._why_right(self.answers[0])}"
        play = self.plays[self.played.index(answer)]
        label, name = capital(answer.label), who(self.rules, play.seat)
        if not play.before:
            return f"{label} was the lead, and the leader may play any card."
        turn = self._as_known(play)
        assert turn.led is not None
        if self.order.suits[answer] == turn.led:
            note = suit_note(answer, self.order) if answer.suit != turn.led else ""
            return sentences(note, f"{label} follows suit: {turn.led.plural} were led.")
        if turn.followers:
            return (
                f"{label} is a trump, and your table allows one even from a player who can follow."
            )
        left = self.order.left_bower
        assert left is not None
        note = suit_note(left, self.order) if left in turn.hand and left.suit == turn.led else ""
        return sentences(
            note,
            f"{name} played no {turn.led.singular} afterwards, so nothing shows that "
            f"{answer.label} was illegal.",
        )

    @classmethod
    def _candidates(cls, chance: Chance, rules: Rules, level: int) -> Iterator[Self]:
        clean = level == HARD and chance.happens(0.1)
        for story in stories(chance, rules, 2 + level, renege=not clean):
            puzzle = cls(rules, story.order.trump, story.played)
            if (puzzle.answers == (NONE,)) == clean:
                yield puzzle
