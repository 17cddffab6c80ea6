"""Positions written as a card player would say them, and random tables."""

from dataclasses import replace
from random import Random

from hypothesis import reject
from hypothesis import strategies as st

import fivehundred as fh
from fivehundred.core.cards import Cards, Suit
from fivehundred.core.deal import opening_trick
from fivehundred.core.endings import ending, won_by
from fivehundred.core.moves import BIDS
from fivehundred.core.rules import PRESETS
from fivehundred.core.scoring import Result
from fivehundred.core.settings import CHOICES, PACKS_FOR, SIDES_FOR, VALUE_TABLES
from fivehundred.core.tricks import Trick
from fivehundred.core.view import Phase

NORTH, EAST, SOUTH, WEST = range(4)
FOUR_PLAYER_PRESETS = ["standard", "family", "casual", "australian"]


def table(preset="standard", **house):
    return fh.Rules.preset(preset).replace(**house)


def playing(contract, hand, led="", rules=None, earlier="", joker_suit=None):
    """South, the contractor, holds `hand`. The cards in `led` have been played to this trick."""
    rules = rules or table()
    call, before = rules.read_call(contract), led.split()
    deal = fh.Deal(
        rules, (), Cards(), won_by(rules, call, SOUTH), SOUTH, Phase.PLAY, trump=call.trump
    )
    seats = opening_trick(deal, SOUTH).seats
    seats = seats[len(seats) - len(before) :] + seats[: len(seats) - len(before)]
    hands = [Cards()] * 4
    for seat, card in zip(seats, before, strict=False):
        # A spare card, since a suit is named for a joker only before the last trick.
        hands[seat] = fh.hand(card.split("=")[0] + " 2S" * ("=" in card))
    hands[SOUTH] = fh.hand(hand)
    deal = replace(
        deal,
        hands=tuple(hands),
        turn=seats[0],
        trick=Trick(seats),
        joker_suit=joker_suit and Suit(joker_suit),
        led_earlier=tuple(map(Suit, earlier.split())),
    )
    return after(deal, *before)


def declaring(contract, rules=None, calls=None, **hands):
    """A whole deal in which South has won the auction and put the kitty back.

    Hands that are not given are filled from the rest of the pack.
    """
    rules, names = rules or table(), ("north", "east", "south", "west")
    given = [fh.hand(hands.get(name, "")) for name in names]
    rest = Random(0).sample(rules.cards.without(sum(given, ())), rules.pack - sum(map(len, given)))
    held = [[*hand, *(rest.pop() for _ in range(10 - len(hand)))] for hand in given]
    deal = fh.Deal.from_hands(rules, held, dealer=EAST)
    deal = after(deal, *(calls or f"{contract} pass pass pass").split())
    return deal.apply(deal.kitty)


def failed_in_spades(rules):
    """South, who threw a club on the first spade, is to play to the second and holds the joker."""
    hands = ["6S 7S 8H 9H", "8S 9S 6H 7H", "JK 5C 6C 5H", "AS KS 10H QH"]
    deal = ending(rules, rules.read_call("7NT"), WEST, hands, leader=WEST)
    return after(deal, "AS", "6S", "8S", "5C", "KS", "7S", "9S")


def legal(deal):
    return {str(move) for move in deal.legal_moves}


def moves(text):
    return set(text.split())


def after(deal, *texts):
    for text in texts:
        deal = deal.apply(text)
    return deal


def auction(calls, rules=None):
    return after(fh.Deal.random(rules or table(), seed=1), *calls.split())


def result(contract, by, won, rules=None):
    rules = rules or table()
    return Result(rules, rules.read_call(contract), by, tuple(won))


def random_play(deal, seed):
    """Every state of a deal played at random. Passes are common, so that contracts vary."""
    random = Random(seed)
    yield deal
    while not deal.is_over:
        choices = deal.legal_moves
        if deal.phase == "auction":
            passes = [call for call in choices if call == "pass"] * 8
            choices = [*passes, *choices[1:7], *(c for c in choices if c.is_misere)] or choices
        deal = deal.apply(random.choice(choices))
        yield deal


def _miseres(name):
    return st.none() | st.builds(
        fh.Misere,
        st.just(name),
        st.sampled_from([100, 230, 250, 350, 500, 1000]),
        st.sampled_from(
            [
                "any-time",
                "any-time",
                "seven-or-more",
                "exactly-seven",
                "after-partner",
                "eight-or-more",
            ]
        ),
        st.none() | st.sampled_from(BIDS),
    )


@st.composite
def house_rules(draw):
    settings = {name: draw(st.sampled_from(choices)) for name, choices in CHOICES.items()}
    players = settings["players"] = draw(st.sampled_from([4, 4, 4, 3, 6]))
    pack = settings["pack"] = draw(st.sampled_from(PACKS_FOR[players]))
    row = st.lists(st.integers(1, 60).map(lambda n: 10 * n), min_size=5, max_size=5)
    values = st.sampled_from(list(VALUE_TABLES)) | st.lists(row, min_size=5, max_size=5)
    settings |= {
        "sides": draw(st.sampled_from(SIDES_FOR[players])),
        "values": draw(values),
        "target": draw(st.sampled_from([500, 500, 100, 300, 1000])),
        "defence_cap": draw(st.sampled_from([None, None, 490, 290, 90])),
        "deals": draw(st.sampled_from([None, None, None, 1, 4])),
        "raise_own_bid": settings["raise_own_bid"] and settings["auction"] != "one-call",
        "misere": draw(_miseres("Lay-down")),
        "open_misere": draw(_miseres("Open lay-down")),
        "double_misere": draw(_miseres("Grand")) if pack == 45 else None,
    }
    settings["lowest_bid"] = 6 if settings["inkles"] else draw(st.sampled_from([6, 6, 7, 8]))
    if not settings["deals"]:
        settings["most_deals"] = draw(st.sampled_from([None, None, 1, 4]))
    settings["misere_kitty"] |= bool(settings["double_misere"])
    try:
        return fh.Rules(**settings)
    except fh.RulesError:
        reject()


any_rules = st.sampled_from(list(PRESETS.values())) | house_rules()
