"""How a card fails in an ending: what becomes of the card that would have won, or been caught.

Each claim carries the plays of its line, from the card that fails, so that it can be checked.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...coach.ideas import Idea
from ...coach.reasons.claims import Claim, Reason, against, claim
from ...coach.reasons.lines import Fate, Lost, lost_winners, top_card, trick_with
from ...coach.reasons.wording import words
from ...core.cards import Card
from ...core.deal import Deal
from ...core.moves import NamedJoker, Play, card_in
from ...core.tricks import Trick


class Refutation(NamedTuple):
    """How a card fails: from `deal`, as the cards lie there, `plays` begins with that card."""

    deal: Deal
    plays: tuple[Play, ...]
    reason: Reason

    @property
    def explanation(self) -> str:
        return words(self.reason, self.deal.view(self.deal.mover))


def play_label(play: Play) -> str:
    named = play.suit if isinstance(play, NamedJoker) else None
    return card_in(play).label + (f" as a {named.singular}" if named else "")


def _seat_of(card: Card, trick: Trick) -> int:
    return trick.seats[trick.cards.index(card)]


class _Lines:
    """The tricks after a card that works, and after one that fails. Both are played to the end."""

    def __init__(self, deal: Deal, good: Sequence[Play], bad: Sequence[Play]) -> None:
        self.key = card_in(good[0])
        self.deal = deal
        self.order = deal.order
        self.you = deal.mover
        self.card = card_in(bad[0])
        self._plays = {"move": bad[0], "good": tuple(good), "bad": tuple(bad), "hands": deal.hands}
        self.good, self.bad = self._tricks(good), self._tricks(bad)
        self.ours = [s for s in deal.trick.seats if deal.declares(s) == deal.declares(self.you)]
        self.foes = [seat for seat in deal.trick.seats if seat not in self.ours]

    def _tricks(self, plays: Sequence[Play]) -> Sequence[Trick]:
        deal = self.deal
        for play in plays:
            deal = deal.apply(play)
        return deal.tricks[len(self.deal.tricks) :]

    def claim(self, kind: str, **fields: Any) -> Claim:
        return claim(kind, **self._plays, **fields)

    def wins_in(self, line: Sequence[Trick], card: Card) -> bool:
        return any(top_card(self.order, trick) == card for trick in line)

    def is_of_one_suit(self, card: Card, other: Card) -> bool:
        return self.order.suits[card] == self.order.suits[other]

    def goes_before(self, card: Card, trick: Trick) -> Trick | None:
        """The trick to which a card goes in the good line, if that is before this one."""
        return trick_with(card, self.good[: self.good.index(trick)])


def _how_to_win_it(lines: _Lines, lost: Lost) -> Claim | None:
    """What is different in the good line."""
    order, won, top = lines.order, lost.won, lost.card
    seat = lost.trick.taker
    earlier = lines.goes_before(lost.by, won)
    is_on_lead = not lines.deal.trick.cards
    if lost.fate == Fate.RUFFED:
        if is_on_lead and earlier and earlier.led == lines.good[0].led == order.trump:
            return lines.claim("draw_it_first", top=top, high=lost.by)
        if is_on_lead and lines.good.index(won) < lines.bad.index(lost.trick):
            return lines.claim("take_it_first", top=top)
    if lost.fate == Fate.THROWN:
        if is_on_lead and lines.good[0].led == won.led:
            return lines.claim("play_it_now", top=top, suit=won.led)
        if won.seats[0] in lines.ours:
            return lines.claim("keep_a_way", top=top, friend=won.seats[0], suit=won.led)
        return lines.claim("make_them_lead", top=top, suit=won.led)
    is_a_ruff = order.has_trumps and won.led != order.suits[top]
    if lost.fate == Fate.CRASHED:
        if is_a_ruff:
            return lines.claim("ruffs_apart", top=top, suit=won.led)
        if earlier:
            return lines.claim("unblock_first", top=top, high=lost.by)
        return lines.claim("one_is_enough", top=top)
    if earlier and earlier.seats[0] == lines.you:
        return lines.claim("drive_it_out", top=top, high=lost.by)
    if is_a_ruff:
        return lines.claim("use_it_to_ruff", top=top)
    if not earlier and won.seats.index(seat) < won.seats.index(won.taker):
        return lines.claim("play_after_it", top=top, seat=seat)
    return None


def _thrown_now(lines: _Lines, lost: Lost) -> Reason:
    order = lines.order
    for trick in lines.bad:
        high = top_card(order, trick)
        is_under = order.suits[high] == lost.won.led and high in lost.won.cards
        if trick.taker not in lines.ours and is_under:
            stopper = lines.claim("stopper_thrown", seat=trick.taker, high=high)
            return against(Idea.KEEP_A_GUARD, stopper)
    theirs = [c for seat in lines.foes for c in order.in_suit(lines.deal.hands[seat], lost.won.led)]
    is_top = all(order.powers[card] < order.powers[lost.card] for card in theirs)
    kind = "winner_thrown" if is_top else "long_card_thrown"
    return against(Idea.THROW_A_LOSER, lines.claim(kind, suit=lost.won.led))


def _wasted_now(lines: _Lines, lost: Lost) -> Reason:
    """The card that fails would itself have won a later trick."""
    beaten = {"seat": lost.trick.taker, "high": lost.by}
    if lost.fate == Fate.THROWN:
        return _thrown_now(lines, lost)
    could_follow = lines.order.in_suit(lines.deal.hands[lost.trick.taker], lost.trick.led)
    if lost.fate == Fate.RUFFED and not could_follow:
        ruffed = lines.claim("runs_into_ruff", **beaten)
        return against(Idea.DRAW_TRUMPS, ruffed, _how_to_win_it(lines, lost))
    runs_into = lines.claim("runs_into", **beaten)
    return against(Idea.SAVE_HIGH_CARDS, runs_into, _how_to_win_it(lines, lost))


def _in_the_wrong_hand(lines: _Lines) -> Reason | None:
    seat, friend = lines.bad[0].taker, lines.good[0].taker
    if seat == friend or not {seat, friend} <= set(lines.ours) or len(lines.good) < 2:
        return None
    top = lines.good[1].cards[0]
    if top == lines.card:
        return None
    if lines.good[1].taker in lines.foes and not lines.deal.declared.bid.is_misere:
        return None
    return against(Idea.ENTRY, lines.claim("wrong_hand", seat=seat, friend=friend, top=top))


def _this_trick_lost(lines: _Lines, lost: Lost) -> Reason | None:
    """The opponents win the trick in hand, and need not have."""
    seat, good = lines.bad[0].taker, lines.good[0]
    if seat in lines.ours or good.taker in lines.foes:
        return None
    won = {"seat": seat, "high": top_card(lines.order, lines.bad[0])}
    if lines.deal.trick.cards:
        let_go = lines.claim("trick_let_go", top=top_card(lines.order, good), **won)
        return against(Idea.TAKE_THE_TRICK, let_go, lines.claim("no_trick_to_spare"))
    if lost.card == lines.card and _how_to_win_it(lines, lost):
        return None
    reason = against(Idea.CASH, lines.claim("gives_up_the_lead", **won))
    if lost.card == lines.card:
        return reason
    never = lines.claim("never_wins", top=lost.card, owner=_seat_of(lost.card, lost.won))
    return reason.adding(never, _how_to_win_it(lines, lost))


def _lost_later(lines: _Lines, lost: Lost) -> Reason:
    order, top = lines.order, lost.card
    owned = {"top": top, "owner": _seat_of(top, lost.won)}
    beaten = {**owned, "seat": lost.trick.taker, "high": lost.by}
    how = _how_to_win_it(lines, lost)
    if lost.fate == Fate.THROWN:
        return against(Idea.ENTRY, lines.claim("stranded", suit=lost.won.led, **owned), how)
    if lost.fate == Fate.RUFFED:
        return against(Idea.DRAW_TRUMPS, lines.claim("is_ruffed", **beaten), how)
    is_thrown = order.suits[lines.card] != lines.bad[0].led
    was_beside = top in lines.deal.hands[lines.you] and order.suits[top] == order.suits[lines.card]
    if is_thrown and was_beside and order.powers[lines.card] < order.powers[top]:
        return against(Idea.KEEP_A_GUARD, lines.claim("guard_thrown", **beaten))
    return against(Idea.SAVE_HIGH_CARDS, lines.claim("falls", **beaten), how)


def _under_its_own_side(lines: _Lines, lost: Lost) -> Reason | None:
    if lines.wins_in(lines.good, lost.by):
        crashes = lines.claim("crashes", top=lost.card, high=lost.by)
        return against(Idea.UNBLOCK, crashes, _how_to_win_it(lines, lost))
    return None


def _not_captured(lines: _Lines) -> Reason | None:
    """A card of theirs that falls to the right lead wins a trick after the wrong one."""
    trick = lines.good[0]
    top = top_card(lines.order, trick)
    if lines.deal.trick.cards or top != lines.key:
        return None
    for seat, high in zip(trick.seats, trick.cards, strict=True):
        is_a_trump = lines.order.is_trump(high)
        if (
            seat in lines.foes
            and lines.is_of_one_suit(high, top)
            and lines.wins_in(lines.bad, high)
        ):
            if is_a_trump and not lines.order.is_trump(lines.card) and high in lines.bad[0].cards:
                return None  # It ruffs at once, which is the plainer story.
            escapes = lines.claim("escapes_capture", seat=seat, high=high, top=top, suit=trick.led)
            return against(Idea.DRAW_TRUMPS if is_a_trump else Idea.CASH, escapes)
    return None


def _in_its_own_suit(lines: _Lines, lost: Lost) -> Reason | None:
    """The wrong card leaves a suit blocked, or too short."""
    suit, owner = lines.order.suits[lost.card], _seat_of(lost.card, lost.won)
    fields = {"top": lost.card, "suit": suit, "owner": owner}
    is_unblocked = lines.good[0].taker != lines.you or lines.is_of_one_suit(lines.key, lines.card)
    could_block = owner != lines.you and lines.is_of_one_suit(lines.key, lost.card)
    if could_block and is_unblocked and lines.wins_in(lines.bad, lines.key):
        powers = lines.order.powers
        if lost.fate != Fate.BEATEN and powers[lines.key] > powers[lost.card]:
            return against(Idea.UNBLOCK, lines.claim("blocks", high=lines.key, **fields))
    is_thrown = lines.order.suits[lines.card] not in (lines.bad[0].led, lines.order.trump)
    is_beside = owner == lines.you and lines.is_of_one_suit(lines.card, lost.card)
    if is_thrown and is_beside and lost.fate == Fate.THROWN:
        return against(Idea.LONG_SUIT, lines.claim("one_short", **fields))
    return None


def _remoteness(lines: _Lines, lost: Lost) -> tuple[bool, bool, int]:
    """The likeliest cause is the wrong card itself, then a suit that the choice touches."""
    is_touched = any(lines.is_of_one_suit(lost.card, card) for card in (lines.card, lines.key))
    return lost.card != lines.card, not is_touched, lines.bad.index(lost.trick)


def _a_trick_short(lines: _Lines) -> Reason:
    found = lost_winners(lines.order, lines.ours, lines.good, lines.bad)
    found.sort(key=lambda each: _remoteness(lines, each))
    # More cards win in the good line, so some are lost to the opponents or share a trick.
    crashes = (_under_its_own_side(lines, each) for each in found if each.fate == Fate.CRASHED)
    crash = next(filter(None, crashes), None)
    lost = next((each for each in found if each.fate != Fate.CRASHED), found[0])
    if reason := _not_captured(lines) or _this_trick_lost(lines, lost):
        return reason
    if lost.card == lines.card and lost.fate != Fate.CRASHED:
        return _wasted_now(lines, lost)
    if reason := next(filter(None, (_in_its_own_suit(lines, each) for each in found)), None):
        return reason
    is_now = crash and crash.claims[0].fields["top"] in lines.bad[0].cards
    if reason := (crash if is_now else None) or _in_the_wrong_hand(lines):
        return reason
    takers = {lines.good[0].taker, lines.bad[0].taker}
    if lines.deal.trick.cards and takers == {lines.you} and lost.won == lines.good[0]:
        return against(Idea.WIN_CHEAPLY, lines.claim("spent_early", top=lost.card))
    if lost.fate != Fate.CRASHED:
        return _lost_later(lines, lost)
    return crash or against(Idea.UNBLOCK, lines.claim("overtaken", top=lost.card, high=lost.by))


def _a_misere_lost(lines: _Lines) -> Reason:
    order = lines.order
    trick = next(trick for trick in lines.bad if trick.taker in lines.ours)
    top = top_card(order, trick)
    if trick == lines.bad[0] and top == lines.card:
        return against(Idea.GET_UNDER, lines.claim("wins_at_once"))
    trapped = lines.claim("trapped", top=top, suit=trick.led)
    rest = [card for card in trick.cards if card != top and order.suits[card] == trick.led]
    could_duck = order.suits[lines.card] == trick.led and any(
        order.powers[lines.card] < order.powers[card] for card in rest
    )
    if could_duck and trick != lines.bad[0] and trick.taker == lines.you:
        return against(Idea.KEEP_LOW_CARDS, trapped, lines.claim("needed_to_duck", top=top))
    if top in lines.good[0].cards:
        return against(Idea.SHED_DANGER, trapped, lines.claim("shed_it_now", top=top))
    safe = trick_with(top, lines.good)
    later = lines.claim("shed_it_later", top=top, high=top_card(order, safe)) if safe else None
    return against(Idea.SHED_DANGER, trapped, later)


def _a_misere_let_off(lines: _Lines) -> Reason:
    order = lines.order
    caught = next(trick for trick in lines.good if trick.taker not in lines.ours)
    top = top_card(order, caught)
    trick = trick_with(top, lines.bad)
    assert trick is not None
    escape = {"top": top, "seat": _seat_of(top, trick)}
    under = order.in_suit(caught.cards.without([top]), caught.led)
    catch = lines.claim("catch_it", top=top, low=under[0]) if under else None
    if lines.card in under:
        return against(Idea.KEEP_LOW_CARDS, lines.claim("spends_the_catcher", **escape))
    if lines.deal.trick.cards and lines.wins_in(lines.bad, lines.key):
        return against(Idea.SHED_DANGER, lines.claim("keeps_a_blocker", top=lines.key))
    if trick.cards[0] != lines.card and (entry := _in_the_wrong_hand(lines)):
        return entry.adding(lines.claim("can_be_caught", low=under[0], **escape) if under else None)
    if order.suits[top] == trick.led:
        escapes = lines.claim("slips_under", high=top_card(order, trick), **escape)
    elif trick.cards[0] == lines.card:
        escapes = lines.claim("gives_a_throw", suit=trick.led, **escape)
    else:
        escapes = lines.claim("throws_danger", suit=trick.led, **escape)
    return against(Idea.GET_UNDER, escapes, catch)


def how_it_fails(deal: Deal, good: Sequence[Play], bad: Sequence[Play]) -> Reason:
    """The plays in `good` reach the goal of the seat to move, and those in `bad` do not."""
    lines = _Lines(deal, good, bad)
    if not deal.declared.bid.is_misere:
        return _a_trick_short(lines)
    return _a_misere_lost(lines) if deal.declares(lines.you) else _a_misere_let_off(lines)
