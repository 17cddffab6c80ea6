import os
import tempfile
from collections import Counter

import nbval.kernel
import pytest
from hypothesis import HealthCheck, settings
from jupyter_client import KernelManager

from fivehundred_tutor import host
from tests.support.exported import export_once
from tests.support.tools import need_node

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.filter_too_much],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run the tests marked slow too")


def is_a_quick_run(config):
    return not config.getoption("--all") and config.args_source != pytest.Config.ArgsSource.ARGS


def pytest_collection_modifyitems(config, items):
    if is_a_quick_run(config):
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def pytest_terminal_summary(terminalreporter, config):
    """A pass must not be taken for more than it is."""
    reasons = Counter(
        report.longrepr[2].removeprefix("Skipped: ")
        for report in terminalreporter.stats.get("skipped", [])
    )
    lines = [f"NOT RUN: {count} that need {reason}" for reason, count in reasons.items()]
    if is_a_quick_run(config):
        lines.append(
            "NOT RUN: other browsers, installs, hosts and full proofs. "
            "`python3 run.py test --all` adds them."
        )
    for line in lines:
        terminalreporter.write_line(line, yellow=True)


def pytest_sessionstart(session):
    """nbval's kernels use socket files: over TCP, another worker can take a port just chosen."""
    if os.name != "posix":
        return
    folder = tempfile.TemporaryDirectory()
    session.config.add_cleanup(folder.cleanup)

    def manager(**options):
        return KernelManager(transport="ipc", ip=f"{folder.name}/kernel", **options)

    nbval.kernel.KernelManager = manager


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """The same for every worker of this run."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if os.environ.get("PYTEST_XDIST_WORKER") else own


@pytest.fixture(scope="session")
def exported_folder(shared_folder):
    need_node()
    return export_once(shared_folder)


class SlowHost(host.Host):
    """Slow work waits until the test lets it finish. Once begun, it cannot be called off."""

    def __init__(self):
        self.waiting = []

    def run(self, work, then):
        self.waiting.append((work, then))
        return lambda: None

    def finish(self):
        while self.waiting:
            work, then = self.waiting.pop(0)
            then(work)


@pytest.fixture
def slow_host():
    usual = host.the_host()
    host.install(SlowHost())
    yield host.the_host()
    host.install(usual)
