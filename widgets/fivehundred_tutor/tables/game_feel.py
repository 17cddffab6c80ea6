"""What a real game has, and a lesson's deal goes without: sound, and help in seeing the cards."""

from __future__ import annotations

from fivehundred.core.moves import card_in, plays_among
from fivehundred.core.view import Phase

from ..exercises.games.whole_deal import WholeDeal
from ..learner.learner import Learner
from ..scenes import card_counter
from ..scenes.blocks import Block
from ..scenes.controls import choice
from ..scenes.scene import Scene, card_id


def liven(scene: Scene, playing: WholeDeal, learner: Learner) -> None:
    """A card that may not be played is dimmed. A tap on it still says why."""
    if learner.options.sound:
        scene.sound = playing.sound
    deal = playing.deal
    if deal.phase == Phase.PLAY and deal.turn == playing.you and scene.pickable:
        legal = {card_in(play) for play in plays_among(deal.legal_moves)}
        scene.dimmed = [card_id(card) for card in deal.hands[playing.you].without(legal)]


def count_the_cards(scene: Scene, playing: WholeDeal) -> None:
    view = playing.deal.view(playing.you)
    if view.phase != Phase.PLAY or playing.you not in view.trick.seats:
        return
    # The coach's words need the room.
    if not scene.feedback:
        scene.note = card_counter.count_in_words(view)
    if (grid := card_counter.unseen_cards(view))["rows"]:
        scene.below.insert(0, grid)


def sound_switch(learner: Learner) -> Block:
    def switch(is_on: bool) -> None:
        learner.set_options(sound=is_on)

    return choice("Sound and vibration", {"On": True, "Off": False}, learner.options.sound, switch)
