"""The exported site comes back from a snapshot, with the table that was left already in sight."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import GameTable, Table, at_the_fast_pace, ready, stored, visit

pytestmark = pytest.mark.slow

# Notes how each Python is started, and holds them all back while `sessionStorage.hold` is set.
WATCH_THE_WORKERS = """{
  const post = Worker.prototype.postMessage, held = [];
  window.starts = [];
  window.letGo = () => (delete sessionStorage.hold, held.splice(0).forEach((send) => send()));
  Worker.prototype.postMessage = function (data) {
    if (data.parts || data.snapshotAt) starts.push(data.parts ? "afresh" : "snapshot");
    if (sessionStorage.hold) held.push(() => post.call(this, data));
    else post.call(this, data);
  };
}"""
_KEPT = """async (ending) => {
  const cache = await caches.open((await caches.keys())[0]);
  return [cache, (await cache.keys()).find(({ url }) => url.endsWith(ending))];
}"""
DAMAGE = f"""async ([ending, how]) => {{
  const [cache, request] = await ({_KEPT})(ending), reply = await cache.match(request);
  const bytes = new Uint8Array(await reply.arrayBuffer());
  bytes[bytes.length >> 1] ^= 1;
  if (how === "lose") await cache.delete(request);
  else await cache.put(request, new Response(bytes, {{ headers: reply.headers }}));
}}"""


def saved_for_next_time(profile, site, notebook):
    profile.add_init_script(WATCH_THE_WORKERS)
    page = visit(profile.new_page(), site, notebook)
    page.wait_for_selector('[data-offline="saved"]')
    return page


def reload(page):
    """Gives the ways in which the tutor was started, until one worked."""
    page.reload()
    ready(page)
    page.wait_for_selector('[data-offline="saved"]')
    return page.evaluate("starts")


def reload_with_no_python(page):
    # The page is remembered a moment after its last change.
    page.wait_for_timeout(1500)
    page.evaluate("sessionStorage.hold = 1")
    page.reload()


def comes_back_from_a_snapshot(profile, site):
    page = saved_for_next_time(profile, site, "04-bowers")
    table = Table(page, "bowers/wins")
    table.answer("card:AH")
    reload_with_no_python(page)
    expect(table.status).to_have_attribute("data-tone", "wrong")
    table.control("card:JD").click()
    expect(table.status).to_contain_text("One moment")
    page.evaluate("letGo()")
    expect(table.status).to_have_attribute("data-tone", "right")
    assert page.evaluate("starts") == ["snapshot"]
    return page


def test_the_table_is_in_sight_before_python_and_a_tap_on_it_is_kept(exported, device):
    comes_back_from_a_snapshot(device(), exported)


def test_a_game_comes_back_with_its_chosen_card_and_both_pythons_from_the_snapshot(
    exported, device
):
    page = saved_for_next_time(at_the_fast_pace(device()), exported, "play")
    game = GameTable(page, "play")
    game.send(game.control("deal"))
    game.wait_for_a_turn()
    hand = game.ids(".fh-hand [data-id]")
    reload_with_no_python(page)
    game.control("call:pass").click()
    assert game.ids(".fh-hand [data-id]") == hand
    page.evaluate("letGo()")
    ready(page)
    expect(game.control("call:pass")).to_have_attribute("aria-pressed", "true")
    game.send(game.control("confirm"))
    game.wait_for_a_turn()
    assert page.evaluate("starts") == ["snapshot", "snapshot"]


def test_a_table_that_has_changed_elsewhere_is_not_shown_as_it_was(exported, device):
    page = saved_for_next_time(profile := device(), exported, "04-bowers")
    table = Table(page, "bowers/wins")
    page.wait_for_timeout(1500)
    page.goto(exported.page("glossary"))
    other = visit(profile.new_page(), exported, "03-trumps")
    Table(other, "trumps/ruff").finish()
    other.wait_for_function(stored("step:trumps/ruff"))
    page.evaluate("sessionStorage.hold = 1")
    page.goto(exported.page("04-bowers") + "#bowers/wins")
    page.wait_for_timeout(1500)
    assert table.root.count() == 0


def test_a_damaged_snapshot_starts_the_slow_way_loses_nothing_and_is_made_again(exported, device):
    page = saved_for_next_time(device(), exported, "04-bowers")
    table = Table(page, "bowers/wins")
    table.answer("card:JD")
    for damage in (("memory-0", "flip"), ("python.wasm", "lose"), ("index.json", "flip")):
        page.evaluate(DAMAGE, damage)
        assert reload(page) == ["snapshot", "afresh"]
        expect(table.status).to_have_attribute("data-tone", "right")
    assert reload(page) == ["snapshot"]


def test_with_little_room_the_site_is_saved_and_the_snapshot_is_not(exported, device):
    page = device().new_page()
    page.context.add_init_script(WATCH_THE_WORKERS)
    quota = {"origin": "/".join(exported.url.split("/")[:3]), "quotaSize": 20e6}
    page.goto(exported.url + "licences.txt")
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    visit(page, exported, "04-bowers").wait_for_selector('[data-offline="saved"]')
    assert reload(page) == ["snapshot", "afresh"]


def test_each_start_from_one_snapshot_deals_other_cards(exported, device):
    page = saved_for_next_time(device(), exported, "play")
    game, hands = GameTable(page, "play"), set()
    for _ in range(2):
        page.evaluate("localStorage.clear()")
        assert reload(page)[0] == "snapshot"
        game.send(game.control("deal"))
        hands.add(tuple(game.ids(".fh-hand [data-id]")))
    assert len(hands) == 2


def test_a_table_whose_change_was_not_saved_is_not_shown_as_it_was(exported, device):
    page = saved_for_next_time(device(), exported, "04-bowers")
    page.evaluate("""() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (key, text) {
        if (this === localStorage) throw new DOMException("", "QuotaExceededError");
        setItem.call(this, key, text);
      };
    }""")
    table = Table(page, "bowers/wins")
    table.answer("card:JD")
    reload_with_no_python(page)
    page.wait_for_timeout(1500)
    assert page.locator('[role="status"][data-tone="right"]').count() == 0
    page.evaluate("letGo()")
    ready(page)
    assert not table.solved
