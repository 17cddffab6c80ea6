"""Why to play a card in a misère. Each reason is given only where all that it says is certain."""

from ..bots.knowledge import Knowledge
from ..core.cards import Card
from .ideas import Idea
from .words import Reason, player


def _lead_at_an_open_hand(known: Knowledge, card: Card) -> Reason | None:
    suit = known.suit_of(card)
    if not (theirs := known.theirs & known.bits.suit[suit]):
        return None
    lowest = known.bits.bottom(theirs).label
    if not theirs & known.bits.below(card):
        return Reason(
            Idea.GET_UNDER,
            f"the contractor's lowest {suit.singular} is {lowest}, which is higher than"
            f" {card.label}.",
        )
    if known.ruff_any_time and known.their_trumps:
        return None
    return Reason(
        Idea.TAKE_AWAY_AN_EXIT,
        f"the contractor must follow with a {suit.singular}, and then has one fewer to escape"
        " with.",
    )


def _lead(known: Knowledge, card: Card) -> Reason | None:
    suit = known.suit_of(card)
    if known.view.open_hand is not None and not known.declaring:
        return _lead_at_an_open_hand(known, card)
    if not known.is_lowest(card):
        low = known.low_of(suit).label
        return Reason(
            Idea.KEEP_LOW_CARDS,
            f"leading {card.label} keeps your lowest {suit.singular}, {low}, for later.",
        )
    if not known.higher(card):
        return None
    start = f"{card.label} is your lowest {suit.singular}."
    if known.declaring:
        return Reason(Idea.GET_UNDER, f"{start} An opponent who has only higher ones must go over.")
    return Reason(
        Idea.GET_UNDER, f"{start} If the contractor's side has only higher ones, it must go over."
    )


def misere_reason(known: Knowledge, card: Card) -> Reason | None:
    if known.order.suits[card] is None:
        return None
    if not known.trick.cards:
        return _lead(known, card)
    suit = known.suit_of(card)
    best = known.best.label
    held = known.following
    if not held:
        if not known.is_highest(card):
            return None
        idea = Idea.SHED_DANGER
        end = "highest"
        if known.is_lowest(card):
            idea = Idea.MAKE_A_VOID
            end = "last"
        return Reason(
            idea,
            f"you cannot follow suit, so {card.label} cannot win: be rid of your {end}"
            f" {suit.singular}.",
        )
    under = held & ~known.beats_best
    if under and card == known.bits.top(under):
        if not known.declaring and known.winner in known.foes:
            winning = f"{player(known, known.winner)} is winning with {best}."
            return Reason(Idea.GET_UNDER, f"{winning} Stay under it, and let it win.")
        return Reason(
            Idea.DUCK_HIGH,
            f"{card.label} is as high as you can go and still stay under {best}, which saves any"
            " lower cards.",
        )
    could_win = known.held_by(known.later_foes) & known.bits.suit[suit] & known.beats_best
    if not known.declaring and known.winner in known.mates and not could_win:
        if known.is_lowest(card):
            return None
        low = known.bits.bottom(held).label
        return Reason(
            Idea.KEEP_LOW_CARDS,
            f"no {suit.singular} of the contractor's can win this trick now, so be rid of"
            f" {card.label}, and keep {low} for later.",
        )
    if not under and known.is_lowest(card) and known.later_foes:
        return Reason(
            Idea.GET_UNDER,
            f"you must go over {best}, so do it as low as you can, in the hope that a later card is"
            " higher.",
        )
    if not under and known.is_highest(card):
        return Reason(
            Idea.SHED_DANGER,
            f"you must go over {best} anyway, so be rid of your highest {suit.singular}.",
        )
    return None
