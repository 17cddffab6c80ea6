"""How a card fails in an ending, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.cards import Card
from ...core.deal import Deal
from ...core.english import listed
from ...core.moves import NamedJoker, Play, card_in
from ...core.order import Order
from ...core.seats import seat_name, who
from ...core.tricks import winning_card
from ...words.reasons import title


class Refutation(NamedTuple):
    """How a card fails: from `deal`, as the cards lie there, `plays` begins with that card."""

    deal: Deal
    plays: tuple[Play, ...]
    explanation: str


def play_label(play: Play) -> str:
    named = play.suit if isinstance(play, NamedJoker) else None
    return card_in(play).label + (f" as a {named.singular}" if named else "")


def play_title(play: Play, order: Order) -> str:
    """A play in words, with a bower named as one."""
    return title(play, order) if isinstance(play, Card) else play_label(play)


def story_of(deal: Deal, plays: Sequence[Play], declaring: bool) -> str:
    """The tricks that spoil the ending for South, who is `declaring` or defending."""
    rules, is_misere, contractor = deal.rules, deal.declared.bid.is_misere, deal.declared.contractor
    before = len(deal.tricks)
    for play in plays:
        deal = deal.apply(play)
    won: dict[int, list[str]] = {}
    ruffed = []
    for trick in deal.tricks[before:]:
        if trick.winner is not None and deal.declares(trick.winner) == (declaring == is_misere):
            card = winning_card(trick.cards, trick.led, deal.order)
            won.setdefault(trick.winner, []).append(title(card, deal.order))
            ruffed.append(deal.order.is_trump(card) and trick.led != deal.order.trump)
    if not is_misere:
        verb = "ruff" if all(ruffed) else "win"
        wins = [f"{who(rules, seat, verb)} with {listed(cards)}" for seat, cards in won.items()]
        return f"{', and '.join(wins)}: one trick too many."
    if not declaring:
        return f"{seat_name(rules, contractor)} can now stay under every time."
    ((seat, (winner,)),) = won.items()
    return f"{who(rules, seat, 'end')} up winning a trick with {winner}."
