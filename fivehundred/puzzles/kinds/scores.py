"""Puzzles about a deal's score, and the end of the game."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, Self

from ...core.cards import HAND_SIZE
from ...core.chance import Chance
from ...core.game import Game, scored
from ...core.moves import BIDS, Call
from ...core.notation import squeezed
from ...core.rules import Rules
from ...core.scoring import Result
from ...core.seats import check_seat, left_of, seats_of, side_of, sitting_out, south
from ...words.claims import Claims, claim
from ...words.scores import score_rule, tricks_won, ways_to_win, why_game_stands, why_scores
from ..base import EASY, HARD, MEDIUM, Answer, Puzzle, require, says_none, whole_number
from ..diagnosis.belief import Belief

PLAY_ON = "play-on"


@dataclass(frozen=True)
class ResultPuzzle(Puzzle[Answer]):
    contract: Call
    contractor: int
    won: tuple[int, ...]

    def __post_init__(self) -> None:
        rules, won = self.rules, self.won
        check_seat(rules, self.contractor)
        require(
            self.contract in rules.contracts, f"{rules.label(self.contract)} is no contract here."
        )
        require(len(won) == rules.players and min(won) >= 0, "Give the tricks of every seat.")
        out = sitting_out(rules, self.contract, self.contractor)
        require(not any(won[seat] for seat in out), "A player who sits out wins no tricks.")
        if _ends_early(rules, self.contract, self.result.tricks):
            require(
                self.result.tricks == 1 and sum(won) <= HAND_SIZE,
                "A misère ends at the first trick that its bidder wins.",
            )
        else:
            require(sum(won) == HAND_SIZE, "A deal has ten tricks.")

    @cached_property
    def result(self) -> Result:
        return Result(self.rules, self.contract, self.contractor, self.won)


def _ends_early(rules: Rules, contract: Call, taken: int) -> bool:
    return contract.is_misere and taken > 0 and not rules.pays_against_misere


def some_result(chance: Chance, rules: Rules, level: int, contractor: int) -> Result:
    if level == HARD and rules.miseres and chance.happens(0.35):
        contract = chance.pick(list(rules.miseres))
        taken = chance.below(2)
    else:
        most = max(7 + level, rules.lowest_bid)
        contract = chance.pick([b for b in BIDS if rules.can_be_played(b) and b.tricks <= most])
        over = chance.pick(((0, 0, -1), (0, 1, 1, 2, -1, -2), (1, -1, 0, 4, 4))[level])
        taken = min(HAND_SIZE, contract.tricks + over)
    played = chance.between(3, 9) if _ends_early(rules, contract, taken) else HAND_SIZE
    ours = seats_of(rules, side_of(rules, contractor))
    out = sitting_out(rules, contract, contractor)
    takers = [contractor, *(seat for seat in ours if seat not in out)]
    theirs = [seat for seat in range(rules.players) if seat not in ours]
    winners = [chance.pick(takers if trick < taken else theirs) for trick in range(played)]
    return Result(rules, contract, contractor, tuple(map(winners.count, range(rules.players))))


@dataclass(frozen=True)
class ScoreTheDeal(ResultPuzzle[int]):
    kind = "score-the-deal"
    question = "The deal is over. What does your side score?"
    probes: ClassVar = {
        "set-scores-zero": EASY,
        "bid-is-mine-alone": EASY,
        "exact-bid": MEDIUM,
        "paid-for-overtricks": MEDIUM,
        "defenders-score-only-on-a-set": MEDIUM,
        "slam-adds-250": HARD,
        "misere-allows-one": HARD,
    }
    told_apart = tuple(probes)
    sharpening_tries = 4

    @property
    def side(self) -> int:
        return side_of(self.rules, south(self.rules))

    def _hints(self) -> tuple[Claims, ...]:
        result = self.result
        if self.side == result.side:
            kind = "is_made" if result.made else "fails"
            fate = claim(kind, contract=self.contract, value=result.value, tricks=result.tricks)
            return ([claim("add_up_your_tricks")], [fate])
        is_plain = result.pays_for_tricks and not result.contract_points(self.side)
        if is_plain and not self.contract.is_misere:
            return ([claim("defending")], [tricks_won(result, self.side)])
        return ([claim("defending")], why_scores(result, self.side))

    def _varied(self, chance: Chance, level: int) -> Self | None:
        """The contractor takes more of the side's tricks, or the side makes no more than it bid."""
        won = list(self.won)
        bid = self.contract.tricks
        ours = seats_of(self.rules, self.result.side)
        taker = self.contractor
        needed = bid - won[self.contractor]
        if chance.happens(0.5):
            taker = left_of(self.rules, self.contractor)
            needed = self.result.tricks - bid
        for _ in range(needed):
            givers = [seat for seat in ours if seat != taker and won[seat]]
            if not givers:
                return None
            won[chance.pick(givers)] -= 1
            won[taker] += 1
        return replace(self, won=tuple(won))

    def _solve(self, belief: Belief) -> tuple[int, ...]:
        return (belief.score(self.result, self.side),)

    def _read(self, answer: Any) -> int:
        return whole_number(answer)

    def _why_right(self, answer: int) -> Claims:
        return why_scores(self.result, self.side)

    def _why_wrong(self, answer: int) -> Claims:
        return [claim("not_the_score", points=answer), *score_rule(self.result, self.side)]

    @classmethod
    def _candidates(cls, chance: Chance, rules: Rules, level: int) -> Iterator[Self]:
        while True:
            contractor = south(rules) if level == EASY else chance.below(rules.players)
            result = some_result(chance, rules, level, contractor)
            yield cls(rules, result.contract, contractor, result.won)


