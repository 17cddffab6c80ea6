"""Why a card leaves its side a trick short.

Two lines of play differ in many ways, and most are side effects. So each story here ties the
lost trick to the trick in hand: to what the wrong card was needed for, or what the right one did.
"""

from itertools import takewhile

from ...coach.ideas import Idea
from ...coach.reasons.claims import Reason, against
from ...coach.reasons.lines import Fate, Lost, trick_with
from ...core.cards import Cards
from ...words.claims import Claim
from .lines import Lines, seat_of


def _how_to_win_it(lines: Lines, lost: Lost) -> Claim | None:
    """What the right card does for a card that is lost."""
    won, top, seat = lost.won, lost.card, lost.trick.taker
    earlier = lines.goes_before(lost.by, won)
    keeps_the_lead = all(t.taker in lines.ours for t in lines.good[: lines.good.index(won)])
    is_cashed = lines.is_on_lead and keeps_the_lead and not lines.is_ruffed(won)
    if lost.fate == Fate.RUFFED:
        if lines.is_on_lead and earlier and earlier.led == lines.good[0].led == lines.order.trump:
            return lines.claim("draw_it_first", top=top, high=lost.by)
        follows = lines.order.suits[won.cards[won.seats.index(seat)]] == won.led
        if is_cashed and follows and lines.good.index(won) < lines.bad.index(lost.trick):
            return lines.claim("take_it_first", top=top)
    if lost.fate == Fate.THROWN and is_cashed and lines.good[0].led == won.led:
        return lines.claim("play_it_now", top=top, suit=won.led)
    if lines.order.has_trumps and lines.is_ruffed(won):
        return lines.claim("ruffs_apart", top=top, suit=won.led)
    if lost.fate == Fate.CRASHED and earlier == lines.good[0]:
        if lines.order.has_trumps and lines.is_ruffed(earlier) and lines.top(earlier) == lost.by:
            return lines.claim("ruffs_apart", top=lost.by, suit=earlier.led)
        return lines.claim("unblock_first", top=top, high=lost.by)
    is_played_low = top == lines.card and lines.is_under(lines.key, top) and not lines.is_on_lead
    if is_played_low and lines.top(lines.good[0]) == lost.by and seat in lines.foes:
        return lines.claim("wins_anyway", high=lost.by)
    if lost.fate == Fate.BEATEN and earlier and earlier.seats[0] == lines.you:
        return lines.claim("drive_it_out", top=top, high=lost.by)
    has_to_lead = seat == lines.good[0].taker == won.seats[0] and not lines.is_ruffed(won)
    if lost.fate == Fate.BEATEN and not earlier and has_to_lead:
        return lines.claim("play_after_it", top=top, seat=seat)
    return None


def _trick_let_go(lines: Lines) -> Reason | None:
    bad, good = lines.bad[0], lines.good[0]
    if lines.is_on_lead or bad.taker in lines.ours or lines.top(good) != lines.key:
        return None
    let_go = lines.claim("trick_let_go", top=lines.key, seat=bad.taker, high=lines.top(bad))
    theirs = Cards(lines.top(trick) for trick in lines.good if trick.taker in lines.foes)
    if theirs and lines.key.is_joker and lines.wins_in(lines.bad, lines.key):
        return None  # It wins whenever it is played, so the fault is in what went instead.
    if lines.top(bad) in theirs and lines.wins_in(lines.bad, lines.key):
        return None  # Each of the two wins a trick either way.
    needed = None if theirs else lines.claim("needs_them_all")
    are_lost_anyway = all(lines.wins_in(lines.bad, card) for card in theirs)
    if 0 < len(theirs) <= 2 and lines.top(bad) not in theirs and are_lost_anyway:
        needed = lines.claim("no_trick_to_spare", cards=theirs)
    is_outplayed = bad.seats.index(bad.taker) > bad.seats.index(lines.you)
    if lines.is_under(lines.card, lines.key) and is_outplayed:
        return against(Idea.PLAY_HIGH_ENOUGH, let_go, needed)
    return against(Idea.TAKE_THE_TRICK, let_go, needed)


def _ruffed_at_once(lines: Lines) -> Reason | None:
    """By a trump that the right card would draw."""
    bad, good = lines.bad[0], lines.good[0]
    high = lines.top(bad)
    if bad.taker in lines.ours or not lines.is_ruffed(bad) or good.led != lines.order.trump:
        return None
    hand = lines.deal.hands[bad.taker]
    trumps = lines.order.in_suit(hand, good.led)
    drawn = [trick_with(card, lines.good) for card in trumps]
    are_all_drawn = all(each and each.led == good.led for each in drawn)
    captured = trick_with(high, lines.good)
    if lines.order.in_suit(hand, bad.led) or not (are_all_drawn and captured):
        return None
    if captured.taker in lines.foes:
        return None
    ruffed = lines.claim("runs_into_ruff", seat=bad.taker, high=high)
    return against(Idea.DRAW_TRUMPS, ruffed, lines.claim("draw_the_ruffer", high=high))


