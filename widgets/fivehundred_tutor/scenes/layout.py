"""Setting the engine's positions out as parts of a scene.

`you` is the seat at the foot of the table. Lessons and puzzles are written for South, the default.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from fivehundred.art.players import PLAYERS
from fivehundred.coach.meanings import meaning_of
from fivehundred.core.auction import Auction
from fivehundred.core.cards import NO_TRUMPS, SUITS, Card, Suit
from fivehundred.core.deal import Deal
from fivehundred.core.english import capital, signed
from fivehundred.core.game import Game
from fivehundred.core.moves import BIDS, PASS, Call
from fivehundred.core.order import Order, order_for
from fivehundred.core.rules import Rules
from fivehundred.core.scoring import NoContract, Outcome, Result
from fivehundred.core.seats import (
    clockwise,
    partners,
    seat_name,
    side_name,
    side_of,
    sitting_out,
    south,
    who,
)
from fivehundred.core.tricks import Trick
from fivehundred.core.view import View
from fivehundred.words.scores import contract_name, is_capped

from .panels import (
    BidCell,
    Bids,
    CardGrid,
    ColumnHead,
    ScoreSheet,
    SheetCell,
    SheetRow,
    TrickRow,
    Tricks,
)
from .scene import Button, Scene, Seat, call_id, card_id, seat_id

_TILES_ACROSS = 13
BID_ROWS = [BIDS[at : at + 5] for at in range(0, len(BIDS), 5)]


def sides_from(rules: Rules, you: int) -> list[int]:
    """Every side, yours first and then clockwise."""
    return [side_of(rules, seat) for seat in clockwise(rules, you)[: rules.sides]]


def with_sign(points: int) -> str:
    return signed(points) if points < 0 else f"+{points}"


class Seating:
    """The seats of a scene, reached by seat number."""

    def __init__(
        self, rules: Rules, backs: int = 0, show_partners: bool = True, you: int | None = None
    ) -> None:
        self.rules = rules
        you = south(rules) if you is None else you
        friends = partners(rules, you) if show_partners else ()
        third_sides = sides_from(rules, you)[2:] if friends else []
        self._seats = {
            seat: Seat(
                seat_id(seat),
                "You" if seat == you else seat_name(rules, seat),
                player="" if seat == you else PLAYERS[seat_name(rules, seat)],
                roles=["partner"] if seat in friends else [],
                friend=seat == you or seat in friends,
                third_side=side_of(rules, seat) in third_sides,
                backs=0 if seat == you else backs,
            )
            for seat in clockwise(rules, you)
        }

    def __getitem__(self, seat: int) -> Seat:
        return self._seats[seat]

    @property
    def seats(self) -> list[Seat]:
        return list(self._seats.values())

    def lay(self, seats: Sequence[int], cards: Sequence[Card]) -> Seating:
        for seat, card in zip(seats, cards, strict=False):
            self[seat].played = card
            self[seat].led = seat == seats[0]
        return self

    def hear(self, auction: Auction, explained: Sequence[int] = ()) -> Seating:
        """Each seat shows its highest bid, and a pass if that came later.

        A tap on one of the `explained` seats shows what its calls meant.
        """
        self[auction.dealer].roles.append("dealer")
        for at, (seat, call) in enumerate(auction.calls):
            if seat in explained:
                self[seat].meanings.append(call_explained(auction, at))
            bids = [said for said in self[seat].said if said != "Pass" and call == PASS]
            self[seat].said = [*bids, capital(self.rules.label(call))]
        if auction.turn is not None:
            self[auction.turn].turn = True
        return self

    def count(self, won: Sequence[int]) -> Seating:
        for seat, tricks in enumerate(won):
            self[seat].tricks = None if self[seat].out else tricks
        return self

    def sit_out(self, contract: Call | None, contractor: int | None) -> Seating:
        if contract is None or contractor is None:
            return self
        for seat in sitting_out(self.rules, contract, contractor):
            self[seat].out = True
            self[seat].backs = 0
        return self


def call_explained(auction: Auction, at: int) -> dict[str, str]:
    return {
        "call": capital(auction.rules.label(auction.calls[at][1])),
        "text": meaning_of(auction, at),
    }


def by_printed_suit(hand: Iterable[Card]) -> list[str]:
    """A hand before anyone has moved the left bower, so that its place gives nothing away."""
    return list(order_for(NO_TRUMPS).arrange(hand))


def trump_facts(order: Order) -> list[str]:
    if order.has_trumps:
        return [f"Trumps: {order.trump.sign} {order.trump.plural}"]
    named = order.joker_suit
    return ["No trumps", *([f"Joker nominated: {named.sign} {named.plural}"] if named else [])]


def contract_fact(
    rules: Rules, contract: Call, contractor: int, you: int | None = None, brief: bool = False
) -> str:
    """A phone has room for the contract and the trumps on one line only if this is `brief`."""
    words = f"{rules.label(contract)} by {who(rules, contractor, you=you)}"
    return words if brief else f"Contract: {words}"


def target_fact(game: Game, is_pending: bool = False) -> str:
    """Where a game ends. If a deal `is_pending`, it is not on the sheet yet."""
    rules = game.rules
    if rules.last_deal is None:
        return f"Target: {rules.target}"
    deal = f"Deal {game.played + 1 if is_pending else game.played} of {rules.last_deal}"
    return deal if rules.deals else f"{deal}, to {rules.target}"


def suit_choices(suits: Iterable[Suit] = SUITS) -> list[Button]:
    return [
        Button(f"suit:{suit}", "No trumps" if suit == NO_TRUMPS else f"{suit.sign} {suit.plural}")
        for suit in suits
    ]


def badges(cards: Iterable[Card], order: Order) -> dict[str, str]:
    """Labels for the trumps, while a learner still needs them."""
    titles = {order.right_bower: "right bower", order.left_bower: "left bower"}
    return {card_id(card): titles.get(card, "trump") for card in cards if order.is_trump(card)}


def trick_tags(cards: Sequence[Card], led: Suit | None, order: Order) -> dict[str, str]:
    """What each card of a trick counts as."""
    off_suit = [card for card in cards if led and not order.strength(card, led)]
    tags = {card_id(card): f"not a {led.singular}" for card in off_suit if led}
    return tags | badges(cards, order)


def deal_fact(known: Deal | View, you: int | None = None, brief: bool = False) -> str:
    if known.contract is None or known.contractor is None:
        return "No contract"
    return contract_fact(known.rules, known.contract, known.contractor, you, brief)


def view_scene(view: View, trick: Trick | None = None, brief: bool = False) -> Scene:
    """What one seat knows of a deal in play. `trick` keeps a finished trick on the table."""
    order = order_for(view.trump or NO_TRUMPS, view.joker_suit)
    seating = Seating(view.rules, you=view.seat)
    trick = trick or view.trick
    for seat, size in enumerate(view.hand_sizes):
        seating[seat].backs = 0 if seat == view.seat else size
        seating[seat].turn = seat == view.turn and trick.winner is None
    if view.open_hand is not None and view.contractor is not None and view.contractor != view.seat:
        shown = seating[view.contractor]
        shown.backs = 0
        shown.cards = list(order.arrange(view.open_hand))
    seating.sit_out(view.contract, view.contractor).lay(trick.seats, trick.cards).count(view.won)
    return Scene(
        facts=[deal_fact(view, view.seat, brief), *trump_facts(order)],
        seats=seating.seats,
        room_for_trick=True,
        hand=list(order.arrange(view.hand)),
    )


def result_scene(result: Result) -> Scene:
    rules = result.rules
    seating = Seating(rules).sit_out(result.contract, result.contractor).count(result.won)
    return Scene(
        facts=[contract_fact(rules, result.contract, result.contractor)], seats=seating.seats
    )


def bid_buttons(rules: Rules, *rows: Sequence[Call], standing: Call | None = None) -> Bids:
    def cell(call: Call) -> BidCell:
        value: int | str | None = None
        if call != PASS:
            value = "inkle" if rules.is_inkle(call) else rules.value(call)
        label = capital(rules.label(call))
        return {"id": call_id(call), "label": label, "value": value, "standing": call == standing}

    return {"type": "bids", "rows": [[cell(call) for call in row] for row in rows if row]}


def bidding_box(
    rules: Rules, standing: Call | None = None, can_pass: bool = False, chart: bool = False
) -> Bids:
    """The value chart, which is also where a bid is made."""
    last_row = [*rules.miseres, PASS] if can_pass else [*rules.miseres]
    box = bid_buttons(rules, *BID_ROWS, last_row, standing=standing)
    box["chart"] = chart
    return box


def cards_to_choose(cards: Iterable[Card]) -> CardGrid:
    """These may lie in the tricks too, so their ids begin `choice:`."""
    grid = card_grid(cards, "Choose", by_suit=False)
    grid["ids"] = "choice"
    return grid


def card_grid(cards: Iterable[Card], label: str, by_suit: bool = True) -> CardGrid:
    """Small cards, all in sight at once."""
    held = list(cards)
    rows = [[card for card in held if card.suit == suit] for suit in (*SUITS, None)]
    rows = [row for row in rows if row] if by_suit else [held]
    if max(map(len, rows)) > _TILES_ACROSS:
        rows = [part for row in rows for part in _halves(row)]
    return {"type": "cards", "label": label, "rows": rows}


def _halves(row: list[Card]) -> list[list[Card]]:
    middle = (len(row) + 1) // 2
    return [row[:middle], row[middle:]] if len(row) > 2 else [row]


def tricks_so_far(rules: Rules, tricks: Sequence[Trick]) -> Tricks:
    seats = clockwise(rules, south(rules))
    heads = [ColumnHead(id=seat.id, name=seat.name) for seat in Seating(rules).seats]
    rows = [
        TrickRow(
            cards=[trick.cards[trick.seats.index(seat)] for seat in seats],
            led=seats.index(trick.seats[0]),
        )
        for trick in tricks
    ]
    return {"type": "tricks", "heads": heads, "rows": rows}


def sheet_cell(result: Outcome | None, side: int, before: int, total: int) -> SheetCell:
    change = with_sign(total - before)
    if result and is_capped(result, side, before):
        change += " capped"
    return SheetCell(total=signed(total), change=change)


def score_line(rules: Rules, totals: Sequence[int], you: int) -> str:
    ours, *others = sides_from(rules, you)
    names = {side: seat_name(rules, side) if others[1:] else "Them" for side in others}
    return " · ".join(
        f"{name} {signed(totals[side])}" for side, name in ({ours: "You"} | names).items()
    )


def score_sheet(game: Game, start: Sequence[int], you: int, is_pending: bool = False) -> ScoreSheet:
    """The sheet from the totals `start` on, with a last line to fill in if a deal `is_pending`."""
    rules = game.rules
    sides = sides_from(game.rules, you)

    def story(result: Outcome | None) -> str:
        if result is None:
            return "Thrown in"
        if isinstance(result, NoContract):
            return "No contract"
        bid = f"{contract_name(result)} by {who(rules, result.contractor, you=you)}"
        return f"{bid}, {'made' if result.made else 'failed'}"

    rows = [SheetRow(label="Before", cells=[{"total": signed(start[side])} for side in sides])]
    before = start
    for result, totals in game.sheet:
        cells = [sheet_cell(result, side, before[side], totals[side]) for side in sides]
        rows.append({"label": story(result), "cells": cells})
        before = totals
    if is_pending:
        rows.append({"label": "This deal", "cells": [{"total": "?"} for _ in sides]})
    heads = [ColumnHead(id=f"side:{s}", name=capital(side_name(rules, s, you))) for s in sides]
    return {"type": "sheet", "heads": heads, "rows": rows}
