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
from ...core.english import capital, counted, listed, sentences
from ...core.notation import read_cards
from ...core.order import order_for
from ...core.rules import Rules
from ...core.tricks import beating
from ...words.reasons import extra_trumps, suit_note, title, why_beats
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

    @property
    def hints(self) -> tuple[str, ...]:
        top = self.answers[0][0]
        rule = "A plain suit runs ace, king, queen, jack, then the numbers downwards."
        if self.order.is_trump(top):
            rule = "Trumps run joker, right bower, left bower, then ace, king, queen and downwards."
        return (rule, f"The highest of these is {title(top, self.order)}.")

    def _solve(self, belief: Belief) -> tuple[Cards, ...]:
        order = belief.order(self.order)
        led = self.order.suits[self.cards[0]]
        return (Cards(sorted(self.cards, key=lambda card: -order.strength(card, led))),)

    def _read(self, answer: Any) -> Cards:
        cards = read_cards(answer)
        require(set(cards) == set(self.cards), f"Put all of these in order: {listed(self.cards)}.")
        return cards

    def _why_right(self, answer: Cards) -> str:
        return f"From the top: {listed(title(card, self.order) for card in answer)}."

    def _why_wrong(self, answer: Cards) -> str:
        powers = self.order.powers
        low, high = next((a, b) for a, b in pairwise(answer) if powers[a] < powers[b])
        why = why_beats(beating(high, low, self.order.suits[high], self.order))
        return f"You put {low.label} above {high.label}. {why}"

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

    @property
    def hints(self) -> tuple[str, ...]:
        return (
            f"Start with the {self.trump.plural}. Does any other card count as one?",
            f"{capital(extra_trumps(self.rules, self.order))} would count. Do you hold any?",
        )

    def _solve(self, belief: Belief) -> tuple[Cards, ...]:
        return (Cards(filter(belief.order(self.order).is_trump, self.hand)),)

    def _read(self, answer: Any) -> Cards:
        return some_of(answer, self.hand, "in your hand")

    def _why_right(self, answer: Cards) -> str:
        guests = [title(c, self.order) for c in answer if c.suit != self.trump]
        counting = f", counting {listed(guests)}" if guests else ""
        return f"You hold {counted(len(answer), 'trump')}{counting}."

    def _why_wrong(self, answer: Cards) -> str:
        (trumps,) = self.answers
        card = (answer.without(trumps) or trumps.without(answer))[0]
        if note := suit_note(card, self.order):
            return f"You missed {card.label}. {note}" if card in trumps else note
        assert card.suit is not None
        if card in trumps:
            return f"You missed {card.label}: every {self.trump.singular} is a trump."
        return f"{card.label} is a {card.suit.singular}, and {self.trump.plural} are trumps."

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

    @property
    def hints(self) -> tuple[str, ...]:
        return (
            f"{capital(counted(len(self.answers[0]), 'card'))} must go from these.",
            f"The {self.rules.pack}-card pack leaves out {LEFT_OUT[self.rules.pack]}.",
        )

    def _solve(self, belief: Belief) -> tuple[Cards, ...]:
        spare = self.cards.without(self.rules.cards)
        if SECOND_JOKER not in spare:
            return (spare,)
        other_joker = {*spare, JOKER} - {SECOND_JOKER}
        return (spare, Cards(card for card in self.cards if card in other_joker))

    def _read(self, answer: Any) -> Cards:
        return some_of(answer, self.cards, "on the table")

    def _why_right(self, answer: Cards) -> str:
        rules = self.rules
        return (
            f"Without {LEFT_OUT[rules.pack]}, the pack has {rules.pack} cards: ten for each of "
            f"{counted(rules.players, 'player')}, and {counted(rules.kitty_size, 'card')} over."
        )

    def _why_wrong(self, answer: Cards) -> str:
        spare = min(self.answers, key=lambda cards: len(set(cards) ^ set(answer)))
        pack = f"the {self.rules.pack}-card pack"
        if needed := answer.without(spare):
            return sentences(self._belongs(needed[0], pack), f"leave {needed[0].label} in.")
        missed = spare.without(answer)
        why = "keeps only one joker" if missed[0].is_joker else f"has no {missed[0].label}"
        number = counted(len(missed), "more card" if answer else "card")
        return f"{capital(number)} must go: {pack} {why}."

    def _belongs(self, card: Card, pack: str) -> str:
        if card.suit is None:
            return f"{pack} keeps {'both jokers' if self.rules.two_jokers else 'one joker'}."
        suit = order_for(NO_TRUMPS).in_suit(self.rules.cards, card.suit)
        return f"In {pack}, {card.suit.plural} run from the ace down to {suit[-1].label}."

    @classmethod
    def _candidates(cls, chance: Chance, rules: Rules, level: int) -> Iterator[Self]:
        while True:
            suits = [None, *chance.sample(SUITS, (1, 2, 4)[level])]
            cards = Cards(card for card in full_pack(rules) if card.suit in suits)
            spare = cards.without(rules.cards)
            gone = chance.sample(spare, chance.below(len(spare) // 2 + 1))
            if len(gone) < len(spare):
                yield cls(rules, cards.without(gone))
