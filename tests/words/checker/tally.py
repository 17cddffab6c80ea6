"""Keeping count of how each claim stood up."""

from collections import Counter
from typing import NamedTuple

FALSE, UNVERIFIED = "false", "too large to verify"
TRUE, ESTIMATE, NO_CLAIM = "true", "fits the product's own figures", "claims nothing"
OUTCOMES = (FALSE, UNVERIFIED, ESTIMATE, TRUE, NO_CLAIM)


class Untrue(Exception):
    """Raised by a test's helper, such as one that meets an illegal line of play."""


class Finding(NamedTuple):
    outcome: str
    claim: str


class Tally:
    """`faults` has the false claims, each with its words and where they were said."""

    def __init__(self):
        self.positions, self.outcomes, self.faults = 0, Counter(), []

    def count(self, findings, facts, text):
        for finding in findings:
            self.outcomes[finding.outcome] += 1
            if finding.outcome == FALSE:
                self.faults.append((finding, text, facts.where))

    def __str__(self):
        counts = ", ".join(f"{self.outcomes[outcome]:,} {outcome}" for outcome in OUTCOMES)
        return f"{self.positions:,} positions, {self.outcomes.total():,} claims: {counts}"
