"""What the coach would do, why, and how much it matters."""

from functools import cached_property

from ..bots.bot import check_turn
from ..bots.knowledge import Knowledge
from ..core.cards import Card, Cards
from ..core.english import listed, sentences
from ..core.moves import DOUBLE_MISERE, PASS, Call, Move, NamedJoker, Play, card_in
from ..core.view import Phase, View
from ..words.reasons import move_label, title
from .calling import call_reason, discard_reason, nomination_reason
from .costs import CLOSE, COSTLY, CallCosts, CardCosts, Cost
from .faults import fault_in
from .following import follow_reason
from .leading import lead_reason
from .misere import misere_reason
from .words import Reason, because, left_bower_in_sight, percent

_NO_RULE = "The coach has no simple reason for this one."


def rounded(points: float) -> int:
    return max(5, 5 * round(points / 5)) if points < 50 else 10 * round(points / 10)


def loses(cost: Cost) -> str:
    if cost.is_about_the_game:
        return "hurts your chances of winning the game"
    return f"is about {rounded(cost.points)} points worse than the best, on average"


def _card_reason(known: Knowledge, play: Play) -> Reason | None:
    if isinstance(play, Card) and not known.legal & ~known.equals(play):
        equals = listed(title(card, known.order) for card in known.bits.cards(known.legal))
        return because(
            "equals", f"{equals} do the same job: no card still in play ranks between them."
        )
    if known.misere:
        return misere_reason(known, card_in(play))
    return follow_reason(known, card_in(play)) if known.trick.cards else lead_reason(known, play)


class Advice:
    """The coach's view of one decision, from one seat's view alone."""

    def __init__(self, view: View) -> None:
        check_turn(view)
        self.view = view
        self.costs = CallCosts(view) if view.phase == Phase.AUCTION else CardCosts(view)
        # Of moves that are as good as the best, one that can be explained teaches more.
        level = [m for m in self.costs.moves if abs(self.costs.of(m).worth) <= CLOSE]
        self.move: Move = next(filter(self._reason_for, (self.costs.best, *level)), self.costs.best)
        self.reason = self._reason_for(self.move)

    def is_costly(self, move: Move) -> bool:
        return self.costs.of(move).grade == "mistake"

    @cached_property
    def _others(self) -> dict[Move, Cost]:
        """The other moves that were weighed, best first."""
        others = {move: self.costs.of(move) for move in self.costs.moves if move != self.move}
        return dict(sorted(others.items(), key=lambda item: item[1].worth))

    @property
    def close(self) -> list[Move]:
        return [move for move, cost in self._others.items() if cost.grade == "close"]

    def _reason_for(self, move: Move) -> Reason | None:
        view = self.view
        if len(view.legal_moves) == 1:
            return because("forced", "the rules allow nothing else.")
        if isinstance(self.costs, CallCosts):
            return call_reason(view, self.costs.best, self.costs.prospects)
        known = self.costs.known
        assert not isinstance(move, Call)
        if isinstance(move, Cards):
            return discard_reason(known, move)
        if isinstance(move, NamedJoker) and view.phase == Phase.NOMINATION:
            return nomination_reason(known, move)
        if not (reason := _card_reason(known, move)):
            return None
        note = left_bower_in_sight(known, card_in(move))
        return reason if note in reason.text else because(reason.name, reason.text, note)

    def label(self, move: Move) -> str:
        """A move as the subject of a sentence."""
        label = move_label(self.view.rules, move)
        if not isinstance(move, Cards):
            return label
        return f"{'giving up' if self.view.contract == DOUBLE_MISERE else 'discarding'} {label}"

    @property
    def suggestion(self) -> str:
        view = self.view
        verb = {
            Phase.AUCTION: "Bid",
            Phase.KITTY: "Give up" if view.contract == DOUBLE_MISERE else "Discard",
            Phase.NOMINATION: "Keep",
        }.get(view.phase, "Play" if view.trick.cards else "Lead")
        if isinstance(self.move, Call) and view.rules.is_inkle(self.move):
            verb = "Inkle"
        return "Pass." if self.move == PASS else f"{verb} {move_label(view.rules, self.move)}."

    @property
    def why(self) -> str:
        return self.reason.text if self.reason else _NO_RULE

    @property
    def matters(self) -> str:
        """How much the choice matters, and what else would do."""
        if not self._others or (self.reason and self.reason.name == "equals"):
            return ""
        phase, close = self.view.phase, self.close
        if len(close) == len(self._others) and phase != Phase.KITTY:
            return "It hardly matters here."
        nearest, cost = next(iter(self._others.items()))
        if isinstance(self.move, Call) and self.move != PASS:
            # A bid in another suit would only muddle the lesson of bidding the best one.
            close = [
                c for c in close if isinstance(c, Call) and c.trump == self.move.trump
            ] or close[:1]
        if close:
            names = [*map(self.label, close[: 1 if phase == Phase.KITTY else 3])]
            worst, most = [*self._others.items()][-1]
            warn = phase == Phase.PLAY and most.grade == "mistake"
            careful = f"{self.label(worst)} {loses(most)}." if warn else ""
            return sentences(f"It is close: {listed(names, 'or')} would do about as well.", careful)
        if cost.grade == "unclear":
            return f"It is hard to judge: {self.label(nearest)} is a gamble that may do as well."
        weight = "It matters" if cost.worth >= COSTLY else "It matters a little"
        if phase == Phase.KITTY:
            # Only a few discards are weighed, so this one need not be the next best.
            return f"{weight}: {self.label(nearest)} {loses(cost)}."
        return f"{weight}: the next best, {self.label(nearest)}, {loses(cost)}."

    def __str__(self) -> str:
        return sentences(self.suggestion, self.why, self.matters)

    def _fault_in_call(self, costs: CallCosts, call: Call) -> str:
        if call == PASS:
            return "Your cards are worth a bid."
        rules, chance = self.view.rules, costs.prospects[call].chance
        if rules.is_inkle(call):
            return "An inkle cannot be the contract."
        is_timid = costs.best != PASS and rules.value(costs.best) > rules.value(call)
        if is_timid and chance >= costs.prospects[costs.best].chance:
            return "Your cards are worth more."
        return f"It would make {percent(chance)} of the time."

    def warning(self, move: Move) -> str:
        """What to say of a costly move."""
        if isinstance(self.costs, CardCosts):
            fault = fault_in(self.costs.known, move, self.move)
        else:
            fault = self._fault_in_call(self.costs, Call(str(move)))
        worse = f"going by what you can see, {self.label(move)} {loses(self.costs.of(move))}."
        return sentences(worse, fault)
