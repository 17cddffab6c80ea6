import pytest

from tests.support import servers
from tests.support.servers import eventually

# As the registry of some Windows computers has them.
WRONG_TYPES = "import mimetypes\nfor s in ('.js', '.css'): mimetypes.add_type('text/plain', s)"


@pytest.fixture(scope="session")
def shared_site(tmp_path_factory):
    """Behind a proxy, on a system that has the wrong types for scripts and styles."""
    folder = tmp_path_factory.mktemp("site")
    (folder / "sitecustomize.py").write_text(WRONG_TYPES)
    env = {"PYTHONPATH": str(folder)}
    with servers.site(folder, "--prefix=cards", path="/cards/", env=env) as server:
        yield server


@pytest.fixture
def site(shared_site):
    """A test must leave no kernel on it, and no traceback in its log."""
    before = shared_site.complaints()
    yield shared_site
    assert "Traceback" not in shared_site.complaints().removeprefix(before)
    eventually(lambda: not shared_site.kernels())
