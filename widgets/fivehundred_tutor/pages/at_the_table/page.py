"""The page itself: four tools, of which one is on show."""

from __future__ import annotations

from functools import partial

from fivehundred.core.rules import Rules

from ...formats.saved import rules_code
from ...learner.learner import Learner, the_learner
from ...learner.pads import KeptGame
from ...scenes.blocks import Block, group, message
from ...scenes.controls import button
from ...scenes.rule_notes import rules_name
from ...tables.jobs import JobRunner
from ...tables.sections import Section
from .bid_chart import BidChart
from .column import Column
from .desk import Desk
from .pad_changes import Change, PadChanges
from .referee import Referee
from .score_pad import ScorePad
from .second_opinion import SecondOpinion

_TABS = {"score": "Score", "bids": "Bids", "referee": "Referee", "coach": "Coach"}


class AtTheTable(Section):
    """A score pad, a bid chart, a referee, and the coach's view of a real hand."""

    def __init__(self, *, learner: Learner | None = None) -> None:
        learner = learner or the_learner()
        self._desk = desk = Desk(learner)
        self._jobs = JobRunner(self.show_error)
        self._coach = SecondOpinion(desk)
        self._tools: dict[str, ScorePad | BidChart | Referee | SecondOpinion] = {
            "score": ScorePad(desk),
            "bids": BidChart(desk),
            "referee": Referee(desk),
            "coach": self._coach,
        }
        super().__init__("at-the-table", learner, self._blocks, keeps_awake=True)

    def _blocks(self) -> list[Block | None]:
        desk = self._desk
        top, main, aside = (Column(desk.notes, self.last_used) for _ in range(3))
        tab = desk.chosen("tab", _TABS) or "score"
        tabs = (
            button(f"tab:{name}", label, desk.noting(tab=name), pressed=name == tab)
            for name, label in _TABS.items()
        )
        top.offer(tabs, "tabs", "Tools")
        if (kept := desk.game_in_play) and (own := desk.own_rules_for(kept)) != kept.rules:
            began = (
                f"The game on the pad keeps the rules that it began with: {rules_name(kept.rules)}."
            )
            top.say(began, "notice")
            rescore = partial(self._rescore, kept, own)
            top.offer([button("rescore", f"Change it to {rules_name(own)}", rescore)])
        self._tools[tab].show(main, aside)
        columns = {"desk-top": top, "desk-main": main, "desk-aside": aside}
        groups = [group(*column.blocks, look=look) for look, column in columns.items()]
        return [group(*groups, look="desk"), None if main.has_the_message else message(True)]

    def _rescore(self, kept: KeptGame, rules: Rules) -> None:
        change = Change("the change of rules", "rules", kept.pad.rules, rules_code(rules))
        try:
            PadChanges(self.learner, kept).make(change)
        except ValueError as cause:
            raise ValueError(f"A deal on the sheet does not fit those rules. {cause}") from None

    def refresh(self) -> None:
        super().refresh()
        self._jobs.want(self._coach.job())
