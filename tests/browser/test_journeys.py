"""The few journeys in a real browser that every test run makes."""

import re

from playwright.sync_api import expect

from tests.browser.driver import (
    NO_NETWORK,
    Table,
    check_access,
    press,
    take_the_lesson,
    until_saved,
    visit,
)
from tests.browser.main_job import do_the_main_job


def test_a_wrong_card_is_explained_beside_cards_that_stay_still(site, phone):
    table = Table(visit(phone, site, "04-bowers"), "bowers/wins")
    where = "el => el.getBoundingClientRect().top + scrollY"
    before = table.card("jack of diamonds").evaluate(where)
    table.send(table.card("ace of hearts"))
    expect(table.status).to_contain_text("Not quite")
    expect(table.status).to_contain_text("(the left bower) is a trump that ranks above the ace")
    expect(table.status).to_contain_text("the ace of trumps beats the bowers")
    expect(table.status).to_be_in_viewport()
    expect(table.card("ace of hearts")).to_have_accessible_name(re.compile("wrong$"))
    assert table.card("jack of diamonds").evaluate(where) == before
    table.send(table.card("jack of diamonds"))
    expect(table.status).to_contain_text("Yes!")
    assert not re.search("[♠♣♦♥]", phone.locator("main").inner_text())


def test_a_lesson_is_finished_by_keyboard_and_the_map_shows_it(site, phone):
    check_access(visit(phone, site, "04-bowers"))
    take_the_lesson(phone, "04-bowers", press, at_the_end=check_access)
    check_access(phone)


def test_a_deal_is_bid_played_and_scored_on_a_phone(site, phone):
    do_the_main_job(phone, site.url, "whole deal")


def test_the_export_answers_and_plays_with_no_network_after_one_visit(exported, device):
    profile = device(allow=NO_NETWORK)
    until_saved(profile.new_page(), exported).close()
    assert exported.bytes <= 6_000_000
    exported.is_down = True
    do_the_main_job(profile.new_page(), exported.url, "last tricks")
