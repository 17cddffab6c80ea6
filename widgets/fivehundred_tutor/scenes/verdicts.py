"""The coach's verdicts, and the review's findings, in words."""

from __future__ import annotations

from fivehundred.coach.advice import Advice
from fivehundred.coach.ideas import Idea
from fivehundred.coach.reasons.wording import remarks, words
from fivehundred.coach.review import DealReview, Decision
from fivehundred.coach.verdicts import figures_for, looking_back, reason_in
from fivehundred.coach.words import doing
from fivehundred.core.deal import Deal
from fivehundred.core.english import capital, sentences
from fivehundred.core.view import Phase
from fivehundred.words.wording import move_label

from .lesson_links import link_to_lesson
from .panels import DecisionItem, Decisions, Numbers, Tone
from .scene import Feedback

MOST_LISTED = 5
_TITLES: dict[str, tuple[Tone, str]] = {
    "mistake": ("wrong", "Mistake"),
    "slip": ("hint", "Small slip"),
    "unclear": ("info", "A gamble"),
    "unlucky": ("info", "Bad luck"),
    "sound": ("right", "Good move"),
}
_STAGES = {
    Phase.AUCTION: "the auction",
    Phase.KITTY: "the kitty",
    Phase.NOMINATION: "the joker",
    Phase.OVER: "the end",
}


def where(state: Deal) -> str:
    if state.phase == Phase.PLAY:
        return f"trick {len(state.tricks) + 1}"
    return _STAGES[state.phase]


def numbers_of(text: str, idea: Idea | None = None) -> Numbers | None:
    if idea:
        lesson = link_to_lesson(idea.lesson)
        return Numbers(title=idea.title, meaning=idea.meaning, text=text, lesson=lesson)
    return Numbers(title="The numbers", meaning="", text=text, lesson=None) if text else None


def behind(advice: Advice) -> Numbers | None:
    """What "Show the numbers" opens: the coach's figures, and the idea's lesson."""
    return numbers_of(advice.numbers, advice.idea)


def verdict_on(decision: Decision, deal: Deal) -> Feedback:
    """`deal` is how it ended."""
    view = decision.advice.view
    tone, title = _TITLES[decision.judgement]
    reason = reason_in(decision)
    why = words(reason, view) if reason else ""
    beside = remarks(looking_back(decision, deal), view)
    text = sentences(why, beside) if decision.is_fault else sentences(beside, why)
    numbers = numbers_of(remarks(figures_for(decision), view), decision.advice.idea)
    return Feedback(tone, f"{title}.", text, numbers)


def decisions_panel(found: DealReview, at: int) -> Decisions:
    listed = found.costliest[:MOST_LISTED]
    title = "Your costliest decisions"
    if not listed and found.key_moment:
        listed = [found.key_moment]
        title = "The decision that mattered most"
    items: list[DecisionItem] = [
        {
            "id": f"decision:{decision.at}",
            "tone": _TITLES[decision.judgement][0],
            "title": _TITLES[decision.judgement][1],
            "label": (
                f"{capital(where(found.states[decision.at]))}:"
                f" {doing(decision.advice.view, decision.move)}"
            ),
            "now": decision.at == at,
        }
        for decision in listed
    ]
    faults = any(decision.is_fault for decision in listed)
    bid = found.unlucky_bid
    luck = any(decision.judgement == "unlucky" for decision in listed)
    no_fault = "The coach found no mistake."
    if not listed:
        no_fault = (
            "No decision of yours mattered in this deal: nothing else was clearly better or worse."
        )
    text = sentences(
        "Mistakes are judged on what you could see." if faults else no_fault,
        "Bad luck is a good move that the hidden cards punished." if luck else "",
        (
            f"Your bid was a good one: {move_label(bid.advice.view.rules, bid.move)} usually"
            " makes, and this time it did not."
            if bid
            else ""
        ),
    )
    return {"type": "decisions", "title": title, "text": text, "items": items}
