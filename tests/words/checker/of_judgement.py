"""The puzzles that are graded by simulation.

`points` gives a choice's result on each layout, and `tricks` the contractor's side's tricks there.
`move` is the answer, `top` the best choice, and `likely` the choices that were tried on them all.
"""

from statistics import fmean, stdev

from . import of_advice
from .cards import SUITS, Ranking, card_of, without
from .contracts import is_made, is_misere, promised, standing, trump_of, value
from .reading import Book


def _gap(f, move):
    """The average loss against the best, and its 95% margin."""
    gaps = [best - own for best, own in zip(f.points(f.top), f.points(move), strict=True)]
    return fmean(gaps), 1.96 * stdev(gaps) / len(gaps) ** 0.5


def _is_gap(f, deals, move, points, margin):
    gap, interval = _gap(f, move)
    return (
        deals == len(f.points(move))
        and abs(points - gap) <= 0.5
        and abs(margin - interval) <= 1
        and gap > interval
    )


def _is_unbeaten(f, deals, move, rivals):
    own = f.points(move)
    return (
        move == f.move and deals == len(own) and all(sum(f.points(r)) <= sum(own) for r in rivals)
    )


def _contract(f):
    """Its seat and itself, if the answer ends the auction."""
    return (f.seat, f.move) if f.phase == "auction" and f.move != "pass" else standing(f.calls)


def _made(f):
    return fmean(is_made(_contract(f)[1], tricks) for tricks in f.tricks(f.move))


def _was_made(f, seat, bid, bounds):
    return (f.seat if seat is None else seat, bid) == _contract(f) and of_advice.within(
        _made(f), bounds
    )


def _strain(call):
    return trump_of(call), is_misere(call)


def _is_overbid(f):
    if f.top == "pass":
        return _made(f) < 0.5
    return _strain(f.top) == _strain(f.move) and value(f.rules, f.top) < value(f.rules, f.move)


def _is_typical(f, number):
    """No more than half of the deals gave fewer tricks, and no more than half gave more."""
    tricks = f.tricks(f.move)
    return 2 * max(sum(n < number for n in tricks), sum(n > number for n in tricks)) <= len(tricks)


def _trumps(f, bid):
    return len(Ranking(trump_of(bid)).of(f.hand, trump_of(bid)))


def _lengths(f, discard):
    kept = without(f.hand, discard)
    return [len(f.ranking.of(kept, suit)) for suit in SUITS if suit != f.trump]


def _best_has_more(f, measure):
    return measure(_lengths(f, f.top)) > measure(_lengths(f, f.move))


_GAP = "{n} ± {n} (?:percentage )?points"

