"""Giving and reading the signal that the computer's partners use."""

from __future__ import annotations

from fivehundred.bots.club.signals import ENCOURAGING_RANKS, encouraged_suits, encouraging_card
from fivehundred.bots.knowledge import Knowledge
from fivehundred.core.cards import Card
from fivehundred.core.deal import Deal
from fivehundred.core.seats import seat_name, south
from fivehundred.errors import IllegalMoveError
from fivehundred.puzzles import Verdict

from ...scenes.layout import view_scene
from ...scenes.scene import card_id
from ..tap_one import Point


def give_a_signal(deal: Deal) -> Point:
    """South is to follow to partner's winning lead."""
    view = deal.view(south(deal.rules))
    known = Knowledge(view)
    led = view.trick.led
    assert led is not None
    wants_more = bool(encouraging_card(known))
    top = known.top_of(led)

    def verdict(card: Card) -> Verdict:
        try:
            deal.apply(card)
        except IllegalMoveError as refused:
            return Verdict(False, str(refused))
        asks = card.rank in ENCOURAGING_RANKS
        if wants_more and asks:
            text = f"{card.label} asks for another {led.singular}, and {top.label} is ready for it."
        elif wants_more and card == top:
            text = f"{known.best.label} is already winning. Keep {top.label} for the next round."
        elif wants_more:
            text = f"{card.label} says nothing, so partner may never find your {top.label}."
        elif asks:
            text = f"{card.label} asks for another {led.singular}, but you hold no top one."
        elif known.is_lowest(card):
            text = f"You hold no top {led.singular}, so you play your lowest and ask for nothing."
        else:
            text = f"You have nothing to ask for, so play your lowest {led.singular}."
        return Verdict(asks if wants_more else known.is_lowest(card), text, basis="convention")

    scene = view_scene(view, brief=True)
    scene.prompt = f"Your partner leads {known.best.label}. Using the signal, what do you play?"
    hints = [f"After {known.best.label}, do you hold the highest {led.singular}?"]
    return Point(deal.rules, scene, {card_id(card): verdict(card) for card in view.hand}, hints)


def read_a_signal(deal: Deal) -> Point:
    """South has won a trick under which partner has asked for more."""
    view = deal.view(south(deal.rules))
    known = Knowledge(view)
    ((suit, (seat, signal)),) = encouraged_suits(known).items()
    assert suit is not None
    asked = f"{seat_name(deal.rules, seat)}'s {signal.label} asks for another {suit.singular}"

    def verdict(card: Card) -> Verdict:
        if known.order.suits[card] != suit:
            return Verdict(False, f"Look at your partner's card: {asked}.", basis="convention")
        text = f"{asked}. It is a clue and no promise: partner may have had nothing lower."
        return Verdict(True, text, basis="convention")

    scene = view_scene(view, view.tricks[-1], brief=True)
    scene.prompt = "You have won this trick. Going by the signal, what do you lead next?"
    hints = ["Your partner sits opposite. Was their card an eight, a nine or a ten?"]
    return Point(deal.rules, scene, {card_id(card): verdict(card) for card in view.hand}, hints)
