"""The page that a friend's link opens: their deal to play, and then the two results."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from fivehundred.core.cards import HAND_SIZE
from fivehundred.core.deal import Deal
from fivehundred.core.seats import south
from fivehundred.puzzles.base import require

from ..exercises.base import Exercise
from ..exercises.games.review import Reviewing
from ..exercises.games.whole_deal import WholeDeal
from ..formats.options import Options, read_levels
from ..formats.same_deal import SameDeal, read_same_deal
from ..formats.saved import DealPosition, FriendStart, ReviewPosition, WrittenDeal, checksum
from ..learner import history
from ..learner.learner import Learner
from ..scenes.layout import Seating, score_line
from ..scenes.rule_notes import rules_name
from ..scenes.same_deal import both_results, card_by_card, link_for_a_friend, who_did_better
from ..scenes.scene import Button, Feedback, Pile, Scene
from ..tables import review_table
from ..tables.controller import TableController

DEAL, REVIEW, TO_RESULTS = "deal", "review", "to-results"
# By which of two plays is the reader's.
_HEADS = {
    0: ["You", "Your friend"],
    1: ["Your friend", "You"],
    None: ["The first player", "The second player"],
}


def _the_table(sent: SameDeal) -> str:
    words = (
        f"The other players are the computer, {read_levels(sent.level).in_words}. While you"
        " choose as your"
        " friend did, you get the same replies."
    )
    if sent.totals and any(sent.totals):
        words += f" The game stands at: {score_line(sent.dealt.rules, sent.totals, sent.seat)}."
    return words


class FriendsDeal(TableController[FriendStart]):
    """There is no coach and no undo, and nothing of the friend's play is shown until the end."""

    def __init__(self, *, learner: Learner | None = None) -> None:
        super().__init__("friend", learner)
        self._sent: SameDeal | None = None
        self._code = ""
        self._no_deal = "This page needs the link that a friend sends you after a deal."
        self.open_table()

    def learner_changed(self) -> None:
        if self._code != self.learner.link.same_deal:
            self._code = self.learner.link.same_deal
            try:
                self._sent = read_same_deal(self._code)
            except ValueError as cause:
                self._no_deal = f"That link could not be used. {cause}"
        super().learner_changed()

    def storage_key(self) -> str:
        return f"place:friend/{checksum(self._code)}" if self._sent else ""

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
        elif start.review is None:
            self.go_to(replace(start, review=ReviewPosition()))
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
        sent, playing = self._sent, self.exercise
        if sent is None:
            has_read_the_address = self.learner.store.connected
            scene.prompt = self._no_deal if has_read_the_address else "Opening the deal…"
            return
        if self.start.review:
            review_table.decorate_review(scene, playing, sent.level)
            if isinstance(playing, Reviewing):
                scene.buttons.insert(0, Button(TO_RESULTS, "Done"))
            return
        scene.look = "game"
        scene.topic = f"Rules here: {rules_name(sent.dealt.rules)}"
        if len(sent.plays) > 1:
            self._compare(scene, sent.plays, _HEADS[self._own_play])
        elif not isinstance(playing, WholeDeal):
            scene.prompt = "A friend has played this deal. Can you do better with the same cards?"
            scene.note = _the_table(sent)
            scene.seats = Seating(sent.dealt.rules, you=sent.seat).seats
            scene.pile = Pile("The pack", [None] * HAND_SIZE)
            scene.buttons = [Button(DEAL, "Deal", primary=True)]
        elif playing.solved:
            self._compare(scene, (playing.deal, *sent.plays), _HEADS[0])
            reply = sent._replace(plays=(*sent.plays, playing.deal))
            scene.below.insert(0, link_for_a_friend(reply.code, is_a_reply=True))
        elif sent.totals:
            scene.counter = score_line(sent.dealt.rules, sent.totals, sent.seat)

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
