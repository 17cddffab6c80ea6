"""Claims about which bids are allowed, and who leads."""

from itertools import pairwise

from ..contracts import LADDER, height, is_inkle, may_bid, misere_of, promised, standing, value

_GATES = {
    "any-time": "whenever it beats the last bid",
    "seven-or-more": "only over a bid of seven tricks or more",
    "eight-or-more": "only over a bid of eight tricks or more",
    "exactly-seven": "only over a bid of exactly seven tricks",
    "after-partner": "only after your partner has bid",
}


def _last_bid(f):
    return standing(f.calls)[1]


def _is_higher(f, bid, other):
    return height(f.rules, bid) > height(f.rules, other)


def _ladder_goes_by(f, measure):
    return all(_is_higher(f, a, b) == (measure(a) > measure(b)) for a in LADDER for b in LADDER)


def _leader(f):
    if f.calls and f.rules["first_lead"] == "dealers-left":
        return f.calls[0][0]
    return standing(f.calls)[0] if f.calls else f.seats[f.trick.index(f.best)]


def _bids_of(f, seat):
    return [call for caller, call in f.calls if caller == seat and call != "pass"]


def _has_gate(f, c):
    return c.when.startswith(_GATES[misere_of(f.rules, c.call)["gate"]])


def _goes_over(f, c):
    return c.bid == _last_bid(f) and _is_higher(f, c.call, c.bid)


def _stays_under(f, c):
    return c.bid == _last_bid(f) and not _is_higher(f, c.call, c.bid)


def _has_values(f, c):
    return (c.points, c.value) == (value(f.rules, c.call), value(f.rules, c.bid))


def _sits_above(f, c):
    between = [b for b in LADDER if _is_higher(f, b, c.bid) and not _is_higher(f, b, c.call)]
    return _is_higher(f, c.call, c.bid) and not between


def _may_bid(f, call):
    return may_bid(f.rules, f.calls, f.seat, call)


def _is_too_late_to_inkle(f, c):
    first_two = [seat for seat, _ in f.calls[:2]]
    return is_inkle(f.rules, c.call) and len(first_two) == 2 and f.seat not in first_two


FACTS = {
    "ladder_by_points": lambda f, c: _ladder_goes_by(f, lambda bid: value(f.rules, bid)),
    "ladder_by_tricks": lambda f, c: _ladder_goes_by(f, promised),
    "ladder_by_rung": lambda f, c: all(_is_higher(f, high, low) for low, high in pairwise(LADDER)),
    "sits_above": _sits_above,
    "lowest_bid": lambda f, c: c.tricks == f.rules["lowest_bid"],
    "bid_already": lambda f, c: c.call == _last_bid(f),
    "worth_more": lambda f, c: _has_values(f, c) and c.points > c.value and _goes_over(f, c),
    "worth_no_more": lambda f, c: _has_values(f, c) and c.points <= c.value and _stays_under(f, c),
    "more_tricks": lambda f, c: promised(c.call) > promised(c.bid) and _goes_over(f, c),
    "no_more_tricks": lambda f, c: (
        promised(c.call) <= promised(c.bid) and _stays_under(f, c) and _ladder_goes_by(f, promised)
    ),
    "higher_rung": _goes_over,
    "no_higher_rung": _stays_under,
    "not_played_here": lambda f, c: not misere_of(f.rules, c.call),
    "dealer_must_bid": lambda f, c: not _may_bid(f, "pass"),
    "too_late_to_inkle": _is_too_late_to_inkle,
    "who_may_inkle": lambda f, c: f.rules["inkles"],
    "gate": _has_gate,
    "its_gate": _has_gate,
    "bid_stands": lambda f, c: c.bid == _last_bid(f),
    "bid_to_beat": lambda f, c: c.bid == _last_bid(f) and c.value == value(f.rules, c.bid),
    "inkle_to_beat": lambda f, c: c.bid == _last_bid(f) and is_inkle(f.rules, c.bid),
    "no_bid_yet": lambda f, c: _last_bid(f) is None,
    "may_open": lambda f, c: _may_bid(f, c.call),
    "may_bid": lambda f, c: _may_bid(f, c.call),
    "may_also_bid": lambda f, c: f.chosen and _may_bid(f, c.call),
    "contractor_leads": lambda f, c: f.rules["first_lead"] == "contractor",
    "lead_is_the_contractors": lambda f, c: f.rules["first_lead"] == "contractor",
    "dealers_left_leads": lambda f, c: f.rules["first_lead"] == "dealers-left",
    "last_bid": lambda f, c: c.bid == _last_bid(f),
    "so_you_lead": lambda f, c: f.seat == _leader(f),
    "so_leads": lambda f, c: f.seat != c.seat == _leader(f),
    "lost_the_trick": lambda f, c: c.seat != _leader(f),
    "not_first_to_call": lambda f, c: c.seat != f.calls[0][0],
    "was_outbid": lambda f, c: list(c.bids) == _bids_of(f, c.seat) and c.seat != _leader(f),
    "made_no_bid": lambda f, c: not _bids_of(f, c.seat),
}
SAYINGS = {"who_dealt", "who_won_the_auction", "winner_leads"}
