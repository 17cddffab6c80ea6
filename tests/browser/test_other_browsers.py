"""Firefox, and WebKit as GNOME builds it. That is Safari's engine, but it is not an iPhone."""

import os
import subprocess
import time
from pathlib import Path

import pytest
from selenium import webdriver

from fivehundred.tools.programs import find
from tests.browser.driver import on_both_hosts
from tests.browser.main_job import MainJob, SeleniumTab
from tests.support import servers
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
