"""Fitting the bots' bidding: `python3 run.py fit`."""

from .corrections import fit_corrections
from .weights import fit_weights

if __name__ == "__main__":
    fit_weights()
    fit_corrections()
