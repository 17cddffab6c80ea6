"""The contractor's first two decisions: the discard, and the opening lead."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from ...bots.club.kitty import discards_in_order, smallest_first
from ...bots.expert.comparison import MoveComparison
from ...bots.knowledge import Knowledge
from ...coach.reasons.claims import Reason
from ...coach.reasons.leading import from_a_run, long_suit_lead
from ...coach.reasons.playing import contrast_for, fault_in, instead, reason_for
from ...coach.reasons.wording import contrasted, shortened
from ...core.cards import JOKER, SUITS, Card, Cards, Suit, in_pack_order
from ...core.chance import Chance
from ...core.deal import Deal
from ...core.english import capital, counted, listed
from ...core.moves import DOUBLE_MISERE, NamedJoker, Play, card_in, name_joker, plays_among
from ...core.natural import is_master, natural_play
from ...core.notation import read_cards, read_play
from ...core.seats import south
from ...core.view import Phase
from ..base import require
from .judgement import Choice, Judgement

_NO_DISCARD = "Under these rules a misère is played without the kitty, so there is no discard."
# As many discards as a kitty of three allows.
_MOST_TRIED_IN_FULL = 286
# What there is room for, over a hand and a deal that is played out.
_MOST_WORDS = 30


def _one_card_apart(discard: Cards, hand: Cards) -> Iterator[Cards]:
    for kept in hand.without(discard):
        for thrown in discard:
            yield in_pack_order((*discard.without([thrown]), kept))


@dataclass(frozen=True)
class Declaring(Judgement[Choice]):
    def _as_contractor(self, kitty: Cards) -> Deal:
        """The deal as the auction ends. `kitty` is what South picks up, which may be nothing."""
        deal = self._dealt(kitty or None)
        require(deal.contractor == south(self.rules), "South must have won the auction.")
        if deal.exchange:
            require(bool(kitty), "The cards of the kitty, or the discards, are missing.")
        else:
            require(not kitty, _NO_DISCARD)
        return deal

    def _reason(self, choice: Choice) -> Reason | None:
        return reason_for(Knowledge(self.view), choice)

    def _fault_of_its_own(self, choice: Any) -> Reason | None:
        pairs = enumerate(zip(self._points(self.best), self._points(choice), strict=True))
        layouts = [at for at, (better, own) in pairs if better > own]
        return fault_in(Knowledge(self.view), choice, self.best, self._trial.playouts, layouts)

    def _fault(self, choice: Choice) -> Reason:
        return self._fault_of_its_own(choice) or instead(Knowledge(self.view), choice, self.best)

    def why(self, choice: Choice) -> Reason:
        """A right choice is set against the tempting one."""
        reason = shortened(super().why(choice), self.view, _MOST_WORDS)
        is_a_trap = self._natural in self.choices and not self._is_right(self._natural)
        if is_a_trap and self.grade(choice).is_right:
            known = Knowledge(self.view)
            if fault := contrast_for(known, reason, [self._natural], self._fault_of_its_own):
                reason = contrasted(reason, fault, self.view, _MOST_WORDS)
        return reason

    @property
    def _misere(self) -> bool:
        return bool(self.view.contract and self.view.contract.is_misere)


@dataclass(frozen=True)
class WhatToDiscard(Declaring[Cards]):
    kitty: Cards

    kind = "what-to-discard"
    themes = ("making a void", "long suit", "misère discard")

    def __post_init__(self) -> None:
        require(self._deal.phase == Phase.KITTY, _NO_DISCARD)

    @cached_property
    def _deal(self) -> Deal:
        return self._as_contractor(self.kitty)

    @property
    def question(self) -> str:
        return f"You have taken the kitty. Which {counted(len(self.kitty), 'card')} do you discard?"

    @property
    def nudge(self) -> str:
        if self._misere:
            return "A high card is a danger when it has few low ones under it."
        if self._deal.order.has_trumps:
            return "Keep trumps and aces. Then ask which suit you could be rid of altogether."
        return "A long suit wins tricks, and a high card needs small ones to guard it."

    @cached_property
    def _sensible(self) -> Sequence[Cards]:
        return discards_in_order(self.view, most=40)

    def _worth_grading(self) -> Sequence[Cards]:
        """A kitty of six allows 8,008 discards. The right ones lie a card apart, so spread from
        the best of the sensible ones, a swap at a time, for as long as they are right."""
        if len(self.choices) <= _MOST_TRIED_IN_FULL:
            return self.choices
        seen = set(self._sensible)
        waiting = list(self._sensible)
        while waiting:
            discard = waiting.pop()
            if discard not in self.ranking and not self._is_right(discard):
                continue
            for swapped in _one_card_apart(discard, self.view.hand):
                if swapped not in seen:
                    seen.add(swapped)
                    waiting.append(swapped)
        return [choice for choice in self.choices if choice in seen]

    @property
    def _natural(self) -> Cards:
        """The smallest cards, or in a misère the biggest."""
        rising = smallest_first(self.view)
        return in_pack_order((rising[::-1] if self._misere else rising)[: len(self.kitty)])

    def label(self, choice: Cards) -> str:
        return listed(self._deal.order.arrange(choice))

    def _read(self, answer: Any) -> Cards:
        cards = in_pack_order(read_cards(answer))
        for card in cards:
            require(card in self.view.hand, f"{capital(card.label)} is not in your hand.")
        return cards

    def _lengths(self, discard: Cards) -> list[int]:
        order = self._deal.order
        kept = self.view.hand.without(discard)
        return [len(order.in_suit(kept, suit)) for suit in SUITS if suit != order.trump]

    def _theme_against(self, other: Cards) -> str:
        best, lengths = self._lengths(self.best), self._lengths(other)
        if self._misere:
            return "misère discard"
        if self._deal.order.has_trumps and best.count(0) > lengths.count(0):
            return "making a void"
        if max(best) > max(lengths):
            return "long suit"
        return "keeping a guard" if sum(n > 1 for n in best) > sum(n > 1 for n in lengths) else ""

    @property
    def theme(self) -> str:
        return self._theme_against(self._natural)

    @classmethod
    def _found_in(cls, states: Iterable[Deal]) -> Iterator[Self]:
        for deal in states:
            if deal.phase == Phase.KITTY and deal.turn is not None:
                auction = cls._auction_of(deal)
                if DOUBLE_MISERE not in auction["calls"]:
                    yield cls(deal.rules, hand=deal.dealt[deal.turn], kitty=deal.kitty, **auction)
                return


@dataclass(frozen=True)
class OpeningLead(Declaring[Play]):
    """`hand` is what South kept. A misère played without the kitty has no `discards`."""

    discards: Cards
    joker_suit: Suit | None = None

    kind = "opening-lead"
    themes = (
        "drawing trumps",
        "forcing out",
        "long suit",
        "cashing winners",
        "joker timing",
        "losing early",
    )

    def __post_init__(self) -> None:
        require(self._deal.joker_suit == self.joker_suit, "The joker cannot be nominated here.")
        require(self._deal.turn == south(self.rules), "At this table the first lead is not yours.")

    @cached_property
    def _deal(self) -> Deal:
        deal = self._as_contractor(self.discards)
        if self.discards:
            deal = deal.apply(self.discards)
        if deal.phase == Phase.NOMINATION:
            return deal.apply(name_joker(JOKER, self.joker_suit))
        return deal

    @property
    def question(self) -> str:
        if self.discards:
            return "You have discarded, and the first lead is yours. Which card?"
        return "You play without the kitty, and the first lead is yours. Which card?"

    @property
    def nudge(self) -> str:
        if self._misere:
            return "Which card is somebody most likely to have to beat?"
        if self._deal.order.has_trumps:
            return "Count your trumps, and those still out. Which of theirs can hurt you?"
        return "Which suit could bring in the most tricks, once their high cards have gone?"

    @cached_property
    def _unseen(self) -> Cards:
        return self.rules.cards.without(self.hand + self.discards)

    @cached_property
    def _sensible(self) -> Sequence[Play]:
        """One of each run of touching cards."""
        known = Knowledge(self.view)
        runs = {known.equals(p) if isinstance(p, Card) else p: p for p in reversed(self.choices)}
        return list(runs.values())

    def _graded_as(self, choice: Play) -> Play:
        if choice in self._sensible:
            return choice
        known = Knowledge(self.view)
        run = known.bits.cards(known.equals(card_in(choice)))
        return next(card for card in run if card in self._sensible)

    @property
    def _natural(self) -> Play:
        return natural_play(self._deal, self.choices, self._unseen)

    def _read(self, answer: Any) -> Play:
        play = read_play(answer)
        require(card_in(play) in self.hand, f"{capital(card_in(play).label)} is not in your hand.")
        return play

    @property
    def theme(self) -> str:
        card = card_in(self.best)
        order = self._deal.order
        master = self._is_master(card)
        if self._misere:
            return "losing early"
        if order.is_trump(card):
            return "drawing trumps" if master else "forcing out"
        if not order.has_trumps and (card.is_joker or card_in(self._natural).is_joker):
            return "joker timing"
        if self._is_from_a_long_suit(card):
            return "long suit"
        return "cashing winners" if master else "losing early"

    def _suit_of(self, card: Card) -> Cards:
        order = self._deal.order
        return order.in_suit(self.hand, order.suits[card])

    def _is_master(self, card: Card) -> bool:
        return is_master(self._deal, card, self._unseen)

    def _is_from_a_long_suit(self, card: Card) -> bool:
        """One whose small cards are not winners yet."""
        held = self._suit_of(card)
        is_trump = self._deal.order.is_trump(card)
        return len(held) >= 4 and not is_trump and not self._is_master(held[-1])

    def _reason(self, choice: Play) -> Reason | None:
        if isinstance(choice, Card) and not self._misere:
            known = Knowledge(self.view)
            # Where the trap is another winner, the question is which to take.
            which = from_a_run(known, choice)
            if which and self._is_master(card_in(self._natural)):
                return which
            if self._is_from_a_long_suit(choice):
                return long_suit_lead(known, choice)
        return super()._reason(choice)

    def _is_worth_asking(self) -> bool:
        """The gap might be a quirk of the club players, so the solver checks it where it can."""
        if not super()._is_worth_asking():
            return False
        known = Knowledge(self.view)
        pair = plays_among((self.best, self._natural))
        return MoveComparison(known, pair, Chance(0)).try_all().solved_gap(*pair).points >= 0

    @classmethod
    def _found_in(cls, states: Iterable[Deal]) -> Iterator[Self]:
        if deal := next((state for state in states if state.phase == Phase.PLAY), None):
            auction = cls._auction_of(deal)
            if deal.turn == deal.contractor and DOUBLE_MISERE not in auction["calls"]:
                hand = deal.hands[deal.mover]
                discards = deal.exchanged[0] if deal.exchanged else Cards()
                yield cls(
                    deal.rules, hand=hand, discards=discards, joker_suit=deal.joker_suit, **auction
                )


@dataclass(frozen=True)
class WhatToNominate(Declaring[NamedJoker]):
    """For a lesson. `hand` is what South kept."""

    discards: Cards

    kind = "what-to-nominate"
    question = "You have discarded. Do you nominate a suit for the joker?"
    nudge = "Which do you need more: a way to run your long suit, or a stopper in your weak one?"
    theme = "joker timing"

    def __post_init__(self) -> None:
        require(self._deal.phase == Phase.NOMINATION, "The joker cannot be nominated here.")

    @cached_property
    def _deal(self) -> Deal:
        return self._as_contractor(self.discards).apply(self.discards)

    @property
    def _natural(self) -> NamedJoker:
        return self.choices[-1]

    def _read(self, answer: Any) -> NamedJoker:
        play = read_play(answer)
        require(isinstance(play, NamedJoker), "Name a suit, as in JK=H, or none: JK=none.")
        return NamedJoker(play)

    @classmethod
    def _found_in(cls, states: Iterable[Deal]) -> Iterator[Self]:
        for deal in states:
            if deal.phase == Phase.NOMINATION and len(deal.exchanged) == 1:
                hand, discards = deal.hands[deal.mover], deal.exchanged[0]
                yield cls(deal.rules, hand=hand, discards=discards, **cls._auction_of(deal))
