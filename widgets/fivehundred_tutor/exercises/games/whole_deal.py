"""The learner plays a deal against bots, with the coach at hand.

The deal here is always the one on show. A bot's move is worked out on the worker while the browser
holds the scene before it, and is made once both are ready.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import Literal

from fivehundred.bots import Bot
from fivehundred.bots.arena import Player
from fivehundred.bots.club import club_move
from fivehundred.bots.the_rest import Rest, card_for_the_rest, the_rest
from fivehundred.coach.advice import Advice
from fivehundred.coach.reasons.wording import remarks
from fivehundred.core.deal import Deal
from fivehundred.core.moves import MISERES, Move
from fivehundred.core.seats import same_side, seat_name, who
from fivehundred.core.view import Phase, View
from fivehundred.errors import IllegalMoveError

from ...display import blaming_the_bot
from ...formats.options import PACES, Levels, Options
from ...formats.saved import DealPosition, Position, WrittenDeal
from ...host import Job
from ...scenes import deals
from ...scenes.scene import GO, Ask, Button, Feedback, Scene, Sound, seat_id
from ...scenes.verdicts import behind, numbers_of
from ..base import Exercise
from ..move_picker import MovePicker, beliefs_behind

COACH, PLAN, UNDO, LAST_TRICK, RESUME = "coach", "plan", "undo", "last-trick", "resume"
WATCH, SKIP, ANYWAY, RETHINK = "watch", "skip", "anyway", "rethink"
FINISH = "finish"
# Each has the offer's words, and its button's.
_OFFERS = {
    Rest.WINS_ALL: ("The rest of the tricks are sure, however the cards lie.", "Claim the rest"),
    Rest.LOSES_ALL: ("You can get under every lead, however the cards lie.", "Claim the misère"),
    Rest.NO_CHOICE: ("Whichever card you play, the same players win the rest.", "Play it out"),
}
Totals = tuple[int, ...] | None


def _view(deal: Deal, totals: Totals) -> View:
    return replace(deal.view(deal.mover), totals=totals)


def _at_their_level(levels: Levels, you: int, view: View) -> Move:
    is_a_partner = same_side(view.rules, view.seat, you)
    return Bot(levels.partner if is_a_partner else levels.opponents).choose(view)


def _bot_moves(
    deal: Deal, bot: Player, totals: Totals, you: int, to_the_end: bool, replies: tuple[Move, ...]
) -> list[Move]:
    """A pause for a nomination would betray the joker. So it comes with the bots' move before it,
    or with the lead if that move was the learner's."""
    moves: list[Move] = []
    least = 2 if deal.phase == Phase.NOMINATION else 1
    while deal.turn not in (None, you):
        if len(moves) >= least and deal.phase != Phase.NOMINATION and not to_the_end:
            break
        made = len(deal.moves)
        is_alike = deal.moves == replies[:made] and made < len(replies)
        deal = deal.apply(replies[made] if is_alike else bot(_view(deal, totals)))
        moves.append(deal.moves[-1])
    return moves


def _moves_to_the_end(
    deal: Deal, bot: Player, totals: Totals, you: int, replies: tuple[Move, ...]
) -> list[Move]:
    """The learner's cards are really played, so that the deal's record is like any other."""
    made = len(deal.moves)
    while not deal.is_over:
        deal = deal.apply(card_for_the_rest(deal.view(you)))
        for move in _bot_moves(deal, bot, totals, you, True, replies):
            deal = deal.apply(move)
    return list(deal.moves[made:])


def _is_over(deal: Deal) -> bool:
    return deal.is_over


def _consult(view: View, advice: Advice | None, move: Move | None) -> tuple[Advice, str]:
    """The coach's advice, and a warning if the move is costly."""
    advice = advice or Advice(view)
    return advice, advice.warning(move) if move and advice.is_costly(move) else ""


def _ends_without(deal: Deal, you: int) -> bool:
    if deal.turn is None or deal.turn == you:
        return deal.is_over
    return all(_ends_without(deal.apply(move), you) for move in deal.legal_moves)


