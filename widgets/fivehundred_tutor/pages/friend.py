"""The page that a friend's link opens: their deal to play, and then the two results."""

from __future__ import annotations

from collections.abc import Sequence

from fivehundred.core.cards import HAND_SIZE
from fivehundred.core.deal import Deal
from fivehundred.core.seats import south
from fivehundred.puzzles.base import require

from ..exercises.base import Exercise
from ..exercises.whole_deal import WholeDeal
from ..formats.options import Options
from ..formats.places import DealPosition, FriendStart, WrittenDeal, checksum
from ..formats.same_deal import SameDeal, read_same_deal
from ..learner import history
from ..learner.learner import Learner
from ..scenes.layout import Seating
from ..scenes.rule_notes import rules_name
from ..scenes.same_deal import both_results, card_by_card, link_for_a_friend, who_did_better
from ..scenes.scene import Button, Feedback, Pile, Scene
from ..tables.controller import TableController

DEAL = "deal"


class FriendsDeal(TableController[FriendStart]):
    """There is no coach and no undo, and nothing of the friend's play is shown until the end."""

    def __init__(self, *, learner: Learner | None = None) -> None:
        super().__init__("friend", learner)
        self._sent: SameDeal | None = None
        self._code = ""
        self._no_deal = "This page needs the link that a friend sends you after a deal."
        self.sit_down()

    def learner_changed(self) -> None:
        if self._code != self.learner.linked_same_deal:
            self._code = self.learner.linked_same_deal
            try:
                self._sent = read_same_deal(self._code)
            except ValueError as cause:
                self._no_deal = f"That link could not be used. {cause}"
        super().learner_changed()

    def place_key(self) -> str:
        return f"place:friend/{checksum(self._code)}" if self._sent else ""

    def first_start(self) -> FriendStart:
        return FriendStart()

    def _options(self) -> Options:
        assert self._sent is not None
        return Options(self._sent.level, self.learner.options.pace, guard=False)

    def set_up(self, start: FriendStart) -> Exercise | None:
        if self._sent is None or start.playing is None:
            return None
        sent = self._sent
        playing = WholeDeal(sent.dealt, sent.seat, self._options, sent.totals, helped=False)
        playing.resume(start.playing)
        require(playing.deal.dealt == sent.dealt.dealt, "It holds another deal.")
        return playing

    def current_start(self) -> FriendStart:
        exercise = self.exercise
        return FriendStart(exercise.deal_position() if isinstance(exercise, WholeDeal) else None)

    def press(self, button: str) -> None:
        assert self._sent is not None
        self.go_to(FriendStart(DealPosition(WrittenDeal.of(self._sent.dealt))))

    def after_action(self) -> None:
        playing, learner = self.exercise, self.learner
        if (
            isinstance(playing, WholeDeal)
            and playing.solved
            and playing.you == south(playing.rules)
        ):
            history.add(learner.store, playing.deal, [], learner.now)

    def decorate_scene(self, scene: Scene) -> None:
        sent, playing = self._sent, self.exercise
        if sent is None:
            scene.prompt = self._no_deal
            return
        scene.look, scene.topic = "game", f"Rules here: {rules_name(sent.dealt.rules)}"
        if len(sent.plays) > 1:
            self._compare(scene, sent.plays, ["The sender", "The friend"])
        elif not isinstance(playing, WholeDeal):
            scene.prompt = "A friend has played this deal. Can you do better with the same cards?"
            scene.note = f"The other players are the computer, at {sent.level} level."
            scene.seats = Seating(sent.dealt.rules, you=sent.seat).seats
            scene.pile = Pile("The pack", [None] * HAND_SIZE)
            scene.buttons = [Button(DEAL, "Deal", primary=True)]
        elif playing.solved:
            self._compare(scene, (playing.deal, *sent.plays), ["You", "Your friend"])
            reply = sent._replace(plays=(*sent.plays, playing.deal))
            scene.below.insert(0, link_for_a_friend(reply.code, is_a_reply=True))

    def _compare(self, scene: Scene, deals: Sequence[Deal], heads: list[str]) -> None:
        assert self._sent is not None
        you = self._sent.seat
        scene.prompt, scene.seats, scene.facts = (
            "The same cards, played twice. Scroll down to compare them card by card.",
            [],
            [],
        )
        how = "Each result is measured by its lead over the other players."
        scene.feedback = Feedback("info", who_did_better(deals, you, heads), how)
        scene.panels = [both_results(deals, you, heads)]
        scene.below, scene.look = [card_by_card(deals, you, heads)], "lesson"
