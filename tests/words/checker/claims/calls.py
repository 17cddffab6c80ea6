"""Claims about calls, and about what a move costs.

`chance` gives how often a bid is made. `is_close` and `loses` say how a move did in the simulation.
"""

from ..cards import JOKERS, RANKS, SUITS, Ranking, rank, without
from ..contracts import is_inkle, is_misere, may_bid, promised, standing, trump_of, value
from ..tally import Untrue

_NONE = Ranking()
_HIGH = [*RANKS[RANKS.index("10") :], "joker"]


def _trumps(f, suit):
    return Ranking(suit).of(f.hand, suit)


def _tops(f, suit):
    ranking = Ranking(suit)
    bowers = (ranking.right_bower, ranking.left_bower)
    return {card for card in f.hand if card in (*JOKERS, *bowers) or rank(card) == "A"}


def _likely(f, suit, after):
    return _tops(f, suit) | set(_trumps(f, suit)[after:])


def _is_counted(has_tops, has_length):
    def holds(f, c):
        tops, likely = _tops(f, c.trumps), _likely(f, c.trumps, 4)
        return (
            (set(c.cards), c.tops, c.long) == (tops, len(tops), len(likely - tops))
            and (c.held, c.total) == (len(_trumps(f, c.trumps)), len(likely) + 2)
            and (bool(c.tops), bool(c.long)) == (has_tops, has_length)
        )

    return holds


def _is_support(has_tops, has_length):
    def holds(f, c):
        tops, likely = _tops(f, c.trumps), _likely(f, c.trumps, 2)
        counted = (tops, len(tops), len(likely - tops), len(likely))
        is_worded_so = (bool(c.tops), bool(c.long)) == (has_tops, has_length)
        return (set(c.cards), c.tops, c.long, c.total) == counted and is_worded_so

    return holds


def _open_bids(f, suit):
    bids = (f"{tricks}{suit}" for tricks in range(6, 11))
    return [bid for bid in bids if may_bid(f.rules, f.calls, f.seat, bid)]


def _is_longest(f, suit):
    return len(_trumps(f, suit)) == max(len(_trumps(f, each)) for each in SUITS)


def _is_theirs(f, bid, seat=None):
    by, last = standing(f.calls)
    return last == bid and seat in (None, by) and not f.is_ours(by)


def _is_partners(f, c):
    return (c.seat, c.bid) == standing(f.calls) and f.is_ours(c.seat) and c.seat != f.seat


def _has_bid(f, suit, by):
    return any(by(seat) and promised(call) and trump_of(call) == suit for seat, call in f.calls)


def _high(f):
    return {card for card in f.hand if rank(card) in _HIGH}


def _would_win(f, seat, bid):
    total = f.totals[seat % f.rules["sides"]]
    return not f.rules["deals"] and total + value(f.rules, bid) >= f.rules["target"]


def _is_lowest_and_high(f, c):
    return _NONE.of(f.hand, c.suit)[-1] == c.low and _NONE.under(without(f.pack, f.hand), c.low)


def _are_uncounted(f, c):
    trumps = _trumps(f, c.trumps)
    return all(
        card in f.hand
        and card not in _tops(f, c.trumps)
        and (rank(card) in "KQ" if card in trumps else f"A{card[-1]}" in f.hand)
        for card in c.cards
    )


def _no_trump_count(f):
    high = sum(rank(card) in ("joker", "A", "K") for card in f.hand)
    return high + max(0, max(len(_NONE.of(f.hand, suit)) for suit in SUITS) - 4) + 2


def _are_kings_or_better(f, c):
    high = {card for card in f.hand if rank(card) in ("joker", "A", "K")}
    return set(c.cards) == high and c.tops == len(high)


def _is_ours_for(f, c):
    seat, bid = standing(f.calls)
    return f.is_ours(seat) and (c.bid, c.points) == (bid, value(f.rules, bid))


def _could_lose(f, card):
    return card not in f.hand or Ranking().over(f.pack, card)


def _worth_bidding(f, suit):
    """By the count in a suit of one's own."""
    return len(_likely(f, suit, 4)) + 2


