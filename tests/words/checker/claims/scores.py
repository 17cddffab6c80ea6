"""Claims about a deal's score, and the end of the game. `totals` stood before the deal."""

from ..contracts import (
    for_tricks,
    is_made,
    is_misere,
    promised,
    score,
    totals_after,
    tricks_of,
    value,
    winners,
)


def _taken(f):
    return tricks_of(f.rules, f.won, f.contractor)


def _is_made(f):
    return is_made(f.contract, _taken(f))


def _score(f):
    return score(f.rules, f.contract, f.contractor, f.won, f.seat)


def _is_defending(f):
    return not f.is_ours(f.contractor)


def _totals(f):
    return totals_after(f.rules, f.totals, f.contract, f.contractor, f.won)


def _for_tricks(f):
    return for_tricks(f.rules, f.contract, f.contractor, f.won, f.seat)


def _pays_defenders(f):
    return f.rules["failed_bid"] == "to-defenders"


def _winners(f):
    return winners(f.rules, _totals(f), f.contractor, _is_made(f), f.number)


def _is_target(f, c):
    return c.target == f.rules["target"]


def _bidders(f):
    return f.contractor % f.rules["sides"]


def _is_the_result(f, c):
    return (c.contract, c.value, c.tricks) == (f.contract, value(f.rules, f.contract), _taken(f))


def _scores_for_tricks(f, c, when):
    own = tricks_of(f.rules, f.won, f.seat)
    return f.rules["defenders_score"] == when and _for_tricks(f) == c.each * own


def _is_an_unpaid_misere(f, c):
    return (
        c.contract == f.contract
        and is_misere(c.contract)
        and f.rules["misere_defence"] == "nothing"
    )


def _is_paid_its_value(f, c):
    is_ours = c.contract == f.contract and _is_defending(f) and f.is_ours(c.side)
    return is_ours and _score(f) - _for_tricks(f) == value(f.rules, c.contract) == c.value


def _several_are_out(f):
    return sum(total >= f.rules["target"] for total in _totals(f)) > 1


def _highest_wins(f):
    return _totals(f)[_winners(f)[0]] == max(_totals(f))


def _needs_more(f):
    return not f.rules["defenders_can_win"] and not _winners(f)


def _nobody_is_there(f, c):
    return _is_target(f, c) and max(_totals(f)) < c.target and not _winners(f)


_SCORING = {
    "defending": lambda f, c: _is_defending(f),
    "tricks_won": lambda f, c: c.tricks == tricks_of(f.rules, f.won, c.side),
    "is_made": lambda f, c: _is_the_result(f, c) and _is_made(f),
    "fails": lambda f, c: _is_the_result(f, c) and not _is_made(f),
    "promised": lambda f, c: (
        (c.contract, c.promised, c.side, c.tricks)
        == (f.contract, promised(f.contract), _bidders(f), _taken(f))
    ),
    "failure_is_free": lambda f, c: _pays_defenders(f) and not _is_made(f) and _score(f) == 0,
    "failure_loses": lambda f, c: _score(f) == -value(f.rules, f.contract),
    "slam": lambda f, c: _taken(f) == 10 and c.value == value(f.rules, f.contract) < _score(f),
    "scores_its_value": lambda f, c: _score(f) == value(f.rules, f.contract),
    "no_overtricks": lambda f, c: _taken(f) > promised(f.contract),
    "paid_for_beating": _is_paid_its_value,
    "defenders_never_score": lambda f, c: f.rules["defenders_score"] == "never",
    "nothing_for_tricks": _is_an_unpaid_misere,
    "nothing_at_all": lambda f, c: _is_an_unpaid_misere(f, c) and not _pays_defenders(f),
    "only_on_defeat": lambda f, c: (
        c.contract == f.contract and _is_made(f) and f.rules["defenders_score"] == "on-defeat"
    ),
    "for_the_contractors_tricks": lambda f, c: (
        (c.contract, c.tricks) == (f.contract, _taken(f))
        and _is_defending(f)
        and _for_tricks(f) == c.each * c.tricks
    ),
    "for_tricks_always": lambda f, c: _scores_for_tricks(f, c, "always"),
    "for_tricks_on_defeat": lambda f, c: _scores_for_tricks(f, c, "on-defeat"),
    "score": lambda f, c: c.points == _score(f),
    "score_in_all": lambda f, c: c.points == _score(f),
    "not_the_score": lambda f, c: c.points != _score(f),
}

_THE_GAME = {
    "target": _is_target,
    "set_deals": lambda f, c: c.deals == f.rules["deals"],
    "first_to_reach": lambda f, c: _is_target(f, c) and f.rules["defenders_can_win"],
    "even_by_defending": lambda f, c: (
        _pays_defenders(f) or (f.rules["defence_cap"] or f.rules["target"]) >= f.rules["target"]
    ),
    "must_make_it": lambda f, c: _is_target(f, c) and not f.rules["defenders_can_win"],
    "or_beat_one": lambda f, c: _pays_defenders(f),
    "defence_cap": lambda f, c: c.cap == f.rules["defence_cap"],
    "back_door": lambda f, c: _is_target(f, c) and f.rules["back_door"],
    "no_back_door": lambda f, c: not f.rules["back_door"],
    "both_out": lambda f, c: _is_target(f, c) and f.rules["both_out"] == "higher-total",
    "time_runs_out": lambda f, c: c.deals == f.rules["most_deals"],
    "total": lambda f, c: c.total == _totals(f)[c.side],
    "both_reached": lambda f, c: _is_target(f, c) and _several_are_out(f) and _highest_wins(f),
    "made_and_reached": lambda f, c: (
        _is_made(f) and _is_target(f, c) and _winners(f) == [c.side] == [_bidders(f)]
    ),
    "contractor_first": lambda f, c: _several_are_out(f),
    "defenders_can_win": lambda f, c: f.rules["defenders_can_win"],
    "total_once_paid": lambda f, c: (
        c.total == _totals(f)[c.side] and _pays_defenders(f) and not _is_made(f)
    ),
    "out_backwards": lambda f, c: (
        _is_target(f, c) and f.rules["back_door"] and min(_totals(f)) <= -c.target
    ),
    "last_deal": lambda f, c: (
        f.number in (None, f.rules["deals"] or f.rules["most_deals"]) and _highest_wins(f)
    ),
    "so_wins": lambda f, c: [c.side] == _winners(f),
    "so_share": lambda f, c: list(c.sides) == _winners(f),
    "deals_to_go": lambda f, c: (
        (c.played, c.deals) == (f.number, f.rules["deals"]) and not _winners(f)
    ),
    "needs_a_contract": lambda f, c: _needs_more(f) and not _pays_defenders(f),
    "needs_a_result": lambda f, c: _needs_more(f) and _pays_defenders(f),
    "cannot_lose": lambda f, c: not f.rules["back_door"] and not _winners(f),
    "nobody_is_there": _nobody_is_there,
    "nobody_is_out": lambda f, c: _nobody_is_there(f, c) and min(_totals(f)) > -c.target,
    "game_is_over": lambda f, c: _winners(f),
    "has_not_won": lambda f, c: c.side not in _winners(f),
}

FACTS = _SCORING | _THE_GAME
SAYINGS = {"add_up_your_tricks", "is_it_the_last_deal"}
