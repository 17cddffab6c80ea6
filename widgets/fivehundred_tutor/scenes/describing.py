"""A scene in words, for a picture's alternative text."""

from __future__ import annotations

from collections.abc import Iterable

from fivehundred.core.english import capital, listed, sentences
from fivehundred.core.notation import read_card

from .scene import Scene, Seat


def _cards(codes: Iterable[str | None]) -> str:
    return listed(read_card(code).label for code in codes if code)


def _about(seat: Seat) -> str:
    done = []
    if seat.said:
        done.append(f"called {listed(seat.said)}")
    if seat.played:
        done.append(f"{'led' if seat.led else 'played'} {_cards([seat.played])}")
    if seat.cards:
        done.append(f"holds {_cards(seat.cards)}")
    return f"{seat.name} {listed(done)}." if done else ""


def describe(scene: Scene) -> str:
    """What is on the table, and then the question."""
    leader = next((at for at, seat in enumerate(scene.seats) if seat.led), 0)
    parts = [f"{capital(fact)}." for fact in scene.facts]
    parts += map(_about, scene.seats[leader:] + scene.seats[:leader])
    if scene.pile and any(scene.pile.cards):
        parts.append(f"{scene.pile.label}: {_cards(scene.pile.cards)}.")
    if scene.hand:
        parts.append(f"In hand: {_cards(scene.hand)}.")
    return sentences(*parts, scene.note, scene.prompt)
