"""Tasks on playing well, and on other tables."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from fivehundred.core.auction import Auction
from fivehundred.core.cards import HAND_SIZE, Cards
from fivehundred.core.chance import Chance
from fivehundred.core.deal import Deal
from fivehundred.core.endings import ending as set_out
from fivehundred.core.english import listed
from fivehundred.core.moves import Call, card_in
from fivehundred.core.notation import (
    read_call,
    read_card,
    read_cards,
    read_play,
    read_suit,
    read_trump,
)
from fivehundred.core.order import order_for
from fivehundred.core.rules import STANDARD, Rules
from fivehundred.core.seats import read_seat, right_of, south
from fivehundred.errors import IllegalMoveError, NotationError, RulesError, quote
from fivehundred.puzzles import ending_puzzle
from fivehundred.puzzles.kinds.declaring import OpeningLead, WhatToDiscard
from fivehundred.puzzles.kinds.deductions import TopCardLeft, TrumpsLeft, WhoIsVoid
from fivehundred.puzzles.kinds.what_to_bid import BidToWin, WhatToBid
from fivehundred.puzzles.skills import SKILLS, drill

from ..exercises.base import Exercise
from ..exercises.bidding.auctions import as_a_contract, run_auction, wished_call
from ..exercises.bidding.hand_lab import HandLab
from ..exercises.card_play import signalling, sizing_up
from ..exercises.games import first_game
from ..exercises.puzzles.endings import PlayTheEnding
from ..exercises.puzzles.for_puzzle import pose_fresh, when_found
from ..exercises.puzzles.judging import Judge
from ..exercises.puzzles.quiz import Quiz
from ..exercises.puzzles.report_card import ReportCard, to_go_over
from ..scenes.rule_notes import RULE_NOTES, rules_name
from .tasks import (
    BySeat,
    Task,
    TaskContext,
    at_four,
    by_seat,
    cards_held,
    keeps_its_source,
    totals_for,
    wishes_of,
)

_DIFFERS = "Your table's rules change this ending, so it would not show the idea."


@keeps_its_source
def ending(
    hands: BySeat, contract: str, *, rival: str = "", why: str = "", **position: Any
) -> Task:
    """Takes the arguments of `fh.ending_puzzle`. `rival` is a tempting card to compare with.

    `why` explains the solution in the lesson's own terms, in place of the engine's.
    """

    def make(rules: Rules) -> Exercise:
        usual = (
            ending_puzzle(hands, contract, rules=STANDARD, **position)
            if rules != STANDARD
            else None
        )
        try:
            found = ending_puzzle(hands, contract, rules=rules, **position)
        except (NotationError, IllegalMoveError):
            if usual is None:
                raise
            raise RulesError(_DIFFERS) from None
        if usual and {*map(card_in, usual.answers)} != {*map(card_in, found.answers)}:
            raise RulesError(_DIFFERS)
        return PlayTheEnding(found, read_play(rival) if rival else None, why)

    return at_four(make)


def _heard(rules: Rules, dealer: str, bids: BySeat) -> tuple[int, tuple[Call, ...]]:
    """The dealer, and the calls before South's first."""
    auction = Auction.opening(rules, read_seat(rules, dealer))
    wishes = wishes_of(rules, bids)
    while auction.turn != south(rules):
        auction = auction.after(wished_call(auction, wishes))
    return auction.dealer, tuple(call for _, call in auction.calls)


@keeps_its_source
def what_to_bid(hand: str, *, dealer: str = "South", bids: BySeat | None = None) -> Task:
    return at_four(
        lambda r: Judge(WhatToBid(r, *_heard(r, dealer, bids or {}), cards_held(r, hand)))
    )


@keeps_its_source
def bid_to_win(hand: str, *, us: int, them: int) -> Task:
    def make(rules: Rules) -> Exercise:
        if rules.deals is not None:
            raise RulesError("Your game is a set number of deals, so it has no target to bid for.")
        held = cards_held(rules, hand)
        totals = totals_for(rules, us, them)
        return Judge(BidToWin(rules, *_heard(rules, "South", {}), held, totals))

    return at_four(make)


def _unopposed(rules: Rules, contract: str) -> tuple[int, tuple[Call, ...]]:
    you = south(rules)
    auction = run_auction(
        rules, right_of(rules, you), {you: [as_a_contract(rules, read_call(contract))]}
    )
    return auction.dealer, tuple(call for _, call in auction.calls)


@keeps_its_source
def what_to_discard(hand: str, *, kitty: str, contract: str) -> Task:
    """List six cards in `kitty`: a smaller kitty takes the first of them."""

    def make(rules: Rules) -> Exercise:
        spare = Cards(read_cards(kitty)[: rules.kitty_size])
        return Judge(WhatToDiscard(rules, *_unopposed(rules, contract), read_cards(hand), spare))

    return at_four(make)


@keeps_its_source
def opening_lead(hand: str, *, discards: str, contract: str) -> Task:
    """List six cards in `discards`. The contract must have trumps, or the hand no joker."""

    def make(rules: Rules) -> Exercise:
        size = rules.kitty_size if rules.takes_kitty(read_call(contract)) else 0
        spare = Cards(read_cards(discards)[:size])
        return Judge(OpeningLead(rules, *_unopposed(rules, contract), read_cards(hand), spare))

    return at_four(make)


@keeps_its_source
def signal(hands: BySeat, contract: str, *, by: str, leader: str, played: str) -> Task:
    """South follows to partner's lead or, once a whole trick is `played`, reads partner's card."""

    def make(rules: Rules) -> Exercise:
        seats = read_seat(rules, by), by_seat(rules, hands, ""), read_seat(rules, leader)
        deal = set_out(rules, as_a_contract(rules, read_call(contract)), *seats, most=HAND_SIZE)
        for card in read_cards(played):
            deal = deal.apply(card)
        return signalling.read_a_signal(deal) if deal.tricks else signalling.give_a_signal(deal)

    return at_four(make)


