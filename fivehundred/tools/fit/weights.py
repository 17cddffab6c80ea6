"""Fitting fivehundred/bots/bidding/weights.json to deals between club players.

For each mix of rules, the first round has no auction. Later rounds bid with the weights so far,
stop the auction at each call, and play out a contract from there with club players. Every seat's
hand, and what it had heard, then becomes a row for a logistic regression on the tricks taken.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean, pstdev
from typing import Any, NamedTuple

import numpy as np
from tqdm import tqdm

from ...bots.bidding.calls import bid_prospects, club_call, pass_prospect
from ...bots.bidding.features import Features, card_count, kind_of
from ...bots.bidding.forecast import all_weights, features_of, role_of, table_name
from ...bots.club import club_move
from ...bots.expert.calls import call_from
from ...bots.knowledge import Knowledge
from ...bots.simulation.evidence import shown_by
from ...bots.simulation.playouts import Playouts
from ...core.auction import Auction
from ...core.cards import NO_TRUMPS, SUITS, Cards
from ...core.deal import Deal, start_contract
from ...core.moves import DOUBLE_MISERE, MISERE, OPEN_MISERE, Call, bid_of
from ...core.order import order_for
from ...core.rules import PRESETS, Rules
from ...core.view import Phase, View
from ...solver.values import best_value, can_solve

WEIGHTS = Path(__file__).parents[2] / "bots/bidding/weights.json"
# Each pack and seating, with the deals that it gets in a round.
TABLES = {
    PRESETS["standard"]: 4500,
    PRESETS["family"].replace(joker="strict"): 2400,
    PRESETS["standard"].replace(pack=46): 1500,
    PRESETS["three-handed"]: 2400,
    PRESETS["six-handed"]: 1000,
    PRESETS["six-handed-pairs"]: 1000,
}
ROUNDS = 3
RIDGE = 3.0
FEWEST_SHOWN = 8
DEALS_WITH_NO_KITTY = 1000


class Row(NamedTuple):
    table: str
    role: str
    features: Features
    tricks: int


def seat_to_move(deal: Deal) -> int:
    return deal.mover


def view_to_move(deal: Deal) -> View:
    return deal.view(seat_to_move(deal))


def count_of(hand: Cards, contract: Call) -> float:
    return sum(card_count(card, order_for(contract.trump), contract.is_misere) for card in hand)


def given(deal: Deal, seat: int, contract: Call) -> Deal:
    """The deal as if this seat had won the auction here and now."""
    auction = Auction(deal.rules, deal.dealer, None, deal.auction.calls, contract, seat)
    return start_contract(deal, auction)


def likely_bid(hand: Cards, random: Random) -> Call:
    """Usually the hand's best suit, at the level that a rough count suggests."""
    bids = [bid_of(6, suit) for suit in (*SUITS, NO_TRUMPS)]
    bonus: dict[str, float] = {NO_TRUMPS: 1.3}
    bid = max(bids, key=lambda b: count_of(hand, b) + bonus.get(b.trump, 0) + random.gauss(0, 0.6))
    return bid_of(min(10, max(6, round(count_of(hand, bid) + 1.5))), bid.trump)


def tricks_in(deal: Deal, contract: Call) -> int:
    """What the seat to call takes. Club players defend a misère poorly, so the solver plays all
    open ones and half the rest."""
    is_solved = contract == OPEN_MISERE or (
        contract.is_misere and Random(str(deal.kitty)).random() < 0.5
    )
    if not is_solved and contract != DOUBLE_MISERE:
        known = Knowledge(view_to_move(deal))
        return Playouts(known, [[*map(known.bits.of, deal.hands)]]).tricks(contract)[0]
    deal = given(deal, seat_to_move(deal), contract)
    while not deal.is_over and not (is_solved and deal.phase == Phase.PLAY and can_solve(deal)):
        deal = deal.apply(club_move(view_to_move(deal)))
    return best_value(deal, first_trick_only=True)


