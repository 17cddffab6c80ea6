"""A Jupyter server extension, which keeps dead widgets out of the course's saved notebooks.

A saved widget outlives its kernel only as "model not found". So the picture that the cell had
before it was run is saved in its place, or else the widget's text.
"""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

_WIDGET = "application/vnd.jupyter.widget-view+json"
Cell = dict[str, Any]


def _picture_in(cell: Cell | None, source: str) -> dict[str, Any] | None:
    """A cell that has been edited may no longer fit its picture."""
    if cell is None or "".join(cell["source"]) != source:
        return None
    return next(
        (out for out in cell.get("outputs", []) if "image/png" in out.get("data", {})), None
    )


def without_widgets(notebook: dict[str, Any], earlier_cells: list[Cell]) -> None:
    earlier = {cell.get("id"): cell for cell in earlier_cells}
    notebook["metadata"].pop("widgets", None)
    for cell in notebook["cells"]:
        views = [out for out in cell.get("outputs", []) if _WIDGET in out.get("data", {})]
        for view in views:
            del view["data"][_WIDGET]
        picture = _picture_in(earlier.get(cell.get("id")), "".join(cell["source"]))
        if picture and len(views) == 1:
            # Saving signs the notebook, so nothing that could hold a script is carried over.
            safe = picture["data"].keys() & {"image/png", "text/plain"}
            views[0]["data"] = {kind: picture["data"][kind] for kind in sorted(safe)}
            views[0]["metadata"] = picture.get("metadata", {})


def before_saving(model: dict[str, Any], path: str, contents_manager: Any, **_: Any) -> None:
    notebook = model.get("content")
    if model["type"] != "notebook" or not notebook:
        return
    if "fivehundred" in notebook.get("metadata", {}):
        without_widgets(notebook, _cells_on_disk(contents_manager, path))


def _cells_on_disk(contents_manager: Any, path: str) -> list[Cell]:
    file = Path(contents_manager.root_dir, path.strip("/"))
    try:
        return list(json.loads(file.read_bytes())["cells"])
    except (OSError, ValueError, LookupError):
        # It is new, or is being saved under another name.
        return []


def _load_jupyter_server_extension(server: Any) -> None:
    server.contents_manager.register_pre_save_hook(before_saving)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
