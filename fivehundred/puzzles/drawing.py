"""A puzzle as a picture, which shows all that the question needs and no hidden card."""

from collections.abc import Iterable, Iterator
from typing import Any

from ..art.pictures import CardRow, deal_rows, draw_rows, own_hand, trick_rows
from ..core.cards import Cards, Suit, in_pack_order
from ..core.english import capital, listed, signed
from ..core.moves import Call
from ..core.rules import Rules
from ..core.seats import seat_name, side_name, south
from .base import CardPuzzle, Puzzle
from .endings.open_hands import EndingPuzzle
from .endings.sure_line import SureLine
from .kinds.bidding import LegalBids, WhoLeads
from .kinds.history import History
from .kinds.judgement import Judgement
from .kinds.scores import ResultPuzzle

# The fields that hold cards on show, with their captions.
_CARD_FIELDS = {"trick": "The trick", "cards": "", "discards": "Your discards", "hand": "Your hand"}


def _auction(rules: Rules, calls: Iterable[tuple[int, Call]]) -> str:
    said = ", ".join(f"{seat_name(rules, seat)} {rules.label(call)}" for seat, call in calls)
    return f"The auction: {said or 'nobody has called'}"


def _sure_line(puzzle: SureLine) -> Iterator[CardRow]:
    deal, rules = puzzle.deal, puzzle.rules
    you = south(rules)
    yield deal_rows(deal)[0]
    yield from trick_rows(deal)
    yield "Your hand", own_hand(deal.view(you))
    others = [card for seat, hand in enumerate(deal.hands) if seat != you for card in hand]
    yield "Unseen", deal.order.arrange(in_pack_order([*others, *puzzle.buried]))
    for void in puzzle.voids:
        yield f"{seat_name(rules, int(void[0]))} has no {Suit(void[1]).plural}", ()


def _words(puzzle: Puzzle[Any]) -> Iterator[str]:
    rules = puzzle.rules
    if isinstance(puzzle, LegalBids):
        yield _auction(rules, puzzle.auction.calls)
        yield f"The bids: {listed(map(rules.label, puzzle.offered))}"
    elif isinstance(puzzle, WhoLeads) and puzzle.calls:
        yield _auction(rules, puzzle.auction.calls)
    elif isinstance(puzzle, CardPuzzle):
        yield f"Trumps: {puzzle.trump.plural}" if puzzle.order.has_trumps else "No trumps"
        if puzzle.joker_suit:
            yield f"The joker is nominated as one of the {puzzle.joker_suit.plural}"
        if isinstance(puzzle, WhoLeads):
            yield f"{seat_name(rules, puzzle.first)} led"
    elif isinstance(puzzle, Judgement):
        yield _auction(rules, puzzle.view.calls)
    elif isinstance(puzzle, ResultPuzzle):
        yield f"{rules.label(puzzle.contract)} by {seat_name(rules, puzzle.contractor)}"
        won = (f"{seat_name(rules, seat)} {tricks}" for seat, tricks in enumerate(puzzle.won))
        yield f"Tricks: {', '.join(won)}"
    if getattr(puzzle, "misere", False):
        yield "You are playing a misère"
    for suit in getattr(puzzle, "failed", None) or ():
        yield f"You have failed to follow {suit.plural}"
    for side, total in enumerate(getattr(puzzle, "totals", ())):
        yield f"{capital(side_name(rules, side))} began this deal on {signed(total)}"


def _rows(puzzle: Puzzle[Any]) -> Iterator[CardRow]:
    if isinstance(puzzle, SureLine):
        yield from _sure_line(puzzle)
        return
    if isinstance(puzzle, EndingPuzzle):
        yield from deal_rows(puzzle.deal)
        return
    yield from ((line, ()) for line in _words(puzzle))
    if isinstance(puzzle, History):
        for trick in puzzle.tricks:
            yield f"Led by {seat_name(puzzle.rules, trick.seats[0])}", trick.cards
    if isinstance(puzzle, Judgement):
        yield "Your hand", own_hand(puzzle.view)
        return
    for field, caption in _CARD_FIELDS.items():
        cards = getattr(puzzle, field, None)
        if isinstance(cards, Cards) and cards:
            yield caption, cards


def draw_puzzle(puzzle: Puzzle[Any]) -> str:
    question = puzzle.question_on_paper.replace("Circle", "Choose")
    return draw_rows([*_rows(puzzle), (question, ())])
