"""Proving that one way of playing succeeds however the hidden cards lie.

The other hands are never dealt. Each other seat, a partner too, may play any unseen card for which
some layout still fits everything seen. The hero answers knowing only the cards played, so a win in
this game is one line that works on every layout.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import product
from math import factorial, prod
from operator import sub
from typing import NamedTuple

from ..core.bits import SUITS_AND_JOKERS, bits_for
from ..core.cards import SUITS, Cards, Suit
from ..core.chance import Chance
from ..core.deal import Deal
from ..core.moves import Play, card_in, name_joker
from ..core.play import suit_led_by
from ..errors import SolverError

MOST_STEPS = 200_000
# Suitless jokers are a fifth suit. Sets of suits are bits.
_JOKERS, _FOUR_SUITS = 4, 0b1111
Numbers = tuple[int, ...]
# A card's bit, its suit, and the suit that a lead asks for.
Step = tuple[int, int, int]


class ProofState(NamedTuple):
    """Seats are places in `Proof.seats`. `short` is the tricks still wanted, or in a misère the
    tricks that the contractor has yet to be given. `barred` has the suits barred to each joker."""

    hand: int
    unseen: int
    voids: Numbers
    barred: Numbers
    sizes: Numbers
    short: int
    suits_led: int
    turn: int
    played: int = 0
    led: int = 0
    best: int = 0
    beaten_by: int = 0
    winner: int = 0


@lru_cache(maxsize=1 << 16)
def _fits(counts: Numbers, voids: Numbers, sizes: Numbers) -> bool:
    """Hall's condition. Cards beyond what the hands hold are out of play, and may be any."""
    buried = sum(counts) - sum(sizes)
    groups = [(0, 0)]
    for suit, count in enumerate(counts):
        groups += [(group | 1 << suit, total + count) for group, total in groups if count]
    return all(
        total <= buried + sum(n for n, void in zip(sizes, voids, strict=True) if group & ~void)
        for group, total in groups
    )


@lru_cache(maxsize=1 << 12)
def _ways(counts: Numbers, voids: Numbers, room: Numbers, suit: int = 0) -> int:
    if suit == len(counts):
        return 1
    limits = [0 if void >> suit & 1 else n for n, void in zip(room, voids, strict=True)]
    return sum(
        factorial(counts[suit])
        // prod(map(factorial, shares))
        * _ways(counts, voids, tuple(map(sub, room, shares)), suit + 1)
        for shares in product(*(range(min(n, counts[suit]) + 1) for n in limits))
        if sum(shares) == counts[suit]
    )


def _with(numbers: Numbers, at: int, number: int) -> Numbers:
    return (*numbers[:at], number, *numbers[at + 1 :])


