"""Dataclasses as the lists and dictionaries that JSON can hold."""

from typing import Any

_PLAIN = (str, int, float)


def as_json(value: object) -> Any:
    """Like `dataclasses.asdict`, without the deep copies that would be most of a tap's work."""
    if value is None or isinstance(value, _PLAIN):
        return value
    if isinstance(value, (list, tuple)):
        return [as_json(item) for item in value]
    items = value if isinstance(value, dict) else vars(value)
    return {name: as_json(item) for name, item in items.items()}
