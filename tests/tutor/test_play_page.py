import json
from dataclasses import replace

import pytest
from hypothesis import given, settings

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred.core.rules import PRESETS
from fivehundred_tutor.exercises.games import whole_deal
from fivehundred_tutor.exercises.games.whole_deal import WholeDeal
from fivehundred_tutor.formats import records
from fivehundred_tutor.formats.match import MOST_LINES, Match
from fivehundred_tutor.formats.options import Options
from fivehundred_tutor.formats.saved import SavedState
from tests.support.games import at, buttons, finish, seated, shown, take_up, until_my_turn
from tests.support.marks import slow_but_for
from tests.support.positions import SOUTH, after, declaring, house_rules, table
from tests.support.sections import enter


@pytest.mark.parametrize("preset", slow_but_for(["standard", "family", "three-handed"], PRESETS))
def test_a_game_is_played_to_its_end(preset):
    tab, play = seated(rules=PRESETS[preset])
    finish(play)
    while "next-deal" in buttons(play):
        play.pick(["next-deal"])
        finish(play)
    game = play.match.standing
    assert game.winners and "game" in shown(play)["prompt"]
    finale, race = shown(play)["panels"]
    assert finale["won"] == (play.exercise.you % game.rules.sides in game.winners)
    ours = race["runners"][0]["total"]
    assert int(ours.replace("−", "-")) == game.totals[play.exercise.you % game.rules.sides]
    assert seated(tab.flush().storage)[1].match.standing.totals == game.totals


@settings(max_examples=20)
@given(house_rules())
def test_no_hidden_card_reaches_the_table(rules):
    # The counter names every unseen card alike, which tells nothing of where one is.
    _, play = seated(rules=rules, level="beginner", counter=False)
    while not play.exercise.solved:
        deal, you = play.exercise.deal, play.exercise.you
        view, drawn = deal.view(you), json.dumps(shown(play), ensure_ascii=False)
        passed = [card for _, cards in view.exchanged for card in cards]
        for card in {card for hand in deal.hands for card in hand}:
            known = card in (*view.hand, *(view.open_hand or ()), *passed)
            assert known or f'"{card}"' not in drawn, card
        play.pick(play.exercise.solution())


def test_two_deals_with_the_same_result_both_show_and_a_third_is_dealt():
    _, play = seated()
    same = played_out(declaring("7H", south="JK JH JD AH KH QH AS KS 5C 5D"))
    for _ in range(2):
        take_up(play, same)
        play.pick(["next-deal"])
    (sheet,) = [panel for panel in shown(play)["below"] if panel["type"] == "sheet"]
    assert [row["label"] for row in sheet["rows"]] == ["7♥ by you, made"] * 2
    assert shown(play)["topic"].startswith("Deal 3")


def test_going_out_the_back_door_is_said_in_words():
    _, play = seated()
    sunk = played_out(declaring("10NT", south="5S 6S 7S 5C 6C 7C 4D 5D 4H 5H"))
    take_up(play, sunk)
    assert play.scene().prompt == "The other side wins the game."
    assert "your side out the back door" in play.scene().feedback.text


def test_a_reload_returns_to_the_same_card():
    tab, play = seated(pace="fast", level="beginner")
    finish(play, 30)
    _, again = seated(tab.flush().storage)
    assert again.exercise.deal == play.exercise.deal and again.exercise.deal.moves
    assert again.learner.options == Options("beginner", "fast", False)


def test_an_idle_tab_follows_the_game_and_does_not_undo_it():
    tab, play = seated()
    idle_tab, idle = seated(tab.flush().storage)
    finish(play, 30)
    saved = tab.flush().storage["game"]
    until_my_turn(idle)
    assert idle_tab.flush().storage["game"] == saved
    idle_tab.tell("stored", key="game", text=saved)
    assert idle.exercise.deal == play.exercise.deal


def test_a_game_keeps_its_rules_until_a_new_one_is_asked_for():
    tab, play = seated()
    tab.learner.keep_rules(table("family"))
    assert play.exercise.rules == table() and "A new game will use Family" in str(shown(play))
    enter(play.form, "Seats, for a new game", "Six, in three pairs")
    enter(play.form, "Start a new game")
    play.pick(["keep"])
    assert play.exercise.rules == table()
    enter(play.form, "Start a new game")
    play.pick(["deal"])
    assert (len(shown(play)["seats"]), play.exercise.rules.auction) == (6, "one-call")


RULES_1 = (
    "eNpNjsEKwkAMRH9Fcs7CWlvwJ8QPqD0smmpwm5TdtODfm15KLwOZvGGmP2OLDbYXhLSqvFImQNCZBHBMuRLCrCxWAX"
    "u4cX0sMdK1ONR0EaHSShK0hEk3T5acBwfvnj9NR7qLTif5BeNpBzd1dzQqYeRSLVjh59cHiNqH5b1vqNvD9lNnY5WU"
    "Aa0sdBCvGf7uMUW_"
)
VERSION_1 = {
    "table": '{"v":1,"at":1800000000,"level":"expert","pace":"slow","guard":true}',
    "game": json.dumps(
        {"v": 1, "at": 1800000000, "seed": 7, "dealt": 2, "start": [0, 0]}
        | {"rules": RULES_1, "sheet": "7H 2 3 1 4 2,-", "moves": "pass,6S"}
    ),
}


