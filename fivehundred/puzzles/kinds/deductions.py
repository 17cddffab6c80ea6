"""Puzzles whose answer holds in every layout that fits what South, the contractor, has seen."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Self

from ...core.cards import HAND_SIZE, JACK, SUITS, Card, Cards, Suit
from ...core.chance import Chance
from ...core.notation import plain
from ...core.rules import Rules
from ...core.seats import read_seat, south
from ...core.tricks import beating
from ...words.claims import Claim, Claims, claim
from ...words.reasons import extra_trumps, look_alike, suit_note, suit_notes, why_beats
from ..base import EASY, HARD, MEDIUM, Answer, one_of, require, says_none, whole_number
from ..diagnosis.belief import TRUTH, Belief
from .history import History, PlayedCard, stories


@dataclass(frozen=True)
class Deduction(History[Answer]):
    hand: Cards
    discards: Cards

    basis = "deduction"

    def __post_init__(self) -> None:
        super().__post_init__()
        self._check_cards(self.played, self.hand, self.discards)
        tricks = len(self.played) // self.rules.players
        require(len(self.hand) == HAND_SIZE - tricks, "The hand does not fit the tricks played.")
        require(len(self.discards) == self.rules.kitty_size, "The discards do not fit the kitty.")

    @cached_property
    def unseen(self) -> Cards:
        return self.rules.cards.without(self.played + self.hand + self.discards)

    def _guests(self, suit: Suit) -> Claims:
        """The cards that join this suit, or the one that leaves it."""
        if suit == self.trump:
            return [extra_trumps(self.order)]
        return suit_notes(look_alike(self.rules.cards, suit, self.order), self.order)


@dataclass(frozen=True)
class WhoIsVoid(Deduction[tuple[int, ...]]):
    suit: Suit

    kind = "who-is-void"
    probes: ClassVar = {"left-bower-stays-home": HARD}

    def __post_init__(self) -> None:
        super().__post_init__()
        require(self.suit in SUITS, "Ask about one of the four suits.")
        require(_fits(self._homes(TRUTH), self._room()), "No layout fits these tricks.")

    @property
    def question(self) -> str:
        return f"Who certainly has no {self.suit.plural} left? Select their names."

    @property
    def question_on_paper(self) -> str:
        return f"Who certainly has no {self.suit.plural} left? Circle their names."

    def _hints(self) -> tuple[Claims, ...]:
        may_trump = self.rules.trump_any_time and self.suit != self.trump
        rule = claim("trump_proves_nothing" if may_trump else "had_to_follow")
        return ([claim("find_the_leads", suit=self.suit)], [*self._guests(self.suit), rule])

    def _showings(self, belief: Belief) -> dict[tuple[int, Suit | None], PlayedCard]:
        """For each seat and suit, a play that holding that suit would have made illegal."""
        order = belief.order(self.order)
        shown: dict[tuple[int, Suit | None], PlayedCard] = {}
        for play in reversed(self.plays):
            led = order.suits[play.before[0]] if play.before else None
            if led and order.suits[play.card] != led:
                other = order.in_suit(self.rules.cards, led)[-1]
                if play.card not in belief.legal(self._turn(play, Cards((play.card, other)))):
                    shown[play.seat, led] = play
        return shown

    def _room(self) -> dict[int, int]:
        others = (seat for seat in range(self.rules.players) if seat != south(self.rules))
        return dict.fromkeys(others, len(self.hand))

    def _homes(self, belief: Belief) -> list[tuple[Suit | None, frozenset[int], int]]:
        """Each suit, the seats that may still hold it, and how many of its cards are unseen."""
        shown = self._showings(belief)
        suits = belief.order(self.order).suits
        seats = self._room()
        return [
            (suit, frozenset(seat for seat in seats if (seat, suit) not in shown), count)
            for suit, count in Counter(suits[card] for card in self.unseen).items()
        ]

    def _solve(self, belief: Belief) -> tuple[tuple[int, ...], ...]:
        homes = self._homes(belief)
        room = self._room()
        possible = next((seats for suit, seats, _ in homes if suit == self.suit), frozenset())
        one_fewer = [(suit, seats, n - 1 if suit == self.suit else n) for suit, seats, n in homes]
        # A belief may fit no layout at all, and then only the showings-out count.
        counts = _fits(homes, room)
        holders = [
            seat
            for seat in possible
            if not counts or _fits(one_fewer, room | {seat: room[seat] - 1})
        ]
        return (tuple(seat for seat in room if seat not in holders),)

    def _read(self, answer: Any) -> tuple[int, ...]:
        if says_none(answer):
            return ()
        if isinstance(answer, str):
            answer = plain(answer).translate(str.maketrans(",;()", "    ")).split()
        chosen = answer if isinstance(answer, tuple | list | set | frozenset) else [answer]
        seats = sorted({read_seat(self.rules, seat) for seat in chosen})
        require(south(self.rules) not in seats, "The question is about the other players.")
        return tuple(seats)

    def _proof(self, seat: int) -> Claims:
        play = self._showings(TRUTH).get((seat, self.suit))
        if play is None:
            return [claim("counted_out", suit=self.suit, seat=seat)]
        return [
            *suit_notes((play.before[0], play.card), self.order),
            claim("showed_out", seat=seat, card=play.card, led=self.suit, number=play.number),
        ]

    def _why_right(self, answer: tuple[int, ...]) -> Claims:
        said: Claims = []
        for seat in answer:
            said += [each for each in self._proof(seat) if each not in said]
        return said or [claim("anyone_could", suit=self.suit)]

    def _why_wrong(self, answer: tuple[int, ...]) -> Claims:
        (void,) = self.answers
        for seat in answer:
            if seat not in void:
                return [*self._guests(self.suit), claim("not_ruled_out", seat=seat, suit=self.suit)]
        missed = next(seat for seat in void if seat not in answer)
        return [claim("missed_seat", seat=missed), *self._proof(missed)]

    @classmethod
    def _candidates(cls, chance: Chance, rules: Rules, level: int) -> Iterator[Self]:
        for order, played, hand, discards in stories(chance, rules, 3 + level):
            led = [order.suits[card] for card in played[:: rules.players]]
            for suit in chance.shuffled(suit for suit in SUITS if suit in led):
                puzzle = cls(rules, order.trump, played, hand, discards, suit)
                if 0 < len(puzzle.answers[0]) < rules.players - 1:
                    yield puzzle


def _fits(homes: list[tuple[Suit | None, frozenset[int], int]], room: dict[int, int]) -> bool:
    """Hall's condition: no group of suits has more cards than its possible holders have room."""
    groups: list[tuple[frozenset[int], int]] = [(frozenset(), 0)]
    for _, seats, count in homes:
        groups += [(held | seats, total + count) for held, total in groups]
    return all(total <= sum(room[seat] for seat in seats) for seats, total in groups)


