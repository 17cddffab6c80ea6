"""Each step is given the answers that its question rules out, and those that it allows."""

import copy
from functools import cache
from itertools import combinations, permutations

import pytest

from fivehundred_tutor.pages.rules.sheet import summary_sheet
from tests.support import questions
from tests.support.course import LESSONS, PART_TWO, RULE_LESSONS, step_named, steps_of
from tests.support.marks import slow_if_simulated
from tests.support.positions import table
from tests.support.seen import Seen
from tests.support.sheet_reader import Reader

OTHER_TABLES = {
    "family": table("family"),
    "casual": table("casual"),
    "american": table("american"),
    "quebec": table("quebec"),
    "two-jokers": table(pack=46, target=300),
    "six-handed-pairs": table("six-handed-pairs"),
}
# In these, every answer on offer is allowed.
FREE = {
    *("tricks/lead", "tricks/void", "bowers/switch", "kitty/pick-up", "kitty/discard"),
    *("no-trumps/nominate", "what-to-bid/lab", "discarding/practice"),
}


def refuses(is_ruled_out):
    return lambda seen: lambda answer: False if is_ruled_out(seen, answer[0]) else None


def opens_with(cards):
    def judge(seen):
        if seen.exercise._deal.moves:
            return questions.judge_for(seen)
        return questions.one_of(cards.split())

    return judge


def only(answer):
    return lambda seen: questions.one_of([answer])


def discards(cards):
    return lambda seen: questions.all_of(cards.split())


def keeps(cards):
    return lambda seen: lambda answer: False if set(answer) & set(cards.split()) else None


def cannot_reach_the_target(seen, call):
    us = int(seen.scene.facts[0].split()[1])
    return us + seen.reader.values.get(call, 0) < seen.exercise.rules.target


# Where the prose above a step asks for more than the question on its table (model-labelled).
def a_high_trump(seen):
    """With two jokers to force out, a winner in another suit is nearly as good."""
    if "JK2" in seen.pack:
        return lambda answer: answer[0] != "4H" if answer[0][-1] in "HD" else None
    return questions.one_of(["JH", "JD", "AH", "KH"])


BY_THE_PROSE = {
    "misere/beat-open": opens_with("6S"),
    "what-to-bid/which-suit": refuses(lambda _, call: not call.endswith("H")),
    "what-to-bid/kings": refuses(lambda _, call: call != "pass" and call[0] != "6"),
    "what-to-bid/raise": refuses(lambda _, call: not call.endswith("H")),
    "what-to-bid/to-the-score": refuses(cannot_reach_the_target),
    "what-to-bid/six-trumps": refuses(lambda _, call: call[0] in "p67"),
    "what-to-bid/in-doubt": refuses(lambda _, call: call in ("pass", "9D", "10D")),
    "what-to-bid/defending": refuses(lambda _, call: call == "pass"),
    "what-to-bid/guides-hand": refuses(lambda _, call: call in ("8NT", "9NT", "10NT")),
    "declaring/force-the-joker": a_high_trump,
    "counting/sure-line": opens_with("KH"),
    "counting/master-trump": opens_with("AS KS"),
    "talking-to-partner/show-the-joker": only("6NT"),
    "talking-to-partner/show-a-card": only("6H"),
    "talking-to-partner/nothing-to-show": only("pass"),
    "talking-to-partner/answer": only("7H"),
    "talking-to-partner/once": only("8H"),
    "competing/stretch": only("7S"),
    "competing/push": refuses(lambda _, call: call != "7D"),
    "competing/let-it-fail": only("pass"),
    "competing/sacrifice": refuses(lambda _, call: call == "pass"),
    "competing/back-door": only("pass"),
    "discarding/void": discards("QC 10C 9C"),
    "discarding/which-suit": discards("9H 7H 5H"),
    "discarding/long-suit": discards("QS JS QH"),
    "discarding/bare-ace": discards("9S 7S 8D"),
    "discarding/no-trumps": keeps("AH KH QH 6H 5H KS 5S AD AC"),
    "judging-misere/bid": only("misere"),
    "judging-misere/middling": only("pass"),
    "judging-misere/discard": discards("9C JD 10D"),
    "judging-misere/lead": only("6C"),
    "planning/first-lead": refuses(lambda _, card: card in ("KS", "QS", "JS", "7S", "6H")),
    "planning/nominate": refuses(lambda _, suit: suit in ("S", "D", "H")),
}


@cache
def reader_of(rules):
    return Reader(summary_sheet(rules))


