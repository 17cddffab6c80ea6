"""Which card broke the rules, as the later tricks prove?"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from ...core.cards import Card, Cards
from ...core.chance import Chance
from ...core.english import capital, sentences
from ...core.play import Turn
from ...core.rules import Rules
from ...core.seats import who
from ...words.reasons import extra_trumps, look_alike, suit_notes, title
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

    @property
    def hints(self) -> tuple[str, ...]:
        odd = "not of the suit led"
        if self.rules.trump_any_time:
            odd = "neither of the suit led nor a trump"
        return (
            f"Find a card that is {odd}. Does its player show that suit later?",
            f"Count {extra_trumps(self.rules, self.order)} as {self.trump.plural}.",
        )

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

    def _why_right(self, answer: Card | str) -> str:
        if not isinstance(answer, Card):
            left = [card for card in self.played if card == self.order.left_bower]
            return sentences(
                "No later card shows that anyone played against the rules.",
                suit_notes(left, self.order),
            )
        play = self.plays[self.played.index(answer)]
        turn = self._as_known(play)
        name = who(self.rules, play.seat)
        assert turn.led is not None
        proof = next(p for p in self.plays if p.card in turn.followers)
        return sentences(
            suit_notes((play.before[0], answer, proof.card), self.order),
            f"{name} played {answer.label} when {turn.led.plural} were led in trick {play.number}, "
            f"yet still had {proof.card.label} in trick {proof.number}. That is a renege.",
        )

    def _why_wrong(self, answer: Card | str) -> str:
        if not isinstance(answer, Card):
            return f"There is one. {self._why_right(self.answers[0])}"
        play = self.plays[self.played.index(answer)]
        label = capital(answer.label)
        name = who(self.rules, play.seat)
        if not play.before:
            return f"{label} was the lead, and the leader may play any card."
        turn = self._as_known(play)
        assert turn.led is not None
        if self.order.suits[answer] == turn.led:
            note = suit_notes((play.before[0], answer), self.order)
            return sentences(note, f"{label} follows suit: {turn.led.plural} were led.")
        if turn.followers:
            return (
                f"{capital(title(answer, self.order))} is a trump, and your table allows one even "
                "from a player who can follow."
            )
        about = (play.before[0], *look_alike(turn.hand, turn.led, self.order))
        return sentences(
            suit_notes(about, self.order),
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
