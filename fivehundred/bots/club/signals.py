"""Partners' signal: an eight, nine or ten under partner's lead asks for that suit again."""

from ...core.cards import Card, Suit
from ...core.moves import card_in
from ...core.seats import same_side
from ...core.tricks import Trick, winning_card
from ..knowledge import Knowledge
from .card_play import play_by_rule

ENCOURAGING_RANKS = (8, 9, 10)


def _may_signal(known: Knowledge, trick: Trick, place: int) -> bool:
    """Whether partner has led a plain suit for the first time, and is still winning."""
    first_round = next(t for t in (*known.view.tricks, known.trick) if t.led == trick.led)
    is_winning = winning_card(trick.cards[:place], trick.led, known.order) == trick.cards[0]
    is_partners = same_side(known.rules, trick.seats[0], trick.seats[place])
    return trick == first_round and is_winning and is_partners and trick.led != known.order.trump


def encouraging_card(known: Knowledge) -> Card | None:
    """The card with which to ask for more of the suit led, when holding its next winner."""
    play = play_by_rule(known.view, "encourage")
    return card_in(play) if play else None


def encouraged_suits(known: Knowledge) -> dict[Suit | None, tuple[int, Card]]:
    """The suits that this side has asked for, each with the seat that asked and its card."""
    found = {}
    for trick in known.view.tricks:
        for place, (seat, card) in enumerate(zip(trick.seats, trick.cards, strict=True)):
            if not place or seat not in known.mates or card.rank not in ENCOURAGING_RANKS:
                continue
            is_under = known.bits.bit[trick.cards[0]] & known.bits.beating(card)
            if (
                is_under
                and known.order.suits[card] == trick.led
                and _may_signal(known, trick, place)
            ):
                found[trick.led] = seat, card
    return found
