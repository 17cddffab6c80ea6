"""Deals as text: our own records, and exports from Trickster Cards."""

from __future__ import annotations

from ..deal import Deal
from ..errors import RecordError
from .own import read_own
from .tags import Tags, read_tags
from .trickster import read_trickster

__all__ = ["read_record"]


def records_in(text: str | bytes) -> list[Tags]:
    """Each record in the text, not yet checked."""
    records = [tags for tags in read_tags(text) if {"fivehundred", "deal"} & tags.keys()]
    if not records:
        raise RecordError(
            "There is no deal record here: the text has neither a FiveHundred tag nor a Deal tag."
        )
    return records


def deal_in(tags: Tags) -> Deal:
    tags.check_nothing_is_lost()
    return read_own(tags) if "fivehundred" in tags else read_trickster(tags)


def read_record(text: str | bytes) -> Deal:
    """The first deal in a record or a Trickster Cards export, as far as it goes."""
    return deal_in(records_in(text)[0])
