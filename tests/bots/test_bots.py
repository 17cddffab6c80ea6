from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fivehundred as fh
from fivehundred.bots.bot import LEVELS
from fivehundred.bots.club import played_out, states_between_clubs
from fivehundred.bots.knowledge import Knowledge
from fivehundred.bots.simulation.layouts import deal_from_layout, imagined_layouts
from fivehundred.core.chance import Chance
from fivehundred.core.moves import Call
from fivehundred.core.rules import PRESETS
from tests.support.positions import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    after,
    any_rules,
    declaring,
    house_rules,
    random_play,
    table,
)

sound_levels = pytest.mark.parametrize("level", ["club", "expert"])


def choice(level, deal, seed=0, totals=None):
    view = fh.Game(deal.rules, totals).view(deal, deal.turn) if totals else deal.view(deal.turn)
    return fh.Bot(level, seed).choose(view)


def choices(level, deal):
    return {str(choice(level, deal, seed)) for seed in range(4)}


def holding(hand, calls="", rules=None, seed=0):
    """South holds these cards and is next to call."""
    rules = rules or table()
    rest = Random(seed).sample(rules.cards.without(fh.hand(hand)), 30)
    hands = [rest[:10], rest[10:20], hand, rest[20:]]
    dealer = (SOUTH - 1 - len(calls.split())) % 4
    return after(fh.Deal.from_hands(rules, hands, dealer=dealer), *calls.split())


@sound_levels
def test_with_both_bowers_and_no_joker_it_leads_high_trumps(level):
    deal = declaring("8H", south="JH JD AH 6H 4H AS KS 5S AC 6C", west="JK")
    assert choices(level, deal) <= {"JH", "JD", "AH"}


@sound_levels
def test_against_a_misere_it_keeps_the_five_to_put_the_contractor_in(level):
    deal = declaring(
        "misere",
        calls="7S pass pass pass",
        south="6D 8D 5S 6S 7S 5C 6C 4H 5H 7H",
        west="7D",
        east="JD 5D AS KS QS AC KC QC AH KH",
    ).history()[0]
    deal = after(deal, "pass", "7S", "pass", "pass", "misere", "pass", "pass", "pass")
    deal = after(deal, deal.kitty, "6D", "7D")
    assert deal.turn == EAST and choices(level, deal) == {"JD"}


@sound_levels
def test_it_does_not_put_the_joker_on_partners_right_bower(level):
    deal = declaring(
        "7H", south="AH KH QH 10H 9H", west="JH", north="4H", east="JK 5H AS 9S 6S KC 8C 5C 9D 4D"
    )
    deal = after(deal, "9H", "JH", "4H")
    assert choices(level, deal) == {"5H"}


@sound_levels
@pytest.mark.parametrize("calls", ["", "pass pass", "6H", "7C"])
def test_the_joker_alone_is_no_reason_to_bid_seven_no_trumps(level, calls):
    call = choice(level, holding("JK 9S 6S 5S 9C 7C 10D 8D 9H 7H", calls))
    assert call == "pass" or call.tricks == 6


@sound_levels
@pytest.mark.parametrize("hand", ["JH JD AH 9H 6H AS 7S 5C 8D 4D", "JK JH JD AH KH 6H AS KS AC 4D"])
def test_it_does_not_raise_again_on_cards_that_it_has_bid(level, hand):
    assert choice(level, holding(hand, "7H pass 8H pass")) == "pass"


@sound_levels
def test_it_minds_partners_bid(level):
    support = "JH QH 8H 5H AS 9S 6S 8C 7C 9D"
    assert choice(level, holding(support, "pass 8S")) == "pass"
    assert choice(level, holding(support, "7H 8S")) == "8H"
    assert choice(level, holding("QS 10S 9S 7S KC JC 9C QD 10D 8D", "7H pass")) == "pass"


@sound_levels
def test_it_minds_the_score(level):
    strong = holding("JK JH JD AH 9H 6H AS KS 5C 8D")
    assert choice(level, strong).tricks >= 8
    assert choice(level, strong, totals=(420, 0)) == "6H"
    middling = holding("JS JC AS 9S 6S KD QD 8C 10H 9H", "8D")
    assert choice(level, middling, totals=(0, 0)) == "pass"
    assert choice(level, holding("JK JS JC AS 9S KD QD 8C 10H 9H", "8D"), totals=(0, 300)) != "pass"