def _not_captured(lines: Lines) -> Reason | None:
    """A card of theirs that falls to the right lead wins a trick after the wrong one."""
    trick, top = lines.good[0], lines.key
    if not lines.is_on_lead or lines.top(trick) != top:
        return None
    for seat, high in zip(trick.seats, trick.cards, strict=True):
        if seat in lines.foes and lines.is_under(high, top) and lines.wins_in(lines.bad, high):
            escapes = lines.claim("escapes_capture", seat=seat, high=high, top=top, suit=trick.led)
            return against(Idea.DRAW_TRUMPS if lines.order.is_trump(high) else Idea.CASH, escapes)
    return None


def _winning_apart(lines: Lines) -> Reason | None:
    """The right lead brings two of their winners down together."""
    good = lines.good[0]
    theirs = (card for card in good.cards if seat_of(card, good) in lines.foes)
    winners = [c for c in lines.order.in_suit(theirs, good.led) if lines.wins_in(lines.bad, c)]
    if not lines.is_on_lead or len(winners) < 2:
        return None
    apart = lines.claim("win_apart", top=winners[0], high=winners[1], suit=good.led)
    return against(Idea.DRAW_TRUMPS if good.led == lines.order.trump else None, apart)


def _not_squeezed(lines: Lines) -> Reason | None:
    """On the right lead, which wins either way, an opponent throws from the suit of a lost card."""
    good, order = lines.good[0], lines.order
    if not lines.is_on_lead or lines.top(good) != lines.key or lines.lost_as(lines.key):
        return None
    for seat, thrown in zip(good.seats, good.cards, strict=True):
        if seat in lines.ours or order.suits[thrown] == good.led:
            continue
        for lost in lines.lost:
            held = order.in_suit(lines.deal.hands[seat], order.suits[lost.card])
            if thrown in held and lines.is_under(lost.card, held[0]):
                fields = {"top": lost.card, "owner": seat_of(lost.card, lost.won), "seat": seat}
                return against(
                    Idea.MAKE_THEM_DISCARD, lines.claim("no_squeeze", high=lines.key, **fields)
                )
    return None


def _too_cheap(lines: Lines) -> Reason | None:
    """The trick is lost either way, and a higher card would cost them more."""
    bad, good = lines.bad[0], lines.good[0]
    high, top = lines.top(bad), lines.top(good)
    if bad.taker in lines.ours or good.taker in lines.ours or not lines.wins_in(lines.bad, top):
        return None
    if not (lines.is_under(lines.card, lines.key) and lines.is_under(high, lines.key)):
        return None
    cheap = lines.claim("wins_cheaply", seat=bad.taker, high=high, top=top)
    return against(Idea.FORCE_OUT, cheap) if lines.is_under(high, top) else None


def _lets_them_throw(lines: Lines) -> Reason | None:
    """An opponent throws a suit away, and so can ruff a card that they would have followed to."""
    for lost in lines.lost:
        seat, suit = lost.trick.taker, lines.order.suits[lost.card]
        held = lines.order.in_suit(lines.deal.hands[seat], suit)
        if lost.fate != Fate.RUFFED or lost.trick.led != suit:
            continue
        thrown = Cards(card for card in held if lines.is_thrown(card))
        if any(card in lost.won.cards for card in thrown):
            fields = {"top": lost.card, "owner": seat_of(lost.card, lost.won), "seat": seat}
            throws = lines.claim("lets_them_throw", cards=thrown, high=lost.by, **fields)
            follows = lines.claim("make_them_follow", other=lines.key, **fields)
            if lost.card == lines.key:
                follows = lines.claim("take_it_first", top=lost.card)
            is_urgent = lines.good[0].led == suit
            return against(Idea.CASH if is_urgent else Idea.GIVE_NOTHING_AWAY, throws, follows)
    return None


