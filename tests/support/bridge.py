"""Deals of 500 as bridge positions, so that DDS can serve as an independent oracle."""

from random import Random

from endplay.dds import solve_board
from endplay.types import Card, Deal, Denom, Player, Rank

import fivehundred as fh
from fivehundred.core.cards import SUITS
from fivehundred.core.standing import tricks_taken

DENOMS = dict(zip(SUITS, (Denom.spades, Denom.clubs, Denom.diamonds, Denom.hearts), strict=True))


def opened(rules, seed, contract):
    """A random deal in which North has this contract and has discarded at random."""
    deal = fh.Deal.random(rules, seed)
    for call in (contract, *["pass"] * (rules.players - 1)):
        deal = deal.apply(call)
    return deal.apply(Random(seed).choice(deal.legal_moves))


def as_bridge(deal):
    """The board, and the bridge card that stands for each of ours. The joker must have a suit."""
    live = [*(card for hand in deal.hands for card in hand), *deal.trick.cards]
    cards = {
        card: Card(suit=DENOMS[suit], rank=rank)
        for suit in SUITS
        for card, rank in zip(deal.order.in_suit(live, suit), reversed(Rank), strict=False)
    }
    board = Deal(first=Player(deal.trick.seats[0]), trump=DENOMS.get(deal.trump, Denom.nt))
    played = dict(zip(deal.trick.seats, deal.trick.cards, strict=False))
    for seat, hand in enumerate(deal.hands):
        for card in (*hand, *([played[seat]] if seat in played else [])):
            board[Player(seat)].add(cards[card])
    for card in deal.trick.cards:
        board.play(cards[card])
    return board, cards


def dds_values(deal):
    board, cards = as_bridge(deal)
    found = {str(card): tricks for card, tricks in solve_board(board)}
    declaring, left = (deal.turn - deal.contractor) % 2 == 0, len(deal.hands[deal.turn])
    more = {move: found[str(cards[move])] for move in deal.legal_moves}
    return {m: tricks_taken(deal) + (n if declaring else left - n) for m, n in more.items()}
