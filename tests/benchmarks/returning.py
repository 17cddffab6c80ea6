"""Coming back to the exported site, beside the export of an earlier release."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from fivehundred.tools.programs import find_chromium
from tests.benchmarks.exported import TIME_A_TAP, TIME_THE_BOTS, renderers, throttled
from tests.benchmarks.link import slow_link
from tests.browser.conftest import flags
from tests.browser.driver import at_the_fast_pace
from tests.support import servers
from tests.support.exported import export_once, plain_host

EARLIER = "f3b1e84"
_ONLY_IT_NEEDS = ["striprtf==0.0.35"]
_NOTE_THE_TIMES = """{
  const awaited = { live: "[data-live]", table: ".fh-felt .fh-card" };
  new MutationObserver(() => {
    for (const [name, selector] of Object.entries(awaited))
      if (!window[name] && document.querySelector(selector)?.offsetHeight)
        window[name] = performance.now();
  }).observe(document, { subtree: true, childList: true, attributeFilter: ["data-live"] });
}"""
_UNTIL_A_TRICK_IS_PLAYED = """async () => {
  const find = (id) => document.querySelector(`button[data-id="${id}"]:enabled`);
  while (!(find("coach") && find("last-trick"))) {
    await new Promise((on) => setTimeout(on, 200));
    const cards = find("coach") ? [...document.querySelectorAll(".fh-hand button")] : [];
    const ways = ["deal", "next-deal", "skip", "call:pass"].map(find);
    (ways.find(Boolean) ?? cards[Math.floor(Math.random() * cards.length)])?.click();
    await new Promise((on) => setTimeout(on, 50));
    find("confirm")?.click();
  }
}"""


def export_of(commit, folder):
    source, site = folder / commit, folder / f"{commit}-site"
    source.mkdir()
    archive = subprocess.check_output(["git", "archive", commit], cwd=servers.ROOT)
    subprocess.run(["tar", "x"], input=archive, cwd=source, check=True)
    (source / "lessons").rename(source / "fivehundred_lessons")
    libraries = source / "libraries"
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", libraries]
    subprocess.run([*pip, *_ONLY_IT_NEEDS], check=True)
    paths = source, source / "widgets", libraries
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, paths))}
    command = [sys.executable, "-m", "fivehundred_widgets.site", "export", site]
    subprocess.run(command, cwd=source, env=env, check=True, stdout=subprocess.DEVNULL)
    return site


@contextmanager
def new_process(playwright, profile, address):
    """A phone's tab, already at that host, so that the process that is throttled gets the page."""
    browser = playwright.chromium.launch_persistent_context(
        profile,
        executable_path=find_chromium(),
        args=flags(frugal=False),
        viewport={"width": 360, "height": 640},
    )
    browser.set_default_timeout(120_000)
    at_the_fast_pace(browser).add_init_script(_NOTE_THE_TIMES)
    page = browser.pages[0]
    page.goto(f"{address}nothing.txt")
    try:
        yield page
    finally:
        browser.close()


def opening(page, action, times):
    """Seconds until Python answers, and until a table is in sight."""
    with throttled(times):
        action(wait_until="commit")
        page.wait_for_function("window.live && window.table", polling=200)
        figures = page.evaluate("[live / 1000, table / 1000]")
    page.wait_for_timeout(2500)
    return figures


def taps(page, step, ids, times):
    timed = []
    with throttled(times):
        for each in ids:
            page.wait_for_timeout(250)
            timed.append(page.evaluate(TIME_A_TAP, [step, each]))
    return median(timed)


def first_visit(playwright, site, times):
    with (
        plain_host(site) as host,
        slow_link(host) as link,
        tempfile.TemporaryDirectory() as profile,
        new_process(playwright, profile, link.url) as page,
    ):
        address = link.url + host.page("04-bowers").split("/", 3)[3]
        live, _ = opening(page, lambda **how: page.goto(address, **how), times)
        page.wait_for_selector('[data-offline="saved"]')
        return {"a first visit, s": live, "its download, MB": link.bytes / 1e6}


def coming_back(playwright, site, speeds, rounds):
    """To a deal that is under way. Gives each speed's figures."""
    runs = {times: {} for times in speeds}

    def note(times, name, figure):
        runs[times].setdefault(name, []).append(figure)

    with plain_host(site) as host, tempfile.TemporaryDirectory() as profile:

        def go_to_the_game(**how):
            page.goto(host.page("play"), **how)

        with new_process(playwright, profile, host.url) as page:
            go_to_the_game()
            page.wait_for_selector('[data-offline="saved"]')
            page.evaluate(_UNTIL_A_TRICK_IS_PLAYED)
            opening(page, page.reload, 1)
        for times in [*speeds] * rounds:
            with new_process(playwright, profile, host.url) as page:
                live, table = opening(page, go_to_the_game, times)
                note(times, "a new process, s", live)
                note(times, "its table in sight, s", table)
                live, table = opening(page, page.reload, times)
                note(times, "a reload, s", live)
                note(times, "that table in sight, s", table)
                looks = ["last-trick", "resume"] * 5
                note(times, "a tap in a game, ms", taps(page, "play", looks, times))
                page.wait_for_timeout(1000)
        with new_process(playwright, profile, host.url) as page:
            go_to_the_game()
            page.wait_for_selector("[data-live]")
            page.evaluate(TIME_THE_BOTS)
            time.sleep(2)
            memory = max(tab.memory_full_info().pss for tab in renderers()) / 1e6
            page.goto(host.page("04-bowers") + "#bowers/wins")
            page.wait_for_selector("[data-live]")
            page.locator('[data-step="bowers/wins"]').scroll_into_view_if_needed()
            for times in speeds:
                note(times, "the tab after a deal, MB", memory)
                wrong = ["card:AH", "card:KH", "card:4H"] * 7
                note(times, "a tap in a lesson, ms", taps(page, "bowers/wins", wrong, times))
    return {times: {name: median(run[name]) for name in run} for times, run in runs.items()}


def against_an_earlier_release(speeds=(1, 4), rounds=3):
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        sites = export_of(EARLIER, Path(folder)), export_once(Path(folder))
        before, now = (coming_back(playwright, site, speeds, rounds) for site in sites)
        for times in speeds:
            for figures, site in zip((before, now), sites, strict=True):
                figures[times] |= first_visit(playwright, site, times)
            print(f"\nAt 1/{times} speed: {EARLIER}, now, ratio")
            for name, old in before[times].items():
                new = now[times][name]
                print(f"  {name:26}{old:8.2f}{new:8.2f}{new / old:7.2f}", flush=True)
