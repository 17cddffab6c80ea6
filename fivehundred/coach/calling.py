"""Why to make a call, a discard or a nomination."""

from dataclasses import replace

from ..bots.bidding import Prospect, expert_call, is_supported, partner_holds_it, standing_contract
from ..bots.knowledge import Knowledge
from ..bots.stakes import wins_the_game
from ..core.cards import ACE, KING, NO_TRUMPS, SUITS, Cards, Suit
from ..core.english import counted, listed
from ..core.moves import DOUBLE_MISERE, PASS, Call, NamedJoker
from ..core.order import order_for
from ..core.seats import partners, seat_name
from ..core.view import View
from ..words.reasons import look_alike, suit_notes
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
        high = listed([*jokers, counted(aces, "ace"), counted(kings, "king")])
        return "bid-high-cards", f"you hold {high}"
    bowers = {order.right_bower: "the right bower", order.left_bower: "the left bower"}
    tops = [*jokers, *(name for card, name in bowers.items() if card in hand)]
    trumps = counted(len(order.in_suit(hand, bid.trump)), "trump")
    held = f"you hold {trumps}"
    if tops:
        held += f", including {listed(tops)}"
    if aces:
        held += f", and {counted(aces, 'ace')} outside trumps"
    if any(s in partners(view.rules, view.seat) and c.trump == bid.trump for s, c in view.calls):
        return "support-partner", f"your side has bid {bid.trump.plural}, and {held}"
    return "bid-your-trumps", f"in {bid.trump.plural} {held}"


def call_reason(view: View, call: Call, prospects: dict[Call, Prospect]) -> Reason:
    """The chances quoted come from the played-out results that the bidding is fitted to."""
    label, standing = view.rules.label, standing_contract(view)
    if view.rules.is_inkle(call):
        tells = "An inkle tells your side so, and cannot be the contract."
        return because("inkle", f"{_holding(view, call)[1]}.", tells)
    if call != PASS:
        name, held = _holding(view, call)
        makes = f"Hands like this make {label(call)} {percent(prospects[call].chance)} of the time"
        is_theirs = not partner_holds_it(view)
        if standing and is_theirs and wins_the_game(view, standing[1], standing[0]):
            makes += f", and the opponents win the game if they make {label(standing[1])}"
        elif wins_the_game(view, call, view.seat):
            makes += ", and making it would win you the game"
        return because(name, f"{held}.", f"{makes}.")
    bids = [prospect for prospect in prospects.values() if prospect.call in view.rules.contracts]
    best = max(bids, key=lambda prospect: prospect.chance, default=None)
    odds = "no bid of yours is likely to make"
    if best and best.chance >= 0.3:
        odds = (
            f"your likeliest bid, {label(best.call)}, would make {percent(best.chance)} of the time"
        )
    if view.totals and (usual := expert_call(replace(view, totals=None))) != PASS:
        return because(
            "mind-the-score",
            f"on the cards alone, {label(usual)} would be a fair bid.",
            "At this score it does too little to win the game, for what it risks.",
        )
    if standing is None:
        price = (
            "loses its whole value" if view.rules.failed_bid == "minus" else "pays the defenders"
        )
        return because("too-weak", f"{odds}.", f"A failed bid {price}.")
    seat, bid = standing
    theirs = f"{seat_name(view.rules, seat)}'s {label(bid)}"
    makes = f"{theirs} should make {percent(prospects[PASS].chance)} of the time."
    if seat == view.seat:
        return because(
            "keep-the-bid", f"the others have passed, so a pass makes {label(bid)} the contract."
        )
    if partner_holds_it(view):
        if is_supported(view):
            return because(
                "already-bid",
                f"{theirs} already counts on the cards that you have bid.",
                "Do not bid them twice.",
            )
        return because("trust-partner", f"your side has the bid, and {makes}", f"{odds}.")
    return because("defend" if prospects[PASS].chance < 0.6 else "too-high", makes, f"{odds}.")


def _emptied(known: Knowledge, kept: int) -> list[Suit]:
    return [suit for suit in SUITS if known.holding(suit) and not kept & known.bits.suit[suit]]


def _misere_discard(known: Knowledge, cards: Cards, kept: int) -> Reason:
    emptied, parts = _emptied(known, kept), []
    if jokers := [card for card in cards if card.is_joker]:
        parts.append(f"{listed(jokers)} would beat any card of any suit.")
    if emptied:
        parts.append(f"this leaves you no {listed((s.plural for s in emptied), 'or')}.")
        # A joker may have to be played instead, and in a double misère more cards may come.
        if not kept & known.bits.trumps and known.view.contract != DOUBLE_MISERE:
            parts.append("When you cannot follow suit, you can throw your most dangerous card.")
    thrown_from = {card.suit for card in cards}
    if shortened := [s.plural for s in SUITS if s in thrown_from and s not in emptied]:
        parts.append(f"in {listed(shortened)}, what you keep is lower than what goes.")
    return because("shed-danger", *parts)


def _discard_with_trumps(known: Knowledge, cards: Cards, kept: int) -> Reason | None:
    if not known.trumps or known.trumps & ~kept:
        return None
    twin, note = known.order.trump.twin, ""
    if any(card.suit == twin for card in cards):
        note = suit_notes(look_alike(known.view.hand, twin, known.order), known.order)
    if (emptied := _emptied(known, kept)) and not known.ruff_any_time:
        return because(
            "make-a-void",
            f"this keeps your trumps and leaves you no {listed((s.plural for s in emptied), 'or')},"
            " so you can ruff them at once.",
            note,
        )
    return because(
        "throw-small-cards",
        "this keeps your trumps, and takes only from the bottom of your other suits.",
        note,
    )


def discard_reason(known: Knowledge, cards: Cards) -> Reason | None:
    """Why to make a discard of `discards_in_order`, which takes from one end of each suit."""
    kept = known.hand & ~known.bits.of(cards)
    if known.misere:
        return _misere_discard(known, cards, kept)
    if known.order.has_trumps:
        return _discard_with_trumps(known, cards, kept)
    lengths = {suit: (kept & known.bits.suit[suit]).bit_count() for suit in SUITS}
    longest = [suit for suit in SUITS if lengths[suit] == max(lengths.values())]
    keeps = listed(counted(lengths[suit], suit.singular) for suit in longest)
    return because(
        "keep-length",
        f"this keeps {keeps}, your longest {'suit' if len(longest) == 1 else 'suits'}, and takes"
        " only from the bottom of a suit.",
    )


def nomination_reason(known: Knowledge, move: NamedJoker) -> Reason:
    if move.suit is None:
        return because(
            "free-joker",
            "with no suit, the joker can win a trick in any suit that you have run out of.",
        )
    held = counted(known.holding(move.suit).bit_count(), move.suit.singular)
    if known.misere:
        shelter = f", and you hold {held} to play first" if known.holding(move.suit) else ""
        return because(
            "hide-the-joker",
            "with no suit the joker must win a trick.",
            f"As a {move.suit.singular} it can be thrown away{shelter}.",
        )
    return because(
        "head-a-suit", f"you hold {held}, and the joker becomes the highest of that suit."
    )
