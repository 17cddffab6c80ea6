"""Claims that give the figures behind a judgement, or look back on a decision.

In advice, `move` is the coach's and `yours` the learner's. `costs` gives each weighed move's loss
in points, `worths` the same allowing for the game, and `errors` its standard error.

In a puzzle, `move` is the answer, `top` the best choice, and `likely` the choices that were tried
on every layout. `points` gives a choice's result on each, and `tricks` the contractor's side's.
"""

from statistics import fmean, stdev

from ..contracts import is_made, standing
from ..position import best_tricks

MISTAKE, _CLOSE = 30, 5


def _is_about(figure, points):
    return abs(figure - points) <= 5


def is_close(f, move):
    worth = f.worths[move]
    return abs(worth) < MISTAKE and worth <= max(_CLOSE, 2 * f.errors[move])


def is_shown_to_lose(f, move):
    return f.worths[move] > max(_CLOSE, 2 * f.errors[move])


def _result(f, play):
    """More is better for this seat."""
    tricks = best_tricks(f.position.after(play))
    return tricks if f.position.declares(f.seat) != f.is_misere else -tricks


def _is_lost_anyway(f):
    return f.position.declares(f.seat) and not is_made(f.position.contract, best_tricks(f.position))


def _wins(f, position):
    """Whether this seat's side gets the result that it wants, with best play."""
    return is_made(f.position.contract, best_tricks(position)) == f.position.declares(f.seat)


def _was_decisive(f):
    return _wins(f, f.position) and not _wins(f, f.position.after(f.yours))


def _gap(f, move):
    """The average loss against the best, and its 95% margin."""
    gaps = [best - own for best, own in zip(f.points(f.top), f.points(move), strict=True)]
    return fmean(gaps), 1.96 * stdev(gaps) / len(gaps) ** 0.5


def loses(f, move):
    gap, interval = _gap(f, move)
    return gap - interval > f.tolerance


def _contract(f):
    """Its seat and itself, if the answer ends the auction."""
    return (f.seat, f.move) if f.phase == "auction" and f.move != "pass" else standing(f.calls)


def _is_gap(f, c):
    gap, interval = _gap(f, c.move)
    is_as_said = abs(c.gap - gap) <= 0.5 and abs(c.margin - interval) <= 1
    return c.deals == len(f.points(c.move)) and is_as_said and gap > interval


def _is_unbeaten(f, c):
    own = f.points(c.move)
    return c.deals == len(own) and all(sum(f.points(rival)) <= sum(own) for rival in f.likely)


def _was_made_so_often(f, c):
    made = fmean(is_made(c.contract, tricks) for tricks in f.tricks(f.move))
    return (c.seat, c.contract) == _contract(f) and abs(made - c.chance) < 0.001


def _did_better(f, move):
    return _result(f, move) > _result(f, f.yours)


def _was_a_loss(f):
    return _was_decisive(f) and not f.went_well


FACTS = {
    "coachs_choice": lambda f, c: c.move == f.move == f.yours,
    "instead": lambda f, c: f.yours == c.move != c.other == f.move,
    "let_off": lambda f, c: _was_decisive(f) and f.went_well,
    "cost_the_contract": lambda f, c: _was_a_loss(f) and f.position.declares(f.seat),
    "let_it_make": lambda f, c: _was_a_loss(f) and not f.position.declares(f.seat),
    "not_decisive": lambda f, c: not _was_decisive(f),
    "went_well": lambda f, c: f.went_well,
    "own_bid_failed": lambda f, c: f.yours == f.contract and not f.went_well,
    "lost_anyway": lambda f, c: _is_lost_anyway(f),
    "nothing_better": lambda f, c: not any(_did_better(f, play) for play in f.legal),
    "as_they_lay": lambda f, c: _did_better(f, c.other),
    "hindsight": lambda f, c: _is_about(c.points, f.hindsight) and _did_better(f, c.other),
    "unless_outbid": lambda f, c: f.phase == "auction",
}

ESTIMATES = {
    "contract_chance": lambda f, c: c.chance == f.chance,
    "bid_chance": lambda f, c: c.chance == f.chances[c.call],
    "standing_chance": lambda f, c: (
        (c.seat, c.bid) == standing(f.calls) and c.chance == f.chances["pass"]
    ),
    "about_as_well": lambda f, c: all(move != f.move and is_close(f, move) for move in c.moves),
    "may_do_as_well": lambda f, c: not is_close(f, c.move) and not is_shown_to_lose(f, c.move),
    "costs_points": lambda f, c: (
        is_shown_to_lose(f, c.move) and _is_about(c.points, f.costs[c.move])
    ),
    "costs_the_game": lambda f, c: (
        is_shown_to_lose(f, c.move) and f.totals and f.costs[c.move] < f.worths[c.move] / 2
    ),
    "looks_costly": lambda f, c: f.worths[c.move] >= MISTAKE and is_shown_to_lose(f, c.move),
    "coach_is_unsure": lambda f, c: c.other == f.move and not is_shown_to_lose(f, c.move),
    "was_as_good": lambda f, c: c.move == f.yours and is_close(f, c.move),
    "unbeaten": _is_unbeaten,
    "too_close": lambda f, c: c.other == f.top and _gap(f, c.move)[0] <= _gap(f, c.move)[1] + 0.01,
    "sound_but_behind": lambda f, c: c.other == f.top and _is_gap(f, c) and not loses(f, c.move),
    "averaged_less": _is_gap,
    "how_often_made": _was_made_so_often,
}
SAYINGS = {"going_by_sight", "flattered_misere", "untrustworthy_six"}
