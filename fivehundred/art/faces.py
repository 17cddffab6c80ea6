"""The deck, as SVG definitions. Draw a card with `<use href="#fh-card-JD">` in a 100 × 140 box.

The index is large enough for a phone. A `tile` (30 × 50) and a `chip` (50 × 32) are an index alone.
"""

from collections.abc import Iterable

from ..core.cards import ACE, JACK, JOKER, RANK_SIGNS, Card
from .figures import KOOKABURRA, back, court
from .shapes import BLACK, NAVY, PAPER, RED, letters, pip, shape_definitions

WIDTH, HEIGHT = 100, 140

# For each rank: how many pips run down each side column, and the heights of those in the middle.
_PIPS: dict[int, tuple[int, tuple[float, ...]]] = {
    2: (0, (28, 112)),
    3: (0, (28, 70, 112)),
    4: (2, ()),
    5: (2, (70,)),
    6: (3, ()),
    7: (3, (49,)),
    8: (3, (49, 91)),
    9: (4, (70,)),
    10: (4, (42, 98)),
    11: (4, (42, 70, 98)),
    12: (5, (38.5, 101.5)),
    13: (5, (38.5, 59.5, 101.5)),
}
_STAR = "M0-10L2.9-3.6L9.9-2.9L4.7 1.8L6.2 8.8L0 5.2L-6.2 8.8L-4.7 1.8L-9.9-2.9L-2.9-3.6Z"
_BIRD = f'<g id="fh-bird">{KOOKABURRA}</g>'


def _colour(card: Card) -> str:
    if card.suit is None:
        return NAVY if card == JOKER else RED
    return RED if card.suit.is_red else BLACK


def _pips(rank: int, suit: str) -> str:
    side, middle = _PIPS[rank]
    places = [(x, 28 + 84 * row / (side - 1)) for row in range(side) for x in (41, 59)]
    size = 17 if rank < 9 else 15.5 if rank < 12 else 14
    return "".join(pip(suit, x, y, size, y > 70) for x, y in places + [(50, y) for y in middle])


def _face(card: Card) -> str:
    if card.suit is None:
        # The jokers share one bird, so each is labelled as it is typed: JK or JK2.
        height = 26 if card == JOKER else 19
        star = f'<path fill="currentColor" d="{_STAR}" transform="translate(17 53) scale(1.15)"/>'
        bird = '<use href="#fh-bird" transform="translate(3 10)"/>'
        return bird + letters(str(card), 21, 9, height) + star
    sign = RANK_SIGNS[card.rank]
    index = letters(sign, 17.5, 9, 26) + pip(card.suit, 17, 53, 24)
    if card.rank == ACE:
        middle = pip(card.suit, 50, 70, 42)
    elif card.rank >= JACK:
        middle = court(sign, card.suit)
    else:
        middle = _pips(card.rank, card.suit)
    name = f"fh-index-{card}"
    return f'{middle}<g id="{name}">{index}</g><use href="#{name}" transform="rotate(180 50 70)"/>'


def _bird_head(x: int, y: int, width: int, height: int) -> str:
    box = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return f'<svg {box} viewBox="26 28 68 62"><use href="#fh-bird"/></svg>'


def _tile_and_chip(card: Card) -> tuple[str, str]:
    if card.suit is None:
        height = 17 if card == JOKER else 12
        tile = letters(str(card), 15, 4, height) + _bird_head(x=0, y=23, width=30, height=26)
        chip = letters(str(card), 16, 8, height) + _bird_head(x=30, y=5, width=20, height=22)
        return tile, chip
    sign = RANK_SIGNS[card.rank]
    tile = letters(sign, 15, 5, 18) + pip(card.suit, 15, 37, 19)
    chip = letters(sign, 15, 7, 18) + pip(card.suit, 37, 16, 19)
    return tile, chip


def _named(shape: str, card: Card, drawing: str) -> str:
    return f'<g id="fh-{shape}-{card}" color="{_colour(card)}">{drawing}</g>'


def definitions(cards: Iterable[Card]) -> str:
    """A `<defs>` element with these cards, the back and the four suits."""
    cards = list(cards)
    blank = (
        '<rect id="fh-blank" x=".5" y=".5" width="99" height="139" rx="8" '
        f'fill="{PAPER}" stroke="#9b9788"/>'
    )
    reverse = f'<g id="fh-card-back"><use href="#fh-blank"/>{back()}</g>'
    bird = _BIRD if any(card.is_joker for card in cards) else ""
    faces = (_named("card", card, f'<use href="#fh-blank"/>{_face(card)}') for card in cards)
    return f"<defs>{shape_definitions()}{blank}{reverse}{bird}{''.join(faces)}</defs>"


def small_definitions(cards: Iterable[Card]) -> str:
    """A `<defs>` element with their tiles and chips, and the four suits."""
    drawn = [shape_definitions(), _BIRD]
    for card in cards:
        tile, chip = _tile_and_chip(card)
        drawn += [_named("tile", card, tile), _named("chip", card, chip)]
    return f"<defs>{''.join(drawn)}</defs>"
