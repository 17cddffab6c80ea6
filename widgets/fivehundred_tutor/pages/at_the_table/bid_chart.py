"""The chart of bids: what beats the one that stands, and what would win the game."""

from __future__ import annotations

from fivehundred.core.auction import Auction, BidFault
from fivehundred.core.english import listed, sentences
from fivehundred.core.game import winning_bids
from fivehundred.core.moves import Call
from fivehundred.core.rules import Rules
from fivehundred.core.seats import left_of
from fivehundred.words.reasons import gate
from fivehundred.words.wording import worded

from ...scenes.controls import button
from ...scenes.layout import bidding_box
from ...scenes.rule_notes import inkles, misere_kitty
from .column import Column
from .desk import Desk


def bids_over(rules: Rules, standing: Call | None) -> list[Call]:
    """Lowest first, for a player who may inkle and whose partner has bid anything needed."""
    if standing and standing.tricks == 10 and rules.ten_ends_auction:
        return []
    auction = Auction(rules, 0, left_of(rules, 0), (), standing, 0 if standing else None)
    over = []
    for call in rules.heights:
        refused = auction.refusal(call)
        waits_for_partner = call.is_misere and rules.miseres[call].gate == "after-partner"
        if not refused or (waits_for_partner and refused.fault == BidFault.GATE_SHUT):
            over.append(call)
    return over


def _what_beats(rules: Rules, standing: Call, over: list[Call]) -> str:
    if not over:
        return f"Nothing may be bid over {rules.label(standing)}."
    lowest = [rules.label(call) for call in over if rules.heights[call] == rules.heights[over[0]]]
    return f"Over {rules.label(standing)}, the lowest bid is {listed(lowest, 'or')}."


class BidChart:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def show(self, main: Column, aside: Column) -> None:
        desk, rules, kept = self._desk, self._desk.rules, self._desk.game_in_play
        noted = desk.chosen("standing", rules.heights)
        standing = Call(noted) if noted else None
        over = bids_over(rules, standing)
        prompt = "Tap the bid that stands, to see what beats it."
        main.say(_what_beats(rules, standing, over) if standing else prompt, "prompt")
        side = int(desk.chosen("side", [*map(str, range(rules.sides))]) or 0)
        winning = [call for call in winning_bids(kept.game, side) if call in over] if kept else []
        dimmed = [call for call in rules.heights if call not in over]
        main.lay_out_bids(bidding_box(rules, standing), self._take, dimmed, winning)
        main.offer([button("no-bid", "No bid yet", desk.noting(standing=""))] if standing else [])
        if kept:
            aside.say("A ★ marks each bid that would win the game, if made, for:")
            sides = (
                button(f"side:{s}", kept.side_name(s), desk.noting(side=str(s)), pressed=s == side)
                for s in range(rules.sides)
            )
            aside.offer(sides, "chips", "Whose winning bids")
            aside.say("" if winning else "No bid would win it for them on this deal.", "small")
        else:
            aside.say(
                "Start a game under Score, and a ★ marks the bids that would win it.", "small"
            )
        gates = [worded([gate(rules, call)], rules) for call in rules.miseres]
        aside.say(sentences(*gates, misere_kitty(rules), inkles(rules)), "small")

    def _take(self, call: Call) -> None:
        self._desk.notes.set(standing="" if call == self._desk.note("standing") else call)
