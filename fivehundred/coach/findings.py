"""What the course's advice is worth. `python3 run.py study` measures it again."""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple


class StudyResult(NamedTuple):
    """A mean over `cases`, give or take `interval` (95%). `unit` is "points", "tricks" or "%".

    `check` is the sum over the first few deals alone, by which a test sees that it is current.
    """

    claim: str
    method: str
    unit: str
    value: float
    interval: float
    cases: int
    check: float

    @property
    def words(self) -> dict[str, str]:
        digits = 1 if self.unit == "tricks" else 0
        claim = self.claim
        figure = f"{self.value:.{digits}f}"
        margin = max(self.interval, 10**-digits)
        if claim.startswith("points a deal"):
            figure = f"{self.value:+.{digits}f}" if round(self.value, digits) else "0"
            if abs(self.value) < margin:
                claim += " That is no clear difference."
        return {
            "figure": figure.replace("-", "−") + ("%" if self.unit == "%" else ""),
            "margin": f"± {margin:.{digits}f}" if self.interval else "",
            "claim": claim,
            "method": self.method.format(cases=f"{self.cases:,}"),
        }


@cache
def findings() -> dict[str, StudyResult]:
    stored = json.loads((files(__package__) / "findings.json").read_bytes())
    return {name: StudyResult(**finding) for name, finding in stored.items()}
