"""Making puzzles from a seed, steered towards positions that expose one misconception."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from ..core.chance import Chance, Seed
from ..core.english import capital, listed
from ..core.rules import STANDARD, Rules
from ..errors import NotationError, RulesError, quote
from .base import DIFFICULTIES, EASY, Puzzle
from .diagnosis.misconceptions import MISCONCEPTIONS
from .diagnosis.sharpen import sharpened
from .endings.open_hands import BeatTheContract, MisereEnding, TakeTheTricks
from .endings.sure_line import SureLine
from .kinds.bidding import LegalBids, WhoLeads
from .kinds.declaring import OpeningLead, WhatToDiscard
from .kinds.deductions import TopCardLeft, TrumpsLeft, WhoIsVoid
from .kinds.following import LegalCards, WinItCheaply
from .kinds.renege import SpotTheRenege
from .kinds.scores import IsTheGameOver, ScoreTheDeal
from .kinds.sorting import BuildThePack, CountTrumps, OrderTheCards
from .kinds.what_to_bid import WhatToBid
from .kinds.which_card_wins import WhichCardWins
from .mining.bank import mined
from .mining.mined import Mined

GENERATED: dict[str, type[Puzzle[Any]]] = {
    kind.kind: kind
    for kind in (
        WhichCardWins,
        LegalCards,
        WinItCheaply,
        OrderTheCards,
        CountTrumps,
        BuildThePack,
        LegalBids,
        WhoLeads,
        ScoreTheDeal,
        IsTheGameOver,
        SpotTheRenege,
        WhoIsVoid,
        TrumpsLeft,
        TopCardLeft,
    )
}
MINED: dict[str, type[Mined[Any]]] = {
    kind.kind: kind
    for kind in (
        TakeTheTricks,
        BeatTheContract,
        MisereEnding,
        SureLine,
        WhatToBid,
        WhatToDiscard,
        OpeningLead,
    )
}
KINDS: dict[str, type[Puzzle[Any]]] = {**GENERATED, **MINED}
THEMES = sorted({theme for kind in MINED.values() for theme in kind.themes})
# How many positions to look through: a probe that was asked for is worth a longer search.
_PATIENCE, _PATIENCE_WHEN_ASKED, _SHORTLIST = 16, 600, 4
_PATIENCE_WITH_PLAYED_DEALS = 3


def kinds_with(theme: str) -> list[str]:
    return [name for name, kind in MINED.items() if theme in kind.themes]


def kind_in_words(kind: str) -> str:
    return capital(kind.replace("-", " ").replace("misere", "misère"))


def kind_named(kind: str) -> type[Puzzle[Any]]:
    if not isinstance(kind, str) or kind not in KINDS:
        raise NotationError(f"There is no puzzle kind {quote(kind)}: choose {listed(KINDS, 'or')}.")
    return KINDS[kind]


def puzzle(
    kind: str,
    rules: Rules = STANDARD,
    seed: Seed = None,
    *,
    difficulty: str | None = None,
    probe: str | None = None,
    theme: str | None = None,
) -> Puzzle[Any]:
    """A fresh puzzle. The seed picks the difficulty unless it is given.

    `probe` names a misconception: a learner who holds it will get this puzzle wrong. `theme`
    picks among the mined kinds, which give the nearest difficulty that they have.
    """
    maker = kind_named(kind)
    chance = Chance(seed)
    if difficulty not in (None, *DIFFICULTIES):
        choices = listed(DIFFICULTIES, "or")
        raise NotationError(f"There is no difficulty {quote(difficulty)}: choose {choices}.")
    level = chance.below(3) if difficulty is None else DIFFICULTIES.index(difficulty)
    themes = MINED[kind].themes if kind in MINED else ()
    if theme is not None and theme not in themes:
        choices = listed(themes, "or") or "none"
        raise NotationError(f"{kind} has no theme {quote(theme)}: it has {choices}.")
    if probe is not None:
        return _probing(maker, chance, rules, level, probe)
    if kind in MINED:
        return mined(MINED[kind], rules, chance, level, theme)
    found, aim = _drawn(maker, chance, rules, level)
    if maker.is_slow_to_solve:
        return found
    # An easy position is a beginner's first sight of a rule, so it is changed only for good cause.
    return sharpened(found, chance, level, aim, allowed=1 if level == EASY else 0)


def _drawn(
    maker: type[Puzzle[Any]], chance: Chance, rules: Rules, level: int
) -> tuple[Puzzle[Any], str | None]:
    """A position, and the misconception that it was chosen to expose, if any."""
    candidates = maker._candidates(chance, rules, level)
    names = [
        name
        for name, lowest in maker.probes.items()
        if lowest <= level and MISCONCEPTIONS[name].is_wrong_at(rules)
        for _ in range(3 if lowest == level else 1)
    ]
    first = next(candidates)
    if maker.themed or not names or chance.happens(0.2):
        return first, None
    patience = _PATIENCE_WITH_PLAYED_DEALS if hasattr(first, "played") else _PATIENCE
    aim = chance.pick(names)
    found = _clearest(chain([first], islice(candidates, patience)), aim)
    return (found, aim) if found else (first, None)


def _probing(
    maker: type[Puzzle[Any]], chance: Chance, rules: Rules, level: int, probe: str
) -> Puzzle[Any]:
    if not isinstance(probe, str) or probe not in maker.probes:
        choices = listed(maker.probes, "or") or "none"
        raise NotationError(f"{maker.kind} cannot probe {quote(probe)}: it probes {choices}.")
    if MISCONCEPTIONS[probe].is_wrong_at(rules):
        for tried in (max(level, maker.probes[probe]), maker.probes[probe]):
            # Each search starts afresh, as a kind may settle its answer's shape at the start.
            fresh = (
                next(maker._candidates(chance, rules, tried)) for _ in range(_PATIENCE_WHEN_ASKED)
            )
            if found := _clearest(fresh, probe):
                return sharpened(found, chance, tried, probe)
    raise RulesError(
        "A puzzle on that point means nothing under these rules: at this table, "
        f"thinking that {MISCONCEPTIONS[probe].thinks} leads to no mistake."
    )


def _clearest(candidates: Iterator[Puzzle[Any]], name: str) -> Puzzle[Any] | None:
    """Of a few positions that expose a misconception, the one with fewest rival explanations."""
    shortlist: list[tuple[int, Puzzle[Any]]] = []
    for candidate in candidates:
        believed = set(candidate._solve(MISCONCEPTIONS[name]))
        if not believed or believed.intersection(candidate.answers):
            continue
        rivals = sum(
            not believed.isdisjoint(candidate._solve(MISCONCEPTIONS[other]))
            for other in candidate.probes
            if other != name
        )
        shortlist.append((rivals, candidate))
        if not rivals or len(shortlist) == _SHORTLIST:
            break
    return min(shortlist, key=lambda entry: entry[0])[1] if shortlist else None