def test_a_version_1_game_still_opens():
    _, play = seated(dict(VERSION_1))
    deal = play.exercise.deal
    assert (play.match.game.totals, deal.moves, deal.dealer) == ((200, 30), ("pass", "6S"), 1)
    assert str(deal.hands[SOUTH]) == "KS 8S QC 7C 8D 6D AH QH JH 7H"
    assert play.learner.options == Options("expert", "slow", True)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("6S", "5S"),
        ("3 1 4 2", "9 9 9 9"),
        ("7H 2", "pass 2"),
        ("[0, 0]", '["a"]'),
        ('"v": 1', '"v": 3'),
    ],
)
def test_a_damaged_game_is_reported_and_left_alone(old, new):
    storage = {"game": (damaged := VERSION_1["game"].replace(old, new))}
    tab, play = seated(storage)
    finish(play, 10)
    assert "“game”" in tab.flush().notices and storage["game"] == damaged


def test_a_very_long_game_stays_small_and_keeps_its_totals():
    match = Match.begin(table("six-handed", target=100_000, back_door=False), 1)
    finished = played_out(match.deal)
    for _ in range(3 * MOST_LINES):
        match = replace(match, deal=finished).next_deal()
    match = replace(match, deal=played_out(match.deal))
    text = records.write("game", SavedState(0, match.as_start()))
    totals = records.read("game", text).start.match().game.totals
    assert len(text) < 4000 and totals == tuple(3 * MOST_LINES * n for n in finished.scores)


def test_undo_goes_back_to_your_own_last_move_and_last_trick_looks_back():
    play = at(start := declaring("7H"))
    play.pick([f"card:{start.legal_moves[0]}"])
    until_my_turn(play)
    now = play.exercise.deal
    play.pick(["last-trick"])
    assert {seat["played"] for seat in shown(play)["seats"]} == set(now.tricks[0].cards)
    play.pick([f"card:{now.legal_moves[0]}"])
    play.pick(["resume"])
    assert play.exercise.deal == now
    play.pick(["undo"])
    assert play.exercise.deal == start


def test_an_illegal_card_is_explained_and_not_played():
    deal = declaring("7H", south="5S 6S AD", west="AS KS")
    play = at(after(deal, "5S", "AS"))
    until_my_turn(play)
    before = play.exercise.deal
    wrong = next(card for card in before.hands[SOUTH] if card not in before.legal_moves)
    play.pick([f"card:{wrong}"])
    assert "you cannot play" in shown(play)["feedback"]["text"] and play.exercise.deal == before


def test_the_coach_can_stop_a_costly_move_and_be_overruled():
    start = fh.Deal.random(table(), 3, dealer=1)
    play = at(start, guard=True)
    play.pick(["call:10NT"])
    assert "10NT looks costly" in shown(play)["feedback"]["text"] and play.exercise.deal == start
    play.pick(["rethink"])
    play.pick(["coach"])
    (advised,) = shown(play)["marks"]
    play.pick([advised])
    assert play.exercise.deal.moves == (advised.removeprefix("call:"),)
    play.pick(["undo"])
    play.pick(["call:10NT"])
    play.pick(["anyway"])
    assert play.exercise.deal.moves == ("10NT",)


@pytest.mark.parametrize("choice", ["watch", "skip"])
def test_one_who_sits_out_can_watch_or_skip(choice):
    deal = after(fh.Deal.random(table("family"), 2), "misere", "pass", "pass", "pass")
    play = at(deal)
    until_my_turn(play)
    assert "You sit out" in play.scene().prompt
    play.pick([choice])
    assert play.exercise.solved == (choice == "skip")
    until_my_turn(play)
    assert play.exercise.deal.is_over


def test_a_bots_nomination_takes_no_telltale_pause():
    north = "JK AS KS QS JS AH KH AD KD AC"
    deal = declaring("7NT", calls="pass pass 7NT pass pass pass", north=north).history()[-2]
    exercise = WholeDeal(deal, SOUTH, Options)
    job = exercise.job()
    job.done(job.work())
    exercise.act(["go"])
    assert exercise.deal.phase == "play" and "joker" not in " ".join(exercise.spoken)


def test_clicks_are_answered_while_a_bot_thinks_and_its_stale_move_is_dropped(slow_host):
    play = at(start := declaring("7H"))
    play.pick([f"card:{start.legal_moves[0]}"])
    play.pick(["go"])
    assert slow_host.waiting and play.exercise.deal != start
    play.pick(["undo"])
    slow_host.finish()
    assert play.exercise.deal == start


def test_a_fault_on_the_worker_shows_on_the_page(monkeypatch):
    play = at(start := declaring("7H"))
    monkeypatch.setattr(whole_deal, "_bot_moves", lambda *_: 1 / 0)
    play.pick([f"card:{start.legal_moves[0]}"])
    assert "ZeroDivisionError" in play.table.error


def test_a_tab_that_missed_the_news_does_not_overwrite_the_game():
    tab, play = seated()
    stale_tab, stale = seated(tab.flush().storage)
    finish(play)
    saved = tab.flush().storage["game"]
    until_my_turn(stale)
    stale.pick(stale.exercise.solution())
    assert stale_tab.flush().storage["game"] == saved and stale.exercise.deal.is_over
