"""A test for each kind of claim.

Each gets the facts `f` and the claim's fields `c`. What is said to be certain is held to the real
hands, and what "may" or "could" happen to what the seat has seen.
"""

from dataclasses import replace
from types import SimpleNamespace

from ..position import TooLarge
from ..tally import ESTIMATE, FALSE, NO_CLAIM, TRUE, UNVERIFIED, Finding, Untrue
from . import auctions, calls, cards, endings, figures, history, scores, tricks

_ABOUT_THE_RULES = tricks.FACTS | history.FACTS | auctions.FACTS | scores.FACTS
FACTS = _ABOUT_THE_RULES | calls.FACTS | cards.FACTS | endings.FACTS | figures.FACTS
# These quote a simulation, which is not run again.
ESTIMATES = calls.ESTIMATES | cards.ESTIMATES | figures.ESTIMATES
TESTS = FACTS | ESTIMATES
# Orders, questions, and rules that hold at every table.
SAYINGS = tricks.SAYINGS | history.SAYINGS | auctions.SAYINGS | scores.SAYINGS | figures.SAYINGS


def holds(facts, kind, fields):
    try:
        return bool(TESTS[kind](facts, SimpleNamespace(**fields)))
    except (Untrue, IndexError, ValueError):
        return False


def _misleads(facts, kind, fields, text):
    """Whether a true claim seems false to somebody who has not been told of the left bower."""
    left = facts.ranking.left_bower
    if left is None or "left bower" in text:
        return False
    if kind == "has_a_suit":
        return False  # It is said to somebody who has already chosen to play the joker.
    if kind in _ABOUT_THE_RULES:
        # Who is told of "trumps" is not misled by the sign on a card, unless that card is named.
        is_at_risk = "trump" not in kind or left in str(fields)
    else:
        named = [fields[name] for name in ("card", "top", "suit") if name in fields]
        is_at_risk = kind in cards.FACTS and any(str(each).endswith(left[-1]) for each in named)
    forgetful = facts.changed(ranking=replace(facts.ranking, forgotten_left_bower=True))
    return is_at_risk and not holds(forgetful, kind, fields)


def judge(facts, kind, fields, text):
    """`text` is all that is shown with the claim."""
    said = f"{kind} {fields}"
    if kind in SAYINGS:
        return Finding(NO_CLAIM, said)
    try:
        if not holds(facts, kind, fields):
            return Finding(FALSE, said)
    except TooLarge:
        return Finding(UNVERIFIED, said)
    if _misleads(facts, kind, fields, text):
        return Finding(FALSE, f"{said}, as the left bower is not named")
    return Finding(TRUE if kind in FACTS else ESTIMATE, said)
