"""What an outcome is worth to a seat, in points."""

from functools import lru_cache
from math import ceil, tanh

from ..core.cards import HAND_SIZE
from ..core.game import Game, scored
from ..core.moves import Call
from ..core.rules import Rules
from ..core.scoring import PER_TRICK, NoContract, Result
from ..core.seats import clockwise, side_of, side_tricks
from ..core.view import View

# Winning the game is worth this many times the target, and no lead is worth more.
_GAME = 1.2


def lead_of(points: tuple[int, ...], side: int) -> float:
    """One side's points, less the other sides' average."""
    return points[side] - (sum(points) - points[side]) / (len(points) - 1)


def result_with(rules: Rules, contract: Call, contractor: int, tricks: int) -> Result:
    return Result(rules, contract, contractor, _shared(rules, contractor, tricks, ()))


def _shared(rules: Rules, contractor: int, tricks: int, kept: tuple[int, ...]) -> tuple[int, ...]:
    """The contractor takes these tricks. Defending sides keep theirs so far, and share the rest."""
    won = [0] * rules.players
    defenders = clockwise(rules, contractor)[1 : rules.sides]
    queue = [seat for seat, count in zip(defenders, kept, strict=False) for _ in range(count)]
    for seat in [*[contractor] * tricks, *queue, *defenders * HAND_SIZE][:HAND_SIZE]:
        won[seat] += 1
    return tuple(won)


@lru_cache(maxsize=1 << 12)
def _worths(
    rules: Rules,
    totals: tuple[int, ...] | None,
    side: int,
    contract: Call | None,
    contractor: int,
    kept: tuple[int, ...],
) -> tuple[float, ...]:
    shares = [_shared(rules, contractor, n, kept) for n in range(HAND_SIZE + 1)]
    results = [
        Result(rules, contract, contractor, won) if contract else NoContract(rules, won)
        for won in shares
    ]
    # A set number of deals has no line to get over, so a point is worth the same at any score.
    if totals is None or rules.deals is not None:
        return tuple(lead_of(result.scores, side) for result in results)
    game = Game(rules, totals)
    most = _GAME * rules.target

    def standing(game: Game) -> float:
        if game.winners:
            return most if side in game.winners else -most
        return most * tanh(lead_of(game.totals, side) / most)

    return tuple(standing(scored(game, result)) - standing(game) for result in results)


def worths(view: View, contract: Call | None, contractor: int | None) -> tuple[float, ...]:
    """What this seat gains over the others, for each number of tricks by the contractor's side.

    In a game, points that win or lose it count for more, and points that are not needed for less.
    With no contract, the tricks are those of this seat's side.
    """
    rules = view.rules
    contractor = view.seat if contractor is None else contractor
    rivals = clockwise(rules, contractor)[1 : rules.sides] if rules.sides > 2 else ()
    kept = tuple(side_tricks(rules, view.won, side_of(rules, seat)) for seat in rivals)
    return _worths(rules, view.totals, side_of(rules, view.seat), contract, contractor, kept)


def wins_the_game(view: View, contract: Call, contractor: int) -> bool:
    """Whether making this contract takes the contractor's side to the target."""
    rules, totals = view.rules, view.totals
    if not totals or rules.deals is not None or rules.is_inkle(contract):
        return False
    return totals[side_of(rules, contractor)] + rules.value(contract) >= rules.target


def tricks_to_win_the_game(view: View, side: int) -> int:
    """The tricks in this deal that win a defending side the game, where defenders score apart."""
    rules = view.rules
    if not view.totals or rules.sides == 2 or not rules.defenders_can_win:
        return 0
    is_capped = rules.defence_cap is not None and rules.defence_cap < rules.target
    if is_capped or rules.deals is not None or rules.defenders_score != "always":
        return 0
    return max(0, min(ceil((rules.target - view.totals[side]) / PER_TRICK), HAND_SIZE + 1))