def as_good_as_over(deal: Deal, you: int) -> Deal | None:
    """If the learner has played their last card, the deal with any forced cards added."""
    if deal.phase == Phase.PLAY and you not in deal.trick.seats[: len(deal.trick.cards)]:
        return None
    if deal.phase not in (Phase.PLAY, Phase.OVER) or deal.trump is None:
        return None
    if (deal.hands[you] and deal.contract not in MISERES) or not _ends_without(deal, you):
        return None
    while len(deal.legal_moves) == 1:
        deal = deal.apply(deal.legal_moves[0])
    return deal


class State(Enum):
    PLAYING = auto()
    TRICK_ON_SHOW = auto()
    LOOKING_BACK = auto()
    # The browser has held the last scene for long enough, and the bot has not yet chosen.
    BOT_IS_LATE = auto()
    ASKING_THE_COACH = auto()
    CHECKING_A_MOVE = auto()
    WARNED = auto()
    FINISHING = auto()


_ON_SHOW: dict[State, Literal["play", "trick", "last-trick"]] = {
    State.TRICK_ON_SHOW: "trick",
    State.LOOKING_BACK: "last-trick",
}


class WholeDeal(Exercise):
    """From `start`, where undo stops, until `until` holds. `player` replaces the bots.

    For as long as the play follows the moves in `replies`, the bots make those moves.
    """

    has_own_buttons = is_play = True

    def __init__(
        self,
        start: Deal,
        you: int,
        options: Callable[[], Options],
        totals: Totals = None,
        until: Callable[[Deal], bool] = _is_over,
        helped: bool = True,
        player: Player | None = None,
        replies: tuple[Move, ...] = (),
    ) -> None:
        super().__init__(start.rules)
        self._options = options
        self._totals = totals
        self._until = until
        self._helped = helped
        self.you = you
        self._player = player
        self._replies = replies
        self._when_out: Literal["", "watch", "skip"] = ""
        self._set_out([start])

    def _set_out(self, states: list[Deal], state: State = State.PLAYING) -> None:
        self._states = states
        self.deal = states[-1]
        self._state = state
        self._picker = MovePicker()
        self._gatherer: str | None = None
        self._bots_moves: list[Move] = []
        self._advice: Advice | None = None
        self._has_advised = False
        # The learner's move, while the coach checks it or warns against it.
        self._proposed: Move | None = None
        self.solved = state == State.PLAYING and self._until(self.deal)
        self.feedback = self._conclusion() if self.solved else None

    def deal_position(self) -> DealPosition:
        deal = WrittenDeal.of(self.deal)
        fixed = len(self._states[0].moves)
        return DealPosition(deal, fixed, _ON_SHOW.get(self._state, "play"), self._when_out)

    def position(self) -> Position | None:
        return self.deal_position()

    def resume(self, position: Position) -> None:
        if isinstance(position, DealPosition):
            states: dict[str, State] = {shown: state for state, shown in _ON_SHOW.items()}
            self._when_out = position.when_out
            self._set_out(position.states(), states.get(position.on_show, State.PLAYING))

    def _conclusion(self) -> Feedback:
        went_well = deals.went_well(self.deal, self.you)
        return Feedback("right" if went_well else "info", *deals.outcome(self.deal, self.you))

    @property
    def _sits_out(self) -> bool:
        is_in_play = self.deal.phase in (Phase.NOMINATION, Phase.PLAY)
        return is_in_play and self.you not in self.deal.trick.seats

    @property
    def _bot_to_move(self) -> bool:
        return self.deal.turn not in (None, self.you) and not self._until(self.deal)

    @property
    def _undo_point(self) -> int | None:
        earlier = enumerate(self._states[:-1])
        return max((at for at, state in earlier if state.turn == self.you), default=None)

    @property
    def sound(self) -> Sound:
        """Of what has just happened."""
        deal = self.deal
        if self.solved:
            return "won" if deals.went_well(deal, self.you) else "lost"
        if self._state == State.TRICK_ON_SHOW:
            is_ours = same_side(self.rules, deal.tricks[-1].taker, self.you)
            is_wanted = deal.contract not in MISERES
            return "our-trick" if is_ours == is_wanted else "their-trick"
        if deal.phase == Phase.AUCTION and deal.moves:
            return "call"
        return "card" if deal.trick.cards else ""

    def scene(self) -> Scene:
        deal = self.deal
        view = self.deal.view(self.you)
        state = self._state
        if state in _ON_SHOW:
            scene = deals.trick_scene(view, deal.tricks[-1])
        else:
            scene = deals.stage_scene(deal, self.you)
            if deal.turn == self.you:
                self._picker.offer_suits(scene, deal)
            if self._picker.naming:
                scene.prompt = "Name the suit for the others to follow."
        scene.stage = str(len(deal.moves))
        scene.gathered_by = self._gatherer
        self._show_the_state(scene)
        if self._sits_out and not scene.choices:
            scene.ask = Ask()
        if view.calls:
            scene.below = [deals.auction_so_far(view)]
        if self.feedback or state != State.PLAYING:
            scene.flights = []
        scene.buttons = self._buttons()
        scene.look = "game"
        return scene

    def _show_the_state(self, scene: Scene) -> None:
        deal, rules, state = self.deal, self.rules, self._state
        card_time, trick_time = PACES[self._options().pace]
        if state == State.LOOKING_BACK:
            wins = who(rules, deal.tricks[-1].taker, "win", self.you)
            scene.prompt = f"Last trick: {wins} the trick."
            scene.offer(Button(RESUME, "Back to this trick", primary=True))
        elif state == State.WARNED:
            scene.offer(
                Button(ANYWAY, "Do it anyway"), Button(RETHINK, "Think again", primary=True)
            )
        elif state in (State.ASKING_THE_COACH, State.CHECKING_A_MOVE):
            scene.prompt = "The coach is looking…"
            scene.awaited = True
            if state == State.CHECKING_A_MOVE:
                scene.pickable = []
        elif state == State.FINISHING:
            scene.prompt = "Playing the rest…"
            scene.awaited = True
            scene.pickable = []
        elif self._sits_out and not self._when_out:
            contractor = seat_name(rules, deal.declared.contractor)
            contract = rules.label(deal.declared.bid)
            scene.prompt = f"You sit out, as {contractor} plays {contract} alone."
            scene.offer(Button(SKIP, "Skip to the result"), Button(WATCH, "Watch", primary=True))
        elif state == State.TRICK_ON_SHOW:
            scene.go_after = trick_time
        elif state == State.PLAYING and self._bot_to_move:
            scene.go_after = trick_time if deal.phase == Phase.KITTY else card_time
        if state in (State.PLAYING, State.ASKING_THE_COACH):
            self._offer_to_finish(scene)

    def _offer_to_finish(self, scene: Scene) -> None:
        is_free = self._until is _is_over and not self._picker.naming
        if is_free and (rest := the_rest(self.deal.view(self.you))):
            why, label = _OFFERS[rest]
            scene.choices = [Button(FINISH, label, primary=True)]
            scene.pickable.append(FINISH)
            if not scene.awaited:
                scene.prompt = why

    def _buttons(self) -> list[Button]:
        buttons = [Button(UNDO, "Undo", off=self._undo_point is None)] if self._helped else []
        if self.solved:
            return buttons
        can_look_back = self.deal.tricks and self._state != State.LOOKING_BACK
        buttons.append(Button(LAST_TRICK, "Last trick", off=not can_look_back))
        if self._sits_out:
            buttons.append(Button(SKIP, "Skip", off=self._when_out != "watch"))
        elif self._helped:
            idle = self.deal.turn != self.you or self._state in (*_ON_SHOW, State.FINISHING)
            # Once the coach has advised on this move, its button asks for more.
            offers_plan = self._has_advised and self.deal.phase != Phase.AUCTION
            buttons.append(
                Button(PLAN, "Plan") if offers_plan else Button(COACH, "Coach", off=idle)
            )
        return buttons

    def act(self, picks: list[str]) -> Iterable[int]:
        pick = picks[0]
        self._gatherer = None
        if pick == GO:
            self._go_on()
        elif pick == UNDO and (at := self._undo_point) is not None:
            self._when_out = ""
            self._set_out(self._states[: at + 1])
            self.spoken.append("Your last move is taken back.")
        elif pick == LAST_TRICK:
            self._set_out(self._states, State.LOOKING_BACK)
        elif pick in (WATCH, SKIP):
            self._when_out = "skip" if pick == SKIP else "watch"
            self._set_out(self._states)
        elif pick == FINISH:
            self._state = State.FINISHING
        elif pick == RESUME:
            self._set_out(self._states)
        elif pick == COACH:
            self._state = State.ASKING_THE_COACH
            self._proposed = None
        elif pick == PLAN and self._advice:
            self._has_advised = False
            self.feedback = Feedback("hint", "The plan.", self._advice.plan)
        elif pick == ANYWAY and self._proposed:
            self._make([self._proposed])
        elif pick == RETHINK:
            self._state = State.PLAYING
            self._proposed = None
            self._picker = MovePicker()
        else:
            self._choose(picks)
        return ()

    def _go_on(self) -> None:
        if self._state == State.TRICK_ON_SHOW:
            bots_moves = self._bots_moves
            self._set_out(self._states)
            self._bots_moves, self._gatherer = bots_moves, seat_id(self.deal.tricks[-1].taker)
        elif self._bots_moves:
            self._make(self._bots_moves)
        else:
            self._state = State.BOT_IS_LATE

    def _choose(self, picks: list[str]) -> None:
        self._picker, move = self._picker.take(picks, self.deal)
        if move is None:
            return
        try:
            self.deal.apply(move)
        except IllegalMoveError as refused:
            self.wrong(str(refused), picks, beliefs_behind(refused.reason))
            return
        if self._helped and self._options().guard and len(self.deal.legal_moves) > 1:
            self._state = State.CHECKING_A_MOVE
            self._proposed = move
        else:
            self._make([move])

    def _make(self, moves: list[Move]) -> None:
        states = list(self._states)
        self.spoken = []
        self.marks = {}
        for move in moves:
            states.append(states[-1].apply(move))
        if self._when_out == "skip" or self._state == State.FINISHING:
            self._set_out(states)
            return
        before = states[-1 - len(moves) :]
        self.spoken = [deals.narrate(before[at], move, self.you) for at, move in enumerate(moves)]
        if len(states[-1].tricks) > len(self.deal.tricks):
            self._set_out(states, State.TRICK_ON_SHOW)
            self.spoken.append(self.scene().prompt)
        else:
            self._set_out(states)

    def job(self) -> Job | None:
        deal = self.deal
        levels = self._options().levels
        to_the_end = self._when_out == "skip"
        bot = self._player or partial(_at_their_level, levels, self.you)
        if self._state == State.FINISHING:
            work = partial(_moves_to_the_end, deal, bot, self._totals, self.you, self._replies)
            work = partial(blaming_the_bot, work) if self._player else work
            return Job((deal.moves, levels, FINISH), work, self._make)
        if self._bot_to_move and not self._bots_moves:
            work = partial(_bot_moves, deal, bot, self._totals, self.you, to_the_end, self._replies)
            work = partial(blaming_the_bot, work) if self._player else work
            return Job((deal.moves, levels, to_the_end), work, self._bot_has_chosen)
        if self._state in (State.ASKING_THE_COACH, State.CHECKING_A_MOVE):
            consult = partial(_consult, _view(deal, self._totals), self._advice, self._proposed)
            return Job((deal.moves, self._proposed), consult, self._coach_has_looked)
        return None

    def _bot_has_chosen(self, moves: list[Move]) -> None:
        self._bots_moves = moves
        if self._state == State.BOT_IS_LATE or self._when_out == "skip":
            self._make(moves)

    def _coach_has_looked(self, found: tuple[Advice, str]) -> None:
        self._advice, warning = found
        advice, proposed = self._advice, self._proposed
        if proposed and not warning:
            self._make([proposed])
        elif proposed:
            self._state = State.WARNED
            self.marks = dict.fromkeys(self._picker.picks_for([proposed], self.deal), "wrong")
            price = remarks(advice.price(proposed), advice.view)
            self.feedback = Feedback("hint", "Wait.", warning, numbers_of(price))
        else:
            self._state = State.PLAYING
            self.marks = dict.fromkeys(self._picker.picks_for([advice.move], self.deal), "hint")
            self._has_advised = True
            self.feedback = Feedback("hint", advice.suggestion, advice.reason, behind(advice))

    def solution(self) -> list[str]:
        scene = self.scene()
        if scene.go_after:
            return [GO]
        for waiting in (ANYWAY, SKIP, RESUME):
            if waiting in scene.pickable:
                return [waiting]
        return self._picker.picks_for([club_move(_view(self.deal, self._totals))], self.deal)
