"""What a lesson says is coming is what comes, and praise is given only when it is earned."""

import json
import re
from itertools import pairwise

import pytest

from fivehundred.core.chance import Chance
from fivehundred.puzzles.diagnosis.misconceptions import MISCONCEPTIONS
from fivehundred_tutor.formats.saved import Mark, StepStart
from fivehundred_tutor.learner.learner import Learner
from fivehundred_tutor.pages import Step, ask
from tests.support.course import FIRST_GAME, LESSONS, PART_ONE, cells, solve, step_named, steps_of
from tests.support.positions import table


def text_of(scene):
    return json.dumps(scene.as_json(), ensure_ascii=False)


def says(pattern):
    return lambda scene: re.search(pattern, " ".join([scene.prompt, scene.topic, *scene.facts]))


def is_an_auction(scene):
    return any(seat.said for seat in scene.seats)


def has_a_jack(scene):
    cards = [*(scene.hand or ()), *(seat.played or "" for seat in scene.seats)]
    return says("Trumps:")(scene) and any(re.fullmatch("J[SCDH]", card) for card in cards)


def has_unlabelled_trumps(scene):
    return says("Trumps:")(scene) and not scene.tags


def is_a_no_trump_ending(scene):
    return says(r"\dNT by")(scene)


A_CALL, A_DISCARD = says("best call"), says("discard")
TO_MAKE, TO_BEAT, SURE = says("To make"), says("To beat"), says("sure way")
A_SCORE, A_MISERE = says("What does your side score"), says("[Mm]isère by")
A_HAND = says("^Win .* three tricks")
# The words above each step of new puzzles, and what each of its puzzles must then be.
PROMISES = {
    "tricks/practice": ("A puzzle, then a small hand", [says("No trumps"), A_HAND]),
    "trumps/practice": ("A puzzle, then a small hand", [has_unlabelled_trumps, A_HAND]),
    "bowers/practice": ("A puzzle with jacks, then a small hand", [has_a_jack, A_HAND]),
    "bidding/practice": ("A puzzle. Then bid a hand", [is_an_auction, says("your call"), A_HAND]),
    "scoring/practice": ("You have the pencil", [A_SCORE, says("game over")]),
    "no-trumps/practice": ("A puzzle without trumps", [says("No trumps")]),
    "misere/practice": ("Score a misère", [A_MISERE]),
    "first-game/practice": ("the cheapest way to win a trick", [says("lowest card")]),
    "what-to-bid/practice": ("Two calls and a discard", [A_CALL, A_DISCARD, A_CALL]),
    "declaring/practice": ("the computer has played", [TO_MAKE, says("first lead"), TO_MAKE]),
    "defending/practice": ("Look at every hand", [TO_BEAT] * 3),
    "counting/practice": (
        "A count of trumps, a hunt for voids, and then a sure line",
        [says("How many trumps"), says("has no"), SURE],
    ),
    "no-trump-play/practice": ("Two endings with no trumps", [is_a_no_trump_ending] * 2),
    "no-trump-play/misere-practice": ("two misères", [A_MISERE] * 2),
    "other-tables/practice": (
        "three different tables",
        [*map(says, ("Six-handed", "Australian", "Three-handed", "American", "American"))],
    ),
    "talking-to-partner/practice": ("Partner has bid, and you must answer", [is_an_auction] * 2),
    "competing/practice": ("the last to call, twice", [A_CALL] * 2),
    "discarding/practice": ("Make two discards", [A_DISCARD] * 2),
    "judging-misere/practice": ("a discard for a misère, and then", [A_MISERE] * 2),
    "helping-partner/practice": ("two endings", [TO_MAKE] * 2),
    "planning/practice": ("a first lead, and then find a sure line", [says("first lead"), SURE]),
    "graduation/rules": ("is the rules", [says("Which card wins"), says("allowed")]),
    "graduation/score": ("the score", [A_SCORE, says("game over")]),
    "graduation/judgement": ("A call, and a discard", [A_CALL, A_DISCARD]),
    "graduation/play": ("Make one contract, and beat another", [TO_MAKE, TO_BEAT]),
    "graduation/counting": ("The highest card left, and a sure line", [says("highest"), SURE]),
}


def sources_by_step():
    """The prose above each step, and the step's own cell."""
    found = {}
    for path in LESSONS:
        sources = ["".join(cell["source"]) for cell in json.loads(path.read_bytes())["cells"]]
        for prose, code in pairwise(sources):
            if name := re.search(r'Step\(\s*"(.+?)"', code):
                found[name[1]] = prose, code
    return found


SOURCES = sources_by_step()


