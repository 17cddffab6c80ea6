"""JupyterLab and stock Voilà."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import GameTable, Table, at_the_fast_pace, tables, visit
from tests.browser.slow_phones import GAVE_UP, with_a_stall
from tests.support import servers
from tests.support.servers import ROOT

pytestmark = pytest.mark.slow

TOKEN = "only-for-this-test"


def open_in_lab(page, lab, notebook, workspace=""):
    path = f"lab/workspaces/{workspace or notebook}/tree/{notebook}.ipynb"
    page.goto(f"{lab.url[:-3]}{path}?token={TOKEN}")
    expect(page.get_by_text("| Idle")).to_be_visible()


def run_all_in_lab(page, lab, notebook):
    open_in_lab(page, lab, notebook)
    page.locator('[data-jp-item-name="fivehundred-play"]').click()


# Every style of every part of a table, with the host's style sheets on and then off.
WHAT_LEAKS = """table => {
  const parts = [...table.querySelectorAll(".fh-frame *")];
  const stylesOf = (part) => {
    const styles = getComputedStyle(part);
    return [...styles].filter((name) => !name.startsWith("--"))
      .map((name) => `${part.className} ${name}: ${styles.getPropertyValue(name)}`);
  };
  Object.assign(table.style, { width: "600px" });
  const hosts = [...document.styleSheets].filter((s) => !s.ownerNode.textContent.includes(".fh-"));
  const withThem = parts.flatMap(stylesOf);
  for (const sheet of hosts) sheet.disabled = true;
  const without = new Set(parts.flatMap(stylesOf));
  for (const sheet of hosts) sheet.disabled = false;
  return [...new Set(withThem.filter((style) => !without.has(style)))];
}"""


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    command = [*servers.FIVEHUNDRED, "lab", folder / "mine", "--no-browser", "--port={port}"]
    command += [f"--IdentityProvider.token={TOKEN}", *servers.QUIET_LAB]
    with servers.running(command, folder, "/api") as server:
        yield server


def test_a_lesson_shows_cards_at_once_is_live_after_a_click_and_opens_again(device, lab):
    page = device(1280).new_page()
    open_in_lab(page, lab, "04-bowers")
    picture = page.locator(".jp-OutputArea img").first
    expect(picture).to_be_in_viewport()
    assert "Step(" not in page.locator(".jp-Notebook").inner_text()
    page.locator('[data-jp-item-name="fivehundred-play"]').click()
    expect(page.locator(".fh-table")).to_have_count(10)
    expect(page.get_by_role("heading", name="4. The joker")).to_be_in_viewport()
    *steps, own = tables(page)
    assert steps[0].root.evaluate(WHAT_LEAKS) == []
    for table in steps:
        table.finish()
    expect(page.get_by_role("img", name="9 of 9 steps done")).to_be_attached()
    page.locator(".widget-toggle-buttons").get_by_text("clubs").click()
    expect(own.prompt).to_contain_text("Clubs are trumps")
    page.get_by_role("link", name="follows suit").click()
    expect(page.get_by_role("dialog")).to_contain_text("the suit that was led")
    page.keyboard.press("Escape")
    with page.expect_response(
        lambda reply: reply.request.method == "PUT" and "contents" in reply.url
    ):
        page.keyboard.press("Control+s")
    page.get_by_role("button", name="Next: Bidding").click()
    expect(page.get_by_role("heading", name="5. Bidding")).to_be_visible()
    open_in_lab(page, lab, "04-bowers", workspace="next-day")
    expect(picture).to_be_in_viewport()
    assert "model not found" not in page.locator(".jp-Notebook").inner_text()
    page.close()


def test_bots_move_in_jupyterlab(device, lab):
    page = at_the_fast_pace(device(1280)).new_page()
    run_all_in_lab(page, lab, "play")
    table = GameTable(page, "play")
    table.send(table.control("deal"))
    table.play_on(3)
    expect(table.control("undo")).to_be_enabled()
    page.close()


def test_plain_voila_serves_a_working_lesson(device, tmp_path):
    with servers.stock_voila(ROOT / "lessons", tmp_path) as stock:
        # On a busy machine, Voilà's own template asks for some models before they have come.
        # It is also refused when it ends the kernel of a page that is left.
        allow = (*servers.STOCK_VOILA, "widget model not found", "api/shutdown")
        page = visit(device(allow=allow).new_page(), stock, "04-bowers")
        Table(page, "bowers/order").finish()
        expect(page.get_by_role("heading", name="In Python")).to_be_hidden()
        page.get_by_role("link", name="Home").click()
        page.get_by_role("link", name="5. Bidding").click()
        expect(Table(page, "bidding/promise").prompt).to_be_visible()
        page.close()


def test_tables_live_through_a_stall_in_jupyterlab(device, lab):
    page = with_a_stall(device(1280, allow=GAVE_UP)).new_page()
    run_all_in_lab(page, lab, "03-trumps")
    tables_on_show = page.locator(".fh-table")
    expect(tables_on_show.first).to_be_visible()
    assert page.evaluate("stalled")
    next(tables(page)).finish()
    page.close()


def test_lab_opens_on_the_start_page_which_leads_to_building_the_game(device, lab):
    # JupyterLab asks for each attachment by its bare name before it looks in the notebook.
    page = device(1280, allow=["ERR_UNKNOWN_URL_SCHEME"]).new_page()
    page.goto(f"{lab.url[:-3]}?token={TOKEN}")
    page.get_by_role("link", name="Build the game").click()
    page.locator("p", has_text="Here is the usual first try").scroll_into_view_if_needed()
    counter_example = page.get_by_role("img", name="jack of diamonds", exact=True)
    counter_example.scroll_into_view_if_needed()
    assert counter_example.evaluate("img => img.naturalWidth") > 0
    page.close()
