"""A deal on the projector: any seat can be hidden or played, and the solver says what if."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from fivehundred.bots import Bot
from fivehundred.core.deal import Deal
from fivehundred.core.english import capital, listed, sentences
from fivehundred.core.moves import PASS, Discards, Move, card_in, plays_among
from fivehundred.core.natural import natural_play
from fivehundred.core.seats import seat_name, seats_of, south
from fivehundred.core.standing import counted_side
from fivehundred.core.view import Phase
from fivehundred.errors import IllegalMoveError, SolverError
from fivehundred.puzzles.endings.refutation import play_label
from fivehundred.solver import solve
from fivehundred.solver.values import best_moves, can_solve

from ...formats.board import LinePosition
from ...formats.saved import moves_of
from ...host import Job
from ...scenes.deals import led_tags
from ...scenes.layout import Seating, bidding_box, trump_facts
from ...scenes.open_hands import how_it_stands
from ...scenes.panels import HandRow, Hands
from ...scenes.scene import Ask, Button, Scene, call_id, card_id, value_of
from ..base import Exercise
from ..line import Line
from ..move_picker import MovePicker

WHAT_IF, BEST, RESTORE = "what-if", "best", "restore"


def _best_move(deal: Deal) -> Move:
    if deal.phase != Phase.PLAY or not can_solve(deal):
        return Bot("club").choose(deal.view(deal.mover))
    return natural_play(deal, plays_among(best_moves(deal, solve(deal))))


def _what_if(deal: Deal, is_hidden: bool) -> tuple[str, list[Move]]:
    """`is_hidden` is true of the hand on turn, whose cards must then go unnamed."""
    try:
        values = solve(deal)
        rules = deal.rules
    except SolverError as too_large:
        return str(too_large), []
    side = [s for s in seats_of(rules, counted_side(deal)) if s in deal.trick.seats]
    best = best_moves(deal, values)
    names = listed(seat_name(rules, seat) for seat in side)
    if is_hidden:
        return (
            f"Tricks for {names}, with best play: {values[best[0]]}. Show"
            f" {seat_name(rules, deal.mover)}'s hand, and ask again, to see what each card gives."
        ), []
    groups: dict[int, list[str]] = {}
    for play in sorted(plays_among([*values]), key=lambda p: abs(values[p] - values[best[0]])):
        groups.setdefault(values[play], []).append(play_label(play))
    outcomes = [f"{tricks} after {listed(cards, 'or')}" for tricks, cards in groups.items()]
    return f"Tricks for {names}, with best play: {'; '.join(outcomes)}.", best


class Showing(Exercise):
    """The arrows follow `line`, which may have left the `recorded` one."""

    has_own_buttons = True

    def __init__(self, line: Line, recorded: list[Deal], hidden: Iterable[int]) -> None:
        super().__init__(line.deal.rules)
        self.line = line
        self._recorded = recorded
        self._hidden = set(hidden)
        self._picker = MovePicker()
        self._asked = ""
        self._turns = 0
        self._has_moved()

    @property
    def deal(self) -> Deal:
        return self.line.deal

    def line_position(self) -> LinePosition:
        moves, recorded = moves_of(self.line.states[-1]), moves_of(self._recorded[-1])
        return LinePosition(moves, recorded, self.line.at, sorted(self._hidden))

    def scene(self) -> Scene:
        deal, rules = self.deal, self.rules
        scene = Scene(
            how_it_stands(deal), room_for_trick=True, look="board", awaited=bool(self._asked)
        )
        seating = Seating(rules)
        trick = deal.trick if deal.trick.cards else (deal.trick, *deal.tricks)[-1]
        seating[south(rules)].name = "South"
        if deal.trump:
            contract = "No contract"
            if deal.contract and deal.contractor is not None:
                contract = f"{rules.label(deal.contract)} by {seat_name(rules, deal.contractor)}"
            scene.facts = [contract, *trump_facts(deal.order)]
            seating.sit_out(deal.contract, deal.contractor).lay(trick.seats, trick.cards).count(
                deal.won
            )
            scene.tags = led_tags(trick, deal.view(0))
        else:
            seating.hear(deal.auction)
            scene.room_for_trick = False
        for seat in range(rules.players):
            seating[seat].turn = seat == deal.turn
            seating[seat].roles = [role for role in seating[seat].roles if role != "partner"]
        hands = self._hands()
        scene.seats = seating.seats
        scene.panels = [hands]
        self._offer_the_moves(scene)
        scene.instant = [row["id"] for row in hands["rows"]]
        scene.pickable += scene.instant
        scene.stage = f"{self._turns}"
        scene.buttons = [
            *self.line.buttons(("earlier", "later")),
            Button(BEST, "Best move", off=deal.is_over),
            Button(WHAT_IF, "What if?", primary=True, off=deal.phase != Phase.PLAY),
        ]
        if self.line.states[: len(self._recorded)] != self._recorded:
            scene.buttons.append(Button(RESTORE, "As recorded"))
        return scene

    def _hands(self) -> Hands:
        deal = self.deal
        piles = {seat_name(self.rules, seat): hand for seat, hand in enumerate(deal.hands)}
        if not deal.exchange:
            piles["Kitty"] = deal.kitty
        rows: list[HandRow] = [
            {
                "id": f"hide:{at}",
                "name": name,
                "action": f"{'Show' if at in self._hidden else 'Hide'} {name}",
                "cards": [] if at in self._hidden else deal.order.arrange(cards),
                "backs": len(cards) if at in self._hidden else 0,
                "current": at == deal.turn,
            }
            for at, (name, cards) in enumerate(piles.items())
        ]
        return {"type": "hands", "rows": rows}

    def _offer_the_moves(self, scene: Scene) -> None:
        deal, legal = self.deal, self.deal.legal_moves
        if deal.turn is None:
            return
        if deal.phase == Phase.AUCTION:
            scene.panels.append(bidding_box(self.rules, deal.auction.bid, True, chart=True))
            scene.pickable = [call_id(call) for call in (*self.rules.heights, PASS)]
            scene.dimmed = [call_id(call) for call in self.rules.heights if call not in legal]
        elif deal.turn not in self._hidden:
            scene.pickable = [card_id(card) for card in deal.hands[deal.turn]]
            if isinstance(legal, Discards):
                scene.ask = Ask("select", "Discard", legal.size, stays=True)
        self._picker.offer_suits(scene, deal)

    def act(self, picks: list[str]) -> Iterable[int]:
        pick = picks[0]
        picker = self._picker
        steps = self.line.steps()
        self._picker = MovePicker()
        self._asked = ""
        if pick.startswith("hide:"):
            self._hidden ^= {int(value_of(pick))}
            self._tell_who_won()
        elif pick in steps:
            self.line.at = steps[pick]
            self._has_moved()
        elif pick == RESTORE:
            pairs = zip(self.line.states, self._recorded, strict=False)
            self.line = Line(self._recorded, len([a for a, b in pairs if a == b]) - 1)
            self._has_moved()
        elif pick in (BEST, WHAT_IF):
            self._asked = pick
        else:
            self._picker, move = picker.take(picks, self.deal)
            if move is not None:
                self._make(move)
        return ()

    def _has_moved(self) -> None:
        self._turns = self._turns + 1
        self._picker = MovePicker()
        self._tell_who_won()

    def _tell_who_won(self) -> None:
        if self.deal.tricks and not self.deal.trick.cards:
            self.tell(f"{seat_name(self.rules, self.deal.tricks[-1].taker)} wins the trick.")

    def _make(self, move: Move) -> None:
        try:
            self.line.go_on_to(self.deal.apply(move))
        except IllegalMoveError as refused:
            self.tell(sentences("Not allowed.", capital(str(refused))))
        else:
            self._has_moved()

    def job(self) -> Job | None:
        if self._asked == BEST:
            return Job((BEST, self._turns), partial(_best_move, self.deal), self._moved)
        what_if = partial(_what_if, self.deal, self.deal.turn in self._hidden)
        return Job((WHAT_IF, self._turns), what_if, self._solved) if self._asked else None

    def _moved(self, move: Move) -> None:
        self._asked = ""
        self._make(move)

    def _solved(self, found: tuple[str, list[Move]]) -> None:
        self._asked, self._turns = "", self._turns + 1
        self.marks = {card_id(card_in(play)): "hint" for play in plays_among(found[1])}
        self.tell(found[0])
