"""Why to lead a card."""

from ...bots.club.signals import encouraged_suits
from ...bots.knowledge import Knowledge
from ...core.cards import SUITS, Card
from ...core.moves import NamedJoker, Play
from ...words.claims import Claim, claim
from ..ideas import Idea
from .claims import Reason, because
from .following import deciding_trick, keeping, worth_keeping
from .sight import (
    LATE,
    beater,
    can_draw_trumps,
    gains_a_ruff,
    is_partner,
    side_winners,
    spare_cards,
)

_LONG = 4


def _forces_out(known: Knowledge, card: Card) -> Reason | None:
    suit = known.suit_of(card)
    higher = known.bits.cards(known.bits.above(card) & known.unseen)
    if not known.higher(card) or len(higher) > 2:
        return None
    if len(higher) == 1 and higher[0].is_joker and not known.rules.two_jokers:
        return because(Idea.FORCE_OUT_THE_JOKER, claim("only_the_joker", card=card, suit=suit))
    kept = known.bits.cards(known.equals(card)).without([card])
    if len(kept) < len(higher) or known.bits.above(kept[0]) & known.unseen != known.bits.of(higher):
        return None
    return because(
        Idea.FORCE_OUT, claim("drive_out", card=card, top=kept[0], suit=suit, cards=higher)
    )


def _what_drawing_gains(known: Knowledge, card: Card) -> Claim:
    if not can_draw_trumps(known):
        return claim("drawn_trumps", card=card)
    if winners := side_winners(known):
        if known.their_trumps.bit_count() == 1 and known.held_by(known.mates) & known.their_trumps:
            return claim("last_trump", high=known.bits.top(known.their_trumps), top=winners[0])
        return claim("protects", card=card, cards=winners[:2])
    low = known.bits.bottom(known.trumps)
    if low != card and known.higher(low):
        return claim("outlasts", card=card, low=low)
    return claim("drawn_trumps", card=card)


def _with_no_trumps_against(known: Knowledge, card: Card) -> Reason | None:
    if known.out & known.bits.above(card):
        return None  # Partner may have to beat it.
    tops = (known.top_of(suit) for suit in known.plain_suits)
    if hopefuls := [top for top in tops if known.higher(top) == 1]:
        return because(Idea.MAKE_THEM_DISCARD, claim("squeeze", card=card, top=hopefuls[0]))
    return because(Idea.CASH, claim("sure_trump", card=card))


def _trump_lead(known: Knowledge, card: Card) -> Reason | None:
    if not known.their_trumps:
        return _with_no_trumps_against(known, card)
    gain = _what_drawing_gains(known, card)
    if not known.higher(card):
        if not known.declaring and known.trumps.bit_count() == 1:
            sure = claim("cash_sure", card=card, suit=known.order.trump)
            return deciding_trick(known, card) or because(Idea.CASH, sure)
        return because(Idea.DRAW_TRUMPS, claim("top_trump", card=card), gain)
    if reason := _forces_out(known, card):
        return reason
    if known.declaring and known.seat != known.view.contractor:
        return because(Idea.DRAW_TRUMPS, claim("sides_trumps", card=card))
    if not known.declaring:
        return because(Idea.GIVE_NOTHING_AWAY, claim("safe_trump", card=card))
    top = known.bits.top(known.trumps)
    if not known.bits.bit[top] & known.equals(card):
        return because(Idea.DRAW_TRUMPS, claim("low_trump", card=card, top=top), gain)
    return because(Idea.DRAW_TRUMPS, claim("losing_trump", card=card), gain)


def _why_cash_now(known: Knowledge, card: Card) -> Claim | None:
    suit = known.suit_of(card)
    if known.holding(suit).bit_count() >= 3 and known.higher(known.low_of(suit)):
        return claim("runs_the_suit", card=card, suit=suit)
    can_wait = known.trumps or len(side_winners(known)) > 1 or len(known.view.hand) > LATE
    return None if can_wait else claim("only_chance", card=card, suit=suit)


def from_a_run(known: Knowledge, card: Card) -> Reason | None:
    """With no trumps: a winner whose suit stays stopped, where another winner's would not."""
    suit = known.order.suits[card]
    if (
        known.order.has_trumps
        or not suit
        or known.higher(card)
        or known.winners(suit).bit_count() < 2
    ):
        return None
    for top in side_winners(known):
        other = known.suit_of(top)
        if known.winners(other).bit_count() == 1 and known.theirs & known.bits.suit[other]:
            return because(Idea.CASH, claim("from_a_run", card=card, suit=suit, top=top))
    return None


def _to_a_void_contractor(known: Knowledge, card: Card) -> Reason | None:
    suit, seat = known.suit_of(card), known.view.contractor
    if not known.order.has_trumps or seat not in known.ruffers(known.mates, suit):
        return None
    return because(Idea.GIVE_A_RUFF, claim("ruff_or_throw", card=card, seat=seat, suit=suit))


def _ruff_or_not(known: Knowledge, card: Card) -> Reason:
    wins = claim("wins_or_costs_a_trump", card=card, suit=known.suit_of(card))
    return because(Idea.MAKE_THEM_PAY, wins)


