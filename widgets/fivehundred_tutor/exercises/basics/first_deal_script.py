"""The cards and the words of a learner's very first deal, made to fit any table.

South bids 7♥, draws the trumps in three rounds, and wins the seventh trick with the last card.
Where seven is too small a bid, South has A♦ too, and bids 8♥.
Every choice on offer leads to that end, so each line can say what is about to happen.
"""

from __future__ import annotations

from typing import NamedTuple

from fivehundred.core.cards import HAND_SIZE, SECOND_JOKER, Card, Cards
from fivehundred.core.deal import Deal
from fivehundred.core.moves import Call, card_in, plays_among
from fivehundred.core.notation import read_cards
from fivehundred.core.order import order_for
from fivehundred.core.rules import Rules
from fivehundred.core.seats import clockwise, left_of, partners, right_of, seat_name, south

OPENING, _SEVEN, _EIGHT = Call("6C"), Call("7H"), Call("8H")
_ORDER = order_for(_SEVEN.trump)
# Lower than the queen, so whichever the learner keeps will lose a trick.
SMALL_CLUBS = read_cards("10C 9C 8C 7C 6C 5C 4C")


class Turn(NamedTuple):
    """One trick. The learner plays any of `yours`, and whoever holds one of `theirs` plays it."""

    words: str
    yours: Cards
    theirs: Cards


def contract(rules: Rules) -> Call:
    return _EIGHT if rules.is_too_small(_SEVEN) else _SEVEN


def turns(rules: Rules) -> list[Turn]:
    def turn(words: str, yours: str, theirs: str = "") -> Turn:
        return Turn(words, read_cards(yours), read_cards(theirs))

    joker = "a joker: jokers are the top trumps" if rules.two_jokers else "the joker, the top trump"
    trumps = "JK JK2 10H 8H"
    clubs = str(SMALL_CLUBS)
    if friends := partners(rules, south(rules)):
        fifth = turn("Now try your small spade.", "7S", "KS")
        partner = f"{seat_name(rules, friends[0])} is your partner, so that trick counts for you!"
        sixth = turn(f"{partner} A club was led, so follow it with your club.", clubs, "QC AC")
    else:
        fifth = turn("The ace has gone, so your king will win too.", "KS")
        sixth = turn("You cannot win them all. Play your club.", clubs, "AC")
    if contract(rules) == _EIGHT:
        eighth = turn("Two more to win. Play your ace of diamonds.", "AD", "QD")
        ninth = turn("Save your last trump, and play your other diamond.", "8D", "KD")
    else:
        eighth = turn("One more to win. Save your last trump, and play a diamond.", "9D 8D", "KD")
        ninth = turn("Follow with your other diamond.", "9D 8D", "AD")
    leads = "The highest bidder leads."
    if rules.first_lead != "contractor":
        leads = "You sit on the dealer's left, so you lead."
    return [
        turn(f"{leads} Play {joker}.", "JK JK2"),
        turn(
            "The winner leads next. When hearts are trumps, both red jacks beat the ace. Play one.",
            "JH JD",
        ),
        turn("Now the other red jack.", "JH JD"),
        turn("Nobody else has a trump left, so your ace is safe. Play it.", "AS"),
        fifth,
        sixth,
        turn("Clubs again, and you have none. Beat that king with a trump!", trumps, "KC"),
        eighth,
        ninth,
        turn("The last trick, and you need it. Trump it!", trumps),
    ]


def first_deal(rules: Rules) -> Deal:
    you = south(rules)
    spare = rules.kitty_size
    friends = partners(rules, you)
    fourth_trump = SECOND_JOKER if rules.two_jokers else "10H"
    spade = "7S" if friends else "KS"
    own_diamond, rivals_diamond = ("AD", "QD") if contract(rules) == _EIGHT else ("9D", "AD")
    hands: dict[int, list[Card]] = {seat: [] for seat in range(rules.players)}
    hands[you] += read_cards(f"JK JH JD {fourth_trump} 8H {spade} {own_diamond} 8D")
    hands[you] += SMALL_CLUBS[:2]
    kitty = read_cards("AS") + SMALL_CLUBS[2 : spare + 1]
    hands[left_of(rules, you)] += read_cards(f"AC KC KD {rivals_diamond}")
    if friends:
        hands[friends[0]] += read_cards("KS QC")
    rest = rules.cards.without([*kitty, *(card for hand in hands.values() for card in hand)])
    # Trumps come first, and each suit is shared as evenly as there is room for.
    for card in _ORDER.arrange(rest):
        suit = _ORDER.suits[card]
        with_room = [seat for seat in clockwise(rules, you)[::-1] if len(hands[seat]) < HAND_SIZE]
        shortest = min(with_room, key=lambda seat: len(_ORDER.in_suit(hands[seat], suit)))
        hands[shortest].append(card)
    # The story needs South to lead.
    dealer = you if rules.first_lead == "contractor" else right_of(rules, you)
    return Deal.from_hands(rules, [Cards(hand) for hand in hands.values()], kitty, dealer)


def their_card(deal: Deal) -> Card:
    """The card that the script gives to the player on turn, or else their lowest."""
    script = turns(deal.rules)
    order = deal.order
    legal = Cards(card_in(play) for play in plays_among(deal.legal_moves))
    if scripted := [card for card in legal if card in script[len(deal.tricks)].theirs]:
        return scripted[0]
    needed_later = [card for turn in script for card in turn.theirs]
    following = order.in_suit(legal, deal.trick.led) or legal
    return order.high_to_low(following.without(needed_later))[-1]


def warm_up(rules: Rules) -> tuple[Cards, Cards]:
    """A trick that lacks the learner's card, and their hand, whose first card wins it."""
    return Cards(read_cards("9H KH 8H QH JH")[: rules.players - 1]), read_cards("AH 10H 7H")
