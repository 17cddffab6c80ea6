"""Dealing in packets, and meeting the kitty."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from fivehundred.core.cards import Card, Cards
from fivehundred.core.chance import Chance
from fivehundred.core.dealing import Packet, deal_out, packets
from fivehundred.core.english import capital, counted, in_words
from fivehundred.core.rules import Rules
from fivehundred.core.seats import south, who
from fivehundred.puzzles import Verdict

from ...scenes.layout import Seating, by_printed_suit
from ...scenes.scene import Button, Flight, Pile, Scene, seat_id
from ..base import Exercise
from ..tap_one import Point

PILE, REST = "pile", "deal-the-rest"
PACKET_PAUSE = 300


def _place(packet: Packet) -> str:
    return PILE if packet.seat is None else seat_id(packet.seat)


def flight_of(rules: Rules, packet: Packet, dealer: int) -> list[Flight]:
    if packet.seat in (dealer, south(rules)):
        return []
    return [Flight(seat_id(dealer), _place(packet), packet.size)]


def dealt_so_far(rules: Rules, count: int, hand: Sequence[Card], dealer: int) -> Scene:
    """The table once this many packets are dealt. South's cards come in `hand`'s order."""
    you = south(rules)
    seating = Seating(rules)
    held = 0
    kitty = 0
    seating[dealer].roles.append("dealer")
    for seat, size in packets(rules, dealer)[:count]:
        if seat is None:
            kitty = size
        elif seat == you:
            held += size
        else:
            seating[seat].backs += size
    return Scene(
        seats=seating.seats,
        room_for_trick=True,
        pile=Pile("Kitty", [None] * kitty),
        hand=by_printed_suit(hand[:held]),
    )


class DealTheCards(Exercise):
    """The learner places the first round and the kitty; the other rounds then deal themselves."""

    hints = ("Start on your left, go clockwise, and serve yourself last. Then comes the middle.",)

    def __init__(self, rules: Rules, seed: int) -> None:
        super().__init__(rules)
        self._you = south(rules)
        self._packets = packets(rules, self._you)
        self._dealt = 0
        pack = Chance(seed).shuffled(rules.cards)
        seats = []
        for packet in self._packets:
            seats += [packet.seat] * packet.size
        self._hand = [card for card, seat in zip(pack, seats, strict=True) if seat == self._you]
        self._flights: list[Flight] = []

    def scene(self) -> Scene:
        scene = dealt_so_far(self.rules, self._dealt, self._hand, south(self.rules))
        left = sum(packet.size for packet in self._packets[self._dealt :])
        scene.facts = [f"{left} cards to deal"]
        scene.flights = self._flights
        if self.solved:
            scene.prompt = "The cards are dealt."
        elif self._dealt > self.rules.players:
            scene.prompt = "Now four cards each, and then three each."
            scene.choices = [Button(REST, "Deal the rest", primary=True)]
            scene.pickable = [REST]
        else:
            cards = in_words(self._packets[self._dealt].size)
            scene.prompt = f"You deal. Tap where the next packet of {cards} goes."
            scene.pickable = [*(seat.id for seat in scene.seats), PILE]
        return scene

    def act(self, picks: list[str]) -> Iterator[int]:
        self._flights = []
        if picks != self.solution():
            due = self._packets[self._dealt].seat
            self.wrong(
                "Everyone has three cards, so this packet goes face down in the middle."
                if due is None
                else f"The packets go clockwise from your left, so this one is for "
                f"{who(self.rules, due)}.",
                picks,
            )
        elif picks == [REST]:
            while self._dealt < len(self._packets):
                self._deal_one()
                yield PACKET_PAUSE
            self._flights = []
            kitty = counted(self.rules.kitty_size, "card")
            self.right(f"Three, four and three make ten cards each, with {kitty} in the middle.")
        else:
            seat, size = self._deal_one()
            to = "the middle" if seat is None else who(self.rules, seat)
            self.spoken.append(f"{capital(counted(size, 'card'))} to {to}.")

    def _deal_one(self) -> Packet:
        packet = self._packets[self._dealt]
        self._dealt += 1
        self._flights = flight_of(self.rules, packet, south(self.rules))
        return packet

    def solution(self) -> list[str]:
        return [REST if self._dealt > self.rules.players else _place(self._packets[self._dealt])]


def meet_the_kitty(rules: Rules, seed: int) -> Point:
    you = south(rules)
    hands, kitty = deal_out(rules, you, Chance(seed).shuffled(rules.cards))

    def scene(face_up: Cards | None) -> Scene:
        return Scene(
            "Tap the cards that belong to nobody yet.",
            seats=Seating(rules, len(hands[you])).seats,
            room_for_trick=True,
            pile=Pile("Kitty", list(face_up or [None] * len(kitty))),
            hand=by_printed_suit(hands[you]),
        )

    verdicts = {
        seat_id(seat): Verdict(False, f"Those ten cards belong to {who(rules, seat)}.")
        for seat in range(rules.players)
    }
    verdicts[PILE] = Verdict(
        True,
        f"That is the kitty: {rules.pack} cards, less ten for each player, leaves "
        f"{in_words(len(kitty))}.",
    )
    return Point(rules, scene(None), verdicts, ["Look in the middle of the table."], scene(kitty))
