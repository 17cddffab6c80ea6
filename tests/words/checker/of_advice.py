"""The coach's claims about calls, discards and costs, and the review's verdicts.

`move` is the coach's and `yours` the learner's. `costs` gives each weighed move's loss in points,
`worths` the same allowing for the game, `errors` its standard error, and `chances` a bid's chance.
"""

from . import of_play
from .cards import JOKERS, RANKS, SUITS, Ranking, printed_suit, rank, without
from .contracts import is_inkle, is_made, is_misere, may_bid, promised, standing, trump_of, value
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


def _holds_trumps(f, suit, number, tops):
    ranking = Ranking(trump_of(f.move))
    names = {
        "the joker": "JK",
        "the second joker": "JK2",
        "the right bower": ranking.right_bower,
        "the left bower": ranking.left_bower,
    }
    tops = (tops or "").replace("both jokers", "the joker, the second joker")
    tops = tops.replace("both bowers", "the right bower, the left bower")
    return (
        suit in (None, ranking.trump)
        and number == len(ranking.of(f.hand, ranking.trump))
        and all((name in tops) == (card in f.hand) for name, card in names.items())
    )


def _count(f, wanted):
    return sum(rank(card) == wanted and card[-1] != trump_of(f.move) for card in f.hand)


def _would_win(f, seat, bid):
    return (
        not f.rules["deals"]
        and f.totals[seat % f.rules["sides"]] + value(f.rules, bid) >= f.rules["target"]
    )


def _is_supported(f, seat, bid):
    own = [call for caller, call in f.calls if caller == f.seat and call != "pass"]
    return (
        (seat, bid) == standing(f.calls)
        and f.is_ours(seat)
        and any((trump_of(c), is_misere(c)) == (trump_of(bid), is_misere(bid)) for c in own)
    )


def _bid_chances(f):
    return [
        chance
        for call, chance in f.chances.items()
        if call != "pass" and not is_inkle(f.rules, call)
    ]


def _likely_bids(f):
    return [bid for bid, chance in f.chances.items() if bid != "pass" and chance >= 0.5]


def _least_gain(f):
    """A bid must beat a pass by the value of a small trick or two, whatever the table's scale."""
    return value(f.rules, "7H") / 4


def kept(f):
    return without(f.hand, f.move)


def _leaves_none(f, suits):
    return all(f.own(suit) and not f.ranking.of(kept(f), suit) for suit in suits)


def _is_from_the_bottom(f):
    return not any(f.ranking.under(kept(f), card) for card in f.move)


def _keeps_lower(f, suits):
    thrown = [card for card in f.move if printed_suit(card) in suits]
    return {*map(printed_suit, thrown)} == set(suits) and all(
        f.ranking.under(kept(f), card) and not f.ranking.over(kept(f), card) for card in thrown
    )


def _is_close(f, move):
    worth = f.worths[move]
    return abs(worth) < _MISTAKE and worth <= max(_CLOSE, 2 * f.errors[move])


def _is_shown_to_lose(f, move):
    return f.worths[move] > max(_CLOSE, 2 * f.errors[move])


def _loses(f, move, points):
    """With no figure, it is the game that is at stake."""
    if points is None:
        return _is_shown_to_lose(f, move) and f.totals and f.costs[move] < f.worths[move] / 2
    return _is_shown_to_lose(f, move) and is_about(points, f.costs[move])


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


_LOSES = (
    "(?:is about {n} points worse than the best, on average|hurts your chances of winning the game)"
)
_TOP = "(?:the (?:(?:second )?joker|(?:right|left) bower)|both (?:jokers|bowers))"

