"""Fitting fivehundred/bots/weights.json to deals between club players.

For each mix of rules, the first round has no auction. Later rounds bid with the weights so far,
stop the auction at each call, and play out a contract from there with club players. Every seat's
hand, and what it had heard, then becomes a row for a logistic regression on the tricks taken.
"""

import json
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean, pstdev

import numpy as np
from tqdm import tqdm

import fivehundred as fh
from fivehundred import bots
from fivehundred.bots.bidding import bid_prospects, club_call, pass_prospect
from fivehundred.bots.club import club_move
from fivehundred.bots.evidence import shown_by
from fivehundred.bots.expert_bidding import call_from
from fivehundred.bots.features import card_count, kind_of
from fivehundred.bots.forecast import all_weights, features_of, role_of, table_name
from fivehundred.bots.knowledge import Knowledge
from fivehundred.bots.playouts import Playouts
from fivehundred.core.auction import Auction
from fivehundred.core.cards import NO_TRUMPS, SUITS
from fivehundred.core.deal import start_contract
from fivehundred.core.moves import DOUBLE_MISERE, MISERE, OPEN_MISERE, bid_of
from fivehundred.core.order import order_for
from fivehundred.core.rules import PRESETS
from fivehundred.core.view import Phase
from fivehundred.solver.values import best_value, can_solve

WEIGHTS = Path(bots.__file__).with_name("weights.json")
# Each pack and seating, with the deals that it gets in a round.
TABLES = {
    PRESETS["standard"]: 4500,
    PRESETS["family"].replace(joker="strict"): 2400,
    PRESETS["standard"].replace(pack=46): 1500,
    PRESETS["three-handed"]: 2400,
    PRESETS["six-handed"]: 1000,
    PRESETS["six-handed-pairs"]: 1000,
}
ROUNDS, RIDGE, FEWEST_SHOWN = 3, 3.0, 8
DEALS_WITH_NO_KITTY = 1000


def count_of(hand, contract):
    return sum(card_count(card, order_for(contract.trump), contract.is_misere) for card in hand)


def given(deal, seat, contract):
    """The deal as if this seat had won the auction here and now."""
    auction = Auction(deal.rules, deal.dealer, None, deal.auction.calls, contract, seat)
    return start_contract(deal, auction)


def likely_bid(hand, random):
    """Usually the hand's best suit, at the level that a rough count suggests."""
    bids = [bid_of(6, suit) for suit in (*SUITS, NO_TRUMPS)]
    bonus = {NO_TRUMPS: 1.3}
    bid = max(bids, key=lambda b: count_of(hand, b) + bonus.get(b.trump, 0) + random.gauss(0, 0.6))
    return bid_of(min(10, max(6, round(count_of(hand, bid) + 1.5))), bid.trump)


def tricks_in(deal, contract):
    """What the seat to call takes. Club players defend a misère poorly, so the solver plays all
    open ones and half the rest."""
    is_solved = contract == OPEN_MISERE or (
        contract.is_misere and Random(str(deal.kitty)).random() < 0.5
    )
    if not is_solved and contract != DOUBLE_MISERE:
        known = Knowledge(deal.view(deal.turn))
        return Playouts(known, [[*map(known.bits.of, deal.hands)]]).tricks(contract)[0]
    deal = given(deal, deal.turn, contract)
    while not deal.is_over and not (is_solved and deal.phase == Phase.PLAY and can_solve(deal)):
        deal = deal.apply(club_move(deal.view(deal.turn)))
    return best_value(deal, first_trick_only=True)


def rows_for(deal, contract, really_bid):
    """(table, role, features, tricks) for the seat to call and, if it bid so, for the others."""
    rules, seat, tricks = deal.rules, deal.turn, tricks_in(deal, contract)
    calls = (*deal.auction.calls, *[(seat, contract)] * really_bid)
    heard = replace(deal, auction=replace(deal.auction, calls=calls))
    for other in range(rules.players) if really_bid else [seat]:
        features = features_of(heard.view(other), contract, seat)
        yield table_name(rules, kind_of(contract)), role_of(rules, other, seat), features, tricks


def quick_call(view):
    """The expert's call, but for its play-outs."""
    return call_from(view, {p.call: p for p in (pass_prospect(view), *bid_prospects(view))})


def auction_of(deal, choose=quick_call):
    states = [deal]
    while states[-1].phase == Phase.AUCTION:
        states.append(states[-1].apply(choose(states[-1].view(states[-1].turn))))
    return states