def _indicates(f, seat, earlier):
    """Whether a six from this seat, after the earlier calls, is an indication."""
    rules = f.rules
    friends = set(range(seat % rules["sides"], rules["players"], rules["sides"])) - {seat}
    for by, call in earlier:
        if by == seat and call != "pass":
            return False
        if rules["auction"] == "one-call" or (rules["auction"], call) == ("pass-is-final", "pass"):
            friends.discard(by)
    is_free = may_bid(rules, earlier, seat, "pass")
    return rules["conventions"] == "indications" and bool(friends) and is_free


def _has_shown_the_joker(f, seat):
    bids = [at for at, made in enumerate(f.calls) if made == (seat, "6NT")]
    return any(_indicates(f, seat, f.calls[:at]) for at in bids)


def _would_show(f, call):
    """The cards in hand, of those that this six shows."""
    if not (promised(call) == 6 and _indicates(f, f.seat, f.calls)):
        raise Untrue
    ranking = Ranking(trump_of(call))
    tops = (ranking.right_bower, ranking.left_bower, f"A{trump_of(call)}")
    return [card for card in f.hand if card in (JOKERS if call == "6NT" else tops)]


def _with_partners_joker(f, suit):
    friends = (seat for seat, _ in f.calls if seat != f.seat and f.is_ours(seat))
    return _worth_bidding(f, suit) + any(_has_shown_the_joker(f, seat) for seat in friends)


def _is_a_fit(f, c):
    is_partners_suit = _has_bid(f, c.trumps, lambda seat: seat == c.seat != f.seat)
    return f.is_ours(c.seat) and is_partners_suit and c.held == len(_trumps(f, c.trumps))


def _is_likely_to_make(f, c):
    is_held = c.held == len(_trumps(f, c.trumps)) and set(c.cards) == _tops(f, c.trumps)
    return is_held and f.chance_of(c.call) >= 0.5


