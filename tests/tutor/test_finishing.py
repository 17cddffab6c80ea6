"""Claiming the rest of a deal, and what a game's table adds: the race, the counter and sound."""

import pytest

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred.bots.the_rest import Rest, the_rest
from fivehundred_tutor.scenes.race import race
from tests.support.games import at, finish, seated, shown, take_up
from tests.support.positions import SOUTH, table
from tests.support.sections import enter


def turn_where(fits):
    for seed in range(200):
        for deal in played_out(fh.Deal.random(table(), seed)).history():
            if deal.turn == SOUTH and deal.phase == "play" and fits(deal):
                return deal
    raise AssertionError("no such turn")


def offering(rest):
    return turn_where(lambda deal: len(deal.tricks) < 8 and the_rest(deal.view(SOUTH)) == rest)


def test_a_claim_plays_real_cards_and_takes_every_trick():
    deal = offering(Rest.WINS_ALL)
    play = at(deal)
    assert [choice["label"] for choice in shown(play)["choices"]] == ["Claim the rest"]
    play.pick(["finish"])
    end = play.exercise.deal
    assert end.is_over and fh.read_record(end.record()) == end
    assert {trick.taker % 2 for trick in end.tricks[len(deal.tricks) :]} == {SOUTH % 2}
    assert play.learner.finished_deal("game").text == end.record()


def test_the_offer_may_be_ignored():
    deal = offering(Rest.NO_CHOICE)
    play = at(deal)
    assert [choice["label"] for choice in shown(play)["choices"]] == ["Play it out"]
    play.pick([f"card:{deal.legal_moves[0]}"])
    assert len(play.exercise.deal.moves) == len(deal.moves) + 1


def test_nothing_is_offered_where_there_is_a_decision():
    play = at(turn_where(lambda deal: not deal.tricks))
    play.pick(["finish"])
    assert not shown(play)["choices"] and not play.exercise.deal.tricks


def test_a_reload_in_the_middle_of_a_claim_finishes_it(slow_host):
    tab, play = seated()
    take_up(play, offering(Rest.WINS_ALL)).pick(["finish"])
    assert shown(play)["awaited"] and not play.exercise.solved
    _, again = seated(dict(tab.flush().storage))
    slow_host.finish()
    assert again.exercise.solved


def test_the_counter_shows_just_the_unseen_cards_and_can_be_put_away():
    deal = turn_where(lambda deal: len(deal.tricks) == 4 and deal.trump != "NT")
    play = at(deal)
    (grid,) = (block for block in shown(play)["below"] if block["type"] == "cards")
    seen = {*deal.hands[SOUTH], *deal.trick.cards, *(c for t in deal.tricks for c in t.cards)}
    seen |= set(deal.exchanged[0]) if deal.contractor == SOUTH else set()
    assert {card for row in grid["rows"] for card in row} == set(deal.rules.cards) - seen
    assert shown(play)["note"].startswith("Unseen trumps: ")
    enter(play.form, "The card counter", "Put away")
    assert not shown(play)["note"] and grid not in shown(play)["below"]


def test_a_card_that_may_not_be_played_is_dimmed_and_says_why():
    deal = turn_where(lambda deal: len(deal.legal_moves) < len(deal.hands[SOUTH]))
    play = at(deal)
    refused = [f"card:{card}" for card in deal.hands[SOUTH] if card not in deal.legal_moves]
    assert shown(play)["dimmed"] == refused
    assert play.pick(refused[:1])[-1].feedback.tone == "wrong"


def test_sound_follows_the_play_until_it_is_switched_off():
    play = at(turn_where(lambda deal: len(deal.trick.cards) == 3 and not deal.tricks))
    assert shown(play)["sound"] == "card"
    play.pick(play.exercise.solution())
    is_ours = play.exercise.deal.tricks[0].taker % 2 == SOUTH % 2
    assert shown(play)["sound"] == ("our-trick" if is_ours else "their-trick")
    enter(play.form, "Sound and vibration", "Off")
    finish(play)
    assert shown(play)["sound"] == ""


@pytest.mark.parametrize(
    ("before", "after", "zero", "ours"),
    [
        ((0, 0), (200, 30), 0, (0, 0.4)),
        ((100, 0), (-200, 30), 0.5, (0.6, 0.3)),
        ((400, 0), (700, 30), 0, (0.8, 1)),
    ],
)
def test_the_race_runs_from_the_old_total_to_the_new(before, after, zero, ours):
    panel = race(fh.Game(table(), after), before, SOUTH)
    first = panel["runners"][0]
    assert (panel["zero"], (first["start"], first["end"])) == (zero, ours)
    assert first["name"] == "Your side"
