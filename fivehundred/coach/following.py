"""Why to follow with a card. Each reason is given only where all that it says is certain."""

from __future__ import annotations

from ..bots.knowledge import Knowledge
from ..cards import Card
from ..english import listed
from .words import (
    Reason,
    because,
    gains_a_ruff,
    is_highest,
    is_lowest,
    noun,
    player,
    still_out,
    suit_of,
    winning,
)


def _is_cheapest(k: Knowledge, card: Card) -> bool:
    return not k.hand & k.bits.below(card) & k.bits.beating(k.best) & ~k.equals(card)


def _ruffing(k: Knowledge, card: Card) -> Reason:
    assert k.trick.led is not None
    may = (
        "your table lets you"
        if k.holding(k.trick.led)
        else f"you have no {k.trick.led.plural}, so you can"
    )
    if not k.order.has_trumps:
        return because("play-the-joker", f"{may} play {card.label}, which beats {winning(k)}.")
    over = k.order.is_trump(k.best)
    size = "That is the cheapest trump that does it." if _is_cheapest(k, card) else ""
    if not size and k.later_foes:
        size = "A high trump is harder to overruff."
    verb = "overruff" if over else "ruff"
    return because(verb, f"{may} {verb} {winning(k)} with {card.label}.", size)


def _taking(k: Knowledge, card: Card) -> Reason | None:
    if k.order.suits[card] != k.trick.led:
        return _ruffing(k, card)
    what, best = noun(k, suit_of(k, card)), winning(k)
    threats = k.held_by(k.later_foes) & k.bits.above(card)
    if not k.later_foes and k.winner in k.mates:
        return because(
            "take-the-lead",
            f"your side has this trick either way. Beating {best} puts you on lead.",
        )
    if not k.later_foes:
        if not _is_cheapest(k, card):
            return None
        spare = k.hand & k.bits.above(card)
        return because(
            "win-cheaply",
            f"no opponent plays after you, and {card.label} is enough to beat {best}.",
            f"Keep {listed(k.bits.cards(spare)[:2])} for later." if spare else "",
        )
    if not threats:
        return because(
            "play-a-winner",
            f"{card.label} beats {best}, and no opponent who is still to play has a higher {what}.",
        )
    if is_highest(k, card) and not k.later_mates:
        return because(
            "play-high",
            f"nobody on your side plays after you, so play your highest {what}.",
            "It either holds or forces out a higher card.",
        )
    return because(
        "cover",
        f"{card.label} beats {best}, so the opponents need a higher card to win this trick.",
    )


def _throwing(k: Knowledge, card: Card) -> Reason | None:
    assert k.trick.led is not None
    if k.bits.bit[card] & k.bits.trumps or not is_lowest(k, card):
        return None
    suit = suit_of(k, card)
    if k.winner in k.mates:
        start = f"{player(k, k.winner)} is winning with {winning(k)}."
    elif not k.legal & k.bits.beating(k.best):
        start = f"you cannot beat {winning(k)}."
    else:
        start = f"keep {'your trumps' if k.order.has_trumps else 'the joker'} for a later trick."
    if k.holding(suit) == k.bits.bit[card] and gains_a_ruff(k, suit):
        return because(
            "throw-to-a-void",
            start,
            f"Throw your last {suit.singular}, and you can ruff {suit.plural}.",
        )
    if k.bits.above(card) & k.unseen:
        higher = still_out(k, k.bits.above(card), f"higher {suit.singular}")
        return because("throw-a-loser", start, f"{card.label} is no sure winner, as {higher}.")
    if k.is_void(k.winner, suit) or k.holding(suit).bit_count() > 1:
        kept = k.hand & ~k.holding(suit) & ~k.trumps
        if kept:
            return because(
                "throw-a-spare",
                start,
                f"Throwing {card.label} keeps your other suits guarded as they are.",
            )
    return None


def _losing(k: Knowledge, card: Card) -> Reason | None:
    held, best = k.holding(k.trick.led), winning(k)
    if not is_lowest(k, card):
        if k.winner not in k.mates or not is_highest(k, card):
            return None
        return because(
            "unblock",
            f"{player(k, k.winner)} is winning with {best}.",
            f"Dropping {card.label} under it keeps you out of the way next time.",
        )
    if k.winner in k.mates:
        verb = "is winning" if k.later_foes else "has this trick"
        return because(
            "leave-it-to-partner",
            f"{player(k, k.winner)} {verb} with {best}, so play your lowest.",
        )
    if not held & k.bits.beating(k.best):
        what = noun(k, suit_of(k, card))
        return because("cannot-win", f"no {what} of yours beats {best}, so play your lowest.")
    top = k.bits.top(held).label
    if helpers := [seat for seat in k.later_mates if k.may[seat] & k.bits.beating(k.best)]:
        return because(
            "play-low", f"{player(k, helpers[-1])} is still to play, so keep {top} for later."
        )
    return because("hold-up", f"let {best} go, and keep {top} for a later round.")


def follow_reason(k: Knowledge, card: Card) -> Reason | None:
    if k.bits.bit[card] & k.bits.beating(k.best):
        return _taking(k, card)
    return _losing(k, card) if k.order.suits[card] == k.trick.led else _throwing(k, card)
