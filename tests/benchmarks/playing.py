"""The bots in the arena, and the coach."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice, product
from statistics import fmean, median, quantiles
from time import process_time

import fivehundred as fh
from fivehundred.bots.arena import Standings
from fivehundred.bots.bidding.features import kind_of
from fivehundred.bots.bidding.forecast import forecast
from fivehundred.coach.advice import Advice
from fivehundred.core.moves import OPEN_MISERE
from fivehundred.core.rules import PRESETS
from tests.words.coaching import decisions

BOARDS_A_JOB = 20
CLUB, EXPERT = fh.Bot("club"), fh.Bot("expert")
MOVE_SECONDS, ADVICE_SECONDS = 0.5, 1.0


def show(title, standings):
    print(f"\n{title}\n  " + repr(standings).replace("\n", "\n  "), flush=True)


def some_boards(first, second, seed):
    return fh.arena(first, second, deals=BOARDS_A_JOB, seed=seed, progress=False).boards


def match(title, first, second, deals):
    seeds = [f"match/{job}" for job in range(deals // BOARDS_A_JOB)]
    with ProcessPoolExecutor() as pool:
        parts = pool.map(partial(some_boards, first, second), seeds)
    show(title, Standings(tuple(board for boards in parts for board in boards)))


def club(deals=1500):
    match("Club against beginner", CLUB, fh.Bot("beginner"), deals)


def expert_against_club(deals=600):
    match("Expert against club", EXPERT, CLUB, deals)


def whole_game(preset, level, seed, most=100):
    """Its deals, and whether it ended."""
    game, deals, bot = fh.Game(PRESETS[preset]), [], fh.Bot(level, seed)
    while not game.winners and len(deals) < most:
        deal = fh.Deal.random(
            game.rules, f"game/{seed}/{len(deals)}", len(deals) % game.rules.players
        )
        while not deal.is_over:
            deal = deal.apply(bot.choose(game.view(deal, deal.turn)))
        game = game.after(deal)
        deals.append((kind_of(deal.contract), deal.result.made) if deal.result else ("none", False))
    return deals, bool(game.winners)


def games(count=40):
    print(f"\n{count} games at each table: shares of the contracts, and deals a game")
    for level, preset in product(("club", "beginner"), PRESETS):
        with ProcessPoolExecutor() as pool:
            played = list(pool.map(partial(whole_game, preset, level), range(count)))
        lengths = [len(deals) for deals, _ in played]
        contracts = [deal for deals, _ in played for deal in deals if deal[0] != "none"]
        kinds = Counter(kind for kind, _ in contracts).most_common()
        print(
            f"  {level:9}{preset:17}",
            *(f"{kind} {times / len(contracts):.1%}," for kind, times in kinds),
            f"made {fmean(made for _, made in contracts):.0%},",
            f"no contract {1 - len(contracts) / sum(lengths):.0%};",
            f"median {median(lengths):.0f}, most {max(lengths)},",
            f"unfinished {sum(not ended for _, ended in played)}",
            flush=True,
        )


def _calls_by(level, view):
    return Advice(view).move if level == "coach" else fh.Bot(level).choose(view)


def open_miseres_made(preset, level, deals):
    """For each that four such players bid in these deals, whether it is made against experts."""
    rules, made = PRESETS[preset], []
    contractor = EXPERT if level == "coach" else fh.Bot(level)
    for number in range(deals):
        deal = fh.Deal.random(rules, f"open/{number}", number % rules.players)
        # Only a shortcut: with no game to save, nobody bids one that is rated so low.
        seats = range(rules.players)
        forecasts = (forecast(deal.view(seat), OPEN_MISERE, seat) for seat in seats)
        if max(each.of_making(OPEN_MISERE) for each in forecasts) < 0.55:
            continue
        while deal.phase == "auction":
            deal = deal.apply(_calls_by(level, deal.view(deal.turn)))
        if deal.contract != OPEN_MISERE:
            continue
        while not deal.is_over:
            player = contractor if deal.declares(deal.turn) else EXPERT
            deal = deal.apply(player(deal.view(deal.turn)))
        made.append(deal.result.made)
    return made


def open_miseres(deals=1200):
    print(f"\nOpen misères in {deals} deals: their share (goal 5%), and those made (goal 65%)")
    presets = [name for name, rules in PRESETS.items() if OPEN_MISERE in rules.miseres]
    for level in ("beginner", "club", "expert", "coach"):
        with ProcessPoolExecutor() as pool:
            found = pool.map(partial(open_miseres_made, level=level, deals=deals), presets)
            for preset, made in zip(presets, found, strict=True):
                share = f"{len(made) / deals:.1%}, {sum(made)} of {len(made)}"
                print(f"  {level:9}{preset:17}{share}", flush=True)


def experts_alone(rules, deals, times):
    for seed in range(deals):
        deal = fh.Deal.random(rules, f"alone/{seed}", dealer=seed % rules.players)
        while not deal.is_over:
            view, start = deal.view(deal.turn), process_time()
            deal = deal.apply(EXPERT.choose(view))
            if len(view.legal_moves) > 1:
                times.append(process_time() - start)
        yield deal


def expert_times(deals=10):
    print(
        f"\nCPU seconds for an expert's unforced move: 95th percentile (goal {MOVE_SECONDS}), worst"
    )
    for name, rules in PRESETS.items():
        list(experts_alone(rules, deals, times := []))
        slow = quantiles(times, n=20)[-1]
        print(f"  {name:18} {slow:.2f} {max(times):.2f}   {slow / MOVE_SECONDS:.2f} × the goal")


def coach(count=500):
    print(
        "\nThe coach: decisions that matter with a named idea (goal 90%); CPU seconds, 95th, worst"
    )
    for name, rules in PRESETS.items():
        named, times = [], []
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


def _by_the_count(view):
    return fh.count_hand(view).call if view.phase == "auction" else CLUB(view)


def count(deals=4000, auctions=300):
    print("\nThe count, at every call (goals: within 20 points of club, and 10% called mistakes)")
    margin = fh.arena(_by_the_count, CLUB, deals=deals, seed="count", progress=False).margins["all"]
    print(f"  against club     {margin.points:+.0f} ± {margin.interval:.0f} points a deal")
    mistakes = []
    for number in range(auctions):
        deal = fh.Deal.random(seed=f"count/{number}", dealer=number % 4)
        while deal.phase == "auction":
            view = deal.view(deal.turn)
            call = CLUB(view) if deal.turn % 2 else _by_the_count(view)
            if deal.turn % 2 == 0:
                mistakes.append(Advice(view).is_costly(call))
            deal = deal.apply(call)
    print(f"  called mistakes  {sum(mistakes) / len(mistakes):.1%} of {len(mistakes):,} calls")
