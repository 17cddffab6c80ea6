"""A claim: one thing that an explanation says, as data."""

from typing import Any, NamedTuple


class Claim(NamedTuple):
    """`kind` names its template, and `fields` fill the blanks."""

    kind: str
    fields: dict[str, Any]


Claims = list[Claim]


def claim(kind: str, **fields: Any) -> Claim:
    return Claim(kind, fields)
