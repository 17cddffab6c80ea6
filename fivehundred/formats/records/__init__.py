"""Deals as text: our own records, and exports from Trickster Cards."""

import warnings

from ...core.deal import Deal
from ...errors import RecordError
from . import own, trickster
from .tags import Tags, Word, read_tags
from .trickster import Reading

__all__ = ["read_record"]


def records_in(text: str | bytes) -> list[Tags]:
    """Each record in the text, not yet checked."""
    records = [tags for tags in read_tags(text) if {"fivehundred", "deal"} & tags.keys()]
    if not records:
        raise RecordError(
            "There is no deal record here: the text has neither a FiveHundred tag nor a Deal tag."
        )
    return records


def reading_of(tags: Tags) -> Reading:
    tags.check_nothing_is_lost()
    if "fivehundred" in tags:
        return Reading(own.read_own(tags), [])
    return trickster.read_trickster(tags)


def first_line_unread(tags: Tags) -> Word | None:
    """What follows the last move, and was taken for other text. It may be a garbled move."""
    last = next(reversed(tags.values()))
    if last.name.lower() not in ("auction", "exchange", "play"):
        return None
    read = last.words(own.MOVE.fullmatch if "fivehundred" in tags else trickster.is_a_move)
    for row in last.rows:
        if row[0] not in read:
            return Word(row[0].line, " ".join(word.text for word in row))
    return None


def read_record(text: str | bytes) -> Deal:
    """The first deal in a record or a Trickster Cards export, as far as it goes.

    What had to be assumed of an export's rules is given as a warning.
    """
    deal, notes = reading_of(records_in(text)[0])
    if notes:
        warnings.warn(" ".join(notes), stacklevel=2)
    return deal
