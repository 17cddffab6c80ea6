"""Collecting what puzzles say, to right and wrong answers, for the checker to read."""

from contextlib import suppress
from functools import partial
from itertools import permutations
from random import Random

import fivehundred as fh
from fivehundred.puzzles.base import DIFFICULTIES
from fivehundred.puzzles.endings.open_hands import EndingPuzzle
from fivehundred.puzzles.kinds.following import YourTurn
from fivehundred.puzzles.kinds.history import History
from fivehundred.puzzles.kinds.judgement import Judgement
from fivehundred.puzzles.kinds.play_a_card import QUESTIONS, PlayACard
from fivehundred.puzzles.kinds.what_to_bid import BidToWin
from fivehundred.puzzles.links import to_query
from tests.words import plain
from tests.words.checker.claims import figures
from tests.words.checker.contracts import south
from tests.words.checker.facts import Facts
from tests.words.checker.goals import is_a_fair_goal
from tests.words.checker.position import TooLarge, Trick

_ABOUT_CONTRACTS = ("legal-bids", "who-leads", "score-the-deal", "is-the-game-over")


def puzzles(kind, rules, count, seed=0):
    """Also the two kinds that only lessons set out, made from the positions of others."""
    for number in range(count):
        with suppress(fh.RulesError):
            puzzle = fh.puzzle(kind, rules, f"{seed}/{number}", difficulty=DIFFICULTIES[number % 3])
            yield puzzle
            yield from _for_lessons(puzzle, number)


def _for_lessons(puzzle, number):
    rules = puzzle.rules
    if puzzle.kind == "win-it-cheaply":
        position = rules, puzzle.trump, puzzle.trick, puzzle.hand
        goal = list(QUESTIONS)[number % len(QUESTIONS)]
        with suppress(fh.NotationError):
            yield PlayACard(*position, goal=goal, joker_suit=puzzle.joker_suit)
    if puzzle.kind == "what-to-bid" and number % 3 == 1:
        totals = (rules.target - 150,) * rules.sides
        yield BidToWin(rules, puzzle.dealer, puzzle.calls, puzzle.hand, totals)


def _clockwise(rules, first):
    return tuple((first + step) % rules.players for step in range(rules.players))


def _history(puzzle):
    ranking, players, tricks = plain.ranking(puzzle), puzzle.rules.players, []
    leader = south(plain.settings(puzzle.rules))
    for at in range(0, len(puzzle.played), players):
        cards = plain.texts(puzzle.played[at : at + players])
        tricks.append(Trick(_clockwise(puzzle.rules, leader), cards, ranking.suit(cards[0])))
        leader, _ = tricks[-1].winner(ranking)
    return tricks


def facts_of(puzzle, answer=None):
    """For a puzzle on the rules, or a deduction."""
    facts = {"where": to_query(puzzle), "chosen": ()}
    for name in ("trick", "hand", "cards", "discards", "offered"):
        facts[name] = plain.texts(getattr(puzzle, name, ()))
    if hasattr(puzzle, "trump"):
        facts["ranking"] = plain.ranking(puzzle)
    if isinstance(answer, tuple):
        facts["chosen"] = [part if isinstance(part, int) else str(part) for part in answer]
    else:
        facts["move"] = plain.text(answer)
    if isinstance(puzzle, YourTurn):
        facts |= {"seats": puzzle.seats, "is_misere": puzzle.misere}
        facts["failed"] = plain.texts(getattr(puzzle, "failed", None) or ())
    if puzzle.kind == "order-the-cards":
        facts["named_suit"] = facts["ranking"].suit(facts["cards"][0])
    if isinstance(puzzle, History):
        tricks, asked = _history(puzzle), getattr(puzzle, "suit", None)
        led = [trick.led for trick in tricks if answer in trick.cards]
        facts |= {"tricks": tricks, "asked": plain.text(asked)}
        facts["named_suit"] = plain.text(asked or next(iter(led), None))
    if puzzle.kind in _ABOUT_CONTRACTS:
        facts |= _about_a_contract(puzzle)
    return Facts(plain.settings(puzzle.rules), **facts)


def _about_a_contract(puzzle):
    if hasattr(puzzle, "won"):
        result = {"contractor": puzzle.contractor, "won": puzzle.won}
        result["number"] = getattr(puzzle, "number", None)
        return result | {"contract": str(puzzle.contract), "totals": getattr(puzzle, "totals", ())}
    if puzzle.calls or puzzle.kind == "legal-bids":
        return {"calls": [(seat, str(call)) for seat, call in puzzle.auction.calls]}
    return {"seats": _clockwise(puzzle.rules, puzzle.first)}


def _selections(offered, right, random):
    """Nothing, everything, and each with one item wrong."""
    nearly = [tuple(set(right) ^ {item}) for item in random.sample(offered, min(5, len(offered)))]
    return [(), tuple(offered), *nearly]


