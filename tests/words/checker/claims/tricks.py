"""Claims about one trick, the order of cards and the pack.

`move` is the card given as the answer, and `chosen` the cards where several may be.
"""

from itertools import pairwise

from ..cards import (
    JOKERS,
    RANKS,
    SAME_COLOUR,
    SUITS,
    card_of,
    may_follow_with,
    pack,
    printed_suit,
    rank,
    without,
)


def _beats(f, card, other):
    return f.ranking.beats(card, other, f.led if f.trick else f.ranking.suit(other))


def _played(f):
    """The whole trick."""
    return [*f.trick, f.card] if f.hand else f.trick


def _winners(f):
    """The legal cards that take the trick, lowest first."""
    cards = [card for card in f.legal if f.takes(card)]
    return sorted(cards, key=lambda card: (f.ranking.can_ruff(card), f.ranking.height(card)))


def _is_barred(f, card):
    return card in f.hand and card not in f.legal


def _falls(f, cards):
    return all(f.ranking.over([high], low) for high, low in pairwise(cards))


def _left_out(f, words):
    """Whether these words say just what the table's pack lacks."""
    bought = pack(66 if f.rules["pack"] > 54 else 54)
    groups = {
        "every card below a 7": [c for c in bought if rank(c) in RANKS[:5]],
        "the 2s": [c for c in bought if rank(c) == "2"],
        "the 3s": [c for c in bought if rank(c) == "3"],
        "the two black 4s": ["4S", "4C"],
        "the two black 13s": ["13S", "13C"],
        "one joker": ["JK2"],
    }
    named = [card for group, cards in groups.items() if group in words for card in cards]
    return set(named) == set(without(bought, f.pack))


def _still_to_go(f, chosen):
    left = without(f.cards, chosen)
    is_joker_over = "JK2" not in f.pack and not without(JOKERS, left)
    return len(without(left, [*f.pack, *JOKERS])) + is_joker_over


def _suit(f, card):
    return f.ranking.suit(card)


def _beats_all(f, c, others):
    losers = without(others, [c.card])
    beats_each = all(f.ranking.beats(c.card, other, _suit(f, other)) for other in losers)
    return _suit(f, c.card) is None and c.low in losers and beats_each


def _suited(f):
    return [card for card in f.pack if _suit(f, card)]


def _are_the_extra_trumps(f, c):
    extra = {card for card in f.ranking.of(f.pack, f.trump) if printed_suit(card) != f.trump}
    return c.trumps == f.trump and extra == {c.card, *(j for j in JOKERS if j in f.pack)}


def _ranks_at(f, c, place, suit):
    return f.ranking.of(f.pack, suit)[place] == c.card and _beats(f, c.card, c.low)


def _is_higher_in(f, c, suit):
    return (
        _suit(f, c.card) == _suit(f, c.low) == suit
        and RANKS.index(rank(c.card)) > RANKS.index(rank(c.low))
        and _beats(f, c.card, c.low)
    )


def _cannot_win(f, c):
    return _suit(f, c.card) != c.led == f.led and not f.ranking.can_ruff(c.card)


def _followers(f, c):
    """Those of the whole trick, if this card wins it."""
    wins = c.led == f.led and f.ranking.winner(_played(f), f.led) == c.card
    return f.ranking.of(_played(f), c.led) if wins else []


def _holds(f, cards):
    return set(cards) == set(f.own(f.led))


def _must_play(f, c, others=()):
    """Whether the card is barred, and only the suit led and these others are not."""
    is_held = c.cards and c.led == f.led and _holds(f, c.cards)
    return is_held and _is_barred(f, c.card) and set(f.legal) == {*c.cards, *others}


def _may_ruff_instead(f, card):
    return f.own(f.led) and card in f.legal and _suit(f, card) != f.led


def _are_as_cheap(f, c):
    row = f.ranking.of(without(f.pack, f.trick), f.suit)
    places = sorted(row.index(card) for card in (f.card, *c.cards))
    return places[-1] - places[0] == len(c.cards) and not without(c.cards, _winners(f))


def _may_be_played(f, card):
    return card in map(card_of, f.legal)


def _unled(f):
    return without(SUITS, f.position.suits_led)


def _is_barred_as_the_lead(f, c):
    could_name = _unled(f) if f.rules["joker"] == "strict" and _unled(f) else SUITS
    return not f.trick and not _may_be_played(f, c.card) and not without(could_name, f.failed)


def _is_size(f, c):
    return c.size == len(f.pack)


def _adds_up(f, c):
    is_dealt_out = c.players == f.rules["players"] and c.size == 10 * c.players + c.spare
    return _is_size(f, c) and _left_out(f, c.left_out) and is_dealt_out