@dataclass(frozen=True)
class TrumpsLeft(Deduction[int]):
    kind = "trumps-left"
    question = "How many trumps do the other players still hold between them?"
    probes: ClassVar = {"left-bower-stays-home": MEDIUM, "every-jack-is-a-bower": HARD}

    def _trumps_in(self, cards: Cards) -> int:
        return sum(map(self.order.is_trump, cards))

    def _hints(self) -> tuple[Claims, ...]:
        total = claim("trumps_in_the_pack", total=self._trumps_in(self.rules.cards))
        gone = [claim("trumps_played", played=self._trumps_in(self.played))]
        if self.order.left_bower in self.played:
            gone.append(claim("counting_played", card=self.order.left_bower))
        own = claim("less_your_discard" if self._trumps_in(self.discards) else "less_your_own")
        return ([total, extra_trumps(self.order)], [*gone, own])

    def _solve(self, belief: Belief) -> tuple[int, ...]:
        return (sum(map(belief.order(self.order).is_trump, self.unseen)),)

    def _read(self, answer: Any) -> int:
        return whole_number(answer)

    def _accounted_for(self) -> Claim:
        total, played, held, discarded = map(
            self._trumps_in, (self.rules.cards, self.played, self.hand, self.discards)
        )
        kind = "trumps_seen_and_discarded" if discarded else "trumps_seen"
        return claim(kind, total=total, played=played, held=held, discarded=discarded)

    def _why_right(self, answer: int) -> Claims:
        out = self.order.in_suit(self.unseen, self.trump)
        left = claim("trumps_out", left=len(out), cards=out) if out else claim("no_trumps_out")
        return [self._accounted_for(), left]

    def _why_wrong(self, answer: int) -> Claims:
        wrong = claim("not_the_count", left=answer)
        return [wrong, self._accounted_for(), extra_trumps(self.order)]

    @classmethod
    def _candidates(cls, chance: Chance, rules: Rules, level: int) -> Iterator[Self]:
        for order, played, hand, discards in stories(chance, rules, 1 + level):
            if any(map(order.is_trump, played)):
                yield cls(rules, order.trump, played, hand, discards)


