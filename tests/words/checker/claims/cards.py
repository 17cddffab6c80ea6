"""Claims about cards and discards, with the other hands hidden. `c.card` is the card judged."""

from ..cards import JOKERS, SUITS, card_of, without
from ..contracts import is_made, promised


def _foes(f):
    declares = f.position.declares
    return f.foes or [s for s in range(f.rules["players"]) if declares(s) != declares(f.seat)]


def _theirs(f):
    return f.held_by(_foes(f))


def _maybe(f):
    return f.could_hold(_foes(f))


def _later_foes(f):
    return [seat for seat in f.later if seat in f.foes]


def _is_top(f, card):
    return card in f.hand and not f.ranking.over(_theirs(f), card)


def _may_lose_to(f, card, high, seats=None):
    """Whether an opponent may hold `high`, and it is a higher card of that suit or ruffs."""
    return high in f.could_hold(seats or _foes(f)) and f.ranking.beats(high, card, _suit(f, card))


def _suit(f, card):
    return f.ranking.suit(card)


def _is_lowest(f, card):
    return card in f.hand and not f.ranking.under(f.hand, card)


def _is_highest(f, card):
    return card in f.hand and not f.ranking.over(f.hand, card)


def _holds_over(f, top, card):
    return top in f.ranking.over(f.hand, card)


def _out_over(f, card):
    return len(f.ranking.over(_maybe(f), card))


def _cannot_stop(f, suit):
    return not f.own(suit) or _out_over(f, f.own(suit)[0]) >= len(f.own(suit))


def _their_trumps(f, cards):
    return [card for card in cards if f.ranking.can_ruff(card)]


def _is_unbeatable(f, card):
    return not any(f.ranking.beats(other, card, _suit(f, card)) for other in _theirs(f))


def _beats(f, c):
    return c.best == f.best and f.takes(c.card)


def _stays_under(f, c):
    return c.best == f.best and not f.takes(c.card)


def _is_friends(f, c):
    return (c.seat, c.best) == (f.winner, f.best) and c.seat not in f.foes


def _is_foes(f, c):
    return (c.seat, c.best) == (f.winner, f.best) and c.seat in f.foes


def _cannot_win(f):
    return not any(f.takes(card_of(play)) for play in f.legal)


def _is_thrown(f, card):
    return f.trick and not f.own(f.led) and not f.takes(card)


def _must_throw(f, card):
    return _cannot_win(f) and _is_thrown(f, card) and _is_lowest(f, card)


def _overtakes_cheaply(f, c):
    ends = f.position.ends_of_trick([c.card])
    return (
        _is_friends(f, c)
        and c.top in f.own(_suit(f, c.card))
        and f.ranking.over(_theirs(f), c.top) == f.ranking.over(_theirs(f), c.card)
        and all(trick.winner(f.position.ranking)[0] == f.seat for trick in ends)
    )


def _leads_to_a_void(f, c):
    return c.seat in f.foes and _suit(f, c.card) == c.suit and _is_void(f, c.seat, c.suit)


def _contractor_lacks(f, c):
    return _suit(f, c.card) == c.suit and not f.ranking.of(_theirs(f), c.suit)


def _is_guard(f, guard, top, high):
    held = f.own(_suit(f, top))
    return held[0] == top and guard in held[1:] and len(held) < 4 and _may_lose_to(f, top, high)


def _can_ruff_later(f):
    return f.trump != "NT" and f.own(f.trump)


def _is_void(f, seat, suit):
    return not f.ranking.of(f.held_by([seat]), suit)


def _are_equals(f, cards):
    others = [*f.trick, *f.held_by(without(f.position.trick.seats, [f.seat]))]
    rivals = {len(f.ranking.over(others, card)) for card in cards}
    return len(rivals) == len({_suit(f, card) for card in cards}) == 1 and not without(
        cards, f.hand
    )


def _defence_needs(f):
    lost = len(f.position.past) - f.position.taken
    return 1 - f.position.taken if f.is_misere else 11 - promised(f.position.contract) - lost


