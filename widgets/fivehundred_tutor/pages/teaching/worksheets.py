"""A class set on paper: a worksheet with its answer key, and hand records."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypedDict

from fivehundred.core.cards import NO_TRUMPS, SUITS, Cards
from fivehundred.core.deal import Deal
from fivehundred.core.english import capital, listed, signed
from fivehundred.core.order import order_for
from fivehundred.core.seats import seat_name
from fivehundred.core.view import Phase
from fivehundred.puzzles import Puzzle
from fivehundred.puzzles.base import require
from fivehundred.puzzles.endings.open_hands import EndingPuzzle
from fivehundred.puzzles.endings.refutation import play_label
from fivehundred.puzzles.kinds.judgement import Judgement

from ...exercises.puzzles.for_puzzle import pose
from ...exercises.puzzles.quiz import Quiz
from ...formats.class_set import ClassSet
from ...scenes.rule_notes import rules_name
from ...scenes.scene import value_of

# A discard can have dozens of right answers.
_MOST_LISTED = 10


class PaperQuestion(TypedDict):
    number: int
    question: str
    scene: object
    answer: str
    why: str


class PaperHand(TypedDict):
    name: str
    lines: list[str]


class HandRecord(TypedDict):
    number: int
    about: str
    hands: list[PaperHand]


class Printout(TypedDict):
    type: str
    title: str
    rules: str
    parts: Sequence[PaperQuestion | HandRecord]


def _key(puzzle: Puzzle[Any]) -> tuple[str, str]:
    """Every right answer, and the reason for the first."""
    if isinstance(puzzle, Judgement):
        right = [puzzle.label(choice) for choice in puzzle.answers[:_MOST_LISTED]]
        if unlisted := len(puzzle.answers) - len(right):
            right.append(f"{unlisted:,} more, which the set's page accepts too")
        why = f"{puzzle.check(puzzle.best).explanation} {puzzle.figures(puzzle.best)}"
        return capital("; or ".join(right)), why
    if isinstance(puzzle, EndingPuzzle):
        answers = capital(listed(map(play_label, puzzle.answers), "or"))
        return answers, puzzle.why_it_works(puzzle.answers[0])
    why = puzzle.check(puzzle.answers[0]).explanation
    quiz = Quiz(puzzle)
    scene = quiz.scene()

    def in_words(answer: object) -> str:
        picks = quiz.as_picks(answer)
        if scene.ask.mode == "number":
            return signed(int(value_of(picks[0])))
        return listed(map(scene.name_of, picks)) or "none"

    return capital("; or ".join(map(in_words, puzzle.answers))), why


def _question(number: int, puzzle: Puzzle[Any]) -> PaperQuestion:
    scene = pose(puzzle).scene()
    answer, why = _key(puzzle)
    scene.pickable, scene.dimmed = [], []
    return {
        "number": number,
        "question": puzzle.question_on_paper,
        "scene": scene.as_json(),
        "answer": answer,
        "why": why,
    }


def _by_suit(name: str, cards: Cards) -> PaperHand:
    order = order_for(NO_TRUMPS)
    suits = [
        f"{suit.sign} {' '.join(c[:-1] for c in order.in_suit(cards, suit)) or '–'}"
        for suit in SUITS
    ]
    return {"name": name, "lines": [*suits, *(capital(c.name) for c in cards if c.is_joker)]}


def _hand_record(number: int, deal: Deal) -> HandRecord:
    rules = deal.rules
    held = enumerate(deal.dealt if deal.phase == Phase.KITTY else deal.hands)
    hands = [_by_suit(seat_name(rules, seat), hand) for seat, hand in held if hand]
    about = f"{seat_name(rules, deal.dealer)} deals."
    if deal.contract and deal.contractor is not None:
        about = f"{rules.label(deal.contract)} by {seat_name(rules, deal.contractor)}."
    if deal.trick.seats:
        about += f" {seat_name(rules, deal.trick.seats[0])} leads."
    if deal.kitty:
        hands.append(_by_suit("Kitty", deal.kitty))
    return {"number": number, "about": about, "hands": hands}


def printout(class_set: ClassSet, what: str) -> Printout:
    """`what` is "worksheet" or "records". Both keep the set's own numbers."""
    numbered = list(enumerate(class_set.items, start=1))
    parts: Sequence[PaperQuestion | HandRecord]
    if what == "worksheet":
        parts = [_question(number, item) for number, item in numbered if not isinstance(item, Deal)]
        require(parts, "The set has no puzzles, so print hand records for its deals.")
    else:
        deals = [
            (n, item._start if isinstance(item, EndingPuzzle) else item) for n, item in numbered
        ]
        parts = [_hand_record(number, deal) for number, deal in deals if isinstance(deal, Deal)]
        require(parts, "The set has no deals or endings to make up with real cards.")
    rules = f"{rules_name(class_set.rules)} rules, {class_set.rules.pack} cards"
    return {
        "type": what,
        "title": class_set.title or "Five Hundred",
        "rules": rules,
        "parts": parts,
    }
