"""Drawing cards for a puzzle, with the instructive ones made likely.

Easy positions have no trumps and medium ones do. Only hard ones have jacks and jokers.
"""

from functools import cache

from ...core.cards import ACE, JACK, NO_TRUMPS, PACKS, SUITS, Card, Cards, Suit
from ...core.chance import Chance
from ...core.order import Order, order_for
from ...core.rules import Rules
from ..base import EASY, HARD, MEDIUM


def some_order(chance: Chance, rules: Rules, level: int) -> Order:
    if level == EASY:
        return order_for(NO_TRUMPS)
    if level == MEDIUM or chance.happens(0.75):
        return order_for(chance.pick(SUITS))
    return no_trump_order(chance, rules)


def no_trump_order(chance: Chance, rules: Rules) -> Order:
    nominated = rules.nominates and (rules.nomination == "compulsory" or chance.happens(0.4))
    return order_for(NO_TRUMPS, chance.pick(SUITS) if nominated else None)


@cache
def _piles(pack: int, order: Order, level: int, led: Suit) -> tuple[tuple[Card, ...], ...]:
    """Piles to draw from. A pile that is listed twice is twice as likely."""
    cards = [c for c in PACKS[pack] if level == HARD or not (c.is_joker or c.rank == JACK)]
    following = order.in_suit(cards, led)
    piles = [following] * 4 + [Cards(cards)] * 2 + [Cards(c for c in cards if c.rank == ACE)]
    if order.has_trumps:
        piles += [order.in_suit(cards, order.trump)] * 2
    if level == HARD:
        top = order.in_suit(cards, order.trump if order.has_trumps else led)
        jacks = Cards(card for card in cards if card.rank == JACK or card.is_joker)
        piles += [jacks, jacks, Cards(top[:4])]
    return tuple(piles)


def some_cards(
    chance: Chance, rules: Rules, order: Order, level: int, count: int, hand: int = 0
) -> tuple[Cards, Cards]:
    """A trick of `count` cards, and a hand that is often void in the suit led."""
    led = chance.pick(SUITS)
    piles = _piles(rules.pack, order, level, led)
    cards = [chance.pick(piles[0])]
    followers_left = chance.pick((0, 0, 1, 1, 2, 2, 3))
    while len(cards) < count + hand:
        card = chance.pick(chance.pick(piles))
        follows = len(cards) >= count and order.suits[card] == led
        if card not in cards and (followers_left or not follows):
            cards.append(card)
            if follows:
                followers_left -= 1
    return Cards(cards[:count]), Cards(cards[count:])


def with_one_changed(
    chance: Chance, rules: Rules, order: Order, level: int, cards: Cards, led: Suit
) -> Cards:
    """These cards, with one of them swapped for another."""
    piles = _piles(rules.pack, order, level, led)
    # Any card at all, an ace and a trump are what most often part two misconceptions.
    piles = (piles[0], *piles[4:])
    while (card := chance.pick(chance.pick(piles))) in cards:
        pass
    at = chance.below(len(cards))
    return Cards((*cards[:at], card, *cards[at + 1 :]))