BOOK = Book(
    {
        "you have taken the kitty|you have discarded, and the first lead is yours": lambda f: (
            standing(f.calls)[0] == f.seat
        ),
        "you play without the kitty, and the first lead is yours": lambda f: (
            standing(f.calls)[0] == f.seat
            and "misere" in standing(f.calls)[1]
            and not f.rules["misere_kitty"]
        ),
        "which {n} cards do you discard": lambda f, number: number == len(f.hand) - 10,
        "the bid that stands is your partner's": lambda f: f.is_ours(standing(f.calls)[0]),
        "the best discard gives up {cards}": lambda f, cards: not without(cards, f.top - f.move),
        "the best discard keeps {cards}": lambda f, cards: not without(cards, f.move - f.top),
        "the best discard leaves more suits empty": lambda f: _best_has_more(
            f, lambda lengths: lengths.count(0)
        ),
        "the best discard keeps a longer suit( outside trumps)?": lambda f, outside: (
            _best_has_more(f, max) and bool(outside) == (f.trump != "NT")
        ),
        "the best discard keeps two or more cards in more suits": lambda f: _best_has_more(
            f, lambda lengths: sum(length > 1 for length in lengths)
        ),
        "another suit gives you more trumps, counting any bowers": lambda f: (
            _trumps(f, f.top) > _trumps(f, f.move)
        ),
        "it is not a trump, so nobody has to play one": lambda f: not f.ranking.is_trump(f.card),
        "it can be beaten in its suit, and you hold a card that cannot": lambda f: (
            f.ranking.over(f.unseen, f.card) and not f.ranking.over(f.unseen, card_of(f.top))
        ),
        "it spends a trump": lambda f: f.ranking.is_trump(f.card),
        "it spends {card} at once": lambda f, card: card == f.card,
    },
    {
        "over {n} deals, none of the likely choices did better than {move}": lambda f, n, move: (
            _is_unbeaten(f, n, move, f.likely)
        ),
        "the contract was made in {chance} of them": lambda f, bounds: _was_made(
            f, f.seat, _contract(f)[1], bounds
        ),
        "(?:your|{seat}'s) contract, {bid}, was made in {chance} of them": _was_made,
        "over {n} deals, {move} was too close to {move} to tell them"
        " apart": lambda f, n, own, top: (
            (own, top) == (f.move, f.top) and _gap(f, own)[0] <= _gap(f, own)[1] + 0.01
        ),
        "{move} is sound": lambda f, move: _gap(f, move)[0] - _gap(f, move)[1] <= 10.01,
        f"over {{n}} deals, {{move}} did better, by {_GAP}": lambda f, deals, top, *gap: (
            top == f.top and _is_gap(f, deals, f.move, *gap)
        ),
        f"over {{n}} deals, {{move}} averaged {_GAP} less than the best": _is_gap,
        "{move} does worse than the best": lambda f, move: move == f.move and _gap(f, move)[0] > 0,
        "{move} is sound, and so is {move}": lambda f, own, top: (
            top == f.top and _gap(f, own)[0] - _gap(f, own)[1] <= 10.01
        ),
        "it risks too much for its gain": lambda f: _made(f) < 1 and _gap(f, f.move)[0] > 0,
        "these cards suit another contract better": lambda f: _strain(f.top) != _strain(f.move),
        "{seat}'s {bid} is likely to fail": lambda f, *bid: (
            bid == standing(f.calls) and fmean(is_made(bid[1], n) for n in f.tricks("pass")) < 0.5
        ),
        "no contract of yours does clearly better|no call wins the game clearly more often": (
            lambda f: _gap(f, f.move)[0] <= _gap(f, f.move)[1] + 0.01
        ),
        "that is overbidding": _is_overbid,
        "these cards bring your side about {n} tricks?": _is_typical,
        "{n} tricks are likely": lambda f, n: n == promised(f.move) and _made(f) >= 0.5,
        "your cards are worth a bid": lambda f: f.move == "pass" != f.top,
        "your cards are worth more": lambda f: value(f.rules, f.top) > value(f.rules, f.move),
        "a (higher|lower) card of that suit does better": lambda f, way: (
            f.ranking.over if way == "higher" else f.ranking.under
        )([card_of(f.top)], f.card),
        "another suit does better": lambda f: f.ranking.suit(card_of(f.top)) != f.suit,
        "a longer suit does better": lambda f: (
            len(f.own(f.ranking.suit(card_of(f.top)))) > len(f.own(f.suit))
        ),
        "that winner can wait": lambda f: not f.ranking.over(f.unseen, f.card),
        "this is the moment for {card}": lambda f, card: card == card_of(f.top),
        "it never won the game": lambda f: not any(f.points(f.move)),
        "it can win the game, but another call does so more often": lambda f: (
            0 < sum(f.points(f.move)) < sum(f.points(f.top))
        ),
    },
    [
        "what is your best call",
        "suppose that nobody bids after you",
        "what do your cards add to it",
        "try each suit as trumps, with the joker and both bowers",
        "which is longest",
        "count your likely tricks, and add some for the kitty and any partner",
        "which call gives the best chance of winning the game on this deal",
        "work out how many points you need, and promise no more tricks than that takes",
        "a high card is a danger when it has few low ones under it",
        "keep trumps and aces",
        "then ask which suit you could be rid of altogether",
        "a long suit wins tricks, and a high card needs small ones to guard it",
        "which card(?: is somebody most likely to have to beat)?",
        "count your trumps, and those still out",
        "which of theirs can hurt you",
        "which suit could bring in the most tricks, once their high cards have gone",
    ],
    also=[of_advice.BOOK],
)
