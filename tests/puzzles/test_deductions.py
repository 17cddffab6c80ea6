"""Deductions are checked against layouts that the engine itself is willing to replay."""

from dataclasses import replace
from random import Random

import pytest

import fivehundred as fh
from fivehundred.core.cards import Cards
from fivehundred.core.deal import opening_trick
from fivehundred.core.endings import won_by
from fivehundred.core.moves import bid_of
from fivehundred.core.seats import south
from fivehundred.core.view import Phase
from fivehundred.puzzles.kinds.deductions import WhoIsVoid
from tests.support.positions import after, table

TABLES = [table(), table("casual"), table("three-handed"), table(pack=46)]


def replay(puzzle, held):
    """Play the puzzle's tricks from hands that end up holding `held`."""
    rules, you = puzzle.rules, south(puzzle.rules)
    hands = tuple(
        Cards([*held.get(seat, ()), *(p.card for p in puzzle.plays if p.seat == seat)])
        for seat in range(rules.players)
    )
    auction = won_by(rules, bid_of(6, puzzle.trump), you)
    deal = fh.Deal(rules, hands, Cards(), auction, you, Phase.PLAY, trump=puzzle.trump)
    return after(replace(deal, trick=opening_trick(deal, you)), *puzzle.played)


def layouts(puzzle, tries=400):
    """Hidden hands that fit the play, found by swapping cards and replaying."""
    rules, random, size = puzzle.rules, Random(0), len(puzzle.hand)
    others = [seat for seat in range(rules.players) if seat != south(rules)]

    def may_hold(seat, card):
        try:
            return bool(replay(puzzle, {seat: [card]}))
        except fh.IllegalMoveError:
            return False

    homes = {card: [s for s in others if may_hold(s, card)] for card in puzzle.unseen}
    for _ in range(tries):
        held = {seat: [] for seat in others}
        for card in sorted(puzzle.unseen, key=lambda card: (len(homes[card]), random.random())):
            if room := [seat for seat in homes[card] if len(held[seat]) < size]:
                held[random.choice(room)].append(card)
        if all(len(hand) == size for hand in held.values()):
            yield held


@pytest.mark.parametrize("rules", TABLES)
def test_a_seat_is_void_exactly_when_no_layout_gives_it_the_suit(rules):
    for seed in range(8):
        puzzle = fh.puzzle("who-is-void", rules, seed)
        found = list(layouts(puzzle))
        replay(puzzle, found[0] | {south(rules): puzzle.hand})
        never = [
            s for s in found[0] if not any(puzzle.order.in_suit(h[s], puzzle.suit) for h in found)
        ]
        assert puzzle.answers == (tuple(never),)


@pytest.mark.parametrize("rules", TABLES)
def test_trumps_left_and_the_top_card_hold_in_every_layout(rules):
    for seed in range(6):
        count, top = (fh.puzzle(kind, rules, seed) for kind in ("trumps-left", "top-card-left"))
        counts = {
            sum(count.order.is_trump(card) for hand in held.values() for card in hand)
            for held in layouts(count, 30)
        }
        tops = {
            top.order.in_suit([*top.hand, *(c for hand in held.values() for c in hand)], top.suit)[
                0
            ]
            for held in layouts(top, 30)
        }
        assert (counts, tops) == (set(count.answers), set(top.answers))


def test_a_void_can_follow_from_counting_alone():
    # Both defenders have followed to every spade, but all eight have been seen.
    puzzle = WhoIsVoid(
        table("three-handed"),
        fh.card("AH").suit,
        played=fh.hand("AS 7S 8S KS 9S 10S"),
        hand=fh.hand("QS AH KH QH 10H 9H 8H 7H"),
        discards=fh.hand("JS 7C 8C"),
        suit=fh.card("AS").suit,
    )
    assert puzzle.answers == ((0, 1),)


@pytest.mark.parametrize("rules", TABLES)
def test_the_engine_refuses_the_renege_and_nothing_before_it(rules):
    for seed in range(25):
        puzzle = fh.puzzle("spot-the-renege", rules, seed)
        if puzzle.answers == ("none",):
            assert replay(puzzle, {}).is_over
            continue
        with pytest.raises(fh.IllegalMoveError) as refused:
            replay(puzzle, {})
        assert (refused.value.reason.play,) == puzzle.answers


def test_two_voids_shown_by_one_bower_explain_it_once():
    puzzle = WhoIsVoid(
        table("standard"),
        fh.card("AC").suit,
        played=fh.hand("JK QC 6C 7C JS 5D 6S 9C KC 6H 7H 10C"),
        hand=fh.hand("8C 5C QH 9H KD QD 8D"),
        discards=fh.hand("5S 6D 5H"),
        suit=fh.card("AC").suit,
    )
    text = puzzle.check(puzzle.answers[0]).explanation
    assert text.count("left bower") == 1 and "North played" in text and "West played" in text
