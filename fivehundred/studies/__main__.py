"""Runs every study on the same deals, and writes findings.json."""

import json
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tqdm import tqdm

from ..bots.arena import margin_of
from . import Finding
from .measures import BATCH, STUDIES, measured

DEALS = 12_000

if __name__ == "__main__":
    batches = [range(start, start + BATCH) for start in range(0, DEALS, BATCH)]
    with ProcessPoolExecutor() as pool:
        parts = list(tqdm(pool.map(measured, batches), total=len(batches), unit="batch"))
    found = {}
    for name, (claim, _, unit, method) in STUDIES.items():
        cases, value, interval = margin_of([each for part in parts for each in part[name]])
        figures = (round(figure, 2) for figure in (value, interval))
        check = round(sum(parts[0][name]), 2)
        found[name] = Finding(
            claim, method, unit, next(figures), next(figures), cases, check
        )._asdict()
        print(f"{name:18}{value:+8.1f} ± {interval:<6.1f}{cases:7,} cases")
    text = json.dumps(found, indent=1, ensure_ascii=False)
    Path(__file__).with_name("findings.json").write_text(f"{text}\n", encoding="utf-8")
