"""A deal played out in C, against the same deal played card by card through the engine."""

from random import Random

import pytest
from hypothesis import given, settings

import fivehundred as fh
from fivehundred.bots.club import club_move
from fivehundred.bots.knowledge import Knowledge
from fivehundred.bots.simulation.playouts import Playouts
from fivehundred.core.chance import Chance
from fivehundred.core.moves import DOUBLE_MISERE, PASS
from fivehundred.core.rules import PRESETS
from tests.support.marks import slow_but_for
from tests.support.positions import after, auction, house_rules, table


def finished(deal, game):
    while not deal.is_over:
        deal = deal.apply(club_move(game.view(deal, deal.turn)))
    return deal


def as_it_lies(deal, game):
    view = game.view(deal, deal.turn)
    known = Knowledge(view)
    return Playouts(known, [[known.bits.of(hand) for hand in deal.hands]])


def disagreements(rules, deals, totals=()):
    """From a bid, from any discard, and from a card part of the way through."""
    game = fh.Game(rules, totals)
    for seed in range(deals):
        random, deal = Random(seed), fh.Deal.random(rules, seed, dealer=seed % rules.players)
        if seed % 2 and "7S" in deal.legal_moves:
            deal = deal.apply("7S")
        bids = [
            call for call in deal.legal_moves if call in rules.contracts and call != DOUBLE_MISERE
        ]
        if not bids:
            continue
        move = random.choice([call for call in bids if call.trump == "NT"] * 3 + bids)
        for stage in ("auction", "kitty", "play"):
            moved = deal.apply(move)
            while moved.phase == "auction":
                moved = moved.apply("pass")
            if as_it_lies(deal, game).tricks(move)[0] != finished(moved, game).result.tricks:
                yield seed, stage
            deal = moved
            for _ in range(random.randrange(1, 14) * (stage == "kitty")):
                following = deal.apply(club_move(deal.view(deal.turn)))
                deal = deal if following.is_over else following
            move = None if deal.is_over else random.choice(deal.legal_moves)


@pytest.mark.parametrize("preset", slow_but_for(["standard", "quebec", "three-handed"], PRESETS))
def test_a_play_out_takes_the_same_tricks(preset):
    assert list(disagreements(PRESETS[preset], 40)) == []


@pytest.mark.parametrize("preset", ["standard", "three-handed", "six-handed-pairs"])
@pytest.mark.parametrize("totals", [(490, 490, 490), (475, 480, 495), (520, -480, 470)])
def test_they_agree_when_a_trick_may_win_the_game(preset, totals):
    rules = PRESETS[preset]
    assert list(disagreements(rules, 20, totals[: rules.sides])) == []


@settings(max_examples=20)
@given(house_rules())
def test_they_agree_under_house_rules(rules):
    assert list(disagreements(rules, 6)) == []


@pytest.mark.parametrize("preset", ["standard", "american", "quebec", "three-handed"])
def test_they_agree_on_a_deal_with_no_contract(preset):
    rules = table(preset, passed_out="no-trumps", joker_after_void="barred")
    for seed in range(40):
        deal = after(fh.Deal.random(rules, seed), *["pass"] * (rules.players - 1))
        end, side = finished(deal.apply(PASS), fh.Game(rules)), deal.turn % rules.sides
        assert as_it_lies(deal, fh.Game(rules)).tricks(PASS)[0] == sum(end.won[side :: rules.sides])


def test_a_pass_plays_the_bid_that_stands_or_nothing():
    deal = auction("pass 7H")
    assert len(set(Playouts.sampled(deal.view(2), Chance(1), 50).tricks(PASS))) > 2
    assert set(Playouts.sampled(auction("pass").view(1), Chance(1), 50).tricks(PASS)) == {0}


def test_a_double_misere_is_refused():
    deal = auction("misere pass", table("family"))
    with pytest.raises(fh.SolverError, match="not simulated"):
        Playouts.sampled(deal.view(2), Chance(1), 1).tricks(DOUBLE_MISERE)
