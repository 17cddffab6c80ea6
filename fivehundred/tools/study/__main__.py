"""Runs the studies on the same deals, and writes findings.json: `run.py study [NAME …]`."""

import json
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tqdm import tqdm

from ...bots.arena import margin_of
from ...coach.findings import StudyResult, findings
from .measures import BATCH, STUDIES, measured

DEALS = 12_000
FINDINGS = Path(__file__).parents[2] / "coach/findings.json"

if __name__ == "__main__":
    names = sys.argv[1:] or list(STUDIES)
    found = dict(findings())
    if unknown := sorted(set(names) - set(STUDIES)):
        sys.exit(f"There is no study {unknown[0]!r}: choose from {', '.join(STUDIES)}.")
    batches = [range(start, start + BATCH) for start in range(0, DEALS, BATCH)]
    with ProcessPoolExecutor() as pool:
        parts = list(tqdm(pool.map(partial(measured, names=names), batches), total=len(batches)))
    for name in names:
        claim, _, unit, method = STUDIES[name]
        cases, value, interval = margin_of([each for part in parts for each in part[name]])
        check = round(sum(parts[0][name]), 2)
        found[name] = StudyResult(
            claim, method, unit, round(value, 2), round(interval, 2), cases, check
        )
        print(f"{name:18}{value:+8.1f} ± {interval:<6.1f}{cases:7,} cases")
    stored = {name: found[name]._asdict() for name in STUDIES if name in found}
    text = json.dumps(stored, indent=1, ensure_ascii=False)
    FINDINGS.write_text(f"{text}\n", encoding="utf-8")
