"""The exported site beside stock `voila lessons/`, on the slow link."""

import json
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles

import psutil
from playwright.sync_api import TimeoutError as TimedOut
from playwright.sync_api import sync_playwright

import fivehundred as fh
from fivehundred.bots.club import club_move
from fivehundred_tutor.formats.match import Match
from tests.benchmarks.link import slow_link
from tests.browser.conftest import launch
from tests.support import servers
from tests.support.exported import export_once, plain_host
from tests.support.games import game_as_stored

GOALS = {"first answer, s": 0.25, "next lesson, s": 0.15, "all told, MB": None}
_FIRST_TABLE = '.fh-table[data-step="bowers/find-right"]'
_ANSWERED = f"""() => {{
  const table = document.querySelector('{_FIRST_TABLE}');
  if (!table || !document.querySelector(".fh-page[data-ready]")) return false;
  if (!table.tapped) table.querySelector('[data-id="card:JH"]').click();
  table.tapped = true;
  return table.querySelector('.fh-status[data-tone="right"]');
}}"""
_TAPPABLE = """document.querySelector(".fh-page[data-ready]") &&
  document.querySelector('[data-step^="bidding/"] .fh-felt button')"""
_FOLLOW_A_LINK = """href => {
  const link = document.body.appendChild(document.createElement("a"));
  link.href = href;
  link.click();
}"""
TIME_A_TAP = """([step, id]) => new Promise((shown) => {
  const table = document.querySelector(`[data-step="${step}"]`), start = performance.now();
  const onceLaidOut = () => (table.offsetHeight, shown(performance.now() - start));
  new MutationObserver((_, self) => (self.disconnect(), onceLaidOut()))
    .observe(table, { attributeFilter: ["data-revision"] });
  table.querySelector(`[data-id="${id}"]`).click();
})"""
# Plays the first card that it may. As each bot's job goes to the second worker, it looks at the
# last trick, which is timed, and goes back.
_TAP_AS_BOTS_THINK = f"""async () => {{
  const taps = [], timeATap = {TIME_A_TAP}, post = Worker.prototype.postMessage;
  const find = (id) => document.querySelector(`[data-step="play"] [data-id="${{id}}"]:enabled`);
  const nap = (ms) => new Promise((on) => setTimeout(on, ms));
  let isThinking = false, tappedAt = "";
  Worker.prototype.postMessage = function (data) {{
    if (data.request?.startsWith('{{"type":"think"')) {{
      isThinking = true;
      this.addEventListener("message", () => (isThinking = false), {{ once: true }});
    }}
    post.call(this, data);
  }};
  const table = document.querySelector('[data-step="play"]');
  while (!find("review")) {{
    await nap(2);
    const position = table.querySelector(".fh-felt").textContent;
    if (find("coach")) {{
      for (const card of table.querySelectorAll('button[data-id^="card:"]')) {{
        await timeATap(["play", card.dataset.id]);
        if (!find("coach")) break;
      }}
    }} else if (isThinking && find("last-trick") && position !== tappedAt) {{
      tappedAt = position;
      taps.push(await timeATap(["play", "last-trick"]));
      await nap(300);
      await timeATap(["play", "resume"]);
    }}
  }}
  Worker.prototype.postMessage = post;
  return taps;
}}"""


# Passes, or plays the first card that it may, and times each job of the second worker.
TIME_THE_BOTS = f"""async () => {{
  const times = [], timeATap = {TIME_A_TAP}, post = Worker.prototype.postMessage;
  const table = document.querySelector('[data-step="play"]');
  const find = (id) => table.querySelector(`[data-id="${{id}}"]:enabled`);
  Worker.prototype.postMessage = function (data) {{
    const start = performance.now(), note = () => times.push(performance.now() - start);
    if (data.request?.startsWith('{{"type":"think"')) {{
      this.addEventListener("message", note, {{ once: true }});
    }}
    post.call(this, data);
  }};
  while (!find("review") && !find("next-deal")) {{
    await new Promise((on) => setTimeout(on, 50));
    if (find("watch")) await timeATap(["play", "watch"]);
    else if (find("call:pass")) {{
      find("call:pass").click();
      await new Promise((on) => setTimeout(on, 300));
      if (find("confirm")) await timeATap(["play", "confirm"]);
    }} else if (find("coach")) {{
      for (const card of table.querySelectorAll('button[data-id^="card:"]')) {{
        // A phone asks for a second tap.
        if (table.querySelector('[data-id="confirm"]')) card.click();
        await timeATap(["play", card.dataset.id]);
        if (!find("coach")) break;
      }}
    }}
  }}
  Worker.prototype.postMessage = post;
  return times;
}}"""