def _side_needs(f):
    if f.position.declares(f.seat):
        return promised(f.position.contract) - f.position.taken
    return _defence_needs(f)


def _is_setting(f, c):
    if f.position.declares(f.seat) or _defence_needs(f) != 1:
        return False
    ends = f.position.ends_of_trick([c.card])
    return not any(f.position.declares(trick.winner(f.position.ranking)[0]) for trick in ends)


def _is_making(f, c):
    ends = f.position.ends_of_trick([c.card])
    is_sure = all(f.position.declares(trick.winner(f.position.ranking)[0]) for trick in ends)
    return is_sure and promised(c.contract) == f.position.taken + 1


def _is_leading(f, card, trump):
    return not f.trick and card in f.hand and f.ranking.is_trump(card) == trump


def _has_led_a_trump(f):
    last = f.position.past[-1]
    return last.seats[0] == f.seat and last.led == f.trump


def _kept(f):
    return without(f.hand, f.move)


def _leaves_none(f, c):
    return all(f.own(suit) and not f.ranking.of(_kept(f), suit) for suit in c.suits)


def _could_be_forced(f, card):
    return card in f.hand and f.ranking.under(f.unseen, card)


def _is_declaring(f):
    return f.position.declares(f.seat)


def _is_partner(f, seat):
    return seat != f.seat and f.is_ours(seat)


def _has_signalled(f, c):
    return c.low[:-1] in ("8", "9", "10") and any(
        trick.seats[0] == f.seat
        and trick.led == c.suit
        and (c.seat, c.low) in zip(*trick[:2], strict=True)
        for trick in f.position.past
    )


def _is_long(f, c):
    return c.held == len(f.own(c.suit)) > 1


def _cannot_be_caught(f):
    ends = f.position.ends_of_trick()
    return not any(f.position.declares(trick.winner(f.position.ranking)[0]) for trick in ends)


def _is_past_catching(f, c):
    shown = f.held_by([f.position.contractor])
    others = [*f.trick, *f.held_by(without(f.position.trick.seats, [f.position.contractor]))]
    return f.is_misere and not any(x in JOKERS or f.ranking.under(others, x) for x in shown)


_ANY_MOVE = {
    "forced": lambda f, c: f.choices == 1,
    "already_made": lambda f, c: not f.is_misere and is_made(c.contract, f.position.taken),
    "already_beaten": lambda f, c: c.contract == f.position.contract and _defence_needs(f) <= 0,
    "equals": lambda f, c: _are_equals(f, c.cards),
}

_DISCARDING = {
    "void": lambda f, c: _leaves_none(f, c) and f.ranking.of(_kept(f), f.trump),
    "losers_go": lambda f, c: all(_out_over(f, card) for card in c.cards),
    "bare_top": lambda f, c: (
        f.ranking.of(_kept(f), c.suit) == [c.top] and _is_top(f, c.top) and _can_ruff_later(f)
    ),
    "keep_trumps": lambda f, c: f.own(f.trump) and not f.ranking.of(f.move, f.trump),
    "keep_length": lambda f, c: _is_long(f, c) and not f.ranking.of(f.move, c.suit),
    "joker_goes": lambda f, c: f.is_misere and not without(c.cards, f.own(None)),
    "joker_stays": lambda f, c: (
        "JK" in _kept(f) and f.rules["joker"] == "strict" and f.rules["nomination"] != "not-allowed"
    ),
    "misere_void": lambda f, c: _leaves_none(f, c) and not f.ranking.of(_kept(f), None),
    "highest_go": lambda f, c: c.top in f.move and _could_be_forced(f, c.top),
    "unsheltered": lambda f, c: (
        c.top in f.move
        and _could_be_forced(f, c.top)
        and c.held == len(f.ranking.under(f.hand, c.top))
    ),
    "free_joker": lambda f, c: f.move == "JK=none" and f.rules["joker_after_void"] == "allowed",
    "untied_joker": lambda f, c: f.move == "JK=none",
    "joker_to_throw": lambda f, c: f.is_misere and "JK2" not in f.pack and f.move[-1] == c.suit,
    "joker_heads": lambda f, c: f.move[-1] == c.suit and c.held == len(f.own(c.suit)),
    "joker_stops": lambda f, c: f.move[-1] == c.suit and c.held == len(f.own(c.suit)) < 3,
    "joker_tied": lambda f, c: c.suit != c.other and _cannot_stop(f, c.other),
    "discards_a_trump": lambda f, c: c.card in f.own(f.trump),
    "keeps_a_suit": lambda f, c: (
        _can_ruff_later(f) and c.cards and not without(c.cards, f.own(c.suit))
    ),
}

