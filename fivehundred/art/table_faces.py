"""Cards to be read on a phone, as SVG definitions such as `#fh-big-JD`.

A `big` card is 100 × 140. Its index is alone in the top half and in the left 42, and the rest goes
when the CSS variable `--picture` is `none`. A `tile` (30 × 50) and a `chip` (50 × 32) are an index.
"""

from collections.abc import Iterable

from ..core.cards import ACE, JACK, JOKER, RANK_SIGNS, Card
from .faces import shared_definitions
from .figures import KOOKABURRA, bust
from .shapes import BLACK, GOLD, NAVY, RED, letters, pip

_STAR = "M0-10L2.9-3.6L9.9-2.9L4.7 1.8L6.2 8.8L0 5.2L-6.2 8.8L-4.7 1.8L-9.9-2.9L-2.9-3.6Z"


def _colour(card: Card) -> str:
    if card.suit is None:
        return NAVY if card == JOKER else RED
    return RED if card.suit.is_red else BLACK


def _picture(card: Card) -> str:
    if card.suit is None:
        return '<use href="#fh-bird" transform="translate(8 16) scale(.98)"/>'
    if card.rank == ACE:
        return pip(card.suit, 63, 100, 60)
    if card.rank >= JACK:
        return f'<use href="#fh-bust-{RANK_SIGNS[card.rank]}"/>'
    return pip(card.suit, 66, 104, 50)


def _bird_head(x: int, y: int, width: int, height: int) -> str:
    box = f'x="{x}" y="{y}" width="{width}" height="{height}"'
    return f'<svg {box} viewBox="26 28 68 62"><use href="#fh-bird"/></svg>'


def _shapes(card: Card) -> dict[str, str]:
    if card.suit is None:
        # The jokers share one bird, so each is labelled as it is typed: JK or JK2.
        sign = str(card)
        scale = 1.0 if card == JOKER else 0.72
        star = f'<path fill="currentColor" d="{_STAR}" transform="translate(22 57) scale(1.3)"/>'
        index = letters(sign, 22, 10, 28 * scale) + star
        tile = letters(sign, 15, 4, 17 * scale) + _bird_head(x=0, y=23, width=30, height=26)
        chip = letters(sign, 16, 8, 17 * scale) + _bird_head(x=30, y=5, width=20, height=22)
    else:
        sign = RANK_SIGNS[card.rank]
        index = letters(sign, 22, 10, 28) + pip(card.suit, 22, 58, 27)
        tile = letters(sign, 15, 5, 18) + pip(card.suit, 15, 37, 19)
        chip = letters(sign, 15, 7, 18) + pip(card.suit, 37, 16, 19)
    picture = f'<g style="display:var(--picture,inline)">{_picture(card)}</g>'
    return {"big": f'<use href="#fh-blank"/>{picture}{index}', "tile": tile, "chip": chip}


def table_definitions(cards: Iterable[Card]) -> str:
    busts = "".join(
        f'<g id="fh-bust-{letter}"><circle cx="63" cy="98" r="31" fill="#fbf1d5" stroke="{GOLD}"/>'
        f'<g transform="translate(-9.5 31.5) scale(1.45)">{bust(letter)}</g></g>'
        for letter in "JQK"
    )
    faces = "".join(
        f'<g id="fh-{shape}-{card}" color="{_colour(card)}">{drawing}</g>'
        for card in cards
        for shape, drawing in _shapes(card).items()
    )
    return f'<defs>{shared_definitions()}{busts}<g id="fh-bird">{KOOKABURRA}</g>{faces}</defs>'
