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
from fivehundred.puzzles.kinds.declaring import OpeningLead, WhatToDiscard, WhatToNominate
from fivehundred.puzzles.kinds.deductions import TopCardLeft, TrumpsLeft, WhoIsVoid
from fivehundred.puzzles.kinds.what_to_bid import BidAtAScore, BidToWin, WhatToBid
from fivehundred.puzzles.skills import SKILLS, drill

from ..exercises.base import Exercise
from ..exercises.bidding import by_the_count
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
    """Find the line that wins an ending of `contract`, with `hands` given by seat.

    `position` is any argument of `fh.ending_puzzle`: by, need, leader, trick, led, joker_suit,
    hidden or voids. `rival` is a tempting card for the solver to compare with the right one. `why`
    explains the solution in place of the engine. If the learner's rules change the answer, the step
    says so and offers the standard ones.

    Example:
        ask.ending(
            {"South": "JH AS", "West": "9H 8D", "North": "6S 5C", "East": "QS 7C"}, "8H", need=2
        )
    """

    def make(rules: Rules) -> Exercise:
        usual = (
            ending_puzzle(hands, contract, rules=STANDARD, **position)
            if rules != STANDARD
            else None
        )
        try:
            played = as_a_contract(rules, rules.read_call(contract))
            found = ending_puzzle(hands, played, rules=rules, **position)
        except (NotationError, IllegalMoveError):
            if usual is None:
                raise
            raise RulesError(_DIFFERS) from None
        if usual and {*map(card_in, usual.answers)} != {*map(card_in, found.answers)}:
            raise RulesError(_DIFFERS)
        return PlayTheEnding(found, read_play(rival) if rival else None, why)

    return at_four(make)


def _heard(rules: Rules, dealer: str, bids: BySeat) -> tuple[int, tuple[Call, ...]]:
    """The dealer, and the calls up to South's turn, after any bid that is given for South."""
    auction = Auction.opening(rules, read_seat(rules, dealer))
    wishes, you = wishes_of(rules, bids), south(rules)
    while auction.turn != you or any(wish in auction.legal_calls for wish in wishes.get(you, ())):
        if auction.turn is None:
            raise RulesError("At your table this auction would be over before your turn.")
        auction = auction.after(wished_call(auction, wishes))
    return auction.dealer, tuple(call for _, call in auction.calls)


@keeps_its_source
def what_to_bid(hand: str, *, dealer: str = "South", bids: BySeat | None = None) -> Task:
    """Make the best call on `hand`, as judged by simulation.

    The auction begins on the left of `dealer`, and `bids` gives the calls before South's.

    Example:
        ask.what_to_bid("JK JD QD 9D 7D AS 9S QC 10C 8H")
    """
    return at_four(
        lambda r: Judge(WhatToBid(r, *_heard(r, dealer, bids or {}), cards_held(r, hand)))
    )


@keeps_its_source
def call_by_the_count(hand: str, *, dealer: str = "South", bids: BySeat | None = None) -> Task:
    """Make the call that the course's count gives on `hand`, with any conventions of the table.

    The auction begins on the left of `dealer`, and `bids` gives the calls so far.

    Example:
        ask.call_by_the_count("JH JD AH 9H 7H KS QS 9S 7D 6C", bids={"East": "6S"})
    """

    def make(rules: Rules) -> Exercise:
        heard = WhatToBid(rules, *_heard(rules, dealer, bids or {}), cards_held(rules, hand))
        return by_the_count.call_by_the_count(heard)

    return at_four(make)


def _score_of(rules: Rules, us: int, them: int) -> tuple[int, ...]:
    if rules.deals is not None:
        raise RulesError("Your game is a set number of deals, so it has no target to bid for.")
    return totals_for(rules, us, them)


@keeps_its_source
def bid_at_a_score(hand: str, *, us: int, them: int, bids: BySeat) -> Task:
    """Make the best call on `hand` after the others' `bids`, with the totals at `us` and `them`.

    The totals are written for a game to 500.

    Example:
        ask.bid_at_a_score("JS AS 9S 7S 6S KD 8D 9H 7C 6C", us=200, them=400, bids={"East": "7H"})
    """

    def make(rules: Rules) -> Exercise:
        heard, held = _heard(rules, "South", bids), cards_held(rules, hand)
        return Judge(BidAtAScore(rules, *heard, held, _score_of(rules, us, them)))

    return at_four(make)


