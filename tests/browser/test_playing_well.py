"""Lessons 11 to 17. Their every step is solved in tests/tutor; here each new table is used."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import (
    GameTable,
    Table,
    at_the_fast_pace,
    check_access,
    on_the_export,
    press,
    take_the_lesson,
    tap,
    visit,
)

pytestmark = pytest.mark.slow


@on_the_export
def test_a_bid_is_charted_and_the_hand_lab_takes_taps_and_typing(site, phone):
    bid = Table(visit(phone, site, "11-what-to-bid"), "what-to-bid/which-suit", press)
    bid.answer("call:7S")
    expect(bid.status).to_contain_text("Costly")
    line = bid.root.get_by_role("group", name="One of the deals")
    expect(line).to_contain_text("spades fails")
    line.get_by_role("button", name="Play the next trick").click()
    expect(line).to_contain_text("Trick 1: you lead")
    expect(line.locator("[data-state=played]")).to_have_count(3)
    check_access(phone)
    bid.root.get_by_role("button", name="Show the numbers").click()
    chart = phone.get_by_role("dialog").get_by_role("group", name="Average points")
    assert "give or take" in chart.aria_snapshot()
    check_access(phone)
    phone.get_by_role("button", name="Got it").click()
    bid.finish()
    lab = Table(phone, "what-to-bid/lab")
    lab.card("six of clubs").click()
    expect(lab.control("confirm")).to_be_disabled()
    lab.card("jack of diamonds").click()
    lab.send(lab.control("confirm"))
    expect(lab.root.locator(".fh-odds")).to_have_count(27)
    check_access(phone)
    lab.send(lab.control("again"))
    expect(lab.card("jack of diamonds")).to_have_attribute("aria-pressed", "true")
    lab.control("text").fill("<img src=x onerror=alert(1)>")
    lab.send(lab.control("typed"))
    expect(lab.status).to_contain_text("<img")
    lab.control("text").fill("JK JH JD AH KH QH 10H 9H 8H 7H")
    lab.send(lab.control("typed"))
    expect(lab.root.get_by_role("img", name="10 hearts: made 100%, +500 points")).to_be_visible()


@on_the_export
def test_a_wrong_line_is_refuted_on_the_table(site, phone):
    sure = Table(visit(phone, site, "14-counting"), "counting/sure-line")
    expect(sure.root.locator(".fh-open")).to_have_count(0)
    sure.answer("card:AS")
    expect(sure.status).to_contain_text("If the cards lie like this")
    expect(sure.root.get_by_role("group", name="West")).to_be_visible()
    check_access(phone)
    sure.finish()


def test_a_lesson_on_playing_well_can_be_finished(site, phone):
    take_the_lesson(visit(phone, site, "14-counting"), "14-counting", tap)


@pytest.mark.parametrize("step", ["declaring/finesse", "defending/guard", "no-trump-play/duck"])
def test_an_open_ending_is_played_by_keyboard(site, phone, step):
    number = {"declaring": 12, "defending": 13, "no-trump-play": 15}[lesson := step.split("/")[0]]
    table = Table(visit(phone, site, f"{number}-{lesson}"), step, press)
    table.finish()
    expect(table.root.locator(".fh-finding")).to_be_visible()
    check_access(phone)


def test_other_tables_are_really_played(site, device):
    page = visit(at_the_fast_pace(device()).new_page(), site, "16-other-tables")
    newly = GameTable(page, "other-tables/double-newly")
    expect(newly.prompt).to_contain_text("Pass five cards to your partner")
    newly.play_on(3)
    for step, seats in (("cut-throat", 3), ("six-handed", 6), ("three-pairs", 6)):
        table = GameTable(page, f"other-tables/{step}")
        expect(table.root.locator(".fh-plate")).to_have_count(seats)
        table.move()
    check_access(page)


def test_graduation_has_a_game_and_reports_on_the_test(site, phone):
    Table(visit(phone, site, "17-graduation"), "graduation/score").finish()
    game = GameTable(phone, "play")
    game.send(game.control("deal"))
    report = Table(phone, "graduation/mistakes")
    report.send(report.control("mark"))
    expect(report.status).to_contain_text("0 of 2")
    check_access(phone)
    report.send(report.control("next"))
    expect(report.root).to_contain_text("Another look: scoring")


def test_a_theme_is_picked_on_the_puzzles_page(site, phone):
    table = Table(visit(phone, site, "puzzles"), "puzzles")
    table.control("settings").click()
    phone.get_by_label("Theme").select_option(label="Making a void")
    expect(table.prompt).to_contain_text("do you discard?")
    expect(phone.get_by_role("combobox", name="Puzzle")).to_have_value("What to discard")
    phone.get_by_role("button", name="Done").click()
    table.solve()
