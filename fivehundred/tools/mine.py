"""Mining the shipped puzzles from deals between club players: `python3 run.py mine [PRESET …]`."""

import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from tqdm import tqdm

from ..bots.club import states_between_clubs
from ..core.deal import Deal
from ..core.moves import bid_of
from ..core.natural import natural_play
from ..core.rules import PRESETS, Rules
from ..core.view import Phase
from ..puzzles.base import DIFFICULTIES
from ..puzzles.generate import MINED
from ..puzzles.kinds.judgement import Judgement
from ..puzzles.mining.bank import Entry, as_a_misere, opened, shipped
from ..puzzles.mining.mined import Mined
from ..puzzles.positions import write_position
from ..solver.values import best_moves, cards_each, solve

SHIPPED = Path(__file__).parent.parent / "puzzles/shipped"
EACH_LEVEL, EACH_THEME = 50, 30
_EACH_LEVEL_FOR_SIX = 6
# Other four-player tables borrow `standard`'s endings, and their rules spoil some.
_ENDINGS_TO_LEND = 70
# Kinds that are mined together, and the most deals to try.
_MOST_DEALS = {
    ("opening-lead",): 45_000,
    ("sure-line",): 45_000,
    ("what-to-bid",): 12_000,
    ("take-the-tricks", "beat-the-contract"): 60_000,
    ("misere-ending",): 15_000,
    ("what-to-discard",): 5000,
}


class Haul:
    """What has been kept of some kinds, and whether more are wanted."""

    def __init__(self, preset: str, kinds: tuple[str, ...]) -> None:
        self.preset = preset
        self.kinds = kinds
        self.kept: dict[str, Entry] = {}
        self._counted: set[str] = set()
        self.at_level: Counter[tuple[str, str]] = Counter()
        self.on_theme: Counter[tuple[str, str]] = Counter()
        self.each_level = _EACH_LEVEL_FOR_SIX if PRESETS[preset].players == 6 else EACH_LEVEL
        # A theme that a preset has once shipped must never be refused.
        self._wanted = {(e.kind, e.theme): 1 for e in shipped(preset) if e.kind in kinds}
        if preset == "standard":
            share = EACH_THEME // len(kinds)
            self._wanted |= {(k, theme): share for k in kinds for theme in MINED[k].themes}
            if MINED[kinds[0]].basis != "judgement":
                self.each_level = _ENDINGS_TO_LEND

    @property
    def thin_themes(self) -> list[tuple[str, str]]:
        return [theme for theme, wanted in self._wanted.items() if self.on_theme[theme] < wanted]

    @property
    def thin_levels(self) -> list[tuple[str, str]]:
        levels = ((kind, level) for kind in self.kinds for level in DIFFICULTIES)
        return [level for level in levels if self.at_level[level] < self.each_level]

    @property
    def shortfall(self) -> str:
        counts = self.at_level + self.on_theme
        thin = (*self.thin_levels, *self.thin_themes)
        return ", ".join(f"{kind} ({what}): {counts[kind, what]}" for kind, what in thin)

    def offer(self, found: Mined[Any], patience: float = 0, is_borrowed: bool = False) -> None:
        """Common themes wait for the rare ones, for as long as there is `patience`."""
        position = urlencode(write_position(found))
        entry = Entry(self.preset, found.kind, found.difficulty, found.theme, position)
        level = (entry.kind, entry.difficulty)
        theme = (entry.kind, entry.theme)
        fills_its_level = not entry.is_a_surprise_at(entry.difficulty)
        share = len(DIFFICULTIES) * self.each_level / len(found.themes)
        has_room = self.on_theme[theme] * patience < 1.5 * share
        is_wanted = fills_its_level and has_room and level in self.thin_levels
        if position in self._counted or not (is_wanted or theme in self.thin_themes):
            return
        self._counted.add(position)
        if not found._can_be_explained():
            return
        if fills_its_level:
            self.at_level[level] += 1
        if not is_borrowed:
            self.on_theme[theme] += 1
            self.kept[position] = entry


