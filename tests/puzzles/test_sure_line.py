"""The proof of a sure line, against a search that deals out every layout."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fivehundred as fh
from fivehundred.core.cards import SUITS, Cards, in_pack_order
from fivehundred.core.endings import ending
from fivehundred.core.moves import Call
from fivehundred.core.seats import sitting_out, south
from fivehundred.puzzles.endings.sure_line import SureLine
from fivehundred.puzzles.mining.bank import shipped
from fivehundred.solver.sure import MOST_STEPS, Proof
from tests.support.positions import SOUTH, any_rules, table


def every_layout(deal, voids, buried):
    you = south(deal.rules)
    others = [seat for seat in deal.trick.seats if seat != you]

    def share(seats, cards, hands):
        if not seats:
            yield replace(deal, hands=tuple(hands))
            return
        seat, *later = seats
        allowed = [card for card in cards if deal.order.suits[card] not in voids.get(seat, ())]
        for hand in combinations(allowed, len(deal.hands[seat])):
            dealt = [*hands[:seat], in_pack_order(hand), *hands[seat + 1 :]]
            yield from share(later, cards.without(hand), dealt)

    unseen = Cards((*buried, *(card for seat in others for card in deal.hands[seat])))
    return list(share(others, unseen, list(deal.hands)))


def reached(deal, need):
    sides, you = deal.rules.sides, south(deal.rules)
    declared = sum(deal.won[deal.contractor % sides :: sides])
    declaring = (you - deal.contractor) % sides == 0
    if deal.contract.is_misere:
        return (declared == 0) == declaring
    return (declared if declaring else len(deal.tricks) - declared) >= need


def one_line_wins(deals, need):
    """These deals look alike to South, who must therefore play the same card in them all."""
    first = deals[0]
    if first.is_over:
        return reached(first, need)
    if first.turn == south(first.rules):
        return any(one_line_wins([d.apply(m) for d in deals], need) for m in first.legal_moves)
    after = defaultdict(list)
    for deal in deals:
        for move in deal.legal_moves:
            after[move].append(deal.apply(move))
    return all(one_line_wins(alike, need) for alike in after.values())


def some_ending(rules, random):
    contract = Call(random.choice(["7H", "7H", "7NT", *map(str, list(rules.miseres)[:1])]))
    contract = Call("7NT") if contract == "double-misere" else contract
    contractor, you = random.randrange(rules.players), south(rules)
    out = sitting_out(rules, contract, contractor)
    if you in out:
        contractor, out = you, sitting_out(rules, contract, you)
    seats = [seat for seat in range(rules.players) if seat not in out]
    size = 3 if len(seats) == 3 else 2
    suits = random.sample(SUITS, 2 + (len(seats) > 4))
    pool = [card for card in rules.cards if card.suit in suits or card.suit is None]
    cards = random.sample(
        [*pool[:3], *random.sample(pool[3:], size * len(seats))], size * len(seats) + 1
    )
    hands = [[cards.pop() for _ in range(size * (s in seats))] for s in range(rules.players)]
    led = random.sample(SUITS, random.choice([0, 3, 4]))
    deal = ending(rules, contract, contractor, hands, random.choice(seats), led)
    often = 0.9 if len(seats) > 4 else 0.3
    voids = {
        seat: {
            s for s in SUITS if not deal.order.in_suit(hands[seat], s) and random.random() < often
        }
        for seat in seats
        if seat != you
    }
    return (
        deal,
        random.randint(1, size),
        voids,
        Cards(cards * (len(seats) < 5 and random.random() < 0.4)),
    )


def compare(rules, seed):
    deal, need, voids, buried = some_ending(rules, Random(seed))
    proof = Proof(deal, south(rules), need, voids, buried, MOST_STEPS)
    layouts = every_layout(deal, voids, buried)
    assert proof.layouts(proof.start) == len(layouts)
    if len(layouts) > 400:
        return None
    sure = proof.is_sure(proof.start)
    assert sure == one_line_wins(layouts, need), (deal.contract, deal.hands, need, voids, buried)
    return sure


@pytest.mark.parametrize("preset", ["standard", "casual", "three-handed"])
def test_the_proof_agrees_with_trying_every_layout(preset):
    assert {compare(table(preset), seed) for seed in range(70)} >= {True, False}


@settings(max_examples=60)
@given(any_rules.filter(lambda rules: rules.players < 6), st.integers(0, 10**6))
def test_it_agrees_under_house_rules(rules, seed):
    compare(rules.replace(lowest_bid=6), seed)


def test_shipped_answers_agree_with_trying_every_layout():
    checked = 0
    for entry in (e for e in shipped("standard") if e.kind == "sure-line"):
        puzzle = entry.open(SureLine, table()) if entry.difficulty == "easy" else None
        if not puzzle or puzzle._proof.layouts(puzzle._proof.start) > 600 or checked == 5:
            continue
        deals = every_layout(puzzle._start, puzzle._shown_voids, puzzle.buried)
        for play in puzzle.trick:
            deals = [deal.apply(play) for deal in deals if play in deal.legal_moves]
        moves = puzzle.deal.legal_moves
        sure = [m for m in moves if one_line_wins([d.apply(m) for d in deals], puzzle.need)]
        assert tuple(sure) == puzzle.answers
        checked += 1
    assert checked == 5


def test_a_guess_is_refused_although_each_layout_can_be_won():
    """West leads the last diamond, and South must guess which king to keep for West's last card."""
    rules, call = table("three-handed"), Call("7NT")
    deal = ending(rules, call, SOUTH, ["AD 7S", "7H 8D", "KS KH"], leader=0)
    layouts = [d.apply("AD") for d in every_layout(deal, {}, Cards()) if "AD" in d.hands[0]]
    layouts = [d.apply("8D") for d in layouts if "8D" in d.hands[1]]
    assert len(layouts) == 2
    assert [max(fh.solve(layout).values()) for layout in layouts] == [1, 1]
    assert not one_line_wins(layouts, need=1)
    with pytest.raises(fh.NotationError, match="No card reaches the goal"):
        SureLine(rules, call, SOUTH, 0, fh.hand("AD 7S 7H 8D KS KH"), 1, tuple(fh.hand("AD 8D")))


def test_every_wrong_card_meets_a_layout_that_fits_and_beats_it():
    for seed in range(25):
        puzzle = fh.puzzle("sure-line", seed=seed)
        for deal in puzzle._main_line:
            if deal.turn != SOUTH or puzzle.outcome(deal) is not None:
                continue
            for play in set(deal.legal_moves) - set(puzzle.working(deal)):
                moved, plays, _ = puzzle.refute(deal, play)
                assert moved.hands[SOUTH] == deal.hands[SOUTH]
                assert [*map(len, moved.hands)] == [*map(len, deal.hands)]
                for seat, voids in puzzle.known_voids(deal).items():
                    assert not any(moved.order.in_suit(moved.hands[seat], s) for s in voids)
                    assert seat == SOUTH or set(moved.hands[seat]) <= set(puzzle.unseen(deal))
                for move in plays:
                    moved = moved.apply(move)
                assert (plays[0], puzzle.outcome(moved)) == (play, False)


def test_a_proof_past_the_limit_is_refused():
    found = fh.puzzle("sure-line", seed=1)
    with pytest.raises(fh.SolverError, match="the limit is 3 steps"):
        replace(found, most_steps=3)
