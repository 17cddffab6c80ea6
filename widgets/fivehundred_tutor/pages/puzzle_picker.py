"""Every kind of puzzle, as a button with a picture."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from fivehundred.puzzles.generate import kind_in_words

from ..scenes.blocks import Block, element, group, heading, row
from ..scenes.controls import button, link

MIXED = "mixed"
# Under each heading, the kinds and the cards that stand for them.
PICTURES = {
    "The rules": {
        "which-card-wins": "AH JD",
        "legal-cards": "KC 5C",
        "order-the-cards": "JK JH JD",
        "count-trumps": "JS JC 7S",
        "win-it-cheaply": "9D 10D",
        "who-leads": "AC",
        "legal-bids": "7S 7H",
        "score-the-deal": "8H 10C",
        "is-the-game-over": "5S 10H 10S",
        "build-the-pack": "4H 4D JK",
    },
    "Keeping count": {
        "spot-the-renege": "QH 6S",
        "who-is-void": "KD 5C",
        "trumps-left": "9H 8H 7H",
        "top-card-left": "AS KS QS",
    },
    "Good play": {
        "what-to-bid": "JK JH AH",
        "what-to-discard": "7C 6C 5C",
        "opening-lead": "JK AS",
        "take-the-tricks": "AD QD",
        "beat-the-contract": "KC AC",
        "misere-ending": "6S 5S 4H",
        "sure-line": "JH 10H",
    },
}


def _tile(kind: str, label: str, cards: str, chosen: str, choose: Callable[[str], None]) -> Block:
    faces = ({"type": "card", "code": code} for code in cards.split())
    picture = element("span", *faces, look="kind-picture", aria_hidden="true")
    tile = button(f"kind:{kind}", label, partial(choose, kind), pressed=kind == chosen)
    return {**tile, "look": "kind", "step": "puzzles", "children": [picture, label]}


def picker(chosen: str, choose: Callable[[str], None]) -> list[Block]:
    mixed = _tile(MIXED, "A mix, at my level", "QS JK KH", chosen, choose)
    others = row(link("Daily puzzle", "daily.ipynb"), link("Practise", "practise.ipynb"))
    blocks = [heading("Choose your puzzles"), group(mixed, others, look="kinds-first")]
    for title, kinds in PICTURES.items():
        tiles = (_tile(kind, kind_in_words(kind), kinds[kind], chosen, choose) for kind in kinds)
        blocks += [heading(title, level=3), group(*tiles, look="kinds", label=title)]
    return [group(*blocks, look="column")]
