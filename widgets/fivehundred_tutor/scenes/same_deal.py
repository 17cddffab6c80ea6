"""The link that sends a deal to a friend, and two plays of that deal side by side."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from fivehundred.bots.stakes import lead_of
from fivehundred.core.cards import Cards
from fivehundred.core.deal import Deal
from fivehundred.core.english import capital, counted, sentences
from fivehundred.core.moves import Move, NamedJoker
from fivehundred.core.seats import side_of, who
from fivehundred.core.tricks import Trick
from fivehundred.core.view import Phase

from .blocks import Block, fold
from .controls import link_box
from .layout import deal_fact, sides_from, with_sign
from .panels import (
    ColumnHead,
    Compared,
    ComparedCell,
    ComparedRow,
    ScoreSheet,
    SheetRow,
)

_NOTHING = ComparedCell(text="–", cards=[], own=[])
_ROW_LABELS = {
    Phase.AUCTION: "The auction",
    Phase.KITTY: "The discard",
    Phase.NOMINATION: "The nomination",
}


def link_for_a_friend(code: str, *, is_a_reply: bool = False) -> Block:
    title, text = "Send this deal to a friend", "They play your cards unseen, then compare results."
    if is_a_reply:
        title, text = "Send your result back", "This link opens on the two results."
    return fold(title, link_box(text, f"friend.ipynb?same={code}"), id="send")


def _calls(deal: Deal, you: int) -> ComparedCell:
    own = [deal.rules.label(call) for seat, call in deal.auction.calls if seat == you]
    called = capital(", then ".join(own)) or "No call"
    return ComparedCell(text=called, cards=[], own=[])


def _given_up(deal: Deal, you: int) -> ComparedCell:
    handed = zip(deal.exchange, deal.exchanged, strict=False)
    cards = [card for move, given in handed if move.seat == you for card in given]
    return ComparedCell(text="", cards=cards, own=cards) if cards else _NOTHING


def _own_moves(deal: Deal, you: int) -> Iterator[tuple[str, Move]]:
    """Each move of this seat, with the label of its row."""
    for state, move in zip(deal.history(), deal.moves, strict=False):
        if state.turn == you:
            yield _ROW_LABELS.get(state.phase, f"Trick {len(state.tricks) + 1}"), move


def _nomination(deal: Deal, you: int) -> ComparedCell:
    for label, move in _own_moves(deal, you):
        if label == _ROW_LABELS[Phase.NOMINATION] and isinstance(move, NamedJoker):
            text = f"Made the top {move.suit.singular}" if move.suit else "Not nominated"
            return ComparedCell(text=text, cards=[], own=[])
    return _NOTHING


def _trick(deal: Deal, trick: Trick | None, you: int) -> ComparedCell:
    if trick is None or trick.winner is None:
        return _NOTHING
    own = [card for seat, card in zip(trick.seats, trick.cards, strict=True) if seat == you]
    winner = "This seat" if trick.winner == you else who(deal.rules, trick.winner, you=you)
    text = f"{winner} won"
    if trick.led and deal.order.suits[trick.cards[0]] is None:
        text = f"Led as a {trick.led.singular}. {text}"
    return ComparedCell(text=text, cards=trick.cards, own=own)


def _rows(deals: Sequence[Deal], you: int) -> Iterator[tuple[str, list[ComparedCell]]]:
    cells = {Phase.AUCTION: _calls, Phase.KITTY: _given_up, Phase.NOMINATION: _nomination}
    for phase, cell in cells.items():
        if any(cell(deal, you) != _NOTHING for deal in deals):
            yield _ROW_LABELS[phase], [cell(deal, you) for deal in deals]
    for number, tricks in enumerate(zip_longest(*(deal.tricks for deal in deals)), start=1):
        yield f"Trick {number}", [_trick(*each, you) for each in zip(deals, tricks, strict=True)]


def _choices(deal: Deal, you: int) -> dict[str, list[object]]:
    """By row. The order of a discard's cards is no choice."""
    chosen: dict[str, list[object]] = {}
    for label, move in _own_moves(deal, you):
        chosen.setdefault(label, []).append(set(move) if isinstance(move, Cards) else move)
    return chosen


def card_by_card(deals: Sequence[Deal], you: int, heads: list[str]) -> Compared:
    first, second = (_choices(deal, you) for deal in deals)
    rows = [
        ComparedRow(label=label, cells=cells, differs=first.get(label) != second.get(label))
        for label, cells in _rows(deals, you)
    ]
    if parting := next((row["label"].lower() for row in rows if row["differs"]), ""):
        summary = f"The two of you first chose differently at {parting}."
    elif (deals[0].contract, deals[0].tricks) == (deals[1].contract, deals[1].tricks):
        summary = "You chose alike."
    else:
        summary = "You chose alike, but the other players did not."
    text = sentences(summary, "Each trick starts with its lead, and this seat's card is ringed.")
    return Compared(type="compared", title="Card by card", text=text, heads=heads, rows=rows)


def _story(deal: Deal, you: int) -> str:
    if not deal.outcome:
        return "thrown in"
    contract = deal_fact(deal, you, brief=True).replace("by you", "by this seat")
    if not (result := deal.result):
        return contract.lower()
    return f"{contract}, {counted(result.tricks, 'trick')}"


def both_results(deals: Sequence[Deal], you: int, heads: list[str]) -> ScoreSheet:
    ours, *others = sides_from(deals[0].rules, you)
    rows = [
        SheetRow(
            label=f"{head}: {_story(deal, you)}",
            cells=[
                {"total": with_sign(deal.scores[ours])},
                {"total": " / ".join(with_sign(deal.scores[side]) for side in others)},
            ],
        )
        for head, deal in zip(heads, deals, strict=True)
    ]
    sides = [ColumnHead(id="ours", name="This side"), ColumnHead(id="theirs", name="Others")]
    return {"type": "sheet", "heads": sides, "rows": rows}


def who_did_better(deals: Sequence[Deal], you: int, heads: list[str]) -> str:
    """By each one's lead over the other sides."""
    first, second = (lead_of(deal.scores, side_of(deal.rules, you)) for deal in deals)
    if first == second:
        return "It is a tie."
    return f"{capital(heads[first < second])} did better, by {abs(first - second):g} points."
