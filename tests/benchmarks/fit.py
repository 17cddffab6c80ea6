"""Fitting the bots' bidding: `python3 run.py fit`."""

from tests.benchmarks.calibration import fit_corrections
from tests.benchmarks.fit_bidding import fit_weights

if __name__ == "__main__":
    fit_weights()
    fit_corrections()
