"""Making a set for a class, giving it out, and reading the results."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any
from urllib.parse import urlsplit

from fivehundred.chance import Chance
from fivehundred.deal import Deal
from fivehundred.english import capital, counted, listed, sentences
from fivehundred.puzzles import puzzle
from fivehundred.puzzles.base import DIFFICULTIES, require
from fivehundred.puzzles.generate import KINDS, kind_in_words
from fivehundred.records.repair import MAX_BYTES, repaired
from fivehundred.rules import Rules
from fivehundred.seats import right_of, south

from ..forms import Form
from ..kit import Part, report
from ..learner import Learner, rules_name, the_learner
from ..progress.records import MAX_RECORD
from ..site.room import ADDRESS_VARIABLE, is_this_computer, qr_path
from ..worker import submit
from .class_set import (
    MOST_ITEMS,
    ClassSet,
    Item,
    add_to_set,
    keep_set,
    read_set,
    teachers_set,
    title_of,
)
from .results import MARK_WORDS, RIGHT, WRONG, Result, as_csv, commonest, results_in
from .worksheets import printout

MIX, DEALS, MOST_RESULTS = "mix", "deals", 300
_MIX = ("which-card-wins", "legal-cards", "legal-bids", "score-the-deal", "order-the-cards")
_ONLY_HERE = (
    "This link works on this computer alone. For the room, stop the site and start it again with "
    "fivehundred --host 0.0.0.0"
)


def _items(rules: Rules, what: str, difficulty: str, count: int, chance: Chance) -> list[Item]:
    seeds = [chance.below(2**31) for _ in range(count)]
    if what == DEALS:
        return [Deal.random(rules, seed, right_of(rules, south(rules))) for seed in seeds]
    kinds = _MIX if what == MIX else (what,)
    return [
        puzzle(kinds[at % len(kinds)], rules, seed, difficulty=difficulty)
        for at, seed in enumerate(seeds)
    ]


@lru_cache(maxsize=2)
def _handout(address: str, code: str) -> dict[str, Any]:
    """A teacher may browse to 127.0.0.1, which would be each phone's own address."""
    is_local = is_this_computer(urlsplit(address).hostname or "localhost")
    if is_local and (room := os.environ.get(ADDRESS_VARIABLE)):
        address, is_local = f"{room}voila/render/", False
    # On a hub, each learner has a server of their own, and this path leads to it.
    if own := os.environ.get("JUPYTERHUB_SERVICE_PREFIX"):
        hub = os.environ.get("JUPYTERHUB_BASE_URL", "/")
        address = address.replace(own, f"{hub}hub/user-redirect/", 1)
    link = f"{address}class.ipynb?set={code}"
    return {"link": link, "qr": qr_path(link), "warning": _ONLY_HERE * is_local}


class _Panel(Part):
    def __init__(
        self, part: str, on_message: Callable[[dict[str, Any], list[bytes]], None]
    ) -> None:
        super().__init__(part)
        self._on_message = on_message

    def handle(self, message: dict[str, Any], buffers: list[bytes]) -> None:
        self._on_message(message, buffers)


