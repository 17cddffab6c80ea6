"""Why to make a call, a discard or a nomination."""

from __future__ import annotations

from dataclasses import replace

from ..bots.bidding import Prospect, expert_call, is_supported, partner_holds_it, standing_bid
from ..bots.knowledge import Knowledge
from ..bots.stakes import wins_the_game
from ..cards import ACE, KING, NO_TRUMPS, SUITS, Cards
from ..english import counted, in_words, listed
from ..moves import PASS, Call, NamedJoker
from ..order import order_for
from ..seats import partners, seat_name
from ..view import View
from .words import Reason, because, percent


def _holding(view: View, bid: Call) -> tuple[str, str]:
    """The name of the idea, and what the hand holds for this bid."""
    hand, order = view.hand, order_for(bid.trump)
    jokers = [card.label for card in hand if card.is_joker]
    aces = sum(card.rank == ACE and not order.is_trump(card) for card in hand)
    if bid.is_misere:
        low = sum(card.rank <= 8 for card in hand)
        return "bid-low-cards", f"you hold {counted(low, 'card')} of eight or under"
    if bid.trump == NO_TRUMPS:
        kings = sum(card.rank == KING for card in hand)
        return (
            "bid-high-cards",
            f"you hold {listed([*jokers, counted(aces, 'ace'), counted(kings, 'king')])}",
        )
    bowers = {order.right_bower: "the right bower", order.left_bower: "the left bower"}
    tops = [*jokers, *(name for card, name in bowers.items() if card in hand)]
    trumps = counted(len(order.in_suit(hand, bid.trump)), "trump")
    held = f"in {bid.trump.plural} you hold {trumps}{f', including {listed(tops)}' * bool(tops)}"
    held += f", and {counted(aces, 'other ace')}" * bool(aces)
    if any(s in partners(view.rules, view.seat) and c.trump == bid.trump for s, c in view.calls):
        return (
            "support-partner",
            f"your side has bid {bid.trump.plural}, and {held.split(' ', 2)[2]}",
        )
    return "bid-your-trumps", held


def call_reason(view: View, call: Call, prospects: dict[Call, Prospect]) -> Reason:
    """The chances quoted come from the played-out results that the bidding is fitted to."""
    label, standing = view.rules.label, standing_bid(view)
    if call != PASS:
        name, held = _holding(view, call)
        makes = f"Hands like this make {label(call)} {percent(prospects[call].chance)} of the time"
        if (
            standing
            and not partner_holds_it(view)
            and wins_the_game(view, standing[1], standing[0])
        ):
            makes += f", and {label(standing[1])} would win the other side the game"
        elif wins_the_game(view, call, view.seat):
            makes += ", and that would win you the game"
        return because(name, f"{held}.", f"{makes}.")
    bids = [prospect for prospect in prospects.values() if prospect.call != PASS]
    best = max(bids, key=lambda prospect: prospect.chance)
    odds = f"your likeliest bid, {label(best.call)}, would make {percent(best.chance)} of the time"
    if best.chance < 0.3:
        odds = "no bid of yours is likely to make"
    if view.totals and (usual := expert_call(replace(view, totals=None))) != PASS:
        return because(
            "mind-the-score",
            f"on the cards alone, {label(usual)} would be a fair bid.",
            "At this score it does too little to win the game, for what it risks.",
        )
    if standing is None:
        return because("too-weak", f"{odds}.", "A failed bid loses its whole value.")
    seat, bid = standing
    theirs = f"{seat_name(view.rules, seat)}'s {label(bid)}"
    makes = f"{theirs} should make {percent(prospects[PASS].chance)} of the time."
    if partner_holds_it(view):
        if is_supported(view):
            return because(
                "already-bid",
                f"{theirs} already counts on the cards that you have bid.",
                "Do not bid them twice.",
            )
        return because("trust-partner", f"your side has the bid, and {makes}", f"{odds}.")
    return because("defend" if prospects[PASS].chance < 0.6 else "too-high", makes, f"{odds}.")


def discard_reason(k: Knowledge, cards: Cards) -> Reason:
    kept = k.hand & ~k.bits.of(cards)
    emptied = [s.plural for s in SUITS if k.holding(s) and not kept & k.bits.suit[s]]
    if k.misere:
        safe = f" That leaves no {listed(emptied, 'or')}." * bool(emptied)
        return because(
            "shed-danger",
            f"these come off the top of their suits, and so keep your lowest cards.{safe}",
        )
    if k.order.has_trumps:
        trumps = kept & k.trumps
        which = "" if trumps == k.trumps else f"{in_words(trumps.bit_count())} of "
        keeps = f"this keeps {which}your trumps"
        if emptied and trumps and not k.ruff_any_time:
            return because(
                "make-a-void",
                f"{keeps} and leaves you no {listed(emptied, 'or')}, so you can ruff them at once.",
            )
        return because(
            "throw-small-cards", f"{keeps}, and takes only from the bottom of your other suits."
        )
    longest = max(SUITS, key=lambda suit: (kept & k.bits.suit[suit]).bit_count())
    length = counted((kept & k.bits.suit[longest]).bit_count(), longest.singular)
    return because(
        "keep-length",
        f"this keeps {length}, your longest suit, and takes only from the bottom of a suit.",
    )


def nomination_reason(k: Knowledge, move: NamedJoker) -> Reason:
    if move.suit is None:
        return because(
            "free-joker",
            "with no suit, the joker can win a trick in any suit that you have run out of.",
        )
    held = counted(k.holding(move.suit).bit_count(), move.suit.singular)
    if k.misere:
        return because(
            "hide-the-joker",
            f"with no suit the joker must win a trick. As a {move.suit.singular} it can be thrown"
            f" away, and you hold {held} to play first.",
        )
    return because(
        "head-a-suit", f"you hold {held}, and the joker becomes the highest of that suit."
    )
