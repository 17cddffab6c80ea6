"""Putting a reason into words, for the seat whose view it is.

Beyond the blanks of `fivehundred.words.wording`, a move may have `doing` or `order`, for
"leading 7♠" or "lead 7♠", and several may have `doing any`. A chance is given to the nearest five
per cent.
"""

import re
from typing import Any

from ...core.cards import JACK, NO_TRUMPS, Card, Suit
from ...core.order import order_for
from ...core.seats import partners, same_side
from ...core.view import Phase, View
from ...words.claims import Claim, Claims, claim
from ...words.wording import Writer, title
from ..words import doing, doing_any, left_bower_note, ordering, percent
from .claims import Reason
from .phrases import PHRASES

MOST_WORDS = 40
_LEFT_BOWER = "left bower"
_OWNED_JOKER = re.compile("([Yy]our|'s) the ((?:second )?joker)")
SETTLED = {"already_made", "already_beaten", "past_catching"}
# These mean nothing without the claim that follows.
_LEAD_INS = {"contrast", "works", "lie_badly", *SETTLED}
# These say why not a trump, and leave the next claim to say why this card.
_CHANGES_OF_PLAN = {"trumps_are_drawn", "stop_drawing", "stop_outranked", "leave_the_master"}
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


class _Writer(Writer):
    """It gives the left bower its title at the first mention, and notes the suits mentioned."""

    def __init__(self, view: View) -> None:
        super().__init__(view.rules, order_for(view.trump or NO_TRUMPS), view.seat)
        self._view = view
        self._has_named_left_bower = False
        self.suits: set[Suit | None] = set()
        self.cards: set[Card] = set()

    def write(self, said: Claim) -> str:
        if "trumps" in said.fields:
            self.order = order_for(said.fields["trumps"])
        return self.format(PHRASES[said.kind], **_words_of_the_table(self._view), **said.fields)

    def card(self, card: Card, spec: str) -> str:
        self.suits.add(self.order.suits[card])
        self.cards.add(card)
        if card != self.order.left_bower or self._has_named_left_bower:
            return card.label
        self._has_named_left_bower = True
        return title(card, self.order)

    def suit(self, suit: Suit, spec: str) -> str:
        self.suits.add(suit)
        if suit == self._view.trump:
            return "trump" if spec == "one" else "trumps"
        return super().suit(suit, spec)

    def seat(self, seat: int) -> str:
        return "your partner" if partners(self.rules, self.you) == (seat,) else super().seat(seat)

    def format_field(self, value: Any, spec: str) -> str:
        if spec in ("doing", "order"):
            words = (doing if spec == "doing" else ordering)(self._view, value)
            self._has_named_left_bower |= _LEFT_BOWER in words
            return words
        if spec == "doing any":
            return doing_any(self._view, value)
        if isinstance(value, float) and not spec:
            return percent(value)
        return super().format_field(value, spec)


def _could_mislead(reason: Reason, view: View, writer: _Writer) -> bool:
    """Whether somebody who took the left bower for a plain jack would doubt what was written."""
    left = order_for(view.trump or NO_TRUMPS).left_bower
    if left is None:
        return False
    if reason.claims[0].kind == "all_winners" and left in view.hand:
        return True
    said = [each.fields for each in reason.claims]
    if left in view.hand or left in view.trick.cards:
        is_judged = any(fields.get("card") == left for fields in said)
        return is_judged or left.suit in writer.suits or left.suit == view.trick.led
    if any(left in trick.cards for trick in view.tricks):
        return False
    # A player who is said to have none of its printed suit may yet play it.
    if any("seat" in fields and fields.get("suit") == left.suit for fields in said):
        return True
    under_it = (card for card in writer.cards if card.suit == left.suit and card.rank < JACK)
    return any(under_it) and any(c.kind in _NOTHING_HIGHER for c in reason.claims)


def words(reason: Reason, view: View) -> str:
    writer = _Writer(view)
    heading = f"{reason.idea.title}." if reason.idea and reason.is_titled else ""
    text = writer.write_all(reason.claims, heading)
    is_in_hand = view.phase in (Phase.KITTY, Phase.PLAY)
    if is_in_hand and _LEFT_BOWER not in text and _could_mislead(reason, view, writer):
        text += f" {left_bower_note(view)}"
    return _OWNED_JOKER.sub(r"\1 \2", text).strip()


def remarks(claims: Claims, view: View) -> str:
    """Claims that stand beside a reason, such as its figures."""
    return _Writer(view).write_all(claims)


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
    least = 2 if reason.claims[0].kind in _CHANGES_OF_PLAN else 1
    for count in range(len(reason.claims), least - 1, -1):
        both = reason._replace(claims=(*reason.claims[:count], claim("contrast"), fault.claims[0]))
        if len(words(both, view).split()) <= most:
            return both
    return reason
