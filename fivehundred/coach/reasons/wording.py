"""Putting a reason into words, for the seat whose view it is.

A blank takes a card, cards, a suit, a call or a number. After a colon it may have:

- `who` or `whose` for a seat, `one` for a suit's singular, and `or` for a list;
- `doing`, `order` or `play` for a move: "leading 7♠", "lead 7♠" or "7♠";
- `#` for a number in figures, or a noun for it to count.
"""

import re
from string import Formatter
from typing import Any

from ...core.cards import JACK, NO_TRUMPS, Card, Suit
from ...core.english import capital, counted, in_words, listed
from ...core.moves import Call, NamedJoker
from ...core.order import order_for
from ...core.seats import partners, same_side, seat_name
from ...core.view import Phase, View
from ...words.reasons import move_label
from ..words import doing, left_bower_note, ordering
from .claims import Claim, Reason, claim
from .phrases import PHRASES

MOST_WORDS = 40
_LEFT_BOWER = "left bower"
_OWNED_JOKER = re.compile("([Yy]our|'s) the ((?:second )?joker)")
SETTLED = {"already_made", "already_beaten", "past_catching"}
# These mean nothing without the claim that follows.
_LEAD_INS = {"contrast", "works", "lie_badly", *SETTLED}
# These say which cards of a suit are higher, and an unseen left bower would seem to be one.
_NOTHING_HIGHER = {
    *("keep_top", "highest_to_come", "throws_top", "cash_before_ruff", "cash_sure", "winners"),
    *("drive_out", "second_best", "throws_better", "keep_higher", "underleads"),
}


def _words_of_the_table(view: View) -> dict[str, str]:
    """With three sides, those who defend together are not one side."""
    rules, contractor = view.rules, view.contractor
    is_defending = contractor is not None and not same_side(rules, view.seat, contractor)
    are_rivals = rules.sides == 3 and is_defending
    has_partner = bool(partners(rules, view.seat))
    joker = "a joker" if rules.two_jokers else "the joker"
    return {
        "us": "the defence" if are_rivals else "your side" if has_partner else "you",
        "they": "the contractor's side" if are_rivals else "an opponent",
        "no_foe": "nobody on the contractor's side" if are_rivals else "no opponent",
        "helpers": "partner and kitty" if has_partner else "the kitty",
        "ruffer": joker if view.trump == NO_TRUMPS else "a trump",
        "price": "loses its whole value" if rules.failed_bid == "minus" else "pays the defenders",
    }


class _Writer(Formatter):
    """It gives the left bower its title at the first mention, and notes the suits mentioned."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._order = order_for(view.trump or NO_TRUMPS)
        self._has_named_left_bower = False
        self.suits: set[Suit | None] = set()
        self.cards: set[Card] = set()

    def write(self, said: Claim) -> str:
        if "trumps" in said.fields:
            self._order = order_for(said.fields["trumps"])
        return self.format(PHRASES[said.kind], **_words_of_the_table(self._view), **said.fields)

    def _card(self, card: Card) -> str:
        self.suits.add(self._order.suits[card])
        self.cards.add(card)
        if card != self._order.left_bower or self._has_named_left_bower:
            return card.label
        self._has_named_left_bower = True
        return f"{card.label} (the {_LEFT_BOWER})"

    def _suit(self, suit: Suit, spec: str) -> str:
        self.suits.add(suit)
        if suit == self._view.trump:
            return "trump" if spec == "one" else "trumps"
        return suit.singular if spec == "one" else suit.plural

    def _seat(self, seat: int) -> str:
        view = self._view
        if seat == view.seat:
            return "you"
        is_the_partner = partners(view.rules, view.seat) == (seat,)
        return "your partner" if is_the_partner else seat_name(view.rules, seat)

    def _number(self, number: int, spec: str) -> str:
        if spec == "who":
            return self._seat(number)
        if spec == "whose":
            return "your" if number == self._view.seat else f"{self._seat(number)}'s"
        if spec == "#":
            return f"{number:,}"
        return counted(number, spec) if spec else in_words(number)

    def format_field(self, value: Any, spec: str) -> str:
        if spec in ("doing", "order"):
            words = (doing if spec == "doing" else ordering)(self._view, value)
            self._has_named_left_bower |= _LEFT_BOWER in words
            return words
        if isinstance(value, Card):
            return self._card(value)
        if isinstance(value, Suit):
            return self._suit(value, spec)
        if isinstance(value, Call | NamedJoker):
            return move_label(self._view.rules, value)
        if isinstance(value, int):
            return self._number(value, spec)
        if isinstance(value, tuple):
            return listed((self.format_field(each, "") for each in value), spec or "and")
        return str(value)


def _could_mislead(reason: Reason, view: View, writer: _Writer) -> bool:
    """Whether somebody who took the left bower for a plain jack would doubt what was written."""
    left = order_for(view.trump or NO_TRUMPS).left_bower
    if left is None:
        return False
    if reason.claims[0].kind == "all_winners" and left in view.hand:
        return True
    if left in view.hand or left in view.trick.cards:
        return left.suit in writer.suits or left.suit == view.trick.led
    has_gone = any(left in trick.cards for trick in view.tricks)
    under_it = (card for card in writer.cards if card.suit == left.suit and card.rank < JACK)
    return not has_gone and any(under_it) and any(c.kind in _NOTHING_HIGHER for c in reason.claims)


def words(reason: Reason, view: View) -> str:
    writer = _Writer(view)
    text = f"{reason.idea.title}." if reason.idea and reason.is_titled else ""
    for said in map(writer.write, reason.claims):
        text += f" {said}" if text.endswith(",") else f" {capital(said)}"
    is_in_hand = view.phase in (Phase.KITTY, Phase.PLAY)
    if is_in_hand and _LEFT_BOWER not in text and _could_mislead(reason, view, writer):
        text += f" {left_bower_note(view)}"
    return _OWNED_JOKER.sub(r"\1 \2", text).strip()


def shortened(reason: Reason, view: View, most: int = MOST_WORDS) -> Reason:
    """Without its last claims, or before the play its title, if they take it over the limit."""
    while len(words(reason, view).split()) > most or reason.claims[-1].kind in _LEAD_INS:
        if reason.is_titled and view.phase in (Phase.AUCTION, Phase.KITTY):
            reason = reason._replace(is_titled=False)
        elif sum(each.kind not in _LEAD_INS for each in reason.claims[:-1]):
            reason = reason._replace(claims=reason.claims[:-1])
        else:
            break
    return reason


def contrasted(reason: Reason, fault: Reason, view: View, most: int = MOST_WORDS) -> Reason:
    """As much of a reason as fits before the fault of a worse move."""
    if any(each.kind == fault.claims[0].kind for each in reason.claims):
        return reason
    for count in range(len(reason.claims), 0, -1):
        both = reason._replace(claims=(*reason.claims[:count], claim("contrast"), fault.claims[0]))
        if len(words(both, view).split()) <= most:
            return both
    return reason