def _winner_lead(known: Knowledge, card: Card) -> Reason | None:
    fields = {"card": card, "suit": known.suit_of(card)}
    why_now = _why_cash_now(known, card)
    if not known.their_trumps:
        return deciding_trick(known, card) or because(
            Idea.CASH, claim("cash_sure", **fields), why_now
        )
    if known.order.has_trumps and not known.ruff_any_time:
        is_strong = known.trumps.bit_count() >= _LONG or known.winners(known.order.trump)
        if known.declaring and is_strong and can_draw_trumps(known):
            return None  # The course says to draw them first.
        if (known.unseen & known.bits.suit[known.suit_of(card)]).bit_count() < len(known.foes) + 1:
            return _to_a_void_contractor(known, card) or _ruff_or_not(known, card)
        return because(Idea.CASH, claim("cash_before_ruff", **fields))
    if run := from_a_run(known, card):
        return run
    if not why_now and any(from_a_run(known, top) for top in side_winners(known)):
        return None  # It gives up a stopper, and another winner would not.
    return because(Idea.CASH, claim("cash_but_for", **fields), why_now)


def _for_a_partner(known: Knowledge, card: Card) -> Reason | None:
    suit = known.suit_of(card)
    fields = {"card": card, "suit": suit}
    if (asked := encouraged_suits(known).get(suit)) and is_partner(known, asked[0]):
        return because(Idea.SIGNAL, claim("answer_signal", seat=asked[0], low=asked[1], **fields))
    led = [t.seats[0] for t in known.view.tricks if known.order.suits[t.cards[0]] == suit]
    bid = [seat for seat, call in known.view.calls if call.trump == suit]
    for seat in (*led, *bid):
        if is_partner(known, seat) and known.may[seat] & known.bits.above(card):
            kind = "partner_led" if seat in led else "partner_bid"
            return because(Idea.PARTNERS_SUIT, claim(kind, seat=seat, **fields))
    return None


def _through_the_contractor(known: Knowledge, card: Card) -> Reason | None:
    """The contractor is the likeliest to hold high cards, and must choose first."""
    second, third = known.trick.seats[1:3]
    if known.declaring or second != known.view.contractor or third not in known.mates:
        return None
    if not known.may[third] & known.bits.above(card):
        return None
    return because(Idea.LEAD_THROUGH, claim("lead_through", card=card, seat=third))


def _for_a_ruff(known: Knowledge, card: Card) -> Reason | None:
    suit = known.suit_of(card)
    # The contractor's long trumps win anyway, so a ruff there gains nothing.
    mates = [seat for seat in known.ruffers(known.mates, suit) if seat != known.view.contractor]
    if known.order.has_trumps and mates:
        ruff = claim("give_a_ruff", card=card, seat=mates[0], suit=suit)
        return because(Idea.GIVE_A_RUFF, ruff, keeping(known, card))
    if known.holding(suit).bit_count() == 1 and gains_a_ruff(known, suit):
        if known.plain_suits == [suit]:
            lose_it = because(Idea.LOSE_EARLY, claim("last_loser", card=card))
            return lose_it if known.their_trumps else None
        if known.trumps & ~known.winners(known.order.trump):
            return because(Idea.MAKE_A_VOID, claim("singleton", card=card, suit=suit))
    return None


def long_suit_lead(known: Knowledge, card: Card) -> Reason:
    suit = known.suit_of(card)
    held = known.holding(suit).bit_count()
    long = claim("long_suit", card=card, suit=suit, held=held)
    return because(Idea.LONG_SUIT, long, keeping(known, card))


def _what_waits(known: Knowledge, card: Card) -> Claim | None:
    """A card of another suit that is better not led."""
    for top in side_winners(known).without([card]):
        if known.order.has_trumps and (foes := known.ruffers(known.foes, known.suit_of(top))):
            return claim("would_be_ruffed", top=top, seat=foes[0], suit=known.suit_of(top))
    for suit in known.plain_suits:
        top = known.top_of(suit)
        if suit != known.suit_of(card) and known.higher(top) == 1:
            return claim("wait_with", card=card, suit=suit, top=top, high=beater(known, top))
    if known.trumps and known.order.has_trumps:
        return claim("keep_to_ruff", card=card)
    return worth_keeping(known, card)


def _could_be_ruffed(known: Knowledge) -> bool:
    return known.order.has_trumps and bool(known.their_trumps)


def _before_cashing(known: Knowledge, card: Card, top: Card) -> Reason | None:
    """Leading a loser, with winners in hand that may never get another turn."""
    winners = sum(known.winners(suit).bit_count() for suit in known.plain_suits)
    can_be_reached = known.theirs & known.bits.suit[known.suit_of(top)]
    if not known.view.contract or winners >= known.wanted or not can_be_reached:
        return None
    return because(Idea.LOSE_EARLY, claim("too_few_winners", card=card, top=top, more=known.wanted))


