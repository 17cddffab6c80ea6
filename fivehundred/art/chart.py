"""A table's rules as HTML, for a notebook's output: what each bid is worth, and what is unusual."""

from html import escape

from ..core.english import capital, counted
from ..core.moves import BIDS
from ..core.rules import Rules, nearest_preset

_SUITS_ACROSS = 5


def _row(tag: str, *cells: object) -> str:
    return f"<tr>{''.join(f'<{tag}>{escape(str(cell))}</{tag}>' for cell in cells)}</tr>"


def draw_rules(rules: Rules) -> str:
    preset, changes = nearest_preset(rules)
    name = f"{capital(preset)}, with house rules" if changes else f"{capital(preset)} rules"
    game = counted(rules.deals, "deal") if rules.deals else f"to {rules.target}"
    if rules.most_deals:
        game += f", or {counted(rules.most_deals, 'deal')}"
    lines = [
        f"{name}: {counted(rules.players, 'player')} in "
        f"{counted(rules.sides, 'side')}, with {rules.pack} cards. A game is {game}."
    ]
    if changes:
        settings = ", ".join(f"{each}={getattr(rules, each)!r}" for each in changes)
        lines.append(f"House rules: {settings}.")
    if rules.miseres:
        lines.append(" ".join(f"{m.name} is worth {m.value}." for m in rules.miseres.values()))
    chart = [_row("th", "Tricks", *(bid.trump.sign for bid in BIDS[:_SUITS_ACROSS]))]
    for at in range(0, len(BIDS), _SUITS_ACROSS):
        bids = BIDS[at : at + _SUITS_ACROSS]
        chart.append(_row("td", bids[0].tricks, *map(rules.value, bids)))
    first, *others = (f"<p>{escape(line)}</p>" for line in lines)
    return f"{first}<table>{''.join(chart)}</table>{''.join(others)}"