FACTS = {
    "contrast": lambda f, c: True,
    "count": _is_counted(True, False),
    "count_long": _is_counted(True, True),
    "count_length": _is_counted(False, True),
    "count_nothing": _is_counted(False, False),
    "too_few": lambda f, c: (
        _open_bids(f, c.trumps)[0] == c.call and _worth_bidding(f, c.trumps) < promised(c.call)
    ),
    "out_of_reach": lambda f, c: not _open_bids(f, c.trumps),
    "must_bid": lambda f, c: (
        not may_bid(f.rules, f.calls, f.seat, "pass")
        and _is_longest(f, trump_of(c.call))
        and c.call == _open_bids(f, trump_of(c.call))[0]
    ),
    "shows_the_joker": lambda f, c: c.call == "6NT" and _would_show(f, c.call),
    "no_joker_to_show": lambda f, c: c.call == "6NT" and not _would_show(f, c.call),
    "shows_a_card": lambda f, c: c.cards and not without(c.cards, _would_show(f, c.call)),
    "nothing_to_show": lambda f, c: c.call != "6NT" and not _would_show(f, c.call),
    "partners_joker": lambda f, c: (
        _has_shown_the_joker(f, c.seat)
        and any(_is_longest(f, s) and c.total == _with_partners_joker(f, s) for s in SUITS)
    ),
    "one_too_few": lambda f, c: _with_partners_joker(f, trump_of(c.call)) < promised(c.call),
    "can_beat_it": lambda f, c: (
        _is_theirs(f, c.bid, c.seat)
        and set(c.cards) == _tops(f, trump_of(c.bid))
        and c.more == 11 - promised(c.bid) <= len(c.cards)
        and f.rules["failed_bid"] == "minus"
    ),
    "stretch": lambda f, c: _is_theirs(f, c.bid) and any(len(_trumps(f, s)) > 4 for s in SUITS),
    "their_suit": lambda f, c: (
        _is_longest(f, c.trumps) and _has_bid(f, c.trumps, lambda seat: not f.is_ours(seat))
    ),
    "support": _is_support(True, False),
    "support_long": _is_support(True, True),
    "support_length": _is_support(False, True),
    "no_support": _is_support(False, False),
    "raise_takes": lambda f, c: (
        (c.seat, c.bid) in f.calls
        and f.is_ours(c.seat)
        and trump_of(c.call) == trump_of(c.bid)
        and c.total == 3 + _has_shown_the_joker(f, f.seat) + promised(c.call) - promised(c.bid)
    ),
    "stands": lambda f, c: standing(f.calls) == (f.seat, c.bid) and not is_inkle(f.rules, c.bid),
    "inkle_stands": lambda f, c: standing(f.calls) == (f.seat, c.bid) and is_inkle(f.rules, c.bid),
    "raised_already": lambda f, c: (
        (c.seat, c.call) == standing(f.calls)
        and f.is_ours(c.seat)
        and c.bid in [call for seat, call in f.calls if f.is_ours(seat)]
        and trump_of(c.bid) == trump_of(c.call)
    ),
    "bid_them_already": lambda f, c: (f.seat, c.call) in f.calls and _is_theirs(f, c.bid),
    "counted_already": lambda f, c: (
        _is_partners(f, c) and _has_bid(f, trump_of(c.bid), lambda seat: seat == f.seat)
    ),
    "side_has_it": _is_partners,
    "helps_it": lambda f, c: set(c.cards) == _tops(f, c.trumps),
    "few_dangers": lambda f, c: set(c.cards) == _high(f) and f.rules["misere_kitty"],
    "few_dangers_as_dealt": lambda f, c: set(c.cards) == _high(f) and not f.rules["misere_kitty"],
    "no_dangers": lambda f, c: not _high(f),
    "count_gives": lambda f, c: may_bid(f.rules, f.calls, f.seat, c.call),
    "count_comes_to": lambda f, c: (
        _is_longest(f, c.trumps) and c.total == _worth_bidding(f, c.trumps)
    ),
    "count_stretches": lambda f, c: _worth_bidding(f, trump_of(c.call)) < promised(c.call) < 9,
    "count_leaves_it": lambda f, c: standing(f.calls)[1] == c.bid and not _is_theirs(f, c.bid),
    "their_game": lambda f, c: _is_theirs(f, c.bid) and _would_win(f, *standing(f.calls)),
    "our_game": lambda f, c: _would_win(f, f.seat, c.call),
    "fewer_tricks": lambda f, c: (
        may_bid(f.rules, f.calls, f.seat, c.call)
        and promised(c.other) - promised(c.call) == c.fewer > 0
    ),
    "count_no_trumps": lambda f, c: _are_kings_or_better(f, c) and c.total == c.tops + 2,
    "count_no_trumps_long": lambda f, c: (
        _are_kings_or_better(f, c)
        and len(_NONE.of(f.hand, c.suit)) == c.held == c.long + 4
        and c.total == c.tops + c.long + 2
    ),
    "against_it": lambda f, c: (
        set(c.cards) == _tops(f, c.trumps) and c.more == 11 - promised(standing(f.calls)[1])
    ),
    "ours_already": _is_ours_for,
    "leaves_the_fit": lambda f, c: (
        _has_bid(f, c.trumps, lambda seat: seat == c.seat != f.seat and f.is_ours(seat))
        and c.held == len(_trumps(f, c.trumps))
        and trump_of(c.call) != c.trumps
    ),
    "pays_less": lambda f, c: (
        c.points == value(f.rules, c.call) < value(f.rules, c.other)
        and promised(c.other) <= promised(c.call)
    ),
    "too_high": lambda f, c: (
        c.spare == 10 - promised(c.call) and not any(f"A{suit}" in f.hand for suit in c.suits)
    ),
    "no_trump_support": lambda f, c: (
        (c.seat, c.bid) in f.calls
        and c.bid.endswith("NT")
        and f.is_ours(c.seat)
        and _are_kings_or_better(f, c)
    ),
    "high_cards": lambda f, c: any(rank(card) in ("joker", "A", "K") for card in f.hand),
    "own_suit": lambda f, c: len(_trumps(f, c.trumps)) > len(_trumps(f, c.other)),
    "may_win_too": _are_uncounted,
    "short_in_no_trumps": lambda f, c: c.more == promised(c.call) - _no_trump_count(f) > 0,
    "side_suit": lambda f, c: (
        c.suit != c.trumps and c.top in f.hand and c.held <= sum(x[-1] == c.suit for x in f.hand)
    ),
    "inkle": lambda f, c: is_inkle(f.rules, c.call),
    "low_in_every_suit": lambda f, c: (
        set(c.lows) == {row[-1] for suit in SUITS if (row := _NONE.of(f.hand, suit))}
    ),
    "discard_dangers": lambda f, c: c.top in f.hand and f.rules["misere_kitty"],
    "shelter": lambda f, c: c.top in f.hand and c.low in _NONE.under(f.hand, c.top),
    "fit": _is_a_fit,
    "fit_competes": lambda f, c: _is_a_fit(f, c) and _is_theirs(f, c.bid),
    "kings": _are_uncounted,
    "shortage": lambda f, c: (
        c.held == len(_trumps(f, c.trumps)) and len(Ranking(c.trumps).of(f.hand, c.suit)) < 2
    ),
    "weak_trumps": lambda f, c: (
        not without(c.cards, without(Ranking(c.trumps).of(f.pack, c.trumps)[:3], f.hand))
    ),
    "their_strength": lambda f, c: _is_theirs(f, c.bid, c.seat) and not is_misere(c.bid),
    "too_many_losers": lambda f, c: (
        len(c.cards) > c.spare and all(_could_lose(f, card) for card in c.cards)
    ),
    "leaves_room_for": lambda f, c: (
        not without(c.cards, without(Ranking(c.trumps).of(f.pack, c.trumps)[:3], f.hand))
        and c.spare < 10 - promised(c.call)
    ),
    "unsafe_suit": _is_lowest_and_high,
    "unbid": lambda f, c: f.phase == "auction",
    "kings_may_lose": lambda f, c: any(f"K{s}" in f.hand and f"A{s}" not in f.hand for s in SUITS),
    "unraised": _is_ours_for,
    "overbid": lambda f, c: c.more == promised(c.call) - _worth_bidding(f, trump_of(c.call)) > 0,
    "underbid": lambda f, c: c.points == value(f.rules, c.call),
    "shorter_trumps": lambda f, c: (
        len(_trumps(f, trump_of(c.call))) == c.held < c.longer == len(_trumps(f, c.other))
    ),
    "no_stopper": lambda f, c: not any(f"A{suit}" in f.hand for suit in c.suits),
    "trap_suit": _is_lowest_and_high,
    "many_dangers": lambda f, c: set(c.cards) == _high(f),
    "only_an_inkle": lambda f, c: is_inkle(f.rules, c.call),
}

