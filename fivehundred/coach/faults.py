"""What is wrong with a move. It is said only once the simulation has shown a loss."""

from __future__ import annotations

from ..bots.knowledge import Knowledge
from ..cards import ACE, Card, Cards
from ..english import listed, sentences
from ..moves import Move
from .words import is_lowest, player, winning


def _in_a_discard(k: Knowledge, cards: Cards) -> str:
    if k.misere:
        return "it keeps cards that are more likely to win a trick."
    winners = [card for card in cards if k.bits.bit[card] & k.bits.trumps or card.rank == ACE]
    return f"{listed(winners)} could win you tricks." if winners else ""


def _in_following(k: Knowledge, card: Card, better: Card) -> str:
    takes, better_takes = (bool(k.bits.bit[c] & k.bits.beating(k.best)) for c in (card, better))
    if takes and not better_takes:
        if k.misere:
            return f"it goes over {winning(k)}, and you can stay under."
        if k.winner in k.mates:
            return f"{player(k, k.winner)} is already winning with {winning(k)}."
    elif k.misere:
        return ""
    elif better_takes and not takes and k.winner in k.foes:
        return f"you can beat {winning(k)}."
    elif takes and k.bits.bit[better] & k.bits.below(card):
        return f"a lower card would beat {winning(k)} too."
    elif not takes and not is_lowest(k, card):
        return "it cannot win this trick, and you hold a lower card of its suit."
    return ""


def fault_in(k: Knowledge, move: Move, better: Move) -> str:
    """One sentence, or none where no simple fault fits."""
    if isinstance(move, Cards):
        return sentences(_in_a_discard(k, move))
    if not (isinstance(move, Card) and isinstance(better, Card)):
        return ""
    if k.trick.cards:
        return sentences(_in_following(k, move, better))
    if k.misere:
        return "It is not your lowest card of that suit." * (k.declaring and not is_lowest(k, move))
    if k.higher(move) and k.bits.bit[better] & k.bits.above(move):
        return "It leads low from a suit in which you can lead high."
    drawing = k.declaring and k.their_trumps and k.order.is_trump(better)
    return "The opponents may still have trumps." if drawing and not k.order.is_trump(move) else ""