def answers_to(scene, solution):
    """Every answer, or where there are thousands, all those within two slips of the solution."""
    ask, offered = scene.ask, scene.pickable
    if ask.mode == "tap":
        return [[picked] for picked in offered]
    if ask.mode == "order":
        return list(map(list, permutations(offered)))
    if ask.mode == "number":
        number = int(solution[0].removeprefix("number:"))
        near = {number + slip for slip in (-100, -10, -1, 0, 1, 10, 100, 250)}
        return [[f"number:{other}"] for other in {*near, *range(14), -number, 250}]
    if ask.typed:
        return []
    if ask.count:
        return list(map(list, combinations(offered, ask.count)))
    most = len(offered) if len(offered) <= 7 else 2 if len(offered) <= 13 else 1
    slips = (slip for count in range(most + 1) for slip in combinations(offered, count))
    return [sorted(set(solution) ^ set(slip)) for slip in slips]


def legal_moves_only(seen):
    """In a whole deal the choice is the learner's, within the rules."""
    deal = seen.exercise.deal
    if "pass" in seen.offered:
        legal = seen.reader.legal_calls(deal.turn, [(s, str(c)) for s, c in deal.auction.calls])
        return lambda answer: None if answer[0] in legal else False
    if not (deal.trick.cards and set(seen.offered) == set(seen.hand)):
        return lambda answer: None
    referee = seen.reader.referee(str(deal.contract), deal.joker_suit and str(deal.joker_suit))
    legal = referee.legal(seen.hand, [str(deal.moves[-len(deal.trick.cards)])])
    return lambda answer: None if answer[0] in legal else False


def try_every_answer(step):
    """How many answers the question now on the table ruled out."""
    exercise, scene, ruled_out = step.exercise, step.scene(), 0
    if not scene.pickable and scene.ask.mode != "number":
        return 0
    seen = Seen(scene, reader_of(exercise.rules), exercise)
    if exercise.has_own_buttons:
        judge = legal_moves_only(seen)
    else:
        judge = BY_THE_PROSE.get(step.name, questions.judge_for)(seen)
    for picks in answers_to(scene, exercise.solution()):
        if (is_right := judge([picked.rpartition(":")[2] for picked in picks])) is None:
            continue
        trial = copy.copy(exercise)
        trial.verdicts, trial.spoken = [], []
        list(trial.act(picks))
        if not exercise.has_own_buttons and (job := trial.job()):
            job.done(job.work())
        is_refused = not all(verdict.correct for verdict in trial.verdicts)
        if step.name == "no-trumps/jacks-go-home":
            is_refused = "Now try no-trumps" in trial.feedback.text and not trial.solved
        assert is_refused != is_right, (step, scene.prompt, picks, trial.feedback)
        ruled_out += is_refused
    return ruled_out


def examine(step):
    if step.exercise is None:
        step.pick(["borrow"])
    ruled_out = 0
    while not step.finished:
        if step.exercise.solved:
            step.pick(["next"])
        ruled_out += try_every_answer(step)
        step.pick(step.exercise.solution())
    return ruled_out


@pytest.mark.parametrize(
    "path", slow_if_simulated(RULE_LESSONS + LESSONS[10:]), ids=lambda path: path.stem
)
def test_each_step_refuses_just_what_its_question_rules_out(path):
    for step in steps_of(path):
        # In a whole deal, the cards may happen to leave every move legal.
        assert examine(step) or step.name in FREE or step.exercise.has_own_buttons, step


@pytest.mark.slow
@pytest.mark.parametrize("name", ["casual", "american", "quebec", "six-handed-pairs"])
def test_the_lessons_on_the_rules_do_so_at_other_tables(name):
    rules = OTHER_TABLES[name]
    assert sum(examine(step) for path in RULE_LESSONS for step in steps_of(path, rules)) > 1000


@pytest.mark.slow
@pytest.mark.parametrize("name", ["family", "casual", "two-jokers"])
def test_the_worked_examples_of_good_play_do_so_at_other_tables(name):
    steps = (step for path in PART_TWO[:5] for step in steps_of(path, OTHER_TABLES[name]))
    assert sum(examine(step) for step in steps if not step.name.endswith("practice")) > 100


def test_keeping_a_king_to_throw_a_four_is_corrected_in_a_misere():
    step = step_named("misere/lose-the-joker")
    scene = step.pick(["card:JK", "card:4H", "card:4D"])[-1]
    assert scene.marks == {"card:4H": "wrong", "card:4D": "wrong"}
    assert scene.feedback.text.startswith("You kept K♣, and the others have six lower clubs")


def test_the_coach_stops_a_first_discard_of_the_best_trumps():
    step = step_named("first-game/discard")
    seen = Seen(step.scene(), reader_of(table()), step.exercise)
    best = sorted(seen.trumps_in(seen.hand), key=seen.referee.height)[-3:]
    step.pick([f"card:{card}" for card in best])
    assert (step.scene().feedback.title, step.done) == ("Wait.", False)
