"""What the review says beside its verdicts: the prompt, the next move, the list and the chart."""

from .contracts import is_inkle, is_made, score, standing, tricks_of
from .position import best_tricks
from .reading import Book


def _is_next(f, seat, verb, play, suit):
    named = f"{play}={suit}" if suit else play
    return (seat, named, verb == "lead") == (f.turn, f.move, not f.trick)


def _taken(f):
    return tricks_of(f.rules, f.won, f.contractor)


def _scores(f, side):
    return score(f.rules, f.contract, f.contractor, f.won, side)


def _is_result(f, side, tricks, verb, points, slam):
    if f.contract is None:
        return (tricks, points or 0) == (tricks_of(f.rules, f.won, side), _scores(f, side))
    return (
        (side, tricks) == (f.contractor % f.rules["sides"], _taken(f))
        and _scores(f, side) == (points if verb == "scores" else -(points or 0))
        and (not slam or tricks == 10)
    )


def _descend(f):
    """Faults come before bad luck, and the dearest of each first."""
    return f.figures == sorted(f.figures, reverse=True)


BOOK = Book(
    {
        "trick {n} went to {seat}": lambda f, n, seat: (
            n == len(f.position.past) and f.position.past[-1].winner(f.position.ranking)[0] == seat
        ),
        "trick {n}": lambda f, n: n == len(f.position.past) + 1,
        "the (auction|kitty|joker)": lambda f, stage: (
            f.phase == ("nomination" if stage == "joker" else stage)
        ),
        "the end": lambda f: f.phase == "over",
        "{seat} pass(?:es)?": lambda f, seat: (seat, "pass") == (f.turn, f.move),
        "{seat} (bid|inkle)s? {bid}": lambda f, seat, verb, bid: (
            (seat, bid) == (f.turn, f.move) and (verb == "inkle") == is_inkle(f.rules, bid)
        ),
        "{seat} (?:discards?|hands? over) {n} cards": lambda f, seat, n: (
            (seat, n) == (f.turn, len(f.move))
        ),
        "{seat} names? {suit} for the joker": lambda f, seat, suit: (
            (seat, f"JK={suit}") == (f.turn, f.move)
        ),
        "the joker is left with no suit": lambda f: f.move == "JK=none",
        "{seat} (lead|play)s? {card}(?:, naming {suit})?": _is_next,
        "{bid} (is made|fails)": lambda f, bid, fate: (
            bid == f.contract and is_made(bid, _taken(f)) == (fate == "is made")
        ),
        "{side} took {n} tricks?, and (scores|loses) (?:nothing|{n})(, for a slam)?": _is_result,
        "{side} scores {n} for defending": lambda f, side, n: _scores(f, side) == n,
        "everybody passed": lambda f: all(call == "pass" for _, call in f.calls),
        "nobody went higher than an inkle": lambda f: is_inkle(f.rules, standing(f.calls)[1]),
        "thrown in|nobody scores": lambda f: not any(f.won),
        "no contract": lambda f: f.contract is None,
        "the deal moves on": lambda f: f.rules["passed_out"] == "thrown-in",
        "the same player deals again": lambda f: f.rules["passed_out"] == "same-dealer",
        "your costliest decisions": _descend,
        "with open hands it (could be made|could be beaten)": lambda f, fate: (
            is_made(f.position.contract, best_tricks(f.position)) == (fate == "could be made")
        ),
        "the chances of {bid}, trick by trick": lambda f, bid: bid == f.contract,
        "the line is the chance of making it, from what {seat} could see": lambda f, seat: (
            seat == (f.seat if f.seat in f.playing else f.contractor)
        ),
    },
    {
        "no decision of yours mattered in this deal: nothing else was clearly better or worse": (
            lambda f: set(f.judgements) <= {"sound", "unclear"} and not any(f.stakes)
        ),
        "the coach found no mistake": lambda f: not {"mistake", "slip"} & set(f.judgements),
        "your bid was a good one: {bid} usually makes, and this time it did not": (
            lambda f, bid: (
                (f.seat, bid) == (f.contractor, f.contract)
                and not is_made(bid, _taken(f))
                and f.chance > 0.5
            )
        ),
    },
    [
        "next",
        "the decision that mattered most",
        "mistakes are judged on what you could see",
        "bad luck is a good move that the hidden cards punished",
        "with every hand open, ✓ means that it could be made and ✕ that it could be beaten"
        r"(?:; \? is too early to solve)?",
    ],
)