# Does as the coach says, and times each piece of advice from the tap until it is drawn.
_TIME_THE_COACH = f"""async () => {{
  const times = [], timeATap = {TIME_A_TAP};
  const table = document.querySelector('[data-step="play"]');
  const find = (id) => table.querySelector(`[data-id="${{id}}"]:enabled`);
  const marked = () => [...table.querySelectorAll('button[data-mark="hint"]')];
  const nap = (ms) => new Promise((on) => setTimeout(on, ms));
  while (!find("review") && !find("next-deal")) {{
    await nap(50);
    if (find("watch")) await timeATap(["play", "watch"]);
    else if (find("coach")) {{
      const start = performance.now();
      find("coach").click();
      while (!marked().length) await nap(5);
      times.push(performance.now() - start);
      const picks = marked().map((each) => each.dataset.id);
      if (!table.querySelector('[data-id="confirm"]')) await timeATap(["play", picks[0]]);
      else {{
        for (const pick of picks) (find(pick).click(), await nap(50));
        await timeATap(["play", "confirm"]);
      }}
    }}
  }}
  return times;
}}"""


def renderers():
    found = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            found += [child] * ("--type=renderer" in " ".join(child.cmdline()))
    return found


@contextmanager
def throttled(times):
    """Stops the tab's process for all but a share of every 8 ms. Chromium's own throttle would
    spare its workers, where Python runs."""
    done, tabs = threading.Event(), renderers()

    def stop_and_start():
        while times > 1 and not done.is_set():
            for act, seconds in (("suspend", 0.008 * (1 - 1 / times)), ("resume", 0.008 / times)):
                for tab in tabs:
                    with suppress(psutil.NoSuchProcess):
                        getattr(tab, act)()
                time.sleep(seconds)

    thread = threading.Thread(target=stop_and_start)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


@contextmanager
def new_tab(playwright, address):
    """Already at that host, so that the process that is throttled gets the page."""
    browser = launch(playwright.chromium, frugal=False)
    page = browser.new_page()
    page.set_default_timeout(90_000)
    try:
        page.goto(f"{address}nothing.txt")
        yield page
    finally:
        browser.close()


def seconds_until(page, action, condition):
    start = time.perf_counter()
    action()
    page.wait_for_function(condition, polling=10)
    return time.perf_counter() - start


def a_first_visit(playwright, server, times):
    with slow_link(server) as link, new_tab(playwright, link.url) as page, throttled(times):
        first, second = (
            link.url + server.page(name).split("/", 3)[3] for name in ("04-bowers", "05-bidding")
        )
        start = time.perf_counter()
        figures = {
            "first answer, s": seconds_until(
                page, lambda: page.goto(first, wait_until="commit"), _ANSWERED
            )
        }
        if server.is_exported:
            page.wait_for_selector("[data-live]")
            figures["Python is up, s"] = time.perf_counter() - start
            page.wait_for_selector('[data-offline="saved"]')
        page.wait_for_timeout(2000)
        figures["all told, MB"] = link.bytes / 1e6
        figures["next lesson, s"] = seconds_until(
            page, lambda: page.evaluate(_FOLLOW_A_LINK, second), _TAPPABLE
        )
        return figures


