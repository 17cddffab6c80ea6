"""Building the game: the pack, a card's suit, the trick's winner and the legal cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from fivehundred.core.cards import ALL_CARDS, PACKS, SUITS, Card, Cards, Suit
from fivehundred.core.chance import Chance
from fivehundred.core.english import listed, sentences
from fivehundred.core.notation import read_cards
from fivehundred.core.order import order_for
from fivehundred.core.play import Turn, legal_plays, refusal
from fivehundred.core.rules import STANDARD
from fivehundred.core.tricks import beating, trick_winner
from fivehundred.errors import quote
from fivehundred.words.reasons import refusal_in_words, suit_note, why_allowed, why_beats
from fivehundred.words.wording import worded

from . import solutions
from .answers import CARDS, PACK, one_text
from .checking import Arguments, Comparison, Explanation, Problem
from .report import Row

# Hearts come first, so that most counter-examples are in the suit of the notebook's examples.
TRUMPS = [str(suit) for suit in reversed(SUITS)]
# One card of each sort that the rules tell apart.
_TELLING_CARDS = read_cards("AS 5S AH 5H AD 5D AC 5C JH JD JS JC JK")
_RANDOM_CASES, _MOST_DRAWN = 1000, 13


def _with_trumps(trump: str) -> str:
    return f"With {Suit(trump).plural} as trumps"


def _without_one(cards: list[Card]) -> Iterator[list[Card]]:
    for place in range(len(cards)):
        yield cards[:place] + cards[place + 1 :]


def _explain_pack(given: Sequence[str] | None, size: int) -> Explanation:
    about = f"For a pack of {size}"
    if given is None:
        return Explanation(about)
    if strangers := [text for text in given if text not in ALL_CARDS]:
        return Explanation(
            about, f"{quote(strangers[0])} is not written as 'AS', '10H' or 'JK' is."
        )
    counts = Counter(given)
    faults = {
        "Missing": [card for card in PACKS[size] if card not in counts],
        "Not in this pack": [Card(card) for card in counts if card not in PACKS[size]],
        "There more than once": [Card(card) for card in counts if counts[card] > 1],
    }
    rows: list[Row] = []
    for caption, cards in faults.items():
        if len(cards) > _MOST_DRAWN:
            caption += f", with {len(cards) - _MOST_DRAWN} more"
        rows.append((caption, cards[:_MOST_DRAWN]))
    return Explanation(about, rows=rows)


def _each_card() -> Iterator[Arguments]:
    for trump in TRUMPS:
        for card in reversed(STANDARD.cards):
            yield card, trump


def _explain_suit(_: str | None, card: Card, trump: str) -> Explanation:
    why = worded(suit_note(card, order_for(Suit(trump))), STANDARD)
    why = why or "It belongs to the suit printed on it."
    return Explanation(_with_trumps(trump), why, [("The card", [card])])


def _tricks() -> Iterator[Arguments]:
    """Every trick of two cards, longer ones at random, and last a lead on its own."""
    for cards in (_TELLING_CARDS, STANDARD.cards):
        for trump in TRUMPS:
            for pair in permutations(cards, 2):
                if cards is _TELLING_CARDS or not set(pair) <= set(_TELLING_CARDS):
                    yield list(pair), trump
    chance = Chance("tricks")
    for size in (3, 4):
        for cards in (_TELLING_CARDS, STANDARD.cards):
            for _ in range(_RANDOM_CASES // 2):
                yield chance.sample(cards, size), chance.pick(TRUMPS)
    for card, trump in _each_card():
        yield [card], trump


def _shorter_tricks(trick: list[Card], trump: str) -> Iterator[Arguments]:
    if len(trick) > 2:
        for shorter in _without_one(trick):
            yield shorter, trump


def _explain_winner(given: str | None, trick: list[Card], trump: str) -> Explanation:
    order = order_for(Suit(trump))
    why = "The winner is one of the cards of the trick."
    if given in trick:
        winner = trick_winner(trick, trump)
        led = order.suits[trick[0]]
        why = worded(why_beats(beating(winner, Card(given), led, order)), STANDARD, order)
    return Explanation(_with_trumps(trump), why, [("The trick, lead first", trick)])


def _turns() -> Iterator[Arguments]:
    """Two cards in answer to a lead, in every telling way, and then whole hands at random."""
    for trump in TRUMPS:
        for lead in _TELLING_CARDS:
            for hand in combinations(_TELLING_CARDS.without([lead]), 2):
                yield list(hand), [lead], trump
    chance = Chance("turns")
    for _ in range(_RANDOM_CASES):
        played = chance.between(0, 3)
        cards = chance.sample(STANDARD.cards, played + chance.between(1, 10))
        yield cards[played:], cards[:played], chance.pick(TRUMPS)


def _smaller_turns(hand: list[Card], trick: list[Card], trump: str) -> Iterator[Arguments]:
    if len(hand) > 2:
        for smaller in _without_one(hand):
            yield smaller, trick, trump
    for shorter in _without_one(trick):
        if shorter:
            yield hand, shorter, trump


def _turn(hand: list[Card], trick: list[Card], trump: str) -> Turn:
    order = order_for(Suit(trump))
    led = order.suits[trick[0]] if trick else None
    return Turn(STANDARD, order, Cards(hand), Cards(trick), led)


def _legal(hand: list[Card], trick: list[Card], trump: str) -> list[str]:
    return list(legal_plays(_turn(hand, trick, trump)))


def _explain_legal(
    given: Sequence[str] | None, hand: list[Card], trick: list[Card], trump: str
) -> Explanation:
    turn = _turn(hand, trick, trump)
    why = ""
    if given is not None:
        why = _why_other_cards(given, turn)
    about = _with_trumps(trump) + ("" if trick else " and nothing led yet")
    return Explanation(about, why, [("The trick, lead first", trick), ("The hand", hand)])


def _why_other_cards(given: Sequence[str], turn: Turn) -> str:
    for text in given:
        if text not in turn.hand:
            return f"{quote(text)} is not in the hand."
        if refused := refusal(turn, Card(text)):
            return refusal_in_words(refused)
    missed = [card for card in turn.hand if card in legal_plays(turn) and card not in given]
    labels = listed(card.label for card in missed)
    why = worded(why_allowed(missed[0], turn), STANDARD, turn.order)
    return sentences(f"You left out {labels}.", why)


PROBLEMS = {
    "make-pack": Problem(
        solutions.make_pack,
        "List the joker and then every card, from the aces down, with the red suits first in each "
        "rank. Each pack is the start of that list.",
        Comparison(
            PACK, lambda: [(33,), (43,), (45,)], lambda size: list(PACKS[size]), _explain_pack
        ),
    ),
    "effective-suit": Problem(
        solutions.effective_suit,
        "The printed suit is card[-1]. Two cards are exceptions: find the left bower with a dict "
        "from each suit to the other of its colour.",
        Comparison(
            one_text("a suit: 'S', 'C', 'D' or 'H'"),
            _each_card,
            lambda card, trump: str(order_for(Suit(trump)).suits[card]),
            _explain_suit,
        ),
    ),
    "trick-winner": Problem(
        solutions.trick_winner,
        "Give each card a number for its strength in this trick, and use max with a key. The suit "
        "led is the effective suit of trick[0].",
        Comparison(
            one_text("one card, such as 'JD'"),
            _tricks,
            trick_winner,
            _explain_winner,
            _shorter_tricks,
        ),
        builds_on=("effective-suit",),
    ),
    "legal-cards": Problem(
        solutions.legal_cards,
        "Use effective_suit on the lead and on each card of the hand. Then think of an empty "
        "trick, and of a hand that cannot follow.",
        Comparison(CARDS, _turns, _legal, _explain_legal, _smaller_turns),
        builds_on=("effective-suit",),
    ),
}
