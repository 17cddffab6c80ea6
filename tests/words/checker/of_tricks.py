"""The puzzles about one trick, the order of cards and the pack.

`move` is the card given as the answer, and `chosen` the cards where several may be.
"""

from itertools import pairwise

from . import of_cards
from .cards import JOKERS, RANKS, SUITS, pack, printed_suit, rank, without
from .reading import Book


def _winners(f):
    """The legal cards that take the trick, lowest first."""
    cards = [card for card in f.legal if f.takes(card)]
    return sorted(cards, key=lambda card: (f.ranking.can_ruff(card), f.ranking.height(card)))


def _holds(f, cards):
    return set(cards or ()) == set(f.own(f.led))


def _is_barred(f, card):
    return card in f.hand and card not in f.legal


def _must_follow(f, or_trump, jokers):
    allowed = f.own(f.led) + (f.own(f.trump) if or_trump else []) + (jokers or [])
    return f.own(f.led) and set(f.legal) == set(allowed)


def _cannot_follow(f, card, trump, led, cards, number, suit):
    return (
        f.ranking.suit(card) == trump == f.trump
        and led == f.led
        and _is_barred(f, card)
        and (_holds(f, cards) if cards else len(f.own(suit)) == number)
    )


def _are_equal(f, cards):
    row = f.ranking.of(without(f.pack, f.trick), f.suit)
    places = sorted(row.index(card) for card in (f.card, *cards))
    return places[-1] - places[0] == len(cards) and not without(cards, _winners(f))


def _falls(f, cards):
    return all(f.ranking.over([high], low) for high, low in pairwise(cards))


def _left_out(f, words):
    """Whether these words say just what the table's pack lacks."""
    bought = pack(66 if f.rules["pack"] > 54 else 54)
    groups = {
        "every card below a 7": [c for c in bought if rank(c) in RANKS[:5]],
        "the 2s": [c for c in bought if rank(c) == "2"],
        "the 3s": [c for c in bought if rank(c) == "3"],
        "the two black 4s": ["4S", "4C"],
        "the two black 13s": ["13S", "13C"],
        "one joker": ["JK2"],
    }
    named = [card for group, cards in groups.items() if group in words for card in cards]
    return set(named) == set(without(bought, f.pack))


def _still_to_go(f, chosen):
    left = without(f.cards, chosen)
    is_joker_over = "JK2" not in f.pack and not without(JOKERS, left)
    return len(without(left, [*f.pack, *JOKERS])) + is_joker_over


def _is_size(f, size):
    return size == len(f.pack)


_GROUP = "(?:every card below a 7|the [23]s|the two black (?:4|13)s|one joker)"
_GROUPS = f"({_GROUP}(?:(?:, and |, | and ){_GROUP})*)"

_TO_PLAY = {
    "it is your turn": lambda f: f.seats[len(f.trick)] == f.seat,
    "you play last": lambda f: f.seats[-1] == f.seat == f.seats[len(f.trick)],
    "you hold (?:none|{cards})": _holds,
    "so you may play any card at all": lambda f: set(f.legal) == set(f.hand),
    "you must follow suit( or trump)?(?: or play {cards})?": _must_follow,
    "that holds back even {cards}": lambda f, cards: all(_is_barred(f, card) for card in cards),
    "you cannot play {card}": _is_barred,
    "you may (also )?play {card}": lambda f, also, card: card in f.legal and (f.chosen or not also),
    "{card} follows suit": lambda f, card: f.ranking.suit(card) == f.led,
    "{card} is a trump in {suit}, so it cannot follow a {suit} lead while you hold"
    " (?:{cards}|{n} {suit})": _cannot_follow,
    "with no trumps, {card} may be played only when you have none of the suit led": lambda f, c: (
        f.trump == "NT" and f.ranking.suit(c) is None and not f.ruffs_at_will
    ),
    "in a misère that means you must play {cards}": lambda f, cards: (
        f.is_misere and set(cards) == set(f.legal)
    ),
    "your table lets you play (?:a trump|{card}) although you could follow suit, so {card} is"
    " allowed": lambda f, joker, card: (
        f.own(f.led) and card in f.legal and (joker == card or f.ranking.is_trump(card))
    ),
    "{card} is winning": lambda f, card: card == f.best,
    "no card that you may play beats {card}": lambda f, card: card == f.best and not _winners(f),
    "you can win it": _winners,
    "no lower card of yours would do": lambda f: _winners(f)[0] == f.card,
    "{cards} would be just as good: no unseen card ranks between them": _are_equal,
    "{card} wins, but so does {card}, and that would leave you {card} for later": (
        lambda f, card, cheaper, kept: card == kept in _winners(f)[1:] and cheaper == _winners(f)[0]
    ),
    "{card} loses, just as you wanted": lambda f, card: not f.takes(card),
    "earlier you failed to follow {suit}, so at this table you may not play {card}"
    " to a {suit} lead": (
        lambda f, suit, card, led: suit == led == f.led and led in f.failed and card not in f.legal
    ),
    "you failed to follow {suit} earlier, but now nothing but a joker is allowed": lambda f, suit: (
        suit in f.failed and not any(map(f.ranking.suit, f.legal))
    ),
    "that (?:one )?is allowed": lambda f: f.card in f.legal,
    "{card} is allowed": lambda f, card: card in f.legal,
    "that wins the trick": lambda f: f.takes(f.card),
    "it loses": lambda f: not f.takes(f.card),
    "it spends a trump": lambda f: f.ranking.is_trump(f.card),
    "your partner's {card} is winning already": lambda f, card: (
        card == f.best and f.is_ours(f.seats[f.trick.index(card)])
    ),
}