_SUITS = {
    "joker_is_a_trump": lambda f, c: c.card in JOKERS and _suit(f, c.card) == f.trump == c.suit,
    "joker_was_nominated": lambda f, c: f.ranking.joker_suit == c.suit,
    "left_bower": lambda f, c: (
        (c.card, c.suit, c.printed) == (f.ranking.left_bower, f.trump, printed_suit(c.card))
    ),
    "no_bower": lambda f, c: (
        c.trumps == f.trump and printed_suit(c.card) not in (f.trump, SAME_COLOUR[f.trump])
    ),
    "ordinary_jack": lambda f, c: f.trump == "NT" and rank(c.card) == "J",
    "extra_trumps": _are_the_extra_trumps,
}

_WINNING = {
    "first_joker": lambda f, c: _beats(f, "JK", "JK2") and not _beats(f, "JK2", "JK"),
    "suitless_joker": lambda f, c: _beats_all(f, c, f.pack),
    "suitless_second_joker": lambda f, c: _beats_all(f, c, _suited(f)),
    "off_suit": _cannot_win,
    "off_suit_and_no_trump": _cannot_win,
    "any_trump_beats": lambda f, c: (
        f.ranking.is_trump(c.card)
        and _suit(f, c.low) == c.led != f.trump
        and _beats(f, c.card, c.low)
    ),
    "highest_trump": lambda f, c: _ranks_at(f, c, 0, f.trump),
    "second_trump": lambda f, c: _ranks_at(f, c, 1, f.trump),
    "nominated_beats": lambda f, c: f.ranking.joker_suit == c.led and _ranks_at(f, c, 0, c.led),
    "right_over_left": lambda f, c: (
        (c.card, c.low) == (f.ranking.right_bower, f.ranking.left_bower)
    ),
    "bower_beats": lambda f, c: (
        c.card in f.ranking.over(f.pack, f"A{f.trump}") and _beats(f, c.card, c.low)
    ),
    "higher_trump": lambda f, c: _is_higher_in(f, c, f.trump),
    "higher_card": lambda f, c: _is_higher_in(f, c, c.led),
    "aces_are_high": lambda f, c: not f.ranking.over(without(f.pack, JOKERS), f"A{f.led}"),
    "only_follower": lambda f, c: _followers(f, c) == [c.card],
    "highest_follower": lambda f, c: _followers(f, c)[0] == c.card,
    "nobody_trumped": lambda f, c: not any(map(f.ranking.is_trump, _played(f))),
    "jokers_beat_all": lambda f, c: _suit(f, f.best) is None,
    "highest_trump_wins": lambda f, c: (
        f.best == f.ranking.of(f.trick, c.trumps)[0] and c.trumps == f.trump
    ),
    "highest_led_wins": lambda f, c: c.led == f.led and f.best == f.ranking.of(f.trick, c.led)[0],
}

_REFUSED = {
    "not_held": lambda f, c: c.card not in f.hand,
    "must_follow": _must_play,
    "must_follow_or_trump": lambda f, c: f.ruffs_at_will and _must_play(f, c, f.own(f.trump)),
    "must_follow_or_play": lambda f, c: _must_play(f, c, c.free),
    "bower_cannot_follow": lambda f, c: (
        _suit(f, c.card) == c.trumps == f.trump and _must_play(f, c)
    ),
    "joker_must_wait": lambda f, c: (
        f.trump == "NT"
        and _is_barred(f, c.card)
        and _holds(f, c.cards)
        and c.card not in may_follow_with(f.rules, f.ranking, f.hand, f.led)
    ),
    "joker_forced": lambda f, c: (
        f.is_misere and c.led == f.led and not f.own(f.led) and set(c.cards) == set(f.legal)
    ),
    "name_a_suit": lambda f, c: not f.trick and c.card not in f.legal and _may_be_played(f, c.card),
    "suit_already_led": lambda f, c: (
        f.rules["joker"] == "strict" and c.suit not in c.suits and set(c.suits) == set(_unled(f))
    ),
    "every_suit_led": lambda f, c: not (f.trick or _unled(f) or _may_be_played(f, c.card)),
    "barred_from_following": lambda f, c: (
        c.led == f.led and f.led in f.failed and _is_barred(f, c.card)
    ),
    "barred_from_naming": lambda f, c: c.suit in f.failed and f"{c.card}={c.suit}" not in f.legal,
    "barred_from_leading": _is_barred_as_the_lead,
    "has_a_suit": lambda f, c: _suit(f, c.card) == c.suit and c.card in f.legal,
    "no_naming_to_follow": lambda f, c: f.trick and c.card in f.legal,
    "no_naming_at_the_end": lambda f, c: list(f.hand) == [c.card] == list(f.legal),
}

