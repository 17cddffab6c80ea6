"""The figures behind advice, and the review's verdicts.

`move` is the coach's and `yours` the learner's. `costs` gives each weighed move's loss in points,
`worths` the same allowing for the game, `errors` its standard error, and `chances` a bid's chance.
"""

from .cards import without
from .contracts import is_inkle, is_made, may_bid, standing
from .position import best_tricks
from .reading import Book

_MISTAKE, _CLOSE = 30, 5


def within(chance, bounds):
    return bounds[0] <= chance <= bounds[1]


def is_about(figure, points):
    return abs(figure - points) <= 5


def _is_legal(f, move):
    if f.phase == "auction":
        return may_bid(f.rules, f.calls, f.seat, move)
    if f.phase == "kitty":
        return not without(move, f.hand)
    return "JK" in f.hand if f.phase == "nomination" else move in f.legal


def _is_suggested(f, verb, move):
    verbs = {
        "auction": "inkle" if is_inkle(f.rules, move) else "bid",
        "kitty": "discard, give up",
        "nomination": "keep",
    }
    fits = verb in verbs.get(f.phase, "play" if f.trick else "lead")
    return fits and move == f.move and _is_legal(f, move)


def is_close(f, move):
    worth = f.worths[move]
    return abs(worth) < _MISTAKE and worth <= max(_CLOSE, 2 * f.errors[move])


def is_shown_to_lose(f, move):
    return f.worths[move] > max(_CLOSE, 2 * f.errors[move])


def _loses(f, move, points):
    """With no figure, it is the game that is at stake."""
    if points is None:
        return is_shown_to_lose(f, move) and f.totals and f.costs[move] < f.worths[move] / 2
    return is_shown_to_lose(f, move) and is_about(points, f.costs[move])


def _result(f, play):
    """More is better for this seat."""
    tricks = best_tricks(f.position.after(play))
    return tricks if f.position.declares(f.seat) != f.is_misere else -tricks


def _takers(f, play):
    """Whether the trick in hand goes to the contractor's side, in each way that it could end."""
    ends = f.position.ends_of_trick([play])
    return {f.position.declares(trick.winner(f.ranking)[0]) for trick in ends}


def _is_lost_anyway(f):
    return f.position.declares(f.seat) and not is_made(f.position.contract, best_tricks(f.position))


def _wins(f, position):
    """Whether this seat's side gets the result that it wants, with best play."""
    return is_made(f.position.contract, best_tricks(position)) == f.position.declares(f.seat)


def _was_decisive(f):
    return _wins(f, f.position) and not _wins(f, f.position.after(f.yours))


_LOSES = (
    "(?:is about {n} points worse than the best, on average|hurts your chances of winning the game)"
)

_FACTS = {
    "(bid|inkle|discard|give up|keep|play|lead) {move}": _is_suggested,
    "pass": lambda f: f.move == "pass",
    "the coach's choice is {move}": lambda f, move: move == f.move,
    "instead of {move}, pass": lambda f, yours: yours == f.yours != f.move == "pass",
    "instead of {move}, (bid|inkle|discard|give up|keep|play|lead) {move}": (
        lambda f, yours, verb, move: yours == f.yours != move and _is_suggested(f, verb, move)
    ),
    "as the cards lay, {move} would have done better": lambda f, move: (
        _result(f, move) > _result(f, f.yours)
    ),
    "{move} is the coach's choice too": lambda f, move: move == f.move == f.yours,
    "as the cards lay, with best play from here, no other card would have done better": lambda f: (
        _result(f, f.yours) == max(_result(f, play) for play in f.legal)
    ),
    "as the cards lay, the contractor's tricks were the same": lambda f: (
        _takers(f, f.yours) == _takers(f, f.move)
    ),
    "as the cards lay, best defence would have beaten you in the end, whatever you played": (
        _is_lost_anyway
    ),
    "as the cards lay, with best play from here, {move} would have been about {n} points better": (
        lambda f, move, points: (
            is_about(points, f.hindsight) and _result(f, move) > _result(f, f.yours)
        )
    ),
    "as the cards lay, this (cost you the contract|let the contract make)": lambda f, how: (
        _was_decisive(f) and not f.went_well and ("cost" in how) == f.position.declares(f.seat)
    ),
    "this could have decided the contract, but you were let off": lambda f: (
        _was_decisive(f) and f.went_well
    ),
    "as the cards lay, this did not decide the contract": lambda f: not _was_decisive(f),
    "the deal went your way all the same": lambda f: f.went_well,
    "it became the contract, and failed": lambda f: f.yours == f.contract and not f.went_well,
}

_ESTIMATES = {
    "hands like this make {bid} {chance} of the time": lambda f, bid, bounds: within(
        f.chances[bid], bounds
    ),
    "the contract is made on {chance} of the deals that fit what you see": lambda f, bounds: within(
        f.chance, bounds
    ),
    "{move} looks costly": lambda f, move: move == f.yours and is_shown_to_lose(f, move),
    "{seat}'s {bid} should make {chance} of the time": lambda f, seat, bid, bounds: (
        (seat, bid) == standing(f.calls) and within(f.chances["pass"], bounds)
    ),
    "{moves} would do about as well": lambda f, moves: all(
        move != f.move and is_close(f, move) for move in moves
    ),
    "{move} is a gamble that may do as well": lambda f, move: (
        not is_close(f, move) and not is_shown_to_lose(f, move)
    ),
    f"{{move}} {_LOSES}": _loses,
    f"going by what you can see, {{move}} {_LOSES}": lambda f, move, points: (
        move == f.yours and _loses(f, move, points)
    ),
    "going by what you could see, {move} was about as good as anything": lambda f, move: (
        move == f.yours and is_close(f, move)
    ),
    "it cannot be sure that {move} is worse": lambda f, move: not is_shown_to_lose(f, move),
    "{move} is about as good as {move}": lambda f, yours, move: (
        (yours, move) == (f.yours, f.move) and is_close(f, yours)
    ),
    "(mistake|small slip)": lambda f, title: (
        is_shown_to_lose(f, f.yours) and (title == "mistake") == (f.worths[f.yours] >= _MISTAKE)
    ),
    "good move": lambda f: is_close(f, f.yours),
    "bad luck": lambda f: is_close(f, f.yours) and f.hindsight >= _MISTAKE,
    "a gamble": lambda f: not is_shown_to_lose(f, f.yours),
}

BOOK = Book(_FACTS, _ESTIMATES)
