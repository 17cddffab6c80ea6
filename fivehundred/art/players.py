"""The computer's players, with a portrait of each such as `#fh-player-Nina`, 40 × 40."""

from typing import NamedTuple

from .shapes import BLACK, BROWN, GOLD, PAPER, RED, SKIN

# By seat, so that each is always found in the same place.
PLAYERS = {
    "North": "Nina",
    "East": "Eddie",
    "South": "Sam",
    "West": "Wanda",
    "North-east": "Eddie",
    "South-east": "Priya",
    "South-west": "Otto",
    "North-west": "Wanda",
}

_GREY = "#e3e5ea"
_SMILE = (
    '<circle cx="16.3" cy="20" r="1.15"/><circle cx="23.7" cy="20" r="1.15"/>'
    f'<path d="M16.4 24.4Q20 29.4 23.6 24.4Z" fill="{PAPER}" stroke="#7a2e22" stroke-width=".8"/>'
)
_GLASSES = (
    '<g fill="#fff3" stroke="#5a2a6b"><circle cx="16" cy="20" r="3.2"/>'
    '<circle cx="24" cy="20" r="3.2"/><path d="M19.2 19.6h1.6"/></g>'
)
_PARTED = "M10.6 20C9 6 31 6 29.4 20Q23 17.5 20 12.5Q17 17.5 10.6 20Z"


class _Look(NamedTuple):
    """`behind` and `over` are drawn before and after the head."""

    ground: str
    skin: str
    shirt: str
    behind: str
    over: str


_LOOKS = {
    "Nina": _Look(
        "#9cc7f0",
        "#b9794b",
        GOLD,
        '<circle cx="20" cy="16.5" r="13" fill="#2b1c17"/>',
        '<path fill="#2b1c17" d="M10.5 18C11 7 29 7 29.5 18Q20 11 10.5 18Z"/>'
        f'<g fill="{GOLD}"><circle cx="10.8" cy="25" r="1.6"/>'
        '<circle cx="29.2" cy="25" r="1.6"/></g>',
    ),
    "Eddie": _Look(
        "#f6c98a",
        SKIN,
        "#2f6f8f",
        "",
        '<path fill="#c4571e" d="M11 20Q10 33 20 33T29 20L27 24Q20 20.5 13 24ZM16 25Q20 30 24 25Z"'
        f' fill-rule="evenodd"/><path fill="{BROWN}" d="M11.5 14L13.5 5Q20 7 26.5 5L28.5 14Z"/>'
        '<path fill="#8a5a33" d="M4 12.5Q20 14.5 36 12.5Q33 17 20 16.5Q7 17 4 12.5Z"/>',
    ),
    "Wanda": _Look(
        "#e9a9c1",
        "#f3cfae",
        "#5a2a6b",
        f'<g fill="{_GREY}"><circle cx="20" cy="6.5" r="4.5"/><circle cx="20" cy="18" r="11"/></g>',
        f'<path fill="{_GREY}" d="{_PARTED}"/>{_GLASSES}',
    ),
    "Sam": _Look(
        "#b7dfa4",
        "#8a5636",
        RED,
        "",
        f'<path fill="{BLACK}" d="M10.8 19C8 4 32 4 29.2 19L27 14H13Z"/>',
    ),
    "Priya": _Look(
        "#c9b6ee",
        "#cf9565",
        "#1f8a80",
        f'<path fill="{BLACK}" d="M8 35C6 -2 34 -2 32 35Z"/>',
        f'<path fill="{BLACK}" d="{_PARTED}"/>',
    ),
    "Otto": _Look(
        "#9fdcd2",
        SKIN,
        "#8a3324",
        '<ellipse cx="20" cy="18" rx="11" ry="5" fill="#9aa0ab"/>',
        '<path fill="#9aa0ab" d="M20 22Q14 21 13 26L20 24.5L27 26Q26 21 20 22Z"/>',
    ),
}


def portraits() -> str:
    """A `<defs>` element with all of them."""
    drawn = (
        f'<g id="fh-player-{name}"><path fill="{look.ground}" d="M0 0H40V40H0Z"/>{look.behind}'
        f'<path fill="{look.shirt}" d="M4 40Q6 31 20 31T36 40Z"/>'
        f'<g fill="{look.skin}"><path d="M16.5 28H23.5V32Q20 36 16.5 32Z"/>'
        f'<ellipse cx="20" cy="20" rx="9" ry="10.5"/></g>{_SMILE}{look.over}</g>'
        for name, look in _LOOKS.items()
    )
    return f"<defs>{''.join(drawn)}</defs>"
