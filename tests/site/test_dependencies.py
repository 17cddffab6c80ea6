import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

from fivehundred_widgets.export.python import LIBRARIES
from tests.support.servers import ROOT


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_every_library_that_is_imported_or_exported_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = {re.match(r"[\w-]+", each)[0] for each in project["dependencies"]}
    files = [*ROOT.glob("fivehundred/**/*.py"), *ROOT.glob("widgets/**/*.py")]
    # Only those who work on the code run this, and they have the tests' libraries.
    files.remove(ROOT / "fivehundred" / "tools" / "pictures.py")
    modules = {name.partition(".")[0] for file in files for name in imported_by(file)}
    installed = packages_distributions()
    needed = {
        installed[module][0].lower().replace("_", "-")
        for module in modules - sys.stdlib_module_names
        if module in installed and not module.startswith("fivehundred")
    }
    assert "tornado" in needed
    assert (needed | LIBRARIES.keys()) - declared == set()
