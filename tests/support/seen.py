"""Reading the cards, calls and scores off a scene."""

import re

from tests.support.referee import JOKERS, RANKS
from tests.support.sheet_reader import MISERES

SUITS = dict(zip("♠♣♦♥", "SCDH", strict=True))
# The lowest black card, the lowest red card, and the jokers.
PACKS = {33: (7, 7, 1), 43: (5, 4, 1), 45: (4, 4, 1), 46: (4, 4, 2), 63: (2, 2, 1)}


def pack_of(size):
    black, red, jokers = PACKS[size]
    cards = {f"{rank}{s}" for s in "SCDH" for rank in RANKS[(black if s in "SC" else red) - 2 :]}
    absent = ("13S", "13C") if size == 63 else ("11", "12", "13")
    return {card for card in cards if not card.startswith(absent)} | set(JOKERS[-jokers:])


class Seen:
    """A scene, as a learner with the rules sheet reads it."""

    def __init__(self, scene, reader, exercise):
        self.scene, self.reader, self.exercise = scene, reader, exercise
        self.prompt, self.facts = scene.prompt, " | ".join(scene.facts)
        self.hand = [str(card) for card in scene.hand or ()]
        self.offered = [picked.rpartition(":")[2] for picked in scene.pickable]
        self.pack = pack_of(10 * reader.players + reader.kitty)
        self.numbers = [seat.id.removeprefix("seat:") for seat in scene.seats]
        self.contract = self.contractor = None
        if found := re.search(r"^(?:Contract: )?([^|]+) by ([\w-]+)", self.facts):
            (self.contract,) = reader.calls_in(found[1])
            names = [seat.name.lower() for seat in scene.seats]
            self.contractor = names.index(found[2].lower()) if names else 0
        trump, nominated = (self.sign_after(word) for word in ("Trumps", "Joker nominated"))
        played_as = self.contract if self.contract in MISERES else f"7{trump or 'NT'}"
        self.referee = reader.referee(played_as, nominated)
        # The seats run clockwise from the learner's, which is place 0.
        first = next((at for at, seat in enumerate(scene.seats) if seat.led), 0)
        turn = [*range(first, len(scene.seats)), *range(first)]
        self.players = [at for at in turn if scene.seats[at].played]
        self.trick = [str(scene.seats[at].played) for at in self.players]

    def sign_after(self, word):
        found = re.search(f"{word}: ([♠♣♦♥])", self.facts)
        return found and SUITS[found[1]]

    def is_friend(self, place):
        return place % self.reader.sides == 0

    @property
    def legal(self):
        return self.referee.legal(self.hand, self.trick, (), [self.sign_after("failed to follow")])

    def winner_after(self, card):
        return [*self.players, 0][self.referee.winner([*self.trick, card])]

    def above(self, card, cards):
        suit, height = self.referee.suit, self.referee.height
        return {c for c in cards if suit(c) == suit(card) and height(c) > height(card)}

    def trumps_in(self, cards):
        return {card for card in cards if self.referee.suit(card) == self.referee.trump}

    def panel(self, **having):
        return next(p for p in self.scene.panels if having.items() <= p.items())

    def cards_under(self, label):
        return {str(card) for row in self.panel(label=label)["rows"] for card in row}

    @property
    def bids(self):
        """Each bid on the table with its bidder's place, lowest first."""
        reader, seats = self.reader, enumerate(self.scene.seats)
        said = [(at, c) for at, seat in seats for s in seat.said for c in reader.calls_in(s)]
        return sorted(said, key=lambda own: sum(reader.beats(own[1], c) for _, c in said))

    @property
    def legal_calls(self):
        seats = self.scene.seats
        (dealer,) = [at for at, seat in enumerate(seats) if "dealer" in seat.roles]
        first_two = [((dealer + step) % len(seats), "pass") for step in (1, 2)]
        return self.reader.legal_calls(0, [*first_two, *self.bids])

    @property
    def tricks_by_side(self):
        tricks, sides = [seat.tricks or 0 for seat in self.scene.seats], self.reader.sides
        return [sum(tricks[side::sides]) for side in range(sides)]

    @property
    def our_score(self):
        return self.our_total_after([0] * self.reader.sides)

    def our_total_after(self, totals):
        side = self.contractor % self.reader.sides
        return self.reader.totals_after(totals, self.contract, side, self.tricks_by_side)[0]

    @property
    def totals(self):
        rows = [row for row in self.panel(type="sheet")["rows"] if row["label"] != "This deal"]
        return [int(cell["total"].replace("−", "-")) for cell in rows[-1]["cells"]]

    @property
    def past_tricks(self):
        rows = self.panel(type="tricks")["rows"]
        return [([*map(str, row["cards"])], row["led"]) for row in rows]

    @property
    def still_in_play(self):
        played = {card for cards, _ in self.past_tricks for card in cards}
        return self.pack - played - self.cards_under("Your discards")
