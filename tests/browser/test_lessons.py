from itertools import product

import pytest
from playwright.sync_api import expect

import fivehundred as fh
from tests.browser.driver import Table, on_both_hosts, ready, take_the_lesson, tap, visit

pytestmark = pytest.mark.slow

TAPPED = ("00-first-deal", "05-bidding")


@pytest.mark.parametrize(
    ("site", "lesson"),
    [*product(["voila_site"], TAPPED), *product(["exported"], ["06-kitty"])],
    indirect=["site"],
)
def test_a_lesson_can_be_finished_by_tapping_on_a_phone(site, phone, lesson):
    take_the_lesson(visit(phone, site, lesson), lesson, tap)


def test_the_left_bower_slides_over_unless_motion_is_reduced(site, device):
    page = device(1280).new_page()
    table = Table(visit(page, site, "04-bowers"), "bowers/switch")
    page.evaluate(
        "() => { const animate = Element.prototype.animate; window.moved = [];"
        "Element.prototype.animate = function (...args) {"
        "moved.push(this.parentElement.dataset.card); return animate.apply(this, args); }; }"
    )
    table.send(table.control("suit:D"))
    assert page.evaluate("moved") == []
    page.emulate_media(reduced_motion="no-preference")
    table.send(table.control("suit:S"))
    order = table.root.locator("[data-card]").evaluate_all("all => all.map(el => el.dataset.card)")
    assert order[:3] == ["JS", "JC", "AS"]
    assert "JC" in page.evaluate("moved")


def test_thirteen_cards_take_two_rows_on_a_phone_and_one_on_a_laptop(site, phone):
    cards = Table(visit(phone, site, "06-kitty"), "kitty/discard").root.locator("[data-card]")
    for width, rows in ((360, 2), (1280, 1)):
        phone.set_viewport_size({"width": width, "height": 720})
        assert len({card.bounding_box()["y"] for card in cards.all()}) == rows


@pytest.mark.parametrize("width", [360, 1280])
def test_only_on_a_phone_is_a_play_confirmed(site, device, width):
    table = Table(visit(device(width).new_page(), site, "09-misere"), "misere/lose-them-all")
    table.card("ten of hearts").click()
    if width == 360:
        expect(table.card("ten of hearts")).to_have_attribute("aria-pressed", "true")
        assert table.root.get_attribute("data-revision") == "0"
        table.send(table.control("confirm"))
    expect(table.status).to_contain_text("wins the trick")


@on_both_hosts
def test_the_map_previous_next_and_continue_lead_the_way(site, phone):
    phone.goto(site.url)
    phone.get_by_role("link", name="1. The pack").click()
    ready(phone)
    first = Table(phone, "pack/first-trick")
    first.send(first.card("ace of hearts"))
    first.control("onward").click()
    expect(phone.get_by_role("heading", name="Make the pack")).to_be_in_viewport()
    phone.get_by_role("link", name="Next ›").click()
    expect(phone.get_by_role("heading", level=1)).to_contain_text("2. Tricks")
    phone.get_by_role("link", name="Previous").click()
    expect(phone.get_by_role("heading", level=1)).to_contain_text("1. The pack")


@on_both_hosts
def test_a_term_is_explained_on_tap(site, phone):
    visit(phone, site, "09-misere").get_by_role("link", name="Misère", exact=True).click()
    expect(phone.get_by_role("dialog")).to_contain_text("A bid to lose every trick")
    phone.get_by_role("button", name="Got it").click()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    assert phone.url.startswith(site.page("09-misere"))


def test_a_streak_grows_and_a_shared_link_opens_the_same_puzzle(site, device):
    page = visit(device().new_page(), site, "puzzles")
    table = Table(page, "puzzles")
    page.get_by_role("button", name="Which card wins").click()
    expect(page.get_by_role("button", name="Which card wins")).to_have_attribute(
        "aria-pressed", "true"
    )
    played = "all => all.map(el => el.dataset.card)"
    for streak in (1, 2):
        trick = table.root.locator("[data-card]").evaluate_all(played)
        table.answer(f"card:{fh.trick_winner(trick, trump='NT')}")
        expect(table.root).to_contain_text(f"Streak {streak}")
        table.send(table.control("next"))
    table.control("share").click()
    friend = device().new_page()
    friend.goto(table.root.get_by_label("A link to this puzzle").input_value())
    shared = Table(friend, "puzzles")
    expect(shared.root).to_contain_text("Shared puzzle")
    cards = [other.root.locator("[data-card]").evaluate_all(played) for other in (table, shared)]
    assert cards[0] == cards[1]
