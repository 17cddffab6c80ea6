"""The shipped JupyterHub settings, with a real hub and two users."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from fivehundred.tools.programs import find
from tests.browser.driver import Table, ready
from tests.support import servers
from tests.support.tools import FROM_NPM, need

pytestmark = pytest.mark.slow

# Only the logins and the ports differ from what is shipped.
FOR_THE_TEST = """
c.JupyterHub.authenticator_class, c.JupyterHub.spawner_class = "dummy", "simple"
c.Authenticator.allowed_users = {{"ann", "ben"}}
c.SimpleLocalProcessSpawner.home_dir_template = "{folder}/{{username}}"
c.Spawner.args += ["--allow-root"]
c.Spawner.http_timeout = 120
c.JupyterHub.hub_port = {hub}
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{api}"
c.ConfigurableHTTPProxy.command = ["{proxy}"]
"""


@pytest.fixture
def hub(browser, tmp_path):
    proxy = need(find("configurable-http-proxy"), FROM_NPM)
    shipped = subprocess.check_output([*servers.FIVEHUNDRED, "hub-config"], text=True)
    ports = {"hub": servers.free_port(), "api": servers.free_port()}
    settings = shipped + FOR_THE_TEST.format(folder=tmp_path, proxy=proxy, **ports)
    (tmp_path / "jupyterhub_config.py").write_text(settings)
    command = [sys.executable, "-m", "jupyterhub", "--ip=127.0.0.1", "--port={port}"]
    with servers.running(command, tmp_path, "/hub/login") as server:
        yield server


def test_two_users_land_on_the_map_and_cannot_reach_each_other(hub, device):
    pages = {name: device(allow=("403", "404")).new_page() for name in ("ann", "ben")}
    for name, page in pages.items():
        page.goto(hub.url)
        page.get_by_label("Username").fill(name)
        page.get_by_label("Password").fill("any")
        page.get_by_role("button", name="Sign in").click(no_wait_after=True)
    for name, page in pages.items():
        page.get_by_role("link", name="4. The joker and the bowers").click(timeout=120_000)
        ready(page)
        assert f"/user/{name}/voila/render/" in page.url
        Table(page, "bowers/find-right").finish()
    pages["ann"].get_by_role("link", name="home").click()
    expect(pages["ann"].get_by_role("img", name="1 of 9 steps done")).to_be_visible()
    servers.eventually(lambda: hub.log.read_text().count("Kernel shutdown") == 1)
    assert pages["ann"].evaluate("localStorage['fivehundred /user/ann/ step:bowers/find-right']")
    assert pages["ann"].goto(pages["ben"].url).status in (403, 404)
    teacher, learner = pages["ben"], pages["ann"]
    teacher.goto(teacher.url.replace("04-bowers", "teacher"))
    teacher.get_by_role("button", name="Add these").click()
    learner.goto(teacher.get_by_role("textbox", name="The class link").input_value())
    expect(Table(learner, "class").root).to_contain_text("1 of 5")
    assert "/user/ann/" in learner.url
    for page in pages.values():
        page.close()
