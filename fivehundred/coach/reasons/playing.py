"""The reason for any move after the auction, and against any that has been shown to lose."""

from collections import Counter
from collections.abc import Callable, Sequence

from ...bots.knowledge import Knowledge
from ...bots.simulation.playouts import Playouts
from ...core.cards import Card, Cards
from ...core.moves import Call, Move, NamedJoker, Play, card_in
from ...core.view import Phase
from ...words.claims import claim
from ..ideas import Idea
from .claims import Reason, against, because
from .discarding import discard_fault, discard_reason, nomination_fault, nomination_reason
from .faults import clear_lead_fault, following_fault, likely_lead_fault, naming_fault
from .following import follow_reason
from .leading import lead_reason
from .lines import Fate, lost_winners
from .misere import misere_fault, misere_reason

_LINES = 16
# A consequence is named only if it shows in this share of the lines.
_TYPICAL = 0.4


def reason_for(known: Knowledge, move: Move) -> Reason | None:
    """The idea behind a move, if one fits."""
    assert not isinstance(move, Call)
    if isinstance(move, Cards):
        return discard_reason(known, move)
    if isinstance(move, NamedJoker) and known.view.phase == Phase.NOMINATION:
        return nomination_reason(known, move)
    if known.misere:
        return misere_reason(known, card_in(move))
    return follow_reason(known, card_in(move)) if known.trick.cards else lead_reason(known, move)


def among_equals(known: Knowledge, card: Card, reason: Reason | None) -> Reason:
    """Where every card that may be played does the same job: that job, if it is to win."""
    equals = claim("equals", cards=known.bits.cards(known.legal))
    if reason and not known.misere and (not known.trick.cards or known.would_win(card)):
        return reason._replace(claims=(reason.claims[0], equals))
    return because(Idea.EQUALS, equals)


def _consequence(
    known: Knowledge, card: Card, better: Play, playouts: Playouts, layouts: list[int]
) -> Reason | None:
    """What most often becomes of a card in hand that would have won after the better move."""
    layouts = layouts[:: max(1, len(layouts) // _LINES)][:_LINES]
    if not layouts:
        return None
    ours = [known.seat, *known.mates]
    fates: Counter[tuple[Fate, Card]] = Counter()
    highs = {}
    for good, bad in zip(
        playouts.lines(better, layouts), playouts.lines(card, layouts), strict=True
    ):
        for lost in lost_winners(known.order, ours, good, bad):
            if lost.card in known.view.hand and lost.card != card and lost.fate != Fate.CRASHED:
                fates[lost.fate, lost.card] += 1
                highs[lost.fate, lost.card] = lost.by
    for (fate, top), times in fates.most_common(1):
        if times < _TYPICAL * len(layouts):
            break
        # A card that falls in a suit which neither move touches is a side effect.
        is_touched = known.order.suits[top] in map(known.order.suits.get, (card, card_in(better)))
        if fate == Fate.BEATEN and is_touched:
            falls = claim("may_fall", card=card, top=top, high=highs[fate, top])
            return against(Idea.SAVE_HIGH_CARDS, falls)
        if fate == Fate.RUFFED and known.order.has_trumps:
            return against(Idea.CASH, claim("may_be_ruffed", card=card, top=top))
    return None


def fault_in(
    known: Knowledge, move: Move, better: Move, playouts: Playouts, layouts: list[int]
) -> Reason | None:
    """`layouts` are those of the play-outs on which `better` does better."""
    if isinstance(move, Cards) and isinstance(better, Cards):
        return discard_fault(known, move, better)
    if known.view.phase == Phase.NOMINATION:
        return nomination_fault(known, NamedJoker(str(move)), NamedJoker(str(better)))
    assert isinstance(move, Card | NamedJoker) and isinstance(better, Card | NamedJoker)
    card, other = card_in(move), card_in(better)
    if isinstance(move, NamedJoker) and isinstance(better, NamedJoker):
        return naming_fault(known, move, better)
    if known.misere:
        return misere_fault(known, card, other)
    if known.trick.cards:
        return following_fault(known, card, other)
    seen = clear_lead_fault(known, card, other) or likely_lead_fault(known, card, other)
    # Between two winners, what follows is more the club players' way than the card's doing.
    if seen or not isinstance(move, Card) or not (known.higher(card) or known.higher(other)):
        return seen
    return _consequence(known, move, better, playouts, layouts)


def _first_kind(reason: Reason | None) -> str:
    return reason.claims[0].kind if reason else ""


def contrast_for(
    known: Knowledge,
    reason: Reason | None,
    worse: Sequence[Move],
    fault_of: Callable[[Move], Reason | None],
) -> Reason | None:
    """The fault of a worse move that the reason fits too, or that it leaves unanswered.

    The most tempting of the `worse` moves comes first.
    """
    if reason:
        named = [field for each in reason.claims for field in each.fields.values()]
        kind = _first_kind(reason)
        alike = [move for move in worse if _first_kind(reason_for(known, move)) == kind]
        if alike and not any(move in named for move in alike):
            return next(filter(None, map(fault_of, reversed(alike))), None)
        if len(reason.claims) > 1:
            return None
    fault = fault_of(worse[0]) if worse else None
    return None if fault and reason and fault.idea == reason.idea else fault


def instead(known: Knowledge, move: Move, better: Move) -> Reason:
    """Where no fault is known: the better move, and the reason for it."""
    if reason := reason_for(known, better):
        return against(reason.idea, claim("prefer", move=better), *reason.claims)
    return against(None, claim("does_worse", move=move))
