"""At every decision, all that it needs is in sight, uncovered, large enough, and keeps still."""

import json
from functools import cache
from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from fivehundred.tools.javascript import STATIC, bundle_of
from fivehundred.tools.programs import find
from tests.browser import decisions
from tests.browser.driver import GameTable, at_the_fast_pace, check_access, on_the_export, visit
from tests.support.course import LESSONS
from tests.support.tools import FROM_NPM, need

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("slow_work_is_done_on_the_spot")]

PHONE = (360, 640)
SCREENS = [PHONE, (390, 844), (640, 360), (1280, 720)]
HIDE_NO_STEP = """() => {
  document.querySelector(".fh-page style").remove();
  document.querySelector("lesson-steps").hear({ steps: [], skipped: [] });
}"""


@cache
def drawing_code():
    need(find("esbuild"), FROM_NPM)
    return bundle_of(STATIC / "main.js", "--global-name=fivehundred")


def measuring(device, site, page_name, screen=PHONE):
    """The exported site shows a page's tables before Python comes, and here it never does."""
    width, height = screen
    page = device(width, has_touch=width < 900).new_page()
    page.set_viewport_size({"width": width, "height": height})
    if site.is_exported:
        page.add_init_script("Worker = class extends EventTarget { postMessage() {} }")
        page.goto(site.page(page_name))
        page.locator(".fh-page").wait_for(state="attached")
        page.wait_for_function("!document.querySelector('.site-widget:not(:has(.fh))')")
    else:
        visit(page, site, page_name)
    page.add_script_tag(content=drawing_code())
    page.add_script_tag(path=Path(__file__).with_name("in_sight.js"), type="module")
    page.wait_for_function("'faultsOf' in globalThis")
    return page


def faults(page, tables):
    # As text, since Playwright's own encoding of a scene takes longer than laying it out.
    measure = "text => faultsOf(JSON.parse(text))"
    return [fault for table in tables for fault in page.evaluate(measure, json.dumps(table))]


@pytest.mark.parametrize("screen", SCREENS, ids=str)
@on_the_export
def test_each_turn_of_a_deal_and_its_review(site, device, screen):
    assert faults(measuring(device, site, "play", screen), decisions.games()) == []


@pytest.mark.parametrize("screen", SCREENS, ids=str)
def test_each_puzzle_kind(site, device, screen):
    page = measuring(device, site, "puzzles", screen)
    # Other seatings fit the larger phone if they fit the smaller.
    for preset in (
        ["standard"] if screen == (390, 844) else ["standard", "three-handed", "six-handed"]
    ):
        assert faults(page, decisions.puzzles(preset)) == []


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
@on_the_export
def test_each_step_of_a_lesson_is_one_screen(site, device, lesson):
    page = measuring(device, site, lesson.stem)
    page.evaluate(HIDE_NO_STEP)
    for (width, height), preset in [*product(SCREENS, ["standard"]), (PHONE, "family")]:
        page.set_viewport_size({"width": width, "height": height})
        assert faults(page, decisions.lesson_steps(lesson, preset)) == [], (width, preset)


def test_the_deals_hold_every_kind_of_decision():
    scenes = [scene for table in decisions.games() for scene in table["scenes"]]
    mine = [scene for scene in scenes if scene["pickable"] and scene["look"] == "game"]
    assert {len(scene["seats"]) for scene in mine} == {3, 4, 6}
    assert {"call:pass", "suit:H", "watch"} <= {id for scene in mine for id in scene["pickable"]}
    assert {13, 15, 16} <= {len(scene["hand"]) for scene in mine}
    defending_in_the_open = [s for s in mine if any(seat["cards"] for seat in s["seats"])]
    coached = [s for s in defending_in_the_open if s["feedback"]]
    assert {len(scene["seats"]) for scene in coached} == {3, 4, 6}


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (".fh-frame { --height: 700px !important }", "off the screen"),
        (".fh-hand { display: none !important }", "cannot be seen"),
        (".fh-bids { translate: 0 60px }", "spills out"),
        (".fh-bid-row + .fh-bid-row { margin-top: -20px }", "covers"),
        (".fh-bid { min-height: 0 !important; height: 20px }", "too small"),
        (".fh-stage { direction: rtl }", "out of their seat"),
        (".fh-portrait { display: none }", "has no face"),
        (".fh-frame:has(.fh-status p) .fh-hand { padding-bottom: 9px }", "moved"),
    ],
)
@on_the_export
def test_a_bad_layout_would_be_noticed(site, device, damage, fault):
    page = measuring(device, site, "play")
    page.add_style_tag(content=damage)
    auction = {"step": "damaged", "scenes": decisions.games()[0]["scenes"][:6]}
    assert fault in " ".join(faults(page, [auction]))


def test_a_bid_is_picked_by_tricks_and_suit_with_the_chart_a_tap_away(site, device):
    game = GameTable(visit(at_the_fast_pace(device()).new_page(), site, "play"), "play")
    game.send(game.control("deal"))
    game.wait_for_a_turn()
    bids = game.root.locator('[data-id^="call:"]:visible')
    assert bids.count() == 8
    game.control("all-bids").click()
    assert bids.count() == 28
    game.control("all-bids").click()
    game.control("tricks:9").click()
    game.control("call:9H").click()
    game.control("tricks:10").click()
    expect(game.control("confirm")).to_be_disabled()
    game.control("call:10NT").click()
    game.send(game.control("confirm"))
    expect(game.root.locator(".fh-auction")).to_contain_text("10NT")


def test_the_settings_wait_behind_one_button(site, phone):
    game = GameTable(visit(phone, site, "play"), "play")
    level = phone.get_by_label("The opponents", exact=True)
    expect(level).to_be_hidden()
    game.control("settings").click()
    level.select_option("Expert")
    check_access(phone)
    phone.get_by_role("button", name="Done").click()
    expect(level).to_be_hidden()
    expect(game.root).to_contain_text("Opponents: expert. Partner: club")


@pytest.mark.parametrize("name", ["04-bowers", "play", "rules", "progress", "teacher"])
def test_dark_mode_and_text_at_twice_the_size(site, device, name):
    page = visit(device(color_scheme="dark").new_page(), site, name)
    ground = page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/g)")
    assert max(map(int, ground)) < 60
    check_access(page)
    page.add_style_tag(content="html { font-size: 200% }")
    check_access(page)
    assert (
        page.evaluate("parseFloat(getComputedStyle(document.querySelector('.fh')).fontSize)") == 32
    )
