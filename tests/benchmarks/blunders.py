"""Where the club player's cards lose most against the solver's, by the rule that chose them."""

from collections import Counter

import fivehundred as fh
from fivehundred.bots.bidding.features import kind_of
from fivehundred.bots.club import played_out
from fivehundred.bots.club.card_play import club_choice
from fivehundred.bots.knowledge import Knowledge
from fivehundred.bots.stakes import worths
from fivehundred.core.moves import card_in
from fivehundred.solver.values import best_moves


def instead(known, chosen, better):
    """How the solver's cards differ from the one chosen."""
    suits = known.order.suits
    if same := [card for card in better if suits[card] == suits[chosen]]:
        return "a higher card" if known.is_under(chosen, same[0]) else "a lower card"
    return "a trump" if any(map(known.order.is_trump, better)) else "another suit"


def costliest_departures(deals=2000, shown=25):
    print(f"\nClub's losses against the solver in {deals} deals: points a deal, and how often")
    lost, times = Counter(), Counter()
    for seed in range(deals):
        end = played_out(fh.Deal.random(fh.Rules(), f"blunders/{seed}"))
        for deal, move in zip(end.history(), end.moves, strict=False):
            if deal.phase != "play" or len(deal.legal_moves) == 1:
                continue
            values = fh.solve(deal)
            best = best_moves(deal, values)
            if move in best:
                continue
            known = Knowledge(deal.view(deal.turn))
            worth = worths(known.view, deal.contract, deal.contractor)
            group = (
                kind_of(deal.contract),
                "declaring" if known.declaring else "defending",
                f"{len(deal.trick.cards) + 1} to play",
                club_choice(known.view).rule,
                instead(known, card_in(move), [*map(card_in, best)]),
            )
            lost[group] += worth[values[best[0]]] - worth[values[move]]
            times[group] += 1
    print(f"  {lost.total() / deals:5.1f} {times.total():5}  in all")
    for group, points in lost.most_common(shown):
        print(f"  {points / deals:5.1f} {times[group]:5}  {', '.join(group)}")