def test_every_step_of_new_puzzles_has_its_promise_listed():
    assert {name for name, (_, code) in SOURCES.items() if "ask.fresh(" in code} == set(PROMISES)


@pytest.mark.parametrize("name", PROMISES)
def test_new_puzzles_are_the_ones_promised_whatever_the_learner_last_got_wrong(name):
    words, checks = PROMISES[name]
    assert words.lower() in SOURCES[name][0].lower()
    step = step_named(name)
    assert len(step._tasks) == len(checks)
    # Only the puzzles on the rules are steered by a learner's mistakes.
    is_steered = any(f'"{name}"' in "".join(cells(path, "code")) for path in PART_ONE)
    for seed, doubt in enumerate(MISCONCEPTIONS if is_steered else list(MISCONCEPTIONS)[:3]):
        step.learner.slips.note(tuple(MISCONCEPTIONS), is_open=False)
        step.learner.slips.note((doubt,))
        step.learner.chance = Chance(seed)
        for place, check in enumerate(checks):
            step.go_to(StepStart(place))
            step.show_change()
            assert check(step.scene()), (doubt, step.scene().prompt, step.scene().facts)


@pytest.mark.parametrize(
    ("name", "heading", "explanation"),
    [
        ("declaring/draw-trumps", "Draw trumps", "draw"),
        ("declaring/finesse", "The finesse", "K♠"),
        ("declaring/entry", "Keep an entry", "entry"),
        ("defending/cheaply", "Win cheaply", "cheapest"),
        ("no-trump-play/unblock", "Run a suit", "unblocks"),
        ("no-trump-play/joker", "Time the joker", "joker"),
        ("scoring/slam", "All ten tricks", "slam"),
        ("scoring/back-door", "Out the back door", "back door"),
    ],
)
def test_a_step_is_explained_by_the_idea_in_its_heading(name, heading, explanation):
    step = step_named(name)
    solve(step)
    step.pick(["why"])
    assert SOURCES[name][0].startswith(f"## {heading}")
    assert explanation in step.scene().feedback.text


@pytest.mark.parametrize("value", [20, 600])
@pytest.mark.parametrize("target", [500, 1000])
def test_the_ends_of_a_game_are_shown_whatever_the_bids_are_worth(value, target):
    rules = table(values=[[value] * 5] * 5, target=target)
    for name, ending in (("defenders-win", "defenders can win"), ("back-door", "back door")):
        step = step_named(f"scoring/{name}", rules)
        solve(step)
        assert ending in step.scene().feedback.text


@pytest.mark.parametrize(
    "missed",
    [[], ["defending"], ["defending", "following"], ["pack", "scoring", "bidding", "kitty"]],
)
def test_the_puzzles_after_the_test_are_on_the_skills_that_the_results_name(missed):
    step = step_named("graduation/mistakes")
    learner = step.learner
    learner.slips.note(("left-bower-stays-home",))
    for task, skill in enumerate(missed):
        learner.mark("graduation/rules", task, Mark(skill, right=False), len(missed))
    named = step.pick(["mark"])[-1].feedback.text.partition(": ")[2].removesuffix(".")
    topics = []
    while not step.finished:
        step.pick(["next"])
        topics.append(step.scene().topic.removeprefix("Another look: "))
        step.pick(["hint"])
        while not step.exercise.solved:
            step.pick(step.exercise.solution())
    assert list(dict.fromkeys(topics)) == re.split(", | and ", named)


@pytest.mark.parametrize(
    ("path", "praise"), [(FIRST_GAME, "you are ready"), (LESSONS[-1], "Well played")]
)
def test_the_last_praise_waits_for_every_step(path, praise):
    first, *middle, last = steps_of(path)
    solve(last)
    assert praise not in text_of(last.scene())
    for step in middle:
        last.learner.worked_on(step.name, finished=True)
    assert "You still have one step of this lesson to finish." in last.scene().feedback.text
    solve(first)
    assert praise in last.table.state["scenes"][-1]["feedback"]["text"]


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_words_that_everyone_sees_claim_nothing_about_the_learner(path):
    unconditional = [
        *cells(path, "markdown"),
        *re.findall("then=.*", "\n".join(cells(path, "code"))),
    ]
    claim = "you are ready|you have (now )?(learn|finish|master)|whole course|well (done|played)"
    assert [words for words in unconditional if re.search(claim, words.lower())] == []


def test_a_puzzle_that_the_rules_lack_is_excused_in_a_players_words():
    learner = Learner()
    learner.keep_rules(table(values=[[100] * 5] * 5, misere=None, open_misere=None))
    step = Step("test/step", ask.fresh("legal-bids", "easy"), skill="bidding", learner=learner)
    assert step.scene().prompt == "No puzzle of this kind could be found under your table's rules."
