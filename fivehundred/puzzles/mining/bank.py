"""The shipped puzzles, and fresh ones from bots' deals where none of those will do."""

from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from itertools import chain, islice
from typing import Any, NamedTuple, TypeVar
from urllib.parse import parse_qsl, urlencode

from ...bots.club import states_between_clubs
from ...core.chance import Chance
from ...core.deal import Deal
from ...core.endings import with_contract
from ...core.moves import DOUBLE_MISERE, MISERE, OPEN_MISERE, Call, bid_of
from ...core.rules import PRESETS, Rules
from ...core.view import Phase
from ...errors import RulesError
from ..base import DIFFICULTIES
from ..kinds.judgement import Judgement
from ..positions import read_position
from .mined import Mined

Kind = TypeVar("Kind", bound=Mined[Any])


class Effort(NamedTuple):
    """The most that one search tries: shipped positions, then new deals.

    It is a count and never a time, so that a seed gives one puzzle on any machine.
    """

    shipped: int
    deals: int


# By basis, each about a second's work.
_EFFORT = {"open ending": Effort(60, 100), "sure line": Effort(60, 14), "judgement": Effort(10, 20)}
# A judgement takes a fifth of a second to prove. So after the first few, only a few more are
# proved, and only if they look promising.
_UNSIFTED, _SIFTED = 4, 2
# With no theme a search nearly always ends early, and a lesson counts on its puzzle.
_TIMES_LONGER_FOR_ANY_THEME = 4
_MOST_REDEALS = 12
_MISERE_KIND = "misere-ending"
_IRRELEVANT = {
    "target": 500,
    "back_door": True,
    "defenders_can_win": True,
    "defence_cap": None,
    "deals": None,
    "most_deals": None,
    "both_out": "bidder",
}


class Entry(NamedTuple):
    """A line of `shipped/<preset>.tsv`."""

    preset: str
    kind: str
    difficulty: str
    theme: str
    position: str

    @property
    def is_misere(self) -> bool:
        contract = dict(parse_qsl(self.position)).get("contract", "")
        return "misère" in self.theme or "misere" in contract

    def is_a_surprise_at(self, difficulty: str) -> bool:
        """Nobody who asks for an easy puzzle expects a misère, unless the kind is about them."""
        return difficulty == "easy" and self.is_misere and self.kind != _MISERE_KIND

    def with_a_contract_of(self, rules: Rules) -> "Entry":
        """An ending is played alike under a higher bid, and an open one under either misère."""
        position = dict(parse_qsl(self.position, keep_blank_values=True))
        contract = Call(position["contract"])
        if self.kind == _MISERE_KIND and contract not in rules.miseres:
            position["contract"] = MISERE if rules.misere else OPEN_MISERE
        elif rules.is_too_small(contract):
            position["contract"] = bid_of(rules.lowest_bid, contract.trump)
        return self._replace(position=urlencode(position))

    def open(self, kind: type[Kind], rules: Rules) -> Kind:
        return read_position(kind, rules, dict(parse_qsl(self.position, keep_blank_values=True)))


@cache
def shipped(preset: str) -> list[Entry]:
    text = (files("fivehundred.puzzles") / "shipped" / f"{preset}.tsv").read_text(encoding="utf-8")
    return [Entry(preset, *line.split("\t")) for line in text.splitlines()]


def preset_playing_like(rules: Rules) -> str | None:
    """The preset that differs from these rules in nothing that a puzzle depends on, if any."""
    usual = rules.replace(**_IRRELEVANT)
    return next((n for n, r in PRESETS.items() if r.replace(**_IRRELEVANT) == usual), None)


def as_a_misere(deal: Deal, number: int) -> Deal:
    """Club players seldom bid one, so the lowest hand is given it. `number` picks which."""
    seat = min(range(len(deal.hands)), key=lambda s: sum(card.rank for card in deal.hands[s]))
    miseres = [call for call in deal.rules.miseres if call != DOUBLE_MISERE] or [DOUBLE_MISERE]
    return with_contract(deal, miseres[number % len(miseres)], seat)


