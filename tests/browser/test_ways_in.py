"""JupyterLab and stock Voilà."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import GameTable, Table, at_the_fast_pace, tables, visit
from tests.browser.slow_phones import GAVE_UP, with_a_stall
from tests.support import servers
from tests.support.servers import ROOT

pytestmark = pytest.mark.slow

TOKEN = "only-for-this-test"


def run_all_in_lab(page, lab, notebook):
    page.goto(f"{lab.url[:-3]}lab/workspaces/{notebook}/tree/{notebook}.ipynb?token={TOKEN}")
    expect(page.get_by_text("| Idle")).to_be_visible()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    command = [*servers.FIVEHUNDRED, "lab", folder / "mine", "--no-browser", "--port={port}"]
    command += [f"--IdentityProvider.token={TOKEN}", *servers.QUIET_LAB]
    with servers.running(command, folder, "/api") as server:
        yield server


def test_a_lesson_can_be_finished_in_fivehundred_lab(device, lab):
    page = device(1280).new_page()
    run_all_in_lab(page, lab, "04-bowers")
    expect(page.locator(".fh-table")).to_have_count(9)
    for table in tables(page):
        table.finish()
    expect(page.get_by_role("img", name="9 of 9 steps done")).to_be_attached()
    page.get_by_role("link", name="follows suit").click()
    expect(page.get_by_role("dialog")).to_contain_text("the suit that was led")
    page.close()


def test_an_unrun_lesson_shows_no_code_in_jupyterlab(device, lab):
    page = device(1280).new_page()
    page.goto(f"{lab.url[:-3]}lab/workspaces/unrun/tree/02-tricks.ipynb?token={TOKEN}")
    notebook = page.locator(".jp-Notebook")
    expect(notebook.get_by_text("A card table appears here.").first).to_be_visible()
    expect(notebook).to_contain_text("The highest card wins", use_inner_text=True)
    shown = notebook.inner_text()
    assert not any(secret in shown for secret in ("Step(", "AS 9D", "Ignore every card"))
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
        allow = (*servers.STOCK_VOILA, "widget model not found")
        page = visit(device(allow=allow).new_page(), stock, "04-bowers")
        Table(page, "bowers/order").finish()
        page.close()


def test_tables_live_through_a_stall_in_jupyterlab(device, lab):
    page = with_a_stall(device(1280, allow=GAVE_UP)).new_page()
    run_all_in_lab(page, lab, "03-trumps")
    tables_on_show = page.locator(".fh-table")
    expect(tables_on_show.first).to_be_visible()
    assert page.evaluate("stalled")
    tables(page)[0].finish()
    page.close()


def test_lab_opens_on_the_start_page_which_leads_to_building_the_game(device, lab):
    page = device(1280).new_page()
    page.goto(f"{lab.url[:-3]}?token={TOKEN}")
    page.get_by_role("link", name="Build the game").click()
    page.locator("p", has_text="Here is the usual first try").scroll_into_view_if_needed()
    counter_example = page.get_by_role("img", name="jack of diamonds", exact=True)
    counter_example.scroll_into_view_if_needed()
    assert counter_example.evaluate("img => img.naturalWidth") > 0
    page.close()
