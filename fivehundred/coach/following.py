"""Why to follow with a card. Each reason is given only where all that it says is certain."""

from ..bots.club.signals import encouraging_card
from ..bots.knowledge import Knowledge
from ..core.cards import Card
from ..words.reasons import title
from .ideas import Idea
from .words import (
    Reason,
    gains_a_ruff,
    is_partner,
    left_bower_unseen,
    noun,
    player,
    ruffing_card,
    sides,
    winning,
)


def _cheaper_winners(known: Knowledge, card: Card) -> int:
    return known.hand & known.bits.below(card) & known.beats_best


def _threats(known: Knowledge, card: Card, seats: list[int]) -> int:
    """The cards with which these seats might beat this one."""
    return known.held_by(seats) & known.bits.beating(card)


def _over_a_friend(known: Knowledge, card: Card) -> Reason | None:
    """Why to beat a card that is already winning for this side."""
    whose = f"{known.best.label} is {player(known, known.winner)}'s"
    threats = _threats(known, known.best, known.later_foes)
    if shut_out := threats & ~_threats(known, card, known.later_foes):
        return Reason(
            Idea.MAKE_THEM_PAY,
            f"{whose}, but it could still be beaten, and {card.label} is harder to beat.",
            [*known.bits.cards(shut_out)] == [known.order.left_bower],
        )
    if _threats(known, card, [*known.later_foes, *known.later_mates]):
        return None
    return Reason(Idea.TAKE_THE_LEAD, f"{whose}, but beating it puts you on lead.")


def _ruffing(known: Knowledge, card: Card) -> Reason:
    led = known.trick.led
    best = winning(known)
    assert led is not None
    may = "your table lets you" if known.holding(led) else f"you have no {led.plural}, so you can"
    if not known.order.has_trumps:
        return Reason(Idea.TIME_THE_JOKER, f"{may} play {card.label}, which beats {best}.")
    if cheaper := _cheaper_winners(known, card):
        between = known.bits.above(known.bits.bottom(cheaper)) & known.bits.below(card)
        if known.held_by(known.later_foes) & between:
            return Reason(Idea.MAKE_THEM_PAY, "a lower trump would be easier to overruff.")
    verb = "overruff" if known.order.is_trump(known.best) else "ruff"
    has_dearer = known.hand & known.bits.above(card)
    size = ", as cheaply as you can" if has_dearer and not cheaper else ""
    return Reason(Idea.RUFF, f"{may} {verb} {best}{size}.")


def _taking_last(known: Knowledge, card: Card) -> Reason | None:
    """Why to take a trick to which no opponent is still to play."""
    if _cheaper_winners(known, card):
        return None
    if spare := known.hand & known.bits.above(card):
        return Reason(
            Idea.WIN_CHEAPLY,
            f"{card.label} is enough to beat {winning(known)}, so keep"
            f" {known.bits.top(spare).label} for later.",
            known.bits.top(spare) == known.order.left_bower,
        )
    return Reason(
        Idea.TAKE_THE_TRICK,
        f"{sides(known).no_foe} plays after you, and {card.label} beats {winning(known)}.",
    )


def _taking(known: Knowledge, card: Card) -> Reason | None:
    if known.winner in known.mates:
        return _over_a_friend(known, card)
    is_safe = not _threats(known, card, known.later_foes)
    if is_safe and known.view.contract and not known.declaring and known.wanted == 1:
        return Reason(
            Idea.SETTING_TRICK, f"one more trick beats the contract, and {card.label} makes sure."
        )
    if known.order.suits[card] != known.trick.led:
        return _ruffing(known, card)
    if not known.later_foes:
        return _taking_last(known, card)
    suit = known.suit_of(card)
    best = winning(known)
    theirs = known.held_by(known.later_foes)
    what = noun(known, suit)
    if not theirs & known.bits.above(card):
        return Reason(
            Idea.CASH,
            f"{sides(known).no_foe} who is still to play has a higher {what} than {card.label}.",
            left_bower_unseen(known, suit, above=card),
        )
    needed = f"a higher {what}"
    if theirs & known.bits.trumps and not known.order.is_trump(card):
        needed += f" or {ruffing_card(known)}"
    return Reason(Idea.MAKE_THEM_PAY, f"{card.label} beats {best}, so they need {needed} to win.")


