"""The course installed away from the checkout: by run.py, as a package, and as Binder does it."""

import os
import shutil
import site as site_packages
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from playwright.sync_api import expect

from fivehundred.tools.programs import find, runs
from fivehundred_tutor.formats.transfer import read_progress
from tests.browser.driver import check_access, ready
from tests.browser.main_job import do_the_main_job
from tests.support import servers
from tests.support.course import ON_THE_MAP
from tests.support.exported import plain_host
from tests.support.servers import ROOT, fetch
from tests.support.tools import need, need_node, need_venv

pytestmark = pytest.mark.slow

TOKEN = "only-for-this-test"


@pytest.fixture
def checkout(tmp_path):
    """A copy of the project's files, in a repository of its own."""
    need(find("git") and (ROOT / ".git").exists(), "git and a git checkout.")
    copy = tmp_path / "checkout"
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init", "-q"], ["add", "-A"], [*author, "commit", "-qm", "Copy"]):
        subprocess.run(["git", *command], cwd=copy, check=True)
    yield copy
    shutil.rmtree(tmp_path)


class Environment:
    def __init__(self, folder, python=sys.executable):
        subprocess.run([need_venv(python), "-m", "venv", folder], check=True)
        self.scripts = Path(sysconfig.get_path("scripts", "venv", vars={"base": folder}))
        self.python, self.folder = self.scripts / "python", folder
        self.variables = {"PATH": os.pathsep.join([str(self.scripts), os.environ["PATH"]])}

    def borrow_our_libraries(self):
        """But not our editable install."""
        packages = Path(sysconfig.get_path("purelib", "venv", vars={"base": self.folder}))
        (packages / "borrowed.pth").write_text("\n".join(site_packages.getsitepackages()))
        self.variables["JUPYTER_PATH"] = str(Path(sys.prefix, "share", "jupyter"))

    def run(self, *command, cwd):
        env = os.environ | self.variables
        return subprocess.check_output(command, cwd=cwd, env=env, text=True)

    def pip(self, *arguments, cwd):
        return self.run(self.python, "-m", "pip", *arguments, cwd=cwd)


def test_the_main_job_from_run_py_on_debians_own_python(checkout, tmp_path, phone):
    python = need(Path("/etc/debian_version").exists() and "/usr/bin/python3", "Debian.")
    need(runs(python, "-c", "import tomllib"), "a Debian whose own Python is 3.11 or newer.")
    need_venv(python)
    command = [python, "run.py", "--no-browser", "--port={port}"]
    with servers.running(command, tmp_path, cwd=checkout, seconds=900) as site:
        assert "Trying others" not in site.log.read_text(), "the pins were met"
        assert "<code>python3 run.py lab</code>" in fetch(site.url)
        assert "home = /usr/bin" in (checkout / ".venv" / "pyvenv.cfg").read_text()
        do_the_main_job(phone, site.url)
        phone.close()


def test_a_wheel_built_from_the_sdist_serves_and_exports_the_course(checkout, tmp_path, phone):
    environment = Environment(tmp_path / "env")
    environment.borrow_our_libraries()
    # This builds the sdist first, so the wheel holds no more than an install from git would.
    build = [sys.executable, "-m", "build", "--installer=uv", "-o", tmp_path / "dist"]
    environment.run(*build, cwd=checkout)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    environment.pip("install", "--no-deps", "--ignore-installed", wheel, cwd=tmp_path)
    where = "import fivehundred_lessons as lessons; print(lessons.__file__)"
    assert str(tmp_path / "env") in environment.run("python", "-c", where, cwd=tmp_path)
    command = ["fivehundred", "--no-browser", "--port={port}"]
    with servers.running(command, tmp_path, env=environment.variables) as site:
        assert all(path.name in fetch(site.url) for path in ON_THE_MAP)
        assert "<code>fivehundred lab</code>" in fetch(site.url)
        do_the_main_job(phone, site.url, "last tricks")
        phone.goto("about:blank")
    need_node()
    environment.run("fivehundred", "export", "site", cwd=tmp_path)
    with plain_host(tmp_path / "site") as host:
        do_the_main_job(phone, host.url)
        assert "MIT License" in fetch(f"{host.url}licences.txt").partition("Pyodide")[0]
        phone.close()


@pytest.fixture
def binder(checkout, tmp_path):
    """repo2docker's steps: the image's own Jupyter, then binder/, then its server."""
    need(sys.platform == "linux", "Linux.")
    python = need(find("python3.12"), "`python3.12` on PATH, as in Binder's image.")
    environment, image = (
        Environment(tmp_path / "env", python),
        ROOT / "tests/browser/binder-image.txt",
    )
    # The image comes ready made, so how it is installed is no part of the test.
    uv = [sys.executable, "-m", "uv", "pip", "install", "--python", environment.python]
    environment.run(*uv, "-r", image, cwd=checkout)
    environment.pip("install", "-r", "binder/requirements.txt", cwd=checkout)
    environment.run("./binder/postBuild", cwd=checkout)
    assert "ipykernel==7.0.1" in environment.pip("freeze", cwd=checkout)
    command = ["jupyter-lab", "--ip=127.0.0.1", "--port={port}", "--no-browser", "--allow-root"]
    command += ["--ServerApp.base_url=/user/someone/", f"--IdentityProvider.token={TOKEN}"]
    launch = {"BINDER_LAUNCH_HOST": "https://binder.invalid/", "BINDER_REQUEST": "v2/gh/a/b/HEAD"}
    env, path = environment.variables | launch, "/user/someone/api"
    with servers.running([*command, *servers.QUIET_LAB], tmp_path, path, env, checkout) as server:
        yield server


def test_the_main_job_on_binder_and_the_advice_when_it_stops(binder, device):
    page = device(allow=("WebSocket", "ERR_CONNECTION", "ernel", "Failed to fetch")).new_page()
    do_the_main_job(page, f"{binder.url[:-3]}voila/tree/lessons?token={TOKEN}", "last tricks")
    page.get_by_role("link", name="home").click()
    expect(page.get_by_role("link", name="Open the notebooks in JupyterLab")).to_have_attribute(
        "href", "/user/someone/lab/tree/lessons/start-here.ipynb"
    )
    servers.eventually(lambda: not binder.kernels())
    assert page.evaluate("localStorage['fivehundred binder step:bowers/find-right']")
    page.evaluate("localStorage['fivehundred binder skill:bowers'] = '{damaged'")
    page.get_by_role("link", name="4. The joker and the bowers").click()
    ready(page)
    page.get_by_role("link", name="Next ›").click()
    ready(page)
    binder.process.terminate()
    expect(page.get_by_role("link", name="Launch again")).to_have_attribute(
        "href",
        "https://binder.invalid/v2/gh/a/b/HEAD?urlpath=voila%2Frender%2Flessons%2F05-bidding.ipynb",
    )
    check_access(page)
    with page.expect_download() as saved:
        page.get_by_role("button", name="Save a copy").click()
    assert {"step:bowers/find-right", "game"} <= read_progress(
        saved.value.path().read_bytes()
    ).keys()
    page.close()
