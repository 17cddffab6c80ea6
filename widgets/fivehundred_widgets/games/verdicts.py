"""The review's findings, in words."""

from __future__ import annotations

from fivehundred.coach.advice import rounded
from fivehundred.coach.review import Decision, Review
from fivehundred.coach.words import move_label, percent
from fivehundred.deal import Deal
from fivehundred.english import capital, sentences
from fivehundred.view import Phase

from ..scene import Feedback, Panel, Tone

MOST_LISTED = 5
_TITLES: dict[str, tuple[Tone, str]] = {
    "mistake": ("wrong", "Mistake"),
    "slip": ("hint", "Small slip"),
    "unclear": ("info", "A gamble"),
    "unlucky": ("info", "Bad luck"),
    "sound": ("right", "Good move"),
}


def where(state: Deal) -> str:
    if state.phase == Phase.PLAY:
        return f"trick {len(state.tricks) + 1}"
    return {Phase.AUCTION: "the auction", Phase.KITTY: "the kitty"}.get(state.phase, "the joker")


def verdict_on(decision: Decision) -> Feedback:
    advice, (tone, title) = decision.advice, _TITLES[decision.judgement]
    yours, theirs, chance = (
        advice.label(decision.move),
        advice.label(advice.move),
        decision.bid_chance,
    )
    odds = "" if chance is None else f"It would make {percent(chance)} of the time."
    if decision.is_fault:
        escaped = "As the cards lay, the contractor's tricks were the same." * (
            decision.hindsight == 0
        )
        parts = [
            advice.warning(decision.move),
            escaped,
            f"The coach's choice is {theirs}.",
            advice.why,
        ]
    elif decision.judgement == "unlucky":
        assert decision.winner is not None and decision.hindsight is not None
        parts = [
            f"going by what you could see, {yours} was as good as anything.",
            (
                f"As the cards lay, {advice.label(decision.winner)} would have been about"
                f" {rounded(decision.hindsight)} points better."
            ),
        ]
    elif decision.judgement == "unclear":
        parts = [
            f"the coach's choice is {theirs}, but it cannot be sure that {yours} is worse.",
            odds,
        ]
    elif decision.move == advice.move:
        parts = [f"{yours} is the coach's choice too.", advice.reason.text if advice.reason else ""]
    else:
        parts = [f"{yours} is about as good as the coach's choice, {theirs}.", odds]
    return Feedback(tone, f"{title}.", sentences(*parts))


def _price(decision: Decision) -> str:
    if decision.is_fault and decision.cost.is_about_the_game:
        return "the game"
    points = decision.cost.points if decision.is_fault else decision.hindsight or 0
    return f"{rounded(points)} points"


def decisions_panel(found: Review, at: int) -> Panel:
    rules, listed = found.states[0].rules, found.costliest[:MOST_LISTED]
    items = [
        {
            "id": f"decision:{decision.at}",
            "tone": _TITLES[decision.judgement][0],
            "title": _TITLES[decision.judgement][1],
            "label": (
                f"{capital(where(found.states[decision.at]))}: {move_label(rules, decision.move)}"
            ),
            "price": _price(decision),
            "now": decision.at == at,
        }
        for decision in listed
    ]
    faults, bid = any(decision.is_fault for decision in listed), found.unlucky_bid
    text = sentences(
        "Mistakes are judged on what you could see." if faults else "The coach found no mistake.",
        "Bad luck is a good move that the hidden cards punished."
        * any(not d.is_fault for d in listed),
        (
            f"Your bid was a good one: {move_label(rules, bid.move)} makes"
            f" {percent(bid.bid_chance or 0)} of the time, and this time it did not."
            if bid
            else ""
        ),
    )
    return {"type": "decisions", "title": "Your costliest decisions", "text": text, "items": items}