def _answers_to_try(puzzle, random):
    rules, right = puzzle.rules, puzzle.answers[0]
    match puzzle.kind:
        case "which-card-wins":
            return puzzle.trick
        case "win-it-cheaply":
            return [*puzzle.hand, "none"]
        case "play-a-card":
            return puzzle.hand
        case "legal-cards" | "count-trumps":
            return _selections(puzzle.hand, right, random)
        case "build-the-pack":
            return _selections(puzzle.cards, right, random)
        case "legal-bids":
            return _selections(puzzle.offered, right, random)
        case "who-is-void":
            others = _clockwise(rules, south(plain.settings(rules)))[1:]
            return _selections(others, right, random)
        case "order-the-cards":
            return random.sample(list(permutations(puzzle.cards)), 4)
        case "who-leads":
            return range(rules.players)
        case "is-the-game-over":
            return [*range(rules.sides), "play-on"]
        case "spot-the-renege":
            return [*random.sample(puzzle.played, 6), "none"]
        case "top-card-left":
            return random.sample(puzzle.choices, 6)
        case "score-the-deal" | "trumps-left":
            return [right + 1, right - 10]
    raise NotImplementedError(f"Say here which answers to try for {puzzle.kind}.")


def _read_exact(tally, puzzle, random):
    for said, hint in zip(puzzle._hints(), puzzle.hints, strict=True):
        plain.read(tally, facts_of(puzzle), said, hint)
    for answer in dict.fromkeys([*puzzle.answers, *_answers_to_try(puzzle, random)]):
        verdict, given = puzzle.check(answer), puzzle._read(answer)
        said = puzzle._why_right(given) if verdict.correct else puzzle._why_wrong(given)
        assert said, (puzzle, answer)
        facts = facts_of(puzzle, answer)
        plain.read(tally, facts, said, verdict.explanation)
        assert not any(is_the_rule(facts, name) for name in verdict.misconceptions)


def is_the_rule(facts, misconception):
    """Some wrong rules are right at other tables, and are never to be blamed there."""
    rules = facts.rules
    return {
        "must-raise-the-number": rules["overcall"] == "tricks",
        "dealers-left-leads": rules["first_lead"] == "dealers-left",
        "joker-is-wild": rules["joker_any_time"] and rules["trump_any_time"],
        "trump-any-time": facts.ruffs_at_will,
    }.get(misconception)


def facts_of_ending(puzzle, deal, play=None, line=()):
    voids = {}
    for seat, suit in getattr(puzzle, "voids", ()):
        voids.setdefault(int(seat), []).append(suit)
    facts = {
        "where": to_query(puzzle),
        "move": plain.text(play),
        "line": plain.texts(line),
        "answers": plain.texts(puzzle.answers),
        "size": len(puzzle.cards) // len(deal.trick.seats),
        "need": puzzle.need,
        "hidden": plain.texts(puzzle.unseen(deal)) if puzzle.kind == "sure-line" else (),
        "voids": voids,
    }
    return plain.at_turn(deal, deal.turn, **facts)


def _read_refutations(tally, puzzle, deal):
    working = puzzle.working(deal)
    for play in [play for play in deal.legal_moves if play not in working][:2]:
        refutation = puzzle.refute(deal, play)
        facts = facts_of_ending(puzzle, deal, play)
        plain.read_reason(tally, facts, refutation.reason, refutation.explanation)


def _read_ending(tally, puzzle):
    deal = puzzle.deal
    with suppress(TooLarge):
        assert is_a_fair_goal(facts_of_ending(puzzle, deal)), to_query(puzzle)
    for play in puzzle.answers:
        line = puzzle._line_from(play)[-1].moves[len(deal.moves) :]
        facts = facts_of_ending(puzzle, deal, play, line)
        said = puzzle.check(play).explanation
        plain.read_reason(tally, facts, puzzle.why_and_what_else(play), said)
    for state in puzzle._main_line:
        if state.turn == deal.turn and puzzle.outcome(state) is None:
            _read_refutations(tally, puzzle, state)


def facts_of_judgement(puzzle, choice):
    def choice_of(move):
        return puzzle._read(move if isinstance(move, str) else sorted(move))

    facts = {
        "where": repr(puzzle),
        "move": plain.move(choice),
        "totals": getattr(puzzle, "totals", None),
        "top": plain.move(puzzle.best),
        "likely": [*map(plain.move, puzzle.ranking)],
        "points": lambda move: puzzle._points(choice_of(move)),
        "tricks": lambda move: puzzle._trial.tricks(puzzle._graded_as(choice_of(move))),
        "chance_of": lambda move: puzzle._trial.chance(choice_of(move)),
        "tolerance": puzzle.tolerance,
    }
    found = plain.at_turn(puzzle._deal, puzzle._deal.turn, **facts)
    loses = partial(figures.loses, found)
    return found.changed(loses=loses, is_close=lambda move: not loses(move))


def _read_judgement(tally, puzzle, random):
    for choice in dict.fromkeys([*puzzle.ranking, *random.sample(puzzle.choices, 1)]):
        verdict, facts = puzzle.check(choice), facts_of_judgement(puzzle, choice)
        plain.read(tally, facts, puzzle._figures(choice), puzzle.figures(choice))
        if not (verdict.correct and puzzle._reason(choice)):
            facts = facts_of_judgement(puzzle, puzzle.best)  # Any idea is the best choice's.
        plain.read_reason(tally, facts, puzzle.why(choice), verdict.explanation)


def read_puzzle(tally, puzzle):
    """Its hints, and what it says to each right answer and to some wrong ones."""
    tally.positions += 1
    random = Random(tally.positions)
    if isinstance(puzzle, EndingPuzzle):
        _read_ending(tally, puzzle)
    elif isinstance(puzzle, Judgement):
        _read_judgement(tally, puzzle, random)
    else:
        _read_exact(tally, puzzle, random)
