"""The one display that hears of the browser's storage and address, and writes to storage."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import NotRequired, TypedDict
from urllib.parse import parse_qsl

from fivehundred.errors import NotationError, quote
from fivehundred.formats.codes import rules_from_code, rules_to_code
from fivehundred.puzzles.links import from_query

from ..display import Display, Message
from ..formats.records import PageVisit
from ..host import the_host
from ..learner import history
from ..learner.learner import Learner, the_learner
from ..notebooks import read_notebook, sources
from ..scenes.rule_notes import rules_name

MAX_QUERY, MAX_ADDRESS = 8000, 200
_NOT_SAVING = {
    "blocked": "This browser is blocking storage, so nothing is being saved. "
    "The lessons still work.",
    "full": "This browser's storage is full, so nothing is being saved. The lessons still work.",
    "large": "Your latest change is too large to save, so a reload would lose it.",
}


class Notice(TypedDict):
    """`buttons` gives the label for each message that can answer it."""

    text: str
    buttons: NotRequired[dict[str, str]]


def read_glossary(notebook: Path) -> dict[str, dict[str, str]]:
    """Each `###` heading of the glossary and the paragraph under it, by its anchor.

    A link to another entry stays as it is in Markdown: `[auction](#Auction)`.
    """
    if not notebook.is_file():
        return {}
    prose = "\n\n".join(sources(read_notebook(notebook), "markdown").values())
    terms = {}
    for term, meaning in re.findall(r"^### (.+)\n+((?:.+\n?)+)", prose, re.MULTILINE):
        words = re.sub(r"\[([^]]+)\]\((?!#).+?\)", r"\1", meaning).replace("*", "")
        terms[term.replace(" ", "-")] = {"term": term, "meaning": " ".join(words.split())}
    return terms


class Page(Display):
    """Shown by each notebook's first code cell. `name` is its file name, less number and suffix."""

    def __init__(self, name: str, *, learner: Learner | None = None) -> None:
        if not re.fullmatch("[a-z0-9-]{1,30}", name):
            raise ValueError(f"A page cannot be named {quote(name)}: use a-z, 0-9 and hyphens.")
        glossary = read_glossary(Path("glossary.ipynb"))
        super().__init__("page", glossary=glossary, site=the_host().site_name)
        self._learner = learner or the_learner()
        self._learner.page = name
        self._link_error = ""
        self._query_seen = False
        self._learner.observe("page", self._refresh)
        self._refresh()

    def handle(self, message: Message, files: Sequence[bytes] = ()) -> None:
        learner, store = self._learner, self._learner.store
        match message["type"]:
            case "hello":
                self._hello(message)
            case "written":
                errors = store.failure, len(store.unreadable)
                store.settle(message["number"], message["outcome"], message["text"])
                # A saved change was on show already, and an import is followed by hundreds.
                if message["outcome"] == "saved" and errors == (
                    store.failure,
                    len(store.unreadable),
                ):
                    return
            case "stored":
                store.hear(message["key"], message["text"])
            case "keep-rules":
                learner.keep_rules(learner.rules)
            case "own-rules":
                learner.link.leave_puzzle()
                learner.visit_rules(None)
            case _:
                return
        learner.notify()

    def _hello(self, message: Message) -> None:
        learner = self._learner
        learner.today = date.fromisoformat(message["today"])
        learner.utc_offset = int(message["utc_offset"])
        learner.store.connect(message["stored"], message["blocked"], self.send)
        learner.link.address = str(message.get("address", ""))[:MAX_ADDRESS]
        if self._query_seen:
            return
        self._query_seen = True
        for search in (message["visit"], message["search"]):
            try:
                self._follow_link(search)
            except ValueError as cause:
                self._link_error = f"That link could not be used. {cause}"
        learner.arrive()

    def _follow_link(self, search: str) -> None:
        if len(search) > MAX_QUERY:
            raise NotationError(f"It is too long: the limit is {MAX_QUERY:,} characters.")
        learner = self._learner
        query = dict(parse_qsl(search.lstrip("?"), keep_blank_values=True))
        puzzle = from_query(query) if "kind" in query else None
        if "rules" in query:
            learner.visit_rules(rules_from_code(query["rules"]))
        learner.link.puzzle = puzzle
        learner.link.class_set = query.get("set", "")
        learner.link.same_deal = query.get("same", "")
        if "deal" in query:
            history.check_is_kept(learner.store, query["deal"])
            learner.link.deal = query["deal"]

    def _notices(self) -> Iterator[Notice]:
        learner, store = self._learner, self._learner.store
        if self._link_error:
            yield {"text": self._link_error}
        if learner.visiting_rules:
            yield {
                "text": f"You have been sent these rules: {rules_name(learner.rules)}. They apply "
                "to this visit only, unless you keep them in place of your own "
                f"({rules_name(learner.own_rules)}).",
                "buttons": {"keep-rules": "Keep these rules", "own-rules": "Use my own"},
            }
        if learner.steps and not learner.steps_that_apply:
            yield {"text": "Your table does not play anything in this lesson, so you can skip it."}
        elif learner.steps and learner.rules.players != 4:
            yield {"text": "Most examples seat four."}
        if store.failure:
            yield {"text": _NOT_SAVING[store.failure]}
        if causes := list(store.unreadable.values()):
            others = f" {len(causes) - 1} more cannot be read either." if causes[1:] else ""
            yield {"text": f"{causes[0]}{others} Nothing has been overwritten: see Your progress."}

    def _refresh(self) -> None:
        learner, visiting = self._learner, self._learner.visiting_rules
        steps = learner.steps_that_apply
        visit = learner.store.get(f"page:{learner.page}", PageVisit)
        reach = the_host().reach_of(learner.link.address)
        self.show(
            {
                "ready": learner.store.connected,
                "rules": rules_name(learner.rules),
                "visit": f"rules={rules_to_code(visiting)}" if visiting else "",
                "notices": list(self._notices()),
                "steps": [{"id": step, "done": learner.is_done(step)} for step in steps],
                "skipped": [step for step in learner.steps if step not in steps],
                "resume": visit.step if visit else "",
                "reach": {"address": reach.addresses[0], "warning": reach.warning},
                "unreadable": list(learner.store.unreadable),
                "has_unsaved_changes": bool(learner.store.failure),
                "link_is_spent": learner.link.is_spent,
            }
        )