class Classroom:
    """The set and the pasted results are kept in the teacher's browser."""

    def __init__(self, *, learner: Learner | None = None) -> None:
        self._learner, self._form, self._chance = learner or the_learner(), Form(), Chance()
        self._wanted: dict[str, Any] = {"what": MIX, "difficulty": "medium", "count": 5}
        self._unsaved: list[Result] = []
        self._outcome = {"tone": "info", "text": ""}
        self.handing_out = _Panel("handingOut", self._about_the_set)
        self.marking = _Panel("marking", self._about_the_results)
        self._learner.observe("classroom", self._refresh)
        self._refresh()

    @property
    def _set(self) -> ClassSet:
        try:
            return teachers_set(self._learner)
        except ValueError as cause:
            self._form.say(f"The saved set cannot be opened. {cause}", wrong=True)
            return ClassSet(self._learner.rules)

    def _change(self, **changes: Any) -> None:
        keep_set(self._learner, replace(self._set, **changes))
        self._learner.notify()

    def _later(self, work: Callable[[], Any], then: Callable[[Any], object]) -> None:
        def done(future: Future[Any]) -> None:
            try:
                self._form.say(str(then(future.result()) or ""))
            except ValueError as refused:
                self._form.say(f"{refused} Nothing was changed.", wrong=True)
            except Exception as error:
                self._form.say(report(error), wrong=True)
            self._learner.notify()

        self._form.say("Working on it…")
        submit(work, done)

    def add(self, what: str, difficulty: str, count: int) -> None:
        rules, room = self._set.rules, MOST_ITEMS - len(self._set.items)
        require(count <= room, f"A set holds up to {MOST_ITEMS}, and has room for {room} more.")
        make = partial(_items, rules, what, difficulty, count, Chance(self._chance.below(2**31)))
        self._later(make, partial(add_to_set, self._learner, rules))

    def _about_the_set(self, message: dict[str, Any], _: list[bytes]) -> None:
        items = self._set.items
        if message["type"] == "print":
            self._later(partial(printout, self._set, message["what"]), self.handing_out.send)
        elif message["set"] == self._set.id:
            kept = (item for at, item in enumerate(items) if message["at"] not in (at, "all"))
            self._change(items=tuple(kept))

    @property
    def _results(self) -> list[Result]:
        stored, _ = results_in(self._learner.store.records.get("results", {}).get("codes", ""))
        return [*stored, *self._unsaved]

    def _keep_results(self, results: list[Result]) -> None:
        codes: list[str] = []
        for result in results:
            if len(" ".join([*codes, result.code])) > MAX_RECORD - 100:
                break
            codes.append(result.code)
        self._unsaved, record = (
            results[len(codes) :],
            {"at": self._learner.now, "codes": " ".join(codes)},
        )
        self._learner.store.update("results", lambda _: record)

    def _about_the_results(self, message: dict[str, Any], buffers: list[bytes]) -> None:
        if message["type"] == "clear":
            self._keep_results([])
            self._outcome = {"tone": "info", "text": "The results are cleared."}
        else:
            self.take_in(bytes(buffers[0]) if buffers else message["text"])
        self._learner.notify()

    def take_in(self, given: str | bytes) -> None:
        try:
            text, tone = self._take_in(repaired(given, "a class's results"))
        except ValueError as cause:
            text, tone = f"{cause} Nothing was changed.", "wrong"
        self._outcome = {"tone": tone, "text": text}

    def _take_in(self, text: str) -> tuple[str, str]:
        found, troubles = results_in(text)
        link = None if self._set.items else re.search(r"[?&]set=([\w-]+)", text)
        require(found or troubles or link, "There is no result code here. Each begins with FHR1-.")
        kept = self._results
        new = [result for result in found if result not in kept]
        require(len(kept) + len(new) <= MOST_RESULTS, f"The limit is {MOST_RESULTS} results.")
        if link:
            keep_set(self._learner, read_set(link[1]))
        self._keep_results([*kept, *new])
        others = [result.name for result in found if not self._is_for_this_set(result)]
        text = sentences(
            f"Found {counted(len(new), 'new result')}.",
            f"{listed([*others[:5], *['others'] * (len(others) > 5)])} did another set. To see "
            "those, empty this one and paste that set's link here." * bool(others),
            *troubles[:5],
            f"{len(troubles) - 5} more cannot be read." * (len(troubles) > 5),
            f"The last {len(self._unsaved)} will not outlast a reload, so save the CSV."
            * bool(self._unsaved),
        )
        return text, "wrong" if troubles or others else "right"

    def _is_for_this_set(self, result: Result) -> bool:
        return (result.set_id, len(result.marks)) == (self._set.id, len(self._set.items))

    def _refresh(self) -> None:
        class_set, address = self._set, self._learner.address
        titles = [*map(title_of, class_set.items)]
        self.handing_out.state = {
            "set": class_set.id,
            "rules": rules_name(class_set.rules),
            "titles": titles,
            **(_handout(address, class_set.code) if titles and address else {}),
        }
        kept = self._results
        results = sorted(filter(self._is_for_this_set, kept), key=lambda r: r.name.casefold())
        missed = [[r.name for r in results if r.marks[at] == WRONG] for at in range(len(titles))]
        self.marking.state = {
            "limit": MAX_BYTES,
            "outcome": self._outcome,
            "stored": len(kept),
            "titles": titles,
            "rows": [
                {
                    "name": r.name,
                    "right": r.marks.count(RIGHT),
                    "marks": [MARK_WORDS[m] for m in r.marks],
                }
                for r in results
            ],
            "missed": missed,
            "beliefs": [[capital(thinks), names] for thinks, names in commonest(results)[:5]],
            "csv": as_csv(titles, results),
        }
        self._form.refresh()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        form, wanted = self._form, self._wanted

        def option(label: str, name: str, choices: list[tuple[str, Any]]) -> Any:
            return form.choice(
                label, choices, lambda: wanted[name], partial(wanted.__setitem__, name)
            )

        kinds = [("A mix on the rules", MIX), ("Whole deals", DEALS)]
        making = form.group(
            form.text(
                "Title", lambda: self._set.title, lambda text: self._change(title=text.strip())
            ),
            option("Add", "what", [*kinds, *((kind_in_words(kind), kind) for kind in KINDS)]),
            option("Difficulty", "difficulty", [(capital(level), level) for level in DIFFICULTIES]),
            option("How many", "count", [(str(count), count) for count in (1, 2, 3, 5, 10)]),
            form.button("Add these", lambda: self.add(**wanted)),
            columns=2,
        )
        return form.page(making, form.message, self.handing_out, self.marking)._repr_mimebundle_(
            **options
        )

    def __repr__(self) -> str:
        return "Classroom()"
