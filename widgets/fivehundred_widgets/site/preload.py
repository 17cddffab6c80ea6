"""What every kernel would do for itself, done once before they are forked. It starts no thread."""

import gc
import os
from importlib import import_module

from fivehundred.bots.bidding.forecast import all_weights
from fivehundred.bots.club.compiled import PLAYOUT
from fivehundred.coach.findings import findings
from fivehundred.puzzles.mining.bank import shipped
from fivehundred.solver.search import SEARCH

from ..bundle import styles_and_art

# The debugger, which a kernel imports and the site never uses, would print a warning.
os.environ["PYDEVD_DISABLE_FILE_VALIDATION"] = "1"
for module in ("ipykernel.kernelapp", "ipykernel.ipkernel", "ipykernel.debugger"):
    import_module(module)
for program in (SEARCH, PLAYOUT):
    program.load()
styles_and_art()
all_weights()
findings()
shipped("standard")
# The collector writes to every object that it visits, which would unshare their memory.
gc.freeze()
