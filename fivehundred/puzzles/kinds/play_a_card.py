"""One card to play with an aim in mind. Lessons set these out; none is generated."""

from dataclasses import dataclass
from typing import Any

from ...core.cards import Card
from ...core.english import listed
from ...core.seats import partners, south
from ...core.tricks import beating
from ...errors import quote
from ...words.claims import Claims, claim
from ...words.reasons import suit_notes, why_allowed, why_beats, why_wins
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

    def _hints(self) -> tuple[Claims, ...]:
        return ([claim("look_at_the_lead")], self._holding())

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

    def _why_right(self, answer: Card) -> Claims:
        if self.goal == "renege":
            return self.why_illegal(answer)
        allowed = why_allowed(answer, self.turn)
        if self.goal == "legal":
            return allowed
        why = why_wins((*self.trick, answer), self.led, self.order)
        if self.goal == "lose":
            why = [claim("loses_as_wanted", card=answer), *why]
        if self.goal == "win":
            best = TRUTH.winner(self.trick, self.order)
            why = why_beats(beating(answer, best, self.led, self.order))
        return why if self.order.suits[answer] == self.led else [*allowed, *why]

    def _why_wrong(self, answer: Card) -> Claims:
        if self.goal == "renege":
            return [claim("that_is_allowed"), *why_allowed(answer, self.turn)]
        return self.why_illegal(answer) or [*self._why_it_misses(answer), *self._look_alike_note()]

    def _why_it_misses(self, answer: Card) -> Claims:
        trick = (*self.trick, answer)
        if self.goal == "lose":
            return [claim("that_wins"), *why_wins(trick, self.led, self.order)]
        if self.goal == "save-trumps" and self.order.is_trump(answer):
            best = TRUTH.winner(self.trick, self.order)
            spends = claim("spends_a_trump", card=answer)
            if self.seats[self.trick.index(best)] not in partners(self.rules, south(self.rules)):
                return [spends]
            return [spends, claim("partner_is_winning", best=best)]
        # Of a card that does not follow suit, `why_loses` itself explains the lead.
        follows = self.order.suits[answer] == self.led
        notes = suit_notes((self.trick[0], answer), self.order) if follows else []
        return [claim("that_loses"), *notes, *why_loses(answer, trick, self.order)]
