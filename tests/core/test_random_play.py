"""What must hold in any deal, under any rules."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fivehundred as fh
from fivehundred.core.cards import Cards, in_pack_order
from fivehundred.core.rules import PRESETS
from tests.support.positions import any_rules, house_rules, random_play

seeds = st.integers(0, 10**6)


def takes_the_kitty(deal):
    return deal.contract and (deal.rules.misere_kitty or "misere" not in deal.contract)


def every_card(deal):
    handed = zip(deal.exchange, deal.exchanged, strict=False)
    discards = [cards for move, cards in handed if move.to is None]
    kitty = [] if takes_the_kitty(deal) else [deal.kitty]
    places = [*deal.hands, *kitty, *discards, *(t.cards for t in (*deal.tricks, deal.trick))]
    return sorted(card for place in places for card in place)


def redealt(deal, seat, random):
    """The deal with every card that this seat has never seen shuffled among its places."""
    handed = list(zip(deal.exchange, deal.exchanged, strict=False))
    seen = {*deal.hands[seat], *(c for t in (*deal.tricks, deal.trick) for c in t.cards)}
    seen |= {card for move, cards in handed if seat in (move.seat, move.to) for card in cards}
    if seat == deal.contractor and takes_the_kitty(deal):
        seen |= set(deal.kitty)
    early = deal.rules.open_hand == "before-first-lead" and deal.phase != "kitty"
    if deal.contract == "open-misere" and (deal.tricks or early):
        seen |= set(deal.hands[deal.contractor])
    hidden = list(deal.rules.cards.without(seen))
    swap = dict(zip(hidden, random.sample(hidden, len(hidden)), strict=True))

    def moved(cards):
        return in_pack_order(swap.get(card, card) for card in cards)

    return replace(
        deal,
        hands=tuple(map(moved, deal.hands)),
        kitty=moved(deal.kitty),
        exchanged=tuple(map(moved, deal.exchanged)),
        moves=tuple(moved(move) if isinstance(move, Cards) else move for move in deal.moves),
    )


def check_deal(rules, seed):
    random = Random(seed)
    for deal in random_play(fh.Deal.random(rules, seed), seed):
        assert every_card(deal) == sorted(rules.cards)
        assert bool(deal.legal_moves) != deal.is_over
        assert deal.is_over or not any(deal.scores)
        seat = random.randrange(rules.players)
        assert redealt(deal, seat, random).view(seat) == deal.view(seat)
    replayed = fh.Deal.random(rules, seed)
    for move in deal.moves:
        replayed = replayed.apply(str(move))
    assert replayed == deal


@pytest.mark.parametrize("preset", PRESETS)
def test_no_card_is_lost_a_move_exists_and_views_hide_the_rest_in_each_preset(preset):
    for seed in range(30):
        check_deal(PRESETS[preset], seed)


@given(house_rules(), seeds)
def test_no_card_is_lost_a_move_exists_and_views_hide_the_rest_under_house_rules(rules, seed):
    check_deal(rules, seed)


@given(any_rules, seeds)
def test_a_move_is_accepted_exactly_when_it_is_listed(rules, seed):
    for deal in random_play(fh.Deal.random(rules, seed), seed):
        if deal.phase not in ("auction", "play", "nomination"):
            continue
        hand = deal.hands[deal.turn]
        tries = [*hand, *(f"{c}={s}" for c in hand if c.is_joker for s in [*"SCDH", "none"])]
        if deal.phase == "auction":
            tries = ["pass", "double-misere", *rules.heights]
        accepted = set()
        for move in tries:
            try:
                deal.apply(move)
                accepted.add(move)
            except fh.IllegalMoveError as refused:
                assert str(refused).endswith(".")
        assert accepted == set(deal.legal_moves)


@pytest.mark.parametrize("preset", ["standard", "australian", "three-handed", "six-handed-pairs"])
def test_a_whole_game_reaches_a_win_or_the_back_door(preset):
    game = fh.Game(PRESETS[preset])
    for seed in range(200):
        assert game.dealer == (seed - 1) % game.rules.players
        *_, deal = random_play(fh.Deal.random(game.rules, seed, game.dealer), seed)
        game = game.after(deal)
        if game.winners:
            break
    assert game.winners
    assert max(map(abs, game.totals)) >= 500
