"""Cards, tricks and deals as pictures that stand alone, for a notebook's output."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import TYPE_CHECKING

from ..core.cards import NO_TRUMPS, Card
from ..core.english import counted
from ..core.order import order_for
from ..core.seats import seat_name
from .faces import HEIGHT, WIDTH, definitions

if TYPE_CHECKING:
    from ..core.deal import Deal
    from ..core.tricks import Trick
    from ..core.view import View

CardRow = tuple[str, Sequence[Card | None]]
_STEP = 42
_PAD = 16
_CAPTION = 34
_SCALE = 0.6


def _picture(rows: Sequence[CardRow], step: int = _STEP) -> str:
    """Rows of cards on felt, each under its caption. None is a card face down."""
    body = []
    top = _PAD
    width = WIDTH
    for caption, cards in rows:
        if caption:
            body.append(f'<text x="{_PAD}" y="{top + 22}">{escape(caption)}</text>')
            top += _CAPTION
        body += [
            f'<use href="#fh-card-{card or "back"}" x="{_PAD + step * at}" y="{top}"/>'
            for at, card in enumerate(cards)
        ]
        top += (HEIGHT if cards else 0) + _PAD
        width = max(width, WIDTH + step * (len(cards) - 1), 13 * len(caption))
    width += 2 * _PAD
    shown = [card for _, cards in rows for card in cards if card]
    spoken = "; ".join(
        f"{caption} {', '.join(card.name for card in cards if card)}".strip()
        for caption, cards in rows
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="0 0 {width} {top}" '
        f'width="{width * _SCALE:.0f}" height="{top * _SCALE:.0f}"><title>{escape(spoken)}</title>'
        f'{definitions(shown)}<rect width="{width}" height="{top}" rx="14" fill="#17603f"/>'
        f'<g fill="#fff" font-family="sans-serif" font-size="22">{"".join(body)}</g></svg>'
    )


def draw_cards(cards: Sequence[Card]) -> str:
    return _picture([("" if cards else "No cards", cards)])


def draw_trick(trick: Trick) -> str:
    caption = f"Seat {trick.seats[0]} leads" if trick.seats else "No trick"
    if trick.winner is not None:
        caption += f"; seat {trick.winner} wins"
    return _picture([(caption, trick.cards)], step=WIDTH + 8)


def _draw_table(known: Deal | View, hands: Sequence[Sequence[Card | None]], *more: CardRow) -> str:
    rules = known.rules
    rows: list[CardRow] = []
    if known.contract and known.contractor is not None:
        rows.append((f"{rules.label(known.contract)} by {seat_name(rules, known.contractor)}", ()))
    for seat, hand in enumerate(hands):
        notes = [counted(known.won[seat], "trick")] if known.tricks else []
        notes += ["to move"] if seat == known.turn else []
        rows.append((", ".join([seat_name(rules, seat), *notes]), hand))
    if known.trick.cards:
        rows.append((f"Led by {seat_name(rules, known.trick.seats[0])}", known.trick.cards))
    return _picture([*rows, *more])


def draw_deal(deal: Deal) -> str:
    is_on_the_table = deal.kitty and not deal.exchange
    kitty = [("Kitty", deal.kitty)] if is_on_the_table else []
    return _draw_table(deal, [deal.order.arrange(hand) for hand in deal.hands], *kitty)


def draw_view(view: View) -> str:
    order = order_for(view.trump or NO_TRUMPS, view.joker_suit)
    hands: list[Sequence[Card | None]] = [[None] * size for size in view.hand_sizes]
    if view.open_hand is not None and view.contractor is not None:
        hands[view.contractor] = order.arrange(view.open_hand)
    hands[view.seat] = order.arrange(view.hand)
    return _draw_table(view, hands)
