"""The title of an idea claims that the coach's move is a case of it."""

from .cards import JOKERS, SUITS, rank, without
from .contracts import is_inkle, is_misere, promised, standing, trump_of
from .reading import Book


def _is_a_bid(f):
    return f.phase == "auction" and f.move != "pass"


def _leads(f):
    return f.phase == "play" and not f.trick


def _follows(f):
    return f.phase == "play" and bool(f.trick)


def _takes(f):
    return _follows(f) and f.takes(f.card)


def _stays_low(f):
    return _follows(f) and not f.takes(f.card)


def _could_lose(f):
    return f.ranking.over(f.could_hold(f.foes), f.card)


def _gone(f):
    return list(f.move) if f.phase == "kitty" else [f.card]


def _empties_a_suit(f):
    kept = without(f.hand, _gone(f))
    return any(not f.ranking.of(kept, f.ranking.suit(card)) for card in _gone(f))


def _partner_bid_it(f):
    return any(
        seat != f.seat and f.is_ours(seat) and trump_of(call) == trump_of(f.move)
        for seat, call in f.calls
    )


def _partner_is_winning(f):
    return _stays_low(f) and f.is_ours(f.winner)


def _sets(f):
    """With one more trick lost, the contractor's side cannot reach its bid."""
    position = f.position
    most = position.taken + position.tricks_left
    is_defending = not position.declares(f.seat) and not f.is_misere
    return is_defending and most == promised(position.contract)


def _makes_sure(f, card):
    ends = f.position.ends_of_trick([f.move])
    return card == f.card and all(t.winner(f.position.ranking)[0] not in f.foes for t in ends)


def _keeps_the_highest(f):
    return not any(f.ranking.under(without(f.hand, _gone(f)), card) for card in _gone(f))


def _signals(f):
    """Each eight, nine or ten under a partner's first lead of its suit, with its seat."""
    seen = set()
    for trick in (*f.position.past, f.position.trick):
        cards = [*trick.cards, f.card] if trick is f.position.trick else trick.cards
        for seat, card in list(zip(trick.seats, cards, strict=False))[1:]:
            is_under = card in f.ranking.under([card], cards[0]) and trick.led not in seen
            if is_under and rank(card) in ("8", "9", "10") and f.is_ours(trick.seats[0]):
                yield seat, card
        seen.add(trick.led)


def _has_small_ones_to_set_up(f):
    if f.phase == "kitty":
        return any(len(f.ranking.of(without(f.hand, f.move), suit)) > 3 for suit in SUITS)
    held = f.own(f.suit)
    return _leads(f) and len(held) > 2 and f.ranking.over(f.could_hold(f.foes), held[-1])


def _is_free_joker(f):
    return f.card in JOKERS and f.trump == "NT"


BOOK = Book(
    {
        "count your likely tricks": lambda f: _is_a_bid(f) and not is_misere(f.move),
        "count your low cards": lambda f: _is_a_bid(f) and is_misere(f.move),
        "raise your partner": lambda f: _is_a_bid(f) and _partner_bid_it(f),
        "raise only once": lambda f: f.move == "pass" and f.is_ours(standing(f.calls)[0]),
        "bid to the score": lambda f: f.phase == "auction" and f.totals,
        "bid what the cards are worth": lambda f: f.phase == "auction",
        "let a bad bid fail": lambda f: f.move == "pass" and not f.is_ours(standing(f.calls)[0]),
        "take the lesser risk": lambda f: _is_a_bid(f) and not f.is_ours(standing(f.calls)[0]),
        "your {bid} may well fail": lambda f, bid: bid == f.move and f.chances[bid] < 0.5,
        "defending against {seat}'s {bid} looks worse": lambda f, *bid: (
            bid == standing(f.calls) and f.worths["pass"] > 0
        ),
        "use the signal": lambda f: any(f.ranking.suit(card) == f.suit for _, card in _signals(f)),
        "by convention {card} asks for another {suit}": lambda f, card, suit: (
            (f.seat, card) in _signals(f) and (card, suit) == (f.card, f.suit)
        ),
        "you hold {card}": lambda f, card: card in f.hand,
        "{seat} played {card} earlier": lambda f, seat, card: (seat, card) in _signals(f),
        "by convention that asks for another {suit}": lambda f, suit: suit == f.suit,
        "show your suit": lambda f: is_inkle(f.rules, f.move),
        "make a void": _empties_a_suit,
        "keep your trumps": lambda f: f.own(f.trump) and not f.ranking.of(f.move, f.trump),
        "draw trumps": lambda f: (
            _leads(f) and f.ranking.is_trump(f.card) and f.ranking.of(f.could_hold(f.foes), f.trump)
        ),
        "force out the joker": lambda f: (
            _leads(f) and f.ranking.over(f.unseen, f.card) == ["JK"] == _could_lose(f)
        ),
        "force out a high card": lambda f: _leads(f) and _could_lose(f),
        "set up a long suit": _has_small_ones_to_set_up,
        "lead through": lambda f: _leads(f) and f.later[0] in f.foes and f.later[1] not in f.foes,
        "take the lead": lambda f: _takes(f) and f.winner not in f.foes,
        "make them discard": lambda f: _leads(f) and not f.ranking.of(f.held_by(f.foes), f.suit),
        "use a trump": lambda f: _takes(f) and f.ranking.is_trump(f.card) and f.led != f.trump,
        "cash a winner": lambda f: (
            (_leads(f) or _takes(f))
            and not f.ranking.over(f.held_by(set(f.later) & set(f.foes)), f.card)
        ),
        "give a ruff": lambda f: (
            _leads(f)
            and any(not f.ranking.of(f.held_by([s]), f.suit) for s in without(f.later, f.foes))
        ),
        "lead partner's suit": _leads,
        "do not fight your partner": _partner_is_winning,
        "win cheaply": lambda f: (
            _takes(f)
            and f.ranking.over(f.hand, f.card)
            and not any(map(f.takes, f.ranking.under(f.hand, f.card)))
        ),
        "take the trick": lambda f: _takes(f) and not set(f.later) & set(f.foes),
        "keep a guard": _stays_low,
        "take the setting trick": lambda f: _sets(f) and _makes_sure(f, f.card),
        "one more trick beats the contract": _sets,
        "{card} makes sure": _makes_sure,
        "make them pay": lambda f: (_leads(f) or _takes(f)) and set(f.later) & set(f.foes),
        "save your high cards": _keeps_the_highest,
        "throw what you can spare": lambda f: _stays_low(f) and f.suit != f.led,
        "give nothing away": lambda f: _leads(f) and _could_lose(f),
        "time the joker": _is_free_joker,
        "choose the joker's job": lambda f: f.phase == "nomination",
        "unblock": lambda f: _partner_is_winning(f) and f.ranking.under(f.hand, f.card),
        "hold up": lambda f: _stays_low(f) and any(map(f.takes, f.legal)),
        "duck high": lambda f: f.is_misere and _stays_low(f),
        "shed your dangerous cards": lambda f: (
            f.is_misere
            and (
                set(_gone(f)) & set(JOKERS)
                or not any(f.ranking.over(without(f.hand, _gone(f)), card) for card in _gone(f))
            )
        ),
        "keep your low cards": lambda f: f.is_misere and f.ranking.under(f.hand, f.card),
        "get under them": lambda f: f.is_misere and f.phase == "play",
        "take away an exit": lambda f: (
            f.is_misere and _leads(f) and f.ranking.of(f.held_by([f.position.contractor]), f.suit)
        ),
    }
)
