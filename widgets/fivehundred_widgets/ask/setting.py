"""What a task is, and reading the parts of a position."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from fivehundred.cards import Cards
from fivehundred.chance import Chance
from fivehundred.dealing import check_apart
from fivehundred.moves import Call
from fivehundred.notation import read_call, read_cards
from fivehundred.rules import Rules
from fivehundred.seats import read_seat, side_of, south

from ..exercises.base import Exercise
from ..learner import Learner


class Setting(NamedTuple):
    """What a task is made for. `doubts` are the misconceptions that await a follow-up."""

    rules: Rules
    doubts: Sequence[str]
    chance: Chance
    learner: Learner


Task = Callable[[Setting], Exercise]
BySeat = Mapping[str, Any]


def for_four(rules: Rules) -> Rules:
    return rules if rules.players == 4 else rules.replace(players=4, sides=2, pack=43)


def at_four(make: Callable[[Rules], Exercise]) -> Task:
    return lambda setting: make(for_four(setting.rules))


def cards_held(rules: Rules, hand: str) -> Cards:
    cards = read_cards(hand)
    check_apart(rules, cards)
    return cards


def by_seat(rules: Rules, named: BySeat, otherwise: object) -> list[Any]:
    seats = {read_seat(rules, name): value for name, value in named.items()}
    return [seats.get(seat, otherwise) for seat in range(rules.players)]


def wishes_of(rules: Rules, bids: BySeat) -> dict[int, list[Call]]:
    spoken = enumerate(by_seat(rules, bids, ""))
    return {seat: [read_call(word) for word in calls.split()] for seat, calls in spoken}


def totals_for(rules: Rules, ours: int, theirs: int) -> tuple[int, ...]:
    """Totals are written for a game to 500. Those near either end keep their distance from it."""
    shift = rules.target - 500
    moved = [t + shift if t > 0 else t - shift if t < 0 else 0 for t in (ours, theirs)]
    fitted = [max(1 - rules.target, min(total, rules.target - 1)) for total in moved]
    return tuple(fitted[side != side_of(rules, south(rules))] for side in range(rules.sides))
