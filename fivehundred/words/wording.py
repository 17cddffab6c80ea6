"""Putting claims into words.

A blank takes a card, a suit, a call, a number, or several of one of these. After a colon it
may have:

- `title` for a card with its bower's title, `rank` for "an ace", and `code` for "AH";
- `one` for a suit's singular;
- `or` for a list of choices, and `few` for cards that are counted if there are over three;
- `who` or `whose` for a seat, and `side` for a side;
- `#` for a number in figures, `score` for a score, `none` for a number in words that may be
  nought, or a noun for it to count.

A template that ends in a comma begins the next claim's sentence. One that begins with a comma or
a colon carries on the last claim's.
"""

from collections.abc import Iterable, Sequence
from string import Formatter
from typing import Any

from ..core.cards import NO_TRUMPS, RANK_WORDS, Card, Cards, Suit
from ..core.english import capital, counted, in_words, listed, signed
from ..core.moves import PASS, Call, Move, NamedJoker
from ..core.order import Order, order_for
from ..core.rules import Rules
from ..core.seats import seat_name, side_name, south
from .claims import Claim
from .phrases import PHRASES


def move_label(rules: Rules, move: Move) -> str:
    if isinstance(move, Call):
        return "a pass" if move == PASS else rules.label(move)
    if isinstance(move, NamedJoker):
        suit = f"as a {move.suit.singular}" if move.suit else "with no suit"
        return f"{move.card.label} {suit}"
    return listed(move) if isinstance(move, Cards) else move.label


def title(card: Card, order: Order) -> str:
    """A card's label, with its title when it is a bower: "J♦ (the left bower)"."""
    if card == order.right_bower:
        return f"{card.label} (the right bower)"
    return f"{card.label} (the left bower)" if card == order.left_bower else card.label


def _a_rank(card: Card) -> str:
    word = RANK_WORDS[card.rank]
    return f"{'an' if word[0] in 'ae' else 'a'} {word}"


class Writer(Formatter):
    """Fills templates for the player in seat `you`."""

    def __init__(
        self, rules: Rules, order: Order, you: int, side_names: Sequence[str] = ()
    ) -> None:
        self.rules = rules
        self.order = order
        self.you = you
        self.side_names = side_names

    def write(self, said: Claim) -> str:
        jokers = "the jokers" if self.rules.two_jokers else "the joker"
        return self.format(PHRASES[said.kind], jokers=jokers, **said.fields)

    def write_all(self, claims: Iterable[Claim], start: str = "") -> str:
        text = start
        for said in map(self.write, claims):
            if said[0] in ",:":
                text = text.removesuffix(".") + said
            elif text.endswith(","):
                text += f" {said}"
            else:
                text += f" {capital(said)}"
        return text.strip()

    def card(self, card: Card, spec: str) -> str:
        if spec == "title":
            return title(card, self.order)
        if spec == "rank":
            return _a_rank(card)
        return str(card) if spec == "code" else card.label

    def suit(self, suit: Suit, spec: str) -> str:
        return suit.singular if spec == "one" else suit.plural

    def seat(self, seat: int) -> str:
        return "you" if seat == self.you else seat_name(self.rules, seat)

    def side(self, side: int) -> str:
        return self.side_names[side] if self.side_names else side_name(self.rules, side, self.you)

    def number(self, number: int, spec: str) -> str:
        match spec:
            case "who":
                return self.seat(number)
            case "whose":
                return "your" if number == self.you else f"{self.seat(number)}'s"
            case "side":
                return self.side(number)
            case "#":
                return f"{number:,}"
            case "score":
                return signed(number)
            case "none":
                return in_words(number) if number else "none"
        return counted(number, spec) if spec else in_words(number)

    def several(self, values: tuple[Any, ...], spec: str) -> str:
        if spec == "few" and len(values) > 3:
            suit = self.order.suits[values[0]]
            assert suit is not None
            return counted(len(values), suit.singular)
        words = (self.format_field(each, "" if spec in ("or", "few") else spec) for each in values)
        return listed(words, "or" if spec == "or" else "and")

    def format_field(self, value: Any, spec: str) -> str:
        if isinstance(value, Card):
            return self.card(value, spec)
        if isinstance(value, Suit):
            return self.suit(value, spec)
        if isinstance(value, Call | NamedJoker):
            return move_label(self.rules, value)
        if isinstance(value, int):
            return self.number(value, spec)
        if isinstance(value, tuple):
            return self.several(value, spec)
        return format(value, spec)


def worded(
    claims: Iterable[Claim],
    rules: Rules,
    order: Order | None = None,
    *,
    you: int | None = None,
    side_names: Sequence[str] = (),
) -> str:
    """Claims about the rules, as seat `you` (South by default) hears them."""
    seat = south(rules) if you is None else you
    return Writer(rules, order or order_for(NO_TRUMPS), seat, side_names).write_all(claims)
