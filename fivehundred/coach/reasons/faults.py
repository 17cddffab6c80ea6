"""What is wrong with a card. It is said only once the simulation has shown a loss."""

from ...bots.knowledge import Knowledge
from ...core.cards import Card
from ...core.moves import NamedJoker
from ...words.claims import claim
from ..ideas import Idea
from .claims import Reason, against
from .sight import (
    beater,
    can_draw_trumps,
    gains_a_ruff,
    guarded,
    open_suits,
    shut_out,
    side_winners,
)

_LONG = 4
# With this many higher cards out, one more or fewer makes no difference.
_HOPELESS = 3


def _can_ruff(known: Knowledge) -> bool:
    return known.order.has_trumps and bool(known.trumps)


def throwing_fault(known: Knowledge, card: Card, better: Card) -> Reason | None:
    """Why a card of a plain suit is worth more than `better`."""
    suit = known.suit_of(card)
    held = known.holding(suit).bit_count()
    if not known.higher(card) and known.higher(better):
        return against(Idea.THROW_A_LOSER, claim("throws_top", card=card, suit=suit))
    if (found := guarded(known, suit)) and card != found.top:
        unguards = claim("unguards", card=card, top=found.top, high=found.high)
        return against(Idea.KEEP_A_GUARD, unguards)
    if held >= _LONG and known.order.suits[better] != suit and known.higher(known.top_of(suit)) < 2:
        return against(Idea.LONG_SUIT, claim("shortens", card=card, suit=suit, held=held))
    if known.higher(card) < min(_HOPELESS, known.higher(better)):
        higher = known.bits.cards(known.bits.above(card) & known.theirs)
        likelier = claim("throws_better", card=card, low=better, higher=higher)
        return against(Idea.THROW_A_LOSER, likelier)
    top, other = known.top_of(suit), known.top_of(known.order.suits[better])
    if card != top and not known.higher(top) and known.higher(other) > 1:
        return against(
            Idea.THROW_A_LOSER, claim("beside_a_top", card=card, top=top, low=better, suit=suit)
        )
    return None


def _in_a_throw(known: Knowledge, card: Card, better: Card) -> Reason | None:
    suit, other = known.order.suits[card], known.order.suits[better]
    if suit in (known.trick.led, known.order.trump, None):
        if known.is_under(card, better):
            return None
        return against(Idea.SAVE_HIGH_CARDS, claim("wasted", card=card, best=known.best))
    if fault := throwing_fault(known, card, better):
        return fault
    if other and known.holding(other) == known.bits.bit[better] and gains_a_ruff(known, other):
        return against(Idea.MAKE_A_VOID, claim("misses_void", card=card, low=better, suit=other))
    if known.is_highest(card) and known.theirs & known.bits.below(card):
        return against(Idea.KEEP_A_GUARD, claim("throws_stopper", card=card, suit=suit))
    return None


def _in_staying_low(known: Knowledge, card: Card, better: Card) -> Reason | None:
    trick = {"card": card, "best": known.best}
    if known.winner in known.foes:
        return against(Idea.TAKE_THE_TRICK, claim("lets_them_win", seat=known.winner, **trick))
    if high := shut_out(known, known.best, better):
        return against(Idea.PLAY_HIGH_ENOUGH, claim("leaves_exposed", high=high, **trick))
    if winners := side_winners(known).without([card, better]):
        left = claim("leaves_the_lead", card=card, seat=known.winner, top=winners[0])
        return against(Idea.TAKE_THE_LEAD, left)
    return None


def following_fault(known: Knowledge, card: Card, better: Card) -> Reason | None:
    trick = {"card": card, "best": known.best}
    if not known.would_win(card):
        return (_in_staying_low if known.would_win(better) else _in_a_throw)(known, card, better)
    if known.would_win(better):
        if known.is_under(better, card) and known.order.suits[card]:
            return against(Idea.WIN_CHEAPLY, claim("overspends", suit=known.suit_of(card), **trick))
        high = shut_out(known, card, better)
        too_low = against(Idea.PLAY_HIGH_ENOUGH, claim("too_low", high=high, **trick))
        return too_low if high else None
    if known.winner in known.mates:
        wasted = claim("wasted_on_friend", seat=known.winner, **trick)
        return against(Idea.LEAVE_IT_TO_PARTNER, wasted)
    if high := beater(known, card, known.later_foes):
        return against(Idea.SAVE_HIGH_CARDS, claim("too_low", high=high, **trick))
    return against(Idea.HOLD_UP, claim("too_soon", card=card))


def _instead_of_drawing(known: Knowledge, card: Card) -> Reason:
    if not known.higher(card):
        return against(Idea.DRAW_TRUMPS, claim("ruffed_itself", card=card))
    if winners := side_winners(known):
        return against(Idea.DRAW_TRUMPS, claim("leaves_trumps", card=card, top=winners[0]))
    return against(Idea.DRAW_TRUMPS, claim("gives_up_lead", card=card))


