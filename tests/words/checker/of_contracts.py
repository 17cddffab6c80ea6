"""The puzzles about the auction, the lead, the score and the end of the game."""

from itertools import pairwise

from . import of_cards
from .contracts import (
    LADDER,
    for_tricks,
    height,
    is_inkle,
    is_made,
    is_misere,
    may_bid,
    misere_of,
    promised,
    score,
    standing,
    totals_after,
    tricks_of,
    value,
    winners,
)
from .reading import Book

_GATES = {
    "whenever it beats the last bid": "any-time",
    "only over a bid of seven tricks or more": "seven-or-more",
    "only over a bid of eight tricks or more": "eight-or-more",
    "only over a bid of exactly seven tricks": "exactly-seven",
    "only after your partner has bid": "after-partner",
}
_GATE = f"({'|'.join(_GATES)})(?: {{bids}})?"


def _last_bid(f):
    return standing(f.calls)[1]


def _is_higher(f, bid, other):
    return height(f.rules, bid) > height(f.rules, other)


def _has_gate(f, bid, words, firsts):
    """With no bid named, it is the last misère that the text has named."""
    if bid is None:
        miseres = [call for call in f.offered if is_misere(call)]
        before = f.text.lower().partition("it may be bid")[0]
        names = {call: misere_of(f.rules, call)["name"].lower() for call in miseres}
        bid = max((call for call in miseres if names[call] in before), key=lambda c: len(names[c]))
    return misere_of(f.rules, bid)["gate"] == _GATES[words] and bid not in (firsts or ())


def _compares_values(f, bid, worth, other_worth, other, verdict):
    return (
        (worth, other_worth) == (value(f.rules, bid), value(f.rules, other))
        and other == _last_bid(f)
        and _is_higher(f, bid, other) == (worth > other_worth) == (verdict == "so it is higher")
    )


def _compares_tricks(f, bid, no, other):
    more = promised(bid) > promised(other)
    return other == _last_bid(f) and _is_higher(f, bid, other) == more == (not no)


def _ladder_goes_by(f, measure):
    return all(_is_higher(f, a, b) == (measure(a) > measure(b)) for a in LADDER for b in LADDER)


def _sits_above(f, misere, bid):
    between = [b for b in LADDER if _is_higher(f, b, bid) and not _is_higher(f, b, misere)]
    return _is_higher(f, misere, bid) and not between


def _leader(f):
    if f.calls and f.rules["first_lead"] == "dealers-left":
        return f.calls[0][0]
    return standing(f.calls)[0] if f.calls else f.seats[f.trick.index(f.best)]


def _bids_of(f, seat):
    return [call for caller, call in f.calls if caller == seat and call != "pass"]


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


def _is_target(f, *figures):
    return all(abs(figure) == f.rules["target"] for figure in figures if figure is not None)


def _nobody_is_there(f, high, low):
    is_low = low is not None and min(_totals(f)) <= low
    return _is_target(f, high, low) and max(_totals(f)) < high and not is_low


