"""Data as a short code that survives a link or a chat message, and rules in that form."""

import base64
import dataclasses
import json
import zlib
from typing import Any

from ..core.rules import STANDARD, Rules
from ..core.settings import MISERE_SETTINGS, VALUE_TABLES
from ..errors import NewerVersionError, NotationError, RulesError

RULES_VERSION = 4
MAX_RULES_CODE = 2000
_RULES_CODE = "The rules code"
# A code holds the settings by position, so each version's order is fixed. A later setting needs a
# new version, and a default that plays as before.
_SETTINGS_1 = (
    "players",
    "sides",
    "pack",
    "values",
    "auction",
    "ten_ends_auction",
    "overcall",
    "misere",
    "open_misere",
    "double_misere",
    "open_hand",
    "misere_defence",
    "trump_any_time",
    "joker",
    "joker_any_time",
    "nomination",
    "slam",
    "defenders_can_win",
    "back_door",
    "target",
)
_ADDED_IN_2 = (
    "defence_cap",
    "inkles",
    "passed_out",
    "raise_own_bid",
    "joker_after_void",
    "failed_bid",
    "defenders_score",
    "deals",
)
_SETTINGS_2 = (*_SETTINGS_1, *_ADDED_IN_2)
_SETTINGS_3 = (*_SETTINGS_2, "misere_kitty")
_ADDED_IN_4 = ("lowest_bid", "both_out", "first_lead", "most_deals", "conventions")
_SETTINGS = {1: _SETTINGS_1, 2: _SETTINGS_2, 3: _SETTINGS_3, 4: (*_SETTINGS_3, *_ADDED_IN_4)}
_VALUE_NAMES_1 = ("avondale", "casual")
_MISERE_1 = ("name", "value", "gate", "rung")


def encode(data: object) -> str:
    packed = zlib.compress(json.dumps(data, separators=(",", ":")).encode(), 9)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def decode(code: str, what: str, limit: int) -> Any:
    """Read a code back. `limit` bounds both its length and what it unpacks to."""
    if len(code) > limit:
        raise NotationError(f"{what} is too long: the limit is {limit:,} characters.")
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(base64.urlsafe_b64decode(code + "=="), limit)
        if unpacker.unconsumed_tail:
            raise NotationError(f"{what} unpacks to more than the limit of {limit:,} characters.")
        if unpacker.eof:
            return json.loads(text)
    except NotationError:
        raise
    except (ValueError, zlib.error, RecursionError):
        pass
    raise NotationError(f"{what} is damaged or cut short. Copy the whole of it again.")


def check_version(version: object, newest: int, what: str) -> None:
    if type(version) is not int or version < 1:
        raise NotationError(f"{what} is damaged: it has no version number.")
    if version > newest:
        raise NewerVersionError(
            f"{what} comes from a newer version of Five Hundred. Update this one to open it."
        )


def version_for(rules: Rules) -> int:
    """The first version that can hold these rules. Ids are checksums of codes, so none moves."""

    def changes_any(settings: tuple[str, ...]) -> bool:
        return any(getattr(rules, name) != getattr(STANDARD, name) for name in settings)

    if changes_any(_ADDED_IN_4) or rules.passed_out == "dealer-bids":
        return 4
    if not rules.misere_kitty:
        return 3
    gates = [misere.gate for misere in rules.miseres.values()]
    if rules.auction == "new-suit" or "eight-or-more" in gates:
        return 2
    return 2 if changes_any(_ADDED_IN_2) else 1


def rules_to_dict(rules: Rules) -> dict[str, Any]:
    """Every setting of their version, so that stored rules do not shift if a preset does."""
    version = version_for(rules)
    everything = dataclasses.asdict(rules)
    settings = {name: everything[name] for name in _SETTINGS[version]}
    names = {
        VALUE_TABLES[name]: name for name in (_VALUE_NAMES_1 if version == 1 else VALUE_TABLES)
    }
    return settings | {"values": names.get(rules.values, rules.values)}


def rules_from_dict(settings: object, version: int = 1) -> Rules:
    """Every setting of this version must be there, and any later one may be."""
    if not isinstance(settings, dict):
        raise RulesError("These rules are damaged: they are not a list of settings.")
    missing = [setting for setting in _SETTINGS[version] if setting not in settings]
    for name in MISERE_SETTINGS:
        if isinstance(misere := settings.get(name), dict):
            missing += [f"{name} {part}" for part in _MISERE_1 if part not in misere]
    if missing:
        raise RulesError(f"These rules are damaged: the setting {missing[0]} is missing.")
    return Rules().replace(**settings)


def rules_to_list(rules: Rules) -> list[Any]:
    """A version, and then every setting by position."""
    settings = rules_to_dict(rules)
    for name in MISERE_SETTINGS:
        settings[name] = settings[name] and [settings[name][part] for part in _MISERE_1]
    return [version_for(rules), *settings.values()]


def rules_from_list(data: Any) -> Rules:
    check_version(data[0] if isinstance(data, list) and data else None, RULES_VERSION, _RULES_CODE)
    settings = dict(zip(_SETTINGS[data[0]], data[1:], strict=False))
    for name in MISERE_SETTINGS:
        if isinstance(settings.get(name), list):
            settings[name] = dict(zip(_MISERE_1, settings[name], strict=False))
    return rules_from_dict(settings, data[0])


def rules_to_code(rules: Rules) -> str:
    return encode(rules_to_list(rules))


def rules_from_code(code: str) -> Rules:
    return rules_from_list(decode(code, _RULES_CODE, MAX_RULES_CODE))