def _under_a_run(known: Knowledge, card: Card) -> Reason | None:
    """A low card from touching ones, which only one card beats."""
    top = known.top_of(known.order.suits[card])
    higher = known.bits.cards(known.bits.above(top) & known.unseen)
    between = known.theirs & known.bits.above(card) & known.bits.below(top)
    if len(higher) != 1 or known.equals(top).bit_count() < 2 or not between:
        return None
    cheap = claim("too_cheap", card=card, low=known.bits.top(between), top=top, high=higher[0])
    return against(Idea.FORCE_OUT, cheap)


def clear_lead_fault(known: Knowledge, card: Card, better: Card) -> Reason | None:
    """A fault that the hand alone shows to be the cause."""
    order = known.order
    is_drawing = order.is_trump(better) and known.their_trumps and can_draw_trumps(known)
    if is_drawing and known.declaring and not order.is_trump(card):
        return _instead_of_drawing(known, card)
    if known.is_under(card, better):
        between = known.theirs & known.bits.above(card) & known.bits.below(better)
        if between and not known.higher(better):
            loses = claim("underleads", card=card, high=known.bits.top(between), top=better)
            return against(Idea.CASH, loses)
        if fault := _under_a_run(known, card):
            return fault
    if known.is_under(better, card):
        if known.higher(card) == 1:
            falls = claim("leads_into", card=card, high=beater(known, card))
            return against(Idea.SAVE_HIGH_CARDS, falls)
        if known.higher(card) == 2 and not known.bits.bit[better] & known.equals(card):
            higher = known.bits.cards(known.bits.above(card) & known.theirs)
            wasted = claim("wastes_high", card=card, cards=higher, suit=known.suit_of(card))
            return against(Idea.SAVE_HIGH_CARDS, wasted)
        if not known.higher(card) and (order.is_trump(card) or not _can_ruff(known)):
            return against(Idea.LOSE_EARLY, claim("spends_control", card=card))
    return None


def likely_lead_fault(known: Knowledge, card: Card, better: Card) -> Reason | None:
    suit, other = known.order.suits[card], known.order.suits[better]
    if suit == other:
        return None
    held, longer = (known.holding(each).bit_count() for each in (suit, other))
    if known.order.is_trump(card):
        if other and longer >= _LONG and known.higher(known.low_of(other)):
            too_soon = claim("trumps_too_soon", card=card, suit=other, held=longer)
            return against(Idea.LONG_SUIT, too_soon)
        is_the_contractor = known.seat == known.view.contractor
        if is_the_contractor and known.their_trumps and can_draw_trumps(known):
            return None
        return against(Idea.KEEP_TRUMPS, claim("spends_trump", card=card))
    if suit is None:
        return against(Idea.TIME_THE_JOKER, claim("spends_joker", card=card))
    is_an_entry = not (known.higher(card) or known.ruffers(known.foes, suit) or _can_ruff(known))
    if is_an_entry and known.higher(better):
        return against(Idea.LOSE_EARLY, claim("spends_control", card=card))
    if other is None:
        longer = max(known.holding(each).bit_count() for each in known.plain_suits)
    if longer >= _LONG and longer > held and not known.order.is_trump(better):
        return against(Idea.LONG_SUIT, claim("short_suit", card=card, suit=suit, held=held))
    if other is None:
        return None
    if not known.higher(card):
        out, more = ((known.unseen & known.bits.suit[each]).bit_count() for each in (suit, other))
        ruffed = claim("likelier_ruffed", card=card, suit=suit, other=other)
        return against(Idea.CASH, ruffed) if known.their_trumps and out + 1 < more else None
    top = known.top_of(suit)
    if known.higher(top) == 1 and known.equals(top).bit_count() == 1:
        opens = claim("opens_suit", card=card, suit=suit, top=top, high=beater(known, top))
        return against(Idea.GIVE_NOTHING_AWAY, opens)
    is_urgent = known.their_trumps if known.order.has_trumps else len(side_winners(known)) == 1
    if is_urgent and not known.higher(better) and not known.ruffers(known.foes, other):
        return against(Idea.CASH, claim("before_winners", card=card, top=better))
    could_be_run = [] if known.order.has_trumps or known.trumps else open_suits(known)
    if could_be_run and not known.higher(better):
        risk = claim("leaves_a_suit_open", card=card, top=better, other=could_be_run[0])
        return against(Idea.CASH, risk)
    return None


def naming_fault(known: Knowledge, play: NamedJoker, better: NamedJoker) -> Reason | None:
    held = known.holding(play.suit).bit_count()
    if known.misere or held >= known.holding(better.suit).bit_count():
        return None
    return against(Idea.LONG_SUIT, claim("names_short_suit", suit=play.suit, held=held))
