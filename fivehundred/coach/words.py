"""Phrases that the coach's reasons share."""

from __future__ import annotations

import re
from typing import NamedTuple

from ..bots.knowledge import Knowledge
from ..cards import Card, Cards, Suit
from ..english import capital, counted, listed, sentences
from ..moves import DOUBLE_MISERE, PASS, Call, Move, NamedJoker
from ..rules import Rules
from ..seats import partners, seat_name
from ..wording import title


class Reason(NamedTuple):
    """A named idea, and one or two sentences that apply it to these cards."""

    name: str
    text: str


def because(name: str, *parts: str) -> Reason:
    return Reason(name, sentences(*parts))


_RIVAL_DEFENDERS = {
    "your side's": "the defence's",
    "on your side": "else in the defence",
    "your side": "the defence",
    "no opponent": "nobody on the contractor's side",
    "the opponents have": "the contractor's side has",
    "the opponents need": "the contractor's side needs",
}


def for_rival_defenders(reason: Reason) -> Reason:
    """With three sides, those who defend together are not one side."""

    def reworded(found: re.Match[str]) -> str:
        phrase = _RIVAL_DEFENDERS[found[0].lower()]
        return capital(phrase) if found[0][0].isupper() else phrase

    return Reason(reason.name, re.sub("(?i)" + "|".join(_RIVAL_DEFENDERS), reworded, reason.text))


def move_label(rules: Rules, move: Move) -> str:
    if isinstance(move, Call):
        return "a pass" if move == PASS else rules.label(move)
    if isinstance(move, NamedJoker):
        suit = f"as a {move.suit.singular}" if move.suit else "with no suit"
        return f"{move.card.label} {suit}"
    return listed(move) if isinstance(move, Cards) else move.label


def percent(chance: float) -> str:
    """To the nearest five, and never as a certainty."""
    rounded = 5 * round(20 * chance)
    return "under 5%" if rounded < 5 else "over 95%" if rounded > 95 else f"about {rounded}%"


def player(k: Knowledge, seat: int) -> str:
    return "your partner" if partners(k.rules, k.seat) == (seat,) else seat_name(k.rules, seat)


def suit_of(k: Knowledge, card: Card) -> Suit:
    suit = k.order.suits[card]
    assert suit is not None
    return suit


def noun(k: Knowledge, suit: Suit) -> str:
    return "trump" if suit == k.order.trump else suit.singular


def still_out(k: Knowledge, cards: int, what: str) -> str:
    """Only a contractor who made all the discards knows that an unseen card is in a hand."""
    number = (cards & k.unseen).bit_count()
    knows = k.seat == k.view.contractor and k.view.contract != DOUBLE_MISERE
    return (
        f"{counted(number, what)} {'is' if number == 1 else 'are'}"
        f" {'still out' if knows else 'unseen'}"
    )


def is_lowest(k: Knowledge, card: Card) -> bool:
    """In its suit in this hand, counting touching cards as equal."""
    return not k.hand & k.bits.below(card) & ~k.equals(card)


def is_highest(k: Knowledge, card: Card) -> bool:
    return not k.hand & k.bits.above(card) & ~k.equals(card)


def gains_a_ruff(k: Knowledge, suit: Suit) -> bool:
    """Whether running out of a suit would let this hand ruff it."""
    can_ruff = k.trumps and k.order.has_trumps and not k.ruff_any_time
    return bool(can_ruff and k.out & k.bits.suit[suit])


def winning(k: Knowledge) -> str:
    """The card that is winning the trick, with its title if it is a bower."""
    return title(k.best, k.order)
