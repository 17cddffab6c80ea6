"""Why to lead a card. Each reason is given only where all that it says is certain."""

from __future__ import annotations

from ..bots.knowledge import Knowledge
from ..cards import Card
from ..english import counted, in_words, listed
from ..moves import NamedJoker, Play
from .words import Reason, because, gains_a_ruff, is_highest, is_lowest, player, still_out, suit_of


def _drives_out(k: Knowledge, card: Card) -> Reason | None:
    higher = k.bits.cards(k.bits.above(card) & k.unseen)
    equals = k.bits.cards(k.equals(card))
    if len(equals) < 2 or not 0 < len(higher) <= 2:
        return None
    return because(
        "force-out-a-trump" if k.order.is_trump(card) else "lead-from-a-sequence",
        f"only {listed(higher)} can beat {listed(equals)} in their suit.",
        f"Lead one to force {'it' if len(higher) == 1 else 'one of those'} out, and you are a step"
        " nearer to winning with the rest.",
    )


def _trump_lead(k: Knowledge, card: Card) -> Reason | None:
    held, out = k.trumps.bit_count(), still_out(k, k.bits.trumps, "trump")
    if not k.their_trumps:
        return because(
            "run-the-trumps",
            "the opponents have no trumps left, so your side wins this trick.",
            "They must throw something, and may throw the wrong card.",
        )
    if not k.bits.above(card) & k.unseen:
        tops = (k.trumps & -(1 << (k.unseen & k.bits.trumps).bit_length())).bit_count()
        them = "it" if (k.unseen & k.bits.trumps).bit_count() == 1 else "them"
        yours = f"you hold the top {in_words(tops)}" if tops > 1 else f"{card.label} beats {them}"
        return because("draw-trumps", f"{out} and {yours}: draw {them}.")
    if reason := _drives_out(k, card):
        return reason
    if k.declaring and k.seat != k.view.contractor:
        return because(
            "trump-for-partner",
            f"your side chose {k.order.trump.plural}, and {out}.",
            "A trump lead helps the contractor to draw them.",
        )
    if held >= 2 and is_lowest(k, card) and not is_highest(k, card):
        return because(
            "small-trump-first",
            f"you hold {counted(held, 'trump')}, and {out}.",
            f"A small one starts to draw them, and keeps {k.bits.top(k.trumps).label} for later.",
        )
    if held >= 2 and k.declaring:
        return because(
            "keep-drawing",
            f"you hold {counted(held, 'trump')}, and {out}.",
            "Even if this one loses, it draws a higher one.",
        )
    return None


def _winner_lead(k: Knowledge, card: Card) -> Reason:
    suit = suit_of(k, card)
    top = f"no opponent has a higher {suit.singular} than {card.label}"
    if k.their_trumps and k.ruff_any_time:
        weapon = "a trump" if k.order.has_trumps else "the joker"
        return because("cash-a-winner", f"{top}, so they would have to spend {weapon} to win this.")
    if k.their_trumps:
        danger = "it can be ruffed" if k.order.has_trumps else "the joker can take it"
        return because(
            "cash-a-winner", f"{top}.", f"Try it now: once they run out of {suit.plural}, {danger}."
        )
    nothing = ", and none has a trump" * k.order.has_trumps
    return because("sure-winner", f"{top}{nothing}, so this trick is your side's.")


def _plain_lead(k: Knowledge, card: Card) -> Reason | None:
    suit = suit_of(k, card)
    held = k.holding(suit)
    length, top = held.bit_count(), k.bits.top(held)
    weapon = "a trump" if k.order.has_trumps else "the joker"
    if foes := k.ruffers(k.foes, suit):
        return because(
            "force-a-ruff",
            f"{player(k, foes[0])} has no {suit.plural} left, and would have to spend {weapon} to"
            " win this.",
        )
    if not k.higher(card):
        return _winner_lead(k, card)
    if k.order.has_trumps and (mates := k.ruffers(k.mates, suit)):
        return because(
            "give-a-ruff",
            f"{player(k, mates[0])} has no {suit.plural} left, and may be able to ruff.",
        )
    if reason := _drives_out(k, card):
        return reason
    if length == 1 and gains_a_ruff(k, suit):
        return because(
            "lead-a-singleton",
            f"{card.label} is your only {suit.singular}. Once it has gone, you can ruff"
            f" {suit.plural}.",
        )
    led = [t.seats[0] for t in k.view.tricks if t.led == suit and t.seats[0] in k.mates]
    bid = [seat for seat, call in k.view.calls if call.trump == suit and seat in k.mates]
    if friends := [seat for seat in (*led, *bid) if not k.is_void(seat, suit)]:
        shown = f"{player(k, friends[0])} {'led' if friends[0] in led else 'bid'} {suit.plural}"
        return because("partners-suit", f"{shown}, and may well hold a high one.")
    if length >= 3 and length == k.holding(k.plain_suits[0]).bit_count():
        return because(
            "set-up-a-suit",
            f"you hold {counted(length, suit.singular)}, and"
            f" {still_out(k, k.bits.suit[suit], 'other')}.",
            "Each round brings your last ones nearer to winning.",
        )
    if k.higher(top) >= 2:
        return because(
            "give-nothing-away",
            f"{still_out(k, k.bits.above(top), f'higher {suit.singular}')}, so you have no high"
            " card in this suit to give away.",
        )
    if card != top and is_lowest(k, card):
        return because(
            "lose-the-small-one",
            f"{card.label} is your lowest {suit.singular}: give it up now, and keep {top.label} for"
            " later.",
        )
    return None


def lead_reason(k: Knowledge, play: Play) -> Reason | None:
    if not isinstance(play, NamedJoker):
        return _trump_lead(k, play) if k.order.is_trump(play) else _plain_lead(k, play)
    if play.suit is None or k.bits.above(play.card) & k.unseen:
        return None
    return because(
        "lead-the-joker",
        f"{play.card.label} wins this trick, and draws a {play.suit.singular} from everyone who has"
        " one.",
    )
