"""The rules page's things to send and to print."""

from __future__ import annotations

from functools import lru_cache

from fivehundred.core.rules import Rules
from fivehundred.formats.codes import rules_to_code

from ...learner.learner import Learner
from ...scenes.blocks import Block, element, heading, row, text
from ...scenes.controls import copy_box, link_box, print_button
from ...tables.sections import Section
from .questions import message_for_family
from .sheet import summary_sheet


class AskYourFamily(Section):
    """The questions, as a message to copy."""

    def __init__(self, *, learner: Learner | None = None) -> None:
        super().__init__("ask-your-family", learner, self._blocks)

    def _blocks(self) -> list[Block]:
        questions = message_for_family(self.learner.rules)
        return [copy_box("Questions to send", questions, "Copy the questions", rows=6)]


@lru_cache(maxsize=1)
def _sheet_blocks(rules: Rules) -> list[Block]:
    sheet = summary_sheet(rules)
    blocks = [heading(sheet["title"], level=3)]
    for part in sheet["sections"]:
        title = heading(part["title"], level=4)
        lines = map(text, part["lines"])
        blocks.append(element("section", title, *lines, part.get("panel")))
    return [
        link_box("A link to these rules", f"rules.ipynb?rules={rules_to_code(rules)}"),
        row(print_button("Print the sheet", primary=True)),
        element("article", *blocks, look="sheet", data_printable=True),
    ]


class RulesSheet(Section):
    """A link that carries the rules, and a one-sheet summary to print."""

    def __init__(self, *, learner: Learner | None = None) -> None:
        super().__init__("rules-sheet", learner, lambda: _sheet_blocks(self.learner.rules))
