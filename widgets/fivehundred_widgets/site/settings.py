"""Voilà's settings, the same whether it stands alone or runs as a server extension."""

from __future__ import annotations

import os
from importlib.resources import files
from pathlib import Path
from typing import Any

from tornado.web import HTTPError
from traitlets.config import Config

from fivehundred.art.faces import definitions
from fivehundred.art.shapes import SUIT_PATHS
from fivehundred.core.cards import SUITS, Card
from fivehundred_tutor.notebooks import is_on_the_site

from .course import Course, course_in
from .whereabouts import binder_launch_link, command_without_folders

SHARE = Path(__file__).parent / "share"


def lessons_folder() -> Path:
    return Path(str(files("fivehundred_lessons")))


def add_to_search_path(variable: str, folder: Path) -> None:
    os.environ[variable] = os.pathsep.join(filter(None, [str(folder), os.environ.get(variable)]))


def art_for_the_map(course: Course) -> str:
    shown = {card for page in course.lessons + course.extras for card in page.cards}
    return definitions(map(Card, sorted(shown | {"JK", "JH", "JD", "AH", "KH"})))


def page_config_hook(
    page_config: dict[str, Any], *, settings: dict[str, Any], notebook_path: str, **_: Any
) -> dict[str, Any]:
    """Tell the template about the course, and keep MathJax from being fetched from a CDN."""
    root = Path(settings["contents_manager"].root_dir)
    path = notebook_path.strip("/")
    is_map = not path.endswith(".ipynb")
    folder = root / path if is_map else (root / path).parent
    # A folder outside the root is refused by Voilà, but only after this hook has run.
    course = course_in(folder, root) if ".." not in Path(path).parts else course_in(root, root)
    if is_map:
        page_config["art"] = art_for_the_map(course)
        # Inside a Jupyter server, as on Binder or a hub, JupyterLab is already running.
        in_jupyter = "serverapp" in settings
        page_config["lab_command"] = "" if in_jupyter else f"{command_without_folders()} lab"
    page_config["suits"] = {suit: SUIT_PATHS[suit] for suit in SUITS}
    page_config["binderLaunch"] = binder_launch_link(path)
    if assets := settings.get("assets_path"):
        page_config["fullStaticUrl"] = f"{page_config['baseUrl']}{assets}/static"
        page_config["fullLabextensionsUrl"] = f"{page_config['baseUrl']}{assets}/labextensions"
    page_config.update(fullMathjaxUrl=None, mathjaxConfig=None, course=course)
    return page_config


def leave_out_the_python(_request: object, *, notebook: Any, cwd: str) -> None:
    """It is there to be read and changed, and the track's simulations would keep a server busy."""
    notebook.cells = list(filter(is_on_the_site, notebook.cells))
    if notebook.metadata.get("fivehundred", {}).get("track"):
        raise HTTPError(
            403, reason="This notebook is for JupyterLab. The course map has the way there"
        )


def use_course_template(config: Config) -> Config:
    # Voilà finds templates only on Jupyter's data path.
    add_to_search_path("JUPYTER_PATH", SHARE)
    voila = config.VoilaConfiguration
    voila.template = "fivehundred"
    voila.extension_denylist = ["jupyterlab_pygments", "@jupyter-notebook/lab-extension"]
    voila.allow_template_override = voila.allow_theme_override = "NO"
    voila.page_config_hook = page_config_hook
    voila.prelaunch_hook = leave_out_the_python
    return config
