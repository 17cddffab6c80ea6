"""The scroll, the focus and an unsent answer come back as the tab left them."""

import json
from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    GameTable,
    Table,
    at_the_fast_pace,
    on_the_export,
    press,
    ready,
    stored,
    visit,
)
from tests.support.servers import eventually

pytestmark = pytest.mark.slow

KEY = "fivehundred:screen"
TOP = "el => el.getBoundingClientRect().top"
CONTROLS = "main :is(button, input, select, textarea):enabled:visible"


def tab_on(profile, width=360):
    page = profile.new_page()
    page.set_viewport_size({"width": width, "height": 640})
    return page


def reload(page):
    page.reload()
    ready(page)


def go_home_and_back(page):
    page.get_by_role("link", name="home").click()
    expect(page.locator(".map")).to_be_visible()
    page.go_back()
    ready(page)


def open_it_again(page):
    address = page.url
    page.get_by_role("link", name="home").click()
    expect(page.locator(".map")).to_be_visible()
    page.goto(address)
    ready(page)


def expect_it_back(control, top):
    expect(control).to_be_focused()
    eventually(lambda: abs(control.evaluate(TOP) - top) < 2)


def after_two_frames(page):
    page.evaluate("new Promise((on) => requestAnimationFrame(() => requestAnimationFrame(on)))")


@pytest.mark.parametrize(
    ("site", "name", "width", "leave"),
    [
        *product(["voila_site"], ["04-bowers", "play", "rules"], [360], [reload]),
        *product(["voila_site"], ["puzzles", "review", "teacher"], [1280], [go_home_and_back]),
        ("exported", "teacher", 360, reload),
        ("exported", "04-bowers", 1280, go_home_and_back),
    ],
    indirect=["site"],
)
def test_every_page_comes_back_as_it_was_left(site, device, name, width, leave):
    page = visit(tab_on(device(width), width), site, name)
    if name == "puzzles":
        (table := Table(page, "puzzles")).send(table.control("hint"))
    page.keyboard.press("Tab")
    controls = page.locator(CONTROLS)
    control = controls.nth(controls.count() * 2 // 3)
    control.focus()
    page.evaluate("scrollBy(0, 90)")
    top = control.evaluate(TOP)
    leave(page)
    expect_it_back(control, top)


@pytest.mark.parametrize(
    ("site", "leave"), [("voila_site", open_it_again), ("exported", reload)], indirect=["site"]
)
def test_cards_lifted_by_keyboard_are_still_lifted_and_can_be_sent(site, device, leave):
    page = visit(tab_on(device()), site, "04-bowers")
    table = Table(page, "bowers/not-its-own-suit", press)
    card = table.control("card:5D")
    table.control("card:JD").focus()
    press(card)
    top = card.evaluate(TOP)
    leave(page)
    expect_it_back(card, top)
    assert table.root.locator("[data-selected]").count() == 1
    expect(card).to_have_attribute("aria-pressed", "true")
    table.send(table.control("confirm"))
    expect(table.status).to_have_attribute("data-tone", "right")


def test_a_typed_number_comes_back_but_only_to_the_same_question(site, phone):
    box = Table(visit(phone, site, "07-scoring"), "scoring/failed").control("number")
    box.fill("26")
    for _ in range(2):
        reload(phone)
        expect(box).to_have_value("26")
        expect(box).to_be_focused()
    phone.add_init_script(
        f"if (location.host) sessionStorage['{KEY}'] ="
        f" sessionStorage['{KEY}'].replace('\"question\":\"', '$&another')"
    )
    reload(phone)
    expect(box).to_be_focused()
    expect(box).to_have_value("")


def test_the_place_is_held_as_the_page_grows_until_the_learner_scrolls(site, phone):
    table = Table(visit(phone, site, "04-bowers"), "bowers/wins")
    table.send(hint := table.control("hint"))
    after_two_frames(phone)
    top = table.root.evaluate(TOP)
    reload(phone)
    grow = "document.querySelector('h1').after(document.createElement('hr'))"
    phone.evaluate(grow)
    expect(hint).to_be_focused()
    expect_it_back(hint, hint.evaluate(TOP) - table.root.evaluate(TOP) + top)
    after_two_frames(phone)
    # As a scroll bar does it, with no other event.
    phone.evaluate("scrollTo(0, 0)")
    after_two_frames(phone)
    phone.evaluate(grow)
    after_two_frames(phone)
    assert phone.evaluate("scrollY") == 0


def test_a_game_that_is_taken_up_does_not_pull_the_page_to_its_table(site, device):
    game = GameTable(page := visit(tab_on(at_the_fast_pace(device())), site, "play"), "play")
    game.send(game.control("deal"))
    game.wait_for_a_turn()
    link = page.locator("main a").last
    link.focus()
    top = link.evaluate(TOP)
    reload(page)
    game.wait_for_a_turn()
    after_two_frames(page)
    expect_it_back(link, top)


@on_the_export
def test_a_new_tab_opens_at_the_step_to_do_next_with_the_focus_there(site, device):
    profile = device()
    Table(visit(tab_on(profile), site, "04-bowers"), "bowers/follows-trumps").finish()
    profile.pages[0].wait_for_function(stored("page:bowers") + "?.includes('not-')")
    prompt = Table(visit(tab_on(profile), site, "04-bowers"), "bowers/not-its-own-suit").prompt
    expect(prompt).to_be_focused()
    expect(prompt).to_be_in_viewport()


def test_a_link_to_part_of_a_page_outranks_the_old_place(site, phone):
    visit(phone, site, "progress").get_by_role("link", name="home").click()
    visit(phone, site, "progress", "#save")
    after_two_frames(phone)
    expect(phone.get_by_role("button", name="Save as a file")).to_be_in_viewport()


def test_only_so_many_pages_are_kept_and_damage_is_passed_over(site, phone):
    place = {"search": "", "anchor": {"landmark": "cell 1", "top": 0}, "focus": None, "drafts": []}
    places = [place | {"path": f"/{number}"} for number in range(100)]
    places += [None, place | {"path": "/voila/render/daily.ipynb", "drafts": [{"selected": 1}]}]
    phone.goto(site.url)
    phone.evaluate(
        f"text => sessionStorage['{KEY}'] = text", json.dumps({"v": 1, "places": places})
    )
    visit(phone, site, "daily").get_by_role("link", name="home").click()
    expect(phone.locator(".map")).to_be_visible()
    kept = json.loads(phone.evaluate(f"sessionStorage['{KEY}']"))["places"]
    assert len(kept) == 40
    assert kept[-1]["path"] == "/voila/render/daily.ipynb"
