"""Puzzles whose answer holds in every layout that fits what South, the contractor, has seen."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Self

from ...core.cards import HAND_SIZE, JACK, SUITS, Card, Cards, Suit
from ...core.chance import Chance
from ...core.english import capital, counted, in_words, listed, sentences, signed
from ...core.notation import plain
from ...core.rules import Rules
from ...core.seats import read_seat, seat_name, south
from ...core.tricks import beating
from ...words.reasons import extra_trumps, look_alike, suit_note, suit_notes, title, why_beats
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

    def _guests_hint(self, suit: Suit) -> str:
        left = self.order.left_bower
        assert left is not None
        if suit == self.trump:
            return f"{capital(extra_trumps(self.rules, self.order))} count as {suit.plural}."
        return suit_note(left, self.order) if suit == left.suit else ""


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

    @property
    def hints(self) -> tuple[str, ...]:
        return (
            f"Find the tricks in which {self.suit.plural} were led. Who did not follow?",
            sentences(
                self._guests_hint(self.suit),
                "A trump proves nothing at your table, but any other suit does."
                if self.rules.trump_any_time and self.suit != self.trump
                else "A player who could have followed suit had to.",
            ),
        )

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

    def _proof(self, seat: int) -> list[str]:
        name = seat_name(self.rules, seat)
        suit = self.suit
        play = self._showings(TRUTH).get((seat, suit))
        if play is None:
            return [f"Counting the cards leaves no {suit.singular} for {name}."]
        return [
            *(suit_notes([card], self.order) for card in (play.before[0], play.card)),
            f"{name} played {play.card.label} when {suit.plural} were led in trick {play.number}.",
        ]

    def _why_right(self, answer: tuple[int, ...]) -> str:
        proofs = dict.fromkeys(line for seat in answer for line in self._proof(seat))
        return sentences(*proofs) or f"Any of them could still hold a {self.suit.singular}."

    def _why_wrong(self, answer: tuple[int, ...]) -> str:
        (void,) = self.answers
        for seat in answer:
            if seat not in void:
                name = seat_name(self.rules, seat)
                return sentences(
                    self._guests_hint(self.suit),
                    f"Nothing that {name} has played rules out a {self.suit.singular}.",
                )
        missed = next(seat for seat in void if seat not in answer)
        return sentences(f"You missed {seat_name(self.rules, missed)}.", *self._proof(missed))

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

    @property
    def hints(self) -> tuple[str, ...]:
        total = counted(self._trumps_in(self.rules.cards), "trump")
        played = self._trumps_in(self.played)
        left = self.order.left_bower
        counting = ""
        if left and left in self.played:
            counting = f", counting {title(left, self.order)}"
        own = "your own"
        if self._trumps_in(self.discards):
            own = "those in your hand and in your discard"
        return (
            f"This pack has {total}. {self._guests_hint(self.trump)}",
            f"{capital(in_words(played)) if played else 'None'} of them went in these tricks"
            f"{counting}. Now take away {own}.",
        )

    def _solve(self, belief: Belief) -> tuple[int, ...]:
        return (sum(map(belief.order(self.order).is_trump, self.unseen)),)

    def _read(self, answer: Any) -> int:
        return whole_number(answer)

    def _accounted_for(self) -> str:
        total, played, held, buried = map(
            self._trumps_in, (self.rules.cards, self.played, self.hand, self.discards)
        )
        gone = [f"{played} played", f"{held} in your hand"]
        if buried:
            gone.append(f"{buried} discarded")
        return f"There are {total} trumps, and you can see {listed(gone)}."

    def _why_right(self, answer: int) -> str:
        out = [title(card, self.order) for card in self.order.in_suit(self.unseen, self.trump)]
        left = f"{len(out)}: {listed(out)}" if out else "none"
        return f"{self._accounted_for()} That leaves {left}."

    def _why_wrong(self, answer: int) -> str:
        wrong = f"It is not {signed(answer)}."
        return sentences(wrong, self._accounted_for(), self._guests_hint(self.trump))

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

    @property
    def hints(self) -> tuple[str, ...]:
        top = self.order.in_suit(self.rules.cards, self.suit)[:4]
        return (
            "Go down the suit from the top, and cross off each card that has gone.",
            sentences(
                f"The suit begins {listed(title(card, self.order) for card in top)}.",
                self._missing_jack(top[-1]),
            ),
        )

    def _missing_jack(self, down_to: Card) -> str:
        """Going down the left bower's printed suit, a learner looks for it after the queen."""
        if down_to.rank > JACK:
            return ""
        return suit_notes(look_alike(self.rules.cards, self.suit, self.order), self.order)

    def _solve(self, belief: Belief) -> tuple[Card, ...]:
        return belief.order(self.order).in_suit(self.unseen + self.hand, self.suit)[:1]

    def _read(self, answer: Any) -> Card:
        return one_of(answer, self.choices, "one of the choices")

    def _why_right(self, answer: Card) -> str:
        suit = self.order.in_suit(self.rules.cards, self.suit)
        gone = suit[: suit.index(answer)]
        label = title(answer, self.order)
        where = "You hold it." if answer in self.hand else "Another player holds it."
        if not gone:
            return sentences(f"{label} tops the suit, and has not been played.", where)
        have = "has" if len(gone) == 1 else "have"
        names = listed(title(card, self.order) for card in gone)
        return sentences(
            self._missing_jack(answer),
            f"{names} {have} gone, so {label} is now the highest.",
            where,
        )

    def _why_wrong(self, answer: Card) -> str:
        if self.order.suits[answer] != self.suit:
            return suit_note(answer, self.order)
        if answer in self.discards:
            return f"You discarded {answer.label}, so it is in nobody's hand."
        if answer in self.played:
            number = self.plays[self.played.index(answer)].number
            return f"{capital(answer.label)} was played in trick {number}."
        (top,) = self.answers
        why = why_beats(beating(top, answer, self.suit, self.order))
        return f"{capital(top.label)} has not been played yet. {why}"

    @classmethod
    def _candidates(cls, chance: Chance, rules: Rules, level: int) -> Iterator[Self]:
        for order, played, hand, discards in stories(chance, rules, 2 + level):
            for suit in chance.shuffled(SUITS):
                left = order.in_suit(rules.cards.without(played + discards), suit)
                wanted = level == HARD or (suit == order.trump) == (level == MEDIUM)
                if wanted and left and order.in_suit(played, suit):
                    yield cls(rules, order.trump, played, hand, discards, suit)
