"""Turning taps into moves, and back. Only a joker that must name a suit takes two taps."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from fivehundred.core.cards import JOKER, SUITS, Card, Cards, Suit
from fivehundred.core.deal import Deal
from fivehundred.core.moves import Call, Move, NamedJoker, card_in, name_joker
from fivehundred.core.notation import read_cards
from fivehundred.core.play import Refusal
from fivehundred.core.view import Phase, View
from fivehundred.puzzles.diagnosis.misconceptions import believing

from ..scenes.layout import suit_choices
from ..scenes.scene import Button, Scene, call_id, card_id, value_of

BACK, NO_SUIT = "back", "suit:none"
NAME_A_SUIT = "The joker has no suit. Name the one that the others must follow."


def beliefs_behind(reason: object) -> tuple[str, ...]:
    """The misconceptions under which a refused card would have been legal."""
    if not isinstance(reason, Refusal) or not reason.turn.trick:
        return ()
    return believing(lambda belief: card_in(reason.play) in belief.legal(reason.turn))


@dataclass(frozen=True)
class MovePicker:
    """`naming` is a joker that has been tapped to lead, and waits for its suit."""

    naming: Card | None = None

    def take(self, picks: list[str], state: Deal | View) -> tuple[MovePicker, Move | None]:
        """The picker after these picks, and the move if they finish one. It may be illegal, so a
        named joker stays in hand until the caller starts a new picker."""
        value = value_of(picks[0])
        if picks == [BACK]:
            return MovePicker(), None
        if state.phase == Phase.AUCTION:
            return self, Call(value)
        if state.phase == Phase.KITTY:
            return self, read_cards(map(value_of, picks))
        if picks[0].startswith("suit:"):
            return self, name_joker(
                self.naming or JOKER, None if picks == [NO_SUIT] else Suit(value)
            )
        card = Card(value)
        if any(name_joker(card, suit) in state.legal_moves for suit in SUITS):
            return MovePicker(card), None
        return self, card

    def offer_suits(self, scene: Scene, state: Deal | View) -> None:
        """If a suit is wanted now, make the scene ask for it. One that is not allowed is dimmed."""
        if not self._wants_a_suit(state):
            return
        joker = self.naming or JOKER
        legal = state.legal_moves
        choices = suit_choices()
        scene.dimmed = [f"suit:{suit}" for suit in SUITS if name_joker(joker, suit) not in legal]
        if self.naming:
            choices.append(Button(BACK, "Another card"))
            scene.tags[card_id(self.naming)] = "which suit?"
        elif name_joker(joker, None) in legal:
            choices.append(Button(NO_SUIT, "No suit"))
        scene.offer(*choices)

    def picks_for(self, moves: Sequence[Move], state: Deal | View) -> list[str]:
        """What to tap next, on the way to the first of these moves that is still in reach."""
        if not self._wants_a_suit(state):
            return things_in(moves[0])
        for move in moves:
            if isinstance(move, NamedJoker) and move.card == (self.naming or JOKER):
                return [f"suit:{move.suit}" if move.suit else NO_SUIT]
        return [BACK]

    def _wants_a_suit(self, state: Deal | View) -> bool:
        return self.naming is not None or state.phase == Phase.NOMINATION


def things_in(move: Move) -> list[str]:
    """The ids of a move's call or cards."""
    if isinstance(move, Call):
        return [call_id(move)]
    if isinstance(move, Cards):
        return [card_id(card) for card in move]
    return [card_id(card_in(move))]
