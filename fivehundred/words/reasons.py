"""The engine's reasons, put into a player's words. Errors and feedback share them."""

from collections.abc import Iterable

from ..core.auction import BidFault, BidRefusal
from ..core.cards import ACE, JACK, RANK_WORDS, SECOND_JOKER, SUITS, Card, Cards, Suit
from ..core.english import capital, counted, listed, sentences
from ..core.moves import MISERE, OPEN_MISERE, PASS, Call, Move, NamedJoker, Play, card_in
from ..core.order import Order
from ..core.play import Fault, Refusal, Turn
from ..core.rules import Rules
from ..core.tricks import Beating, WinCause, beating, winning_card

RENEGING_ELSEWHERE = "Most tables call that reneging."


def a_rank(card: Card) -> str:
    word = RANK_WORDS[card.rank]
    return f"{'an' if word[0] in 'ae' else 'a'} {word}"


def move_label(rules: Rules, move: Move) -> str:
    if isinstance(move, Call):
        return "a pass" if move == PASS else rules.label(move)
    if isinstance(move, NamedJoker):
        suit = f"as a {move.suit.singular}" if move.suit else "with no suit"
        return f"{move.card.label} {suit}"
    return listed(move) if isinstance(move, Cards) else move.label


def title(card: Card, order: Order) -> str:
    """A card's label, with its title when it is a bower: "J♦, the left bower,"."""
    if card == order.right_bower:
        return f"{card.label} (the right bower)"
    return f"{card.label} (the left bower)" if card == order.left_bower else card.label


def suit_note(card: Card, order: Order) -> str:
    """A word about a card whose suit is not, or might not seem to be, what is printed on it."""
    suit = order.suits[card]
    if card.is_joker:
        if order.has_trumps:
            return f"{capital(card.label)} is a trump, so it counts as a {order.trump.singular}."
        return f"The joker was nominated, so it is just the top {suit.singular}." if suit else ""
    assert card.suit is not None
    if card == order.left_bower:
        return (
            f"{card.label} is the left bower, so it counts as a {order.trump.singular}, "
            f"not a {card.suit.singular}."
        )
    if card.rank != JACK or card == order.right_bower:
        return ""
    if order.has_trumps:
        return f"{card.label} is no bower: it is not the colour of {order.trump.plural}."
    return f"With no trumps there are no bowers, so {card.label} is an ordinary jack."


def suit_notes(cards: Iterable[Card], order: Order) -> str:
    """A word about each of these that counts as a suit which is not printed on it."""
    odd = dict.fromkeys(card for card in cards if order.suits[card] != card.suit)
    return sentences(*(suit_note(card, order) for card in odd))


def look_alike(cards: Iterable[Card], suit: Suit | None, order: Order) -> list[Card]:
    """The left bower, if it is among these cards and has this suit printed on it."""
    return [card for card in cards if card == order.left_bower and card.suit == suit]


def extra_trumps(rules: Rules, order: Order) -> str:
    """The trumps that do not show the trump suit's sign."""
    assert order.left_bower is not None
    return f"the {'jokers' if rules.two_jokers else 'joker'} and {title(order.left_bower, order)}"


def why_beats(reason: Beating) -> str:
    cause, winner, loser, led, order = reason
    high, low = title(winner, order), title(loser, order)
    if cause == WinCause.FIRST_JOKER:
        return "The joker beats the second joker, whichever is played first."
    if cause == WinCause.SUITLESS_JOKER and winner == SECOND_JOKER:
        return f"{capital(high)} has no suit here and beats any card that has one, even {low}."
    if cause == WinCause.SUITLESS_JOKER:
        return f"{capital(high)} has no suit here and wins any trick, even against {low}."
    assert led is not None
    if cause == WinCause.OFF_SUIT:
        trumps = " nor a trump" if order.has_trumps and led != order.trump else ""
        kind = f"{'neither' if trumps else 'not'} a {led.singular}{trumps}"
        note = suit_note(loser, order) if loser.is_joker or order.has_trumps else ""
        return sentences(note, f"{led.plural} were led, and {low} is {kind}, so it cannot win.")
    if cause == WinCause.RUFF:
        return f"{capital(high)} is a trump, and any trump beats any {led.singular}, even {low}."
    if winner.is_joker:
        top = "trump" if order.has_trumps else f"{led.singular} (it was nominated)"
        place = "is the highest" if winner == "JK" else "is the second-highest"
        return f"{capital(high)} {place} {top}, so it beats {low}."
    if winner == order.right_bower and loser == order.left_bower:
        return f"Both jacks are bowers, and {high} ranks above {low}."
    if winner in (order.right_bower, order.left_bower):
        return f"{high} is a trump that ranks above the ace of trumps, so it beats {low}."
    both = "trumps" if cause == WinCause.HIGHER_TRUMP else led.plural
    return sentences(
        suit_note(loser, order),
        f"{high} and {low} are both {both}, and {a_rank(winner)} is higher than {a_rank(loser)}.",
        "Aces are high." if winner.rank == ACE and cause == WinCause.HIGHER_CARD else "",
    )


