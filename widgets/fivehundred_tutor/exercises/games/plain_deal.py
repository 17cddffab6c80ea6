"""A deal to look at, step through and play on, with no question and no coach."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial

from fivehundred.bots.arena import Player
from fivehundred.core.deal import Deal
from fivehundred.core.moves import Discards
from fivehundred.core.seats import clockwise, seat_name, south
from fivehundred.core.view import Phase
from fivehundred.errors import IllegalMoveError

from ...display import blaming_the_bot
from ...formats.options import PACES
from ...host import Job
from ...scenes import deals
from ...scenes.blocks import element
from ...scenes.open_hands import how_it_stands, open_scene
from ...scenes.scene import GO, Ask, Button, Feedback, Scene, card_id
from ..base import Exercise
from ..line import Line
from ..move_picker import MovePicker

TAKE_THE_SEAT = "take-the-seat"


def _after_the_bot(deal: Deal, bot: Player) -> Deal:
    return deal.apply(bot(deal.view(deal.mover)))


class PlainDeal(Exercise):
    """Seen from `seat`, or with every hand open. A seat that has no bot is played by hand."""

    has_own_buttons = True

    def __init__(self, line: Line, seat: int | None, bots: Mapping[int, Player]) -> None:
        super().__init__(line.deal.rules)
        self.line = line
        self._seat = seat
        self._bots = bots
        self._positions_shown = 0
        self._has_moved()

    def _has_moved(self) -> None:
        self._positions_shown += 1
        self._picker = MovePicker()
        # Another seat takes the table for one move, when it is played by hand.
        self._viewer = self._seat
        self._bot_is_thinking = False
        self.feedback = self._last_event()

    def _last_event(self) -> Feedback | None:
        deal = self.line.deal
        if deal.is_over and deal.dealt and self._seat is not None:
            return Feedback("info", *deals.outcome(deal, self._seat))
        if deal.tricks and not deal.trick.cards:
            winner = seat_name(self.rules, deal.tricks[-1].taker)
            return Feedback("info", "", f"{winner} wins the trick.")
        return None

    def scene(self) -> Scene:
        deal = self.line.deal
        is_by_hand = deal.turn is not None and deal.turn not in self._bots
        scene = self._open() if self._viewer is None else self._from(self._viewer)
        if not is_by_hand:
            scene.pickable = []
        elif self._viewer in (None, deal.turn):
            self._picker.offer_suits(scene, deal)
        else:
            scene.offer(Button(TAKE_THE_SEAT, f"Move for {seat_name(self.rules, deal.mover)}"))
        # A bot waits while earlier moves are being looked at.
        if deal.turn in self._bots and deal is self.line.states[-1]:
            card_time, trick_time = PACES["steady"]
            pause = trick_time if self.feedback else card_time
            scene.go_after = 0 if self._bot_is_thinking else pause
        scene.awaited = self._bot_is_thinking
        scene.flights = []
        scene.buttons = self.line.buttons()
        scene.stage = str(self._positions_shown)
        return scene

    def _from(self, seat: int) -> Scene:
        deal = self.line.deal
        scene = deals.stage_scene(deal, seat)
        if deal.tricks and not deal.trick.cards:
            last = deals.trick_scene(deal.view(seat), deal.tricks[-1])
            scene.seats = last.seats
            scene.tags = last.tags
            scene.room_for_trick = True
        # Nobody knows how many tricks were won before an ending that was set out.
        if not deal.dealt:
            scene.prompt = how_it_stands(deal)
        scene.look = "game"
        return scene

    def _open(self) -> Scene:
        deal, rules = self.line.deal, self.rules
        scene = open_scene(deal, south(rules))
        scene.prompt = how_it_stands(deal)
        for seat, shown in zip(clockwise(rules, south(rules)), scene.seats, strict=True):
            shown.name = seat_name(rules, seat)
            shown.turn = seat == deal.turn
            shown.roles = [role for role in shown.roles if role != "partner"]
        if deal.contract:
            contractor = seat_name(rules, deal.declared.contractor)
            scene.facts = [f"{rules.label(deal.contract)} by {contractor}"]
        if deal.turn is None or deal.turn in self._bots:
            return scene
        if deal.phase == Phase.AUCTION:
            auction = deals.auction_scene(deal.view(deal.turn), deal.auction)
            scene.below = [element("div", *map(dict, auction.panels), look="cloth")]
            scene.note = "The bids are under the table."
            scene.pickable = auction.pickable
            scene.dimmed = auction.dimmed
        else:
            scene.pickable = [card_id(card) for card in deal.hands[deal.turn]]
        if isinstance(deal.legal_moves, Discards):
            is_passed = deal.exchange[len(deal.exchanged)].to is not None
            scene.ask = Ask("select", "Pass" if is_passed else "Discard", deal.legal_moves.size)
        return scene

    def act(self, picks: list[str]) -> Iterable[int]:
        deal, steps = self.line.deal, self.line.steps()
        if picks == [GO]:
            self._bot_is_thinking = True
            self.feedback = self._last_event()
        elif picks == [TAKE_THE_SEAT]:
            self._viewer = deal.turn
        elif picks[0] in steps:
            self.line.at = steps[picks[0]]
            self._has_moved()
        else:
            self._picker, move = self._picker.take(picks, deal)
            try:
                if move is not None:
                    self._go_on_to(deal.apply(move))
            except IllegalMoveError as refused:
                self.wrong(str(refused), picks)
        return ()

    def _go_on_to(self, deal: Deal) -> None:
        self.line.go_on_to(deal)
        self._has_moved()

    def job(self) -> Job | None:
        if not self._bot_is_thinking:
            return None
        deal = self.line.deal
        move = partial(_after_the_bot, deal, self._bots[deal.mover])
        return Job(self._positions_shown, partial(blaming_the_bot, move), self._go_on_to)
