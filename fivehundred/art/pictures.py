"""Cards, tricks, deals and games as pictures that stand alone, for a notebook's output."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from itertools import groupby
from textwrap import wrap
from typing import TYPE_CHECKING

from ..core.cards import NO_TRUMPS, SUITS, Card, in_pack_order
from ..core.english import counted, listed, signed
from ..core.order import order_for
from ..core.seats import seat_name, seats_of
from .faces import HEIGHT, WIDTH, definitions

if TYPE_CHECKING:
    from ..core.deal import Deal
    from ..core.game import Game
    from ..core.tricks import Trick
    from ..core.view import View

CardRow = tuple[str, Sequence[Card | None]]
_STEP = 42
_PAD = 16
_CAPTION = 34
_SCALE = 0.6
_LETTERS_ACROSS = 56
_LIFT = 22
_MOST_IN_A_ROW = 16


def _on_felt(width: int, height: int, title: str, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 {width} {height}" '
        f'width="{width * _SCALE:.0f}" height="{height * _SCALE:.0f}">'
        f"<title>{escape(title)}</title>"
        f'<rect width="{width}" height="{height}" rx="14" fill="#17603f"/>'
        f'<g fill="#fff" font-family="sans-serif" font-size="22">{body}</g></svg>'
    )


def draw_rows(rows: Sequence[CardRow], step: int = _STEP, raised: Sequence[Card] = ()) -> str:
    """Rows of cards on felt, each under its caption. None is a card face down."""
    body = []
    top = _PAD
    width = WIDTH
    for caption, cards in rows:
        for line in wrap(caption, _LETTERS_ACROSS):
            body.append(f'<text x="{_PAD}" y="{top + 22}">{escape(line)}</text>')
            top += _CAPTION
            width = max(width, 13 * len(line))
        if any(card in raised for card in cards):
            top += _LIFT
        for at, card in enumerate(cards):
            y = top - _LIFT if card in raised else top
            body.append(f'<use href="#fh-card-{card or "back"}" x="{_PAD + step * at}" y="{y}"/>')
        top += (HEIGHT if cards else 0) + _PAD
        width = max(width, WIDTH + step * (len(cards) - 1))
    shown = [card for _, cards in rows for card in cards if card]
    spoken = "; ".join(
        f"{caption} {', '.join(card.name for card in cards if card)}".strip()
        for caption, cards in rows
    )
    return _on_felt(width + 2 * _PAD, top, spoken, definitions(shown) + "".join(body))


def draw_cards(cards: Sequence[Card]) -> str:
    """More cards than anyone holds take several rows, and a pack takes one for each suit."""
    rows = [cards[at : at + _MOST_IN_A_ROW] for at in range(0, len(cards), _MOST_IN_A_ROW)]
    if len(rows) > 1 and tuple(cards) == in_pack_order(cards):
        rows = [list(suit) for _, suit in groupby(cards, key=lambda card: card.suit or SUITS[0])]
    return draw_rows([("", row) for row in rows] or [("No cards", ())])


def draw_trick(trick: Trick) -> str:
    caption = f"Seat {trick.seats[0]} leads" if trick.seats else "No trick"
    if trick.winner is not None:
        caption += f"; seat {trick.winner} wins"
    return draw_rows([(caption, trick.cards)], step=WIDTH + 8)


def _table_rows(known: Deal | View, hands: Sequence[Sequence[Card | None]]) -> list[CardRow]:
    rules = known.rules
    rows: list[CardRow] = []
    if known.contract and known.contractor is not None:
        rows.append((f"{rules.label(known.contract)} by {seat_name(rules, known.contractor)}", ()))
    for seat, hand in enumerate(hands):
        notes = [counted(known.won[seat], "trick")] if known.tricks else []
        notes += ["to move"] if seat == known.turn else []
        rows.append((", ".join([seat_name(rules, seat), *notes]), hand))
    return rows + trick_rows(known)


def trick_rows(known: Deal | View) -> list[CardRow]:
    if not known.trick.cards:
        return []
    return [(f"Led by {seat_name(known.rules, known.trick.seats[0])}", known.trick.cards)]


def deal_rows(deal: Deal) -> list[CardRow]:
    rows = _table_rows(deal, [deal.order.arrange(hand) for hand in deal.hands])
    return [*rows, ("Kitty", deal.kitty)] if deal.kitty and not deal.exchange else rows


def own_hand(view: View) -> Sequence[Card]:
    return order_for(view.trump or NO_TRUMPS, view.joker_suit).arrange(view.hand)


def draw_deal(deal: Deal) -> str:
    return draw_rows(deal_rows(deal))


def draw_view(view: View) -> str:
    order = order_for(view.trump or NO_TRUMPS, view.joker_suit)
    hands: list[Sequence[Card | None]] = [[None] * size for size in view.hand_sizes]
    if view.open_hand is not None and view.contractor is not None:
        hands[view.contractor] = order.arrange(view.open_hand)
    hands[view.seat] = own_hand(view)
    return draw_rows(_table_rows(view, hands))


def draw_game(game: Game) -> str:
    """A bar for each side, which runs from the middle towards the target or the back door."""
    rules = game.rules
    half = 300
    reach = max(rules.target, *map(abs, game.totals))
    aim = f"of {counted(rules.deals, 'deal')}" if rules.deals else f"to {rules.target}"
    lines = [f"A game {aim}, after {counted(game.played, 'deal')}"]
    body = [f'<text x="{_PAD}" y="{_PAD + 22}">{lines[0]}</text>']
    top = 2 * _PAD + _CAPTION
    for side, total in enumerate(game.totals):
        names = listed(seat_name(rules, seat) for seat in seats_of(rules, side))
        lines.append(f"{names}: {signed(total)}{', and the game' if side in game.winners else ''}")
        length = half * abs(total) // reach
        left = _PAD + half - (length if total < 0 else 0)
        body += [
            f'<text x="{_PAD}" y="{top + 22}">{lines[-1]}</text>',
            f'<rect x="{_PAD}" y="{top + 34}" width="{2 * half}" height="22" fill="#0a2a1c"/>',
            f'<rect x="{left}" y="{top + 34}" width="{length}" height="22" '
            f'fill="{"#ff9d94" if total < 0 else "#f2c75c"}"/>',
            f'<rect x="{_PAD + half - 1}" y="{top + 30}" width="2" height="30"/>',
        ]
        top += 76
    return _on_felt(2 * (half + _PAD), top, "; ".join(lines), "".join(body))