def rows_for(deal: Deal, contract: Call, really_bid: bool) -> Iterator[Row]:
    """For the seat to call and, if it bid so, for the others."""
    rules = deal.rules
    seat = seat_to_move(deal)
    tricks = tricks_in(deal, contract)
    calls = (*deal.auction.calls, *[(seat, contract)] * really_bid)
    heard = replace(deal, auction=replace(deal.auction, calls=calls))
    for other in range(rules.players) if really_bid else [seat]:
        features = features_of(heard.view(other), contract, seat)
        yield Row(
            table_name(rules, kind_of(contract)), role_of(rules, other, seat), features, tricks
        )


def quick_call(view: View) -> Call:
    """The expert's call, but for its play-outs."""
    return call_from(view, {p.call: p for p in (pass_prospect(view), *bid_prospects(view))})


def auction_of(deal: Deal, choose: Callable[[View], Call] = quick_call) -> list[Deal]:
    states = [deal]
    while states[-1].phase == Phase.AUCTION:
        states.append(states[-1].apply(choose(view_to_move(states[-1]))))
    return states


def trick_rows(rules: Rules, random: Random, has_weights: bool) -> Iterator[Row]:
    """From each bid that is made, and from a likely one at each turn."""
    deal = Deal.random(rules, random.getrandbits(48))
    if not has_weights:
        yield from rows_for(deal, likely_bid(deal.hands[seat_to_move(deal)], random), True)
        return
    states = auction_of(deal, random.choice([quick_call, club_call]))
    for state, (_, call) in zip(states, states[-1].auction.calls, strict=False):
        if call.tricks:
            yield from rows_for(state, call, True)
        bid = likely_bid(state.hands[seat_to_move(state)], random)
        seat = seat_to_move(state)
        ours = [c for s, c in state.auction.calls if c.tricks and (s - seat) % rules.sides == 0]
        if ours and random.random() < 0.5:
            bid = bid_of(min(10, ours[-1].tricks + 1), ours[-1].trump)
        elif random.random() < 0.2:
            bid = bid_of(7, NO_TRUMPS)
        yield from rows_for(state, bid, False)


def misere_rows(rules: Rules, random: Random, contract: Call) -> Iterator[Row]:
    """From the lowest hand of several deals, since most hands teach nothing about misère."""
    # With no kitty to mend it, a hand that is low enough is far rarer.
    tries = random.choice([1, 3, 10, 25] if rules.misere_kitty else [2, 10, 30, 80])
    deals = [Deal.random(rules, random.getrandbits(48)) for _ in range(tries)]

    def height(deal: Deal, seat: int) -> float:
        seats = (seat, (seat + 2) % 4) if contract == DOUBLE_MISERE else (seat,)
        return sum(count_of(deal.hands[s], contract) for s in seats)

    deal, seat = min(
        ((d, s) for d in deals for s in range(rules.players)), key=lambda p: height(*p)
    )
    if contract == DOUBLE_MISERE:
        # Partner has bid a misère already, and so holds the lower hand.
        seat = max((seat, (seat + 2) % 4), key=lambda s: count_of(deal.hands[s], contract))
    return rows_for(replace(deal, turn=seat), contract, tries >= 10)


def fitted(rows: Sequence[tuple[Features, int]], most: int) -> dict[str, Any]:
    """Ordered logit by Newton's method, with a hurdle for each number of tricks up to `most`."""
    names = sorted({name for features, _ in rows for name in features})
    x = np.array([[features.get(name, 0) for name in names] for features, _ in rows], float)
    x = np.hstack([np.repeat(x, most, axis=0), -np.tile(np.eye(most), (len(rows), 1))])
    y = np.array([tricks > n for _, tricks in rows for n in range(most)], float)
    ridge = np.diag([RIDGE] * len(names) + [0.01] * most)
    beta = np.zeros(x.shape[1])
    for _ in range(12):
        p = 1 / (1 + np.exp(-x @ beta))
        beta += np.linalg.solve((x.T * (p * (1 - p))) @ x + ridge, x.T @ (y - p) - ridge @ beta)
    hurdles = np.maximum.accumulate(beta[len(names) :])
    weights = {name: round(float(w), 2) for name, w in zip(names, beta, strict=False)}
    return {"weights": weights, "hurdles": [round(float(h), 2) for h in hurdles]}


