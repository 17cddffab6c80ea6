"""Card faces as SVG definitions. Draw one with `<use href="#fh-card-JD">` in a 100 × 140 box."""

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


def _pips(rank: int, suit: str) -> str:
    side, middle = _PIPS[rank]
    places = [(x, 28 + 84 * row / (side - 1)) for row in range(side) for x in (38, 62)]
    size = 21 if rank < 7 else 18 if rank < 12 else 15
    return "".join(pip(suit, x, y, size, y > 70) for x, y in places + [(50, y) for y in middle])


def _face(card: Card) -> str:
    if card.suit is None:
        colour = NAVY if card == JOKER else RED
        middle = KOOKABURRA
        word = "JOKER" if card == JOKER else "JOKER2"
        corner = "".join(letters(char, 13, 9 + 17.5 * at, 13) for at, char in enumerate(word))
    else:
        colour = RED if card.suit.is_red else BLACK
        sign = RANK_SIGNS[card.rank]
        corner = letters(sign, 15, 9, 22) + pip(card.suit, 15, 47, 21)
        corner += f'<g transform="rotate(180 50 70)">{corner}</g>'
        if card.rank == ACE:
            middle = pip(card.suit, 50, 70, 46)
        elif card.rank >= JACK:
            middle = f'<use href="#fh-court-{sign}"/>'
        else:
            middle = _pips(card.rank, card.suit)
    return f'<g id="fh-card-{card}" color="{colour}"><use href="#fh-blank"/>{middle}{corner}</g>'


def shared_definitions() -> str:
    """The suits, the letters, a blank card and the back."""
    blank = (
        '<rect id="fh-blank" x=".5" y=".5" width="99" height="139" rx="8" '
        f'fill="{PAPER}" stroke="#9b9788"/>'
    )
    reverse = f'<g id="fh-card-back"><use href="#fh-blank"/>{back()}</g>'
    return shape_definitions() + blank + reverse


def definitions(cards: Iterable[Card]) -> str:
    """A `<defs>` element with these cards, the back and the four suits."""
    courts = "".join(f'<g id="fh-court-{letter}">{court(letter)}</g>' for letter in "JQK")
    return f"<defs>{shared_definitions()}{courts}{''.join(map(_face, cards))}</defs>"
