"""Why to play a card in a misère, and why not."""

from ...bots.knowledge import Knowledge
from ...core.cards import Card, Cards
from ...words.claims import Claim, claim
from ..ideas import Idea
from .claims import Reason, against, because
from .sight import beater


def _contractors_card(known: Knowledge, card: Card) -> Reason | None:
    suit = known.suit_of(card)
    low = known.low_of(suit)
    fields = {"card": card, "suit": suit}
    if not known.trick.cards:
        if not known.higher(card):
            return None
        if not (under := known.theirs & known.bits.below(card)):
            return because(Idea.GET_UNDER, claim("lowest_out", **fields))
        if card == low:
            return because(Idea.GET_UNDER, claim("lead_lowest", **fields))
        if known.bits.bit[low] & known.equals(card):
            danger = claim("lead_the_danger", low=known.bits.top(under), **fields)
            return because(Idea.SHED_DANGER, danger)
        return because(Idea.KEEP_LOW_CARDS, claim("lead_while_covered", low=low, **fields))
    if not known.following:
        if known.is_highest(card) and known.theirs & known.bits.below(card):
            return because(
                Idea.SHED_DANGER, claim("shed_bare" if card == low else "shed", **fields)
            )
        is_last = known.holding(suit) == known.bits.bit[card]
        return because(Idea.MAKE_A_VOID, claim("shed_last", **fields)) if is_last else None
    fields["best"] = known.best
    under = known.following & ~known.beats_best
    if under and card == known.bits.top(under):
        if card == low:
            return because(Idea.GET_UNDER, claim("only_duck", top=known.top_of(suit), **fields))
        return because(Idea.DUCK_HIGH, claim("duck_high", low=low, **fields))
    if not under and card == low and known.later_foes:
        return because(Idea.GET_UNDER, claim("over_but_low", **fields))
    if not known.legal & ~known.beats_best and len(known.trick.cards) + 1 == len(known.trick.seats):
        return against(None, claim("no_way_under", **fields))
    if not under and known.is_highest(card):
        return because(Idea.SHED_DANGER, claim("over_anyway", low=low, **fields))
    return None


def _what_a_lead_takes(known: Knowledge, card: Card) -> Claim:
    """From an open hand, which can get under it."""
    suit = known.suit_of(card)
    top, *lower = known.bits.cards(known.theirs & known.bits.suit[suit])
    could_catch = known.bits.below(top) & (known.hand | known.held_by(known.mates))
    if 0 < len(lower) <= 2 and could_catch & ~known.bits.bit[card]:
        return claim("strips_shelter", card=card, suit=suit, top=top, cards=Cards(lower))
    return claim("take_an_exit", card=card, suit=suit)


def _defenders_lead(known: Knowledge, card: Card) -> Reason | None:
    suit = known.suit_of(card)
    fields = {"card": card, "suit": suit}
    theirs = known.theirs & known.bits.suit[suit]
    if not theirs:
        shared = [each for each in known.plain_suits if known.theirs & known.bits.suit[each]]
        can_duck = all(known.theirs & known.bits.below(known.low_of(each)) for each in shared)
        if known.view.open_hand is None or not (shared and can_duck) or known.trumps:
            return None
        takes = (_what_a_lead_takes(known, known.top_of(each)) for each in shared)
        if any(each.kind == "strips_shelter" for each in takes):
            return None  # The card that they throw may be the one that could be caught.
        return because(Idea.CHOOSE_YOUR_MOMENT, claim("wait_to_catch", **fields))
    if known.view.open_hand is not None:
        if not theirs & known.bits.below(card):
            return because(Idea.GET_UNDER, claim("caught", low=known.bits.bottom(theirs), **fields))
        if not (known.ruff_any_time and known.their_trumps):
            return because(Idea.TAKE_AWAY_AN_EXIT, _what_a_lead_takes(known, card))
    if known.is_lowest(card):
        is_high = known.higher(card) < 2 < (theirs & known.bits.below(card)).bit_count()
        return None if is_high else because(Idea.GET_UNDER, claim("little_room", **fields))
    if known.bits.bit[known.low_of(suit)] & known.equals(card):
        return None
    return because(Idea.TAKE_AWAY_AN_EXIT, claim("lead_and_keep", low=known.low_of(suit), **fields))