def _in_play(kind: type[Kind], rules: Rules, seed: str) -> Iterator[Kind]:
    """A deal that is passed out is dealt again, since at some tables most are."""
    if kind.kind == _MISERE_KIND:
        return kind._found_in(states_between_clubs(as_a_misere(Deal.random(rules, seed), 0)))
    for attempt in range(_MOST_REDEALS):
        states = states_between_clubs(Deal.random(rules, f"{seed}/{attempt}"))
        deal = next(state for state in states if state.phase != Phase.AUCTION)
        if deal.contract:
            break
    return kind._found_in(chain(deal.history(), states))


def opened(kind: type[Kind], rules: Rules, entries: Iterable[Entry]) -> Iterator[Kind]:
    for entry in entries:
        try:
            yield entry.open(kind, rules)
        except ValueError:
            continue  # These rules do not allow that position, or its goal.


def _candidates(
    kind: type[Kind], rules: Rules, chance: Chance, entries: list[Entry], theme: str | None
) -> Iterator[Kind]:
    """The positions to prove, in order."""
    if kind.basis != "judgement":
        entries = [entry.with_a_contract_of(rules) for entry in entries]
    effort = _EFFORT[kind.basis]
    times = 1 if theme else _TIMES_LONGER_FOR_ANY_THEME
    seeds = (f"{chance.fraction()}" for _ in range(times * effort.deals))
    positions = chain(
        islice(opened(kind, rules, entries), effort.shipped),
        (found for seed in seeds for found in _in_play(kind, rules, seed)),
    )
    if kind.basis != "judgement":
        return positions
    themes = [theme] if theme else []
    promising = (p for p in positions if isinstance(p, Judgement) and p._looks_promising(themes))
    return chain(islice(positions, _UNSIFTED), islice(promising, times * _SIFTED))


def mined(kind: type[Kind], rules: Rules, chance: Chance, level: int, theme: str | None) -> Kind:
    """The nearest to this difficulty that there is."""
    about_misere = kind.kind == _MISERE_KIND or "misère" in (theme or "")
    if about_misere and not rules.miseres:
        raise RulesError("A misère puzzle means nothing under these rules, which have no misère.")
    if theme == "misère discard" and not rules.misere_kitty:
        raise RulesError(
            "A misère discard means nothing under these rules, which play misère without the kitty."
        )
    # Conventions change the calls, and what they say of the hidden cards, but no ending.
    is_judged = kind.basis == "judgement"
    own = preset_playing_like(rules if is_judged else rules.replace(conventions="natural"))
    seating = (rules.players, rules.sides)
    presets = [name for name, r in PRESETS.items() if (r.players, r.sides) == seating]
    entries = [e for name in presets for e in shipped(name) if e.kind == kind.kind]
    entries = chance.shuffled(entry for entry in entries if theme in (None, entry.theme))

    def distance(entry: Entry) -> tuple[bool, bool, int]:
        other_pack = kind.basis == "judgement" and PRESETS[entry.preset].pack != rules.pack
        surprise = not about_misere and entry.is_a_surprise_at(DIFFICULTIES[level])
        return other_pack, surprise, abs(DIFFICULTIES.index(entry.difficulty) - level)

    entries.sort(key=distance)
    # Endings are quick to prove again, so other tables draw on the whole of `standard`'s.
    proved = next((entry for entry in entries if entry.preset == own), None)
    if proved and (own == "standard" or kind.basis == "judgement"):
        return proved.open(kind, rules)
    for found in _candidates(kind, rules, chance, entries, theme):
        if (theme is None or found._has_theme(theme)) and found._is_worth_asking():
            return found
    about = f" on {theme}" if theme else ""
    raise RulesError(f"No puzzle of this kind{about} could be found under these rules.")
