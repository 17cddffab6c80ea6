"""What is so, where a sentence is said."""

from .cards import Ranking, card_of, may_follow_with, may_ruff_at_will, pack, unless_barred, without
from .contracts import same_side, south


class Facts:
    """Plain values by name, and what follows from them.

    `move` is the move or answer that is spoken of, `trick` the cards on the table before it, and
    `position` every hand. A claim that needs a fact which is missing raises AttributeError.
    """

    ranking = Ranking()
    phase = "play"
    hand = trick = discards = calls = failed = ()
    named_suit = None
    is_misere = False

    def __init__(self, rules, **facts):
        self.rules, self.seat = rules, south(rules)
        self.__dict__.update(facts)

    def changed(self, **facts):
        return Facts(**self.__dict__ | facts)

    @property
    def pack(self):
        return pack(self.rules["pack"])

    @property
    def trump(self):
        return self.ranking.trump

    @property
    def card(self):
        return card_of(self.move)

    @property
    def suit(self):
        return self.ranking.suit(self.card)

    @property
    def led(self):
        return self.named_suit or self.ranking.suit(self.trick[0])

    @property
    def best(self):
        return self.ranking.winner(self.trick, self.led)

    @property
    def legal(self):
        if not self.trick:
            return self.position.legal()
        cards = may_follow_with(self.rules, self.ranking, self.hand, self.led, self.is_misere)
        return unless_barred(self.rules, self.ranking, cards, self.led, self.failed)

    @property
    def ruffs_at_will(self):
        return may_ruff_at_will(self.rules, self.ranking)

    def own(self, suit):
        return self.ranking.of(self.hand, suit)

    def takes(self, card):
        """Whether it beats the card that is winning."""
        return self.ranking.beats(card, self.best, self.led)

    def is_ours(self, seat):
        return same_side(self.rules, seat, self.seat)

    # The rest need a `position`.

    @property
    def winner(self):
        return self.position.trick.seats[self.trick.index(self.best)]

    @property
    def foes(self):
        declares = self.position.declares
        return [s for s in self.position.trick.seats if declares(s) != declares(self.seat)]

    @property
    def opponents(self):
        """Everyone on another side, which at a table of three sides is more than `foes`."""
        return [seat for seat in self.position.trick.seats if not self.is_ours(seat)]

    @property
    def later(self):
        return self.position.trick.seats[len(self.trick) + 1 :]

    @property
    def unseen(self):
        played = [card for trick in self.position.past for card in trick.cards]
        return without(self.pack, [*played, *self.trick, *self.hand, *self.discards])

    def held_by(self, seats):
        return [card for seat in seats for card in self.position.hands[seat]]

    def could_hold(self, seats):
        """The unseen cards, less the suits of which all these seats have shown out."""
        return [c for c in self.unseen if any(not self._has_shown_out(s, c) for s in seats)]

    def _has_shown_out(self, seat, card):
        ranking = self.position.ranking
        for trick in (*self.position.past, self.position.trick):
            played = dict(zip(trick.seats[1:], trick.cards[1:], strict=False)).get(seat)
            if played and trick.led == ranking.suit(card):
                allowed = may_follow_with(self.rules, ranking, [played, card], trick.led)
                if played not in allowed:
                    return True
        return False