def _defenders_card(known: Knowledge, card: Card) -> Reason | None:
    if not known.trick.cards:
        return _defenders_lead(known, card)
    suit = known.suit_of(card)
    low = known.low_of(suit)
    fields = {"card": card, "suit": suit}
    if not known.theirs & known.bits.suit[suit]:
        if known.following:
            return because(Idea.THROW_A_LOSER, claim("nothing_to_catch", **fields))
        return because(Idea.THROW_A_LOSER, claim("cannot_catch", **fields))
    if not known.following:
        is_highest = known.is_highest(card)
        return because(Idea.KEEP_LOW_CARDS, claim("throw_high", **fields)) if is_highest else None
    trick = {"card": card, "best": known.best}
    if known.winner in known.foes:
        if known.would_win(card):
            is_forced = known.would_win(low) and card != low and known.is_highest(card)
            over = claim("over_anyway", low=low, **trick)
            return because(Idea.KEEP_LOW_CARDS, over) if is_forced else None
        return because(Idea.GET_UNDER, claim("stay_under", seat=known.winner, **trick))
    could_be_caught = known.held_by(known.later_foes) & known.beats_best
    if card == low:
        return because(Idea.GET_UNDER, claim("little_room", **fields)) if could_be_caught else None
    if not known.higher(low):
        return None
    if not could_be_caught:
        return because(Idea.KEEP_LOW_CARDS, claim("contractor_is_safe", card=card, low=low))
    if not known.would_win(card):
        return because(Idea.KEEP_LOW_CARDS, claim("no_higher", low=low, **trick))
    return None


def misere_reason(known: Knowledge, card: Card) -> Reason | None:
    if known.order.suits[card] is None:
        return None
    return (_contractors_card if known.declaring else _defenders_card)(known, card)


def _contractors_fault(known: Knowledge, card: Card, better: Card) -> Reason | None:
    suit = known.suit_of(card)
    fields = {"card": card, "suit": suit}
    is_leading = not known.trick.cards
    if not is_leading and known.would_win(card) and not known.would_win(better):
        return against(Idea.DUCK_HIGH, claim("goes_over", card=card, best=known.best))
    if is_leading and not beater(known, card) and not known.their_trumps:
        return against(Idea.GET_UNDER, claim("lead_would_win", **fields))
    is_at_risk = is_leading or known.would_win(card)
    under, fewer = ((known.unseen & known.bits.below(each)).bit_count() for each in (card, better))
    if (
        is_at_risk
        and fewer < under
        and not better.is_joker
        and known.theirs & known.bits.below(card)
    ):
        return against(Idea.GET_UNDER, claim("easily_ducked", card=card, low=better))
    top = known.top_of(suit)
    if card != top and known.is_lowest(card) and known.theirs & known.bits.below(top):
        return against(Idea.KEEP_LOW_CARDS, claim("spends_low", top=top, **fields))
    if known.order.suits[better] and known.theirs & known.bits.below(better):
        kept = {"top": better, "suit": known.suit_of(better)}
        if not is_leading:
            return against(Idea.SHED_DANGER, claim("keeps_danger", move=card, **kept))
        if known.higher(better) and card.rank <= better.rank:
            return against(Idea.SHED_DANGER, claim("safe_later", card=card, **kept))
    return None


def _defenders_fault(known: Knowledge, card: Card, better: Card) -> Reason | None:
    suit = known.suit_of(card)
    is_leading = not known.trick.cards
    takes = not is_leading and known.would_win(card)
    if takes and known.winner in known.foes and not known.would_win(better):
        rescue = claim("rescues", card=card, seat=known.winner, best=known.best)
        return against(Idea.GET_UNDER, rescue)
    if is_leading and not known.theirs & known.bits.suit[suit]:
        if not known.theirs & known.bits.suit[known.order.suits[better]]:
            return None
        return against(Idea.GET_UNDER, claim("free_throw", card=card, suit=suit))
    sets_the_height = is_leading or (takes and known.later_foes)
    if sets_the_height and better.rank < card.rank and known.theirs & known.bits.below(card):
        return against(Idea.GET_UNDER, claim("leaves_room", card=card))
    if known.higher(card):
        return against(Idea.KEEP_LOW_CARDS, claim("spends_catcher", card=card, suit=suit))
    return None


def misere_fault(known: Knowledge, card: Card, better: Card) -> Reason | None:
    if known.order.suits[card] is None:
        return None
    return (_contractors_fault if known.declaring else _defenders_fault)(known, card, better)
