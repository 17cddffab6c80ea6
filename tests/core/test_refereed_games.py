"""Random games under random rules, held move by move to a referee that was written apart."""

from dataclasses import asdict
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import fivehundred as fh
from fivehundred.core.rules import PRESETS
from fivehundred.formats.codes import rules_from_code, rules_to_code
from tests.support.game_referee import MISERES, GameReferee
from tests.support.positions import house_rules

# Where nothing is taken away and nobody makes a random bid, a game may have no end.
MOST_DEALS = 25


class RandomPlayers:
    def __init__(self, deal, random):
        self.deal, self.random = deal, random
        self.passes = random.choice([4, 12, 60])

    def hand_of(self, seat):
        return [str(card) for card in self.deal.hands[seat]]

    def choose(self, seat, legal):
        assert (self.deal.turn, set(map(str, self.deal.legal_moves))) == (seat, legal)
        choices = sorted(legal)
        if "pass" in legal:
            no_trumps = [call for call in choices if call in (*MISERES, "7NT")]
            choices = ["pass"] * self.passes + [*map(str, self.deal.legal_moves[1:8]), *no_trumps]
        move = self.random.choice(choices)
        self.deal = self.deal.apply(move)
        return move

    def give_up(self, seat, size):
        assert self.deal.turn == seat
        self.deal = self.deal.apply(self.random.sample(self.hand_of(seat), size))


def as_reported(game, deal):
    """The game after the same deal, from what players with real cards would say of it."""
    sides = game.rules.sides
    tricks = [sum(deal.won[side::sides]) for side in range(sides)]
    if deal.contract is None:
        return game.scored("pass", tricks=tricks if deal.tricks else None)
    if sides == 2 or sum(tricks) < 10:
        tricks = tricks[deal.contractor % sides]
    return game.scored(deal.contract, by=deal.contractor, tricks=tricks)


def play_a_game(rules, seed):
    random = Random(seed)
    totals = random.choices([0, 0, rules.target - 60, rules.target - 20], k=rules.sides)
    game, referee = fh.Game(rules, totals), GameReferee(asdict(rules), totals)
    while not game.winners and len(game.sheet) < MOST_DEALS:
        players = RandomPlayers(fh.Deal.random(rules, random.getrandbits(30), game.dealer), random)
        referee.referee_a_deal(players)
        deal = players.deal
        assert deal.is_over and list(deal.scores) == referee.scores
        reported, game = as_reported(game, deal), game.after(deal)
        for each in (game, reported):
            assert (list(each.totals), list(each.winners)) == (referee.totals, referee.winners)
            assert each.dealer == referee.dealer
    assert fh.read_record(deal.record()) == deal
    return game


@pytest.mark.parametrize("preset", PRESETS)
def test_each_preset_is_played_to_the_end_as_the_referee_says(preset):
    assert any([play_a_game(PRESETS[preset], seed).winners for seed in range(6)])  # noqa: C419


@settings(max_examples=250)
@given(house_rules(), st.integers(0, 10**6))
def test_house_rules_are_played_to_the_end_as_the_referee_says(rules, seed):
    assert rules_from_code(rules_to_code(rules)) == rules
    play_a_game(rules, seed)
