"""Slow work for one display."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from ..display import report
from ..host import Job, the_host


class JobRunner:
    """Runs only the job that is wanted now. `on_error` gets the words for a failure."""

    def __init__(self, on_error: Callable[[str], None]) -> None:
        self._on_error = on_error
        self._key: object = None
        self._cancel: Callable[[], object] = lambda: None

    def want(self, job: Job | None) -> None:
        """Start this job, unless it is running already, and call off any other."""
        key = job.key if job else None
        if key == self._key:
            return
        self._key = key
        self._cancel()
        if job:
            self._cancel = the_host().run(job.work, partial(self._finish, job))

    def _finish(self, job: Job, result: Callable[[], Any]) -> None:
        if job.key != self._key:
            return
        self._key = None
        try:
            job.done(result())
        except Exception as error:
            self._on_error(report(error))
