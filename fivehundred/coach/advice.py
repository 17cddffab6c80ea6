"""What the coach would do, and the one idea behind it."""

from functools import cached_property

from ..art.pictures import draw_rows, own_hand, trick_rows
from ..bots.bot import check_turn
from ..bots.knowledge import Knowledge
from ..core.cards import Card, Cards
from ..core.english import sentences
from ..core.moves import DOUBLE_MISERE, PASS, Call, Move, NamedJoker, card_in
from ..core.view import Phase, View
from ..words.reasons import move_label
from .calling import LIKELY, call_reason
from .costs import CLOSE, CallCosts, CardCosts, Cost
from .discarding import discard_reason, nomination_reason
from .faults import fault_in
from .figures import chance_of, loses, rivals
from .following import follow_reason
from .ideas import Idea
from .leading import lead_reason
from .misere import misere_reason
from .words import (
    Reason,
    doing,
    left_bower_in_sight,
    left_bower_note,
    left_bower_seems_to_follow,
    named,
)

_FORCED = "The rules allow nothing else."
_HARDLY_MATTERS = "It hardly matters here."
_NO_IDEA = "The coach has no simple reason for this one."


def reason_for(known: Knowledge, move: Move, costly: int = 0) -> Reason | None:
    """The idea behind a move after the auction, if one fits. `costly` cards have done worse."""
    assert not isinstance(move, Call)
    if isinstance(move, Cards):
        return discard_reason(known, move)
    if isinstance(move, NamedJoker) and known.view.phase == Phase.NOMINATION:
        return nomination_reason(known, move)
    card = card_in(move)
    if known.misere:
        return misere_reason(known, card)
    reason = follow_reason(known, card, costly) if known.trick.cards else lead_reason(known, move)
    if reason and left_bower_in_sight(known, card):
        return reason._replace(names_left_bower=True)
    return reason


class Advice:
    """The coach's view of one decision, from one seat's view alone."""

    def __init__(self, view: View) -> None:
        check_turn(view)
        self.view = view
        self.costs = CallCosts(view) if view.phase == Phase.AUCTION else CardCosts(view)
        # Of moves that are as good as the best, one that can be explained teaches more.
        level = [m for m in self.costs.moves if abs(self.costs.of(m).worth) <= CLOSE]
        self.move: Move = next(filter(self._reason_for, (self.costs.best, *level)), self.costs.best)
        # Only a few discards are weighed, and the rest may be far worse.
        self.matters = len(level) < len(self.costs.moves) or view.phase == Phase.KITTY
        self._reason = self._reason_for(self.move) if self.matters else None

    def _reason_for(self, move: Move) -> Reason | None:
        costs = self.costs
        if isinstance(costs, CallCosts):
            return call_reason(self.view, costs)
        costly = [m for m in costs.moves if isinstance(m, Card) and costs.of(m).worth > CLOSE]
        return reason_for(costs.known, move, costs.known.bits.of(costly))

    @property
    def idea(self) -> Idea | None:
        return self._reason.idea if self._reason else None

    @property
    def reason(self) -> str:
        """At most 30 words, with no figures."""
        if self._reason:
            return self._reason.words(self.view)
        plain = _NO_IDEA if self.matters else _HARDLY_MATTERS
        if len(self.view.legal_moves) == 1:
            plain = _FORCED
        # Without the note, the card would seem to break the rule about following suit.
        if left_bower_seems_to_follow(self.view) and "left bower" not in self.suggestion:
            return sentences(plain, left_bower_note(self.view))
        return plain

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
        # A reason names the left bower itself.
        label = move_label(view.rules, self.move) if self._reason else named(view, self.move)
        return "Pass." if self.move == PASS else f"{verb} {label}."

    def __str__(self) -> str:
        return sentences(self.suggestion, self.reason)

    def __repr__(self) -> str:
        return f"<Advice: {self}>"

    def _repr_svg_(self) -> str:
        """The hand, with the cards to play or discard raised from it."""
        cards = Cards()
        if isinstance(self.move, Cards):
            cards = self.move
        elif not isinstance(self.move, Call):
            cards = Cards([card_in(self.move)])
        rows = [*trick_rows(self.view), (str(self), own_hand(self.view))]
        return draw_rows(rows, raised=cards)

    @cached_property
    def _others(self) -> dict[Move, Cost]:
        """The other moves that were weighed, best first."""
        others = {move: self.costs.of(move) for move in self.costs.moves if move != self.move}
        return dict(sorted(others.items(), key=lambda item: item[1].worth))

    @property
    def stake(self) -> float:
        """What the least bad of the faults would lose."""
        faults = (c.worth for c in self._others.values() if c.grade in ("slip", "mistake"))
        return min(faults, default=0)

    @property
    def numbers(self) -> str:
        """The contract's chance, and what the other moves would lose."""
        chance = chance_of(self.view, self.costs, self.move)
        return sentences(chance, rivals(self.view, self.move, self._others))

    # Another move than the coach's

    def is_costly(self, move: Move) -> bool:
        return self.costs.of(move).grade == "mistake"

    def _fault_in_call(self, costs: CallCosts, call: Call) -> str:
        if call == PASS:
            return "Your cards are worth a bid."
        rules, chance = self.view.rules, costs.prospects[call].chance
        if rules.is_inkle(call):
            return "An inkle cannot be the contract."
        is_timid = costs.best != PASS and rules.value(costs.best) > rules.value(call)
        if is_timid and chance >= costs.prospects[costs.best].chance:
            return "Your cards are worth more."
        return "It is likely to fail." if chance < LIKELY else ""

    def warning(self, move: Move) -> str:
        """What to say of a costly move, without giving the answer away."""
        if isinstance(self.costs, CardCosts):
            fault = fault_in(self.costs.known, move, self.move)
        else:
            fault = self._fault_in_call(self.costs, Call(str(move)))
        return sentences(f"{doing(self.view, move)} looks costly.", fault)

    def price(self, move: Move) -> str:
        """The figures for a move that has been shown to lose."""
        worse = f"going by what you can see, {doing(self.view, move)} {loses(self.costs.of(move))}."
        is_a_call = isinstance(move, Call)
        return sentences(worse, chance_of(self.view, self.costs, move) if is_a_call else "")


def advise(view: View) -> Advice:
    """The coach's move for the seat whose turn it is, and why."""
    return Advice(view)
