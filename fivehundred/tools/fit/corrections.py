"""Fitting bots/bidding/corrections.json, which corrects the forecasts for experts' play."""

import json
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from ...bots.bidding.calls import Prospect, bid_prospects
from ...bots.bidding.features import kind_of
from ...bots.bidding.forecast import (
    correction_name,
    corrections,
    forecast,
    is_partner_to_call,
    odds_from_the_hand,
    with_play_outs,
)
from ...bots.bot import Bot
from ...bots.expert.calls import call_prospects, layouts_for, play_outs_for
from ...core.deal import Deal
from ...core.moves import Call
from ...core.rules import PRESETS, Rules
from ...core.view import View
from .weights import auction_of, view_to_move

CORRECTIONS = Path(__file__).parents[2] / "bots/bidding/corrections.json"
KINDS = ("suit", "no-trumps", "misere", "open-misere")
Band = tuple[float, float]
BANDS = ((0.05, 0.2), (0.2, 0.4), (0.4, 0.6), (0.6, 0.8), (0.8, 1.0))
# For each correction: the presets that it is fitted on, and their deals in a round. Those with few
# deals lean on the four-player one.
FITTED_ON = {
    **{("standard standard family", kind): 400 for kind in KINDS},
    **{("three-handed", kind): 120 for kind in KINDS},
    **{("six-handed six-handed-pairs", kind): 40 for kind in KINDS},
    ("casual", "suit"): 100,
}
ROUNDS, MOST_TRIES, MOST_DEALS = 2, 60, 300
# How far each of a correction's terms is expected to lie from what it leans on.
SPREADS = np.array([0.2, 0.5, 0.15, 0.15])
EXPERT = Bot("expert")


class Case(NamedTuple):
    """A bid that stood, with the club's forecast, the expert's, and the terms of a correction."""

    club: float
    expert: float
    terms: list[float]
    made: bool


def dealt_for(rules: Rules, kind: str, band: Band, random: Random) -> Deal:
    """Good misère hands are rare, so deals without one are passed over before any auction."""
    for _ in range(MOST_DEALS):
        deal = Deal.random(rules, random.getrandbits(48))
        if "misere" not in kind:
            break
        seat = min(range(rules.players), key=lambda seat: sum(c.rank for c in deal.hands[seat]))
        if band[0] <= forecast(deal.view(seat), Call(kind), seat).chances[0] < band[1]:
            break
    return deal


def standing_bid_in(
    rules: Rules, kind: str, band: Band, random: Random
) -> tuple[View, Prospect, Deal] | None:
    """Some turn of an auction, and a bid of this kind and band over which nobody then bids."""
    for _ in range(MOST_TRIES):
        states = auction_of(dealt_for(rules, kind, band, random))[:-1]
        for state in random.sample(states, len(states)):
            fitting = [
                each
                for each in bid_prospects(view_to_move(state))
                if kind_of(each.call) == kind and band[0] <= each.chance < band[1]
            ]
            if not fitting:
                continue
            bid = random.choice(fitting)
            deal = auction_of(state.apply(bid.call))[-1]
            if (deal.contractor, deal.contract) == (state.turn, bid.call):
                return view_to_move(state), bid, deal
    return None


def played_case(preset: str, kind: str, band: Band, seed: str) -> Case | None:
    if not (found := standing_bid_in(PRESETS[preset], kind, band, Random(seed))):
        return None
    view, bid, deal = found
    while not deal.is_over:
        deal = deal.apply(EXPERT.choose(view_to_move(deal)))
    tricks = bid.call.tricks
    odds = odds_from_the_hand(view, bid.call, view.seat)
    play_outs = play_outs_for(view, layouts_for(view))
    if played_out := play_outs(bid.call):
        odds = with_play_outs(odds, played_out)
    terms = [
        odds[max(0, tricks - 1)],
        1,
        tricks and tricks - 7,
        is_partner_to_call(view, view.seat),
    ]
    expert = call_prospects(view, play_outs)[bid.call]
    assert deal.result is not None
    return Case(bid.chance, expert.chance, terms, deal.result.made)


def played_cases(
    presets: str, kind: str, deals: int, seed: str, pool: ProcessPoolExecutor
) -> list[Case]:
    names = presets.split()
    jobs = [
        (names[n % len(names)], kind, BANDS[n % len(BANDS)], f"{seed}/{presets}/{kind}/{n}")
        for n in range(deals)
    ]
    return [case for case in pool.map(played_case, *zip(*jobs, strict=True), chunksize=5) if case]


def fitted(cases: list[Case], kind: str, leaning_on: list[float]) -> list[float]:
    """Logistic regression by Newton's method. In a misère, the odds are those of a first trick."""
    x = np.array([case.terms for case in cases], float)
    y = np.array([case.made != ("misere" in kind) for case in cases], float)
    ridge = np.diag(SPREADS**-2)
    beta = np.array(leaning_on, float)
    for _ in range(12):
        p = 1 / (1 + np.exp(-x @ beta))
        slope = x.T @ (y - p) - ridge @ (beta - leaning_on)
        beta += np.linalg.solve((x.T * (p * (1 - p))) @ x + ridge, slope)
    return [round(float(each), 2) for each in beta]


def fit_corrections() -> None:
    """Each round bids with the corrections so far, and adds its deals to the earlier ones."""
    cases: dict[tuple[str, str], list[Case]] = {key: [] for key in FITTED_ON}
    for round_ in range(ROUNDS):
        with ProcessPoolExecutor() as pool:
            for (presets, kind), deals in tqdm(FITTED_ON.items(), f"Round {round_ + 1}"):
                cases[presets, kind] += played_cases(presets, kind, deals, f"fit{round_}", pool)
        found: dict[str, list[float]] = {}
        for (presets, kind), played in cases.items():
            name = correction_name(PRESETS[presets.split()[0]], kind)
            found[name] = fitted(played, kind, found.get(f"4/{kind}", [1, 0, 0, 0]))
        lines = (f"{json.dumps(name)}: {json.dumps(terms)}" for name, terms in found.items())
        CORRECTIONS.write_text("{\n" + ",\n".join(lines) + "\n}\n")
        corrections.cache_clear()
