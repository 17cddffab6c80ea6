import re

import pytest
from playwright.sync_api import expect

import fivehundred as fh
from fivehundred.formats.codes import rules_to_code
from tests.browser.driver import Table, fits_the_screen, on_both_hosts, on_the_export, stored, visit

pytestmark = pytest.mark.slow


def wait_until_stored(page, key):
    page.wait_for_function(stored(key))


def test_a_reload_and_continue_both_return_to_the_same_step(site, phone):
    visit(phone, site, "04-bowers")
    Table(phone, "bowers/follows-trumps").finish()
    trap = Table(phone, "bowers/not-its-own-suit")
    trap.answer("card:9C")
    phone.reload()
    expect(trap.prompt).to_be_in_viewport()
    expect(Table(phone, "bowers/follows-trumps").root).to_have_attribute("data-done", "")
    phone.goto(site.url)
    expect(phone.get_by_role("img", name="1 of 9 steps done")).to_be_visible()
    phone.get_by_role("link", name="Continue The joker and the bowers").click()
    expect(trap.prompt).to_be_in_viewport()


def test_progress_moves_to_another_browser_and_host_by_file_and_by_code(
    site, exported, device, tmp_path
):
    page = visit(device().new_page(), site, "04-bowers")
    Table(page, "bowers/find-right").finish()
    wait_until_stored(page, "page:bowers")
    code = visit(page, site, "progress").get_by_label("Your progress code").input_value()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as a file").click()
    download.value.save_as(tmp_path / "progress.json")
    for by_file, elsewhere in ((True, exported), (False, site)):
        other = visit(device().new_page(), elsewhere, "progress")
        if by_file:
            other.get_by_label("choose a file").set_input_files(tmp_path / "progress.json")
        else:
            for text, outcome in ((code[:-15], "damaged or cut short"), (code, "brought in")):
                other.get_by_label("Paste a code").fill(text)
                other.get_by_role("button", name="Use this code").click()
                expect(other.locator(".fh-message")).to_contain_text(outcome)
        expect(other.locator(".fh-figures")).to_contain_text("1 Steps done")
        expect(other.locator(".fh-message")).to_be_in_viewport()
        wait_until_stored(other, "page:bowers")
        for step, done in (("undo", 0), ("redo", 1)):
            other.locator(f'[data-id="{step}"]').click()
            expect(other.locator(".fh-figures")).to_contain_text(f"{done} Steps done")
        wait_until_stored(other, "step:bowers/find-right")
        other.goto(elsewhere.url)
        expect(other.get_by_role("img", name="1 of 9 steps done")).to_be_visible()


@on_the_export
def test_two_tabs_do_not_undo_each_other(site, device):
    profile = device()
    tabs = [visit(profile.new_page(), site, "04-bowers") for _ in range(2)]
    Table(tabs[0], "bowers/find-right").finish()
    Table(tabs[1], "bowers/follows-trumps").finish()
    for tab in tabs:
        expect(tab.get_by_role("img", name="2 of 9 steps done")).to_be_attached()
    tabs[0].wait_for_function(f"JSON.parse({stored('skill:bowers')}).tries === 2")


def test_switching_to_family_changes_the_lessons_even_in_an_open_tab(site, device):
    profile = device()
    lesson = visit(profile.new_page(), site, "06-kitty")
    page = visit(profile.new_page(), site, "rules")
    page.get_by_role("radio", name="Family").click()
    expect(page.get_by_role("radio", name="Five")).to_be_checked()
    expect(page.locator(".fh-sheet")).to_contain_text("Double Newly (450)")
    expect(Table(lesson, "kitty/discard").prompt).to_contain_text("five cards")
    visit(page, site, "09-misere")
    expect(page.locator(".fh-bar")).to_contain_text("Rules: Family")
    Table(page, "misere/double").finish()
    page.goto(site.url)
    expect(page.locator("#rules-on")).to_have_text("Family")


@on_both_hosts
def test_a_rules_link_lasts_for_the_visit_and_its_words_stay_text(site, device):
    name = "<img src=x onerror=alert(1)>"
    query = f"?rules={rules_to_code(fh.Rules().replace(misere=fh.Misere(name)))}"
    profile = device()
    page = visit(profile.new_page(), site, "rules", query)
    expect(page.locator(".fh-sheet")).to_contain_text(name)
    visit(page, site, "09-misere")
    expect(Table(page, "misere/duck").root).to_contain_text(f"it is called {name}")
    assert page.locator('main img[src="x"]').count() == 0
    other = visit(profile.new_page(), site, "glossary")
    expect(other.locator(".fh-bar")).to_have_text("Rules: Standard")
    page.get_by_role("button", name="Keep these rules").click()
    expect(other.locator(".fh-bar")).to_have_text("Rules: Standard with 1 house rule")


def test_a_bad_link_gets_a_message_and_a_working_page(site, phone):
    visit(phone, site, "puzzles", "?v=1&kind=which-card-wins&rules=oops")
    expect(phone.locator(".fh-notice")).to_contain_text("That link could not be used")
    Table(phone, "puzzles").solve()


@pytest.mark.parametrize(
    ("site", "script", "message"),
    [
        (
            "exported",
            "Object.defineProperty(window, 'localStorage', "
            "{get() { throw new DOMException('', 'SecurityError'); }})",
            "blocking storage, so nothing is being saved",
        ),
        (
            "voila_site",
            "for (let size = 2 ** 23, n = 0; size >= 1; ) "
            "try { localStorage.setItem(n++, 'x'.repeat(size)); } catch { size >>= 1; }",
            "storage is full, so nothing is being saved",
        ),
        ("voila_site", "localStorage['fivehundred:skill:bowers'] ??= '{\"v\":2}'", "newer version"),
    ],
    ids=["blocked", "full", "newer"],
    indirect=["site"],
)
def test_a_lesson_works_and_says_so_when_progress_cannot_be_saved(site, device, script, message):
    profile = device()
    profile.add_init_script(f"if (location.protocol === 'http:') {{ {script} }}")
    page = visit(profile.new_page(), site, "04-bowers")
    Table(page, "bowers/find-right").finish()
    expect(page.locator(".fh-notice")).to_contain_text(message)
    if message == "newer version":
        assert page.evaluate(stored("skill:bowers")) is None


WORDIEST = {
    "auction": "new-suit",
    "raise_own_bid": True,
    "inkles": True,
    "passed_out": "no-trumps",
    "joker": "strict",
    "joker_after_void": "barred",
    "defence_cap": 490,
    "failed_bid": "to-defenders",
}


@pytest.mark.parametrize(
    ("preset", "house"), [("family", WORDIEST), ("quebec", WORDIEST), ("six-handed", {})]
)
def test_the_summary_prints_on_one_sheet(site, phone, preset, house):
    visit(phone, site, "rules", f"?rules={rules_to_code(fh.Rules.preset(preset).replace(**house))}")
    expect(phone.locator(".fh-sheet")).to_contain_text(preset.capitalize())
    phone.get_by_role("button", name="Show more house rules").click()
    expect(phone.get_by_label("Misère: its value", exact=True)).to_be_visible()
    assert fits_the_screen(phone)
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "12mm")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", phone.pdf(format=paper, margin=margin))) == 1