def _forces_our_trump(lines: Lines) -> Reason | None:
    """The wrong lead makes partner ruff, with the trump that would have won the lead back."""
    bad = lines.bad[0]
    high, friend = lines.top(bad), bad.taker
    if not lines.is_on_lead or friend == lines.you or friend in lines.foes:
        return None
    entry = trick_with(high, lines.good[1:])
    if not (lines.order.has_trumps and lines.is_ruffed(bad) and entry and entry.taker == friend):
        return None
    following = lines.after(entry)
    if entry.seats[0] in lines.ours or not following or not lines.lost_as(lines.top(following)):
        return None
    forces = lines.claim("forces_our_trump", friend=friend, high=high, top=lines.top(following))
    return against(Idea.ENTRY, forces)


def _opened_too_soon(lines: Lines) -> Reason | None:
    """The wrong lead opens a suit that the right one makes an opponent open."""
    seat, following = lines.good[0].taker, lines.after(lines.good[0])
    suit = lines.bad[0].led
    if not lines.is_on_lead or seat in lines.ours or not following or lines.good[0].led == suit:
        return None
    left = lines.deal.hands[seat].without(lines.good[0].cards)
    if following.led != suit or len(lines.order.in_suit(left, suit)) < len(left):
        return None
    for lost in lines.lost:
        if lost.fate == Fate.BEATEN and lost.trick.led == lines.order.suits[lost.card] == suit:
            fields = {"suit": suit, "top": lost.card, "high": lost.by, "seat": seat}
            return against(
                Idea.THROW_IN, lines.claim("opens_it_yourself", other=lines.key, **fields)
            )
    return None


def _not_set_up(lines: Lines) -> Reason | None:
    """The right lead loses a trick, so that a lower card of its suit wins one."""
    good = lines.good[0]
    high = lines.top(good)
    if not lines.is_on_lead or good.taker in lines.ours or lines.is_of_one_suit(high, lines.card):
        return None
    for lost in lines.lost:
        if lines.is_under(lost.card, high) and lost.won.led == good.led:
            owner = seat_of(lost.card, lost.won)
            set_up = lines.claim("not_set_up", top=lost.card, owner=owner, high=high)
            way_back = lines.goes_before(lines.card, lost.won)
            if way_back and lines.top(way_back) == lines.card == lines.top(lines.bad[0]):
                return against(Idea.FORCE_OUT, set_up, lines.claim("is_the_way_back"))
            # If it goes in good time after the wrong card too, it is not what is in the way.
            goes = trick_with(high, lines.bad)
            if goes and lines.bad.index(goes) >= lines.bad.index(lost.trick):
                return against(Idea.FORCE_OUT, set_up)
    return None


def _needed_to_capture(lines: Lines) -> Reason | None:
    """Later, the wrong card beats one of theirs, which otherwise wins."""
    won = trick_with(lines.card, lines.good)
    if not won or lines.top(won) != lines.card:
        return None
    for seat, high in zip(won.seats, won.cards, strict=True):
        if (
            seat in lines.foes
            and lines.is_under(high, lines.card)
            and lines.wins_in(lines.bad, high)
        ):
            return against(
                Idea.SAVE_HIGH_CARDS, lines.claim("stopper_thrown", seat=seat, high=high)
            )
    return None


def _runs_into(lines: Lines, lost: Lost) -> Claim:
    could_follow = lines.order.in_suit(lines.deal.hands[lost.trick.taker], lost.trick.led)
    kind = "runs_into_ruff" if lost.fate == Fate.RUFFED and not could_follow else "runs_into"
    return lines.claim(kind, seat=lost.trick.taker, high=lost.by)


def _wasted_now(lines: Lines) -> Reason | None:
    """The wrong card would itself have won a later trick."""
    lost = lines.lost_as(lines.card)
    takes_over = lines.good[0].taker == lines.you and lines.bad[0].taker in lines.ours
    if not lost or (takes_over and lost.fate == Fate.THROWN):
        return None
    how = _how_to_win_it(lines, lost)
    if lost.fate == Fate.CRASHED:
        if not lines.wins_in(lines.good, lost.by):
            return None
        return against(
            Idea.LEAVE_IT_TO_PARTNER, lines.claim("crashes", top=lost.card, high=lost.by), how
        )
    if lost.fate == Fate.THROWN:
        theirs = [card for seat in lines.foes for card in lines.deal.hands[seat]]
        is_top = not any(lines.is_under(lost.card, card) for card in theirs)
        kind = "winner_thrown" if is_top else "long_card_thrown"
        thrown = lines.claim(kind, suit=lost.won.led)
        if lines.top(lines.good[0]) == lines.key:
            idea = Idea.TAKE_THE_TRICK if lines.order.has_trumps else Idea.TIME_THE_JOKER
            return against(idea, thrown, lines.claim("win_instead", top=lines.key))
        return _needed_to_capture(lines) or against(Idea.THROW_A_LOSER, thrown)
    if lines.is_on_lead and lines.good[0].taker in lines.ours and not how:
        return None
    is_beaten = lost.fate == Fate.BEATEN
    return against(Idea.SAVE_HIGH_CARDS if is_beaten else None, _runs_into(lines, lost), how)


