"""A table at which the learner plays cards that somebody else has played, and then compares."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from fivehundred.core.cards import HAND_SIZE
from fivehundred.core.deal import Deal
from fivehundred.core.rules import Rules
from fivehundred.core.seats import south
from fivehundred.puzzles.base import require

from ..exercises.base import Exercise
from ..exercises.games.review import Reviewing
from ..exercises.games.whole_deal import WholeDeal
from ..formats.options import Options
from ..formats.same_deal import SameDeal
from ..formats.saved import DealPosition, FriendStart, WrittenDeal
from ..learner import history
from ..scenes.layout import Seating
from ..scenes.same_deal import both_results, card_by_card, who_did_better
from ..scenes.scene import Button, Feedback, Pile, Scene
from . import review_table
from .controller import TableController
from .game_feel import liven

DEAL, REVIEW, TO_RESULTS = "deal", "review", "to-results"


class SameCards(TableController[FriendStart]):
    """There is no coach and no undo, and nothing of the other play is shown until the end."""

    # The other play, once there is one.
    _sent: SameDeal | None = None

    @abstractmethod
    def _decorate(self, scene: Scene) -> None:
        """For any scene but the review's."""

    def first_start(self) -> FriendStart:
        return FriendStart()

    def _options(self) -> Options:
        assert self._sent is not None
        return Options(pace=self.learner.options.pace).against(self._sent.level)

    def set_up(self, start: FriendStart) -> Exercise | None:
        sent = self._sent
        if sent is None:
            return None
        playing = None
        replies = sent.plays[0].moves
        if start.playing:
            playing = WholeDeal(
                sent.dealt, sent.seat, self._options, sent.totals, helped=False, replies=replies
            )
            playing.resume(start.playing)
            require(playing.deal.dealt == sent.dealt.dealt, "It holds another deal.")
        if start.review is None:
            return playing
        own = playing.deal if playing else sent.plays[self._own_play or 0]
        return review_table.set_up_review(
            self.learner, own, sent.seat, sent.totals, sent.level, start.review
        )

    def current_start(self) -> FriendStart:
        start, exercise = self.start, self.exercise
        if start.review and exercise:
            return replace(start, review=review_table.review_position(exercise, start.review))
        return FriendStart(exercise.deal_position() if isinstance(exercise, WholeDeal) else None)

    def press(self, button: str) -> None:
        assert self._sent is not None
        start = self.start
        if button == DEAL:
            self.go_to(FriendStart(DealPosition(WrittenDeal.of(self._sent.dealt))))
        elif button == TO_RESULTS:
            self.go_to(replace(start, review=None))
        else:
            review = review_table.after_pressing(self.exercise, start.review)
            self.go_to(replace(start, review=review))

    def after_action(self) -> None:
        sent, playing, learner = self._sent, self.exercise, self.learner
        if not (sent and isinstance(playing, WholeDeal) and playing.solved) or self.start.review:
            return
        if playing.you == south(playing.rules):
            totals = list(sent.totals or ())
            history.add(learner.store, playing.deal, totals, sent.level, learner.now)

    @property
    def _own_play(self) -> int | None:
        """Which play in a returned link is the reader's, if this browser knows."""
        assert self._sent is not None
        for at, deal in enumerate(self._sent.plays):
            if history.holds(self.learner.store, WrittenDeal.of(deal)):
                return at
        return None

    def decorate_scene(self, scene: Scene) -> None:
        if not (self._sent and self.start.review):
            if isinstance(self.exercise, WholeDeal):
                liven(scene, self.exercise, self.learner)
            self._decorate(scene)
            return
        review_table.decorate_review(scene, self.exercise, self._sent.level)
        if isinstance(self.exercise, Reviewing):
            scene.buttons.insert(0, Button(TO_RESULTS, "Done"))

    def _invite(self, scene: Scene, prompt: str, note: str) -> None:
        assert self._sent is not None
        scene.prompt = prompt
        scene.note = note
        self._set_the_table(scene, self._sent.dealt.rules, self._sent.seat)
        scene.buttons = [Button(DEAL, "Deal", primary=True)]

    @staticmethod
    def _set_the_table(scene: Scene, rules: Rules, you: int) -> None:
        scene.seats = Seating(rules, you=you).seats
        scene.pile = Pile("The pack", [None] * HAND_SIZE)

    def _compare(self, scene: Scene, deals: Sequence[Deal], heads: list[str]) -> None:
        assert self._sent is not None
        you = self._sent.seat
        scene.prompt = "The same cards, played twice. Scroll down to compare them card by card."
        scene.seats = []
        scene.facts = []
        how = "Each result is measured by its lead over the other players."
        scene.feedback = Feedback("info", who_did_better(deals, you, heads), how)
        scene.panels = [both_results(deals, you, heads)]
        scene.below = [card_by_card(deals, you, heads)]
        scene.look = "lesson"
        scene.buttons = [Button(REVIEW, "Review")]