_FOLLOWING = {
    "cannot_beat": lambda f, c: (
        c.best == f.best and not any(map(f.takes, f.own(c.suit))) and _is_lowest(f, c.card)
    ),
    "friend_is_winning": lambda f, c: _is_friends(f, c) and _is_lowest(f, c.card),
    "friend_to_play": lambda f, c: (
        c.seat in without(f.later, f.foes)
        and any(map(f.takes, f.could_hold([c.seat])))
        and _stays_under(f, c)
    ),
    "keep_top": lambda f, c: c.top != c.card and _is_top(f, c.top) and _suit(f, c.top) == c.suit,
    "keep_higher": lambda f, c: (
        c.top in f.hand and _out_over(f, c.top) <= _out_over(f, c.card) and c.top != c.card
    ),
    "low_and_wait": lambda f, c: _beats(f, c) and _later_foes(f) and _is_lowest(f, c.card),
    "could_be_caught": lambda f, c: (
        c.top != c.card and _may_lose_to(f, c.top, c.high, _later_foes(f))
    ),
    "hold_up": lambda f, c: _stays_under(f, c) and c.top in f.hand and f.takes(c.top),
    "unblock": lambda f, c: (
        _is_partner(f, c.seat) and f.ranking.under(f.could_hold([c.seat]), c.card)
    ),
    "signal": lambda f, c: (
        c.card[:-1] in ("8", "9", "10")
        and _is_partner(f, f.position.trick.seats[0])
        and _holds_over(f, c.top, c.card)
    ),
    "setting_trick": _is_setting,
    "making_trick": _is_making,
    "may_not_again": lambda f, c: any(f.ranking.beats(x, c.card, f.led) for x in _maybe(f)),
    "enough": lambda f, c: (
        _beats(f, c)
        and not _later_foes(f)
        and not any(map(f.takes, f.ranking.under(f.hand, c.card)))
    ),
    "last_to_play": lambda f, c: _beats(f, c) and not _later_foes(f),
    "highest_to_come": lambda f, c: (
        _beats(f, c) and not f.ranking.over(f.held_by(_later_foes(f)), c.card)
    ),
    "make_them_pay": lambda f, c: _beats(f, c) and _later_foes(f),
    "lower_could_lose": lambda f, c: (
        _holds_over(f, c.card, c.low) and _may_lose_to(f, c.low, c.high, _later_foes(f))
    ),
    "low_gives_it": lambda f, c: c.low in f.hand and not f.takes(c.low) and f.winner in f.foes,
    "shut_out": lambda f, c: (
        _is_friends(f, c)
        and _may_lose_to(f, c.best, c.high, _later_foes(f))
        and f.ranking.beats(c.card, c.high, f.led)
    ),
    "must_overtake": lambda f, c: (
        _is_friends(f, c) and all(map(f.takes, f.legal)) and _is_lowest(f, c.card)
    ),
    "take_the_lead": lambda f, c: (
        _is_friends(f, c)
        and _is_top(f, c.top)
        and all(
            t.winner(f.position.ranking)[0] == f.seat for t in f.position.ends_of_trick([c.card])
        )
    ),
    "ruff": lambda f, c: (
        not f.own(c.suit) and c.suit == f.led and _beats(f, c) and f.winner in f.foes
    ),
    "cheap_overtake": _overtakes_cheaply,
    "overtake_to_cash": lambda f, c: _overtakes_cheaply(f, c) and _is_top(f, c.top),
    "free_ruff": lambda f, c: f.own(f.led) and c.card in f.legal and _beats(f, c),
    "ruff_high": lambda f, c: (
        c.low in f.hand
        and _may_lose_to(f, c.low, c.high, _later_foes(f))
        and f.ranking.beats(c.card, c.high, f.led)
    ),
    "joker_takes": lambda f, c: c.card in JOKERS and not f.own(c.suit) and _beats(f, c),
    "throw_a_loser": lambda f, c: (
        _must_throw(f, c.card)
        and c.high in f.ranking.over(_maybe(f), f.own(c.suit)[0])
        and _out_over(f, f.own(c.suit)[0]) >= len(f.own(c.suit))
    ),
    "spare_by_top": lambda f, c: (
        _must_throw(f, c.card) and _holds_over(f, c.top, c.card) and _is_top(f, c.top)
    ),
    "spare_guard": lambda f, c: (
        _must_throw(f, c.card)
        and _holds_over(f, c.top, c.card)
        and len(f.ranking.over(_theirs(f), c.top)) < len(f.own(c.suit)) - 1
    ),
    "one_suit_left": lambda f, c: _must_throw(f, c.card) and len(f.own(c.suit)) == len(f.hand),
    "poorest_suit": lambda f, c: (
        _must_throw(f, c.card)
        and f.own(c.suit)[0] == c.top
        and all(
            _out_over(f, f.own(s)[0]) < _out_over(f, c.top)
            for s in without(SUITS, [c.suit, f.trump])
            if f.own(s)
        )
    ),
    "weakest": lambda f, c: _must_throw(f, c.card) and c.high in f.ranking.over(_maybe(f), c.card),
    "keep_guards": lambda f, c: (
        _is_long(f, c)
        and f.own(c.suit)[0] == c.top
        and _suit(f, c.card) != c.suit
        and not without(f.ranking.over(_theirs(f), c.top), c.cards)
        and len(c.cards) < c.held
    ),
    "cannot_be_led": lambda f, c: (
        _must_throw(f, c.card)
        and _suit(f, c.card) == c.suit
        and c.seat == f.winner
        and _is_void(f, c.seat, c.suit)
    ),
    "spare_winner": lambda f, c: (
        _must_throw(f, c.card) and _holds_over(f, c.top, c.card) and _is_top(f, c.card)
    ),
    "throw_lowest": lambda f, c: (
        _cannot_win(f) and _suit(f, c.card) == c.suit and _is_lowest(f, c.card)
    ),
    "throw_to_ruff": lambda f, c: f.own(c.suit) == [c.card] and _can_ruff_later(f),
    "save_the_trump": lambda f, c: (
        _is_friends(f, c) and c.top in f.hand and f.takes(c.top) and not f.takes(c.card)
    ),
    "loser_instead": lambda f, c: c.top in f.hand and f.takes(c.top) and not f.takes(c.card),
    "only_trumps": lambda f, c: (
        all(map(f.ranking.is_trump, f.hand)) and _cannot_win(f) and _is_lowest(f, c.card)
    ),
    "keep_guard": lambda f, c: (
        _is_guard(f, c.guard, c.top, c.high) and c.guard != getattr(c, "card", None)
    ),
    "guard_goes": lambda f, c: _holds_over(f, c.top, c.card) and _out_over(f, c.top),
}

