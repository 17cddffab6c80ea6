"""Calling in an auction, and climbing the ladder of bids."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from fivehundred.core.auction import Auction, BidFault
from fivehundred.core.cards import HAND_SIZE, Cards, Suit
from fivehundred.core.english import capital, listed
from fivehundred.core.moves import MISERE, PASS, Call, bid_of
from fivehundred.core.rules import Rules
from fivehundred.core.seats import left_of, right_of, south, who
from fivehundred.errors import NotationError, RulesError, quote
from fivehundred.puzzles.diagnosis.belief import Belief
from fivehundred.puzzles.diagnosis.misconceptions import believing
from fivehundred.words.reasons import gate, ladder, refusal_in_words, why_may_bid
from fivehundred.words.wording import worded

from ...scenes.deals import why_passed_out, your_call
from ...scenes.layout import Seating, bidding_box, by_printed_suit, contract_fact
from ...scenes.rule_notes import PLAYED_ANYWAY
from ...scenes.scene import Ask, Flight, Scene, call_id, seat_id, value_of
from ..base import BEAT, LONG_BEAT, Exercise

GOALS = ("any", "pass", "cheapest", "misere")


def cheapest(auction: Auction, suit: Suit | None = None) -> list[Call]:
    """The lowest bids allowed, in one suit if it is given."""
    heights = auction.rules.heights
    bids = [
        call
        for call in auction.legal_calls
        if call != PASS and (suit is None or (call.tricks and call.trump == suit))
    ]
    return [call for call in bids if heights[call] == heights[bids[0]]]


def as_a_contract(rules: Rules, bid: Call) -> Call:
    """A lesson's contract is raised to the lowest in its suit that this table can play."""
    return bid if rules.can_be_played(bid) else bid_of(max(7, rules.lowest_bid), bid.trump)


def wished_call(auction: Auction, wishes: Mapping[int, Sequence[Call]]) -> Call:
    """The first bid that the seat to call would like to make and may, or else a pass.

    A bid that is too small for this table is raised, so that a lesson's story still holds.
    """
    if auction.is_the_bidders_last_call:
        return PASS
    for wish in wishes.get(auction.mover, ()):
        refused = auction.refusal(wish)
        is_small = refused and refused.fault in (BidFault.TOO_LATE_TO_INKLE, BidFault.TOO_SMALL)
        call = as_a_contract(auction.rules, wish) if is_small else wish
        if call in auction.legal_calls:
            return call
    return cheapest(auction, Suit.SPADES)[0] if auction.dealer_must_bid else PASS


def run_auction(rules: Rules, dealer: int, wishes: Mapping[int, Sequence[Call]]) -> Auction:
    """If it would end in an inkle, which is never played, the wishes are raised to contracts."""
    auction = Auction.opening(rules, dealer)
    while auction.turn is not None:
        auction = auction.after(wished_call(auction, wishes))
    raised = {seat: [as_a_contract(rules, bid) for bid in own] for seat, own in wishes.items()}
    is_raised = any(raised[seat] != list(own) for seat, own in wishes.items())
    if is_raised and not (auction.bid and rules.can_be_played(auction.bid)):
        return run_auction(rules, dealer, raised)
    return auction


class Calling(Exercise):
    def __init__(self, auction: Auction) -> None:
        super().__init__(auction.rules)
        self.auction = auction

    def _refuses(self, call: Call) -> bool:
        auction = self.auction
        if refused := auction.refusal(call):
            beliefs = believing(lambda belief: belief.may_bid(auction, call))
            self.wrong(refusal_in_words(refused), [call_id(call)], beliefs)
        return refused is not None

    def _too_dear(self, call: Call, suit: Suit | None) -> None:
        auction, heights = self.auction, self.rules.heights
        lower = [b for b in heights if heights[b] < heights[call] and suit in (None, b.trump)]

        def is_lowest_to(belief: Belief) -> bool:
            return [b for b in (*lower, call) if belief.may_bid(auction, b)] == [call]

        why = worded(why_may_bid(auction, cheapest(auction, suit)[0]), self.rules)
        text = f"{self.rules.label(call)} is allowed, but a lower bid would do. {why}"
        self.wrong(text, [call_id(call)], believing(is_lowest_to))

    def _box(self, scene: Scene, guided: bool, can_pass: bool) -> Scene:
        calls = [*self.rules.heights, PASS] if can_pass else [*self.rules.heights]
        scene.panels = [bidding_box(self.rules, self.auction.bid, can_pass)]
        scene.pickable = [call_id(call) for call in calls]
        if guided:
            legal = self.auction.legal_calls
            scene.dimmed = [call_id(call) for call in calls if call not in legal]
        return scene


