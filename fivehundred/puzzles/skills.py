"""The skills of the course, and the puzzles that practise each."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from ..core.chance import Chance
from ..core.rules import Rules
from ..errors import RulesError
from .base import DIFFICULTIES, Puzzle
from .diagnosis.misconceptions import MISCONCEPTIONS
from .generate import KINDS, MINED, kinds_with, puzzle

_MOST_TRIES = 400


class Skill(NamedTuple):
    """`drills` are kinds with their difficulties, and `fits` narrows what they generate."""

    title: str
    lesson: str
    drills: dict[str, str]
    misconceptions: str = ""
    fits: Callable[[Any], object] = lambda puzzle: True

    @property
    def is_mined(self) -> bool:
        return any(kind in MINED for kind in self.drills)

    def probes(self, rules: Rules) -> list[str]:
        return [n for n in self.misconceptions.split() if MISCONCEPTIONS[n].is_wrong_at(rules)]


def has_trumps(found: Any) -> bool:
    return bool(found.order.has_trumps)


def is_misere(found: Any) -> bool:
    return bool(found.contract.is_misere if hasattr(found, "contract") else found.misere)


def _at_any_level(kinds: str) -> dict[str, str]:
    return dict.fromkeys(kinds.split(), " ".join(DIFFICULTIES))


SKILLS = {
    "pack": Skill("The pack", "pack", {"build-the-pack": "easy medium hard"}),
    "tricks": Skill(
        "Winning tricks",
        "tricks",
        {"which-card-wins": "easy", "win-it-cheaply": "easy", "who-leads": "easy"},
        "highest-card-wins ace-is-low bid-order-in-tricks",
    ),
    "following": Skill(
        "Following suit",
        "trumps",
        {"legal-cards": "easy medium"},
        "colour-is-suit must-win trump-any-time must-trump follow-the-winner",
    ),
    "trumps": Skill(
        "Trumps",
        "trumps",
        {"which-card-wins": "medium", "win-it-cheaply": "medium"},
        "trump-must-be-higher",
    ),
    "bowers": Skill(
        "The joker and the bowers",
        "bowers",
        dict.fromkeys(
            ("which-card-wins", "legal-cards", "order-the-cards", "win-it-cheaply"), "hard"
        ),
        "ace-tops-trumps left-bower-stays-home bowers-swapped every-jack-is-a-bower joker-is-wild",
        has_trumps,
    ),
    "bidding": Skill(
        "Bidding",
        "bidding",
        {"legal-bids": "easy medium", "who-leads": "medium"},
        "bridge-suit-order must-raise-the-number dealers-left-leads",
    ),
    "kitty": Skill("Knowing your trumps", "kitty", {"count-trumps": "medium hard"}),
    "scoring": Skill(
        "Scoring",
        "scoring",
        {"score-the-deal": "easy medium hard", "is-the-game-over": "easy medium hard"},
        "bid-is-mine-alone exact-bid paid-for-overtricks set-scores-zero "
        "defenders-score-only-on-a-set slam-adds-250",
        lambda found: not is_misere(found),
    ),
    "no-trumps": Skill(
        "No-trumps",
        "no-trumps",
        {"which-card-wins": "hard", "legal-cards": "hard"},
        "bowers-in-no-trumps",
        lambda found: not has_trumps(found) and not getattr(found, "misere", False),
    ),
    "misere": Skill("Misère", "misere", {"score-the-deal": "hard"}, "misere-allows-one", is_misere),
    "counting": Skill(
        "Watching the cards",
        "bowers",
        dict.fromkeys(
            ("spot-the-renege", "who-is-void", "trumps-left", "top-card-left"), "easy medium hard"
        ),
    ),
    "judging": Skill("Judging a hand", "what-to-bid", _at_any_level("what-to-bid what-to-discard")),
    "declaring": Skill("Declaring", "declaring", _at_any_level("take-the-tricks opening-lead")),
    "defending": Skill("Defending", "defending", _at_any_level("beat-the-contract")),
    "sure-lines": Skill("Playing safe", "counting", _at_any_level("sure-line")),
    "misere-play": Skill("Misère play", "no-trump-play", _at_any_level("misere-ending")),
}


def title_of_skill(name: str) -> str:
    """A lesson may have a skill of its own, which is known only by its name."""
    return SKILLS[name].title if name in SKILLS else name.replace("-", " ").capitalize()


def skills_for(rules: Rules) -> list[str]:
    return [name for name in SKILLS if not name.startswith("misere") or rules.miseres]


def skill_of(found: Puzzle[Any], difficulty: str) -> str:
    """The skill that a generated puzzle practises."""
    kind = found.kind
    fitting = [name for name, skill in SKILLS.items() if kind in skill.drills and skill.fits(found)]
    exact = [name for name in fitting if difficulty in SKILLS[name].drills[kind]]
    return [*exact, *fitting, "tricks"][0]


def puzzle_where(
    kind: str,
    rules: Rules,
    chance: Chance,
    difficulty: str,
    fits: Callable[[Any], object],
    probe: str | None = None,
) -> Puzzle[Any]:
    """A puzzle that fits a condition. The probe is dropped if the two do not go together."""
    for tried in range(_MOST_TRIES):
        try:
            seed = chance.below(2**31)
            probe = probe if tried < 8 else None
            found = puzzle(kind, rules, seed, difficulty=difficulty, probe=probe)
        except RulesError:
            if probe is None:
                raise
            probe = None
            continue
        if fits(found):
            return found
    raise RulesError("Such a puzzle means nothing under these rules.")


def drill(
    name: str, rules: Rules, chance: Chance, mastery: float, probe: str | None = None
) -> Puzzle[Any]:
    """A puzzle on one skill, harder as mastery grows."""
    skill = SKILLS[name]
    kind = chance.pick([k for k in skill.drills if probe is None or probe in KINDS[k].probes])
    levels = [level for level in DIFFICULTIES if level in skill.drills[kind]]
    stretch = 1 if chance.happens(0.3) else 0
    level = levels[min(int(mastery * len(levels) + stretch), len(levels) - 1)]
    return drill_of_kind(name, kind, level, rules, chance, probe)


def drill_of_kind(
    name: str, kind: str, level: str, rules: Rules, chance: Chance, probe: str | None
) -> Puzzle[Any]:
    found = puzzle_where(kind, rules, chance, level, SKILLS[name].fits, probe)
    if probe and probe not in found.exposes:
        # Under some rules a belief goes wrong only outside its usual skill.
        return puzzle_where(kind, rules, chance, level, bool, probe)
    return found


def on_theme(theme: str, rules: Rules, chance: Chance, difficulty: str) -> Puzzle[Any]:
    """A puzzle of any kind that has this theme."""
    *first, last = chance.shuffled(kinds_with(theme))
    for kind in first:
        with suppress(RulesError):
            return puzzle(kind, rules, chance.below(2**31), difficulty=difficulty, theme=theme)
    return puzzle(last, rules, chance.below(2**31), difficulty=difficulty, theme=theme)