def _losing_lead(known: Knowledge, card: Card) -> Reason | None:
    suit = known.suit_of(card)
    length = known.holding(suit).bit_count()
    top = known.top_of(suit)
    out = (known.out & known.bits.suit[suit]).bit_count()
    winners = known.winners(suit).bit_count()
    if winners > 1 and out <= 2 * winners:
        return None  # Its winners would set the suit up without losing a trick.
    can_outlast = length >= _LONG or (
        length == _LONG - 1 and (length >= out or not known.higher(top))
    )
    if can_outlast and length == known.holding(known.plain_suits[0]).bit_count():
        return long_suit_lead(known, card)
    is_idle = spare_cards(known, suit) and (known.is_lowest(card) or known.higher(card) >= length)
    if known.higher(top) >= 2 and is_idle:
        if (tops := side_winners(known)) and not known.trumps and not _could_be_ruffed(known):
            return _before_cashing(known, card, tops[0])
        idle = claim("nothing_to_lose", card=card)
        waits = _what_waits(known, card)
        through = None if waits else _through_the_contractor(known, card)
        return through or because(Idea.GIVE_NOTHING_AWAY, idle, waits)
    high = beater(known, top)
    if high and card != top and known.is_lowest(card):
        return because(
            Idea.SAVE_HIGH_CARDS, claim("low_from", card=card, top=top, high=high, suit=suit)
        )
    if high and (known.bits.above(card) & known.unseen).bit_count() == 1:
        return because(Idea.MAKE_THEM_PAY, claim("second_best", card=card, suit=suit, high=high))
    return _through_the_contractor(known, card)


def _plain_lead(known: Knowledge, card: Card) -> Reason | None:
    suit = known.suit_of(card)
    foes = known.ruffers(known.foes, suit)
    could_draw = known.declaring and known.winners(known.bits.ruffing_suit)
    if foes and not could_draw and (known.order.has_trumps or known.higher(card)):
        kind = "may_force_a_ruff" if known.higher(card) else "force_a_ruff"
        return because(Idea.MAKE_THEM_PAY, claim(kind, card=card, seat=foes[0], suit=suit))
    if not known.higher(card):
        return _winner_lead(known, card)
    if could_draw and _could_be_ruffed(known) and can_draw_trumps(known):
        # The course says to draw them, unless a hand with few can make one by ruffing.
        return _for_a_ruff(known, card) if known.trumps.bit_count() < _LONG else None
    return (
        _for_a_ruff(known, card)
        or _forces_out(known, card)
        or _to_a_void_contractor(known, card)
        or _for_a_partner(known, card)
        or _losing_lead(known, card)
    )


def _change_of_plan(known: Knowledge, card: Card) -> Claim | None:
    """Why a hand that has just led a trump, and has more, now leads something else."""
    last = known.view.tricks[-1:]
    was_drawing = last and last[0].seats[0] == known.seat and last[0].led == known.order.trump
    if not (was_drawing and known.trumps):
        return None
    if not known.their_trumps:
        return claim("trumps_are_drawn", card=card)
    top = known.bits.top(known.trumps)
    if high := beater(known, top):
        if known.their_trumps == known.bits.bit[high]:
            return claim("leave_the_master", card=card, high=high)
        return claim("stop_outranked", card=card, high=high, held=known.trumps.bit_count())
    return claim("stop_drawing", card=card, top=top)


def _joker_lead(known: Knowledge, play: NamedJoker) -> Reason | None:
    card, suit = play.card, play.suit
    if suit is None or known.bits.above(card) & known.unseen:
        return None
    if known.ruff_any_time and known.out & known.bits.trumps:
        # Whoever has the second joker need not follow suit.
        return because(Idea.TIME_THE_JOKER, claim("joker_wins", card=card))
    is_long = known.holding(suit).bit_count() >= _LONG and known.higher(known.low_of(suit))
    promotes = claim("promotes", card=card, suit=suit) if is_long else None
    winners = side_winners(known)[:2]
    spare = claim("can_spare_joker", card=card, cards=winners) if len(winners) > 1 else None
    unheld = [each for each in SUITS if not known.holding(each)]
    if not winners and any(known.theirs & known.bits.suit[each] for each in unheld):
        return None  # The course says to keep it, to stop a suit that the hand lacks.
    return because(Idea.TIME_THE_JOKER, claim("joker_lead", card=card, suit=suit), promotes, spare)


def _holds_only_winners(known: Knowledge) -> bool:
    can_be_ruffed = known.their_trumps and known.plain_suits
    return not can_be_ruffed and not any(map(known.higher, known.view.hand))


def lead_reason(known: Knowledge, play: Play) -> Reason | None:
    if isinstance(play, NamedJoker):
        return _joker_lead(known, play)
    if known.order.suits[play] is None:
        return None  # A joker at the last trick, where no suit is named.
    if _holds_only_winners(known):
        return because(Idea.CASH, claim("all_winners", card=play))
    if known.order.is_trump(play):
        return _trump_lead(known, play)
    reason = _plain_lead(known, play)
    change = _change_of_plan(known, play)
    if reason and change:
        first, *rest = reason.claims
        kept = [each for each in rest if each.kind != "keep_to_ruff"]
        return reason._replace(claims=(change, first, *kept))
    return reason
