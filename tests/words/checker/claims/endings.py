"""Claims about endings.

`f.line` is the play that follows a right card. A claim about a wrong one carries its own lines,
`bad` and `good`, and the `hands` that they were played from.
"""

from dataclasses import replace
from functools import reduce

from ..cards import card_of, without
from ..goals import can_reach, is_enough, voids_of
from ..layouts import count_layouts
from ..position import Position
from ..tally import Untrue


def _works(f, play):
    """Of a sure line this is a part: it works on the layout in hand, with no help."""
    return play in f.position.legal() and can_reach(f, f.position.after(play), bool(f.hidden))


def _works_in_all(f, c):
    room = {s: len(f.position.hands[s]) for s in f.position.trick.seats if s != f.seat}
    suits = [f.ranking.suit(card) for card in f.hidden]
    layouts = count_layouts(suits, room, {seat: voids_of(f, seat) for seat in room})
    return c.ways == layouts and _works(f, c.move)


def _after(position, plays):
    def play_on(position, play):
        if play not in position.legal():
            raise Untrue
        return position.after(play)

    return reduce(play_on, plays, position)


def _tricks(f):
    return _after(f.position, f.line).past[len(f.position.past) :]


def _wins(f):
    """Each trick of the line, as its winner's seat and card."""
    return [trick.winner(f.ranking) for trick in _tricks(f)]


def _after_trick(f):
    count = len(f.position.trick.seats) - len(f.trick)
    return reduce(Position.after, f.line[:count], f.position)


def _wins_later(f, card):
    return any(won == card and seat not in f.foes for seat, won in _wins(f)[1:])


def _lead_matters(f, c):
    after = _after_trick(f)
    return (
        c.seat == after.turn and can_reach(f, after) and not can_reach(f, after.with_lead(f.seat))
    )


def _is_a_finesse(f, c):
    seats, hands = f.position.trick.seats, _after_trick(f).hands
    return (
        c.high in hands[c.seat]
        and c.top in hands[c.friend]
        and seats.index(c.seat) < seats.index(c.friend)
        and _wins(f)[0] == (c.friend, c.low)
    )


def _draws(f, c):
    trick = _tricks(f)[0]
    theirs = [card for seat, card in zip(trick.seats, trick.cards, strict=True) if seat in f.foes]
    return list(c.cards) == f.ranking.of(theirs, f.trump)


_RIGHT_CARDS = {
    "lie_like_this": lambda f, c: f.hidden,
    "lie_badly": lambda f, c: f.hidden,
    "always_works": lambda f, c: f.hidden and _works(f, c.move),
    "works": lambda f, c: _works(f, c.move),
    "needs_a_guess": lambda f, c: f.hidden and c.move in f.position.legal(),
    "sure_line": _works_in_all,
    "only_layout": _works_in_all,
    "cannot_be_stopped": lambda f, c: _works(f, c.move),
    "also_right": lambda f, c: all(play != f.move and _works(f, play) for play in c.moves),
    "finesse": _is_a_finesse,
    "throw_in": lambda f, c: (
        c.seat in f.foes
        and _lead_matters(f, c)
        and set(c.suits) == set(map(f.ranking.suit, _after_trick(f).hands[c.seat]))
    ),
    "forces": lambda f, c: _wins(f)[0] == (c.seat, c.high),
    "drives_out": lambda f, c: _wins(f)[0][1] == c.high and _wins_later(f, c.top),
    "draws": _draws,
    "lets_ruff": lambda f, c: _wins(f)[0] == (c.seat, c.high) and f.ranking.is_trump(c.high),
}


