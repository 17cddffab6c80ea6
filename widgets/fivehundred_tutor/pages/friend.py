"""The page that a friend's link opens: their deal to play, and then the two results."""

from __future__ import annotations

from ..exercises.games.whole_deal import WholeDeal
from ..formats.options import read_levels
from ..formats.same_deal import SameDeal, read_same_deal
from ..formats.saved import checksum
from ..learner.learner import Learner
from ..scenes.layout import score_line
from ..scenes.rule_notes import rules_name
from ..scenes.same_deal import link_for_a_friend
from ..scenes.scene import Scene
from ..tables.same_cards import SameCards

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


class FriendsDeal(SameCards):
    """There is no coach and no undo, and nothing of the friend's play is shown until the end."""

    def __init__(self, *, learner: Learner | None = None) -> None:
        super().__init__("friend", learner)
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

    def _decorate(self, scene: Scene) -> None:
        sent, playing = self._sent, self.exercise
        if sent is None:
            has_read_the_address = self.learner.store.connected
            scene.prompt = self._no_deal if has_read_the_address else "Opening the deal…"
            return
        scene.look = "game"
        scene.topic = f"Rules here: {rules_name(sent.dealt.rules)}"
        if len(sent.plays) > 1:
            self._compare(scene, sent.plays, _HEADS[self._own_play])
        elif not isinstance(playing, WholeDeal):
            prompt = "A friend has played this deal. Can you do better with the same cards?"
            self._invite(scene, prompt, _the_table(sent))
        elif playing.solved:
            self._compare(scene, (playing.deal, *sent.plays), _HEADS[0])
            reply = sent._replace(plays=(*sent.plays, playing.deal))
            scene.below.insert(0, link_for_a_friend(reply.code, is_a_reply=True))
        elif sent.totals:
            scene.counter = score_line(sent.dealt.rules, sent.totals, sent.seat)
