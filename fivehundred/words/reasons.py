"""Why a card wins, and why a card or a call is allowed. Errors and feedback share these."""

from collections.abc import Iterable

from ..core.auction import Auction, BidFault, BidRefusal
from ..core.cards import ACE, JACK, JOKER, SECOND_JOKER, SUITS, Card, Suit
from ..core.english import listed
from ..core.moves import MISERE, OPEN_MISERE, Call, NamedJoker, Play, card_in
from ..core.order import Order
from ..core.play import Fault, Refusal, Turn
from ..core.rules import Rules
from ..core.tricks import Beating, WinCause, beating, winning_card
from .claims import Claim, Claims, claim
from .wording import worded


def suit_note(card: Card, order: Order) -> Claims:
    """A word about a card whose suit is not, or might not seem to be, what is printed on it."""
    suit = order.suits[card]
    if card.is_joker and order.has_trumps:
        return [claim("joker_is_a_trump", card=card, suit=suit)]
    if card.is_joker:
        return [claim("joker_was_nominated", suit=suit)] if suit else []
    if card == order.left_bower:
        return [claim("left_bower", card=card, suit=suit, printed=card.suit)]
    if card.rank != JACK or card == order.right_bower:
        return []
    if order.has_trumps:
        return [claim("no_bower", card=card, trumps=order.trump)]
    return [claim("ordinary_jack", card=card)]


def suit_notes(cards: Iterable[Card], order: Order) -> Claims:
    """A word about each of these that counts as a suit which is not printed on it."""
    odd = dict.fromkeys(card for card in cards if order.suits[card] != card.suit)
    return [note for card in odd for note in suit_note(card, order)]


def look_alike(cards: Iterable[Card], suit: Suit | None, order: Order) -> list[Card]:
    """The left bower, if it is among these cards and has this suit printed on it."""
    return [card for card in cards if card == order.left_bower and card.suit == suit]


def extra_trumps(order: Order) -> Claim:
    """The trumps that do not show the trump suit's sign."""
    return claim("extra_trumps", card=order.left_bower, trumps=order.trump)


def why_beats(reason: Beating) -> Claims:
    cause, winner, loser, led, order = reason

    def beats(kind: str) -> Claim:
        return claim(kind, card=winner, low=loser, led=led)

    if cause == WinCause.FIRST_JOKER:
        return [claim("first_joker")]
    if cause == WinCause.SUITLESS_JOKER:
        return [beats("suitless_second_joker" if winner == SECOND_JOKER else "suitless_joker")]
    if cause == WinCause.OFF_SUIT:
        kind = "off_suit_and_no_trump" if order.has_trumps and led != order.trump else "off_suit"
        note = suit_note(loser, order) if loser.is_joker or order.has_trumps else []
        return [*note, claim(kind, card=loser, led=led)]
    if cause == WinCause.RUFF:
        return [beats("any_trump_beats")]
    if winner.is_joker and not order.has_trumps:
        return [beats("nominated_beats")]
    if winner.is_joker:
        return [beats("highest_trump" if winner == JOKER else "second_trump")]
    if winner == order.right_bower and loser == order.left_bower:
        return [beats("right_over_left")]
    if winner in (order.right_bower, order.left_bower):
        return [beats("bower_beats")]
    if cause == WinCause.HIGHER_TRUMP:
        return [beats("higher_trump")]
    aces = [claim("aces_are_high")] if winner.rank == ACE else []
    return [*suit_note(loser, order), beats("higher_card"), *aces]


def why_wins(cards: tuple[Card, ...], led: Suit | None, order: Order) -> Claims:
    """Why the best card of a trick beats its nearest rival."""
    winner = winning_card(cards, led, order)
    rival = winning_card(tuple(card for card in cards if card != winner), led, order)
    if led and order.suits[winner] == led and not order.strength(rival, led):
        return [claim("only_follower", card=winner, led=led)]
    reason = beating(winner, rival, led, order)
    if reason.cause != WinCause.HIGHER_CARD or winner.is_joker:
        return why_beats(reason)
    untrumped = [claim("nobody_trumped")] if order.has_trumps else []
    return [claim("highest_follower", card=winner, led=led), *untrumped]


def why_not_play(refused: Refusal) -> Claims:
    fault, play, turn = refused
    card = card_in(play)
    match fault:
        case Fault.NOT_HELD:
            return [claim("not_held", card=card)]
        case Fault.MUST_FOLLOW:
            return _why_follow(card, turn)
        case Fault.JOKER_FORCED:
            return [claim("joker_forced", led=turn.led, cards=turn.order.in_suit(turn.hand, None))]
        case Fault.NAME_A_SUIT:
            return [claim("name_a_suit", card=card)]
        case Fault.SUIT_ALREADY_LED:
            assert isinstance(play, NamedJoker)
            fresh = tuple(suit for suit in SUITS if suit not in turn.suits_led)
            return [claim("suit_already_led", suit=play.suit, suits=fresh)]
        case Fault.EVERY_SUIT_LED:
            return [claim("every_suit_led", card=card)]
        case Fault.JOKER_BARRED:
            return [_why_barred(play, turn)]
        case Fault.NO_SUIT_TO_NAME:
            if suit := turn.order.suits[card]:
                return [claim("has_a_suit", card=card, suit=suit)]
            kind = "no_naming_to_follow" if turn.trick else "no_naming_at_the_end"
            return [claim(kind, card=card)]


