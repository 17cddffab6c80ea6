"""`fivehundred export`: what it writes, and what it refuses."""

import filecmp
import json
import os
import re
import shutil
import subprocess
import sys
from urllib.parse import unquote

import pytest

from fivehundred.tools.programs import find
from fivehundred_widgets.export import runtime
from fivehundred_widgets.export.command import export
from fivehundred_widgets.export.folder import check_folder, write_release
from fivehundred_widgets.export.notebooks import notebooks_with
from fivehundred_widgets.export.prose import as_prose
from fivehundred_widgets.export.runtime import ExportError
from tests.support.course import NOTEBOOKS, PYTHON_TRACK
from tests.support.exported import RUN_AT, TEACHERS, notebook
from tests.support.tools import need

TEXT = json.dumps(notebook("# Misère ♥", "1"), ensure_ascii=False, indent=1)


def refusal(*arguments):
    with pytest.raises(SystemExit) as stop:
        export("fivehundred", list(map(str, arguments)))
    return str(stop.value)


def test_each_notebook_is_a_page_and_every_link_leads_to_a_file(exported_folder):
    pages = {file.stem: file.read_text(encoding="utf-8") for file in exported_folder.glob("*.html")}
    stems = {path.stem for path in (*NOTEBOOKS, *PYTHON_TRACK)}
    assert pages.keys() == stems | {"index", "404", "Tuesday (club)"}
    links = {link for page in pages.values() for link in re.findall('(?:href|src)="(.*?)"', page)}
    files = {re.split("[#?]", link)[0] for link in links if not link.startswith(("data:", RUN_AT))}
    assert len(files) > 40
    assert [name for name in files if not (exported_folder / unquote(name)).exists()] == []
    assert not any(name.startswith("/") for name in files)


def test_git_changes_no_file_that_the_browser_checks(exported_folder, tmp_path):
    """As on Windows, where a checkout has other line ends than the repository."""
    git = [need(shutil.which("git"), "git"), f"--git-dir={tmp_path / 'git'}"]
    git += [
        f"--work-tree={exported_folder}",
        "-c",
        "core.autocrlf=true",
        "-c",
        "core.compression=0",
    ]
    for command in (["init"], ["add", "."], ["checkout-index", "--all", f"--prefix={tmp_path}/"]):
        subprocess.run([*git, *command], cwd=exported_folder, check=True, capture_output=True)
    assert b"\r\n" in (tmp_path / "index.html").read_bytes()
    worker = (exported_folder / "service-worker.js").read_text(encoding="utf-8")
    release = json.loads(re.match("self.RELEASE = (.*);", worker)[1])
    checked = [*release["files"], release["pages"]]
    assert filecmp.cmpfiles(exported_folder, tmp_path, checked, shallow=False)[0] == checked