ESTIMATES = {
    "as_good": lambda f, c: f.is_close(c.move) and f.is_close(c.other),
    "gamble": lambda f, c: not f.is_close(c.move) and not f.loses(c.move),
    "does_worse": lambda f, c: f.loses(c.move),
    "does_best": lambda f, c: not f.loses(c.move),
    "prefer": lambda f, c: not f.loses(c.move),
    "score_risk": lambda f, c: f.totals and not f.loses("pass"),
    "sacrifice": lambda f, c: _is_theirs(f, c.bid, c.seat) and f.chance_of(c.call) < 0.5,
    "likely_to_make": _is_likely_to_make,
    "worth_competing": lambda f, c: _is_theirs(f, c.bid, c.seat) and _is_likely_to_make(f, c),
    "strong_partner": lambda f, c: (
        (c.seat, c.bid) in f.calls and f.is_ours(c.seat) and _is_likely_to_make(f, c)
    ),
    "let_it_fail": lambda f, c: _is_theirs(f, c.bid, c.seat) and f.chance_of("pass") < 0.5,
    "too_risky": lambda f, c: f.phase == "auction",
    "wins_less": lambda f, c: f.loses(c.call) and any(f.points(c.call)),
    "cannot_win": lambda f, c: not any(f.points(c.call)),
    "enough_to_win": lambda f, c: any(f.points(c.call)),
}
