"""Claims about `tricks` already played. `asked` is the suit in question."""

from ..cards import SAME_COLOUR, Ranking, may_follow_with, without
from ..layouts import can_lie


def _played(f):
    return [card for trick in f.tricks for card in trick.cards]


def _unseen(f):
    return without(f.pack, [*_played(f), *f.hand, *f.discards])


def _cards_of(f, seat, first_trick=0):
    return [trick.cards[trick.seats.index(seat)] for trick in f.tricks[first_trick:]]


def _where(f, card):
    """The place of its trick, and its seat."""
    (at,) = [at for at, trick in enumerate(f.tricks) if card in trick.cards]
    return at, f.tricks[at].seats[f.tricks[at].cards.index(card)]


def _is_renege(f, card):
    at, seat = _where(f, card)
    allowed = may_follow_with(f.rules, f.ranking, _cards_of(f, seat, at), f.tricks[at].led)
    return card != f.tricks[at].cards[0] and card not in allowed


def _voids(f, seat):
    shown = zip(f.tricks, _cards_of(f, seat), strict=True)
    return {
        trick.led
        for trick, card in shown
        if card not in may_follow_with(f.rules, f.ranking, [card, f"A{trick.led}"], trick.led)
    }


def _could_hold(f, seat, suit):
    if suit not in (f.trump, SAME_COLOUR[f.trump]):
        # The left bower is no part of a question on the other colour.
        f = f.changed(ranking=Ranking(f.trump))
    suits = [f.ranking.suit(card) for card in _unseen(f)]
    room = dict.fromkeys(without(range(f.rules["players"]), [f.seat]), len(f.hand))
    voids = {other: _voids(f, other) for other in room}
    if suit in voids[seat] or suit not in suits:
        return False
    suits.remove(suit)
    return can_lie(suits, room | {seat: room[seat] - 1}, voids)


def _trumps(f, cards):
    return len(f.ranking.of(cards, f.trump))


def _is_now_highest(f, gone, card):
    in_hands = f.ranking.of([*_unseen(f), *f.hand], f.asked)
    return in_hands[0] == card and gone == f.ranking.over(f.pack, card)


def _showed_out(f, c):
    is_played_there = _where(f, c.card) == (c.number - 1, c.seat)
    led = f.ranking.suit(f.tricks[c.number - 1].cards[0])
    return is_played_there and led == c.led != f.ranking.suit(c.card)


def _is_proved_later(f, c):
    at, seat = _where(f, c.card)
    is_later = _where(f, c.proof) == (c.later - 1, seat) and c.later - 1 > at
    return is_later and f.ranking.suit(c.proof) == f.tricks[at].led and _is_renege(f, c.card)


def _never_showed_it(f, c):
    at, seat = _where(f, c.card)
    later = _cards_of(f, seat, at + 1)
    return (c.seat, c.led) == (seat, f.led) and not f.ranking.of(later, c.led)


def _has_a_renege(f):
    return any(_is_renege(f, card) for card in _played(f))


def _accounts_for(f, c):
    found = [_trumps(f, cards) for cards in (f.pack, _played(f), f.hand, f.discards)]
    return [c.total, c.played, c.held, c.discarded] == found


FACTS = {
    "showed_out": _showed_out,
    "reneged": _is_proved_later,
    "no_renege": lambda f, c: not _has_a_renege(f),
    "there_is_a_renege": lambda f, c: _has_a_renege(f),
    "was_the_lead": lambda f, c: any(trick.cards[0] == c.card for trick in f.tricks),
    "trump_was_allowed": lambda f, c: f.ranking.is_trump(c.card) and f.ruffs_at_will,
    "never_showed_it": _never_showed_it,
    "trump_proves_nothing": lambda f, c: f.ruffs_at_will and f.asked != f.trump,
    "had_to_follow": lambda f, c: not f.ruffs_at_will or f.asked == f.trump,
    "counted_out": lambda f, c: not _could_hold(f, c.seat, c.suit),
    "anyone_could": lambda f, c: all(
        _could_hold(f, seat, c.suit) for seat in without(range(f.rules["players"]), [f.seat])
    ),
    "not_ruled_out": lambda f, c: _could_hold(f, c.seat, c.suit),
    "missed_seat": lambda f, c: c.seat not in f.chosen and not _could_hold(f, c.seat, f.asked),
    "trumps_in_the_pack": lambda f, c: c.total == _trumps(f, f.pack),
    "trumps_played": lambda f, c: c.played == _trumps(f, _played(f)),
    "counting_played": lambda f, c: c.card in _played(f),
    "less_your_own": lambda f, c: not _trumps(f, f.discards),
    "less_your_discard": lambda f, c: _trumps(f, f.discards),
    "trumps_seen": lambda f, c: _accounts_for(f, c) and not c.discarded,
    "trumps_seen_and_discarded": _accounts_for,
    "trumps_out": lambda f, c: (
        list(c.cards) == f.ranking.of(_unseen(f), f.trump) and c.left == len(c.cards)
    ),
    "no_trumps_out": lambda f, c: not _trumps(f, _unseen(f)),
    "not_the_count": lambda f, c: c.left != _trumps(f, _unseen(f)),
    "suit_begins": lambda f, c: list(c.cards) == f.ranking.of(f.pack, f.asked)[: len(c.cards)],
    "still_tops": lambda f, c: _is_now_highest(f, [], c.card),
    "now_highest": lambda f, c: _is_now_highest(f, list(c.cards), c.card),
    "you_hold_it": lambda f, c: f.card in f.hand,
    "another_holds_it": lambda f, c: f.card in _unseen(f),
    "you_discarded": lambda f, c: c.card in f.discards,
    "was_played": lambda f, c: c.card in f.tricks[c.number - 1].cards,
    "not_played_yet": lambda f, c: c.card not in _played(f),
}
SAYINGS = {"find_an_odd_card", "find_a_discard", "find_the_leads", "cross_them_off"}