@keeps_its_source
def hand_lab(hand: str) -> Task:
    """It begins with this hand, and remembers the last that was tried."""
    bench = [read_cards(hand)]
    return lambda context: HandLab(context.rules, bench, context.chance)


@keeps_its_source
def find_top_cards(hand: str, trump: str) -> Task:
    order = order_for(read_trump(trump))
    return at_four(lambda r: sizing_up.find_top_cards(r, order, cards_held(r, hand), losers=False))


@keeps_its_source
def find_losers(hand: str, trump: str) -> Task:
    order = order_for(read_trump(trump))
    return at_four(lambda r: sizing_up.find_top_cards(r, order, cards_held(r, hand), losers=True))


@keeps_its_source
def find_equals(hand: str, trump: str, *, card: str, gone: str) -> Task:
    order = order_for(read_trump(trump))
    chosen = read_card(card)
    played = read_cards(gone)
    return at_four(lambda r: sizing_up.find_equals(r, order, cards_held(r, hand), chosen, played))


@keeps_its_source
def find_stoppers(hand: str) -> Task:
    return at_four(lambda rules: sizing_up.find_stoppers(rules, cards_held(rules, hand)))


@keeps_its_source
def share_the_unseen(hand: str) -> Task:
    return at_four(lambda rules: sizing_up.ShareTheUnseen(rules, cards_held(rules, hand)))


@keeps_its_source
def read_the_auction(hand: str, *, card: str, bids: BySeat) -> Task:
    def make(rules: Rules) -> Exercise:
        heard = WhatToBid(rules, *_heard(rules, "South", bids), cards_held(rules, hand))
        return sizing_up.read_the_auction(heard, read_card(card))

    return at_four(make)


_DEDUCTIONS: dict[str, Callable[..., Exercise]] = {
    "top-trumps": lambda *seen: sizing_up.track_the_top_trumps(TrumpsLeft(*seen)),
    "trumps-left": lambda *seen: Quiz(TrumpsLeft(*seen)),
    "top-card-left": lambda *seen: Quiz(TopCardLeft(*seen)),
    "who-is-void": lambda *seen: Quiz(WhoIsVoid(*seen)),
}


@keeps_its_source
def deduce(what: str, *, trump: str, played: str, hand: str, discards: str, suit: str = "") -> Task:
    """South led the first of the whole tricks `played`. List six cards in `discards`.

    What: top-trumps, trumps-left; and with a `suit`, top-card-left, who-is-void.
    """
    if what not in _DEDUCTIONS:
        raise NotationError(f"{quote(what)} cannot be asked: choose {listed(_DEDUCTIONS, 'or')}.")
    seen = read_suit(trump), read_cards(played), read_cards(hand)
    suits = tuple(map(read_suit, suit.split()))
    return at_four(
        lambda r: _DEDUCTIONS[what](r, *seen, Cards(read_cards(discards)[: r.kitty_size]), *suits)
    )


@keeps_its_source
def under(preset: str, task: Task, *, varies: str = "", **house_rules: Any) -> Task:
    """A task under another table's rules, whatever the learner's own.

    `varies` names the rules to state for this task alone, as a step's does for all of its tasks.
    """
    rules = Rules.preset(preset).replace(**house_rules)
    for topic in varies.split():
        if topic not in RULE_NOTES:
            raise NotationError(f"{quote(topic)} is no topic: choose {listed(RULE_NOTES, 'or')}.")

    def borrowed(context: TaskContext) -> Exercise:
        exercise = task(context._replace(rules=rules))
        exercise.caption = f"Rules here: {rules_name(rules)}"
        exercise.varies = varies.split()
        return exercise

    return borrowed


@keeps_its_source
def play_a_deal(seed: int, *, dealer: str = "", after: str = "") -> Task:
    """A whole deal with the coach, `after` some calls. With no `dealer` given, South opens."""

    def task(context: TaskContext) -> Exercise:
        rules = context.rules
        seat = read_seat(rules, dealer or right_of(rules, south(rules)))
        deal = Deal.random(rules, seed, seat)
        for call in after.split():
            deal = deal.apply(call)
        return first_game.Coached(context.learner, deal)

    return task


@keeps_its_source
def see_your_results() -> Task:
    """Of the first attempts on this page."""
    return lambda context: ReportCard(context.rules, context.learner)


def _another_look(
    skill: str, rules: Rules, chance: Chance, mastery: float, probe: str | None
) -> Exercise:
    caption = f"Another look: {SKILLS[skill].title.lower()}"
    return pose_fresh(drill(skill, rules, chance, mastery, probe), skill, caption)


@keeps_its_source
def from_your_mistakes(place: int) -> Task:
    """A puzzle on each skill that `see_your_results` named, taking them in turn by `place`.

    It probes a recent mistake in that skill, if there is one.
    """

    def task(context: TaskContext) -> Exercise:
        rules = context.rules
        learner = context.learner
        chance = Chance(context.chance.below(2**31))
        # Each answer changes which skills are weakest, so keep to those that were promised.
        skills = context.promised or to_go_over(learner, rules)
        skill = skills[place % len(skills)]
        probe = next((n for n in SKILLS[skill].probes(rules) if n in context.doubts), None)
        find = partial(_another_look, skill, rules, chance, learner.mastery(skill), probe)
        return when_found(rules, SKILLS[skill].is_mined, find)

    return task
