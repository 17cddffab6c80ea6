"""A class set on paper: a worksheet with its answer key, and hand records."""

from __future__ import annotations

from itertools import starmap
from typing import Any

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
from ...scenes.blocks import Block, bold, element, group, heading, text
from ...scenes.rule_notes import rules_name
from ...scenes.scene import value_of

# A discard can have dozens of right answers.
_MOST_LISTED = 10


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


def _question(number: int, puzzle: Puzzle[Any]) -> Block:
    scene = pose(puzzle).scene()
    blank = text(f"{scene.ask.label}: __________", look="blank")
    asks_for_a_number = scene.ask.mode == "number"
    scene.pickable = []
    scene.dimmed = []
    scene.ask.mode = "tap"
    return element(
        "section",
        text(f"{number}. {puzzle.question_on_paper}", look="prompt"),
        {"type": "scene", "scene": scene.as_json()},
        blank if asks_for_a_number else None,
        look="table question",
    )


def _answer(number: int, puzzle: Puzzle[Any]) -> Block:
    answer, why = _key(puzzle)
    return text(bold(f"{number}. {answer}. "), why, look="answer")


def _by_suit(name: str, cards: Cards) -> Block:
    order = order_for(NO_TRUMPS)
    lines = [
        f"{suit.sign} {' '.join(c[:-1] for c in order.in_suit(cards, suit)) or '–'}"
        for suit in SUITS
    ]
    lines += [capital(card.name) for card in cards if card.is_joker]
    return group(bold(name), *map(text, lines))


def _hand_record(number: int, deal: Deal) -> Block:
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
    title = text(f"{number}. {about}", look="prompt")
    return element("section", title, group(*hands), look="record")


def _header(class_set: ClassSet, what: str, blank: str = "") -> Block:
    title = heading(f"{class_set.title or 'Five Hundred'}: {what}", level=3)
    rules = f"{rules_name(class_set.rules)} rules, {class_set.rules.pack} cards"
    return element("header", title, text(element("span", rules), blank))


def worksheet(class_set: ClassSet) -> Block:
    """The set's puzzles under their own numbers, and then the answers on a new page."""
    numbered = enumerate(class_set.items, start=1)
    puzzles = [(number, item) for number, item in numbered if not isinstance(item, Deal)]
    require(puzzles, "The set has no puzzles, so print hand records for its deals.")
    return group(
        _header(class_set, "worksheet", "Name: ______________________"),
        group(*starmap(_question, puzzles), look="questions"),
        group(_header(class_set, "answer key"), *starmap(_answer, puzzles), look="key"),
        look="paper",
    )


def hand_records(class_set: ClassSet) -> Block:
    records = []
    for number, item in enumerate(class_set.items, start=1):
        deal = item._start if isinstance(item, EndingPuzzle) else item
        if isinstance(deal, Deal):
            records.append(_hand_record(number, deal))
    require(records, "The set has no deals or endings to make up with real cards.")
    return group(_header(class_set, "hand records"), *records, look="paper")
