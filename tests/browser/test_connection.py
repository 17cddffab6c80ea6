from urllib.parse import urlsplit

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.driver import GameTable, Table, at_the_fast_pace, ready, visit
from tests.support import servers
from tests.support.servers import eventually

pytestmark = pytest.mark.slow

GONE = ("WebSocket", "404", "Kernel", "kernel")


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    """Not the shared one, since these tests count kernels."""
    with servers.site(tmp_path_factory.mktemp("site")) as server:
        yield server


def test_closing_a_tab_opened_by_a_direct_link_ends_its_kernel(site, phone):
    eventually(lambda: not site.kernels())
    visit(phone, site, "03-trumps")
    assert len(site.kernels()) == 1
    with phone.expect_event("close"):
        phone.close(run_before_unload=True)
    eventually(lambda: not site.kernels())


def cards_in_hand(game):
    return game.ids(".fh-hand [data-card]")


def test_a_lesson_and_a_game_come_back_after_a_lost_kernel_and_a_restart(browser, tmp_path, device):
    profile = at_the_fast_pace(device(allow=(*GONE, "ERR_CONNECTION_REFUSED")))

    def reconnect(page):
        with page.expect_navigation():
            page.get_by_role("alert").get_by_role("button", name="Reconnect").click()
        ready(page)

    with servers.site(tmp_path) as site:
        game = GameTable(playing := visit(profile.new_page(), site, "play"), "play")
        game.send(game.control("deal"))
        while len(cards_in_hand(game)) not in (8, 9):
            game.play_on(1)
            if game.control("next-deal").count():
                game.send(game.control("next-deal"))
        game.wait_for_a_turn()
        held = cards_in_hand(game)
        site.kernels()[0].kill()
        reconnect(playing)
        game.wait_for_a_turn()
        assert cards_in_hand(game) == held
        lesson = visit(profile.new_page(), site, "04-bowers")
        Table(lesson, "bowers/wins").answer("card:AH")
    lesson.get_by_role("alert").get_by_role("button", name="Reconnect").click()
    expect(lesson.get_by_role("alert").filter(has_text="not answering")).to_be_visible()
    with servers.site(tmp_path, port=urlsplit(site.url).port):
        for page in (lesson, playing):
            reconnect(page)
        expect(Table(lesson, "bowers/wins").prompt).to_be_in_viewport()
        game.wait_for_a_turn()
        assert cards_in_hand(game) == held
        game.move()
        for page in (lesson, playing):
            page.close()


def test_while_a_page_loads_it_shows_its_title_and_a_table_being_laid(site, phone):
    phone.route("**/voila.js", lambda route: route.fulfill(body=""))
    phone.goto(f"{site.url}voila/render/04-bowers.ipynb", wait_until="commit")
    expect(phone.get_by_role("heading", level=1)).to_be_in_viewport()
    laid = "el => getComputedStyle(el, '::before').content"
    assert "Laying the table" in phone.locator('[cell-index="4"]').evaluate(laid)
    phone.wait_for_load_state()
    assert "Executing" not in phone.content()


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
    expect(page.locator(".fh-error")).to_contain_text("ZeroDivisionError")
    eventually(lambda: "ZeroDivisionError: division by zero" in broken_site.log.read_text())


SLOW = """import os, time
from fivehundred_widgets import Step, ask
step = Step("test/slow", ask.which_card_wins("AH JD KH 4H", "H"), skill="bowers")
act = step.exercise.act
def slowly(picks):
    while not os.path.exists("go-on"):
        time.sleep(0.05)
    return act(picks)
step.exercise.act = slowly
step"""


def test_a_busy_kernel_is_not_called_lost(browser, tmp_path, device):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(SLOW)])
    nbformat.write(notebook, tmp_path / "slow.ipynb")
    with servers.stock_voila(tmp_path, tmp_path) as server:
        page = device(allow=servers.STOCK_VOILA).new_page()
        page.clock.install()
        page.goto(f"{server.url}voila/render/slow.ipynb")
        table, banner = Table(page, "test/slow"), page.locator(".fh-lost")
        table.card("jack of diamonds").click()
        page.clock.run_for(4000)
        expect(banner).to_have_text("The table is busy. It will carry on by itself.")
        (tmp_path / "go-on").touch()
        expect(table.status).to_have_attribute("data-tone", "right")
        expect(banner).to_have_count(0)
        page.close()
