"""The tests notice a stale bundle, and say what they could not run."""

import os
import subprocess
import sys

import pytest

from fivehundred.tools import javascript, programs


@pytest.mark.parametrize("bundle", javascript.BUNDLES, ids=lambda path: path.name)
def test_a_bundle_was_built_from_todays_sources(bundle):
    module, *_ = javascript.BUNDLES[bundle]
    assert javascript.stamp_for(module) in bundle.read_text(encoding="utf-8"), javascript.STALE


def test_a_change_to_any_imported_module_changes_the_stamp(tmp_path):
    (tmp_path / "a.js").write_text('import { b } from "./b.js";')
    (tmp_path / "b.js").write_text('export const b = import("./c.js");')
    stamps = set()
    for text in ("1", "2"):
        (tmp_path / "c.js").write_text(text)
        stamps.add(javascript.stamp_for(tmp_path / "a.js"))
    assert len(stamps) == 2


@pytest.mark.skipif(os.name != "posix", reason="a POSIX shell.")
def test_a_program_that_does_not_run_is_passed_over(tmp_path, monkeypatch):
    for folder, status in (("shims", 127), ("real", 0)):
        (program := tmp_path / folder / "python9").parent.mkdir()
        program.write_text(f"#!/bin/sh\nexit {status}\n")
        program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "shims"))
    assert programs.find.__wrapped__("python9") is None
    monkeypatch.setenv("PATH", f"{tmp_path / 'shims'}:{tmp_path / 'real'}")
    assert programs.find.__wrapped__("python9") == str(program)


@pytest.mark.slow
@pytest.mark.parametrize(("ci", "said"), [("", "NOT RUN: 1 that need Node"), ("true", "CI needs")])
def test_a_missing_program_is_named_in_the_last_lines_and_fails_only_under_ci(ci, said, tmp_path):
    command = [sys.executable, "-m", "pytest", "-q", "tests/export/test_parity.py", "-k", "seeds"]
    env = os.environ | {"PATH": str(tmp_path), "CI": ci, "COLUMNS": "200"}
    run = subprocess.run(command, cwd=programs.ROOT, env=env, capture_output=True, text=True)
    assert said in " ".join(run.stdout.splitlines()[-3:]), run.stdout
    assert run.returncode == (1 if ci else 0)
