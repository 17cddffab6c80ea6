"""Puzzles about the cards themselves: their order, the trumps among them, and the pack."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, ClassVar, Self

from ...core.cards import (
    ALL_CARDS,
    HAND_SIZE,
    JACK,
    JOKER,
    NO_TRUMPS,
    SECOND_JOKER,
    SHOP_PACK,
    SUITS,
    Card,
    Cards,
    in_pack_order,
)
from ...core.chance import Chance
from ...core.english import capital, listed
from ...core.notation import read_cards
from ...core.order import order_for
from ...core.rules import Rules
from ...core.tricks import beating
from ...words.claims import Claim, Claims, claim
from ...words.reasons import extra_trumps, suit_note, why_beats
from ..base import EASY, HARD, MEDIUM, CardPuzzle, Puzzle, require, some_of
from ..diagnosis.belief import Belief

LEFT_OUT = {
    33: "every card below a 7, and one joker",
    43: "the 2s, the 3s, the two black 4s and one joker",
    45: "the 2s, the 3s and one joker",
    46: "the 2s and the 3s",
    63: "the two black 13s and one joker",
}


@dataclass(frozen=True)
class OrderTheCards(CardPuzzle[Cards]):
    cards: Cards

    kind = "order-the-cards"
    question = "Tap the cards in order, from the highest down to the lowest."
    question_on_paper = "Number the cards in order, from the highest down to the lowest."
    probes: ClassVar = {
        "ace-is-low": EASY,
        "bowers-in-no-trumps": EASY,
        "ace-tops-trumps": MEDIUM,
        "left-bower-stays-home": HARD,
        "bowers-swapped": HARD,
    }

    def __post_init__(self) -> None:
        self._check_cards(self.cards)
        require(2 <= len(self.cards) <= 7, "Give two to seven cards to put in order.")
        suits = {self.order.suits[card] for card in self.cards}
        require(len(suits) == 1, "Only cards that count as one suit have an order.")

    def _hints(self) -> tuple[Claims, ...]:
        top = self.answers[0][0]
        rule = claim("trump_order" if self.order.is_trump(top) else "plain_order")
        return ([rule], [claim("highest_of_these", card=top)])

    def _solve(self, belief: Belief) -> tuple[Cards, ...]:
        order = belief.order(self.order)
        led = self.order.suits[self.cards[0]]
        return (Cards(sorted(self.cards, key=lambda card: -order.strength(card, led))),)

    def _read(self, answer: Any) -> Cards:
        cards = read_cards(answer)
        require(set(cards) == set(self.cards), f"Put all of these in order: {listed(self.cards)}.")
        return cards

    def _why_right(self, answer: Cards) -> Claims:
        return [claim("from_the_top", cards=answer)]

    def _why_wrong(self, answer: Cards) -> Claims:
        powers = self.order.powers
        low, high = next((a, b) for a, b in pairwise(answer) if powers[a] < powers[b])
        why = why_beats(beating(high, low, self.order.suits[high], self.order))
        return [claim("put_above", low=low, card=high), *why]

    @classmethod
    def _candidates(cls, chance: Chance, rules: Rules, level: int) -> Iterator[Self]:
        while True:
            suit = chance.pick(SUITS)
            order = order_for(NO_TRUMPS if level == EASY else suit)
            cards = order.in_suit(rules.cards, suit)
            if level == MEDIUM:
                cards = Cards(card for card in cards if card != order.left_bower)
            chosen = chance.sample(cards[:5], 3 + level // 2) + chance.sample(cards[5:], 1 + level)
            shuffled = Cards(chance.shuffled(chosen))
            if shuffled != order.high_to_low(chosen):
                yield cls(rules, order.trump, shuffled)


@dataclass(frozen=True)
class CountTrumps(CardPuzzle[Cards]):
    hand: Cards

    kind = "count-trumps"
    probes: ClassVar = {"left-bower-stays-home": MEDIUM, "every-jack-is-a-bower": HARD}

    def __post_init__(self) -> None:
        self._check_cards(self.hand)
        require(self.order.has_trumps, "There are no trumps to count in no-trumps.")
        require(0 < len(self.hand) <= HAND_SIZE + self.rules.kitty_size, "That is not a hand.")

    @property
    def question(self) -> str:
        return f"{capital(self.trump.plural)} are trumps. Select every trump in your hand."

    @property
    def question_on_paper(self) -> str:
        return f"{capital(self.trump.plural)} are trumps. Circle every trump in your hand."

    def _hints(self) -> tuple[Claims, ...]:
        return (
            [claim("start_with_trumps", trumps=self.trump)],
            [extra_trumps(self.order), claim("do_you_hold_them")],
        )

    def _solve(self, belief: Belief) -> tuple[Cards, ...]:
        return (Cards(filter(belief.order(self.order).is_trump, self.hand)),)

    def _read(self, answer: Any) -> Cards:
        return some_of(answer, self.hand, "in your hand")

    def _why_right(self, answer: Cards) -> Claims:
        held = claim("trumps_held", held=len(answer))
        guests = Cards(card for card in answer if card.suit != self.trump)
        return [held, claim("counting", cards=guests)] if guests else [held]

    def _why_wrong(self, answer: Cards) -> Claims:
        (trumps,) = self.answers
        card = (answer.without(trumps) or trumps.without(answer))[0]
        note = suit_note(card, self.order)
        if card not in trumps:
            return note or [claim("not_a_trump", card=card, suit=card.suit, trumps=self.trump)]
        why = note or [claim("suit_is_trumps", trumps=self.trump)]
        return [claim("missed_trump", card=card), *why]

    @classmethod
    def _candidates(cls, chance: Chance, rules: Rules, level: int) -> Iterator[Self]:
        odd = Cards(card for card in rules.cards if card.rank == JACK or card.is_joker)
        while True:
            trump = chance.pick(SUITS)
            hand = chance.sample(odd, (0, 2, 3)[level])
            hand += chance.sample(rules.cards.without(odd), (7, 8, 7)[level])
            if sum(card.suit == trump for card in hand) >= 2:
                yield cls(rules, trump, in_pack_order(hand))


def full_pack(rules: Rules) -> Cards:
    """The pack as it is bought: 54 cards, or 66 with the 11s, 12s and 13s."""
    return ALL_CARDS if rules.pack > len(SHOP_PACK) else SHOP_PACK


@dataclass(frozen=True)
class BuildThePack(Puzzle[Cards]):
    cards: Cards

    kind = "build-the-pack"

    def __post_init__(self) -> None:
        require(self.cards.without(self.rules.cards), "None of these cards needs to come out.")
        require(JOKER in self.cards or SECOND_JOKER not in self.cards, "Show the first joker too.")

    @property
    def _about(self) -> str:
        if len(self.cards) > self.rules.pack:
            return f"Make the {self.rules.pack}-card pack from these {len(self.cards)}."
        return f"Here is part of a pack. Your table plays with {self.rules.pack} cards."

    @property
    def question(self) -> str:
        return f"{self._about} Select the cards to take out."

    @property
    def question_on_paper(self) -> str:
        return f"{self._about} Circle the cards to take out."

    def _hints(self) -> tuple[Claims, ...]:
        size = self.rules.pack
        return (
            [claim("to_take_out", spare=len(self.answers[0]))],
            [claim("leaves_out", size=size, left_out=LEFT_OUT[size])],
        )

    def _solve(self, belief: Belief) -> tuple[Cards, ...]:
        spare = self.cards.without(self.rules.cards)
        if SECOND_JOKER not in spare:
            return (spare,)
        other_joker = {*spare, JOKER} - {SECOND_JOKER}
        return (spare, Cards(card for card in self.cards if card in other_joker))

    def _read(self, answer: Any) -> Cards:
        return some_of(answer, self.cards, "on the table")

    def _why_right(self, answer: Cards) -> Claims:
        size, players, spare = self.rules.pack, self.rules.players, self.rules.kitty_size
        return [
            claim("pack_adds_up", size=size, left_out=LEFT_OUT[size], players=players, spare=spare)
        ]

    def _why_wrong(self, answer: Cards) -> Claims:
        spare = min(self.answers, key=lambda cards: len(set(cards) ^ set(answer)))
        if needed := answer.without(spare):
            return [self._belongs(needed[0]), claim("leave_it_in", card=needed[0])]
        missed = spare.without(answer)
        why = "pack_lacks_a_joker" if missed[0].is_joker else "pack_lacks"
        return [
            claim("more_must_go" if answer else "must_go", spare=len(missed)),
            claim(why, size=self.rules.pack, card=missed[0]),
        ]

    def _belongs(self, card: Card) -> Claim:
        rules = self.rules
        if card.suit is None:
            kind = "keeps_both_jokers" if rules.two_jokers else "keeps_one_joker"
            return claim(kind, size=rules.pack)
        suit = order_for(NO_TRUMPS).in_suit(rules.cards, card.suit)
        return claim("runs_down_to", size=rules.pack, suit=card.suit, low=suit[-1])

    @classmethod
    def _candidates(cls, chance: Chance, rules: Rules, level: int) -> Iterator[Self]:
        while True:
            suits = [None, *chance.sample(SUITS, (1, 2, 4)[level])]
            cards = Cards(card for card in full_pack(rules) if card.suit in suits)
            spare = cards.without(rules.cards)
            gone = chance.sample(spare, chance.below(len(spare) // 2 + 1))
            if len(gone) < len(spare):
                yield cls(rules, cards.without(gone))
