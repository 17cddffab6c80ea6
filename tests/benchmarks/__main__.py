"""The figures in docs/measurements.md: `python3 run.py bench [NAME ...]`."""

import platform
import sys

from tests.benchmarks import (
    blunders,
    calibration,
    every_page,
    exported,
    hour,
    learning,
    load,
    playing,
    returning,
    serving,
    solving,
    wording,
)

BENCHMARKS = {
    "deals": [learning.whole_deals],
    "puzzles": [learning.puzzle_times, learning.which_card_wins],
    "diagnosis": [
        learning.diagnosis_at_practise,
        learning.diagnosis_at_puzzles,
        learning.diagnosis_by_the_engine,
    ],
    "mined": [learning.mined_times, learning.hand_lab],
    "site": [serving.against_stock_voila],
    "export": [exported.exported_site],
    "returning": [returning.against_an_earlier_release],
    "pages": [every_page.every_page],
    "load": [load.classroom, load.on_a_hub],
    "visits": [load.visits_in_a_row],
    "solver": [solving.solver, solving.largest_positions],
    "coach": [playing.coach],
    "coach-exported": [exported.advice_in_the_export],
    "count": [playing.count],
    "hour": [hour.the_hour],
    "words": [wording.sentences],
    "club": [playing.club],
    "forecasts": [calibration.forecasts_hold],
    "blunders": [blunders.costliest_departures],
    "expert-times": [playing.expert_times],
    "expert-exported": [exported.expert_in_the_export],
    "expert-club": [playing.expert_against_club],
    "games": [playing.games],
    "open-miseres": [playing.open_miseres],
}

if __name__ == "__main__":
    for unknown in set(sys.argv[1:]) - set(BENCHMARKS):
        sys.exit(f"There is no benchmark {unknown!r}: choose from {', '.join(BENCHMARKS)}.")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    for name in sys.argv[1:] or BENCHMARKS:
        for benchmark in BENCHMARKS[name]:
            benchmark()
