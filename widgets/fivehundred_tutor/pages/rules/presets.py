"""The named tables, and the points on which they differ."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypedDict

from fivehundred.core.moves import Call
from fivehundred.core.rules import PRESETS, STANDARD, Rules
from fivehundred.core.settings import MISERE_SETTINGS, USUAL_MISERES

from .questions import AFTER_PARTNER, GATES, MORE, QUESTIONS, Question


class Named(NamedTuple):
    title: str
    about: str


# In the order of the comparison's columns. The first few are on show until the learner chooses.
NAMED = {
    "standard": Named("Standard", "usual in Australia and NZ"),
    "australian": Named("Australian", "strict, by the book"),
    "family": Named("Family", "American, with Newly"),
    "casual": Named("Casual", "simplified, from web guides"),
    "american": Named("American", "the Midwest game, with inkles"),
    "quebec": Named("Quebec", "cinq cents, to 1,000"),
    "three-handed": Named("Three-handed", "cut-throat"),
    "six-handed": Named("Six in teams", "two teams of three"),
    "six-handed-pairs": Named("Six in pairs", "three pairs"),
}
# As many as fit across a phone.
MOST_COLUMNS = 4
DOES_NOT_APPLY = "–"


class Row(TypedDict):
    """`as_yours` says, for each cell, if the learner's rules have the same answer."""

    label: str
    cells: list[str]
    as_yours: list[bool]
    is_rare: bool


class _Point(NamedTuple):
    label: str
    cell: Callable[[Rules], str]
    is_rare: bool = True


def _answer(question: Question, rules: Rules) -> str:
    return question.answer(rules) if question.applies(rules) else DOES_NOT_APPLY


def _misere_terms(setting: str, rules: Rules) -> str:
    misere = getattr(rules, setting)
    if misere is None:
        return "Not played"
    terms = [str(misere.value)]
    if misere.rung:
        terms.append(f"ranked just above {STANDARD.label(Call(misere.rung))}")
    # When a plain misère may be bid is a question of its own.
    if setting != "misere" and misere.gate != "any-time":
        gates = {gate: label for label, gate in GATES.items()}
        terms.append(gates.get(misere.gate, AFTER_PARTNER).lower())
    return ", ".join(terms)


_POINTS = (
    *(_Point(each.asked(STANDARD), partial(_answer, each), is_rare=False) for each in QUESTIONS),
    *(_Point(each.asked(STANDARD), partial(_answer, each)) for each in MORE),
    *(
        _Point(f"{USUAL_MISERES[setting].name} is worth", partial(_misere_terms, setting))
        for setting in MISERE_SETTINGS
    ),
)


def differences(presets: Sequence[str], yours: Rules) -> list[Row]:
    """A row for each point on which these presets do not all agree."""
    rows = []
    for label, cell, is_rare in _POINTS:
        cells = [cell(PRESETS[name]) for name in presets]
        if len(set(cells) - {DOES_NOT_APPLY}) > 1:
            as_yours = [each == cell(yours) != DOES_NOT_APPLY for each in cells]
            rows.append(Row(label=label, cells=cells, as_yours=as_yours, is_rare=is_rare))
    return rows