_LEADING = {
    "top_trump": lambda f, c: _is_leading(f, c.card, trump=True) and _is_top(f, c.card),
    "protects": lambda f, c: all(_is_top(f, x) and not f.ranking.is_trump(x) for x in c.cards),
    "last_trump": lambda f, c: _their_trumps(f, _maybe(f)) == [c.high] and _is_top(f, c.top),
    "outlasts": lambda f, c: c.low in f.own(f.trump) and c.low != c.card,
    "drawn_trumps": lambda f, c: _is_leading(f, c.card, trump=True),
    "only_the_joker": lambda f, c: f.ranking.over(f.unseen, c.card) == ["JK"],
    "drive_out": lambda f, c: (
        _are_equals(f, [c.card, c.top]) and f.ranking.over(f.unseen, c.card) == list(c.cards)
    ),
    "sides_trumps": lambda f, c: (
        _is_leading(f, c.card, trump=True) and _is_partner(f, f.position.contractor)
    ),
    "low_trump": lambda f, c: _is_leading(f, c.card, trump=True) and _holds_over(f, c.top, c.card),
    "losing_trump": lambda f, c: _is_leading(f, c.card, trump=True) and _out_over(f, c.card),
    "all_winners": lambda f, c: all(_is_unbeatable(f, card) for card in f.hand),
    "squeeze": lambda f, c: (
        _is_leading(f, c.card, trump=True)
        and not _their_trumps(f, _theirs(f))
        and c.top in f.hand
        and _out_over(f, c.top)
    ),
    "sure_trump": lambda f, c: (
        _is_leading(f, c.card, trump=True) and not _their_trumps(f, _theirs(f))
    ),
    "cash_before_ruff": lambda f, c: (
        _is_leading(f, c.card, trump=False) and _is_top(f, c.card) and _their_trumps(f, _maybe(f))
    ),
    "cash_sure": lambda f, c: _suit(f, c.card) == c.suit and _is_unbeatable(f, c.card),
    "cash_but_for": lambda f, c: _suit(f, c.card) == c.suit and _is_top(f, c.card),
    "from_a_run": lambda f, c: (
        c.card in f.own(c.suit)
        and any(_is_top(f, card) for card in without(f.own(c.suit), [c.card]))
        and _is_top(f, c.top)
        and all(_out_over(f, card) for card in without(f.own(_suit(f, c.top)), [c.top]))
    ),
    "trumps_are_drawn": lambda f, c: _has_led_a_trump(f) and not _their_trumps(f, _theirs(f)),
    "stop_drawing": lambda f, c: (
        _has_led_a_trump(f) and _is_leading(f, c.card, trump=False) and c.top in f.own(f.trump)
    ),
    "stop_outranked": lambda f, c: (
        _has_led_a_trump(f)
        and _may_lose_to(f, f.own(f.trump)[0], c.high)
        and c.held == len(f.own(f.trump))
    ),
    "last_loser": lambda f, c: without(f.hand, f.own(f.trump)) == [c.card],
    "force_a_ruff": lambda f, c: _leads_to_a_void(f, c) and _is_top(f, c.card),
    "may_force_a_ruff": lambda f, c: _leads_to_a_void(f, c) and _out_over(f, c.card),
    "leave_the_master": lambda f, c: (
        _their_trumps(f, _maybe(f)) == [c.high] and _may_lose_to(f, f.own(f.trump)[0], c.high)
    ),
    "wins_or_costs_a_trump": lambda f, c: (
        _is_top(f, c.card) and len(f.ranking.of(f.unseen, c.suit)) <= len(f.foes)
    ),
    "ruff_or_throw": lambda f, c: (
        c.seat not in f.foes and _suit(f, c.card) == c.suit and _is_void(f, c.seat, c.suit)
    ),
    "give_a_ruff": lambda f, c: (
        c.seat not in f.foes
        and _suit(f, c.card) == c.suit
        and _is_void(f, c.seat, c.suit)
        and _their_trumps(f, f.could_hold([c.seat]))
    ),
    "singleton": lambda f, c: f.own(c.suit) == [c.card] and _can_ruff_later(f),
    "answer_signal": lambda f, c: _is_partner(f, c.seat) and _has_signalled(f, c),
    "partner_led": lambda f, c: (
        _is_partner(f, c.seat)
        and _suit(f, c.card) == c.suit
        and any((t.seats[0], t.led) == (c.seat, c.suit) for t in f.position.past)
    ),
    "partner_bid": lambda f, c: (
        _is_partner(f, c.seat)
        and _suit(f, c.card) == c.suit
        and any(seat == c.seat and call.endswith(c.suit) for seat, call in f.calls)
    ),
    "long_suit": lambda f, c: _suit(f, c.card) == c.suit and _is_long(f, c),
    "lead_through": lambda f, c: (
        f.position.trick.seats[1:3] == (f.position.contractor, c.seat) and c.seat not in f.foes
    ),
    "nothing_to_lose": lambda f, c: _out_over(f, c.card) > 1,
    "too_few_winners": lambda f, c: (
        _is_top(f, c.top)
        and c.more == _side_needs(f) > sum(not _out_over(f, card) for card in f.hand)
    ),
    "wait_with": lambda f, c: (
        _suit(f, c.card) != c.suit and f.own(c.suit)[0] == c.top and _may_lose_to(f, c.top, c.high)
    ),
    "would_be_ruffed": lambda f, c: (
        c.top in f.own(c.suit)
        and c.seat in f.foes
        and _is_void(f, c.seat, c.suit)
        and _their_trumps(f, f.could_hold([c.seat]))
    ),
    "keep_to_ruff": lambda f, c: _can_ruff_later(f) and not f.ranking.is_trump(c.card),
    "runs_the_suit": lambda f, c: len(f.own(c.suit)) > 2 and _out_over(f, f.own(c.suit)[-1]),
    "only_chance": lambda f, c: c.card in f.own(c.suit) and not _their_trumps(f, f.hand),
    "safe_trump": lambda f, c: _is_leading(f, c.card, trump=True),
    "low_from": lambda f, c: _holds_over(f, c.top, c.card) and _may_lose_to(f, c.top, c.high),
    "second_best": lambda f, c: f.ranking.over(f.unseen, c.card) == [c.high],
    "joker_lead": lambda f, c: c.card in JOKERS and _is_top(f, c.card) and f.move[-1] == c.suit,
    "promotes": lambda f, c: len(f.own(c.suit)) > 2 and _out_over(f, f.own(c.suit)[-1]),
    "can_spare_joker": lambda f, c: all(_is_top(f, card) for card in c.cards),
    "joker_wins": lambda f, c: c.card in JOKERS and _is_top(f, c.card),
}

