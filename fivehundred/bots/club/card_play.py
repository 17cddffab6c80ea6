"""Asking the C in c/ for the club player's card, and for the rule of thumb that chose it."""

from ctypes import sizeof
from typing import NamedTuple

from ...core.bits import Bits
from ...core.cards import SUITS
from ...core.moves import NamedJoker, Play, card_in, name_joker, plays_among
from ...core.view import View
from . import structs
from .compiled import PLAYOUT, add_tricks, header_for


class Choice(NamedTuple):
    """`rule` is the name of a function in c/, or "only_card"."""

    play: Play
    rule: str


def club_choice(view: View) -> Choice:
    play, rule = _ask(view, "")
    assert play is not None
    return Choice(play, rule)


def play_by_rule(view: View, rule: str) -> Play | None:
    """What one rule would play, or None if it does not apply. c/choosing.h lists them."""
    play, found = _ask(view, rule)
    if not found:
        raise KeyError(f"{rule} is not among the rules in ON_REQUEST.")
    return play


def _what_is_seen(view: View, bits: Bits) -> structs.View:
    seen = structs.View(hand=bits.of(view.hand), hand_sizes=view.hand_sizes, won=view.won)
    if view.open_hand:
        seen.open_hand = bits.of(view.open_hand)
    legal = 0
    for play in plays_among(view.legal_moves):
        legal |= bits.bit[card_in(play)]
        if isinstance(play, NamedJoker) and play.suit:
            seen.nameable |= 1 << SUITS.index(play.suit)
    seen.legal = legal
    return seen


def _ask(view: View, rule: str) -> tuple[Play | None, str]:
    contractor = view.seat if view.contractor is None else view.contractor
    header, bits = header_for(view, view.contract, contractor, view.joker_suit)
    tricks = (*view.tricks, view.trick)
    header.rules.leader = tricks[0].seats[0]
    add_tricks(header, bits, tricks)
    header.view = _what_is_seen(view, bits)
    for handover, cards in view.exchanged:
        if handover.to is None:
            header.discards |= bits.of(cards)
        elif handover.seat == view.seat:
            header.view.passed |= bits.of(cards)
    header.answer.rule = rule.encode()

    answer = structs.Answer.from_buffer_copy(PLAYOUT.run(bytes(header), 0, sizeof(structs.Answer)))
    if not answer.card:
        return None, answer.rule.decode()
    card = bits.top(answer.card)
    if header.view.nameable and bits.order.suits[card] is None:
        return name_joker(card, SUITS[answer.suit_named]), answer.rule.decode()
    return card, answer.rule.decode()