class _Lines:
    """The tricks of both lines. It is untrue unless the bad one fails and the good one does not."""

    def __init__(self, f, c):
        others = without(f.position.trick.seats, [f.seat])
        fits = set(c.hands[f.seat]) == set(f.hand) and all(
            not without(c.hands[seat], f.hidden or f.held_by([seat]))
            and not any(f.ranking.of(c.hands[seat], suit) for suit in voids_of(f, seat) if f.hidden)
            for seat in others
        )
        start = replace(f.position, hands=c.hands)
        bad, good = _after(start, c.bad), _after(start, c.good)
        is_decisive = is_enough(f, good.taken) and not can_reach(f, start.after(c.move))
        if not (fits and is_decisive and c.bad[0] == c.move):
            raise Untrue
        self.ranking, self.foes, self.hands = f.ranking, f.foes, c.hands
        self.card = card_of(c.move)
        self.bad, self.good = (end.past[len(start.past) :] for end in (bad, good))

    def with_card(self, line, card):
        for trick in line:
            if card in trick.cards:
                return trick
        raise Untrue

    def loses_to(self, card, seat, high):
        """It wins in the good line, and goes under this card in the bad one."""
        return self.wins(card) and self.with_card(self.bad, card).winner(self.ranking) == (
            seat,
            high,
        )

    def wins(self, card):
        return self.with_card(self.good, card).winner(self.ranking)[1] == card

    def is_lost(self, card):
        return self.wins(card) and self.with_card(self.bad, card).winner(self.ranking)[1] != card

    def taker(self, trick):
        return trick.winner(self.ranking)[0]

    def follows(self, first, second):
        """Whether the second goes to the good line's next trick after the first."""
        at, later = (self.good.index(self.with_card(self.good, x)) for x in (first, second))
        return later == at + 1

    def is_thrown(self, card):
        trick = self.with_card(self.bad, card)
        return self.ranking.suit(card) != trick.led and trick.winner(self.ranking)[1] != card

    def comes_first(self, high, top):
        high_at, top_at = (self.good.index(self.with_card(self.good, x)) for x in (high, top))
        return high_at < top_at and self.wins(top)

    def ruffs(self, card):
        return self.wins(card) and self.with_card(self.good, card).led != self.ranking.suit(card)

    def theirs_over(self, card):
        return self.ranking.over([each for seat in self.foes for each in self.hands[seat]], card)

    def under(self, trick, card):
        return self.ranking.under(trick.cards, card)


def _plays_before(x, c):
    trick = x.with_card(x.good, c.top)
    return x.wins(c.top) and trick.seats.index(c.seat) < trick.cards.index(c.top)


def _escapes(x, c):
    trick = x.with_card(x.bad, c.top)
    return x.wins(c.top) and c.top in x.hands[c.seat] and trick.winner(x.ranking)[1] != c.top


def _is_in_the_way(x, c):
    led = x.with_card(x.good, c.top).led
    own = x.ranking.of(x.hands[c.friend], led)
    must_go_over = own == x.ranking.over(own, c.top) if c.high in own else not own
    beats = c.high in x.hands[c.friend] and x.ranking.beats(c.high, c.top, led)
    return _escapes(x, c) and beats and must_go_over and x.comes_first(c.high, c.top)


def _is_led_to_catch(x, c):
    trick = x.with_card(x.good, c.top)
    return _escapes(x, c) and (trick.seats[0], trick.cards[0]) == (c.friend, c.low)


def _is_won_at_once(x, c):
    return x.good[0].led == c.suit and x.good[0].winner(x.ranking)[1] == c.top