_MISERE = {
    "duck_high": lambda f, c: (
        _stays_under(f, c)
        and all(map(f.takes, f.ranking.over(f.hand, c.card)))
        and _holds_over(f, c.card, c.low)
    ),
    "only_duck": lambda f, c: _stays_under(f, c) and c.top in f.hand and f.takes(c.top),
    "shed": lambda f, c: _is_thrown(f, c.card) and _could_be_forced(f, c.card),
    "shed_bare": lambda f, c: (
        _is_thrown(f, c.card) and _could_be_forced(f, c.card) and _is_lowest(f, c.card)
    ),
    "no_way_under": lambda f, c: not f.later and all(map(f.takes, f.legal)),
    "shed_last": lambda f, c: _is_thrown(f, c.card) and f.own(c.suit) == [c.card],
    "over_but_low": lambda f, c: (
        all(map(f.takes, f.own(f.led))) and _is_lowest(f, c.card) and f.later
    ),
    "over_anyway": lambda f, c: (
        all(map(f.takes, f.own(f.led))) and _is_highest(f, c.card) and _holds_over(f, c.card, c.low)
    ),
    "lead_lowest": lambda f, c: _is_lowest(f, c.card) and _out_over(f, c.card),
    "lead_while_covered": lambda f, c: _holds_over(f, c.card, c.low) and _out_over(f, c.card),
    "lowest_out": lambda f, c: _out_over(f, c.card) and not f.ranking.under(_theirs(f), c.card),
    "lead_the_danger": lambda f, c: (
        c.low in f.ranking.under(f.unseen, c.card) and _out_over(f, c.card)
    ),
    "strips_shelter": lambda f, c: (
        not f.trick
        and f.ranking.of(f.held_by([f.position.contractor]), c.suit) == [c.top, *c.cards]
    ),
    "stay_under": lambda f, c: _is_foes(f, c) and not f.takes(c.card),
    "contractor_is_safe": lambda f, c: _cannot_be_caught(f) and _holds_over(f, c.card, c.low),
    "no_higher": lambda f, c: (
        _later_foes(f) and _stays_under(f, c) and _holds_over(f, c.card, c.low)
    ),
    "little_room": lambda f, c: not _is_declaring(f) and f.own(c.suit)[-1] == c.card,
    "throw_high": lambda f, c: _is_thrown(f, c.card) and f.own(c.suit)[0] == c.card,
    "caught": lambda f, c: (
        f.ranking.of(f.held_by([f.position.contractor]), c.suit)[-1] == c.low
        and f.ranking.over([c.low], c.card)
    ),
    "take_an_exit": lambda f, c: not f.trick and not _is_void(f, f.position.contractor, c.suit),
    "lead_and_keep": lambda f, c: not f.trick and _holds_over(f, c.card, c.low),
    "goes_over": lambda f, c: _beats(f, c) and not all(map(f.takes, f.legal)),
    "spends_low": lambda f, c: _holds_over(f, c.top, c.card) and _could_be_forced(f, c.top),
    "keeps_danger": lambda f, c: c.top not in c.move and _could_be_forced(f, c.top),
    "lead_would_win": lambda f, c: not f.trick and _is_unbeatable(f, c.card),
    "safe_later": lambda f, c: c.top in f.hand and c.top != c.card and _out_over(f, c.top),
    "easily_ducked": lambda f, c: (
        _could_be_forced(f, c.card)
        and len(f.ranking.under(f.unseen, c.low)) < len(f.ranking.under(f.unseen, c.card))
    ),
    "rescues": lambda f, c: _is_foes(f, c) and f.takes(c.card),
    "leaves_room": lambda f, c: f.ranking.under(_maybe(f), c.card),
    "spends_catcher": lambda f, c: not _is_declaring(f) and _out_over(f, c.card),
    "free_throw": _contractor_lacks,
    "cannot_catch": lambda f, c: _contractor_lacks(f, c) and _is_thrown(f, c.card),
    "nothing_to_catch": _contractor_lacks,
    "wait_to_catch": lambda f, c: (
        _contractor_lacks(f, c)
        and all(
            f.ranking.under(_theirs(f), card) or not f.ranking.of(_theirs(f), _suit(f, card))
            for card in f.hand
        )
    ),
}