class ClimbTheLadder(Calling):
    """From one bid, tap the next rung up, several times over."""

    def __init__(self, rules: Rules, start: Call, rungs: int) -> None:
        super().__init__(Auction(rules, right_of(rules, south(rules)), south(rules), (), start, 0))
        if not cheapest(self.auction):
            raise RulesError(f"With your table's values, no bid beats {rules.label(start)}.")
        self._rungs = rungs
        self.hints = (
            worded(ladder(rules), rules),
            "Dimmed bids are not allowed. Take the lowest other.",
        )

    def scene(self) -> Scene:
        assert self.auction.bid is not None
        standing = self.rules.label(self.auction.bid)
        prompt = f"The bid stands at {standing}. Tap the lowest bid that beats it."
        prompt = f"You have climbed to {standing}." if self.solved else prompt
        return self._box(Scene(prompt), guided=True, can_pass=False)

    def act(self, picks: list[str]) -> Iterable[int]:
        call = Call(value_of(picks[0]))
        if self._refuses(call):
            return ()
        if call not in cheapest(self.auction):
            self._too_dear(call, None)
            return ()
        why = worded(why_may_bid(self.auction, call), self.rules)
        self.auction, self._rungs = replace(self.auction, bid=call), self._rungs - 1
        if self._rungs and cheapest(self.auction):
            self.tell(f"{why} Keep climbing.")
        else:
            self.right(why, picks)
        return ()

    def solution(self) -> list[str]:
        return [call_id(cheapest(self.auction)[0])]


