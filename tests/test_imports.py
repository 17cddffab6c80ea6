"""No module needs itself in order to load, in Python or in JavaScript."""

import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name

from fivehundred.tools import javascript
from tests.support.servers import ROOT


def imported_at_the_top(file, package):
    for node in ast.parse(file.read_bytes()).body:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            # "from . import x" needs only x.
            if node.module:
                yield module
            yield from (f"{module}.{alias.name}" for alias in node.names)


def test_python_has_no_import_cycle():
    graph = {}
    for root, pattern in ((ROOT, "fivehundred/**/*.py"), (ROOT / "widgets", "*/**/*.py")):
        for file in root.glob(pattern):
            name = ".".join(file.relative_to(root).with_suffix("").parts)
            package = name.rpartition(".")[0]
            graph[name.removesuffix(".__init__")] = set(imported_at_the_top(file, package))
    assert "fivehundred.core.cards" in graph["fivehundred.core.deal"]
    TopologicalSorter(graph).prepare()


def test_javascript_has_no_import_cycle():
    graph = {}
    for start, *_ in javascript.BUNDLES.values():
        for file in javascript.sources_of(start):
            names = javascript.IMPORT.findall(file.read_text(encoding="utf-8"))
            graph[file] = {(file.parent / name).resolve() for name in names}
    assert len(graph) > 30
    TopologicalSorter(graph).prepare()