_WRONG_CARDS = {
    "wasted_on_friend": lambda f, c: _is_friends(f, c) and f.takes(c.card),
    "lets_them_win": lambda f, c: _is_foes(f, c) and not f.takes(c.card) and not _cannot_win(f),
    "leaves_exposed": lambda f, c: (
        _stays_under(f, c) and _may_lose_to(f, c.best, c.high, _later_foes(f))
    ),
    "leaves_the_lead": lambda f, c: (
        c.seat == f.winner and not f.takes(c.card) and _is_top(f, c.top)
    ),
    "overspends": lambda f, c: _beats(f, c) and any(map(f.takes, f.ranking.under(f.hand, c.card))),
    "too_low": lambda f, c: _beats(f, c) and _may_lose_to(f, c.card, c.high, _later_foes(f)),
    "too_soon": lambda f, c: f.takes(c.card) and len(f.hand) > 1,
    "wasted": _stays_under,
    "throws_top": lambda f, c: _is_top(f, c.card) and _suit(f, c.card) == c.suit,
    "unguards": lambda f, c: _is_guard(f, c.card, c.top, c.high),
    "shortens": lambda f, c: c.card in f.own(c.suit) and _is_long(f, c),
    "throws_better": lambda f, c: (
        c.low in f.hand
        and not without(f.ranking.over(_theirs(f), c.card), c.higher)
        and _out_over(f, c.card) <= _out_over(f, c.low)
    ),
    "too_cheap": lambda f, c: (
        _may_lose_to(f, c.card, c.low)
        and _holds_over(f, c.top, c.low)
        and f.ranking.over(f.unseen, c.top) == [c.high]
    ),
    "trumps_too_soon": lambda f, c: (
        _is_leading(f, c.card, trump=True) and _is_long(f, c) and _out_over(f, f.own(c.suit)[-1])
    ),
    "misses_void": lambda f, c: f.own(c.suit) == [c.low] != [c.card] and _can_ruff_later(f),
    "throws_stopper": lambda f, c: f.ranking.under(_maybe(f), c.card),
    "ruffed_itself": lambda f, c: (
        _is_leading(f, c.card, trump=False) and _their_trumps(f, _maybe(f))
    ),
    "leaves_trumps": lambda f, c: (
        _is_leading(f, c.card, trump=False) and _is_top(f, c.top) and _their_trumps(f, _maybe(f))
    ),
    "gives_up_lead": lambda f, c: (
        _is_leading(f, c.card, trump=False) and _out_over(f, c.card) and _their_trumps(f, _maybe(f))
    ),
    "underleads": lambda f, c: (
        _may_lose_to(f, c.card, c.high) and _holds_over(f, c.top, c.high) and _is_top(f, c.top)
    ),
    "leads_into": lambda f, c: _may_lose_to(f, c.card, c.high) and not _is_lowest(f, c.card),
    "spends_control": lambda f, c: _is_top(f, c.card),
    "spends_trump": lambda f, c: _is_leading(f, c.card, trump=True),
    "spends_joker": lambda f, c: c.card in f.own(None),
    "before_winners": lambda f, c: _out_over(f, c.card) and _is_top(f, c.top),
    "leaves_a_suit_open": lambda f, c: (
        _out_over(f, c.card) and _is_top(f, c.top) and _cannot_stop(f, c.other) and not f.own(None)
    ),
    "short_suit": lambda f, c: (
        c.card in f.own(c.suit) and c.held == len(f.own(c.suit)) < max(len(f.own(s)) for s in SUITS)
    ),
    "likelier_ruffed": lambda f, c: (
        len(f.ranking.of(f.unseen, c.suit)) < len(f.ranking.of(f.unseen, c.other))
        and _their_trumps(f, _maybe(f))
    ),
    "beside_a_top": lambda f, c: (
        _holds_over(f, c.top, c.card)
        and _is_top(f, c.top)
        and _out_over(f, f.own(_suit(f, c.low))[0])
    ),
    "wastes_high": lambda f, c: (
        all(_may_lose_to(f, c.card, high) for high in c.cards)
        and not without(f.ranking.over(_theirs(f), c.card), c.cards)
        and not _is_lowest(f, c.card)
    ),
    "opens_suit": lambda f, c: f.own(c.suit)[0] == c.top and _may_lose_to(f, c.top, c.high),
    "names_short_suit": lambda f, c: (
        len(f.own(c.suit)) == c.held < max(len(f.own(suit)) for suit in SUITS)
    ),
}