def _spent_too_soon(lines: Lines) -> Reason | None:
    """The wrong card wins this trick, and was needed to win a later one."""
    won = trick_with(lines.card, lines.good)
    if lines.top(lines.bad[0]) != lines.card or not won or lines.top(won) != lines.card:
        return None
    top = lines.top(lines.good[0])
    if not lines.is_on_lead and lines.lost_as(top):
        return against(
            Idea.WIN_CHEAPLY, lines.claim("spent_early", top=top, friend=lines.good[0].taker)
        )
    following = lines.after(won)
    lost = lines.lost_as(lines.top(following)) if following else None
    if lost and lost.fate != Fate.CRASHED and not lines.is_of_one_suit(lost.card, lines.card):
        owner = seat_of(lost.card, lost.won)
        return against(Idea.ENTRY, lines.claim("entry_spent", top=lost.card, owner=owner))
    return _needed_to_capture(lines)


def _in_the_wrong_hand(lines: Lines) -> Reason | None:
    seat, friend, following = lines.bad[0].taker, lines.good[0].taker, lines.after(lines.good[0])
    if seat == friend or not {seat, friend} <= set(lines.ours) or not following:
        return None
    if following.taker in lines.foes or not lines.lead_matters(seat):
        return None
    top, lead = lines.top(following), following.cards[0]
    seats = {"seat": seat, "friend": friend}
    if top != lead:
        theirs = (card for card in following.cards if seat_of(card, following) in lines.foes)
        if not (lines.lost_as(top) or any(lines.wins_in(lines.bad, card) for card in theirs)):
            return None
        is_a_ruff = lines.is_ruffed(following) and lines.order.has_trumps
        kind = "wrong_hand_to_ruff" if is_a_ruff else "wrong_hand_to_lead"
        fields = {"top": top, "suit": following.led, "owner": following.taker, **seats}
        return against(Idea.ENTRY, lines.claim(kind, **fields))
    if lead == lines.card:
        return against(Idea.ENTRY, lines.claim("overtake_it", seat=seat, top=lines.key))
    for trick in takewhile(lambda each: each.seats[0] == each.taker == friend, lines.good[1:]):
        theirs = (card for card in trick.cards if seat_of(card, trick) in lines.foes)
        if any(lines.wins_in(lines.bad, card) for card in theirs):
            return against(Idea.ENTRY, lines.claim("wrong_hand", top=trick.cards[0], **seats))
    # If the card that is led next wins either way, the lead is wanted for something else.
    is_needed = lines.lost_as(lead) or any(
        lines.is_of_one_suit(lead, each.card) for each in lines.lost
    )
    return against(Idea.ENTRY, lines.claim("wrong_hand", top=lead, **seats)) if is_needed else None


def _in_its_own_suit(lines: Lines) -> Reason | None:
    """The wrong card leaves a suit blocked, too short or unguarded."""
    order = lines.order
    is_thrown = order.suits[lines.card] not in (lines.bad[0].led, order.trump)
    is_unblocked = lines.good[0].taker != lines.you or lines.is_of_one_suit(lines.key, lines.card)
    for lost in lines.lost:
        owner = seat_of(lost.card, lost.won)
        fields = {"top": lost.card, "suit": order.suits[lost.card], "owner": owner}
        could_block = owner != lines.you and lines.is_under(lost.card, lines.key) and is_unblocked
        if could_block and lines.wins_in(lines.bad, lines.key) and lost.fate != Fate.BEATEN:
            return against(Idea.UNBLOCK, lines.claim("blocks", high=lines.key, **fields))
        if is_thrown and owner == lines.you and lines.is_of_one_suit(lines.card, lost.card):
            is_drawn = lost.fate != Fate.CRASHED and lost.trick.led == order.suits[lost.card]
            is_ruffed = lost.fate == Fate.RUFFED and lost.by != lost.trick.cards[0]
            if is_drawn and not is_ruffed and lines.is_under(lines.card, lost.card):
                falls = lines.claim("guard_thrown", seat=lost.trick.taker, high=lost.by, **fields)
                return against(Idea.KEEP_A_GUARD, falls)
            if lost.fate == Fate.THROWN and lines.goes_before(lines.card, lost.won):
                return against(Idea.LONG_SUIT, lines.claim("one_short", **fields))
    return None


