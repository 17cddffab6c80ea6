"""Packs, suits, the order of cards and what may be played, from docs/rules.md."""

from dataclasses import dataclass

SUITS = "SCDH"
RANKS = [*map(str, range(2, 14)), "J", "Q", "K", "A"]
JOKERS = ["JK", "JK2"]
SAME_COLOUR = {"S": "C", "C": "S", "D": "H", "H": "D"}
# For each pack: its lowest and highest black numbers, the same for red, and its jokers.
_PACKS = {
    33: (7, 10, 7, 10, 1),
    43: (5, 10, 4, 10, 1),
    45: (4, 10, 4, 10, 1),
    46: (4, 10, 4, 10, 2),
    54: (2, 10, 2, 10, 2),
    63: (2, 12, 2, 13, 1),
    66: (2, 13, 2, 13, 2),
}


def pack(size):
    black_low, black_high, red_low, red_high, jokers = _PACKS[size]
    cards = JOKERS[:jokers]
    for suit in SUITS:
        low, high = (red_low, red_high) if suit in "DH" else (black_low, black_high)
        cards += [f"{rank}{suit}" for rank in (*range(low, high + 1), *"JQKA")]
    return cards


def printed_suit(card):
    return None if card in JOKERS else card[-1]


def rank(card):
    return "joker" if card in JOKERS else card[:-1]


def card_of(play):
    """A joker that names a suit is written "JK=H"."""
    return play.split("=")[0]


def without(cards, gone):
    return [card for card in cards if card not in gone]


@dataclass(frozen=True)
class Ranking:
    """`trump` is a suit or "NT". Who has `forgotten_left_bower` takes it for a plain jack."""

    trump: str = "NT"
    joker_suit: str | None = None
    forgotten_left_bower: bool = False

    @property
    def right_bower(self):
        return None if self.trump == "NT" else f"J{self.trump}"

    @property
    def left_bower(self):
        return None if self.trump == "NT" else f"J{SAME_COLOUR[self.trump]}"

    def suit(self, card):
        if card in JOKERS:
            if self.trump != "NT":
                return self.trump
            return self.joker_suit if card == "JK" else None
        if card == self.left_bower and not self.forgotten_left_bower:
            return self.trump
        return card[-1]

    def height(self, card):
        if card in JOKERS:
            return 60 - JOKERS.index(card)
        if card == self.right_bower:
            return 50
        if card == self.left_bower and not self.forgotten_left_bower:
            return 40
        return RANKS.index(card[:-1])

    def is_trump(self, card):
        return self.suit(card) == self.trump

    def can_ruff(self, card):
        """A trump, or a joker with no suit."""
        return self.suit(card) in (self.trump, None)

    def of(self, cards, suit):
        """Those of one suit, highest first."""
        return sorted((c for c in cards if self.suit(c) == suit), key=self.height, reverse=True)

    def over(self, cards, card):
        return [c for c in self.of(cards, self.suit(card)) if self.height(c) > self.height(card)]

    def under(self, cards, card):
        return [c for c in self.of(cards, self.suit(card)) if self.height(c) < self.height(card)]

    def beats(self, card, other, led):
        if self.suit(card) == self.suit(other):
            return self.height(card) > self.height(other)
        if self.can_ruff(card) or self.can_ruff(other):
            return self.can_ruff(card)
        return self.suit(card) == led

    def winner(self, trick, led):
        best = trick[0]
        for card in trick[1:]:
            if self.beats(card, best, led):
                best = card
        return best


def may_ruff_at_will(rules, ranking):
    return rules["joker_any_time" if ranking.trump == "NT" else "trump_any_time"]


def unless_barred(rules, ranking, plays, led, failed):
    """The plays that are left to somebody who has `failed` to follow these suits."""
    if rules["joker_after_void"] == "allowed":
        return plays
    left = [p for p in plays if ranking.suit(card_of(p)) or (led or p[-1]) not in failed]
    return left or plays


def may_follow_with(rules, ranking, hand, led, misere=False):
    followers = ranking.of(hand, led)
    if followers and may_ruff_at_will(rules, ranking):
        return [card for card in hand if card in followers or ranking.can_ruff(card)]
    if followers:
        return followers
    if misere and rules["joker"] == "strict":
        return ranking.of(hand, None) or list(hand)
    return list(hand)


def may_lead(rules, ranking, hand, suits_led):
    jokers = ranking.of(hand, None)
    if len(hand) == 1 or not jokers:
        return list(hand)
    others, suits = without(hand, jokers), list(SUITS)
    if rules["joker"] == "strict" and (others or without(SUITS, suits_led)):
        suits = without(SUITS, suits_led)
    return others + [f"{joker}={suit}" for joker in jokers for suit in suits]
