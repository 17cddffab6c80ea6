"""Moves and chances in words."""

from collections.abc import Sequence

from ..core.cards import NO_TRUMPS
from ..core.english import listed
from ..core.moves import DOUBLE_MISERE, PASS, Call, Move
from ..core.order import order_for
from ..core.view import Phase, View
from ..words.wording import move_label, title

_DOING = {
    "bid": "bidding",
    "inkle": "inkling",
    "discard": "discarding",
    "give up": "giving up",
    "keep": "keeping",
    "play": "playing",
    "lead": "leading",
}


def left_bower_note(view: View) -> str:
    left = order_for(view.trump or NO_TRUMPS).left_bower
    return f"{left.label}, the left bower, is a trump." if left else ""


def named(view: View, move: Move) -> str:
    """A move's label, with the left bower's title."""
    order = order_for(view.trump or NO_TRUMPS)
    if view.phase == Phase.PLAY and order.left_bower and move == order.left_bower:
        return title(order.left_bower, order)
    return move_label(view.rules, move)


def verb_for(view: View, move: Move) -> str:
    """The verb tells the card 8♦ from the bid."""
    if isinstance(move, Call):
        return "inkle" if view.rules.is_inkle(move) else "bid"
    if view.phase == Phase.KITTY:
        return "give up" if view.contract == DOUBLE_MISERE else "discard"
    if view.phase == Phase.NOMINATION:
        return "keep"
    return "play" if view.trick.cards else "lead"


def ordering(view: View, move: Move) -> str:
    """A move as an order: "lead 7♠"."""
    return "pass" if move == PASS else f"{verb_for(view, move)} {named(view, move)}"


def doing(view: View, move: Move) -> str:
    """A move as the subject of a sentence: "leading 7♠"."""
    return "passing" if move == PASS else f"{_DOING[verb_for(view, move)]} {named(view, move)}"


def doing_any(view: View, moves: Sequence[Move]) -> str:
    """A choice of moves: "leading 7♠ or 8♠", "passing or bidding 7♠"."""
    later = doing if view.phase == Phase.AUCTION else named
    return listed([doing(view, moves[0]), *(later(view, move) for move in moves[1:])], "or")


def percent(chance: float) -> str:
    """A chance in words, to the nearest five per cent and never as a certainty."""
    rounded = 5 * round(20 * chance)
    return "under 5%" if rounded < 5 else "over 95%" if rounded > 95 else f"about {rounded}%"
