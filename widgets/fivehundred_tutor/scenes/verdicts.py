"""The coach's verdicts, and the review's findings, in words."""

from __future__ import annotations

from fivehundred.coach.advice import Advice
from fivehundred.coach.figures import rounded
from fivehundred.coach.ideas import Idea
from fivehundred.coach.reasons.claims import Reason
from fivehundred.coach.reasons.wording import words
from fivehundred.coach.review import DealReview, Decision
from fivehundred.coach.words import doing, ordering
from fivehundred.core.deal import Deal
from fivehundred.core.english import capital, sentences
from fivehundred.core.moves import Call
from fivehundred.core.view import Phase
from fivehundred.words.reasons import move_label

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


def _as_the_cards_lay(fault: Decision) -> str:
    """The solver supposes best play from here on, which is not what happened."""
    if not fault.was_harmless:
        return ""
    if fault.was_lost_anyway:
        return (
            "As the cards lay, best defence would have beaten you in the end, whatever you played."
        )
    return "As the cards lay, with best play from here, no other card would have done better."


def numbers_of(text: str, idea: Idea | None = None) -> Numbers | None:
    if idea:
        lesson = link_to_lesson(idea.lesson)
        return Numbers(title=idea.title, meaning=idea.meaning, text=text, lesson=lesson)
    return Numbers(title="The numbers", meaning="", text=text, lesson=None) if text else None


def behind(advice: Advice, *figures: str) -> Numbers | None:
    """What "Show the numbers" opens: these figures or else the coach's, and the idea's lesson."""
    return numbers_of(sentences(*figures) or advice.numbers, advice.idea)


def reason_in(decision: Decision) -> Reason | None:
    """Against a fault, or for the coach's own move."""
    is_explained = decision.is_fault or decision.judgement == "sound"
    return decision.advice.against(decision.move) if is_explained else None


def _what_it_cost(fault: Decision, deal: Deal) -> str:
    """Whether the contract turned on it, in a deal that is over."""
    if not deal.result:
        return ""
    is_declaring = deal.declares(fault.advice.view.seat)
    went_well = deal.result.made == is_declaring
    if fault.was_decisive and went_well:
        return "This could have decided the contract, but you were let off."
    if fault.was_decisive:
        how = "cost you the contract" if is_declaring else "let the contract make"
        return f"As the cards lay, this {how}."
    if fault.was_decisive is not None:
        return "As the cards lay, this did not decide the contract."
    if went_well:
        return "The deal went your way all the same."
    is_own_bid = isinstance(fault.move, Call) and fault.move == deal.contract
    return "It became the contract, and failed." if is_own_bid else ""


def verdict_on(decision: Decision, deal: Deal) -> Feedback:
    """`deal` is how it ended."""
    advice = decision.advice
    (tone, title) = _TITLES[decision.judgement]
    view = advice.view
    figures = []
    yours, theirs = doing(view, decision.move), doing(view, advice.move)
    reason = reason_in(decision)
    why = words(reason, view) if reason else ""
    if decision.is_fault:
        instead = f"instead of {yours}, {ordering(view, advice.move)}."
        if reason and reason.claims[0].kind == "prefer":
            instead = ""
        parts = [why, instead, _what_it_cost(decision, deal)]
        figures = [advice.price(decision.move), _as_the_cards_lay(decision)]
    elif decision.judgement == "unlucky":
        assert decision.winner is not None and decision.hindsight is not None
        winner = doing(view, decision.winner)
        parts = [
            f"going by what you could see, {yours} was about as good as anything.",
            f"As the cards lay, {winner} would have done better.",
        ]
        gain = f"would have been about {rounded(decision.hindsight)} points better"
        figures = [f"as the cards lay, with best play from here, {winner} {gain}."]
    elif decision.judgement == "unclear":
        parts = [f"the coach's choice is {theirs}, but it cannot be sure that {yours} is worse."]
    elif decision.move == advice.move:
        parts = [f"{yours} is the coach's choice too.", why]
    else:
        parts = [why]
    return Feedback(tone, f"{title}.", sentences(*parts), behind(advice, *figures))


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
