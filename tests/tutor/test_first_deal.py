"""The very first deal keeps to its script, and its words are true, at every size of table."""

from random import Random

import pytest
from hypothesis import given, settings

from fivehundred.core.rules import PRESETS
from fivehundred.core.seats import seat_name
from tests.support.course import FIRST_DEAL, steps_of
from tests.support.positions import house_rules, table
from tests.support.referee import Referee

TABLES = PRESETS | {
    "two-jokers": table(pack=46),
    "dealers-left-leads": table(first_lead="dealers-left"),
    "eight-at-least": table(lowest_bid=8),
    "six-clubs-beats-seven-hearts": table(values=[[200] * 5, *[[100] * 5] * 4]),
}


def play_through(rules, random):
    """Take any choice that is not dimmed. Gives each scene that waited for a tap, and the step."""
    (step,), scenes = steps_of(FIRST_DEAL, rules), []
    while not step.finished:
        scenes.append(scene := step.scene())
        bright = [each for each in scene.pickable if each not in scene.dimmed]
        if scene.topic[:1] in ("3", "4"):
            step.pick(random.sample(bright, scene.ask.count or 1))
        else:
            step.pick(step.exercise.solution())
        assert step.finished or step.scene().feedback is None
    return scenes, step


def check_the_story(rules, seed):
    scenes, step = play_through(rules, Random(seed))
    deal, hearts = step.exercise._deal, Referee("H")
    you, partner = deal.contractor, deal.tricks[4].winner
    rival = (you + 1) % rules.players
    winners = [trick.seats[hearts.winner([*map(str, trick.cards)])] for trick in deal.tricks]
    level = max(7, rules.lowest_bid)
    eighth = you if level == 8 else rival
    assert winners == [you, you, you, you, partner, rival, you, eighth, rival, you]
    assert ("dealer's left" in scenes[-10].prompt) == (deal.dealer != you)
    assert partner % rules.sides == you % rules.sides
    assert (f"{seat_name(rules, partner)} is your partner" in scenes[-5].prompt) == (partner != you)
    leads = [hearts.suit(str(trick.cards[0])) for trick in deal.tricks]
    assert leads[:9] == list("HHHSSCCDD") and leads[9] != "H"
    theirs = [c for t in deal.tricks[3:] for s, c in zip(t.seats, t.cards, strict=True) if s != you]
    assert "Nobody else has a trump left" in scenes[-7].prompt
    assert not any(hearts.suit(str(card)) == "H" for card in theirs)
    assert "Beat that king" in scenes[-4].prompt and deal.tricks[6].cards[0] == "KC"
    opens = "hints at clubs" if rules.inkles else "promises six"
    assert (opens in scenes[3].prompt) == (deal.moves[0] == "6C")
    assert deal.rules == rules and deal.contract == f"{level}H"
    assert step.scene().feedback.title == f"You score {rules.values[level - 6][3]}."
    parts = dict.fromkeys(scene.topic for scene in (*scenes[2:], step.scene()))
    assert [part.split()[-1] for part in parts] == ["deal", "bidding", "kitty", "tricks", "score"]


@pytest.mark.parametrize("rules", TABLES.values(), ids=TABLES)
def test_every_choice_on_offer_keeps_the_story_true(rules):
    for seed in range(3):
        check_the_story(rules, seed)


@settings(max_examples=10)
@given(house_rules())
def test_the_story_is_true_under_house_rules(rules):
    check_the_story(rules, 0)


def test_any_other_tap_earns_a_nudge_and_changes_nothing():
    (step,), nudges = steps_of(FIRST_DEAL), set()
    while not step.finished:
        before = step.scene()
        for picked in sorted(set(before.pickable) - set(step.exercise._wanted)):
            after = step.pick([picked])[-1]
            assert (after.prompt, after.hand) == (before.prompt, before.hand)
            assert after.feedback.tone == "hint" and set(after.marks.values()) == {"hint"}
            nudges.add(after.feedback.text)
        step.pick(step.exercise.solution())
    assert "9♦ is not allowed: this trick began with a club." in nudges
    assert "A♠ is allowed, but this time play the joker." in nudges
    assert step.done and [mark.right for mark in step.learner.marks] == [True]
