"""The words and layout of everything beside the card table. controls.py has what can be pressed.

A block is a dictionary whose `type` names the component in static/ that draws it. A table's
panels are blocks too. A string is always drawn as text, so a learner's words cannot become markup.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

Block = Mapping[str, Any]
# None and "" are left out, so that a part can be optional.
Content = Block | str | None


def element(tag: str, *children: Content, look: str = "", **attributes: object) -> Block:
    """`look="small"` gives the class `fh-small`, and `data_tone` the attribute `data-tone`."""
    return {
        "type": "element",
        "tag": tag,
        "look": look,
        "attributes": {name.replace("_", "-"): value for name, value in attributes.items()},
        "children": [child for child in children if child],
    }


def text(*words: Content, look: str = "") -> Block:
    return element("p", *words, look=look)


def heading(*words: Content, level: int = 2) -> Block:
    return element(f"h{level}", *words)


def prompt(question: str) -> Block:
    """After a tap, a new prompt is read out and brought into sight."""
    return element("p", question, look="prompt", tabindex=-1)


def bold(words: str) -> Block:
    return element("b", words)


def small(words: str) -> Block:
    return element("small", words)


def typed_text(words: str) -> Block:
    """Such as a name, which may be in a script that runs from right to left."""
    return element("bdi", words)


def unseen(words: str) -> Block:
    """For a screen reader alone."""
    return element("span", words, look="unseen")


def group(*children: Content, look: str = "", label: str = "") -> Block:
    if label:
        return element("div", *children, look=look, role="group", aria_label=label)
    return element("div", *children, look=look)


def row(*buttons: Content) -> Block:
    return group(*buttons, look="row")


def item(*children: Content) -> Block:
    return element("li", *children)


def bullets(items: Iterable[Block], look: str = "") -> Block:
    return element("ul", *items, look=look)


def fold(summary: str, *children: Content, id: str | None = None) -> Block:
    return element("details", element("summary", summary, data_id=id), *children, look="fold")


def table(
    caption: Content, heads: Iterable[Content], rows: Iterable[Block], look: str = ""
) -> Block:
    head = element("thead", element("tr", *(element("th", each, scope="col") for each in heads)))
    return element("table", caption, head, element("tbody", *rows), look=look)


def note(title: str, words: str) -> Block:
    return element("section", text(title, look="title"), text(words, look="small"), look="section")


def finding(figure: str, margin: str, claim: str, method: str) -> Block:
    """A measured figure, with what it shows and how it was measured."""
    amount = element("b", figure, data_loss=figure.startswith("−"))
    words = group(text(claim, look="claim"), text(method, look="small"))
    return group(text(amount, margin and small(margin)), words, look="finding")


def message(floating: bool = False) -> Block:
    """Where a section says what came of the last thing done. A floating one stays on the screen."""
    return {"type": "message", "floating": floating}
