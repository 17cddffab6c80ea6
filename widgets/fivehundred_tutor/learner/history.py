"""The last deals that the learner played. Each has its own key, so two tabs never compete."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from fivehundred.core.deal import Deal
from fivehundred.puzzles.base import require

from ..formats.records import PlayedDeal
from ..formats.saved import WrittenDeal, checksum
from .findings import chances_in
from .store import Store

MOST_DEALS = 50
PREFIX = "played:"


class Replayed(NamedTuple):
    """It `is_a_repeat` if the same cards were played earlier, as by a link or after an undo."""

    id: str
    record: PlayedDeal
    deal: Deal
    chances: list[tuple[str, bool]]
    is_a_repeat: bool


def key_for(deal: WrittenDeal) -> str:
    return PREFIX + checksum(deal.rules, deal.dealer, deal.cards, deal.moves)


def _cards_of(deal: WrittenDeal) -> tuple[str, int, str]:
    return deal.rules, deal.dealer, deal.cards


def _newest_first(store: Store) -> list[str]:
    keys = [key for key in store.records if key.startswith(PREFIX)]
    return sorted(keys, key=lambda key: (store.records[key].at, key), reverse=True)


def holds(store: Store, deal: WrittenDeal) -> bool:
    return any(store.records[key].deal == deal for key in _newest_first(store))


def add(store: Store, deal: Deal, totals: list[int], level: str, now: int) -> None:
    """Each different play of a deal is kept. One that is carried on replaces its beginning."""
    written = WrittenDeal.of(deal)
    for key in _newest_first(store):
        kept = store.records[key].deal
        if _cards_of(kept) == _cards_of(written):
            if f"{written.moves},".startswith(f"{kept.moves},"):
                store.put(key, None)
            elif kept.moves.startswith(f"{written.moves},"):
                return
    # Under a clock that has been put back, the new deal must not be the first to be dropped.
    after = [store.records[other].at + 1 for other in _newest_first(store)]
    store.put(key_for(written), PlayedDeal(max([now, *after]), written, totals, level))
    for key in _newest_first(store)[MOST_DEALS:]:
        store.put(key, None)


@lru_cache(maxsize=2 * MOST_DEALS)
def _replay(written: WrittenDeal, totals: tuple[int, ...]) -> tuple[Deal, list[tuple[str, bool]]]:
    states = PlayedDeal(0, written, list(totals)).states()
    return states[-1], list(chances_in(states))


def replayed(store: Store) -> list[Replayed]:
    """Newest first. One that cannot be replayed is reported, and left as it is."""
    found = []
    seen = set()
    for key in reversed(_newest_first(store)[:MOST_DEALS]):
        record = store.records[key]
        try:
            deal, chances = _replay(record.deal, tuple(record.totals))
        except ValueError as cause:
            store.refuse(key, cause)
        else:
            is_a_repeat = _cards_of(record.deal) in seen
            seen.add(_cards_of(record.deal))
            found.append(Replayed(key.removeprefix(PREFIX), record, deal, chances, is_a_repeat))
    return found[::-1]


def check_is_kept(store: Store, id: str) -> None:
    why_not = f"Its deal is not among the last {MOST_DEALS} that are kept in this browser."
    require(PREFIX + id in store.records, why_not)
