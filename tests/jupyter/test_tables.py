"""Table and PuzzleTable as widgets, and the engine's objects as pictures."""

import inspect
import json
import re
from xml.etree import ElementTree

import ipywidgets
import pytest
import traitlets

import fivehundred as fh
import fivehundred_widgets as fw
from fivehundred.core.endings import with_contract
from fivehundred.core.moves import Call
from fivehundred.core.rules import PRESETS
from fivehundred.puzzles.generate import GENERATED, MINED
from fivehundred_tutor.exercises.move_picker import MovePicker
from tests.support.servers import ROOT

DEAL = fh.Deal.random(seed=7, dealer=1)
WHO_WINS = fw.ask.which_card_wins("AH JD KH 4H", trump="H")


def shown(table):
    return table.get_state()["state"]["scenes"][-1]


def tap(table, *picks):
    table._handle_custom_msg({"revision": table.state["revision"], "picks": list(picks)}, [])
    assert not table.error


def make(table, move):
    before = table.deal
    tap(table, *MovePicker().picks_for([move], before))
    if table.deal == before:
        tap(table, f"suit:{move.suit}")


def cards_in(value):
    return set(re.findall(r'"(?:card:)?(JK2?|(?:\d+|[AKQJ])[SCDH])"', json.dumps(value)))


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("seat", [None, "South"])
def test_a_whole_deal_is_played_by_hand_and_stepped_back_through(preset, seat):
    deal = fh.Deal.random(PRESETS[preset], seed=3)
    table, seen, played = fw.Table(deal, seat=seat), [], []
    table.observe(lambda change: seen.append(change.new), "deal")
    while not deal.is_over:
        if "take-the-seat" in shown(table)["pickable"]:
            tap(table, "take-the-seat")
        move = fh.Bot("club").choose(deal.view(deal.turn))
        make(table, move)
        played.append(deal := deal.apply(move))
    assert seen == played
    tap(table, "earlier")
    assert table.deal == table.value == played[-2]


def test_from_one_seat_no_other_card_is_sent_and_bots_take_the_rest():
    table = fw.Table(DEAL, seat="South", bots="club")
    while not (deal := table.deal).is_over:
        if deal.phase == "play" and not deal.contract.is_misere:
            hidden = {card for seat in (0, 1, 3) for card in deal.hands[seat]}
            assert not cards_in(shown(table)) & hidden
        if deal.turn == 2:
            make(table, fh.Bot("club").choose(deal.view(2)))
        else:
            assert not shown(table)["pickable"]
            tap(table, "go")
    assert deal.tricks


def test_bots_take_the_seats_named_and_wait_while_an_earlier_move_is_on_show():
    table = fw.Table(DEAL, bots={"West": lambda view: "10NT"})
    tap(table, "call:pass")
    tap(table, "go")
    assert table.deal.moves == ("pass", "10NT") and "call:pass" in shown(table)["pickable"]
    tap(table, "earlier")
    assert not shown(table)["go_after"]


def test_an_illegal_move_is_explained_and_changes_nothing():
    table = fw.Table(DEAL.apply("7H"))
    tap(table, "call:6S")
    assert "worth" in shown(table)["feedback"]["text"] and table.deal.moves == ("7H",)


@pytest.mark.parametrize(
    "start",
    [
        fh.puzzle("take-the-tricks", seed=1)._start,
        fh.puzzle("misere-ending", seed=2)._start,
        with_contract(DEAL, Call("7H"), 1),
    ],
)
def test_a_deal_that_was_set_out_steps_back_to_its_start(start):
    deal = start
    for _ in range(5):
        deal = deal if deal.is_over else deal.apply(deal.legal_moves[0])
    table = fw.Table(deal)
    for _ in deal.moves:
        tap(table, "earlier")
    assert table.deal == start


