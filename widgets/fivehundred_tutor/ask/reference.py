"""The reference of tasks, from their docstrings. Running this module writes docs/tasks.md."""

import inspect
import textwrap
from pathlib import Path

from .. import ask

_INTRODUCTION = """# Tasks

<!-- Generated: run `.venv/bin/python -m fivehundred_tutor.ask.reference`. -->

These are the functions of `ask`, for a [step](writing-a-lesson.md#steps) or a `PuzzleTable`. In a
notebook, `ask.ending?` shows the same text.

The learner is South. Cards, suits and calls are written in the usual [notation](rules.md#notation),
and anything that is given by seat is a dict such as `{"West": "7D"}`. A task that names cards seats
four, whatever the size of the learner's own table. So keep to the 43-card pack, which every
four-player pack includes.
"""


def _entry(name: str) -> str:
    task = getattr(ask, name)
    signature = inspect.signature(task)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values()]
    arguments = str(inspect.Signature(bare)).replace("'", '"')
    words, _, example = inspect.cleandoc(task.__doc__).partition("\n\nExample:\n")
    code = textwrap.dedent(example)
    return f"## {name}\n\n`{name}{arguments}`\n\n{words}\n\n```python\n{code}\n```\n"


def reference() -> str:
    return "\n".join([_INTRODUCTION, *map(_entry, ask.__all__)])


if __name__ == "__main__":
    page = Path(__file__).parents[3] / "docs" / "tasks.md"
    page.write_text(reference(), encoding="utf-8", newline="\n")
