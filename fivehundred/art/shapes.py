"""Suits and letters as paths, so that no font or emoji set can change them."""

RED, BLACK, PAPER = "#c1121f", "#1b1b22", "#fffefa"
GOLD, NAVY, SKY, SKIN, BROWN = "#e9b949", "#23407a", "#4d9fd6", "#f8dfc2", "#6b4426"

# Each fills the square from -10 to 10.
SUIT_PATHS = {
    "H": "M0 10C-3 5.5-9.5 1-9.5-4.5C-9.5-10.5-1.5-11.5 0-5.2"
    "C1.5-11.5 9.5-10.5 9.5-4.5C9.5 1 3 5.5 0 10Z",
    "D": "M0-10Q3.5-4.5 8.2 0Q3.5 4.5 0 10Q-3.5 4.5-8.2 0Q-3.5-4.5 0-10Z",
    "S": "M0-10C3-5.5 9-2 9 2.5C9 7 3 8 .9 4Q1.2 8 3.8 10H-3.8Q-1.2 8-.9 4"
    "C-3 8-9 7-9 2.5C-9-2-3-5.5 0-10Z",
    "C": "M-2.6-1.8A4.5 4.5 0 1 1 2.6-1.8A4.5 4.5 0 1 1 .9 3.4"
    "Q1.2 8 3.8 10H-3.8Q-1.2 8-.9 3.4A4.5 4.5 0 1 1-2.6-1.8Z",
}

# Pen strokes in a box 14 wide and 22 high.
_OVAL = "M7 0C2.5 0 .5 4 .5 11S2.5 22 7 22S13.5 18 13.5 11S11.5 0 7 0Z"
LETTER_PATHS = {
    "0": _OVAL,
    "1": "M3.5 3.5L8 0V22",
    "2": "M1 5C1-1.7 13-1.7 13 5.5C13 11 3 15 1 22H13.5",
    "3": "M1.5 0H12.5L6 8.5C15.5 8 15.5 22 6.5 22Q3 22 .8 19",
    "4": "M10.5 22V0L0 15.5H14.5",
    "5": "M12.5 0H2.5L1.8 9.5C7 6.5 13.5 8.5 13.5 15C13.5 23 4 24 1 19",
    "6": "M11 0C4 0 .8 7 .8 15.5a6.2 6.5 0 1 0 12.4 0a6.2 6.5 0 1 0-12.4 0",
    "7": "M.5 0H13.5C9 7 6 14 5.5 22",
    "8": "M7 10a5.2 5 0 1 1 0-10a5.2 5 0 1 1 0 10a6.3 6 0 1 0 0 12a6.3 6 0 1 0 0-12",
    "9": "M3 22C10 22 13.2 15 13.2 6.5a6.2 6.5 0 1 0-12.4 0a6.2 6.5 0 1 0 12.4 0",
    "A": "M-.5 22L7 0L14.5 22M2.5 15.5H11.5",
    "E": "M13 0H2V22H13M2 11H11",
    "J": "M6.5 0H12V16C12 24 1 24 1 16.5",
    "K": "M1.5 0V22M13.5 0L1.5 13M6 9L14 22",
    "O": _OVAL,
    "Q": _OVAL + "M8 16L15 23",
    "R": "M2 22V0H7C15 0 15 12 7 12H2M7.5 12L13.5 22",
}


def pip(suit: str, x: float, y: float, size: float, flipped: bool = False) -> str:
    scale = size / 20
    turn = " rotate(180)" if flipped else ""
    return f'<use href="#fh-{suit}" transform="translate({x:g} {y:g}) scale({scale:g}){turn}"/>'


def letters(text: str, x: float, y: float, height: float) -> str:
    """Up to three characters centred on x, with their top at y. Several are drawn narrower."""
    scale = height / 22
    narrow, starts = {
        1: (1.0, [-7.0]),
        2: (0.78, [-18.5, -1.5]),
        3: (0.78, [-25.0, -7.0, 11.0]),
    }[len(text)]
    strokes = "".join(
        f'<use href="#fh-letter-{char}" x="{start:g}"/>'
        for char, start in zip(text, starts, strict=True)
    )
    place = f"translate({x:g} {y:g}) scale({scale * narrow:.3g} {scale:.3g})"
    return f'<g transform="{place}">{strokes}</g>'


def shape_definitions() -> str:
    suits = "".join(
        f'<path id="fh-{suit}" fill="currentColor" d="{path}"/>'
        for suit, path in SUIT_PATHS.items()
    )
    pen = 'fill="none" stroke="currentColor" stroke-width="4.3" stroke-linecap="round"'
    return suits + "".join(
        f'<path id="fh-letter-{char}" {pen} stroke-linejoin="round" d="{path}"/>'
        for char, path in LETTER_PATHS.items()
    )