def _needed_as_a_lead(lines: Lines) -> Reason | None:
    """Later, the wrong card is led to a partner, or to put an opponent on lead."""
    trick = trick_with(lines.card, lines.good)
    if not trick or trick.cards[0] != lines.card or trick.taker == lines.you:
        return None
    top = lines.top(trick)
    if lines.lost_as(top) and not lines.is_on_lead:
        return against(Idea.ENTRY, lines.claim("way_to_partner", top=top, owner=trick.taker))
    following = lines.after(trick)
    if trick.taker in lines.foes and following and lines.lost_as(top := lines.top(following)):
        fields = {"seat": trick.taker, "top": top, "owner": following.taker}
        return against(Idea.THROW_IN, lines.claim("is_the_exit", **fields))
    return None


def _left_to_lead(lines: Lines) -> Reason | None:
    """The right card leaves an opponent on lead, whose every card gives a trick away."""
    seat, following = lines.good[0].taker, lines.after(lines.good[0])
    if seat in lines.ours or lines.bad[0].taker == seat or not following:
        return None
    if not (lost := lines.lost_as(lines.top(following))):
        return None
    fields = {"seat": seat, "top": lost.card, "owner": following.taker, "suit": following.led}
    return against(Idea.THROW_IN, lines.claim("let_them_lead", **fields))


def _never_reached(lines: Lines) -> Reason | None:
    """The wrong card loses the lead, and the winner that the right one reaches is thrown away."""
    bad, good = lines.bad[0], lines.good[0]
    lost = lines.lost_as(lines.top(good))
    if not (lines.is_on_lead and lost and lost.fate == Fate.THROWN) or bad.taker in lines.ours:
        return None
    holders = [seat for seat in lines.foes if lines.order.in_suit(lines.deal.hands[seat], good.led)]
    taken = {"seat": bad.taker, "high": lines.top(bad)}
    idea = Idea.CASH if good.taker == lines.you else Idea.ENTRY
    is_void = not lines.order.in_suit(lines.deal.hands[bad.taker], bad.led)
    if is_void and bad.taker in holders:
        follows = lines.claim("must_follow_to_it", top=lost.card, seat=bad.taker, suit=good.led)
        return against(idea, lines.claim("runs_into_ruff", **taken), follows)
    gives_up = lines.claim("gives_up_the_lead", top=lost.card, owner=good.taker, **taken)
    kind = "need_not_lead_it" if holders else "cannot_lead_it"
    return against(idea, gives_up, lines.claim(kind, top=lost.card, suit=good.led))


def _lost_later(lines: Lines) -> Reason:
    """No story fits, so this names no idea, and says only what becomes of a card."""
    explained = (each for each in lines.lost if _how_to_win_it(lines, each))
    lost = next(explained, lines.lost[0])
    how = _how_to_win_it(lines, lost)
    owned = {"top": lost.card, "owner": seat_of(lost.card, lost.won)}
    beaten = {**owned, "seat": lost.trick.taker, "high": lost.by}
    bad = lines.bad[0]
    if lines.is_on_lead and bad.taker in lines.foes and lines.good[0].taker in lines.ours:
        if lost.card == lines.card:
            return against(None, _runs_into(lines, lost), how)
        first = {"seat": bad.taker, "high": lines.top(bad)}
        return against(None, lines.claim("gives_up_the_lead", **first, **owned), how)
    if lost.fate == Fate.THROWN:
        return against(None, lines.claim("stranded", suit=lost.won.led, **owned), how)
    if lost.fate == Fate.RUFFED:
        return against(None, lines.claim("is_ruffed", **beaten), how)
    if lost.fate == Fate.BEATEN:
        return against(None, lines.claim("falls", **beaten), how)
    kind = "crashes" if lines.wins_in(lines.good, lost.by) else "overtaken"
    return against(None, lines.claim(kind, top=lost.card, high=lost.by), how)


_STORIES = (
    _trick_let_go,
    _ruffed_at_once,
    _not_captured,
    _winning_apart,
    _not_squeezed,
    _too_cheap,
    _lets_them_throw,
    _opened_too_soon,
    _forces_our_trump,
    _not_set_up,
    _wasted_now,
    _spent_too_soon,
    _in_its_own_suit,
    _in_the_wrong_hand,
    _needed_as_a_lead,
    _left_to_lead,
    _never_reached,
)


def a_trick_short(lines: Lines) -> Reason:
    return next(filter(None, (story(lines) for story in _STORIES)), None) or _lost_later(lines)
