"""Which card wins this trick?"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, Self

from ...core.cards import ACE, JACK, SUITS, Card, Cards
from ...core.chance import Chance
from ...core.order import Order, order_for
from ...core.rules import Rules
from ...core.seats import check_seat
from ...core.tricks import beating
from ...words.claims import Claims, claim
from ...words.reasons import suit_notes, why_beats, why_wins
from ..base import EASY, HARD, MEDIUM, CardPuzzle, one_of, require
from ..diagnosis.belief import TRUTH, Belief
from .drawing_cards import no_trump_order, some_cards, some_order, with_one_changed


class TrickPattern(NamedTuple):
    """What a trick should show. `shows` gets the winner, the trick and the order."""

    shows: Callable[[Card, Cards, Order], object]
    weight: int = 1
    earliest_winner: int = 0
    trumps: bool = True


def _outranked(winner: Card, trick: Cards, order: Order) -> bool:
    """A card that looks higher than the winner loses."""
    return any(card.rank > winner.rank for card in trick)


def _ruffs(trick: Cards, order: Order) -> Cards:
    return Cards(() if order.is_trump(trick[0]) else filter(order.is_trump, trick))


def _has_the_ace_of_trumps(trick: Cards, order: Order) -> bool:
    return any(card.rank == ACE and order.is_trump(card) for card in trick)


_OVERRUFF = TrickPattern(lambda w, t, o: w in _ruffs(t, o)[1:], 2, earliest_winner=2)
_THEMES = {
    EASY: (
        TrickPattern(lambda w, t, o: len(o.in_suit(t, w.suit)) > 2),
        TrickPattern(_outranked, 2),
    ),
    MEDIUM: (
        TrickPattern(lambda w, t, o: not o.is_trump(w) and _outranked(w, t, o)),
        TrickPattern(lambda w, t, o: o.is_trump(t[0]) and _outranked(w, t, o)),
        TrickPattern(lambda w, t, o: len(_ruffs(t, o)) == 1 and _outranked(w, t, o), 3, 1),
        _OVERRUFF,
    ),
    HARD: (
        TrickPattern(lambda w, t, o: w == o.left_bower and _outranked(w, t, o), 6),
        TrickPattern(lambda w, t, o: w == o.right_bower and o.left_bower in t, 3),
        TrickPattern(lambda w, t, o: w == o.right_bower and any(c.rank > JACK for c in t)),
        # Against the left bower, choosing that ace could come of either of two misconceptions.
        TrickPattern(lambda w, t, o: w == o.right_bower and _has_the_ace_of_trumps(t, o), 3),
        TrickPattern(lambda w, t, o: w.is_joker and (o.right_bower in t or o.left_bower in t)),
        TrickPattern(lambda w, t, o: w.rank < JACK and any(c.rank == JACK for c in t), 2),
        _OVERRUFF,
        TrickPattern(
            lambda w, t, o: any(c.rank == JACK for c in o.in_suit(t, w.suit)[1:]), 1, 0, False
        ),
        TrickPattern(lambda w, t, o: any(c.is_joker for c in t), 3, 1, False),
    ),
}


@dataclass(frozen=True)
class WhichCardWins(CardPuzzle[Card]):
    trick: Cards
    leader: int = 0

    kind = "which-card-wins"
    question = "Which card wins this trick?"
    probes: ClassVar = {
        "highest-card-wins": EASY,
        "ace-is-low": EASY,
        "bid-order-in-tricks": EASY,
        "colour-is-suit": EASY,
        "trump-must-be-higher": MEDIUM,
        "ace-tops-trumps": HARD,
        "left-bower-stays-home": HARD,
        "bowers-swapped": HARD,
        "every-jack-is-a-bower": HARD,
        "bowers-in-no-trumps": HARD,
    }
    themed = True
    told_apart = tuple(probes)
    sharpening_tries = 80

    def __post_init__(self) -> None:
        players = self.rules.players
        require(len(self.trick) == players, f"A whole trick at this table has {players} cards.")
        check_seat(self.rules, self.leader)
        self._check_cards(self.trick)
        self._check_lead(self.trick)

    def _hints(self) -> tuple[Claims, ...]:
        start = claim("lead_then_trumps" if self.order.has_trumps else "start_with_the_lead")
        return ([start], what_wins(self.trick, self.order))

    def _varied(self, chance: Chance, level: int) -> Self | None:
        trick = varied_trick(chance, self.rules, self.order, level, self.trick)
        return replace(self, trick=trick) if trick else None

    def _solve(self, belief: Belief) -> tuple[Card, ...]:
        return (belief.winner(self.trick, self.order),)

    def _read(self, answer: Any) -> Card:
        return one_of(answer, self.trick, "in this trick")

    def _why_right(self, answer: Card) -> Claims:
        return why_wins(self.trick, self.order.suits[self.trick[0]], self.order)

    def _why_wrong(self, answer: Card) -> Claims:
        return why_loses(answer, self.trick, self.order)

    @classmethod
    def _candidates(cls, chance: Chance, rules: Rules, level: int) -> Iterator[Self]:
        while True:
            # The winner's place comes first, so that no place is a good guess.
            place = chance.below(rules.players)
            themes = [t for t in _THEMES[level] for _ in range(t.weight)]
            theme = chance.pick([t for t in themes if t.earliest_winner <= place])
            trick, order = _themed_trick(chance, rules, level, theme, place)
            leader = chance.below(rules.players)
            yield cls(rules, order.trump, trick, leader, joker_suit=order.joker_suit)


def _themed_trick(
    chance: Chance, rules: Rules, level: int, theme: TrickPattern, place: int
) -> tuple[Cards, Order]:
    while True:
        if level != HARD:
            order = some_order(chance, rules, level)
        else:
            order = order_for(chance.pick(SUITS)) if theme.trumps else no_trump_order(chance, rules)
        cards = list(some_cards(chance, rules, order, level, rules.players)[0])
        winner = TRUTH.winner(tuple(cards), order)
        cards.remove(winner)
        trick = Cards((*cards[:place], winner, *cards[place:]))
        still_wins = order.suits[trick[0]] and TRUTH.winner(trick, order) == winner
        if still_wins and theme.shows(winner, trick, order):
            return trick, order


def varied_trick(
    chance: Chance, rules: Rules, order: Order, level: int, trick: Cards
) -> Cards | None:
    """The trick with its losers changed, if the same card wins and for as good a reason."""
    led = order.suits[trick[0]]
    winner = TRUTH.winner(trick, order)
    assert led is not None
    other = with_one_changed(chance, rules, order, level, trick, led)
    if chance.happens(0.3):
        losers = iter(chance.shuffled(other.without([winner])))
        other = Cards(card if card == winner else next(losers) for card in other)
    if order.suits[other[0]] is None or TRUTH.winner(other, order) != winner:
        return None
    shown = [theme for theme in _THEMES[level] if theme.shows(winner, trick, order)]
    return other if all(theme.shows(winner, other, order) for theme in shown) else None


def why_loses(card: Card, trick: tuple[Card, ...], order: Order) -> Claims:
    """Why a card of the trick is not its winner."""
    led = order.suits[trick[0]]
    reason = why_beats(beating(TRUTH.winner(trick, order), card, led, order))
    return reason if order.strength(card, led) else [*suit_notes(trick[:1], order), *reason]


def what_wins(trick: Cards, order: Order) -> Claims:
    """The rule that decides a trick, short of the card itself."""
    if any(order.suits[card] is None for card in trick):
        rule = claim("jokers_beat_all")
    elif any(map(order.is_trump, trick)):
        rule = claim("highest_trump_wins", trumps=order.trump)
    else:
        rule = claim("highest_led_wins", led=order.suits[trick[0]])
    return [*suit_notes(trick, order), rule]
