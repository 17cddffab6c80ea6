"""What the deals in the history say of the learner's bidding and play.

A count is told once there have been enough chances. Advice goes with it only if luck alone would
seldom take a sound player so far from their usual rate.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import comb
from typing import NamedTuple

from fivehundred.core.deal import Deal
from fivehundred.core.moves import PASS
from fivehundred.core.seats import south
from fivehundred.core.view import Phase

FEWEST_DEALS, _FEWEST_CHANCES = 10, 5
_SELDOM = 0.05


class Tendency(NamedTuple):
    """`usual` is about how often the club bot does it. With `is_fault`, more is worse."""

    topic: str
    told: str
    usual: float
    advice: str
    lesson: str
    is_fault: bool = False
    # A count that means little by itself is told only with its advice.
    is_always_told: bool = False


_TENDENCIES = {
    "bid": Tendency(
        "Bidding",
        "You made a bid in {times} of {chances} deals.",
        0.5,
        "You may be passing with cards that are worth a bid.",
        "what-to-bid",
        is_always_told=True,
    ),
    "made": Tendency(
        "Bidding",
        "You won the auction {chances} times, and made {times} of those contracts.",
        0.7,
        "A sound bidder makes about seven in ten, so you may be bidding too high.",
        "what-to-bid",
        is_always_told=True,
    ),
    "spare": Tendency(
        "Bidding",
        "In {times} of the {chances} contracts that you bid and made, not counting misères, your"
        " side took at least two tricks more than it needed.",
        0.25,
        "You may be bidding too low: a higher bid is worth more points.",
        "what-to-bid",
        is_fault=True,
    ),
    "trump-lead": Tendency(
        "Play",
        "You won the auction in a suit {chances} times, and began with a trump in {times} of them.",
        0.9,
        "It usually pays to draw the other players' trumps first.",
        "declaring",
        is_always_told=True,
    ),
    "beaten": Tendency(
        "Play",
        "You defended against {chances} contracts, and {times} of them failed.",
        0.3,
        "Sound defenders beat about three in ten.",
        "defending",
        is_always_told=True,
    ),
    "taken": Tendency(
        "Play",
        "Playing last, you had {chances} choices between beating an opponent's winning card and"
        " leaving it. You beat it in {times} of them.",
        0.9,
        "It is usually right to take the trick, with the lowest card that will do.",
        "defending",
    ),
}


class Finding(NamedTuple):
    """`advice` is empty unless the count supports it."""

    topic: str
    text: str
    advice: str
    lesson: str


def _in_the_play(states: Sequence[Deal], you: int) -> Iterator[tuple[str, bool]]:
    for before, after in pairwise(states):
        if before.turn != you or len(after.tricks) == len(before.tricks):
            continue
        winners = {before.apply(move).tricks[-1].winner for move in before.legal_moves}
        opponents = [seat for seat in winners if before.declares(seat) != before.declares(you)]
        if you in winners and opponents:
            yield "taken", after.tricks[-1].winner == you


def chances_in(states: Sequence[Deal]) -> Iterator[tuple[str, bool]]:
    """Each chance that one deal gave to show a tendency, and whether the learner did."""
    deal = states[-1]
    you = south(deal.rules)
    result = deal.result
    calls = [
        move
        for state, move in zip(states, deal.moves, strict=False)
        if state.phase == Phase.AUCTION and state.turn == you
    ]
    if calls:
        yield "bid", any(call != PASS for call in calls)
    if result is None:
        return
    if not deal.declares(you):
        yield "beaten", not result.made
    if result.contractor == you:
        yield "made", result.made
    if result.contract.is_misere:
        return
    if result.contractor == you and result.made:
        yield "spare", result.tricks >= result.contract.tricks + 2
    if result.contractor == you and deal.order.has_trumps:
        yield "trump-lead", deal.order.is_trump(deal.tricks[0].cards[0])
    yield from _in_the_play(states, you)


def _is_beyond_luck(tendency: Tendency, times: int, chances: int) -> bool:
    """A one-sided binomial test against the usual rate."""
    as_bad = range(times, chances + 1) if tendency.is_fault else range(times + 1)
    rate = tendency.usual
    return sum(comb(chances, n) * rate**n * (1 - rate) ** (chances - n) for n in as_bad) < _SELDOM


def findings(deals: Sequence[Sequence[tuple[str, bool]]]) -> list[Finding]:
    """From the `chances_in` each deal."""
    if len(deals) < FEWEST_DEALS:
        return []
    found = []
    for name, tendency in _TENDENCIES.items():
        shown = [did for deal in deals for each, did in deal if each == name]
        times = sum(shown)
        chances = len(shown)
        if chances < _FEWEST_CHANCES:
            continue
        advice = tendency.advice if _is_beyond_luck(tendency, times, chances) else ""
        if advice or tendency.is_always_told:
            text = tendency.told.format(times=times or "none", chances=chances)
            found.append(Finding(tendency.topic, text, advice, tendency.lesson))
    return found