def test_the_licences_are_shipped(exported_folder):
    text = (exported_folder / "licences.txt").read_text(encoding="utf-8")
    parts = re.split("={80}\n", text)[1:]
    licences = dict(zip(parts[::2], parts[1::2], strict=True))
    assert "Mozilla Public License Version 2.0" in next(licences[n] for n in licences if "Pyo" in n)
    assert len(licences) == 11 and all(len(licence) > 500 for licence in licences.values())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_notebook_is_read_however_it_was_saved(tmp_path, encoding):
    (own := tmp_path / "04-Bowers.ipynb").write_text(TEXT, encoding, newline="\r\n")
    (ours,) = [source for source in notebooks_with([own, own]) if "owers" in source.name]
    assert (ours.name, ours.contents["cells"][0]["source"]) == ("04-bowers.ipynb", "# Misère ♥")


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.ipynb", None, "cannot be read: No such file"),
        ("a.ipynb", TEXT[:-30], "is not a notebook"),
        ("a.py", "print(1)", "is not a notebook"),
        ("a.ipynb", '{"cells": [1], "metadata": {}}', "is not a notebook"),
        ("a.ipynb", json.dumps(notebook("1")), "needs a title"),
        ("a.ipynb", " " * 10_000_001, "the limit is 10 MB"),
        ("Index.ipynb", TEXT, "has its own Index.html"),
        ("a#b.ipynb", TEXT, "will not do for a page's address"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_notebook_is_refused_before_anything_is_done(tmp_path, name, text, cause):
    if text:
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert cause in refusal(tmp_path / "site", tmp_path / name)
    assert not (tmp_path / "site").exists()


def test_a_picture_is_put_in_the_page_or_else_named(tmp_path):
    (own := tmp_path / "own.ipynb").write_text(json.dumps(TEACHERS))
    (source,) = [each for each in notebooks_with([own]) if each.stem == "own"]
    (tmp_path / "hand.png").write_bytes(b"picture")
    assert "data:image/png;base64," in as_prose({"source": "![A hand](hand.png)"}, source)
    for elsewhere in ("lost.png", "https://pictures.invalid/a.png"):
        with pytest.raises(ExportError, match=elsewhere):
            as_prose({"source": f"![A hand]({elsewhere})"}, source)


def test_only_an_earlier_exports_files_are_replaced(tmp_path):
    (tmp_path / "CNAME").write_text("cards.example")
    check_folder(tmp_path)
    write_release(tmp_path, {"a.html": b"1", "files/old.bin": b"1"})
    (tmp_path / "mine.html").write_text("mine")
    check_folder(tmp_path)
    write_release(tmp_path, {"a.html": b"2", "files/new.bin": b"2"})
    with pytest.raises(ExportError, match=r"mine\.html is not from an export"):
        write_release(tmp_path, {"a.html": b"3", "mine.html": b"3"})
    left = {file.name: file.read_text() for file in tmp_path.rglob("[!.]*") if file.is_file()}
    assert left == {"CNAME": "cards.example", "mine.html": "mine", "a.html": "2", "new.bin": "2"}


def test_a_folder_with_other_things_in_it_is_refused(tmp_path):
    need(find("node"), "Node.js")
    (tmp_path / "taxes.txt").touch()
    assert "such as taxes.txt" in refusal(tmp_path)
    assert "is a file" in refusal(tmp_path / "taxes.txt")
    assert "folder first" in refusal(tmp_path / "own.ipynb")


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """Writes a stand-in for a program, on a PATH that has no others."""
    need(os.name == "posix", "a POSIX system")
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setattr(runtime, "user_cache_path", lambda *_, **__: tmp_path / "cache")

    def write(name, code):
        (folder / name).write_text(f"#!{sys.executable}\n{code}")
        (folder / name).chmod(0o755)

    return write


def test_without_a_recent_node_or_npm_it_says_what_to_install(programs, tmp_path):
    assert re.search("`node`.* Install Node.js 20", refusal(tmp_path / "site"))
    programs("node", "print('v18.19.0')")
    assert "too old for the export: v18.19.0" in refusal(tmp_path / "site")
    programs("node", "print('v22.1.0')")
    assert "needs `npm`" in refusal(tmp_path / "site")


def test_pyodide_is_checked_and_cached(exported_folder, request, tmp_path):
    real = (runtime.user_cache_path("fivehundred", appauthor=False), "pyodide-314.0.8.tgz")
    programs, cached = request.getfixturevalue("programs"), tmp_path / "cache" / real[1]
    programs("npm", "import sys; sys.exit('ENOTFOUND')")
    with pytest.raises(ExportError, match=r"ENOTFOUND\s+npm could not get"):
        runtime.unpack_pyodide(tmp_path / "a")
    programs("npm", f"open({real[1]!r}, 'w').write('another')")
    with pytest.raises(ExportError, match="checksum"):
        runtime.unpack_pyodide(tmp_path / "a")
    assert not cached.exists()

    cached.write_text("damaged")
    programs("npm", f"import shutil; shutil.copy({str(real[0] / real[1])!r}, '.')")
    runtime.unpack_pyodide(tmp_path / "a")
    programs("npm", "import sys; sys.exit('no network')")
    runtime.unpack_pyodide(tmp_path / "b")
    assert (tmp_path / "b" / "pyodide.asm.wasm").read_bytes().startswith(b"\0asm")
