"""What the bidding looks at in a hand and in an auction. weights.json says what each is worth."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from ...core.bits import Bits
from ...core.cards import ACE, JACK, KING, NO_TRUMPS, QUEEN, Card, Suit
from ...core.moves import PASS, Call
from ...core.order import Order
from ...core.rules import Rules
from ...core.seats import same_side

Features = dict[str, float]
Calls = Sequence[tuple[int, Call]]
_SHELTER_A_CARD = 1.6
_SURE_WINNER = 5.0


def danger(bits: Bits, holding: int, out: int) -> float:
    """How likely one suit's cards are to win a trick. Low cards shelter the higher ones."""
    if holding & bits.trumps:
        return _SURE_WINNER * holding.bit_count()
    total = 0.0
    for sheltered, card in enumerate(reversed(bits.cards(holding))):
        exposure = (bits.below(card) & out).bit_count() - _SHELTER_A_CARD * sheltered
        if exposure > 0:
            total += 0.75**sheltered * min(1.0, 0.2 + 0.12 * exposure)
    return total


def kind_of(contract: Call) -> str:
    if contract.is_misere:
        return str(contract)
    return "no-trumps" if contract.trump == NO_TRUMPS else "suit"


@lru_cache(maxsize=1 << 12)
def suit_features(bits: Bits, suit: Suit | None, holding: int, misere: bool) -> Features:
    """The features of the cards held in one suit. A hand's are the sum of its suits'."""
    length = holding.bit_count()
    cards = bits.suit[suit]
    if suit is None:
        return {"jokers": length}
    if misere:
        lows = [bits.below(card).bit_count() for card in reversed(bits.cards(holding))]
        risk = danger(bits, holding, cards & ~holding)
        return {
            "void": not length,
            "danger": risk,
            "short-danger": risk if length <= 2 else 0,
            "any-danger": risk > 0,
            "lowest": min(lows[0], 5) if lows else 0,
            "bottom-card": lows[:1] == [0],
            "second-lowest": min(lows[1], 6) if length > 1 else 0,
            "high-singleton": length == 1 and lows[0] > 1,
            "high-doubleton": length == 2 and lows[1] > 3,
            "long-danger": risk if length >= 4 else 0,
            "safe": length > 0 and all(low <= 2 * at for at, low in enumerate(lows)),
            "to-discard": sum(low > 2 * at + 1 for at, low in enumerate(lows)),
        }
    places = [bits.above(card).bit_count() for card in bits.cards(holding)]
    run = sum(place == at for at, place in enumerate(places))
    if suit == bits.ruffing_suit:
        return {f"trump-{place + 1}": 1.0 for place in places if place < 5} | {
            "trumps": length,
            "trumps-past-3": max(0, length - 3),
            "trumps-past-5": max(0, length - 5),
            "top-trumps": min(run, 4),
        }
    guarded = [place for at, place in enumerate(places) if place < min(length, 4 + at)]
    return {
        "ace": run > 0,
        "ace-king": run > 1,
        "solid-past-2": max(0, run - 2),
        "king": 1 in places,
        "guarded-king": 1 in guarded and not run,
        "queen": 2 in places,
        "supported-queen": 2 in places[1:],
        "third-high": 3 in places[1:],
        "unguarded": not guarded,
        "void": not length,
        "singleton": length == 1,
        "long": max(0, length - 3),
        "long-and-high": max(0, length - 3) * sum(place < 3 for place in places),
    }


def whole_misere_features(found: Features) -> Features:
    """The kitty mends a few faults, but not many."""
    return {
        "past-the-kitty": max(0, found["to-discard"] + found["jokers"] - 3),
        "danger-squared": found["danger"] ** 2 / 4,
        "void-and-danger": found["void"] * found["danger"],
    }


def auction_features(
    rules: Rules, calls: Calls, listener: int, contract: Call, contractor: int
) -> Features:
    """What the other seats have said that bears on a contract.

    Only a seat's first bid in the contract's suit counts, as a later one shows the same cards.
    """
    found: Counter[str] = Counter()
    spoke: set[int] = set()
    named: dict[int, int] = {}
    for seat, call in calls:
        ours = same_side(rules, seat, contractor)
        who = "contractor" if seat == contractor else "partner" if ours else "opponent"
        same = call != PASS and (call.trump, call.is_misere) == (contract.trump, contract.is_misere)
        support = [n for other, n in named.items() if same_side(rules, other, seat)]
        if seat == listener or (same and seat in named) or (call == PASS and seat in spoke):
            pass
        elif call == PASS:
            found[f"{who}-passed"] += 1
        elif same and support:
            found.update({f"{who}-raised": 1, f"{who}-raised-by": call.tricks - max(support)})
        elif same:
            found.update({f"{who}-named-it": 1, f"{who}-level": max(0, call.tricks - 6)})
        elif call.tricks and call.trump != NO_TRUMPS:
            found[f"{who}-{'same-colour' if call.trump == contract.trump.twin else 'suit'}"] += 1
        else:
            found[f"{who}-{'misere' if call.is_misere else 'no-trumps'}"] += 1
        spoke.add(seat)
        if same:
            named.setdefault(seat, call.tricks)
    return dict(found)


def card_count(card: Card, order: Order, misere: bool) -> float:
    """A card's share of a rough count of the hand, which is all that a bid tells the others."""
    if misere:
        return 2.0 if card.is_joker else (card.rank - 2 if card.rank >= JACK else card.rank) / 10
    if not order.has_trumps:
        honours = {ACE: 1.2, KING: 0.7, QUEEN: 0.35, JACK: 0.15}
        return 1.6 if card.is_joker else honours.get(card.rank, 0)
    if not order.is_trump(card):
        return {ACE: 0.7, KING: 0.25}.get(card.rank, 0)
    tops = {order.right_bower: 1.4, order.left_bower: 1.2}
    return 1.7 if card.is_joker else tops.get(card, 1.0 if card.rank >= KING else 0.85)