@keeps_its_source
def bid_to_win(hand: str, *, us: int, them: int) -> Task:
    """Make the call on `hand` that is likeliest to win the game, from the totals `us` and `them`.

    The totals are written for a game to 500.

    Example:
        ask.bid_to_win("JK JH AH 9H 8H 6H AS KS 9D 10C", us=380, them=300)
    """

    def make(rules: Rules) -> Exercise:
        held, totals = cards_held(rules, hand), _score_of(rules, us, them)
        return Judge(BidToWin(rules, *_heard(rules, "South", {}), held, totals))

    return at_four(make)


def _unopposed(rules: Rules, contract: str) -> tuple[int, tuple[Call, ...]]:
    """South calls first, and wins. Where a misère needs a bid to go over, East makes one."""
    you, bid = south(rules), as_a_contract(rules, read_call(contract))
    east = right_of(rules, you)
    auction = run_auction(rules, east, {you: [bid]})
    if (auction.bidder, auction.bid) != (you, bid):
        auction = run_auction(rules, right_of(rules, east), {east: [Call("7S")], you: [bid]})
    if (auction.bidder, auction.bid) != (you, bid):
        raise RulesError(f"At your table {rules.label(bid)} could not be bid here.")
    return auction.dealer, tuple(call for _, call in auction.calls)


@keeps_its_source
def what_to_discard(hand: str, *, kitty: str, contract: str) -> Task:
    """Make the best discard from `hand` and `kitty` for `contract`, as judged by simulation.

    List six cards in `kitty`: a table with a smaller kitty takes the first of them.

    Example:
        ask.what_to_discard(
            "JK JS AS QS 8S AD KD 7H 5H 9C", kitty="10S 6D 8C 9D 6C 4D", contract="8S"
        )
    """

    def make(rules: Rules) -> Exercise:
        if not rules.takes_kitty(read_call(contract)):
            raise RulesError("At your table a misère is played without the kitty.")
        spare = Cards(read_cards(kitty)[: rules.kitty_size])
        return Judge(WhatToDiscard(rules, *_unopposed(rules, contract), read_cards(hand), spare))

    return at_four(make)


@keeps_its_source
def opening_lead(hand: str, *, discards: str, contract: str) -> Task:
    """Make the best first lead from `hand` in `contract`, as judged by simulation.

    List six cards in `discards`: a table with a smaller kitty takes the first of them. The contract
    must have trumps, or the hand no joker.

    Example:
        ask.opening_lead(
            "JH JD AH KH 4H AS KS QS AC KC", discards="5S 6C 4D 6S 5C 5D", contract="8H"
        )
    """

    def make(rules: Rules) -> Exercise:
        size = rules.kitty_size if rules.takes_kitty(read_call(contract)) else 0
        spare = Cards(read_cards(discards)[:size])
        dealer, calls = _unopposed(rules, contract)
        if rules.first_lead != "contractor" and dealer != right_of(rules, south(rules)):
            raise RulesError("At your table the first lead would not be yours.")
        return Judge(OpeningLead(rules, dealer, calls, read_cards(hand), spare))

    return at_four(make)


@keeps_its_source
def what_to_nominate(hand: str, *, discards: str, contract: str) -> Task:
    """Choose a suit for the joker in `hand`, or none, for a no-trump `contract`, by simulation.

    List six cards in `discards`: a table with a smaller kitty takes the first of them.

    Example:
        ask.what_to_nominate(
            "JK AH KH QH JH 9H AS AD 8C 7C", discards="5S 6S 4D 5D 6D 7D", contract="8NT"
        )
    """

    def make(rules: Rules) -> Exercise:
        if not rules.nominates or rules.nomination == "compulsory":
            raise RulesError("At your table there is no choice about whether to nominate.")
        spare = Cards(read_cards(discards)[: rules.kitty_size])
        return Judge(WhatToNominate(rules, *_unopposed(rules, contract), read_cards(hand), spare))

    return at_four(make)


@keeps_its_source
def signal(hands: BySeat, contract: str, *, by: str, leader: str, played: str) -> Task:
    """Give or read lesson 13's signal, defending a `contract` played `by` an opponent.

    `hands` are as they were before `leader` led. If `played` is part of a trick, South follows to
    partner's lead. If it is a whole trick, South reads partner's card.

    Example:
        ask.signal(
            {"South": "KC 9C 5C", "West": "7C 8C 8S", "North": "AC 10C 7S", "East": "6C QC 9H"},
            "8H",
            by="East",
            leader="North",
            played="AC 6C",
        )
    """

    def make(rules: Rules) -> Exercise:
        seats = read_seat(rules, by), by_seat(rules, hands, ""), read_seat(rules, leader)
        deal = set_out(rules, as_a_contract(rules, read_call(contract)), *seats, most=HAND_SIZE)
        for card in read_cards(played):
            deal = deal.apply(card)
        return signalling.read_a_signal(deal) if deal.tricks else signalling.give_a_signal(deal)

    return at_four(make)


