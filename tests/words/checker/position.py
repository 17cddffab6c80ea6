"""A position in the play, and a plain search of every line from it."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .cards import Ranking, card_of, may_follow_with, may_lead, unless_barred, without
from .contracts import is_misere, same_side

MOST_POSITIONS = 40_000


class TooLarge(Exception):
    """The claim is left unverified, and counted as such."""


class Trick(NamedTuple):
    seats: tuple
    cards: tuple
    led: str | None

    def winner(self, ranking):
        """Its seat and its card, so far."""
        card = ranking.winner(self.cards, self.led)
        return self.seats[self.cards.index(card)], card


@dataclass(frozen=True)
class Position:
    """`suits_led` also has those from before the first of `past`."""

    rules: dict = field(compare=False)
    ranking: Ranking
    contract: str
    contractor: int
    hands: tuple
    trick: Trick
    past: tuple = ()
    suits_led: frozenset = frozenset()

    @property
    def turn(self):
        return self.trick.seats[len(self.trick.cards)]

    @property
    def tricks_left(self):
        return len(self.hands[self.turn])

    @property
    def taken(self):
        """By the contractor's side."""
        return sum(self.declares(trick.winner(self.ranking)[0]) for trick in self.past)

    def declares(self, seat):
        return same_side(self.rules, seat, self.contractor)

    def legal(self):
        hand = self.hands[self.turn]
        if self.trick.cards:
            misere = is_misere(self.contract)
            plays = may_follow_with(self.rules, self.ranking, hand, self.trick.led, misere)
        else:
            plays = may_lead(self.rules, self.ranking, hand, self.suits_led)
        return unless_barred(
            self.rules, self.ranking, plays, self.trick.led, self.failed(self.turn)
        )

    def failed(self, seat):
        """The suits that a seat has failed to follow, where that matters."""
        if self.rules["joker_after_void"] == "allowed":
            return frozenset()
        replies = ((t.led, dict(zip(t.seats[1:], t.cards[1:], strict=True))) for t in self.past)
        return frozenset(
            led for led, cards in replies if seat in cards and self.ranking.suit(cards[seat]) != led
        )

    def after(self, play):
        card, hands, (seats, cards, led) = card_of(play), list(self.hands), self.trick
        hands[self.turn] = tuple(without(hands[self.turn], [card]))
        if not cards:
            led = play[-1] if "=" in play else self.ranking.suit(card)
        trick = Trick(seats, (*cards, card), led)
        if len(trick.cards) < len(seats):
            return replace(self, hands=tuple(hands), trick=trick)
        moved = replace(
            self, hands=tuple(hands), past=(*self.past, trick), suits_led=self.suits_led | {led}
        )
        return moved.with_lead(trick.winner(self.ranking)[0])

    def with_lead(self, leader):
        seats = self.trick.seats
        at = seats.index(leader)
        return replace(self, trick=Trick(seats[at:] + seats[:at], (), None))

    def ends_of_trick(self, plays=None):
        """Every way that the trick in hand could end, after one of these plays or any."""
        for play in plays or self.legal():
            following = self.after(play)
            if following.trick.cards:
                yield from following.ends_of_trick()
            else:
                yield following.past[-1]


def can_force(start, friends, is_enough):
    """Whether these seats can see to it that the contractor's side's tricks end as wanted.

    `is_enough` must hold from some number of tricks up, or from some number down.
    """
    known = {}

    def search(position, taken):
        if is_enough(taken) == is_enough(taken + position.tricks_left):
            return is_enough(taken)
        key = position.hands, position.trick, taken, position.suits_led
        key += tuple(map(position.failed, position.trick.seats))
        if key not in known:
            if len(known) > MOST_POSITIONS:
                raise TooLarge
            outcomes = (step(position.after(play), taken) for play in position.legal())
            known[key] = any(outcomes) if position.turn in friends else all(outcomes)
        return known[key]

    def step(position, taken):
        if position.trick.cards:
            return search(position, taken)
        return search(position, taken + position.declares(position.turn))

    return search(start, start.taken)


def best_tricks(position, most_cards=4):
    """What the contractor's side ends with after best play by all."""
    if position.tricks_left > most_cards:
        raise TooLarge
    declarers = [seat for seat in position.trick.seats if position.declares(seat)]
    possible = range(position.taken, position.taken + position.tricks_left + 1)
    if is_misere(position.contract):
        fewest = (n for n in possible if can_force(position, declarers, lambda t, n=n: t <= n))
        # Unless the defenders are paid for them, the first trick taken is the last.
        rules = position.rules
        is_paid = rules["misere_defence"] != "nothing" and rules["defenders_score"] != "never"
        return min(next(fewest), 10 if is_paid else 1)
    return next(n for n in possible[::-1] if can_force(position, declarers, lambda t, n=n: t >= n))
