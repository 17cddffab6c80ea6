"""A finished deal, laid out for the learner to step through."""

from __future__ import annotations

from fivehundred.core.deal import Deal
from fivehundred.core.english import capital, counted, sentences
from fivehundred.core.seats import clockwise, seat_name, who
from fivehundred.core.tricks import winning_card

from .panels import HandRow, Played, PlayedTrick


def _summary(deal: Deal, you: int) -> str:
    if not (result := deal.result):
        return "One such deal, with no contract."
    fate = "is made" if result.made else "fails"
    label = deal.rules.label(result.contract)
    whose = "your" if result.contractor == you else f"{seat_name(deal.rules, result.contractor)}'s"
    tricks = counted(result.tricks, "trick")
    when = "after the discard" if deal.exchanged else "without the kitty"
    return f"One deal, {when}: {whose} {label} {fate}, with {tricks}."


def played(deal: Deal, you: int, is_right: bool) -> Played:
    rules, order = deal.rules, deal.order
    start = next(state for state in deal.history() if state.phase == "play")
    seats = [seat for seat in clockwise(rules, you) if seat in start.trick.seats]
    rows = [
        HandRow(name=capital(who(rules, seat, you=you)), cards=order.arrange(start.hands[seat]))
        for seat in (*seats[1:], seats[0])
    ]
    tricks = []
    for number, trick in enumerate(deal.tricks, start=1):
        best = winning_card(trick.cards, trick.led, order)
        leads = who(rules, trick.seats[0], "lead", you)
        wins = who(rules, trick.taker, "win", you)
        text = sentences(f"Trick {number}: {leads} {trick.cards[0].label}.", f"{wins}.")
        tricks.append(PlayedTrick(cards=trick.cards, winner=best, text=text))
    summary = sentences(_summary(deal, you), "" if is_right else "The best choice scores more.")
    return Played(type="played", summary=summary, rows=rows, tricks=tricks)
