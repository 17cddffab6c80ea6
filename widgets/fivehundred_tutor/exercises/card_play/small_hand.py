"""A hand of a few cards to end a lesson, with a number of tricks to win."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import combinations, cycle, islice

from fivehundred.core.cards import HAND_SIZE, Cards
from fivehundred.core.deal import Deal
from fivehundred.core.endings import can_force
from fivehundred.core.english import counted, in_words, listed, sentences
from fivehundred.core.notation import read_cards
from fivehundred.core.seats import clockwise, south
from fivehundred.errors import NotationError
from fivehundred.words.reasons import suit_notes
from fivehundred.words.wording import worded

from ...scenes.layout import by_printed_suit, trump_facts
from ...scenes.scene import Ask, Scene, card_id, value_of
from .set_ending import Goal, PlayOut, tricks_with


def _goal(deal: Deal, need: int, show_contract: bool) -> Goal:
    you = south(deal.rules)
    size = len(deal.hands[you])
    share = "all" if need == size else f"{in_words(need)} of the last"
    prompt = f"Win {share} {in_words(size)} tricks"
    return Goal(
        f"{prompt} to make {deal.rules.label(deal.declared.bid)}."
        if show_contract
        else f"{prompt}.",
        lambda end: tricks_with(end, you) >= need,
        "Partner's tricks count for you. Spend a good card only when it will win.",
    )


def _won_earlier(deal: Deal, need: int) -> list[int]:
    """Each seat's tricks before this ending, such that `need` more just make South's contract."""
    rules = deal.rules
    won = [0] * deal.rules.players
    played = HAND_SIZE - len(deal.hands[south(rules)])
    ours = deal.declared.bid.tricks - need
    if not 0 <= ours <= played:
        return won
    for is_ours, tricks in ((True, ours), (False, played - ours)):
        # From the leader on, who must have won the trick before.
        seats = [seat for seat in clockwise(rules, deal.mover) if deal.declares(seat) == is_ours]
        for seat in islice(cycle(seats), tricks):
            won[seat] += 1
    return won


class SmallHand(PlayOut):
    """So few cards are easy to hit, and a slip costs one more try, so no play is confirmed."""

    def __init__(self, deal: Deal, need: int, show_contract: bool) -> None:
        super().__init__(deal, _goal(deal, need, show_contract), show_contract)
        self._earlier = _won_earlier(deal, need) if show_contract else [0] * deal.rules.players

    @property
    def _ours_earlier(self) -> int:
        return sum(won for seat, won in enumerate(self._earlier) if self._deal.declares(seat))

    def _what_we_took(self) -> str:
        if not self._ours_earlier:
            return super()._what_we_took()
        total = self._ours_earlier + tricks_with(self._deal, self._you)
        return f"Your side took {counted(total, 'trick')} in all"

    def scene(self) -> Scene:
        scene = super().scene()
        scene.ask = Ask()
        for seat, shown in zip(clockwise(self.rules, self._you), scene.seats, strict=True):
            shown.tricks = self._earlier[seat] + self._deal.won[seat]
        if self._ours_earlier:
            scene.prompt += f" Your side won {in_words(self._ours_earlier)} earlier."
        if not self._show_contract and self._deal.order.has_trumps:
            scene.facts = trump_facts(self._deal.order)
        return scene

    def _take_stock(self) -> None:
        if self._finished:
            super()._take_stock()


class SmallHandWithKitty(SmallHand):
    """The cards that the learner keeps are the ones that they play. `deal_with` sets them out."""

    def __init__(
        self, deal_with: Callable[[Cards], Deal], hand: Cards, kitty: Cards, need: int
    ) -> None:
        self._deal_with = deal_with
        self._kitty = kitty
        self._held = Cards(hand + kitty)
        start = deal_with(hand)
        self._met = _goal(start, need, False).met
        # The likeliest are tried first.
        best_first = sorted(start.order.high_to_low(self._held), key=start.order.is_trump)[::-1]
        keepers = (Cards(cards) for cards in combinations(best_first, len(hand)))
        if not (good := next(filter(self._is_enough, keepers), None)):
            raise NotationError(f"No discard from {self._held} wins {counted(need, 'trick')}.")
        self._good = good
        self._is_discarding = True
        super().__init__(deal_with(good), need, show_contract=False)

    def _is_enough(self, kept: Cards) -> bool:
        deal = self._deal_with(kept)
        return can_force(deal, south(deal.rules), self._met)

    def scene(self) -> Scene:
        scene = super().scene()
        if self._is_discarding:
            spare = len(self._kitty)
            scene.prompt = f"Discard {in_words(spare)} cards, and keep your winners."
            scene.hand = by_printed_suit(self._held)
            scene.room_for_trick = False
            scene.tags = {card_id(card): "new" for card in self._kitty}
            scene.pickable = [card_id(card) for card in self._held]
            scene.ask = Ask("select", "Discard", spare)
            scene.stage = "discard"
        return scene

    def act(self, picks: list[str]) -> Iterator[int]:
        if not self._is_discarding:
            yield from super().act(picks)
            return
        thrown = read_cards(map(value_of, picks))
        if self._is_enough(kept := self._held.without(thrown)):
            self._start = self._deal_with(kept)
            self._is_discarding = False
            self._begin()
            return
        missed = [card for card in self._good if card in thrown]
        lost = f"Without {listed(missed)}, you would not win enough tricks."
        notes = worded(suit_notes(missed, self._deal.order), self.rules)
        self.wrong(sentences(notes, lost), map(card_id, missed))

    def solution(self) -> list[str]:
        if self._is_discarding:
            return [card_id(card) for card in self._held.without(self._good)]
        return super().solution()
