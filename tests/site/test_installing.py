"""The pins on machines that are not here, and what run.py does when they cannot be met."""

import importlib.util
import re
import subprocess
import sys
import tomllib
from itertools import product

import pytest

from tests.support.servers import ROOT
from tests.support.tools import need_venv

pytestmark = pytest.mark.slow

CLASSIFIERS = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["classifiers"]
PYTHONS = [f"{each.split()[-1]}.0" for each in CLASSIFIERS if "Python :: 3." in each]
SYSTEMS = ("apple-darwin", "pc-windows-msvc", "manylinux_2_28")
PLATFORMS = [f"{chip}-{system}" for system in SYSTEMS for chip in ("x86_64", "aarch64")]
# No release of PyYAML, which Jupyter needs, has a wheel for this. The README says so.
NO_WHEELS = ("3.11.0", "aarch64-pc-windows-msvc")


def pins(text):
    return set(re.findall(r"^[\w.-]+==[\w.]+", text, re.MULTILINE))


@pytest.mark.parametrize(
    ("python", "platform"),
    [pair for pair in product((PYTHONS[0], PYTHONS[-1]), PLATFORMS) if pair != NO_WHEELS],
)
def test_the_pins_resolve_with_wheels_alone(python, platform):
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--quiet"]
    command += ["--constraint=constraints.txt", "--only-binary=:all:"]
    command += [f"--python-version={python}", f"--python-platform={platform}"]
    needed = pins(subprocess.check_output(command, cwd=ROOT, text=True))
    assert len(needed) > 50
    assert needed <= pins((ROOT / "constraints.txt").read_text()), "everything is pinned"


@pytest.fixture
def run_py(tmp_path, monkeypatch):
    """run.py in a folder of its own, where pip finds only the wheels that a test puts there."""
    need_venv(sys.executable)
    spec = importlib.util.spec_from_file_location("run", ROOT / "run.py")
    spec.loader.exec_module(run := importlib.util.module_from_spec(spec))
    run.ROOT, run.ENV = tmp_path, tmp_path / ".venv"
    run.PYTHON = run.ENV / run.PYTHON.relative_to(ROOT / ".venv")
    (tmp_path / "constraints.txt").write_text("library==2\n")
    (tmp_path / "pyproject.toml").write_text(
        '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n'
    )
    (tmp_path / "backend.py").write_text(BACKEND)
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    return run


# Builds an empty project that needs "library", or with arguments, any other empty wheel.
BACKEND = """
import zipfile

def build_editable(folder, settings=None, metadata=None, name="course", needs="library"):
    file, about = f"{name}-1-py3-none-any.whl", f"{name}-1.dist-info"
    facts = f"Metadata-Version: 2.1\\nName: {name}\\nVersion: 1\\n"
    requires = f"Requires-Dist: {needs}\\n" if needs else ""
    with zipfile.ZipFile(f"{folder}/{file}", "w") as wheel:
        wheel.writestr(f"{about}/METADATA", facts + requires)
        wheel.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr(f"{about}/RECORD", "")
    return file
"""


def test_a_pin_that_cannot_be_met_is_dropped_and_a_missing_library_is_named(run_py, capfd):
    with pytest.raises(SystemExit, match="could not be installed"):
        run_py.set_up(for_tests=False)
    assert "library" in capfd.readouterr().err
    exec(BACKEND, backend := {})
    backend["build_editable"](run_py.ROOT, name="library", needs="")
    run_py.set_up(for_tests=False)
    assert "Trying others" in capfd.readouterr().out
    assert (run_py.ENV / "ready").exists()


def test_an_environment_left_by_another_python_is_noticed(run_py):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", run_py.ENV], check=True)
    assert not run_py.is_for_another_python()
    settings = run_py.ENV / "pyvenv.cfg"
    settings.write_text(re.sub(r"version = .*", "version = 3.11.0", settings.read_text()))
    assert run_py.is_for_another_python()