_FACTS = {
    "(bid|inkle|discard|give up|keep|play|lead) {move}": _is_suggested,
    "pass": lambda f: f.move == "pass",
    "an inkle tells your side what you like, and cannot be the contract": lambda f: is_inkle(
        f.rules, f.move
    ),
    "an inkle cannot be the contract": lambda f: is_inkle(f.rules, f.yours),
    "a failed bid (loses its whole value|pays the defenders)": lambda f, price: (
        (price == "pays the defenders") == (f.rules["failed_bid"] == "to-defenders")
    ),
    "the others have passed, so a pass makes {bid} the contract": lambda f, bid: (
        standing(f.calls) == (f.seat, bid) and not is_inkle(f.rules, bid)
    ),
    "the rules allow nothing else": lambda f: f.choices == 1,
    f"(?:in {{suit}} )?you hold {{n}} trumps?, including ({_TOP}(?:(?:, | and ){_TOP})*)": (
        _holds_trumps
    ),
    "(?:in {suit} )?you hold {n} trumps?": lambda f, suit, n: (
        _holds_trumps(f, suit, n, "") if f.phase == "auction" else len(f.own(f.trump)) == n
    ),
    "{n} aces? outside trumps": lambda f, n: n == _count(f, "A"),
    "you hold (?:{cards}, )?{n} aces? and {n} kings?": lambda f, jokers, aces, kings: (
        (jokers or []) == [card for card in JOKERS if card in f.hand]
        and (aces, kings) == (_count(f, "A"), _count(f, "K"))
    ),
    "you hold {n} cards? of eight or under": lambda f, n: (
        n == sum(rank(card) in RANKS[:7] for card in f.hand)
    ),
    "you would play your hand as dealt, without the kitty": lambda f: not f.rules["misere_kitty"],
    "your side has bid {suit}": lambda f, suit: any(
        f.is_ours(seat) and trump_of(call) == suit for seat, call in f.calls
    ),
    "your side has bid {bid}": lambda f, bid: any(
        f.is_ours(seat) and call == bid for seat, call in f.calls
    ),
    "add (partner and kitty|the kitty)": lambda f, helpers: (
        (helpers == "the kitty") == (f.rules["players"] == f.rules["sides"])
    ),
    "your side has the bid": lambda f: f.is_ours(standing(f.calls)[0]),
    "making {bid} would win you the game": lambda f, bid: (
        bid == f.move and _would_win(f, f.seat, bid)
    ),
    "you would have to outbid {seat}'s {bid}": lambda f, *bid: bid == standing(f.calls),
    "with no suit, the joker is not tied to any one of them": lambda f: f.move == "JK=none",
    "the coach's choice is {move}": lambda f, move: move == f.move,
    "instead of {move}, pass": lambda f, yours: yours == f.yours != f.move == "pass",
    "instead of {move}, (bid|inkle|discard|give up|keep|play|lead) {move}": (
        lambda f, yours, verb, move: yours == f.yours != move and _is_suggested(f, verb, move)
    ),
    "as the cards lay, {move} would have done better": lambda f, move: (
        _result(f, move) > _result(f, f.yours)
    ),
    "the opponents win the game if they make {bid}": lambda f, bid: (
        standing(f.calls)[1] == bid
        and not f.is_ours(standing(f.calls)[0])
        and _would_win(f, *standing(f.calls))
    ),
    "{seat}'s {bid} already counts on the cards that you have bid": _is_supported,
    "(?:this )?leaves you no {suits}": _leaves_none,
    "keep all your {suit}: if the others run out, the small ones may win": lambda f, suit: (
        len(f.own(suit)) > 3 and not f.ranking.of(f.move, suit)
    ),
    "you can ruff them at once": lambda f: f.ranking.of(kept(f), f.trump),
    "throw (?:only )?from the bottom of (a suit|your other suits)": lambda f, which: (
        _is_from_the_bottom(f) and not f.ranking.of(f.move, f.trump)
    ),
    "{cards} would beat any card of any suit": lambda f, cards: (
        not without(cards, f.ranking.of(f.move, None))
    ),
    "when you cannot follow suit, you can throw your most dangerous card": lambda f: (
        not f.ranking.of(kept(f), None)
    ),
    "in {suits}, what you keep is lower than what goes": _keeps_lower,
    "it keeps {cards}, which the coach would not": lambda f, cards: set(cards) == f.move - f.yours,
    "{cards} could win you a trick": lambda f, cards: all(
        card in f.yours and (f.ranking.can_ruff(card) or rank(card) == "A") for card in cards
    ),
    "with no suit, the joker can win a trick in any suit that you have run out of": lambda f: (
        f.move == "JK=none"
    ),
    "with no suit the joker must win a trick": lambda f: f.is_misere and "JK2" not in f.pack,
    "as a {suit} it can be thrown away": lambda f, suit: f.move == f"JK={suit}",
    "the joker becomes the highest of that suit": lambda f: f.move[-1] in SUITS,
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
}