class Proof:
    """The search for a sure line by the hero, from a `deal` whose first trick is yet to be led.

    Of the other hands it uses only which cards are among them, mixed with the `buried` ones.
    """

    def __init__(
        self,
        deal: Deal,
        hero: int,
        need: int,
        voids: Mapping[int, set[Suit]],
        buried: Cards,
        most_steps: int,
    ) -> None:
        rules = deal.rules
        self.seats = deal.trick.seats
        self.bits = bits = bits_for(rules.pack, deal.order)
        self._suits, self._hero = tuple(bits.suit.values()), self.seats.index(hero)
        self._misere = deal.declared.bid.is_misere
        self._strict = rules.joker == "strict"
        self._any_time = rules.trump_any_time if deal.order.has_trumps else rules.joker_any_time
        declaring = [deal.declares(seat) for seat in self.seats]
        self._wants_tricks = not (self._misere and declaring[self._hero])
        self._counts = [d == (self._misere or declaring[self._hero]) for d in declaring]
        self._known: dict[object, bool] = {}
        self.steps = 0
        self.most_steps = most_steps
        others = [seat for seat in self.seats if seat != hero]
        self._bars = rules.bars_the_joker and not deal.order.has_trumps
        shown = tuple(sum(1 << SUITS.index(s) for s in voids.get(seat, ())) for seat in self.seats)
        self.start = ProofState(
            bits.of(deal.hands[hero]),
            bits.of(buried) + sum(bits.of(deal.hands[seat]) for seat in others),
            shown,
            (0,) * len(shown),
            tuple(0 if seat == hero else len(deal.hands[seat]) for seat in self.seats),
            1 if self._misere else need,
            sum(1 << SUITS.index(suit) for suit in set(deal.led_earlier)),
            0,
        )

    def _lengths(self, cards: int) -> Numbers:
        return tuple([(cards & suit).bit_count() for suit in self._suits])

    def after(self, state: ProofState, play: Play) -> ProofState:
        order = self.bits.order
        suit = SUITS_AND_JOKERS.index(order.suits[card_in(play)])
        led = SUITS_AND_JOKERS.index(suit_led_by(play, order))
        return self._after(state, (self.bits.bit[card_in(play)], suit, led))

    def _shown_void(self, state: ProofState, suit: int) -> int:
        """The suits that a seat cannot hold, if it plays this one now."""
        if not state.played:
            return _FOUR_SUITS if suit == _JOKERS and not self._nameable(state) else 0
        ruffs = bool(self._suits[suit] & self.bits.trumps)
        if ruffs and state.barred[state.turn] >> state.led & 1:
            is_forced = self._misere and self._strict
            return 1 << state.led if is_forced else _FOUR_SUITS
        if suit == state.led or (ruffs and self._any_time):
            return 0
        has_no_joker = self._misere and self._strict and not ruffs
        return 1 << state.led | (1 << _JOKERS if has_no_joker else 0)

    def _nameable(self, state: ProofState) -> list[int]:
        """The suits that the leader's joker may name, while the hand has another kind of card."""
        ruled_out = state.barred[state.turn] | (state.suits_led if self._strict else 0)
        return [suit for suit in range(4) if not ruled_out >> suit & 1]

    def _after(self, state: ProofState, step: Step) -> ProofState:
        hand, unseen, voids, barred, sizes, short, suits_led, turn = state[:8]
        played, led, best, over, winner = state[8:]
        card, suit, named = step
        if self._bars and played and suit != led:
            barred = _with(barred, turn, barred[turn] | 1 << led)
        if turn != self._hero:
            voids = _with(voids, turn, voids[turn] | self._shown_void(state, suit))
            sizes = _with(sizes, turn, sizes[turn] - 1)
        hand = hand & ~card
        unseen = unseen & ~card
        led = led if played else named
        if not played or card & over:
            trumps = self.bits.trumps
            best, winner = card, turn
            over = self._suits[suit] & -(card << 1) | (0 if card & trumps else trumps)
        if played + 1 == len(sizes):
            if self._counts[winner]:
                short -= 1
            return ProofState(
                hand, unseen, voids, barred, sizes, short, suits_led | 1 << led, winner
            )
        turn = (turn + 1) % len(sizes)
        trick = played + 1, led, best, over, winner
        return ProofState(hand, unseen, voids, barred, sizes, short, suits_led, turn, *trick)

    def _playable_suits(self, state: ProofState) -> Iterator[int]:
        if state.turn == self._hero:
            held = sum(1 << at for at, suit in enumerate(self._suits) if state.hand & suit)
            yield from (
                s for s in range(5) if held >> s & 1 and not held & self._shown_void(state, s)
            )
            return
        counts = self._lengths(state.unseen)
        turn = state.turn
        sizes = _with(state.sizes, turn, state.sizes[turn] - 1)
        for suit in sorted(range(5), key=lambda suit: suit != state.led):
            if counts[suit] and not state.voids[turn] >> suit & 1:
                voids = _with(state.voids, turn, state.voids[turn] | self._shown_void(state, suit))
                if _fits(_with(counts, suit, counts[suit] - 1), voids, sizes):
                    yield suit

    def _steps(self, state: ProofState) -> Iterator[Step]:
        """The plays to try: the top of each run of touching cards, and its bottom if contested."""
        is_hero = state.turn == self._hero
        own, other = (state.hand, state.unseen) if is_hero else (state.unseen, state.hand)
        for suit in self._playable_suits(state):
            names = [suit]
            if suit == _JOKERS and not state.played and state.hand.bit_count() > 1:
                unbarred = [s for s in range(4) if not state.barred[state.turn] >> s & 1]
                names = self._nameable(state) or unbarred
            cards = own & self._suits[suit]
            while cards:
                top = 1 << cards.bit_length() - 1
                run = cards & -(1 << ((other | state.best) & (top - 1)).bit_length())
                cards ^= run
                contested = not is_hero and (not state.played or top & state.beaten_by)
                for card in (top, run & -run) if contested and run != top else (top,):
                    yield from ((card, suit, named) for named in names or range(4))

    def _shape(self, state: ProofState) -> object:
        """What matters between tricks: whose each card is, from the top of its suit."""
        shape = []
        live = state.hand | state.unseen
        for suit in self._suits:
            cards = live & suit
            owners = 1
            while cards:
                low = cards & -cards
                cards = cards ^ low
                owners = 2 * owners + bool(low & state.hand)
            shape.append(owners)
        out = sum(1 << at for at, suit in enumerate(self._suits) if state.unseen & suit)
        voids = [void & out for void in state.voids]
        for_jokers = (state.suits_led, state.barred) if live & self._suits[_JOKERS] else ()
        return (*shape, *voids, state.short, state.turn, for_jokers)

    def is_sure(self, state: ProofState) -> bool:
        if state.played:
            return self._search(state)
        if not 0 < state.short <= state.hand.bit_count():
            return (state.short <= 0) == self._wants_tricks
        if (shape := self._shape(state)) not in self._known:
            self._known[shape] = self._search(state)
        return self._known[shape]

    def _search(self, state: ProofState) -> bool:
        self.steps += 1
        if self.steps > self.most_steps:
            raise SolverError(
                f"This ending is too large to prove: the limit is {self.most_steps:,} steps."
            )
        outcomes = (self.is_sure(self._after(state, step)) for step in self._steps(state))
        return any(outcomes) if state.turn == self._hero else all(outcomes)

    def spoiling_line(self, state: ProofState) -> list[tuple[int, Play]]:
        """Each seat's cards to the end, so that the hero fails from a state that is not sure."""
        line: list[tuple[int, Play]] = []
        while state.hand or state.played:
            step = next(s for s in self._steps(state) if not self.is_sure(self._after(state, s)))
            card = self.bits.top(step[0])
            play = card if step[1] == step[2] else name_joker(card, SUITS[step[2]])
            line.append((self.seats[state.turn], play))
            state = self._after(state, step)
        return line

    def layouts(self, state: ProofState) -> int:
        """How many ways the unseen cards can lie."""
        buried = state.unseen.bit_count() - sum(state.sizes)
        return _ways(self._lengths(state.unseen), (*state.voids, 0), (*state.sizes, buried))

    def some_layout(self, state: ProofState, chance: Chance) -> dict[int, int]:
        """Each seat's cards, in one of the layouts that fit."""
        hands = dict.fromkeys(self.seats, 0)
        unseen = state.unseen
        sizes = state.sizes
        for at in chance.shuffled(at for at, size in enumerate(sizes) for _ in range(size)):
            sizes = _with(sizes, at, sizes[at] - 1)
            barred = sum(suit for s, suit in enumerate(self._suits) if state.voids[at] >> s & 1)
            cards = chance.shuffled(
                map(self.bits.bit.__getitem__, self.bits.cards(unseen & ~barred))
            )
            card = next(c for c in cards if _fits(self._lengths(unseen ^ c), state.voids, sizes))
            hands[self.seats[at]] |= card
            unseen ^= card
        return hands | {self.seats[self._hero]: state.hand}