_ALLOWED = {
    "leader_is_free": lambda f, c: not f.trick,
    "follows_suit": lambda f, c: _suit(f, c.card) == f.led == c.led,
    "void_so_free": lambda f, c: c.led == f.led and not f.own(f.led) and c.card in f.legal,
    "only_a_joker_left": lambda f, c: c.led in f.failed and not any(map(f.ranking.suit, f.legal)),
    "may_trump": lambda f, c: f.ranking.is_trump(c.card) and _may_ruff_instead(f, c.card),
    "may_play_the_joker": lambda f, c: c.card in JOKERS and _may_ruff_instead(f, c.card),
    "you_hold": lambda f, c: c.led == f.led and _holds(f, c.cards),
    "you_hold_none": lambda f, c: c.led == f.led and not f.own(f.led),
    "any_card": lambda f, c: set(f.legal) == set(f.hand),
    "follow_suit": lambda f, c: _holds(f, f.legal),
    "holds_back": lambda f, c: all(_is_barred(f, card) for card in c.cards),
    "may_play": lambda f, c: c.card in f.legal,
    "may_also_play": lambda f, c: f.chosen and c.card in without(f.legal, f.chosen),
    "that_is_allowed": lambda f, c: f.card in f.legal,
}

_PLAYING_LAST = {
    "is_winning": lambda f, c: c.best == f.best,
    "cannot_be_beaten": lambda f, c: c.best == f.best and not _winners(f),
    "can_be_beaten": lambda f, c: _winners(f),
    "just_as_cheap": _are_as_cheap,
    "none_cheaper": lambda f, c: _winners(f)[0] == f.card,
    "cheaper_wins": lambda f, c: c.card in _winners(f)[1:] and c.low == _winners(f)[0],
    "loses_as_wanted": lambda f, c: not f.takes(c.card),
    "that_wins": lambda f, c: f.takes(f.card),
    "that_loses": lambda f, c: f.card in f.legal and not f.takes(f.card),
    "spends_a_trump": lambda f, c: c.card in f.legal and f.ranking.is_trump(c.card),
    "partner_is_winning": lambda f, c: (
        c.best == f.best and f.is_ours(f.seats[f.trick.index(c.best)])
    ),
}

_SORTING = {
    "plain_order": lambda f, c: [*map(rank, f.ranking.of(f.pack, f.led)[:4])] == [*"AKQJ"],
    "trump_order": lambda f, c: _falls(
        f, ["JK", f.ranking.right_bower, f.ranking.left_bower, *(r + f.trump for r in "AKQ")]
    ),
    "highest_of_these": lambda f, c: f.ranking.of(f.cards, f.led)[0] == c.card,
    "from_the_top": lambda f, c: set(c.cards) == set(f.cards) and _falls(f, c.cards),
    "put_above": lambda f, c: f.chosen.index(c.low) < f.chosen.index(c.card),
    "trumps_held": lambda f, c: c.held == len(f.own(f.trump)),
    "counting": lambda f, c: (
        set(c.cards) == {card for card in f.own(f.trump) if printed_suit(card) != f.trump}
    ),
    "missed_trump": lambda f, c: c.card in without(f.own(f.trump), f.chosen),
    "suit_is_trumps": lambda f, c: c.trumps == f.trump,
    "not_a_trump": lambda f, c: _suit(f, c.card) == c.suit != c.trumps == f.trump,
    "to_take_out": lambda f, c: c.spare == _still_to_go(f, []),
    "leaves_out": lambda f, c: _is_size(f, c) and _left_out(f, c.left_out),
    "pack_adds_up": _adds_up,
    "runs_down_to": lambda f, c: _is_size(f, c) and f.ranking.of(f.pack, c.suit)[-1] == c.low,
    "keeps_one_joker": lambda f, c: _is_size(f, c) and "JK2" not in f.pack,
    "keeps_both_jokers": lambda f, c: _is_size(f, c) and "JK2" in f.pack,
    "leave_it_in": lambda f, c: c.card in f.chosen and (c.card in f.pack or c.card in JOKERS),
    "must_go": lambda f, c: c.spare == _still_to_go(f, f.chosen),
    "more_must_go": lambda f, c: f.chosen and c.spare == _still_to_go(f, f.chosen),
    "pack_lacks": lambda f, c: _is_size(f, c) and c.card not in f.pack,
    "pack_lacks_a_joker": lambda f, c: _is_size(f, c) and "JK2" not in f.pack,
}

FACTS = _SUITS | _WINNING | _REFUSED | _ALLOWED | _PLAYING_LAST | _SORTING
SAYINGS = {
    *("start_with_the_lead", "lead_then_trumps", "which_suit_was_led", "look_at_the_lead"),
    *("find_the_winner", "start_with_trumps", "do_you_hold_them", "reneging_elsewhere"),
}
