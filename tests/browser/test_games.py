import json
import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

import fivehundred as fh
from fivehundred.bots.club import played_out
from fivehundred_tutor.formats.match import Match
from tests.browser.driver import (
    GameTable,
    Table,
    at_the_fast_pace,
    check_access,
    fits_the_screen,
    on_the_export,
    press,
    ready,
    stored,
    tap,
    visit,
)
from tests.formats.exports import export
from tests.support.course import FIRST_GAME
from tests.support.games import game_as_stored, stored_game
from tests.support.positions import SOUTH, declaring, table

pytestmark = pytest.mark.slow

SEED = 5
BY_KEYBOARD = ("bid", "discard", "retry")


def with_a_game(profile, match):
    record = game_as_stored(match)
    profile.add_init_script(
        f"if (location.host) localStorage['fivehundred:game'] ??= {json.dumps(record)}"
    )
    return profile


def saved(page):
    return stored_game(page.evaluate(stored("game")))


def drawn(game):
    cards = game.root.locator("[data-card]").evaluate_all("all => all.map(el => el.ariaLabel)")
    return cards, game.root.locator(".fh-heading").inner_text()


def test_a_game_is_played_to_its_end_by_tapping_with_a_reload_in_the_middle(site, device):
    begun = Match.begin(table(deals=2), SEED)
    late = next(deal for deal in played_out(begun.deal).history() if len(deal.tricks) == 8)
    match = Match(SEED, 0, begun.start, begun.game, late)
    page = with_a_game(at_the_fast_pace(device(), "expert"), match).new_page()
    game = GameTable(visit(page, site, "play"), "play")
    game.play_on()
    game.send(game.control("next-deal"))
    game.play_on(5)
    game.wait_for_a_turn()
    before = drawn(game)
    check_access(page)
    page.reload()
    ready(page)
    game.wait_for_a_turn()
    assert drawn(game) == before and "Deal 2" in before[1]
    game.play_on()
    while game.control("next-deal").count():
        game.send(game.control("next-deal"))
        game.play_on()
    expect(game.prompt).to_contain_text("the game")
    assert saved(page).standing.winners and fits_the_screen(page)
    game.send(game.control("review"))
    expect(game.root.get_by_text("trick by trick")).to_be_visible()
    check_access(page)
    expect(visit(page, site, "review").get_by_text("trick by trick")).to_be_visible()


def last_to_play():
    """A game in which South's card ends a trick and wins it, so that South is on turn again."""
    for seed in range(99):
        match = Match.begin(table(), seed)
        states = played_out(match.deal).history()
        for deal, following in pairwise(states):
            if deal.turn == following.turn == SOUTH and 0 < len(deal.tricks) < 3:
                return Match(seed, 0, match.start, match.game, deal), following.moves[-1]
    raise AssertionError("no such game")


def test_a_double_click_plays_one_card_and_undo_takes_it_back(site, device):
    match, card = last_to_play()
    page = with_a_game(at_the_fast_pace(device(1280)), match).new_page()
    game = GameTable(visit(page, site, "play"), "play")
    game.control(f"card:{card}").hover(position={"x": 10, "y": 20})
    for clicks in (1, 2):
        page.mouse.down(click_count=clicks)
        page.mouse.up(click_count=clicks)
        # The slowest second click: the trick has been gathered, and another card lies there.
        expect(game.prompt).to_contain_text("Your lead")
    game.send(game.control("last-trick"))
    expect(game.prompt).to_contain_text("Last trick: you win")
    assert saved(page).deal.moves == (*match.deal.moves, card)
    game.send(game.control("undo"))
    expect(game.control(f"card:{card}")).to_be_visible()


@on_the_export
def test_the_first_game_opens_on_a_bid(site, device):
    page = visit(at_the_fast_pace(device()).new_page(), site, FIRST_GAME.stem)
    first = page.locator(".fh-felt button:not([aria-haspopup])").first.bounding_box()
    assert first["y"] + first["height"] <= 720, "something to tap is on the first screen"
    game = GameTable(page, "first-game/bid")
    game.play_on()
    expect(game.root).to_have_attribute("data-done", "")


def test_the_first_game_can_be_finished_by_tapping_and_by_keyboard(site, device):
    page = visit(at_the_fast_pace(device()).new_page(), site, FIRST_GAME.stem)
    for step in ("bid", "discard", "declare", "defend", "unaided", "retry"):
        game = GameTable(page, f"first-game/{step}", press if step in BY_KEYBOARD else tap)
        game.play_on()
        expect(game.root).to_have_attribute("data-done", "")
    Table(page, "first-game/practice").finish()
    check_access(page)


@on_the_export
def test_a_record_is_pasted_uploaded_saved_and_retried(site, device):
    page = visit(at_the_fast_pace(device()).new_page(), site, "review")
    game, outcome = GameTable(page, "review"), page.locator(".fh-column .fh-message")
    named = table("australian", misere={"name": "<img src=x onerror=alert(1)>"})
    page.get_by_label("Paste a record").fill(
        declaring("7H", named).record().replace("7H pass", "7H <b>")
    )
    page.get_by_role("button", name="Open it").click()
    expect(outcome).to_contain_text("Line 18: West's move “<b>” is refused")
    page.get_by_label("Or choose a file").set_input_files(
        {"name": "big", "mimeType": "text/plain", "buffer": b"x" * 3_000_000}
    )
    expect(outcome).to_contain_text("the limit is 1 MB")

    deal = played_out(declaring("8H", table("australian"), south="JK JH JD AH 9H 6H AS 10S 5C 8D"))
    page.get_by_label("Or choose a file").set_input_files(
        {"name": "a.ptn", "mimeType": "text/plain", "buffer": export(deal).encode("utf-16")}
    )
    game.send(game.root.get_by_role("button", name="Trick 10"))
    expect(game.prompt).to_contain_text(re.compile("Trick (10|9 went)"))
    expect(game.prompt).to_be_in_viewport()
    with page.expect_download() as download:
        game.control("save").click()
    assert fh.read_record(download.value.path().read_bytes()) == deal
    game.send(game.control("retry"))
    game.play_on()
    expect(game.status).to_contain_text("Your side took")