_BIDDING = {
    "a new bid must be worth more points than the last one": lambda f: _ladder_goes_by(
        f, lambda bid: value(f.rules, bid)
    ),
    "at your table a new bid needs more tricks: suits have no rank": lambda f: _ladder_goes_by(
        f, promised
    ),
    "at this table suits have no rank": lambda f: _ladder_goes_by(f, promised),
    "a new bid needs more tricks, or as many in a higher suit: ♠ ♣ ♦ ♥, then NT": lambda f: all(
        _is_higher(f, high, low) for low, high in pairwise(LADDER)
    ),
    "{bid} sits just above {bid}": _sits_above,
    "the bid to beat is {bid}, worth {n}": lambda f, bid, worth: (
        bid == _last_bid(f) and worth == value(f.rules, bid)
    ),
    "the bid to beat is {bid}, an inkle": lambda f, bid: (
        bid == _last_bid(f) and is_inkle(f.rules, bid)
    ),
    "{bid} is an inkle": lambda f, bid: is_inkle(f.rules, bid),
    "only the first two callers may make (?:one|an inkle, a bid of six)": lambda f: f.rules[
        "inkles"
    ],
    "(?:the bid stands at|the last bid was) {bid}": lambda f, bid: bid == _last_bid(f),
    "nobody has bid yet": lambda f: _last_bid(f) is None,
    f"(?:it|{{bid}}) may be bid {_GATE}": _has_gate,
    "you may (also )?(?:bid|open with) {bid}": lambda f, also, bid: (
        may_bid(f.rules, f.calls, f.seat, bid) and (f.chosen or not also)
    ),
    "{bid} is worth {n} against {n} for {bid},"
    " (so it is higher|and a new bid must be worth more)": (_compares_values),
    "{bid} promises (no )?more tricks than {bid}(?:, so it is higher)?": _compares_tricks,
    "{bid} is (not )?higher on the ladder than {bid}": lambda f, bid, no, other: (
        other == _last_bid(f) and _is_higher(f, bid, other) == (not no)
    ),
    "{bid} has been bid already, and a new bid must be higher": lambda f, bid: bid == _last_bid(f),
    "at this table the lowest bid is for {n} tricks": lambda f, n: n == f.rules["lowest_bid"],
    "at this table the player on the dealer's left leads first, whoever won the auction": (
        lambda f: f.rules["first_lead"] == "dealers-left"
    ),
    "{seat} did not make the first call": lambda f, seat: seat != f.calls[0][0],
    "(?:so )?{seat} leads?": lambda f, seat: seat == _leader(f),
    "{seat} did not win this trick, and only its winner leads": lambda f, seat: seat != _leader(f),
    "{seat} bid {bids}, but (?:was|were) outbid": lambda f, seat, bids: (
        bids == _bids_of(f, seat) and seat != _leader(f)
    ),
    "{seat} made no bid": lambda f, seat: not _bids_of(f, seat),
    "this trick is over": lambda f: len(f.trick) == f.rules["players"],
}

