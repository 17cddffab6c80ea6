"""Sets at Practise, the puzzle rating, the daily puzzle and the last deals, on a small phone."""

import json

import pytest
from playwright.sync_api import expect

import fivehundred as fh
from tests.browser.driver import (
    Table,
    check_access,
    on_both_hosts,
    on_the_export,
    ready,
    stored,
    visit,
)
from tests.support.fake_browser import Tab

pytestmark = pytest.mark.slow


@pytest.fixture
def small_phone(phone):
    phone.set_viewport_size({"width": 360, "height": 640})
    return phone


@on_the_export
def test_a_set_of_ten_survives_a_reload_and_ends_on_a_summary(site, small_phone):
    page = visit(small_phone, site, "practise")
    practice = Table(page, "practice")
    for number in range(1, 11):
        expect(practice.root).to_contain_text(f"{number} of 10")
        practice.solve()
        practice.send(practice.control("next"))
        if number == 4:
            page.wait_for_function("Object.values(localStorage).join().split('hinted').length > 4")
            page.reload()
            ready(page)
    expect(practice.root.get_by_role("img", name="0 right, 10 with a hint")).to_be_in_viewport()
    expect(practice.root.get_by_role("link")).to_be_in_viewport(ratio=1)
    expect(practice.control("next")).to_be_in_viewport(ratio=1)
    check_access(page)
    practice.send(practice.control("next"))
    expect(practice.root).to_contain_text("1 of 10")


def test_an_answer_moves_the_rating_and_progress_draws_the_trend(site, small_phone):
    puzzles = Table(visit(small_phone, site, "puzzles"), "puzzles")
    expect(puzzles.root).to_contain_text("Finding your level")
    puzzles.send(puzzles.root.locator('button[data-id^="card:"]').first)
    small_phone.wait_for_function(stored("rating"))
    now = json.loads(small_phone.evaluate(stored("rating")))["trail"][-1]
    page = visit(small_phone, site, "progress")
    expect(page.get_by_role("img", name=f"your rating, from 600 to {now}")).to_be_in_viewport()
    check_access(page)


def test_a_finished_daily_puzzle_says_so_on_the_first_screen(site, small_phone):
    daily = Table(visit(small_phone, site, "daily"), "daily")
    daily.solve()
    small_phone.wait_for_function(stored("daily"))
    visit(small_phone, site, "daily")
    expect(daily.root.get_by_text("A new one tomorrow")).to_be_in_viewport(ratio=1)
    expect(daily.status).to_be_in_viewport()


@on_both_hosts
def test_each_past_deal_is_one_tap_from_review(site, small_phone):
    tab, club = Tab({}).hello(), fh.Bot("club")
    for seed, call in enumerate(["6S", "7D", "8H"]):
        deal = fh.Deal.random(fh.Rules(), seed, dealer=3).apply(call)
        while not deal.is_over:
            deal = deal.apply(
                "pass" if deal.phase == "auction" else club.choose(deal.view(deal.turn))
            )
        tab.learner.keep_deal("game", deal)
    page = visit(small_phone, site, "glossary")
    for key, text in tab.flush().storage.items():
        page.evaluate("([key, text]) => (localStorage[key] = text)", [f"fivehundred:{key}", text])
    rows = visit(page, site, "progress").locator(".fh-past-deal")
    expect(rows).to_have_count(3)
    rows.nth(2).click()
    auction = page.locator(".fh-auction")
    expect(auction).to_contain_text("6")
    rows.nth(1).click()
    expect(auction).to_contain_text("7")
    expect(page.locator(".fh-hand")).to_be_in_viewport()
    page.reload()
    expect(auction).to_contain_text("7")
    check_access(page)
