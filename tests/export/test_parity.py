"""The packed Python agrees with CPython, though its hashes are narrower and its library is cut."""

import json
import shutil

import pytest

from fivehundred_widgets.export.python import pack_library, prerenders_in
from fivehundred_widgets.export.runtime import ExportError, run_in_pyodide
from tests.export import seeded
from tests.formats.test_records import FORMS, SAVED
from tests.support.exported import notebook
from tests.support.tools import need_node

pytestmark = pytest.mark.slow
IN_PYODIDE = """
import json, sys
from pathlib import Path

sys.path.append("/workshop")
import seeded

assert sys.platform == "emscripten" and sys.hash_info.width == 32
saved = json.loads(Path("/workshop/saved.json").read_text())
Path("/workshop/found.json").write_text(seeded.results(saved))
"""


@pytest.fixture(scope="module")
def workshop(tmp_path_factory):
    need_node()
    folder, broken = tmp_path_factory.mktemp("workshop"), notebook("# Charts", "1", "import numpy")
    pack_library({"charts.ipynb": json.dumps(broken).encode()}, folder)
    return folder


def test_a_notebook_that_cannot_run_in_a_browser_is_named_with_its_cell(workshop):
    with pytest.raises(ExportError, match=r"charts.ipynb: Cell 3 failed with .*numpy"):
        prerenders_in(workshop)


def test_seeds_and_saved_texts_give_the_same_under_pyodide(workshop):
    texts = {how: save(FORMS["trickster"]) for how, save in SAVED.items()}
    saved = {how: (t if isinstance(t, bytes) else t.encode()).hex() for how, t in texts.items()}
    (workshop / "saved.json").write_text(json.dumps(saved))
    shutil.copy(seeded.__file__, workshop)
    run_in_pyodide(workshop, "library.zip", IN_PYODIDE)
    there, here = (
        json.loads((workshop / "found.json").read_text()),
        json.loads(seeded.results(saved)),
    )
    assert len(here) > 50
    assert there == here
