"""Making a set for a class, and giving it out."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any
from urllib.parse import urlsplit

from fivehundred.core.chance import Chance
from fivehundred.core.deal import Deal
from fivehundred.core.english import capital, counted
from fivehundred.core.seats import right_of, south
from fivehundred.puzzles import puzzle
from fivehundred.puzzles.base import DIFFICULTIES, require
from fivehundred.puzzles.generate import KINDS, kind_in_words

from ...display import Display, report
from ...formats.class_set import MOST_ITEMS, ClassSet, Item, WrittenItem, read_set
from ...host import the_host
from ...learner.choices import Choices
from ...learner.class_sets import add_to_set, keep_set, teachers_set
from ...learner.learner import Learner, the_learner
from ...scenes.blocks import Block, element, group, heading, item, row, text
from ...scenes.controls import button, choice, copy_box, text_box
from ...scenes.rule_notes import rules_name
from ...tables.sections import Section, form
from .marking import Marking
from .worksheets import hand_records, worksheet

MIX, DEALS = "mix", "deals"
_MIX = ("which-card-wins", "legal-cards", "legal-bids", "score-the-deal", "order-the-cards")
# After this many repeats in a row, there is taken to be no other puzzle of the kind.
_MOST_REPEATS = 60


def _new_items(
    class_set: ClassSet, what: str, difficulty: str, count: int, chance: Chance
) -> list[Item]:
    """Up to `count` that differ from each other and from those in the set."""
    rules = class_set.rules
    if what == DEALS:
        dealer = right_of(rules, south(rules))
        return [Deal.random(rules, chance.below(2**31), dealer) for _ in range(count)]
    kinds = _MIX if what == MIX else (what,)
    found: list[Item] = []
    taken = list(class_set.written)
    repeats = 0
    while len(found) < count and repeats < _MOST_REPEATS:
        kind = kinds[len(found) % len(kinds)]
        candidate = puzzle(kind, rules, chance.below(2**31), difficulty=difficulty)
        if (written := WrittenItem.of(candidate)) in taken:
            repeats += 1
        else:
            found.append(candidate)
            taken.append(written)
            repeats = 0
    return found


@lru_cache(maxsize=2)
def _qr_code(link: str) -> Block:
    import segno

    rows = [bytes(row) for row in segno.make_qr(link, error="L").matrix]
    strokes = (
        f"M{run.start()} {y}.5h{len(run[0])}"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\1+", row)
    )
    # A scanner needs a margin of four squares.
    box = f"-4 -4 {len(rows) + 8} {len(rows) + 8}"
    label = "The class link as a QR code"
    path = element("path", d="".join(strokes))
    return element("svg", path, look="qr", viewBox=box, role="img", aria_label=label)


class Classroom:
    """The set and the pasted results are kept in the teacher's browser."""

    def __init__(self, *, learner: Learner | None = None) -> None:
        self._learner = learner or the_learner()
        self._chance = Chance()
        self._choices = Choices(self._learner, "classroom")
        self.form = form("classroom", self._learner, self._fields)
        self.handing_out = Section("class set", self._learner, self._set_and_link)
        self.marking = Marking(self._learner)

    @property
    def displays(self) -> list[Display]:
        return [self.form, self.handing_out, self.marking]

    @property
    def _set(self) -> ClassSet:
        return teachers_set(self._learner)

    def _later(self, work: Callable[[], Any], then: Callable[[Any], object]) -> None:
        def done(result: Callable[[], Any]) -> None:
            try:
                self.form.say(str(then(result()) or ""))
            except ValueError as refused:
                self.form.refuse(refused)
            except Exception as error:
                self.form.say(report(error), "wrong")
            self._learner.notify()

        self.form.say("Working on it…")
        the_host().run(work, done)

    def add(self, what: str, difficulty: str, count: int) -> None:
        class_set = self._set
        room = MOST_ITEMS - len(class_set.written)
        require(count <= room, f"A set holds up to {MOST_ITEMS}, and has room for {room} more.")

        def keep(items: list[Item]) -> str:
            wanted = f"{difficulty} “{kind_in_words(what)}”" if what in KINDS else difficulty
            require(items, f"No other {wanted} puzzle was found for these rules.")
            added = add_to_set(self._learner, class_set.rules, items)
            if len(items) == count:
                return added
            few = counted(len(items), f"new {wanted} puzzle")
            return f"Only {few} could be found for these rules. {added}"

        chance = Chance(self._chance.below(2**31))
        self._later(partial(_new_items, class_set, what, difficulty, count, chance), keep)

    def _keep_only(self, kept: Sequence[WrittenItem]) -> None:
        self._choices.remember_for_undo(self._set.code)
        keep_set(self._learner, replace(self._set, entries=tuple(kept)))

    def _print(self, sheet: Callable[[ClassSet], Block]) -> None:
        def send(paper: Block) -> None:
            self.handing_out.send({"type": "print", "paper": paper})

        self._later(partial(sheet, self._set), send)

    def _put_back(self) -> None:
        """The set as it was before the last removal, with whatever has been added since."""
        now = self._set
        earlier = read_set(self._choices.last_remembered)
        added = [each for each in now.written if each not in earlier.written]
        require(
            now.rules == earlier.rules or not added,
            f"Those had other rules ({rules_name(earlier.rules)}) than the set has now.",
        )
        if added or now.title != earlier.title:
            earlier = ClassSet(earlier.rules, now.title, (*earlier.written, *added))
        keep_set(self._learner, earlier)
        self._choices.forget_the_last()

    def _set_and_link(self) -> list[Block]:
        class_set = self._set
        rules = rules_name(self._set.rules)
        if not class_set.written:
            blocks = [text(f"The set is empty. It will use these rules: {rules}.", look="small")]
            return [group(*blocks, look="column")]
        entries = class_set.written
        rows = []
        # Each id names the set, so that a late tap cannot remove something else.
        for at, entry in enumerate(entries):
            remove = partial(self._keep_only, [*entries[:at], *entries[at + 1 :]])
            name = f"Remove number {at + 1}"
            cross = button(f"remove:{class_set.id}:{at}", "✕", remove, name=name)
            rows.append(item(element("span", f"{at + 1}. {entry.title}"), cross))
        empty = button(f"empty:{class_set.id}", "Empty the set", partial(self._keep_only, []))
        blocks = [
            element("ol", *rows, look="set", aria_label="The set"),
            row(element("span", f"Rules: {rules}"), empty),
        ]
        if self._learner.link.address:
            blocks += self._giving_out()
        return [group(*blocks, look="column")]

    def _giving_out(self) -> list[Block]:
        reach = the_host().reach_of(self._learner.link.address)
        by_host = {urlsplit(each).hostname or "": each for each in reach.addresses}
        host = self._choices.get("host", by_host, next(iter(by_host)))
        link = f"{by_host[host]}class{the_host().page_suffix}?set={self._set.code}"
        blocks = [heading("3. Give it out")]
        if reach.warning:
            blocks.append(text(reach.warning, look="notice"))
        blocks += [
            {"type": "enlarge", "label": "Fill the screen with it", "children": [_qr_code(link)]},
            copy_box("The class link", link, "Copy the link"),
        ]
        others = [
            button(f"host:{other}", f"Use {other}", partial(self._choices.set, host=other))
            for other in by_host
            if other != host
        ]
        if others:
            advice = "If phones cannot open it, try another of this computer's addresses."
            blocks += [text(advice, look="small"), row(*others)]
        printers = [
            button("worksheet", "Print a worksheet and key", partial(self._print, worksheet)),
            button("records", "Print hand records", partial(self._print, hand_records)),
        ]
        return [*blocks, row(*printers)]

    def _retitle(self, title: str) -> None:
        keep_set(self._learner, replace(self._set, title=title.strip()))

    def _fields(self) -> list[Block]:
        choices = self._choices
        kinds = {"A mix on the rules": MIX, "Whole deals": DEALS}
        kinds |= {kind_in_words(kind): kind for kind in KINDS}
        levels = {capital(level): level for level in DIFFICULTIES}
        counts = {count: count for count in ("1", "2", "3", "5", "10")}
        what, count = choices.get("what", kinds.values(), MIX), choices.get("count", counts, "5")
        level = choices.get("level", DIFFICULTIES, "medium")
        fields = [
            text_box("Title", self._set.title, self._retitle),
            choice("Add", kinds, what, lambda kind: choices.set(what=kind)),
            choice("Difficulty", levels, level, lambda level: choices.set(level=level)),
            choice("How many", counts, count, lambda count: choices.set(count=count)),
            button("add-these", "Add these", partial(self.add, what, level, int(count))),
        ]
        if choices.can_undo:
            fields.append(button("put-back", "Put back what I removed", self._put_back))
        return fields
