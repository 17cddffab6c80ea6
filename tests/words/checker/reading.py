"""Cutting a text into sentences and claims, and keeping count of how each stood up."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from .position import TooLarge
from .vocabulary import BLANKS, Untrue

FALSE, UNKNOWN, UNVERIFIED = "false", "not recognised", "too large to verify"
TRUE, ESTIMATE, NO_CLAIM = "true", "fits the product's own figures", "claims nothing"
# A sentence is as bad as the worst of its claims.
OUTCOMES = (FALSE, UNKNOWN, UNVERIFIED, ESTIMATE, TRUE, NO_CLAIM)
_JOINS = re.compile(", (?:and|so|but|as|yet) |: | and ")
_SIGNS = dict(zip("SCDH", "♠♣♦♥", strict=True))


class Claim(NamedTuple):
    wording: str
    pattern: re.Pattern
    readers: tuple
    holds: Callable
    outcome: str


def _claim(wording, holds, outcome):
    readers = []

    def fill(found):
        if found[0] == "(":
            readers.append(lambda f, text: text.lower())
            return "("
        pattern, reader = BLANKS[found[1]]
        readers.append(reader)
        return f"({pattern})"

    pattern = re.sub(r"\{([a-z]+)\}|\((?!\?)", fill, wording)
    return Claim(wording, re.compile(pattern, re.IGNORECASE), tuple(readers), holds, outcome)


class Book:
    """All that may be said in one place. A wording is a regular expression with blanks.

    Each function gets the facts, and then what fills each blank or group. `estimates` quote a
    simulation, which is not run again. `sayings` are orders, questions and maxims.
    """

    def __init__(self, facts=None, estimates=None, sayings=(), also=()):
        self.claims = [
            *(_claim(wording, holds, TRUE) for wording, holds in (facts or {}).items()),
            *(_claim(wording, holds, ESTIMATE) for wording, holds in (estimates or {}).items()),
            *(_claim(wording, lambda *_: True, NO_CLAIM) for wording in sayings),
            *(claim for book in also for claim in book.claims),
        ]
        self.parse = cache(self._parse)

    def _parse(self, words):
        """Claims that cover every word between them, or None."""
        for claim in self.claims:
            if found := claim.pattern.fullmatch(words):
                return [(claim, found)]
        for join in _JOINS.finditer(words):
            first = self.parse(words[: join.start()])
            if first and (rest := self.parse(words[join.end() :])):
                return first + rest
        return None


def _holds(claim, found, facts):
    try:
        filled = zip(claim.readers, found.groups(), strict=True)
        return claim.holds(
            facts, *(None if text is None else read(facts, text) for read, text in filled)
        )
    except (Untrue, IndexError, ValueError):
        # "Your highest heart" is untrue of a hand with none.
        return False


def _misleads(claim, found, facts):
    """Whether a true claim seems false to somebody who has not been told of the left bower."""
    left = facts.ranking.left_bower
    if left is None or "left bower" in facts.text + facts.beside:
        return False
    # Who is told of "trumps" is not misled by the sign on a card, unless that card is named.
    words = found[0].lower()
    if "trump" in words and f"j{_SIGNS[left[-1]]}" not in words:
        return False
    forgetful = facts.changed(ranking=replace(facts.ranking, forgotten_left_bower=True))
    return not _holds(claim, found, forgetful)


class Finding(NamedTuple):
    outcome: str
    sentence: str
    wording: str = ""


def _judge(claim, found, facts, sentence):
    try:
        if not _holds(claim, found, facts):
            return Finding(FALSE, sentence, claim.wording)
        if _misleads(claim, found, facts):
            return Finding(FALSE, sentence, f"the left bower is not named: {claim.wording}")
    except TooLarge:
        return Finding(UNVERIFIED, sentence, claim.wording)
    return Finding(claim.outcome, sentence, claim.wording)


def read(book, facts, text):
    """A finding for each sentence of a text that is shown in one piece."""
    facts, findings = facts.changed(text=text), []
    for sentence in filter(None, re.split(r"(?<=[^ ][.?!]) ", text)):
        claims = book.parse(sentence.rstrip(".?!"))
        found = [_judge(*claim, facts, sentence) for claim in claims or ()]
        worst = min(found, key=lambda finding: OUTCOMES.index(finding.outcome), default=None)
        findings.append(worst or Finding(UNKNOWN, sentence))
    return findings


class Tally:
    """`faults` has the false and the unrecognised sentences, each with where it was said."""

    def __init__(self):
        self.positions, self.outcomes, self.faults = 0, Counter(), []

    def read(self, book, facts, text):
        self.count(read(book, facts, text), facts, text)

    def count(self, findings, facts, text):
        for finding in findings:
            self.outcomes[finding.outcome] += 1
            if finding.outcome in (FALSE, UNKNOWN):
                self.faults.append((finding, text, facts.where))

    def __str__(self):
        counts = ", ".join(f"{self.outcomes[outcome]:,} {outcome}" for outcome in OUTCOMES)
        return f"{self.positions:,} positions, {self.outcomes.total():,} claims: {counts}"