@sound_levels
def test_it_bids_misere_with_the_right_hand_only(level):
    assert choice(level, holding("5S 6S 8S 5C 7C 4D 5D 7D 4H 6H", "7C")).is_misere
    assert not choice(level, holding("KS QS 9S JC 10C AD 9D KH 10H 8H", "7C")).is_misere


def test_only_the_expert_risks_a_doubtful_misere_to_take_the_bid_away():
    deal = holding("QS 9S 5S 8C 7C 9D 4D 8H 6H 5H", "7H")
    assert (choice("expert", deal), choice("club", deal)) == ("misere", "pass")


@pytest.mark.parametrize("preset", ["standard", "quebec"])
def test_an_open_misere_is_rare_between_club_players(preset):
    contracts = []
    for seed in range(500):
        states = states_between_clubs(fh.Deal.random(table(preset), seed))
        contracts.append(next(state for state in states if state.phase != "auction").contract)
    assert 0 < contracts.count("open-misere") <= 0.04 * len(contracts)


@pytest.mark.parametrize("preset", PRESETS)
def test_all_levels_finish_a_deal_together_in_every_preset(preset):
    rules, levels = PRESETS[preset], list(LEVELS)
    deal = fh.Deal.random(rules, 5)
    while not deal.is_over:
        deal = deal.apply(choice(levels[(deal.turn + 1) % 3], deal, totals=(0,) * rules.sides))
    assert deal.result and sum(deal.won) > 0


@settings(max_examples=60)
@given(any_rules, st.integers(0, 10**6))
def test_every_level_has_a_legal_move_wherever_random_play_leads(rules, seed):
    states = list(random_play(fh.Deal.random(rules, seed), seed))[:-1]
    for deal in states:
        for level in ("beginner", "club"):
            assert choice(level, deal, seed) in deal.legal_moves
    for deal in Random(seed).sample(states, 2):
        assert choice("expert", deal, seed) in deal.legal_moves


@pytest.mark.parametrize("level", LEVELS)
def test_the_same_view_and_seed_give_the_same_move(level):
    deal = after(declaring("7S"), declaring("7S").legal_moves[0])
    north, east, south, west = deal.hands
    bot, swapped = fh.Bot(level, seed=4), replace(deal, hands=(east, north, south, west))
    first = bot.choose(deal.view(WEST))
    bot.choose(fh.Deal.random(seed=1).view(NORTH))
    assert bot.choose(swapped.view(WEST)) == first == fh.Bot(level, seed=4)(deal.view(WEST))


def with_the_hidden_cards_moved(deal, random):
    """Every card that the seat to move cannot see is shuffled, even against the play."""
    you, is_contractor = deal.turn, deal.turn == deal.contractor
    shown = deal.contractor if deal.view(you).open_hand is not None else None
    seats = [seat for seat in range(deal.rules.players) if seat not in (you, shown)]
    is_aside = deal.phase == "auction" or (not is_contractor and len(deal.exchanged) == 1)
    aside = () if not is_aside else deal.exchanged[0] if deal.exchanged else deal.kitty
    pile = [*aside, *(card for seat in seats for card in deal.hands[seat])]
    random.shuffle(pile)
    hands = list(deal.hands)
    for seat in seats:
        hands[seat] = fh.Cards(pile.pop() for _ in hands[seat])
    changes = {"exchanged": (fh.Cards(pile),)} if deal.exchanged else {"kitty": fh.Cards(pile)}
    return replace(deal, hands=tuple(hands), dealt=(), **changes if is_aside else {})


def cards_within(value):
    if isinstance(value, fh.Card):
        return {value}
    if isinstance(value, str | fh.Rules):
        return set()
    parts = value if isinstance(value, tuple | list) else getattr(value, "__dict__", {}).values()
    return {card for part in parts for card in cards_within(part)}


