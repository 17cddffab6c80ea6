"""A lesson shows one step a screen, and is still a whole page in print and with no JavaScript."""

import pytest
from playwright.sync_api import expect

import fivehundred as fh
from fivehundred.formats.codes import rules_to_code
from tests.browser.driver import Table, check_access, on_both_hosts, on_the_export, ready, visit

pytestmark = pytest.mark.slow


def headings(page):
    return page.locator("main h2:visible")


def go(page, way):
    page.get_by_role("button", name=f"{way} a step").click()


@on_both_hosts
def test_an_address_opens_its_step_and_back_and_continue_go_through_them(site, phone):
    visit(phone, site, "04-bowers", "#bowers/wins")
    expect(headings(phone)).to_contain_text(["Look twice at every jack"])
    expect(headings(phone)).to_have_count(1)
    bar = phone.get_by_role("progressbar", name="This lesson")
    expect(bar).to_have_attribute("aria-valuetext", "Step 5 of 9")
    table = Table(phone, "bowers/wins")
    table.answer("card:JD")
    expect(bar.locator("[data-done]")).to_have_count(1)
    table.control("onward").click()
    expect(headings(phone)).to_contain_text(["It follows a trump lead"])
    expect(phone.locator(":focus")).to_contain_text("It follows a trump lead")
    go(phone, "Back")
    phone.reload()
    ready(phone)
    expect(table.status).to_have_attribute("data-tone", "right")
    expect(table.control("onward")).to_be_in_viewport(ratio=1)
    check_access(phone)


@on_the_export
def test_the_end_of_a_lesson_leads_back_to_a_step_that_is_not_done(site, phone):
    visit(phone, site, "04-bowers", "#end").get_by_role("button", name="Go to step 1").click()
    expect(phone.get_by_text("Tap the right bower.")).to_be_in_viewport()


@on_the_export
def test_home_leads_back_to_the_step_to_do_next(site, phone):
    Table(visit(phone, site, "04-bowers"), "bowers/wins").answer("card:JD")
    phone.get_by_role("link", name="home").click()
    phone.get_by_role("link", name="Continue").click()
    expect(headings(phone)).to_contain_text(["It follows a trump lead"])


@on_both_hosts
def test_the_longer_explanation_waits_behind_its_title(site, phone):
    visit(phone, site, "04-bowers", "#bowers/find-left")
    more = phone.get_by_text("Hearts and diamonds are red")
    expect(more).to_be_hidden()
    phone.get_by_text("The bowers for each suit").click()
    expect(more).to_be_visible()


def test_a_long_answer_takes_the_words_room_and_they_can_be_read_again(site, phone):
    phone.set_viewport_size({"width": 360, "height": 640})
    table = Table(visit(phone, site, "11-what-to-bid"), "what-to-bid/raise")
    words = phone.get_by_text("is to bid higher in your partner's suit")
    expect(words).to_be_in_viewport()
    table.answer("call:pass")
    expect(words).to_be_hidden()
    check_access(phone)
    phone.get_by_role("button", name="Read the step again").click()
    phone.evaluate("new Promise((on) => requestAnimationFrame(() => requestAnimationFrame(on)))")
    expect(words).to_be_in_viewport()


def test_a_step_that_the_table_does_not_play_is_passed_over(site, phone):
    visit(phone, site, "09-misere", "#misere/double")
    expect(headings(phone)).to_contain_text(["Your turn"])
    go(phone, "Back")
    expect(headings(phone)).not_to_contain_text(["Both partners at once"])
    family = f"?rules={rules_to_code(fh.Rules.preset('family'))}"
    visit(phone, site, "09-misere", f"{family}#misere/double")
    expect(headings(phone)).to_contain_text(["Both partners at once"])
    expect(Table(phone, "misere/double").root).to_contain_text("Double Newly is worth 450")


@on_both_hosts
def test_the_whole_lesson_shows_on_request_in_print_and_with_no_javascript(site, device):
    page = visit(device().new_page(), site, "04-bowers", "#bowers/wins")
    page.emulate_media(media="print")
    whole = headings(page).count()
    assert whole >= 8
    page.emulate_media(media="screen")
    page.get_by_role("link", name="Show the whole lesson").click()
    expect(headings(page)).to_have_count(whole)
    plain = device(java_script_enabled=False).new_page()
    plain.goto(site.page("04-bowers"))
    assert headings(plain).count() >= 8
