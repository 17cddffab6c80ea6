"""What the coach would do, and why."""

from functools import cached_property, partial

from ..art.pictures import draw_rows, own_hand, trick_rows
from ..bots.bidding.indications import with_conventions, would_mislead
from ..bots.bot import check_turn
from ..core.cards import Card, Cards
from ..core.english import capital, sentences
from ..core.moves import Call, Move, card_in
from ..core.notation import CardsText
from ..core.view import Phase, View
from ..words.claims import Claims, claim
from .costs import CLOSE, CallCosts, CardCosts, Cost
from .figures import chance_of, loss, rivals
from .ideas import Idea
from .legal import legal_move
from .reasons.call_faults import call_fault, misleading
from .reasons.calling import call_reason
from .reasons.claims import Reason, against
from .reasons.plans import is_past_catching, plan_for, settled
from .reasons.playing import among_equals, contrast_for, fault_in, instead, reason_for
from .reasons.wording import contrasted, remarks, shortened, words
from .words import ordering


class Advice:
    """The coach's view of one decision, from one seat's view alone.

    `move` is its choice and `reason` says why. `why_not(move)` speaks of any other, `is_costly`
    says whether that is a mistake, `plan` is for the whole hand, and `numbers` has the figures.
    """

    def __init__(self, view: View) -> None:
        check_turn(view)
        self.view = view
        self.costs = costs = CallCosts(view) if view.phase == Phase.AUCTION else CardCosts(view)
        level = [move for move in costs.moves if abs(costs.of(move).worth) <= CLOSE]
        self.move: Move = costs.best
        if isinstance(costs, CardCosts):
            # Of moves that are as good as the best, one that can be explained teaches more.
            explained = (move for move in (costs.best, *level) if reason_for(costs.known, move))
            self.move = next(explained, costs.best)
        # Only a few discards are weighed, and the rest may be far worse.
        self.matters = len(level) < len(costs.moves) or view.phase == Phase.KITTY

    def _for_a_call(self, costs: CallCosts) -> Reason:
        is_for_the_score = costs.best not in (costs.count.call, costs.on_the_cards_alone.best)
        return call_reason(costs.count, costs.best, costs.chance_of, is_for_the_score)

    def _for_a_card(self, costs: CardCosts) -> Reason:
        known, move, legal = costs.known, self.move, self.view.legal_moves
        if len(legal) == 1:
            return Reason(None, (claim("forced"),))
        if is_past_catching(known):
            return Reason(None, (claim("past_catching"),))
        reason = reason_for(known, move)
        if isinstance(move, Card) and known.equals(move).bit_count() == len(legal):
            return among_equals(known, move, reason)
        worse = [other for other, cost in self._others.items() if cost.is_a_fault]
        contrast = contrast_for(known, reason, worse, partial(self._fault_in, costs))
        if not reason:
            return contrast or Reason(None, (claim("does_best", move=move),)).after(settled(known))
        return contrasted(reason, contrast, self.view) if contrast else reason.after(settled(known))

    @cached_property
    def why(self) -> Reason:
        """`reason`, as data."""
        costs = self.costs
        found = self._for_a_call(costs) if isinstance(costs, CallCosts) else self._for_a_card(costs)
        return shortened(found, self.view)

    @property
    def idea(self) -> Idea | None:
        return self.why.idea

    @property
    def reason(self) -> str:
        """The idea, and what it does with these cards, in at most 40 words."""
        return words(self.why, self.view)

    @property
    def suggestion(self) -> str:
        return f"{capital(ordering(self.view, self.move))}."

    @cached_property
    def whole_hand(self) -> Reason:
        """`plan`, as data."""
        if isinstance(self.costs, CallCosts):
            return self.why._replace(is_titled=False).adding(claim("first", move=self.move))
        return plan_for(self.costs.known, self.move, self.why)

    @property
    def plan(self) -> str:
        """The aim, the hand's winners and losers, and what to do first."""
        return words(self.whole_hand, self.view)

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
        return min((cost.worth for cost in self._others.values() if cost.is_a_fault), default=0)

    @property
    def figures(self) -> Claims:
        """`numbers`, as data."""
        return [*chance_of(self.view, self.costs, self.move), *rivals(self.view, self._others)]

    @property
    def numbers(self) -> str:
        """The contract's chance, and what the other moves would lose."""
        return remarks(self.figures, self.view)

    # Another move than the coach's

    def is_costly(self, move: CardsText) -> bool:
        """Whether a legal move is a mistake: shown to lose 30 points a deal or more."""
        return self.costs.of(legal_move(self.view, move)).grade == "mistake"

    def _fault_in(self, costs: CardCosts, move: Move) -> Reason | None:
        layouts = costs.layouts_where_it_gains(self.move, move)
        return fault_in(costs.known, move, self.move, costs.playouts, layouts)

    def _as_good(self, move: Move) -> Reason:
        costs = self.costs
        if isinstance(costs, CardCosts) and isinstance(move, Card) and isinstance(self.move, Card):
            both = costs.known.bits.of([move, self.move])
            if costs.known.equals(move) & both == both:
                return against(Idea.EQUALS, claim("equals", cards=costs.known.bits.cards(both)))
        kind = "as_good" if costs.of(move).grade == "close" else "gamble"
        return against(None, claim(kind, move=move, other=self.move))

    def against(self, move: Move) -> Reason:
        """`why_not`, as data."""
        costs = self.costs
        if move == self.move:
            return self.why
        if isinstance(move, Call) and would_mislead(self.view, move):
            return misleading(self.view, move)
        if not costs.of(move).is_a_fault:
            return self._as_good(move)
        if isinstance(costs, CallCosts):
            return call_fault(costs.count, Call(str(move)), costs.best, self.why)
        return self._fault_in(costs, move) or instead(costs.known, move, self.move)

    def why_not(self, move: CardsText) -> str:
        """What another legal move would cost, or that it is as good."""
        return words(self.against(legal_move(self.view, move)), self.view)

    def warning(self, move: Move) -> str:
        """The start of `why_not`, which fits over a crowded table."""
        fault = self.against(move)
        is_its_own = fault.claims[0].kind != "prefer"
        why = words(fault._replace(claims=fault.claims[:1]), self.view) if is_its_own else ""
        return sentences(remarks([claim("looks_costly", move=move)], self.view), why)

    def price(self, move: Move) -> Claims:
        """The figures for a move that has been shown to lose."""
        chance = chance_of(self.view, self.costs, move) if isinstance(move, Call) else []
        return [claim("going_by_sight"), loss(move, self.costs.of(move)), *chance]


def advise(view: View, conventions: str | None = None) -> Advice:
    """The coach's move for the seat whose turn it is, and why.

    That side's `conventions` are "natural" or "indications". Unless given, they are the table's.
    """
    check_turn(view)
    return Advice(with_conventions(view, conventions))
