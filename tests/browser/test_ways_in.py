"""JupyterLab, stock Voilà, Binder's arrangement, and installs away from the checkout."""

import os
import shutil
import site as site_packages
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests import servers
from tests.browser.driver import GameTable, Table, at_the_fast_pace, ready, tables, visit
from tests.course import ON_THE_MAP
from tests.servers import ROOT, fetch

TOKEN = "only-for-this-test"


def run_all_in_lab(page, lab, notebook):
    page.goto(f"{lab.url[:-3]}lab/workspaces/{notebook}/tree/{notebook}.ipynb?token={TOKEN}")
    expect(page.get_by_text("| Idle")).to_be_visible()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    command = [*servers.FIVEHUNDRED, "lab", folder / "mine", "--no-browser", "--port={port}"]
    command += [f"--IdentityProvider.token={TOKEN}", *servers.QUIET_LAB]
    with servers.running(command, folder, "/api") as server:
        yield server


def test_a_lesson_can_be_finished_in_fivehundred_lab(device, lab):
    page = device(1280).new_page()
    run_all_in_lab(page, lab, "04-bowers")
    expect(page.locator(".fh-table")).to_have_count(9)
    for table in tables(page):
        table.finish()
    expect(page.get_by_role("img", name="9 of 9 steps done")).to_be_attached()
    page.get_by_role("link", name="follows suit").click()
    expect(page.get_by_role("dialog")).to_contain_text("the suit that was led")
    page.close()


def test_bots_move_in_jupyterlab(device, lab):
    page = at_the_fast_pace(device(1280)).new_page()
    run_all_in_lab(page, lab, "play")
    table = GameTable(page, "play")
    table.send(table.control("deal"))
    table.play_on(3)
    expect(table.control("undo")).to_be_enabled()
    page.close()


def test_plain_voila_serves_a_working_lesson(device, tmp_path):
    with servers.stock_voila(ROOT / "lessons", tmp_path) as stock:
        page = visit(device(allow=servers.STOCK_VOILA).new_page(), stock, "04-bowers")
        Table(page, "bowers/order").finish()
        page.close()


@pytest.fixture
def checkout(tmp_path):
    """A copy of the project's files, in a repository of its own."""
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("needs git and a git checkout")
    copy = tmp_path / "checkout"
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init", "-q"], ["add", "-A"], [*author, "commit", "-qm", "Copy"]):
        subprocess.run(["git", *command], cwd=copy, check=True)
    return copy


class Environment:
    """A new environment that borrows this one's libraries, but not its editable install."""

    def __init__(self, folder):
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
        paths = sysconfig.get_paths("venv", vars={"base": folder, "platbase": folder})
        self.scripts, self.packages = Path(paths["scripts"]), Path(paths["purelib"])
        (self.packages / "borrowed.pth").write_text("\n".join(site_packages.getsitepackages()))
        self.variables = {
            "PATH": os.pathsep.join([str(self.scripts), os.environ["PATH"]]),
            "JUPYTER_PATH": str(Path(sys.prefix, "share", "jupyter")),
        }

    def run(self, *command, cwd):
        subprocess.run(command, cwd=cwd, env=os.environ | self.variables, check=True)

    def install(self, *what, cwd):
        pip = [self.scripts / "python", "-m", "pip", "install", "-q", "--no-deps"]
        self.run(*pip, "--ignore-installed", *what, cwd=cwd)
        assert (self.packages / "fivehundred_lessons" / "01-pack.ipynb").is_file()


@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=pytest.mark.long)])
def test_an_install_elsewhere_serves_the_whole_course(checkout, tmp_path, device, source):
    environment, target = Environment(tmp_path / "env"), f"git+{checkout.as_uri()}"
    if source == "wheel":
        environment.run(sys.executable, "-m", "build", "-o", tmp_path / "dist", cwd=checkout)
        (target,) = (tmp_path / "dist").glob("*.whl")
    environment.install(target, cwd=tmp_path)
    command = [environment.scripts / "fivehundred", "--no-browser", "--port={port}"]
    with servers.running(command, tmp_path, env=environment.variables) as site:
        assert all(path.name in fetch(site.url) for path in ON_THE_MAP)
        page = visit(device().new_page(), site, "10-first-game")
        kitty = GameTable(page, "first-game/discard")
        assert len(kitty.ask_the_coach()) == 3, "the weights and the solver are installed"
        page.close()


@pytest.mark.skipif(sys.platform == "win32", reason="postBuild is a shell script")
def test_binders_steps_give_the_course_map_behind_a_url_prefix(checkout, tmp_path, device):
    environment = Environment(tmp_path / "env")
    environment.install("-r", "binder/requirements.txt", cwd=checkout)
    environment.run("./binder/postBuild", cwd=checkout)
    command = [environment.scripts / "python", "-m", "jupyter_server", "--port={port}"]
    command += ["--ServerApp.base_url=/user/someone/", f"--IdentityProvider.token={TOKEN}"]
    command += ["--ServerApp.jpserver_extensions=voila.server_extension=True", "--allow-root"]
    command += ["--ip=127.0.0.1"]
    path = "/user/someone/api"
    with servers.running(command, tmp_path, path, environment.variables, checkout) as binder:
        page = device().new_page()
        page.goto(f"{binder.url[:-3]}voila/tree/lessons?token={TOKEN}")
        page.get_by_role("link", name="4. The joker and the bowers").click()
        ready(page)
        Table(page, "bowers/find-right").finish()
        page.get_by_role("link", name="Next: Bidding").click()
        ready(page)
        page.get_by_role("link", name="home").click()
        expect(page.get_by_role("img", name="1 of 9 steps done")).to_be_visible()
        servers.eventually(lambda: not binder.kernels())
        page.close()
