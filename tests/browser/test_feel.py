"""Dragging, sound, the claim, the deal of the day and the way round, in a real browser."""

import pytest
from playwright.sync_api import expect

from fivehundred.bots.club import played_out
from fivehundred.bots.the_rest import Rest, the_rest
from fivehundred_tutor.formats.match import Match
from tests.browser.driver import (
    GameTable,
    at_the_fast_pace,
    check_access,
    on_the_export,
    ready,
    stored,
    visit,
)
from tests.browser.test_games import last_to_play, saved, with_a_game
from tests.support.positions import SOUTH, table

pytestmark = pytest.mark.slow

COUNT_THE_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };"""


def drag(page, control, up):
    box = control.bounding_box()
    x, y = box["x"] + 10, box["y"] + 20
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 15, y - up, steps=4)
    page.mouse.up()


def test_a_card_is_played_by_dragging_it_out_of_the_hand_and_is_heard(site, device):
    match, card = last_to_play()
    page = with_a_game(at_the_fast_pace(device(1280)), match).new_page()
    page.add_init_script(COUNT_THE_NOTES)
    game = GameTable(visit(page, site, "play"), "play")
    drag(page, game.control(f"card:{card}"), up=0)
    expect(game.root.locator("[data-dragged]")).to_have_count(0)
    page.wait_for_timeout(300)
    assert game.prompt.inner_text().startswith("Your turn") and not page.evaluate("notes")
    drag(page, game.control(f"card:{card}"), up=150)
    expect(game.prompt).to_contain_text("Your lead")
    assert saved(page).deal.moves == (*match.deal.moves, card)
    assert page.evaluate("notes")


@on_the_export
def test_the_rest_is_claimed_and_the_deal_ends_in_the_race(site, device):
    matches = (Match.begin(table(), seed) for seed in range(99))
    match = next(
        Match(each.seed, 0, each.start, each.game, deal)
        for each in matches
        for deal in played_out(each.deal).history()
        if the_rest(deal.view(SOUTH)) == Rest.WINS_ALL
    )
    page = with_a_game(device(), match).new_page()
    game = GameTable(visit(page, site, "play"), "play")
    check_access(page)
    game.control("finish").click()
    expect(page.get_by_role("group", name="The race to 500")).to_be_in_viewport(ratio=1)
    check_access(page)


@on_the_export
def test_the_deal_of_the_day_is_played_shared_and_ticked_off(site, device):
    page = visit(at_the_fast_pace(device()).new_page(), site, "deal-of-the-day")
    game = GameTable(page, "deal-of-the-day")
    game.send(game.control("deal"))
    game.play_on()
    lines = page.get_by_label("Share your result").input_value().splitlines()
    assert "expert" in lines[1] and lines[-1].endswith("/deal-of-the-day.html")
    check_access(page)
    page.wait_for_function(stored("streak:deal"))
    page.get_by_role("link", name="home").click()
    expect(page.locator('[data-page="deal-of-the-day"]').get_by_label("done today")).to_be_visible()
    expect(page.locator('[data-page="daily"]').get_by_label("done today")).to_have_count(0)


@on_the_export
def test_the_main_places_are_one_tap_from_a_lesson_and_from_each_other(site, device):
    page = visit(device().new_page(), site, "04-bowers")
    for name in ("Play", "Puzzles", "At the table"):
        tab = page.get_by_role("navigation", name="The site").get_by_role("link", name=name)
        expect(tab).to_be_in_viewport(ratio=1)
        tab.click()
        expect(tab).to_have_attribute("aria-current", "page")
        ready(page)