def on_stock_voila(playwright, folder, times):
    """On a slow device it may never draw a table, and such a visit is made again."""
    for _ in range(6):
        with servers.stock_voila(servers.ROOT / "lessons", folder) as server:
            time.sleep(3)
            try:
                return a_first_visit(playwright, server, times)
            except TimedOut:
                print("  stock Voilà drew no table in 90 s")
    raise RuntimeError("There is nothing to compare with.")


def against_the_expert(page, match, pace):
    options = {"v": 1, "at": 1, "level": "expert", "pace": pace, "guard": False}
    page.get_by_role("link", name="home").click()
    page.wait_for_selector('a[data-page="play"]')
    # The site's own record of the last game would hide the shared one that is stored here.
    page.evaluate("localStorage.clear()")
    for entry in {"table": json.dumps(options), "game": game_as_stored(match)}.items():
        page.evaluate("([key, text]) => (localStorage[`fivehundred:${key}`] = text)", entry)
    # A tab is not told of its own writes.
    page.reload()
    page.locator('a[data-page="play"]').click()
    page.wait_for_selector('[data-live] [data-step="play"]')


def taps_while_a_bot_thinks(page, host):
    """Against the expert in `casual`, where it is slowest, from the first lead of suit deals."""
    taps = []
    for seed in range(1, 4):
        match = Match.begin(fh.Rules.preset("casual"), seed)
        deal = match.deal.apply("6S")
        while deal.phase != "play":
            deal = deal.apply(
                "pass" if deal.phase == "auction" else club_move(deal.view(deal.turn))
            )
        against_the_expert(page, replace(match, deal=deal), "slow")
        taps += page.evaluate(_TAP_AS_BOTS_THINK)
    return taps


def summary(taps):
    return f"median {median(taps):.0f} ms, 90th percentile {quantiles(taps, n=10)[-1]:.0f} ms"


def _times_in_games(title, script, deals):
    print(f"\nSeconds for {title} at a quarter speed: median, 95th percentile (goal 1)")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = export_once(Path(folder))
        with plain_host(site) as host, new_tab(playwright, host.url) as page:
            page.goto(host.page("play"))
            page.wait_for_selector('[data-offline="saved"]')
            for preset, count in deals.items():
                times = []
                for seed in range(count):
                    against_the_expert(page, Match.begin(fh.Rules.preset(preset), seed), "fast")
                    with throttled(4):
                        times += [ms / 1000 for ms in page.evaluate(script)]
                slow = quantiles(times, n=20)[-1]
                print(f"  {preset:12}{median(times):.2f}, {slow:.2f} of {len(times)}", flush=True)


def expert_in_the_export():
    _times_in_games(
        "an expert's move", TIME_THE_BOTS, {"standard": 4, "casual": 2, "six-handed": 1}
    )


def advice_in_the_export():
    _times_in_games(
        "the coach's advice", _TIME_THE_COACH, {"standard": 8, "casual": 2, "six-handed": 2}
    )


def exported_site(rounds=3):
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = export_once(Path(folder))
        for times in (1, 4):
            print(f"\nAt 1/{times} speed, median of {rounds} rounds: stock, exported, ratio, goal")
            stock, ours = [], []
            for _ in range(rounds):
                stock.append(on_stock_voila(playwright, Path(folder), times))
                with plain_host(site) as host:
                    ours.append(a_first_visit(playwright, host, times))
            for measure, goal in GOALS.items():
                theirs, own = (median(run[measure] for run in runs) for runs in (stock, ours))
                print(f"  {measure:20}{theirs:8.2f}{own:8.2f}{own / theirs:7.2f}  {goal or ''}")
            print(f"  Python is up after {median(run['Python is up, s'] for run in ours):.1f} s")
            with plain_host(site) as host, new_tab(playwright, host.url) as page, throttled(times):
                page.goto(host.page("play"))
                page.wait_for_selector('[data-offline="saved"]')
                taps = taps_while_a_bot_thinks(page, host)
                print(f"  {len(taps)} taps while a bot thinks:", summary(taps))
