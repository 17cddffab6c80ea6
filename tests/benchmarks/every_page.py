"""Each page's opening and its slowest button, on both hosts, for a newcomer and for a regular."""

import tempfile
import time
from datetime import date
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from fivehundred_tutor.pages import Play, Practice, Puzzles
from tests.browser.conftest import launch
from tests.browser.driver import STILL_LOADING
from tests.support import servers
from tests.support.course import LESSONS, NOTEBOOKS, lesson_in_a_tab
from tests.support.exported import export_once, plain_host
from tests.support.fake_browser import Clock, Tab
from tests.support.games import finish

WEEK = 7 * 24 * 3600
_IS_OPEN = f"""(name) => location.pathname.includes(name)
  && document.querySelector(".fh-page[data-ready]")
  && !document.querySelector('{STILL_LOADING}, [data-awaited="true"]')"""
_FOLLOW = """(href) =>
  document.body.appendChild(Object.assign(document.createElement("a"), { href })).click()"""
# Presses each kind of button that is in sight once, and times it until the page has answered.
_PRESS_EVERYTHING = """async () => {
  const nap = (ms) => new Promise((on) => setTimeout(on, ms)), pressed = new Set(), times = [];
  const kindOf = (button) => (button.dataset.id ?? button.textContent).split(/[:/]/)[0];
  let changed = 0;
  new MutationObserver(() => (changed ||= performance.now()))
    .observe(document.body, { subtree: true, childList: true, attributes: true });
  while (pressed.size < 10) {
    const button = [...document.querySelectorAll("main .fh button:enabled")].find(
      (each) => each.checkVisibility() && !pressed.has(kindOf(each))
        && !/print|delete|save|onward|project|settings/i.test(kindOf(each) + each.textContent));
    if (!button) break;
    pressed.add(kindOf(button));
    const start = performance.now(), name = button.ariaLabel ?? button.textContent;
    changed = 0;
    button.click();
    while (!changed && performance.now() - start < 1500) await nap(5);
    while (document.querySelector('[data-awaited="true"]')) await nap(5);
    if (changed) times.push([(performance.now() - start) / 1000, name.slice(0, 24)]);
    document.querySelector("dialog[open]")?.close();
    await nap(60);
  }
  return times;
}"""


def a_year_of_use():
    """Every lesson, and each week a set at Practise, ten puzzles and a deal."""
    storage, clock = {}, Clock()
    for lesson in LESSONS:
        tab, steps = lesson_in_a_tab(lesson.stem, storage)
        for step in steps:
            tab.learner.worked_on(step, finished=True)
        tab.flush()
    for week in range(52):
        clock.now = int(time.time()) - (52 - week) * WEEK
        for name, page in (("practise", Practice), ("puzzles", Puzzles), ("play", Play)):
            tab = Tab(storage, name, clock=clock)
            table = page(seed=week, learner=tab.learner)
            tab.hello(today=date.fromtimestamp(clock.now).isoformat())
            for _ in range(1 if page is Play else 10):
                table.pick([next((b.id for b in table.scene().buttons if b.primary), "")])
                if table.exercise:
                    finish(table)
            tab.flush()
    return storage


def time_the_pages(browser, host, storage):
    page = browser.new_page(viewport={"width": 360, "height": 640}, reduced_motion="reduce")
    page.goto(host.url)
    page.evaluate(
        "all => Object.entries(all).forEach(([key, text]) => (localStorage[key] = text))",
        {f"fivehundred:{key}": text for key, text in storage.items()},
    )
    if host.is_exported:
        page.wait_for_selector('[data-offline="saved"]')
    openings, actions = [], []
    for name in (path.stem for path in NOTEBOOKS):
        start = time.perf_counter()
        page.evaluate(_FOLLOW, host.page(name))
        page.wait_for_function(_IS_OPEN, arg=name, polling=10)
        openings.append((time.perf_counter() - start, name))
        pressed = page.evaluate(_PRESS_EVERYTHING)
        actions += [(seconds, f"{name}: {button}") for seconds, button in pressed]
    page.close()
    return openings, actions


def every_page():
    learners = {"a newcomer": {}, "a year of use": a_year_of_use()}
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright.chromium, frugal=False)
        with plain_host(export_once(Path(folder))) as export, servers.site(Path(folder)) as voila:
            for title, host in (("The export", export), ("Voilà", voila)):
                for learner, storage in learners.items():
                    print(f"\n{title}, {learner}, in seconds: the median, and the slowest")
                    timed = time_the_pages(browser, host, storage)
                    for what, times in zip(("opening", "a button"), timed, strict=True):
                        worst = (f"{took:.2f} {name}" for took, name in sorted(times)[:-6:-1])
                        middle = median(took for took, _ in times)
                        print(f"  {what:9}{middle:.2f};", "; ".join(worst), flush=True)
