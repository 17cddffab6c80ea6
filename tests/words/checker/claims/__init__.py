"""A test for each kind of claim that a reason can make.

Each gets the facts `f` and the claim's fields `c`. What is said to be certain is held to the real
hands, and what "may" or "could" happen to what the seat has seen.
"""

from dataclasses import replace
from types import SimpleNamespace

from ..position import TooLarge
from ..reading import ESTIMATE, FALSE, TRUE, UNKNOWN, UNVERIFIED, Finding
from ..vocabulary import Untrue
from . import calls, cards, endings

FACTS = calls.FACTS | cards.FACTS | endings.FACTS
# These quote a simulation, which is not run again.
ESTIMATES = calls.ESTIMATES | cards.ESTIMATES
TESTS = FACTS | ESTIMATES


def holds(facts, kind, fields):
    try:
        return bool(TESTS[kind](facts, SimpleNamespace(**fields)))
    except (Untrue, IndexError, ValueError):
        return False


def _misleads(facts, kind, fields, text):
    """Whether a true claim seems false to somebody who has not been told of the left bower."""
    left = facts.ranking.left_bower
    if left is None or "left bower" in text or kind not in cards.FACTS:
        return False
    named = [fields[name] for name in ("card", "top", "suit") if name in fields]
    if not any(str(each).endswith(left[-1]) for each in named):
        return False
    forgetful = facts.changed(ranking=replace(facts.ranking, forgotten_left_bower=True))
    return not holds(forgetful, kind, fields)


def judge(facts, kind, fields, text):
    """`text` is all that is shown with the claim."""
    said = f"{kind} {fields}"
    if kind not in TESTS:
        return Finding(UNKNOWN, said)
    try:
        if not holds(facts, kind, fields):
            return Finding(FALSE, said)
    except TooLarge:
        return Finding(UNVERIFIED, said)
    if _misleads(facts, kind, fields, text):
        return Finding(FALSE, said, "the left bower is not named")
    return Finding(TRUE if kind in FACTS else ESTIMATE, said)
