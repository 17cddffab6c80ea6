"""Firefox, and WebKit as GNOME builds it. That is Safari's engine, but it is not an iPhone."""

import json
import os
import subprocess
import time
from pathlib import Path

import pytest
from selenium import webdriver

from fivehundred.tools.programs import find
from tests.browser import decisions
from tests.browser.driver import on_both_hosts, on_the_export
from tests.browser.main_job import MainJob, SeleniumTab
from tests.browser.test_layout import HIDE_NO_STEP, drawing_code
from tests.support import servers
from tests.support.course import LESSONS
from tests.support.tools import need

pytestmark = pytest.mark.slow


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = need(find("firefox-esr") or find("firefox"), "Firefox.")
    options.add_argument("-headless")
    # Firefox's own errands, such as fetching its settings, go to a port here that nobody is on.
    nobody = f"127.0.0.1:{servers.free_port()}"
    options.proxy = webdriver.Proxy({"httpProxy": nobody, "sslProxy": nobody})
    service = webdriver.FirefoxService(need(find("geckodriver"), "geckodriver."))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@pytest.fixture
def display():
    command = [need(find("Xvfb"), "Xvfb."), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        yield f":{screen.stdout.readline().strip()}"
        screen.terminate()


@pytest.fixture
def session_bus():
    command = [need(find("dbus-daemon"), "D-Bus."), "--session", "--nofork", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bus:
        yield bus.stdout.readline().strip()
        bus.terminate()


@pytest.fixture
def webkit(display, session_bus):
    options = webdriver.WebKitGTKOptions()
    browsers = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    options.binary_location = str(need(browsers, "Debian's webkit2gtk-driver.")[-1])
    options.add_argument("--automation")
    env = os.environ | {"DISPLAY": display, "DBUS_SESSION_BUS_ADDRESS": session_bus}
    # With no graphics card WebKit paints through Mesa's software driver, which crashes at times.
    env |= {"WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    program = need(find("WebKitWebDriver"), "Debian's webkit2gtk-driver.")
    with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program, env=env)) as driver:
        yield driver


def come_back(tab, site):
    """The table is drawn before Python is up, which starts from its snapshot."""
    tab.open(site.page("04-bowers") + "#bowers/wins")
    tab.wait_for("document.querySelector('[data-live][data-offline=saved]')", 90)
    # The page is remembered a moment after its last change.
    time.sleep(2)
    tab.evaluate("(window.isOld = true, location.reload())")
    tab.wait_for("!window.isOld && document.querySelector('[data-live]')", 90)
    marks = tab.evaluate("performance.getEntriesByType('mark').map(({ name }) => name)")
    assert marks == ["tables as they were left", "Python from its snapshot"]


@pytest.mark.parametrize("name", ["firefox", "webkit"])
@on_both_hosts
def test_the_main_job(site, request, name):
    driver = request.getfixturevalue(name)
    driver.set_window_size(500, 900)
    # The tables are the same on both hosts, and a kernel thinks faster.
    MainJob(SeleniumTab(driver), "last tricks" if site.is_exported else "whole deal").do(site.url)
    if site.is_exported:
        come_back(SeleniumTab(driver), site)
    driver.get("about:blank")


@on_the_export
@pytest.mark.usefixtures("slow_work_is_done_on_the_spot")
def test_an_auction_fits_a_phone_and_keeps_still_in_webkit(site, webkit):
    (lesson,) = (path for path in LESSONS if path.stem == "05-bidding")
    # The window cannot be made as small as a phone.
    frame = f'<iframe src="{site.page(lesson.stem)}" width="360" height="640"></iframe>'
    webkit.get(site.page("404"))
    webkit.execute_script("document.body.outerHTML = arguments[0]", frame)
    webkit.switch_to.frame(0)
    SeleniumTab(webkit).wait_for("document.querySelector('[data-live]')", 90)
    measuring = Path(__file__).with_name("in_sight.js").read_text(encoding="utf-8")
    webkit.execute_script(f"{drawing_code()}; Object.assign(window, {{ fivehundred }})")
    webkit.execute_script(f"{measuring}; ({HIDE_NO_STEP})()")
    measure = "return faultsOf(JSON.parse(arguments[0]))"
    for table in decisions.lesson_steps(lesson, "standard"):
        assert webkit.execute_script(measure, json.dumps(table)) == []
    webkit.get("about:blank")
