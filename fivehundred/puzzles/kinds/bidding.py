"""Puzzles about the auction, and about who leads."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from ...core.auction import Auction
from ...core.cards import Cards
from ...core.chance import Chance
from ...core.moves import BIDS, PASS, Call
from ...core.notation import plain
from ...core.rules import Rules
from ...core.seats import check_seat, clockwise, read_seat, south
from ...errors import NotationError, RulesError
from ...words.claims import Claims, claim
from ...words.reasons import gate, ladder, refusal_in_words, why_may_bid, why_not_bid, why_wins
from ..base import EASY, HARD, MEDIUM, CardPuzzle, Puzzle, require, says_none
from ..diagnosis.belief import TRUTH, Belief
from .drawing_cards import some_cards, some_order
from .which_card_wins import WhichCardWins, varied_trick, what_wins, why_loses

_MOST_WORDS_IN_A_CALL = 6


def replay(rules: Rules, dealer: int, calls: tuple[Call, ...]) -> Auction:
    auction = Auction.opening(rules, check_seat(rules, dealer))
    for call in calls:
        require(auction.turn is not None, "There are calls after the end of the auction.")
        if refused := auction.refusal(call):
            raise NotationError(refusal_in_words(refused))
        auction = auction.after(call)
    return auction


def _first_call(rules: Rules, words: list[str]) -> tuple[Call, int]:
    """The call that takes most of the first words, and how many it takes."""
    for size in range(min(len(words), _MOST_WORDS_IN_A_CALL), 1, -1):
        with suppress(NotationError):
            return rules.read_call(" ".join(words[:size])), size
    return rules.read_call(words[0]), 1


def read_calls(rules: Rules, text: str) -> list[Call]:
    """Calls parted by commas, semicolons or white space: "pass, 7 no trumps open misère"."""
    calls = []
    for part in re.split("[,;]", plain(text)):
        words = part.split()
        while words:
            call, size = _first_call(rules, words)
            calls.append(call)
            del words[:size]
    return calls


def _modest_call(chance: Chance, auction: Auction, boldness: float) -> Call:
    bids = [call for call in auction.legal_calls if 0 < call.tricks < 9]
    if auction.dealer_must_bid:
        return chance.pick(bids[:6])
    return chance.pick(bids[:6]) if bids and chance.happens(boldness) else PASS


@dataclass(frozen=True)
class LegalBids(Puzzle[tuple[Call, ...]]):
    dealer: int
    calls: tuple[Call, ...]
    offered: tuple[Call, ...]

    kind = "legal-bids"
    question = "It is your call. Select each of these bids that you may make."
    question_on_paper = "It is your call. Circle each of these bids that you may make."
    probes: ClassVar = {"must-raise-the-number": EASY, "bridge-suit-order": MEDIUM}

    def __post_init__(self) -> None:
        require(self.auction.turn == south(self.rules), "It is not your call in this auction.")
        require(self.offered and len(set(self.offered)) == len(self.offered), "Offer some bids.")
        for call in self.offered:
            require(call in self.rules.heights, f"{self.rules.label(call)} is not a bid here.")

    @cached_property
    def auction(self) -> Auction:
        return replay(self.rules, self.dealer, self.calls)

    def _hints(self) -> tuple[Claims, ...]:
        rules, bid = self.rules, self.auction.bid
        if bid is None:
            said = [claim("no_bid_yet")]
        elif rules.is_inkle(bid):
            said = [claim("inkle_to_beat", bid=bid)]
        else:
            said = [claim("bid_to_beat", bid=bid, value=rules.value(bid))]
        said += [gate(rules, call) for call in self.offered if call.is_misere]
        if any(map(rules.is_inkle, self.offered)):
            said.append(claim("who_may_inkle"))
        return (ladder(rules), said)

    def _solve(self, belief: Belief) -> tuple[tuple[Call, ...], ...]:
        return (tuple(call for call in self.offered if belief.may_bid(self.auction, call)),)

    def _read(self, answer: Any) -> tuple[Call, ...]:
        if says_none(answer):
            return ()
        if isinstance(answer, str):
            answer = read_calls(self.rules, answer)
        require(isinstance(answer, tuple | list | set | frozenset), "Give a list of bids.")
        chosen = [self.rules.read_call(text) for text in answer]
        for call in chosen:
            require(
                call in self.offered, f"{self.rules.label(call)} is not one of the bids offered."
            )
        return tuple(call for call in self.offered if call in chosen)

    def _why_right(self, answer: tuple[Call, ...]) -> Claims:
        said = why_may_bid(self.auction, answer[0]) if answer else []
        refused = next(filter(None, map(self.auction.refusal, reversed(self.offered))), None)
        return [*said, *why_not_bid(refused)] if refused else said

    def _why_wrong(self, answer: tuple[Call, ...]) -> Claims:
        if refused := next(filter(None, map(self.auction.refusal, answer)), None):
            return why_not_bid(refused)
        missed = next(call for call in self.answers[0] if call not in answer)
        may = claim("may_also_bid" if answer else "may_bid", call=missed)
        return [may, *why_may_bid(self.auction, missed)]

    @classmethod
    def _candidates(cls, chance: Chance, rules: Rules, level: int) -> Iterator[Self]:
        misses = 0
        while (misses := misses + 1) < 200:
            before = chance.between(1, min(rules.players - 1, level + 1))
            auction = Auction.opening(rules, (south(rules) - before - 1) % rules.players)
            for _ in range(before):
                auction = auction.after(_modest_call(chance, auction, 0.8))
            if auction.bid is None:
                continue
            place = BIDS.index(auction.bid)
            near = [bid for bid in BIDS[max(0, place - 4) : place + 7] if bid != auction.bid]
            offered = chance.sample(near, 4 + level // 2)
            if level == HARD:
                offered += rules.miseres
            bids = tuple(call for call in (*BIDS, *rules.miseres) if call in offered)
            puzzle = cls(rules, auction.dealer, tuple(call for _, call in auction.calls), bids)
            if 0 < len(puzzle.answers[0]) < len(bids):
                misses = 0
                yield puzzle
        raise RulesError(
            "A puzzle on legal bids means nothing under these rules: with these values, the bids "
            "near each other do not form a ladder."
        )


@dataclass(frozen=True)
class WhoLeads(CardPuzzle[int]):
    """Who leads after an auction or a trick? `first` made the first call, or led."""

    first: int
    calls: tuple[Call, ...] = ()
    trick: Cards = Cards()  # noqa: RUF009

    kind = "who-leads"
    probes: ClassVar = {"highest-card-wins": EASY, "dealers-left-leads": MEDIUM}
    told_apart, sharpening_tries = WhichCardWins.told_apart, WhichCardWins.sharpening_tries

    def __post_init__(self) -> None:
        check_seat(self.rules, self.first)
        require(bool(self.calls) != bool(self.trick), "Give either an auction or a trick.")
        if self.calls:
            bid = self.auction.bid
            require(self.auction.turn is None and bid, "This auction has no winner yet.")
            require(bid and bid.trump == self.trump, "The trumps are not those of the contract.")
        else:
            require(len(self.trick) == self.rules.players, "This is not a whole trick.")
            self._check_cards(self.trick)
            self._check_lead(self.trick)

    @cached_property
    def auction(self) -> Auction:
        return replay(self.rules, (self.first - 1) % self.rules.players, self.calls)

    @property
    def question(self) -> str:
        if self.calls:
            return "The auction is over. Tap the player who leads to the first trick."
        return "This trick is over. Tap the player who leads to the next one."

    @property
    def question_on_paper(self) -> str:
        if self.calls:
            return "The auction is over. Circle the player who leads to the first trick."
        return "This trick is over. Circle the player who leads to the next one."

    def _hints(self) -> tuple[Claims, ...]:
        if self.trick:
            return ([claim("winner_leads")], what_wins(self.trick, self.order))
        if self.rules.first_lead == "dealers-left":
            return ([claim("who_dealt")], [claim("dealers_left_leads")])
        return ([claim("who_won_the_auction")], [claim("contractor_leads")])

    def _varied(self, chance: Chance, level: int) -> Self | None:
        trick = varied_trick(chance, self.rules, self.order, level, self.trick)
        return replace(self, trick=trick) if trick else None

    def _solve(self, belief: Belief) -> tuple[int, ...]:
        if self.trick:
            place = self.trick.index(belief.winner(self.trick, self.order))
            return (clockwise(self.rules, self.first)[place],)
        leader = belief.first_leader(self.auction)
        return () if leader is None else (leader,)

    def _read(self, answer: Any) -> int:
        return read_seat(self.rules, answer)

    def _why_right(self, answer: int) -> Claims:
        leads = claim("so_you_lead" if answer == south(self.rules) else "so_leads", seat=answer)
        if self.trick:
            why = why_wins(self.trick, self.order.suits[self.trick[0]], self.order)
            return [*why, claim("winner_leads"), leads]
        if self.rules.first_lead == "dealers-left":
            return [claim("dealers_left_leads"), leads]
        return [claim("last_bid", bid=self.auction.bid), leads]

    def _why_wrong(self, answer: int) -> Claims:
        if self.trick:
            card = self.trick[clockwise(self.rules, self.first).index(answer)]
            return [claim("lost_the_trick", seat=answer), *why_loses(card, self.trick, self.order)]
        if self.rules.first_lead == "dealers-left":
            return [claim("not_first_to_call", seat=answer), claim("dealers_left_leads")]
        bids = tuple(call for seat, call in self.auction.calls if seat == answer and call != PASS)
        did = claim("was_outbid" if bids else "made_no_bid", seat=answer, bids=bids)
        return [did, claim("lead_is_the_contractors")]

    @classmethod
    def _candidates(cls, chance: Chance, rules: Rules, level: int) -> Iterator[Self]:
        while True:
            first = chance.below(rules.players)
            if level == EASY or (level == HARD and chance.happens(0.3)):
                order = some_order(chance, rules, level)
                trick, _ = some_cards(chance, rules, order, level, rules.players)
                if TRUTH.winner(trick, order) != trick[0] or chance.happens(0.5):
                    yield cls(rules, order.trump, first, trick=trick, joker_suit=order.joker_suit)
                continue
            auction = Auction.opening(rules, (first - 1) % rules.players)
            while auction.turn is not None:
                fresh = len(auction.calls) < rules.players * level
                auction = auction.after(_modest_call(chance, auction, 0.6 if fresh else 0))
            if auction.bid:
                yield cls(rules, auction.bid.trump, first, tuple(c for _, c in auction.calls))
