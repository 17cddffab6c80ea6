"""The page for a game with real cards, and a deal sent to a friend."""

import re

import pytest
from playwright.sync_api import expect

import fivehundred as fh
from fivehundred.bots.club import played_out
from tests.browser.driver import (
    A_MOVE,
    NO_NETWORK,
    GameTable,
    at_the_fast_pace,
    check_access,
    copied_by,
    ready,
    until_saved,
    visit,
)

pytestmark = pytest.mark.slow

NAMES = ["Ann", "<img src=x onerror=alert(1)>"[:20], "Cy", "=Di"]


def control(page, id):
    return page.locator(f'[data-id="{id}"]')


def tap(page, *ids):
    for id in ids:
        control(page, id).click()


def start(page):
    for seat, name in enumerate(NAMES):
        control(page, f"box:name:{seat}").fill(name)
    tap(page, "players")


def test_the_exported_pad_is_one_tap_from_home_and_keeps_a_game_offline(device, exported):
    page = device(allow=NO_NETWORK).new_page()
    page.set_viewport_size({"width": 360, "height": 640})
    until_saved(page, exported)
    page.get_by_role("link", name="At the table").click()
    ready(page)
    start(page)
    tap(page, "by:1", "call:7H")
    control(page, "box:tricks").fill("eleven")
    tap(page, "typed-tricks")
    expect(page.get_by_role("alert").filter(has_text="no side can take eleven")).to_be_in_viewport()
    exported.is_down = True
    page.reload()
    ready(page)
    expect(control(page, "box:tricks")).to_have_value("eleven")
    # The second half of a double tap must not reach the next question.
    control(page, "tricks:8").dblclick(delay=150)
    expect(page.locator(".fh-totals b")).to_have_text(["20", "200"])
    expect(page.locator(".fh-totals bdi").last).to_have_text(f"{NAMES[1]} & =Di")
    expect(page.locator(".fh-pad-sheet tbody")).to_have_count(1)
    expect(page.locator(".fh-desk img")).to_have_count(0)
    tap(page, "tab:coach")
    control(page, "box:hand").fill("JK JH AH 9H 6H AS 8S KD 7C 6C")
    tap(page, "typed-hand", "advise")
    expect(page.locator(".fh-ruling")).to_contain_text("Bid")


def test_each_tool_fits_a_small_phone_and_the_sheet_is_copied_and_printed(phone, site):
    phone.set_viewport_size({"width": 360, "height": 640})
    start(visit(phone, site, "at-the-table"))
    steps = ["by:0", "call:misere", "tricks:10", "tab:bids", "call:misere", "tab:referee"]
    for id in [*steps, "trumps:H", "card:AH", "card:JD", "card:4H"]:
        expect(control(phone, id)).to_be_in_viewport(ratio=1)
        tap(phone, id)
    check_access(phone)
    tap(phone, "card:5S")
    expect(phone.locator(".fh-ruling")).to_contain_text("the left bower")
    expect(phone.locator(".fh-ruling")).to_be_in_viewport(ratio=1)
    tap(phone, "tab:score")
    phone.get_by_text("Share or print the sheet").click()
    check_access(phone)
    phone.get_by_role("button", name="Copy it").click()
    expect(phone.get_by_text("Copied.")).to_be_visible()
    assert "Deal 1: Misère by Ann, failed" in phone.locator("textarea").input_value()
    phone.evaluate("dispatchEvent(new Event('beforeprint'))")
    phone.emulate_media(media="print")
    expect(phone.locator(".fh-print .fh-pad-sheet")).to_be_visible()
    expect(phone.locator(".fh-desk")).to_be_hidden()


def test_a_friend_plays_a_sent_deal_with_no_server_and_compares(exported, device):
    sender = visit(device().new_page(), exported, "review")
    sender.get_by_label("Paste a record").fill(played_out(fh.Deal.random(seed=5)).record())
    sender.get_by_role("button", name="Open it").click()
    expect(sender.get_by_text("Your costliest decisions")).to_be_visible()
    tap(sender, "send")
    link = copied_by(sender.get_by_role("button", name="Copy the link"))
    sender.close()
    friend = at_the_fast_pace(device()).new_page()
    friend.goto(link)
    ready(friend)
    game, compared = GameTable(friend, "friend"), friend.locator(".fh-compared")
    game.send(game.control("deal"))
    while True:
        friend.locator(f"{A_MOVE}, .fh-compared").first.wait_for()
        if compared.count():
            break
        game.move()
    expect(compared).to_contain_text("Trick 10")
    check_access(friend)


AWAKE = """locks = [];
Object.defineProperty(navigator, "wakeLock", {
  value: { request: async () => locks[locks.push({ released: false }) - 1] },
})"""


def test_a_double_tap_writes_one_line_and_the_screen_is_kept_awake(phone, site):
    phone.add_init_script(AWAKE)
    start(visit(phone, site, "at-the-table"))
    control(phone, "by:pass").dblclick(delay=100)
    tap(phone, "by:0", "call:7H", "tricks:8")
    expect(phone.locator(".fh-pad-sheet th button")).to_have_text(
        [re.compile("^Thrown"), re.compile("^1. 7")]
    )
    control(phone, "undo").dblclick(delay=100)
    expect(control(phone, "redo")).to_contain_text("deal 1")
    expect(control(phone, "undo")).to_contain_text("the throw-in")
    assert phone.evaluate("locks.length") == 1
    phone.evaluate(
        "locks[0].released = true; document.dispatchEvent(new Event('visibilitychange'))"
    )
    phone.wait_for_function("locks.length === 2")
