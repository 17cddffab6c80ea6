"""Reading an .ipynb file. nbformat is too large for the exported site."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any

Notebook = dict[str, Any]
NOT_A_NOTEBOOK = "is not a notebook as Jupyter saves one, or is damaged."


def is_on_the_site(cell: dict[str, Any]) -> bool:
    return "in-python" not in cell.get("metadata", {}).get("tags", ())


def read_notebook(file: Path) -> Notebook:
    """As the site has it, with each cell's source as one string. ValueError means no notebook."""
    try:
        notebook: Notebook = json.loads(file.read_bytes())
        notebook["cells"] = list(filter(is_on_the_site, notebook["cells"]))
        for cell in notebook["cells"]:
            cell["source"] = "".join(cell["source"])
            cell["cell_type"] = str(cell["cell_type"])
        notebook["metadata"] = dict(notebook.get("metadata", {}))
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise ValueError(f"{file} {NOT_A_NOTEBOOK}") from None
    return notebook


def sources(notebook: Notebook, cell_type: str) -> dict[int, str]:
    """By the cell's number, counted from 1."""
    cells = enumerate(notebook["cells"], start=1)
    return {number: cell["source"] for number, cell in cells if cell["cell_type"] == cell_type}


def title_in(notebook: Notebook) -> str:
    """Its first line, without a heading's marks or a lesson's number."""
    heading = notebook["cells"][0]["source"].splitlines()[0]
    return re.sub(r"^#+ (\d+\. )?", "", heading)