@keeps_its_source
def hand_lab(hand: str) -> Task:
    """Try any ten cards in every contract, beginning with `hand`.

    Example:
        ask.hand_lab("JK JH AH 9H 6H AS 8S KD 7C 6C")
    """
    bench = [read_cards(hand)]
    return lambda context: HandLab(context.rules, bench, context.chance)


@keeps_its_source
def find_top_cards(hand: str, trump: str) -> Task:
    """Select the cards of `hand` that nothing in their suit can beat, under `trump`.

    Example:
        ask.find_top_cards("JK JH JD AH 8H 6H AS 7S KD 6C", trump="H")
    """
    order = order_for(read_trump(trump))
    return at_four(lambda r: sizing_up.find_top_cards(r, order, cards_held(r, hand), losers=False))


@keeps_its_source
def find_losers(hand: str, trump: str) -> Task:
    """Select the losers in `hand`, under `trump`.

    Example:
        ask.find_losers("JK JH JD AH 8H AS KS 7S KD 6C", trump="H")
    """
    order = order_for(read_trump(trump))
    return at_four(lambda r: sizing_up.find_top_cards(r, order, cards_held(r, hand), losers=True))


@keeps_its_source
def find_equals(hand: str, trump: str, *, card: str, gone: str) -> Task:
    """Select the equals of one `card` in `hand`, under `trump`, once the cards `gone` are played.

    Example:
        ask.find_equals("AS QS JS 9S 5S AD KD", trump="H", card="AS", gone="KS 6S 7S")
    """
    order = order_for(read_trump(trump))
    chosen = read_card(card)
    played = read_cards(gone)
    return at_four(lambda r: sizing_up.find_equals(r, order, cards_held(r, hand), chosen, played))


@keeps_its_source
def find_stoppers(hand: str) -> Task:
    """Find the suits in which `hand` has a stopper, for no-trumps.

    Example:
        ask.find_stoppers("AS 5S KH 7H QD 6D AC KC QC 8C")
    """
    return at_four(lambda rules: sizing_up.find_stoppers(rules, cards_held(rules, hand)))


@keeps_its_source
def share_the_unseen(hand: str) -> Task:
    """Work out how many of the cards that are not in `hand` are on your side.

    Example:
        ask.share_the_unseen("JH JD AH 9H 7H KS QS 9S 7S 6S")
    """
    return at_four(lambda rules: sizing_up.ShareTheUnseen(rules, cards_held(rules, hand)))


@keeps_its_source
def read_the_auction(hand: str, *, card: str, bids: BySeat) -> Task:
    """Tap the player who is likeliest to hold a `card`, from `hand` and the others' `bids`.

    Example:
        ask.read_the_auction(
            "AH 9H 6H KS 8S 7S 9D 5D 8C 6C", card="JS", bids={"West": "6D", "East": "8C"}
        )
    """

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
    """Work something out from the whole tricks `played`, of which South led the first.

    `what` is top-trumps or trumps-left or, with a `suit`, top-card-left or who-is-void. `hand` is
    what South has left, and `trump` is a suit. List six cards in `discards`: a table with a smaller
    kitty takes the first of them.

    Example:
        ask.deduce(
            "trumps-left",
            trump="H",
            played="JH 5H 4H 7H  AH JK 6H 6C",
            hand="KH 9H 8H KS 7S AD 9D AC",
            discards="5C 6S 5D 9C 8C 6D",
        )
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
    """Any other `task`, under a `preset` and any `house_rules`, whatever the learner's own are.

    `varies` names the rules to state for this task alone, as a step's does for all of its tasks.

    Example:
        ask.under("casual", ask.legal_cards("AH 8S", after="KS", trump="H"), varies="following")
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
    """Play the whole deal that `seed` gives, with the coach, `after` some calls.

    With no `dealer` given, South calls first.

    Example:
        ask.play_a_deal(43)
    """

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
    """See how the first answers on this page went, by skill.

    Example:
        ask.see_your_results()
    """
    return lambda context: ReportCard(context.rules, context.learner)


def _another_look(
    skill: str, rules: Rules, chance: Chance, mastery: float, probe: str | None
) -> Exercise:
    caption = f"Another look: {SKILLS[skill].title.lower()}"
    return pose_fresh(drill(skill, rules, chance, mastery, probe), skill, caption)


@keeps_its_source
def from_your_mistakes(place: int) -> Task:
    """A puzzle on a skill that `see_your_results` named. `place` counts those from 0.

    It probes a recent mistake in that skill, if there is one.

    Example:
        ask.from_your_mistakes(0)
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
