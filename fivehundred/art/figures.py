"""The court figures, the joker's kookaburra and the back, on a card 100 wide and 140 high."""

from typing import NamedTuple

from .shapes import BLACK, BROWN, GOLD, NAVY, PAPER, RED, SKIN, SKY

_INK = f'stroke="{BLACK}" stroke-width=".8" stroke-linejoin="round" stroke-linecap="round"'
_EYES = (
    f'<g fill="{BLACK}" stroke="none"><circle cx="46.5" cy="39" r="1.1"/>'
    '<circle cx="53.5" cy="39" r="1.1"/></g><path fill="none" d="M50 39.5L49 43H50.5"/>'
)
_ROBE = '<path fill="currentColor" d="M28 70V61Q31 52 43 50H57Q69 52 72 61V70Z"/>'
_SMILE = '<path fill="none" d="M47.5 46Q50 48 52.5 46"/>'


class _House(NamedTuple):
    """One suit's family. The jacks matter most in this game, so each has a hat of its own."""

    skin: str
    hair: str
    beard: str
    trim: str
    hat: str


_HOUSES = {
    "H": _House(
        SKIN,
        GOLD,
        "#d9dce3",
        GOLD,
        f'<path fill="{SKY}" d="M54 27Q55 16 69 16Q66 26 54 29Z"/>'
        '<path fill="currentColor" d="M41 33C31 30 39 22 50 23C62 23 66 30 59 33Z"/>'
        f'<path fill="{GOLD}" d="M40.5 31H59.5V34.5H40.5Z"/>',
    ),
    "D": _House(
        "#c98d5e",
        BLACK,
        "#4a4a55",
        "#f29b38",
        '<path fill="currentColor" d="M41 32L50 16L59 32Z"/>'
        '<path fill="#f29b38" d="M34 29Q50 33 66 29L60 35H40Z"/>',
    ),
    "S": _House(
        SKIN,
        BROWN,
        BROWN,
        SKY,
        f'<path fill="{RED}" d="M50 23Q43 14 33 19Q38 25 48 25Z"/>'
        '<path fill="#aeb6c4" d="M39.5 42V32C39.5 18 60.5 18 60.5 32V42L57 35H43Z"/>'
        f'<path fill="{BROWN}" d="M50 43.5Q45 43 44 46.5L50 45L56 46.5Q55 43 50 43.5Z"/>',
    ),
    "C": _House(
        "#e8b98f",
        "#c4571e",
        "#c4571e",
        "#5b9a55",
        '<path fill="#5b9a55" d="M41 32L43 20H57L59 32Z"/>'
        f'<path fill="{GOLD}" d="M41.6 28H58.4L59 32H41Z"/>'
        '<path fill="currentColor" d="M35 31.5H65V34.5H35Z"/>',
    ),
}


def _head(house: _House) -> str:
    return f'<path fill="{house.skin}" d="M42 32H58V42C58 53 42 53 42 42Z"/>'


def _king(house: _House) -> str:
    return (
        f'<path fill="{house.beard}" d="M41 32Q35 42 38 49H62Q65 42 59 32Z"/>{_ROBE}'
        f'<path fill="{PAPER}" d="M43 50L36 53Q39 63 45 70H55Q61 63 64 53L57 50Z"/>'
        f'<path fill="{house.trim}" d="M46 55H54L53 70H47Z"/>'
        f'<path fill="none" d="M41 56v2M44 63v2M59 56v2M56 63v2"/>{_head(house)}'
        f'<path fill="{house.beard}" '
        'd="M42 42Q41 54 50 59Q59 54 58 42Q55 47 50 44.5Q45 47 42 42Z"/>'
        f'{_EYES}<path fill="none" d="M48 48H52"/>'
        f'<path fill="{GOLD}" d="M40.5 33L37 19L44.5 25L50 16.5L55.5 25L63 19L59.5 33Z"/>'
        '<circle fill="currentColor" cx="50" cy="28" r="2"/>'
    )


