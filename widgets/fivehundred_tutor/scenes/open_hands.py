"""A deal with every hand face up."""

from __future__ import annotations

from fivehundred.core.deal import Deal
from fivehundred.core.english import counted
from fivehundred.core.scoring import PER_TRICK
from fivehundred.core.seats import clockwise, seat_name
from fivehundred.core.standing import tricks_taken
from fivehundred.core.view import Phase

from . import deals
from .layout import Seating, view_scene
from .panels import HandRow, Hands
from .scene import Scene

_DOING = {Phase.AUCTION: "call", Phase.KITTY: "discard", Phase.NOMINATION: "name the joker"}


def how_it_stands(deal: Deal) -> str:
    """For an onlooker: who is to move, or how the deal ended."""
    if deal.turn is not None:
        verb = _DOING.get(deal.phase, "play" if deal.trick.cards else "lead")
        return f"{seat_name(deal.rules, deal.turn)} to {verb}."
    if not deal.tricks:
        return f"{deals.why_passed_out(deal.auction)}, so the deal is thrown in."
    if not deal.contract:
        return f"With no contract, each side scores {PER_TRICK} a trick."
    return f"The contractor's side took {counted(tricks_taken(deal), 'trick')}."


def _out_of_play(deal: Deal) -> list[Hands]:
    exchanges = zip(deal.exchange, deal.exchanged, strict=False)
    if gone := [card for move, cards in exchanges if move.to is None for card in cards]:
        row = HandRow(name="Discard", cards=deal.order.arrange(gone))
    elif deal.kitty and not deal.exchange:
        row = HandRow(name="Kitty", cards=deal.order.arrange(deal.kitty))
    else:
        return []
    return [{"type": "hands", "rows": [row]}]


def open_scene(deal: Deal, you: int) -> Scene:
    """A finished trick stays on the table until the next is led."""
    view = deal.view(you)
    if deal.tricks and not deal.trick.cards:
        seen = deals.trick_scene(view, deal.tricks[-1], brief=False)
    elif deal.phase == Phase.PLAY:
        seen = view_scene(view)
        seen.tags = deals.led_tags(deal.trick, view)
    else:
        seen = view_scene(view) if view.contract else Scene(facts=["No contract yet"])
        seen.seats = Seating(deal.rules, you=you).hear(deal.auction).seats
    held: list[list[str]] = [list(deal.order.arrange(hand)) for hand in deal.hands]
    for seat, shown in zip(clockwise(deal.rules, you), seen.seats, strict=True):
        is_in_play = seat != you and not (shown.out and deal.phase != Phase.KITTY)
        shown.backs = 0
        shown.cards = held[seat] if is_in_play else []
    return Scene(
        facts=seen.facts[:1],
        seats=seen.seats,
        room_for_trick=True,
        tags=seen.tags,
        panels=[*_out_of_play(deal)],
        hand=held[you],
        look="review",
    )
