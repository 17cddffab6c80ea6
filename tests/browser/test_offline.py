"""The exported site with no network, with no room, and when a new release comes."""

import gzip
import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from fivehundred_widgets.export import release
from fivehundred_widgets.export.folder import write_release
from fivehundred_widgets.export.notebooks import notebooks_with
from fivehundred_widgets.export.python import Python
from tests.browser.driver import (
    NO_NETWORK,
    SAVED,
    GameTable,
    Table,
    at_the_fast_pace,
    check_access,
    ready,
    until_saved,
    visit,
)
from tests.support.course import NOTEBOOKS, PYTHON_TRACK
from tests.support.exported import plain_host
from tests.support.servers import eventually

pytestmark = pytest.mark.slow

ERRORS = ".fh-lost, .fh-error:not(:empty), .site-error:visible"
FOLLOW_A_LINK = "href => Object.assign(document.querySelector('nav a'), { href }).click()"
RELEASE = "JSON.parse(document.getElementById('release').textContent).id"


def test_after_one_visit_everything_works_with_no_network(exported, device):
    profile = device(allow=NO_NETWORK)
    page = until_saved(profile.new_page(), exported)
    expect(page.get_by_text(SAVED)).to_be_in_viewport()
    large = [name for name in exported.asked if name.endswith(".bin")]
    assert len(large) == len(set(large)), "nothing is downloaded twice"
    page.close()

    exported.is_down = True
    page = visit(profile.new_page(), exported, "daily")
    expect(page.get_by_text(SAVED)).to_be_attached()
    tutor = page.workers[0]
    for notebook in [*NOTEBOOKS, *PYTHON_TRACK]:
        page.evaluate(FOLLOW_A_LINK, f"{notebook.stem}.html")
        page.wait_for_url(exported.page(notebook.stem))
        if notebook in NOTEBOOKS:
            ready(page)
        expect(page.locator(ERRORS)).to_have_count(0)
    page.get_by_role("link", name="home").click()
    page.get_by_role("link", name="Tuesday at the club").click()
    ready(page)
    Table(page, "tuesday/one").finish()
    assert page.workers[0] is tutor, "Python was started only once"


def test_it_can_be_installed(exported, phone):
    until_saved(phone, exported)
    browser = phone.context.new_cdp_session(phone)
    found = browser.send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert not found["errors"] and manifest["display"] == "standalone"
    assert found["manifest"]["startUrl"] == exported.page("index")
    touch = phone.locator('link[rel="apple-touch-icon"]').get_attribute("href")
    size = "async src => (await createImageBitmap(await (await fetch(src)).blob())).width"
    sizes = {phone.evaluate(size, src) for src in [touch, *(i["src"] for i in manifest["icons"])]}
    assert sizes == {180, 192, 512}


def test_over_plain_http_it_works_and_says_that_offline_will_not(exported, phone):
    phone.goto(exported.page("04-bowers").replace("127.0.0.1", "classroom.test"))
    ready(phone)
    Table(phone, "bowers/wins").finish()
    expect(phone.get_by_text("will not work offline")).to_be_visible()


def test_with_no_room_it_works_and_says_so(exported, device):
    page = device(allow=("Quota",)).new_page()
    origin = exported.url.split("/club")[0]
    browser = page.context.new_cdp_session(page)
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1_000_000})
    Table(visit(page, exported, "04-bowers"), "bowers/wins").finish()
    expect(page.get_by_text("no room on this device")).to_be_visible()
    browser.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    page.reload()
    expect(page.get_by_text(SAVED)).to_be_visible()
    expect(Table(page, "bowers/wins").root).to_have_attribute("data-done", "")


def test_it_is_not_called_saved_until_it_all_is(exported, device):
    exported.cut = "pages"
    page = device(allow=("ERR_CONTENT_LENGTH_MISMATCH", "Failed to fetch")).new_page()
    page.goto(exported.url)
    expect(page.get_by_text("not yet saved")).to_be_visible()
    exported.cut = ""
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_text(SAVED)).to_be_visible()


@pytest.fixture
def host(exported_folder, tmp_path):
    with plain_host(shutil.copytree(exported_folder, tmp_path / "site")) as copy:
        yield copy


@pytest.fixture
def publish(host, monkeypatch):
    """Export again, without the teacher's notebook. The slow part is taken from the last time."""

    def python_for(notebooks, workshop):
        def named_in(page, pattern):
            return re.search(pattern, (host.folder / page).read_text(encoding="utf-8"))[1]

        def joined(pieces):
            return b"".join((host.folder / piece["path"]).read_bytes() for piece in pieces)

        parts = json.loads(named_in("index.html", 'id="release"[^>]*>([^<]*)'))["python"]
        prerenders = {
            name: host.folder / named_in(name.replace(".ipynb", ".html"), 'data-prerender="(.*?)"')
            for name in notebooks
        }
        return Python(
            {part["name"]: joined(part["pieces"]) for part in parts},
            {
                name: gzip.decompress(file.read_bytes()).decode()
                for name, file in prerenders.items()
            },
        )

    monkeypatch.setattr(release, "python_for", python_for)
    return lambda: write_release(host.folder, release.release_of(notebooks_with([]), ""))


def test_a_new_release_waits_for_the_deal_and_comes_whole(host, publish, device):
    profile = at_the_fast_pace(device(allow=("ERR_CONTENT_LENGTH_MISMATCH", "Failed to fetch")))
    page = until_saved(profile.new_page(), host)
    old = page.evaluate(RELEASE)
    game = GameTable(visit(profile.new_page(), host, "play"), "play")
    game.send(game.control("deal"))
    game.wait_for_a_turn()
    hand = game.root.locator(".fh-hand").inner_html()
    publish()

    host.cut, host.asked = "pages", []
    page.reload()
    eventually(lambda: any("pages" in name for name in host.asked))
    page.wait_for_function("navigator.serviceWorker.ready.then((it) => !it.installing)")
    host.cut = ""
    page.reload()
    expect(page.get_by_text("A new version is ready")).to_be_visible()
    check_access(page)
    assert not any("wasm-module" in name for name in host.asked), "what has not changed is kept"
    page.get_by_role("button", name="Use it now").click()
    expect(page.get_by_text("open in another tab")).to_be_visible()
    game.root.page.reload()
    game.wait_for_a_turn()
    assert game.root.page.evaluate(RELEASE) == page.evaluate(RELEASE) == old
    expect(page.get_by_role("link", name="Tuesday at the club")).to_be_visible()

    game.root.page.close()
    with page.expect_event("load"):
        page.get_by_role("button", name="Use it now").click()
    assert page.evaluate(RELEASE) != old
    expect(page.get_by_role("link", name="Tuesday at the club")).to_have_count(0)
    expect(page.get_by_text(SAVED)).to_be_visible()
    assert len(page.evaluate("caches.keys()")) == 1
    game = GameTable(visit(page, host, "play"), "play")
    game.wait_for_a_turn()
    assert game.root.locator(".fh-hand").inner_html() == hand


def test_with_no_service_worker_a_page_of_a_new_release_is_loaded_afresh(host, publish, phone):
    phone.goto(host.page("03-trumps").replace("127.0.0.1", "classroom.test"))
    ready(phone)
    old = phone.evaluate(RELEASE)
    publish()
    with phone.expect_event("load"):
        phone.get_by_role("link", name="Next ›").click()
    ready(phone)
    assert phone.evaluate(RELEASE) != old