def trick_rows(rules, random, has_weights):
    """From each bid that is made, and from a likely one at each turn."""
    deal = fh.Deal.random(rules, random.getrandbits(48))
    if not has_weights:
        yield from rows_for(deal, likely_bid(deal.hands[deal.turn], random), True)
        return
    states = auction_of(deal, random.choice([quick_call, club_call]))
    for state, call in zip(states, states[-1].moves, strict=False):
        if call.tricks:
            yield from rows_for(state, call, True)
        bid, seat = likely_bid(state.hands[state.turn], random), state.turn
        ours = [c for s, c in state.auction.calls if c.tricks and (s - seat) % rules.sides == 0]
        if ours and random.random() < 0.5:
            bid = bid_of(min(10, ours[-1].tricks + 1), ours[-1].trump)
        elif random.random() < 0.2:
            bid = bid_of(7, NO_TRUMPS)
        yield from rows_for(state, bid, False)


def misere_rows(rules, random, contract):
    """From the lowest hand of several deals, since most hands teach nothing about misère."""
    # With no kitty to mend it, a hand that is low enough is far rarer.
    tries = random.choice([1, 3, 10, 25] if rules.misere_kitty else [2, 10, 30, 80])
    deals = [fh.Deal.random(rules, random.getrandbits(48)) for _ in range(tries)]

    def height(deal, seat):
        seats = (seat, (seat + 2) % 4) if contract == DOUBLE_MISERE else (seat,)
        return sum(count_of(deal.hands[s], contract) for s in seats)

    deal, seat = min(
        ((d, s) for d in deals for s in range(rules.players)), key=lambda p: height(*p)
    )
    if contract == DOUBLE_MISERE:
        # Partner has bid a misère already, and so holds the lower hand.
        seat = max((seat, (seat + 2) % 4), key=lambda s: count_of(deal.hands[s], contract))
    return rows_for(replace(deal, turn=seat), contract, tries >= 10)


def fitted(rows, most):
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


def refit(rows):
    groups = defaultdict(list)
    for table, role, features, tricks in rows:
        groups[table, role].append((features, tricks))
    for (table, role), group in groups.items():
        model = fitted(group, 1 if "misere" in table else 10)
        all_weights().setdefault(table, {"shown": {}})[role] = model


def measure_what_bids_show(variants, random, deals, only=""):
    counts = defaultdict(list)
    for number in range(deals):
        rules = variants[number % len(variants)]
        dealt = fh.Deal.random(rules, random.getrandbits(48))
        deal = auction_of(dealt, random.choice([quick_call, club_call]))[-1]
        while deal.phase == Phase.KITTY:
            deal = deal.apply(club_move(deal.view(deal.turn)))
        for seat, bid, sort in shown_by(rules, deal.auction.calls, deal.contractor):
            counts[table_name(rules, kind_of(bid)), sort].append(count_of(deal.hands[seat], bid))
    for (table, sort), seen in sorted(counts.items()):
        if len(seen) >= FEWEST_SHOWN and table.endswith(only):
            all_weights()[table]["shown"][sort] = [round(fmean(seen), 2), round(pstdev(seen), 2)]


def fit_miseres_with_no_kitty(table):
    """They are rare, so here they are worth as much as in `quebec`, and may be bid at any time."""
    quebec = PRESETS["quebec"]
    rules = table.replace(
        misere=quebec.misere, open_misere=quebec.open_misere, double_misere=None, misere_kitty=False
    )
    random = Random(f"{table.pack}/{table.sides}/no-kitty")
    contracts = [MISERE, MISERE, OPEN_MISERE] * DEALS_WITH_NO_KITTY
    refit([row for contract in contracts for row in misere_rows(rules, random, contract)])
    measure_what_bids_show([rules], random, 2 * DEALS_WITH_NO_KITTY, only="no-kitty")


def fit_table(table):
    all_weights().clear()
    rules, deals, random = table, TABLES[table], Random(f"{table.pack}/{table.sides}")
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
    rows = []
    for round_ in range(ROUNDS):
        made = range(deals if round_ else 1200)
        fresh = [
            row for n in made for row in trick_rows(variants[n % len(variants)], random, round_)
        ]
        rows = rows + fresh if round_ > 1 else fresh
        refit(rows)
    measure_what_bids_show(variants, random, deals)
    fit_miseres_with_no_kitty(table)
    return dict(all_weights())


def fit_weights():
    with ProcessPoolExecutor() as pool:
        parts = list(tqdm(pool.map(fit_table, TABLES), total=len(TABLES), unit="table"))
    models = sorted(model for part in parts for model in part.items())
    lines = (f"{json.dumps(name)}: {json.dumps(m, separators=(',', ':'))}" for name, m in models)
    WEIGHTS.write_text("{\n" + ",\n".join(lines) + "\n}\n")
