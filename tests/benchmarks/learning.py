"""The engine, the puzzles and diagnosis."""

from random import Random
from statistics import mean, median, quantiles
from time import process_time

import fivehundred as fh
from fivehundred.core.rules import PRESETS
from fivehundred.puzzles.diagnosis.misconceptions import MISCONCEPTIONS
from fivehundred.puzzles.generate import GENERATED, MINED
from fivehundred.puzzles.skills import SKILLS
from fivehundred_tutor.exercises.bidding.hand_lab import odds
from fivehundred_tutor.exercises.puzzles.for_puzzle import pose
from tests.support.learners import at_practise, at_puzzles, with_the_engine_alone

DEALS_A_SECOND, PUZZLE_MS = 1000, 20
OPEN_SECONDS, LAB_SECONDS = 0.2, 2
NAMES_A_VERDICT = 1.5


def whole_deals(count=3000):
    print(f"\nRandom whole deals a second, on one core (goal {DEALS_A_SECOND})")
    for name, rules in PRESETS.items():
        random, start = Random(0), process_time()
        for seed in range(count):
            deal = fh.Deal.random(rules, seed)
            while not deal.is_over:
                deal = deal.apply(random.choice(deal.legal_moves))
        rate = count / (process_time() - start)
        print(f"  {name:18} {rate:6.0f}   {rate / DEALS_A_SECOND:.1f} × the goal")


def puzzle_times(count=300):
    print(f"\nMilliseconds a puzzle, 95th percentile, in the slowest preset (goal {PUZZLE_MS})")
    for kind in GENERATED:
        worst = 0
        for rules in PRESETS.values():
            times = []
            for seed in range(count):
                start = process_time()
                assert fh.puzzle(kind, rules, seed).answers
                times.append(1000 * (process_time() - start))
            worst = max(worst, quantiles(times, n=20)[-1])
        print(f"  {kind:18} {worst:6.1f}   {worst / PUZZLE_MS:.2f} × the goal")


def mined_times(count=60):
    print(f"\nCPU seconds, worst of {count} mined puzzles: to open (goal {OPEN_SECONDS}), to check")
    for kind in MINED:
        opening, checking = [], []
        for seed in range(count):
            start = process_time()
            puzzle = fh.puzzle(kind, seed=seed)
            pose(puzzle).scene()
            opening.append(process_time() - start)
            judged = puzzle.basis == "judgement"
            puzzle.check(puzzle._natural if judged else puzzle._natural(puzzle.deal))
            checking.append(process_time() - start - opening[-1])
        ratio = f"{max(opening) / OPEN_SECONDS:.2f} × the goal"
        print(f"  {kind:18} {max(opening):.3f} {max(checking):.2f}   {ratio}")


def hand_lab(count=10):
    print(f"\nCPU seconds for the hand lab, worst of {count} (goal {LAB_SECONDS})")
    for name, rules in PRESETS.items():
        times = []
        for seed in range(count):
            start = process_time()
            odds(rules, fh.Deal.random(rules, seed).hands[0])
            times.append(process_time() - start)
        print(f"  {name:18} {max(times):.2f}   {max(times) / LAB_SECONDS:.2f} × the goal")


def which_card_wins(count=3000):
    print("\nHard which-card-wins: decided by a bower, and the place that wins most often")
    for name, rules in PRESETS.items():
        found = [fh.puzzle("which-card-wins", rules, n, difficulty="hard") for n in range(count)]
        bowers = mean(p.answers[0] in (p.order.left_bower, p.order.right_bower) for p in found)
        places = [p.trick.index(p.answers[0]) for p in found]
        print(f"  {name:18} {bowers:6.0%} {max(map(places.count, set(places))) / count:6.0%}")


def _print_worst(tallies):
    """A pair with under ten wrong answers is listed only if it misses the goal."""
    tallies = {pair: tally for pair, tally in tallies.items() if tally.wrong}
    ranked = sorted(tallies, key=lambda pair: -tallies[pair].names_a_verdict)
    over = [pair for pair in ranked if tallies[pair].names_a_verdict > NAMES_A_VERDICT]
    rest = [pair for pair in ranked if pair not in over and tallies[pair].wrong >= 10]
    for kind, belief in over + rest[:3]:
        tally = tallies[kind, belief]
        print(f"  {kind:17} {belief:30} {tally.names_a_verdict:5.2f} of {tally.wrong}")
    wrong, named = (sum(getattr(t, n) for t in tallies.values()) for n in ("wrong", "named"))
    print(f"  {len(over)} of {len(tallies)} pairs are over the goal of {NAMES_A_VERDICT}")
    print(f"  the true misconception is named in {named} of {wrong} verdicts")


def diagnosis_at_practise(learners=10, puzzles=45):
    print("\nNames a verdict at Practise, by kind and misconception: the worst")
    tallies, waits = {}, {}
    for belief in MISCONCEPTIONS:
        by_kind, waits[belief] = at_practise(belief, learners, puzzles)
        tallies |= {(kind, belief): tally for kind, tally in by_kind.items()}
    _print_worst(tallies)
    print(f"  median puzzles until it is named: {max(map(median, waits.values()))} at most")


def diagnosis_at_puzzles(learners=5, puzzles=20):
    print("\nNames a verdict on the Puzzles page, for each misconception that a kind probes")
    _print_worst(
        {
            (kind, belief): at_puzzles(kind, "hard", belief, learners, puzzles)
            for kind, maker in GENERATED.items()
            for belief in maker.probes
        }
    )


def diagnosis_by_the_engine(puzzles=600):
    print("\nNames a verdict from fh.puzzle and check alone, for the same pairs")
    tallies = {}
    for kind, maker in GENERATED.items():
        by_belief = with_the_engine_alone(kind, None, maker.probes, puzzles)
        tallies |= {(kind, belief): tally for belief, tally in by_belief.items()}
    _print_worst(tallies)
    print("  On hard which-card-wins:")
    beliefs = SKILLS["bowers"].misconceptions.split()
    for belief, tally in with_the_engine_alone("which-card-wins", "hard", beliefs, 2000).items():
        print(f"  {belief:48} {tally.names_a_verdict:5.2f} of {tally.wrong}")
