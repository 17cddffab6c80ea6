"""The exported site before Python is up, and when it cannot come."""

import json
import re

import pytest
from playwright.sync_api import expect

import fivehundred as fh
from fivehundred.formats.codes import rules_to_code
from tests.browser.driver import GameTable, Table, check_access, ready, stored, visit
from tests.browser.slow_phones import as_old_as_safari
from tests.support.exported import PREFIX, RUN_AT
from tests.support.fake_browser import Tab
from tests.support.games import stored_game

pytestmark = pytest.mark.slow

PYTHON = "library"
CUT_SHORT = ("ERR_CONTENT_LENGTH_MISMATCH", "ERR_EMPTY_RESPONSE")


def before_python(page, host, notebook, query=""):
    host.held = PYTHON
    page.goto(host.page(notebook) + query)
    expect(page.locator(".site-so-far")).to_contain_text(
        re.compile(r"Loading the tables: 3\.[3-9]")
    )
    return page


def let_python_come(page, host):
    host.held = ""
    ready(page)


def record(page, key):
    text = page.wait_for_function(stored(key))
    return json.loads(text.json_value())


def test_the_first_step_is_answered_and_every_early_tap_counts_once(exported, phone):
    first = Table(before_python(phone, exported, "04-bowers"), "bowers/find-right")
    loading = phone.get_by_role("progressbar", name="Loading the tables")
    assert 60 < loading.evaluate("bar => bar.value") < 80
    first.answer("card:JD")
    expect(first.status).to_contain_text("Not quite")
    first.answer("card:JH")
    expect(first.status).to_contain_text("Yes!")
    later = Table(phone, "bowers/wins")
    for card in ("card:AH", "card:KH"):
        later.control(card).click()
    expect(later.status).to_contain_text("still loading")
    check_access(phone)
    said = first.status.inner_text()

    phone.reload()
    expect(later.status).to_contain_text("still loading")
    assert first.status.inner_text() == said
    let_python_come(phone, exported)
    assert first.status.inner_text() == said
    expect(later.control("card:AH")).to_have_attribute("data-mark", "wrong")
    expect(phone.get_by_role("img", name="1 of 9 steps done")).to_be_attached()
    assert record(phone, "skill:bowers")["tries"] == 2
    assert "early-taps" not in phone.evaluate("Object.keys(localStorage).join()")
    expect(loading).to_be_hidden()


def test_the_first_deal_gets_under_way_and_goes_on_when_python_comes(exported, phone):
    table = Table(before_python(phone, exported, "00-first-deal"), "first-deal/play")
    table.answer("card:AH")
    for button in ("deal", "begin"):
        table.send(table.control(button))
    table.answer("call:7H")
    asked = table.prompt.inner_text()
    let_python_come(phone, exported)
    assert table.prompt.inner_text() == asked
    table.follow_the_hints()
    assert table.prompt.inner_text() != asked


def test_early_taps_on_a_page_that_was_left_reach_the_map(exported, phone):
    Table(before_python(phone, exported, "04-bowers"), "bowers/find-right").answer("card:JH")
    phone.get_by_role("link", name="home").click()
    expect(phone.locator(".map")).to_be_visible()
    exported.held = ""
    expect(phone.get_by_role("img", name="1 of 9 steps done")).to_be_visible()


def test_a_game_is_set_up_and_dealt_before_python_comes(exported, phone):
    game = GameTable(before_python(phone, exported, "play"), "play")
    game.control("settings").click()
    phone.get_by_label("The opponents", exact=True).select_option(label="Expert")
    phone.get_by_label("Seats, for a new game").select_option(label="Three, each alone")
    phone.get_by_role("button", name="Done").click()
    game.control("deal").click()
    phone.reload()
    let_python_come(phone, exported)
    game.wait_for_a_turn()
    assert record(phone, "table")["level"] == "expert"
    assert stored_game(json.dumps(record(phone, "game"))).deal.rules.players == 3


def test_an_early_tap_is_dropped_if_other_rules_have_changed_its_question(exported, phone):
    table = Table(before_python(phone, exported, "06-kitty"), "kitty/discard")
    table.control("hint").click()
    tab = Tab({}).hello()
    tab.learner.keep_rules(fh.Rules.preset("family"))
    phone.evaluate(
        "text => (localStorage['fivehundred:rules'] = text)", tab.flush().storage["rules"]
    )
    let_python_come(phone, exported)
    expect(table.prompt).to_contain_text("five cards")
    expect(table.status).to_have_attribute("data-tone", "")


def test_nothing_is_shown_ahead_that_might_be_wrong(exported, device):
    family = f"rules={rules_to_code(fh.Rules.preset('family'))}"
    visiting = json.dumps({"v": 1, "query": family, "name": "Family"})
    for notebook, query, script in (
        ("06-kitty", "", "localStorage['fivehundred:step:kitty/pick-up'] = '{\"v\":1}'"),
        ("06-kitty", f"?{family}", ""),
        (
            "06-kitty",
            "",
            f"sessionStorage['fivehundred {PREFIX} visit'] = '{visiting}'",
        ),
        ("puzzles", "", ""),
        ("daily", "", ""),
    ):
        page = device().new_page()
        page.add_init_script(f"if (location.host) {{ {script} }}")
        before_python(page, exported, notebook, query)
        expect(page.locator(".fh-table")).to_have_count(0)
        waiting = "cell => getComputedStyle(cell, '::before').content"
        assert "Loading… " in page.locator(".site-waiting").last.evaluate(waiting)
        page.close()


