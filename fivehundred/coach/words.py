"""Phrases that the coach's reasons share."""

from typing import NamedTuple

from ..bots.knowledge import Knowledge
from ..core.cards import JACK, NO_TRUMPS, Card, Suit
from ..core.english import sentences
from ..core.moves import DOUBLE_MISERE, PASS, Call, Move
from ..core.order import order_for
from ..core.seats import partners, seat_name
from ..core.view import Phase, View
from ..words.reasons import move_label, title
from .ideas import Idea


class Reason(NamedTuple):
    """An idea, and what makes it fit these cards.

    With `names_left_bower`, the words would mislead somebody who took that card for a plain jack.
    """

    idea: Idea
    text: str
    names_left_bower: bool = False

    def words(self, view: View) -> str:
        needs_note = self.names_left_bower and "left bower" not in self.text
        note = left_bower_note(view) if needs_note else ""
        return sentences(f"{self.idea.title}.", self.text, note)


def left_bower_note(view: View) -> str:
    left = order_for(view.trump or NO_TRUMPS).left_bower
    return f"{left.label}, the left bower, is a trump." if left else ""


def left_bower_seems_to_follow(view: View) -> bool:
    """Whether this seat holds the left bower, and the suit that is printed on it was led."""
    left = order_for(view.trump or NO_TRUMPS).left_bower
    if view.phase != Phase.PLAY or left is None:
        return False
    return left in view.hand and left.suit == view.trick.led


def named(view: View, move: Move) -> str:
    """A move's label, with the left bower's title."""
    order = order_for(view.trump or NO_TRUMPS)
    if view.phase == Phase.PLAY and order.left_bower and move == order.left_bower:
        return title(order.left_bower, order)
    return move_label(view.rules, move)


def doing(view: View, move: Move) -> str:
    """A move as the subject of a sentence. Its verb tells the card 8♦ from the bid."""
    if move == PASS:
        return "passing"
    verb = {
        Phase.AUCTION: "bidding",
        Phase.KITTY: "giving up" if view.contract == DOUBLE_MISERE else "discarding",
        Phase.NOMINATION: "keeping",
    }.get(view.phase, "playing" if view.trick.cards else "leading")
    if isinstance(move, Call) and view.rules.is_inkle(move):
        verb = "inkling"
    return f"{verb} {named(view, move)}"


class SideWords(NamedTuple):
    """What to call those who play with this seat, and those who play against it."""

    us: str
    no_foe: str
    foes_have: str


_TWO_SIDES = SideWords(
    us="your side",
    no_foe="no opponent",
    foes_have="the opponents have",
)
_RIVAL_DEFENDERS = SideWords(
    us="the defence",
    no_foe="nobody on the contractor's side",
    foes_have="the contractor's side has",
)


def sides(known: Knowledge) -> SideWords:
    """The words for each side. With three sides, those who defend together are not one side."""
    return _RIVAL_DEFENDERS if known.rules.sides == 3 and not known.declaring else _TWO_SIDES


def percent(chance: float) -> str:
    """A chance in words, to the nearest five per cent and never as a certainty."""
    rounded = 5 * round(20 * chance)
    return "under 5%" if rounded < 5 else "over 95%" if rounded > 95 else f"about {rounded}%"


def is_partner(known: Knowledge, seat: int) -> bool:
    return seat in partners(known.rules, known.seat) and seat in known.mates


def player(known: Knowledge, seat: int) -> str:
    if partners(known.rules, known.seat) == (seat,):
        return "your partner"
    return seat_name(known.rules, seat)


def noun(known: Knowledge, suit: Suit) -> str:
    return "trump" if suit == known.order.trump else suit.singular


def ruffing_card(known: Knowledge) -> str:
    """What can take a trick from the suit led."""
    if known.order.has_trumps:
        return "a trump"
    return "a joker" if known.rules.two_jokers else "the joker"


def left_bower_in_sight(known: Knowledge, card: Card) -> bool:
    """Whether the left bower is in this trick, or seems to be of a suit that is at stake."""
    left = known.order.left_bower
    if left is None:
        return False
    at_stake = (known.order.suits[card], known.trick.led)
    looks_alike = left in known.view.hand and left.suit in at_stake
    return left in (card, *known.trick.cards) or looks_alike


def left_bower_unseen(known: Knowledge, suit: Suit, above: Card | None = None) -> bool:
    """Whether the left bower would be counted among a suit's unseen (higher) cards."""
    left = known.order.left_bower
    if left is None or left.suit != suit or not known.bits.bit[left] & known.unseen:
        return False
    return above is None or above.rank < JACK


def gains_a_ruff(known: Knowledge, suit: Suit) -> bool:
    """Whether running out of a suit would let this hand ruff it."""
    can_ruff = known.trumps and known.order.has_trumps and not known.ruff_any_time
    return bool(can_ruff and known.out & known.bits.suit[suit])


def winning(known: Knowledge) -> str:
    """The card that is winning the trick, with its title if it is a bower."""
    return title(known.best, known.order)
