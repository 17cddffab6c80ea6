"""Claims about suits, ranks and tricks, which any part of the product may make."""

from .cards import JOKERS, RANKS, SAME_COLOUR, printed_suit, rank, without
from .reading import Book


def _is_top(f, card, place, suit):
    return f.ranking.of(f.pack, suit)[0 if place == "highest" else 1] == card


def _beats(f, card, other):
    return f.ranking.beats(card, other, f.led if f.trick else f.ranking.suit(other))


def _beats_all(f, card, others, loser=None):
    losers = without(others, [card])
    return (
        f.ranking.suit(card) is None
        and all(f.ranking.beats(card, other, f.ranking.suit(other)) for other in losers)
        and loser in (None, *losers)
    )


def _suited(f):
    return [card for card in f.pack if f.ranking.suit(card)]


def _are_extra_trumps(f, plural, card, suit):
    jokers = [card for card in f.pack if card in JOKERS]
    extra = {card for card in f.ranking.of(f.pack, f.trump) if printed_suit(card) != f.trump}
    return suit == f.trump and extra == {*jokers, card} and bool(plural) == (len(jokers) > 1)


def _higher_of_one_suit(f, high, low, suit, high_rank, low_rank):
    return (
        f.ranking.suit(high) == f.ranking.suit(low) == suit
        and (rank(high), rank(low)) == (high_rank, low_rank)
        and RANKS.index(high_rank) > RANKS.index(low_rank)
        and _beats(f, high, low)
    )


def _cannot_win(f, card, suit, nor_a_trump):
    return f.ranking.suit(card) != suit == f.led and not f.ranking.can_ruff(card)


def _played(f):
    """The whole trick."""
    return [*f.trick, f.card] if f.hand else f.trick


def _tops_the_suit_led(f, card, which, suit, untrumped):
    followed = f.ranking.of(_played(f), suit)
    return (
        suit == f.led
        and (followed == [card] if which == "only" else followed[0] == card)
        and f.ranking.winner(_played(f), f.led) == card
        and not (untrumped and any(map(f.ranking.is_trump, _played(f))))
    )


def _is_played_elsewhere(f):
    if "always needs more tricks" in f.text:
        return f.rules["overcall"] != "tricks"
    if "left leads first" in f.text:
        return f.rules["first_lead"] == "contractor"
    if "the joker may be played at any time" in f.text:
        return not (f.rules["joker_any_time"] and f.rules["trump_any_time"])
    return not f.ruffs_at_will


BOOK = Book(
    {
        "{card} is the left bower, so it counts as a {suit}, not a {suit}": lambda f, c, new, old: (
            c == f.ranking.left_bower and (new, old) == (f.ranking.suit(c), printed_suit(c))
        ),
        "{card} is a trump, so it counts as a {suit}": lambda f, card, suit: (
            f.ranking.suit(card) == f.trump == suit
        ),
        "the joker was nominated, so it is just the top {suit}": lambda f, suit: (
            f.ranking.joker_suit == suit
        ),
        "{card} is no bower: it is not the colour of {suit}": lambda f, card, suit: (
            suit == f.trump and printed_suit(card) not in (suit, SAME_COLOUR[suit])
        ),
        "with no trumps there are no bowers, so {card} is an ordinary jack": lambda f, card: (
            f.trump == "NT" and rank(card) == "J"
        ),
        "the joker(s)? and {card} count as {suit}": _are_extra_trumps,
        "count the joker(s)? and {card} as {suit}": _are_extra_trumps,
        "the joker(s)? and {card} would count": lambda f, *names: _are_extra_trumps(
            f, *names, f.trump
        ),
        "{suit} are trumps": lambda f, suit: suit == f.trump,
        "{suit} were led": lambda f, suit: suit == f.led,
        "{card} is a {suit}": lambda f, card, suit: f.ranking.suit(card) == suit,
        "every {suit} is a trump": lambda f, suit: suit == f.trump,
        "the joker beats the second joker, whichever is played first": lambda f: (
            _beats(f, "JK", "JK2") and not _beats(f, "JK2", "JK")
        ),
        "{card} has no suit here and wins any trick, even against {card}": lambda f, card, loser: (
            _beats_all(f, card, f.pack, loser)
        ),
        "{card} has no suit here and beats any card that has one, even {card}": lambda f, c, low: (
            _beats_all(f, c, _suited(f), low)
        ),
        "a joker with no suit beats any card that has one": lambda f: all(
            _beats_all(f, joker, _suited(f)) for joker in f.ranking.of(f.pack, None)
        ),
        "{card} is (?:not|neither) a {suit}( nor a trump)?, so it cannot win": _cannot_win,
        "{card} is a trump, and any trump beats any {suit}, even {card}": lambda f, c, suit, low: (
            f.ranking.is_trump(c) and f.ranking.suit(low) == suit != f.trump and _beats(f, c, low)
        ),
        r"{card} is the (highest|second-highest) {suit}(?: \050it was nominated\051)?, so it beats"
        " {card}": lambda f, card, place, suit, low: (
            _is_top(f, card, place, suit) and _beats(f, card, low)
        ),
        "both jacks are bowers, and {card} ranks above {card}": lambda f, high, low: (
            (high, low) == (f.ranking.right_bower, f.ranking.left_bower)
        ),
        "{card} is a trump that ranks above the ace of trumps, so it beats"
        " {card}": lambda f, c, low: (
            c in f.ranking.over(f.pack, f"A{f.trump}") and _beats(f, c, low)
        ),
        "{card} and {card} are both {suit}, and an? {rank} is higher than an? {rank}": (
            _higher_of_one_suit
        ),
        "aces are high": lambda f: not f.ranking.over(without(f.pack, JOKERS), f"A{f.led}"),
        "{card} is the (only|highest) {suit}, the suit that was led"
        "(, and nobody played a trump)?": (_tops_the_suit_led),
        "the highest trump wins": lambda f: f.best == f.ranking.of(f.trick, f.trump)[0],
        "look for the highest {suit}": lambda f, suit: f.best == f.ranking.of(f.trick, suit)[0],
        "you have no {suit}": lambda f, suit: not f.own(suit),
        "you hold {n} {suit}": lambda f, number, suit: len(f.own(suit)) == number,
        "some tables do play that, but yours does not": _is_played_elsewhere,
    },
    sayings=["you may be thinking that .*"],
)
