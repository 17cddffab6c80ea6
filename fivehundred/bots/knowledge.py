"""What a seat can work out from its view during the play. All of it is certain."""

from collections.abc import Iterable
from functools import cached_property

from ..core.bits import bits_for
from ..core.cards import JOKER, NO_TRUMPS, SUITS, Card, Suit
from ..core.moves import card_in, plays_among
from ..core.order import order_for
from ..core.play import barred_suits
from ..core.seats import same_side
from ..core.standing import tricks_needed
from ..core.tricks import Trick, winning_card
from ..core.view import View


class Knowledge:
    """Sets of cards are bits. `may` is what each other seat could hold, and `out` all of that."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.rules = view.rules
        self.seat = view.seat
        self.trick = view.trick
        self.order = order_for(view.trump or NO_TRUMPS, view.joker_suit)
        self.bits = bits = bits_for(view.rules.pack, self.order)
        self.hand = bits.of(view.hand)
        self.following = self.holding(view.trick.led)
        self.misere = bool(view.contract and view.contract.is_misere)
        self.ruff_any_time = (
            view.rules.trump_any_time if self.order.has_trumps else view.rules.joker_any_time
        )
        self.may = [bits.pack] * view.rules.players
        self.played = [0] * view.rules.players
        self._barred = [
            barred_suits(view.rules, self.order, view.tricks, seat) for seat in range(len(self.may))
        ]
        # Cards known to be in another hand, and so not among the discards.
        self.placed = 0
        for trick in (*view.tricks, view.trick):
            self._watch(trick)
        self.unseen = bits.pack & ~(self.hand | sum(self.played) | self._recall_exchange())
        self._see_shown_cards()
        self.may = [
            cards & self.unseen if seat != view.seat and view.hand_sizes[seat] else 0
            for seat, cards in enumerate(self.may)
        ]
        others = [
            seat for seat in view.trick.seats or range(view.rules.players) if seat != view.seat
        ]
        self.declaring = self.declares(view.seat)
        self.mates = [seat for seat in others if self.declares(seat) == self.declaring]
        self.foes = [seat for seat in others if seat not in self.mates]
        self.out, self.theirs = self.held_by(others), self.held_by(self.foes)

    def _watch(self, trick: Trick) -> None:
        bits = self.bits
        led = bits.suit[trick.led]
        for seat, card in zip(trick.seats, map(bits.bit.__getitem__, trick.cards), strict=False):
            self.played[seat] |= card
            if card & led or seat == trick.seats[0] or (card & bits.trumps and self.ruff_any_time):
                continue
            self.may[seat] &= ~led
            if self.misere and self.rules.joker == "strict" and not card & bits.trumps:
                self.may[seat] &= ~bits.trumps

    def _recall_exchange(self) -> int:
        """The cards that this seat discarded. Those it passed can be in no third hand."""
        discarded = 0
        for move, cards in self.view.exchanged:
            if move.to is None:
                discarded |= self.bits.of(cards)
            elif move.seat == self.seat:
                self._only(move.to, self.bits.of(cards))
        return discarded

    def _see_shown_cards(self) -> None:
        view = self.view
        if view.contractor is None:
            return
        if view.open_hand is not None:
            self.placed = self.may[view.contractor] = self.bits.of(view.open_hand)
        elif view.joker_suit:
            self.placed = self.bits.bit[JOKER]
        self._only(view.contractor, self.placed)

    def _only(self, holder: int, cards: int) -> None:
        self.may = [may if seat == holder else may & ~cards for seat, may in enumerate(self.may)]

    def declares(self, seat: int) -> bool:
        """With no contract, each seat plays as if its own side had bid."""
        contractor = self.view.contractor
        return same_side(self.rules, seat, self.seat if contractor is None else contractor)

    def held_by(self, seats: Iterable[int]) -> int:
        cards = 0
        for seat in seats:
            cards |= self.may[seat]
        return cards

    def holding(self, suit: Suit | None) -> int:
        return self.hand & self.bits.suit[suit]

    def top_of(self, suit: Suit | None) -> Card:
        return self.bits.top(self.holding(suit))

    def low_of(self, suit: Suit | None) -> Card:
        return self.bits.bottom(self.holding(suit))

    def suit_of(self, card: Card) -> Suit:
        suit = self.order.suits[card]
        assert suit is not None
        return suit

    def is_lowest(self, card: Card) -> bool:
        return not self.hand & self.bits.below(card)

    def is_highest(self, card: Card) -> bool:
        return not self.hand & self.bits.above(card)

    def is_under(self, card: Card, other: Card) -> bool:
        return bool(self.bits.bit[card] & self.bits.below(other))

    def would_win(self, card: Card) -> bool:
        return bool(self.bits.bit[card] & self.beats_best)

    def higher(self, card: Card) -> int:
        """How many higher cards of its suit the opponents could hold."""
        return (self.bits.above(card) & self.theirs).bit_count()

    def winners(self, suit: Suit | None) -> int:
        """The cards of a suit in hand that are higher than any the opponents could hold."""
        return self.holding(suit) & -(1 << (self.theirs & self.bits.suit[suit]).bit_length())

    def equals(self, card: Card) -> int:
        """This card and those in hand that touch it, with no live card in between."""
        bits = self.bits
        live = self.out | bits.of(self.trick.cards)
        above = bits.above(card) & live
        below = bits.below(card) & live
        between = ((above & -above) - 1) & -(1 << below.bit_length())
        return self.holding(self.order.suits[card]) & between

    def is_void(self, seat: int, suit: Suit | None) -> bool:
        return not self.may[seat] & self.bits.suit[suit]

    def ruffers(self, seats: Iterable[int], suit: Suit | None) -> list[int]:
        """The seats that are known to have none of a plain suit, and could still hold a trump."""
        if suit == self.bits.ruffing_suit:
            return []
        void = [s for s in seats if self.is_void(s, suit) and suit not in self._barred[s]]
        return [seat for seat in void if self.may[seat] & self.bits.trumps]

    @property
    def trumps(self) -> int:
        return self.hand & self.bits.trumps

    @property
    def their_trumps(self) -> int:
        return self.theirs & self.bits.trumps

    @cached_property
    def plain_suits(self) -> list[Suit]:
        """The suits in hand other than trumps, longest first."""
        suits = [suit for suit in SUITS if suit != self.order.trump and self.holding(suit)]
        return sorted(suits, key=lambda suit: -self.holding(suit).bit_count())

    @cached_property
    def legal(self) -> int:
        return self.bits.of({card_in(play) for play in plays_among(self.view.legal_moves)})

    @cached_property
    def wanted(self) -> int:
        """The tricks that this side still needs, to make the contract or to beat it."""
        needed = tricks_needed(self.view)
        return needed.to_make if self.declaring else needed.to_beat

    @cached_property
    def best(self) -> Card:
        """The card that is winning the trick so far."""
        return winning_card(self.trick.cards, self.trick.led, self.order)

    @cached_property
    def beats_best(self) -> int:
        """Every card of the pack that would take the lead in this trick."""
        return self.bits.beating(self.best)

    @cached_property
    def winner(self) -> int:
        return self.trick.seats[self.trick.cards.index(self.best)]

    @cached_property
    def later_foes(self) -> list[int]:
        return [s for s in self.trick.seats[len(self.trick.cards) + 1 :] if s in self.foes]

    @cached_property
    def later_mates(self) -> list[int]:
        return [s for s in self.trick.seats[len(self.trick.cards) + 1 :] if s in self.mates]
