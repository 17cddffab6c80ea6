"""The progress page: the rating, skills and deals, and carrying them to another browser."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fivehundred.core.english import counted, listed, sentences
from fivehundred.errors import NewerVersionError
from fivehundred.puzzles.diagnosis.misconceptions import MISCONCEPTIONS
from fivehundred.puzzles.skills import SKILLS, skills_for

from ..display import Display, Message, brought_in
from ..formats import transfer
from ..formats.records import PuzzleRating, kind_of
from ..learner import rating
from ..learner.habits import HABITS
from ..learner.importing import Changes, Import, Offer
from ..learner.learner import Learner, the_learner
from ..scenes.rule_notes import rules_name
from .deal_list import deal_list
from .review import send_to_review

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


def _point_to_watch(slip: str, times: int) -> str:
    point = (
        HABITS[slip].advice
        if slip in HABITS
        else f"It is not true that {MISCONCEPTIONS[slip].thinks}."
    )
    if times < 2:
        return point
    return f"{point} ({'Twice' if times == 2 else f'{times} times'} so far.)"


def _trend(record: PuzzleRating) -> str:
    answers, change = len(record.trail) - 1, record.rating - record.trail[0]
    if not answers:
        return (
            f"Everyone starts at {rating.FIRST_RATING}. Answer a new puzzle without a hint, and"
            " your rating will follow how you do."
        )
    span = f"your last {answers} rated answers" if answers > 1 else "your one rated answer"
    trend = f"It has gone {'up' if change > 0 else 'down'} by {abs(change)} over {span}."
    if not change:
        trend = f"It is where it was before {span}."
    if rating.is_settled(record):
        return trend
    return f"{trend} It is still a rough guess: puzzles that stretch you will settle it."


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


class Progress(Display):
    def __init__(self, *, learner: Learner | None = None) -> None:
        super().__init__("progress")
        self._learner = learner or the_learner()
        self._outcome = {"tone": "info", "text": ""}
        self._offers: list[Offer] = []
        self._done: list[_Action] = []
        self._undone: list[_Action] = []
        self._learner.observe("progress", self._refresh)
        self._refresh()

    def handle(self, message: Message, files: Sequence[bytes] = ()) -> None:
        learner = self._learner
        match message["type"]:
            case "delete":
                for key in message["keys"]:
                    learner.store.delete_unreadable(key)
            case "review":
                send_to_review(learner, str(message["id"]))
            case "import":
                self._take_in(brought_in(message, files))
            case "accept":
                self._accept(message["text"])
            case "undo" if self._done:
                self._reverse(self._done, self._undone, "Undone")
            case "redo" if self._undone:
                self._reverse(self._undone, self._done, "Redone")
        learner.notify()

    def _note_changes(self, what: str, before: dict[str, object]) -> Changes:
        changes = Changes.since(before, self._learner.store)
        if changes.after:
            self._done.append(_Action(what, changes, self._offers))
            self._undone = []
        return changes

    def _reverse(self, source: list[_Action], target: list[_Action], verb: str) -> None:
        what, changes, offers = source.pop()
        target.append(_Action(what, changes.take_back(self._learner.store), self._offers))
        self._offers = offers
        self._outcome = {"tone": "info", "text": f"{verb}: {what}."}

    def _accept(self, text: str) -> None:
        store = self._learner.store
        for offer in [each for each in self._offers if each.text == text][:1]:
            before = dict(store.records)
            for key, record in offer.records.items():
                store.put(key, record)
            self._note_changes(f"“{offer.button}”", before)
            self._offers = [each for each in self._offers if each is not offer]
            self._outcome = {"tone": "right", "text": "That is now in place of what was here."}

    def _take_in(self, given: str | bytes) -> None:
        learner = self._learner
        try:
            imported = transfer.read_progress(given)
        except ValueError as cause:
            self._outcome = {"tone": "wrong", "text": f"{cause} Nothing was changed."}
            return
        before, rules = dict(learner.store.records), learner.own_rules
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
        self._outcome = {"tone": "right", "text": sentences(*said)}

    def _steps_done(self) -> int:
        return sum(key.startswith("step:") for key in self._learner.store.records)

    def _refresh(self) -> None:
        learner, saved = self._learner, self._learner.store.records
        # Listing the deals may show that one of them is unreadable.
        deals, rated = deal_list(learner), rating.of_learner(learner.store)
        unreadable = learner.store.unreadable.items()
        state = {
            "rating": {"now": rated.rating, "trail": rated.trail, "text": _trend(rated)},
            "history": deals,
            "figures": [
                ["Steps done", self._steps_done()],
                ["Best puzzle streak", learner.streak("puzzles")[1]],
                ["Daily puzzles in a row", learner.streak("daily")[0]],
            ],
            "skills": [
                {
                    "title": SKILLS[name].title,
                    "percent": round(100 * learner.mastery(name)),
                    "tried": learner.skill(name) is not None,
                    "due": learner.is_due(name),
                }
                for name in skills_for(learner.rules)
            ],
            "doubts": [_point_to_watch(name, times) for name, times in learner.slips],
            "unreadable": [
                {"key": key, "text": str(cause), "newer": isinstance(cause, NewerVersionError)}
                for key, cause in unreadable
            ],
            "offers": [{"text": each.text, "button": each.button} for each in self._offers],
            "undo": f"Undo {self._done[-1].what}" if self._done else "",
            "redo": f"Redo {self._undone[-1].what}" if self._undone else "",
            "code": transfer.to_code(saved),
            "file": transfer.to_file(saved),
            "limit": transfer.MAX_IMPORT,
            "outcome": self._outcome,
        }
        self.show(state)