def why_wins(cards: tuple[Card, ...], led: Suit | None, order: Order) -> str:
    """Why the best card of a trick beats its nearest rival."""
    winner = winning_card(cards, led, order)
    rival = winning_card(tuple(card for card in cards if card != winner), led, order)
    if led and order.suits[winner] == led and not order.strength(rival, led):
        return f"{capital(title(winner, order))} is the only {led.singular}, the suit that was led."
    if (
        led
        and beating(winner, rival, led, order).cause == WinCause.HIGHER_CARD
        and not winner.is_joker
    ):
        untrumped = ", and nobody played a trump" if order.has_trumps else ""
        return f"{winner.label} is the highest {led.singular}, the suit that was led{untrumped}."
    return why_beats(beating(winner, rival, led, order))


def why_not_play(refused: Refusal) -> str:
    fault, play, turn = refused
    card = card_in(play)
    label = capital(card.label)
    match fault:
        case Fault.NOT_HELD:
            return f"{label} is not in your hand."
        case Fault.MUST_FOLLOW:
            return _why_follow(card, turn)
        case Fault.JOKER_FORCED:
            assert turn.led is not None
            return (
                f"You have no {turn.led.plural}, and in a misère that means you must play "
                f"{listed(turn.order.in_suit(turn.hand, None), 'or')}."
            )
        case Fault.NAME_A_SUIT:
            return f"To lead {card.label}, name the suit for the others to follow, as in {card}=H."
        case Fault.SUIT_ALREADY_LED:
            assert isinstance(play, NamedJoker) and play.suit is not None
            fresh = listed((s.plural for s in SUITS if s not in turn.suits_led), "or")
            return (
                f"{capital(play.suit.plural)} have been led already. The joker can only name a "
                f"suit that has not: {fresh}."
            )
        case Fault.EVERY_SUIT_LED:
            return (
                f"All four suits have been led, so {card.label} has none to name. "
                "It can be led only when you hold nothing else."
            )
        case Fault.JOKER_BARRED:
            return _why_barred(play, turn)
        case Fault.NO_SUIT_TO_NAME:
            if suit := turn.order.suits[card]:
                return f"{label} already counts as a {suit.singular}: play it as plain {card}."
            when = "to another player's lead" if turn.trick else "as your last card"
            return f"No suit is named when you play {card.label} {when}: play plain {card}."


def _why_barred(play: Play, turn: Turn) -> str:
    label = card_in(play).label
    suit = play.suit if isinstance(play, NamedJoker) else None
    if turn.trick and turn.led:
        lead = f"a {turn.led.singular} lead"
        ban = f"{turn.led.plural}, so at this table you may not play {label} to {lead}"
    elif suit:
        ban = f"{suit.plural}, so at this table {label} may not name them"
    else:
        ban = f"every suit that {label} could name, so at this table you may not lead it yet"
    return f"Earlier you failed to follow {ban}."