def _queen(house: _House) -> str:
    return (
        f'<path fill="{house.hair}" d="M50 27C34 27 39 44 34 54H66C61 44 66 27 50 27Z"/>{_ROBE}'
        f'<path fill="{house.trim}" d="M43 50L38 52L47 70H53L62 52L57 50Z"/>'
        f'<path fill="{house.skin}" d="M46 47L43 51Q50 64 57 51L54 47Z"/>{_head(house)}'
        f'<path fill="{house.hair}" d="M41 40Q48 37 50 32Q52 37 59 40L59 31H41Z"/>{_EYES}'
        f'<path fill="{RED}" stroke="none" d="M47.5 45.5H52.5Q50 48.8 47.5 45.5Z"/>'
        f'<path fill="{GOLD}" d="M42 31L40 22Q45 28 46.5 23L50 19L53.5 23Q55 28 60 22L58 31Z"/>'
        f'<g fill="{PAPER}"><circle cx="40" cy="21" r="1.6"/><circle cx="50" cy="18" r="1.8"/>'
        f'<circle cx="60" cy="21" r="1.6"/></g><circle fill="{SKY}" cx="50" cy="58" r="2.2"/>'
    )


def _jack(house: _House) -> str:
    return (
        f'<path fill="{house.hair}" d="M41 31Q36 41 38 47H62Q64 41 59 31Z"/>{_ROBE}'
        f'<path fill="{house.trim}" d="M35 54L41 51L66 70H55Z"/>'
        f'<path fill="{PAPER}" d="M43 48L40 53L47 56L50 52L53 56L60 53L57 48Z"/>'
        f"{_head(house)}{_EYES}{_SMILE}{house.hat}"
    )


def court(letter: str, suit: str) -> str:
    """The figure shows twice, head to tail, in the corners that the indices leave free."""
    figure = {"K": _king, "Q": _queen, "J": _jack}[letter](_HOUSES[suit])
    name = f"fh-figure-{letter}{suit}"
    return (
        f'<path d="M35 5H95V70H65V135H5V70H35Z" fill="#fbf1d5" stroke="{GOLD}"/>'
        f'<g id="{name}" transform="translate(4 -15.4) scale(1.22)" {_INK}>{figure}</g>'
        f'<use href="#{name}" transform="rotate(180 50 70)"/>'
        f'<path d="M5 68H95V72H5Z" fill="{_HOUSES[suit].trim}" {_INK}/>'
    )


KOOKABURRA = (
    f'<circle cx="55" cy="64" r="29" fill="#fbe7ad"/><g {_INK}>'
    f'<path fill="#b8652f" d="M44 88L33 118L44 120L55 92Z"/>'
    '<path fill="none" d="M40 100l10 2M38 106l10 2M36 112l10 2"/>'
    f'<path fill="{BROWN}" d="M28 99Q52 94 77 97L77 102Q52 99 28 104Z"/>'
    '<path fill="#5b9a55" d="M66 101Q74 110 66 122Q61 111 66 101Z"/>'
    '<path fill="none" stroke-width="2" d="M53 90V99M60 89V98"/>'
    f'<path fill="{PAPER}" d="M41 54C36 44 38 40 35 37L41 37L39 33C52 27 66 32 68 44'
    'C69 52 66 54 68 62C73 80 66 93 54 93C40 93 37 70 41 54Z"/>'
    f'<path fill="{BROWN}" d="M42 57C56 55 62 70 55 82Q49 92 37 98Q35 72 42 57Z"/>'
    f'<path fill="{SKY}" stroke="none" d="M44 63q5-3 8 2q-4 4-8-2M43 70q6-3 11 2q-6 4-11-2'
    'M42 77q5-2 9 2q-5 3-9-2"/>'
    f'<path fill="{BROWN}" stroke="none" d="M62 41Q52 38 41 46Q52 49 63 45Z"/>'
    '<path fill="#3a3a44" d="M64 39Q80 38 91 43L64 46Z"/>'
    f'<path fill="{GOLD}" d="M64 46L88 48Q76 54 65 51Z"/>'
    f'<circle cx="57" cy="42.5" r="2.8" fill="{PAPER}"/>'
    f'<circle cx="57.5" cy="42.5" r="1.2" fill="{BLACK}"/></g>'
)


def back() -> str:
    lattice = "".join(
        f"M{x} {y - 7}l6 7l-6 7l-6-7Z" for x in range(20, 81, 12) for y in range(21, 120, 14)
    )
    return (
        f'<rect x="6" y="6" width="88" height="128" rx="5" fill="{NAVY}"/>'
        f'<path d="{lattice}" fill="#3a5fa8"/>'
        f'<rect x="10.5" y="10.5" width="79" height="119" rx="3" fill="none" stroke="{GOLD}"/>'
        f'<circle cx="50" cy="70" r="19" fill="{NAVY}" stroke="{GOLD}" stroke-width="2"/>'
        f'<path fill="{GOLD}" d="M50 56l4 10l10 4l-10 4l-4 10l-4-10l-10-4l10-4Z"/>'
    )
