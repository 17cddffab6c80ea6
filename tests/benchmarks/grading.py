"""A sample of reasons for a reader to grade: `python -m tests.benchmarks.grading SEED FOLDER`.

The reader sees what the learner sees, and nothing else. docs/testing.md has the grades.
"""

import sys
from pathlib import Path
from random import Random

import fivehundred as fh
from fivehundred.core.cards import NO_TRUMPS
from fivehundred.core.order import order_for
from fivehundred.core.seats import seat_name
from fivehundred.puzzles.generate import MINED
from fivehundred.puzzles.kinds.judgement import Judgement
from fivehundred.words.wording import move_label

SOUTH, COACHED, ANSWERS = 2, 150, 50


def _hand(view, cards):
    return " ".join(card.label for card in order_for(view.trump or NO_TRUMPS).arrange(cards))


def _trick(view, trick):
    plays = zip(trick.seats, trick.cards, strict=False)
    return ", ".join(f"{seat_name(view.rules, seat)} {card.label}" for seat, card in plays)


def seen(view):
    rules = view.rules
    calls = (f"{seat_name(rules, seat)} {rules.label(call)}" for seat, call in view.calls)
    lines = [f"Calls: {', '.join(calls) or 'none'}."] if view.phase == "auction" else []
    if view.contract:
        lines.append(f"{seat_name(rules, view.contractor)} plays {rules.label(view.contract)}.")
    lines += [f"Trick {at}: {_trick(view, trick)}." for at, trick in enumerate(view.tricks, 1)]
    if view.trick.cards:
        lines.append(f"This trick: {_trick(view, view.trick)}.")
    if view.open_hand and view.contractor != view.seat:
        lines.append(f"The open hand: {_hand(view, view.open_hand)}.")
    if view.exchanged and view.contractor == view.seat:
        lines.append(f"You discarded: {_hand(view, view.exchanged[0][1])}.")
    return [*lines, f"You, South, hold: {_hand(view, view.hand)}."]


def coached(random):
    """Unforced moves, from deals in which South follows the coach."""
    club, items = fh.Bot("club"), []
    while len(items) < COACHED:
        deal = fh.Deal.random(seed=random.getrandbits(40), dealer=random.randrange(4))
        while not deal.is_over:
            view = deal.view(deal.turn)
            if deal.turn != SOUTH or len(deal.legal_moves) == 1:
                deal = deal.apply(club(view))
                continue
            advice = fh.advise(view)
            if random.random() < 0.5:
                items.append([*seen(view), f"THE COACH: {advice}"])
            deal = deal.apply(advice.move)
    return items[:COACHED]


def _position(puzzle):
    if isinstance(puzzle, Judgement):
        return seen(puzzle.view)
    deal = puzzle.deal
    view = deal.view(SOUTH)
    if puzzle.kind == "sure-line":
        voids = (
            f"{seat_name(view.rules, seat)} is known to have no {suit.plural}."
            for seat, suits in puzzle.known_voids(deal).items()
            for suit in suits
            if seat != SOUTH
        )
        return [*seen(view), f"Unseen: {_hand(view, puzzle.unseen(deal))}.", *voids]
    others = (seat for seat in deal.trick.seats if seat != SOUTH)
    hands = [f"{seat_name(view.rules, s)} holds: {_hand(view, deal.hands[s])}." for s in others]
    return [*seen(view), *hands]


def _wrong_answer(puzzle, random):
    """One that a learner might give."""
    if isinstance(puzzle, Judgement):
        likely = [*puzzle.ranking, puzzle._natural, puzzle._natural]
    else:
        likely = puzzle.deal.legal_moves
    return random.choice([move for move in likely if not puzzle.check(move).correct])


def answered(random, is_right):
    asked = []
    while len(asked) < ANSWERS:
        puzzle = fh.puzzle(list(MINED)[len(asked) % len(MINED)], seed=random.getrandbits(40))
        if puzzle in asked:
            continue
        asked.append(puzzle)
        move = puzzle.answers[0] if is_right else _wrong_answer(puzzle, random)
        yield [
            *_position(puzzle),
            f"Question: {puzzle.question}",
            f"The learner answers {move_label(puzzle.rules, move)}, which is"
            f" {'right' if is_right else 'wrong'}.",
            f"THE EXPLANATION: {puzzle.check(move).explanation}",
        ]


def main(seed, folder):
    random = Random(seed)
    samples = {"coach": coached(random), "right": answered(random, True)}
    samples["wrong"] = answered(random, False)
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name, items in samples.items():
        blocks = (f"## {name} {at}\n" + "\n".join(item) for at, item in enumerate(items, 1))
        Path(folder, f"{name}.txt").write_text("\n\n".join(blocks) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
