"""How each kind of puzzle looks on the table, and what can be picked there."""

from __future__ import annotations

from functools import singledispatch
from typing import Any

from fivehundred.core.moves import MISERE, Call
from fivehundred.core.rules import Rules
from fivehundred.core.seats import clockwise, south
from fivehundred.puzzles import Puzzle
from fivehundred.puzzles.base import NONE
from fivehundred.puzzles.kinds.bidding import LegalBids, WhoLeads
from fivehundred.puzzles.kinds.deductions import Deduction, TopCardLeft, WhoIsVoid
from fivehundred.puzzles.kinds.following import LegalCards, WinItCheaply, YourTurn
from fivehundred.puzzles.kinds.renege import SpotTheRenege
from fivehundred.puzzles.kinds.scores import PLAY_ON, IsTheGameOver, ScoreTheDeal
from fivehundred.puzzles.kinds.sorting import BuildThePack, CountTrumps, OrderTheCards
from fivehundred.puzzles.kinds.which_card_wins import WhichCardWins

from ...scenes.layout import (
    Seating,
    bid_buttons,
    bidding_box,
    by_printed_suit,
    card_grid,
    cards_to_choose,
    result_scene,
    score_sheet,
    target_fact,
    tricks_so_far,
    trump_facts,
)
from ...scenes.scene import Ask, Button, Scene, call_id, card_id, seat_id

CHECK = "Check"


@singledispatch
def board(puzzle: Puzzle[Any]) -> Scene:
    raise TypeError(f"The table has no board for {puzzle.kind} puzzles.")


@board.register
def _(puzzle: WhichCardWins) -> Scene:
    seats = clockwise(puzzle.rules, puzzle.leader)
    return Scene(
        facts=trump_facts(puzzle.order),
        seats=Seating(puzzle.rules).lay(seats, puzzle.trick).seats,
        room_for_trick=True,
        pickable=[card_id(card) for card in puzzle.trick],
    )


@board.register
def _(puzzle: YourTurn) -> Scene:  # type: ignore[type-arg]
    rules = puzzle.rules
    you = south(puzzle.rules)
    seating = Seating(rules, backs=len(puzzle.hand)).lay(puzzle.seats, puzzle.trick)
    for seat in puzzle.seats[: len(puzzle.trick)]:
        seating[seat].backs -= 1
    seating[you].turn = True
    scene = Scene(
        facts=trump_facts(puzzle.order),
        seats=seating.seats,
        room_for_trick=True,
        hand=by_printed_suit(puzzle.hand),
        pickable=[card_id(card) for card in puzzle.hand],
    )
    if puzzle.misere:
        seating.sit_out(MISERE, you)
        scene.facts.insert(0, f"Contract: {rules.label(MISERE)} by you")
    if isinstance(puzzle, LegalCards):
        scene.facts += [
            f"Earlier you failed to follow: {suit.sign}" for suit in puzzle.failed or ()
        ]
        scene.ask = Ask("select", CHECK)
    if isinstance(puzzle, WinItCheaply):
        scene.choices = [Button(NONE, "I can't win it")]
    return scene


@board.register
def _(puzzle: OrderTheCards) -> Scene:
    return Scene(
        facts=trump_facts(puzzle.order),
        hand=list(puzzle.cards),
        ask=Ask("order", CHECK, len(puzzle.cards), "Highest to lowest"),
        pickable=[card_id(card) for card in puzzle.cards],
    )


@board.register
def _(puzzle: CountTrumps) -> Scene:
    return Scene(
        facts=trump_facts(puzzle.order),
        hand=by_printed_suit(puzzle.hand),
        ask=Ask("select", CHECK),
        pickable=[card_id(card) for card in puzzle.hand],
    )


@board.register
def _(puzzle: BuildThePack) -> Scene:
    pack = card_grid(puzzle.cards, "The pack")
    pack["removing"] = True
    return Scene(
        panels=[pack],
        ask=Ask("select", "Take them out"),
        pickable=[card_id(card) for card in puzzle.cards],
    )


def _to_beat(rules: Rules, bid: Call) -> str:
    worth = "an inkle" if rules.is_inkle(bid) else f"worth {rules.value(bid)}"
    return f"Bid to beat: {rules.label(bid)}, {worth}"


@board.register
def _(puzzle: LegalBids) -> Scene:
    rules, bid = puzzle.rules, puzzle.auction.bid
    miseres = [call for call in puzzle.offered if call.is_misere]
    bids = [call for call in puzzle.offered if call not in miseres]
    return Scene(
        facts=[_to_beat(rules, bid)] if bid else [],
        seats=Seating(rules).hear(puzzle.auction).seats,
        panels=[bid_buttons(rules, bids, miseres)],
        ask=Ask("select", CHECK),
        pickable=[call_id(call) for call in puzzle.offered],
    )


@board.register
def _(puzzle: WhoLeads) -> Scene:
    rules = puzzle.rules
    seating = Seating(puzzle.rules)
    if puzzle.calls:
        seating.hear(puzzle.auction)
    return Scene(
        facts=trump_facts(puzzle.order) if puzzle.trick else [],
        seats=seating.lay(clockwise(rules, puzzle.first), puzzle.trick).seats,
        room_for_trick=bool(puzzle.trick),
        pickable=[seat_id(seat) for seat in range(rules.players)],
    )


@board.register
def _(puzzle: ScoreTheDeal) -> Scene:
    scene = result_scene(puzzle.result)
    scene.panels = [bidding_box(puzzle.rules, puzzle.contract, chart=True)]
    scene.ask = Ask("number", CHECK, label="Your side's score", signed=True)
    return scene


@board.register
def _(puzzle: IsTheGameOver) -> Scene:
    return Scene(
        facts=[target_fact(puzzle.game)],
        panels=[score_sheet(puzzle.game, puzzle.totals, south(puzzle.rules))],
        choices=[Button(PLAY_ON, "Play on")],
        pickable=[f"side:{side}" for side in range(puzzle.rules.sides)],
    )


@board.register
def _(puzzle: SpotTheRenege) -> Scene:
    return Scene(
        facts=trump_facts(puzzle.order),
        panels=[tricks_so_far(puzzle.rules, puzzle.tricks)],
        choices=[Button(NONE, "Nobody did")],
        pickable=[card_id(card) for card in puzzle.played],
    )


@board.register
def _(puzzle: Deduction) -> Scene:  # type: ignore[type-arg]
    rules = puzzle.rules
    known = [
        card_grid(puzzle.order.arrange(puzzle.hand), "Your hand", by_suit=False),
        card_grid(puzzle.discards, "Your discards", by_suit=False),
    ]
    scene = Scene(
        facts=[*trump_facts(puzzle.order), f"{rules.pack}-card pack"],
        panels=[tricks_so_far(rules, puzzle.tricks), *known],
    )
    if isinstance(puzzle, WhoIsVoid):
        scene.ask = Ask("select", CHECK)
        scene.pickable = [seat_id(seat) for seat in clockwise(rules, south(rules))[1:]]
    elif isinstance(puzzle, TopCardLeft):
        scene.panels.append(cards_to_choose(puzzle.choices))
        scene.pickable = [f"choice:{card}" for card in puzzle.choices]
    else:
        scene.ask = Ask("number", CHECK, label="Trumps still out")
    return scene