def _why_follow(card: Card, turn: Turn) -> str:
    order, led, held = turn.order, turn.led, turn.followers
    assert led is not None
    holding = listed(held) if len(held) <= 3 else counted(len(held), led.singular)
    if card == order.left_bower and card.suit == led:
        return (
            f"{title(card, order)} is a trump in {order.trump.plural}, so it cannot follow a "
            f"{led.singular} lead while you hold {holding}."
        )
    if order.suits[card] is None:
        return (
            f"With no trumps, {card.label} may be played only when you have none of the suit led, "
            f"and you hold {holding}."
        )
    about = (turn.trick[0], card, *held, *look_alike(turn.hand, led, order))
    is_plain_jack = card.rank == JACK and led == order.trump
    duty = "follow suit"
    if turn.rules.trump_any_time and order.has_trumps and led != order.trump:
        duty = "follow suit or trump"
    jokers = order.in_suit(turn.hand, None)
    if turn.rules.joker_any_time and jokers and led not in turn.barred:
        duty = f"follow suit or play {listed(jokers, 'or')}"
    return sentences(
        suit_note(card, order) if is_plain_jack else "",
        suit_notes(about, order),
        f"{led.plural} were led and you hold {holding}, so you must {duty}: "
        f"you cannot play {card.label}.",
    )


def why_allowed(card: Card, turn: Turn) -> str:
    """Why a legal card is legal."""
    order, led = turn.order, turn.led
    if not turn.trick or led is None:
        return "The leader may choose any suit."
    if order.suits[card] == led:
        notes = suit_notes((turn.trick[0], card), order)
        return sentences(notes, f"{card.label} follows suit, as {led.plural} were led.")
    if order.suits[card] is None and led in turn.barred:
        return f"You failed to follow {led.plural} earlier, but now nothing but a joker is allowed."
    if not turn.followers:
        notes = suit_notes((turn.trick[0], card, *look_alike(turn.hand, led, order)), order)
        return sentences(notes, f"you have no {led.plural}, so you may play {card.label}.")
    what = "a trump" if order.is_trump(card) else card.label
    return (
        f"Your table lets you play {what} although you could follow suit, so {title(card, order)} "
        f"is allowed. {RENEGING_ELSEWHERE}"
    )


def gate_in_words(rules: Rules, call: Call) -> str:
    """When a misère may be bid."""
    firsts = [rules.label(c) for c in (MISERE, OPEN_MISERE) if c in rules.miseres and c != call]
    return {
        "any-time": "whenever it beats the last bid",
        "seven-or-more": "only over a bid of seven tricks or more",
        "eight-or-more": "only over a bid of eight tricks or more",
        "exactly-seven": "only over a bid of exactly seven tricks",
        "after-partner": f"only after your partner has bid {listed(firsts, 'or')}",
    }[rules.miseres[call].gate]


def compare_bids(rules: Rules, call: Call, standing: Call) -> str:
    """Why one bid does, or does not, go over another."""
    new, old = rules.label(call), rules.label(standing)
    if call == standing:
        return f"{new} has been bid already, and a new bid must be higher."
    higher = rules.heights[call] > rules.heights[standing]
    miseres = [rules.miseres[c] for c in (call, standing) if c.is_misere]
    # An inkle has a place on the ladder, and is worth nothing.
    by_place = any(misere.rung for misere in miseres) or any(map(rules.is_inkle, (call, standing)))
    if rules.overcall == "points" and not by_place:
        verdict = "so it is higher" if higher else "and a new bid must be worth more"
        values = f"{rules.value(call)} against {rules.value(standing)}"
        return f"{new} is worth {values} for {old}, {verdict}."
    if rules.overcall == "tricks" and not miseres:
        if higher:
            return f"{new} promises more tricks than {old}, so it is higher."
        return f"{new} promises no more tricks than {old}, and at this table suits have no rank."
    return f"{new} is {'' if higher else 'not '}higher on the ladder than {old}."


def why_not_bid(refused: BidRefusal) -> str:
    fault, call, auction = refused
    rules, standing = auction.rules, auction.bid
    if fault == BidFault.NOT_PLAYED:
        return f"This table does not play {rules.label(call)}."
    if fault == BidFault.DEALER_MUST_BID:
        return "Everyone else has passed, and at this table the dealer must then bid."
    if fault == BidFault.TOO_SMALL:
        return f"At this table the lowest bid is for {counted(rules.lowest_bid, 'trick')}."
    if fault == BidFault.TOO_LATE_TO_INKLE:
        return f"{rules.label(call)} is an inkle, and only the first two callers may make one."
    if fault == BidFault.TOO_LOW:
        assert standing is not None
        return compare_bids(rules, call, standing)
    now = f"The bid stands at {rules.label(standing)}." if standing else "Nobody has bid yet."
    return f"{rules.label(call)} may be bid {gate_in_words(rules, call)}. {now}"