@pytest.mark.parametrize("preset", ["standard", "family", "three-handed"])
def test_no_bot_sees_a_hidden_card(preset):
    """Not in its view, and not by what solving the real deal leaves in memory."""
    random, phases = Random(1), set()
    for deal in played_out(fh.Deal.random(table(preset), 2)).history()[:-1]:
        view, moved = deal.view(deal.turn), with_the_hidden_cards_moved(deal, random)
        if deal.phase == "play" and random.random() < 0.7:
            continue
        others = (hand for seat, hand in enumerate(deal.hands) if seat != deal.turn)
        hidden = {card for hand in others for card in hand} - {*(view.open_hand or ())}
        assert not cards_within(view) & hidden and cards_within(view) >= {*view.hand}
        assert moved.view(deal.turn) == view
        moves = [choice(level, moved) for level in LEVELS]
        if deal.phase == "play":
            fh.solve(deal)
        assert [choice(level, deal) for level in LEVELS] == moves
        phases.add(deal.phase)
    assert phases >= {"auction", "kitty", "play"}


def test_layouts_fit_the_cards_that_were_led():
    """A contractor who holds the joker is less likely to begin with a small trump."""
    deal = declaring("7H", south="JH 5H 9H 8H 7H", north="JK")

    def share_with_the_joker(state):
        known = Knowledge(state.view(WEST))
        layouts = imagined_layouts(known, Chance(1), 600)
        return sum(bool(hands[SOUTH] & known.bits.bit["JK"]) for hands in layouts) / 600

    assert share_with_the_joker(deal.apply("5H")) < share_with_the_joker(deal) - 0.05


@settings(max_examples=40)
@given(any_rules | house_rules(), st.integers(0, 10**6))
def test_what_a_seat_knows_is_true_and_each_imagined_layout_fits_the_play(rules, seed):
    states = [d for d in random_play(fh.Deal.random(rules, seed), seed) if d.phase == "play"]
    for deal in states[::5]:
        known = Knowledge(deal.view(deal.turn))
        for seat, hand in enumerate(deal.hands):
            assert seat == known.seat or not known.bits.of(hand) & ~known.may[seat]
        for layout in imagined_layouts(known, Chance(seed), 2):
            imagined = deal_from_layout(known, layout)
            assert imagined.view(known.seat) == known.view
            assert replays(imagined, deal)


def replays(imagined, real):
    """Whether the cards played so far would all have been legal from the imagined hands."""
    start = next(state for state in real.history() if state.phase == "play")
    hands = list(imagined.hands)
    for trick in (*real.tricks, real.trick):
        for seat, card in zip(trick.seats, trick.cards, strict=False):
            hands[seat] = fh.Cards((*hands[seat], card))
    replayed = after(start._after("", hands=tuple(hands)), *real.moves[len(start.moves) :])
    return replayed.trick == real.trick


def test_layouts_fit_the_auction():
    def trumps_imagined(calls):
        deal = declaring("8H", calls=calls, south="AH KH 9H")
        deal = deal.apply("9H")
        known = Knowledge(deal.view(WEST))
        layouts = imagined_layouts(known, Chance(1), 300)
        return [
            sum((hands[s] & known.bits.trumps).bit_count() for hands in layouts) / 300
            for s in (NORTH, EAST, SOUTH)
        ]

    north, east, south = trumps_imagined("8H pass pass pass")
    assert south > north + 1.5 and south > east + 1.5
    north, east, _ = trumps_imagined("pass pass 7H pass 8H pass pass pass")
    assert north > east + 1


def test_bad_requests_name_their_cause():
    deal = fh.Deal.random(seed=1)
    with pytest.raises(ValueError, match="no level “master”: choose beginner, club or expert"):
        fh.Bot("master")
    with pytest.raises(ValueError, match="not this seat's turn"):
        fh.Bot().choose(deal.view(EAST))
    with pytest.raises(ValueError, match="one seat's view"):
        fh.Bot().choose(deal)
    with pytest.raises(ValueError, match="deal is over"):
        fh.Bot().choose(after(deal, *[Call("pass")] * 4).view(NORTH))


@sound_levels
def test_a_cut_throat_defender_takes_the_trick_that_wins_the_game(level):
    rules = table("three-handed")
    hands = [
        "JK JH JD AH KH QH 10H 9H 8H 7S",
        "KS 9S 7C 8C 9C 10C JC QC KC AC",
        "AS 8S 7D 8D 9D 10D QD KD AD 7H",
    ]
    deal = after(fh.Deal.from_hands(rules, hands), "7H", "pass", "pass", "10S JS QS", "7S", "KS")
    assert choice(level, deal, totals=(0, 0, 490)) == "AS"
    assert choice("club", deal, totals=(0, 0, 0)) == "8S"
