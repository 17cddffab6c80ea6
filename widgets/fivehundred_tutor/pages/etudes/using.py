"""Using the engine: the exercises of the notebooks on cards, odds and bots."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred.core.cards import SUITS, Cards, Suit
from fivehundred.core.order import order_for
from fivehundred.core.rules import STANDARD
from fivehundred.core.seats import seat_name
from fivehundred.solver.values import best_value
from fivehundred.words.reasons import suit_notes
from fivehundred.words.wording import worded

from .answers import CARDS, NUMBER
from .checking import (
    NO_ANSWER,
    Answer,
    Arguments,
    Comparison,
    Explanation,
    Problem,
    what_it_raised,
)
from .report import Report, Row

_DEALS = 40

# Learners paste these solutions, so they use no name but `fh`, even in their annotations.


def count_trumps(hand: fh.Cards, trump: str) -> int:
    left_bower = "J" + {"S": "C", "C": "S", "D": "H", "H": "D"}[trump]
    return sum(card.suit == trump or card.is_joker or card == left_bower for card in hand)


def winning_cards(deal: fh.Deal) -> list[str]:
    trick = deal.trick.cards
    trump = str(deal.trump)
    cards = [str(card) for card in deal.legal_moves]
    return [card for card in cards if fh.trick_winner([*trick, card], trump) == card]


def chance_of_a_void(hands: list[fh.Cards]) -> float:
    return sum(len({card.suit for card in hand} - {None}) < 4 for hand in hands) / len(hands)


def best_cards(deal: fh.Deal) -> list[str]:
    values = fh.solve(deal)
    best = (max if deal.declares(deal.turn) else min)(values.values())
    return [str(card) for card, tricks in values.items() if tricks == best]


def thrifty(view: fh.View) -> object:
    trump = str(view.trump)
    trick = view.trick.cards
    if view.phase != "play" or trump == "NT":
        return fh.Bot("club")(view)
    left_bower = "J" + {"S": "C", "C": "S", "D": "H", "H": "D"}[trump]
    cards = sorted(
        (fh.card(str(move)) for move in view.legal_moves),
        key=lambda c: (c.is_joker, c == "J" + trump, c == left_bower, c.suit == trump, c.rank),
    )
    if not trick:
        return cards[-1]
    return next((c for c in cards if fh.trick_winner([*trick, c], trump) == c), cards[0])


def _hands() -> Iterator[Arguments]:
    for seed in range(_DEALS):
        yield fh.Deal.random(seed=seed).hands[0], str(SUITS[seed % 4])


def _smaller_hands(hand: Cards, trump: str) -> Iterator[Arguments]:
    if len(hand) > 1:
        for card in hand:
            yield hand.without([card]), trump


def _trumps_in(hand: Cards, trump: str) -> int:
    return len(order_for(Suit(trump)).in_suit(hand, Suit(trump)))


def _explain_trumps(_: object, hand: Cards, trump: str) -> Explanation:
    why = worded(suit_notes(hand, order_for(Suit(trump))), STANDARD)
    return Explanation(f"With {Suit(trump).plural} as trumps", why, [("The hand", hand)])


@cache
def _positions() -> list[Arguments]:
    """Late in suit contracts, with a trick begun and a choice to make. The latest come first."""
    found = []
    for seed in range(_DEALS):
        for deal in played_out(fh.Deal.random(seed=f"etude/{seed}")).history()[-22::5]:
            if deal.trick.cards and deal.trump != "NT" and len(deal.legal_moves) > 1:
                found.append(deal)
    return [(deal,) for deal in sorted(found, key=lambda deal: sum(map(len, deal.hands)))]


def _winners(deal: fh.Deal) -> list[str]:
    best = max(deal.order.strength(card, deal.trick.led) for card in deal.trick.cards)
    cards = [fh.card(str(move)) for move in deal.legal_moves]
    return [card for card in cards if deal.order.strength(card, deal.trick.led) > best]


def _explain_winners(_: object, deal: fh.Deal) -> Explanation:
    hand = deal.hands[deal.mover]
    why = worded(suit_notes([*deal.trick.cards, *hand], deal.order), deal.rules)
    rows = [("The trick, lead first", deal.trick.cards), ("The hand", hand)]
    return Explanation(f"With {deal.order.trump.plural} as trumps", why, rows)


def _lists_of_hands() -> Iterator[Arguments]:
    hands = [hand for seed in range(100) for hand in fh.Deal.random(seed=seed).hands]
    for count in (8, 80, 400):
        yield (hands[:count],)


def _fewer_hands(hands: list[Cards]) -> Iterator[Arguments]:
    if half := len(hands) // 2:
        yield (hands[:half],)
        yield (hands[half:],)


def _void_share(hands: list[Cards]) -> float:
    voids = sum(any(all(card.suit != suit for card in hand) for suit in SUITS) for hand in hands)
    return voids / len(hands)


def _explain_voids(_: object, hands: list[Cards]) -> Explanation:
    if len(hands) == 1:
        return Explanation("For a list of one hand", rows=[("The hand", hands[0])])
    return Explanation(f"For a list of {len(hands)} hands")


def _solved(deal: fh.Deal) -> list[str]:
    best = best_value(deal)
    return [str(move) for move in deal.legal_moves if best_value(deal.apply(move)) == best]


def _explain_solved(_: object, deal: fh.Deal) -> Explanation:
    mover = seat_name(deal.rules, deal.mover)
    side = "is on the contractor's side" if deal.declares(deal.turn) else "is a defender"
    rows: list[Row] = [("The trick, lead first", deal.trick.cards)]
    rows += [(seat_name(deal.rules, seat), hand) for seat, hand in enumerate(deal.hands)]
    about = f"With {deal.order.trump.plural} as trumps and {mover} to play"
    return Explanation(about, f"{mover} {side}.", rows)


def _beats_the_last_card(answer: Answer) -> Report:
    deal = played_out(fh.Deal.random(seed=1)).history()[-12]
    try:
        if answer(deal.view(deal.mover)) in (None, ...):
            return NO_ANSWER
        standings = fh.arena(
            answer, lambda v: v.legal_moves[-1], deals=100, bidding=False, progress=False
        )
    except Exception as error:
        return Report(False, f"Playing with your bot {what_it_raised(answer, error)}")
    deals, points, interval = standings.margins["all"]
    margin = f"{points:+.0f} ± {interval:.0f} points a deal, over {deals} deals"
    return Report(points > interval, f"Against a bot that plays its last legal card: {margin}.")


PROBLEMS = {
    "count-trumps": Problem(
        count_trumps,
        "Two trumps do not have the trump suit printed on them.",
        Comparison(NUMBER, _hands, _trumps_in, _explain_trumps, _smaller_hands, can_be_typed=False),
    ),
    "winning-cards": Problem(
        winning_cards,
        "Add each legal card to deal.trick.cards, and ask fh.trick_winner.",
        Comparison(CARDS, _positions, _winners, _explain_winners, can_be_typed=False),
    ),
    "chance-of-a-void": Problem(
        chance_of_a_void,
        "Make a set of the suits in a hand. A joker's suit is None.",
        Comparison(
            NUMBER, _lists_of_hands, _void_share, _explain_voids, _fewer_hands, can_be_typed=False
        ),
    ),
    "best-cards": Problem(
        best_cards,
        "fh.solve counts the contractor's side's tricks, and a defender wants few.",
        Comparison(CARDS, _positions, _solved, _explain_solved, can_be_typed=False),
    ),
    "thrifty": Problem(
        thrifty,
        "Win with your lowest card that wins. If none does, play your lowest.",
        _beats_the_last_card,
    ),
}
