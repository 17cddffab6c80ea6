"""static/host/storage.js, on a blank page."""

import json

import pytest

from fivehundred_tutor.formats.records import KINDS
from tests.browser.modules import blank_page


def exported(profile, path="/club-a/"):
    return blank_page(profile, f"{path}play.html", "<body data-exported>", storage="storage.js")


def on_a_hub(profile, path):
    config = f'<script id="jupyter-config-data" type="text/plain">{json.dumps({"baseUrl": path})}'
    return blank_page(profile, f"{path}lab", f"<body>{config}</script>", storage="storage.js")


def write(page, key, text, was=None):
    change = {"key": key, "text": text, "was": was}
    return page.evaluate("change => storage.write(change, {})", change)


def held(page):
    return page.evaluate("storage.readAll().stored")


@pytest.mark.parametrize("site", [exported, on_a_hub])
@pytest.mark.parametrize("paths", [("/club-a/", "/club-b/"), ("/", "/club-b/"), ("/a/b/", "/a/")])
def test_each_site_has_its_own_and_both_open_what_they_once_shared(device, site, paths):
    profile = device()
    first, second = (site(profile, path) for path in paths)
    first.evaluate("localStorage['fivehundred:rules'] = localStorage['fivehundred:game'] = 'old'")
    second.wait_for_function("localStorage['fivehundred:rules']")
    for key, text, was in (("rules", "new", "old"), ("game", None, "old"), ("step:a", "1", None)):
        assert write(first, key, text, was) == {"outcome": "saved", "text": text}
    second.wait_for_function("localStorage.length === 5")
    assert held(first) == {"rules": "new", "step:a": "1"}
    assert held(second) == {"rules": "old", "game": "old"}


def test_binders_launches_share_one_name(device):
    profile = device()
    first, second = (on_a_hub(profile, path) for path in ("/user/1/", "/user/2/"))
    for page in (first, second):
        page.evaluate("storage.nameTheSite('binder')")
    write(first, "rules", "ours")
    second.wait_for_function("storage.read('rules') === 'ours'")


def test_a_write_that_expects_another_text_is_refused_and_a_removal_frees_the_key(device):
    page = exported(device())
    write(page, "rules", "one")
    assert write(page, "rules", "two", was="none") == {"outcome": "clash", "text": "one"}
    assert write(page, "rules", None, was="one")["outcome"] == "saved"
    assert page.evaluate("localStorage.length") == 0


def test_another_tab_of_the_same_site_alone_is_heard(device):
    profile = device()
    listener, elsewhere, tab = (exported(profile, path) for path in ("/a/", "/b/", "/a/"))
    listener.evaluate(
        "heard = []; storage.listen({}, (...it) => heard.push(it), new AbortController().signal)"
    )
    write(elsewhere, "rules", "theirs")
    write(tab, "game", "ours")
    listener.wait_for_function("heard.length")
    tab.evaluate("localStorage.clear()")
    listener.wait_for_function("heard.length > 1")
    assert listener.evaluate("heard") == [["game", "ours"], [None, None]]


def test_full_and_blocked_storage_are_told_apart(device):
    page = exported(device())
    assert write(page, "game", "x" * 6_000_000) == {"outcome": "full", "text": None}
    page.evaluate("void Object.defineProperty(window, 'localStorage', {get() { throw Error() }})")
    assert write(page, "game", "x")["outcome"] == "blocked"
    assert page.evaluate("storage.readAll()") == {"stored": {}, "blocked": True}


def test_the_largest_record_is_passed_on_whole_and_a_larger_one_is_cut(device):
    page, largest = exported(device()), max(kind.limit for kind in KINDS.values())
    write(page, "pad:1", "x" * largest)
    write(page, "pad:2", "x" * 1_000_000)
    sizes = {key: len(text) for key, text in held(page).items()}
    assert largest == sizes["pad:1"] < sizes["pad:2"] < 2 * largest
