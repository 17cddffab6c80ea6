"""Building the game: a referee, tried on whole deals, both fair ones and ones with a foul."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import count, islice
from typing import NamedTuple

from fivehundred.core.cards import NO_TRUMPS, Card
from fivehundred.core.chance import Chance
from fivehundred.core.deal import Deal
from fivehundred.core.english import sentences
from fivehundred.core.moves import BIDS, PASS, Call
from fivehundred.core.seats import seat_name
from fivehundred.core.view import Phase
from fivehundred.errors import IllegalMoveError
from fivehundred.words.scores import why_scores
from fivehundred.words.wording import worded

from . import solutions
from .answers import RULING
from .bidding import DEALER, RULES, in_a_row
from .checking import Arguments, Comparison, Explanation, Problem
from .report import Row

_DEALS = 60


class _Replay(NamedTuple):
    """The deal before each move that was tried, and as it ended or as it stood at the foul."""

    before: list[tuple[Deal, str]]
    last: Deal
    foul: str = ""
    why: str = ""


def _replay(calls: list[str], hands: list[list[Card]], plays: list[Card]) -> _Replay:
    deal = Deal.from_hands(RULES, hands, dealer=DEALER)
    before = []
    for move in (*calls, *plays):
        if deal.phase == Phase.KITTY:
            # The hands are given as they were after the discard, so the kitty goes straight back.
            deal = deal.apply(deal.kitty)
        before.append((deal, move))
        try:
            deal = deal.apply(move)
        except IllegalMoveError as error:
            return _Replay(before, deal, move, str(error))
    return _Replay(before, deal)


def _ruling(calls: list[str], hands: list[list[Card]], plays: list[Card]) -> object:
    replay = _replay(calls, hands, plays)
    return replay.foul or replay.last.scores


def _fair_deals() -> Iterator[Arguments]:
    """Played by chance, in suit contracts. Now and then all four pass."""
    for seed in count():
        chance = Chance(f"referee/{seed}")
        deal = Deal.random(RULES, f"referee/{seed}", DEALER)
        hands = [list(hand) for hand in deal.hands]
        calls: list[str] = []
        while deal.phase == Phase.AUCTION:
            cheap = [call for call in deal.auction.legal_calls if call.trump != NO_TRUMPS][:4]
            calls.append(chance.pick(cheap) if cheap and chance.happens(0.3) else PASS)
            deal = deal.apply(calls[-1])
        if not deal.is_over:
            deal = deal.apply(deal.kitty)
        while not deal.is_over:
            deal = deal.apply(chance.pick(deal.legal_moves))
        yield calls, hands, [card for trick in deal.tricks for card in trick.cards]


def _low_bids(calls: list[str], hands: list[list[Card]], plays: list[Card]) -> Iterator[Arguments]:
    """The deal with a pass changed to a bid that is too low."""
    for turn, call in enumerate(calls):
        bids = [earlier for earlier in calls[:turn] if earlier != PASS]
        if call == PASS and bids and bids[-1] != BIDS[0]:
            too_low = BIDS[BIDS.index(Call(bids[-1])) - 1]
            yield [*calls[:turn], too_low, *calls[turn + 1 :]], hands, plays


def _reneges(calls: list[str], hands: list[list[Card]], plays: list[Card]) -> Iterator[Arguments]:
    """The deal with a card swapped for a later one of the same player, which fails to follow."""
    for place, (deal, _) in enumerate(_replay(calls, hands, plays).before[len(calls) :]):
        for card in deal.hands[deal.mover]:
            if card not in deal.legal_moves:
                swapped = list(plays)
                swapped[place] = card
                swapped[plays.index(card)] = plays[place]
                yield calls, hands, swapped


@cache
def _deals() -> list[Arguments]:
    """The fair deals, and then the fouls from the earliest to the latest."""
    fair = list(islice(_fair_deals(), _DEALS))
    chance = Chance("fouls")
    fouls: list[Arguments] = []
    for deal in fair:
        fouls += chance.sample(_low_bids(*deal), 1) + chance.sample(_reneges(*deal), 2)
    fair.sort(key=lambda deal: len(deal[0]))
    return fair + sorted(fouls, key=lambda deal: len(_replay(*deal).before))


def _at_the_move(deal: Deal, move: str, why: str) -> Explanation:
    seat = seat_name(RULES, deal.mover)
    if deal.contract is None:
        earlier = in_a_row([call for _, call in deal.auction.calls]) or "no other call"
        return Explanation(f"When {seat} calls {RULES.label(Call(move))} after {earlier}", why)
    about = (
        f"When {seat} plays {Card(move).label} to trick {len(deal.tricks) + 1}, "
        f"with {deal.order.trump.plural} as trumps"
    )
    hand = deal.order.arrange(deal.hands[deal.mover])
    return Explanation(
        about, why, [("The trick so far", deal.trick.cards), (f"{seat} holds", hand)]
    )


def _at_the_end(deal: Deal) -> Explanation:
    result = deal.result
    if result is None:
        return Explanation("When all four pass", "The deal is thrown in, and nobody scores.")
    rows: list[Row] = []
    for number, trick in enumerate(deal.tricks, start=1):
        leader, winner = seat_name(RULES, trick.seats[0]), seat_name(RULES, trick.taker)
        rows.append((f"{number}. {leader} led, {winner} won", trick.cards))
    bid = f"{RULES.label(result.contract)} by {seat_name(RULES, result.contractor)}"
    why = sentences(
        "Every move is legal. Say that your side is North and South.",
        worded([*why_scores(result, 0), *why_scores(result, 1)], result.rules),
    )
    return Explanation(f"In a contract of {bid}", why, rows)


def _explain(
    given: object, calls: list[str], hands: list[list[Card]], plays: list[Card]
) -> Explanation:
    replay = _replay(calls, hands, plays)
    for deal, move in replay.before:
        if move == given and move != replay.foul:
            return _at_the_move(deal, move, "That move is legal.")
    if replay.foul:
        return _at_the_move(replay.last, replay.foul, replay.why)
    return _at_the_end(replay.last)


PROBLEMS = {
    "referee": Problem(
        solutions.referee,
        "Check each call against the calls before it. Then take the plays four at a time, keeping "
        "track of who leads, and take each card out of its hand once it is played. North and "
        "South are the even seats.",
        Comparison(RULING, _deals, _ruling, _explain),
        builds_on=("legal-calls", "contract", "legal-cards", "trick-winner", "score"),
    )
}
