"""Putting a position to the search, and reading back what each move is worth."""

from collections.abc import Sequence

from ..core.bits import SUITS_AND_JOKERS, bits_for
from ..core.cards import HAND_SIZE, NO_TRUMPS, SUITS
from ..core.deal import Deal
from ..core.english import in_words
from ..core.moves import Move, Play, card_in, plays_among
from ..core.order import order_for
from ..core.play import barred_suits, suit_led_by
from ..core.seats import side_of
from ..core.standing import counted_side, tricks_taken
from ..core.view import Phase, View
from ..errors import SolverError
from . import search

# The most cards a hand, by the number of hands in play.
MOST_CARDS = {3: HAND_SIZE, 4: HAND_SIZE, 5: 8, 6: 8}


def solve(deal: Deal) -> dict[Move, int]:
    """For each legal move, the tricks that the contractor's side ends with, all hands open.

    That side plays for the most tricks, or in a misère the fewest, and all the others against it.
    In a deal with no contract, it is the side of the seat to move.
    """
    if not isinstance(deal, Deal):
        raise SolverError("The solver needs a Deal, in which every card is known.")
    if deal.turn is None:
        return {}
    if deal.phase == Phase.NOMINATION:
        return {move: best_value(deal.apply(move)) for move in deal.legal_moves}
    if deal.phase != Phase.PLAY:
        raise SolverError("The solver starts once the auction is over and the discard is made.")
    return _values(deal)


def _values(deal: Deal, first_trick_only: bool = False) -> dict[Move, int]:
    plays = plays_among(deal.legal_moves)
    hands = [*map(bits_for(deal.rules.pack, deal.order).of, deal.hands)]
    (tricks,) = solve_layouts(deal, plays, [hands], first_trick_only)
    return dict(zip(plays, tricks, strict=True))


def best_value(deal: Deal, first_trick_only: bool = False) -> int:
    """The tricks that the contractor's side ends with after the best play by all."""
    if deal.turn is None:
        return tricks_taken(deal)
    values = solve(deal) if deal.phase != Phase.PLAY else _values(deal, first_trick_only)
    return values[best_moves(deal, values)[0]]


def best_moves(deal: Deal, values: dict[Move, int]) -> list[Move]:
    """Of the solver's values, the moves that are best for the seat to move."""
    wants_tricks = deal.contract is None or deal.declares(deal.turn) != deal.contract.is_misere
    best = (max if wants_tricks else min)(values.values())
    return [move for move, tricks in values.items() if tricks == best]


def cards_each(position: Deal | View) -> int:
    """What each hand held when this trick began."""
    if isinstance(position, View):
        return position.hand_sizes[position.mover]
    return len(position.hands[position.mover])


def can_solve(position: Deal | View) -> bool:
    return cards_each(position) <= MOST_CARDS[len(position.trick.seats)]


def solve_layouts(
    position: Deal | View,
    plays: Sequence[Play],
    layouts: Sequence[Sequence[int]],
    first_trick_only: bool = False,
    window: tuple[int, int] = (0, HAND_SIZE),
) -> list[list[int]]:
    """For each layout (every seat's hand, as bits), the final tricks after each of the plays.

    With `first_trick_only`, a misère is searched only as far as its next trick, which is quicker.
    So is a `window`: tricks outside it are given as its nearer end.
    """
    rules, trick, contract = position.rules, position.trick, position.contract
    is_misere = contract is not None and contract.is_misere
    if not can_solve(position):
        seats = len(trick.seats)
        raise SolverError(
            f"This position is too large: with {in_words(seats)} hands in play the solver takes up "
            f"to {in_words(MOST_CARDS[seats])} cards each, and these have "
            f"{in_words(cards_each(position))}."
        )
    order = order_for(position.trump or NO_TRUMPS, position.joker_suit)
    bits = bits_for(rules.pack, order)
    side = counted_side(position)
    taken = tricks_taken(position)
    (least, most) = window
    stops = is_misere and (first_trick_only or not rules.pays_against_misere)
    strict = rules.joker == "strict" and not order.has_trumps
    earlier = {*position.led_earlier, *(past.led for past in position.tricks)}
    # A joker led to the last trick names no suit, and then any will do.
    suits_named = [trick.led if trick.cards else suit_led_by(play, order) for play in plays]
    header = search.Header(
        suit=tuple(bits.suit.values()),
        seats=len(trick.seats),
        declarers=sum(1 << at for at, s in enumerate(trick.seats) if side_of(rules, s) == side),
        trump=SUITS_AND_JOKERS.index(bits.ruffing_suit),
        misere=is_misere,
        most=1 if stops else max(0, most - taken),
        ruff_any_time=rules.trump_any_time if order.has_trumps else rules.joker_any_time,
        ruff_forced=strict and is_misere,
        fresh_suit=strict,
        bars_joker=rules.bars_the_joker and not order.has_trumps,
        suits_led=sum(1 << at for at, suit in enumerate(SUITS) if suit in earlier),
        layouts=len(layouts),
        led=SUITS.index(trick.led or SUITS[0]),
        played=len(trick.cards),
        moves=len(plays),
        barred=sum(
            1 << 4 * at + SUITS.index(suit)
            for at, seat in enumerate(trick.seats)
            for suit in barred_suits(rules, order, position.tricks, seat)
        ),
        least=max(0, least - taken),
        trick=tuple(bits.bit[card].bit_length() - 1 for card in trick.cards),
        card=tuple(bits.bit[card_in(play)].bit_length() - 1 for play in plays),
        named=tuple(SUITS.index(suit or SUITS[0]) for suit in suits_named),
    )
    played = [bits.bit[card] for card in trick.cards] + [0] * len(trick.seats)
    seated = [
        [hands[seat] | played[at] for at, seat in enumerate(trick.seats)] for hands in layouts
    ]
    return [[taken + more for more in row[: len(plays)]] for row in search.run(header, seated)]