def refit(rows: Iterable[Row]) -> None:
    groups = defaultdict(list)
    for table, role, features, tricks in rows:
        groups[table, role].append((features, tricks))
    for (table, role), group in groups.items():
        model = fitted(group, 1 if "misere" in table else 10)
        all_weights().setdefault(table, {"shown": {}})[role] = model


def measure_what_bids_show(
    variants: Sequence[Rules], random: Random, deals: int, only: str = ""
) -> None:
    counts = defaultdict(list)
    for number in range(deals):
        rules = variants[number % len(variants)]
        dealt = Deal.random(rules, random.getrandbits(48))
        deal = auction_of(dealt, random.choice([quick_call, club_call]))[-1]
        while deal.phase == Phase.KITTY:
            deal = deal.apply(club_move(view_to_move(deal)))
        for seat, bid, sort in shown_by(rules, deal.auction.calls, deal.contractor):
            counts[table_name(rules, kind_of(bid)), sort].append(count_of(deal.hands[seat], bid))
    for (table, sort), seen in sorted(counts.items()):
        if len(seen) >= FEWEST_SHOWN and table.endswith(only):
            all_weights()[table]["shown"][sort] = [round(fmean(seen), 2), round(pstdev(seen), 2)]


def fit_miseres_with_no_kitty(table: Rules) -> None:
    """They are rare, so here they are worth as much as in `quebec`, and may be bid at any time."""
    quebec = PRESETS["quebec"]
    rules = table.replace(
        misere=quebec.misere, open_misere=quebec.open_misere, double_misere=None, misere_kitty=False
    )
    random = Random(f"{table.pack}/{table.sides}/no-kitty")
    contracts = [MISERE, MISERE, OPEN_MISERE] * DEALS_WITH_NO_KITTY
    refit([row for contract in contracts for row in misere_rows(rules, random, contract)])
    measure_what_bids_show([rules], random, 2 * DEALS_WITH_NO_KITTY, only="no-kitty")


def fit_table(table: Rules) -> dict[str, Any]:
    all_weights().clear()
    rules = table
    deals = TABLES[table]
    random = Random(f"{table.pack}/{table.sides}")
    loose = rules.replace(joker="free", trump_any_time=True)
    # Ruffing at any time is rare, except with the 43-card pack.
    variants = [rules, rules, rules, loose] if rules.pack == 43 else [rules, rules, loose]
    miseres = [MISERE, MISERE, OPEN_MISERE, *[DOUBLE_MISERE] * bool(rules.double_misere)]
    refit(
        [
            row
            for n in range(2 * deals)
            for row in misere_rows(rules, random, miseres[n % len(miseres)])
        ]
    )
    rows: list[Row] = []
    for round_ in range(ROUNDS):
        made = range(deals if round_ else 1200)
        fresh = [
            row for n in made for row in trick_rows(variants[n % len(variants)], random, round_ > 0)
        ]
        rows = rows + fresh if round_ > 1 else fresh
        refit(rows)
    measure_what_bids_show(variants, random, deals)
    fit_miseres_with_no_kitty(table)
    return dict(all_weights())


def fit_weights() -> None:
    with ProcessPoolExecutor() as pool:
        parts = list(tqdm(pool.map(fit_table, TABLES), total=len(TABLES), unit="table"))
    models = sorted(model for part in parts for model in part.items())
    lines = (f"{json.dumps(name)}: {json.dumps(m, separators=(',', ':'))}" for name, m in models)
    WEIGHTS.write_text("{\n" + ",\n".join(lines) + "\n}\n")
