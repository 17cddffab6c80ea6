"""Two bots on duplicate deals: each plays the cards that the other had."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import fsum, inf, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

from ..core.deal import Deal
from ..core.notation import CardsText
from ..core.rules import STANDARD, Rules
from ..core.scoring import Result
from ..core.seats import side_of
from ..core.view import Phase, View
from ..errors import NotationError, quote
from .bidding.features import kind_of
from .bot import Bot
from .stakes import lead_of

Player = Callable[[View], CardsText]
MOST_DEALS = 1_000_000
_NINETY_FIVE = NormalDist().inv_cdf(0.975)


class Margin(NamedTuple):
    """The first bot's points a deal over the second, give or take `interval` (95%)."""

    deals: int
    points: float
    interval: float


def margin_of(leads: Sequence[float]) -> Margin:
    count = len(leads)
    mean = fmean(leads)
    # statistics.stdev works in exact fractions, which is too slow for a simulation.
    variance = fsum([(lead - mean) ** 2 for lead in leads]) / (count - 1) if count > 1 else inf
    return Margin(count, mean, _NINETY_FIVE * sqrt(variance / count))


class Board(NamedTuple):
    """One deal, played once with the first bot on each side in turn."""

    kind: str
    lead: float
    results: tuple[Result | None, ...]


@dataclass(frozen=True, repr=False)
class Standings:
    boards: tuple[Board, ...]

    @property
    def margins(self) -> dict[str, Margin]:
        """The first bot's lead over "all" deals, and for each kind of contract."""
        kinds = sorted({board.kind for board in self.boards})
        return {"all": margin_of([board.lead for board in self.boards])} | {
            kind: margin_of([b.lead for b in self.boards if b.kind == kind]) for kind in kinds
        }

    def __repr__(self) -> str:
        rows = (
            f"{kind:14}{deals:6}{points:+9.1f} ± {interval:.1f}"
            for kind, (deals, points, interval) in self.margins.items()
        )
        return "\n".join((f"{'contract':14}{'deals':>6}   points a deal, 95%", *rows))


def _finished(deal: Deal, player_at: Callable[[int], Player]) -> Deal:
    while deal.turn is not None:
        deal = deal.apply(player_at(deal.turn)(deal.view(deal.turn)))
    return deal


def play_board(first: Player, second: Player, deal: Deal, bidding: bool) -> Board:
    rules = deal.rules
    club = Bot("club")
    while not bidding and deal.turn is not None and deal.phase != Phase.PLAY:
        deal = deal.apply(club.choose(deal.view(deal.turn)))

    def table(side: int) -> Deal:
        return _finished(deal, lambda seat: first if side_of(rules, seat) == side else second)

    tables = [table(side) for side in range(rules.sides)]
    kinds = {kind_of(done.contract) for done in tables if done.contract}
    kind = "thrown in" if not kinds else kinds.pop() if len(kinds) == 1 else "mixed"
    lead = fmean(lead_of(done.scores, side) for side, done in enumerate(tables))
    return Board(kind, lead, tuple(done.result for done in tables))


def arena(
    first: Player,
    second: Player,
    rules: Rules = STANDARD,
    deals: int = 200,
    seed: int | str = 0,
    *,
    bidding: bool = True,
    progress: bool = True,
) -> Standings:
    """How much better `first` is than `second`. A bot is any function from a view to a move.

    Without `bidding`, club players bid and discard for both, and only the card play differs.
    """
    from tqdm.auto import trange

    if type(deals) is not int or not 0 < deals <= MOST_DEALS:
        raise NotationError(f"An arena plays from 1 to {MOST_DEALS:,} deals, not {quote(deals)}.")
    for player in (first, second):
        if not callable(player):
            raise NotationError(f'{quote(player)} is not a bot: give a function, or Bot("club").')
    dealt = (
        Deal.random(rules, f"{seed}/{number}", dealer=number % rules.players)
        for number in trange(deals, unit="deal", disable=not progress)
    )
    return Standings(tuple(play_board(first, second, deal, bidding) for deal in dealt))