def _with_nothing_to_spare(deal: Deal) -> Deal | None:
    """An ending in which the natural card costs a trick, under the contract that it decides."""
    if deal.phase != Phase.PLAY or not deal.contract or not 3 <= cards_each(deal) <= 5:
        return None
    if deal.contract.is_misere or len(deal.legal_moves) < 2:
        return deal
    values = solve(deal)
    best = best_moves(deal, values)
    tricks = values[best[0]] + (0 if deal.declares(deal.turn) else 1)
    if natural_play(deal) in best or not 6 <= tricks <= 10:
        return None
    bid = bid_of(tricks, deal.contract.trump)
    if bid not in deal.rules.contracts:
        return None
    return replace(deal, auction=replace(deal.auction, bid=bid))


def _positions(rules: Rules, kinds: tuple[str, ...], number: int) -> Iterator[Mined[Any]]:
    deal = Deal.random(rules, f"mine/{kinds[0]}/{number}")
    is_a_sure_misere = kinds == ("sure-line",) and rules.miseres and number % 4 == 0
    if kinds == ("misere-ending",) or is_a_sure_misere:
        deal = as_a_misere(deal, number)
    states = states_between_clubs(deal)
    if MINED[kinds[0]].basis == "judgement":
        yield from MINED[kinds[0]]._found_in(states)
        return
    endings = [*filter(None, map(_with_nothing_to_spare, states))]
    for kind in kinds:
        yield from MINED[kind]._found_in(endings)


def _borrow(haul: Haul) -> None:
    """Keep what still holds of this preset's own, and take what holds of the earlier presets'.

    An ending is lent as it is asked for, so it is only counted.
    """
    rules = PRESETS[haul.preset]
    for lender in list(PRESETS)[: list(PRESETS).index(haul.preset) + 1]:
        if (PRESETS[lender].players, PRESETS[lender].sides) != (rules.players, rules.sides):
            continue
        for entry in shipped(lender):
            is_wanted = (entry.kind, entry.difficulty) in haul.thin_levels or lender == haul.preset
            if entry.kind not in haul.kinds or not is_wanted:
                continue
            for found in opened(MINED[entry.kind], rules, [entry]):
                is_lent = found.basis != "judgement" and lender != haul.preset
                keeps_its_level = not is_lent or found.difficulty == entry.difficulty
                if found._is_worth_asking() and keeps_its_level:
                    haul.offer(found, is_borrowed=is_lent)


def _mined(preset: str, kinds: tuple[str, ...]) -> tuple[list[Entry], str]:
    """The entries, and what there are too few of."""
    rules = PRESETS[preset]
    haul = Haul(preset, kinds)
    if kinds == ("misere-ending",) and not rules.miseres:
        return [], ""
    _borrow(haul)
    deals = _MOST_DEALS[kinds] // (1 if rules.players < 6 else 12)
    for number in range(deals):
        if not (haul.thin_levels or haul.thin_themes):
            break
        for found in _positions(rules, kinds, number):
            wanted = [] if haul.thin_levels else [theme for _, theme in haul.thin_themes]
            if isinstance(found, Judgement) and not found._looks_promising(wanted):
                continue
            if found._is_worth_asking():
                before = len(haul.kept)
                haul.offer(found, patience=max(0, 1 - 20 * number / deals))
                if len(haul.kept) > before:
                    break
    return list(haul.kept.values()), haul.shortfall


def main(presets: list[str]) -> None:
    if unknown := sorted(set(presets) - set(PRESETS)):
        sys.exit(f"There is no preset {unknown[0]!r}: choose from {', '.join(PRESETS)}.")
    # One at a time, since each may borrow from those before it.
    for preset in presets or PRESETS:
        with ProcessPoolExecutor() as pool:
            jobs = [pool.submit(_mined, preset, kinds) for kinds in _MOST_DEALS]
            found = [job.result() for job in tqdm(jobs, preset, unit="kind")]
        lines = sorted("\t".join(entry[1:]) + "\n" for entries, _ in found for entry in entries)
        (SHIPPED / f"{preset}.tsv").write_text("".join(lines), encoding="utf-8")
        print(f"{len(lines)} kept.", *(f"Too few of {thin}." for _, thin in found if thin))


if __name__ == "__main__":
    main(sys.argv[1:])