_WRONG_CARDS = {
    "winner_thrown": lambda x, c: (
        x.wins(x.card) and x.is_thrown(x.card) and not x.theirs_over(x.card)
    ),
    "long_card_thrown": lambda x, c: (
        x.wins(x.card) and x.is_thrown(x.card) and x.theirs_over(x.card)
    ),
    "stopper_thrown": lambda x, c: (
        c.high in x.under(x.with_card(x.good, x.card), x.card)
        and x.with_card(x.bad, c.high).winner(x.ranking) == (c.seat, c.high)
    ),
    "runs_into_ruff": lambda x, c: (
        x.bad[0].winner(x.ranking) == (c.seat, c.high)
        and not x.ranking.of(x.hands[c.seat], x.bad[0].led)
    ),
    "runs_into": lambda x, c: x.loses_to(x.card, c.seat, c.high),
    "crashes": lambda x, c: (
        x.wins(c.top) and x.wins(c.high) and c.high in x.with_card(x.bad, c.top).cards
    ),
    "overtaken": lambda x, c: x.wins(c.top) and c.high in x.with_card(x.bad, c.top).cards,
    "trick_let_go": lambda x, c: (
        x.bad[0].winner(x.ranking) == (c.seat, c.high) and x.good[0].winner(x.ranking)[1] == c.top
    ),
    "no_trick_to_spare": lambda x, c: (
        list(c.cards) == [t.winner(x.ranking)[1] for t in x.good if x.taker(t) in x.foes]
    ),
    "win_instead": lambda x, c: x.good[0].winner(x.ranking)[1] == c.top and x.wins(x.card),
    "needs_them_all": lambda x, c: not any(x.taker(trick) in x.foes for trick in x.good),
    "lets_them_throw": lambda x, c: (
        x.loses_to(c.top, c.seat, c.high)
        and x.ranking.can_ruff(c.high)
        and all(card in x.hands[c.seat] and x.is_thrown(card) for card in c.cards)
    ),
    "make_them_follow": lambda x, c: (
        c.other in x.good[0].cards
        and any(card in x.hands[c.seat] for card in x.under(x.with_card(x.good, c.top), c.top))
    ),
    "forces_our_trump": lambda x, c: (
        x.bad[0].winner(x.ranking) == (c.friend, c.high)
        and x.ranking.can_ruff(c.high)
        and x.wins(c.high)
        and x.follows(c.high, c.top)
        and x.is_lost(c.top)
    ),
    "opens_it_yourself": lambda x, c: (
        x.bad[0].led == c.suit
        and x.wins(c.top)
        and x.with_card(x.bad, c.top).winner(x.ranking)[1] == c.high
        and (x.good[0].cards[0], x.taker(x.good[0])) == (c.other, c.seat)
        and all(
            x.ranking.suit(each) == c.suit for each in without(x.hands[c.seat], x.good[0].cards)
        )
    ),
    "gives_up_the_lead": lambda x, c: (
        x.bad[0].winner(x.ranking) == (c.seat, c.high) and x.is_lost(c.top)
    ),
    "entry_spent": lambda x, c: x.wins(x.card) and x.is_lost(c.top) and x.follows(x.card, c.top),
    "wrong_hand_to_lead": lambda x, c: (
        x.taker(x.bad[0]) == c.seat != c.friend == x.good[1].seats[0]
        and x.good[1].led == c.suit
        and x.good[1].winner(x.ranking) == (c.owner, c.top)
    ),
    "no_squeeze": lambda x, c: (
        x.is_lost(c.top)
        and x.good[0].cards[0] == c.high
        and not x.ranking.of(x.hands[c.seat], x.good[0].led)
    ),
    "win_apart": lambda x, c: (
        x.good[0].led == c.suit
        and all(card in x.good[0].cards for card in (c.top, c.high))
        and all(x.with_card(x.bad, t).winner(x.ranking)[1] == t for t in (c.top, c.high))
    ),
    "wins_cheaply": lambda x, c: (
        x.bad[0].winner(x.ranking) == (c.seat, c.high)
        and x.good[0].winner(x.ranking)[1] == c.top
        and x.with_card(x.bad, c.top).winner(x.ranking)[1] == c.top
        and x.ranking.over([c.top], c.high)
    ),
    "escapes_capture": lambda x, c: (
        c.high in x.under(x.good[0], c.top)
        and x.with_card(x.bad, c.high).winner(x.ranking) == (c.seat, c.high)
    ),
    "one_short": lambda x, c: x.is_thrown(x.card) and x.wins(c.top) and x.is_thrown(c.top),
    "blocks": lambda x, c: (
        x.wins(c.top)
        and c.top in x.ranking.under(x.hands[c.owner], c.high)
        and x.with_card(x.bad, c.high).winner(x.ranking)[1] == c.high
        and x.with_card(x.bad, c.top).winner(x.ranking)[1] != c.top
    ),
    "wrong_hand": lambda x, c: (
        x.bad[0].winner(x.ranking)[0] == c.seat != c.friend == x.good[1].seats[0]
        and any((t.seats[0], t.cards[0]) == (c.friend, c.top) for t in x.good[1:])
    ),
    "wrong_hand_to_ruff": lambda x, c: (
        x.taker(x.bad[0]) == c.seat != c.friend == x.good[1].seats[0]
        and x.good[1].led == c.suit
        and x.good[1].winner(x.ranking) == (c.owner, c.top)
        and x.ruffs(c.top)
    ),
    "overtake_it": lambda x, c: (
        x.taker(x.bad[0]) == c.seat
        and [trick.winner(x.ranking)[1] for trick in x.good[:2]] == [c.top, x.card]
    ),
    "not_set_up": lambda x, c: (
        x.is_lost(c.top) and x.comes_first(c.high, c.top) and x.ranking.over([c.high], c.top)
    ),
    "is_the_way_back": lambda x, c: x.wins(x.card) and x.taker(x.good[0]) in x.foes,
    "way_to_partner": lambda x, c: (
        x.is_lost(c.top) and x.with_card(x.good, c.top).cards[0] == x.card
    ),
    "is_the_exit": lambda x, c: (
        x.taker(x.with_card(x.good, x.card)) == c.seat
        and x.follows(x.card, c.top)
        and x.is_lost(c.top)
    ),
    "let_them_lead": lambda x, c: (
        x.taker(x.good[0]) == c.seat and c.top in x.good[1].cards and x.is_lost(c.top)
    ),
    "draw_the_ruffer": lambda x, c: (
        x.with_card(x.good, c.high).led == x.ranking.trump
        and x.taker(x.with_card(x.good, c.high)) not in x.foes
    ),
    "trapped_by": lambda x, c: (
        x.with_card(x.bad, c.top).winner(x.ranking)[1] == c.top
        and c.low in x.under(x.with_card(x.bad, c.top), c.top)
        and c.low in x.hands[c.seat]
    ),
    "keeps_a_blocker": lambda x, c: c.high in x.good[0].cards and _is_in_the_way(x, c),
    "in_the_way": _is_in_the_way,
    "clear_it_first": lambda x, c: x.with_card(x.good, c.high).led == c.suit,
    "spends_a_catcher": lambda x, c: (
        _escapes(x, c) and x.card in x.under(x.with_card(x.good, c.top), c.top)
    ),
    "way_to_catch": lambda x, c: _is_led_to_catch(x, c) and x.follows(x.card, c.top),
    "wrong_catcher": lambda x, c: (
        _is_led_to_catch(x, c) and x.taker(x.bad[0]) == c.leader != c.friend
    ),
    "play_it_now": lambda x, c: x.good[0].led == c.suit and x.wins(c.top),
    "must_follow_to_it": lambda x, c: (
        _is_won_at_once(x, c) and x.ranking.of(x.hands[c.seat], c.suit)
    ),
    "need_not_lead_it": lambda x, c: _is_won_at_once(x, c) and x.is_thrown(c.top),
    "cannot_lead_it": lambda x, c: (
        _is_won_at_once(x, c) and not any(x.ranking.of(x.hands[seat], c.suit) for seat in x.foes)
    ),
    "spent_early": lambda x, c: (
        (x.bad[0].winner(x.ranking)[1], x.good[0].winner(x.ranking)[1]) == (x.card, c.top)
        and x.ranking.beats(x.card, c.top, x.bad[0].led)
        and x.taker(x.good[0]) == c.friend
    ),
    "is_ruffed": lambda x, c: x.loses_to(c.top, c.seat, c.high) and x.ranking.can_ruff(c.high),
    "guard_thrown": lambda x, c: (
        x.loses_to(c.top, c.seat, c.high) and x.ranking.over([c.top], x.card)
    ),
    "falls": lambda x, c: x.loses_to(c.top, c.seat, c.high) and x.ranking.over([c.high], c.top),
    "stranded": lambda x, c: x.wins(c.top) and x.is_thrown(c.top),
    "draw_it_first": lambda x, c: (
        x.comes_first(c.high, c.top) and x.with_card(x.good, c.high).led == x.ranking.trump
    ),
    "take_it_first": lambda x, c: (
        x.wins(c.top)
        and x.good.index(x.with_card(x.good, c.top)) < x.bad.index(x.with_card(x.bad, c.top))
    ),
    "drive_it_out": lambda x, c: x.comes_first(c.high, c.top),
    "play_after_it": _plays_before,
    "ruffs_apart": lambda x, c: x.ruffs(c.top) and x.with_card(x.good, c.top).led == c.suit,
    "unblock_first": lambda x, c: x.comes_first(c.high, c.top),
    "wins_at_once": lambda x, c: x.bad[0].winner(x.ranking)[1] == x.card,
    "trapped": lambda x, c: (
        x.with_card(x.bad, c.top).winner(x.ranking)[1] == c.top
        and x.with_card(x.bad, c.top).led == c.suit
    ),
    "shed_it_now": lambda x, c: c.top in x.good[0].cards and not x.wins(c.top),
    "needed_to_duck": lambda x, c: len(x.ranking.over(x.with_card(x.bad, c.top).cards, x.card)) > 1,
    "ducks_later": lambda x, c: (
        x.with_card(x.good, x.card).winner(x.ranking)[1] == c.high
        and x.ranking.over([c.high], x.card)
        and c.top in x.good[0].cards
        and not x.wins(c.top)
    ),
    "wins_anyway": lambda x, c: (
        x.wins(x.card) and all(line[0].winner(x.ranking)[1] == c.high for line in (x.good, x.bad))
    ),
    "shed_it_later": lambda x, c: (
        x.with_card(x.good, c.top).winner(x.ranking)[1] == c.high != c.top
    ),
    "throws_danger": lambda x, c: (
        _escapes(x, c) and x.is_thrown(c.top) and x.with_card(x.bad, c.top).led == c.suit
    ),
    "slips_under": lambda x, c: (
        _escapes(x, c) and x.with_card(x.bad, c.top).winner(x.ranking)[1] == c.high
    ),
    "spends_the_catcher": lambda x, c: (
        _escapes(x, c) and x.card in x.under(x.with_card(x.good, c.top), c.top)
    ),
    "gives_a_throw": lambda x, c: (
        _escapes(x, c) and c.top in x.bad[0].cards and not x.ranking.of(x.hands[c.seat], c.suit)
    ),
    "catch_it": lambda x, c: x.wins(c.top) and c.low in x.with_card(x.good, c.top).cards,
}


def _on_its_lines(holds):
    def on_lines(f, c):
        is_owned = "owner" not in vars(c) or c.top in c.hands[c.owner]
        return is_owned and holds(_Lines(f, c), c)

    return on_lines


FACTS = _RIGHT_CARDS | {kind: _on_its_lines(holds) for kind, holds in _WRONG_CARDS.items()}
