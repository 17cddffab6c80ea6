"""A table's rules at another number of seats."""

from fivehundred.core.rules import Rules
from fivehundred.core.settings import PACKS_FOR

SEATINGS = {
    "Three, each alone": "3 3",
    "Four, in two pairs": "4 2",
    "Six, in two threes": "6 2",
    "Six, in three pairs": "6 3",
}


def seated(rules: Rules, seating: str) -> Rules:
    """`seating` gives the number of players and of sides."""
    if seating in ("", f"{rules.players} {rules.sides}"):
        return rules
    players, sides = map(int, seating.split())
    return rules.replace(
        players=players, sides=sides, pack=PACKS_FOR[players][0], double_misere=None
    )
