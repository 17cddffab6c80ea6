"""Old phones and slow ones."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from fivehundred.tools.programs import ENV, find
from tests.browser.driver import Table, tables, visit
from tests.browser.main_job import do_the_main_job
from tests.browser.slow_phones import (
    GAVE_UP,
    as_old_as_safari,
    compatibility,
    is_in_safari,
    with_a_stall,
)
from tests.support.servers import ROOT
from tests.support.tools import FROM_NPM, need

pytestmark = pytest.mark.slow

# Reads scripts as ES2022, and prints what of that Safari 16.0 cannot parse.
NEW_SYNTAX = r"""
for (const file of process.argv.slice(1)) {
  let before;
  const onToken = (token) => {
    const looksBehind = token.type.label === "regexp" && /\(\?<[=!]/.test(token.value.pattern);
    const isStaticBlock = token.type.label === "{" && before?.value === "static";
    if (looksBehind || isStaticBlock) console.log(file, token.start);
    before = token;
  };
  const source = require("fs").readFileSync(file, "utf8");
  require("acorn").parse(source, { ecmaVersion: 2022, sourceType: "module", onToken });
}"""


def too_new_syntax(files):
    need(find("acorn"), FROM_NPM)
    return subprocess.check_output(["node", "-e", NEW_SYNTAX, *files], cwd=ENV, text=True)


def test_the_main_job_without_what_safari_16_lacks(site, device, tmp_path):
    page, scripts = as_old_as_safari(device(), 16).new_page(), {}
    assert page.evaluate("[AbortSignal.any, Promise.withResolvers, URL.canParse]") == [None] * 3
    page.on("request", lambda r: r.resource_type == "script" and scripts.update({r.url: None}))
    do_the_main_job(page, site.url, "whole deal")
    files = [*ROOT.glob("widgets/**/*.js")]
    for number, url in enumerate(url for url in scripts if url.startswith("http")):
        files.append(tmp_path / f"{number}.js")
        files[-1].write_bytes(page.request.get(url).body())
    assert number > 10
    assert too_new_syntax(files) == ""


def test_syntax_that_safari_16_lacks_would_be_noticed(tmp_path):
    (script := tmp_path / "new.js").write_text("/(?<=a)b/; class A { static {} }")
    assert len(too_new_syntax([script]).splitlines()) == 2


def test_the_styles_use_no_property_that_safari_16_lacks():
    known = compatibility()["css"]["properties"]
    # These do no harm where they are missing. Safari never forces colours.
    optional = {"forced-color-adjust", "resize", "text-wrap"}
    for sheet in ROOT.glob("widgets/**/*.css"):
        for rule in re.findall(r"\{([^{}]*)\}", sheet.read_text(encoding="utf-8")):
            used = set(re.findall(r"(?:^|;)\s*([a-z-]+):", rule))
            for name in (used & known.keys()) - optional:
                assert is_in_safari(known[name], 16) or f"-webkit-{name}" in used, (sheet, name)


def test_an_older_safari_is_told_so_and_can_read_the_words(site, device):
    page = as_old_as_safari(device(allow=("",)), 15).new_page()
    for address in (site.url, f"{site.url}voila/render/04-bowers.ipynb"):
        page.goto(address)
        expect(page.get_by_text("need iOS 16 or later")).to_be_in_viewport()
    expect(page.get_by_role("heading", name="The left bower")).to_be_visible()
    expect(page.locator(".site-output:visible")).to_have_count(0)


def test_a_browser_that_is_new_enough_is_not_told_so(site, phone):
    expect(visit(phone, site, "daily").get_by_text("too old")).to_be_hidden()


def test_the_main_job_with_a_stall_while_each_page_loads(site, device):
    page, complaints = with_a_stall(device(allow=GAVE_UP)).new_page(), []
    page.on("pageerror", lambda error: complaints.append(error.message))
    do_the_main_job(page, site.url)
    assert any(GAVE_UP[0] in complaint for complaint in complaints), "the stall had its effect"
    for table in tables(visit(page, site, "03-trumps")):
        table.send(table.control("hint"))


def test_a_table_is_laid_and_answers_on_a_processor_twenty_times_slower(site, device):
    profile = device(allow=GAVE_UP)
    profile.set_default_timeout(200_000)
    page = profile.new_page()
    profile.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 20})
    page.goto(site.page("00-first-deal"))
    table = Table(page, "first-deal/play")
    table.control("card:AH").wait_for()
    table.answer("card:AH")
    expect(table.prompt).to_contain_text("Your first trick!")
    expect(page.locator(".fh-lost")).to_have_count(0)
