"""Watching a hand sort itself again as trumps change, or as the joker is nominated."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from fivehundred.core.cards import JACK, JOKER, NO_TRUMPS, SUITS, Cards, Suit
from fivehundred.core.english import capital, in_words, listed, sentences
from fivehundred.core.order import order_for
from fivehundred.core.rules import Rules
from fivehundred.words.reasons import suit_note
from fivehundred.words.wording import title, worded

from ...scenes.layout import badges, suit_choices, trump_facts
from ...scenes.scene import Scene, value_of
from ..base import Exercise


class SwitchTrumps(Exercise):
    """Try each of the `wanted` trump suits on one hand."""

    hints = ("Tap a button under the cards, and keep your eye on the jacks.",)

    def __init__(self, rules: Rules, hand: Cards, start: Suit, wanted: Sequence[Suit]) -> None:
        super().__init__(rules)
        self._hand = hand
        self._order = order_for(start)
        self._waiting = list(wanted)
        self._offered = list(Suit) if NO_TRUMPS in wanted else list(SUITS)

    def scene(self) -> Scene:
        choices = suit_choices(self._offered)
        return Scene(
            "Change the trumps, and watch the jacks move.",
            facts=trump_facts(self._order),
            hand=list(self._order.arrange(self._hand)),
            tags=badges(self._hand, self._order),
            choices=choices,
            pickable=[choice.id for choice in choices],
        )

    def act(self, picks: list[str]) -> Iterable[int]:
        trump = Suit(value_of(picks[0]))
        order = self._order = order_for(trump)
        self._waiting = [suit for suit in self._waiting if suit != trump]
        trumps = order.in_suit(self._hand, trump)
        if order.has_trumps:
            held = f": {listed(title(card, order) for card in trumps)}" if trumps else ""
            count = in_words(len(trumps)) if trumps else "none"
            seen = f"{capital(trump.plural)} are trumps, and you hold {count}{held}."
        else:
            jacks = listed(card for card in self._hand if card.rank == JACK)
            seen = f"With no trumps there are no bowers: {jacks} go home, just below the queens."
        if self._waiting:
            self.tell(f"{seen} Now try {listed((s.plural for s in self._waiting), 'or')}.")
        else:
            self.right(seen)
        return ()

    def solution(self) -> list[str]:
        return [f"suit:{self._waiting[0]}"]


class Nominate(Exercise):
    """Give the joker a suit. Any suit is a legal choice, so any is accepted."""

    hints = ("Any suit is allowed. Many players choose a long one that lacks its ace.",)

    def __init__(self, rules: Rules, hand: Cards) -> None:
        super().__init__(rules)
        self._hand = hand
        self._order = order_for(NO_TRUMPS)

    def scene(self) -> Scene:
        choices = suit_choices()
        return Scene(
            "You have discarded, and are about to lead. Nominate a suit for your joker.",
            facts=trump_facts(self._order),
            hand=list(self._order.arrange(self._hand)),
            choices=choices,
            pickable=[choice.id for choice in choices],
        )

    def act(self, picks: list[str]) -> Iterable[int]:
        suit = Suit(value_of(picks[0]))
        order = self._order = order_for(NO_TRUMPS, suit)
        held = listed(order.in_suit(self._hand, suit))
        note = worded(suit_note(JOKER, order), self.rules, order)
        self.right(sentences(note, f"Your {suit.plural} are now {held}."), picks)
        return ()

    def solution(self) -> list[str]:
        return [f"suit:{max(SUITS, key=lambda suit: len(self._order.in_suit(self._hand, suit)))}"]
