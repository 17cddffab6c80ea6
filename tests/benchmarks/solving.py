"""The solver beside DDS, and its slowest kinds of position."""

from random import Random
from time import process_time

from endplay.dds import solve_board

import fivehundred as fh
from fivehundred.core.cards import SUITS
from fivehundred.core.endings import contracted
from fivehundred.core.moves import Call
from fivehundred.core.rules import PRESETS
from fivehundred.solver.values import can_solve
from tests.support.bridge import as_bridge, opened


def timed(work, each):
    start = process_time()
    work(each)
    return 1000 * (process_time() - start)


def solver(count=200, rounds=3):
    print(f"\nAll opening leads of {count} random suit deals, CPU ms a deal (best of {rounds})")
    deals = [opened(fh.Rules(), seed, f"7{SUITS[seed % 4]}") for seed in range(count)]
    boards = [as_bridge(deal)[0] for deal in deals]
    ours, theirs = [], []
    for _ in range(rounds):
        ours.append(sum(timed(fh.solve, deal) for deal in deals) / count)
        theirs.append(sum(timed(solve_board, board) for board in boards) / count)
    ratio = min(ours) / min(theirs)
    print(f"  fh.solve {min(ours):.2f}   DDS {min(theirs):.2f}   ratio {ratio:.2f} (goal 0.5)")


def largest_positions(count=60):
    print(f"\nThe largest positions that the solver takes: mean and worst ms of {count}")
    for name in ("standard", "family", "casual", "three-handed", "six-handed", "six-handed-pairs"):
        rules, figures = PRESETS[name], []
        for contract in (Call("7H"), Call("7NT"), *sorted(rules.miseres)[:1]):
            times = []
            for seed in range(count):
                dealt = fh.Deal.random(rules, seed)
                deal = contracted(rules, contract, 0, dealt.hands[0], dealt.kitty)
                while not deal.is_over and (deal.phase != "play" or not can_solve(deal)):
                    deal = deal.apply(Random(seed).choice(deal.legal_moves))
                times.append(timed(fh.solve, deal))
            figures.append(f"{contract} {sum(times) / count:.1f}, {max(times):.0f}")
        print(f"  {name:18} {';  '.join(figures)}")
