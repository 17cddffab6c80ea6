"""The card that comes first to mind, for choosing among plays that are equally good."""

from collections.abc import Sequence

from .cards import Card, Cards, Suit
from .deal import Deal
from .moves import Play, card_in, plays_among
from .order import Order
from .seats import same_side
from .tricks import winning_card


def held_by_others(deal: Deal, seat: int | None) -> Cards:
    return Cards(card for other, hand in enumerate(deal.hands) if other != seat for card in hand)


def are_allies(deal: Deal, seat: int, other: int) -> bool:
    """Whether two seats play together, as all defenders do, whatever their sides."""
    if deal.contract is None:
        return same_side(deal.rules, seat, other)
    return deal.declares(seat) == deal.declares(other)


def is_master(deal: Deal, card: Card, others: Sequence[Card]) -> bool:
    """Whether none of the other cards is higher in its suit."""
    order = deal.order
    return all(
        order.powers[c] < order.powers[card] for c in order.in_suit(others, order.suits[card])
    )


def first_winner(
    plays: Sequence[Play], trick: Cards, led: Suit | None, order: Order
) -> Play | None:
    """The first of these plays that beats every card on the trick."""
    to_beat = max(order.strength(card, led) for card in trick)
    return next((play for play in plays if order.strength(card_in(play), led) > to_beat), None)


def natural_play(
    deal: Deal,
    plays: Sequence[Play] = (),
    out: Sequence[Card] | None = None,
    *,
    shed_high: bool = False,
) -> Play:
    """Cash a winner, win cheaply, leave it to partner, or play low.

    It chooses among `plays`, or else all the legal ones. `out` is the cards that may be against
    the player, or else the other hands. In a misère it plays low, or with `shed_high` high.
    """
    order, trick = deal.order, deal.trick

    def height(play: Play) -> int:
        power = order.powers[card_in(play)]
        return power + 20 if order.is_trump(card_in(play)) else power

    rising = sorted(plays or plays_among(deal.legal_moves), key=height)
    if deal.contract and deal.contract.is_misere:
        return rising[-1] if shed_high else rising[0]
    if not trick.cards:
        out = held_by_others(deal, deal.turn) if out is None else out
        plain = [play for play in rising if not order.is_trump(card_in(play))]
        return ([play for play in plain if is_master(deal, card_in(play), out)] or rising)[-1]
    best = winning_card(trick.cards, trick.led, order)
    if are_allies(deal, trick.seats[trick.cards.index(best)], deal.mover):
        return rising[0]
    return first_winner(rising, trick.cards, trick.led, order) or rising[0]
