import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from fivehundred.tools.programs import find_chromium, runs
from fivehundred_tutor import host
from tests.support import servers
from tests.support.exported import plain_host
from tests.support.tools import need, once

A_BROWSER = (
    "Chromium, and none could be found or downloaded. Put `chromium` on PATH, set "
    "FIVEHUNDRED_BROWSER to a Chromium or Chrome program, or run "
    "`.venv/bin/python -m playwright install --with-deps chromium`."
)
PATIENCE = 40_000
expect.set_options(timeout=PATIENCE)


def flags(frugal):
    given = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    # A page from classroom.test is this computer's, but is no secure context.
    hosts = "MAP classroom.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    given += [f"--host-resolver-rules={hosts}", "--no-proxy-server"]
    if frugal:
        # A page lives too briefly to repay the optimising compilers, and no test reads its pixels.
        given += ["--js-flags=--max-opt=2 --liftoff-only", "--force-gpu-mem-available-mb=0"]
    return given


def launch(chromium, frugal=True, folder=None):
    """With a `folder` to note it in, a missing browser is downloaded, with one try for the run."""
    if found := find_chromium():
        return chromium.launch(executable_path=found, args=flags(frugal))
    if folder and not Path(chromium.executable_path).exists():
        once(folder, "chromium", download_chromium)
    try:
        return chromium.launch(args=flags(frugal))
    except Error:
        return need(None, A_BROWSER)


def download_chromium():
    return str(runs(sys.executable, "-m", "playwright", "install", "chromium", seconds=300))


@pytest.fixture(scope="module")
def browser(shared_folder):
    """Not kept for longer, since later tests would take Playwright's event loop for a kernel's."""
    with sync_playwright() as playwright:
        yield launch(playwright.chromium, folder=shared_folder)


@pytest.fixture
def slow_work_is_done_on_the_spot():
    """Jupyter's host would take Playwright's event loop for a kernel's, and use its thread."""
    usual = host.the_host()
    host.install(host.Host())
    yield
    host.install(usual)


@pytest.fixture(scope="session")
def voila_site(tmp_path_factory):
    # Pages quote the command, so it is long wherever the checkout may be.
    env = {"FIVEHUNDRED_COMMAND": "/home/somebody/Downloads/fivehundred/.venv/bin/fivehundred"}
    # With a prefix it answers to classroom.test too.
    with servers.site(tmp_path_factory.mktemp("site"), "--prefix=/", env=env) as server:
        yield server


@pytest.fixture
def exported(browser, exported_folder):
    with plain_host(exported_folder) as server:
        yield server


@pytest.fixture
def site(browser, request):
    """Voilà's, unless the test is marked otherwise. With no browser, neither is started."""
    return request.getfixturevalue(getattr(request, "param", "voila_site"))


@pytest.fixture
def device(browser):
    """Makes a browser profile. A console error, or a request to another host, fails the test."""
    profiles, faults = [], []

    def make(width=360, allow=(), **options):
        options = {"reduced_motion": "reduce", "has_touch": width < 500} | options
        profile = browser.new_context(viewport={"width": width, "height": 720}, **options)
        profile.set_default_timeout(PATIENCE)

        def fault(text):
            if not any(expected in text for expected in allow):
                faults.append(text)

        def asked(request):
            if urlsplit(request.url).hostname not in ("127.0.0.1", "classroom.test", None):
                fault(f"asked for {request.url}")

        profile.on("console", lambda m: m.type == "error" and fault(f"{m.text} {m.location}"))
        profile.on("weberror", lambda error: fault(str(error.error)))
        profile.on("request", asked)
        profiles.append(profile)
        return profile

    yield make
    seen = list(faults)
    for profile in profiles:
        for page in profile.pages:
            page.goto("about:blank")
        profile.close()
    assert seen == []


@pytest.fixture
def phone(device):
    return device().new_page()
