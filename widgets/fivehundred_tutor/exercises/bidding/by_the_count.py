"""Making the call that the count gives, with any conventions of the table."""

from __future__ import annotations

from fivehundred.bots.bidding.indications import would_mislead
from fivehundred.coach.count import Count
from fivehundred.coach.reasons.call_faults import misleading
from fivehundred.coach.reasons.wording import words
from fivehundred.core.english import capital, sentences
from fivehundred.core.moves import PASS, Call
from fivehundred.puzzles import Verdict
from fivehundred.puzzles.kinds.what_to_bid import WhatToBid
from fivehundred.words.reasons import refusal_in_words

from ...scenes.deals import auction_scene
from ...scenes.scene import Ask, call_id
from ..tap_one import Point


def call_by_the_count(heard: WhatToBid) -> Point:
    rules, view, auction = heard.rules, heard.view, heard._deal.auction
    count = Count(view)

    def verdict(call: Call) -> Verdict:
        if refused := auction.refusal(call):
            return Verdict(False, refusal_in_words(refused))
        if would_mislead(view, call):
            return Verdict(False, words(misleading(view, call), view), basis="convention")
        if call == count.call:
            return Verdict(True, count.working, basis="convention")
        missed = f"{capital(rules.label(call))} is not the count's call."
        return Verdict(False, sentences(missed, count.working), basis="convention")

    scene = auction_scene(view, auction)
    by = "the count and the convention" if view.indicating else "the count"
    scene.prompt = f"Going by {by}, what do you call?"
    scene.ask = Ask("tap", "Call")
    scene.flights = []
    verdicts = {call_id(call): verdict(call) for call in (*rules.heights, PASS)}
    hints = ["Tap a player to see what their call showed. Then count your own hand."]
    return Point(rules, scene, verdicts, hints)
