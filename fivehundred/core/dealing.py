"""Getting the cards into the hands, and the exchange with the kitty."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import NotationError
from .cards import HAND_SIZE, Card, Cards, in_pack_order
from .english import capital, counted, in_words
from .moves import DOUBLE_MISERE, Call
from .notation import CardsText, read_cards
from .rules import Rules
from .seats import clockwise, partners, seat_name


class Packet(NamedTuple):
    """Cards dealt in one go. The kitty has no seat."""

    seat: int | None
    size: int


class Handover(NamedTuple):
    """One move of the exchange: `seat` gives up `size` cards, to a partner or face down."""

    seat: int
    size: int
    to: int | None = None


def packets(rules: Rules, dealer: int) -> list[Packet]:
    """Three each, the kitty, four each, three each."""
    first, second, third = (
        [Packet(seat, size) for seat in clockwise(rules, dealer + 1)] for size in (3, 4, 3)
    )
    return [*first, Packet(None, rules.kitty_size), *second, *third]


def deal_out(rules: Rules, dealer: int, pile: Sequence[Card]) -> tuple[tuple[Cards, ...], Cards]:
    """The hands and the kitty that a pile of cards is dealt into."""
    dealt: dict[int | None, list[Card]] = {}
    top = 0
    for seat, size in packets(rules, dealer):
        dealt.setdefault(seat, []).extend(pile[top : top + size])
        top += size
    return tuple(in_pack_order(dealt[s]) for s in range(rules.players)), in_pack_order(dealt[None])


def check_apart(rules: Rules, *rows: Cards) -> None:
    """Refuse a card that is not in the pack, or that lies in two places."""
    cards = [card for row in rows for card in row]
    rules.check_in_pack(*cards)
    for card, times in Counter(cards).items():
        if times > 1:
            raise NotationError(f"{capital(card.label)} is in two places, and a pack has only one.")


def read_hands(
    rules: Rules, hands: Sequence[CardsText], kitty: CardsText | None
) -> tuple[tuple[Cards, ...], Cards]:
    if isinstance(hands, str) or not isinstance(hands, Sequence) or len(hands) != rules.players:
        raise NotationError(f"Give a list of {counted(rules.players, 'hand')}, one for each seat.")
    held = tuple(in_pack_order(read_cards(hand)) for hand in hands)
    left = rules.cards.without(card for hand in held for card in hand)
    rest = left if kitty is None else in_pack_order(read_cards(kitty))
    places: dict[Card, str] = {}
    names = [f"{seat_name(rules, seat)}'s hand" for seat in range(rules.players)]
    sizes = [HAND_SIZE] * rules.players + [rules.kitty_size]
    for name, cards, size in zip([*names, "the kitty"], [*held, rest], sizes, strict=True):
        rules.check_in_pack(*cards)
        for card in cards:
            if places.setdefault(card, name) != name:
                raise NotationError(f"{capital(card.label)} is in both {places[card]} and {name}.")
        if len(cards) != size:
            raise NotationError(
                f"{capital(name)} has {counted(len(cards), 'card')}, and should have"
                f" {in_words(size)}."
            )
    return held, rest


def exchange_for(rules: Rules, contract: Call, contractor: int) -> tuple[Handover, ...]:
    """The moves between taking the kitty and the first lead, or none if it is not taken."""
    if not rules.takes_kitty(contract):
        return ()
    if contract != DOUBLE_MISERE:
        return (Handover(contractor, rules.kitty_size),)
    (partner,) = partners(rules, contractor)
    return (
        Handover(contractor, 5, to=partner),
        Handover(partner, 2),
        Handover(partner, 3, to=contractor),
        Handover(contractor, 3),
    )