_ESTIMATES = {
    "hands like this make {bid} {chance} of the time": lambda f, bid, bounds: within(
        f.chances[bid], bounds
    ),
    "the contract is made on {chance} of the deals that fit what you see": lambda f, bounds: within(
        f.chance, bounds
    ),
    "{n} tricks are likely": lambda f, n: n == promised(f.move) and f.chances[f.move] >= 0.5,
    "it is likely to fail": lambda f: f.yours != "pass" and f.chances[f.yours] < 0.5,
    "{seat}'s {bid} is likely to fail": lambda f, *bid: (
        bid == standing(f.calls) and f.chances["pass"] < 0.5
    ),
    "a bid of yours would gain too little for what it risks": lambda f: (
        f.move == "pass" and all(f.worths[bid] > -_least_gain(f) for bid in _likely_bids(f))
    ),
    "a bid of yours would be too uncertain or gain too little": lambda f: (
        f.move == "pass"
        and all(f.chances[bid] < 0.6 or f.worths[bid] > -_least_gain(f) for bid in _likely_bids(f))
    ),
    "{move} looks costly": lambda f, move: move == f.yours and _is_shown_to_lose(f, move),
    "no bid of yours is likely to make": lambda f: max(_bid_chances(f), default=0) < 0.5,
    "{seat}'s {bid} should make {chance} of the time": lambda f, seat, bid, bounds: (
        (seat, bid) == standing(f.calls) and within(f.chances["pass"], bounds)
    ),
    "on the cards alone, {bid} would be a fair bid": lambda f, bid: (
        _is_legal(f, bid) and f.chances[bid] >= 0.3
    ),
    "at this score it risks too much for what it gains": lambda f: f.totals and f.move == "pass",
    "your cards are worth a bid": lambda f: f.yours == "pass" != f.move,
    "your cards are worth more": lambda f: value(f.rules, f.move) > value(f.rules, f.yours),
    "it hardly matters here": lambda f: all(abs(f.worths[move]) <= _CLOSE for move in f.weighed),
    "{moves} would do about as well": lambda f, moves: all(
        move != f.move and _is_close(f, move) for move in moves
    ),
    "{move} is a gamble that may do as well": lambda f, move: (
        not _is_close(f, move) and not _is_shown_to_lose(f, move)
    ),
    f"{{move}} {_LOSES}": _loses,
    f"going by what you can see, {{move}} {_LOSES}": lambda f, move, points: (
        move == f.yours and _loses(f, move, points)
    ),
    "going by what you could see, {move} was about as good as anything": lambda f, move: (
        move == f.yours and _is_close(f, move)
    ),
    "it cannot be sure that {move} is worse": lambda f, move: not _is_shown_to_lose(f, move),
    "{move} is about as good as {move}": lambda f, yours, move: (
        (yours, move) == (f.yours, f.move) and _is_close(f, yours)
    ),
    "(mistake|small slip)": lambda f, title: (
        _is_shown_to_lose(f, f.yours) and (title == "mistake") == (f.worths[f.yours] >= _MISTAKE)
    ),
    "good move": lambda f: _is_close(f, f.yours),
    "bad luck": lambda f: _is_close(f, f.yours) and f.hindsight >= _MISTAKE,
    "a gamble": lambda f: not _is_shown_to_lose(f, f.yours),
}

BOOK = Book(
    _FACTS,
    _ESTIMATES,
    [
        "do not bid them twice",
        "defend against it",
        "the coach has no simple reason for this one",
    ],
    also=[of_play.BOOK],
)
