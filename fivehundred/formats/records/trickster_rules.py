"""The rules that a Trickster Cards export names, and others that its auction may need."""

import re
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from ...core.english import listed
from ...core.rules import PRESETS, Rules
from ...core.settings import MAX_POINTS, USUAL_MISERES
from ...errors import RecordError, quote
from .tags import Tags

_SWITCH = ("true", "false")
# Each option that is understood, with the values that are.
_KNOWN = {
    "variation": ("0", "1"),
    "players": ("4",),
    "isPartnership": ("true",),
    "deckSize": ("43", "45", "46"),
    "mustBidToWin": _SWITCH,
    "whenNullo": ("0", "1"),
    "bidAfterPass": ("0", "2"),
    "S8Overbid250Nullo": _SWITCH,
    "openNulloAfter8": _SWITCH,
}
_MOST_NAMED = 8


class Assumption(NamedTuple):
    changes: dict[str, Any]
    words: str


# Of each group, one at most is assumed.
_ASSUMPTIONS = (
    (
        Assumption({"auction": "pass-is-final"}, "a player may bid more than once"),
        Assumption({"auction": "open"}, "a player who has passed may always bid again"),
        Assumption({"auction": "open", "raise_own_bid": True}, "the last bidder may bid again"),
    ),
    (
        Assumption({"misere": {"gate": "any-time"}}, "misère may be bid at any time"),
        Assumption({"misere": {"gate": "any-time", "rung": "8S"}}, "misère goes over 8♠"),
        Assumption({"misere": {"gate": "any-time", "rung": "7NT"}}, "8♠ goes over misère"),
    ),
    (
        Assumption({"open_misere": {"rung": "10H"}}, "open misère goes over 10♥"),
        Assumption({"open_misere": {"rung": "10NT"}}, "open misère goes over 10NT"),
        Assumption({"open_misere": {"rung": "10D"}}, "10♥ goes over open misère"),
    ),
)


def _options(tags: Tags) -> dict[str, str]:
    text = tags["gameoptionsjson"].value if "gameoptionsjson" in tags else ""
    return dict(re.findall(r'(\w{1,30})\\?"\s*:\s*\\?"?([\w.-]*)', text[:5000]))


def _target(options: dict[str, str]) -> int | None:
    text = options.get("gameOverScore", "")
    return int(text) if re.fullmatch("[1-9][0-9]{0,5}", text) and int(text) <= MAX_POINTS else None


def unknown_options(tags: Tags) -> list[str]:
    """A sentence on the options that are not understood, if there are any."""
    options = _options(tags)
    known = _KNOWN | {"gameOverScore": (str(_target(options)),)}
    unknown = [
        quote(f"{name}: {value}" if value else name)
        for name, value in options.items()
        if value not in known.get(name, ())
    ]
    if len(unknown) > _MOST_NAMED:
        unknown[_MOST_NAMED - 1 :] = [f"{len(unknown) - _MOST_NAMED + 1} more"]
    if not unknown:
        return []
    said = f"option {unknown[0]} is" if len(unknown) == 1 else f"options {listed(unknown)} are"
    return [f"The {said} not known here, and the usual rules are assumed."]


def _pack(tags: Tags, options: dict[str, str], words: str) -> int:
    kitty = re.search(r"(\d)-card kitty", words)
    pack = options.get("deckSize", str(40 + int(kitty[1])) if kitty else "43")
    if pack not in _KNOWN["deckSize"]:
        raise RecordError(
            f"Line {tags['gameoptionsjson' if options else 'event'].line}: only four-player "
            f"exports can be read, and this has a pack of {quote(pack)} cards."
        )
    return int(pack)


def named_rules(tags: Tags, has_inkles: bool) -> Rules:
    """The `Event` tag stands in for options that are not given."""
    options = _options(tags)
    event = tags["event"].value.lower() if "event" in tags else ""
    words = "" if "gameoptionsjson" in tags and tags["gameoptionsjson"].value else event
    pack = _pack(tags, options, words)
    australian = options.get("variation") == "1" or "australian" in words
    auction = "pass-is-final" if australian else "one-call"
    if options.get("bidAfterPass") == "2" or "bid after pass if bid changed" in event:
        auction = "new-suit"
    misere = {"gate": "any-time"}
    if options.get("S8Overbid250Nullo") == "false":
        misere["rung"] = "8S"
    elif options.get("S8Overbid250Nullo") == "true" or "overbids nullo" in event:
        misere["rung"] = "7NT"
    if options.get("whenNullo") == "1" or "after 7" in words:
        only_over_seven = australian and misere.get("rung") != "8S"
        misere["gate"] = "exactly-seven" if only_over_seven else "seven-or-more"
    after_eight = options.get("openNulloAfter8") == "true"
    return PRESETS["australian" if australian else "standard"].replace(
        pack=pack,
        auction=auction,
        inkles=has_inkles,
        misere=misere,
        open_misere={"gate": "eight-or-more" if after_eight else "any-time"},
        double_misere=USUAL_MISERES["double_misere"] if pack == 45 and not australian else None,
        defenders_can_win=options.get("mustBidToWin") != "true" and "must bid to win" not in words,
        target=_target(options) or 500,
    )


def loosened(named: Rules) -> Iterator[tuple[Rules, list[str]]]:
    """The named rules, and then others, each with a sentence on what it assumes. Fewest first."""
    mixes = ([a for a in mix if a] for mix in product(*((None, *each) for each in _ASSUMPTIONS)))
    for assumed in sorted(mixes, key=len):
        rules = named
        for assumption in assumed:
            rules = rules.replace(**assumption.changes)
        that = listed(f"that {assumption.words}" for assumption in assumed)
        yield rules, [f"To keep the auction as written, it is assumed {that}."] if assumed else []


def with_each_joker(rules: Rules) -> Iterator[Rules]:
    """The joker's rule is not exported, so each is tried, from the strictest."""
    if rules.overcall == "rung":  # The Australian game.
        yield rules
    yield rules.replace(joker="free")
    yield rules.replace(joker="free", joker_any_time=True)
