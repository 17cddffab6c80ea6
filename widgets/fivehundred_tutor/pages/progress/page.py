"""The page itself, and carrying progress to and from another browser."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from fivehundred.core.english import counted, listed, sentences
from fivehundred.errors import NewerVersionError

from ...formats import transfer
from ...formats.records import kind_of
from ...formats.saved import checksum
from ...learner import rating
from ...learner.importing import Changes, Import, Offer
from ...learner.learner import Learner
from ...scenes.blocks import Block, bullets, element, group, heading, item, message, row, text
from ...scenes.controls import button, copy_box, download, paste_box
from ...scenes.rule_notes import rules_name
from ...tables.sections import Section
from ..deal_list import deal_list
from ..review import send_to_review
from . import standing

_OTHER_KINDS = {
    "stars": "your stars",
    "rating": "your puzzle rating",
    "played": "deals that you played",
    "pad": "games on the score pad",
    "streak": "your streaks",
    "place:puzzle": "a set of ten",
    "game": "a game",
    "deal": "a deal to review",
    "set": "class work",
    "board": "a teacher's deal",
    "class": "a class set",
    "results": "a class's results",
}


def _what_came_in(keys: Iterable[str]) -> str:
    kinds = Counter(map(kind_of, keys))
    if not kinds:
        return "That progress holds nothing that is not here already."
    added = []
    if kinds["step"]:
        added.append(counted(kinds["step"], "finished step"))
    if kinds["skill"]:
        added.append(f"your practice in {counted(kinds['skill'], 'skill')}")
    added += [words for kind, words in _OTHER_KINDS.items() if kinds[kind]]
    return f"Progress brought in: {listed(added)}." if added else "Progress brought in."


class _Action(NamedTuple):
    """`offers` are those that were open before it."""

    what: str
    changes: Changes
    offers: list[Offer]


class Progress(Section):
    """The learner's rating, skills and deals, and a code or file that carries them elsewhere."""

    def __init__(self, *, learner: Learner | None = None) -> None:
        self._offers: list[Offer] = []
        self._done: list[_Action] = []
        self._undone: list[_Action] = []
        super().__init__("progress", learner, self._blocks)

    def _blocks(self) -> list[Block]:
        learner = self.learner
        # This comes first, since listing the deals may show that one of them is unreadable.
        deals = deal_list(learner, partial(send_to_review, learner))
        blocks = [
            standing.rating_card(learner),
            standing.figures(learner),
            self._unreadable(newer=False),
            self._unreadable(newer=True),
            deals,
            standing.skills(learner),
            standing.points_to_watch(learner),
            self._way_out(),
            self._way_in(),
        ]
        return [group(*blocks, look="column")]

    def _unreadable(self, newer: bool) -> Block | None:
        store = self.learner.store
        causes = {
            key: cause
            for key, cause in store.unreadable.items()
            if isinstance(cause, NewerVersionError) == newer
        }
        if not causes:
            return None

        def delete() -> None:
            for key in causes:
                store.delete_unreadable(key)

        fate = sentences(
            "They are left untouched, and nothing new is saved in their place.",
            "They are not part of your code or file.",
            "They will open again in that version, unless you delete them." if newer else "",
        )
        label = "Delete this entry" if len(causes) == 1 else f"Delete these {len(causes)} entries"
        return group(
            heading("Entries from a newer version" if newer else "Entries that cannot be read"),
            bullets(item(str(cause)) for cause in causes.values()),
            text(fate),
            row(button(f"delete:{checksum(*causes)}", label, delete, confirm=f"{label} for good?")),
            look="unreadable",
        )

    def _way_out(self) -> Block:
        records = self.learner.store.records
        file = download("Save as a file", "fivehundred-progress.json", transfer.to_file(records))
        return group(
            element("h2", "Take your progress with you", id="save"),
            text(
                "It is stored only in this browser, for this site’s address, and Safari can clear "
                "it after seven days without a visit. A code or a file brings it back."
            ),
            text(
                "Both hold the same: your lessons, practice, rules, games, score pads and class "
                "work. They leave out a step, a single puzzle or a friend’s deal that is half "
                "done, and what is open at Review."
            ),
            copy_box("Your progress code", transfer.to_code(records), "Copy the code", file),
            look="way-out",
        )

    def _way_in(self) -> Block:
        offers = []
        for offer in self._offers:
            accept = partial(self._accept, offer)
            take = button(f"accept:{checksum(offer.text)}", offer.button, accept)
            offers.append(group(text(offer.text), take, look="notice"))
        buttons = []
        if self._done:
            undo = partial(self._reverse, self._done, self._undone, "Undone")
            buttons.append(button("undo", f"Undo {self._done[-1].what}", undo))
        if self._undone:
            redo = partial(self._reverse, self._undone, self._done, "Redone")
            buttons.append(button("redo", f"Redo {self._undone[-1].what}", redo))
        return group(
            heading("Bring progress in"),
            text(
                "It is added to what is here already. Nothing is replaced unless you say so, and "
                "you can undo it until you leave this page."
            ),
            paste_box("Paste a code", "Use this code", self._take_in, transfer.MAX_IMPORT),
            message(),
            *offers,
            row(*buttons),
            look="way-in",
        )

    def _note_changes(self, what: str, before: dict[str, object]) -> Changes:
        changes = Changes.since(before, self.learner.store)
        if changes.after:
            self._done.append(_Action(what, changes, self._offers))
            self._undone = []
        return changes

    def _reverse(self, source: list[_Action], target: list[_Action], verb: str) -> None:
        what, changes, offers = source.pop()
        target.append(_Action(what, changes.take_back(self.learner.store), self._offers))
        self._offers = offers
        self.say(f"{verb}: {what}.")

    def _accept(self, offer: Offer) -> None:
        store = self.learner.store
        before = dict(store.records)
        for key, record in offer.records.items():
            store.put(key, record)
        self._note_changes(f"“{offer.button}”", before)
        self._offers = [each for each in self._offers if each is not offer]
        self.say("That is now in place of what was here.", "right")

    def _take_in(self, given: str | bytes) -> None:
        learner = self.learner
        imported = transfer.read_progress(given)
        before = dict(learner.store.records)
        rules = learner.own_rules
        trail = rating.of_learner(learner.store).trail
        done = Import(learner, imported)
        changed = set(self._note_changes("the import", before).after)
        # A rating that is kept still learns which puzzles the other has met.
        if trail == rating.of_learner(learner.store).trail:
            changed.discard("rating")
        self._offers = done.offers
        said = [_what_came_in(changed)] if changed or not (done.offers or done.notes) else []
        said += done.notes
        if rules != learner.own_rules:
            said.append(f"Your rules are now {rules_name(learner.own_rules)}.")
        if learner.visiting_rules:
            said.append(
                "It came with other rules: choose at the top of the page whether to keep them."
            )
        if stuck := len(imported.keys() & learner.store.unreadable.keys()):
            said.append(
                f"{stuck} of its entries cannot be saved until the unreadable ones are deleted."
            )
        if done.offers:
            said.append("Where the two differ, yours has been kept. You can change that below.")
        self.say(sentences(*said), "right")
