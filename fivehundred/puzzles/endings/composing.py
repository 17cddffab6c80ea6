"""An ending of one's own."""

from collections.abc import Mapping
from typing import Any

from ...core.cards import Cards
from ...core.notation import CardsText, read_cards, read_plays, read_suit
from ...core.rules import STANDARD, Rules
from ...core.seats import clockwise, read_seat, same_side, seat_name, sitting_out, south
from ...errors import NotationError, quote
from ..base import require
from .open_hands import BeatTheContract, EndingPuzzle, MisereEnding, TakeTheTricks
from .sure_line import SureLine


def ending_puzzle(
    hands: Mapping[Any, CardsText],
    contract: str,
    *,
    by: str | int = "South",
    need: int = 0,
    leader: str | int = "South",
    trick: CardsText = (),
    led: str = "",
    joker_suit: str | None = None,
    hidden: bool = False,
    voids: Mapping[Any, str] | None = None,
    rules: Rules = STANDARD,
) -> EndingPuzzle:
    """A puzzle for South, whose side needs `need` more tricks. It is refused if no card works.

    `hands` are as the trick began, by seat name, and `trick` is the cards played to it so far.
    `led` is the suits led earlier, as in "S H". With `hidden` it is a sure line, and `voids` gives
    the suits that a seat has shown that it lacks.
    """
    if not isinstance(hands, Mapping):
        raise NotationError(
            f'Give the hands by seat, as in {{"South": "AS 5H"}}, not {quote(hands)}.'
        )
    call = rules.read_call(contract)
    contractor, first = read_seat(rules, by), read_seat(rules, leader)
    held = {read_seat(rules, seat): read_cards(hand) for seat, hand in hands.items()}
    seats = [s for s in clockwise(rules, first) if s not in sitting_out(rules, call, contractor)]
    for seat in range(rules.players):
        name = seat_name(rules, seat)
        require(seat in held or seat not in seats, f"{name}'s hand is missing.")
        require(seat in seats or seat not in held, f"{name} sits out, and so has no hand.")
    require(len({len(hand) for hand in held.values()}) == 1, "The hands must be of one size.")
    require(type(need) is int, f"`need` is a number of tricks, not {quote(need)}.")
    cards = Cards(card for seat in seats for card in held[seat])
    position = (
        rules,
        call,
        contractor,
        first,
        cards,
        need,
        read_plays(trick),
        tuple(map(read_suit, led.split())),
        read_suit(joker_suit) if joker_suit else None,
    )
    if hidden:
        lacking = (voids or {}).items()
        shown = (
            f"{read_seat(rules, s)}{read_suit(x)}" for s, suits in lacking for x in suits.split()
        )
        return SureLine(*position, voids=tuple(shown))
    declaring = same_side(rules, south(rules), contractor)
    kind = MisereEnding if call.is_misere else TakeTheTricks if declaring else BeatTheContract
    return kind(*position)
