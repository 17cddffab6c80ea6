import nbformat
import pytest
from playwright.sync_api import expect

from tests import servers
from tests.browser.driver import Table, ready, visit
from tests.servers import eventually

GONE = ("WebSocket", "404", "Kernel", "kernel")


def test_closing_a_tab_opened_by_a_direct_link_ends_its_kernel(site, phone):
    eventually(lambda: not site.kernels())
    visit(phone, site, "03-trumps")
    assert len(site.kernels()) == 1
    with phone.expect_event("close"):
        phone.close(run_before_unload=True)
    eventually(lambda: not site.kernels())


def lose_the_kernel(site, page):
    eventually(lambda: not site.kernels())
    table = Table(visit(page, site, "04-bowers"), "bowers/find-right")
    table.finish()
    page.wait_for_function("localStorage['fivehundred:page:bowers']?.includes('find-left')")
    site.kernels()[0].kill()
    return table


def test_a_lost_kernel_shows_a_banner_and_one_click_brings_the_lesson_back(site, device):
    page = device(allow=GONE).new_page()
    table = lose_the_kernel(site, page)
    with page.expect_navigation():
        page.get_by_role("alert").get_by_role("button", name="Reconnect").click()
    ready(page)
    expect(table.root).to_have_attribute("data-done", "")
    Table(page, "bowers/find-left").finish()


def test_a_phone_that_wakes_reconnects_by_itself(site, device):
    page = device(allow=GONE).new_page()
    lose_the_kernel(site, page)
    with page.expect_navigation():
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    ready(page)
    Table(page, "bowers/find-left").finish()


def test_going_back_gives_a_working_table(site, phone):
    visit(phone, site, "04-bowers").get_by_role("link", name="home").click()
    phone.go_back()
    ready(phone)
    Table(phone, "bowers/find-right").finish()


# The widget manager looks for a model every 100 ms, and gives up 2 s after its first look.
BUSY_PHONE = """{
  const later = setTimeout;
  window.setTimeout = (then, ms, ...rest) => later(then, ms === 100 ? 5000 : ms, ...rest);
}"""


def test_every_table_is_laid_on_a_phone_too_busy_to_keep_time(site, phone):
    phone.add_init_script(BUSY_PHONE)
    visit(phone, site, "04-bowers")
    expect(phone.locator(".fh-table")).to_have_count(9)


BROKEN = """from fivehundred_widgets import Step, ask
step = Step("test/broken", ask.which_card_wins("AH JD KH 4H", "H"), skill="bowers")
step.exercise.act = lambda picks: 1 / 0
step"""


@pytest.fixture
def broken_site(browser, tmp_path):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BROKEN)])
    nbformat.write(notebook, tmp_path / "broken.ipynb")
    with servers.stock_voila(tmp_path, tmp_path) as server:
        yield server


def test_an_exception_in_a_handler_shows_on_the_page_and_in_the_log(broken_site, device):
    page = device(allow=servers.STOCK_VOILA).new_page()
    page.goto(f"{broken_site.url}voila/render/broken.ipynb")
    Table(page, "test/broken").card("ace of hearts").click()
    expect(page.locator(".fh-trouble")).to_contain_text("ZeroDivisionError")
    eventually(lambda: "ZeroDivisionError: division by zero" in broken_site.log.read_text())
