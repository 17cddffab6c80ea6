"""The page itself: four tools, of which one is on show."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from fivehundred.core.notation import MAX_TEXT
from fivehundred.core.rules import Rules

from ...display import Display, Message
from ...formats.places import rules_code
from ...learner.learner import Learner, the_learner
from ...learner.pads import KeptGame
from ...scenes.rule_notes import rules_name
from .bid_chart import BidChart
from .blocks import Column, Option, typed_name
from .desk import Desk
from .pad_changes import Change, PadChanges
from .referee import Referee
from .score_pad import ScorePad
from .second_opinion import SecondOpinion

_TABS = {"score": "Score", "bids": "Bids", "referee": "Referee", "coach": "Coach"}


class AtTheTable(Display):
    """A score pad, a bid chart, a referee, and the coach's view of a real hand."""

    def __init__(self, *, learner: Learner | None = None) -> None:
        super().__init__("atTheTable")
        self.learner = learner or the_learner()
        self._desk = desk = Desk(self.learner)
        self._coach = SecondOpinion(desk, self)
        self._tools: dict[str, ScorePad | BidChart | Referee | SecondOpinion] = {
            "score": ScorePad(desk),
            "bids": BidChart(desk),
            "referee": Referee(desk),
            "coach": self._coach,
        }
        # The id of the last tap or entry, if it was refused, and why.
        self._refused, self._refusal = "", ""
        self.learner.observe("at-the-table", self.refresh)
        self.refresh()

    def _columns(self) -> tuple[Column, Column, Column]:
        desk = self._desk
        top, main, aside = (Column(desk.notes) for _ in range(3))
        tab = desk.chosen("tab", _TABS) or "score"
        tabs = (
            Option(f"tab:{name}", label, desk.noting(tab=name), pressed=name == tab)
            for name, label in _TABS.items()
        )
        top.offer(tabs, "tabs", "Tools")
        if (kept := desk.game_in_play) and (own := desk.own_rules_for(kept)) != kept.rules:
            began = (
                f"The game on the pad keeps the rules that it began with: {rules_name(kept.rules)}."
            )
            top.say(began, "notice")
            rescore = partial(self._rescore, kept, own)
            top.offer([Option("rescore", f"Change it to {rules_name(own)}", rescore)])
        self._tools[tab].show(main, aside)
        return top, main, aside

    def _rescore(self, kept: KeptGame, rules: Rules) -> None:
        change = Change("the change of rules", "rules", kept.pad.rules, rules_code(rules))
        try:
            PadChanges(self.learner, kept).make(change)
        except ValueError as cause:
            raise ValueError(f"A deal on the sheet does not fit those rules. {cause}") from None

    def refresh(self) -> None:
        top, main, aside = self._columns()
        refusal = self._refusal
        for block in (*main.blocks, *aside.blocks):
            if block["type"] == "entry" and block["id"] == self._refused:
                block["refusal"], refusal = refusal, ""
        self.show(
            {"top": top.blocks, "main": main.blocks, "aside": aside.blocks, "refusal": refusal}
        )
        self._coach.start_thinking()

    def _keep_what_was_typed(self, texts: dict[str, object]) -> None:
        entries = [b for column in self._columns() for b in column.blocks if b["type"] == "entry"]
        boxes = [box["id"] for entry in entries for box in entry["boxes"] if box["id"] in texts]
        # One character past the limit is enough for a reader to refuse it.
        self._desk.notes.set(**{typed_name(id): str(texts[id])[: MAX_TEXT + 1] for id in boxes})

    def handle(self, message: Message, files: Sequence[bytes] = ()) -> None:
        if message.get("texts"):
            self._keep_what_was_typed(message["texts"])
        if message["type"] == "tap":
            self._refused, self._refusal = "", ""
            actions = {id: act for column in self._columns() for id, act in column.actions.items()}
            try:
                # What is no longer on offer was tapped twice, or a moment too late.
                if message["id"] in actions:
                    actions[message["id"]]()
            except ValueError as cause:
                self._refused, self._refusal = message["id"], str(cause)
        self.learner.notify()