class TakePart(Calling):
    """An auction against players who each make the first of their `wishes` that is legal.

    The goals "any" and "pass" go on to the end of the auction; the others ask for one call.
    """

    def __init__(
        self,
        rules: Rules,
        dealer: int,
        wishes: Mapping[int, Sequence[Call]],
        hand: Cards,
        goal: str,
        suit: Suit | None,
    ) -> None:
        if goal not in GOALS:
            raise NotationError(f"{quote(goal)} is not a goal: choose {listed(GOALS, 'or')}.")
        super().__init__(Auction.opening(rules, dealer))
        self._wishes = wishes
        self._hand = hand
        self._goal = goal
        self._suit = suit
        self._you = south(rules)
        self._thrown_in = False
        list(self._others_call())
        if goal == "pass" and self.auction.dealer_must_bid:
            raise RulesError("At your table, the dealer must bid when everyone else has passed.")
        self.spoken = []
        self.hints = {
            "any": ["Any bid that is not dimmed is allowed, and so is Pass."],
            "pass": ["Pass is the last button in the box."],
            "cheapest": [worded(ladder(rules), rules)],
            "misere": [worded([gate(rules, MISERE)], rules)] if rules.misere else [],
        }[goal]

    def _others_call(self) -> Iterator[int]:
        while self.auction.turn not in (None, self._you):
            self._make(wished_call(self.auction, self._wishes))
            yield BEAT

    def _make(self, call: Call) -> None:
        says = who(self.rules, self.auction.mover, "say")
        self.spoken.append(f"{capital(says)} {self.rules.label(call)}.")
        self.auction = self.auction.after(call)

    def scene(self) -> Scene:
        rules, suit = self.rules, self._suit
        prompt = {
            "any": your_call(self.auction),
            "pass": "This hand is too weak to promise anything. Make the call that says so.",
            "cheapest": f"Make the lowest bid that you can{f' in {suit.plural}' if suit else ''}.",
            "misere": f"Bid {rules.label(MISERE)} if you may. If you may not, pass.",
        }[self._goal]
        scene = Scene(prompt, seats=Seating(rules).hear(self.auction).seats)
        if self._hand:
            scene.hand = [] if self._thrown_in else by_printed_suit(self._hand)
        if self._thrown_in:
            dealer = seat_id(self._next_dealer)
            scene.gathered_by = dealer
            scene.flights = [Flight(seat.id, dealer, HAND_SIZE // 2) for seat in scene.seats[1:]]
        if self.auction.turn is None and self.auction.bid and self.auction.bidder is not None:
            scene.facts = [contract_fact(rules, self.auction.bid, self.auction.bidder)]
        else:
            standing = self.auction.bid
            scene.facts = [f"Bid to beat: {rules.label(standing)}" if standing else "No bid yet"]
        if self._goal == "any":
            scene.ask = Ask("tap", "Call")
            scene.stage = str(len(self.auction.calls))
        return self._box(scene, guided=self._goal in ("any", "pass"), can_pass=True)

    @property
    def _next_dealer(self) -> int:
        dealer = self.auction.dealer
        return dealer if self.rules.passed_out == "same-dealer" else left_of(self.rules, dealer)

    def _wanted(self) -> Sequence[Call]:
        legal = self.auction.legal_calls
        if self._goal == "cheapest":
            return cheapest(self.auction, self._suit) or [PASS]
        if self._goal == "misere" and MISERE in legal:
            return [MISERE]
        return legal if self._goal == "any" else [PASS]

    def act(self, picks: list[str]) -> Iterator[int]:
        call = Call(value_of(picks[0]))
        auction = self.auction
        if self._refuses(call):
            return
        if call not in self._wanted():
            self._explain_miss(call)
            return
        self._make(call)
        if self._goal in ("cheapest", "misere"):
            refused = auction.refusal(MISERE) if self._goal == "misere" else None
            passed = (
                f"{refusal_in_words(refused) if refused else 'No such bid is left.'} So you pass."
            )
            why = passed if call == PASS else worded(why_may_bid(auction, call), self.rules)
            self.right(why, picks)
            return
        yield BEAT
        yield from self._others_call()
        passed_out = why_passed_out(self.auction)
        if self.auction.turn is not None:
            self.tell("The bidding has come round to you again.")
        elif self.auction.bid is None and self.rules.passed_out == "no-trumps":
            self.right(f"{passed_out}, so at your table {PLAYED_ANYWAY}")
        elif self.auction.bid is None:
            yield LONG_BEAT - BEAT
            self._thrown_in = True
            dealer = who(self.rules, self._next_dealer, "deal")
            again = " again" if self._next_dealer == auction.dealer else ""
            self.right(
                f"{passed_out}, so the deal is thrown in. Nobody scores, and {dealer}{again}."
            )
        else:
            assert self.auction.bidder is not None
            self.right(
                f"{capital(who(self.rules, self.auction.bidder, 'win'))} the auction, and "
                f"{self.rules.label(self.auction.bid)} is the contract.",
                title="That is the auction." if self._goal == "any" else "Yes!",
            )

    def _explain_miss(self, call: Call) -> None:
        rules = self.rules
        wanted = self._wanted()[0]
        picks = [call_id(call)]
        if self._goal == "pass" and rules.is_inkle(call):
            tells = "an inkle tells your side that you have good cards"
            self.wrong(f"{rules.label(call)} is allowed, but {tells}.", picks)
        elif self._goal == "pass":
            price = "lose" if rules.failed_bid == "minus" else "give the others"
            cost = f"If your side fell short it would {price} {rules.value(call)} points."
            self.wrong(f"{rules.label(call)} is allowed, but it is a promise. {cost}", picks)
        elif self._goal == "cheapest" and call != PASS and self._suit in (None, call.trump):
            self._too_dear(call, self._suit)
        elif self._goal == "cheapest":
            suit = f" in {self._suit.plural}" if self._suit else ""
            beat = f" that beats {rules.label(self.auction.bid)}" if self.auction.bid else ""
            said = capital(rules.label(call))
            self.wrong(f"{said} is allowed, but you want the lowest bid{suit}{beat}.", picks)
        elif wanted == MISERE:
            why = worded(why_may_bid(self.auction, MISERE), rules)
            self.wrong(f"You may bid {rules.label(MISERE)} here. {why}", picks)
        else:
            only = f"{rules.label(MISERE)} or Pass"
            self.wrong(f"{rules.label(call)} is allowed, but choose only {only} here.", picks)

    def solution(self) -> list[str]:
        suggested = cheapest(self.auction, self._suit) if self._suit else []
        return [call_id([*suggested, *self._wanted()][0])]