@dataclass(frozen=True)
class IsTheGameOver(ResultPuzzle[int | str]):
    """`totals` stood before this deal. The answer is the winning side, or "play-on".

    Where a game is a set number of deals, this is the one of that `number`, or else the last.
    """

    totals: tuple[int, ...]
    number: int | None = None

    kind = "is-the-game-over"
    question = "Is the game over? Tap the side that has won, or Play on."
    question_on_paper = "Is the game over? Circle the side that has won, or Play on."

    def __post_init__(self) -> None:
        super().__post_init__()
        require(len(self.totals) == self.rules.sides, "Give a total for every side.")
        if self.number is not None:
            require(0 < self.number <= (self.rules.last_deal or 0), "This game has no such deal.")

    @cached_property
    def game(self) -> Game:
        number = self.number or self.rules.last_deal or 1
        return scored(Game(self.rules, self.totals, played=number - 1), self.result)

    def _hints(self) -> tuple[Claims, ...]:
        rules = self.rules
        first = claim("is_it_the_last_deal" if rules.deals else "target", target=rules.target)
        return ([first], ways_to_win(rules))

    def _solve(self, belief: Belief) -> tuple[int | str, ...]:
        return self.game.winners or (PLAY_ON,)

    def _read(self, answer: Any) -> int | str:
        if says_none(answer) or (isinstance(answer, str) and squeezed(answer) == "playon"):
            return PLAY_ON
        side = whole_number(answer)
        require(0 <= side < self.rules.sides, f"There is no side {side}: give a side, or play-on.")
        return side

    def _why_right(self, answer: int | str) -> Claims:
        return why_game_stands(self.game)

    def _why_wrong(self, answer: int | str) -> Claims:
        wrong = claim("game_is_over") if answer == PLAY_ON else claim("has_not_won", side=answer)
        return [wrong, *why_game_stands(self.game)]

    @classmethod
    def _candidates(cls, chance: Chance, rules: Rules, level: int) -> Iterator[Self]:
        target = rules.target
        while True:
            result = some_result(chance, rules, min(level, MEDIUM), chance.below(rules.players))
            # One side lands close to the line that its score is moving towards.
            close = result.side if level == EASY else chance.below(rules.sides)
            totals = [chance.between(-target // 30, target // 14) * 10 for _ in result.scores]
            points = result.scores[close]
            line = (target + 10 * chance.between(-3, 4)) * (-1 if points < 0 else 1)
            totals[close] = line - points
            if level == HARD and chance.happens(0.5):
                totals[(close + 1) % rules.sides] = target - 10 * chance.between(1, 4)
            lowest = 1 - target if rules.failed_bid == "minus" else 0
            totals = [max(lowest, min(total, target - 1)) for total in totals]
            totals = [total - total % 10 if total > 0 else total + -total % 10 for total in totals]
            if level == EASY and not result.made:
                continue
            number = max(1, rules.last_deal - chance.below(2)) if rules.last_deal else None
            puzzle = cls(
                rules, result.contract, result.contractor, result.won, tuple(totals), number
            )
            if len(puzzle.answers) == 1:
                yield puzzle
