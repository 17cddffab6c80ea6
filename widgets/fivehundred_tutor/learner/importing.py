"""Adding progress from another browser to what is here.

Nothing here is removed or lowered. What could only come in that way is offered instead.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from fivehundred.core.english import counted
from fivehundred.formats.codes import rules_from_dict
from fivehundred.puzzles.skills import title_of_skill

from ..formats.class_set import read_set
from ..formats.pad import Pad
from ..formats.records import ClassResults, SetWork, SkillRecord, kind_of
from ..formats.results import read_results
from ..formats.saved import checksum
from . import history, mastery, pads, rating
from .class_sets import MOST_RESULTS, has_room_for
from .learner import Learner
from .merging import merged
from .store import Store

# What a browser has only one of, so that the imported one could only replace it.
_WORK = {
    "game": "game",
    "set": "class result",
    "board": "teacher's deal",
    "class": "class set",
    "place:puzzle": "set of ten",
}


class Offer(NamedTuple):
    """`text` says what would be lost. `records` would be put in place, and None removes one."""

    text: str
    button: str
    records: dict[str, object]


class Changes(NamedTuple):
    """The records that differ, as they were before and after. None is for one that is absent."""

    before: dict[str, object]
    after: dict[str, object]

    @staticmethod
    def since(before: Mapping[str, object], store: Store) -> Changes:
        now = store.records
        keys = [key for key in {**before, **now} if before.get(key) != now.get(key)]
        return Changes({key: before.get(key) for key in keys}, {key: now.get(key) for key in keys})

    def take_back(self, store: Store) -> Changes:
        """A record that has been worked on since is left. Gives what there then is to redo."""
        earlier = dict(store.records)
        for key in self.before:
            store.update(key, partial(self._as_before, key))
        return Changes.since(earlier, store)

    def _as_before(self, key: str, now: object) -> object:
        return self.before[key] if now == self.after[key] else now


def _is_work(key: str, record: Any) -> bool:
    """Whether replacing this record would lose something."""
    match kind_of(key):
        case "game":
            return not record.start.match().standing.winners
        case "board":
            return any(record.start.piles)
        case "class":
            return bool(read_set(record.code).entries)
        case "set":
            return bool(record.marks)
    return bool(record.start.practice and (record.start.practice.answers or record.actions))


def _carries_on(earlier: Any, later: Any) -> bool:
    """Whether `later` is the same work as `earlier`, or that work taken further."""
    if isinstance(earlier, SetWork):
        names = ("", later.name, *later.former)
        return bool(later.marks.startswith(earlier.marks) and earlier.name in names)
    if isinstance(earlier, Pad):
        so_far = later.lines[: len(earlier.lines)]
        return bool(replace(later, at=earlier.at, lines=so_far) == earlier)
    return bool(replace(earlier, at=later.at) == later)


class Import:
    """Merges what it can at once. `notes` then says what was left out, besides the `offers`."""

    def __init__(self, learner: Learner, imported: Mapping[str, Any]) -> None:
        self._learner = learner
        self._store = learner.store
        self.offers: list[Offer] = []
        self.notes: list[str] = []
        self._deals: dict[str, Any] = {}
        self._games: dict[str, Any] = {}
        self._lower_skills: dict[str, object] = {}
        for key, theirs in imported.items():
            self._take(key, self._store.records.get(key), theirs)
        self._offer_skills()
        self._fill(self._deals, history.PREFIX, history.MOST_DEALS, "deal", lambda deal: deal.at)
        self._fill(self._games, pads.PREFIX, pads.MOST_GAMES, "pad game", lambda pad: pad.begun)

    def _take(self, key: str, ours: Any, theirs: Any) -> None:
        kind = kind_of(key)
        if kind == "played":
            if not history.holds(self._store, theirs.deal):
                self._deals[history.key_for(theirs.deal) if ours else key] = theirs
        elif kind == "pad":
            self._take_game(key, ours, theirs)
        elif ours and kind == "rules":
            self._learner.visit_rules(rules_from_dict(theirs.settings))
        elif ours and kind == "rating":
            self._take_rating(ours, theirs)
        elif ours and kind == "skill":
            self._take_skill(key, ours, theirs)
        elif ours and kind == "results":
            self._take_results(ours, theirs)
        elif ours and kind in _WORK:
            self._take_work(key, ours, theirs)
        else:
            self._store.update(key, partial(merged, key, theirs=theirs))

    def _take_game(self, key: str, ours: Pad | None, theirs: Pad) -> None:
        """A game that went two ways is kept as two games."""
        if ours is None:
            self._games[key] = theirs
        elif _carries_on(theirs, ours):
            return
        elif _carries_on(ours, theirs):
            self._store.put(key, theirs)
        else:
            other = pads.PREFIX + checksum(key, theirs)
            if other not in self._store.records:
                self._games[other] = theirs

    def _fill(
        self, new: dict[str, Any], prefix: str, most: int, noun: str, age: Callable[[Any], int]
    ) -> None:
        """The newest come in while there is room. For the rest, room has to be made."""
        store = self._store
        ours = {key: record for key, record in store.records.items() if key.startswith(prefix)}
        both = ours | new
        newest_first = sorted(both, key=lambda key: (age(both[key]), key in ours), reverse=True)
        room = max(most - len(ours), 0)
        theirs = [key for key in newest_first if key not in ours]
        for key in theirs[:room]:
            store.put(key, new[key])
        if not theirs[room:]:
            return
        left_out = f"Only {most} are kept, so {counted(len(theirs[room:]), noun)} did not fit."
        waiting = [key for key in theirs[room:] if key in newest_first[:most]]
        if not waiting:
            self.notes.append(left_out)
            return
        oldest = [key for key in newest_first[most:] if key in ours]
        text = (
            f"{left_out} Keeping the latest {most} would delete {counted(len(oldest), noun)} here."
        )
        records = dict.fromkeys(oldest) | {key: new[key] for key in waiting}
        self.offers.append(Offer(text, f"Keep the latest {most} {noun}s", records))

    def _take_rating(self, ours: Any, theirs: Any) -> None:
        has_risen = rating.carries_on(ours, theirs) and theirs.rating >= ours.rating
        if has_risen or not ours.answers:
            self._store.put("rating", rating.having_met(theirs, ours))
            return
        self._store.put("rating", rating.having_met(ours, theirs))
        if theirs.answers and not rating.carries_on(theirs, ours):
            text = (
                f"Your rating here is {ours.rating}, from {counted(ours.answers, 'answer')}. The"
                f" imported one is {theirs.rating}, from {counted(theirs.answers, 'answer')}, and"
                " would replace it and its graph."
            )
            records: dict[str, object] = {"rating": rating.having_met(theirs, ours)}
            self.offers.append(Offer(text, "Use the imported rating", records))

    def _take_skill(self, key: str, ours: SkillRecord, theirs: SkillRecord) -> None:
        """The record with more answers is the better guide."""
        now = self._learner.now, self._learner.utc_offset
        if (theirs.tries, theirs.at) <= (ours.tries, ours.at):
            return
        if mastery.mastery(theirs, *now) >= mastery.mastery(ours, *now):
            self._store.put(key, theirs)
        else:
            self._lower_skills[key] = theirs

    def _offer_skills(self) -> None:
        names = [key.removeprefix("skill:") for key in self._lower_skills]
        if titles := [title_of_skill(name).lower() for name in names]:
            text = f"The imported practice would lower your bar for: {'; '.join(titles)}."
            self.offers.append(Offer(text, "Use the imported skills", self._lower_skills))

    def _take_results(self, ours: ClassResults, theirs: ClassResults) -> None:
        def with_theirs(now: ClassResults | None) -> ClassResults:
            kept = now or ours
            codes = dict.fromkeys([*kept.codes.split(), *theirs.codes.split()])
            return replace(kept, codes=" ".join(codes))

        if has_room_for(read_results(with_theirs(ours).codes)):
            self._store.update("results", with_theirs)
            return
        self.notes.append(
            f"Its class results were left out, since there is room for up to {MOST_RESULTS}. Save"
            " the CSV on the teacher's page, remove some, and bring this in again."
        )

    def _take_work(self, key: str, ours: Any, theirs: Any) -> None:
        if not _is_work(key, theirs) or _carries_on(theirs, ours):
            return
        if not _is_work(key, ours) or _carries_on(ours, theirs):
            self._store.put(key, theirs)
            return
        records = {key: theirs}
        if key == "class":
            # The link of either may have been given out.
            self._store.update(f"given:{read_set(theirs.code).id}", lambda old: old or theirs)
            records[f"given:{read_set(ours.code).id}"] = ours
        what = _WORK[kind_of(key)]
        text = f"The imported {what} would replace the one that you have here."
        self.offers.append(Offer(text, f"Use the imported {what}", records))
