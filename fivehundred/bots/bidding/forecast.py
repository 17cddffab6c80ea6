"""How many tricks a contract will take, judged by one seat from played-out results."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import exp, log
from typing import Any

from ...core.bits import bits_for
from ...core.cards import ACE, HAND_SIZE, JOKER, Card
from ...core.moves import DOUBLE_MISERE, MISERES, Call
from ...core.order import Order, order_for
from ...core.rules import Rules
from ...core.seats import first_leader, partners, same_side
from ...core.view import View
from .features import Features, auction_features, kind_of, suit_features, whole_misere_features
from .indications import (
    SHOWS_THE_JOKER,
    cards_shown,
    indications_in,
    natural_calls,
    seats_without_the_joker,
)
from .sure_tricks import sure_tricks

# In log-odds. The weights were fitted with the contractor on lead.
_WITHOUT_THE_LEAD = 0.3
# How much of a natural six's meaning an indication keeps.
_AS_IF_NATURAL = 0.85
# A card that has been shown counts as this share of one in hand: with partner, and against. It is
# small, since the bid also says that the rest of that hand was not worth a seven.
_SHOWN = {True: 0.2, False: -0.3}
# And likewise the joker, for a player who could have shown it and did not.
_DENIED = {True: -0.2, False: 0.2}


@cache
def all_weights() -> dict[str, Any]:
    weights: dict[str, Any] = json.loads((files(__package__) / "weights.json").read_bytes())
    return weights


@cache
def corrections() -> dict[str, list[float]]:
    """From the odds between club players to those between experts."""
    found: dict[str, list[float]] = json.loads(
        (files(__package__) / "corrections.json").read_bytes()
    )
    return found


def table_name(rules: Rules, kind: str) -> str:
    """The rules that change most what a hand can take. Each mix has weights of its own."""
    name = f"{rules.pack}/{rules.sides}/{kind}"
    if kind == "suit" and rules.trump_any_time:
        return f"{name}/any-time"
    if kind in MISERES and not rules.misere_kitty:
        return f"{name}/no-kitty"
    return f"{name}/free" if kind == "no-trumps" and rules.joker == "free" else name


def role_of(rules: Rules, seat: int, contractor: int) -> str:
    if seat == contractor:
        return "contractor"
    return "partner" if same_side(rules, seat, contractor) else "opponent"


def _what_was_said(view: View, contract: Call, contractor: int) -> Features:
    """An indication says most of what the same bid would, if it were natural."""
    found = auction_features(view.rules, view.calls, view.seat, contract, contractor)
    if not indications_in(view):
        return found
    rest = auction_features(view.rules, natural_calls(view), view.seat, contract, contractor)
    return {
        name: _AS_IF_NATURAL * found.get(name, 0) + (1 - _AS_IF_NATURAL) * rest.get(name, 0)
        for name in found | rest
    }


def _cards_shown(view: View) -> Iterator[tuple[Card, float]]:
    """Cards that the calls have placed, each with how much it is like holding it."""
    for seat, six in indications_in(view):
        cards = cards_shown(view.rules.cards, six.trump).without(view.hand)
        if seat != view.seat:
            share = _SHOWN[same_side(view.rules, seat, view.seat)]
            yield from ((card, share / len(cards)) for card in cards)
    if JOKER not in view.hand and SHOWS_THE_JOKER not in dict(indications_in(view)).values():
        for seat in seats_without_the_joker(view):
            yield JOKER, _DENIED[same_side(view.rules, seat, view.seat)]


def _as_a_feature(order: Order, card: Card) -> str:
    if not order.has_trumps and card.is_joker:
        return "jokers"
    if order.is_trump(card):
        higher = (JOKER, order.right_bower, order.left_bower)
        return f"trump-{higher.index(card) + 1 if card in higher else 4}"
    return "ace" if card.rank == ACE else ""


def features_of(view: View, contract: Call, contractor: int) -> Features:
    bits = bits_for(view.rules.pack, order_for(contract.trump))
    hand = bits.of(view.hand)
    found = _what_was_said(view, contract, contractor)
    for suit, cards in bits.suit.items():
        for name, size in suit_features(bits, suit, hand & cards, contract.is_misere).items():
            found[name] = found.get(name, 0) + size
    if contract.is_misere:
        return found | whole_misere_features(found)
    for card, share in _cards_shown(view):
        name = _as_a_feature(bits.order, card)
        found[name] = found.get(name, 0) + share
        if name.startswith("trump"):
            found["trumps"] += share / 2
    return found


@dataclass(frozen=True)
class Forecast:
    """`chances[n]` is the chance that the contractor's side takes n tricks."""

    chances: tuple[float, ...]

    def of_making(self, contract: Call) -> float:
        return self.chances[0] if contract.is_misere else sum(self.chances[contract.tricks :])

    def expected(self, worths: tuple[float, ...]) -> float:
        return sum(map(float.__mul__, self.chances, map(float, worths)))


def odds_from_the_hand(view: View, contract: Call, contractor: int) -> list[float]:
    """The log-odds of each further trick between club players, by an ordered logit."""
    model = all_weights()[table_name(view.rules, kind_of(contract))]
    model = model[role_of(view.rules, view.seat, contractor)]
    weights = model["weights"]
    features = features_of(view, contract, contractor)
    strength = sum(weights.get(name, 0) * size for name, size in features.items())
    return [strength - hurdle for hurdle in model["hurdles"]]


def with_play_outs(odds: list[float], tricks: bytes) -> list[float]:
    """The hand's odds and those of played-out deals err in different ways, so take the mean."""
    counts = (sum(map(tricks.count, range(n, HAND_SIZE + 1))) for n in range(1, len(odds) + 1))
    seen = (log((count + 0.5) / (len(tricks) - count + 0.5)) for count in counts)
    return [(first + second) / 2 for first, second in zip(odds, seen, strict=True)]


def correction_name(rules: Rules, kind: str) -> str:
    name = f"{rules.players}/{'misere' if kind == DOUBLE_MISERE else kind}"
    return "any-time" if kind == "suit" and rules.trump_any_time else name


def is_partner_to_call(view: View, contractor: int) -> bool:
    """If so, a bid that stands will not have been raised, which says a little against it."""
    heard = {view.seat, *(seat for seat, _ in view.calls)}
    return not heard.issuperset(partners(view.rules, contractor))


def forecast(
    view: View, contract: Call, contractor: int, optimism: float = 0, played_out: bytes = b""
) -> Forecast:
    """What happens between experts, if this contract stands."""
    odds = odds_from_the_hand(view, contract, contractor)
    if played_out:
        odds = with_play_outs(odds, played_out)
    sure = 0
    leads = first_leader(view.rules, view.dealer, contract, contractor) == contractor
    if not (leads or contract.is_misere):
        optimism -= _WITHOUT_THE_LEAD
    if contractor == view.seat and leads and not contract.is_misere:
        bits = bits_for(view.rules.pack, order_for(contract.trump))
        sure = sure_tricks(bits, bits.of(view.hand))
    slope, shift, tilt, unraised = corrections()[correction_name(view.rules, kind_of(contract))]
    shift += optimism + unraised * is_partner_to_call(view, contractor)
    at_least = [1.0]
    for tricks, each in enumerate(odds, start=1):
        corrected = slope * each + shift + (0 if contract.is_misere else tilt * (tricks - 7))
        at_least.append(1.0 if tricks <= sure else min(at_least[-1], 1 / (1 + exp(-corrected))))
    at_least += [0.0] * (HAND_SIZE + 2 - len(at_least))
    return Forecast(tuple(map(float.__sub__, at_least, at_least[1:])))