_TO_SORT = {
    "a plain suit runs ace, king, queen, jack, then the numbers downwards": lambda f: (
        [*map(rank, f.ranking.of(f.pack, f.led)[:4])] == [*"AKQJ"]
    ),
    "trumps run joker, right bower, left bower, then ace, king, queen and downwards": lambda f: (
        _falls(
            f, ["JK", f.ranking.right_bower, f.ranking.left_bower, *(r + f.trump for r in "AKQ")]
        )
    ),
    "the highest of these is {card}": lambda f, card: f.ranking.of(f.cards, f.led)[0] == card,
    "from the top: {cards}": lambda f, cards: set(cards) == set(f.cards) and _falls(f, cards),
    "you put {card} above {card}": lambda f, a, b: f.chosen.index(a) < f.chosen.index(b),
    "you hold {n} trumps?, counting {cards}": lambda f, number, cards: (
        number == len(f.own(f.trump))
        and set(cards) == {card for card in f.own(f.trump) if printed_suit(card) != f.trump}
    ),
    "you missed one": lambda f: len(without(f.own(f.trump), f.chosen)) == 1,
    "you missed {card}": lambda f, card: card in without(f.own(f.trump), f.chosen),
    "make the {n}-card pack from these {n}": lambda f, size, shown: (
        _is_size(f, size) and shown == len(f.cards) == size + _still_to_go(f, [])
    ),
    "here is part of a pack": lambda f: not without(f.cards, pack(66)),
    "your table plays with {n} cards": _is_size,
    "{n} cards? must go from these": lambda f, number: number == _still_to_go(f, []),
    "{n} (more )?cards? must go": lambda f, number, more: (
        number == _still_to_go(f, f.chosen) and (f.chosen or not more)
    ),
    f"the {{n}}-card pack leaves out {_GROUPS}": lambda f, size, words: (
        _is_size(f, size) and _left_out(f, words)
    ),
    f"without {_GROUPS}, the pack has {{n}} cards: ten for each of {{n}} players, and {{n}} cards"
    " over": lambda f, words, size, players, over: (
        _left_out(f, words) and players == f.rules["players"] and size == 10 * players + over
    ),
    "the {n}-card pack has no {card}": lambda f, size, c: _is_size(f, size) and c not in f.pack,
    "the {n}-card pack keeps (only one|one|both) jokers?": lambda f, size, jokers: (
        _is_size(f, size) and ("JK2" in f.pack) == (jokers == "both")
    ),
    "in the {n}-card pack, {suit} run from the ace down to {card}": lambda f, size, suit, card: (
        _is_size(f, size) and suit in SUITS and f.ranking.of(f.pack, suit)[-1] == card
    ),
    "leave {card} in": lambda f, card: card in f.chosen and (card in f.pack or card in JOKERS),
}

BOOK = Book(
    _TO_PLAY | _TO_SORT,
    sayings=[
        "which card wins this trick",
        "(?:start with|look at) the card marked “led”",
        "then look for trumps",
        "which suit (?:is it|was led)",
        "do you hold (?:any of it|that suit|any)",
        "select (?:every card that you are allowed to play|every trump in your hand)",
        "select the cards to take out",
        "win the trick(?: with the lowest card that will do it, or one just as cheap)?",
        "any trump counts as higher than any other card",
        "first find the card that is winning now",
        "then see which cards you may play",
        "most tables call that reneging",
        "play a card(?: that does not win the trick)?",
        "try to break the rules: tap a card that you may not play",
        "let your side win the trick without spending a trump",
        "tap the cards in order, from the highest down to the lowest",
        "start with the {suit}",
        "does any other card count as one",
    ],
    also=[of_cards.BOOK],
)