def test_setting_a_trait_redraws_and_links_and_interact_work():
    first, second, seen = fw.Table(DEAL), fw.Table(seat=0), []
    ipywidgets.link((first, "deal"), (second, "deal"))
    assert set(shown(second)["hand"]) == set(DEAL.hands[0])
    second.seat = "West"
    assert set(shown(second)["hand"]) == set(DEAL.hands[3])
    ipywidgets.interactive(lambda deal: seen.append(deal), deal=second)
    tap(first, "call:7H")
    assert second.deal == seen[-1] == DEAL.apply("7H")
    tap(first, "earlier")
    tap(first, "later")
    assert second.deal == DEAL.apply("7H")


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("deal", "AH KH", "is not a deal"),
        ("deal", fh.Deal.random(PRESETS["three-handed"]), "no seat “North”"),
        ("seat", 4, "numbered 0 to 3"),
        ("bots", "clever", "beginner, club or expert"),
        ("bots", {"West": 3}, "is not a bot"),
    ],
)
def test_a_wrong_value_is_refused_in_words_and_changes_nothing(name, value, words):
    table = fw.Table(DEAL, seat="North")
    before = shown(table)
    with pytest.raises(fh.NotationError, match=words) as refused:
        setattr(table, name, value)
    assert isinstance(refused.value, traitlets.TraitError)
    assert (table.deal, table.seat, table.bots, shown(table)) == (DEAL, "North", None, before)


def test_an_observers_error_is_shown_as_its_own():
    table = fw.Table(DEAL)
    table.observe(lambda change: 1 / 0, "deal")
    table._handle_custom_msg({"revision": table.state["revision"], "picks": ["call:7H"]}, [])
    assert "observes this table failed. ZeroDivisionError" in table.error
    assert table.deal.moves == ("7H",)


def test_a_puzzle_table_is_set_and_observed():
    table, seen = fw.PuzzleTable(WHO_WINS), []
    table.observe(lambda change: seen.append(change.new), "solved")
    tap(table, "card:JD")
    table.puzzle = puzzle = fh.puzzle("legal-cards", seed=1)
    assert seen == [True, False] and shown(table)["prompt"] == puzzle.question
    for wrong in ("legal-cards", fw.ask.which_card_wins("AH 2H KH 4H")):
        with pytest.raises(fh.NotationError, match=r"not a puzzle|not in the 43-card pack"):
            table.puzzle = wrong
    assert table.puzzle == puzzle and shown(table)["prompt"] == puzzle.question
    with pytest.raises(traitlets.TraitError, match="cannot be set"):
        fw.BotTable("club").deal = DEAL


@pytest.mark.parametrize("kind", [*GENERATED, *MINED])
def test_every_puzzle_draws_itself_and_is_solved_by_setting_that(kind):
    puzzle = fh.puzzle(kind, seed=1, difficulty="easy")
    title = ElementTree.fromstring(puzzle._repr_svg_())[0].text
    assert puzzle.question_on_paper.split()[-1] in title
    assert all(card.name in title for card in getattr(puzzle, "hand", ()))
    table = fw.PuzzleTable(puzzle)
    table.solved = True
    assert table.solved and shown(table)["feedback"]["tone"] == "right"
    table.solved = False
    assert not shown(table)["feedback"]


def test_a_sure_lines_picture_does_not_say_where_the_hidden_cards_are():
    hands = {"South": "KH AS KS", "West": "QH 9D 8D", "North": "6S 7D 6C", "East": "9S 8S 7C"}
    swapped = hands | {"West": hands["East"], "East": hands["West"]}
    one, other = (fh.ending_puzzle(each, "8H", need=3, hidden=True) for each in (hands, swapped))
    assert one._repr_svg_() == other._repr_svg_()


def test_rules_games_and_advice_draw_themselves():
    rules = fh.Rules(target=700, misere={"name": "Mum's"})
    assert all(part in rules._repr_html_() for part in ("<td>520<", "to 700", "Mum&#x27;s"))
    game = fh.Game(totals=(440, 0)).scored("7H", "South", 8)
    assert "North and South: 640, and the game" in game._repr_svg_()
    advice = fh.advise(DEAL.view(2))
    assert str(advice) in ElementTree.fromstring(advice._repr_svg_())[0].text


def test_every_public_name_has_a_docstring_of_its_own():
    reference = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    for module in (fh, fw, fw.ask):
        for name in module.__all__:
            public = getattr(module, name)
            assert public.__doc__ and not public.__doc__.startswith(f"{name}("), name
            for member, value in vars(public).items() if inspect.isclass(public) else ():
                is_code = callable(value) or isinstance(value, property | staticmethod)
                if is_code and re.search(rf"[`.]{member}[`(]", reference):
                    assert inspect.getdoc(getattr(public, member)), f"{name}.{member}"
