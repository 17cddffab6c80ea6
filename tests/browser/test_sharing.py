"""Links, printouts and copies of progress."""

import json

import pytest
from playwright.sync_api import expect

from fivehundred.formats.codes import rules_from_code
from tests.browser.driver import Table, check_access, copied_by, stored, tap, visit

pytestmark = pytest.mark.slow


def tap_as_in_safari(button):
    """Its buttons do not take the focus from a box."""
    button.dispatch_event("click")


@pytest.mark.parametrize(
    ("site", "use"), [("voila_site", tap), ("exported", tap_as_in_safari)], indirect=["site"]
)
def test_a_target_just_typed_is_copied_and_printed(site, phone, use):
    phone.add_init_script("print = () => (printed = document.querySelector('.fh-sheet').innerText)")
    target = visit(phone, site, "rules").get_by_role("textbox", name="How many points")
    target.fill("300")
    link = copied_by(phone.get_by_role("button", name="Copy the link"), use)
    assert rules_from_code(link.partition("rules=")[2]).target == 300
    target.fill("730")
    use(phone.get_by_role("button", name="Print the sheet"))
    assert "730" in phone.wait_for_function("window.printed").json_value()
    expect(phone.get_by_text("Copied.")).to_have_count(0)


def test_a_link_that_only_this_computer_can_open_says_so(site, phone):
    Table(visit(phone, site, "puzzles"), "puzzles").control("share").click()
    warning = phone.get_by_text("Only this computer can open this link")
    expect(warning).to_be_in_viewport()
    expect(warning).to_contain_text("bin/fivehundred --host 0.0.0.0")
    check_access(phone)
    expect(visit(phone, site, "rules").get_by_text("Only this computer")).to_be_visible()


def test_the_browser_is_asked_to_keep_storage_once_there_is_something_in_it(site, phone):
    phone.add_init_script("asked = 0; navigator.storage.persist = async () => Boolean(++asked)")
    table = Table(visit(phone, site, "04-bowers"), "bowers/find-right")
    assert phone.evaluate("asked") == 0
    table.finish()
    phone.wait_for_function(stored("step:bowers/find-right"))
    assert phone.evaluate("asked") == 1


def test_home_promises_only_what_is_ahead_and_offers_a_copy_after_a_part(site, phone):
    phone.goto(site.url)
    promise, offer = phone.locator("#promise"), phone.get_by_role("link", name="Save a copy")
    expect(promise).to_contain_text("Learn the card game")
    expect(offer).to_be_hidden()
    promises = ["finished Part 1, and are ready", "finished Part 2", "finished the whole course"]
    for part, said in enumerate(promises):
        lessons = phone.locator("#lessons ol").nth(part).locator("a")
        steps = " ".join(lessons.evaluate_all("all => all.map(el => el.dataset.steps)")).split()
        for step in steps:
            expect(promise).not_to_contain_text(said)
            phone.evaluate(
                f"localStorage['fivehundred:step:{step}'] = {json.dumps(json.dumps({'v': 1}))};"
                "dispatchEvent(new Event('storage'))"
            )
        expect(promise).to_contain_text(said)
    check_access(phone)
    offer.click()
    expect(phone.get_by_role("button", name="Save as a file")).to_be_in_viewport()
    expect(
        visit(phone, site, "10-first-game").get_by_role("link", name="Save a copy")
    ).to_be_visible()
