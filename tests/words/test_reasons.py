"""Each kind of claim has words, an example and a test. A reason must tell good from bad."""

import json
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

import fivehundred as fh
from fivehundred.coach.reasons.claims import Reason
from fivehundred.coach.reasons.phrases import PHRASES
from fivehundred.coach.reasons.wording import words
from fivehundred.core.cards import Card, Suit
from fivehundred.core.moves import Call, NamedJoker
from fivehundred.core.order import order_for
from fivehundred.core.tricks import Trick
from fivehundred.core.view import Phase
from fivehundred.words.claims import Claim, claim
from fivehundred.words.phrases import PHRASES as RULE_PHRASES
from fivehundred.words.wording import worded
from tests.support.positions import SOUTH, table
from tests.words import coaching, plain
from tests.words.checker import claims


def examples_in(name):
    """Each line has a kind, where it is said, the fields, and the words."""
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [pytest.param(*line.split("\t"), id=line.split("\t")[0]) for line in lines]


EXAMPLES, RULE_EXAMPLES = examples_in("phrases.tsv"), examples_in("rule_phrases.tsv")
CALLS, WORDS = {"call", "bid", "bids", "contract"}, {"when", "left_out", "unit"}


def field(name, written, is_auction):
    if isinstance(written, list):
        parts = tuple(field(name, each, is_auction) for each in written)
        return parts if name in ("suits", "moves", "bids", "sides") else fh.Cards(parts)
    if isinstance(written, int | float) or name in WORDS:
        return written
    if written in list(Suit):
        return Suit(written)
    if name in CALLS or (is_auction and name in ("move", "other")):
        return Call(written)
    return NamedJoker(written) if "=" in written else Card(written)


def view_in(stage):
    view = replace(fh.Deal.random(table(), 0).view(SOUTH), hand=fh.Cards())
    if stage == "auction":
        return view
    phase, trump = stage.split()
    trick = Trick((1, 2, 3, 0), fh.hand("JK")) if phase == "following" else view.trick
    phase = Phase.KITTY if phase == "kitty" else Phase.PLAY
    return replace(view, phase=phase, trump=Suit(trump), trick=trick)


@pytest.mark.parametrize(("kind", "stage", "written", "said"), EXAMPLES)
def test_a_claim_is_worded_as_its_example(kind, stage, written, said):
    fields = {k: field(k, v, stage == "auction") for k, v in json.loads(written).items()}
    assert words(Reason(None, (Claim(kind, fields),)), view_in(stage)) == said


@pytest.mark.parametrize(("kind", "trump", "written", "said"), RULE_EXAMPLES)
def test_a_claim_about_the_rules_is_worded_as_its_example(kind, trump, written, said):
    fields = {name: field(name, value, False) for name, value in json.loads(written).items()}
    assert worded([Claim(kind, fields)], table(), order_for(Suit(trump))) == said


def test_a_claim_can_carry_on_the_sentence_before_it():
    said = [claim("scores_its_value"), claim("no_overtricks"), claim("score", points=-40)]
    assert worded([*said, claim("game_is_over")], table()) == (
        "A made contract scores its value, with nothing for extra tricks: −40. The game is over."
    )


def test_every_template_has_an_example_and_a_test():
    assert [*PHRASES] == [example.id for example in EXAMPLES]
    assert [*RULE_PHRASES] == [example.id for example in RULE_EXAMPLES]
    assert sorted([*PHRASES, *RULE_PHRASES]) == sorted([*claims.TESTS, *claims.SAYINGS])


def is_as_true_of(facts, reason, worse):
    """Whether every claim still holds with the worse card in place of the coach's."""
    own = facts.move
    for kind, fields in plain.claims(reason.claims):
        if worse in fields.values():
            return False
        if fields.get("card") == own and "suit" in fields and not facts.trick:
            fields = fields | {"suit": facts.ranking.suit(worse)}
        swapped = {name: worse if value == own else value for name, value in fields.items()}
        if not claims.holds(facts.changed(move=worse), kind, swapped):
            return False
    return True


def test_a_reason_is_seldom_as_true_of_the_worst_card():
    tried = []
    for deal, _ in islice(coaching.decisions(table(), "worse"), 150):
        if deal.phase == "play" and (advice := fh.advise(deal.view(deal.turn))).stake:
            worst = max(deal.legal_moves, key=lambda move: advice.costs.of(move).worth)
            facts = coaching.facts_of_advice(deal, advice)
            if isinstance(worst, Card) and isinstance(advice.move, Card):
                tried.append((is_as_true_of(facts, advice.why, str(worst)), worst, str(advice)))
    as_true = [each for each in tried if each[0]]
    # Forty words have room to answer one rival, and a few hands have two that are alike.
    assert len(tried) > 20 and len(as_true) <= len(tried) / 10, (len(tried), as_true)
