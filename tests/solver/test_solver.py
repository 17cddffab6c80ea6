import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fivehundred as fh
from fivehundred.core.cards import SUITS, Suit
from fivehundred.core.endings import contracted, ending
from fivehundred.core.moves import Call
from fivehundred.core.rules import PRESETS
from fivehundred.tools import build
from tests.support.bridge import dds_values, opened
from tests.support.marks import slow_but_for
from tests.support.positions import NORTH, SOUTH, after, auction, house_rules, table


def minimax(deal, known):
    """The contractor's side's final tricks, by trying every legal move of the engine."""
    sides = deal.rules.sides
    if deal.is_over:
        return sum(deal.won[deal.contractor % sides :: sides])
    key = (deal.hands, deal.trick, deal.won, frozenset(trick.led for trick in deal.tricks))
    if deal.rules.joker_after_void == "barred":
        key += (deal.tricks,)
    if key not in known:
        declaring = (deal.turn - deal.contractor) % sides == 0
        choose = max if declaring != deal.contract.is_misere else min
        known[key] = choose(minimax(deal.apply(move), known) for move in deal.legal_moves)
    return known[key]


def small_ending(rules, random, contract):
    """Few suits, and usually the jokers, so that ranks and the joker's rules decide it."""
    size = {3: 4, 4: random.choice([3, 3, 3, 4]), 6: random.choice([2, 2, 3])}[rules.players]
    jokers = [card for card in rules.cards if card.is_joker and random.random() < 0.7]
    others = [card for card in rules.cards if not card.is_joker]
    others.sort(key=lambda card: random.random() * (1 + SUITS.index(card.suit)))
    pile = random.sample((jokers + others)[: size * rules.players], size * rules.players)
    hands = [pile[seat :: rules.players] for seat in range(rules.players)]
    contractor = random.randrange(rules.players)
    leader = (contractor + random.randrange(2)) % rules.players
    led = random.sample(SUITS, random.choice([0, 2, 3, 4]))
    deal = ending(rules, contract, contractor, hands, leader, led)
    if deal.trump == "NT" and rules.nominates and random.random() < 0.3:
        deal = deal._after("JK=H", joker_suit=Suit("H"))
    for _ in range(random.randrange(len(deal.trick.seats))):
        deal = deal.apply(random.choice(deal.legal_moves))
    return deal


def check_against_minimax(rules, seed):
    random = Random(seed)
    for contract in (Call(f"7{random.choice(SUITS)}"), Call("7NT"), *rules.miseres):
        deal, known = small_ending(rules, random, contract), {}
        expected = {move: minimax(deal.apply(move), known) for move in deal.legal_moves}
        assert fh.solve(deal) == expected, (deal.hands, deal.trick, deal.led_earlier, contract)


@pytest.mark.parametrize("preset", slow_but_for(["standard", "family", "three-handed"], PRESETS))
def test_it_agrees_with_plain_minimax_in_every_preset(preset):
    for seed in range(7):
        check_against_minimax(PRESETS[preset], seed)


@pytest.mark.slow
@pytest.mark.parametrize(
    "house", [{"pack": 45}, {"pack": 46, "joker_any_time": True}, {"joker": "strict", "pack": 43}]
)
def test_it_agrees_with_plain_minimax_where_a_joker_can_be_barred(house):
    rules, random = table("quebec", joker_after_void="barred", **house), Random(1)
    mattered = 0
    for _ in range(60):
        deal = small_ending(
            rules, random, random.choice([Call("7NT"), Call("7NT"), Call("misere")])
        )
        while not deal.is_over:
            values, known = fh.solve(deal), {}
            assert values == {move: minimax(deal.apply(move), known) for move in deal.legal_moves}
            unbarred = replace(deal, rules=rules.replace(joker_after_void="allowed"))
            mattered += values != fh.solve(unbarred)
            deal = deal.apply(random.choice(deal.legal_moves))
    assert mattered


@pytest.mark.slow
@settings(max_examples=25)
@given(house_rules(), st.integers(0, 10**6))
def test_it_agrees_with_plain_minimax_under_house_rules(rules, seed):
    check_against_minimax(rules.replace(lowest_bid=6), seed)