@pytest.mark.parametrize("fault", ["cut", "damaged"])
def test_a_download_that_goes_wrong_says_so_and_loses_nothing(exported, device, fault):
    setattr(exported, fault, PYTHON)
    page = device(allow=CUT_SHORT).new_page()
    page.goto(exported.page("04-bowers"))
    Table(page, "bowers/find-right").answer("card:JH")
    expect(page.get_by_role("alert").filter(has_text="did not finish loading")).to_be_in_viewport()
    check_access(page)
    # Neither a tap nor a link that fails may take the banner's button away.
    Table(page, "bowers/wins").control("card:AH").click()
    exported.is_down = True
    page.get_by_role("link", name="Next ›").dispatch_event("click")
    expect(page.locator("[data-leaving]")).to_have_count(0)
    exported.is_down = False
    setattr(exported, fault, "")
    page.get_by_role("button", name="Try again").click()
    record(page, "step:bowers/find-right")
    expect(page.locator(".fh-lost")).to_have_count(0)
    whole = [name for name in exported.asked if "wasm-module" in name]
    assert len(whole) == len(set(whole)) > 1


def test_a_link_that_is_given_up_leaves_the_page_as_it_was(exported, phone):
    exported.held = "00-first-deal"
    phone.goto(exported.url)
    phone.locator("#continue").click()
    expect(phone.locator("[data-leaving]")).to_have_count(1)
    phone.get_by_role("link", name="Learn").click()
    expect(phone.locator("[data-leaving]")).to_have_count(0)


def test_with_no_webassembly_the_words_can_be_read(exported, phone):
    phone.add_init_script("delete window.WebAssembly")
    phone.goto(exported.url)
    message = phone.get_by_text("need WebAssembly")
    expect(message).to_be_in_viewport()
    phone.get_by_role("link", name="4. The joker").click()
    expect(phone.get_by_role("heading", name="The left bower")).to_be_visible()
    expect(message).to_be_in_viewport()
    expect(phone.locator(".site-output:visible")).to_have_count(0)
    assert not any("wasm-module" in name for name in exported.asked)


def test_safari_16_4_is_enough_and_an_older_one_is_told_so(exported, device):
    old = as_old_as_safari(device(), 16).new_page()
    old.goto(exported.page("04-bowers"))
    expect(old.get_by_text("need iOS 16.4 or later")).to_be_in_viewport()
    page = visit(as_old_as_safari(device(), 16.4).new_page(), exported, "04-bowers")
    Table(page, "bowers/wins").finish()


def test_a_page_opened_from_the_folder_says_what_to_do(exported_folder, device):
    page = device(allow=("CORS", "ERR_FAILED")).new_page()
    page.goto((exported_folder / "index.html").as_uri())
    expect(page.get_by_text("cannot run from a file")).to_be_in_viewport()


def test_a_teachers_own_notebook_runs_with_a_bot_of_their_own(exported, phone):
    phone.goto(exported.url)
    phone.get_by_role("link", name="Tuesday at the club").click()
    ready(phone)
    Table(phone, "tuesday/one").finish()
    expect(phone.get_by_text("<b>Not bold</b>")).to_be_visible()
    expect(phone.locator(".site-result svg")).to_be_visible()
    game = GameTable(phone, phone.locator(".fh-table").last.get_attribute("data-step"))
    game.play_on(3)
    expect(phone.locator(".fh-error:not(:empty)")).to_have_count(0)
    phone.get_by_role("link", name="the bowers").click()
    expect(phone.get_by_role("heading", level=1)).to_contain_text("4. The joker")


def test_the_python_track_is_there_to_read(exported, phone):
    phone.goto(exported.url)
    phone.locator(".site-track a").nth(2).click()
    run = phone.get_by_role("link", name="Run it online")
    expect(run).to_have_attribute("href", f"{RUN_AT}python-2-odds.ipynb")
    expect(phone.locator(".site-result img").first).to_be_visible()
    expect(phone.locator(".site-result", has_text="0%|")).to_have_count(0)
    check_access(phone)
    with phone.expect_download() as saved:
        phone.get_by_role("link", name="download the notebook").click()
    assert json.loads(saved.value.path().read_bytes())["cells"]


def test_a_link_made_on_either_host_opens_on_the_other(exported, voila_site, device):
    played = "all => all.map(el => el.dataset.card)"
    for here, there in ((voila_site, exported), (exported, voila_site)):
        table = Table(visit(device().new_page(), here, "puzzles"), "puzzles")
        table.control("share").click()
        link = table.root.get_by_label("A link to this puzzle").input_value()
        assert link.startswith(here.page("puzzles"))
        expect(table.root).to_contain_text("Only this computer")
        friend = device(allow=("404",)).new_page()
        # The exported site also takes Voilà's own form of the address.
        friend.goto(f"{there.url}voila/render/puzzles.ipynb?{link.partition('?')[2]}")
        shared = Table(friend, "puzzles")
        expect(shared.root).to_contain_text("Shared puzzle")
        cards = [each.root.locator("[data-card]").evaluate_all(played) for each in (table, shared)]
        assert cards[0] == cards[1]
