"""One card to play with an aim in mind. Lessons set these out; none is generated."""

from dataclasses import dataclass
from typing import Any

from ...core.cards import Card, Cards
from ...core.english import capital, listed, sentences
from ...core.seats import partners, south
from ...core.tricks import beating
from ...errors import quote
from ...words.reasons import suit_notes, title, why_allowed, why_beats, why_wins
from ..base import one_of, require
from ..diagnosis.belief import TRUTH, Belief
from .following import YourTurn
from .which_card_wins import why_loses

QUESTIONS = {
    "legal": "It is your turn. Play a card.",
    "renege": "Try to break the rules: tap a card that you may not play.",
    "win": "You play last. Win the trick.",
    "lose": "You play last. Play a card that does not win the trick.",
    "save-trumps": "You play last. Let your side win the trick without spending a trump.",
}


@dataclass(frozen=True)
class PlayACard(YourTurn[Card]):
    goal: str = "legal"

    kind = "play-a-card"

    def __post_init__(self) -> None:
        super().__post_init__()
        require(self.goal in QUESTIONS, f"{quote(self.goal)} is not a goal: {listed(QUESTIONS)}.")
        require(self._is_last or self.goal in ("legal", "renege"), "You must be the last to play.")
        require(self.answers, f"No card in this hand meets the goal {quote(self.goal)}.")

    @property
    def _is_last(self) -> bool:
        return len(self.trick) == len(self.seats) - 1

    @property
    def question(self) -> str:
        return QUESTIONS[self.goal]

    @property
    def hints(self) -> tuple[str, ...]:
        return ("Look at the card marked “led”. Do you hold that suit?", self._holding_hint())

    def _meets_goal(self, card: Card, belief: Belief) -> bool:
        trick = (*self.trick, card)
        winner = belief.winner(trick, self.order)
        if self.goal == "save-trumps":
            you = south(self.rules)
            ours = self.seats[trick.index(winner)] in (you, *partners(self.rules, you))
            return ours and not belief.order(self.order).is_trump(card)
        return self.goal == "legal" or (winner == card) == (self.goal == "win")

    def _solve(self, belief: Belief) -> tuple[Card, ...]:
        legal = belief.legal(self.turn)
        if self.goal == "renege":
            return tuple(self.hand.without(legal))
        return tuple(card for card in legal if self._meets_goal(card, belief))

    def _read(self, answer: Any) -> Card:
        return one_of(answer, self.hand, "in your hand")

    def _why_right(self, answer: Card) -> str:
        if self.goal == "renege":
            return self.why_illegal(answer) or ""
        allowed = why_allowed(answer, self.turn)
        trick = Cards((*self.trick, answer))
        if self.goal == "legal":
            return allowed
        followed = self.order.suits[answer] == self.led
        why = why_wins(trick, self.led, self.order)
        if self.goal == "lose":
            why = f"{capital(answer.label)} loses, just as you wanted. {why}"
        if self.goal == "win":
            best = TRUTH.winner(self.trick, self.order)
            why = why_beats(beating(answer, best, self.led, self.order))
        return sentences("" if followed else allowed, why)

    def _why_wrong(self, answer: Card) -> str:
        if self.goal == "renege":
            return f"That one is allowed. {why_allowed(answer, self.turn)}"
        trick = Cards((*self.trick, answer))
        if illegal := self.why_illegal(answer):
            return illegal
        return sentences(self._why_it_misses(answer, trick), self._look_alike_note())

    def _why_it_misses(self, answer: Card, trick: Cards) -> str:
        if self.goal == "lose":
            return f"That wins the trick. {why_wins(trick, self.led, self.order)}"
        if self.goal == "save-trumps" and self.order.is_trump(answer):
            best = TRUTH.winner(self.trick, self.order)
            spends = f"{capital(title(answer, self.order))} is allowed, but it spends a trump"
            if self.seats[self.trick.index(best)] not in partners(self.rules, south(self.rules)):
                return f"{spends}."
            return f"{spends}, and your partner's {title(best, self.order)} is winning already."
        # Of a card that does not follow suit, `why_loses` itself explains the lead.
        follows = self.order.suits[answer] == self.led
        return sentences(
            "That is allowed, but it loses.",
            suit_notes((self.trick[0], answer), self.order) if follows else "",
            why_loses(answer, trick, self.order),
        )
