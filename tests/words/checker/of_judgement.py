"""The questions, hints and figures of puzzles that are graded by simulation.

`points` gives a choice's result on each layout, and `tricks` the contractor's side's tricks there.
`move` is the answer, `top` the best choice, and `likely` the choices that were tried on them all.
"""

from statistics import fmean, stdev

from . import of_advice
from .contracts import is_made, standing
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


def loses(f, move):
    gap, interval = _gap(f, move)
    return gap - interval > f.tolerance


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
    },
    {
        "over {n} deals, none of the likely choices did better than {move}": lambda f, n, move: (
            _is_unbeaten(f, n, move, f.likely)
        ),
        "the contract was made in {chance} of them": lambda f, bounds: _was_made(
            f, f.seat, _contract(f)[1], bounds
        ),
        "(?:your|{seat}'s) contract, {bid}, was made in {chance} of them"
        "(?:, if nobody outbid it)?": _was_made,
        "over {n} deals, {move} was too close to {move} to tell them"
        " apart": lambda f, n, own, top: (
            (own, top) == (f.move, f.top) and _gap(f, own)[0] <= _gap(f, own)[1] + 0.01
        ),
        "{move} is sound": lambda f, move: _gap(f, move)[0] - _gap(f, move)[1] <= 10.01,
        f"over {{n}} deals, {{move}} did better, by {_GAP}": lambda f, deals, top, *gap: (
            top == f.top and _is_gap(f, deals, f.move, *gap)
        ),
        f"over {{n}} deals, {{move}} averaged {_GAP} less than the best": _is_gap,
    },
    [
        "what is your best call",
        "it does well here only because these computer players handle a misère badly",
        "it may do no harm on these cards, but partner could not trust your next six",
        "what do your cards add to it",
        "try each suit as trumps, with the joker and both bowers",
        "which is longest",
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
)
