"""Running a notebook's cells with no kernel."""

from __future__ import annotations

import ast
import io
from collections.abc import Iterator
from contextlib import redirect_stdout
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from fivehundred_tutor.notebooks import read_notebook, sources


class Output(NamedTuple):
    """One of the tutor's pages, or else some HTML. Cells are counted from 1."""

    cell: int
    page: Any = None
    html: str = ""


class CellError(Exception):
    def __init__(self, cell: int, cause: Exception) -> None:
        super().__init__(f"Cell {cell} failed with {type(cause).__name__}: {cause}")


def code_cells(notebook: Path) -> dict[int, str]:
    return sources(read_notebook(notebook), "code")


def _as_text(text: str) -> str:
    return f"<pre>{escape(text)}</pre>"


def _output(cell: int, value: object) -> Output:
    if hasattr(value, "displays"):
        return Output(cell, page=value)
    for method in ("_repr_html_", "_repr_svg_"):
        if hasattr(value, method):
            return Output(cell, html=getattr(value, method)())
    return Output(cell, html=_as_text(repr(value)))


def _run_cell(cell: int, source: str, names: dict[str, Any]) -> list[Output]:
    """As in Jupyter, a cell shows what it prints, what it gives `display`, and its last value."""
    shown: list[object] = []
    names["display"] = lambda *values: shown.extend(values)
    code = ast.parse(source)
    last = code.body[-1] if code.body else None
    if isinstance(last, ast.Expr) and not source.rstrip().endswith(";"):
        last.value = ast.Call(ast.Name("display", ast.Load()), [last.value], [])
    with redirect_stdout(io.StringIO()) as printed:
        exec(compile(ast.fix_missing_locations(code), f"cell {cell}", "exec"), names)
    outputs = [Output(cell, html=_as_text(printed.getvalue()))] if printed.getvalue() else []
    return outputs + [_output(cell, value) for value in shown if value is not None]


def run_cells(cells: dict[int, str]) -> Iterator[Output]:
    names: dict[str, Any] = {"__name__": "__main__"}
    for cell, source in cells.items():
        try:
            yield from _run_cell(cell, source, names)
        except Exception as cause:
            raise CellError(cell, cause) from cause