def _guarding(known: Knowledge, card: Card, costly: int) -> Reason | None:
    """A small card that it would be costly to throw, and the high card that it protects."""
    for suit in known.plain_suits:
        held = known.bits.cards(known.holding(suit))
        top, guard = held[0], held[-1]
        is_needed = len(held) in (2, 3) and known.higher(top) == len(held) - 1
        if is_needed and card not in held and costly & known.bits.bit[guard]:
            return Reason(
                Idea.KEEP_A_GUARD,
                f"without {guard.label} beside it, {top.label} could fall to a higher"
                f" {suit.singular}.",
                left_bower_unseen(known, suit, above=top),
            )
    return None


def _throwing(known: Knowledge, card: Card, costly: int) -> Reason | None:
    if not known.is_lowest(card):
        return None
    if known.bits.bit[card] & known.bits.trumps:
        if known.order.has_trumps and not known.plain_suits and is_partner(known, known.winner):
            text = f"{_friend_is_winning(known)}, so play your lowest trump."
            return Reason(Idea.LEAVE_IT_TO_PARTNER, text)
        return None
    suit = known.suit_of(card)
    if reason := _guarding(known, card, costly):
        return reason
    if known.holding(suit) == known.bits.bit[card] and gains_a_ruff(known, suit):
        return Reason(
            Idea.MAKE_A_VOID, f"throw your last {suit.singular}, and you can ruff {suit.plural}."
        )
    if could_win := known.legal & known.beats_best:
        keep = f"keep {title(known.bits.top(could_win), known.order)} for a later trick."
        if is_partner(known, known.winner):
            return Reason(Idea.LEAVE_IT_TO_PARTNER, f"{_friend_is_winning(known)}, so {keep}")
        return Reason(Idea.HOLD_UP, f"let {known.best.label} go, and {keep}")
    if known.higher(card):
        return Reason(
            Idea.THROW_A_LOSER,
            f"you cannot win this trick, and {card.label} is no sure winner later.",
            left_bower_unseen(known, suit, above=card),
        )
    if known.holding(suit).bit_count() > 1:
        return Reason(
            Idea.THROW_A_LOSER,
            f"you cannot win this trick, and {card.label} is your lowest {suit.singular}.",
        )
    return None


def _friend_is_winning(known: Knowledge) -> str:
    return f"{player(known, known.winner)} is winning with {known.best.label}"


def _unblocking(known: Knowledge, card: Card) -> Reason | None:
    low = known.bits.bottom(known.following)
    between = known.bits.below(card) & known.bits.above(low)
    if not is_partner(known, known.winner) or not known.may[known.winner] & between:
        return None
    what = noun(known, known.suit_of(card))
    return Reason(
        Idea.UNBLOCK,
        f"kept for later, {card.label} could get in the way of {player(known, known.winner)}'s"
        f" {what}s.",
    )


def _losing(known: Knowledge, card: Card) -> Reason | None:
    if card == encouraging_card(known):
        suit = known.suit_of(card)
        return Reason(
            Idea.SIGNAL,
            f"by convention {card.label} asks for another {suit.singular}, and you hold"
            f" {known.top_of(suit).label}.",
        )
    if not known.is_lowest(card):
        return _unblocking(known, card)
    held = known.following
    what = noun(known, known.suit_of(card))
    if known.winner in known.mates:
        idea = Idea.LEAVE_IT_TO_PARTNER if is_partner(known, known.winner) else Idea.SAVE_HIGH_CARDS
        return Reason(idea, f"{_friend_is_winning(known)}, so play your lowest {what}.")
    if not held & known.beats_best:
        return Reason(
            Idea.SAVE_HIGH_CARDS,
            f"no {what} of yours beats {winning(known)}, so play your lowest.",
        )
    top = title(known.bits.top(held), known.order)
    if allies := [seat for seat in known.later_mates if known.may[seat] & known.beats_best]:
        return Reason(
            Idea.SAVE_HIGH_CARDS,
            f"{player(known, allies[-1])} is still to play, so keep {top} for later.",
        )
    return Reason(Idea.HOLD_UP, f"let {known.best.label} go, and keep {top} for a later round.")


def follow_reason(known: Knowledge, card: Card, costly: int) -> Reason | None:
    """`costly` is the cards that did worse when they were tried."""
    if known.would_win(card):
        return _taking(known, card)
    if known.order.suits[card] == known.trick.led:
        return _losing(known, card)
    return _throwing(known, card, costly)