_PLANS = {
    "needs_to_make": lambda f, c: (
        _is_declaring(f) and c.more == promised(c.contract) - f.position.taken > 0
    ),
    "needs_to_beat": lambda f, c: not _is_declaring(f) and c.more == _defence_needs(f) > 0,
    "every_trick_scores": lambda f, c: f.position.contract == "None",
    "must_lose": lambda f, c: f.is_misere and _is_declaring(f),
    "must_catch": lambda f, c: f.is_misere and not _is_declaring(f),
    "past_catching": _is_past_catching,
    "winners": lambda f, c: all(_is_top(f, card) for card in c.cards),
    "no_winners": lambda f, c: all(_out_over(f, card) for card in _kept(f) if card not in f.move),
    "trump_length": lambda f, c: (
        c.held == len(f.own(f.trump)) and c.most >= len(f.ranking.of(_theirs(f), f.trump))
    ),
    "losers": lambda f, c: all(card in f.hand and _out_over(f, card) > 1 for card in c.cards),
    "dangers": lambda f, c: all(x in JOKERS or _could_be_forced(f, x) for x in c.cards),
    "catchers": lambda f, c: all(_is_lowest(f, card) and _out_over(f, card) for card in c.cards),
    "first": lambda f, c: c.move == f.move,
}

FACTS = _ANY_MOVE | _DISCARDING | _FOLLOWING | _LEADING | _MISERE | _WRONG_CARDS | _PLANS

ESTIMATES = {
    "may_be_ruffed": lambda f, c: c.top in f.hand and _their_trumps(f, _maybe(f)),
    "may_fall": lambda f, c: c.top in f.hand and _may_lose_to(f, c.top, c.high),
}