_SCORING = {
    "your side did not win the auction: you were defending": _is_defending,
    "{side} won {n} tricks?": lambda f, side, n: n == tricks_of(f.rules, f.won, side),
    "{bid} is worth {n}": lambda f, bid, n: bid == f.contract and n == value(f.rules, bid),
    "with {n} tricks?, it (is made|fails)": lambda f, n, fate: (
        n == _taken(f) and _is_made(f) == (fate == "is made")
    ),
    "it is not {n}": lambda f, points: points != _score(f),
    "(?:in all: )?{n}": lambda f, points: points == _score(f),
    "defenders score nothing against {bid}, whatever happens": lambda f, bid: (
        is_misere(bid)
        and bid == f.contract
        and f.rules["misere_defence"] == "nothing"
        and not _pays_defenders(f)
    ),
    "defenders score nothing for their tricks against {bid}": lambda f, bid: (
        bid == f.contract and f.rules["misere_defence"] == "nothing" and is_misere(bid)
    ),
    "defenders score nothing for their tricks at this table": lambda f: (
        f.rules["defenders_score"] == "never"
    ),
    "{bid} was made, and at this table defenders score only when a contract fails": lambda f, bid: (
        bid == f.contract and _is_made(f) and f.rules["defenders_score"] == "on-defeat"
    ),
    "{bid} failed, so at this table {side} scores its value(?: of {n})?": lambda f, bid, side, n: (
        bid == f.contract
        and _is_defending(f)
        and f.is_ours(side)
        and _score(f) - _for_tricks(f) == value(f.rules, bid) == (n or value(f.rules, bid))
    ),
    "at this table a failed contract pays the defenders, and costs nothing": lambda f: (
        _pays_defenders(f) and not _is_made(f) and _score(f) == 0
    ),
    "defenders score {n} for each trick they win, if the contract fails": lambda f, each: (
        f.rules["defenders_score"] == "on-defeat"
        and _for_tricks(f) == each * tricks_of(f.rules, f.won, f.seat)
    ),
    "against {bid}, defenders score {n} for each trick that the contractor takes, and that was {n}"
    " tricks?": lambda f, bid, each, n: (
        (bid, n) == (f.contract, _taken(f)) and _is_defending(f) and _for_tricks(f) == each * n
    ),
    "defenders score {n} for each trick they win, whether or not the contract is made": (
        lambda f, each: (
            f.rules["defenders_score"] == "always"
            and _for_tricks(f) == each * tricks_of(f.rules, f.won, f.seat)
        )
    ),
    "{bid} promised {n} tricks, and {side} took {n}": lambda f, bid, n, side, taken: (
        (bid, n, taken) == (f.contract, promised(bid), _taken(f))
        and side == f.contractor % f.rules["sides"]
    ),
    "a failed contract loses its whole value": lambda f: _score(f) == -value(f.rules, f.contract),
    "that is a slam, so its value of {n} is lifted to a fixed score": lambda f, worth: (
        _taken(f) == 10 and worth == value(f.rules, f.contract) < _score(f)
    ),
    "a made contract scores its value(, with nothing for extra tricks)?": lambda f, extra: (
        _score(f) == value(f.rules, f.contract) and (not extra or _taken(f) > promised(f.contract))
    ),
    "the target is {n}": _is_target,
    "the first side to reach {n} wins(, even by defending)?": lambda f, n, defending: (
        _is_target(f, n)
        and f.rules["defenders_can_win"]
        and (not defending or _pays_defenders(f) or (f.rules["defence_cap"] or n) >= n)
    ),
    "being on {n} or more wins only for a side that has just made its contract"
    "(, or has just beaten one)?": lambda f, n, beaten: (
        _is_target(f, n) and not f.rules["defenders_can_win"] and bool(beaten) == _pays_defenders(f)
    ),
    "points for tricks won in defence cannot lift a side above {n}": lambda f, n: (
        n == f.rules["defence_cap"]
    ),
    "after {n} deals?, the highest total wins": lambda f, n: n == f.rules["deals"],
    "there is no target": lambda f: f.rules["deals"],
    "that was the last deal, and with the highest total {sides}"
    " (?:wins|share the win)": lambda f, sides: (
        f.number in (None, f.rules["deals"] or f.rules["most_deals"]) and sides == _winners(f)
    ),
    "if nobody has won after {n} deals?, the highest total wins": lambda f, n: (
        n == f.rules["most_deals"]
    ),
    "if more than one side reaches {n} on one deal, the highest total wins": lambda f, n: (
        _is_target(f, n) and f.rules["both_out"] == "higher-total"
    ),
    "more than one side has reached {n}, and with the highest total {sides}"
    " (?:wins|share the win)": lambda f, n, sides: (
        sum(total >= n for total in _totals(f)) > 1
        and sides == _winners(f)
        and _totals(f)[sides[0]] == max(_totals(f))
    ),
    "that was deal {n} of {n}, so you play on, whatever the totals": lambda f, n, last: (
        (n, last) == (f.number, f.rules["deals"]) and not _winners(f)
    ),
    "{side} is on {n} after being paid for a failed bid": lambda f, side, total: (
        total == _totals(f)[side] and _pays_defenders(f) and not _is_made(f)
    ),
    "a side that falls to {n} loses": lambda f, n: _is_target(f, n) and f.rules["back_door"],
    "however low a side falls, the game goes on|your table has no back door": lambda f: (
        not f.rules["back_door"]
    ),
    "{side} made its contract and has reached {n}: it wins": lambda f, side, n: (
        _is_made(f) and _is_target(f, n) and _winners(f) == [side] == [f.contractor % len(f.totals)]
    ),
    "the contractor is counted first": lambda f: (
        sum(total >= f.rules["target"] for total in _totals(f)) > 1
    ),
    "{side} is on {n}": lambda f, side, total: total == _totals(f)[side],
    "defenders can win": lambda f: f.rules["defenders_can_win"],
    "{sides} (?:wins|share the win)": lambda f, sides: sides == _winners(f),
    "at {n} or below it is out the back door": lambda f, n: (
        _is_target(f, n) and f.rules["back_door"] and min(_totals(f)) <= n
    ),
    "at your table that wins only with a made contract( or a beaten one)?": lambda f, beaten: (
        not f.rules["defenders_can_win"] and bool(beaten) == _pays_defenders(f)
    ),
    "no side has reached {n}(?: or {n})?": _nobody_is_there,
    "(?:you )?play on": lambda f: not _winners(f),
    "the game is over": _winners,
    "{side} has not won": lambda f, side: side not in _winners(f),
}

BOOK = Book(
    _BIDDING | _SCORING,
    sayings=[
        "it is your call",
        "select each of these bids that you may make",
        "the (?:auction|deal) is over",
        "tap the player who leads to the (?:first trick|next one)",
        "who (?:won the auction|dealt)",
        "whoever made the last bid, the highest, leads first",
        "(?:whoever wins|the winner of) a trick leads to the next",
        "its bidder is the contractor",
        "the first lead belongs to the player who won the auction",
        "what does your side score",
        "add up your whole side's tricks",
        "did you keep your promise",
        "is the game over",
        "is this the last deal",
        "tap the side that has won, or play on",
        "look at the last line of the sheet",
    ],
    also=[of_cards.BOOK],
)