@dataclass(frozen=True)
class TopCardLeft(Deduction[Card]):
    suit: Suit

    kind = "top-card-left"
    probes: ClassVar = {
        "ace-is-low": EASY,
        "ace-tops-trumps": MEDIUM,
        "left-bower-stays-home": HARD,
    }

    def __post_init__(self) -> None:
        super().__post_init__()
        require(self.suit in SUITS and self._solve(TRUTH), "No card of that suit is left.")

    @property
    def question(self) -> str:
        what = "trump" if self.suit == self.trump else self.suit.singular
        return f"Which is the highest {what} that is still in anyone's hand?"

    @property
    def choices(self) -> Cards:
        """The cards to choose from, in an order that gives nothing away."""
        trumps = self.suit == self.trump
        return Cards(
            card
            for card in self.rules.cards
            if card.suit == self.suit or (trumps and (card.is_joker or card.rank == JACK))
        )

    def _hints(self) -> tuple[Claims, ...]:
        top = Cards(self.order.in_suit(self.rules.cards, self.suit)[:4])
        begins = claim("suit_begins", cards=top)
        return ([claim("cross_them_off")], [begins, *self._missing_jack(top[-1])])

    def _missing_jack(self, down_to: Card) -> Claims:
        """Going down the left bower's printed suit, a learner looks for it after the queen."""
        if down_to.rank > JACK:
            return []
        return suit_notes(look_alike(self.rules.cards, self.suit, self.order), self.order)

    def _solve(self, belief: Belief) -> tuple[Card, ...]:
        return belief.order(self.order).in_suit(self.unseen + self.hand, self.suit)[:1]

    def _read(self, answer: Any) -> Card:
        return one_of(answer, self.choices, "one of the choices")

    def _why_right(self, answer: Card) -> Claims:
        suit = self.order.in_suit(self.rules.cards, self.suit)
        gone = suit[: suit.index(answer)]
        where = claim("you_hold_it" if answer in self.hand else "another_holds_it")
        if not gone:
            return [claim("still_tops", card=answer), where]
        return [*self._missing_jack(answer), claim("now_highest", cards=gone, card=answer), where]

    def _why_wrong(self, answer: Card) -> Claims:
        if self.order.suits[answer] != self.suit:
            return suit_note(answer, self.order)
        if answer in self.discards:
            return [claim("you_discarded", card=answer)]
        if answer in self.played:
            number = self.plays[self.played.index(answer)].number
            return [claim("was_played", card=answer, number=number)]
        (top,) = self.answers
        why = why_beats(beating(top, answer, self.suit, self.order))
        return [claim("not_played_yet", card=top), *why]

    @classmethod
    def _candidates(cls, chance: Chance, rules: Rules, level: int) -> Iterator[Self]:
        for order, played, hand, discards in stories(chance, rules, 2 + level):
            for suit in chance.shuffled(SUITS):
                left = order.in_suit(rules.cards.without(played + discards), suit)
                wanted = level == HARD or (suit == order.trump) == (level == MEDIUM)
                if wanted and left and order.in_suit(played, suit):
                    yield cls(rules, order.trump, played, hand, discards, suit)
