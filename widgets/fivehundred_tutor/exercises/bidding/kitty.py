"""Taking the kitty and discarding, including the four moves of a double misère."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from fivehundred.core.cards import ACE, SUITS, Card, Cards
from fivehundred.core.deal import Deal
from fivehundred.core.english import capital, counted, listed, sentences
from fivehundred.core.moves import Discards
from fivehundred.core.notation import read_cards
from fivehundred.core.order import Order
from fivehundred.core.seats import seat_name, south
from fivehundred.core.view import Phase
from fivehundred.errors import IllegalMoveError, NotationError, quote
from fivehundred.puzzles.diagnosis.misconceptions import believing
from fivehundred.words.reasons import suit_note
from fivehundred.words.wording import title, worded

from ...scenes.layout import badges, by_printed_suit, view_scene
from ...scenes.scene import Ask, Flight, Pile, Scene, card_id, seat_id, value_of
from ..base import LONG_BEAT, Exercise
from ..tap_one import below, misere_risk

PILE = "pile"
# An aim's complaint about a discard, given the cards thrown, the cards kept and the deal.
Complaint = Callable[[Cards, Cards, Deal], tuple[str, Sequence[Card]] | None]


def _keep_trumps(thrown: Cards, kept: Cards, deal: Deal) -> tuple[str, Cards] | None:
    order = deal.order
    if not (trumps := order.in_suit(thrown, order.trump)):
        return None
    note = worded(suit_note(trumps[0], order), deal.rules, order)
    note = note or f"{title(trumps[0], order)} is a trump."
    return f"{note} Trumps win tricks, so keep them all.", trumps


def _keep_aces(thrown: Cards, kept: Cards, deal: Deal) -> tuple[str, list[Card]] | None:
    aces = [card for card in thrown if card.rank == ACE]
    return (f"{aces[0].label} is the top card of its suit, so keep it.", aces) if aces else None


def _voids(kept: Cards, order: Order) -> list[str]:
    return [s.plural for s in SUITS if s != order.trump and not order.in_suit(kept, s)]


def _make_a_void(thrown: Cards, kept: Cards, deal: Deal) -> tuple[str, list[Card]] | None:
    order = deal.order
    if _voids(kept, order):
        return None
    short = min((order.in_suit(kept, s) for s in SUITS if s != order.trump), key=len)
    return f"You would still hold every suit. Your shortest would be {listed(short)}.", []


def _lose_the_joker(thrown: Cards, kept: Cards, deal: Deal) -> tuple[str, list[Card]] | None:
    if not (jokers := deal.order.in_suit(kept, None)):
        return None
    return f"You kept {jokers[0].label}. With no suit, it beats any card that has one.", []


def _lose_the_dangers(thrown: Cards, kept: Cards, deal: Deal) -> tuple[str, list[Card]] | None:
    hand = Cards(thrown + kept)
    risks = {card: misere_risk(deal.rules, hand, card) for card in hand}
    worst = max(kept, key=risks.__getitem__)
    if not (safer := [card for card in thrown if risks[card] < risks[worst]]):
        return None
    if worst.suit is None:
        return _lose_the_joker(thrown, kept, deal)
    lower = counted(below(worst, deal.rules.cards.without(hand)), f"lower {worst.suit.singular}")
    return (
        f"You kept {worst.label}, and the others have {lower} to play under it. "
        f"It is more likely to win a trick than {listed(safer, 'or')}.",
        safer,
    )


AIMS: dict[str, tuple[Complaint, str]] = {
    "keep-trumps": (_keep_trumps, "Keep every trump: that includes the joker and both bowers."),
    "keep-aces": (_keep_aces, "Keep your aces, and throw small cards of the other suits."),
    "make-a-void": (_make_a_void, "Find a short suit with no ace in it, and throw all of it."),
    "lose-the-joker": (_lose_the_joker, "Which card could never lose a trick?"),
    "lose-the-dangers": (_lose_the_dangers, "Low cards lose tricks. Keep them, and throw high."),
}


class Exchange(Exercise):
    """South is the contractor. With `pick_up` the kitty starts on the table."""

    def __init__(
        self, deal: Deal, aims: Sequence[str], pick_up: bool, discard: bool, guided: bool
    ) -> None:
        super().__init__(deal.rules)
        for aim in aims:
            if aim not in AIMS:
                raise NotationError(f"{quote(aim)} is not an aim: choose {listed(AIMS, 'or')}.")
        self._deal = deal
        self._aims = aims
        self._you = south(deal.rules)
        self._on_table = pick_up
        self._discard = discard
        self._guided = guided
        self._new: Cards = Cards()
        self._flights: list[Flight] = []

    @property
    def hints(self) -> Sequence[str]:  # type: ignore[override]
        if self._on_table:
            return ["The kitty is the face-down pile in the middle."]
        advice = [AIMS[aim][1] for aim in self._aims]
        return advice or ["Tap cards to lift them, then press the button under your hand."]

    def scene(self) -> Scene:
        view = self._deal.view(self._you)
        scene = view_scene(view)
        scene.room_for_trick = False
        scene.flights = self._flights
        scene.stage = f"{self._on_table}{len(self._deal.exchanged)}"
        for seat in scene.seats:
            seat.tricks = None
        if len(self._deal.exchange) == 1 and self._discard:
            scene.seats = []  # A phone needs the room for two rows of cards.
        if self._aims and not self._guided:
            scene.hand = by_printed_suit(view.hand)
        assert scene.hand is not None
        if self._on_table:
            scene.prompt = "You won the auction. Tap the kitty to pick it up."
            scene.hand = [card for card in scene.hand if card not in view.kitty]
            scene.pile = Pile("Kitty", [None] * len(view.kitty))
            scene.pickable = [PILE]
            return scene
        thrown = [card for move, cards in view.exchanged if move.to is None for card in cards]
        scene.pile = Pile("Discards" if self._discard else "Kitty", [None] * len(thrown))
        scene.tags = {card_id(card): "new" for card in self._new}
        if self._guided:
            scene.tags = badges(view.hand, self._deal.order)
        scene.prompt = "You have picked up the kitty."
        if self._discard and view.phase == Phase.KITTY and view.turn == self._you:
            _, size, to = self._deal.exchange[len(self._deal.exchanged)]
            verb = "Discard" if to is None else "Pass"
            to_whom = "" if to is None else " to your partner"
            scene.prompt = f"Choose {counted(size, 'card')} to {verb.lower()}{to_whom}."
            scene.ask = Ask("select", verb, size)
            scene.pickable = [card_id(card) for card in view.hand]
        elif self._discard:
            scene.prompt = "You are back to ten cards." if self.solved else "Your partner chooses."
        return scene

    def act(self, picks: list[str]) -> Iterator[int]:
        self._flights = []
        if self._on_table:
            self._on_table, self._new = False, self._deal.kitty
            held = len(self._deal.hands[self._you])
            say = self.tell if self._discard else self.right
            say(f"You found {listed(self._new)}, and now hold {held} cards.")
            return
        thrown = read_cards(map(value_of, picks))
        order = self._deal.order
        try:
            deal = self._deal.apply(thrown)
        except IllegalMoveError as refused:
            self.wrong(str(refused))
            return
        if complaint := self._complaint(thrown):
            text, cards = complaint
            trumps = [card for card in cards if order.is_trump(card)]
            beliefs = believing(lambda b: not any(map(b.order(order).is_trump, trumps)))
            self.wrong(text, map(card_id, cards), beliefs if trumps else ())
            return
        self._deal = deal
        self._new = Cards()
        if deal.turn != self._you:
            yield from self._partner_answers()
            return
        kept = deal.hands[self._you]
        gone = f"{listed(thrown)} go face down, and take no part in the play."
        plain = Cards(card for card in thrown if not order.is_trump(card))
        regrets = [_keep_trumps(thrown, kept, deal), _keep_aces(plain, kept, deal)]
        if order.has_trumps and any(regrets):
            self.allow(sentences(*(regret[0] for regret in regrets if regret)))
        else:
            voids = _voids(kept, order)
            empty = f"You have no {listed(voids, 'or')} left." if voids else ""
            self.right(sentences(gone, empty), title="Yes!" if self._aims else "Done.")

    def _complaint(self, thrown: Cards) -> tuple[str, Sequence[Card]] | None:
        deal = self._deal
        kept = self._deal.hands[self._you].without(thrown)
        return next(filter(None, (AIMS[aim][0](thrown, kept, deal) for aim in self._aims)), None)

    def _partner_answers(self) -> Iterator[int]:
        """Partner throws their highest cards, and passes back suits that they were not given."""
        partner = self._deal.turn
        given = {card.suit for card in self._deal.exchanged[0]}
        assert partner is not None
        yield LONG_BEAT
        while self._deal.turn == partner:
            _, size, to = self._deal.exchange[len(self._deal.exchanged)]
            cards = list(self._deal.order.high_to_low(self._deal.hands[partner]))
            if to is not None:
                cards.sort(key=lambda card: (card in self._deal.exchanged[0], card.suit in given))
            self._new = Cards(cards[:size])
            self._deal = self._deal.apply(self._new)
        self._flights = [Flight(seat_id(partner), PILE, len(self._deal.exchanged[1]))]
        name = capital(seat_name(self.rules, partner))
        self.tell(f"{name} discards two cards, and passes {listed(self._new)} back to you.")

    def solution(self) -> list[str]:
        if self._on_table:
            return [PILE]
        deal = self._deal
        order = deal.order
        hand = deal.hands[self._you]
        worst_first = Cards(sorted(hand, key=lambda card: (order.is_trump(card), card.rank)))
        if deal.declared.bid.is_misere:
            worst_first = order.high_to_low(hand)
        discards = Discards(worst_first, deal.exchange[len(deal.exchanged)].size)
        return [card_id(card) for card in next(d for d in discards if not self._complaint(d))]
