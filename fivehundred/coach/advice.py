"""What the coach would do, why, and how much it matters."""

from __future__ import annotations

from functools import cached_property

from ..bots.bidding import bid_prospects, expert_call, pass_prospect
from ..bots.bot import check_turn
from ..bots.club import club_move
from ..bots.expert import choose_from
from ..bots.kitty import discards_in_order
from ..bots.knowledge import Knowledge
from ..bots.weighing import Gap, Weighing, chance_for
from ..cards import Card, Cards, in_pack_order
from ..english import capital, listed, sentences
from ..moves import PASS, Call, Move, NamedJoker, card_in
from ..view import Phase, View
from .calling import call_reason, discard_reason, nomination_reason
from .following import follow_reason
from .leading import lead_reason
from .misere import misere_reason
from .words import Reason, because, move_label

# In points a deal, on average over the layouts that fit what the seat has seen.
CLOSE, COSTLY = 5, 30
# A forecast is good to about a quarter of a trick, which is worth about this much.
_BIDDING_ERROR = 20
_SEED = "coach"


def rounded(points: float) -> int:
    return 5 * round(points / 5) if points < 50 else 10 * round(points / 10)


class Advice:
    """The coach's view of one decision, from one seat's view alone."""

    def __init__(self, view: View) -> None:
        check_turn(view)
        self.view = view
        self.move: Move
        self._costs: dict[Move, Gap] = {}
        self._weighing: Weighing | None = None
        if view.phase == Phase.AUCTION:
            self._prospects = {p.call: p for p in (pass_prospect(view), *bid_prospects(view))}
            self.move = call = expert_call(view)
            for other, prospect in self._prospects.items():
                gap = self._prospects[call].points - prospect.points
                self._costs[other] = Gap(gap, _BIDDING_ERROR * (other != call))
            return
        self._k, self.move = Knowledge(view), club_move(view)
        moves = discards_in_order(view)[:3] if view.phase == Phase.KITTY else view.legal_moves
        self._weighing = weighing = Weighing(self._k, moves, chance_for(view, _SEED)).try_all()
        # A few layouts judge a discard or a nomination no better than the rule of thumb does.
        if view.phase == Phase.PLAY:
            self.move = choose_from(self._k, weighing, self.move)
        self._costs = {move: weighing.gap(self.move, move) for move in moves}

    def cost(self, move: Move) -> Gap:
        """What a legal move loses against the coach's."""
        if isinstance(move, Cards):
            move = in_pack_order(move)
        if move in self._costs:
            return self._costs[move]
        pair = Weighing(self._k, (self.move, move), chance_for(self.view, _SEED)).try_all()
        return pair.gap(self.move, move)

    def is_costly(self, move: Move) -> bool:
        points, error = self.cost(move)
        return points >= COSTLY and points > 2 * error

    @property
    def chance(self) -> float | None:
        """That the contract is made, after the coach's move. None during the auction."""
        return self._weighing.chance(self.move) if self._weighing else None

    @cached_property
    def close(self) -> list[Move]:
        """The other moves that are as good, or too near to tell apart. The nearest come first."""
        ranked = sorted(self._costs, key=lambda move: self._costs[move].points)
        return [
            move
            for move in ranked
            if move != self.move
            and self._costs[move].points <= max(CLOSE, min(COSTLY, 2 * self._costs[move].error))
        ]

    @cached_property
    def reason(self) -> Reason | None:
        view, move = self.view, self.move
        if len(view.legal_moves) == 1:
            return because("forced", f"{move_label(view.rules, move)} is all that the rules allow.")
        if isinstance(move, Call):
            return call_reason(view, move, self._prospects)
        k = self._k
        if isinstance(move, Cards):
            return discard_reason(k, move)
        if isinstance(move, NamedJoker) and view.phase == Phase.NOMINATION:
            return nomination_reason(k, move)
        if isinstance(move, Card) and not k.legal & ~k.equals(move):
            equals = listed(k.bits.cards(k.legal))
            return because(
                "equals", f"{equals} are equals: no card that is still in play lies between them."
            )
        if k.misere:
            return misere_reason(k, card_in(move))
        return follow_reason(k, card_in(move)) if view.trick.cards else lead_reason(k, move)

    @property
    def suggestion(self) -> str:
        view, move = self.view, self.move
        if move == PASS:
            return "Pass."
        verb = {Phase.AUCTION: "Bid", Phase.KITTY: "Give up", Phase.NOMINATION: "Keep"}.get(
            view.phase, "Play" if view.trick.cards else "Lead"
        )
        if isinstance(move, Cards) and view.contract != "double-misere":
            verb = "Discard"
        return f"{verb} {move_label(view.rules, move)}."

    @property
    def why(self) -> str:
        no_rule = (
            "No simple rule covers this: it did best over the layouts that fit what you have seen."
        )
        return self.reason.text if self.reason else no_rule

    @property
    def matters(self) -> str:
        """How much the choice matters, and what else would do."""
        if self.reason and self.reason.name in ("forced", "equals"):
            return ""
        others = {move: gap.points for move, gap in self._costs.items() if move != self.move}
        worse = {move: points for move, points in others.items() if move not in self.close}
        if not worse:
            return "It is close: nothing much hangs on this choice."
        names = [move_label(self.view.rules, move) for move in self.close[:3]]
        if self.view.phase == Phase.KITTY:
            names = [f"giving up {name}" for name in names[:1]]
        least = rounded(min(worse.values()))
        if not self.close:
            weight = "It matters" if least >= COSTLY else "It matters a little"
            return f"{weight}: the next best loses about {least} points on average."
        worst = max(worse, key=worse.__getitem__)
        careful = ""
        if self.view.phase == Phase.PLAY and worse[worst] >= COSTLY:
            loses = f"loses about {rounded(worse[worst])} points on average"
            careful = f"{move_label(self.view.rules, worst)} {loses}."
        return sentences(f"It is close: {listed(names, 'or')} would do about as well.", careful)

    def __str__(self) -> str:
        return sentences(self.suggestion, self.why, self.matters)

    def warning(self, move: Move) -> str:
        """What to say before a costly move."""
        points = rounded(self.cost(move).points)
        label = capital(move_label(self.view.rules, move))
        if isinstance(move, Cards):
            label = f"Giving up {move_label(self.view.rules, move)}"
        return f"{label} loses about {points} points on average, going by what you can see."