def _why_barred(play: Play, turn: Turn) -> Claim:
    card = card_in(play)
    if turn.trick:
        return claim("barred_from_following", card=card, led=turn.led)
    if isinstance(play, NamedJoker) and play.suit:
        return claim("barred_from_naming", card=card, suit=play.suit)
    return claim("barred_from_leading", card=card)


def _why_follow(card: Card, turn: Turn) -> Claims:
    rules, order, led, held = turn.rules, turn.order, turn.led, turn.followers
    if card == order.left_bower and card.suit == led:
        return [claim("bower_cannot_follow", card=card, trumps=order.trump, led=led, cards=held)]
    if order.suits[card] is None:
        return [claim("joker_must_wait", card=card, cards=held)]
    is_plain_jack = card.rank == JACK and led == order.trump
    notes = suit_note(card, order) if is_plain_jack else []
    notes += suit_notes((turn.trick[0], card, *held, *look_alike(turn.hand, led, order)), order)
    jokers = order.in_suit(turn.hand, None)
    if rules.joker_any_time and jokers and led not in turn.barred:
        return [*notes, claim("must_follow_or_play", card=card, led=led, cards=held, free=jokers)]
    may_trump = rules.trump_any_time and order.has_trumps and led != order.trump
    kind = "must_follow_or_trump" if may_trump else "must_follow"
    return [*notes, claim(kind, card=card, led=led, cards=held)]


def why_allowed(card: Card, turn: Turn) -> Claims:
    """Why a legal card is legal."""
    order, led = turn.order, turn.led
    if not turn.trick or led is None:
        return [claim("leader_is_free")]
    if order.suits[card] == led:
        notes = suit_notes((turn.trick[0], card), order)
        return [*notes, claim("follows_suit", card=card, led=led)]
    if order.suits[card] is None and led in turn.barred:
        return [claim("only_a_joker_left", led=led)]
    if not turn.followers:
        notes = suit_notes((turn.trick[0], card, *look_alike(turn.hand, led, order)), order)
        return [*notes, claim("void_so_free", card=card, led=led)]
    kind = "may_trump" if order.is_trump(card) else "may_play_the_joker"
    return [claim(kind, card=card), claim("reneging_elsewhere")]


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


def gate(rules: Rules, call: Call) -> Claim:
    return claim("gate", call=call, when=gate_in_words(rules, call))


def ladder(rules: Rules) -> Claims:
    """What makes one bid higher than another."""
    kinds = {"points": "ladder_by_points", "tricks": "ladder_by_tricks", "rung": "ladder_by_rung"}
    said = [claim(kinds[rules.overcall])]
    if rules.lowest_bid > 6:
        said.append(claim("lowest_bid", tricks=rules.lowest_bid))
    for call, misere in rules.miseres.items():
        if misere.rung:
            said.append(claim("sits_above", call=call, bid=Call(misere.rung)))
    return said


def compare_bids(rules: Rules, call: Call, standing: Call) -> Claim:
    """Why one bid does, or does not, go over another."""
    if call == standing:
        return claim("bid_already", call=call)
    higher = rules.heights[call] > rules.heights[standing]
    miseres = [rules.miseres[c] for c in (call, standing) if c.is_misere]
    # An inkle has a place on the ladder, and is worth nothing.
    by_place = any(misere.rung for misere in miseres) or any(map(rules.is_inkle, (call, standing)))
    if rules.overcall == "points" and not by_place:
        kind = "worth_more" if higher else "worth_no_more"
        points, value = rules.value(call), rules.value(standing)
        return claim(kind, call=call, points=points, bid=standing, value=value)
    if rules.overcall == "tricks" and not miseres:
        return claim("more_tricks" if higher else "no_more_tricks", call=call, bid=standing)
    return claim("higher_rung" if higher else "no_higher_rung", call=call, bid=standing)


def why_may_bid(auction: Auction, call: Call) -> Claims:
    rules = auction.rules
    when = [claim("its_gate", call=call, when=gate_in_words(rules, call))] if call.is_misere else []
    if auction.bid is None:
        return [claim("no_bid_yet"), claim("may_open", call=call), *when]
    return [compare_bids(rules, call, auction.bid), *when]


def why_not_bid(refused: BidRefusal) -> Claims:
    fault, call, auction = refused
    rules, standing = auction.rules, auction.bid
    if fault == BidFault.NOT_PLAYED:
        return [claim("not_played_here", call=call)]
    if fault == BidFault.DEALER_MUST_BID:
        return [claim("dealer_must_bid")]
    if fault == BidFault.TOO_SMALL:
        return [claim("lowest_bid", tricks=rules.lowest_bid)]
    if fault == BidFault.TOO_LATE_TO_INKLE:
        return [claim("too_late_to_inkle", call=call)]
    if fault == BidFault.TOO_LOW:
        assert standing is not None
        return [compare_bids(rules, call, standing)]
    now = claim("bid_stands", bid=standing) if standing else claim("no_bid_yet")
    return [gate(rules, call), now]


def refusal_in_words(refused: Refusal | BidRefusal) -> str:
    if isinstance(refused, Refusal):
        return worded(why_not_play(refused), refused.turn.rules, refused.turn.order)
    return worded(why_not_bid(refused), refused.auction.rules)
