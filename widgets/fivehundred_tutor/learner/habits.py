"""Faults of judgement. They break no rule, so no misconception names them."""

from __future__ import annotations

from typing import Any, NamedTuple

from fivehundred.core.moves import PASS, Call
from fivehundred.puzzles import Puzzle
from fivehundred.puzzles.kinds.what_to_bid import WhatToBid

from ..scenes.scene import value_of


class Habit(NamedTuple):
    """`kind` is the puzzle that shows it."""

    kind: str
    advice: str


HABITS = {
    "overbidding": Habit(
        "what-to-bid", "Overbidding: count the tricks that you can win before you promise them."
    ),
    "underbidding": Habit(
        "what-to-bid", "Bidding too little: good cards earn more when you bid what they are worth."
    ),
    "choosing-the-contract": Habit(
        "what-to-bid", "Choosing the contract: weigh each suit, and defending, before you call."
    ),
    "discarding": Habit(
        "what-to-discard", "Discarding: think which cards your contract needs, and keep those."
    ),
    "leading": Habit("opening-lead", "The opening lead: make a plan before you play a card."),
}


def habits_tested_by(puzzle: Puzzle[Any]) -> tuple[str, ...]:
    return tuple(name for name, habit in HABITS.items() if habit.kind == puzzle.kind)


def habits_behind(puzzle: Puzzle[Any], picks: list[str]) -> tuple[str, ...]:
    """What an answer that has been shown to lose says of the player."""
    tested = habits_tested_by(puzzle)
    if tested and isinstance(puzzle, WhatToBid):
        return (_fault_in_a_call(puzzle, Call(value_of(picks[0]))),)
    return tested


def _fault_in_a_call(puzzle: WhatToBid, call: Call) -> str:
    best, value = puzzle.best, puzzle.rules.value
    if call == PASS:
        return "underbidding"
    is_higher = best == PASS or value(call) > value(best)
    if best != PASS and (call.trump, call.is_misere) == (best.trump, best.is_misere):
        return "overbidding" if is_higher else "underbidding"
    mostly_fails = (puzzle.grade(call).chance or 0) < 0.5
    return "overbidding" if is_higher and mostly_fails else "choosing-the-contract"
