"""What exercises that play several tricks have in common."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterator

from fivehundred.core.deal import Deal
from fivehundred.core.english import capital
from fivehundred.core.moves import Play, card_in, plays_among
from fivehundred.core.rules import Rules
from fivehundred.core.seats import south, who
from fivehundred.core.tricks import Trick, winning_card
from fivehundred.errors import IllegalMoveError

from ..scenes.layout import view_scene
from ..scenes.scene import Ask, Button, Scene, card_id, seat_id
from .base import BEAT, LONG_BEAT, Exercise
from .move_picker import NAME_A_SUIT, MovePicker, beliefs_behind

RETRY = "retry"


class TrickPlay(Exercise):
    def __init__(self, rules: Rules, deal: Deal) -> None:
        super().__init__(rules)
        self._you = south(rules)
        self._set_out(deal)

    def _set_out(self, deal: Deal) -> None:
        self._deal = deal
        self._failed = False
        self._shown: Trick | None = None
        self._gatherer: str | None = None
        self._picker = MovePicker()

    @property
    @abstractmethod
    def _finished(self) -> bool: ...

    def _table(self, confirm: str, brief: bool = False) -> Scene:
        view = self._deal.view(self._you)
        scene = view_scene(view, self._shown, brief)
        scene.gathered_by = self._gatherer
        scene.stage = str(len(self._deal.moves))
        if self._shown:
            best = winning_card(self._shown.cards, self._shown.led, self._deal.order)
            scene.tags = {card_id(best): "wins"}
        scene.pickable = [card_id(card) for card in view.hand]
        scene.ask = Ask("tap", confirm)
        self._picker.offer_suits(scene, self._deal)
        if self._failed:
            scene.offer(Button(RETRY, "Try again", primary=True))
        return scene

    def _legal_play(self, picks: list[str]) -> Play | None:
        """None where a suit must be named first, or the rules forbid the card."""
        self._picker, move = self._picker.take(picks, self._deal)
        self._gatherer = None
        if move is None:
            if self._picker.naming:
                self.tell(NAME_A_SUIT)
            return None
        try:
            self._deal.apply(move)
        except IllegalMoveError as refused:
            self.wrong(str(refused), picks, beliefs_behind(refused.reason))
            return None
        self._picker = MovePicker()
        return plays_among([move])[0]

    def _play(self, play: Play) -> Iterator[int]:
        plays = capital(who(self.rules, self._deal.mover, "play"))
        self.spoken.append(f"{plays} {card_in(play).label}.")
        self._deal = self._deal.apply(play)
        self._gatherer = None
        if self._deal.trick.cards:
            yield BEAT
            return
        trick = self._shown = self._deal.tricks[-1]
        self.spoken.append(f"{capital(who(self.rules, trick.taker, 'win'))} the trick.")
        if not self._finished:
            yield LONG_BEAT
            self._shown = None
            self._gatherer = seat_id(trick.taker)
            yield BEAT
            self._gatherer = None

    @property
    def _last_trick(self) -> str:
        last = self._deal.tricks[-1] if self._deal.tricks else None
        if not last or last.winner is None:
            return ""
        won_with = winning_card(last.cards, last.led, self._deal.order).label
        return f"{who(self.rules, last.winner, 'win')} the trick with {won_with}."
