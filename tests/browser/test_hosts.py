"""What each host does for an iPad, a wrong address, large text and a page that is slow to load."""

import asyncio
import base64
import json
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from fivehundred.tools.programs import ROOT
from fivehundred_widgets.export.runtime import unpack_pyodide
from tests.browser.driver import Table, fits_the_screen, visit
from tests.support import servers
from tests.support.tools import need_node
from tests.support.visitors import Visitor

pytestmark = pytest.mark.slow

IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.3 Safari/605.1.15"
)
# Runs first in the worker, and keeps the text of each small module that the browser is given.
SPY = """{
  const { compile, Module } = WebAssembly;
  self.compiled = "";
  const note = (bytes) => bytes.byteLength < 2000 && (compiled += new TextDecoder().decode(bytes));
  WebAssembly.compile = (bytes) => (note(bytes), compile(bytes));
  WebAssembly.Module = new Proxy(Module, {
    construct: (_, [bytes]) => (note(bytes), new Module(bytes)),
  });
}"""
SPY_ON_WORKERS = f"""window.Blob = new Proxy(Blob, {{
  construct: (Real, [parts, options]) =>
    new Real(options?.type === "text/javascript" ? [`{SPY}`, ...parts] : parts, options),
}});"""
REFUSALS = """
const [module, ...inHex] = process.argv.slice(1);
(await import(module)).refuseGcModules();
const refuses = (make) => make().then(() => false, (error) => error.message.includes("WebKit"));
const answers = inHex.map((hex) => Buffer.from(hex, "hex")).flatMap((bytes) => [
  refuses(() => WebAssembly.compile(bytes)),
  refuses(async () => new WebAssembly.Module(bytes)),
]);
console.log(JSON.stringify(await Promise.all(answers)));
"""


def test_each_module_written_into_pyodides_scripts_is_refused_on_webkit(tmp_path):
    need_node()
    unpack_pyodide(folder := tmp_path / "pyodide")
    scripts = "".join(file.read_text(encoding="utf-8") for file in folder.glob("*.mjs"))
    modules = [base64.b64decode(text).hex() for text in re.findall('"(AGFzbQ.*?)"', scripts)]
    modules += re.findall('"(0061736d.*?)"', scripts)
    empty = "0061736d01000000"
    ours = ROOT / "widgets" / "fivehundred_widgets" / "browser" / "web" / "webkit.js"
    command = ["node", "--input-type=module", "--eval", REFUSALS, ours.as_uri(), *modules, empty]
    assert json.loads(subprocess.check_output(command)) == [True] * 4 + [False] * 2


@pytest.mark.parametrize("user_agent", [IPAD, None], ids=["ipad", "chromium"])
def test_webkit_alone_is_given_no_garbage_collected_webassembly(exported, device, user_agent):
    profile = device(user_agent=user_agent)
    profile.add_init_script(SPY_ON_WORKERS)
    page = visit(profile.new_page(), exported, "04-bowers")
    Table(page, "bowers/find-left").finish()
    compiled = page.workers[0].evaluate("compiled")
    for name in ("JsvError_Check", "trampoline_call"):
        assert (name in compiled) == (user_agent != IPAD)


@pytest.mark.parametrize("path", ["100%", "a/b/c.html"])
def test_a_wrong_address_leads_back_to_the_exported_sites_map(exported, device, path):
    page = device(allow=("404",)).new_page()
    page.goto(f"{exported.url}licences.txt")
    page.evaluate("navigator.serviceWorker.register('service-worker.js').then(() => {})")
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    reply = page.goto(exported.url + path)
    assert reply.status == 404 and reply.from_service_worker
    link = page.get_by_role("link", name="Back to the course map")
    expect(link).to_have_attribute("href", exported.url)


@pytest.mark.parametrize(
    ("width", "text_size", "in_the_bar"), [(320, 16, True), (360, 32, False), (180, 16, False)]
)
def test_a_lessons_title_leaves_the_top_bar_when_text_is_large(
    exported, device, width, text_size, in_the_bar
):
    """A phone zoomed to 200% is 180 px wide."""
    page = device(width, java_script_enabled=False).new_page()
    sizes = {"fontSizes": {"standard": text_size}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", sizes)
    page.goto(exported.page("04-bowers"))
    bar, title = (page.locator(part).bounding_box() for part in (".site-top", "h1"))
    assert (title["y"] < bar["height"]) == in_the_bar
    assert title["width"] > 140
    assert fits_the_screen(page)


def test_a_page_keeps_its_seat_while_its_scripts_are_still_coming(browser, tmp_path, phone):
    with servers.site(tmp_path, "--max-learners=1") as site, ThreadPoolExecutor(1) as other:
        phone.route("**/voila.js", lambda route: route.fulfill(body=""))
        with phone.expect_response("**/api/claim/*"):
            phone.goto(site.page("glossary"))
        # Playwright has this thread's event loop.
        assert other.submit(asyncio.run, Visitor(site).ask_for("glossary")).result().code == 503
        phone.close()
