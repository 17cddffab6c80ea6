"""Whether what the coach, the review and the puzzles say is true, on thousands of positions."""

import sys
from itertools import islice

import fivehundred as fh
from fivehundred.core.rules import PRESETS
from fivehundred.puzzles.generate import KINDS
from tests.words import coaching, puzzling
from tests.words.checker.tally import Tally

# No preset has two jokers, or a joker that is free of following suit while trumps are not.
TABLES = PRESETS | {
    "two jokers": fh.Rules(pack=46, joker_any_time=True, misere_defence="own-tricks")
}
# At each table.
DECISIONS, REVIEWS = 300, 10
PUZZLES = {"rule": 60, "deduction": 60, "open ending": 9, "sure line": 9, "judgement": 6}


def _coach(tally, rules, seed):
    for deal, totals in islice(coaching.decisions(rules, seed), DECISIONS):
        coaching.read_advice(tally, deal, totals)


def _review(tally, rules, seed):
    for deal, totals in islice(coaching.deals(rules, seed), REVIEWS):
        coaching.read_review(tally, deal, totals)


def _refusals(tally, rules, seed):
    for deal, _ in islice(coaching.decisions(rules, seed), DECISIONS):
        if deal.phase in ("auction", "play"):
            coaching.read_refusals(tally, deal)


def _puzzles(tally, rules, seed):
    for name, kind in KINDS.items():
        for puzzle in puzzling.puzzles(name, rules, PUZZLES[kind.basis], seed):
            puzzling.read_puzzle(tally, puzzle)


def sentences():
    print(f"\nSentences at {len(TABLES)} tables (goal: none false)")
    faults = []
    parts = {"coach": _coach, "review": _review, "refusals": _refusals, "puzzles": _puzzles}
    for part, read in parts.items():
        tally = Tally()
        for name, rules in TABLES.items():
            read(tally, rules, f"{part}/{name}")
        print(f"  {part:8} {tally}", flush=True)
        faults += tally.faults
    if faults:
        sys.exit("\n".join(map(str, faults)))
