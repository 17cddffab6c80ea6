"""The bots in the arena, and the coach."""

from collections import Counter
from itertools import islice
from random import Random
from statistics import quantiles
from time import process_time

import fivehundred as fh
from fivehundred.bots.features import kind_of
from fivehundred.coach.advice import Advice
from fivehundred.core.rules import PRESETS
from tests.words.coaching import decisions

CLUB, EXPERT = fh.Bot("club"), fh.Bot("expert")
MOVE_SECONDS, ADVICE_SECONDS = 0.5, 1.0


def show(title, standings):
    print(f"\n{title}\n  " + repr(standings).replace("\n", "\n  "), flush=True)


def club(deals=2000):
    random = Random(0)
    cards = fh.arena(CLUB, lambda view: random.choice(view.legal_moves), deals=deals, bidding=False)
    show("Club against random legal cards (goal 90 on suit contracts)", cards)
    show("Club against beginner, with bidding", fh.arena(CLUB, fh.Bot("beginner"), deals=deals))


def expert_play(deals=2000):
    standings = fh.arena(EXPERT, CLUB, deals=deals, bidding=False)
    show("Expert against club, card play alone (goal 15)", standings)


def expert_bidding(deals=2000):
    show("Expert against club, with bidding (goal 25)", fh.arena(EXPERT, CLUB, deals=deals))


def experts_alone(rules, deals, times):
    for seed in range(deals):
        deal = fh.Deal.random(rules, f"alone/{seed}", dealer=seed % rules.players)
        while not deal.is_over:
            view, start = deal.view(deal.turn), process_time()
            deal = deal.apply(EXPERT.choose(view))
            if len(view.legal_moves) > 1:
                times.append(process_time() - start)
        yield deal


def expert_contracts(deals=1000):
    print(f"\nFour experts, {deals} deals: contracts made (goal 65 to 85%), and thrown in")
    bid, made = Counter(), Counter()
    for deal in experts_alone(fh.Rules(), deals, []):
        kind = kind_of(deal.contract) if deal.result else "thrown in"
        bid[kind] += 1
        made[kind] += bool(deal.result and deal.result.made)
    print(f"  thrown in      {bid.pop('thrown in', 0) / deals:.1%}")
    for kind, count in bid.most_common():
        print(f"  {kind:14} {made[kind] / count:.0%} of {count}")


def expert_times(deals=25):
    print(
        f"\nCPU seconds for an expert's unforced move: 95th percentile (goal {MOVE_SECONDS}), worst"
    )
    for name, rules in PRESETS.items():
        list(experts_alone(rules, deals, times := []))
        slow = quantiles(times, n=20)[-1]
        print(f"  {name:18} {slow:.2f} {max(times):.2f}   {slow / MOVE_SECONDS:.2f} × the goal")


def coach():
    print(
        "\nThe coach: decisions that matter with a named idea (goal 90%); CPU seconds, 95th, worst"
    )
    for name, rules in PRESETS.items():
        named, times, count = [], [], 500 if name == "standard" else 100
        unforced = (deal for deal, _ in decisions(rules, seed=1) if len(deal.legal_moves) > 1)
        for deal in islice(unforced, count):
            start = process_time()
            advice = Advice(deal.view(deal.turn))
            assert str(advice)
            times.append(process_time() - start)
            if advice.matters:
                named.append(advice.idea is not None)
        slow, worst = quantiles(times, n=20)[-1], max(times)
        ratio = f"{worst / ADVICE_SECONDS:.2f} × the goal"
        share = f"{sum(named) / len(named):.0%} of {len(named)} in {count}"
        print(f"  {name:18} {share}  {slow:.2f} {worst:.2f}   {ratio}")
