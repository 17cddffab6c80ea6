"""Part 1 fits its hour, loses no rule by it, and teaches the learner's own table alone."""

import json
import re
from functools import cache

import pytest

from fivehundred.core.rules import PRESETS
from fivehundred_tutor.pages import Step, ask
from fivehundred_tutor.pages.step import MOST_SAID
from tests.benchmarks import hour
from tests.support.course import LESSONS, PART_ONE, cells, lesson_in_a_tab, steps_of
from tests.support.fake_browser import Tab
from tests.support.marks import slow_but_for, slow_if_simulated

FOUR_PLAYERS = [name for name, rules in PRESETS.items() if rules.players == 4]
EVERY_TABLE = {
    "the suits": "spades ♠, clubs ♣, diamonds ♦ and hearts ♥",
    "the order of a suit": "Aces are high, then king, queen, jack, ten",
    "the pack": r"needs 4\d of these cards. Select the 2s",
    "ten each and a kitty": r"ten cards each, and \w+ over",
    "the packets": "starting on your left: three cards each, a packet to the middle, four each",
    "the next dealer": "the next player clockwise deals",
    "the joker": "joker is the highest trump",
    "the right bower": "jack of trumps, called the right bower",
    "the left bower": "other jack of the same colour. It leaves its suit",
    "the order of trumps": "joker, right bower, left bower, then ace",
    "a bower follows trumps": "trumps are led, the left bower follows suit. If it is your only",
    "and not its printed suit": "no longer belongs to the suit printed on it",
    "a bid": "your side will win at least seven tricks, with hearts as trumps",
    "the ladder": "from six tricks to ten, and each must beat the last",
    "which bid": "Add about two, for the kitty and any partner",
    "the order of calls": "clockwise from the dealer's left",
    "the contract": "last bid is the contract. Its bidder is the contractor, and leads first",
    "all pass": "the deal is thrown in. Nobody scores",
    "the discard": "discard as many as you took, face down. Any cards are allowed",
    "made": "your side scores its value",
    "failed": "Miss by even one trick, and it fails",
    "extra tricks": "beyond your bid earns nothing more",
    "the target": "win by making a contract that takes you to (500|1000)",
}
# Words that teach a rule, and the presets that play it.
SOME_TABLES = {
    "must follow the suit led if you can, even after": "standard family australian american quebec",
    "may trump even when you could follow": "casual",
    "suits rise ♠ ♣ ♦ ♥, then no-trumps": "standard family australian american quebec",
    "suits have no rank": "casual",
    "you may bid after passing": "standard",
    "each player has one call only": "family american quebec",
    "once you pass you are out": "casual australian",
    "A bid of ten ends it at once": "casual",
    "a slam": "standard australian",
    "all ten tricks score just the bid": "family casual american quebec",
    "win while defending": "standard family casual",
    "wins only by making its own contract": "australian american",
    "back door": "standard australian american",
    "may not play the joker while you can follow": "standard family australian american quebec",
    "may play the joker even when you could follow": "casual",
    "must name a suit not yet led": "standard australian",
    "may name any suit": "family casual american quebec",
    "may nominate": "standard australian",
    "a bid to lose every trick": "standard family australian american quebec",
    "over a bid of seven tricks or more": "standard",
    "over a bid of exactly seven tricks": "australian",
    "whenever it beats the last bid": "family american quebec",
    "must be played as soon as you cannot follow": "standard australian",
    "nobody takes the kitty": "quebec",
    "passes three back": "family american",
    "a failed contract loses its whole value": "standard family casual australian american",
    "each defending side scores its value": "quebec",
    "10 a trick, whether the contract is made or not": "standard family casual australian american",
    "defenders score nothing for their tricks": "quebec",
    "six is an inkle": "american",
    "you have failed to follow a suit": "american",
}


@cache
def taken(path, preset):
    return hour.take_lesson(path, PRESETS[preset])


def text_of(paths, preset):
    return " ".join(line for path in paths for line in taken(path, preset).transcript)


@pytest.mark.parametrize("preset", slow_but_for(["standard", "family"], PRESETS))
def test_part_one_keeps_within_its_hour(preset):
    tallies = [taken(path, preset) for path in PART_ONE]
    assert sum(tally.minutes for tally in tallies) <= 60
    assert sum(tally.taps for tally in tallies) <= 400
    assert tallies[0].minutes <= 5


@pytest.mark.parametrize("path", slow_if_simulated(LESSONS), ids=lambda path: path.stem)
def test_a_lessons_minutes_are_the_counted_ones(path):
    written = json.loads(path.read_bytes())["metadata"]["fivehundred"]["minutes"]
    # A rounded figure is stale only once the count has moved well past the half.
    stale = "Run `python -m tests.benchmarks.hour --write`."
    assert written == pytest.approx(taken(path, "standard").minutes, abs=0.75), stale


def test_the_count_is_of_every_word_and_tap():
    hands = {"South": "AH KH", "West": "QH 9H", "North": "7H 6S", "East": "10H 8H"}
    score = ask.score_the_deal("6S", by="South", won={"South": 5, "West": 5})
    tasks, tally = (ask.play_out(hands, goal="win-all"), score), hour.Tally()
    step = Step("a/b", *tasks, skill="tricks", brief=True, learner=Tab({}).hello().learner)
    hour.take_step(step, tally)
    # Two confirmed cards, Next, the box, "-40", Check and Continue.
    assert tally.taps == 4 + 1 + 1 + 3 + 1 + 1
    read = "Win every trick for your side. You win the trick with A♥. Your turn. Yes! "
    read += (
        "Tap it again, or press Play. " * 2 + "The deal is over. What does your side score? Yes!"
    )
    assert tally.words == len(read.split())


@pytest.mark.parametrize("preset", slow_but_for(["standard", "family"], FOUR_PLAYERS))
def test_a_learner_is_taught_all_their_own_rules_and_no_others(preset):
    text = text_of(PART_ONE, preset)
    assert [rule for rule, words in EVERY_TABLE.items() if not re.search(words, text)] == []
    taught = {words for words in SOME_TABLES if words in text}
    assert taught == {words for words, presets in SOME_TABLES.items() if preset in presets}


def test_the_other_tables_rules_wait_in_lesson_16():
    text = text_of([LESSONS[16]], "standard")
    assert [words for words in SOME_TABLES if words.lower() not in text.lower()] == []


@pytest.mark.parametrize("path", LESSONS[:16], ids=lambda path: path.stem)
def test_no_lesson_hedges_about_a_table_that_it_knows(path):
    prose = " ".join(cells(path, "markdown"))
    assert not re.search(
        r"(?i)\b(many|most|some|other|every) (\w+ )?(table|famil)|tables differ", prose
    )


def test_the_page_names_the_steps_to_hide():
    tab, _ = lesson_in_a_tab("07-scoring", {})
    assert tab.page.state["skipped"] == []
    tab.learner.keep_rules(PRESETS["family"])
    assert tab.page.state["skipped"] == ["scoring/slam", "scoring/back-door"]


@pytest.mark.parametrize("path", slow_if_simulated(LESSONS), ids=lambda path: path.stem)
def test_a_step_says_no_more_than_a_phone_has_room_for(path):
    for step in steps_of(path):
        while step.exercise and not (step.finished or step.exercise.has_own_buttons):
            step.pick(["next"] if step.exercise.solved else step.exercise.solution())
            scene = step.pick(["why"])[-1]
            said = scene.feedback.title + scene.feedback.text if scene.feedback else ""
            assert len(scene.note + scene.prompt + said) <= MOST_SAID, step.name
