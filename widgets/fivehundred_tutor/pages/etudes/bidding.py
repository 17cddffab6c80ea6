"""Building the game: what a bid is worth, the auction and the score."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from fivehundred.core.auction import Auction
from fivehundred.core.cards import HAND_SIZE
from fivehundred.core.chance import Chance
from fivehundred.core.english import counted, sentences
from fivehundred.core.moves import BIDS, PASS, Call
from fivehundred.core.rules import STANDARD
from fivehundred.core.scoring import Result
from fivehundred.core.seats import seat_name
from fivehundred.errors import quote
from fivehundred.words.reasons import refusal_in_words, why_may_bid
from fivehundred.words.scores import why_scores
from fivehundred.words.wording import worded

from . import solutions
from .answers import CONTRACT, NUMBER, SCORES, texts_in_any_order
from .checking import Arguments, Comparison, Explanation, Problem

# The table that the learner builds. West deals, so North, in seat 0, calls first.
RULES = STANDARD.replace(misere=None, open_misere=None)
DEALER = 3
_RANDOM_AUCTIONS = 300


def _explain_value(_: int | None, bid: str) -> Explanation:
    call = Call(bid)
    suits_up = BIDS.index(call) % 5
    why = (
        f"That is 40 for 6♠, {100 * (call.tricks - 6)} for the tricks over six, "
        f"and {20 * suits_up} for {call.trump.plural}."
    )
    return Explanation(f"For {RULES.label(call)}", why)


def auction_of(calls: Sequence[str]) -> Auction:
    auction = Auction.opening(RULES, DEALER)
    for call in calls:
        auction = auction.after(Call(call))
    return auction


def in_a_row(calls: Sequence[str]) -> str:
    return ", ".join(RULES.label(Call(call)) for call in calls)


@cache
def _auctions() -> list[tuple[str, ...]]:
    """Every stage of many auctions, shortest first."""
    chance = Chance("auctions")
    stages: set[tuple[str, ...]] = {(), *((bid,) for bid in BIDS)}
    for _ in range(_RANDOM_AUCTIONS):
        auction = auction_of([])
        while legal := auction.legal_calls:
            # The cheapest bids are favoured, so that some auctions go round more than once.
            choices = legal[:6] if chance.happens(0.8) else legal
            auction = auction.after(PASS if chance.happens(0.5) else chance.pick(choices))
            stages.add(tuple(call for _, call in auction.calls))
    places = {call: place for place, call in enumerate(("pass", *BIDS))}
    return sorted(stages, key=lambda calls: (len(calls), [places[call] for call in calls]))


def _stages() -> Iterator[Arguments]:
    for calls in _auctions():
        yield (list(calls),)


def _finished() -> Iterator[Arguments]:
    for calls in _auctions():
        if auction_of(calls).turn is None:
            yield (list(calls),)


def _after(calls: list[str]) -> str:
    return f"After {in_a_row(calls)}" if calls else "Before the first call"


def _explain_calls(given: Sequence[str] | None, calls: list[str]) -> Explanation:
    if given is None:
        return Explanation(_after(calls))
    return Explanation(_after(calls), _why_other_calls(given, auction_of(calls)))


def _why_other_calls(given: Sequence[str], auction: Auction) -> str:
    if auction.turn is None:
        passed = "the other three have passed in a row" if auction.bid else "all four have passed"
        return f"The auction is over: {passed}."
    if not given:
        return f"The auction is not over: it is {seat_name(RULES, auction.turn)}'s call."
    for text in given:
        if text != PASS and text not in BIDS:
            return f"{quote(text)} is not written as 'pass', '7H' or '10NT' is."
        if refused := auction.refusal(Call(text)):
            return refusal_in_words(refused)
    missed = next(call for call in auction.legal_calls if call not in given)
    if missed == PASS:
        return "You left out 'pass', which is always allowed."
    why = worded(why_may_bid(auction, missed), RULES)
    return sentences(f"You left out {RULES.label(missed)}.", why)


def _contract(calls: list[str]) -> tuple[str, int | None] | None:
    auction = auction_of(calls)
    return (auction.bid, auction.bidder) if auction.bid else None


def _explain_contract(_: object, calls: list[str]) -> Explanation:
    auction = auction_of(calls)
    why = "Nobody bid, so there is no contract."
    if auction.bid and auction.bidder is not None:
        bidder = f"{seat_name(RULES, auction.bidder)}, in seat {auction.bidder}"
        why = f"The last bid, {RULES.label(auction.bid)}, was made by {bidder}."
    return Explanation(_after(calls), why)


def _outcomes() -> Iterator[Arguments]:
    """Each bid made exactly, then with more tricks, then with fewer."""
    for over in (*range(5), *range(-1, -11, -1)):
        for bid in BIDS:
            if 0 <= bid.tricks + over <= HAND_SIZE:
                yield bid, bid.tricks + over


def _result(bid: str, tricks: int) -> Result:
    return Result(RULES, Call(bid), 0, (tricks, HAND_SIZE - tricks, 0, 0))


def _explain_score(given: Sequence[int] | None, bid: str, tricks: int) -> Explanation:
    result = _result(bid, tricks)
    about = f"When your side bids {RULES.label(Call(bid))} and wins {counted(tricks, 'trick')}"
    wrong = [side for side in (0, 1) if given and given[side] != result.scores[side]]
    return Explanation(
        about, sentences(*(worded(why_scores(result, side), RULES) for side in wrong))
    )


PROBLEMS = {
    "bid-value": Problem(
        solutions.bid_value,
        "Split the bid into its number and its suit. Mind '10S' and '6NT', which are longer.",
        Comparison(NUMBER, lambda: [(bid,) for bid in BIDS], RULES.value, _explain_value),
    ),
    "legal-calls": Problem(
        solutions.legal_calls,
        "First ask if it is over: are there at least four calls, of which the last three are "
        "passes? If not, compare each bid's bid_value with the highest so far.",
        Comparison(
            texts_in_any_order("a list of calls, such as ['pass', '10NT']"),
            _stages,
            lambda calls: list(auction_of(calls).legal_calls),
            _explain_calls,
        ),
        builds_on=("bid-value",),
    ),
    "contract": Problem(
        solutions.contract,
        "Number the calls with enumerate. The calls go round and round, so a seat is a number % 4.",
        Comparison(CONTRACT, _finished, _contract, _explain_contract),
    ),
    "score": Problem(
        solutions.score,
        "The contractors have three cases: too few tricks, all ten, and the rest. The defenders "
        "have one.",
        Comparison(
            SCORES, _outcomes, lambda bid, tricks: _result(bid, tricks).scores, _explain_score
        ),
        builds_on=("bid-value",),
    ),
}
