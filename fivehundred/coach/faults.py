"""What is wrong with a move. It is said only once the simulation has shown a loss."""

from ..bots.knowledge import Knowledge
from ..core.cards import ACE, Card, Cards
from ..core.english import listed, sentences
from ..core.moves import Move
from ..words.reasons import look_alike, suit_note, suit_notes, title
from .words import left_bower_unseen, noun, player, sides, winning


def _in_a_discard(known: Knowledge, cards: Cards, better: Cards) -> str:
    if known.misere:
        return f"it keeps {listed(better.without(cards))}, which the coach would not."
    thrown = cards.without(better)
    winners = [
        card for card in thrown if known.bits.bit[card] & known.bits.trumps or card.rank == ACE
    ]
    names = listed(title(card, known.order) for card in winners)
    return f"{names} could win you a trick." if winners else ""


def _in_following(known: Knowledge, card: Card, better: Card) -> str:
    takes, better_takes = (known.would_win(c) for c in (card, better))
    if takes and not better_takes:
        if known.misere:
            return f"it goes over {winning(known)}, and you can stay under."
        if known.winner in known.mates:
            return f"{player(known, known.winner)} is already winning with {winning(known)}."
    elif known.misere:
        return ""
    elif better_takes and not takes and known.winner in known.foes:
        return f"you can beat {winning(known)} with {title(better, known.order)}."
    elif takes and known.is_under(better, card):
        return f"a lower card would beat {winning(known)} too."
    elif not takes and known.is_under(better, card):
        return f"it cannot beat {winning(known)}, and you hold a lower card of its suit."
    return ""


def _in_a_lead(known: Knowledge, card: Card, better: Card) -> str:
    if known.misere:
        has_lower = known.declaring and known.is_under(better, card)
        return "it is not your lowest card of that suit." if has_lower else ""
    if known.higher(card) and not known.higher(better) and known.is_under(card, better):
        suit = known.suit_of(better)
        left = known.order.left_bower
        is_confusing = left_bower_unseen(known, suit, above=better)
        return sentences(
            f"you hold {title(better, known.order)}, and {sides(known).no_foe} has a higher"
            f" {noun(known, suit)}.",
            suit_note(left, known.order) if left and is_confusing else "",
        )
    drawing = known.declaring and known.their_trumps and known.order.is_trump(better)
    if drawing and not known.order.is_trump(card):
        return "the opponents may still have trumps."
    return ""


def fault_in(known: Knowledge, move: Move, better: Move) -> str:
    """One sentence, or none where no simple fault fits."""
    if isinstance(move, Cards) and isinstance(better, Cards):
        return sentences(_in_a_discard(known, move, better))
    if not (isinstance(move, Card) and isinstance(better, Card)):
        return ""
    if not known.trick.cards:
        return sentences(_in_a_lead(known, move, better))
    if not (fault := _in_following(known, move, better)):
        return ""
    bower = look_alike(known.view.hand, known.trick.led, known.order)
    return sentences(fault, suit_notes(bower, known.order))
