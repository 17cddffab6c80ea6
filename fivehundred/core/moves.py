"""The moves that are not plain cards: calls, a joker with a suit named, and discards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb
from typing import overload

from ..errors import NotationError, quote
from .cards import NO_TRUMPS, SUITS, Card, Cards, Suit

_BIDS = {f"{tricks}{suit}": (tricks, suit) for tricks in range(6, 11) for suit in Suit}
_MISERES = ("misere", "open-misere", "double-misere")


class Call(str):
    """A pass, a bid or a misère. It equals its written form."""

    __slots__ = ()

    def __new__(cls, written: str) -> Call:
        if written != "pass" and written not in _BIDS and written not in _MISERES:
            raise NotationError(f"{quote(written)} is not a call's written form, such as 7H.")
        return super().__new__(cls, written)

    @property
    def tricks(self) -> int:
        """The tricks promised: none for a pass or a misère."""
        return _BIDS[self][0] if self in _BIDS else 0

    @property
    def trump(self) -> Suit:
        return _BIDS[self][1] if self in _BIDS else NO_TRUMPS

    @property
    def is_misere(self) -> bool:
        return self in _MISERES

    @property
    def strain(self) -> str:
        """What the bid is in: a suit, no-trumps, or its kind of misère."""
        return self.trump if self.tricks else self

    def is_made_by(self, tricks: int) -> bool:
        """Whether this contract is made if the contractor's side ends with these tricks."""
        return tricks == 0 if self in _MISERES else tricks >= self.tricks


def bid_of(tricks: int, trump: Suit) -> Call:
    return Call(f"{tricks}{trump}")


PASS = Call("pass")
BIDS = tuple(map(Call, _BIDS))
MISERES = MISERE, OPEN_MISERE, DOUBLE_MISERE = tuple(map(Call, _MISERES))


class NamedJoker(str):
    """`JK=H` nominates the joker or leads it as a heart; `JK=none` declines to nominate."""

    __slots__ = ()

    @property
    def card(self) -> Card:
        return Card(self.partition("=")[0])

    @property
    def suit(self) -> Suit | None:
        named = self.partition("=")[2]
        return Suit(named) if named in SUITS else None


def name_joker(joker: Card, suit: Suit | None) -> NamedJoker:
    return NamedJoker(f"{joker}={suit or 'none'}")


Play = Card | NamedJoker
Move = Call | Card | NamedJoker | Cards


def card_in(play: Play) -> Card:
    return play.card if isinstance(play, NamedJoker) else play


def plays_among(moves: Sequence[Move]) -> list[Play]:
    return [move for move in moves if isinstance(move, Card | NamedJoker)]


@dataclass(frozen=True)
class Discards(Sequence[Cards]):
    """Every way to give up `size` cards of a hand, made only as they are asked for."""

    hand: Cards
    size: int

    def __len__(self) -> int:
        return comb(len(self.hand), self.size)

    def __iter__(self) -> Iterator[Cards]:
        return map(Cards, combinations(self.hand, self.size))

    def __contains__(self, move: object) -> bool:
        cards = move.split() if isinstance(move, str) else move
        if not isinstance(cards, tuple | list | set | frozenset):
            return False
        return len(cards) == self.size == len(set(self.hand).intersection(cards))

    @overload
    def __getitem__(self, index: int) -> Cards: ...
    @overload
    def __getitem__(self, index: slice) -> list[Cards]: ...
    def __getitem__(self, index: int | slice) -> Cards | list[Cards]:
        if isinstance(index, slice):
            return list(self)[index]
        index = range(len(self))[index]
        chosen: list[Card] = []
        for place, card in enumerate(self.hand, start=1):
            if len(chosen) == self.size:
                break
            with_this_card = comb(len(self.hand) - place, self.size - len(chosen) - 1)
            if index < with_this_card:
                chosen.append(card)
            else:
                index -= with_this_card
        return Cards(chosen)