@pytest.mark.parametrize("preset", ["standard", "family"])
def test_it_agrees_with_dds_at_every_card_of_suit_contracts(preset):
    for seed in range(60):
        deal = opened(table(preset), seed, f"7{SUITS[seed % 4]}")
        while len(deal.tricks) < 9:
            assert fh.solve(deal) == dds_values(deal)
            deal = deal.apply(Random(seed).choice(deal.legal_moves))


def test_it_agrees_with_dds_on_each_nomination_of_the_joker():
    deals = [opened(table(), seed, "7NT") for seed in range(60)]
    deals = [deal for deal in deals if deal.phase == "nomination"]
    assert len(deals) > 8
    for deal in deals:
        values = fh.solve(deal)
        assert set(values) == set(deal.legal_moves)
        for suit in SUITS:
            assert values[f"JK={suit}"] == max(dds_values(deal.apply(f"JK={suit}")).values())


@settings(max_examples=60)
@given(house_rules(), st.integers(0, 10**6), st.data())
def test_a_value_is_the_best_of_the_values_that_follow_it(rules, seed, data):
    """From the first lead, where plain minimax cannot go."""
    contract = data.draw(st.sampled_from([Call("8S"), Call("8NT"), *rules.miseres]))
    dealt = fh.Deal.random(rules, seed)
    deal = contracted(rules, contract, NORTH, dealt.hands[NORTH], dealt.kitty)
    random, expected = Random(seed), None
    while not deal.is_over:
        if deal.phase == "kitty" or (len(deal.trick.seats) > 4 and len(deal.tricks) < 4):
            deal = deal.apply(random.choice(deal.legal_moves))
            continue
        values = fh.solve(deal)
        choose = max if (deal.turn % rules.sides == 0) != contract.is_misere else min
        assert expected in (None, choose(values.values()))
        move = random.choice(deal.legal_moves)
        deal, expected = deal.apply(move), values[move]
    assert expected in (None, deal.result.tricks)


def test_a_finesse_is_worth_a_trick_only_through_the_king():
    hands = ["AS QS", "8C 7C", "6S 5S", "KS 7S"]
    assert fh.solve(ending(table(), Call("7H"), SOUTH, hands, SOUTH)) == {"6S": 2, "5S": 2}
    hands[1], hands[3] = hands[3], hands[1]
    assert fh.solve(ending(table(), Call("7H"), SOUTH, hands, SOUTH)) == {"6S": 1, "5S": 1}


def test_what_it_cannot_solve_is_refused_with_the_cause():
    with pytest.raises(fh.SolverError, match="once the auction is over"):
        fh.solve(auction("7H"))
    with pytest.raises(fh.SolverError, match="discard is made"):
        fh.solve(auction("7H pass pass pass"))
    with pytest.raises(fh.SolverError, match=r"too large: with six hands .* these have ten"):
        fh.solve(opened(table("six-handed"), 1, "7H"))
    with pytest.raises(fh.SolverError, match="needs a Deal"):
        fh.solve(opened(table(), 1, "7H").view(0))
    assert fh.solve(after(auction(""), *["pass"] * 4)) == {}


def test_threads_do_not_disturb_each_other():
    deals = [opened(table(), seed, "7H") for seed in range(24)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(fh.solve, deals)) == list(map(fh.solve, deals))


def test_wasmtime_is_loaded_only_when_first_needed():
    program = (
        "import sys, fivehundred as fh\n"
        "deal = fh.Deal.random(seed=1).apply('7H').apply('pass').apply('pass').apply('pass')\n"
        "deal = deal.apply(deal.hands[deal.turn][:3])\n"
        "print('wasmtime' in sys.modules); fh.solve(deal); print('wasmtime' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"False", b"True"]


@pytest.mark.parametrize("source", build.SOURCES, ids=lambda source: source.name)
def test_the_shipped_wasm_is_what_the_source_builds(source, tmp_path):
    build.build(source, tmp_path / "built.wasm")
    rebuilt, shipped = (tmp_path / "built.wasm").read_bytes(), source.with_suffix(".wasm")
    assert rebuilt == shipped.read_bytes(), "run `python3 run.py build`, and commit the file"
